//! The search's constants. Depths are in sixteenths of a ply, and margins in score points.

/// One ply of depth.
pub(super) const PLY: i32 = 16;

/// Each constant has its value with the network, its value with the rule of thumb, and a change
/// that is large enough to measure.
macro_rules! constants {
    ($($(#[$doc:meta])* $name:ident = $network:literal or $thumb:literal, step $step:literal;)+) => {
        #[derive(Clone, Copy)]
        pub(super) struct Constants {
            $($(#[$doc])* pub $name: i32,)+
        }

        impl Constants {
            pub const NETWORK: Self = Self { $($name: $network),+ };
            pub const RULE_OF_THUMB: Self = Self { $($name: $thumb),+ };

            /// Each constant's name, value and step.
            #[cfg(any(test, feature = "tuning"))]
            pub fn each(&mut self) -> impl Iterator<Item = (&'static str, &mut i32, i32)> {
                [$((stringify!($name), &mut self.$name, $step)),+].into_iter()
            }
        }
    };
}

constants! {
    /// How much too shallow a table entry may be, since depths that are meant alike differ by fractions.
    table_slack = 5 or 0, step 3;
    /// Half the width of the first window at the root.
    aspiration_delta = 36 or 40, step 16;
    /// Late move reduction at the root, by the logarithms of the depth and of the rank.
    root_reduction = 9 or 21, step 8;
    /// The same for each factor of e by which a move is less likely than the best.
    root_policy_reduction = 4 or 0, step 3;
    /// A node this far above beta is not searched.
    futility_base = 5 or 10, step 25;
    futility_per_ply = 40 or 60, step 18;
    /// What is added to that margin under a threat.
    futility_under_threat = 225 or 30_000, step 80;
    /// How much of its lead over beta such a node gives up, in sixteenths.
    futility_caution = 5 or 0, step 4;
    /// A node this far below alpha gets only the search of fours.
    razor_base = 70 or 30, step 30;
    razor_per_ply = 60 or 80, step 25;
    /// What making a three costs in depth. A quiet move costs one ply.
    three_cost = 11 or 16, step 4;
    /// What the defender's reply to a three costs.
    defence_cost = 8 or 8, step 4;
    /// What a four and its forced block cost together.
    four_cost = 14 or 18, step 5;
    /// The extra cost of a four that only puts off a defence.
    delay_cost = -5 or 14, step 7;
    /// What every move costs more for each factor of e by which the best is less than certain.
    doubt_cost = 6 or 0, step 3;
    /// The doubt at which that cost is nothing.
    usual_doubt = 55 or 0, step 24;
    /// Moves whose ordering score is this far below the best are skipped.
    policy_pruning_base = 108 or 130, step 35;
    policy_pruning_per_ply = 47 or 32, step 10;
    policy_pruning_under_threat = -28 or 0, step 40;
    policy_pruning_pv = 11 or 0, step 40;
    /// How much sooner they are skipped for each 64 points that the node is below alpha.
    policy_pruning_deficit = 28 or 0, step 8;
    /// Late move pruning: moves past this count, in quarters, are skipped.
    lmp_base = 17 or 12, step 5;
    lmp_per_ply = 7 or 8, step 3;
    /// Late move reduction, by the logarithms of the depth and of the rank.
    lmr_scale = 24 or 28, step 10;
    /// The reduction for each factor of e by which a move is less likely than the best.
    lmr_policy = 6 or 6, step 2;
    /// The extra reduction where a cut-off is expected.
    lmr_cut_node = 1 or 10, step 6;
    /// What is taken off the reduction at a PV node.
    lmr_pv_bonus = 25 or 12, step 6;
    lmr_under_threat = 6 or 0, step 6;
    /// Internal iterative reduction, of a deep node for which the table has no move.
    iir_reduction = 4 or 12, step 6;
    /// The table's move is extended if all others fall this far below it, per ply of depth.
    singular_per_ply = 11 or 8, step 3;
    singular_extension = 0 or 14, step 6;
    singular_depth = 128 or 96, step 20;
    /// The most fours that a leaf tries in a row.
    leaf_vcf_depth = 11 or 8, step 2;
    /// A leaf that stands worse than minus this tries none.
    leaf_vcf_floor = 488 or 30_000, step 150;
    history_weight = 149 or 90, step 35;
    /// For how well a move has done in reply to the opponent's last one.
    reply_weight = 120 or 0, step 35;
    history_rate = 506 or 200, step 70;
    killer_bonus = 68 or 50, step 25;
    /// For the move that last refuted the opponent's move.
    counter_bonus = 40 or 0, step 20;
    /// How fast the evaluation is corrected in positions that share one side's stones, and recent moves.
    side_correction_rate = 28 or 0, step 10;
    move_correction_rate = 12 or 0, step 5;
}
