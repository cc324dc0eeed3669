//! The commands of the analysis board Yixin-Board. Its points are row first, which mirrors the
//! board along a diagonal and so changes nothing.

use std::ops::ControlFlow;

use gomoku256_core::engine::{Limits, Report, Score};
use gomoku256_core::{Bitboard, Color, Point};

use super::swap2::Answer;
use super::{NO_MOVE, Reply, Session, say};
use crate::board::{Board, Owner};
use crate::command::{Refusal, is_database_query, numbers};
use crate::table::LARGEST_TABLE;

impl Session {
    pub(super) fn obey_yixin(&mut self, keyword: &str, argument: &str, list: &[String]) -> Reply {
        match keyword {
            "YXSHOWINFO" => return Ok(Some(self.introduce())),
            "YXSHOWFORBID" => return self.show_forbidden(),
            "YXNBEST" => return self.play_aloud(self.board()?, argument.parse()?),
            "YXSEARCHDEFEND" => return self.play_aloud(self.board()?, Report::MAX_LINES),
            "YXBALANCEONE" => return self.balance(&[Owner::Engine], argument),
            "YXBALANCETWO" => return self.balance(&[Owner::Engine, Owner::Opponent], argument),
            "YXSWAP2STEP1" => return self.show_first_stones(),
            "YXSWAP2STEP2" => return self.show_choice("SWAP1"),
            "YXSWAP2STEP3" => return self.show_choice("SWAP2"),
            "YXBOARD" => self.board = Some(self.board_of(list)?),
            "YXBLOCK" => self.blocked |= self.points_of(list)?,
            "YXBLOCKUNDO" => self.blocked -= self.points_of(list)?,
            "YXBLOCKRESET" => self.blocked = Bitboard::EMPTY,
            "YXHASHCLEAR" => self.thinker.forget(),
            // A running search has heard it already.
            "YXSTOP" => {}
            // These come unasked with every move. There is no database, and no path is blocked.
            "YXBLOCKPATHRESET" => {}
            _ if is_database_query(keyword) => {}
            _ => return Ok(Some("UNKNOWN command".into())),
        }
        Ok(None)
    }

    fn introduce(&mut self) -> String {
        self.info.is_yixin = true;
        let (threads, table) = (self.thinker.processors, (LARGEST_TABLE / 1024).ilog2());
        format!("MESSAGE INFO MAX_THREAD_NUM {threads}\nMESSAGE INFO MAX_HASH_SIZE {table}")
    }

    fn points_of(&self, list: &[String]) -> Result<Bitboard, Refusal> {
        let board = self.board()?;
        let point = |line: &String| Ok(board.point(numbers(line).ok_or("expected x,y")?)?);
        list.iter().map(point).collect()
    }

    fn show_forbidden(&self) -> Reply {
        let board = self.board()?;
        let points = self.info.rule()?.forbidden_points(&board.position_in_turn());
        let digits = points.iter().map(|point| board.coordinates(point));
        let digits: String = digits.map(|[x, y]| format!("{x:02}{y:02}")).collect();
        Ok(Some(format!("FORBID {digits}.")))
    }

    fn show_first_stones(&mut self) -> Reply {
        let stones = self.open_swap2()?;
        self.show_stones(1, &stones)
    }

    fn show_stones(&self, first_number: usize, stones: &[Point]) -> Reply {
        let board = self.board()?;
        let line = |(number, &point)| {
            let [x, y] = board.coordinates(point);
            format!("MESSAGE SWAP2 MOVE{number} {x} {y}")
        };
        Ok(Some(Vec::from_iter((first_number..).zip(stones).map(line)).join("\n")))
    }

    fn show_choice(&mut self, step: &str) -> Reply {
        let answer = match self.answer_swap2(&self.board()?.moves())? {
            Answer::Take(Color::Black) => "YES",
            Answer::Take(Color::White) => "NO",
            Answer::Add(stones) => return self.show_stones(4, &stones),
        };
        Ok(Some(format!("MESSAGE SWAP2 {step} {answer}")))
    }

    /// Plays the engine's move, and shows the best `lines` of each round.
    pub(super) fn play_aloud(&mut self, board: Board, lines: usize) -> Reply {
        let (rule, position) = (self.info.rule()?, board.position(Owner::Engine));
        let (budget, mut limits, mut shown) = (self.budget(&board), Limits::default(), 0);
        limits.lines = lines;
        limits.depth = budget.depth;
        limits.moves = !self.blocked;
        // The block of a four is played at once.
        let is_forced = lines == 1 && board.is_under_four(rule);
        let report = self.thinker.analyse(&position, rule, limits, |report| {
            if report.depth() > shown {
                shown = report.depth();
                // If the manager has gone, the reply will fail too, and end the session.
                if show(report, &board, budget.started.elapsed().as_millis()).is_err() || is_forced
                {
                    return ControlFlow::Break(());
                }
            }
            budget.check(report.nodes())
        });
        let point = report.lines().first().ok_or(NO_MOVE)?.moves[0];
        Ok(Some(self.make_move(board, point)?))
    }
}

/// The log is narrow, so each line starts with what a player looks for.
fn show(report: &Report, board: &Board, time: u128) -> std::io::Result<()> {
    say(format_args!("MESSAGE depth {} nodes {} time {time}", report.depth(), report.nodes()))?;
    for (rank, line) in (1..).zip(report.lines()) {
        let moves = Vec::from_iter(line.moves.iter().map(|&point| label(board, point))).join(" ");
        let percent = (line.score.chance_per_mille() + 5) / 10;
        if rank == 1 {
            say(format_args!("MESSAGE REALTIME BEST {}", board.name(line.moves[0])))?;
            say(format_args!("MESSAGE REALTIME VAL {percent}\nMESSAGE REALTIME PV {moves}"))?;
        }
        let score = match line.score {
            Score::WinIn(moves) => format!("win in {moves}"),
            Score::LossIn(moves) => format!("loss in {moves}"),
            Score::Estimate(_) => format!("{}%", percent.clamp(1, 99)),
        };
        say(format_args!("MESSAGE {rank}. {score}  {moves}"))?;
    }
    Ok(())
}

/// A point as the edges of Yixin-Board's board name it.
fn label(board: &Board, point: Point) -> String {
    let [row, column] = board.coordinates(point);
    format!("{}{}", char::from(b'a' + column), board.size().get() - row)
}
