//! What has been proven so far, in bounded memory.

use fixedbitset::{Block, FixedBitSet};

use super::steps::{Checked, ensure};

/// For the blockades, and again for the positions.
const MAX_MEBIBYTES: usize = 384;
const MAX_BLOCKS: usize = (MAX_MEBIBYTES << 20) / size_of::<Block>();

/// Two sets: a blockade's cells and lines, or the stones of X and O.
pub type Fact<'a> = (&'a [Block], &'a [Block]);

/// Facts of one kind, packed in the order of their numbers.
#[derive(Default)]
pub struct Store {
    blocks: Vec<Block>,
    sizes: [usize; 2],
}

impl Store {
    /// `keyword` is that of the steps that prove such facts.
    pub fn push(&mut self, sets: [&FixedBitSet; 2], keyword: &str) -> Checked {
        let sets = sets.map(FixedBitSet::as_slice);
        self.sizes = sets.map(<[Block]>::len);
        let needed = self.blocks.len() + self.sizes[0] + self.sizes[1];
        ensure(needed <= MAX_BLOCKS, || {
            format!("its \"{keyword}\" steps need more than the limit of {MAX_MEBIBYTES} MiB")
        })?;
        if needed > self.blocks.capacity() {
            let room = (2 * needed).min(MAX_BLOCKS) - self.blocks.len();
            self.blocks
                .try_reserve_exact(room)
                .map_err(|_| "there is no memory left to check it")?;
        }
        sets.iter().for_each(|set| self.blocks.extend_from_slice(set));
        Ok(())
    }

    pub fn get(&self, index: usize) -> Option<Fact<'_>> {
        let [first, second] = self.sizes;
        Some(self.blocks.chunks((first + second).max(1)).nth(index)?.split_at(first))
    }
}
