//! Completes a matching by cutting bundles differently.
//!
//! Where groups need more cells than they can reach, some bundle must be cut so that it needs fewer
//! of those cells. The search tries each such cut in turn.

use arrayvec::ArrayVec;

use super::bundles::{Cut, MAX_LINES, Span};
use super::matching::{Matcher, Matching};
use crate::search::accelerated;
use crate::search::solver::bit_set::BitSet;

/// The cuts that are tried for the last missing cell, and for each of the others.
const LAST_TRIES: usize = 24;
const TRIES: usize = 8;
const MAX_OPTIONS: usize = 32;

/// Bundles, each by its first line.
type BundleSet = BitSet<{ MAX_LINES / 64 }>;

#[derive(Clone, Copy)]
struct Recut {
    bundle: Span,
    cut: Cut,
    promise: i32,
}

struct Search<'a, const WORDS: usize> {
    matcher: &'a mut Matcher<WORDS>,
    tries_left: usize,
    /// What has failed at this level or above need not be tried below.
    failed: ArrayVec<(Span, Cut), LAST_TRIES>,
}

impl<const WORDS: usize> Matcher<WORDS> {
    /// Makes the settled `matching` a pairing, if a short search finds one. Otherwise it ends as
    /// near to one as the search came.
    #[inline(always)]
    pub fn complete(&mut self, matching: &mut Matching<WORDS>) -> bool {
        while matching.lack() > 0 {
            let tries_left = if matching.lack() == 1 { LAST_TRIES } else { TRIES };
            let mut search = Search { matcher: self, tries_left, failed: ArrayVec::new() };
            if !search.relieve(matching, BundleSet::EMPTY) {
                return false;
            }
        }
        true
    }
}

impl<const WORDS: usize> Search<'_, WORDS> {
    /// Finds cuts with which `matching` lacks less. The `fixed` bundles keep theirs.
    fn relieve(&mut self, matching: &mut Matching<WORDS>, fixed: BundleSet) -> bool {
        accelerated(
            #[inline(always)]
            || {
                let (mut options, known_failures) =
                    (self.options(matching, fixed), self.failed.len());
                while self.tries_left > 0
                    && let Some(best) = (0..options.len()).max_by_key(|&it| options[it].promise)
                {
                    let Recut { bundle, cut, .. } = options.swap_remove(best);
                    self.tries_left -= 1;
                    let mut next = *matching;
                    next.release(bundle, self.matcher.bundles.cells(bundle));
                    let fixed = fixed | BitSet::singleton(bundle.first.into());
                    if self.matcher.add(&mut next, bundle, cut).is_some()
                        && self.matcher.settle(&mut next, matching.lack()).is_some()
                        && (next.lack() < matching.lack()
                            || self.tries_left > 0 && self.relieve(&mut next, fixed))
                    {
                        *matching = next;
                        return true;
                    }
                    self.failed.push((bundle, cut));
                }
                self.failed.truncate(known_failures);
                false
            },
        )
    }

    /// The cuts that need fewer of the crowded cells than the present ones.
    #[inline(always)]
    fn options(
        &self,
        matching: &Matching<WORDS>,
        fixed: BundleSet,
    ) -> ArrayVec<Recut, MAX_OPTIONS> {
        let (bundles, crowded) = (&self.matcher.bundles, matching.crowded);
        let is_inside = |group| (bundles.core(group) & matching.open).is_subset(crowded);
        let lacking = matching.lacking().iter().copied().filter(|&group| is_inside(group));
        let (mut demands, mut involved) = ([0i8; MAX_LINES], BundleSet::EMPTY);
        for group in crowded.map(|cell| matching.owners[cell]).chain(lacking) {
            demands[usize::from(group.first)] += 1;
            involved |= BitSet::singleton(group.first.into());
        }
        let mut options = ArrayVec::new();
        let mut latest = None;
        for line in involved {
            let bundle =
                bundles.around(Span { first: line as u8, last: line as u8 }, matching.blocked);
            if bundle.first == bundle.last
                || latest.replace(bundle) == Some(bundle)
                || fixed.contains(bundle.first.into())
            {
                continue;
            }
            let demand: i8 = demands[bundle.first.into()..=bundle.last.into()].iter().sum();
            for cut in Cut::all(bundle) {
                let (mut relief, mut is_possible) = (i32::from(demand), true);
                for group in cut.groups(bundle) {
                    let core = bundles.core(group) & matching.open;
                    is_possible &= core.len() >= 2;
                    relief -= 2u32.saturating_sub((core & !crowded).len()) as i32;
                }
                if is_possible && relief > 0 && !self.failed.contains(&(bundle, cut)) {
                    let promise = 2 * relief - cut.group_count() as i32;
                    let _ = options.try_push(Recut { bundle, cut, promise });
                }
            }
        }
        options
    }
}
