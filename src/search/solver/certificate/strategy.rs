//! Writes out one side's strategy in the real game.

use std::collections::HashMap;
use std::io::Write;

use super::blockade::Blockades;
use super::error::Written;
use super::notation::{Fact, Likeness, Notation};
use crate::game::Value;
use crate::rules::{Cell, Mark, Position};
use crate::search::solver::bit_set::BitSet;
use crate::search::solver::lines::{CellStats, Threats, drop_all_subsumed, fork_defences};
use crate::search::solver::maker_maker::LINE_WEIGHTS;
use crate::search::solver::prover::{Prover, Query};
use crate::search::solver::table::Key;

type Lines<const WORDS: usize> = Vec<BitSet<WORDS>>;

pub struct StrategyWriter<'a, 'control, 'notation, const WORDS: usize> {
    prover: &'a mut Prover<'control>,
    notation: &'notation Notation,
    blockades: &'a mut Blockades<'notation, WORDS>,
    /// The side whose strategy it is.
    hero: Mark,
    /// Otherwise a draw will do.
    must_win: bool,
    out: &'a mut dyn Write,
    /// The positions in which all of the opponent's moves have been answered.
    written: HashMap<Key, Fact>,
}

impl<'a, 'control, 'notation, const WORDS: usize> StrategyWriter<'a, 'control, 'notation, WORDS> {
    pub fn new(
        prover: &'a mut Prover<'control>,
        notation: &'notation Notation,
        blockades: &'a mut Blockades<'notation, WORDS>,
        hero: Mark,
        must_win: bool,
        out: &'a mut dyn Write,
    ) -> Self {
        Self { prover, notation, blockades, hero, must_win, out, written: HashMap::new() }
    }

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
            self.prover.value_among(position, [Value::Win])?.1
        } else {
            self.prover.ask(Query { position, attacker: self.hero.opponent(), moves: None })?.best
        };
        let cell = best.or(position.free_cells().next()).expect("the game is not over");
        writeln!(self.out, "play {cell}")?;
        self.write(&position.after(cell))
    }

    /// The empty cells of `mark`'s live lines, without the sets that contain another.
    fn least_lines(&self, position: &Position, mark: Mark) -> Lines<WORDS> {
        let lines = self.prover.numbering().lines::<WORDS>(position, mark);
        let mut lines = lines.iter().map(|line| line.cells).collect();
        drop_all_subsumed(&mut lines, |line| line);
        lines
    }

    fn likeness(&self, position: &Position, own: &Lines<WORDS>, other: &Lines<WORDS>) -> Likeness {
        let numbering = self.prover.numbering();
        let stones = |mark| {
            let is_own = |&cell: &usize| position.mark_at(numbering.cell(cell)) == Some(mark);
            vec![(0..numbering.len()).filter(is_own).collect()]
        };
        // Under the exact rule a stone can matter although it is on no live line.
        let stones = position.rules().is_exact().then(|| Mark::BOTH.map(stones));
        let sides = stones.as_ref().map_or([own, other], |stones| stones.each_ref());
        Likeness::of(numbering, numbering.len() - position.free_count(), |symmetry| {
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
        let likeness = self.likeness(position, &own, &other);
        if let Some(&fact) = self.written.get(&likeness.key) {
            return Ok(writeln!(self.out, "like {}", self.notation.reference(fact, likeness))?);
        }
        if !self.must_win {
            let Self { prover, blockades, out, .. } = self;
            let hold = prover.with_worker(position, |it| blockades.hold(it, other.clone(), out))?;
            if let Some(sum) = hold {
                return Ok(writeln!(out, "hold{}", sum.text)?);
            }
        }

        let mut stats = CellStats::new();
        let [attacker_weights, defender_weights] = &LINE_WEIGHTS[1];
        other.iter().for_each(|&line| stats.add(line, attacker_weights));
        own.iter().for_each(|&line| stats.add(line, defender_weights));
        let mut moves = match position.rules().is_exact() {
            true => self.prover.numbering().free(position),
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
        self.written.insert(likeness.key, Fact { number, symmetry: likeness.symmetry as u8 });
        Ok(writeln!(self.out, "done")?)
    }

    /// Answers `cell`, and returns the moves that this answer does not serve for.
    fn write_answer(
        &mut self,
        position: &Position,
        lines: &Lines<WORDS>,
        cell: usize,
    ) -> Written<BitSet<WORDS>> {
        let Self { prover, blockades, out, .. } = self;
        if !self.must_win
            && let Some(sum) =
                prover.with_worker(position, |it| blockades.reply(it, lines, cell, out))?
        {
            writeln!(out, "reply{}", sum.text)?;
            return Ok(sum.cells);
        }
        writeln!(out, "if {}", self.notation.cell(cell))?;
        self.write(&position.after(self.prover.numbering().cell(cell)))?;
        Ok(!BitSet::singleton(cell))
    }
}
