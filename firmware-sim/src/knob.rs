use crate::input::Button;
use crate::keypad::Keypad;

/// Turns a rotary encoder's contacts into presses: [`Right`](Button::Right) for a click clockwise,
/// [`Left`](Button::Left) for one back, [`Select`](Button::Select) for its button and
/// [`Menu`](Button::Menu) for a long press. They are for an app with
/// [`enable_knob`](crate::App::enable_knob).
///
/// ```
/// use gomoku256_firmware_sim::{Button, Knob};
///
/// let mut knob = Knob::new();
/// let one_click = [[true, false], [true, true], [false, true], [false, false]];
/// let presses = one_click.map(|contacts| knob.update(0, contacts, false));
/// assert_eq!(presses, [None, None, None, Some(Button::Right)]);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Knob {
    button: Keypad,
    /// How many of a cycle's four phases go to a click.
    phases_per_click: i8,
    phase: i8,
    /// The phases that it has gone on since it was last in a detent.
    travel: i8,
}

impl Knob {
    /// For the usual encoder, such as an EC11 or a KY-040, which rests with both contacts open.
    pub const fn new() -> Self {
        Self { button: Keypad::five_buttons(), phases_per_click: 4, phase: 0, travel: 0 }
    }

    /// For an encoder that also rests with both contacts closed. With [`new`](Self::new), only every
    /// second click of it would count.
    pub const fn with_half_steps() -> Self {
        Self { phases_per_click: 2, ..Self::new() }
    }

    /// Takes whether the contacts A and B and the button are closed, and returns a press if one is
    /// due. Clockwise, A closes first. Call it every millisecond, as from a timer's interrupt.
    pub fn update(&mut self, millis: u32, contacts: [bool; 2], is_pressed: bool) -> Option<Button> {
        let click = self.follow(contacts);
        let press = self.button.update(millis, |button| button == Button::Select && is_pressed);
        // A knob slips as it is pushed, and that must not move the stone.
        press.or(click.filter(|_| self.button.is_idle()))
    }

    /// Whether nothing can happen until a contact changes, so that the device may sleep.
    pub const fn is_idle(&self) -> bool {
        self.button.is_idle() && self.phase % self.phases_per_click == 0
    }

    /// A bounce goes back and forth, and adds up to nothing.
    fn follow(&mut self, contacts: [bool; 2]) -> Option<Button> {
        let phase = match contacts {
            [false, false] => 0,
            [true, false] => 1,
            [true, true] => 2,
            [false, true] => 3,
        };
        self.travel += match (phase - core::mem::replace(&mut self.phase, phase)) & 3 {
            1 => 1,
            3 => -1,
            // A phase was missed, so it goes on the way that it was going.
            2 => 2 * self.travel.signum(),
            _ => 0,
        };
        // Without a bound, contacts that never read as at rest would overflow it.
        self.travel = self.travel.clamp(-4, 4);
        if phase % self.phases_per_click != 0 {
            return None;
        }
        match core::mem::take(&mut self.travel) {
            2.. => Some(Button::Right),
            ..=-2 => Some(Button::Left),
            _ => None,
        }
    }
}

impl Default for Knob {
    fn default() -> Self {
        Self::new()
    }
}
