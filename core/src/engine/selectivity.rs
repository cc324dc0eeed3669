//! Where the search looks less deeply, or not at all. Judge a change by self-play.

use super::evaluator::Uncertainty;
use super::margins::Margins;
use super::score::Value;
use crate::point::Point;

/// One ply, in the fractions that depth is counted in.
pub(super) const PLY: i32 = 16;

/// The upside and the downside of most evaluations add up to about this.
const USUAL_UNCERTAINTY: Value = 140;

/// A position whose moves are being tried.
#[derive(Clone, Copy)]
pub(super) struct Node {
    pub(super) depth: i32,
    /// The best move of an earlier search.
    pub(super) first: Option<Point>,
    pub(super) principal: bool,
    pub(super) expects_cut: bool,
    /// The opponent would win by fours after a pass.
    pub(super) threatened: bool,
    /// How many moves prevent that.
    pub(super) defences: u8,
    /// How much less depth than usual its moves cost.
    pub(super) extension: i8,
}

impl Node {
    /// Whether moves further from the stones are worth their cost.
    #[inline]
    pub(super) fn is_wide(&self) -> bool {
        self.depth >= 6 * PLY
    }
}

impl Margins {
    /// A score, if the evaluation is so far from a null window that `depth` will not bring it back.
    #[inline(always)]
    pub(super) fn settle(
        &self,
        value: Value,
        uncertainty: Uncertainty,
        beta: Value,
        depth: i32,
    ) -> Option<Value> {
        let ahead = at(depth, self.ahead, self.ahead_by_ply)
            + self.ahead_by_downside * uncertainty.downside / 64;
        let behind = at(depth, self.behind, self.behind_by_ply)
            + self.behind_by_upside * uncertainty.upside / 64;
        let score = value - self.doubted_lead * (value - beta).max(0) / 16;
        (value >= beta + ahead || value < beta - behind).then_some(score)
    }

    /// The further an evaluation is from a null window, the less depth it takes to confirm.
    #[inline(always)]
    pub(super) fn depth_to_confirm(&self, value: Value, beta: Value, depth: i32) -> i32 {
        let cost = if value >= beta { self.ahead_cost } else { self.behind_cost };
        (depth - cost * (value - beta).abs().min(512) / 256).max(0)
    }

    /// An evaluation that is likely to move is worth a deeper search.
    #[inline(always)]
    pub(super) fn extension(&self, Uncertainty { upside, downside }: Uncertainty) -> i8 {
        (self.uncertainty_extension * ((upside + downside).min(400) - USUAL_UNCERTAINTY) / 128)
            as i8
    }

    /// Whether to skip a move, and all after it, whose rating is `shortfall` below the best.
    #[inline(always)]
    pub(super) fn leave_out(&self, node: &Node, root: bool, tried: i32, shortfall: i32) -> bool {
        let depth = node.depth + if root { self.root_widening } else { 0 };
        16 * tried >= at(depth, self.width, self.width_by_ply)
            || shortfall > at(depth, self.shortfall, self.shortfall_by_ply)
    }

    /// A position that no earlier round has stored is unlikely to matter.
    #[inline(always)]
    pub(super) fn without_table_move(&self, depth: i32) -> i32 {
        if depth > 3 * PLY { depth - self.unknown_cost } else { depth }
    }

    /// The depth that is left after a move, and after its block if it is a four.
    #[inline(always)]
    pub(super) fn depth_after(&self, node: &Node, four: bool) -> i32 {
        let cost = match (node.threatened, four) {
            (false, false) => self.quiet_cost,
            (false, true) => self.four_cost,
            (true, false) => {
                self.defence_cost + self.defence_cost_by_choice * log2(node.defences.into()) / 64
            }
            (true, true) => self.defending_four_cost,
        };
        node.depth - (cost - i32::from(node.extension)).max(1)
    }

    /// How much less deeply a later move is first searched. `lead` is its evaluation less alpha.
    #[inline(always)]
    pub(super) fn reduction(&self, node: &Node, tried: i32, shortfall: i32, lead: Value) -> i32 {
        self.late
            + self.late_by_count * log2(tried + 1) * log2(node.depth / PLY + 1) / 1024
            + self.late_by_rating * shortfall / 64
            + self.late_at_cut * i32::from(node.expects_cut)
            - self.late_at_principal * i32::from(node.principal)
            - self.late_under_threat * i32::from(node.threatened)
            - self.late_when_behind * lead.clamp(-512, 256) / 512
    }

    /// Moves a point's history towards its limit, up after a cutoff and down otherwise.
    #[inline(always)]
    pub(super) fn remember(&self, history: &mut i8, depth: i32, cutoff: bool) {
        let (target, rate) =
            if cutoff { (127, self.history_gain) } else { (-127, self.history_loss) };
        let share = (rate * (depth + PLY) / (2 * PLY)).min(128);
        *history += ((target - i32::from(*history)) * share / 256) as i8;
    }
}

#[inline(always)]
fn at(depth: i32, base: i32, per_ply: i32) -> i32 {
    base + per_ply * depth / PLY
}

/// The logarithm of a positive number in sixteenths, straight between powers of two.
#[inline]
fn log2(value: i32) -> i32 {
    let whole = (value | 1).ilog2();
    16 * whole as i32 + (value << 4 >> whole) - 16
}
