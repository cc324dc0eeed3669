//! The moves that a proof has to deal with, and the positions that are solved without any.

use core::ops::ControlFlow::{self, Break, Continue};

use super::table::Status;
use crate::bitboard::Bitboard;
use crate::color::Color;
use crate::engine::board::Board;
use crate::engine::shape::Threat;
use crate::engine::{fours, picker};
use crate::point::Point;

/// The longest run of fours that the quick search may use as a step of a proof.
const FOURS: u8 = 24;

/// What the attacker may use in one search. Each includes the one before.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum MoveSet {
    Fours,
    /// Open threes, and the closed ones that are seen to threaten a win by fours.
    Threes,
    /// Moves that make only two in a line, and are seen to threaten one all the same.
    Twos,
}

/// The fours that fit before a five, in so many moves.
pub(super) fn fours_within(limit: u8) -> u8 {
    FOURS.min(limit - 1)
}

/// The attacker's moves that may be threats, if it has `limit` moves left. Some may be forbidden.
pub(super) fn attacks(
    board: &mut Board,
    move_set: MoveSet,
    limit: u8,
) -> ControlFlow<Status, Bitboard> {
    let color = board.to_move();
    if limit > 0 && !board.points_of(Threat::Five, color).is_empty() {
        return Break(Status::Wins(1));
    }
    let blocks = board.points_of(Threat::Five, !color);
    if limit < 2 || blocks.len() > 1 {
        return Break(Status::Fails);
    } else if !blocks.is_empty() {
        return Continue(blocks);
    } else if let Some(win) = fours::find_win(board, fours_within(limit)) {
        return Break(Status::Wins(win.plies.div_ceil(2)));
    }
    let fours = board.points_of(Threat::Four, color);
    if move_set == MoveSet::Fours || limit == 2 {
        return Continue(fours);
    }
    // Only a run of fours that starts elsewhere can build on a two.
    let has_twos = move_set == MoveSet::Twos && !fours.is_empty();
    let may_threaten = |&point: &Point| {
        board.shape(point, color).at_least(Threat::Three)
            || has_twos && board.lines.spans(point, color).three_points().first().is_some()
    };
    Continue(picker::candidates(board, true).iter().filter(may_threaten).collect())
}

/// The defender's moves that may hold, if the attacker has `limit` moves left. Some may be
/// forbidden. [`remaining_defences`] checks that no other move holds.
pub(super) fn defences(
    board: &mut Board,
    move_set: MoveSet,
    limit: u8,
) -> ControlFlow<Status, Bitboard> {
    let color = board.to_move();
    if !board.points_of(Threat::Five, color).is_empty() {
        return Break(Status::Fails);
    }
    let blocks = board.points_of(Threat::Five, !color);
    if !blocks.is_empty() {
        return Continue(blocks);
    } else if move_set == MoveSet::Fours || limit < 2 || board.lines.is_stalemate() {
        return Break(Status::Fails);
    }
    match fours::defences(board, fours_within(limit)) {
        Some(defences) if fours::find_win(board, FOURS).is_none() => Continue(defences),
        _ => Break(Status::Fails),
    }
}

/// Once each move that was `tried` has lost within `longest`: the moves within which any defence
/// loses, and the defences that have still to be tried.
///
/// There are some only in renju, where a stone anywhere can change what is forbidden.
pub(super) fn remaining_defences(
    board: &mut Board,
    tried: Bitboard,
    longest: u8,
    limit: u8,
) -> (u8, Bitboard) {
    let color = board.to_move();
    if !board.points_of(Threat::Five, !color).is_empty() {
        return (longest.max(1), Bitboard::EMPTY);
    }
    let most = fours_within(limit);
    let suffices = |&length: &u8| {
        fours::defences(board, length).is_some_and(|defences| (defences - tried).is_empty())
    };
    let mut length = (longest.max(2) - 1..most).find(suffices).unwrap_or(most);

    let mut untried = Bitboard::EMPTY;
    if board.lines.rule().restricts(Color::Black) {
        for point in board.lines.vacant() - tried {
            if !board.lines.forbids(color, point) {
                // The shapes only guide the search for fours, so they can stay as they are.
                board.lines.place(point);
                match fours::find_win(board, length).or_else(|| fours::find_win(board, most)) {
                    Some(win) => length = length.max(win.plies / 2),
                    None => untried.insert(point),
                }
                board.lines.take_back(point);
            }
        }
    }
    (longest.max(length + 1), untried)
}
