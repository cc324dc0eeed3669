//! The game itself: its controller, and what follows from that controller's events.

use gomoku256_core::Color;
use gomoku256_core::controller::Question::{NewGame, Rematch};
use gomoku256_core::controller::{
    Choice, Command, Dialog, Effect, Event, Field, Name, Player, Settings, Terms,
};
use gomoku256_core::engine::Level;

use super::call::Call;
use super::questions::Question;
use super::table::Table;
use super::{Handled, News, Remark, Session};
use crate::language::say;

impl Session {
    /// Gives a command to the game, whichever position is shown.
    pub(crate) fn tell_game(&mut self, command: Command) -> Handled {
        self.control_game(Call::Command(command))
    }

    pub(super) fn control_game(&mut self, call: Call) -> Handled {
        let ending = self.archived_ending();
        let (effect, remark) = call.make(&mut self.game.controller, self.language)?;
        let has_asked_to_discard =
            matches!(call, Call::Command(Command::Rematch | Command::Select))
                && matches!(
                    self.view().dialog(),
                    Some(Dialog::Confirm { question: Rematch | NewGame(_), .. })
                );
        match effect {
            None if has_asked_to_discard && self.is_kept() => {
                return self.tell_game(Command::Answer(true));
            }
            Some(Effect::Save) => {
                if matches!(call, Call::Time(_)) {
                    // The flag has fallen, so the warning that time is short is stale.
                    self.remarks.clear();
                }
                self.follow_events(ending)
            }
            Some(_) => self.store(),
            None => {}
        }
        self.remarks.extend(remark);
        Ok(())
    }

    /// How a game that is in the archive ended, as a comment for when it goes on.
    fn archived_ending(&self) -> Option<String> {
        let (view, language) = (self.game.controller.view(), self.language);
        let outcome = view.outcome().filter(|_| self.is_archived())?;
        let (result, reason) = (language.result(outcome), language.reason(outcome, view));
        Some(say!(
            language,
            "An earlier ending. {result}: {reason}.",
            "先前的结局。{result}：{reason}。"
        ))
    }

    fn follow_events(&mut self, ending: Option<String>) {
        if let (Some(Event::Reopened), Some(words)) =
            (self.game.controller.events().first(), ending)
        {
            self.game.notebook.keep_ending(&words);
        }
        // These were about the game as it stood.
        self.prompt
            .take_if(|prompt| matches!(prompt.question, Question::Edit(_) | Question::Favour(..)));
        let started = match self.game.controller.events() {
            &[Event::Started { is_rematch }] => Some(is_rematch),
            _ => None,
        };
        if started.is_some() {
            self.set_study_aside();
        }
        // Only a loss on time can come during a setup, which it must not throw away.
        if !self.is_setting_up() {
            self.leave_mode();
        }
        self.game.record();
        if started.is_some() {
            self.end_analysis_of_contest();
            self.renew_explorer();
        }
        if started == Some(false) {
            self.remember_form();
        }
        self.revision += 1;
        self.store();
        self.suggest_level();
    }

    /// Resigns with no question, since a whole word was typed. Undo withdraws it.
    pub(crate) fn resign_at_once(&mut self) -> Handled {
        self.tell_game(Command::Resign)?;
        self.tell_game(Command::Answer(true))
    }

    /// Answers an opening rule.
    pub(crate) fn choose(&mut self, choice: Choice) -> Handled {
        self.tell_board(Command::Choose(choice))
    }

    /// Selects one of an opening's choices, for Enter to take.
    pub(crate) fn select_choice(&mut self, choice: Choice) -> Handled {
        self.game.controller.select_choice(choice);
        Ok(())
    }

    /// The settings and terms of the game or the puzzle, which no swap of colours changes.
    pub(crate) fn choices(&self) -> (Settings, Terms) {
        self.table().controller.form_choices()
    }

    /// Opens the new-game form with its last choices, or else with this game's.
    pub(crate) fn open_form(&mut self) -> Handled {
        let (settings, terms) = self.form_choices.unwrap_or(self.choices());
        self.game.controller.open_form(settings, terms);
        Ok(())
    }

    /// Opens the form with the computer in a seat, and its level selected.
    pub(crate) fn open_form_against_computer(&mut self) -> Handled {
        let (mut settings, terms) = self.form_choices.unwrap_or(self.choices());
        let players = &mut settings.players;
        let seat = if players[Color::Black] == Player::Human { Color::White } else { Color::Black };
        if players[seat] == Player::Human {
            players[seat] = Player::Computer(Level::Easy);
        }
        players[!seat] = Player::Human;
        self.game.controller.open_form(settings, terms);
        if self.choices().0.players[seat] == Player::Human {
            // The last opponent's name is not the computer's.
            self.game.controller.name_in_form(seat, None);
        }
        let row = self.view().fields().iter().position(|&field| field == Field::Player(seat));
        self.tell_game(Command::Focus(row.unwrap_or(0) as u8))
    }

    pub(crate) fn name_in_form(&mut self, seat: Color, name: Option<Name>) {
        self.game.controller.name_in_form(seat, name);
    }

    /// Puts another game in this one's place.
    pub(super) fn replace_game(&mut self, game: Table, remarks: Vec<Remark>) {
        self.set_study_aside();
        self.news.extend(game.notebook.origin().map(|_| News::FileOpened));
        let was_analysing = self.game.analysis.is_on;
        self.game = game;
        self.take_up_game();
        self.set_analysis(was_analysing && !self.is_contest());
        self.renew_explorer();
        self.remarks.extend(remarks);
        self.store();
    }

    /// Shows a game that has just been restored from its notebook. A stored game names no
    /// program, so each guest gets the seat that has its name.
    pub(super) fn take_up_game(&mut self) {
        self.leave_mode();
        self.revision += 1;
        let mut seats = self.game.controller.seats();
        for color in Color::ALL {
            if self.guests.iter().any(|guest| Some(&guest.name) == seats.names[color].as_ref()) {
                seats.players[color] = Player::External;
            }
        }
        self.game.controller.set_seats(seats);
    }
}
