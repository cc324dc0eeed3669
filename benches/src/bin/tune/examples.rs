//! The training examples in a game, for either network: its positions, with their targets.

use gomoku256_core::engine::tuning::{Recent, Replay, SCORE_PER_LOGIT};
use gomoku256_core::{Bitboard, Color, Point, Position};

use crate::games::Record;
use crate::optimizer::sigmoid;

/// How much the game's result counts in the target, beside the search's score.
const RESULT_SHARE: f32 = 0.2;
/// How much the next position's target counts in the TD(λ) target, beside the search's score.
const TD_LAMBDA: f32 = 0.65;
/// Below this score every move loses, and the search's choice says nothing.
const LOST: i16 = -2000;
/// One position in so many hides its last moves, as the root of a search does.
const ROOTS: usize = 16;

pub(crate) struct Example<'a> {
    pub(crate) replay: &'a Replay,
    /// The side to move, then its opponent.
    pub(crate) sides: [Color; 2],
    pub(crate) recent: Recent,
    pub(crate) threatened: bool,
    /// The mover's expected share of the point, by the search's score and the game's result.
    pub(crate) target: f32,
    /// The same by TD(λ): from this search and the later ones, which see further.
    pub(crate) td_target: f32,
    best: Option<Point>,
    choices: Bitboard,
}

impl Example<'_> {
    /// The search's choice, then the other moves. None where every move loses.
    pub(crate) fn moves(&self) -> impl Iterator<Item = Point> {
        self.best.into_iter().flat_map(|best| [best].into_iter().chain(self.choices - best.into()))
    }
}

/// Converts each position that was searched and is not forced.
pub(crate) fn of<T>(game: &Record, convert: impl FnMut(&Example) -> T) -> Vec<T> {
    some_of(game, |_| true, convert)
}

/// As [`of`], before those moves whose numbers are `wanted`.
pub(crate) fn some_of<T>(
    game: &Record,
    wanted: impl Fn(usize) -> bool,
    mut convert: impl FnMut(&Example) -> T,
) -> Vec<T> {
    let mut replay = Replay::new(&Position::new(game.size), game.rule);
    let (mut recent, mut converted) = (Recent::default(), Vec::new());
    let td_targets = td_targets(game);
    for (number, &(point, score)) in game.moves.iter().enumerate() {
        if let Some(score) = score
            && wanted(number)
            && let Some((choices, threatened)) = replay.choices()
        {
            let mover = replay.position().to_move();
            let halves = if mover == Color::Black { game.result } else { 2 - game.result };
            let expected = share(score);
            let is_root = (number + game.moves.len()).is_multiple_of(ROOTS);
            converted.push(convert(&Example {
                replay: &replay,
                sides: [mover, !mover],
                recent: if is_root { Recent::default() } else { recent },
                threatened,
                target: RESULT_SHARE * (f32::from(halves) / 2.0) + (1.0 - RESULT_SHARE) * expected,
                td_target: td_targets[number].unwrap_or(expected),
                best: (choices.contains(point) && score > LOST).then_some(point),
                choices,
            }));
        }
        replay.play(point);
        recent = recent.after(point);
    }
    converted
}

/// The mover's share before each move, worked back from the end. A careless move cuts the chain,
/// since what follows it says nothing of the position before.
fn td_targets(game: &Record) -> Vec<Option<f32>> {
    // A decided game ends with its winner to move.
    let mut next = (game.result != 1).then_some(1.0);
    let mut shares = vec![None; game.moves.len()];
    for (now, &(_, score)) in shares.iter_mut().zip(&game.moves).rev() {
        let future = next.map(|next| 1.0 - next);
        *now = match (score, future) {
            (None, _) => None,
            // The block of a four is played unsearched, with a score of zero.
            (Some(0), _) => future,
            (Some(score), None) => Some(share(score)),
            (Some(score), Some(future)) => {
                Some(TD_LAMBDA * future + (1.0 - TD_LAMBDA) * share(score))
            }
        };
        next = *now;
    }
    shares
}

fn share(score: i16) -> f32 {
    sigmoid(f32::from(score) / SCORE_PER_LOGIT as f32)
}
