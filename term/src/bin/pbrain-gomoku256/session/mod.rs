//! The conversation with the manager.

mod balance;
mod swap2;
mod yixin;

use std::fmt::Display;
use std::io::{self, Write};
use std::time::Instant;

use gomoku256_core::engine::{Level, Progress};
use gomoku256_core::{Bitboard, Point, Size};

use crate::board::{Board, Owner};
use crate::command::{Command, Refusal, Sequel, ends_list, numbers};
use crate::info::Info;
use crate::input::Input;
use crate::thinker::{Budget, Thinker};

const ABOUT: &str = concat!(r#"name="gomoku256", version=""#, env!("CARGO_PKG_VERSION"), '"');
/// In a `BOARD`, as Rapfi has it.
const PASS: [i64; 2] = [-1, -1];
const NO_MOVE: &str = "no legal point is left";

/// A command's reply, if it has one.
type Reply = Result<Option<String>, Refusal>;

pub(crate) struct Session {
    input: Input,
    thinker: Thinker,
    info: Info,
    board: Option<Board>,
    /// Points that the manager has barred as the engine's move.
    blocked: Bitboard,
    /// When the present command came.
    received: Instant,
    /// Whether the engine has just moved.
    has_moved: bool,
}

impl Session {
    pub(crate) fn new(input: Input, thinker: Thinker) -> Self {
        let (info, blocked, received) = (Info::new(), Bitboard::EMPTY, Instant::now());
        Self { input, thinker, info, board: None, blocked, received, has_moved: false }
    }

    /// Answers commands until the manager is done.
    pub(crate) fn serve(&mut self) -> io::Result<()> {
        while let Some(line) = self.input.next_line()? {
            let command = Command::parse(&line);
            let Some(list) = self.read_list(&command)? else { break };
            self.received = Instant::now();
            self.has_moved = false;
            match self.obey(&command, &list) {
                Ok(None) => {}
                Ok(Some(reply)) => say(reply)?,
                Err(refusal) => say(format_args!("ERROR {refusal}"))?,
            }
            if self.has_moved
                && self.info.pondering
                && let (Some(board), Ok(rule)) = (&self.board, self.info.rule())
            {
                self.thinker.ponder(&board.position(Owner::Opponent), rule, &self.input.news());
            }
        }
        Ok(())
    }

    /// The lines that belong to a command. `None` if the input ends first.
    fn read_list(&mut self, command: &Command) -> io::Result<Option<Vec<String>>> {
        /// More than a board's stones with a pass after each, so that a list which is cut short is
        /// still refused.
        const LONGEST: usize = 514;
        let mut list = Vec::new();
        match command.sequel() {
            Sequel::Nothing => {}
            Sequel::Path => return Ok(self.input.next_line()?.map(|path| vec![path])),
            Sequel::List => loop {
                match self.input.next_line()? {
                    None => return Ok(None),
                    Some(line) if ends_list(&line) => break,
                    Some(line) if list.len() < LONGEST => list.push(line),
                    Some(_) => {}
                }
            },
        }
        Ok(Some(list))
    }

    /// A refused command leaves the stones as they were.
    fn obey(&mut self, Command { keyword, argument }: &Command, list: &[String]) -> Reply {
        match keyword.as_str() {
            "ABOUT" => Ok(Some(ABOUT.into())),
            "INFO" => {
                self.info.set(argument);
                Ok(None)
            }
            // The first Yixin-Board sends a width and a height before most moves, in the same game.
            "START" if argument.contains(' ') => self.clear(square(argument, ' ')),
            "START" => self.start(argument.parse().map_err(Refusal::from)),
            "RECTSTART" => self.start(square(argument, ',')),
            "RESTART" => self.start(self.board().map(|board| board.size())),
            "TAKEBACK" => self.take_back(argument),
            "BEGIN" => self.play(self.board()?),
            "TURN" => self.turn(argument),
            "BOARD" => self.play(self.board_of(list)?),
            "SWAP2BOARD" => self.swap2_board(list),
            _ => self.obey_yixin(keyword, argument, list),
        }
    }

    fn start(&mut self, size: Result<Size, Refusal>) -> Reply {
        let reply = self.clear(size)?;
        self.info.clock.restart();
        Ok(reply)
    }

    fn clear(&mut self, size: Result<Size, Refusal>) -> Reply {
        self.board = None;
        self.board = Some(Board::new(size?));
        Ok(Some("OK".into()))
    }

    /// A copy to change, which replaces the board only if the command succeeds.
    fn board(&self) -> Result<Board, Refusal> {
        Ok(self.board.clone().ok_or("there is no board: send START first")?)
    }

    fn board_of(&self, stones: &[String]) -> Result<Board, Refusal> {
        let mut board = Board::new(self.board()?.size());
        for line in stones {
            let (coordinates, owner) = match numbers(line) {
                Some([x, y, 1]) => ([x, y], Owner::Engine),
                Some([x, y, 2]) => ([x, y], Owner::Opponent),
                _ => return Err("expected x,y,1 or x,y,2 between BOARD and DONE".into()),
            };
            if coordinates == PASS {
                board.pass(owner);
            } else {
                board.place(board.point(coordinates)?, owner)?;
            }
        }
        Ok(board)
    }

    fn take_back(&mut self, argument: &str) -> Reply {
        let mut board = self.board()?;
        if !board.take_back(board.point(numbers(argument).ok_or("expected TAKEBACK x,y")?)?) {
            return Err("the point holds no stone".into());
        }
        self.board = Some(board);
        Ok(Some("OK".into()))
    }

    fn turn(&mut self, argument: &str) -> Reply {
        let mut board = self.board()?;
        let point = board.point(numbers(argument).ok_or("expected TURN x,y")?)?;
        board.place(point, Owner::Opponent)?;
        self.play(board)
    }

    /// Thinks, and plays the engine's move.
    fn play(&mut self, board: Board) -> Reply {
        if self.info.is_yixin && self.thinker.level() == Level::Max || !self.blocked.is_empty() {
            return self.play_aloud(board, 1);
        }
        let (rule, position, budget) =
            (self.info.rule()?, board.position(Owner::Engine), self.budget(&board));
        let Progress { best, depth, score, nodes, .. } =
            self.thinker.choose(&position, rule, &budget);
        let (point, time) = (best.ok_or(NO_MOVE)?, self.received.elapsed().as_millis());
        let reply = self.make_move(board, point)?;
        Ok(Some(format!("MESSAGE depth {depth} score {score} nodes {nodes} time {time}\n{reply}")))
    }

    fn budget(&mut self, board: &Board) -> Budget {
        let position = board.position(Owner::Engine);
        self.thinker.prepare(&self.info, &position, self.received, self.input.news())
    }

    /// Returns the move as the protocol writes it.
    fn make_move(&mut self, mut board: Board, point: Point) -> Result<String, Refusal> {
        board.place(point, Owner::Engine)?;
        let reply = board.name(point);
        self.info.clock.spend(self.received.elapsed());
        self.board = Some(board);
        self.has_moved = true;
        Ok(reply)
    }
}

fn say(line: impl Display) -> io::Result<()> {
    let mut output = io::stdout().lock();
    writeln!(output, "{line}")?;
    output.flush()
}

fn square(argument: &str, separator: char) -> Result<Size, Refusal> {
    match argument.split_once(separator) {
        Some((width, height)) if width.trim() == height.trim() => Ok(width.trim().parse()?),
        _ => Err("the board must be square".into()),
    }
}
