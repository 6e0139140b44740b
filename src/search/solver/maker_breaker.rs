//! The Maker–Breaker game: the attacker makes lines, the defender only blocks.
//!
//! A defender who holds here also holds in the real game, and this game allows far more pruning.

use super::bit_set::BitSet;
use super::lines::{
    CellStats, FULL_POTENTIAL, LineWeights, Threats, after_taking, drop_all_subsumed, push_filtered,
};
use super::numbering::Canonical;
use super::proof::{Proof, SearchResult};
use super::pruning::Rule;
use super::table::Key;
use super::worker::{UNLIMITED, Worker};
use crate::search::{Interrupted, accelerated};

/// Keeps this game's keys apart from the real game's, and the two turns apart.
const MAKER_SALT: u64 = 1;
const BREAKER_SALT: u64 = 2;

// Tuned on node counts. They are flat because a long line still needs a pair of cells to block it.
pub(super) const MAKER_WEIGHTS: LineWeights = [0, 0, 125, 55, 34, 31, 28, 26, 24];

/// The search's tuned parameters, which depend on the length of a line.
pub(super) struct Parameters {
    breaker_weights: LineWeights,
    /// If no pairing answers any of this many heaviest moves, none is tried for the others.
    pub patience: usize,
    /// No pairing is tried for the attacker's moves while one lacks more cells than this.
    pub most_lack: usize,
}

const UP_TO_FOUR: Parameters =
    Parameters { breaker_weights: [0, 0, 100, 55, 42, 31, 28, 26, 24], patience: 2, most_lack: 8 };
const FROM_FIVE: Parameters = Parameters {
    breaker_weights: [0, 0, 140, 68, 42, 31, 28, 26, 24],
    patience: usize::MAX,
    most_lack: usize::MAX,
};

/// A line `[a, b]` in which `a` dominates `b`. Playing `a` forces `b` and loses nothing, so no other
/// move needs trying.
#[inline(always)]
pub(super) fn free_check<const WORDS: usize>(
    lines: &[BitSet<WORDS>],
    stats: &CellStats<WORDS>,
) -> Option<[usize; 2]> {
    lines.iter().filter(|line| line.len() == 2).find_map(|&line| {
        let answer = { line }.find(|&answer| line.is_subset(stats.dominators[answer]))?;
        Some([line.without(answer).first()?, answer])
    })
}

impl<const WORDS: usize> Worker<'_, WORDS> {
    /// The attacker is to move. `lines` is used as scratch space.
    pub fn maker_moves(&mut self, lines: &mut Vec<BitSet<WORDS>>) -> SearchResult<WORDS> {
        accelerated(
            #[inline(always)]
            || self.maker_node(lines),
        )
    }

    /// The defender is to move.
    pub fn breaker_moves(&mut self, lines: &[BitSet<WORDS>]) -> SearchResult<WORDS> {
        accelerated(
            #[inline(always)]
            || self.breaker_node(lines),
        )
    }

    /// The defender's proof for the real game, if it holds even when its own lines do not count.
    /// `is_reduced` says that no line of the `attack` contains another.
    #[inline(always)]
    pub fn holds_by_blocking(
        &mut self,
        attack: impl Iterator<Item = BitSet<WORDS>>,
        is_reduced: bool,
        attacker_moves: bool,
    ) -> Result<Option<Proof<WORDS>>, Interrupted> {
        if !self.pruning.uses(Rule::MakerBreaker) {
            return Ok(None);
        }
        let mut lines = self.cell_list_pool.pop().unwrap_or_default();
        lines.clear();
        lines.extend(attack);
        if self.pruning.uses(Rule::Subsumption) && !is_reduced {
            drop_all_subsumed(&mut lines, |line| line);
        }
        let proof =
            if attacker_moves { self.maker_moves(&mut lines) } else { self.breaker_moves(&lines) };
        self.cell_list_pool.push(lines);
        Ok(Some(proof?).filter(|proof| !proof.attacker_wins))
    }

    #[inline(always)]
    pub fn parameters(&self) -> &'static Parameters {
        if self.numbering.k <= 4 { &UP_TO_FOUR } else { &FROM_FIVE }
    }

    #[inline(always)]
    fn canonical_lines(&self, lines: &[BitSet<WORDS>], salt: u64) -> Canonical {
        self.canonicalise(
            #[inline(always)]
            |symmetry| {
                let mut key = Key::default();
                for &line in lines {
                    key = key.with(self.numbering.image(symmetry, line), salt);
                }
                key
            },
        )
    }

    #[inline(always)]
    fn maker_node(&mut self, lines: &mut Vec<BitSet<WORDS>>) -> SearchResult<WORDS> {
        self.count_node()?;
        let threats = Threats::of(lines.iter().copied());
        if let Some(cell) = threats.wins.first() {
            return Ok(Proof::win(BitSet::singleton(cell), Some(cell)));
        }
        if self.pruning.uses(Rule::Forks)
            && let Some((cell, completions)) = threats.forks(lines.iter().copied()).next()
        {
            return Ok(Proof::win(completions.take(2).chain([cell]).collect(), Some(cell)));
        }

        let mut twins = BitSet::EMPTY;
        let stats = self.remove_twins(
            lines,
            #[inline(always)]
            |pair| twins |= pair.into_iter().collect(),
        );
        if lines.is_empty() {
            return Ok(Proof::hold(twins, None));
        }
        let canonical = self.canonical_lines(lines, MAKER_SALT);
        let potential = || lines.iter().map(|line| FULL_POTENTIAL >> line.len()).sum::<u32>();
        let mut proof = if let Some(proof) = self.probe(canonical, UNLIMITED, stats.cells) {
            proof
        } else if self.pruning.uses(Rule::Potential) && potential() < FULL_POTENTIAL / 2 {
            Proof::hold(stats.cells, None)
        } else {
            let open = self.open(canonical, UNLIMITED);
            let proof = match self.first_component(lines) {
                Some(component) => self.search_components(lines, component)?,
                None => self.maker_tries_moves(lines, &stats, canonical)?,
            };
            self.store(open, proof)
        };
        if !proof.attacker_wins {
            proof.zone |= twins;
        }
        Ok(proof)
    }

    /// Removes the lines that twins block, until none are left, and calls `on_twins` with each pair.
    #[inline(always)]
    pub fn remove_twins(
        &self,
        lines: &mut Vec<BitSet<WORDS>>,
        mut on_twins: impl FnMut([usize; 2]),
    ) -> CellStats<WORDS> {
        loop {
            let stats = CellStats::of(lines, &MAKER_WEIGHTS);
            let mut blockers = BitSet::EMPTY;
            for cell in stats.cells.filter(|_| self.pruning.uses(Rule::Twins)) {
                let dominators = stats.dominators[cell].without(cell);
                if !dominators.is_empty()
                    && !dominators.intersects(blockers)
                    && let Some(twin) =
                        { dominators }.find(|&other| stats.dominators[other].contains(cell))
                {
                    blockers |= BitSet::singleton(cell) | BitSet::singleton(twin);
                    on_twins([cell, twin]);
                }
            }
            if blockers.is_empty() {
                return stats;
            }
            lines.retain(|line| !line.intersects(blockers));
        }
    }

    /// The cells of the first line's connected component, unless all lines are connected.
    #[inline(always)]
    pub fn first_component(&self, lines: &[BitSet<WORDS>]) -> Option<BitSet<WORDS>> {
        let mut component = *lines.first().filter(|_| self.pruning.uses(Rule::Components))?;
        loop {
            let before = component;
            let mut apart = false;
            for &line in lines {
                apart |= !line.intersects(component);
                component |= if line.intersects(component) { line } else { BitSet::EMPTY };
            }
            if !apart || component == before {
                return apart.then_some(component);
            }
        }
    }

    /// The defender answers in the component where the attacker plays, so each is solved alone.
    fn search_components(
        &mut self,
        lines: &[BitSet<WORDS>],
        component: BitSet<WORDS>,
    ) -> SearchResult<WORDS> {
        let mut part = self.cell_list_pool.pop().unwrap_or_default();
        let mut zone = BitSet::EMPTY;
        for inside in [true, false] {
            part.clear();
            part.extend(lines.iter().filter(|line| line.intersects(component) == inside));
            let proof = self.maker_moves(&mut part)?;
            if proof.attacker_wins {
                self.cell_list_pool.push(part);
                return Ok(proof);
            }
            zone |= proof.zone;
        }
        self.cell_list_pool.push(part);
        Ok(Proof::hold(zone, None))
    }

    #[inline(always)]
    fn maker_tries_moves(
        &mut self,
        lines: &[BitSet<WORDS>],
        stats: &CellStats<WORDS>,
        canonical: Canonical,
    ) -> SearchResult<WORDS> {
        let dominates = self.pruning.uses(Rule::Domination);
        let mut moves = stats.cells;
        let mut zone = BitSet::EMPTY;
        let free_check = free_check(lines, stats).filter(|_| dominates);
        if let Some(pair @ [check, _]) = free_check {
            (moves, zone) = (BitSet::singleton(check), pair.into_iter().collect());
        }
        if free_check.is_none()
            && self.pruning.uses(Rule::Pairing)
            && let Some(lack) = self.pairer.begin(lines, stats.cells)
            && lack <= self.parameters().most_lack
        {
            if let Some(pairing) = self.pairer.pairing() {
                return Ok(Proof::hold(pairing.cells(), None));
            }
            self.answer_by_pairing(
                lines,
                stats,
                &mut moves,
                #[inline(always)]
                |answer| zone |= answer.cells(),
            )?;
        }
        let mut next = self.cell_list_pool.pop().unwrap_or_default();
        let proof = self.try_moves(
            canonical,
            stats,
            moves,
            dominates && free_check.is_none(),
            Proof::hold(zone, None),
            #[inline(always)]
            |worker, cell| {
                after_taking(&mut next, lines, cell, worker.pruning.uses(Rule::Subsumption));
                worker.descend(canonical.key, cell, |worker| worker.breaker_moves(&next))
            },
        );
        self.cell_list_pool.push(next);
        proof
    }

    #[inline(always)]
    fn breaker_node(&mut self, lines: &[BitSet<WORDS>]) -> SearchResult<WORDS> {
        self.count_node()?;
        let threats = Threats::of(lines.iter().copied());
        if threats.wins.len() >= 2 {
            return Ok(Proof::win(threats.wins.take(2).collect(), None));
        }
        if let Some(cell) = threats.wins.first() {
            let mut proof = self.breaker_plays(lines, Key::default(), cell)?;
            proof.zone |= threats.wins;
            return Ok(Proof { best: (!proof.attacker_wins).then_some(cell), ..proof });
        }
        if lines.is_empty() {
            return Ok(Proof::hold(BitSet::EMPTY, None));
        }
        let canonical = self.canonical_lines(lines, BREAKER_SALT);
        self.table.prefetch(canonical.key);
        let mut stats = CellStats::of(lines, &self.parameters().breaker_weights);
        if let Some(proof) = self.probe(canonical, UNLIMITED, stats.cells) {
            return Ok(proof);
        }
        if self.pruning.uses(Rule::Pairing) {
            self.favour_pairings(lines, &mut stats);
        }
        let open = self.open(canonical, UNLIMITED);
        let proof = self.try_moves(
            canonical,
            &stats,
            stats.cells,
            self.pruning.uses(Rule::Domination),
            Proof::win(BitSet::EMPTY, None),
            #[inline(always)]
            |worker, cell| worker.breaker_plays(lines, canonical.key, cell),
        )?;
        Ok(self.store(open, proof))
    }

    #[inline(always)]
    fn breaker_plays(
        &mut self,
        lines: &[BitSet<WORDS>],
        key: Key,
        cell: usize,
    ) -> SearchResult<WORDS> {
        let mut next = self.cell_list_pool.pop().unwrap_or_default();
        next.clear();
        push_filtered(&mut next, lines, |line| !line.contains(cell), |line| line);
        let proof = self.descend(key, cell, |worker| worker.maker_moves(&mut next));
        self.cell_list_pool.push(next);
        proof
    }
}
