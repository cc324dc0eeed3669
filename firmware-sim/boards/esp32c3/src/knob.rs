//! The knob is read in a timer's interrupt, so that no click is lost while a picture is sent.

use core::cell::RefCell;

use critical_section::Mutex;
use esp_hal::gpio::{AnyPin, Input, InputConfig, Pull};
use esp_hal::time::Duration;
use esp_hal::timer::{PeriodicTimer, timg};
use esp_hal::{Blocking, handler};
use gomoku256_firmware_sim::{Button, Knob};
use heapless::Deque;

struct Reader {
    /// A, B and the button, which pull their pins low.
    contacts: [Input<'static>; 3],
    timer: PeriodicTimer<'static, Blocking>,
    knob: Knob,
    presses: Deque<Button, 32>,
}

static READER: Mutex<RefCell<Option<Reader>>> = Mutex::new(RefCell::new(None));

pub fn start(pins: [AnyPin<'static>; 3], timer: timg::Timer<'static>) {
    let contacts = pins.map(|pin| Input::new(pin, InputConfig::default().with_pull(Pull::Up)));
    let mut timer = PeriodicTimer::new(timer);
    timer.set_interrupt_handler(read);
    critical_section::with(|lock| {
        timer.start(Duration::from_millis(1)).unwrap();
        timer.listen();
        READER.replace(
            lock,
            Some(Reader { contacts, timer, knob: Knob::new(), presses: Deque::new() }),
        );
    });
}

pub fn next_press() -> Option<Button> {
    critical_section::with(|lock| READER.borrow_ref_mut(lock).as_mut()?.presses.pop_front())
}

#[handler]
fn read() {
    critical_section::with(|lock| {
        let Some(reader) = &mut *READER.borrow_ref_mut(lock) else { return };
        reader.timer.clear_interrupt();
        let [a, b, is_pressed] = reader.contacts.each_ref().map(Input::is_low);
        if let Some(button) = reader.knob.update(crate::millis(), [a, b], is_pressed) {
            let _ = reader.presses.push_back(button);
        }
    });
}
