//! The manager's half of the Gomocup protocol, for the terminal and the match runner.

mod process;

use std::io;
use std::ops::ControlFlow;
use std::process::Command;
use std::time::{Duration, Instant};

use gomoku256_core::{Color, Game, MoveError, Point, Position, Rule, Size};

use process::Process;

const TIME_TO_START: Duration = Duration::from_secs(10);
/// Stands for no limit, as some engines take 0 literally and others overflow at 2^31.
const MATCH_MILLISECONDS: u32 = 1_000_000_000;

/// Called every 20 ms of a wait, which it can end.
pub type Watch<'a> = &'a mut dyn FnMut() -> ControlFlow<()>;

/// Why an engine gave no move. Its own words are escaped.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("did not answer in time")]
    Time,
    #[error("replied {0:?} to START")]
    Refusal(String),
    #[error("replied {0:?}: expected x,y on the board")]
    NoPoint(String),
    #[error("played {0}: {1}")]
    Illegal(Point, MoveError),
    #[error("crashed or quit")]
    Crash,
    #[error("was stopped")]
    Stopped,
}

/// A running engine. After a [`Fault`], it is of no more use.
#[derive(Debug)]
pub struct Client {
    process: Process,
    /// The time for a move, as it was last told.
    time: Duration,
    /// The board after its last move.
    known: Option<Position>,
}

impl Client {
    pub fn spawn(command: &mut Command) -> io::Result<Self> {
        Ok(Self { process: Process::spawn(command)?, time: Duration::ZERO, known: None })
    }

    /// Names the board, the time for a move and the bytes of memory.
    pub fn start(
        &mut self,
        (size, rule): (Size, Rule),
        time: Duration,
        memory: u64,
        watch: Watch,
    ) -> Result<(), Fault> {
        let deadline = Instant::now() + TIME_TO_START;
        self.process.tell(&format!("START {size}"));
        // Some engines greet first.
        loop {
            match self.process.reply(deadline, watch)? {
                reply if reply.eq_ignore_ascii_case("OK") => break,
                reply if reply.starts_with("ERROR") => return Err(Fault::Refusal(reply)),
                _ => {}
            }
        }
        let rule = match rule {
            Rule::Freestyle => 0,
            Rule::Standard => 1,
            Rule::Renju => 4,
            other => return Err(Fault::Refusal(other.to_string())),
        };
        self.process.tell(&format!(
            "INFO rule {rule}\nINFO timeout_match {MATCH_MILLISECONDS}\nINFO max_memory {memory}"
        ));
        self.set_time(time);
        Ok(())
    }

    /// Waits until it has read all that it was told, which keeps its set-up off a move's clock.
    pub fn wait_until_ready(&mut self, watch: Watch) -> Result<(), Fault> {
        self.process.tell("ABOUT");
        self.process.reply(Instant::now() + TIME_TO_START, watch).map(drop)
    }

    /// Its legal move in a game. It is told to take `time`, and is waited for `grace` longer.
    pub fn choose(
        &mut self,
        game: &Game,
        time: Duration,
        grace: Duration,
        watch: Watch,
    ) -> Result<Point, Fault> {
        if time != self.time {
            self.set_time(time);
        }
        let deadline = Instant::now() + time + grace;
        self.process.tell(&format!("INFO time_left {MATCH_MILLISECONDS}\n{}", self.prompt(game)));
        let mut reply = self.process.reply(deadline, watch)?;
        if let Some(suggestion) = reply.strip_prefix("SUGGEST") {
            self.process.tell(&format!("PLAY{suggestion}"));
            reply = self.process.reply(deadline, watch)?;
        }
        let point = parse_point(&reply, game.position().size()).ok_or(Fault::NoPoint(reply))?;
        let mut after = game.clone();
        after.play(point).map_err(|error| Fault::Illegal(point, error))?;
        self.known = Some(*after.position());
        Ok(point)
    }

    fn set_time(&mut self, time: Duration) {
        self.time = time;
        self.process.tell(&format!("INFO timeout_turn {}", time.as_millis()));
    }

    fn prompt(&self, game: &Game) -> String {
        let (position, own) = (game.position(), game.position().to_move());
        let top = position.size().get() - 1;
        let xy = |point: Point| format!("{},{}", point.column(), top - point.row());
        match (game.moves(), self.known) {
            ([earlier @ .., last], Some(known))
                if known == game.position_after(earlier.len())
                    && position.stone_at(*last) != Some(own) =>
            {
                format!("TURN {}", xy(*last))
            }
            (_, None) if position.occupied().is_empty() => "BEGIN".into(),
            (moves, _) => {
                // The protocol has 1 for the engine's own stones, and 2 for its opponent's.
                let owner = |point| if position.stone_at(point) == Some(own) { 1 } else { 2 };
                let line = |point| format!("{},{}\n", xy(point), owner(point));
                let stones = setup_in_turns(&game.position_after(0)).chain(moves.iter().copied());
                format!("BOARD\n{}DONE", stones.map(line).collect::<String>())
            }
        }
    }
}

/// The stones of a setup as if they had been played, since engines tell the colours by the order.
fn setup_in_turns(position: &Position) -> impl Iterator<Item = Point> + use<> {
    let of_color = |color| position.stones(color).iter().enumerate();
    let mut stones: Vec<_> = Color::ALL.into_iter().flat_map(of_color).collect();
    stones.sort_by_key(|&(turn, _)| turn);
    stones.into_iter().map(|(_, point)| point)
}

/// Reads `x,y`, which count from 0 at the top left.
fn parse_point(reply: &str, size: Size) -> Option<Point> {
    let (x, y) = reply.split_once(',')?;
    size.point(x.trim().parse().ok()?, (size.get() - 1).checked_sub(y.trim().parse().ok()?)?)
}
