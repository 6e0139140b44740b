//! What pairings tell the Maker–Breaker search about its moves before it plays them.

use super::bit_set::BitSet;
use super::lines::CellStats;
use super::pairing::Matching;
use super::worker::Worker;
use crate::search::Interrupted;

/// This many of the defender's heaviest moves gain weight for each cell that they save a pairing.
const WEIGHED_REPLIES: usize = 5;
const SAVED_CELL_WEIGHT: u32 = 16;

impl<const WORDS: usize> Worker<'_, WORDS> {
    /// Removes from `moves` those that a reply and a pairing answer, and calls `on_answer` with each.
    #[inline(always)]
    pub fn answer_by_pairing(
        &mut self,
        lines: &[BitSet<WORDS>],
        stats: &CellStats<WORDS>,
        moves: &mut BitSet<WORDS>,
        mut on_answer: impl FnMut(&Matching<WORDS>),
    ) -> Result<(), Interrupted> {
        let mut untried = *moves;
        let mut patience = self.parameters().patience;
        while let Some(cell) = stats.heaviest(untried).filter(|_| patience > 0) {
            untried = untried.without(cell);
            if stats.dominator(cell).is_some() {
                continue;
            }
            self.count_node()?;
            if let Some(answer) = self.pairer.answer(lines, stats, cell, *moves) {
                *moves &= answer.cells();
                untried &= *moves;
                on_answer(&answer);
                patience = usize::MAX;
            }
            patience -= 1;
        }
        Ok(())
    }

    /// The cells that a pairing lacks tell how hard the proof will be, as a proof number does.
    #[inline(always)]
    pub fn favour_pairings(&mut self, lines: &[BitSet<WORDS>], stats: &mut CellStats<WORDS>) {
        let Some(best) = stats.heaviest(stats.cells) else { return };
        let bar = stats.weights[best].saturating_sub(2 * SAVED_CELL_WEIGHT);
        let is_rival =
            |&cell: &usize| stats.weights[cell] >= bar && stats.dominator(cell).is_none();
        let mut unweighed: BitSet<WORDS> = stats.cells.filter(is_rival).collect();
        if unweighed.len() < 2 {
            return;
        }
        let Some(lack @ 1..) = self.pairer.begin(lines, stats.cells) else { return };
        for _ in 0..WEIGHED_REPLIES {
            let Some(cell) = stats.heaviest(unweighed) else { break };
            unweighed = unweighed.without(cell);
            let saved =
                self.pairer.after_reply(cell).map_or(0, |it| lack.saturating_sub(it.lack()));
            stats.weights[cell] += SAVED_CELL_WEIGHT * saved as u32;
        }
    }
}
