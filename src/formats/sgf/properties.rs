//! The root's properties that a match keeps without interpreting them.

use std::sync::Arc;

use super::keys;
use super::names::standard_name;
use super::root::new_tree;
use super::tree::Node;
use crate::game::{Match, NodeId, TimeControl, Unread};

/// The standard properties that the model reads and writes.
const STANDARD: [&str; 19] = [
    "TR", "SQ", "CR", "MA", "AB", "AW", "AE", "PL", "CA", "GM", "SZ", "LB", "RE", "PB", "PW", "GN",
    "EV", "RO", "DT",
];
const OURS: [&str; 18] = [
    keys::GRADE,
    keys::OPENING,
    keys::ASSUMED,
    keys::VERSION,
    keys::LINE_LENGTH,
    keys::EXACT,
    keys::SUFFIX,
    keys::ORIGIN,
    keys::SEATS,
    keys::ENDING,
    keys::GIVEN,
    keys::CURSOR,
    keys::MAKER,
    keys::CHOICE,
    keys::CHOICES,
    keys::UNDONE,
    keys::OLD_MAIN_LINE,
    keys::OLD_RESULT,
];

fn is_free(name: &str) -> bool {
    name.len() >= 2
        && name.bytes().all(|letter| letter.is_ascii_uppercase())
        && standard_name(name, || true).is_some_and(|standard| standard == name)
        && !STANDARD.contains(&name)
        && !OURS.contains(&name)
}

/// What the match keeps of its file's start, or what a new file would have there.
pub fn unread_start(game: &Match) -> Arc<Unread> {
    game.tree.node(NodeId::START).unread.clone().unwrap_or_else(|| {
        let properties = new_tree(game.start()).0.swap_remove(0).text;
        Arc::new(Unread { properties, ..Unread::default() })
    })
}

impl Match {
    /// The text of one of the SGF root's properties that the match does not interpret, such as `PC`.
    pub fn property(&self, name: &str) -> Option<String> {
        let root = Node::with_text(self.tree.node(NodeId::START).unread.as_ref()?.root());
        root.values(name).into_iter().next().filter(|text| is_free(name) && !text.is_empty())
    }

    /// Sets such a property to any text, or removes it if `text` is empty. Names that are not two or
    /// more capitals are ignored, as are those that the match interprets.
    pub fn set_property(&mut self, name: &str, text: &str) {
        if is_free(name) {
            let mut unread = Arc::unwrap_or_clone(unread_start(self));
            let mut root = Node::with_text(unread.root());
            root.set(name, Some(text).filter(|text| !text.is_empty()));
            *unread.root_mut() = root.text;
            Arc::make_mut(&mut self.tree).node_mut(NodeId::START).unread = Some(Arc::new(unread));
        }
    }

    /// Notes the clock that the game is played with, as `TM` and `OT`.
    pub fn set_time_control(&mut self, control: TimeControl) {
        self.set_property("TM", &control.main.as_secs().to_string());
        self.set_property("OT", &format!("{} fischer", control.increment.as_secs()));
    }
}
