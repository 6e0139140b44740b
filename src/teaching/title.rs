//! Finds a title above a class list that has no headings.
//!
//! A spare sheet does less harm than a missing one, so a line that could be a student's stays.

/// How many lines of title a spreadsheet may have above its headings or its names.
pub(super) const MAX_TITLE_LINES: usize = 10;

/// The line of a row, from 1, and its cells.
pub(super) type Row = (usize, Vec<String>);

/// Whether a space follows each delimiter of a row.
pub(super) fn is_spaced(cells: &[String]) -> bool {
    cells[1..].iter().all(|cell| cell.is_empty() || cell.starts_with(' '))
}

pub(super) fn filled(cells: &[String]) -> usize {
    cells.iter().filter(|cell| !cell.trim().is_empty()).count()
}

/// How many of the first rows are a title.
pub(super) fn title_rows(rows: &[Row]) -> usize {
    let has_gap = |pair: &[Row]| pair[1].0 > pair[0].0 + 1;
    let is_table = rows.iter().any(|row| filled(&row.1) > 1);
    let is_title = |&count: &usize| {
        let (title, list) = rows.split_at(count);
        let is_apart = has_gap(&rows[count - 1..]) && !list.windows(2).any(has_gap);
        (is_apart || is_table) && title.iter().all(|row| stands_out(&row.1, list, is_apart))
    };
    (1..rows.len().div_ceil(2).min(MAX_TITLE_LINES + 1)).rfind(is_title).unwrap_or(0)
}

/// Whether no cell of a row is like any below it. `is_apart` if a blank line lies between them.
fn stands_out(cells: &[String], list: &[Row], is_apart: bool) -> bool {
    let is_narrower = list.iter().all(|row| filled(&row.1) > filled(cells));
    let is_prose = filled(cells) > 1 && is_spaced(cells) && !list.iter().any(|it| is_spaced(&it.1));
    // Names differ in length too, so that counts only for a line that the layout sets off.
    let words = |cell: &str| (is_apart || is_prose).then(|| cell.split_whitespace().count());
    let is_unlike = |(column, cell): (usize, &String)| {
        let mut below = list.iter().filter_map(|row| row.1.get(column));
        cell.trim().is_empty() || below.all(|it| (form(it), words(it)) != (form(cell), words(cell)))
    };
    is_apart && is_narrower || cells.iter().enumerate().all(is_unlike)
}

/// Whether a cell has a digit, and whether it is a phrase, as `CS 101` and `Spring term` are.
fn form(cell: &str) -> (bool, bool) {
    let (cell, has_digit) = (cell.trim(), cell.contains(char::is_numeric));
    let is_phrase = cell.rsplit_once(' ').is_some_and(|(_, last)| {
        has_digit || cell.starts_with(char::is_uppercase) && last.starts_with(char::is_lowercase)
    });
    (has_digit, is_phrase || cell.contains(':'))
}
