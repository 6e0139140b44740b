//! Gives each group of lines two cells of its own, by augmenting paths.

use super::bundles::{Bundles, Cut, Span};
use crate::search::solver::bit_set::{BitSet, PerCell};

/// A matching that lacks more cells than this is given up.
const MAX_LACK: usize = 32;

/// Cells that groups have been given. It is a pairing once they lack none.
#[derive(Clone, Copy)]
pub struct Matching<const WORDS: usize> {
    /// The cells that pairs may use.
    pub(super) open: BitSet<WORDS>,
    spare: BitSet<WORDS>,
    /// The defender's reply, if any. The lines through it need no pair.
    pub(super) blocked: BitSet<WORDS>,
    pub(super) owners: PerCell<Span, WORDS>,
    /// A group for each cell that it lacks.
    lacking: [Span; MAX_LACK],
    lack: usize,
    /// While any lacks: the fewest cells found to be wanted by groups that need more (Hall's condition).
    pub(super) crowded: BitSet<WORDS>,
}

/// What the matchings of one position share.
pub struct Matcher<const WORDS: usize> {
    pub bundles: Bundles<WORDS>,
    /// Pairs do without these cells where they can.
    pub avoided: BitSet<WORDS>,
    /// For an augmenting path: the cells, by how many groups must move aside to free them.
    levels: Vec<BitSet<WORDS>>,
}

impl<const WORDS: usize> Matching<WORDS> {
    #[inline(always)]
    pub(super) fn new(open: BitSet<WORDS>) -> Self {
        Self {
            open,
            spare: open,
            blocked: BitSet::EMPTY,
            owners: PerCell::filled(Span::default()),
            lacking: [Span::default(); _],
            lack: 0,
            crowded: BitSet::EMPTY,
        }
    }

    /// How many cells are missing from a pairing.
    #[inline(always)]
    pub fn lack(&self) -> usize {
        self.lack
    }

    #[inline(always)]
    pub(super) fn lacking(&self) -> &[Span] {
        &self.lacking[..self.lack]
    }

    #[inline(always)]
    fn used(&self) -> BitSet<WORDS> {
        self.open & !self.spare
    }

    /// The reply and the cells of the pairs.
    #[inline(always)]
    pub fn cells(&self) -> BitSet<WORDS> {
        self.used() | self.blocked
    }

    pub fn reply(&self) -> Option<usize> {
        self.blocked.first()
    }

    pub fn pairs(&self) -> impl Iterator<Item = [usize; 2]> {
        self.used().filter_map(|cell| {
            let is_partner = |&other: &usize| self.owners[other] == self.owners[cell];
            Some([self.used().take_while(|&other| other < cell).find(is_partner)?, cell])
        })
    }

    #[inline(always)]
    fn ask(&mut self, group: Span) -> Option<()> {
        *self.lacking.get_mut(self.lack)? = group;
        self.lack += 1;
        Some(())
    }

    /// Takes `cell` out of play, as the attacker's move does.
    #[inline(always)]
    pub(super) fn close(&mut self, cell: usize) -> Option<()> {
        let was_used = self.used().contains(cell);
        (self.open, self.spare) = (self.open.without(cell), self.spare.without(cell));
        if was_used { self.ask(self.owners[cell]) } else { Some(()) }
    }

    /// Dissolves the groups of `bundle`, whose lines have these `cells`.
    #[inline(always)]
    pub(super) fn release(&mut self, bundle: Span, cells: BitSet<WORDS>) {
        for cell in cells & self.used() {
            let is_own = bundle.covers(self.owners[cell]);
            self.spare |= if is_own { BitSet::singleton(cell) } else { BitSet::EMPTY };
        }
        let mut kept = 0;
        for index in 0..self.lack {
            let group = self.lacking[index % MAX_LACK];
            self.lacking[kept % MAX_LACK] = group;
            kept += usize::from(!bundle.covers(group));
        }
        self.lack = kept;
    }
}

impl<const WORDS: usize> Matcher<WORDS> {
    pub fn new() -> Self {
        Self { bundles: Bundles::new(), avoided: BitSet::EMPTY, levels: Vec::new() }
    }

    /// The lowest cell, which is nearest the edge, and is least likely to be wanted by others.
    #[inline(always)]
    fn choose(&self, cells: BitSet<WORDS>) -> Option<usize> {
        let welcome = cells & !self.avoided;
        if welcome.is_empty() { cells } else { welcome }.first()
    }

    /// Adds the groups of a cut, with such cells as are spare.
    #[inline(always)]
    pub fn add(&self, matching: &mut Matching<WORDS>, bundle: Span, cut: Cut) -> Option<()> {
        for group in cut.groups(bundle) {
            for _ in 0..2 {
                match self.choose(self.bundles.core(group) & matching.spare) {
                    Some(cell) => {
                        matching.spare = matching.spare.without(cell);
                        matching.owners[cell] = group;
                    }
                    None => matching.ask(group)?,
                }
            }
        }
        Some(())
    }

    /// Finds all cells that can be found with the cuts as they are. Fails once it lacks more than `most`.
    #[inline(always)]
    pub fn settle(&mut self, matching: &mut Matching<WORDS>, most: usize) -> Option<()> {
        matching.crowded = BitSet::ALL;
        for index in 0..std::mem::take(&mut matching.lack) {
            let group = matching.lacking[index % MAX_LACK];
            if let Err(crowded) = self.augment(matching, group) {
                if matching.lack == most {
                    return None;
                }
                matching.ask(group)?;
                if crowded.len() <= matching.crowded.len() {
                    matching.crowded = crowded;
                }
            }
        }
        Some(())
    }

    /// Gives `group` one more cell, moving others aside. If none can be had, returns all those reached.
    #[inline(always)]
    fn augment(
        &mut self,
        matching: &mut Matching<WORDS>,
        group: Span,
    ) -> Result<(), BitSet<WORDS>> {
        let Self { bundles, levels, .. } = self;
        let mut new = bundles.core(group) & matching.open;
        let mut reached = new;
        levels.clear();
        while !new.intersects(matching.spare) {
            if new.is_empty() {
                return Err(reached);
            }
            levels.push(new);
            let mut wanted = BitSet::EMPTY;
            for cell in new {
                wanted |= bundles.core(matching.owners[cell]);
            }
            new = wanted & matching.open & !reached;
            reached |= new;
        }
        let mut vacant = self.choose(new & matching.spare).ok_or(reached)?;
        matching.spare = matching.spare.without(vacant);
        for mut level in self.levels.iter().rev().copied() {
            let can_move =
                |&cell: &usize| self.bundles.core(matching.owners[cell]).contains(vacant);
            let cell = level.find(can_move).expect("each level is reached from the one before");
            matching.owners[vacant] = matching.owners[cell];
            vacant = cell;
        }
        matching.owners[vacant] = group;
        Ok(())
    }
}
