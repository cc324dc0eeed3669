//! The manager's half of the Gomocup protocol, for the terminal and the match runner.

mod board;
mod command_line;
mod leash;
mod process;

use std::io;
use std::ops::ControlFlow;
use std::process::Command;
use std::thread;
use std::time::{Duration, Instant};

use gomoku256_core::{Game, MoveError, Point, Position, Rule, Size};

pub use command_line::{CommandLine, CommandLineError};
use process::Process;

const TIME_TO_START: Duration = Duration::from_secs(10);
/// How long an `OK` is waited for after a complaint, and after `RESTART`, which some engines ignore.
const TIME_TO_CONFIRM: Duration = Duration::from_secs(2);
/// Rapfi drops the words that come right after its own move.
const REST_AFTER_MOVE: Duration = Duration::from_millis(30);
/// Stands for no limit, as some engines hang on 0 and others overflow at 2^31.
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
    /// When it gave that move.
    moved: Instant,
    /// How long it is then left alone.
    rest: Duration,
}

impl Client {
    pub fn spawn(command: &mut Command) -> io::Result<Self> {
        Ok(Self {
            process: Process::spawn(command)?,
            time: Duration::ZERO,
            known: None,
            moved: Instant::now(),
            rest: REST_AFTER_MOVE,
        })
    }

    /// Names the board, the time for a move and the bytes of memory.
    pub fn start(
        &mut self,
        (size, rule): (Size, Rule),
        time: Duration,
        memory: u64,
        watch: Watch,
    ) -> Result<(), Fault> {
        self.process.tell(&format!("START {size}"));
        self.confirmation(TIME_TO_START, watch)?;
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
        let about = self.process.reply(Instant::now() + TIME_TO_START, watch)?;
        // Our own engine needs no rest, and its quick matches would take several times as long.
        if about.starts_with(r#"name="gomoku256""#) {
            self.rest = Duration::ZERO;
        }
        Ok(())
    }

    /// Empties its board, unless the game goes on from its last move: simple engines only add the
    /// stones of a `BOARD`. One that does not answer `OK` has to be started anew.
    pub fn rewind(&mut self, game: &Game, watch: Watch) -> Result<(), Fault> {
        thread::sleep(self.rest.saturating_sub(self.moved.elapsed()));
        if self.known.is_some() && self.only_new_move(game).is_none() {
            self.process.tell("RESTART");
            self.confirmation(TIME_TO_CONFIRM, watch)?;
            self.known = None;
        }
        Ok(())
    }

    /// Its legal move in a game. It is told to take `time`, and is waited for `grace` longer.
    pub fn choose(
        &mut self,
        game: &Game,
        time: Duration,
        grace: Duration,
        watch: Watch,
    ) -> Result<Point, Fault> {
        self.rewind(game, watch)?;
        if time != self.time {
            self.set_time(time);
        }
        let deadline = Instant::now() + time + grace;
        self.process.tell(&format!("INFO time_left {MATCH_MILLISECONDS}\n{}", self.prompt(game)));
        let mut reply = self.answer(deadline, watch)?;
        if let Some(suggestion) = reply.strip_prefix("SUGGEST") {
            self.process.tell(&format!("PLAY{suggestion}"));
            reply = self.answer(deadline, watch)?;
        }
        self.moved = Instant::now();
        let point = board::parse_xy(&reply, game.position().size()).ok_or(Fault::NoPoint(reply))?;
        let mut after = game.clone();
        after.play(point).map_err(|error| Fault::Illegal(point, error))?;
        self.known = Some(*after.position());
        Ok(point)
    }

    /// Waits for `OK`. Some engines greet first, or complain of their settings.
    fn confirmation(&self, patience: Duration, watch: Watch) -> Result<(), Fault> {
        let (mut deadline, mut complaint) = (Instant::now() + patience, None);
        loop {
            match self.process.reply(deadline, watch) {
                Ok(reply) if is_ok(&reply) => return Ok(()),
                Ok(reply) if is_complaint(&reply) => {
                    deadline = deadline.min(Instant::now() + TIME_TO_CONFIRM);
                    complaint = Some(reply);
                }
                Ok(_) => {}
                Err(Fault::Stopped) => return Err(Fault::Stopped),
                Err(fault) => return Err(complaint.map_or(fault, Fault::Refusal)),
            }
        }
    }

    /// The answer to a request for a move. A complaint may be about any earlier line, so it counts
    /// only if nothing follows it.
    fn answer(&self, deadline: Instant, watch: Watch) -> Result<String, Fault> {
        let mut complaint = None;
        loop {
            match self.process.reply(deadline, watch) {
                Ok(reply) if is_complaint(&reply) => complaint = Some(reply),
                Ok(reply) if is_ok(&reply) => {}
                Err(fault @ (Fault::Time | Fault::Crash)) => return complaint.ok_or(fault),
                other => return other,
            }
        }
    }

    fn set_time(&mut self, time: Duration) {
        self.time = time;
        self.process.tell(&format!("INFO timeout_turn {}", time.as_millis()));
    }

    /// The opponent's move, if that is all that has happened since its own.
    fn only_new_move(&self, game: &Game) -> Option<Point> {
        let ((&last, earlier), position) = (game.moves().split_last()?, game.position());
        let is_next = self.known? == game.position_after(earlier.len());
        (is_next && position.stone_at(last) != Some(position.to_move())).then_some(last)
    }

    fn prompt(&self, game: &Game) -> String {
        match (self.only_new_move(game), board::lines(game)) {
            (Some(point), _) => format!("TURN {}", board::xy(point, game.position().size())),
            (None, lines) if lines.is_empty() => "BEGIN".into(),
            (None, lines) => format!("BOARD\n{}\nDONE", lines.join("\n")),
        }
    }
}

fn is_ok(reply: &str) -> bool {
    reply.eq_ignore_ascii_case("OK")
}

fn is_complaint(reply: &str) -> bool {
    reply.starts_with("ERROR") || reply.starts_with("UNKNOWN")
}
