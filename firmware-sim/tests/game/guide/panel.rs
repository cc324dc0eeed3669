//! A 4.2-inch e-paper panel that fails a test for a command while it is busy or asleep.

use std::cell::RefCell;
use std::convert::Infallible;
use std::rc::Rc;

use embedded_hal::delay::DelayNs;
use embedded_hal::digital::{self, InputPin, OutputPin};
use embedded_hal::spi::{self, ErrorKind, Operation, SpiDevice};

const POWER_OFF: u8 = 0x02;
const POWER_ON: u8 = 0x04;
const DEEP_SLEEP: u8 = 0x07;
const REFRESH: u8 = 0x12;
const NEW_PICTURE: u8 = 0x13;

#[derive(Default)]
struct State {
    is_data: bool,
    is_powered: bool,
    is_asleep: bool,
    command: u8,
    busy_ns: u64,
    refreshes: usize,
    is_to_fail: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Wire {
    /// SPI, and the port's delay.
    Bus,
    Busy,
    IsData,
    Reset,
}

/// The panel, as one of its wires sees it.
pub(super) struct Panel(Rc<RefCell<State>>, Wire);

impl Panel {
    pub(super) fn new() -> Self {
        Self(Rc::default(), Wire::Bus)
    }

    pub(super) fn wire(&self, wire: Wire) -> Self {
        Self(self.0.clone(), wire)
    }

    pub(super) fn fail_in_the_next_picture(&self) {
        self.0.borrow_mut().is_to_fail = true;
    }

    pub(super) fn refreshes_once_asleep(&self) -> usize {
        let state = self.0.borrow();
        assert!(state.is_asleep && !state.is_powered, "the panel is left under voltage");
        state.refreshes
    }
}

impl State {
    fn receive(&mut self, byte: u8) -> Result<(), ErrorKind> {
        if self.is_data {
            self.is_asleep |= self.command == DEEP_SLEEP;
            let fails = self.command == NEW_PICTURE && std::mem::take(&mut self.is_to_fail);
            return if fails { Err(ErrorKind::Other) } else { Ok(()) };
        }
        assert!(self.busy_ns == 0 && !self.is_asleep, "the panel cannot hear command {byte:#x}");
        self.command = byte;
        match byte {
            POWER_ON | POWER_OFF => {
                self.is_powered = byte == POWER_ON;
                self.busy_ns = 40_000_000;
            }
            REFRESH => {
                assert!(self.is_powered);
                self.refreshes += 1;
                self.busy_ns = 4_000_000_000;
            }
            _ => {}
        }
        Ok(())
    }
}

impl spi::ErrorType for Panel {
    type Error = ErrorKind;
}

impl SpiDevice for Panel {
    fn transaction(&mut self, operations: &mut [Operation<'_, u8>]) -> Result<(), ErrorKind> {
        for operation in operations {
            let Operation::Write(bytes) = operation else { panic!("the panel only listens") };
            bytes.iter().try_for_each(|&byte| self.0.borrow_mut().receive(byte))?;
        }
        Ok(())
    }
}

impl DelayNs for Panel {
    fn delay_ns(&mut self, ns: u32) {
        let mut state = self.0.borrow_mut();
        state.busy_ns = state.busy_ns.saturating_sub(ns.into());
    }
}

impl digital::ErrorType for Panel {
    type Error = Infallible;
}

impl InputPin for Panel {
    fn is_high(&mut self) -> Result<bool, Infallible> {
        Ok(self.0.borrow().busy_ns == 0)
    }

    fn is_low(&mut self) -> Result<bool, Infallible> {
        self.is_high().map(|is_high| !is_high)
    }
}

impl OutputPin for Panel {
    fn set_low(&mut self) -> Result<(), Infallible> {
        let mut state = self.0.borrow_mut();
        if self.1 == Wire::Reset {
            assert_eq!(state.busy_ns, 0, "a reset cuts a refresh short");
            state.is_asleep = false;
            state.is_powered = false;
        } else {
            state.is_data = false;
        }
        Ok(())
    }

    fn set_high(&mut self) -> Result<(), Infallible> {
        self.0.borrow_mut().is_data |= self.1 == Wire::IsData;
        Ok(())
    }
}
