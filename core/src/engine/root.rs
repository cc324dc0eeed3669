//! The moves that need no search.

use super::board::Board;
use super::evaluator::{RATING_PER_LOGIT, Situation};
use super::fours;
use super::picker::{self, NO_HISTORY, Picker};
use super::score::{Value, WIN};
use super::shape::Threat;
use super::small::Small;
use crate::bitboard::Bitboard;
use crate::direction::Direction;
use crate::point::Point;

/// A five, the block of one, or the start of a win by at most `length` fours; with its score.
#[inline(never)]
pub(super) fn forced_move(board: &mut Board, length: u8) -> Option<(Point, Value)> {
    let color = board.to_move();
    if let Some(five) = board.points_of(Threat::Five, color).iter().next() {
        return Some((five, WIN - 1));
    }
    if board.position().occupied().is_empty() {
        return Some((board.position().size().center(), 0));
    }
    let blocks = board.points_of(Threat::Five, !color);
    if !blocks.is_empty() {
        return Some((best_rated(board, blocks, None)?, 0));
    }
    let win = fours::quickest_win(board, length)?;
    Some((win.first, WIN - Value::from(win.plies)))
}

/// Makes a weak level overlook the opponent's lines in some directions. People miss diagonals most.
pub(super) fn lapse(board: &mut Board, lapses: u8, random: &mut fastrand::Rng) {
    for direction in Direction::ALL {
        let diagonal = matches!(direction, Direction::Rising | Direction::Falling);
        if random.u8(..) >> u8::from(diagonal) < lapses {
            board.overlook(!board.to_move(), direction);
        }
    }
}

/// A move by rating alone, which answers threats of at most `length` fours.
#[inline(never)]
pub(super) fn move_at_a_glance(
    board: &mut Board,
    length: u8,
    random: Option<&mut fastrand::Rng>,
) -> Option<Point> {
    let moves = fours::defences(board, length).filter(|defences| !defences.is_empty());
    best_rated(board, moves.unwrap_or_else(|| picker::candidates(board, false)), random)
}

/// The best legal move of `moves`, or else of the whole board. With `random`, a passable one.
fn best_rated(
    board: &Board,
    moves: Bitboard,
    mut random: Option<&mut fastrand::Rng>,
) -> Option<Point> {
    /// The most that is added to a rating at random. It is enough for a plain move to beat a good
    /// one often, and for a pointless one to do so hardly ever.
    const JITTER: i32 = 5 * RATING_PER_LOGIT;
    /// How many of the best-rated moves a random choice is among.
    const CHOICES: i32 = 6;

    let mut best = None;
    for moves in [moves, board.lines.vacant()] {
        let mut picker = Picker::new(moves, Situation::default());
        let mut options = if random.is_some() { CHOICES } else { 1 };
        while options > 0
            && let Some((point, rating)) = picker.next(&mut Small, board, &NO_HISTORY)
        {
            if !board.lines.forbids(board.to_move(), point) {
                let jitter =
                    random.as_mut().map_or(0, |random| i32::from(random.u8(..)) * JITTER / 256);
                best = best.max(Some((rating + jitter, point)));
                options -= 1;
            }
        }
        if best.is_some() {
            break;
        }
    }
    Some(best?.1)
}
