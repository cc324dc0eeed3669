//! The lessons: a coach's files like any other, which come with the program.

#[cfg(test)]
mod tests;

use gomoku256::formats::{Document, Options, Reader};

use super::{Puzzle, of_document};
use crate::language::Language;

/// Each lesson's name in English and in Chinese, and its file.
pub(crate) const LESSONS: [[&str; 3]; 9] = [
    ["Five in a row", "五子连线", include_str!("five.sgf")],
    ["The four and the open four", "冲四和活四", include_str!("four.sgf")],
    ["The open three", "活三", include_str!("three.sgf")],
    ["Four-three and double three", "四三和双活三", include_str!("forks.sgf")],
    ["Winning by fours (VCF)", "连续冲四胜（VCF）", include_str!("vcf.sgf")],
    ["Winning by threes (VCT)", "连续活三胜（VCT）", include_str!("vct.sgf")],
    ["Black's lead, and Swap2", "黑方的优势和 Swap2", include_str!("swap2.sgf")],
    ["Renju's three fouls", "连珠的三种禁手", include_str!("fouls.sgf")],
    ["Trapping Black on a foul", "抓禁手", include_str!("traps.sgf")],
];

/// Where a position stands in the lessons. Both numbers count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Step {
    pub(crate) lesson: usize,
    pub(crate) number: usize,
    /// How many positions the lesson has.
    pub(crate) count: usize,
}

impl Step {
    pub(crate) fn name(self, language: Language) -> &'static str {
        let [english, chinese, _] = LESSONS[self.lesson - 1];
        language.pick(english, chinese)
    }
}

/// The positions of all the lessons, in order.
pub(crate) fn lessons() -> Vec<Puzzle> {
    let positions = |(lesson, [.., file]): (usize, [&str; 3])| {
        let document = Document::read(Reader::new(file.as_bytes(), Options::default()));
        let puzzles = document.as_ref().map(of_document).unwrap_or_default();
        let count = puzzles.len();
        (1..).zip(puzzles).map(move |(number, puzzle)| Puzzle {
            step: Some(Step { lesson, number, count }),
            ..puzzle
        })
    };
    (1..).zip(LESSONS).flat_map(positions).collect()
}
