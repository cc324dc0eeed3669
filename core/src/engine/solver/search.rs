//! Depth-first proof-number search, with a limit on the attacker's moves.

use core::convert::Infallible;
use core::ops::ControlFlow::{self, Break, Continue};

use heapless::Vec;

use super::node::Node;
use super::pass::Pass;
use super::ratings::Rated;
use super::table::{Key, ProofNumbers, Status, UNLIMITED};
use super::{Solver, moves};
use crate::bitboard::Bitboard;
use crate::engine::evaluator::{Evaluator, Situation};
use crate::engine::fours;
use crate::engine::score::Value;
use crate::point::Point;

impl<E: Evaluator> Solver<'_, '_, '_, E> {
    /// Searches until the position is solved, the watch stops it, or the nodes reach `deadline`.
    pub(super) fn search_until(&mut self, limit: u8, deadline: u64) -> Status {
        self.deadline = deadline;
        self.explore(limit, ProofNumbers::UNBOUNDED)
    }

    /// The attacker's move that wins within `limit`, and the moves that are needed after it.
    pub(super) fn first_move(&mut self, limit: u8) -> Option<(Point, u8)> {
        self.deadline = u64::MAX;
        let node = &mut Node::new(true, self.pass.style());
        let Break(status) = self.expand(node, limit, ProofNumbers::UNBOUNDED);
        let wins_in = status.wins_in()?;
        let by_fours = || Some(fours::find_win(self.board, moves::fours_within(limit))?.first);
        Some((node.decisive.or_else(by_fours)?, wins_in - 1))
    }

    /// The legal ones of some moves, with the network's ratings.
    pub(super) fn rated(&mut self, moves: Bitboard) -> Vec<(Point, i16), 256> {
        let color = self.board.to_move();
        let situation = Situation { recent: self.recent, threatened: color != self.attacker };
        let mut rated = Vec::new();
        self.evaluator.rate(self.board, &moves, situation, |point, rating| {
            // There is room for every point.
            let _ = rated.push((point, rating));
        });
        if self.board.lines.rule().restricts(color) {
            rated.retain(|&(point, _)| !self.board.lines.forbids(color, point));
        }
        rated
    }

    /// Searches until the position is solved or one of its numbers reaches its bound.
    fn explore(&mut self, limit: u8, bounds: ProofNumbers) -> Status {
        let key = self.key(self.board.hash());
        if let Some(solved @ (Status::Wins(_) | Status::Fails)) = self.table.get(key, limit) {
            return solved;
        }
        let start = self.watch.progress.nodes;
        self.watch.tick();
        let node = &mut Node::new(self.board.to_move() == self.attacker, self.pass.style());
        let Break(status) = self.expand(node, limit, bounds);
        self.table.put(key, limit, status, self.watch.progress.nodes - start);
        status
    }

    /// Searches a position's moves. It always breaks with the status, as any of its steps may.
    fn expand(
        &mut self,
        node: &mut Node,
        limit: u8,
        bounds: ProofNumbers,
    ) -> ControlFlow<Status, Infallible> {
        let left = limit - u8::from(node.is_attackers && limit != UNLIMITED);
        let mut tried = self.add_first_moves(node, limit, left)?;
        loop {
            self.work(node, left, bounds)?;
            if node.is_attackers {
                return Break(Status::Fails);
            }
            let (longest, new) = moves::remaining_defences(self.board, tried, node.longest, limit);
            if new.is_empty() {
                return Break(Status::Wins(longest));
            }
            node.longest = longest;
            tried |= new;
            self.add(node, new, left, None)?;
        }
    }

    /// Gives a node the moves that a proof starts with, and returns them, unless that solves it.
    fn add_first_moves(
        &mut self,
        node: &mut Node,
        limit: u8,
        left: u8,
    ) -> ControlFlow<Status, Bitboard> {
        let move_set = self.pass.move_set();
        let key = self.board.hash() ^ u64::from(limit) << 8 ^ move_set as u64;
        if let Some(ratings) = self.ratings.get(key) {
            ratings.moves.iter().for_each(|&(point, _)| self.prefetch(point));
            self.seed(node, &ratings.moves, ratings.lead, left)?;
            return Continue(ratings.moves.iter().map(|&(point, _)| point).collect());
        }
        let moves = if node.is_attackers {
            moves::attacks(self.board, move_set, limit)?
        } else if let Some(defences) = moves::defences(self.board, move_set, limit)? {
            defences
        } else {
            self.check_threat(limit)?;
            self.board.lines.vacant()
        };
        self.add(node, moves, left, Some(key))?;
        Continue(moves)
    }

    /// Goes on if the attacker would win by fours after a pass by the defender, who is to move.
    fn check_threat(&mut self, limit: u8) -> ControlFlow<Status> {
        let pass = core::mem::replace(&mut self.pass, Pass::Fours);
        self.board.lines.pass();
        let status = self.explore(limit, ProofNumbers::UNBOUNDED);
        self.board.lines.pass();
        self.pass = pass;
        if status.wins_in().is_some() { Continue(()) } else { Break(status) }
    }

    /// Gives a node the legal ones of some moves. Their ratings are cached if there is a `key`.
    #[inline(never)]
    fn add(
        &mut self,
        node: &mut Node,
        moves: Bitboard,
        limit: u8,
        key: Option<u64>,
    ) -> ControlFlow<Status> {
        for point in &moves {
            self.prefetch(point);
        }
        if moves.len() <= 1 {
            // With nothing to choose, the least numbers have the move searched at once.
            let (color, least) = (self.board.to_move(), Status::Open(ProofNumbers::LEAST));
            let mut legal = moves.iter().filter(|&point| !self.board.lines.forbids(color, point));
            return legal.try_for_each(|point| node.take(point, 0, least));
        }
        let rated = self.rated(moves);
        let top = rated.iter().map(|&(_, rating)| rating).max().unwrap_or(0);
        let gap = |rating| top.abs_diff(rating).min(255) as u8;
        let moves: Vec<Rated, 256> =
            rated.iter().map(|&(point, rating)| (point, gap(rating))).collect();
        let lead = self.evaluator.evaluate(self.board);
        if let Some(key) = key {
            self.ratings.put(key, lead, &moves);
        }
        self.seed(node, &moves, lead, limit)
    }

    /// Gives a node each move with its status from the table, or else with a guess.
    #[inline(never)]
    fn seed(
        &self,
        node: &mut Node,
        moves: &[Rated],
        lead: Value,
        limit: u8,
    ) -> ControlFlow<Status> {
        let outlook = node.costs.outlook(lead);
        moves.iter().try_for_each(|&(point, gap)| {
            let shape = self.board.shape(point, self.board.to_move());
            let known = self.table.get(self.key(self.board.hash_after(point)), limit);
            let status = known.unwrap_or_else(|| {
                let guess = outlook.guess(gap, shape);
                Status::Open(node.numbers(guess.to_succeed, guess.to_refute))
            });
            node.take(point, node.costs.of_move(gap, shape), status)
        })
    }

    /// Works on the most promising move, again and again. Goes on once every move is refuted.
    fn work(&mut self, node: &mut Node, limit: u8, bounds: ProofNumbers) -> ControlFlow<Status> {
        let (succeed_bound, refute_bound) = node.seen_by_mover(bounds);
        while let Some(place) =
            (0..node.open.len()).min_by_key(|&place| node.open[place].to_succeed)
        {
            let to_refute = node.to_refute();
            let best = node.open.swap_remove(place);
            let is_stopped = self.watch.stopped || self.watch.progress.nodes >= self.deadline;
            if best.to_succeed >= succeed_bound || to_refute >= refute_bound || is_stopped {
                return Break(Status::Open(node.numbers(best.to_succeed, to_refute)));
            }
            let second = node.open.iter().map(|branch| branch.to_succeed).min().unwrap_or(u16::MAX);
            let bounds = node.numbers(
                match succeed_bound.min(node.costs.patience(second)) {
                    u16::MAX => u16::MAX,
                    bound => bound - best.cost,
                },
                (refute_bound - to_refute).saturating_add(best.to_refute),
            );
            let status = self.after(best.point, |solver| solver.explore(limit, bounds));
            node.take(best.point, best.cost, status)?;
        }
        Continue(())
    }

    #[inline]
    fn prefetch(&self, point: Point) {
        self.table.prefetch(self.key(self.board.hash_after(point)), self.evaluator);
    }

    #[inline]
    pub(super) const fn key(&self, hash: u64) -> Key {
        Key::new(hash, self.attacker, self.pass)
    }
}
