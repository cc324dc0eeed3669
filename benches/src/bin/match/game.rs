//! One game between fresh processes, so that no game depends on another.

use std::ops::ControlFlow;
use std::process::Command;
use std::time::{Duration, Instant};

use gomoku256::gomocup::{Client, Fault};
use gomoku256_core::record::MoveList;
use gomoku256_core::{ByColor, Color, Game, Outcome};

use crate::options::{Options, Seat};

/// A game that has ended, on the board, by a fault or by its length.
pub(crate) struct Played {
    /// From 0. Games `2n` and `2n + 1` share an opening.
    pub(crate) number: usize,
    pub(crate) seats: ByColor<Seat>,
    pub(crate) winner: Option<Color>,
    pub(crate) fault: Option<(Seat, Fault)>,
    pub(crate) slowest_move: ByColor<Duration>,
    game: Game,
}

/// Fails only for what would spoil every game: a program that does not run, or refuses the board.
pub(crate) fn play(number: usize, opening: &Game, options: &Options) -> Result<Played, String> {
    let seats = match number % 2 {
        0 => ByColor::new(Seat::First, Seat::Second),
        _ => ByColor::new(Seat::Second, Seat::First),
    };
    let command = |color| options.engine(seats[color]);
    let spawn = |color| {
        Client::spawn(Command::new(&command(color).program).args(&command(color).arguments))
            .map_err(|error| format!("cannot run {}: {error}", command(color)))
    };
    let mut engines = ByColor::new(spawn(Color::Black)?, spawn(Color::White)?);

    let watch = &mut || ControlFlow::Continue(());
    let mut start = |engine: &mut Client| {
        engine.start((options.size, options.rule), options.time, options.memory, watch)?;
        engine.wait_until_ready(watch)
    };
    let mut forfeit =
        Color::ALL.into_iter().find_map(|color| Some((color, start(&mut engines[color]).err()?)));
    if let Some((color, refusal @ Fault::Refusal(_))) = &forfeit {
        return Err(format!("{} {refusal}", command(*color)));
    }
    let (mut game, mut slowest_move) = (opening.clone(), ByColor::<Duration>::default());
    let longest = options.draw_after.unwrap_or(usize::MAX);
    while forfeit.is_none() && game.outcome().is_none() && game.moves().len() < longest {
        let (color, asked) = (game.position().to_move(), Instant::now());
        match engines[color].choose(&game, options.time, options.tolerance, watch) {
            Ok(point) => {
                slowest_move[color] = slowest_move[color].max(asked.elapsed());
                game.play(point).map_err(|error| error.to_string())?;
            }
            Err(fault) => forfeit = Some((color, fault)),
        }
    }

    Ok(Played {
        number,
        seats,
        winner: game
            .outcome()
            .and_then(Outcome::winner)
            .or(forfeit.as_ref().map(|&(loser, _)| !loser)),
        fault: forfeit.map(|(color, fault)| (seats[color], fault)),
        slowest_move,
        game,
    })
}

impl Played {
    pub(crate) fn log_line(&self) -> String {
        let black = if self.seats[Color::Black] == Seat::First { "first" } else { "second" };
        let result = self.winner.map_or("draw".into(), |winner| winner.to_string());
        let reason = match (&self.fault, self.game.outcome()) {
            (Some((_, Fault::Time | Fault::Stopped)), _) => "time",
            (Some((_, Fault::Refusal(_) | Fault::NoPoint(_) | Fault::Illegal(..))), _) => "illegal",
            (Some((_, Fault::Crash)), _) => "crash",
            (None, Some(Outcome::FullBoard)) => "full-board",
            (None, Some(Outcome::NoMove | Outcome::NoBlock)) => "no-move",
            (None, Some(_)) => "five",
            (None, None) => "length",
        };
        let (number, moves) = (self.number + 1, MoveList(self.game.moves()));
        format!("{number}\t{black}\t{result}\t{reason}\t{moves}\n")
    }
}
