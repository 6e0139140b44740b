//! Writes a proof out as a certificate. `docs/reference/certificates.md` gives the format.

use std::io::{BufWriter, Write};

use rustc_hash::FxHashMap;

use super::search::{CHECK_INTERVAL, ThreatProver};
use crate::game::Value;
use crate::search::engine::square::Square;
use crate::search::solver::write_heading;
use crate::search::{Budget, CertifyError, Meter};

/// The first in which a `fork` may begin with fours.
const VERSION: u8 = 2;

type Written = Result<(), CertifyError>;

impl ThreatProver {
    /// `value` is the proven value of the root, under freestyle or standard.
    pub fn certify(&mut self, value: Value, budget: Budget, out: &mut dyn Write) -> Written {
        let (meter, out) = (Meter::sharing(budget, CHECK_INTERVAL), &mut BufWriter::new(out));
        write_heading(VERSION, &self.root, value, out)?;
        writeln!(out, "strategy {}", self.attacker.to_string().to_lowercase())?;
        let written = Writer { prover: self, meter, out, done: FxHashMap::default() }.write();
        self.board.rewind();
        written?;
        writeln!(out, "end")?;
        Ok(out.flush()?)
    }
}

struct Writer<'a, 'control> {
    prover: &'a mut ThreatProver,
    meter: Meter<'control>,
    out: &'a mut dyn Write,
    /// The number of each position in which all of the defender's moves have been answered.
    done: FxHashMap<u64, usize>,
}

impl Writer<'_, '_> {
    /// Wins in one and forced blocks are not written, since the checker plays them itself.
    fn write(&mut self) -> Written {
        self.meter.count_node()?;
        let board = &self.prover.board;
        let wins = |mark| board.threat_counts(mark).wins();
        if wins(board.turn()) > 0 || wins(board.turn().opponent()) > 1 {
            return Ok(());
        }
        if let Some(block) = board.forced_block() {
            return self.write_after(block);
        }
        if !self.prover.is_attack() {
            return self.write_answers();
        }
        let id = self.prover.settle(&mut self.meter)?;
        let best = self.prover.graph[id].best;
        writeln!(self.out, "play {}", best.cell())?;
        self.write_after(best)
    }

    fn write_after(&mut self, square: Square) -> Written {
        self.prover.board.play(square);
        self.write()?;
        self.prover.board.undo();
        Ok(())
    }

    fn write_answers(&mut self) -> Written {
        let board = &self.prover.board;
        let (key, mut moves) = (board.key(), board.free());
        if let Some(number) = self.done.get(&key) {
            return Ok(writeln!(self.out, "like #{number}")?);
        }
        if board.is_threatened() {
            moves = board.defences();
            for fork in board.sure_forks(self.prover.attacker) {
                writeln!(self.out, "fork {}", fork.cell())?;
            }
        } else if let Some((vcf, _)) = self.prover.threat(&mut self.meter) {
            moves = moves & vcf.zone;
            let fours = Vec::from_iter(vcf.steps.iter().rev().map(|it| it.four.cell().to_string()));
            writeln!(self.out, "fork {}", fours.join(" "))?;
        }
        for square in moves.iter() {
            writeln!(self.out, "if {}", square.cell())?;
            self.write_after(square)?;
        }
        self.done.insert(key, self.done.len() + 1);
        Ok(writeln!(self.out, "done")?)
    }
}
