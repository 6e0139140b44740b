//! Blockades: ways to put a stone in each of some lines, whatever the opponent does.

use super::board::{Board, Cell, Cells, Lines, image};
use super::steps::{Checked, cut, ensure, first_word};
use super::store::Store;

/// If all of `cells` are free, a side that moves second and plays only there gets a stone into
/// each of `lines`, even if its opponent has the rest of the board.
pub struct Blockade {
    pub cells: Cells,
    pub lines: Lines,
}

/// The blockades that have been proven so far, in the order of their numbers.
pub struct Blockades<'a> {
    board: &'a Board,
    proven: Store,
}

impl<'a> Blockades<'a> {
    pub fn new(board: &'a Board) -> Self {
        Self { board, proven: Store::default() }
    }

    /// Pairs such as `a1b1` and earlier blockades such as `#12`, of which no two share a cell.
    pub fn sum(&self, text: &str) -> Checked<Blockade> {
        let lines = Lines::with_capacity(self.board.lines.len());
        let mut sum = Blockade { cells: self.board.cells([]), lines };
        for word in text.split_whitespace() {
            let part = if word.starts_with('#') { self.recall(word) } else { self.pair(word) }?;
            ensure(sum.cells.is_disjoint(&part.cells), || {
                format!("{} needs a cell that is already in use", cut(word))
            })?;
            sum.cells |= part.cells;
            sum.lines |= part.lines;
        }
        Ok(sum)
    }

    fn recall(&self, word: &str) -> Checked<Blockade> {
        let ((cells, lines), mirror) = self.board.recall(&self.proven, word)?;
        Ok(Blockade { cells: image(cells, &mirror.cells), lines: image(lines, &mirror.lines) })
    }

    fn pair(&self, word: &str) -> Checked<Blockade> {
        let [first, second] = self.two_cells(word)?;
        let mut lines = self.board.through[first].clone();
        lines &= &self.board.through[second];
        Ok(Blockade { cells: self.board.cells([first, second]), lines })
    }

    fn two_cells(&self, word: &str) -> Checked<[Cell; 2]> {
        let (first, second) = word.split_at(word.rfind(char::is_alphabetic).unwrap_or(0));
        let cells = [self.board.cell(first)?, self.board.cell(second)?];
        ensure(cells[0] != cells[1], || format!("{} names one cell twice", cut(word)))?;
        Ok(cells)
    }

    /// A cell and a sum. The result holds for a side that moves first.
    pub fn reply(&self, text: &str) -> Checked<Blockade> {
        let (name, rest) = first_word(text);
        let (cell, mut blockade) = (self.board.cell(name)?, self.sum(rest)?);
        ensure(!blockade.cells.put(cell), || format!("{} is both played and kept", cut(name)))?;
        blockade.lines |= &self.board.through[cell];
        Ok(blockade)
    }

    /// Proves the next blockade from `REPLY, REPLY, …; SWAP SWAP …`.
    pub fn choose(&mut self, text: &str) -> Checked {
        let (replies, swaps) = text.split_once(';').unwrap_or((text, ""));
        let mut replies = replies.split(',').map(|reply| self.reply(reply));
        let mut all = replies.next().ok_or("there is no reply")??;
        // The cells that every reply so far needs, so that a move there has no answer.
        let mut unanswered = all.cells.clone();
        for reply in replies {
            let Blockade { cells, lines } = reply?;
            unanswered &= &cells;
            all.cells |= cells;
            all.lines &= lines;
        }
        let mut lost = Vec::new();
        for swap in swaps.split_whitespace() {
            let [taken, substitute] = self.two_cells(swap)?;
            ensure(unanswered[taken] && !unanswered[substitute], || {
                format!("{} is no swap of an unanswered cell for an answered one", cut(swap))
            })?;
            unanswered.remove(taken);
            all.cells.insert(substitute);
            for line in self.board.through[taken].difference(&self.board.through[substitute]) {
                lost.extend(all.lines[line].then_some(line));
                all.lines.remove(line);
            }
        }
        if let Some(cell) = unanswered.minimum() {
            return Err(format!("no reply answers {}", self.board.name(cell)));
        }
        for line in lost {
            let mut outside = all.cells.clone();
            outside.difference_with(&self.board.lines[line]);
            let is_hit = all.lines.ones().any(|kept| self.board.lines[kept].is_disjoint(&outside));
            all.lines.set(line, is_hit);
        }
        self.proven.push([&all.cells, &all.lines], "choose")
    }
}
