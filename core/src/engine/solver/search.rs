//! Depth-first proof-number search, with a limit on the attacker's moves.

use core::ops::ControlFlow::{Break, Continue};

use heapless::Vec;

use super::table::{ProofNumbers, Status, UNLIMITED};
use super::{Solver, moves};
use crate::bitboard::Bitboard;
use crate::engine::evaluator::{Evaluator, Situation};
use crate::engine::fours;
use crate::engine::score::Value;
use crate::engine::shape::Threat;
use crate::engine::small::Small;
use crate::point::Point;

impl ProofNumbers {
    /// A first guess, from the evaluation for the attacker. Like the guesses in `add`, its factors
    /// only order the search, and cannot make a result wrong.
    fn initial(lead: Value) -> Self {
        let (behind, ahead) = ((400 - lead).clamp(0, 800) as u16, lead.clamp(0, 800) as u16);
        Self { proof: 1 + behind * 3 / 64, disproof: 1 + ahead / 64 }
    }
}

/// A move that is still open. Its numbers are from the side of whoever makes it.
#[derive(Clone, Copy)]
struct Branch {
    point: Point,
    to_succeed: u16,
    to_refute: u16,
}

/// The moves of a position, as far as they are solved.
struct Node {
    is_attackers: bool,
    open: Vec<Branch, 256, u16>,
    /// The most moves that the attacker needs after a defence that has failed.
    longest: u8,
    /// The attacker's move that wins.
    decisive: Option<Point>,
}

impl Node {
    const fn new(is_attackers: bool) -> Self {
        Self { is_attackers, open: Vec::new(), longest: 0, decisive: None }
    }

    /// Records a move's status. Returns the position's, if that move decides it.
    fn take(&mut self, point: Point, status: Status) -> Option<Status> {
        match (status, self.is_attackers) {
            (Status::Wins(moves), true) => {
                self.decisive = Some(point);
                return Some(Status::Wins(moves + 1));
            }
            (Status::Fails, false) => return Some(Status::Fails),
            (Status::Wins(moves), false) => self.longest = self.longest.max(moves),
            (Status::Fails, true) => {}
            (Status::Open(numbers), _) => {
                let (to_succeed, to_refute) = self.seen_by_mover(numbers);
                // There is room for every point.
                let _ = self.open.push(Branch { point, to_succeed, to_refute });
            }
        }
        None
    }

    const fn seen_by_mover(&self, ProofNumbers { proof, disproof }: ProofNumbers) -> (u16, u16) {
        if self.is_attackers { (proof, disproof) } else { (disproof, proof) }
    }

    const fn numbers(&self, to_succeed: u16, to_refute: u16) -> ProofNumbers {
        let (proof, disproof) =
            self.seen_by_mover(ProofNumbers { proof: to_succeed, disproof: to_refute });
        ProofNumbers { proof, disproof }
    }

    /// The work to refute every move. Their searches run into the same positions, so a plain sum
    /// would count most of it many times.
    fn to_refute(&self) -> u16 {
        let each = self.open.iter().map(|branch| u32::from(branch.to_refute));
        let (sum, most) = each.fold((0, 0), |(sum, most), work| (sum + work, work.max(most)));
        let work = most + (sum - most) / 8 + (self.open.len() as u32 - 1);
        work.min(u32::from(u16::MAX - 1)) as u16
    }
}

impl Solver<'_, '_, '_> {
    /// Searches until the position is solved, the watch stops it, or the nodes reach `deadline`.
    pub(super) fn search_until(&mut self, limit: u8, deadline: u64) -> Status {
        self.deadline = deadline;
        self.explore(limit, ProofNumbers::UNBOUNDED)
    }

    /// The attacker's move that wins within `limit`, and the moves that are needed after it.
    pub(super) fn first_move(&mut self, limit: u8) -> Option<(Point, u8)> {
        self.deadline = u64::MAX;
        let node = &mut Node::new(true);
        let wins_in = self.expand(node, limit, ProofNumbers::UNBOUNDED).wins_in()?;
        let by_fours = || Some(fours::find_win(self.board, moves::fours_within(limit))?.first);
        Some((node.decisive.or_else(by_fours)?, wins_in - 1))
    }

    /// The legal ones of some moves, with the small network's ratings.
    pub(super) fn rated(&self, moves: Bitboard) -> Vec<(Point, i16), 256> {
        let color = self.board.to_move();
        let situation = Situation { recent: self.recent, threatened: color != self.attacker };
        let mut rated = Vec::new();
        Small.rate(self.board, &moves, situation, |point, rating| {
            rated.extend((!self.board.lines.forbids(color, point)).then_some((point, rating)));
        });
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
        let node = &mut Node::new(self.board.to_move() == self.attacker);
        let status = self.expand(node, limit, bounds);
        self.table.put(key, limit, status, self.watch.progress.nodes - start);
        status
    }

    fn expand(&mut self, node: &mut Node, limit: u8, bounds: ProofNumbers) -> Status {
        let is_attackers = node.is_attackers;
        let generate = if is_attackers { moves::attacks } else { moves::defences };
        let mut tried = match generate(self.board, self.move_set, limit) {
            Break(status) => return status,
            Continue(moves) => moves,
        };
        let left = limit - u8::from(is_attackers && limit != UNLIMITED);
        let mut new = tried;
        loop {
            if let Some(status) =
                self.add(node, new, left).or_else(|| self.work(node, left, bounds))
            {
                return status;
            } else if is_attackers {
                return Status::Fails;
            }
            (node.longest, new) = moves::remaining_defences(self.board, tried, node.longest, limit);
            if new.is_empty() {
                return Status::Wins(node.longest);
            }
            tried |= new;
        }
    }

    /// Gives a node its legal moves, each with its status from the table or else with a guess.
    #[inline(never)]
    fn add(&mut self, node: &mut Node, moves: Bitboard, limit: u8) -> Option<Status> {
        let rated = self.rated(moves);
        let top = rated.iter().map(|&(_, rating)| rating).max()?;
        let value = Small.evaluate(self.board);
        let even = ProofNumbers::initial(if node.is_attackers { value } else { -value });
        rated.into_iter().find_map(|(point, rating)| {
            let rating_gap = top.abs_diff(rating);
            let guess = if node.is_attackers {
                let is_quiet = !self.board.shape(point, self.attacker).at_least(Threat::Three);
                ProofNumbers {
                    proof: even.proof + rating_gap * 7 / 16 + 2 * u16::from(is_quiet),
                    ..even
                }
            } else {
                ProofNumbers { disproof: even.disproof + rating_gap / 4, ..even }
            };
            let known = self.table.get(self.key(self.board.hash_after(point)), limit);
            node.take(point, known.unwrap_or(Status::Open(guess)))
        })
    }

    /// Works on the most promising move, again and again. `None` once every move is refuted.
    fn work(&mut self, node: &mut Node, limit: u8, bounds: ProofNumbers) -> Option<Status> {
        let (succeed_bound, refute_bound) = node.seen_by_mover(bounds);
        loop {
            let place = (0..node.open.len()).min_by_key(|&place| node.open[place].to_succeed)?;
            let to_refute = node.to_refute();
            let best = node.open.swap_remove(place);
            let is_stopped = self.watch.stopped || self.watch.progress.nodes >= self.deadline;
            if best.to_succeed >= succeed_bound || to_refute >= refute_bound || is_stopped {
                return Some(Status::Open(node.numbers(best.to_succeed, to_refute)));
            }
            // The 1 + ε trick: going a quarter past the second best saves most of the switching.
            let second = node.open.iter().map(|branch| branch.to_succeed).min().unwrap_or(u16::MAX);
            let bounds = node.numbers(
                succeed_bound.min(second.saturating_add(second / 4 + 1)),
                (refute_bound - to_refute).saturating_add(best.to_refute),
            );
            let status = self.after(best.point, |solver| solver.explore(limit, bounds));
            if let Some(solved) = node.take(best.point, status) {
                return Some(solved);
            }
        }
    }
}
