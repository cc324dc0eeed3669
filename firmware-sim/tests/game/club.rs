//! Opening rules, seats and clocks on the displays, and in flash.

use embedded_graphics::pixelcolor::Rgb888;
use embedded_graphics::prelude::{Point as Pixel, Size};
use gomoku256_core::controller::{Command, Controller, Ending, Player, Terms};
use gomoku256_core::engine::{Engine, Level, Slot};
use gomoku256_core::opening::Action::{Choose, Name, Offer, Place};
use gomoku256_core::opening::Opening;
use gomoku256_core::{ByColor, Color, Point, Rule};
use gomoku256_firmware_sim::{
    ClubEngine, Epaper, Input, Lcd, NoEngine, Oled, Opponent, Skin, Store,
};

use crate::flash::{Flash, PAGE};
use crate::rig::{self, LCD, Rig};

const PAPER: Size = Size::new(296, 128);
const PEOPLE: [Player; 2] = [Player::Human; 2];

pub(crate) fn start(opening: Opening, clock: &str, [first, second]: [Player; 2]) -> Controller {
    let mut settings = rig::settings(15, Rule::Standard);
    settings.rule = opening.required_board().map_or(settings.rule, |(_, rule)| rule);
    settings.players = ByColor::new(first, second);
    let mut controller = Controller::new(settings);
    controller.enable_club(Terms::new(opening, clock.parse().ok(), opening != Opening::Free));
    controller
}

/// On a device whose time stands still between waits.
pub(crate) fn sit_down<S: Skin, O: Opponent>(
    skin: S,
    size: Size,
    controller: Controller,
    opponent: O,
) -> Rig<S, O>
where
    Rgb888: From<S::Color>,
{
    let mut rig = Rig::unpolled(skin, size, controller, opponent);
    rig.hardware.tick = 0;
    rig.app.enable_club();
    rig.poll();
    rig
}

fn on_lcd(controller: Controller) -> Rig<Lcd, NoEngine> {
    sit_down(Lcd::new(LCD).unwrap(), LCD, controller, NoEngine)
}

fn seconds(controller: &Controller) -> [Option<u32>; 2] {
    Color::ALL.map(|color| controller.view().clock(color).map(|clock| clock.seconds()))
}

fn load(flash: &mut Flash<4>) -> Controller {
    let len = flash.bytes.len() as u32;
    Store::new(flash, 0..len).unwrap().load().unwrap().unwrap()
}

/// Saves and loads a match, and holds the two to be the same.
pub(crate) fn after_power_cut(controller: &Controller) -> Controller {
    let mut flash = Flash::<4>::new(vec![0xFF; 2 * PAGE]);
    Store::new(&mut flash, 0..2 * PAGE as u32).unwrap().save(controller).unwrap();
    let loaded = load(&mut flash);
    let facts = |controller: &Controller| {
        let (view, game) = (controller.view(), controller.game());
        let clocks = Color::ALL.map(|color| view.clock(color));
        let play = (Vec::from_iter(controller.actions()), *game.position(), game.outcome());
        (play, view.actor(), view.ending(), view.terms(), controller.seats(), clocks)
    };
    assert_eq!(facts(&loaded), facts(controller));
    loaded
}

#[test]
fn buttons_play_swap2_and_the_score_follows_the_seats() {
    let mut rig = on_lcd(start(Opening::Swap2, "", PEOPLE));
    rig.run("h8 a1 i8 left select a3 j8 select a5 k8 a7 l8");
    assert_eq!((rig.view().first_seat(), rig.view().score().wins[Color::Black]), (Color::Black, 1));
    rig.run("menu select select");
    assert_eq!((rig.view().first_seat(), rig.view().score().wins[Color::White]), (Color::White, 1));
    after_power_cut(rig.app.controller());
}

#[test]
fn every_choice_can_be_clicked_on_every_skin() {
    fn check<S: Skin + Copy>(skin: S, size: Size)
    where
        Rgb888: From<S::Color>,
    {
        let mut rig = sit_down(skin, size, start(Opening::Swap2, "", PEOPLE), NoEngine);
        rig.run("h8 a1 i8");
        let mut found = Vec::new();
        for y in (0..size.height as i32).step_by(5) {
            for x in (0..size.width as i32).step_by(30) {
                rig.press(Input::Hover(Pixel::new(x, y)));
                let selected = rig.view().selected_choice().unwrap();
                if found.last().map(|&(choice, _)| choice) != Some(selected) {
                    found.push((selected, Pixel::new(x, y)));
                }
            }
        }
        assert!(rig.view().choices().all(|choice| found.iter().any(|&(at, _)| at == choice)));
        rig.press(Input::Touch(found[1].1));
        assert_eq!((rig.view().protocol(), rig.view().first_seat()), (None, Color::Black));
    }
    check(Lcd::new(LCD).unwrap(), LCD);
    check(Oled::new(Oled::MIN_SIZE).unwrap(), Oled::MIN_SIZE);
    check(Epaper::new(PAPER).unwrap(), PAPER);
    check(Epaper::new(LCD).unwrap(), LCD);
    #[cfg(feature = "touch")]
    check(Lcd::for_touch(LCD).unwrap(), LCD);
}

#[test]
fn only_a_running_clock_wakes_the_device() {
    let mut rig = on_lcd(start(Opening::Swap2, "", PEOPLE));
    rig.run("h8");
    assert!(rig.app.is_idle());

    let mut rig = on_lcd(start(Opening::Free, "1", PEOPLE));
    rig.run("h8");
    assert_eq!(rig.wait(3300), 4);
    assert_eq!((rig.app.time_to_sleep_ms(), rig.app.is_idle()), (Some(700), false));
    rig.press(Command::Pause);
    rig.wait(3_600_000);
    assert!(rig.app.is_idle());
    rig.run("select");
    rig.wait(57_000);
    assert_eq!(rig.view().ending(), Some(Ending::OutOfTime(Color::White)));
    assert!(rig.app.is_idle() && rig.hardware.saved.unwrap().game().outcome().is_some());
}

#[test]
fn a_pause_shows_nothing_of_the_position() {
    let paused = |moves| {
        let mut rig = on_lcd(start(Opening::Rif, "5", PEOPLE));
        rig.run(moves);
        rig.press(Command::Aim(Point::from_index(0)));
        rig.press(Command::Pause);
        rig.hardware.screen.pixels
    };
    assert!(paused("h8 h9 i9 select a2 b3") == paused("h8 i9 f6 select o14 n3"));
}

#[test]
fn epaper_refreshes_once_a_minute_and_every_ten_seconds_in_the_last() {
    let skin = Epaper::new(PAPER).unwrap();
    let mut rig = sit_down(skin, PAPER, start(Opening::Free, "5", PEOPLE), NoEngine);
    let before = rig.hardware.frames;
    rig.wait(300_000);
    // Four minutes, five steps of ten seconds, the warning, and the loss.
    assert_eq!(rig.hardware.frames - before, 11);
    assert_eq!(rig.view().ending(), Some(Ending::OutOfTime(Color::Black)));
}

#[test]
fn clocks_are_saved_every_ten_seconds_and_at_a_pause() {
    let mut rig = on_lcd(start(Opening::Free, "5", PEOPLE));
    rig.run("h8");
    let saved = |rig: &Rig<_, _>| seconds(rig.hardware.saved.as_ref().unwrap())[1].unwrap();
    for second in 1..=45 {
        rig.wait(1000);
        assert_eq!(saved(&rig), 300 - second / 10 * 10);
    }
    rig.press(Command::Pause);
    assert_eq!(saved(&rig), 255);
}

#[test]
fn the_computer_plays_every_opening_and_keeps_to_its_clock() {
    fn check(opening: Opening, opponent: impl Opponent) {
        let players = [Player::Computer(Level::Max); 2];
        let mut rig = Rig::unpolled(
            Epaper::new(PAPER).unwrap(),
            PAPER,
            start(opening, "0.5", players),
            opponent,
        );
        // A refresh of e-paper, and a search that would never stop by itself.
        rig.hardware.refresh_ms = 2000;
        rig.hardware.tick = 10;
        rig.app.set_thinking_time(3_600_000);
        while rig.view().moves().len() < 30 && !rig.app.is_idle() {
            rig.poll();
            after_power_cut(rig.app.controller());
        }
        assert!(rig.view().moves().len() > 8 && rig.view().ending().is_none(), "{opening}");
    }
    for &opening in Opening::ALL {
        check(opening, ClubEngine::new(&mut [Slot::EMPTY; 512], 1));
    }
    check(Opening::Soosorv, Engine::new(&mut [], 1));
}

#[test]
fn a_power_cut_within_an_opening_resumes_there_and_paused() {
    let mut rig = on_lcd(start(Opening::Yamaguchi, "5+3", PEOPLE));
    for word in "h8 h9 i9 right right select select g7 a1 a2 a3 a2 j10".split(' ') {
        rig.wait(2000);
        rig.run(word);
        let mut resumed = after_power_cut(rig.app.controller());
        assert!(resumed.view().is_hidden());
        resumed.apply(Command::Select);
        assert_eq!(resumed.view().protocol(), rig.view().protocol());
    }
    assert_eq!(rig.view().moves().len(), 6);

    let mut resumed = after_power_cut(rig.app.controller());
    [Command::Select, Command::Undo].into_iter().for_each(|command| _ = resumed.apply(command));
    assert_eq!(seconds(&resumed), seconds(rig.app.controller()), "undo wins no time");
}

#[test]
fn a_game_of_over_450_turns_fits_a_record() {
    let mut controller = Controller::new(rig::settings(16, Rule::Standard));
    controller.enable_club(Terms::default());
    // White passes every time, and Black makes no line of exactly five.
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..3000 {
        let before = controller.clone();
        controller.apply(Command::Play(Point::from_index(random.u8(..))));
        if controller.game().outcome().is_some() {
            controller = before;
        } else if controller.game().moves() != before.game().moves() {
            controller.apply(Command::Pass);
        }
    }
    assert!(controller.actions().count() > 450);
    after_power_cut(&controller);
}

#[test]
fn a_game_from_the_first_release_goes_on_at_the_club() {
    let flash = std::fs::read(rig::fixture("flash-v1.bin")).unwrap();
    let mut rig = on_lcd(load(&mut Flash::new(flash)));
    after_power_cut(rig.app.controller());
    rig.press(Command::Undo);
    rig.press(Command::Pass);
    assert_eq!(after_power_cut(rig.app.controller()).actions().count(), 4);
}

/// Devices hold this format: the fixture is never to be written anew.
#[test]
fn a_record_of_version_2_opens() {
    let controller = load(&mut Flash::new(std::fs::read(rig::fixture("flash-v2.bin")).unwrap()));
    let view = controller.view();
    assert_eq!(view.terms(), Terms::new(Opening::Soosorv, "5+3".parse().ok(), true));
    let [h8, h9, i9, g7, a1, j10] =
        ["h8", "h9", "i9", "g7", "a1", "j10"].map(|name| name.parse().unwrap());
    let swap = Choose(Color::Black);
    let actions =
        [Place(h8), Place(h9), Place(i9), swap, Place(g7), Name(3), swap, Offer(a1), Offer(j10)];
    assert!(controller.actions().eq(actions));
    assert_eq!((view.offers().len(), view.first_seat()), (2, Color::White));
    assert_eq!((view.score().wins, view.score().draws), (ByColor::new(2, 1), 3));
    assert_eq!(view.settings().players, ByColor::new(Player::Human, Player::Computer(Level::Hard)));
    assert_eq!(seconds(&controller), [Some(281), Some(306)]);
}
