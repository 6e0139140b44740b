//! Writes out one side's strategy in the real game.

use std::collections::HashMap;
use std::io::Write;

use super::blockade::{BlockadeWriter, Blockades};
use super::error::Written;
use super::notation::{Fact, MIRRORED_PLIES, Notation};
use crate::game::Value;
use crate::rules::{Cell, Mark, Position};
use crate::search::solver::bit_set::BitSet;
use crate::search::solver::lines::{CellStats, Threats, drop_all_subsumed, fork_defences};
use crate::search::solver::numbering::Canonical;
use crate::search::solver::prover::{Prover, Query};
use crate::search::solver::table::Key;

type Lines<const WORDS: usize> = Vec<BitSet<WORDS>>;

pub struct StrategyWriter<'a, 'control, const WORDS: usize> {
    pub prover: &'a mut Prover<'control>,
    pub notation: &'a Notation,
    pub blockades: &'a mut Blockades<WORDS>,
    /// The side whose strategy it is.
    pub hero: Mark,
    /// Otherwise a draw will do.
    pub must_win: bool,
    pub out: &'a mut dyn Write,
    /// The positions in which all of the opponent's moves have been answered.
    pub written: HashMap<Key, Fact>,
}

impl<const WORDS: usize> StrategyWriter<'_, '_, WORDS> {
    /// Wins in one and forced blocks are not written, since the checker plays them itself.
    pub fn write(&mut self, position: &Position) -> Written {
        let mover = position.turn();
        let threats: Vec<Cell> = position.winning_cells(mover.opponent()).collect();
        match threats[..] {
            _ if position.outcome().is_some() => Ok(()),
            _ if position.winning_cells(mover).next().is_some() => Ok(()),
            [] if mover == self.hero => self.write_own_move(position),
            [] => self.write_answers(position),
            [block] => self.write(&position.after(block)),
            _ => Ok(()),
        }
    }

    fn write_own_move(&mut self, position: &Position) -> Written {
        let best = if self.must_win {
            self.prover.value_among(position, &[Value::Win])?.1
        } else {
            self.prover.ask(Query { position, attacker: self.hero.opponent(), moves: None })?.best
        };
        let cell = best.or(position.free_cells().next()).expect("the game is not over");
        writeln!(self.out, "play {cell}")?;
        self.write(&position.after(cell))
    }

    /// The empty cells of `mark`'s live lines, without the sets that contain another.
    fn least_lines(&self, position: &Position, mark: Mark) -> Lines<WORDS> {
        let lines = self.prover.numbering.lines::<WORDS>(position, mark);
        let mut lines = lines.iter().map(|line| line.cells).collect();
        drop_all_subsumed(&mut lines, |line| line);
        lines
    }

    fn canonical(
        &self,
        position: &Position,
        own: &Lines<WORDS>,
        other: &Lines<WORDS>,
    ) -> Canonical {
        let numbering = &self.prover.numbering;
        let stones = |mark| vec![numbering.holding(position, Some(mark))];
        // Under the exact rule a stone can matter although it is on no live line.
        let stones = position.rules().is_exact().then(|| Mark::BOTH.map(stones));
        let sides = stones.as_ref().map_or([own, other], |stones| stones.each_ref());
        numbering.canonical(numbering.len() - position.free_count() <= MIRRORED_PLIES, |symmetry| {
            let sets =
                (0..).zip(sides).flat_map(|(salt, sets)| sets.iter().map(move |&it| (it, salt)));
            sets.fold(Key::default(), |key, (set, salt)| {
                key.with(numbering.image(symmetry, set), salt)
            })
        })
    }

    fn write_answers(&mut self, position: &Position) -> Written {
        let [own, other] =
            [self.hero, position.turn()].map(|mark| self.least_lines(position, mark));
        let canonical = self.canonical(position, &own, &other);
        if let Some(&fact) = self.written.get(&canonical.key) {
            return Ok(writeln!(self.out, "like {}", self.notation.reference(fact, canonical))?);
        }
        if !self.must_win
            && let Some(sum) = self.blockade(position, |it| it.hold(other.clone()))?
        {
            return Ok(writeln!(self.out, "hold{}", sum.text)?);
        }

        let stats = CellStats::of_both(other.iter().copied(), own.iter().copied());
        let mut moves = match position.rules().is_exact() {
            true => self.prover.numbering.holding(position, None),
            false => stats.cells.filter(|&cell| stats.dominator(cell).is_none()).collect(),
        };
        let checks = Threats::of(other.iter().copied()).checks;
        for fork @ (cell, _) in Threats::of(own.iter().copied()).forks(own.iter().copied()) {
            let defences = fork_defences(fork, checks);
            if !moves.is_subset(defences) {
                writeln!(self.out, "fork {}", self.notation.cell(cell))?;
                moves &= defences;
            }
        }
        while let Some(cell) = stats.heaviest(moves) {
            moves &= self.write_answer(position, &other, cell)?;
        }
        let number = self.written.len() as u32 + 1;
        self.written.insert(canonical.key, Fact { number, symmetry: canonical.symmetry as u8 });
        Ok(writeln!(self.out, "done")?)
    }

    /// Answers `cell`, and returns the moves that this answer does not serve for.
    fn write_answer(
        &mut self,
        position: &Position,
        lines: &Lines<WORDS>,
        cell: usize,
    ) -> Written<BitSet<WORDS>> {
        if !self.must_win
            && let Some(sum) = self.blockade(position, |it| it.reply(lines, cell))?
        {
            writeln!(self.out, "reply{}", sum.text)?;
            return Ok(sum.cells);
        }
        writeln!(self.out, "if {}", self.notation.cell(cell))?;
        self.write(&position.after(self.prover.numbering.cell(cell)))?;
        Ok(!BitSet::singleton(cell))
    }

    /// Lends `write` a writer of blockades for `position`.
    fn blockade<Output>(
        &mut self,
        position: &Position,
        write: impl FnOnce(&mut BlockadeWriter<WORDS>) -> Output,
    ) -> Output {
        let Self { prover, notation, blockades: written, out, .. } = self;
        prover.with_worker(position, |worker| {
            write(&mut BlockadeWriter { worker, notation, written, out: *out })
        })
    }
}
