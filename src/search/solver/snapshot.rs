//! The costliest results of a proof, as bytes that let it go on later. `docs/internals/solver.md` gives the format.

use std::io::{self, Read, Write};

use flate2::{Crc, CrcWriter};

use super::bit_set::BitSet;
use super::table::{Entry, ProofTable};
use crate::rules::Position;

const TITLE: &str = "tictactree-checkpoint ";
const VERSION: &str = "1";
const MAX_ENTRIES: usize = 1 << 20;
/// More than the entries, the heading and the checksum take.
const MAX_BYTES: usize = MAX_ENTRIES * size_of::<Entry>() + (1 << 10);

/// Why a proof cannot go on from a file.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum CheckpointError {
    /// Only k in a row has checkpoints.
    #[error("there are no checkpoints for {0}")]
    UnsupportedRule(crate::rules::Rule),
    /// The file is something else, and is left as it is.
    #[error("it is not a checkpoint of a proof")]
    OtherFile,
    /// Its format is not known.
    #[error("it was written by a newer version of Tic-Tac-Tree")]
    Newer,
    /// It holds the proof of this other board, rule, position and turn.
    #[error("it belongs to another position: {0}")]
    OtherPosition(String),
    /// Its checksum or an entry is wrong.
    #[error("it is cut off or damaged")]
    Damaged,
    /// It cannot be read or written.
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// Results that hold for one root only, since they name cells by its numbering.
#[derive(Default)]
pub(crate) struct Snapshot(pub(super) Vec<Entry>);

fn subject(root: &Position) -> String {
    let (rules, turn) = (root.rules(), root.turn().to_string().to_lowercase());
    format!("{rules} {} {root} {turn}", rules.rule())
}

fn split_line(bytes: &[u8]) -> Option<(&str, &[u8])> {
    let end = bytes.iter().position(|&byte| byte == b'\n')?;
    Some((str::from_utf8(&bytes[..end]).ok()?, &bytes[end + 1..]))
}

impl Snapshot {
    pub(super) fn of(table: &ProofTable) -> Self {
        Self(table.costliest(MAX_ENTRIES))
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn write(&self, root: &Position, out: &mut dyn Write) -> io::Result<()> {
        let mut out = CrcWriter::new(out);
        writeln!(out, "{TITLE}{VERSION}\n{}", subject(root))?;
        for Entry(words) in &self.0 {
            out.write_all(words.map(u64::to_le_bytes).as_flattened())?;
        }
        let checksum = out.crc().sum();
        out.write_all(&checksum.to_le_bytes())
    }

    pub fn read(root: &Position, file: impl Read) -> Result<Self, CheckpointError> {
        use CheckpointError::*;
        let mut bytes = Vec::new();
        file.take(MAX_BYTES as u64).read_to_end(&mut bytes)?;
        let rest = bytes.strip_prefix(TITLE.as_bytes()).ok_or(OtherFile)?;
        let (version, rest) = split_line(rest).ok_or(Damaged)?;
        if version != VERSION {
            return Err(if version.parse::<u32>().is_ok() { Newer } else { Damaged });
        }
        let (rest, checksum) = rest.split_last_chunk().ok_or(Damaged)?;
        let mut crc = Crc::new();
        crc.update(&bytes[..bytes.len() - checksum.len()]);
        let is_intact = crc.sum() == u32::from_le_bytes(*checksum);
        let (found, entries) = split_line(rest).filter(|_| is_intact).ok_or(Damaged)?;
        if found != subject(root) {
            return Err(OtherPosition(found.escape_debug().to_string()));
        }
        let cells = root.free_count();
        let read = |bytes: &[u8]| {
            let words: [[u8; 8]; _] = bytes.as_chunks().0.try_into().ok()?;
            let entry = Entry(words.map(u64::from_le_bytes));
            entry.proof(BitSet::<1>::EMPTY).best.is_none_or(|best| best < cells).then_some(entry)
        };
        let entries: Option<_> = entries.chunks(size_of::<Entry>()).map(read).collect();
        entries.map(Self).ok_or(Damaged)
    }
}
