//! The search's parameters, for each network. `tune margins` tunes the large one's.
//!
//! Depths are in sixteenths of a ply, values in the scale of scores, and rating gaps in that of
//! move ratings. A `_by_ply` parameter is added to the one before it for each ply of depth left.

macro_rules! margins {
    ($($(#[$doc:meta])* $name:ident: $small:literal, $large:literal, $step:literal;)*) => {
        /// The search's margins and reductions for one network.
        #[derive(Clone, Copy, Debug)]
        pub struct Margins {
            $($(#[$doc])* pub(super) $name: i32,)*
        }

        impl Margins {
            pub(super) const SMALL: Self = Self { $($name: $small,)* };
            /// Those that the large network plays by.
            #[cfg(feature = "large-network")]
            pub const LARGE: Self = Self { $($name: $large,)* };

            /// Each parameter's name, the tuner's step for it, and its value.
            #[cfg(feature = "unstable-tuning")]
            pub fn numbers(&mut self) -> impl Iterator<Item = (&'static str, i32, &mut i32)> {
                [$((stringify!($name), $step, &mut self.$name),)*].into_iter()
            }
        }
    };
}

// The small network's, the large one's, and the tuner's step. A step of 0 leaves alone a number
// that short games say little about.
margins! {
    /// Half the width of the first window around the last round's score.
    aspiration: 40, 30, 10;
    /// The depth that the root loses each time in a row that its score is above the window.
    fail_high_reduction: 0, 8, 4;

    /// A node looks for its entry in the table if it has more depth left than this.
    table_depth: 0, -256, 0;
    /// How much less deep than a node its entry may be, and still give its score.
    table_slack: 0, 8, 4;

    /// A node is pruned if its evaluation is this far above beta.
    reverse_futility: 20, 45, 25;
    reverse_futility_by_ply: 45, 53, 14;
    /// In 64ths of the evaluation's downside.
    reverse_futility_by_downside: 0, 24, 24;
    /// A node is pruned if its evaluation is this far below beta.
    razoring: 80, 80, 35;
    razoring_by_ply: 70, 85, 20;
    /// In 64ths of its upside.
    razoring_by_upside: 0, 16, 24;
    /// How far a pruned node's score is pulled down towards beta, in sixteenths of the distance.
    reverse_futility_damping: 6, 6, 4;
    /// The depth that a node loses for each 256 that its evaluation is above beta, or below.
    reduction_above_beta: 8, 8, 5;
    reduction_below_beta: 8, 8, 5;

    /// Late move pruning: how many moves are tried, in sixteenths of a move.
    move_count: 40, 18, 14;
    move_count_by_ply: 24, 25, 8;
    /// How far below the best rating a move is still tried.
    rating_gap: 18, 18, 6;
    rating_gap_by_ply: 6, 7, 2;
    /// The root tries as many moves as a node with this much more depth would.
    root_widening: 4096, 32, 0;

    /// The depth that a move costs if it is no four and answers no threat.
    quiet_cost: 16, 17, 0;
    /// The depth that a four with its block costs.
    four_cost: 14, 17, 4;
    /// The depth that an answer to a threat costs.
    defence_cost: 4, 3, 3;
    /// Added to that for each doubling of the number of answers, in quarters of a unit of depth.
    defence_cost_by_choice: 12, 5, 4;
    /// The depth that a four costs if it answers a threat.
    defending_four_cost: 14, 14, 4;
    /// How much less a move costs for each 128 of upside and downside above the usual.
    uncertainty_extension: 0, 7, 3;
    /// The depth that a position loses if it is not in the table.
    no_entry_reduction: 6, 8, 5;
    /// How far past the horizon an open three is still answered.
    threat_extension: 8, 7, 4;

    /// Late move reductions: the base, and the terms that `reduction` adds to it.
    lmr: 4, 3, 4;
    lmr_by_count: 20, 18, 6;
    lmr_by_rating: 32, 31, 12;
    lmr_at_cut_node: 10, 8, 5;
    lmr_at_pv_node: 12, 12, 6;
    lmr_under_threat: 4, 5, 5;
    lmr_by_evaluation: 24, 34, 14;

    /// How fast a point's history rises after a cutoff, and falls otherwise.
    history_bonus: 16, 20, 6;
    history_malus: 6, 6, 0;
}
