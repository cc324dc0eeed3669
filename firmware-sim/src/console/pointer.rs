//! What a pixel is, and what a mouse does to it.

use embedded_graphics::geometry::Point;
use gomoku256_core::controller::{Arrow, Command};

use super::Console;
use crate::CLUB;
use crate::input::Button;
use crate::paint::{Skin, Target};
use crate::scene::RowKind;

impl<S: Skin> Console<S> {
    /// Nothing, while the display is a dialog behind: a row that is gone must not play a stone.
    #[inline(never)]
    pub(super) fn target(&self, pixel: Point) -> Target {
        let view = self.controller.view();
        let has_dialog = view.dialog().is_some() || (CLUB && view.is_hidden());
        match &self.shown {
            Some(scene) if scene.sheet.is_open() == has_dialog => {
                self.skin.target(scene, pixel.x, pixel.y)
            }
            _ => Target::Nothing,
        }
    }

    pub(super) fn hover(&mut self, target: Target) {
        match target {
            // A mouse that trembles must not clear a notice.
            Target::Point(point) if point != self.controller.view().cursor() => {
                self.apply(Command::Aim(point));
            }
            Target::Row(RowKind::Button(row) | RowKind::Choice(row), _) => {
                self.apply(Command::Focus(row));
            }
            Target::Row(RowKind::Pick(index), _) if CLUB => {
                if let Some(choice) = self.controller.view().choices().nth(index.into()) {
                    self.controller.select_choice(choice);
                    self.needs_drawing = true;
                }
            }
            _ => {}
        }
    }

    pub(super) fn click(&mut self, target: Target) {
        self.hover(target);
        let view = self.controller.view();
        let command = match target {
            Target::Point(point) => Command::Play(point),
            Target::Row(RowKind::Answer(yes), _) => Command::Answer(yes),
            Target::Row(RowKind::Button(_), _) => return self.press(Button::Select),
            Target::Row(RowKind::Pick(index), _) => match view.choices().nth(index.into()) {
                Some(choice) if CLUB => Command::Choose(choice),
                _ => return,
            },
            Target::Row(RowKind::Choice(_), true) => Command::Step(Arrow::Left),
            Target::Row(RowKind::Choice(_), false) => Command::Step(Arrow::Right),
            #[cfg(feature = "touch")]
            Target::Key(key) => key.command(view),
            Target::Status if view.is_paused() => Command::Select,
            Target::Status | Target::Outside => Command::Menu,
            Target::Row(RowKind::Title, _) | Target::Nothing => return,
        };
        self.apply(command);
    }
}
