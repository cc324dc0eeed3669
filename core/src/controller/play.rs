//! Commands on the board, and the one path that every action takes.

use super::choices::Selection;
use super::{Arrow, Command, Controller, Effect, Event, Notice, Player, Question};
use crate::CLUB;
use crate::color::Color;
use crate::game::Turn;
use crate::opening::{Action, Refusal};
use crate::outcome::Outcome;
use crate::point::Point;
use crate::rules::MoveError;

/// Nobody passes in moves 1 to 3.
const STONES_BEFORE_A_PASS: usize = 3;

impl Controller {
    pub(super) fn apply_on_board(&mut self, command: Command) -> Option<Effect> {
        let view = self.view();
        let (is_hidden, choice) = (view.is_hidden(), view.selected_choice());
        match (command, choice) {
            (Command::Menu, _) => self.open_menu(),
            (Command::NewGame, _) => self.open_form_as_played(),
            (Command::Rematch, _) => return self.ask_before_discarding(Question::Rematch),
            (Command::Select | Command::Cancel | Command::Pause, _) if is_hidden => self.resume(),
            _ if is_hidden => return self.refuse(Notice::Paused),

            (Command::Step(arrow), Some(selected)) => self.step_selection(selected, arrow),
            (Command::Select, Some(choice)) | (Command::Choose(choice), _) => {
                return self.choose(choice);
            }
            // Undo does this too, since five buttons have no Cancel.
            (Command::Cancel | Command::Undo, _) if self.is_on_detour() => {
                self.select(Selection::default())
            }

            (Command::Step(arrow), None) => self.step(arrow),
            (Command::Aim(point), _) => self.aim(point),
            (Command::Select, None) if view.is_paused() => self.computer_paused = false,
            (Command::Select, None) => return self.play(self.cursor),
            (Command::Play(point), _) => return self.play(point),
            (Command::Pass, _) => return self.act_by_hand(Action::Pass),
            (Command::Cancel, _) => self.computer_paused = self.computer_to_move(),
            (Command::Undo, _) => return self.undo(),
            (Command::Redo, _) => return self.redo(),
            (Command::Pause, _) => return self.pause(),
            (Command::Hint, _) => match self.check_hint() {
                Ok(()) => self.wants_hint = self.has_engine,
                Err(notice) => return self.refuse(notice),
            },
            (Command::Resign | Command::OfferDraw, _) if self.game.outcome().is_some() => {
                return self.refuse(Notice::GameOver);
            }
            (Command::Resign, _) => self.ask(Question::Resign(self.resigning_side())),
            (Command::OfferDraw, _) if self.players != Default::default() => {
                if CLUB && !Color::ALL.into_iter().any(|color| self.computer_may_win(color)) {
                    return self.declare(Outcome::Recorded { winner: None });
                }
                return self.refuse(Notice::DrawDeclined);
            }
            (Command::OfferDraw, _) => self.ask(Question::Draw(self.actor())),
            (Command::Focus(_) | Command::Answer(_), _) => {}
        }
        None
    }

    /// The colour whose holder is to act. In an opening, that need not be the next stone's.
    pub(super) fn actor(&self) -> Color {
        let in_opening = self.club.read(|club| club.sheet.protocol.actor());
        in_opening.unwrap_or(self.game.position().to_move())
    }

    pub(super) fn computer_to_move(&self) -> bool {
        self.game.outcome().is_none() && !self.is_human(self.actor())
    }

    fn computer_may_win(&self, color: Color) -> bool {
        !self.is_human(color) && self.game.rule().has_room_for_five(self.game.position(), color)
    }

    pub(super) fn is_human(&self, color: Color) -> bool {
        self.players[color] == Player::Human
    }

    fn step(&mut self, arrow: Arrow) {
        let (columns, rows) = match arrow {
            Arrow::Up => (0, 1),
            Arrow::Down => (0, -1),
            Arrow::Left => (-1, 0),
            Arrow::Right => (1, 0),
        };
        if let Some(point) = self.cursor.offset(columns, rows) {
            self.aim(point);
        }
    }

    pub(super) fn aim(&mut self, point: Point) {
        if self.game.position().size().contains(point) {
            self.cursor = point;
        }
    }

    fn play(&mut self, point: Point) -> Option<Effect> {
        self.aim(point);
        let in_opening = self.view().protocol().map(|protocol| protocol.action_at(point));
        self.act_by_hand(in_opening.unwrap_or(Action::Place(point)))
    }

    /// An action by the person at the keyboard.
    pub(super) fn act_by_hand(&mut self, action: Action) -> Option<Effect> {
        if self.can_play_on() && !self.is_human(self.actor()) {
            return self.refuse(Notice::ComputersTurn);
        }
        self.act(action)
    }

    /// An action by whoever is to act.
    pub(super) fn act(&mut self, action: Action) -> Option<Effect> {
        let mover = self.game.position().to_move();
        let allowed = if action == Action::Pass { self.check_pass() } else { Ok(()) };
        if let Err(notice) = allowed.and_then(|()| self.advance(action, Fouls::AreRefused)) {
            return self.refuse(notice);
        }
        if let Action::Place(point) = action
            && self.game.outcome().is_none()
            && self.game.position().stones(mover).has_five_through(point)
        {
            self.notice = Some(Notice::OverlineDoesNotWin);
        }
        self.changed()
    }

    /// Takes an action if the rules allow it, writes it on the sheet and reports it.
    pub(super) fn advance(&mut self, action: Action, fouls: Fouls) -> Result<(), Notice> {
        self.check_opening(action)?;
        let (actor, to_move) = (self.actor(), self.game.position().to_move());
        let was_over = self.game.outcome().is_some();
        match action.turn() {
            Some(Turn::Stone(point)) => match fouls {
                Fouls::AreRefused => self.game.play(point),
                Fouls::Lose => self.game.play_recorded(point),
            }
            .map_err(|reason| Notice::of_refused(point, reason))?,
            // Without the club, a game has no room to keep passes.
            Some(Turn::Pass) if self.club.change(|_| self.game.hand_over().is_ok()) => {}
            Some(Turn::Pass) => return Err(Notice::GameOver),
            None => self.game.forget_undone(),
        }
        self.club.change(|club| club.sheet.write(actor, action, &self.game));
        if was_over {
            self.report(Event::Reopened);
        }
        self.report(Event::Acted { action, to_move });
        if action == Action::Choose(!actor) {
            self.swap_seats();
        }
        self.report_any_ending();
        Ok(())
    }

    /// The opening rule's say. Once the opening is over, there are only stones and passes.
    fn check_opening(&self, action: Action) -> Result<(), Notice> {
        let protocol = self.club.read(|club| club.sheet.protocol_under_way());
        match protocol {
            None if action.turn().is_some() => Ok(()),
            _ if self.game.outcome().is_some() => Err(Notice::GameOver),
            None => Err(Notice::Opening(Refusal::NotAskedFor)),
            Some(protocol) => {
                let position = self.game.position();
                if let Some(point) = action.point() {
                    let refused = |reason: MoveError| Notice::of_refused(point, reason);
                    self.game.rule().check(position, point).map_err(refused)?;
                }
                protocol.check(position, action).map_err(Notice::Opening)
            }
        }
    }

    pub(super) fn check_pass(&self) -> Result<(), Notice> {
        if !self.can_play_on() {
            return Err(Notice::GameOver);
        }
        self.check_opening(Action::Pass)?;
        let stones = self.club.read(|_| self.game.position().occupied().len());
        (stones >= STONES_BEFORE_A_PASS).then_some(()).ok_or(Notice::TooEarlyToPass)
    }

    /// After a resignation or a loss on time, the board still has a best move.
    pub(super) fn check_hint(&self) -> Result<(), Notice> {
        match self.game.outcome() {
            Some(outcome) if !outcome.is_declared() => Err(Notice::GameOver),
            _ if self.computer_to_move() => Err(Notice::ComputersTurn),
            _ => Ok(()),
        }
    }

    /// Where Black has no legal point, a pass reopens the game.
    fn can_play_on(&self) -> bool {
        self.game.outcome().is_none_or(Outcome::allows_pass)
    }

    pub(super) fn refuse(&mut self, notice: Notice) -> Option<Effect> {
        self.notice = Some(notice);
        None
    }

    /// The side to move, unless that is the computer playing a person.
    fn resigning_side(&self) -> Color {
        let actor = self.actor();
        if !self.is_human(actor) && self.is_human(!actor) { !actor } else { actor }
    }

    /// Ends the game with a result that the board does not show.
    pub(super) fn declare(&mut self, outcome: Outcome) -> Option<Effect> {
        match outcome {
            Outcome::Resignation { winner } => self.game.resign(!winner).ok()?,
            _ => self.game.record_result(outcome.winner()).ok()?,
        }
        self.club.change(|club| club.sheet.write_result());
        self.report_any_ending();
        self.changed()
    }

    pub(super) fn report_any_ending(&mut self) {
        if let Some(outcome) = self.game.outcome() {
            self.report(Event::Ended(outcome));
        }
    }

    /// Drops the pauses and the selection, which belonged to the game as it was.
    pub(super) fn changed(&mut self) -> Option<Effect> {
        self.computer_paused = false;
        self.club.change(|club| {
            club.selection = Selection::default();
            club.is_paused = false;
            club.unsaved_ms = 0;
        });
        Some(Effect::Save)
    }
}

/// What becomes of a stone on a forbidden point.
#[derive(Clone, Copy)]
pub(super) enum Fouls {
    /// In play.
    AreRefused,
    /// In a stored game.
    Lose,
}
