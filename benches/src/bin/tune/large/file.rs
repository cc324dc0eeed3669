//! The weights as the engine's file.

use gomoku256_core::engine::tuning::large::CHANNELS;

use super::embeddings::file_order;
use super::network::Network;
use crate::optimizer::Model;

pub(super) fn write(network: &mut Network) -> Vec<u8> {
    network.fold_means();
    let mut tables = network.tables().into_iter().map(|table| table.integers());
    let embeddings = tables.next().unwrap_or_default();
    let gates = tables.next().unwrap_or_default();
    let bytes =
        file_order().flat_map(|row| &embeddings[row * CHANNELS..][..CHANNELS]).chain(&gates);
    let words = tables.flatten().flat_map(|integer| (integer as i16).to_le_bytes());
    bytes.map(|&integer| integer as u8).chain(words).collect()
}

#[cfg(test)]
mod tests {
    use gomoku256_core::engine::tuning::large::{InstructionSet, PAIRS, Simd};
    use gomoku256_core::engine::tuning::{RATING_PER_LOGIT, SCORE_PER_LOGIT};
    use gomoku256_core::with_simd;

    use super::*;
    use crate::large::samples::Sample;
    use crate::{examples, games};

    const BUILT_IN: &[u8] = include_bytes!("../../../../../core/src/engine/large/weights.bin");

    fn read(file: &[u8]) -> Network {
        let (bytes, rest) = file.split_at(file_order().count() * CHANNELS);
        let (gates, words) = rest.split_at((PAIRS + 1) * CHANNELS);
        let mut embeddings = vec![[0; CHANNELS]; file_order().max().unwrap() + 1];
        for (row, bytes) in file_order().zip(bytes.as_chunks::<CHANNELS>().0) {
            embeddings[row] = bytes.map(|byte| i16::from(byte as i8));
        }
        let words = words.as_chunks().0.iter().map(|&word| i16::from_le_bytes(word));
        let gates = gates.iter().map(|&byte| i16::from(byte as i8));
        let mut integers = embeddings.into_iter().flatten().chain(gates).chain(words);
        let mut network = Network::new();
        network.tables().into_iter().for_each(|table| table.load(&mut integers));
        network.refresh();
        network
    }

    #[test]
    fn the_engines_integers_compute_what_the_trainer_does() {
        let mut network = read(BUILT_IN);
        assert!(write(&mut network) == BUILT_IN);

        let games = games::read(include_bytes!("../../../../data/1000000.bin")).unwrap();
        let mut misses = Vec::new();
        let settings = games[..24].iter().flat_map(|game| {
            examples::of(game, |example| {
                let (sample, mut ratings) = (Sample::new(example), [0; 256]);
                let pass =
                    with_simd!(InstructionSet::best(), |simd| network.forward(simd, &sample));
                let score = example.replay.large_evaluation(
                    &example.moves().collect(),
                    example.recent,
                    example.threatened,
                    |point, rating| ratings[usize::from(point.index())] = rating,
                );
                let expected = pass.outputs[0] * SCORE_PER_LOGIT as f32;
                assert!((score as f32 - expected).abs() < 4.0, "{score} for {expected}");
                for (point, logit) in example.moves().zip(pass.ratings) {
                    let rating = f32::from(ratings[usize::from(point.index())]);
                    let expected = (logit * RATING_PER_LOGIT as f32).clamp(-127.0, 127.0);
                    misses.push((rating - expected).abs());
                }
                sample.setting
            })
        });
        assert_eq!(settings.collect::<std::collections::HashSet<_>>().len(), 4);
        // The engine rounds each factor of a rating to a byte. A logit is 12.
        let mean = misses.iter().sum::<f32>() / misses.len() as f32;
        let worst = misses.into_iter().fold(0.0, f32::max);
        assert!(mean < 1.0 && worst < 6.0, "ratings miss by {mean}, and at worst by {worst}");
    }
}
