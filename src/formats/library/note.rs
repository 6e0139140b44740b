//! What a library says about a move.

use crate::formats::sgf::moves::{area, point, point_text};
use crate::formats::sgf::tree::Node;
use crate::rules::{Rules, Symmetry};

/// SGF's properties whose values are points or rectangles.
const AREAS: [&str; 9] = ["TR", "SQ", "CR", "MA", "SL", "DD", "VW", "TB", "TW"];
/// Those whose values are the two ends of a line.
const LINES: [&str; 2] = ["AR", "LN"];

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Note {
    pub comment: String,
    /// It stands on the move's cell before the move is made.
    pub label: String,
    /// All else, as SGF writes it.
    pub properties: String,
}

fn joined(ours: &str, between: &str, theirs: &str) -> String {
    let has = |whole: &str, part: &str| {
        format!("{between}{whole}{between}").contains(&format!("{between}{part}{between}"))
    };
    match (ours, theirs) {
        ("", only) | (only, "") => only.into(),
        _ if has(ours, theirs) => ours.into(),
        _ if has(theirs, ours) => theirs.into(),
        _ => format!("{ours}{between}{theirs}"),
    }
}

impl Note {
    /// A note with only this value of an SGF property.
    pub fn with_value(name: &str, value: &str) -> Self {
        let mut node = Node::default();
        node.add(name, value);
        Self { properties: node.text, ..Self::default() }
    }

    pub fn values(&self, name: &str) -> Vec<String> {
        Node::with_text(&self.properties).values(name)
    }

    /// All that either says, once.
    pub fn and(&self, other: &Self) -> Self {
        let (mut ours, theirs) =
            (Node::with_text(&self.properties), Node::with_text(&other.properties));
        for name in theirs.properties().map(|it| it.name) {
            let mut values = ours.values(name);
            for value in theirs.values(name) {
                values.extend((!values.contains(&value)).then_some(value));
            }
            ours.set(name, values);
        }
        Self {
            comment: joined(&self.comment, "\n\n", &other.comment),
            label: joined(&self.label, "/", &other.label),
            properties: ours.text,
        }
    }

    pub(super) fn turned(&self, symmetry: Symmetry, rules: Rules) -> Self {
        let mut node = Node::with_text(&self.properties);
        let image = |cell| point_text(rules, symmetry.apply(cell));
        for name in AREAS {
            let turned = node.values(name).into_iter().flat_map(|text| match area(rules, &text) {
                Ok(cells) => cells.into_iter().map(image).collect(),
                Err(_) => vec![text],
            });
            node.set(name, turned);
        }
        for name in LINES {
            let turned = node.values(name).into_iter().map(|text| {
                let ends = text.split(':').map(|end| point(rules, end).map_or(end.into(), image));
                ends.collect::<Vec<String>>().join(":")
            });
            node.set(name, turned);
        }
        Self { properties: node.text, ..self.clone() }
    }
}
