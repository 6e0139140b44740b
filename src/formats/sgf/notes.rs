//! Comments, labels and signs: `C`, `LB`, `TR`, `SQ`, `CR` and `MA`.

use std::collections::HashSet;

use super::moves::{area, point, point_text};
use super::tree::Node;
use crate::game::{Markup, Notes};
use crate::rules::Rules;
use crate::support::text::with_unix_line_ends;

const SIGNS: [(&str, Markup); 4] = [
    ("TR", Markup::Triangle),
    ("SQ", Markup::Square),
    ("CR", Markup::Circle),
    ("MA", Markup::Cross),
];

/// Takes the notes out of `node`. A label or sign that is off the board, or a cell's second, stays there.
pub fn take(node: &mut Node, rules: Rules) -> Notes {
    let mut notes = Notes::default();
    if node.text.is_empty() {
        return notes;
    }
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
    let mut signed = HashSet::new();
    for (key, markup) in SIGNS {
        let mut left = node.values(key);
        left.retain(|text| {
            let cells =
                area(rules, text).ok().filter(|cells| cells.iter().all(|it| !signed.contains(it)));
            for &cell in cells.iter().flatten() {
                signed.insert(cell);
                notes.set_markup(cell, Some(markup));
            }
            cells.is_none()
        });
        node.set(key, left);
    }
    notes
}

pub fn write(node: &mut Node, notes: &Notes, rules: Rules) {
    node.set("C", notes.comment().map(with_unix_line_ends));
    let labels = notes.labels().filter(|&(cell, _)| rules.contains(cell));
    let labels = labels.map(|(cell, text)| format!("{}:{text}", point_text(rules, cell)));
    node.set("LB", labels.chain(node.values("LB")));
    for (key, wanted) in SIGNS {
        let signed =
            notes.markups().filter(|&(cell, markup)| markup == wanted && rules.contains(cell));
        node.set(key, signed.map(|(cell, _)| point_text(rules, cell)).chain(node.values(key)));
    }
}
