//! Guesses at the work that a move will take. They only order the search, and cannot make a result
//! wrong.

use crate::engine::score::Value;
use crate::engine::shape::{Shape, Threat};

/// The guesses for one side's moves. Work has no fixed unit. A move's *gap* is how far it is rated
/// below the best, and the *lead* is the mover's evaluation.
pub(super) struct Costs {
    /// A greater lead, or a greater deficit, says no more than this one.
    pub(super) most_lead: Value,
    pub(super) most_deficit: Value,
    /// The work to succeed in an even position, and the lead that halves it.
    pub(super) to_succeed: i32,
    pub(super) halving_lead: Value,
    /// What a new move adds to that, by itself and for a gap of 64.
    pub(super) untried: i32,
    pub(super) untried_gap: i32,
    /// The work to refute the best move in an even position, the lead that doubles it, and how often
    /// a gap of 64 halves it, in sixteenths.
    pub(super) to_refute: i32,
    pub(super) doubling_lead: Value,
    pub(super) gap_halvings: i32,
    /// The work to refute a four, in sixteenths of another move's.
    pub(super) refuting_four: i32,
    /// What a move costs however well it turns out, as in df-pn+: a four, a three, any other, and a
    /// gap of 64. This keeps the search from going ever deeper in a position that only looks won.
    pub(super) four: i32,
    pub(super) three: i32,
    pub(super) quiet: i32,
    pub(super) gap: i32,
    /// To refute every move takes the hardest one's work, and these 64ths of each other's, since
    /// their searches run into the same positions. Each also adds `each` 64ths of a unit.
    pub(super) others: i32,
    pub(super) each: i32,
    /// The 1 + ε trick: going these 64ths past the second best move saves most of the switching.
    pub(super) epsilon: i32,
}

/// A move's first numbers, from the side of whoever makes it.
pub(super) struct Guess {
    pub(super) to_succeed: u16,
    pub(super) to_refute: u16,
}

impl Costs {
    pub(super) fn outlook(&self, lead: Value) -> Outlook<'_> {
        let lead = lead.clamp(-self.most_deficit, self.most_lead);
        Outlook {
            costs: self,
            to_succeed: doubled(self.to_succeed, -16 * lead / self.halving_lead) + self.untried,
            doublings: 16 * lead / self.doubling_lead,
        }
    }

    pub(super) fn of_move(&self, gap: u8, shape: Shape) -> u16 {
        let kind = match shape {
            _ if shape.at_least(Threat::Four) => self.four,
            _ if shape.at_least(Threat::Three) => self.three,
            _ => self.quiet,
        };
        finite(kind + self.gap * i32::from(gap) / 64)
    }

    /// The work to refute several moves, from that of each.
    pub(super) fn to_refute_all(&self, each: impl ExactSizeIterator<Item = u16>) -> u16 {
        let more = each.len() as i32 - 1;
        let (sum, most) =
            each.map(i32::from).fold((0, 0), |(sum, most), work| (sum + work, work.max(most)));
        finite(most + ((sum - most) * self.others + more * self.each) / 64)
    }

    /// The work at which the best move gives way to one that takes `second`.
    pub(super) fn patience(&self, second: u16) -> u16 {
        second.saturating_add(finite(i32::from(second) * self.epsilon / 64 + 4))
    }
}

/// What the guesses for one position's moves have in common.
pub(super) struct Outlook<'a> {
    costs: &'a Costs,
    to_succeed: i32,
    /// Of the work to refute, in sixteenths.
    doublings: i32,
}

impl Outlook<'_> {
    #[inline]
    pub(super) fn guess(&self, gap: u8, shape: Shape) -> Guess {
        let (costs, gap) = (self.costs, i32::from(gap));
        let to_succeed = self.to_succeed + costs.untried_gap * gap / 64;
        let kind = if shape.at_least(Threat::Four) { costs.refuting_four } else { 16 };
        let doublings = self.doublings - costs.gap_halvings * gap / 64;
        let to_refute = doubled(costs.to_refute * kind, doublings - 4 * 16);
        Guess { to_succeed: finite(1 + to_succeed), to_refute: finite(1 + to_refute) }
    }
}

/// About `work` times two to the power of so many sixteenths.
fn doubled(work: i32, sixteenths: i32) -> i32 {
    let (work, doublings) = (work * (16 + (sixteenths & 15)), (sixteenths >> 4).clamp(-20, 10));
    ((i64::from(work) << 10) >> (14 - doublings)).min(1 << 16) as i32
}

/// The greatest `u16` is kept for a search that has no bound.
pub(super) fn finite(work: i32) -> u16 {
    work.min(i32::from(u16::MAX - 1)) as u16
}
