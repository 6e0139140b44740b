//! Points, and the properties that place marks on them.

use super::tree::{Node, Property};
use crate::formats::error::{Fault, excerpt};
use crate::rules::{Cell, GameState, Mark, Move, Rules, Variant};

pub fn point(rules: Rules, text: &str) -> Result<Cell, Fault> {
    let letters = if text.len() == 2 { text } else { text.trim() };
    match *letters.as_bytes() {
        [column @ b'a'..=b'z', row @ b'a'..=b'z'] => rules
            .cell_from_top(usize::from(column - b'a'), usize::from(row - b'a'))
            .ok_or_else(|| Fault::OffBoard(excerpt(text))),
        _ => Err(Fault::malformed(text)),
    }
}

/// The cells of one point, or of a rectangle such as `aa:cc`.
pub fn area(rules: Rules, text: &str) -> Result<Vec<Cell>, Fault> {
    let (first, last) = text.split_once(':').unwrap_or((text, text));
    let (first, last) = (point(rules, first)?, point(rules, last)?);
    let span = |axis: fn(Cell) -> usize| axis(first).min(axis(last))..=axis(first).max(axis(last));
    Ok(span(Cell::row)
        .flat_map(|row| span(Cell::column).map(move |column| Cell::at(column, row)))
        .collect())
}

pub fn point_text(rules: Rules, cell: Cell) -> String {
    [cell.letter(), char::from(b'a' + rules.row_from_top(cell) as u8)].into_iter().collect()
}

pub fn move_key(mark: Mark) -> &'static str {
    ["B", "W"][mark.index()]
}

/// The node in which `mark` plays `cell`, or passes.
pub fn move_node(rules: Rules, mark: Mark, cell: Option<Cell>, line: usize) -> Node {
    let point = cell.map(|cell| point_text(rules, cell)).unwrap_or_default();
    Node { text: format!("{}[{point}]", move_key(mark)), line: line as u32, ..Node::default() }
}

pub fn is_legal_line(start: &GameState, cells: &[Cell]) -> bool {
    let mut state = start.clone();
    cells.iter().all(|&cell| state.apply(cell.into()).is_ok())
}

/// The mark that `B` or `W` stands for.
pub fn mark_of(key: &str) -> Option<Mark> {
    match key {
        "B" | "b" => Some(Mark::X),
        "W" | "w" => Some(Mark::O),
        _ => None,
    }
}

fn raw_moves(node: &Node) -> impl Iterator<Item = (Mark, &str)> {
    let moves = node.properties().filter_map(|property| Some((mark_of(property.name)?, property)));
    moves.flat_map(|(mark, property)| property.raw_values().map(move |value| (mark, value)))
}

/// SGF allows a node one move at most.
pub fn move_count(node: &Node) -> usize {
    raw_moves(node).count()
}

/// The node's placement or pass.
pub fn read_move(node: &Node, rules: Rules) -> Result<Option<(Mark, Move)>, Fault> {
    let mut moves = raw_moves(node);
    let Some((mark, text)) = moves.next() else { return Ok(None) };
    if moves.next().is_some() {
        return Err(Fault::malformed(&node.text));
    }
    match point(rules, text) {
        Err(_) if ["", "tt"].contains(&text.trim()) => Ok(Some((mark, Move::Pass))),
        cell => Ok(Some((mark, Move::Place(cell?)))),
    }
}

/// The points and rectangles that the node fills with a mark, or with `None` clears.
pub fn set_up_areas(node: &Node) -> impl Iterator<Item = (&str, Option<Mark>)> {
    fn areas(property: Property<'_>) -> Option<impl Iterator<Item = (&str, Option<Mark>)>> {
        let mark = match property.name {
            "AB" => Some(Mark::X),
            "AW" => Some(Mark::O),
            "AE" => None,
            _ => return None,
        };
        Some(property.raw_values().map(move |area| (area, mark)))
    }
    node.properties().filter_map(areas).flatten().filter(|(area, _)| !area.trim().is_empty())
}

pub fn is_set_up(node: &Node) -> bool {
    set_up_areas(node).next().is_some()
}
