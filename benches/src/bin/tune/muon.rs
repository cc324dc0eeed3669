//! Muon, an optimiser for dense layers. A gradient points mostly in a few directions; this one
//! steps equally far in all of them, so a layer learns in fewer passes over the games.

/// The polynomial that each round applies to every singular value, to bring it near 1.
const ODD_POWERS: [f32; 3] = [3.4445, -4.775, 2.0315];
const ROUNDS: usize = 5;
/// The columns that a product keeps in registers. A matrix's width is a multiple of it.
const BLOCK: usize = 32;

/// Turns a matrix into about the nearest one whose singular values are all 1, by Newton-Schulz.
#[inline(always)]
pub(crate) fn orthogonalise(matrix: &mut [f32], width: usize) {
    let norm = matrix.iter().map(|entry| entry * entry).sum::<f32>().sqrt() + 1e-9;
    matrix.iter_mut().for_each(|entry| *entry /= norm);
    for _ in 0..ROUNDS {
        let rows = matrix.len() / width;
        let turned =
            Vec::from_iter((0..matrix.len()).map(|at| matrix[at % rows * width + at / rows]));
        let square = product(matrix, &turned, rows);
        let third = product(&square, matrix, width);
        let fifth = product(&square, &third, width);
        for ((entry, third), fifth) in matrix.iter_mut().zip(third).zip(fifth) {
            *entry = ODD_POWERS[0] * *entry + ODD_POWERS[1] * third + ODD_POWERS[2] * fifth;
        }
    }
}

/// `width` is that of `right`, and of the result.
#[inline(always)]
fn product(left: &[f32], right: &[f32], width: usize) -> Vec<f32> {
    let mut product = Vec::new();
    for factors in left.chunks_exact(right.len() / width) {
        for block in 0..width / BLOCK {
            let mut sums = [0.0; BLOCK];
            for (row, factor) in right.chunks_exact(width).zip(factors) {
                let row = &row.as_chunks::<BLOCK>().0[block];
                for column in 0..BLOCK {
                    sums[column] += factor * row[column];
                }
            }
            product.extend(sums);
        }
    }
    product
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rows_of_very_different_lengths_come_out_alike() {
        let (width, mut random) = (3 * BLOCK, fastrand::Rng::with_seed(1));
        let entry = |at: usize| (random.f32() - 0.5) * (1 + at / width) as f32;
        let mut matrix = Vec::from_iter((0..BLOCK * width).map(entry));
        orthogonalise(&mut matrix, width);
        for row in matrix.chunks(width) {
            let length = row.iter().map(|entry| entry * entry).sum::<f32>().sqrt();
            assert!((0.6..1.3).contains(&length), "{length}");
        }
    }
}
