//! Commands while a dialog is open.

use super::cycle::cycle;
use super::{Arrow, Command, Controller, Dialog, Effect, Field, MenuItem, Question, View};
use crate::outcome::Outcome;

impl Controller {
    pub(super) fn apply_in_dialog(&mut self, dialog: Dialog, command: Command) -> Option<Effect> {
        self.dialog = None;
        match (dialog, command) {
            (_, Command::Menu | Command::Cancel) => {}
            (Dialog::Menu { selected }, Command::Select) => {
                return self.apply_on_board(selected.command()?);
            }
            (Dialog::NewGame { selected: Field::Close, .. }, Command::Select) => {}
            (Dialog::NewGame { settings, .. }, Command::Select) => {
                return self.ask_before_discarding(Question::NewGame(settings));
            }
            (Dialog::Confirm { question, yes }, Command::Select)
            | (Dialog::Confirm { question, .. }, Command::Answer(yes)) => {
                return if yes { self.confirm(question) } else { None };
            }
            (
                Dialog::NewGame { mut settings, selected },
                Command::Step(arrow @ (Arrow::Left | Arrow::Right)),
            ) => {
                self.adjust(&mut settings, selected, arrow == Arrow::Right);
                self.dialog = Some(Dialog::NewGame { settings, selected });
            }
            _ => self.dialog = Some(dialog.navigated(command, self.view())),
        }
        None
    }

    pub(super) fn open_menu(&mut self) {
        let selected =
            if self.game.outcome().is_some() { MenuItem::Rematch } else { MenuItem::Undo };
        self.dialog = Some(Dialog::Menu { selected });
    }

    /// Preselects yes only where a hasty Select loses no game in progress.
    pub(super) fn ask(&mut self, question: Question) {
        let yes = self.game.outcome().is_some();
        self.dialog = Some(Dialog::Confirm { question, yes });
    }

    pub(super) fn ask_before_discarding(&mut self, question: Question) -> Option<Effect> {
        if self.game.position().occupied().is_empty() && !self.can_redo() {
            return self.confirm(question);
        }
        self.ask(question);
        None
    }

    fn confirm(&mut self, question: Question) -> Option<Effect> {
        match question {
            Question::Resign(loser) => self.declare(Outcome::Resignation { winner: !loser }),
            Question::Draw(_) => self.declare(Outcome::Recorded { winner: None }),
            Question::Rematch => self.start(self.settings(), true),
            Question::NewGame(settings) => self.start(settings, false),
        }
    }
}

impl MenuItem {
    const fn command(self) -> Option<Command> {
        match self {
            Self::Undo => Some(Command::Undo),
            Self::Redo => Some(Command::Redo),
            Self::Hint => Some(Command::Hint),
            Self::Resign => Some(Command::Resign),
            Self::Rematch => Some(Command::Rematch),
            Self::NewGame => Some(Command::NewGame),
            Self::Pause => Some(Command::Pause),
            Self::Pass => Some(Command::Pass),
            Self::Draw => Some(Command::OfferDraw),
            Self::Close => None,
        }
    }
}

impl Dialog {
    fn navigated(mut self, command: Command, view: View<'_>) -> Self {
        match (&mut self, command) {
            (Self::Confirm { yes, .. }, Command::Step(_)) => *yes = !*yes,
            (Self::NewGame { selected, .. }, _) => {
                *selected = row_after(view.fields(), *selected, command)
            }
            (Self::Menu { selected }, _) => {
                *selected = row_after(view.menu_items(), *selected, command)
            }
            (Self::Confirm { .. }, _) => {}
        }
        self
    }
}

fn row_after<T: Copy + PartialEq>(rows: &[T], selected: T, command: Command) -> T {
    match command {
        Command::Step(Arrow::Up) => cycle(rows, selected, false),
        Command::Step(Arrow::Down) => cycle(rows, selected, true),
        Command::Focus(row) => rows.get(usize::from(row)).copied().unwrap_or(selected),
        _ => selected,
    }
}
