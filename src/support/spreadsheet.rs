//! CSV as spreadsheets open it.

use std::io::{self, Write};

use super::text::printable;

const FORMULA_SIGNS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

/// A spreadsheet would run a cell that begins like a formula. Where it parts cells at semicolons,
/// it may begin one after any of them, quoted or not.
pub fn as_text(text: &str) -> String {
    let guard = |part: &str| {
        let is_formula = part
            .trim_start_matches(|it: char| it.is_whitespace() || it == '"')
            .starts_with(FORMULA_SIGNS);
        format!("{}{part}", if is_formula { "'" } else { "" })
    };
    printable(text).split_inclusive(';').map(guard).collect()
}

/// Begins a table in `out`.
///
/// # Errors
/// Writing to `out` fails.
pub fn writer<Out: Write>(mut out: Out) -> io::Result<csv::Writer<Out>> {
    // Without a byte-order mark, Excel reads the system's code page.
    write!(out, "\u{feff}")?;
    // A field with the comment character in it is quoted.
    Ok(csv::WriterBuilder::new().comment(Some(b';')).from_writer(out))
}
