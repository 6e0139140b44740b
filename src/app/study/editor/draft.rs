//! Marks that are being set up, and need not make a possible position yet.

use tictactree::rules::PositionError;
use tictactree::{Cell, GameState, Mark, Rules, Variant};

/// What a click does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tool {
    /// Places the mark that is to move.
    #[default]
    InTurn,
    Place(Mark),
    Erase,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Change {
    Click(Cell, Tool),
    SetTurn(Mark),
    /// Marks that the board has no room for are dropped.
    SetRules(Rules),
    /// A quarter turn clockwise, or half a turn on an oblong board.
    Turn,
    MirrorColumns,
    MirrorRows,
    Shift {
        columns: isize,
        rows: isize,
    },
    Clear,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Draft {
    pub rules: Rules,
    /// The oldest first.
    pub marks: Vec<(Cell, Mark)>,
    /// `None` leaves it to the counts.
    turn: Option<Mark>,
}

impl Draft {
    pub fn new(rules: Rules, marks: Vec<(Cell, Mark)>, turn: Option<Mark>) -> Self {
        let by_counts = Self { rules, marks, turn: None };
        Self { turn: turn.filter(|&turn| turn != by_counts.turn()), ..by_counts }
    }

    pub fn of(state: &GameState) -> Self {
        Self::new(state.rules(), state.marks().collect(), Some(state.turn()))
    }

    pub fn count(&self, mark: Mark) -> usize {
        self.marks.iter().filter(|&&(_, it)| it == mark).count()
    }

    pub fn turn(&self) -> Mark {
        self.turn.unwrap_or(if self.count(Mark::X) > self.count(Mark::O) {
            Mark::O
        } else {
            Mark::X
        })
    }

    pub fn state(&self) -> Result<GameState, PositionError> {
        GameState::set_up(self.rules, self.marks.iter().copied(), self.turn())
    }

    fn mark_at(&self, cell: Cell) -> Option<Mark> {
        self.marks.iter().find(|&&(marked, _)| marked == cell).map(|&(_, mark)| mark)
    }

    /// What a click leaves in `cell`. A click on the mark that it would place takes that away.
    pub fn placed_by(&self, tool: Tool, cell: Cell) -> Option<Mark> {
        match (tool, self.mark_at(cell)) {
            (Tool::InTurn, None) => Some(self.turn()),
            (Tool::Place(mark), old) if old != Some(mark) => Some(mark),
            _ => None,
        }
    }

    /// `None` if a mark would leave the board.
    pub fn after(&self, change: Change) -> Option<Self> {
        let (right, top) = (self.rules.width() - 1, self.rules.height() - 1);
        let moved = |to: &dyn Fn(usize, usize) -> Option<(usize, usize)>| {
            let image = |&(cell, mark): &(Cell, Mark)| {
                let (column, row) = to(cell.column(), cell.row())?;
                Some((self.rules.cell(column, row)?, mark))
            };
            Some(Self { marks: self.marks.iter().map(image).collect::<Option<_>>()?, ..*self })
        };
        match change {
            Change::Click(cell, tool) => {
                let placed = self.placed_by(tool, cell);
                let kept = self.marks.iter().copied().filter(|&(marked, _)| marked != cell);
                let turn = match tool {
                    Tool::InTurn => placed
                        .map(Mark::opponent)
                        .or(self.mark_at(cell))
                        .filter(|_| self.turn.is_some()),
                    _ => self.turn,
                };
                Some(Self {
                    marks: kept.chain(placed.map(|mark| (cell, mark))).collect(),
                    turn,
                    ..*self
                })
            }
            Change::SetTurn(turn) => Some(Self { turn: Some(turn), ..self.clone() }),
            Change::SetRules(rules) => {
                let marks = self.marks.iter().copied().filter(|&(cell, _)| rules.contains(cell));
                Some(Self { rules, marks: marks.collect(), ..*self })
            }
            Change::Turn if right == top => moved(&|column, row| Some((row, right - column))),
            Change::Turn => moved(&|column, row| Some((right - column, top - row))),
            Change::MirrorColumns => moved(&|column, row| Some((right - column, row))),
            Change::MirrorRows => moved(&|column, row| Some((column, top - row))),
            Change::Shift { columns, rows } => moved(&|column, row| {
                column.checked_add_signed(columns).zip(row.checked_add_signed(rows))
            }),
            Change::Clear => Some(Self::new(self.rules, Vec::new(), None)),
        }
    }
}
