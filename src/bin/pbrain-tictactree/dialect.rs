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
    fn ordered(self, (first, second): Point) -> Point {
        if self == Self::Yixin { (second, first) } else { (first, second) }
    }

    pub fn cell(self, rules: Rules, point: Point) -> Option<Cell> {
        let (column, row) = self.ordered(point);
        rules.cell_from_top(column, row)
    }

    pub fn point(self, rules: Rules, cell: Cell) -> Point {
        self.ordered((cell.column(), rules.row_from_top(cell)))
    }

    pub fn text(self, rules: Rules, cell: Cell) -> String {
        let (first, second) = self.point(rules, cell);
        format!("{first},{second}")
    }

    pub fn rule(self, number: i64) -> Option<Rule> {
        match (self, number) {
            // 5 is Renju's bit together with that for exactly five.
            (Self::Yixin, 2) | (_, 5) => Some(Rule::Renju),
            _ => Rule::ALL
                .iter()
                .copied()
                .find(|rule| rule.protocol_number().map(i64::from) == Some(number)),
        }
    }
}
