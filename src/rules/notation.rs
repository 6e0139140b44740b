//! Reads boards, cells, moves and positions as people really type them.

use std::fmt;
use std::str::FromStr;

use super::{Cell, Mark, NotationError, Position, PositionError, Rule, Rules, RulesError};

/// Lower-cases `text`, turns look-alikes into Latin letters, and drops invisible characters.
fn fold(text: &str) -> String {
    text.chars()
        .flat_map(char::to_lowercase)
        .filter(|symbol| !matches!(symbol, '\u{feff}' | '\u{200b}'))
        .map(|symbol| match symbol {
            '×' | '✕' | 'х' => 'x',
            'о' => 'o',
            'а' => 'a',
            'с' => 'c',
            'е' => 'e',
            'к' => 'k',
            'в' => 'b',
            'н' => 'h',
            'м' => 'm',
            'р' => 'p',
            'т' => 't',
            other => other,
        })
        .collect()
}

/// The start of `text`, short enough to quote in a message.
pub(super) fn excerpt(text: &str) -> String {
    text.trim().chars().filter(|symbol| !symbol.is_control()).take(24).collect()
}

fn number(digits: &str) -> Option<usize> {
    digits.bytes().all(|digit| digit.is_ascii_digit()).then(|| digits.parse().ok())?
}

impl Rules {
    /// Reads a board such as `6x5k4`, or `7x6` with the k that is usual under `rule`.
    ///
    /// # Errors
    /// The text is malformed, a number is out of range, or the rule needs another board.
    pub fn parse(text: &str, rule: Rule) -> Result<Self, RulesError> {
        let folded = fold(text);
        let syntax = || RulesError::Syntax(excerpt(text));
        let part = |digits: &str| number(digits.trim()).ok_or_else(syntax);
        let (width, rest) = folded.split_once('x').ok_or_else(syntax)?;
        match rest.split_once('k') {
            Some((height, k)) => Self::new(part(width)?, part(height)?, part(k)?)?.with_rule(rule),
            None => Self::sized(part(width)?, part(rest)?, rule),
        }
    }

    /// The board that a position's rows imply, with the k that is usual under `rule`.
    pub(crate) fn of_rows(text: &str, rule: Rule) -> Result<Self, PositionError> {
        let rows = parse_rows(text)?;
        Ok(Self::sized(rows[0].len(), rows.len(), rule)?)
    }
}

impl FromStr for Rules {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, RulesError> {
        Self::parse(text, Rule::Freestyle)
    }
}

impl FromStr for Cell {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        let folded = fold(text);
        let mut symbols = folded.trim().chars();
        let column = symbols.next().filter(char::is_ascii_lowercase);
        let column = column.map(|letter| letter as usize - 'a' as usize);
        let row = number(symbols.as_str()).and_then(|row| row.checked_sub(1));
        match (column, row) {
            (Some(column), Some(row)) if column.max(row) < Rules::MAX_SIDE => {
                Ok(Self::at(column, row))
            }
            _ => Err(NotationError::Cell(excerpt(text))),
        }
    }
}

/// Reads cells separated by spaces, commas, dashes, underscores or nothing. Move numbers such as
/// `1.` or `1)` are skipped, and so are `!` and `?`.
///
/// ```
/// assert_eq!(tictactree::rules::parse_moves("B2,a1c3")?.len(), 3);
/// # Ok::<(), tictactree::rules::NotationError>(())
/// ```
///
/// # Errors
/// Part of the text is not a cell.
pub fn parse_moves(text: &str) -> Result<Vec<Cell>, NotationError> {
    let mut moves = Vec::new();
    for word in
        fold(text).split(|symbol: char| symbol.is_whitespace() || ",;-–—_!?".contains(symbol))
    {
        let numbered =
            word.split_once(['.', ')', ':']).filter(|(count, _)| number(count).is_some());
        let mut rest = numbered.map_or(word, |(_, cells)| cells.trim_start_matches('.'));
        while !rest.is_empty() {
            let digits = rest.trim_start_matches(|symbol: char| !symbol.is_ascii_digit());
            let after = digits.trim_start_matches(|symbol: char| symbol.is_ascii_digit());
            moves.push(rest[..rest.len() - after.len()].parse()?);
            rest = after;
        }
    }
    Ok(moves)
}

/// Writes cells separated by spaces, as [`parse_moves`] reads them.
pub fn format_moves(moves: &[Cell]) -> String {
    moves.iter().map(Cell::to_string).collect::<Vec<_>>().join(" ")
}

/// The rows of a position from the top, checked to be of one length.
fn parse_rows(text: &str) -> Result<Vec<Vec<Option<Mark>>>, PositionError> {
    let folded = fold(text);
    let folded = folded.trim();
    let breaks = ['/', '\n', '\r'];
    // Spaces part the rows only when nothing else does.
    let lines: Vec<&str> = if folded.contains(breaks) {
        folded.split(breaks).filter(|line| !line.trim().is_empty()).collect()
    } else {
        folded.split_whitespace().collect()
    };
    let mut rows: Vec<Vec<Option<Mark>>> = Vec::new();
    for (row, line) in (1..).zip(lines) {
        let mut cells = Vec::new();
        for symbol in line.chars().filter(|symbol| !symbol.is_whitespace()) {
            match symbol {
                'x' => cells.push(Some(Mark::X)),
                'o' | '0' => cells.push(Some(Mark::O)),
                '.' | '-' | '_' | '·' => cells.push(None),
                // Word processors turn three dots into one character.
                '…' => cells.extend([None; 3]),
                _ => return Err(PositionError::Symbol { row, symbol }),
            }
        }
        match rows.first().map(Vec::len) {
            Some(expected) if expected != cells.len() => {
                return Err(PositionError::Ragged { row, found: cells.len(), expected });
            }
            _ => rows.push(cells),
        }
    }
    match rows.len() {
        0 => Err(PositionError::Empty),
        1 => Err(PositionError::OneRow),
        _ => Ok(rows),
    }
}

/// The marks in rows such as `o.x/x../xoo`, which must have the size of `rules`.
pub(crate) fn parse_marks(text: &str, rules: Rules) -> Result<Vec<(Cell, Mark)>, PositionError> {
    let rows = parse_rows(text)?;
    let (width, height) = (rows[0].len(), rows.len());
    if (width, height) != (rules.width(), rules.height()) {
        return Err(PositionError::Size { width, height, rules });
    }
    let marks = rules.cells().zip(rows.into_iter().flatten());
    Ok(marks.filter_map(|(cell, mark)| Some((cell, mark?))).collect())
}

/// Writes rows as [`parse_marks`] reads them.
pub(crate) fn write_rows(
    f: &mut fmt::Formatter<'_>,
    rules: Rules,
    mark_at: impl Fn(Cell) -> Option<Mark>,
) -> fmt::Result {
    for (index, cell) in rules.cells().enumerate() {
        if index > 0 && cell.column() == 0 {
            f.write_str("/")?;
        }
        f.write_str(match mark_at(cell) {
            Some(Mark::X) => "x",
            Some(Mark::O) => "o",
            None => ".",
        })?;
    }
    Ok(())
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_rows(f, self.rules(), |cell| self.mark_at(cell))
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {self} {} to move", self.rules().rule(), self.rules(), self.turn())
    }
}
