//! The puzzle mode: puzzles, lessons, or a review's mistakes to try again, at a table of their own.

mod words;

use gomoku256_core::controller::{Command, Player};
use gomoku256_core::{Game, Point};

use super::mode::{Mode, board_of};
use super::questions::Prompt;
use super::study::Place;
use super::table::Table;
use super::{Handled, News, Refused, Session};
use crate::coach::exercise::{Attempt, Exercise};
use crate::coach::hint::Hint;
use crate::coach::puzzle::{self, Grounds, LESSONS, Merit, Puzzle, Solution, Task, Verdict};
use crate::coach::review::ReviewedMove;
use crate::computer::Work;
use crate::language::say;
use crate::wording::files;

/// So much is shown of a refutation that is no proof. The rest is a guess, and would crowd the board.
const UNPROVED_MOVES: usize = 5;

pub(crate) struct Puzzles {
    pub(crate) exercises: Vec<Exercise>,
    pub(crate) index: usize,
    pub(crate) stage: Stage,
    /// `None` until the solver has been asked.
    task: Option<Task>,
    /// Of the last move that was accepted.
    merit: Option<Merit>,
    /// Whether a hint or the solution has been shown, so that playing it proves nothing.
    is_spoiled: bool,
    pub(super) table: Table,
    /// Whether they were entered from a game, to which Esc returns.
    pub(crate) is_visit: bool,
    /// What the game was showing and asking when it was left.
    game_place: Place,
    game_prompt: Option<Prompt>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Stage {
    Asking,
    /// The move is on the board.
    Judging(Point),
    /// The move is on the board, and this line answers it.
    Refuted(Vec<Point>, Grounds),
    /// The move is on the board, and neither a proof nor a refutation was found.
    Undecided,
    Solving {
        is_for_hint: bool,
    },
    Revealed(Solution),
    Solved,
}

impl Puzzles {
    pub(crate) fn exercise(&self) -> &Exercise {
        &self.exercises[self.index]
    }

    pub(crate) fn are_lessons(&self) -> bool {
        self.exercise().step().is_some()
    }

    pub(super) fn is_solved(&self) -> bool {
        self.stage == Stage::Solved
    }

    pub(super) fn work(&self) -> Option<Work> {
        let (game, exercise) = (self.table.controller.game(), || Box::new(self.exercise().clone()));
        match self.stage {
            Stage::Judging(point) => {
                let position = game.position_after(game.moves().len().checked_sub(1)?);
                Some(Work::Judge(exercise(), Attempt { position, point }))
            }
            Stage::Solving { .. } => Some(Work::Solution(exercise(), *game.position())),
            Stage::Asking if self.task.is_none() => Some(Work::Task(exercise())),
            _ => None,
        }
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
    pub(crate) fn is_solved(&self, exercise: &Exercise) -> bool {
        self.solved_at(exercise).is_some()
    }

    fn solved_at(&self, exercise: &Exercise) -> Option<usize> {
        let id = exercise.id()?;
        self.solved.solved_at(id).or_else(|| self.solved.solved_at(puzzle::replaced_by(id)?))
    }

    /// Starts at the first unsolved puzzle after the one that was solved last.
    pub(crate) fn begin_puzzles(&mut self, puzzles: Vec<Puzzle>, is_visit: bool) -> Handled {
        self.solved.refresh();
        let exercises: Vec<_> = puzzles.into_iter().map(Exercise::from).collect();
        let places = 0..exercises.len();
        let latest = places.clone().rev().max_by_key(|&index| self.solved_at(&exercises[index]));
        let mut onwards = places.clone().cycle().skip(latest.unwrap_or(0)).take(places.len());
        let index = onwards.find(|&index| !self.is_solved(&exercises[index])).unwrap_or(0);
        self.enter_puzzles(exercises, index, is_visit)
    }

    pub(crate) fn offer_lessons(&mut self) {
        self.news.push(News::FirstStart);
    }

    /// Starts at a lesson's first position, or with no number where the lessons were left.
    pub(crate) fn begin_lessons(&mut self, number: Option<usize>, is_visit: bool) -> Handled {
        let (lessons, count) = (puzzle::lessons(), LESSONS.len());
        let Some(number) = number else { return self.begin_puzzles(lessons, is_visit) };
        let is_wanted = |puzzle: &Puzzle| puzzle.step.is_some_and(|step| step.lesson == number);
        let Some(index) = lessons.iter().position(is_wanted) else {
            return Err(Refused(say!(
                self.language,
                "There is no lesson {number}: they go from 1 to {count}.",
                "没有第 {number} 课：课程从第 1 课到第 {count} 课。"
            )));
        };
        self.solved.refresh();
        self.enter_puzzles(lessons.into_iter().map(Exercise::from).collect(), index, is_visit)
    }

    /// Sets the people's mistakes. An opening rule's stones are left out: either seat may have
    /// laid them, and not to win but to make the game even.
    pub(crate) fn retry_mistakes(&mut self) -> Handled {
        let Some(reviewed) = self.reviewed() else {
            return Err(self.refusal("Review the game first (g).", "请先复盘（g）。"));
        };
        let players = self.view().settings().players;
        let opening = self.game.controller.actions().take(self.view().opening_actors().count());
        let laid = opening.filter_map(|action| action.turn()).count();
        let is_own = |&ReviewedMove { number, color, .. }: &ReviewedMove| {
            number > laid && (players[color] == Player::Human || players[!color] != Player::Human)
        };
        let exercises = Exercise::of_mistakes(&reviewed.review, self.game().rule(), is_own);
        if exercises.is_empty() {
            return Err(self.refusal(
                "The review found no mistake to try again.",
                "复盘没有发现需要重下的失误。",
            ));
        }
        self.enter_puzzles(exercises, 0, true)
    }

    fn enter_puzzles(&mut self, exercises: Vec<Exercise>, index: usize, is_visit: bool) -> Handled {
        let table = self.table_for(&exercises, index)?;
        self.leave_puzzles();
        self.store_running_clock();
        self.mode = Mode::Puzzle(Box::new(Puzzles {
            task: exercises[index].known_task(),
            merit: None,
            exercises,
            index,
            stage: Stage::Asking,
            is_spoiled: false,
            table,
            is_visit,
            game_place: self.place(),
            game_prompt: self.prompt.take(),
        }));
        self.revision += 1;
        Ok(())
    }

    /// Returns to the game, which is as it was.
    pub(crate) fn leave_puzzles(&mut self) {
        if self.puzzles().is_some()
            && let Some(puzzles) = self.leave_mode()
        {
            self.prompt = puzzles.game_prompt;
            self.show(puzzles.game_place);
            self.revision += 1;
        }
    }

    pub(crate) fn turn_to_puzzle(&mut self, index: usize) -> Handled {
        let exercises = self.puzzles().map_or(&[][..], |puzzles| &puzzles.exercises);
        let table = self.table_for(exercises, index)?;
        if let Some(mut puzzles) = self.leave_mode() {
            if index != puzzles.index {
                puzzles.is_spoiled = false;
                puzzles.task = puzzles.exercises[index].known_task();
            }
            puzzles.merit = None;
            puzzles.index = index;
            puzzles.stage = Stage::Asking;
            puzzles.table = table;
            self.mode = Mode::Puzzle(puzzles);
            self.revision += 1;
        }
        Ok(())
    }

    pub(crate) fn restart_puzzle(&mut self) -> Handled {
        self.turn_to_puzzle(self.puzzles().map_or(0, |puzzles| puzzles.index))
    }

    pub(crate) fn next_puzzle(&mut self) -> Handled {
        match self.puzzles().filter(|puzzles| puzzles.index + 1 < puzzles.exercises.len()) {
            Some(puzzles) => self.turn_to_puzzle(puzzles.index + 1),
            None if self.puzzles().is_some_and(|all| all.are_lessons() && all.is_solved()) => {
                self.leave_puzzles();
                self.say(
                    "That was the last lesson. Now play a game, or go on with gomoku puzzle.",
                    "课程到此结束。现在可以下一局棋，或者用 gomoku puzzle 继续做题。",
                );
                Ok(())
            }
            None => Err(self.refusal("This is the last one.", "这是最后一题。")),
        }
    }

    pub(crate) fn previous_puzzle(&mut self) -> Handled {
        match self.puzzles().and_then(|puzzles| puzzles.index.checked_sub(1)) {
            Some(index) => self.turn_to_puzzle(index),
            None => Err(self.refusal("This is the first one.", "这是第一题。")),
        }
    }

    pub(crate) fn show_solution(&mut self) -> Handled {
        self.look_for_solution(false)
    }

    pub(super) fn hint_in_puzzle(&mut self) -> Handled {
        self.look_for_solution(true)
    }

    fn look_for_solution(&mut self, is_for_hint: bool) -> Handled {
        self.require_unsolved()?;
        self.show_tip();
        self.ask_again();
        self.enter(Stage::Solving { is_for_hint });
        Ok(())
    }

    pub(super) fn select_in_puzzle(&mut self) -> Handled {
        match self.stage() {
            Stage::Solved => self.next_puzzle()?,
            Stage::Judging(_) => {}
            Stage::Refuted(..) | Stage::Undecided => self.ask_again(),
            Stage::Asking | Stage::Solving { .. } | Stage::Revealed(_) => {
                self.try_in_puzzle(self.board().cursor())?
            }
        }
        Ok(())
    }

    pub(super) fn try_in_puzzle(&mut self, point: Point) -> Handled {
        self.require_unsolved()?;
        self.ask_again();
        self.tell_board(Command::Play(point))?;
        self.enter(Stage::Judging(point));
        Ok(())
    }

    pub(super) fn undo_in_puzzle(&mut self) -> Handled {
        match self.stage() {
            Stage::Solved => return self.restart_puzzle(),
            stage if stage.has_move_pending() => {}
            // The defence, and the move that it answered.
            _ => {
                (0..2).try_for_each(|_| self.tell_board(Command::Undo))?;
                self.change_puzzles(|puzzles| puzzles.merit = None);
            }
        }
        self.ask_again();
        Ok(())
    }

    pub(super) fn cancel_in_puzzle(&mut self) {
        match self.stage() {
            Stage::Asking if self.puzzles().is_some_and(|all| all.task.is_none()) => {
                self.take_task(Task::Unknown)
            }
            Stage::Asking | Stage::Solved if self.puzzles().is_some_and(|all| all.is_visit) => {
                self.leave_puzzles()
            }
            Stage::Asking | Stage::Solved => {}
            _ => self.ask_again(),
        }
    }

    /// Takes back any move that is being judged or has failed, and waits for another.
    pub(crate) fn ask_again(&mut self) {
        if self.stage().has_move_pending() {
            let undone = self.tell_board(Command::Undo);
            self.report(undone);
        }
        self.enter(Stage::Asking);
    }

    pub(super) fn take_task(&mut self, task: Task) {
        self.change_puzzles(|puzzles| puzzles.task = Some(task));
        self.revision += 1;
    }

    pub(super) fn take_verdict(&mut self, verdict: Verdict) -> Handled {
        let is_lesson = self.puzzles().is_some_and(Puzzles::are_lessons);
        match verdict {
            // Playing on would lead a beginner away from the lesson, into a long fight.
            Verdict::Right { merit: Merit::Unproved, .. } if is_lesson => {
                self.enter(Stage::Undecided)
            }
            Verdict::Right { defence, merit } => {
                let cursor = self.board().cursor();
                self.enter(Stage::Asking);
                self.change_puzzles(|puzzles| puzzles.merit = Some(merit));
                self.tell_board(Command::Play(defence))?;
                self.aim(cursor)?;
            }
            Verdict::Wrong { mut refutation, grounds } => {
                if !matches!(grounds, Grounds::Loses { .. }) {
                    // A beginner could not tell the guesses from the reply that matters.
                    refutation.truncate(if is_lesson { 1 } else { UNPROVED_MOVES });
                }
                self.enter(Stage::Refuted(refutation, grounds));
            }
            Verdict::Undecided | Verdict::Illegal(_) => self.enter(Stage::Undecided),
            Verdict::Solved => {
                self.enter(Stage::Solved);
                if let Mode::Puzzle(puzzles) = &self.mode
                    && let Some(id) = puzzles.exercise().id().filter(|_| !puzzles.is_spoiled)
                    && let Err(error) = self.solved.add(id)
                {
                    self.warn(files::error(&error, self.language));
                }
            }
        }
        Ok(())
    }

    pub(super) fn take_solution(&mut self, solution: Option<(Solution, Hint)>) {
        let Mode::Puzzle(puzzles) = &mut self.mode else { return };
        let is_for_hint = puzzles.stage == Stage::Solving { is_for_hint: true };
        puzzles.stage = Stage::Asking;
        puzzles.is_spoiled |= solution.is_some();
        match solution {
            Some((_, hint)) if is_for_hint => self.show_hint(&hint),
            Some((solution, _)) => puzzles.stage = Stage::Revealed(solution),
            None => self.say("The computer finds no win here.", "电脑在这里找不到胜法。"),
        }
    }

    fn table_for(&self, exercises: &[Exercise], index: usize) -> Result<Table, Refused> {
        let missing = || self.refusal("There is no such puzzle.", "没有这道题。");
        let exercise = exercises.get(index).ok_or_else(missing)?;
        Ok(Table::new(board_of(Game::from_position(exercise.position, exercise.rule))))
    }

    fn require_unsolved(&self) -> Handled {
        if *self.stage() == Stage::Solved {
            return Err(self.refusal("This one is solved.", "这道题已经解出了。"));
        }
        Ok(())
    }

    fn stage(&self) -> &Stage {
        self.puzzles().map_or(&Stage::Asking, |puzzles| &puzzles.stage)
    }

    fn enter(&mut self, stage: Stage) {
        self.change_puzzles(|puzzles| puzzles.stage = stage);
    }

    fn change_puzzles(&mut self, change: impl FnOnce(&mut Puzzles)) {
        if let Mode::Puzzle(puzzles) = &mut self.mode {
            change(puzzles);
        }
    }
}
