/// The solver's shortcuts. `docs/internals/solver.md` argues for each, and the tests try each alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Rule {
    /// Cells on no live line are not played.
    DeadCells,
    /// A fork wins, and must be answered.
    Forks,
    /// A line that contains another line of the same side is dropped.
    Subsumption,
    /// A cell is not played if another lies on all of its lines.
    Domination,
    /// Of the moves that a symmetry makes alike, one is played.
    Symmetry,
    /// An attacker who cannot win even if the defender's lines do not count, cannot win.
    MakerBreaker,
    // The rest apply within that Maker–Breaker game.
    /// Two cells that lie on just the same lines block them all.
    Twins,
    /// The Erdős–Selfridge bound.
    Potential,
    /// Disjoint pairs of cells, one pair in each line, block every line.
    Pairing,
    /// Groups of lines that share no cell are separate games.
    Components,
    /// A refutation that does not use a cell also refutes playing there.
    Zones,
}

/// A set of rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Pruning(u16);

impl Pruning {
    pub const ALL: Self = Self(u16::MAX);

    #[cfg(test)]
    pub fn only(rules: &[Rule]) -> Self {
        Self(rules.iter().fold(0, |bits, &rule| bits | 1 << rule as u16))
    }

    #[inline(always)]
    pub fn uses(self, rule: Rule) -> bool {
        self.0 >> rule as u16 & 1 == 1
    }

    /// The rules that stay sound for real play when one more mark can spoil a side's own line.
    pub fn for_exact_play(self) -> Self {
        let unsound = [Rule::DeadCells, Rule::Subsumption, Rule::Domination];
        Self(unsound.iter().fold(self.0, |bits, &rule| bits & !(1 << rule as u16)))
    }
}
