//! What the puzzle mode sets: a puzzle, or a mistake of a review to try again.

use gomoku256_core::engine::Slot;
use gomoku256_core::{Point, Position, Rule, Turn};

use super::budget::Watch;
use super::hint::Hint;
use super::puzzle::{self, Difficulty, Puzzle, Solution, Step, Task, Verdict};
use super::review::{LEAST_LOSS, Mark, Review, ReviewedMove};
use crate::language::{Language, say};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Exercise {
    pub(crate) position: Position,
    pub(crate) rule: Rule,
    pub(crate) goal: Goal,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Goal {
    /// With its id.
    Puzzle(Puzzle, String),
    Mistake(ReviewedMove),
}

/// A legal move, in a position that the exercise has come to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Attempt {
    pub(crate) position: Position,
    pub(crate) point: Point,
}

impl From<Puzzle> for Exercise {
    fn from(puzzle: Puzzle) -> Self {
        let (position, rule, id) = (puzzle.position, puzzle.rule, puzzle.id());
        Self { position, rule, goal: Goal::Puzzle(puzzle, id) }
    }
}

impl Exercise {
    /// Those of a person's moves that were worse than an inaccuracy, and had a better one that holds.
    pub(crate) fn of_mistakes(
        review: &Review,
        rule: Rule,
        is_own: impl Fn(&ReviewedMove) -> bool,
    ) -> Vec<Self> {
        let is_grave = |each: &ReviewedMove| each.mark.is_some_and(|mark| mark != Mark::Inaccuracy);
        let has_better = |each: &ReviewedMove| {
            each.best_holds && each.best().is_some_and(|best| Turn::Stone(best) != each.turn)
        };
        let mistakes =
            review.moves.iter().filter(|each| is_own(each) && is_grave(each) && has_better(each));
        mistakes
            .map(|each| Self { position: each.before, rule, goal: Goal::Mistake(each.clone()) })
            .collect()
    }

    /// What progress is kept under.
    pub(crate) fn id(&self) -> Option<&str> {
        if let Goal::Puzzle(_, id) = &self.goal { Some(id) } else { None }
    }

    pub(crate) const fn step(&self) -> Option<Step> {
        if let Goal::Puzzle(puzzle, _) = &self.goal { puzzle.step } else { None }
    }

    /// What is asked, if that is known with no search.
    pub(crate) fn known_task(&self) -> Option<Task> {
        match &self.goal {
            Goal::Puzzle(puzzle, _) if puzzle.difficulty.is_some() => Some(Task::Win),
            Goal::Puzzle(puzzle, _) => (!puzzle.answer.is_empty()).then_some(Task::Answer),
            Goal::Mistake(mistake) if mistake.win.is_some() => Some(Task::Win),
            Goal::Mistake(_) => Some(Task::Answer),
        }
    }

    pub(crate) fn task(&self, table: &mut [Slot], watch: Watch) -> Task {
        self.known_task().unwrap_or_else(|| puzzle::task(&self.position, self.rule, table, watch))
    }

    /// A line for a list.
    pub(crate) fn summary(&self, language: Language) -> String {
        if let Some(step @ Step { lesson, number, count }) = self.step() {
            let name = step.name(language);
            return say!(
                language,
                "Lesson {lesson}, {number} of {count}: {name}",
                "第 {lesson} 课 {number}/{count}：{name}"
            );
        }
        let about = match &self.goal {
            Goal::Puzzle(Puzzle { difficulty: Some(difficulty), .. }, _) => {
                win_in(*difficulty, language)
            }
            Goal::Puzzle(puzzle, _) => {
                puzzle.text(language).lines().next().unwrap_or_default().into()
            }
            Goal::Mistake(mistake) => format!("{}. {}", mistake.number, mistake.played(language)),
        };
        format!("{}  {}  {about}", language.rule(self.rule), language.side(self.position.to_move()))
    }

    pub(crate) fn judge(&self, attempt: &Attempt, table: &mut [Slot], watch: Watch) -> Verdict {
        let Attempt { position, point } = attempt;
        match &self.goal {
            Goal::Puzzle(puzzle, _) => puzzle.check(position, *point, table, watch),
            Goal::Mistake(mistake) if mistake.win.is_some() => {
                puzzle::check(position, self.rule, *point, table, watch)
            }
            Goal::Mistake(mistake) if mistake.best() == Some(*point) => Verdict::Solved,
            Goal::Mistake(mistake) => {
                let [had, kept] = mistake.chances();
                let is_enough = |chance| {
                    chance + LEAST_LOSS > had
                        && chance > kept
                        && mistake.turn != Turn::Stone(*point)
                };
                puzzle::check_defence(position, self.rule, *point, is_enough, table, watch)
            }
        }
    }

    /// The answer's line, and a hint at its first move.
    pub(crate) fn solution(
        &self,
        position: &Position,
        table: &mut [Slot],
        watch: Watch,
    ) -> Option<(Solution, Hint)> {
        let solution = match &self.goal {
            Goal::Puzzle(puzzle, _) => puzzle.solution(position, table, watch)?,
            Goal::Mistake(mistake) if *position == self.position => {
                Solution { line: mistake.best_line.clone(), is_guess: false }
            }
            Goal::Mistake(_) => puzzle::solution(position, self.rule, table, watch)?,
        };
        let hint = Hint::of_shape(position, self.rule, *solution.line.first()?);
        Some((solution, hint))
    }
}

pub(crate) fn win_in(
    Difficulty { win_in, needs_threes }: Difficulty,
    language: Language,
) -> String {
    match needs_threes {
        true => say!(language, "a win in {win_in}, with threes", "{win_in} 步胜，要用到活三"),
        false => say!(language, "a win in {win_in}, by fours", "{win_in} 步胜，连续冲四"),
    }
}
