//! Finds the nodes of a library that stand for a position.

use super::labels::has_solver_labels;
use super::stones::{Hasher, Stones};
use crate::formats::{Id, Library};
use crate::rules::Symmetry;

/// An entry has a node in these bits, and a part of its key in the others.
const NODE_MASK: u64 = (Library::MAX_MOVES as u64 + 1).next_power_of_two() - 1;

pub(super) struct Index {
    pub library: Library,
    pub hasher: Hasher,
    pub has_solver_labels: bool,
    /// Sorted, which is far quicker to build than a hash table of this size.
    entries: Vec<u64>,
}

impl Index {
    pub fn new(library: Library) -> Self {
        let hasher = Hasher::new(library.rules());
        let mut entries = Vec::with_capacity(library.moves() + 1);
        let mut pending = vec![(Library::ROOT, Stones::EMPTY)];
        while let Some((node, stones)) = pending.pop() {
            entries.push(stones.key() & !NODE_MASK | u64::from(node));
            for child in library.children(node) {
                let played = library.step(child).played();
                pending.extend(played.map(|played| (child, hasher.after(stones, played))));
            }
        }
        entries.sort_unstable();
        Self { has_solver_labels: has_solver_labels(&library), library, hasher, entries }
    }

    /// In the file's order, each with a symmetry that takes its cells onto the board's.
    pub fn find(&self, stones: Stones) -> impl Iterator<Item = (Id, Symmetry)> {
        let part = stones.key() & !NODE_MASK;
        let from = self.entries.partition_point(|&entry| entry < part);
        let alike = self.entries[from..].iter().take_while(move |&&it| it & !NODE_MASK == part);
        alike.filter_map(move |entry| {
            let node = (entry & NODE_MASK) as Id;
            let written = self.hasher.of_line(&self.library.line(node));
            Some((node, self.hasher.onto(written, stones).next()?))
        })
    }

    pub fn has(&self, stones: Stones) -> bool {
        self.find(stones).next().is_some()
    }
}
