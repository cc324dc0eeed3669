//! Holds the chances that an analysis gives against how games really ended.

use std::fmt::Write;
use std::ops::ControlFlow;

use gomoku256_core::engine::{Engine, Limits, Score, Slot};
use gomoku256_core::{Color, Game};

use crate::games::Record;
use crate::self_play::SLOTS;

/// Neighbouring positions say much the same. An odd step takes both sides in turn.
const STEP: usize = 5;

/// The positions of one tenth of the scale, with sums of shares of the point.
#[derive(Clone, Copy, Default)]
struct Tenth {
    positions: u32,
    promised: f64,
    scored: f64,
}

/// A row for each tenth. Forced results are left out, since they would only flatter the two ends.
pub(crate) fn table(games: &[Record], nodes: u64) -> String {
    let mut table = String::from("| Chance | Positions | Mean | Scored |\n|---|--:|--:|--:|\n");
    for (tenth, Tenth { positions, promised, scored }) in (0..).zip(tenths(games, nodes)) {
        let [promised, scored] = [promised, scored].map(|sum| 100.0 * sum / f64::from(positions));
        let (from, to) = (10 * tenth, 10 * tenth + 10);
        if positions > 0 {
            let _ =
                writeln!(table, "| {from}-{to}% | {positions} | {promised:.1}% | {scored:.1}% |");
        }
    }
    table
}

fn tenths(games: &[Record], nodes: u64) -> [Tenth; 10] {
    let (mut tenths, mut limits) = ([Tenth::default(); 10], Limits::default());
    limits.nodes = nodes;
    for (index, record) in games.iter().enumerate() {
        let table = &mut vec![Slot::EMPTY; SLOTS];
        let (mut engine, mut game) = (Engine::new(table, 0), Game::new(record.size, record.rule));
        for (number, &(point, searched)) in record.moves.iter().enumerate() {
            if searched.is_some() && (index + number).is_multiple_of(STEP) {
                let go_on = |_: &_| ControlFlow::Continue(());
                let report = engine.analyse(game.position(), game.rule(), limits, go_on);
                if let score @ Score::Estimate(_) = report.lines()[0].score {
                    let is_black = game.position().to_move() == Color::Black;
                    let halves = if is_black { record.result } else { 2 - record.result };
                    let tenth = &mut tenths[usize::from(score.chance_per_mille() / 100)];
                    tenth.positions += 1;
                    tenth.promised += f64::from(score.chance_per_mille()) / 1000.0;
                    tenth.scored += f64::from(halves) / 2.0;
                }
            }
            game.play(point).expect("a record's moves are legal");
        }
    }
    tenths
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_side_that_is_given_the_better_chance_scores_more() {
        let games = Vec::from_iter((0..40).map(|seed| crate::self_play::play(seed, 256, None)));
        let tenths = tenths(&games, 256);
        let share = |tenths: &[Tenth]| {
            let positions: u32 = tenths.iter().map(|tenth| tenth.positions).sum();
            tenths.iter().map(|tenth| tenth.scored).sum::<f64>() / f64::from(positions)
        };
        assert!(share(&tenths[..3]) < 0.4 && share(&tenths[7..]) > 0.6);
    }
}
