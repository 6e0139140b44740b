//! Reads a class list, from a plain list or a gradebook.

use std::io::Read;

use super::class_list::{ClassList, ClassListError};
use super::name_columns::{
    by_content, by_headings, folded, heads_data, heads_names, is_data, is_summary,
};
use super::title::{MAX_TITLE_LINES, Row, filled, is_spaced, title_rows};
use crate::support::text::{Charset, Decoded, decode, with_unix_line_ends};

const MAX_BYTES: usize = 1 << 20;
const MAX_ROWS: usize = 2 * ClassList::MAX_STUDENTS;
/// Columns past these are not looked at.
const MAX_COLUMNS: usize = 100;

/// A class list as it was saved or pasted: a table of which some columns hold the names.
///
/// ```
/// use tictactree::teaching::Roster;
///
/// let roster = Roster::parse("Student,ID,Grade\n\"Lee, Ann\",1001,72", &[])?;
/// assert_eq!(roster.class(&roster.name_columns())?.names, ["Lee, Ann"]);
/// # Ok::<(), tictactree::teaching::ClassListError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Roster {
    /// The rows that are not blank.
    rows: Vec<Row>,
    /// The rows of a title that is known by its shape, and not by headings below it.
    title: usize,
    /// The index of the first row below the title and the headings.
    start: usize,
    /// A space follows each comma, so a person typed them.
    is_typed: bool,
}

impl Roster {
    /// The largest file that is read.
    pub const MAX_BYTES: usize = MAX_BYTES;

    /// The text of a file of up to 1 MiB. Without a `charset`, that is guessed.
    pub fn read_text(file: impl Read, charset: Option<Charset>) -> Result<Decoded, ClassListError> {
        let mut bytes = Vec::new();
        if file.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)? > MAX_BYTES {
            return Err(ClassListError::TooLarge);
        }
        let decoded = decode(&bytes, charset);
        if decoded.text.contains('\0') { Err(ClassListError::NotText) } else { Ok(decoded) }
    }

    /// Reads rows whose cells are separated by tabs, semicolons, bars or commas. A row with one of
    /// the `headings` is the row of headings, as is one with a usual heading such as `Name`.
    pub fn parse(text: &str, headings: &[String]) -> Result<Self, ClassListError> {
        let text = &with_unix_line_ends(text);
        // Names and decimals hold commas, so the other delimiters count double.
        let tables = [(b',', 1), (b'|', 2), (b';', 2), (b'\t', 2)].map(|(delimiter, weight)| {
            let rows = split(text, delimiter);
            let divided = rows.iter().filter(|row| row.1.len() > 1).count();
            let is_table = 2 * divided > rows.len() || rows.iter().any(|row| filled(&row.1) > 1);
            let score = if is_table { weight * divided } else { usize::from(delimiter == b',') };
            (score, delimiter, rows)
        });
        let (_, delimiter, mut rows) = tables.into_iter().max_by_key(|it| it.0).unwrap_or_default();
        if rows.len() == MAX_ROWS {
            return Err(ClassListError::TooMany);
        }
        // An open quotation mark would swallow the students below it.
        let broken = rows.iter().rfind(|row| row.1.iter().any(|cell| cell.contains('\n')));
        if let Some(row) = broken.filter(|_| text.matches('"').count() % 2 == 1) {
            return Err(ClassListError::BrokenCell(row.0));
        }
        let is_typed = delimiter == b',' && rows.iter().all(|row| is_spaced(&row.1));
        let title = title_rows(&rows);
        for cell in rows.iter_mut().flat_map(|row| &mut row.1) {
            *cell = tidy(cell);
        }
        let mut roster = Self { rows, title: 0, start: 0, is_typed };
        (roster.title, roster.start) = match roster.heading_row(headings) {
            Some(row) => (0, row + 1),
            None if roster.is_above_data(0) => (0, 1),
            None => (title, title + usize::from(roster.is_above_data(title))),
        };
        Ok(roster)
    }

    /// The filled cells of a column, from the row with index `first` down.
    fn cells(&self, column: usize, first: usize) -> Vec<&str> {
        let cells = self.rows[first..].iter().filter_map(|row| row.1.get(column));
        cells.map(String::as_str).filter(|cell| !cell.is_empty()).collect()
    }

    /// The cells of a row that are headings over names, with their columns.
    fn name_headings(&self, row: usize) -> Vec<(usize, &str)> {
        let cells = &self.rows[row].1;
        let is_heading = |&(column, cell): &(usize, &str)| {
            let follows_words = cells[..column].iter().any(|it| !is_data(it));
            heads_names(cell, &self.cells(column, row + 1), follows_words)
        };
        cells.iter().map(String::as_str).enumerate().filter(is_heading).collect()
    }

    fn heading_row(&self, headings: &[String]) -> Option<usize> {
        let top = || (0..self.rows.len().min(MAX_TITLE_LINES + 1)).rev();
        let widest = |test: &dyn Fn(&usize) -> bool| {
            top().filter(test).max_by_key(|&row| filled(&self.rows[row].1))
        };
        let is_asked =
            |cell: &String| !is_data(cell) && headings.iter().any(|it| folded(it) == folded(cell));
        widest(&|&row| self.rows[row].1.iter().any(is_asked))
            .or_else(|| widest(&|&row| !self.name_headings(row).is_empty()))
    }

    /// Whether a row has headings in a language that we do not know.
    fn is_above_data(&self, row: usize) -> bool {
        let Some((_, cells)) = self.rows.get(row) else { return false };
        let below: Vec<_> = (0..cells.len()).map(|column| self.cells(column, row + 1)).collect();
        filled(cells) > 1 && heads_data(cells, &below)
    }

    fn headings(&self) -> &[String] {
        self.rows[self.title..self.start].last().map_or(&[], |row| &row.1)
    }

    /// Each column's heading, or else its first cell.
    pub fn columns(&self) -> Vec<&str> {
        let width = self.rows[self.title..].iter().map(|row| row.1.len()).max().unwrap_or(0);
        let top = self.start.saturating_sub(1).max(self.title);
        let first = |column| self.cells(column, top).first().copied();
        (0..width).map(|column| first(column).unwrap_or_default()).collect()
    }

    /// The index of the column with this number from 1, or with this heading.
    pub fn column(&self, name: &str) -> Option<usize> {
        let columns = self.columns();
        match name.parse::<usize>() {
            Ok(number) => (1..=columns.len()).position(|it| it == number),
            Err(_) => columns.iter().position(|it| folded(it) == folded(name)),
        }
    }

    /// The indices of the columns that make a name. There are none if a person has to choose.
    pub fn name_columns(&self) -> Vec<usize> {
        let columns: Vec<_> =
            (0..self.columns().len()).map(|it| self.cells(it, self.start)).collect();
        let row = (self.title..self.start).last();
        let headings = row.map(|row| self.name_headings(row)).unwrap_or_default();
        // A comma in a name, with no quotation marks around it, makes more cells than headings.
        let is_wider = columns.iter().skip(self.headings().len()).any(|it| !it.is_empty());
        match self.headings() {
            _ if columns.iter().all(Vec::is_empty) => vec![0],
            [_, _, ..] if is_wider => Vec::new(),
            _ if is_wider || headings.is_empty() => by_content(&columns, self.is_typed),
            _ => by_headings(&headings),
        }
    }

    /// The names that these columns make, in this order.
    pub fn class(&self, columns: &[usize]) -> Result<ClassList, ClassListError> {
        let mut class = ClassList::default();
        let separator = if self.is_typed && self.headings().len() < 2 { ", " } else { " " };
        // Headings that are only guessed may be a student's row, so those are reported.
        let has_usual_headings =
            (self.title..self.start).last().is_some_and(|row| !self.name_headings(row).is_empty());
        for (index, (line, cells)) in self.rows.iter().enumerate() {
            if has_usual_headings && cells == self.headings() {
                continue;
            }
            let parts = columns.iter().filter_map(|&it| cells.get(it)).filter(|it| !it.is_empty());
            let name = parts.map(String::as_str).collect::<Vec<_>>().join(separator);
            if index < self.title {
                class.left_out.push(cells.join(", ").trim_matches([',', ' ']).to_owned());
            } else if index < self.start || cells == self.headings() || is_summary(&name) {
                class.left_out.extend((!name.is_empty()).then_some(name));
            } else if name.contains('\n') {
                return Err(ClassListError::BrokenCell(*line));
            } else if name.chars().count() > ClassList::MAX_NAME {
                return Err(ClassListError::LongName(*line));
            } else if !name.is_empty() {
                class.names.push(name);
            }
        }
        ClassList::unnamed(class.names.len()).map(|_| class)
    }
}

/// The rows, without those that are empty, a ruling, a code fence or Excel's `sep=`.
fn split(text: &str, delimiter: u8) -> Vec<Row> {
    let mut builder = csv::ReaderBuilder::new();
    builder.has_headers(false).flexible(true).delimiter(delimiter);
    let is_filler =
        |cell: &str| cell.chars().all(|it| it.is_whitespace() || "-=_,;|:".contains(it));
    let rows = builder.from_reader(text.as_bytes()).into_records().flatten();
    let is_note = |cell: &str| cell.starts_with("sep=") || cell.starts_with("```");
    let rows = rows.filter(|row| !row.iter().all(is_filler) && !is_note(&row[0]));
    let numbered = |row: csv::StringRecord| {
        // The reader's position is before any empty lines above the row.
        let (line, byte) = row.position().map_or((1, 0), |it| (it.line(), it.byte()));
        let empty = text.bytes().skip(byte as usize).take_while(|&it| it == b'\n').count();
        (line as usize + empty, row.iter().take(MAX_COLUMNS).map(str::to_owned).collect())
    };
    rows.take(MAX_ROWS).map(numbered).collect()
}

/// A cell with single spaces, and without the `1.` of a numbered list or an address after a name.
fn tidy(cell: &str) -> String {
    let words = cell.trim().split(|it: char| it != '\n' && it.is_whitespace());
    let mut words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
    let is_number = |digits: &str| digits.parse::<u32>().is_ok();
    if words.len() > 1 && words[0].strip_suffix(['.', ')']).is_some_and(is_number) {
        words.remove(0);
    }
    if words.len() > 1 {
        words.pop_if(|last| last.contains('@'));
    }
    words.join(" ")
}
