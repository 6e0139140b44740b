//! Writes out why the defender holds in the Maker–Breaker game.

use std::collections::HashMap;
use std::io::Write;

use super::error::Written;
use super::notation::{Fact, MIRRORED_PLIES, Notation};
use crate::search::solver::bit_set::BitSet;
use crate::search::solver::lines::{CellStats, after_taking};
use crate::search::solver::maker_breaker::{MAKER_WEIGHTS, free_check};
use crate::search::solver::numbering::Canonical;
use crate::search::solver::table::Key;
use crate::search::solver::worker::Worker;

/// Pairs and references as they are written, each after a space, and the cells that they need.
pub struct Sum<const WORDS: usize> {
    pub text: String,
    pub cells: BitSet<WORDS>,
}

impl<const WORDS: usize> Sum<WORDS> {
    fn new() -> Self {
        Self { text: String::new(), cells: BitSet::EMPTY }
    }

    fn add_pair(&mut self, notation: &Notation, [first, second]: [usize; 2]) {
        self.text.extend([" ", notation.cell(first), notation.cell(second)]);
        self.cells |= BitSet::singleton(first) | BitSet::singleton(second);
    }
}

/// The blockades that have been written, each with its cells in canonical form.
pub type Blockades<const WORDS: usize> = HashMap<Key, (Fact, BitSet<WORDS>)>;

pub struct BlockadeWriter<'a, 'worker, const WORDS: usize> {
    pub worker: &'a mut Worker<'worker, WORDS>,
    pub notation: &'a Notation,
    pub written: &'a mut Blockades<WORDS>,
    pub out: &'a mut dyn Write,
}

impl<const WORDS: usize> BlockadeWriter<'_, '_, WORDS> {
    /// A blockade of `lines` with the attacker to move, if there is one.
    pub fn hold(&mut self, lines: Vec<BitSet<WORDS>>) -> Written<Option<Sum<WORDS>>> {
        if self.worker.maker_moves(&mut lines.clone())?.attacker_wins {
            return Ok(None);
        }
        let mut sum = Sum::new();
        self.add_blockade(lines, &mut sum)?;
        Ok(Some(sum))
    }

    /// A reply to the attacker's `cell` and the blockade after it, if there is one.
    pub fn reply(&mut self, lines: &[BitSet<WORDS>], cell: usize) -> Written<Option<Sum<WORDS>>> {
        let mut next = Vec::new();
        after_taking(&mut next, lines, cell, true);
        self.worker.ply += 1;
        let proof = self.worker.breaker_moves(&next)?;
        let mut sum = None;
        if let Some(reply) = proof.best.filter(|_| !proof.attacker_wins) {
            let text = format!(" {}", self.notation.cell(reply));
            let sum = sum.insert(Sum { text, cells: BitSet::singleton(reply) });
            next.retain(|line| !line.contains(reply));
            self.worker.ply += 1;
            self.add_blockade(next, sum)?;
            self.worker.ply -= 1;
        }
        self.worker.ply -= 1;
        Ok(sum)
    }

    /// It takes the search's steps in the search's order, so that the table knows the positions.
    fn add_blockade(&mut self, mut lines: Vec<BitSet<WORDS>>, sum: &mut Sum<WORDS>) -> Written {
        let (notation, numbering) = (self.notation, self.worker.numbering);
        let stats = self.worker.remove_twins(&mut lines, |twins| sum.add_pair(notation, twins));
        let canonical = numbering.canonical(self.worker.ply <= MIRRORED_PLIES, |symmetry| {
            let images = lines.iter().map(|&line| numbering.image(symmetry, line));
            images.fold(Key::default(), |key, line| key.with(line, 0))
        });
        if self.written.contains_key(&canonical.key) {
            self.refer(canonical, sum);
        } else if self.worker.pairer.begin(&lines, stats.cells).is_some()
            && let Some(pairing) = self.worker.pairer.pairing()
        {
            pairing.pairs().for_each(|pair| sum.add_pair(notation, pair));
        } else if let Some(component) = self.worker.first_component(&lines) {
            let (inside, outside) = lines.iter().partition(|line| line.intersects(component));
            self.add_blockade(inside, sum)?;
            self.add_blockade(outside, sum)?;
        } else if let Some([check, answer]) = free_check(&lines, &stats) {
            // As a pair they block all lines through the answer, and the others do without the check.
            sum.add_pair(notation, [check, answer]);
            let mut next = Vec::new();
            after_taking(&mut next, &lines, check, true);
            next.retain(|line| !line.contains(answer));
            self.worker.ply += 2;
            self.add_blockade(next, sum)?;
            self.worker.ply -= 2;
        } else {
            let cells = self.write_choice(&lines)?;
            let number = self.written.len() as u32 + 1;
            let fact = Fact { number, symmetry: canonical.symmetry as u8 };
            let cells = numbering.image(canonical.symmetry, cells);
            self.written.insert(canonical.key, (fact, cells));
            self.refer(canonical, sum);
        }
        Ok(())
    }

    fn refer(&self, canonical: Canonical, sum: &mut Sum<WORDS>) {
        let (fact, cells) = self.written[&canonical.key];
        sum.text.extend([" ", &self.notation.reference(fact, canonical)]);
        let numbering = self.worker.numbering;
        sum.cells |= numbering.image(numbering.inverses[canonical.symmetry], cells);
    }

    /// Writes replies until each move has one, and returns the cells that they need.
    fn write_choice(&mut self, lines: &[BitSet<WORDS>]) -> Written<BitSet<WORDS>> {
        let stats = CellStats::of(lines, &MAKER_WEIGHTS);
        let undominated = stats.cells.filter(|&cell| stats.dominator(cell).is_none()).collect();
        let (mut unanswered, mut cells) = (stats.cells, BitSet::EMPTY);
        let mut replies = Vec::new();
        if self.worker.pairer.begin(lines, stats.cells).is_some() {
            self.worker.answer_by_pairing(lines, &stats, &mut unanswered, |answer| {
                let mut sum = Sum::<WORDS>::new();
                sum.text.extend(answer.reply().map(|it| format!(" {}", self.notation.cell(it))));
                answer.pairs().for_each(|pair| sum.add_pair(self.notation, pair));
                cells |= answer.cells();
                replies.push(sum.text);
            })?;
        }
        while let Some(cell) = stats.heaviest(unanswered & undominated) {
            let reply = self.reply(lines, cell)?.expect("the defender holds");
            unanswered &= reply.cells;
            cells |= reply.cells;
            replies.push(reply.text);
        }
        write!(self.out, "choose{}", replies.join(","))?;
        for (index, taken) in unanswered.enumerate() {
            let substitute = (stats.dominators[taken] & undominated).first();
            let substitute = substitute.expect("a chain of dominators ends");
            let [taken_name, name] = [taken, substitute].map(|cell| self.notation.cell(cell));
            write!(self.out, "{} {taken_name}{name}", if index == 0 { ";" } else { "" })?;
            cells |= BitSet::singleton(substitute);
        }
        writeln!(self.out)?;
        Ok(cells)
    }
}
