//! Tells a library's rule, which it does not state, from its lines.

use gomoku256_core::{Color, Position, Rule, Setup, Size};

use super::read::{entries, place};
use super::{HAS_SIBLING, IS_LEAF, IS_NO_MOVE};
use crate::formats::{FIFTEEN, MAX_DEPTH};

/// A renju library may play on after a foul by a slip, but not after one in so many of Black's moves.
const MOVES_PER_SLIP: usize = 1000;

/// RenLib is a renju program, so a library is renju unless its lines play on through fouls.
pub(super) fn is_renju(bytes: &[u8]) -> bool {
    let Ok(size) = Size::new(FIFTEEN) else { return true };
    let (mut line, mut forks) = ((Setup::new(size), false), Vec::new());
    let (mut black_moves, mut fouls) = (0, 0);
    let is_root = |index, cell| index == 0 && cell == 0;
    for (_, entry) in entries(bytes).enumerate().filter(|(at, entry)| !is_root(*at, entry.cell)) {
        if entry.has(HAS_SIBLING) && forks.len() < MAX_DEPTH {
            forks.push(line);
        }
        if !entry.has(IS_NO_MOVE) {
            let (setup, ends_in_foul) = &mut line;
            fouls += usize::from(std::mem::take(ends_in_foul));
            if let Some(point) = place(entry.cell, 0).ok().flatten().and_then(|at| at.on(size)) {
                if setup.to_move == Color::Black && !entry.has(IS_LEAF) {
                    black_moves += 1;
                    *ends_in_foul = Position::try_from(*setup).is_ok_and(|position| {
                        position.stone_at(point).is_none()
                            && Rule::Renju.foul(&position, point).is_some()
                    });
                }
                setup.stones[setup.to_move].insert(point);
            }
            setup.to_move = !setup.to_move;
        }
        if entry.has(IS_LEAF) {
            line = forks.pop().unwrap_or(line);
        }
    }
    fouls * MOVES_PER_SLIP <= black_moves
}
