//! Comments and labels: `C` and `LB`.

use std::collections::HashSet;

use super::moves::{point, point_text};
use super::tree::Node;
use crate::board::Rules;
use crate::game::Notes;
use crate::record::text::with_unix_line_ends;

/// Takes the notes out of `node`. A label that is off the board, or a cell's second, stays there.
pub fn take(node: &mut Node, rules: Rules) -> Notes {
    let mut notes = Notes::default();
    notes.set_comment(&node.values("C").join("\n\n"));
    node.remove("C");
    let mut labelled = HashSet::new();
    let mut left = Vec::new();
    for value in node.values("LB") {
        let label = value.split_once(':').filter(|(_, text)| !text.is_empty());
        match label.and_then(|(at, text)| Some((point(rules, at).ok()?, text))) {
            Some((cell, text)) if labelled.insert(cell) => notes.set_label(cell, text),
            _ => left.push(value),
        }
    }
    node.set("LB", left);
    notes
}

pub fn write(node: &mut Node, notes: &Notes, rules: Rules) {
    node.set("C", notes.comment().map(with_unix_line_ends));
    let labels = notes.labels().filter(|&(cell, _)| rules.contains(cell));
    let labels = labels.map(|(cell, text)| format!("{}:{text}", point_text(rules, cell)));
    node.set("LB", labels.chain(node.values("LB")));
}
