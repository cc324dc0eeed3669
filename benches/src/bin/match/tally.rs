//! What the games add up to.

use std::collections::HashMap;
use std::io::{self, Write};
use std::time::Duration;

use gomoku256::gomocup::Fault;
use gomoku256_core::Color;

use crate::game::Played;
use crate::options::{Options, Seat};
use crate::score::Score;
use crate::sprt::Standing;

#[derive(Default)]
pub(crate) struct Tally {
    score: Score,
    /// The half points from the latest game on each opening.
    by_opening: HashMap<usize, usize>,
    /// Far from one a game, the openings are lopsided and hide a difference in strength.
    black_halves: usize,
    conduct: [Conduct; 2],
}

#[derive(Default)]
struct Conduct {
    time_losses: usize,
    illegal_moves: usize,
    crashes: usize,
    slowest_move: Duration,
}

impl Tally {
    pub(crate) fn add(&mut self, played: &Played) {
        let black_halves = match played.winner {
            Some(Color::Black) => 2,
            None => 1,
            Some(Color::White) => 0,
        };
        let halves = match played.seats[Color::Black] {
            Seat::First => black_halves,
            Seat::Second => 2 - black_halves,
        };
        self.black_halves += black_halves;
        self.score.add(halves, self.by_opening.insert(played.number / 2, halves));

        for color in Color::ALL {
            let slowest = &mut self.conduct[played.seats[color] as usize].slowest_move;
            *slowest = played.slowest_move[color].max(*slowest);
        }
        if let Some((seat, fault)) = &played.fault {
            let conduct = &mut self.conduct[*seat as usize];
            match fault {
                Fault::Time | Fault::Stopped => conduct.time_losses += 1,
                Fault::Refusal(_) | Fault::NoPoint(_) | Fault::Illegal(..) => {
                    conduct.illegal_moves += 1
                }
                Fault::Crash => conduct.crashes += 1,
            }
        }
    }

    pub(crate) fn score(&self) -> Score {
        self.score
    }

    pub(crate) fn standing(&self, options: &Options) -> Option<Standing> {
        options.sprt.map(|test| test.standing(&self.score))
    }

    pub(crate) fn games(&self) -> usize {
        self.score.games()
    }

    pub(crate) fn report(&self, out: &mut impl Write, options: &Options) -> io::Result<()> {
        let Options { rule, size, time, .. } = options;
        let (games, time) = (self.games(), time.as_millis());
        write!(out, "{games} games, {rule} {size}x{size}, {time} ms a move. ")?;
        writeln!(out, "Black scored {:.0}%", 50.0 * self.black_halves as f64 / games as f64)?;
        writeln!(out, "lost on time  illegal moves  crashes  slowest move  engine")?;
        for seat in [Seat::First, Seat::Second] {
            let Conduct { time_losses, illegal_moves, crashes, slowest_move } =
                &self.conduct[seat as usize];
            let (slowest, name) = (slowest_move.as_millis(), options.engine(seat));
            writeln!(
                out,
                "{time_losses:12}  {illegal_moves:13}  {crashes:7}  {slowest:9} ms  {name}"
            )?;
        }
        writeln!(out, "First engine, with 95% confidence: {}", self.score)?;
        self.standing(options).map_or(Ok(()), |standing| writeln!(out, "{standing}"))
    }
}
