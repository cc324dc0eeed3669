//! A side's accuracy, by Lichess's formula, from which all the numbers here come.

use gomoku256_core::Color;

use super::ReviewedMove;

/// The average of two means of the side's moves: the harmonic one, and one that weighs each move
/// by how much the chances swing around it.
pub(super) fn of(moves: &[ReviewedMove], color: Color) -> Option<f64> {
    let chances = moves.first().map(|first| first.black_before).into_iter();
    let chances: Vec<_> =
        chances.chain(moves.iter().map(|each| each.black_after)).map(points).collect();
    let window = (moves.len() / 10).clamp(2, 8);

    let (mut count, mut inverses, mut weighted, mut weights) = (0.0, 0.0, 0.0, 0.0);
    for each in moves.iter().filter(|each| each.color == color) {
        let [before, after] = each.chances().map(points);
        let accuracy = of_drop(before - after);
        let start = (each.number + 1).saturating_sub(window);
        let weight = deviation(&chances[start..start + window]).clamp(0.5, 12.0);
        count += 1.0;
        inverses += accuracy.max(1.0).recip();
        weighted += accuracy * weight;
        weights += weight;
    }
    (count > 0.0).then(|| f64::midpoint(count / inverses, weighted / weights).min(100.0))
}

/// A chance in percentage points.
fn points(per_mille: u16) -> f64 {
    f64::from(per_mille) / 10.0
}

/// The accuracy of a move that loses so many percentage points.
fn of_drop(points: f64) -> f64 {
    (103.1668 * (-0.04354415 * points).exp() - 3.1669 + 1.0).clamp(0.0, 100.0)
}

fn deviation(values: &[f64]) -> f64 {
    let count = values.len() as f64;
    let mean = values.iter().sum::<f64>() / count;
    (values.iter().map(|value| (value - mean).powi(2)).sum::<f64>() / count).sqrt()
}
