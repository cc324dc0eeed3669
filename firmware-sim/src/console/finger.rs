//! A finger hides what it touches, so it aims first, and acts only as it lifts.

use gomoku256_core::controller::Command;

use super::Console;
use crate::input::Finger;
use crate::paint::{Skin, Target};
use crate::scene::{Key, RowKind};

/// What the finger on the screen is doing.
#[derive(Clone, Copy, Debug)]
pub(super) enum Gesture {
    None,
    /// The crosshair follows it.
    Aiming,
    /// It takes this target if it lifts there.
    Tapping(Target),
}

impl<S: Skin> Console<S> {
    pub(super) fn follow_finger(&mut self, finger: Finger) {
        self.gesture = match (finger, self.gesture) {
            (Finger::Down(pixel), _) => self.begin(self.target(pixel)),
            (Finger::Moved(pixel), Gesture::Tapping(held)) if self.target(pixel) == held => return,
            (Finger::Moved(pixel), Gesture::Aiming | Gesture::Tapping(Target::Point(_))) => {
                self.aim(self.target(pixel))
            }
            (Finger::Up, Gesture::Tapping(target)) => {
                self.click(target);
                Gesture::None
            }
            (Finger::Lifting, Gesture::Tapping(target)) if !is_weighty(target) => {
                self.click(target);
                Gesture::None
            }
            (Finger::Lifting, _) => return,
            (Finger::Moved(_) | Finger::Up, _) => Gesture::None,
        };
        let held_key = match self.gesture {
            Gesture::Tapping(Target::Key(key)) => Some(key),
            _ => None,
        };
        let has_loupe =
            matches!(self.gesture, Gesture::Aiming | Gesture::Tapping(Target::Point(_)));
        self.needs_drawing |=
            (self.activity.held_key, self.activity.has_loupe) != (held_key, has_loupe);
        self.activity.held_key = held_key;
        self.activity.has_loupe = has_loupe;
    }

    fn begin(&mut self, target: Target) -> Gesture {
        if matches!(target, Target::Point(_)) && !self.is_aimed_at(target) {
            return self.aim(target);
        }
        self.hover(target);
        Gesture::Tapping(target)
    }

    fn aim(&mut self, target: Target) -> Gesture {
        if let (Target::Point(point), false) = (target, self.is_aimed_at(target)) {
            self.apply(Command::Aim(point));
            self.activity.has_crosshair = true;
        }
        Gesture::Aiming
    }

    fn is_aimed_at(&self, target: Target) -> bool {
        self.activity.has_crosshair && target == Target::Point(self.controller.view().cursor())
    }
}

/// Whether taking this target by mistake would spoil a game.
const fn is_weighty(target: Target) -> bool {
    matches!(
        target,
        Target::Point(_)
            | Target::Key(Key::Play)
            | Target::Row(RowKind::Answer(_) | RowKind::Pick(_), _)
    )
}
