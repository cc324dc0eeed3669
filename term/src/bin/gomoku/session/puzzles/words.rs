//! A puzzle in words.

use gomoku256_core::record::MoveList;

use super::Stage;
use crate::coach::exercise::{Goal, win_in};
use crate::coach::puzzle::{Grounds, Merit, Puzzle, Solution, Step, Task};
use crate::coach::review::percent;
use crate::language::say;
use crate::session::Session;

impl Session {
    /// Which exercise this is, and what it asks.
    pub(crate) fn puzzle_question(&self) -> Option<(String, String)> {
        let (puzzles, language) = (self.puzzles()?, self.language);
        let (exercise, number, count) =
            (puzzles.exercise(), puzzles.index + 1, puzzles.exercises.len());
        let side = language.side(exercise.position.to_move());
        let title = match exercise.goal {
            Goal::Puzzle(Puzzle { step: Some(step @ Step { lesson, number, count }), .. }, _) => {
                let name = step.name(language);
                say!(
                    language,
                    "Lesson {lesson} ({number}/{count})\n{name}",
                    "第 {lesson} 课（{number}/{count}）\n{name}"
                )
            }
            Goal::Puzzle(..) if self.is_solved(exercise) => {
                say!(
                    language,
                    "Puzzle {number} of {count}, solved",
                    "第 {number} 题，共 {count} 题，已解出"
                )
            }
            Goal::Puzzle(..) => {
                say!(language, "Puzzle {number} of {count}", "第 {number} 题，共 {count} 题")
            }
            Goal::Mistake(_) => {
                say!(language, "Mistake {number} of {count}", "第 {number} 个失误，共 {count} 个")
            }
        };
        let question = match &exercise.goal {
            Goal::Puzzle(Puzzle { difficulty: Some(difficulty), .. }, _) => {
                say!(
                    language,
                    "{side} to play: {}.",
                    "{side}先行：{}。",
                    win_in(*difficulty, language)
                )
            }
            // A lesson's own words set the task.
            Goal::Puzzle(puzzle, _) if puzzle.step.is_some() => puzzle.text(language).into(),
            Goal::Puzzle(puzzle, _) => {
                let task = match puzzles.task {
                    Some(Task::Win) if puzzle.text(language).is_empty() => {
                        say!(language, "{side} to play and win.", "{side}先行，请取胜。")
                    }
                    Some(Task::NoWin) => say!(
                        language,
                        "{side} to play. The solver finds no win in this position.",
                        "{side}先行。电脑在这个局面里找不到胜法。"
                    ),
                    Some(Task::Unknown) => say!(
                        language,
                        "{side} to play. The solver has found no win so far, but there may be one.",
                        "{side}先行。电脑还没有找到胜法，但不排除有。"
                    ),
                    Some(Task::Win | Task::Answer) | None => {
                        say!(language, "{side} to play.", "{side}先行。")
                    }
                };
                format!("{task}\n{}", puzzle.text(language)).trim_end().into()
            }
            Goal::Mistake(mistake) => {
                let (number, played) = (mistake.number, mistake.played(language));
                let wanted = match mistake.win {
                    Some(_) => language.pick("Find the win.", "请找出胜法。"),
                    None => language.pick("Find a better move.", "请找出更好的着法。"),
                };
                say!(
                    language,
                    "At move {number}, {side} played {played}. {wanted}",
                    "第 {number} 手{side}下了 {played}。{wanted}"
                )
            }
        };
        Some((title, question))
    }

    /// How many of the puzzles are solved.
    pub(crate) fn puzzle_tally(&self) -> Option<String> {
        let exercises = &self.puzzles()?.exercises;
        let (solved, count) =
            (exercises.iter().filter(|each| self.is_solved(each)).count(), exercises.len());
        exercises.first()?.id()?;
        Some(say!(
            self.language,
            "Solved: {solved} of {count}.",
            "已解出 {solved} 题，共 {count} 题。"
        ))
    }

    /// What has come of the last try, if there is anything to say.
    pub(crate) fn puzzle_result(&self) -> Option<String> {
        let (puzzles, language) = (self.puzzles()?, self.language);
        let last = self.game().moves().last();
        let other = language.side(!puzzles.exercise().position.to_move());
        Some(match &puzzles.stage {
            Stage::Asking => {
                let praise = match puzzles.merit? {
                    Merit::Wins { quicker: Some(moves), .. } => say!(
                        language,
                        "Right, but there was a quicker win, in {moves}.",
                        "正确，不过还有更快的胜法，只要 {moves} 步。"
                    ),
                    Merit::Wins { .. } | Merit::Answer => say!(language, "Right.", "正确。"),
                    Merit::Unproved => say!(
                        language,
                        "That seems to win, though it is not proved.",
                        "这一手看来能赢，但还没有证明。"
                    ),
                };
                say!(language, "{praise} {other} answers {}.", "{praise}{other}应以 {}。", last?)
            }
            Stage::Judging(_) | Stage::Solving { .. } => say!(language, "Thinking...", "思考中..."),
            Stage::Refuted(line, grounds) => {
                let fault = match *grounds {
                    Grounds::Loses { win_in } => {
                        say!(
                            language,
                            "{} loses in {win_in}.",
                            "{} 会在 {win_in} 步内输棋。",
                            last?
                        )
                    }
                    Grounds::NoForcedWin => {
                        say!(language, "{} forces no win.", "{} 之后没有必胜。", last?)
                    }
                    Grounds::Estimate { chance } => say!(
                        language,
                        "There is better than {}, which the computer rates at {}.",
                        "还有比 {} 更好的着法：电脑估计它的胜率只有 {}。",
                        last?,
                        percent(chance)
                    ),
                };
                match MoveList(line) {
                    _ if line.is_empty() => fault,
                    line => say!(
                        language,
                        "{fault} {other} answers: {line}",
                        "{fault}{other}的应对：{line}"
                    ),
                }
            }
            Stage::Undecided => say!(
                language,
                "The computer cannot tell whether {} is right. Look for a clearer move.",
                "电脑无法判断 {} 是否正确，请找更明确的着法。",
                last?
            ),
            Stage::Revealed(Solution { line, is_guess: false }) => {
                say!(language, "Solution: {}", "答案：{}", MoveList(line))
            }
            Stage::Revealed(Solution { line, is_guess: true }) => say!(
                language,
                "The best try, which is not proved: {}",
                "最值得一试的着法（未经证明）：{}",
                MoveList(line)
            ),
            Stage::Solved => {
                let praise = match self.game().outcome() {
                    Some(_) => say!(language, "Solved!", "解出了！"),
                    None => say!(language, "Yes, {} is a good move.", "对，{} 是好棋。", last?),
                };
                let exercise = puzzles.exercise();
                match puzzles.is_spoiled && exercise.id().is_some() && !self.is_solved(exercise) {
                    true => say!(
                        language,
                        "{praise} You had help, so it will come again.",
                        "{praise}这次看了提示，以后还会再出这道题。"
                    ),
                    false => praise,
                }
            }
        })
    }
}
