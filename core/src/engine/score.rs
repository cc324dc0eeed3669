//! The value of a position for the side to move.

pub(super) type Value = i32;

/// A five on the board now. One that is `n` plies from the root scores `WIN - n`.
pub(super) const WIN: Value = 30_000;
/// More plies than any forced win can take, on a board of 256 points.
const MAX_WIN_PLIES: Value = 1_000;
/// No evaluation goes beyond this, so a higher score is a forced win.
pub(super) const MAX_EVALUATION: Value = 4_000;
/// The value at which the odds of winning are e to 1.
pub(super) const SCORE_PER_LOGIT: i32 = 200;

pub(super) const fn is_win(score: Value) -> bool {
    score > WIN - MAX_WIN_PLIES
}

pub(super) const fn is_loss(score: Value) -> bool {
    is_win(-score)
}

/// Restates a forced result as seen from `plies` further down the tree (or up, if negative).
pub(super) const fn adjusted_by_plies(score: Value, plies: i32) -> Value {
    if is_win(score.abs()) { score + score.signum() * plies } else { score }
}
