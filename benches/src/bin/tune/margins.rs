//! Tunes the search's margins for the large network, by simultaneous perturbation (SPSA).
//!
//! Each pair of games is between two engines whose numbers are all a step off, in opposite and
//! random ways. The numbers then move a little towards the winner's.

use std::io;

use fastrand::Rng;
use gomoku256_core::engine::Slot;
use gomoku256_core::engine::tuning::{self, Margins};
use gomoku256_core::{ByColor, Color, Game};

use crate::games::Record;
use crate::self_play;

/// The share of a step that winning both games moves a number by, at first.
const RATE: f64 = 0.03;

/// Hands each game to `keep`, and returns a line for each number.
pub(crate) fn tune(
    games: u64,
    seed: u64,
    nodes: u64,
    mut keep: impl FnMut(&Record) -> io::Result<()>,
) -> io::Result<String> {
    let mut margins = Margins::LARGE;
    let mut numbers = Vec::from_iter(margins.numbers().map(|(_, _, &mut now)| f64::from(now)));
    for played in (0..games).step_by(2) {
        let random = &mut Rng::with_seed(seed.wrapping_add(played));
        let (mut rivals, mut changes) = ([Margins::LARGE; 2], Vec::new());
        let [one, other] = &mut rivals;
        for (number, ((_, step, one), (_, _, other))) in
            numbers.iter().zip(one.numbers().zip(other.numbers()))
        {
            let change = if random.bool() { step } else { -step };
            let center = (number + random.f64()).floor() as i32;
            *one = center + change;
            *other = center - change;
            changes.push(f64::from(change));
        }

        let opening = self_play::balanced_opening(random, nodes, None);
        let [one, other] = rivals;
        let pair = [ByColor::new(one, other), ByColor::new(other, one)]
            .map(|sides| play(opening.clone(), sides, nodes, random));
        pair.iter().try_for_each(&mut keep)?;

        let lead = (f64::from(pair[0].result) - f64::from(pair[1].result)) / 2.0;
        let pace = RATE * (1.0 - played as f64 / games as f64);
        for (number, change) in numbers.iter_mut().zip(changes) {
            *number += pace * lead * change;
        }
    }
    let lines = margins.numbers().zip(numbers);
    Ok(lines.map(|((name, _, old), new)| format!("{name}: {old} -> {new:.1}\n")).collect())
}

fn play(opening: Game, sides: ByColor<Margins>, nodes: u64, random: &mut Rng) -> Record {
    let mut tables = ByColor::from_fn(|_: Color| vec![Slot::EMPTY; self_play::SLOTS]);
    self_play::play_out(opening, |game| {
        let (position, mover) = (game.position(), game.position().to_move());
        let (table, salt) = (&mut tables[mover], random.u32(..));
        (tuning::search(position, game.rule(), sides[mover], nodes, table, salt), true)
    })
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_short_run_keeps_its_games_and_moves_some_number() {
        let mut kept = 0;
        let count = |game: &super::Record| {
            assert!(game.result != 1 || game.moves.len() > 80, "a lost game counts as drawn");
            kept += 1;
            Ok(())
        };
        let lines = super::tune(40, 1, 64, count).unwrap();
        assert_eq!(kept, 40);
        assert!(lines.lines().any(|line| !line.ends_with(".0")), "{lines}");
    }
}
