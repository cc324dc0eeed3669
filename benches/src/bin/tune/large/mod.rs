//! Trains the weights of the core's `large-network` feature.

mod dense;
mod embeddings;
mod file;
mod network;
mod points;
mod samples;

use fastrand::Rng;

use crate::examples;
use crate::games::Record;
use crate::optimizer::{self, shuffle};
use network::Network;
use samples::Sample;

/// One game in so many is held out whole, since the positions of one game resemble each other.
const HELD_OUT: usize = 64;
/// Games whose positions are mixed at a time. All of them at once would take gigabytes.
const MIXED: usize = 4096;

/// The weights as the engine's file.
pub(crate) fn train(games: &[Record], epochs: u32) -> Vec<u8> {
    let (held_out, mut training) = (games.iter().step_by(HELD_OUT), Vec::new());
    training.extend(games.chunks(HELD_OUT).flat_map(|games| &games[1..]));
    let count = training.iter().map(|game| examples::of(game, |_| ()).len()).sum();
    eprintln!("{} games, {count} positions to train on", games.len());

    let shuffled = |random: &mut Rng| {
        shuffle(&mut training, random);
        let (groups, mut random) =
            (Vec::from_iter(training.chunks(MIXED).map(Vec::from)), random.fork());
        groups.into_iter().flat_map(move |games| {
            let mut samples = samples_of(games);
            shuffle(&mut samples, &mut random);
            samples
        })
    };
    file::write(&mut optimizer::fit(Network::new(), count, shuffled, &samples_of(held_out), epochs))
}

fn samples_of<'a>(games: impl IntoIterator<Item = &'a Record>) -> Vec<Sample> {
    games.into_iter().flat_map(|game| examples::of(game, Sample::new)).collect()
}
