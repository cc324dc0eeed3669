//! Puzzles, and a review's mistakes to try again. They have a session of their own, and the game's waits.

mod words;

use std::mem;

use gomoku256_core::controller::{Command, Controller, Dialog, MenuItem, Player, Terms};
use gomoku256_core::{ByColor, Game, Point};

use super::{Notebook, Session};
use crate::coach::exercise::{Attempt, Exercise};
use crate::coach::hint::Hint;
use crate::coach::puzzle::{Grounds, Puzzle, Verdict};
use crate::computer::Task;

/// So much is shown of a refutation that is no proof. The rest is a guess, and would crowd the board.
const UNPROVED_MOVES: usize = 5;

pub(crate) struct Drill {
    pub(crate) exercises: Vec<Exercise>,
    pub(crate) index: usize,
    pub(crate) stage: Stage,
    /// Whether the solution has been shown, so that playing it proves nothing.
    is_spoiled: bool,
    home: Box<Session>,
    /// Whether it was entered from a game, to which Esc returns.
    pub(crate) is_visit: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Stage {
    Asking,
    /// The move is on the board.
    Judging(Point),
    /// The move is on the board, and this line answers it.
    Refuted(Vec<Point>, Grounds),
    /// The move is on the board, and neither a proof nor a refutation was found in time.
    Undecided,
    Solving {
        is_for_hint: bool,
    },
    Revealed(Vec<Point>),
    Solved,
}

impl Drill {
    pub(crate) fn exercise(&self) -> &Exercise {
        &self.exercises[self.index]
    }
}

impl Stage {
    pub(crate) const fn has_failed(&self) -> bool {
        matches!(self, Self::Refuted(..) | Self::Undecided)
    }

    /// Whether a move stands on the board that has not been accepted.
    const fn has_move_pending(&self) -> bool {
        self.has_failed() || matches!(self, Self::Judging(_))
    }
}

impl Session {
    pub(crate) fn drill(&self) -> Option<&Drill> {
        self.drill.as_ref()
    }

    pub(crate) fn is_solved(&self, exercise: &Exercise) -> bool {
        self.solved_at(exercise).is_some()
    }

    fn solved_at(&self, exercise: &Exercise) -> Option<usize> {
        self.progress.solved_at(exercise.id()?)
    }

    /// Starts at the first unsolved puzzle after the one that was solved last.
    pub(crate) fn begin_puzzles(&mut self, puzzles: Vec<Puzzle>, is_visit: bool) {
        self.progress.refresh();
        let exercises: Vec<_> = puzzles.into_iter().map(Exercise::from).collect();
        let places = 0..exercises.len();
        let latest = places.clone().rev().max_by_key(|&index| self.solved_at(&exercises[index]));
        let mut onwards = places.clone().cycle().skip(latest.unwrap_or(0)).take(places.len());
        let index = onwards.find(|&index| !self.is_solved(&exercises[index])).unwrap_or(0);
        self.begin_drill(exercises, index, is_visit);
    }

    /// Sets the people's mistakes.
    pub(crate) fn retry_mistakes(&mut self) {
        let Some(reviewed) = self.reviewed() else {
            return self.say("Review the game first (g).", "请先复盘（g）。");
        };
        let players = self.view().settings().players;
        let is_own = |color| players[color] == Player::Human || players[!color] != Player::Human;
        let exercises = Exercise::of_mistakes(&reviewed.review, self.game().rule(), is_own);
        if exercises.is_empty() {
            self.say("The review found no mistake to try again.", "复盘没有发现需要重下的失误。");
        }
        self.begin_drill(exercises, 0, true);
    }

    fn begin_drill(&mut self, exercises: Vec<Exercise>, index: usize, is_visit: bool) {
        let Some(first) = exercises.get(index) else { return };
        self.leave_drill();
        self.close();
        let controller = controller_of(first);
        let notebook = Notebook::of(&controller);
        let mut home = Box::new(mem::replace(self, Self::of(controller, notebook, self.language)));
        (self.progress, self.rows) = (mem::take(&mut home.progress), home.rows);
        self.drill = Some(Drill {
            exercises,
            index,
            stage: Stage::Asking,
            is_spoiled: false,
            home,
            is_visit,
        });
        self.turn_to_exercise(index);
    }

    /// Returns to the game, which is as it was.
    pub(crate) fn leave_drill(&mut self) {
        if let Some(Drill { mut home, .. }) = self.drill.take() {
            home.progress = mem::take(&mut self.progress);
            *self = *home;
            self.restart_stopwatch();
        }
    }

    /// Whether the game that waits would be lost with the program.
    pub(super) fn is_home_unsaved(&self) -> bool {
        self.drill.as_ref().is_some_and(|drill| drill.home.is_unsaved())
    }

    pub(crate) fn turn_to_exercise(&mut self, index: usize) {
        let Some(drill) = &mut self.drill else { return };
        let Some(exercise) = drill.exercises.get(index) else {
            return self.say("There is no such puzzle.", "没有这道题。");
        };
        let controller = controller_of(exercise);
        drill.is_spoiled &= index == drill.index;
        (drill.index, drill.stage) = (index, Stage::Asking);
        self.notebook = Notebook::of(&controller);
        self.seat(controller);
        self.set_analysis(false);
    }

    pub(crate) fn turn_to_next_exercise(&mut self, forward: bool) {
        let Some(drill) = &self.drill else { return };
        let next = drill.index.checked_add_signed(if forward { 1 } else { -1 });
        match next.filter(|&next| next < drill.exercises.len()) {
            Some(next) => self.turn_to_exercise(next),
            None if forward => self.say("This is the last one.", "这是最后一题。"),
            None => self.say("This is the first one.", "这是第一题。"),
        }
    }

    /// Carries out a command as a drill understands it. Returns whether it was one.
    pub(super) fn drill_by(&mut self, command: Command) -> bool {
        let Some(Drill { stage, index, is_visit, .. }) = &self.drill else { return false };
        let (stage, index, is_visit) = (stage.clone(), *index, *is_visit);
        match (command, &stage) {
            (Command::NewGame, _) | (Command::Select, Stage::Solved) => {
                self.turn_to_next_exercise(true)
            }
            (Command::Rematch, _) | (Command::Undo, Stage::Solved) => self.turn_to_exercise(index),
            (Command::Redo | Command::Pass | Command::OfferDraw | Command::Pause, _)
            | (Command::Play(_) | Command::Resign, Stage::Solved) => self.refuse_in_drill(),
            (Command::Hint, _) if stage == Stage::Solved || self.view().is_reviewing() => {
                return false;
            }
            (Command::Select, Stage::Judging(_)) => {}
            (Command::Select | Command::Undo | Command::Cancel, _) if stage.has_move_pending() => {
                self.ask_again()
            }
            (Command::Undo, _) => {
                self.take_back(2);
                self.enter(Stage::Asking);
            }
            (Command::Cancel, Stage::Solving { .. } | Stage::Revealed(_)) => {
                self.enter(Stage::Asking)
            }
            (Command::Cancel, _) if is_visit => self.leave_drill(),
            (Command::Hint | Command::Resign, _) => {
                self.return_to_game();
                self.ask_again();
                self.enter(Stage::Solving { is_for_hint: command == Command::Hint });
            }
            (Command::Select | Command::Play(_), _) if !self.view().is_reviewing() => {
                self.ask_again();
                if self.control(command) {
                    self.enter(Stage::Judging(self.view().cursor()));
                }
            }
            _ => return false,
        }
        true
    }

    /// The command that the open menu's row stands for in a drill, if Select has been given.
    pub(super) fn drill_row(&self, command: Command) -> Option<Command> {
        let Dialog::Menu { selected, .. } = self.view().dialog()? else { return None };
        self.drill.as_ref().filter(|_| command == Command::Select)?;
        [
            (MenuItem::Undo, Command::Undo),
            (MenuItem::Hint, Command::Hint),
            (MenuItem::Resign, Command::Resign),
            (MenuItem::Rematch, Command::Rematch),
            (MenuItem::NewGame, Command::NewGame),
        ]
        .into_iter()
        .find_map(|(row, command)| (row == selected).then_some(command))
    }

    /// Like the computer's move, it waits while a dialog or another position is shown.
    pub(super) fn drill_task(&self) -> Option<Task> {
        let (view, game) = (self.view(), self.game());
        let drill = self.drill().filter(|_| view.dialog().is_none() && !view.is_reviewing())?;
        let exercise = || Box::new(drill.exercise().clone());
        match drill.stage {
            Stage::Judging(point) => {
                let position = game.position_after(game.moves().len().checked_sub(1)?);
                Some(Task::Judge(exercise(), Attempt { position, point }))
            }
            Stage::Solving { .. } => Some(Task::Solution(exercise(), *game.position())),
            _ => None,
        }
    }

    pub(super) fn take_verdict(&mut self, verdict: Verdict) {
        match verdict {
            Verdict::Right { defence, .. } => {
                let cursor = self.view().cursor();
                self.control(Command::Play(defence));
                self.controller.apply(Command::Aim(cursor));
                self.enter(Stage::Asking);
            }
            Verdict::Wrong { mut refutation, grounds } => {
                if !matches!(grounds, Grounds::Loses { .. }) {
                    refutation.truncate(UNPROVED_MOVES);
                }
                self.enter(Stage::Refuted(refutation, grounds));
            }
            Verdict::Undecided | Verdict::Illegal(_) => self.enter(Stage::Undecided),
            Verdict::Solved => {
                self.enter(Stage::Solved);
                let earned = self.drill.as_ref().filter(|drill| !drill.is_spoiled);
                let id = earned.and_then(|drill| drill.exercise().id());
                if let Some(Err(cause)) = id.map(|id| self.progress.add(id)) {
                    self.warn(crate::wording::files::error(&cause, self.language));
                }
            }
        }
    }

    pub(super) fn take_solution(&mut self, solution: Option<(Vec<Point>, Hint)>) {
        let Some(drill) = &mut self.drill else { return };
        let is_for_hint =
            mem::replace(&mut drill.stage, Stage::Asking) == Stage::Solving { is_for_hint: true };
        match solution {
            Some((_, hint)) if is_for_hint => self.show_hint(&hint),
            Some((line, _)) => (drill.stage, drill.is_spoiled) = (Stage::Revealed(line), true),
            None => self.say("The computer finds no win here.", "电脑在这里找不到胜法。"),
        }
    }

    pub(super) fn refuse_in_drill(&mut self) {
        self.say("That has no place in a puzzle.", "做题时不能这样做。");
    }

    fn enter(&mut self, stage: Stage) {
        if let Some(drill) = &mut self.drill {
            drill.stage = stage;
        }
    }

    /// Takes back the move that is being judged, or has failed.
    pub(crate) fn ask_again(&mut self) {
        if self.drill.as_ref().is_some_and(|drill| drill.stage.has_move_pending()) {
            self.take_back(1);
        }
        self.enter(Stage::Asking);
    }

    fn take_back(&mut self, moves: usize) {
        for _ in 0..moves {
            if !self.control(Command::Undo) {
                break;
            }
        }
    }
}

fn controller_of(exercise: &Exercise) -> Controller {
    let game = Game::from_position(exercise.position, exercise.rule);
    let mut controller = Controller::with_game(game, ByColor::default());
    controller.enable_club(Terms::default());
    controller
}
