//! The search's numbers, for each network. `tune margins` tunes the large one's.
//!
//! Depths are in sixteenths of a ply, values in the scale of scores, and ratings in theirs.

macro_rules! margins {
    ($($(#[$doc:meta])* $name:ident: $small:literal, $large:literal, $step:literal;)*) => {
        /// How far the search trusts a network.
        #[derive(Clone, Copy, Debug)]
        pub struct Margins {
            $($(#[$doc])* pub(super) $name: i32,)*
        }

        impl Margins {
            pub(super) const SMALL: Self = Self { $($name: $small,)* };
            /// Those that the large network plays by.
            #[cfg(feature = "large-network")]
            pub const LARGE: Self = Self { $($name: $large,)* };

            /// Each number's name, a change in it that is just large enough to tell, and the number.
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
    aspiration: 40, 40, 0;

    /// How far above the window an evaluation ends the search.
    ahead: 20, 45, 25;
    ahead_by_ply: 45, 53, 14;
    /// In 64ths of the evaluation's downside.
    ahead_by_downside: 0, 24, 24;
    /// How far below the window it does.
    behind: 80, 80, 35;
    behind_by_ply: 70, 85, 20;
    /// In 64ths of its upside.
    behind_by_upside: 0, 16, 24;
    /// In sixteenths, how much of its lead such an evaluation is not trusted with.
    doubted_lead: 6, 6, 4;
    /// The depth that a nearer one costs, for each 256 that it is above the window, and below.
    ahead_cost: 8, 8, 5;
    behind_cost: 8, 8, 5;

    /// Moves tried, in sixteenths.
    width: 40, 18, 14;
    width_by_ply: 24, 25, 8;
    /// How far below the best rating a move is still tried.
    shortfall: 18, 18, 6;
    shortfall_by_ply: 6, 7, 2;
    /// The root tries as many moves as a position with so much more depth.
    root_widening: 4096, 32, 0;

    /// The depth that a move costs if it is no four and answers no threat.
    quiet_cost: 16, 17, 0;
    /// The depth that a four with its block costs.
    four_cost: 14, 17, 4;
    /// The depth that an answer to a threat costs.
    defence_cost: 4, 3, 3;
    /// More for each doubling of the answers to choose from, in quarters.
    defence_cost_by_choice: 12, 5, 4;
    defending_four_cost: 14, 14, 4;
    /// How much less a move costs for each 128 of upside and downside above the usual.
    uncertainty_extension: 0, 7, 3;
    /// The depth that a position loses if it is not in the table.
    unknown_cost: 6, 8, 5;
    /// How far past the horizon an open three is still answered.
    threat_extension: 8, 7, 4;

    /// The parts of a later move's reduction.
    late: 4, 3, 4;
    late_by_count: 20, 25, 8;
    late_by_rating: 32, 31, 12;
    late_at_cut: 10, 8, 5;
    late_at_principal: 12, 12, 6;
    late_under_threat: 4, 5, 5;
    late_when_behind: 24, 34, 14;

    /// How fast a point's history rises after a cutoff, and falls otherwise.
    history_gain: 16, 20, 6;
    history_loss: 6, 6, 0;
}
