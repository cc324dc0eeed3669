//! When the clocks run, and what happens as they do.

use super::{Controller, Dialog, Effect, Ending, Notice, Question, View};
use crate::clock::Clock;
use crate::color::{ByColor, Color};
use crate::outcome::Outcome;

/// How much of a clock a power cut or a kill may give back.
const SAVE_INTERVAL_MS: u32 = 2000;

impl Controller {
    /// Says that time has passed. Call it before each command and each answer, and when
    /// [`View::next_tick_ms`] is due. Leave out the time for which the program was not running.
    pub fn pass_time(&mut self, elapsed_ms: u32) -> Option<Effect> {
        self.forget_events();
        let color = self.view().running_clock()?;
        let before = self.view().clock(color)?;
        let is_save_due = self.club.change(|club| {
            club.sheet.left[color] = before.left_ms.saturating_sub(elapsed_ms);
            let unsaved_ms = club.unsaved_ms.saturating_add(elapsed_ms);
            let is_due = unsaved_ms >= SAVE_INTERVAL_MS;
            club.unsaved_ms = if is_due { 0 } else { unsaved_ms };
            is_due
        });

        let after = self.view().clock(color)?;
        if after.left_ms == 0 {
            let is_moot = |dialog: &mut Dialog| {
                matches!(
                    dialog,
                    Dialog::Confirm { question: Question::Resign(_) | Question::Draw(_), .. }
                )
            };
            self.dialog.take_if(is_moot);
            self.notice = None;
            self.wants_hint = false;
            return self.declare(Outcome::Recorded { winner: Some(!color) });
        }
        if after.is_low && !before.is_low && self.is_human(color) {
            self.notice = Some(Notice::TimeIsLow(color));
        }
        is_save_due.then_some(Effect::SaveClocks)
    }

    /// Sets the clocks of a stored game as they stood after its last step, to which undo returns them.
    pub fn stamp_clocks(&mut self, left_ms: ByColor<u32>) {
        self.set_clocks(left_ms);
        self.club.change(|club| club.sheet.stamp());
    }

    /// Sets the clocks of a stored game as they stood when it was stored.
    pub fn set_clocks(&mut self, left_ms: ByColor<u32>) {
        self.club.change(|club| club.sheet.left = left_ms);
    }

    pub(super) fn can_pause(&self) -> bool {
        self.view().terms().clock.is_some() && self.game.outcome().is_none()
    }

    /// Stops the clocks and hides the board.
    pub(super) fn pause(&mut self) -> Option<Effect> {
        if !self.can_pause() {
            return self.refuse(Notice::NoClock);
        }
        self.club.change(|club| club.is_paused = true);
        Some(Effect::SaveClocks)
    }

    pub(super) fn resume(&mut self) {
        self.club.change(|club| club.is_paused = false);
    }
}

impl View<'_> {
    /// The clock of the seat that holds a colour, in a timed game.
    pub fn clock(self, color: Color) -> Option<Clock> {
        let left_ms = self.controller.club.read(|club| club.sheet.left[color]);
        Some(self.terms().clock?.reading(left_ms))
    }

    /// Whose clock runs. A person's runs on through dialogs. The computer's runs only while it is
    /// let think.
    pub fn running_clock(self) -> Option<Color> {
        let is_waiting = || self.controller.computer_to_move() && self.request().is_none();
        (self.controller.can_pause() && !self.is_hidden() && !is_waiting()).then(|| self.actor())
    }

    /// How long until the running clock shows another second. With `None`, a front end may sleep.
    pub fn next_tick_ms(self) -> Option<u32> {
        Some(self.clock(self.running_clock()?)?.next_change_ms())
    }

    /// Whether the clocks are paused, so that the stones must not be shown.
    #[inline]
    pub fn is_hidden(self) -> bool {
        self.controller.club.read(|club| club.is_paused)
    }

    /// What is behind the game's [`Outcome::Recorded`], where that is known.
    pub fn ending(self) -> Option<Ending> {
        match self.outcome()? {
            Outcome::Recorded { winner: None } => Some(Ending::AgreedDraw),
            Outcome::Recorded { winner: Some(winner) } if self.clock(!winner)?.left_ms == 0 => {
                Some(Ending::OutOfTime(!winner))
            }
            _ => None,
        }
    }
}
