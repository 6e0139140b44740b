//! Writes out why the defender holds in the Maker–Breaker game.

use std::collections::HashMap;
use std::io::Write;

use super::error::Written;
use super::notation::{Fact, Likeness, Notation};
use crate::search::solver::bit_set::BitSet;
use crate::search::solver::lines::{CellStats, after_taking};
use crate::search::solver::maker_breaker::{MAKER_WEIGHTS, free_check};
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

pub struct Blockades<'a, const WORDS: usize> {
    notation: &'a Notation,
    /// Each with its cells, under the symmetry of its likeness.
    written: HashMap<Key, (Fact, BitSet<WORDS>)>,
    count: u32,
}

impl<'a, const WORDS: usize> Blockades<'a, WORDS> {
    pub fn new(notation: &'a Notation) -> Self {
        Self { notation, written: HashMap::new(), count: 0 }
    }

    /// A blockade of `lines` with the attacker to move, if there is one.
    pub fn hold(
        &mut self,
        worker: &mut Worker<WORDS>,
        lines: Vec<BitSet<WORDS>>,
        out: &mut dyn Write,
    ) -> Written<Option<Sum<WORDS>>> {
        if worker.maker_moves(&mut lines.clone())?.attacker_wins {
            return Ok(None);
        }
        let mut sum = Sum::new();
        self.add_blockade(worker, lines, &mut sum, out)?;
        Ok(Some(sum))
    }

    /// A reply to the attacker's `cell` and the blockade after it, if there is one.
    pub fn reply(
        &mut self,
        worker: &mut Worker<WORDS>,
        lines: &[BitSet<WORDS>],
        cell: usize,
        out: &mut dyn Write,
    ) -> Written<Option<Sum<WORDS>>> {
        let mut next = Vec::new();
        after_taking(&mut next, lines, cell, true);
        worker.ply += 1;
        let proof = worker.breaker_moves(&next)?;
        let mut sum = None;
        if let Some(reply) = proof.best.filter(|_| !proof.attacker_wins) {
            let text = format!(" {}", self.notation.cell(reply));
            let sum = sum.insert(Sum { text, cells: BitSet::singleton(reply) });
            next.retain(|line| !line.contains(reply));
            worker.ply += 1;
            self.add_blockade(worker, next, sum, out)?;
            worker.ply -= 1;
        }
        worker.ply -= 1;
        Ok(sum)
    }

    /// It takes the search's steps in the search's order, so that the table knows the positions.
    fn add_blockade(
        &mut self,
        worker: &mut Worker<WORDS>,
        mut lines: Vec<BitSet<WORDS>>,
        sum: &mut Sum<WORDS>,
        out: &mut dyn Write,
    ) -> Written {
        let notation = self.notation;
        let stats = worker.remove_twins(&mut lines, |twins| sum.add_pair(notation, twins));
        let likeness = Likeness::of(worker.numbering, worker.ply, |symmetry| {
            let images = lines.iter().map(|&line| worker.numbering.image(symmetry, line));
            images.fold(Key::default(), |key, line| key.with(line, 0))
        });
        if self.written.contains_key(&likeness.key) {
            self.refer(worker, likeness, sum);
        } else if worker.pairer.begin(&lines, stats.cells).is_some()
            && let Some(pairing) = worker.pairer.pairing()
        {
            pairing.pairs().for_each(|pair| sum.add_pair(notation, pair));
        } else if let Some(component) = worker.first_component(&lines) {
            let (inside, outside) = lines.iter().partition(|line| line.intersects(component));
            self.add_blockade(worker, inside, sum, out)?;
            self.add_blockade(worker, outside, sum, out)?;
        } else if let Some([check, answer]) = free_check(&lines, &stats) {
            // As a pair they block all lines through the answer, and the others do without the check.
            sum.add_pair(notation, [check, answer]);
            let mut next = Vec::new();
            after_taking(&mut next, &lines, check, true);
            next.retain(|line| !line.contains(answer));
            worker.ply += 2;
            self.add_blockade(worker, next, sum, out)?;
            worker.ply -= 2;
        } else {
            let cells = self.write_choice(worker, &lines, out)?;
            self.count += 1;
            let fact = Fact { number: self.count, symmetry: likeness.symmetry as u8 };
            let cells = worker.numbering.image(likeness.symmetry, cells);
            self.written.insert(likeness.key, (fact, cells));
            self.refer(worker, likeness, sum);
        }
        Ok(())
    }

    fn refer(&self, worker: &Worker<WORDS>, likeness: Likeness, sum: &mut Sum<WORDS>) {
        let (fact, cells) = self.written[&likeness.key];
        sum.text.extend([" ", &self.notation.reference(fact, likeness)]);
        sum.cells |= worker.numbering.preimage(likeness.symmetry, cells);
    }

    /// Writes replies until each move has one, and returns the cells that they need.
    fn write_choice(
        &mut self,
        worker: &mut Worker<WORDS>,
        lines: &[BitSet<WORDS>],
        out: &mut dyn Write,
    ) -> Written<BitSet<WORDS>> {
        let stats = CellStats::of(lines, &MAKER_WEIGHTS);
        let undominated = stats.cells.filter(|&cell| stats.dominator(cell).is_none()).collect();
        let (mut unanswered, mut cells) = (stats.cells, BitSet::EMPTY);
        let mut replies = Vec::new();
        if worker.pairer.begin(lines, stats.cells).is_some() {
            worker.answer_by_pairing(lines, &stats, &mut unanswered, |answer| {
                let mut sum = Sum::<WORDS>::new();
                sum.text.extend(
                    answer.reply().into_iter().flat_map(|it| [" ", self.notation.cell(it)]),
                );
                answer.pairs().for_each(|pair| sum.add_pair(self.notation, pair));
                cells |= answer.cells();
                replies.push(sum.text);
            })?;
        }
        while let Some(cell) = stats.heaviest(unanswered & undominated) {
            let reply = self.reply(worker, lines, cell, out)?.expect("the defender holds");
            unanswered &= reply.cells;
            cells |= reply.cells;
            replies.push(reply.text);
        }
        write!(out, "choose{}", replies.join(","))?;
        for (index, taken) in unanswered.enumerate() {
            let substitute = (stats.dominators[taken] & undominated).first();
            let substitute = substitute.expect("a chain of dominators ends");
            let [taken_name, name] = [taken, substitute].map(|cell| self.notation.cell(cell));
            write!(out, "{} {taken_name}{name}", if index == 0 { ";" } else { "" })?;
            cells |= BitSet::singleton(substitute);
        }
        writeln!(out)?;
        Ok(cells)
    }
}
