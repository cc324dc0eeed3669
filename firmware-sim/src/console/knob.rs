//! A knob has one axis and the game two, so Select goes from one to the other.

use gomoku256_core::controller::{Dialog, Field};

use super::Console;
use crate::input::Button::{self, Down, Left, Menu, Right, Select, Up};
use crate::paint::Skin;
use crate::scene::Stage::{First, Second};
use crate::scene::{Stage, is_on_board};

impl<S: Skin> Console<S> {
    /// Reads the buttons as a knob's: Right and Left turn it, Select chooses a column, then a row,
    /// and plays. In the new-game form, Select on a value lets the knob change it.
    pub fn enable_knob(&mut self) {
        self.turn_to(First);
    }

    /// The button that this one stands for, unless it only changes the stage.
    pub(super) fn follow_knob(&mut self, button: Button) -> Option<Button> {
        let Some(stage) = self.activity.knob else { return Some(button) };
        let view = self.controller.view();
        let (on_board, in_dialog) = (is_on_board(view), view.dialog().is_some());
        let has_second_stage = match view.dialog() {
            Some(Dialog::NewGame { selected, .. }) => {
                !matches!(selected, Field::Start | Field::Close)
            }
            _ => on_board && view.request().is_none(),
        };
        let next_stage = match (stage, button) {
            (First, Select) if has_second_stage => Second,
            (Second, Select) if in_dialog => First,
            (Second, Menu) if has_second_stage => First,
            (First, Right) if in_dialog => return Some(Down),
            (First, Left) if in_dialog => return Some(Up),
            (Second, Right) if on_board => return Some(Up),
            (Second, Left) if on_board => return Some(Down),
            _ => return Some(button),
        };
        self.turn_to(next_stage);
        None
    }

    pub(super) fn reset_knob(&mut self) {
        self.activity.knob = self.activity.knob.map(|_| First);
    }

    fn turn_to(&mut self, stage: Stage) {
        self.activity.knob = Some(stage);
        self.needs_drawing = true;
    }
}
