//! Two of the porting guide's examples, word for word, on models of their hardware.

mod panel;

#[test]
fn the_guide_shows_the_code_that_is_tested() {
    let guide = include_str!("../../../../docs/porting.md").replace('\r', "");
    for example in [include_str!("epaper.rs"), include_str!("leds.rs")] {
        assert!(guide.contains(&example.replace('\r', "")), "the guide lacks:\n{example}");
    }
}

#[expect(dead_code, reason = "the example's loop never ends")]
mod epaper {
    use gomoku256_core::controller::Controller;
    use heapless::spsc::Queue;

    use super::panel::{Panel, Wire};

    include!("epaper.rs");

    #[test]
    fn the_panel_is_asleep_after_every_refresh_and_gets_no_command_while_it_is_busy() {
        let model = Panel::new();
        let (mut spi, mut delay) = (model.wire(Wire::Bus), model.wire(Wire::Bus));
        let [busy, is_data, reset] =
            [Wire::Busy, Wire::IsData, Wire::Reset].map(|wire| model.wire(wire));
        let panel = Epd4in2::new(&mut spi, busy, is_data, reset, &mut delay, None).unwrap();
        let (mut queue, presses) = Box::leak(Box::new(Queue::<Button, 32>::new())).split();
        let mut reader =
            Reader { panel, spi, delay, buffer: Display4in2::default(), presses, clock: || 0 };
        let skin = Epaper::new((400, 300).into()).unwrap();
        let mut app = App::new(skin, Controller::new(Default::default()), NoEngine);

        app.poll_and_refresh(&mut reader).unwrap();
        assert_eq!(model.refreshes_once_asleep(), 1);

        let mut keypad = KEYPAD;
        (0..2000).step_by(5).for_each(|millis| {
            scan(&mut keypad, millis, |button| button == Button::Up, &mut queue)
        });
        model.fail_in_the_next_picture();
        assert!(app.poll_and_refresh(&mut reader).is_err());
        assert_eq!(model.refreshes_once_asleep(), 1);
        app.poll_and_refresh(&mut reader).unwrap();
        assert_eq!(model.refreshes_once_asleep(), 2);
        assert_eq!(app.controller().view().cursor().to_string(), "h9");
    }
}

mod leds {
    use gomoku256_core::controller::{Command, Controller};
    use gomoku256_firmware_sim::{App, Matrix, NoEngine};

    include!("leds.rs");

    struct Driver(Vec<RGB8>);

    impl SmartLedsWrite for Driver {
        type Color = RGB8;
        type Error = Infallible;

        fn write<T: IntoIterator<Item = I>, I: Into<RGB8>>(
            &mut self,
            leds: T,
        ) -> Result<(), Infallible> {
            self.0 = leds.into_iter().map(Into::into).collect();
            Ok(())
        }
    }

    #[test]
    fn a_stone_lights_its_own_led_on_either_wiring() {
        for (is_serpentine, expected) in [(false, 17), (true, 30)] {
            let chain = Chain { leds: [RGB8::default(); 256], is_serpentine };
            let input = || Some(Command::Play("b15".parse().unwrap()).into());
            let mut lamp = Lamp { chain, driver: Driver(Vec::new()), input, clock: || 0 };
            let skin = Matrix::new(Matrix::MIN_SIZE).unwrap();
            let mut app = App::new(skin, Controller::new(Default::default()), NoEngine);
            app.poll_and_refresh(&mut lamp).unwrap();
            let lit = (0..256).filter(|&index| lamp.driver.0[index] != RGB8::default());
            assert_eq!(lit.collect::<Vec<_>>(), [expected]);
        }
    }
}
