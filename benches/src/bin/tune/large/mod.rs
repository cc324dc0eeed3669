//! Trains the weights of the core's `large-network` feature.

mod dense;
mod embeddings;
mod file;
mod network;
mod points;
mod pools;
mod samples;

use fastrand::Rng;

use crate::examples;
use crate::games::Record;
use crate::optimizer::{self, shuffle};
use network::Network;
use samples::Sample;

/// One game in so many is held out whole, since the positions of one game resemble each other.
const HELD_OUT: usize = 64;
/// A game is read in so many slices, at different times of an epoch. If its positions came together,
/// the network would learn that game by heart. The number is odd, so a slice has both sides' moves.
const SLICES: usize = 7;
/// Slices whose positions are mixed at a time. All of them at once would take gigabytes.
const MIXED: usize = 2048;

/// The weights as the engine's file.
pub(crate) fn train(games: &[Record], epochs: u32) -> Vec<u8> {
    let (held_out, mut training) = (games.iter().step_by(HELD_OUT), Vec::new());
    training.extend(games.chunks(HELD_OUT).flat_map(|games| &games[1..]));
    let count = training.iter().map(|game| examples::of(game, |_| ()).len()).sum();
    eprintln!("{} games, {count} positions to train on", games.len());

    let slices = training.into_iter().flat_map(|game| (0..SLICES).map(move |slice| (game, slice)));
    let mut slices = Vec::from_iter(slices);
    let shuffled = |random: &mut Rng| {
        shuffle(&mut slices, random);
        let (groups, mut random) =
            (Vec::from_iter(slices.chunks(MIXED).map(Vec::from)), random.fork());
        groups.into_iter().flat_map(move |slices| {
            let mut samples = Vec::from_iter(slices.into_iter().flat_map(|(game, slice)| {
                examples::some_of(game, |number| number % SLICES == slice, Sample::new)
            }));
            shuffle(&mut samples, &mut random);
            samples
        })
    };
    let held_out = Vec::from_iter(held_out.flat_map(|game| examples::of(game, Sample::new)));
    file::write(&mut optimizer::fit(Network::new(), count, shuffled, &held_out, epochs))
}
