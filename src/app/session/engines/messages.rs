//! The last lines that engines have printed, with their cells named as on our board.
//!
//! The protocol has no names such as `H8`. Some engines number the rows from the top, as the
//! protocol does, and others from the bottom. The moves that an engine then plays tell which.

use std::collections::{HashMap, VecDeque};
use std::ops::Range;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use bevy::prelude::*;
use tictactree::game::EngineName;
use tictactree::{Cell, Rules};

const KEPT_LINES: usize = 200;
const KEPT_SYMBOLS: usize = 300;

/// How an engine numbers the rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rows {
    FromBottom,
    /// Its cells have been renamed.
    FromTop,
    Unknown,
}

#[derive(Clone, Debug)]
pub struct Printed {
    pub text: String,
    /// `None` if the line names no cell.
    pub rows: Option<Rows>,
}

#[derive(Clone, Copy, Default)]
struct Numbering {
    /// How many more of its moves it has named from the top than from the bottom.
    from_top: isize,
    /// Of the board that it last moved on.
    height: usize,
}

#[derive(Default)]
struct Log {
    /// Each with the board's height, once the move that it led to has come.
    lines: VecDeque<(EngineName, String, Option<usize>)>,
    numberings: HashMap<EngineName, Numbering>,
}

#[derive(Resource, Clone, Default)]
pub struct EngineMessages(Arc<Mutex<Log>>);

impl EngineMessages {
    fn log(&self) -> MutexGuard<'_, Log> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// It wakes no frame, so a flood costs the window nothing.
    pub(super) fn listener(&self, name: EngineName) -> impl Fn(&str) + Send + Sync + use<> {
        let messages = self.clone();
        move |line| {
            let lines = &mut messages.log().lines;
            if lines.len() == KEPT_LINES {
                lines.pop_front();
            }
            lines.push_back((name, line.chars().take(KEPT_SYMBOLS).collect(), None));
        }
    }

    /// Compares the move that `name` has played with the last line of play that began with it.
    pub(super) fn note_move(&self, name: EngineName, played: Cell, height: usize) {
        let Log { lines, numberings } = &mut *self.log();
        let (from_bottom, from_top) = (played.row() + 1, height - played.row());
        let mut vote = 0;
        for (_, text, known) in lines.iter_mut().filter(|it| it.0 == name && it.2.is_none()) {
            *known = Some(height);
            let first = named_cells(text).next().filter(|it| it.column == played.column());
            if let Some(row) =
                first.map(|it| it.row).filter(|it| [from_bottom, from_top].contains(it))
            {
                vote = isize::from(row == from_top) - isize::from(row == from_bottom);
            }
        }
        let numbering = numberings.entry(name).or_default();
        *numbering = Numbering { from_top: numbering.from_top + vote, height };
    }

    /// The last line of play from `played` that `name` has printed, and the words that hold it.
    pub fn line_from(
        &self,
        name: EngineName,
        played: Cell,
        rules: Rules,
    ) -> Option<(Vec<Cell>, String)> {
        let is_readable =
            |it: &(EngineName, Printed)| it.0 == name && it.1.rows != Some(Rows::Unknown);
        let texts = self.lines().into_iter().filter(is_readable).map(|it| it.1.text);
        let cell = |it: Named| rules.cell(it.column, it.row.checked_sub(1)?);
        let mut lines =
            texts.rev().map(|text| (named_cells(&text).map_while(cell).collect::<Vec<_>>(), text));
        lines.find(|it| it.0.len() > 1).filter(|it| it.0[0] == played)
    }

    pub fn clear(&self) {
        self.log().lines.clear();
    }

    /// The oldest first.
    pub fn lines(&self) -> Vec<(EngineName, Printed)> {
        let log = self.log();
        let printed = |(name, text, height): &(EngineName, String, Option<usize>)| {
            let numbering = log.numberings.get(name).copied().unwrap_or_default();
            let rows = named_cells(text).next().map(|_| match numbering.from_top {
                1.. => Rows::FromTop,
                0 => Rows::Unknown,
                _ => Rows::FromBottom,
            });
            let text = match rows {
                Some(Rows::FromTop) => turned(text, height.unwrap_or(numbering.height)),
                _ => text.clone(),
            };
            (*name, Printed { text, rows })
        };
        log.lines.iter().map(printed).collect()
    }
}

/// A cell's name in a line of text.
struct Named {
    column: usize,
    row: usize,
    /// Where the row's number stands.
    digits: Range<usize>,
}

/// Each word such as `H8`, `h8` or `[H,8]`. `+M7` and `-M7` are scores.
fn named_cells(text: &str) -> impl Iterator<Item = Named> {
    let bytes = text.as_bytes();
    let is_in_word = move |at: usize| bytes.get(at).is_some_and(u8::is_ascii_alphanumeric);
    (0..bytes.len()).filter_map(move |at| {
        let letter = Some(bytes[at].to_ascii_lowercase()).filter(u8::is_ascii_lowercase)?;
        let start = at + 1 + usize::from(bytes.get(at + 1) == Some(&b','));
        let end = start + bytes[start..].iter().take_while(|it| it.is_ascii_digit()).count();
        let is_signed = matches!(bytes[..at], [.., b'+' | b'-']) && !is_in_word(at.wrapping_sub(2));
        let is_word = !is_in_word(at.wrapping_sub(1)) && !is_in_word(end) && end - start <= 2;
        let row = text[start..end].parse().ok().filter(|_| is_word && !is_signed)?;
        Some(Named { column: usize::from(letter - b'a'), row, digits: start..end })
    })
}

/// `text` with its rows counted from the other end.
fn turned(text: &str, height: usize) -> String {
    let mut turned = text.to_owned();
    let cells: Vec<Named> = named_cells(text).filter(|it| (1..=height).contains(&it.row)).collect();
    for Named { row, digits, .. } in cells.into_iter().rev() {
        turned.replace_range(digits, &(height + 1 - row).to_string());
    }
    turned
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The lines of an engine on 15×15 that prints each of `thoughts` and then plays its move.
    fn shown(thoughts: &[(&str, &str)]) -> Vec<(String, Option<Rows>)> {
        let (messages, name) = (EngineMessages::default(), EngineName::new("bot").unwrap());
        for (line, played) in thoughts {
            messages.listener(name)(line);
            messages.note_move(name, played.parse().unwrap(), 15);
        }
        messages.lines().into_iter().map(|(_, it)| (it.text, it.rows)).collect()
    }

    #[test]
    fn rows_that_count_from_the_top_are_renamed_once_a_move_shows_it() {
        let middle = ("Depth 9-14 | Eval -M12 | 30ms | H8 I7", "h8");
        assert_eq!(shown(&[middle]), [(middle.0.into(), Some(Rows::Unknown))]);
        let lines = shown(&[middle, ("глубина 4: [J,6] m15-a1 Q40", "j10"), ("n 12K", "a1")]);
        let texts =
            ["Depth 9-14 | Eval -M12 | 30ms | H8 I9", "глубина 4: [J,10] m1-a15 Q40", "n 12K"];
        let rows = [Some(Rows::FromTop), Some(Rows::FromTop), None];
        assert_eq!(lines, Vec::from_iter(texts.map(String::from).into_iter().zip(rows)));
    }

    #[test]
    fn rows_that_count_from_the_bottom_stay() {
        assert_eq!(shown(&[("pv j10 i7", "j10")]), [("pv j10 i7".into(), Some(Rows::FromBottom))]);
    }
}
