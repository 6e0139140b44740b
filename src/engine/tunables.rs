//! The search's constants. Depths are in sixteenths of a ply, and margins in score points.

/// One ply of depth.
pub(super) const PLY: i32 = 16;

/// A constant that the tuning program can vary, on each thread separately.
pub(super) struct Tunable {
    value: i32,
    #[cfg(feature = "tuning")]
    index: usize,
}

impl Tunable {
    #[inline(always)]
    pub fn get(&self) -> i32 {
        #[cfg(feature = "tuning")]
        return self.value + SHIFTS.with(|shifts| shifts[self.index].get());
        #[cfg(not(feature = "tuning"))]
        self.value
    }
}

macro_rules! tunables {
    ($($(#[$doc:meta])* $name:ident = $value:literal, step $step:literal;)+) => {
        #[cfg(feature = "tuning")]
        #[allow(non_camel_case_types, clippy::upper_case_acronyms)]
        enum Index { $($name),+ }

        $($(#[$doc])* pub(super) const $name: Tunable = Tunable {
            value: $value,
            #[cfg(feature = "tuning")]
            index: Index::$name as usize,
        };)+

        /// Each constant's name, its value, and a change that is large enough to measure.
        #[cfg(feature = "tuning")]
        pub(super) const ALL: &[(&str, i32, i32)] = &[$((stringify!($name), $value, $step)),+];
    };
}

#[cfg(feature = "tuning")]
thread_local! {
    /// What this thread adds to each constant.
    pub(super) static SHIFTS: [std::cell::Cell<i32>; ALL.len()] =
        const { [const { std::cell::Cell::new(0) }; ALL.len()] };
}

tunables! {
    /// Half the width of the first window at the root.
    ASPIRATION_DELTA = 40, step 12;
    /// A node this far above beta, per ply of depth, is not searched.
    FUTILITY_PER_PLY = 60, step 18;
    FUTILITY_BASE = 10, step 25;
    /// A node this far below alpha, per ply of depth, gets only the search of fours.
    RAZOR_PER_PLY = 80, step 25;
    RAZOR_BASE = 30, step 30;
    /// What the defender's reply to a three costs in depth.
    DEFENCE_COST = 8, step 4;
    /// What a four and its forced block cost together.
    FOUR_COST = 18, step 5;
    /// The extra cost of a four that only puts off a defence.
    DELAY_COST = 14, step 7;
    /// Moves whose ordering score is this far below the best are skipped.
    POLICY_PRUNING_BASE = 130, step 35;
    POLICY_PRUNING_PER_PLY = 32, step 10;
    /// Late move pruning: moves past this count are skipped.
    LMP_BASE = 3, step 1;
    LMP_PER_FOUR_PLIES = 8, step 3;
    /// Late move reduction, by the logarithms of the depth and of its rank.
    LMR_SCALE = 7, step 2;
    /// The reduction for each factor of e by which a move is less likely than the best.
    LMR_POLICY = 6, step 2;
    /// The extra reduction where a cut-off is expected.
    LMR_CUT_NODE = 10, step 6;
    /// What is taken off the reduction at a PV node.
    LMR_PV_BONUS = 12, step 6;
    /// Internal iterative reduction, of a deep node for which the table has no move.
    IIR_REDUCTION = 12, step 6;
    /// The table's move is extended if all others fall this far below it, per ply of depth.
    SINGULAR_PER_PLY = 8, step 3;
    SINGULAR_EXTENSION = 14, step 6;
    /// The most fours that a leaf tries in a row.
    LEAF_VCF_DEPTH = 8, step 2;
    HISTORY_WEIGHT = 90, step 35;
    HISTORY_RATE = 200, step 70;
    KILLER_BONUS = 50, step 25;
}
