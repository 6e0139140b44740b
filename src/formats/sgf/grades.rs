//! A move's grade: all of it in a property of ours, and for other programs in `BM` or `DO`.

use super::keys;
use super::moves::is_legal_line;
use super::tree::Node;
use crate::game::{Estimate, Flaw, Grade, ReviewedMove, Value};
use crate::rules::{Cell, GameState, Mark, Variant, format_moves};
use crate::support::hash::mix;

/// SGF allows a move only one of these.
const ANNOTATIONS: [&str; 4] = ["BM", "DO", "IT", "TE"];
const NONE: &str = "-";

fn annotation(grade: Grade) -> Option<&'static str> {
    match grade {
        Grade::Inaccuracy => Some("DO[]"),
        Grade::Mistake => Some("BM[1]"),
        Grade::Blunder => Some("BM[2]"),
        _ => None,
    }
}

/// Ties a grade to its rule, position and move, any of which another program may change.
fn checksum(before: &GameState, cell: Cell) -> String {
    let rules = before.rules();
    let text = format!("{} {rules} {before} {} {cell}", rules.rule(), before.turn());
    format!("{:08x}", text.bytes().fold(0, |digest, byte| mix(digest ^ u64::from(byte))) as u32)
}

fn prospects(value: Value, estimate: Estimate) -> String {
    if value == Value::Unknown { estimate.share().to_string() } else { value.to_string() }
}

fn read_prospects(word: &str) -> Option<(Value, Estimate)> {
    let proven =
        [Value::Win, Value::Draw, Value::Loss].into_iter().find(|value| value.to_string() == word);
    let share = || word.parse().ok().filter(|share| (0.0..=1.0).contains(share));
    proven
        .map(|value| (value, Estimate::of(value)))
        .or_else(|| Some((Value::Unknown, Estimate::new(share()?))))
}

pub fn write(node: &mut Node, reviewed: &ReviewedMove, before: &GameState) {
    let words = [
        checksum(before, reviewed.cell),
        reviewed.grade.to_string(),
        prospects(reviewed.value_before, reviewed.estimate_before),
        prospects(reviewed.value_after, reviewed.estimate_after),
        reviewed.better.map_or(NONE.into(), |cell| cell.to_string()),
        reviewed.flaw.map_or(NONE.into(), |flaw| flaw.to_string()),
        format_moves(&reviewed.refutation),
    ];
    node.set(keys::GRADE, [words.join(" ").trim_end()]);
    if !ANNOTATIONS.into_iter().any(|key| node.has(key)) {
        node.text.extend(annotation(reviewed.grade));
    }
}

/// Takes the grade of `cell`, played in `before`, out of `node`. One that is out of date is dropped.
pub fn take(node: &mut Node, before: &GameState, cell: Cell) -> Option<ReviewedMove> {
    let (stated_checksum, reviewed) = node.take(keys::GRADE, |text| read(text, before, cell))?;
    let ours = node.properties().find(|property| Some(property.text) == annotation(reviewed.grade));
    if let Some(key) = ours.map(|property| property.name.to_owned()) {
        node.remove(&key);
    }
    let is_current = stated_checksum == checksum(before, cell)
        && is_legal_line(before, reviewed.better.as_slice())
        && is_legal_line(before, &[&[cell], &reviewed.refutation[..]].concat());
    is_current.then_some(reviewed)
}

fn read(text: &str, before: &GameState, cell: Cell) -> Option<(String, ReviewedMove)> {
    let words: Vec<&str> = text.split_whitespace().collect();
    let [checksum, grade, prospects_before, prospects_after, better, flaw, ref refutation @ ..] =
        words[..]
    else {
        return None;
    };
    let (value_before, estimate_before) = read_prospects(prospects_before)?;
    let (value_after, estimate_after) = read_prospects(prospects_after)?;
    // Release 0.1 had no flaw for a foul, and stored another.
    let is_foul = before.turn() == Mark::X && before.foul_at(cell).is_some();
    let reviewed = ReviewedMove {
        cell,
        mark: before.turn(),
        grade: grade.parse().ok()?,
        better: better.parse().ok(),
        value_before,
        value_after,
        estimate_before,
        estimate_after,
        flaw: flaw.parse().ok().map(|flaw| if is_foul { Flaw::Foul } else { flaw }),
        refutation: refutation.iter().map(|cell| cell.parse().ok()).collect::<Option<_>>()?,
    };
    Some((checksum.to_owned(), reviewed))
}
