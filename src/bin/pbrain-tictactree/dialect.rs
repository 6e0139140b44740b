//! What the numbers of cells and rules mean to the manager.

use tictactree::{Cell, Rule, Rules};

use crate::command::Point;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Dialect {
    /// A cell is a column and a row.
    #[default]
    Gomocup,
    /// A cell is a row and a column.
    Yixin,
}

impl Dialect {
    fn ordered(self, point: Point) -> Point {
        if self == Self::Yixin { Point(point.1, point.0) } else { point }
    }

    pub fn cell(self, rules: Rules, point: Point) -> Option<Cell> {
        let Point(column, row) = self.ordered(point);
        rules.cell_from_top(column, row)
    }

    pub fn point(self, rules: Rules, cell: Cell) -> Point {
        self.ordered(Point(cell.column(), rules.row_from_top(cell)))
    }

    /// Cells with a space between them.
    pub fn points(self, rules: Rules, cells: &[Cell]) -> String {
        cells.iter().map(|&cell| self.point(rules, cell).to_string()).collect::<Vec<_>>().join(" ")
    }

    pub fn rule(self, number: i64) -> Option<Rule> {
        let has_number = |rule: &Rule| rule.protocol_number().map(i64::from) == Some(number);
        match (self, number) {
            // 5 is Renju's bit together with that for exactly five.
            (Self::Yixin, 2) | (_, 5) => Some(Rule::Renju),
            _ => Rule::ALL.iter().copied().find(has_number),
        }
    }
}
