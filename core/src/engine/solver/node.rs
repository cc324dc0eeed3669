//! The moves of a position, as far as they are solved.

use core::ops::ControlFlow::{self, Break, Continue};

use heapless::Vec;

use super::costs::{self, Costs};
use super::styles::Style;
use super::table::{ProofNumbers, Status};
use crate::point::Point;

/// A move that is still open. Its numbers are from the side of whoever makes it.
#[derive(Clone, Copy)]
pub(super) struct Branch {
    pub(super) point: Point,
    /// The part of `to_succeed` that is the move's own.
    pub(super) cost: u16,
    pub(super) to_succeed: u16,
    pub(super) to_refute: u16,
}

pub(super) struct Node {
    pub(super) is_attackers: bool,
    pub(super) costs: &'static Costs,
    pub(super) open: Vec<Branch, 256, u16>,
    /// The most moves that the attacker needs after a defence that has failed.
    pub(super) longest: u8,
    /// The attacker's move that wins.
    pub(super) decisive: Option<Point>,
}

impl Node {
    pub(super) const fn new(is_attackers: bool, style: &'static Style) -> Self {
        let costs = if is_attackers { &style.attack } else { &style.defence };
        Self { is_attackers, costs, open: Vec::new(), longest: 0, decisive: None }
    }

    /// Records a move's status. Breaks with the position's, if that move decides it.
    #[inline]
    pub(super) fn take(&mut self, point: Point, cost: u16, status: Status) -> ControlFlow<Status> {
        match (status, self.is_attackers) {
            (Status::Wins(moves), true) => {
                self.decisive = Some(point);
                return Break(Status::Wins(moves + 1));
            }
            (Status::Fails, false) => return Break(Status::Fails),
            (Status::Wins(moves), false) => self.longest = self.longest.max(moves),
            (Status::Fails, true) => {}
            (Status::Open(numbers), _) => {
                let (to_succeed, to_refute) = self.seen_by_mover(numbers);
                let to_succeed = costs::finite(i32::from(to_succeed) + i32::from(cost));
                // There is room for every point.
                let _ = self.open.push(Branch { point, cost, to_succeed, to_refute });
            }
        }
        Continue(())
    }

    /// The work to succeed and the work to refute.
    pub(super) const fn seen_by_mover(&self, numbers: ProofNumbers) -> (u16, u16) {
        let ProofNumbers { proof, disproof } = numbers;
        if self.is_attackers { (proof, disproof) } else { (disproof, proof) }
    }

    pub(super) const fn numbers(&self, to_succeed: u16, to_refute: u16) -> ProofNumbers {
        let (proof, disproof) =
            self.seen_by_mover(ProofNumbers { proof: to_succeed, disproof: to_refute });
        ProofNumbers { proof, disproof }
    }

    pub(super) fn to_refute(&self) -> u16 {
        self.costs.to_refute_all(self.open.iter().map(|branch| branch.to_refute))
    }
}
