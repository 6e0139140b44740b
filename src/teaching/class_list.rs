//! The students whom a homework is for.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::support::decode_text;

const MAX_BYTES: usize = 1 << 20;
/// How many lines of title a spreadsheet may have above its columns' names.
const MAX_TITLE_LINES: usize = 5;
/// A line with one of these as a cell names the columns.
const HEADINGS: [&str; 16] = [
    "name",
    "names",
    "student",
    "students",
    "full name",
    "first name",
    "last name",
    "surname",
    "student name",
    "имя",
    "фамилия",
    "фио",
    "ф.и.о.",
    "студент",
    "ученик",
    "фамилия и имя",
];

#[derive(Debug, thiserror::Error)]
pub enum ClassListError {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("it is larger than 1 MiB")]
    TooLarge,
    #[error("it is not text; save it as CSV, or with one name a line")]
    NotText,
    #[error("it has no names")]
    Empty,
    #[error("it has more than {} names", ClassList::MAX_STUDENTS)]
    TooMany,
    #[error("line {0}: the name has more than {max} characters", max = ClassList::MAX_NAME)]
    LongName(usize),
    #[error("line {0}: a quotation mark is never closed, or a cell holds several lines")]
    BrokenCell(usize),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ClassList {
    /// A sheet for an empty name has a line to write it on.
    pub names: Vec<String>,
    /// The line that names the columns and any title above it, which were left out.
    pub heading: Option<String>,
}

impl ClassList {
    pub const MAX_STUDENTS: usize = 1_000;
    pub const MAX_NAME: usize = 120;

    pub fn unnamed(count: usize) -> Result<Self, ClassListError> {
        match count {
            0 => Err(ClassListError::Empty),
            1..=Self::MAX_STUDENTS => Ok(Self { names: vec![String::new(); count], heading: None }),
            _ => Err(ClassListError::TooMany),
        }
    }

    /// One name a line. Tabs, as between cells that are pasted from a spreadsheet, become spaces.
    pub fn parse(text: &str) -> Result<Self, ClassListError> {
        Self::of_rows((1..).zip(text.lines()).map(|(line, name)| Ok((line, name.to_owned()))))
    }

    /// As [`parse`](Self::parse). In a `.csv` file, a row's cells make one name, whether
    /// commas or semicolons part them.
    pub fn read(path: &Path) -> Result<Self, ClassListError> {
        let mut bytes = Vec::new();
        if File::open(path)?.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)? > MAX_BYTES {
            return Err(ClassListError::TooLarge);
        }
        let text = decode_text(&bytes);
        if text.contains('\0') {
            return Err(ClassListError::NotText);
        }
        if !path.extension().is_some_and(|it| it.eq_ignore_ascii_case("csv")) {
            return Self::parse(&text);
        }
        let mut table = csv::ReaderBuilder::new()
            .has_headers(false)
            .flexible(true)
            .from_reader(text.as_bytes());
        Self::of_rows(table.records().map(|row| {
            let row = row.map_err(io::Error::from)?;
            let line = row.position().map_or(1, |it| it.line() as usize);
            let name = row.iter().collect::<Vec<_>>().join("\t").replace(';', "\t");
            if name.contains('\n') {
                Err(ClassListError::BrokenCell(line))
            } else {
                Ok((line, name))
            }
        }))
    }

    fn of_rows(
        rows: impl Iterator<Item = Result<(usize, String), ClassListError>>,
    ) -> Result<Self, ClassListError> {
        let mut list = Self { names: Vec::new(), heading: None };
        for row in rows {
            let (line, cells) = row?;
            let cells: Vec<&str> = cells.split('\t').map(str::trim).collect();
            let name = cells.join(" ").split_whitespace().collect::<Vec<_>>().join(" ");
            let is_near_top = list.names.len() <= MAX_TITLE_LINES && list.heading.is_none();
            if is_near_top && cells.iter().any(|cell| HEADINGS.contains(&&*cell.to_lowercase())) {
                list.names.push(name);
                list.heading = Some(std::mem::take(&mut list.names).join(" / "));
            } else if name.chars().count() > Self::MAX_NAME {
                return Err(ClassListError::LongName(line));
            } else if !is_filler(&name) {
                list.names.push(name);
            }
            if list.names.len() > Self::MAX_STUDENTS {
                return Err(ClassListError::TooMany);
            }
        }
        if list.names.is_empty() { Err(ClassListError::Empty) } else { Ok(list) }
    }
}

/// Whether a line is empty, a ruling, or a spreadsheet's note of its separator.
fn is_filler(line: &str) -> bool {
    line.trim_matches([' ', '-', '=', '_', ',', ';']).is_empty() || line == "sep="
}
