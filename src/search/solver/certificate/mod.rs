//! Writes a proof out as a certificate. `docs/reference/certificates.md` gives the format.
//!
//! The searches keep no proof, only answers. So the writer walks the proof again, and asks them for
//! each move, which their table mostly knows.

mod blockade;
mod error;
mod notation;
mod strategy;

use std::io::{self, BufWriter, Write};

use super::prover::{LARGE_STACK, Prover};
use crate::game::Value;
use crate::rules::Position;
use blockade::Blockades;
pub use error::CertifyError;
use error::Written;
use notation::Notation;
use strategy::StrategyWriter;

pub(crate) fn write_heading(
    version: u8,
    root: &Position,
    value: Value,
    out: &mut dyn Write,
) -> io::Result<()> {
    let (rules, turn) = (root.rules(), root.turn().to_string().to_lowercase());
    writeln!(out, "tictactree-certificate {version}\nboard {rules}\nrule {}", rules.rule())?;
    writeln!(out, "position {root}\nturn {turn}\nvalue {value}")
}

impl Prover<'_> {
    /// `value` is the proven value of `root`, for which this prover was made.
    pub(crate) fn certify(
        &mut self,
        root: &Position,
        value: Value,
        out: &mut dyn Write,
    ) -> Written {
        // The walk needs a thread with a large stack, and `out` stays on this one.
        let (mut reader, writer) = io::pipe()?;
        let write = move || {
            let out = &mut BufWriter::new(writer);
            match root.free_count() {
                ..=64 => self.write_certificate::<1>(root, value, out),
                65..=128 => self.write_certificate::<2>(root, value, out),
                _ => self.write_certificate::<8>(root, value, out),
            }?;
            Ok(out.flush()?)
        };
        std::thread::scope(|scope| {
            let walk =
                std::thread::Builder::new().stack_size(LARGE_STACK).spawn_scoped(scope, write)?;
            let copied = io::copy(&mut reader, out);
            drop(reader);
            let walked = walk.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
            copied?;
            walked
        })
    }

    fn write_certificate<const WORDS: usize>(
        &mut self,
        root: &Position,
        value: Value,
        out: &mut dyn Write,
    ) -> Written {
        let mover = root.turn();
        let heroes = match value {
            Value::Win => vec![mover],
            Value::Loss => vec![mover.opponent()],
            Value::Draw => vec![mover, mover.opponent()],
            Value::Unknown => return Err(CertifyError::Stopped),
        };
        write_heading(1, root, value, out)?;
        let notation = &Notation::new(root, &self.numbering);
        let blockades = &mut Blockades::<WORDS>::new();
        for hero in heroes {
            writeln!(out, "strategy {}", hero.to_string().to_lowercase())?;
            let (must_win, written) = (value != Value::Draw, Default::default());
            StrategyWriter { prover: self, notation, blockades, hero, must_win, out, written }
                .write(root)?;
        }
        Ok(writeln!(out, "end")?)
    }
}
