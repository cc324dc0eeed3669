//! A fixed piece of work, to compare processors and builds by.

use std::io::{self, Write};
use std::ops::ControlFlow::Continue;
use std::time::{Duration, Instant};

use clap::Subcommand;
use gomoku256_core::engine::{self, Engine, Limits, Slot};
use gomoku256_core::{Game, Rule, Size};

/// The rule, size and moves of each position. They are even ones from the engine's own games.
#[rustfmt::skip]
const POSITIONS: [(Rule, u8, &str); 8] = [
    (Rule::Freestyle, 16, "m7 k5 i3 k3 g3 i7 j6 i5"),
    (Rule::Freestyle, 15, "m7 j8 j10 k8 i8 l9 j7 k6 k9 l8 l6 l11 l10 k5"),
    (Rule::Freestyle, 16, "c13 g11 h7 e13 f12 h12 f10 g13 e11 d12 f14 i11 h13 f11 j11 g10 g9 h9 i8 i12 j9"),
    (Rule::Freestyle, 15, "h4 h8 g7 f8 g8 g9 e7 h7 h9 f10 i7 f7 f9 g5 i5 j6 h11 g10 i10 i11 j11 k12 i6 i8 i4 i3 j4 k4 j9 k8 j10 j8 l8"),
    (Rule::Standard, 15, "g9 g10 g13 h12 d12 e11 f11 f9 e10 d9 e8"),
    (Rule::Standard, 15, "h5 f4 i6 f5 g4 h3 i2 f3 f6 g3 e3 e5 d6 h2 i1 j5 j6 d5 g6 h6 c6 e6 c5 i4 g2 k5"),
    (Rule::Renju, 15, "e7 h4 i5 j4 i4 i3 k5 h5 h3"),
    (Rule::Renju, 15, "e7 h4 i5 j4 i4 i3 k5 h5 h3 j5 j6 g5 j2 h7 i6 h6 h8 i7 j8 i8 k7 j9 g6 i9"),
];
/// 4 MiB, which is about what a move of a quarter of a second gets.
const SLOTS: usize = 1 << 19;

#[derive(Subcommand)]
pub(crate) enum Command {
    /// Searches fixed positions, and prints the instruction set, the nodes and the speed
    Bench {
        /// Rounds of deepening
        #[arg(long, value_name = "N", default_value_t = 18, value_parser = clap::value_parser!(u8).range(1..=60))]
        depth: u8,
    },
}

/// Searches each position to `depth`. The nodes are the same on every processor.
pub(crate) fn run(depth: u8) -> io::Result<()> {
    let mut out = io::stdout().lock();
    writeln!(out, "Instruction set: {}", engine::instruction_set())?;
    let (mut nodes, mut time) = (0, Duration::ZERO);
    let mut limits = Limits::default();
    limits.depth = depth;
    let mut table = vec![Slot::EMPTY; SLOTS];
    for (rule, side, moves) in POSITIONS {
        let mut game = Game::new(Size::new(side).expect("a size"), rule);
        for point in moves.split(' ') {
            game.play(point.parse().expect("a point")).expect("a legal move");
        }
        table.fill(Slot::EMPTY);
        let (mut engine, started) = (Engine::new(&mut table, 0), Instant::now());
        let report = engine.analyse(game.position(), rule, limits, |_| Continue(()));
        time += started.elapsed();
        nodes += report.nodes();
        let stones = game.moves().len();
        writeln!(out, "{rule:9} {side}x{side} {stones:2} stones {:9} nodes", report.nodes())?;
    }
    writeln!(out, "Nodes: {nodes}")?;
    writeln!(out, "Nodes a second: {:.0}", nodes as f64 / time.as_secs_f64())
}
