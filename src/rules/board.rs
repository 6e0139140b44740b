use std::fmt;

use super::{Cell, Direction, Mark, Rule, RulesError};

/// A board's size and line length, written `6x5k4`, and the [`Rule`] in force on it.
///
/// ```
/// let gomoku: tictactree::Rules = "15x15".parse()?;
/// assert_eq!((gomoku.width(), gomoku.k()), (15, 5));
/// # Ok::<(), tictactree::rules::RulesError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Rules {
    width: u8,
    height: u8,
    k: u8,
    rule: Rule,
}

impl Rules {
    /// The shortest side.
    pub const MIN_SIDE: usize = 3;
    /// The longest side.
    pub const MAX_SIDE: usize = 22;
    /// The shortest winning line.
    pub const MIN_K: usize = 3;
    /// The longest winning line.
    pub const MAX_K: usize = 8;
    /// Plain tic-tac-toe.
    pub const CLASSIC: Self = Self::square(3, 3);
    /// Freestyle gomoku.
    pub const GOMOKU: Self = Self::square(15, 5);
    /// Renju on 15×15.
    pub const RENJU: Self = Self { rule: Rule::Renju, ..Self::GOMOKU };
    /// Misère on 3×3.
    pub const MISERE: Self = Self { rule: Rule::Misere, ..Self::CLASSIC };
    /// Gravity on 7×6, with four in a row.
    pub const GRAVITY: Self = Self { width: 7, height: 6, k: 4, rule: Rule::Gravity };
    /// Vanishing, which is always 3×3.
    pub const VANISHING: Self = Self { rule: Rule::Vanishing, ..Self::CLASSIC };
    /// Ultimate, which is always 9×9, with lines of three.
    pub const ULTIMATE: Self = Self { rule: Rule::Ultimate, ..Self::square(9, 3) };
    /// The boards that the game offers by name.
    pub const PRESETS: &[Self] = &[
        Self::CLASSIC,
        Self::square(4, 4),
        Self::square(5, 4),
        Self::square(5, 5),
        Self::square(7, 5),
        Self::GOMOKU,
    ];

    const fn square(side: u8, k: u8) -> Self {
        Self { width: side, height: side, k, rule: Rule::Freestyle }
    }

    /// A board on which `k` or more in a row wins.
    ///
    /// # Errors
    /// A side is outside 3 to 22, or `k` is outside 3 to 8 or exceeds the longer side.
    pub fn new(width: usize, height: usize, k: usize) -> Result<Self, RulesError> {
        let sides = Self::MIN_SIDE..=Self::MAX_SIDE;
        if let Some(side) = [width, height].into_iter().find(|side| !sides.contains(side)) {
            return Err(RulesError::Side(side));
        }
        if !(Self::MIN_K..=Self::MAX_K).contains(&k) {
            return Err(RulesError::LineLength(k));
        }
        if k > width.max(height) {
            return Err(RulesError::LineTooLong { k, side: width.max(height) });
        }
        Ok(Self { width: width as u8, height: height as u8, k: k as u8, rule: Rule::Freestyle })
    }

    /// A board whose k is its shorter side: at most 5, or 4 under gravity and 3 in ultimate.
    pub(crate) fn sized(width: usize, height: usize, rule: Rule) -> Result<Self, RulesError> {
        let longest = match rule {
            Rule::Gravity | Rule::Ultimate => Self::usual(rule).k(),
            _ => Self::GOMOKU.k(),
        };
        Self::new(width, height, width.min(height).min(longest))?.with_rule(rule)
    }

    /// `rule` on the board that it is played on when no other is asked for.
    pub const fn usual(rule: Rule) -> Self {
        match rule {
            Rule::Freestyle | Rule::Standard | Rule::Misere => Self { rule, ..Self::CLASSIC },
            Rule::Renju | Rule::Caro | Rule::CaroExact => Self { rule, ..Self::GOMOKU },
            Rule::Gravity => Self::GRAVITY,
            Rule::Vanishing => Self::VANISHING,
            Rule::Ultimate => Self::ULTIMATE,
        }
    }

    /// The same board under another rule.
    ///
    /// # Errors
    /// The rule has a fixed board and this is not it, or it is Renju and k is not 5.
    pub fn with_rule(self, rule: Rule) -> Result<Self, RulesError> {
        let rules = Self { rule, ..self };
        if rule.has_fixed_board() && rules != Self::usual(rule) {
            return Err(RulesError::FixedBoard { rule, board: self });
        }
        if rule == Rule::Renju && self.k != Self::RENJU.k {
            return Err(RulesError::RenjuLine(self));
        }
        Ok(rules)
    }

    /// The same board as plain k in a row.
    pub(crate) const fn in_a_row(self) -> Self {
        if self.rule.is_in_a_row() { self } else { Self { rule: Rule::Freestyle, ..self } }
    }

    /// The same board, on which longer lines win (`false`) or do not (`true`).
    ///
    /// `true` gives [`Rule::Standard`] whatever the rule was, and `false` changes only that rule.
    #[must_use]
    pub const fn with_exact(self, exact: bool) -> Self {
        match (exact, self.rule) {
            (true, _) => Self { rule: Rule::Standard, ..self },
            (false, Rule::Standard) => Self { rule: Rule::Freestyle, ..self },
            (false, _) => self,
        }
    }

    /// The game that is played on the board.
    pub const fn rule(self) -> Rule {
        self.rule
    }

    /// The number of columns.
    pub const fn width(self) -> usize {
        self.width as usize
    }

    /// The number of rows.
    pub const fn height(self) -> usize {
        self.height as usize
    }

    /// The length of a winning line.
    pub const fn k(self) -> usize {
        self.k as usize
    }

    /// Whether the rule is [`Rule::Standard`]: only exactly k in a row wins.
    pub const fn is_exact(self) -> bool {
        matches!(self.rule, Rule::Standard)
    }

    /// The number of cells.
    pub const fn area(self) -> usize {
        self.width() * self.height()
    }

    /// Whether `cell` lies on the board.
    pub const fn contains(self, cell: Cell) -> bool {
        cell.column() < self.width() && cell.row() < self.height()
    }

    /// The cell in this column and this row from the bottom, both from 0, if it is on the board.
    pub fn cell(self, column: usize, row: usize) -> Option<Cell> {
        (column < self.width() && row < self.height()).then(|| Cell::at(column, row))
    }

    /// The cell in this column and this row from the top, as file formats count.
    pub fn cell_from_top(self, column: usize, row: usize) -> Option<Cell> {
        self.cell(column, (self.height() - 1).checked_sub(row)?)
    }

    /// The row of `cell`, from 0 at the top.
    pub const fn row_from_top(self, cell: Cell) -> usize {
        (self.height() - 1).saturating_sub(cell.row())
    }

    /// The middle cell, or the nearest below and left of the middle.
    pub const fn centre(self) -> Cell {
        Cell::at((self.width() - 1) / 2, (self.height() - 1) / 2)
    }

    /// Every cell, row by row from the top left.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        let columns = move |row| (0..self.width()).map(move |column| Cell::at(column, row));
        (0..self.height()).rev().flat_map(columns)
    }

    /// The cell that lies `steps` from `cell`, if it is on the board.
    pub(crate) fn walk(self, cell: Cell, direction: Direction, steps: isize) -> Option<Cell> {
        let (across, up) = direction.step();
        self.cell(
            cell.column().checked_add_signed(across * steps)?,
            cell.row().checked_add_signed(up * steps)?,
        )
    }

    /// The first cell and direction of every run of k cells.
    pub(crate) fn spans(self) -> impl Iterator<Item = (Cell, Direction)> {
        let last = self.k() as isize - 1;
        self.cells()
            .flat_map(|cell| Direction::ALL.map(|direction| (cell, direction)))
            .filter(move |&(cell, direction)| self.walk(cell, direction, last).is_some())
    }

    /// How many steps lead from `cell` to the edge: against `direction`, and along it.
    #[inline]
    pub(crate) fn room_around(self, cell: Cell, direction: Direction) -> (usize, usize) {
        let (left, right) = (cell.column(), self.width() - 1 - cell.column());
        let (below, above) = (cell.row(), self.height() - 1 - cell.row());
        match direction {
            Direction::Across => (left, right),
            Direction::Up => (below, above),
            Direction::Rising => (left.min(below), right.min(above)),
            Direction::Falling => (left.min(above), right.min(below)),
        }
    }

    /// Whether an unbroken run of `mark` wins. An enclosed one has the opponent's marks at both ends.
    #[inline]
    pub(crate) const fn run_wins(self, mark: Mark, length: usize, is_enclosed: bool) -> bool {
        if length == self.k() {
            !(is_enclosed && self.rule.is_caro())
        } else {
            length > self.k() && self.rule.overline_wins(mark)
        }
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::CLASSIC
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}x{}k{}", self.width, self.height, self.k))
    }
}

impl serde::Serialize for Rules {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
