//! Answers the attacker's moves with one reply and a pairing, which spares two plies of search.

use super::bundles::MAX_LINES;
use super::matching::{Matcher, Matching};
use crate::search::solver::bit_set::{BitSet, PerCell};
use crate::search::solver::lines::{CellStats, LineWeights};

/// How many replies are tried for one move, and how much of the heaviest one's weight each must have.
const REPLIES: usize = 8;
const LEAST_EIGHTHS: u32 = 5;
/// What the attacker's move adds to the weight of a line, by the empty cells that it had.
const GAINS: LineWeights = [0, 0, 0, 70, 21, 3, 3, 2, 2];

/// Looks for pairings in one position at a time.
pub struct Pairer<const WORDS: usize> {
    matcher: Matcher<WORDS>,
    /// As near to a pairing as the position itself comes.
    base: Matching<WORDS>,
    /// The replies that have been tried, and for each the place of its pairing, if it leaves one
    /// when the attacker passes.
    tried: BitSet<WORDS>,
    places: PerCell<Option<u16>, WORDS>,
    pairings: Vec<Matching<WORDS>>,
}

impl<const WORDS: usize> Pairer<WORDS> {
    pub fn new() -> Self {
        Self {
            matcher: Matcher::new(),
            base: Matching::new(BitSet::EMPTY),
            tried: BitSet::EMPTY,
            places: PerCell::filled(None),
            pairings: Vec::new(),
        }
    }

    /// Turns to the position with these `lines`, and tells how many cells it lacks for a pairing.
    /// `None` if it is far from one; then nothing else may be asked about it.
    #[inline(always)]
    pub fn begin(&mut self, lines: &[BitSet<WORDS>], cells: BitSet<WORDS>) -> Option<usize> {
        if lines.len() > MAX_LINES {
            return None;
        }
        let Self { matcher, base, .. } = self;
        matcher.bundles.fill(lines);
        matcher.avoided = BitSet::EMPTY;
        *base = Matching::new(cells);
        for &(bundle, _) in &matcher.bundles.all {
            matcher.add(base, bundle, matcher.bundles.first_cut(bundle))?;
        }
        matcher.settle(base, usize::MAX)?;
        self.tried = BitSet::EMPTY;
        self.pairings.clear();
        Some(self.base.lack())
    }

    /// A pairing of the position as it is.
    #[inline(always)]
    pub fn pairing(&mut self) -> Option<&Matching<WORDS>> {
        self.matcher.complete(&mut self.base).then_some(&self.base)
    }

    /// As near to a pairing as the position comes once the defender has `reply`.
    #[inline(always)]
    pub fn after_reply(&mut self, reply: usize) -> Option<Matching<WORDS>> {
        let (matcher, mut matching) = (&mut self.matcher, self.base);
        matching.blocked = BitSet::singleton(reply);
        // The cell's owner has lines through it, so the request that this makes is dropped below.
        matching.close(reply)?;
        for &(bundle, cells) in matcher.bundles.all.iter().filter(|it| it.1.contains(reply)) {
            matching.release(bundle, cells);
            for part in matcher.bundles.remains(bundle, matching.blocked).into_iter().flatten() {
                matcher.add(&mut matching, part, matcher.bundles.first_cut(part))?;
            }
        }
        matcher.settle(&mut matching, usize::MAX)?;
        Some(matching)
    }

    /// A reply to the attacker's `cell` that leaves a pairing. It prefers one that serves for the
    /// other `moves` too.
    #[inline(always)]
    pub fn answer(
        &mut self,
        lines: &[BitSet<WORDS>],
        stats: &CellStats<WORDS>,
        cell: usize,
        moves: BitSet<WORDS>,
    ) -> Option<Matching<WORDS>> {
        self.matcher.avoided = moves;
        let (mut weights, mut replies) = (stats.weights, stats.cells.without(cell));
        for &line in lines.iter().filter(|line| line.contains(cell)) {
            if line.len() == 2 {
                replies &= line;
            }
            line.for_each(|other| weights[other] += GAINS[line.len() as usize]);
        }
        let bar = weights[weights.heaviest(replies)?] * LEAST_EIGHTHS / 8;
        replies = weights.at_least(bar, replies);
        for _ in 0..REPLIES {
            let reply = weights.heaviest(replies)?;
            replies = replies.without(reply);
            if let Some(mut matching) = self.pairing_after(reply)
                && matching.close(cell).is_some()
                && self.matcher.settle(&mut matching, usize::MAX).is_some()
                && self.matcher.complete(&mut matching)
            {
                return Some(matching);
            }
        }
        None
    }

    #[inline(always)]
    fn pairing_after(&mut self, reply: usize) -> Option<Matching<WORDS>> {
        if !self.tried.contains(reply) {
            self.tried |= BitSet::singleton(reply);
            let pairing = self.after_reply(reply).take_if(|it| self.matcher.complete(it));
            self.places[reply] = pairing.is_some().then_some(self.pairings.len() as u16);
            self.pairings.extend(pairing);
        }
        self.places[reply].map(|place| self.pairings[usize::from(place)])
    }
}
