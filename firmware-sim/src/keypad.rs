use core::ops::Range;

use crate::input::Button;

/// The debounce time: a reading counts once it has not changed for this long.
const SETTLE_MS: u32 = 10;
/// Readings this far apart, as during a search, count at once. A bounce is over between two of
/// them, and waiting for a second might miss the press. A longer gap means the device was asleep.
const SPARSE_MS: Range<u32> = SETTLE_MS..200;
const FIRST_REPEAT_MS: u32 = 350;
const REPEAT_MS: u32 = 80;
const LONG_PRESS_MS: u32 = 600;

/// Turns bouncing contacts into presses. A held direction repeats.
///
/// ```
/// use gomoku256_firmware_sim::{Button, Keypad};
///
/// let mut keypad = Keypad::five_buttons();
/// let held = |button| button == Button::Select;
/// let presses: Vec<_> = (0..1000).filter_map(|ms| keypad.update(ms, held)).collect();
/// assert_eq!(presses, [Button::Menu]);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Keypad {
    has_menu_button: bool,
    repeats: bool,
    /// The last reading, a bit for each button, when it was taken, and when it changed.
    contacts: u8,
    read_at: u32,
    changed_at: u32,
    /// The buttons that count as down.
    down: u8,
    /// The button whose repeat or long press is still to come, and when that is due.
    held: Option<(Button, u32)>,
}

impl Keypad {
    /// For a device with no menu button: Select acts on release, and a long press gives Menu.
    pub const fn five_buttons() -> Self {
        Self {
            has_menu_button: false,
            repeats: true,
            contacts: 0,
            read_at: 0,
            changed_at: 0,
            down: 0,
            held: None,
        }
    }

    /// For a device with a menu button: every button acts as it goes down.
    pub const fn six_buttons() -> Self {
        Self { has_menu_button: true, ..Self::five_buttons() }
    }

    /// Makes a held direction count once. On e-paper, repeats would run on unseen during a refresh.
    #[must_use]
    pub const fn without_repeat(self) -> Self {
        Self { repeats: false, ..self }
    }

    /// Reads the contacts through `is_down`, and returns a press if one is due.
    /// Call it every few milliseconds, unless the keypad [`is_idle`](Self::is_idle).
    pub fn update(
        &mut self,
        millis: u32,
        mut is_down: impl FnMut(Button) -> bool,
    ) -> Option<Button> {
        let contacts = Button::ALL.iter().filter(|&&button| is_down(button));
        let contacts = contacts.fold(0, |bits, &button| bits | bit(button));
        if contacts != self.contacts {
            self.contacts = contacts;
            self.changed_at = millis;
        }
        let gap = millis.wrapping_sub(core::mem::replace(&mut self.read_at, millis));
        if millis.wrapping_sub(self.changed_at) < SETTLE_MS && !SPARSE_MS.contains(&gap) {
            return None;
        }
        // Releases first, so that a finger rolling from Select to a direction plays where it was.
        let (released, pressed) = (self.down & !contacts, contacts & !self.down);
        self.down &= contacts;
        if let Some((Button::Select, _)) = self.held.take_if(|held| released & bit(held.0) != 0) {
            return Some(Button::Select);
        }
        match Button::ALL.iter().find(|&&button| pressed & bit(button) != 0) {
            Some(&button) => self.press(button, millis),
            None => self.hold(millis),
        }
    }

    /// Whether nothing can happen until a contact closes, so that the device may sleep.
    pub const fn is_idle(&self) -> bool {
        self.contacts | self.down == 0
    }

    fn press(&mut self, button: Button, millis: u32) -> Option<Button> {
        if let Some((Button::Select, _)) = self.held.take() {
            return Some(Button::Select);
        }
        self.down |= bit(button);
        match button {
            Button::Select if !self.has_menu_button => {
                self.held = Some((button, millis.wrapping_add(LONG_PRESS_MS)));
                return None;
            }
            Button::Select | Button::Menu => {}
            _ => self.held = self.repeats.then_some((button, millis.wrapping_add(FIRST_REPEAT_MS))),
        }
        Some(button)
    }

    fn hold(&mut self, millis: u32) -> Option<Button> {
        let (button, _) = self.held.take_if(|held| millis.wrapping_sub(held.1) as i32 >= 0)?;
        if button == Button::Select {
            return Some(Button::Menu);
        }
        self.held = Some((button, millis.wrapping_add(REPEAT_MS)));
        Some(button)
    }
}

const fn bit(button: Button) -> u8 {
    1 << button as u8
}

#[cfg(test)]
mod tests {
    use super::*;
    use Button::{Left, Menu, Right, Select, Up};

    /// The presses from buttons that are down from one time to another, and chatter for 8 ms at
    /// both. The clock wraps on the way.
    fn presses(mut keypad: Keypad, holds: &[(Button, u32, u32)], seed: u64) -> Vec<Button> {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut presses = Vec::new();
        for ms in (0..2000).step_by(1 + seed as usize % 5) {
            presses.extend(keypad.update(u32::wrapping_sub(ms, 200), |button| {
                holds.iter().any(|&(held, from, to)| {
                    let chatters = (from..from + 8).contains(&ms) || (to..to + 8).contains(&ms);
                    held == button && if chatters { random.bool() } else { from < ms && ms < to }
                })
            }));
        }
        assert!(keypad.is_idle());
        presses
    }

    fn check(keypad: &Keypad, holds: &[(Button, u32, u32)], expected: &[Button]) {
        for seed in 0..200 {
            assert_eq!(presses(keypad.clone(), holds, seed), expected, "seed {seed}");
        }
    }

    #[test]
    fn a_bouncing_press_counts_once() {
        for keypad in [Keypad::five_buttons(), Keypad::six_buttons()] {
            let holds = [(Up, 50, 110), (Up, 160, 220), (Select, 300, 400)];
            check(&keypad, &holds, &[Up, Up, Select]);
        }
    }

    #[test]
    fn a_spike_is_no_press() {
        check(&Keypad::five_buttons(), &[(Select, 50, 50), (Left, 90, 90)], &[]);
    }

    #[test]
    fn a_press_that_one_sparse_reading_sees_counts() {
        let mut keypad = Keypad::five_buttons();
        let read = |ms| keypad.update(ms, |button| button == Select && ms == 70);
        assert_eq!([35, 70, 105, 140].map(read), [None, None, Some(Select), None]);
    }

    #[test]
    fn only_a_direction_repeats() {
        check(&Keypad::six_buttons(), &[(Right, 50, 615)], &[Right; 4]);
        check(&Keypad::six_buttons(), &[(Select, 50, 900), (Menu, 950, 1900)], &[Select, Menu]);
    }

    #[test]
    fn without_repeat_a_held_direction_counts_once_and_a_long_select_is_still_menu() {
        let holds = [(Right, 50, 900), (Select, 950, 1900)];
        check(&Keypad::five_buttons().without_repeat(), &holds, &[Right, Menu]);
    }

    #[test]
    fn a_long_select_opens_the_menu_and_plays_nothing() {
        check(&Keypad::five_buttons(), &[(Select, 50, 1500)], &[Menu]);
    }

    #[test]
    fn overlapping_presses_keep_their_order() {
        let holds = [(Left, 50, 150), (Select, 100, 250), (Up, 200, 300)];
        check(&Keypad::five_buttons(), &holds, &[Left, Select, Up]);
    }
}
