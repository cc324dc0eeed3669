//! The moves that a proof has to deal with, and the positions that are solved without any.

use core::ops::ControlFlow::{self, Break, Continue};

use super::table::Status;
use super::zone;
use crate::bitboard::Bitboard;
use crate::color::Color;
use crate::engine::board::Board;
use crate::engine::fours;
use crate::engine::shape::Threat;

/// The longest run of fours that the quick search may use as a step of a proof.
const FOURS: u8 = 24;

/// What the attacker may use in one search. Each includes the one before.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum MoveSet {
    Fours,
    /// Open threes, and the closed ones that the quick search for fours sees as threats.
    Threes,
    /// Any move that the quick search for fours sees as a threat.
    PlainThreats,
    /// Every move after which a pass would lose to a run of fours.
    AllThreats,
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
    // With two moves left, the first has to be a four.
    let zone = match if limit == 2 { MoveSet::Fours } else { move_set } {
        MoveSet::Fours => return Continue(board.points_of(Threat::Four, color)),
        MoveSet::Threes => Bitboard::EMPTY,
        MoveSet::PlainThreats => zone::likely(board),
        MoveSet::AllThreats => zone::complete(board),
    };
    Continue(board.threes(color) | zone & board.lines.vacant())
}

/// The defender's moves that may hold, if the attacker has `limit` moves left. Some may be
/// forbidden. [`remaining_defences`] checks that no other move holds.
///
/// `None` if the quick search for fours sees no threat, and a complete one has to decide.
pub(super) fn defences(
    board: &mut Board,
    move_set: MoveSet,
    limit: u8,
) -> ControlFlow<Status, Option<Bitboard>> {
    let color = board.to_move();
    if !board.points_of(Threat::Five, color).is_empty() {
        return Break(Status::Fails);
    }
    let blocks = board.points_of(Threat::Five, !color);
    if !blocks.is_empty() {
        return Continue(Some(blocks));
    } else if move_set == MoveSet::Fours || limit < 2 || board.lines.is_stalemate() {
        return Break(Status::Fails);
    }
    match fours::defences(board, fours_within(limit)) {
        None if move_set != MoveSet::AllThreats => Break(Status::Fails),
        _ if fours::find_win(board, FOURS).is_some() => Break(Status::Fails),
        defences => Continue(defences),
    }
}

/// Once each move that was `tried` has lost within `longest`: the moves within which any defence
/// loses, and the defences that have still to be tried.
///
/// There are some only in renju, where a stone anywhere can change what is forbidden.
pub(super) fn remaining_defences(
    board: &mut Board,
    mut tried: Bitboard,
    longest: u8,
    limit: u8,
) -> (u8, Bitboard) {
    let color = board.to_move();
    if !board.points_of(Threat::Five, !color).is_empty() {
        return (longest.max(1), Bitboard::EMPTY);
    } else if board.lines.rule().restricts(color) {
        tried |= board.lines.rule().forbidden_points(board.position());
    }
    if tried == board.lines.vacant() {
        return (longest, Bitboard::EMPTY);
    }
    let most = fours_within(limit);
    let suffices = |&length: &u8| {
        fours::defences(board, length).is_some_and(|defences| (defences - tried).is_empty())
    };
    let mut length = (longest.max(2) - 1..most).find(suffices).unwrap_or(most);

    let mut untried = Bitboard::EMPTY;
    if board.lines.rule().restricts(Color::Black) {
        for point in board.lines.vacant() - tried {
            // The shapes only guide the search for fours, so they can stay as they are.
            board.lines.place(point);
            match fours::find_win(board, length).or_else(|| fours::find_win(board, most)) {
                Some(win) => length = length.max(win.plies / 2),
                None => untried.insert(point),
            }
            board.lines.take_back(point);
        }
    }
    (longest.max(length + 1), untried)
}
