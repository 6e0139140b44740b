//! A puzzle as one line: `freestyle 3x3k3 o1x/x2/xoo x b1 win1 400 b2`.
//!
//! The fields are the rule, the board, the rows from the top with a number for each run of free
//! cells, the side to move, the last move or `-`, the task, the rating and the solutions.
//! Anything after a `#` is a comment.

use std::fmt;
use std::str::FromStr;

use super::error::PuzzleError;
use super::id::{PuzzleId, suffix};
use super::model::{Puzzle, Task, check_length};
use super::rating::RATINGS;
use crate::rules::{Cell, GameState, Mark, Rules, Variant};

const NO_MOVE: &str = "-";

const fn letter(mark: Mark) -> char {
    match mark {
        Mark::X => 'x',
        Mark::O => 'o',
    }
}

fn read_mark(symbol: char) -> Option<Mark> {
    Mark::BOTH.into_iter().find(|&mark| letter(mark) == symbol)
}

fn write_rows(state: &GameState) -> String {
    let rules = state.rules();
    let row = |row| {
        let marks: Vec<_> =
            (0..rules.width()).map(|column| state.mark_at(Cell::at(column, row))).collect();
        let runs = marks.chunk_by(|left, right| left.is_none() && right.is_none());
        runs.map(|run| run[0].map_or(run.len().to_string(), |mark| letter(mark).into())).collect()
    };
    (0..rules.height()).rev().map(row).collect::<Vec<String>>().join("/")
}

fn read_rows(text: &str, rules: Rules) -> Option<Vec<(Cell, Mark)>> {
    let mut marks = Vec::new();
    let mut rows = text.split('/');
    for row in (0..rules.height()).rev() {
        let mut column = 0;
        let mut run: u8 = 0;
        for symbol in rows.next()?.chars() {
            if let Some(digit) = symbol.to_digit(10) {
                run = run.checked_mul(10)?.checked_add(digit as u8)?;
            } else {
                column += usize::from(std::mem::take(&mut run));
                marks.push((rules.cell(column, row)?, read_mark(symbol)?));
                column += 1;
            }
        }
        if column + usize::from(run) != rules.width() {
            return None;
        }
    }
    rows.next().is_none().then_some(marks)
}

const fn task_word(task: Task) -> &'static str {
    match task {
        Task::Win { .. } => "win",
        Task::Defend { safe: true, .. } => "save",
        Task::Defend { safe: false, .. } => "stop",
    }
}

fn read_task(text: &str) -> Option<Task> {
    let (word, number) = text.split_at(text.find(|symbol: char| symbol.is_ascii_digit())?);
    let moves = number.parse().ok()?;
    [Task::Win { moves }, Task::Defend { moves, safe: true }, Task::Defend { moves, safe: false }]
        .into_iter()
        .find(|&task| task_word(task) == word)
}

/// What was read from the `text` of a field, or else an error that names the field.
fn field<T>(name: &'static str, text: &str, value: Option<T>) -> Result<T, PuzzleError> {
    value.ok_or_else(|| PuzzleError::field(name, text))
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rules = self.start.rules();
        write!(f, "{} {rules} {}{} ", rules.rule(), write_rows(&self.start), suffix(&self.start))?;
        let last_move = self.last_move.map_or(NO_MOVE.into(), |cell| cell.to_string());
        write!(f, "{} {last_move} ", letter(self.start.turn()))?;
        let solutions: Vec<String> = self.solutions.iter().map(Cell::to_string).collect();
        let (word, moves) = (task_word(self.task), self.task.moves());
        write!(f, "{word}{moves} {} {}", self.rating, solutions.join(","))
    }
}

/// Checks that the line makes sense, but does not prove its task again.
impl FromStr for Puzzle {
    type Err = PuzzleError;

    fn from_str(line: &str) -> Result<Self, PuzzleError> {
        let fields: Vec<&str> = line
            .trim_start_matches('\u{feff}')
            .split_whitespace()
            .take_while(|&it| it != "#")
            .collect();
        let [rule, board, rows, turn, last_move, task, rating, solutions] = fields[..] else {
            return Err(PuzzleError::FieldCount(fields.len()));
        };
        let rule = field("rule", rule, rule.parse().ok())?;
        let rules = board.parse::<Rules>().ok().and_then(|rules| rules.with_rule(rule).ok());
        let rules = field("board", board, rules)?;
        let task = field("task", task, read_task(task))?;
        check_length(rules, task.moves())?;
        let (rows, suffix) = rows.split_once('@').map_or((rows, None), |it| (it.0, Some(it.1)));
        let marks = field("rows", rows, read_rows(rows, rules))?;
        let turn = field("side to move", turn, turn.parse().ok().and_then(read_mark))?;
        let last_move = match last_move {
            NO_MOVE => None,
            cell => Some(field("last move", cell, cell.parse().ok())?),
        };
        let rating =
            field("rating", rating, rating.parse().ok().filter(|it| RATINGS.contains(it)))?;
        let cells = solutions.split(',').map(|cell| cell.parse().ok());
        let mut solutions: Vec<Cell> = field("solutions", solutions, cells.collect())?;
        solutions.sort_unstable();
        solutions.dedup();

        let start = GameState::with_suffix(rules, marks, Some(turn), suffix)?;
        let id = PuzzleId::of(&start);
        if let Some(cell) = last_move.filter(|&cell| start.mark_at(cell) != Some(turn.opponent())) {
            return Err(PuzzleError::LastMove(cell));
        }
        match solutions.iter().find(|&&cell| !start.legal_cells().any(|legal| legal == cell)) {
            Some(&cell) => Err(PuzzleError::IllegalSolution(cell)),
            None => Ok(Self { id, start, last_move, task, rating, solutions }),
        }
    }
}

impl serde::Serialize for Puzzle {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> serde::Deserialize<'de> for Puzzle {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
    }
}
