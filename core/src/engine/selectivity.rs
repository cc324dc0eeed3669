//! Pruning, reductions and extensions. Judge a change by self-play.

use super::evaluator::Uncertainty;
use super::margins::Margins;
use super::score::Value;
use crate::point::Point;

/// One ply, in the fractions that depth is counted in.
pub(super) const PLY: i32 = 16;

/// The upside and the downside of most evaluations add up to about this.
const USUAL_UNCERTAINTY: Value = 140;

/// A greater uncertainty earns no more extension.
const MAX_UNCERTAINTY: Value = 400;
/// An evaluation further than this from the window earns no more reduction.
const MAX_DISTANCE: Value = 512;
/// A late move that leads alpha by more than this is reduced as if it led by this.
const MAX_LEAD: Value = 256;

/// A position whose moves are being tried.
#[derive(Clone, Copy)]
pub(super) struct Node {
    pub(super) depth: i32,
    /// The best move of an earlier search.
    pub(super) table_move: Option<Point>,
    /// The window is wider than a null window.
    pub(super) is_pv: bool,
    /// A beta cutoff is expected.
    pub(super) cut_node: bool,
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
    /// Reverse futility pruning and razoring: a score, if the evaluation is so far from a null
    /// window that a search of `depth` is unlikely to bring it back.
    #[inline(always)]
    pub(super) fn futility_cutoff(
        &self,
        value: Value,
        uncertainty: Uncertainty,
        beta: Value,
        depth: i32,
    ) -> Option<Value> {
        let reverse_futility = at_depth(depth, self.reverse_futility, self.reverse_futility_by_ply)
            + self.reverse_futility_by_downside * uncertainty.downside / 64;
        let razoring = at_depth(depth, self.razoring, self.razoring_by_ply)
            + self.razoring_by_upside * uncertainty.upside / 64;
        let score = value - self.reverse_futility_damping * (value - beta).max(0) / 16;
        (value >= beta + reverse_futility || value < beta - razoring).then_some(score)
    }

    /// The depth to search with: less, the further the evaluation is from a null window.
    #[inline(always)]
    pub(super) fn futility_reduction(&self, value: Value, beta: Value, depth: i32) -> i32 {
        let cost =
            if value >= beta { self.reduction_above_beta } else { self.reduction_below_beta };
        (depth - cost * (value - beta).abs().min(MAX_DISTANCE) / 256).max(0)
    }

    /// An evaluation that is likely to move is worth a deeper search.
    #[inline(always)]
    pub(super) fn extension(&self, Uncertainty { upside, downside }: Uncertainty) -> i8 {
        let excess = (upside + downside).min(MAX_UNCERTAINTY) - USUAL_UNCERTAINTY;
        (self.uncertainty_extension * excess / 128) as i8
    }

    /// Whether to skip a move and all after it. It is rated `rating_gap` below the best one.
    #[inline(always)]
    pub(super) fn prunes_move(&self, node: &Node, root: bool, tried: i32, rating_gap: i32) -> bool {
        let depth = node.depth + if root { self.root_widening } else { 0 };
        16 * tried >= at_depth(depth, self.move_count, self.move_count_by_ply)
            || rating_gap > at_depth(depth, self.rating_gap, self.rating_gap_by_ply)
    }

    /// The depth for a node that is not in the table: no earlier round found it worth storing.
    #[inline(always)]
    pub(super) fn internal_iterative_reduction(&self, depth: i32) -> i32 {
        if depth > 3 * PLY { depth - self.no_entry_reduction } else { depth }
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

    /// The late move reduction. `lead` is the evaluation after the move, minus alpha.
    #[inline(always)]
    pub(super) fn reduction(&self, node: &Node, tried: i32, rating_gap: i32, lead: Value) -> i32 {
        self.lmr
            + self.lmr_by_count * log2(tried + 1) * log2(node.depth / PLY + 1) / 1024
            + self.lmr_by_rating * rating_gap / 64
            + self.lmr_at_cut_node * i32::from(node.cut_node)
            - self.lmr_at_pv_node * i32::from(node.is_pv)
            - self.lmr_under_threat * i32::from(node.threatened)
            - self.lmr_by_evaluation * lead.clamp(-MAX_DISTANCE, MAX_LEAD) / 512
    }

    /// Moves a point's history towards its limit, up after a cutoff and down otherwise.
    #[inline(always)]
    pub(super) fn update_history(&self, history: &mut i8, depth: i32, cutoff: bool) {
        let (target, rate) =
            if cutoff { (127, self.history_bonus) } else { (-127, self.history_malus) };
        let share = (rate * (depth + PLY) / (2 * PLY)).min(128);
        *history += ((target - i32::from(*history)) * share / 256) as i8;
    }
}

#[inline(always)]
fn at_depth(depth: i32, base: i32, per_ply: i32) -> i32 {
    base + per_ply * depth / PLY
}

/// The base-2 logarithm of a positive number, in sixteenths, interpolated between powers of two.
#[inline]
fn log2(value: i32) -> i32 {
    let whole = (value | 1).ilog2();
    16 * whole as i32 + (value << 4 >> whole) - 16
}
