//! What needs a yes while two people are playing, so that no slip and no one player derails the game.

use gomoku256_core::controller::{Command, Ending, MenuItem, Player};
use gomoku256_core::opening::Opening;
use gomoku256_core::{ByColor, Color};

use super::questions::Question;
use super::{Handled, Session};
use crate::language::say;

impl Session {
    /// Whether two people are playing this game, and it is not over.
    pub(crate) fn is_contest(&self) -> bool {
        self.is_between_people() && self.game().outcome().is_none()
    }

    /// Whether the game is being played here. A file that nobody has played on is only being read.
    pub(crate) fn is_played(&self) -> bool {
        let notebook = self.notebook();
        self.puzzles().is_none() && (notebook.origin().is_none() || notebook.was_played_on())
    }

    fn is_between_people(&self) -> bool {
        self.is_played()
            && self.view().settings().players == ByColor::new(Player::Human, Player::Human)
    }

    /// Whether two people at a terminal have names, a clock or an opening rule.
    pub(crate) fn is_match(&self) -> bool {
        let (view, terms) = (self.view(), self.view().terms());
        let has_names = Color::ALL.into_iter().any(|color| view.name(color).is_some());
        self.is_at_terminal
            && self.is_between_people()
            && (has_names || terms.clock.is_some() || terms.opening != Opening::Free)
    }

    /// A hint for the position shown. In a match, the opponent is asked.
    pub(super) fn ask_for_hint(&mut self) -> Handled {
        if self.is_match() && self.is_contest() && self.board().is_enabled(MenuItem::Hint) {
            let (asker, other) = self.seat_names(self.view().actor());
            let words = say!(
                self.language,
                "{asker} asks for a hint. Does {other} agree?",
                "{asker}想要提示，{other}同意吗？"
            );
            self.ask(Question::Favour(Command::Hint, words));
            return Ok(());
        }
        self.tell_board(Command::Hint)
    }

    /// Undo in the game. In a match, only a step within one's own turn is taken back unasked.
    pub(super) fn ask_to_undo(&mut self) -> Handled {
        match self.undo_in_words().filter(|_| self.is_match()) {
            Some(words) => self.ask(Question::Favour(Command::Undo, words)),
            None => self.tell_game(Command::Undo)?,
        }
        Ok(())
    }

    fn undo_in_words(&self) -> Option<String> {
        let (view, language) = (self.view(), self.language);
        if let Some(outcome) = view.outcome() {
            let (winner, loser) = self.seat_names(outcome.winner().unwrap_or(view.first_seat()));
            return Some(match (outcome.winner(), view.ending()) {
                (Some(_), Some(Ending::OutOfTime(_))) => say!(
                    language,
                    "Take back {loser}'s loss on time? Does {winner} agree?",
                    "撤销{loser}的超时判负，{winner}同意吗？"
                ),
                (Some(_), _) => say!(
                    language,
                    "Take back {loser}'s loss, and play on? Does {winner} agree?",
                    "撤销{loser}的负局并继续下，{winner}同意吗？"
                ),
                (None, _) => say!(
                    language,
                    "Take back the draw? Do {winner} and {loser} both agree?",
                    "撤销和棋，{winner}和{loser}都同意吗？"
                ),
            });
        }
        // Nothing tells who pressed the key, so both are asked.
        let mover = self.last_actor().filter(|&mover| mover != view.actor())?;
        let (mover, other) = self.seat_names(mover);
        Some(say!(
            language,
            "Take back {mover}'s last move? Do {mover} and {other} both agree?",
            "撤回{mover}的上一手，{mover}和{other}都同意吗？"
        ))
    }

    /// The colour of the seat that took the game's last action.
    pub(crate) fn last_actor(&self) -> Option<Color> {
        let (view, last) = (self.view(), self.game.controller.actions().count().checked_sub(1)?);
        Some(view.opening_actors().nth(last).unwrap_or(!view.position().to_move()))
    }

    /// Who holds a colour, and who holds the other.
    fn seat_names(&self, color: Color) -> (String, String) {
        (self.language.seat(self.view(), color), self.language.seat(self.view(), !color))
    }
}
