//! Checks a certificate, step by step and without searching. `docs/reference/certificates.md` gives the format
//! and argues for each rule.
//!
//! So that it cannot repeat the solver's mistakes, this module uses nothing else of the crate but
//! the names of marks and values. It has its own board and its own reading of the rules.

mod blockade;
mod board;
mod steps;
mod store;
mod strategy;

use std::io::Read;

use board::{Board, Stones};
use steps::{Checked, Steps, cut, ensure};

use crate::game::Value;
use crate::rules::Mark;

/// What a certificate proves.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Claim {
    /// The size and the length of a line, as in `7x7k5`.
    pub board: String,
    /// Whether a line wins only if it is exactly that long.
    pub is_exact: bool,
    /// The rows from the top, as in `x../.o./...`.
    pub position: String,
    /// The side to move.
    pub turn: Mark,
    /// The value for that side.
    pub value: Value,
}

/// Why a certificate proves nothing.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {reason}")]
#[non_exhaustive]
pub struct Refusal {
    /// What it set out to prove, if its heading could be read.
    pub claim: Option<Claim>,
    /// Where the check stopped, from 1.
    pub line: u64,
    /// What is wrong there.
    pub reason: String,
}

/// Reads a certificate to its end, and returns what it proves.
///
/// # Errors
/// It cannot be read, is cut short, has a step that does not hold, or needs more than 384 MiB for
/// its blockades or for its positions.
pub fn verify(certificate: impl Read) -> Result<Claim, Refusal> {
    let mut steps = Steps::new(certificate);
    let mut claim = None;
    let checked = read_claim(&mut steps).and_then(|it| check(claim.insert(it), &mut steps));
    checked.map_err(|reason| Refusal { claim, line: steps.line, reason })
}

fn read_claim(steps: &mut Steps) -> Checked<Claim> {
    let version = steps.expect("tictactree-certificate")?;
    ensure(version == "1" || version == "2", || {
        format!("version {} needs another release", cut(&version).escape_debug())
    })?;
    let board = steps.expect("board")?;
    let is_exact =
        one_of("rule", steps.expect("rule")?, [("freestyle", false), ("standard", true)])?;
    let position = steps.expect("position")?;
    let turn = one_of("side", steps.expect("turn")?, [("x", Mark::X), ("o", Mark::O)])?;
    let values = [("win", Value::Win), ("draw", Value::Draw), ("loss", Value::Loss)];
    let value = one_of("value", steps.expect("value")?, values)?;
    Ok(Claim { board, is_exact, position, turn, value })
}

fn one_of<T, const N: usize>(what: &str, word: String, meanings: [(&str, T); N]) -> Checked<T> {
    let meaning = meanings.into_iter().find(|(name, _)| *name == word).map(|it| it.1);
    meaning.ok_or_else(|| format!("{:?} is no {what} of a certificate", cut(&word)))
}

fn check(claim: &Claim, steps: &mut Steps) -> Checked<Claim> {
    let board = Board::parse(&claim.board, claim.is_exact)?;
    let start = Stones::parse(&board, &claim.position, claim.turn)?;
    strategy::check_value(&board, &start, claim.value, steps)?;
    steps.expect("end")?;
    steps.expect_nothing()?;
    Ok(claim.clone())
}
