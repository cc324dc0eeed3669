//! A puzzle in words.

use gomoku256_core::record::MoveList;

use super::Stage;
use crate::coach::exercise::{Goal, win_in};
use crate::coach::puzzle::{Grounds, Puzzle};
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
            Goal::Puzzle(..) if exercise.must_win() => {
                say!(language, "{side} to play and win.", "{side}先行，请取胜。")
            }
            Goal::Puzzle(Puzzle { text, .. }, _) => {
                say!(language, "{side} to play.\n{text}", "{side}先行。\n{text}")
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
                say!(language, "Right. {other} answers {}.", "正确。{other}应以 {}。", last?)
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
                        "{} is no good: it leaves a chance of {}.",
                        "{} 不够好：胜率只剩 {}。",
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
                "The computer cannot tell whether {} wins. Look for a more forcing move.",
                "电脑无法判断 {} 能否取胜，请找更强制的着法。",
                last?
            ),
            Stage::Revealed(line) => say!(language, "Solution: {}", "答案：{}", MoveList(line)),
            Stage::Solved if self.game().outcome().is_some() => {
                say!(language, "Solved!", "解出了！")
            }
            Stage::Solved => say!(language, "Yes, {} is a good move.", "对，{} 是好棋。", last?),
        })
    }
}
