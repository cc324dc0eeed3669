//! The costs by which each pass orders its search. Those with threes were tuned by SPSA on renju
//! puzzles, with the large network.

use super::costs::Costs;

/// The costs of both sides' moves.
pub(super) struct Style {
    pub(super) attack: Costs,
    pub(super) defence: Costs,
}

/// Trusts the evaluation, and prefers short lines. Tuned for the fewest nodes on all kinds of win.
pub(super) static BOLD: Style = Style {
    attack: Costs {
        most_lead: 1501,
        most_deficit: 886,
        to_succeed: 63,
        halving_lead: 315,
        untried: 5,
        untried_gap: 14,
        to_refute: 62,
        doubling_lead: 341,
        gap_halvings: 58,
        refuting_four: 10,
        four: 18,
        three: 23,
        quiet: 11,
        gap: 31,
        others: 6,
        each: 48,
        epsilon: 12,
    },
    defence: Costs {
        most_lead: 712,
        most_deficit: 1146,
        to_succeed: 8,
        halving_lead: 1227,
        untried: 2,
        untried_gap: 36,
        to_refute: 4,
        doubling_lead: 178,
        gap_halvings: 67,
        refuting_four: 50,
        four: 1,
        three: 12,
        quiet: 4,
        gap: 7,
        others: 4,
        each: 24,
        epsilon: 24,
    },
};

/// Counts the defences, and goes deep where they are few. Tuned on the wins that [`BOLD`] is slow on.
pub(super) static WARY: Style = Style {
    attack: Costs {
        most_lead: 1322,
        most_deficit: 1955,
        to_succeed: 100,
        halving_lead: 312,
        untried: 18,
        untried_gap: 334,
        to_refute: 31,
        doubling_lead: 752,
        gap_halvings: 4,
        refuting_four: 90,
        four: 35,
        three: 4,
        quiet: 6,
        gap: 15,
        others: 2,
        each: 736,
        epsilon: 25,
    },
    defence: Costs {
        most_lead: 1304,
        most_deficit: 1080,
        to_succeed: 169,
        halving_lead: 390,
        untried: 10,
        untried_gap: 52,
        to_refute: 22,
        doubling_lead: 211,
        gap_halvings: 3,
        refuting_four: 58,
        four: 2,
        three: 1,
        quiet: 0,
        gap: 1,
        others: 10,
        each: 202,
        epsilon: 22,
    },
};

/// For runs of fours, with the small network. The defender has no choice, so its costs hardly matter.
pub(super) static RUNS: Style = Style { attack: RUN, defence: RUN };

const RUN: Costs = Costs {
    most_lead: 400,
    most_deficit: 400,
    to_succeed: 60,
    halving_lead: 300,
    untried: 0,
    untried_gap: 128,
    to_refute: 16,
    doubling_lead: 9999,
    gap_halvings: 0,
    refuting_four: 16,
    four: 0,
    three: 0,
    quiet: 0,
    gap: 0,
    others: 8,
    each: 500,
    epsilon: 64,
};
