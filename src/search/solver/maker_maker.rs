//! The real game (Maker–Maker), as one question: can the attacker force a line first?

use super::bit_set::BitSet;
use super::lines::{CellStats, Line, Threats, drop_subsumed, fork_defences, push_filtered};
use super::numbering::Canonical;
use super::proof::{Proof, SearchResult};
use super::pruning::Rule;
use super::table::Key;
use super::worker::{UNLIMITED, Worker};
use crate::search::accelerated;

/// A position, from the side to move.
#[derive(Clone, Copy)]
pub(super) struct State<'a, const WORDS: usize> {
    pub own: &'a [Line<WORDS>],
    pub other: &'a [Line<WORDS>],
    pub free: BitSet<WORDS>,
    pub attacker_moves: bool,
    /// How many more moves the attacker may take.
    pub moves_left: u16,
}

#[inline(always)]
fn cells<const WORDS: usize>(lines: &[Line<WORDS>]) -> impl Iterator<Item = BitSet<WORDS>> + Clone {
    lines.iter().map(|line| line.cells)
}

impl<const WORDS: usize> State<'_, WORDS> {
    #[inline(always)]
    fn attack(&self) -> &[Line<WORDS>] {
        if self.attacker_moves { self.own } else { self.other }
    }

    /// The side to move reaches its goal by playing `best`: the attacker wins, the defender holds.
    #[inline(always)]
    fn success(&self, best: Option<usize>) -> Proof<WORDS> {
        Proof { attacker_wins: self.attacker_moves, zone: self.free, best }
    }

    #[inline(always)]
    fn failure(&self) -> Proof<WORDS> {
        Proof { attacker_wins: !self.attacker_moves, zone: self.free, best: None }
    }
}

impl<const WORDS: usize> Worker<'_, WORDS> {
    /// A zone narrower than all free cells comes only from the Maker–Breaker game.
    pub fn maker_maker(&mut self, state: State<WORDS>) -> SearchResult<WORDS> {
        accelerated(
            #[inline(always)]
            || self.maker_maker_node(state),
        )
    }

    #[inline(always)]
    fn maker_maker_node(&mut self, state: State<WORDS>) -> SearchResult<WORDS> {
        self.count_node()?;
        let (own, other) = (Threats::of(cells(state.own)), Threats::of(cells(state.other)));
        if let Some(cell) = own.wins.first() {
            return Ok(state.success(Some(cell)));
        }
        if state.attack().is_empty() {
            return Ok(Proof::hold(state.free, None));
        }
        if other.wins.len() >= 2 {
            return Ok(state.failure());
        }
        if let Some(block) = other.wins.first() {
            let succeeds =
                self.play(state, Key::default(), block)?.attacker_wins == state.attacker_moves;
            return Ok(if succeeds { state.success(Some(block)) } else { state.failure() });
        }

        let mut moves = state.free;
        if self.play_pruning.uses(Rule::Forks) {
            if let Some((cell, _)) = own.forks(cells(state.own)).next() {
                return Ok(state.success(Some(cell)));
            }
            for fork in other.forks(cells(state.other)) {
                moves &= fork_defences(fork, own.checks);
            }
            if moves.is_empty() {
                return Ok(state.failure());
            }
        }

        let canonical = self.canonical_state(state);
        if let Some(proof) = self.probe(canonical, state.moves_left, state.free) {
            // The stored zone may come from a position with other dead cells.
            return Ok(Proof { zone: state.free, ..proof });
        }
        let open = self.open(canonical, state.moves_left);
        let proof = self.search_state(state, canonical, moves)?;
        Ok(self.store(open, proof))
    }

    #[inline(always)]
    fn canonical_state(&self, state: State<WORDS>) -> Canonical {
        let keeps_dead_cells = !self.play_pruning.uses(Rule::DeadCells);
        self.canonicalise(
            #[inline(always)]
            |symmetry| {
                let image = |cells| self.numbering.image(symmetry, cells);
                let mut key =
                    Key::default().with(BitSet::<1>::EMPTY, 3 + u64::from(state.attacker_moves));
                for (lines, salt) in [(state.own, 5), (state.other, 6)] {
                    for line in lines {
                        let guarded = || Key::default().with(image(line.guards), salt).short();
                        key = if line.guards.is_empty() {
                            key.with(image(line.cells), salt)
                        } else {
                            key.with(image(line.cells), guarded())
                        };
                    }
                }
                if keeps_dead_cells { key.with(image(state.free), 7) } else { key }
            },
        )
    }

    /// Asks the Maker–Breaker game first, and then tries `moves`.
    #[inline(always)]
    fn search_state(
        &mut self,
        state: State<WORDS>,
        canonical: Canonical,
        mut moves: BitSet<WORDS>,
    ) -> SearchResult<WORDS> {
        let State { own, other, attacker_moves, .. } = state;
        let [attack, defence] = if attacker_moves { [own, other] } else { [other, own] };
        let is_reduced = self.play_pruning.uses(Rule::Subsumption);
        if state.moves_left == UNLIMITED
            && let Some(proof) =
                self.holds_by_blocking(cells(attack), is_reduced, attacker_moves)?
        {
            return Ok(proof);
        }
        let stats = CellStats::of_both(cells(attack), cells(defence));
        if self.play_pruning.uses(Rule::DeadCells) {
            moves &= stats.cells;
        }
        let proof = self.try_moves(
            canonical,
            &stats,
            moves,
            self.play_pruning.uses(Rule::Domination),
            state.failure(),
            #[inline(always)]
            |worker, cell| {
                let proof = worker.play(state, canonical.key, cell)?;
                // If the move spoilt an own line, its refutation need not block that line.
                let spoils = || own.iter().any(|line| line.guards.contains(cell));
                let zone = if attacker_moves && !spoils() { proof.zone } else { state.free };
                Ok(Proof { zone, ..proof })
            },
        )?;
        Ok(Proof { zone: state.free, ..proof })
    }

    #[inline(always)]
    fn play(&mut self, state: State<WORDS>, key: Key, cell: usize) -> SearchResult<WORDS> {
        let spent = u16::from(state.attacker_moves && state.moves_left != UNLIMITED);
        let moves_left = state.moves_left - spent;
        // A line is dropped once its side has too few moves left to fill it in time.
        let other_reach = u32::from(moves_left);
        let own_reach = other_reach.saturating_sub(u32::from(!state.attacker_moves));
        let taken = |line: Line<WORDS>| Line {
            cells: line.cells.without(cell),
            guards: line.guards.without(cell),
        };
        let [mut own, mut other] = [(); 2].map(|()| self.line_list_pool.pop().unwrap_or_default());
        own.clear();
        push_filtered(
            &mut own,
            state.own,
            |line| !line.guards.contains(cell) & (line.cells.without(cell).len() <= own_reach),
            taken,
        );
        if self.play_pruning.uses(Rule::Subsumption) {
            drop_subsumed(&mut own, |line| line.cells);
        }
        other.clear();
        push_filtered(
            &mut other,
            state.other,
            |line| !line.cells.contains(cell) & (line.cells.len() <= other_reach),
            taken,
        );

        let free = state.free.without(cell);
        let attacker_moves = !state.attacker_moves;
        let next = State { own: &other, other: &own, free, attacker_moves, moves_left };
        let proof = self.descend(key, cell, |worker| worker.maker_maker(next));
        self.line_list_pool.extend([own, other]);
        proof
    }
}
