//! The joystick and keys, which pull their pins low.

use embedded_hal::digital::InputPin;
use gomoku256_firmware_sim::Button;

use crate::hal::gpio::{DynPinId, FunctionSioInput, Interrupt::LevelLow, Pin, PullUp};

type Contact = (Button, Pin<DynPinId, FunctionSioInput, PullUp>);

pub struct Buttons([Contact; 7]);

impl Buttons {
    pub fn new(contacts: [Contact; 7]) -> Self {
        contacts.iter().for_each(|(_, pin)| pin.set_interrupt_enabled(LevelLow, true));
        Self(contacts)
    }

    pub fn is_down(&mut self, button: Button) -> bool {
        self.0.iter_mut().any(|(wired, pin)| *wired == button && pin.is_low() == Ok(true))
    }
}
