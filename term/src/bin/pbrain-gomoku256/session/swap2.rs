//! The Swap2 opening, which the core's controller plays.

use gomoku256_core::controller::{Controller, Player, Settings, Terms};
use gomoku256_core::opening::{Action, Opening};
use gomoku256_core::{ByColor, Color, Point};

use super::{NO_MOVE, Reply, Session};
use crate::board::{Board, Owner};
use crate::command::{Refusal, numbers};
use crate::thinker::Budget;

/// The stones that the opener lays.
const FIRST_STONES: usize = 3;

/// The answer to three stones or five.
pub(super) enum Answer {
    Take(Color),
    /// Two more stones, after which the opener chooses.
    Add([Point; 2]),
}

impl Session {
    /// Lays three stones on an empty board. After three or five, takes Black or moves as White.
    /// After three it may also add two.
    pub(super) fn swap2_board(&mut self, list: &[String]) -> Reply {
        let board = self.board()?;
        // Some managers send a colour after each point, which the order already tells.
        let point = |line: &String| -> Result<Point, Refusal> {
            let coordinates = numbers(line).or(numbers(line).map(|[x, y, _]| [x, y]));
            Ok(board.point(coordinates.ok_or("expected x,y between SWAP2BOARD and DONE")?)?)
        };
        let stones = list.iter().map(point).collect::<Result<Vec<_>, _>>()?;
        if stones.is_empty() {
            let stones = self.open_swap2()?;
            self.board = Some(Board::of_moves(board.size(), &stones, Owner::Engine)?);
            return Ok(Some(Vec::from_iter(stones.map(|point| board.name(point))).join(" ")));
        }
        let (added, reply) = match self.answer_swap2(&stones)? {
            Answer::Take(Color::White) => {
                return self.play(Board::of_moves(board.size(), &stones, Owner::Opponent)?);
            }
            Answer::Take(Color::Black) => (Vec::new(), "SWAP".into()),
            Answer::Add(two) => (two.into(), two.map(|point| board.name(point)).join(" ")),
        };
        self.board = Some(Board::of_moves(board.size(), &[stones, added].concat(), Owner::Engine)?);
        self.info.clock.spend(self.received.elapsed());
        Ok(Some(reply))
    }

    /// Three stones that leave the game as even as the engine can make it.
    pub(super) fn open_swap2(&mut self) -> Result<[Point; FIRST_STONES], Refusal> {
        let (mut controller, budget) = (self.swap2_controller(&[])?, self.budget(&self.board()?));
        for _ in 0..FIRST_STONES {
            let job = controller.view().job().ok_or(NO_MOVE)?;
            controller.answer(&job, self.thinker.decide(&job, &budget));
        }
        self.info.clock.spend(self.received.elapsed());
        Ok(controller.game().moves().try_into()?)
    }

    /// It takes half the time, and leaves the rest for White's move or the fifth stone.
    pub(super) fn answer_swap2(&mut self, stones: &[Point]) -> Result<Answer, Refusal> {
        if !matches!(stones.len(), 3 | 5) {
            return Err("Swap2 has 0, 3 or 5 stones".into());
        }
        let budget = self.budget(&self.board()?).halved();
        let fourth = match self.decide_swap2(stones, &budget)? {
            Action::Choose(color) => return Ok(Answer::Take(color)),
            action => action.point().ok_or(NO_MOVE)?,
        };
        let budget = self.budget(&self.board()?);
        let fifth = self.decide_swap2(&[stones, &[fourth]].concat(), &budget)?;
        Ok(Answer::Add([fourth, fifth.point().ok_or(NO_MOVE)?]))
    }

    fn decide_swap2(&mut self, stones: &[Point], budget: &Budget) -> Result<Action, Refusal> {
        let job = self.swap2_controller(stones)?.view().job().ok_or(NO_MOVE)?;
        Ok(self.thinker.decide(&job, budget).ok_or(NO_MOVE)?)
    }

    fn swap2_controller(&self, stones: &[Point]) -> Result<Controller, Refusal> {
        let (size, rule) = (self.board()?.size(), self.info.rule()?);
        let players = ByColor::from_fn(|_| Player::Computer(self.thinker.level()));
        let mut controller = Controller::new(Settings::new(size, rule, players));
        controller.enable_club(Terms::new(Opening::Swap2, None, false));
        for &point in stones {
            controller.replay(Action::Place(point)).map_err(|_| "a stone is not legal")?;
        }
        Ok(controller)
    }
}
