//! Puzzles: positions in which the side to move is to find the win.

mod check;
mod document;
mod lessons;
#[cfg(test)]
mod tests;

use std::collections::HashMap;
use std::sync::LazyLock;

use gomoku256_core::{Color, Game, Point, Position, Rule};

pub(crate) use check::{
    Grounds, Merit, Solution, Task, Verdict, check, check_defence, solution, task,
};
pub(crate) use document::{in_place_of_game, of_document};
pub(crate) use lessons::{LESSONS, Step, lessons};

use crate::language::Language;

/// Written by the `mine` command of the `benches` package.
const BUILT_IN: &str = include_str!("mined.txt");
/// On each line, a built-in puzzle's id and the id of the one whose place it has taken.
const REPLACED: &str = include_str!("replaced.txt");

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Puzzle {
    /// The player has the side to move, and the game is not over.
    pub(crate) position: Position,
    pub(crate) rule: Rule,
    /// The coach's words, safe to show, with their line breaks. Empty for a built-in puzzle.
    text: String,
    /// The same in Chinese, if the file has both languages.
    chinese_text: Option<String>,
    /// Its place in the lessons, if it is part of one.
    pub(crate) step: Option<Step>,
    /// Known for a built-in puzzle.
    pub(crate) difficulty: Option<Difficulty>,
    /// The coach's own answer, both sides' moves, if the file has one.
    pub(crate) answer: Vec<Point>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Difficulty {
    /// The winner's own moves, with the five, against the longest defence.
    pub(crate) win_in: usize,
    /// Whether fours alone do not win.
    pub(crate) needs_threes: bool,
}

impl Puzzle {
    pub(crate) fn text(&self, language: Language) -> &str {
        language.pick(None, self.chinese_text.as_ref()).unwrap_or(&self.text)
    }

    /// Sixteen hex digits that depend only on the position and the rule, and are the same in every
    /// release: progress is kept under them.
    pub(crate) fn id(&self) -> String {
        let Self { position, rule, .. } = self;
        let rows = Color::ALL.into_iter().flat_map(|color| position.stones(color).rows());
        let setting = format!("{rule} {} {}", position.size(), position.to_move());
        let bytes = setting.bytes().chain(rows.flat_map(u16::to_le_bytes));
        let fnv_1a = bytes.fold(0xCBF2_9CE4_8422_2325_u64, |hash, byte| {
            (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01B3)
        });
        format!("{fnv_1a:016x}")
    }

    /// A line of the built-in file: rule, size, `fours` or `threes`, the length, and the game's moves.
    fn parse(line: &str) -> Option<Self> {
        let mut words = line.split(' ');
        let (rule, size) = (words.next()?.parse().ok()?, words.next()?.parse().ok()?);
        let needs_threes = words.next()? == "threes";
        let difficulty = Some(Difficulty { win_in: words.next()?.parse().ok()?, needs_threes });
        let mut game = Game::new(size, rule);
        words.try_for_each(|word| game.play(word.parse().ok()?).ok())?;
        let position = *game.position();
        Some(Self {
            position,
            rule,
            text: String::new(),
            chinese_text: None,
            step: None,
            difficulty,
            answer: Vec::new(),
        })
    }
}

/// The program's own puzzles, in rising difficulty.
pub(crate) fn built_in() -> Vec<Puzzle> {
    BUILT_IN.lines().filter_map(Puzzle::parse).collect()
}

/// The id of the puzzle that stood in a built-in one's place. Whoever solved that keeps the credit.
pub(crate) fn replaced_by(id: &str) -> Option<&'static str> {
    static IDS: LazyLock<HashMap<&str, &str>> =
        LazyLock::new(|| REPLACED.lines().filter_map(|line| line.split_once(' ')).collect());
    IDS.get(id).copied()
}
