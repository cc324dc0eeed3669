//! What teaches: reviews of games, hints, puzzles and lessons. Nothing here touches the terminal.

mod budget;
#[cfg(test)]
mod claims;
mod examiner;
pub(crate) mod exercise;
pub(crate) mod glossary;
pub(crate) mod hint;
pub(crate) mod puzzle;
pub(crate) mod review;

use gomoku256_core::engine::Slot;

pub(crate) use budget::Budget;
pub(crate) use examiner::Proof;

/// Enough for searches of several seconds: 32 MiB.
const TABLE_SLOTS: usize = 1 << 22;

/// The table that `gomoku solve` starts with. With one like it, the coach gets the same answers.
pub(crate) fn empty_table() -> Vec<Slot> {
    [Slot::EMPTY].repeat(TABLE_SLOTS)
}
