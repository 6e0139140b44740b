//! A tree's main line: the marks that are set up on it, and its moves.

use super::moves::{area, is_set_up, mark_of, move_count, set_up_areas};
use super::root::size;
use super::tree::{Node, Tree};
use super::{keys, rule_names};
use crate::formats::error::{Fault, RecordError};
use crate::rules::{Cell, Mark, Rules};

/// What stands on the board before the first move.
pub struct SetUp {
    /// The last node that sets marks up, or else the root.
    pub node: usize,
    pub marks: Vec<(Cell, Mark)>,
    /// Who is to move, by `PL`.
    pub named_mover: Option<Mark>,
}

impl SetUp {
    pub fn read(tree: &Tree, rules: Rules) -> Result<Self, RecordError> {
        let mut set_up = Self { node: 0, marks: Vec::new(), named_mover: None };
        for index in tree.line(0) {
            let node = &tree.0[index];
            for (area, mark) in set_up_areas(node) {
                set_up.node = index;
                set_up.fill(rules, area, mark).map_err(|fault| node.blame(fault))?;
            }
            if let Some(mover) = node.value("PL") {
                set_up.named_mover = mark_of(&mover);
            }
            if move_count(node) > 0 {
                break;
            }
        }
        Ok(set_up)
    }

    fn fill(&mut self, rules: Rules, text: &str, mark: Option<Mark>) -> Result<(), Fault> {
        let cells = area(rules, text)?;
        let (low, high) = (cells[0], cells[cells.len() - 1]);
        let (columns, rows) = (low.column()..=high.column(), low.row()..=high.row());
        let is_inside = |cell: Cell| columns.contains(&cell.column()) && rows.contains(&cell.row());
        self.marks.retain(|&(cell, _)| !is_inside(cell));
        self.marks.extend(cells.into_iter().filter_map(|cell| Some((cell, mark?))));
        Ok(())
    }
}

/// Only the root's first `SZ` sets the size, so any other must not be passed over.
pub fn check_size(node: &Node, rules: Rules) -> Result<(), Fault> {
    let differs = |text: &String| {
        !text.trim().is_empty() && size(text) != Some((rules.width(), rules.height()))
    };
    let other = node.values("SZ").into_iter().find(differs);
    other.map_or(Ok(()), |text| Err(Fault::malformed(&format!("SZ[{text}]"))))
}

/// How many moves were a given opening, by the signs that other programs leave: moves before the
/// first that took any time, a match runner's remark, or the name of an opening rule.
pub fn given_moves(tree: &Tree) -> usize {
    let moves = || tree.main_line().filter(|node| move_count(node) > 0);
    let untimed = moves().position(|node| node.value(keys::TIME).is_some()).unwrap_or(0);
    let remarked = moves().take_while(|node| node.value("C").as_deref() == Some("opening move"));
    let by_rule = tree.root().value("RU").map_or(0, |name| rule_names::opening_stones(&name));
    // Stones that are set up take the place of the opening.
    let by_rule = if tree.main_line().any(is_set_up) { 0 } else { by_rule };
    untimed.max(remarked.count()).max(by_rule)
}

/// Gives every move a node of its own, also where a file left out the semicolons.
pub fn separate_moves(tree: &mut Tree) {
    // The root and the set-up belong to every line, so a move among them is separated too.
    let first = tree.line(0).find(|&node| move_count(&tree.0[node]) > 0);
    if let Some(shared) = first.filter(|&first| first == 0 || is_set_up(&tree.0[first])) {
        split(tree, shared, 0);
    }
    for index in 0..tree.0.len() {
        if move_count(&tree.0[index]) > 1 {
            split(tree, index, 1);
        }
    }
}

/// Takes all but the first `kept` moves out of a node. Each takes along the notes that follow it.
fn split(tree: &mut Tree, index: usize, kept: usize) {
    let Node { text, children, line } = std::mem::take(&mut tree.0[index]);
    tree.0[index].line = line;
    let mut last = index;
    let mut moves = 0;
    for property in (Node { text, ..Node::default() }).properties() {
        let is_move = mark_of(property.name).is_some();
        moves += usize::from(is_move);
        if is_move && moves > kept {
            last = tree.add(Some(last), Node { line, ..Node::default() });
        }
        let is_note = property.name != "GC" && keys::NOTES.contains(&property.name);
        let goes_along = is_move || is_note || property.name == keys::TIME;
        tree.0[if goes_along { last } else { index }].text += property.text;
    }
    tree.0[last].children = children;
}
