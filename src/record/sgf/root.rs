//! The board and the rule, which the root states.

use super::keys;
use super::moves::point_text;
use super::tree::{Node, Tree};
use crate::board::{Mark, MoveError, Rules};
use crate::record::error::{Fault, RecordError, excerpt};
use crate::variants::Variant;

/// The version of the properties that are our own.
const VERSION: usize = 1;
const DEFAULT_SIDE: usize = 15;

fn number(node: &Node, name: &str) -> Result<Option<usize>, Fault> {
    let parse =
        |text: String| text.parse().map_err(|_| Fault::malformed(&format!("{name}[{text}]")));
    node.value(name).map(parse).transpose()
}

/// The width and height in `15` or `20:15`.
pub fn size(text: &str) -> Option<(usize, usize)> {
    let (width, height) = text.split_once(':').unwrap_or((text, text));
    width.trim().parse().ok().zip(height.trim().parse().ok())
}

/// Whether only exactly k wins, if `RU` says that and nothing more.
fn is_exact_by_name(root: &Node) -> Option<bool> {
    match root.value("RU")?.to_lowercase().as_str() {
        "0" | "freestyle" => Some(false),
        "1" | "standard" | "exact" | "exact5" => Some(true),
        _ => None,
    }
}

fn rules_of(root: &Node) -> Result<Rules, Fault> {
    if let Some(version) = number(root, keys::VERSION)?.filter(|&version| version > VERSION) {
        return Err(Fault::Newer(version.try_into().unwrap_or(u32::MAX)));
    }
    // Gomoku is 4, but its programs also write 1 and 5.
    if let Some(game) = root.value("GM").filter(|game| !["1", "4", "5"].contains(&game.as_str())) {
        return Err(Fault::OtherGame(excerpt(&game)));
    }
    let (width, height) = root.value("SZ").map_or(Ok((DEFAULT_SIDE, DEFAULT_SIDE)), |text| {
        size(&text).ok_or_else(|| Fault::malformed(&format!("SZ[{text}]")))
    })?;
    let rules = match number(root, keys::LINE_LENGTH)? {
        Some(k) => Rules::new(width, height, k)?,
        None => Rules::sized(width, height)?,
    };
    let exact = number(root, keys::EXACT)?.map(|exact| exact != 0).or(is_exact_by_name(root));
    Ok(rules.with_exact(exact == Some(true)))
}

/// Calls `replay` with the game's rules. Unless we wrote them, play that goes on after a long line
/// means exactly k.
pub fn under_its_rules<T>(
    tree: &Tree,
    replay: impl Fn(Rules) -> Result<T, RecordError>,
) -> Result<T, RecordError> {
    let root = tree.root();
    let rules = rules_of(root).map_err(|fault| root.blame(fault))?;
    match replay(rules) {
        Err(RecordError::At { fault: Fault::Move(MoveError::GameOver(_)), .. })
            if root.value(keys::EXACT).is_none() =>
        {
            replay(rules.with_exact(true))
        }
        replayed => replayed,
    }
}

/// A tree with no moves that begins at `start`.
pub fn new_tree(start: &impl Variant) -> Tree {
    let rules = start.rules();
    let mut root = Node::default();
    root.set("FF", ["4"]);
    root.set("GM", ["4"]);
    root.set("CA", ["UTF-8"]);
    root.set("AP", [concat!("Tic-Tac-Tree:", env!("CARGO_PKG_VERSION"))]);
    let size = match (rules.width(), rules.height()) {
        (width, height) if width == height => width.to_string(),
        (width, height) => format!("{width}:{height}"),
    };
    root.set("SZ", [size]);
    for (name, side) in [("AB", Mark::X), ("AW", Mark::O)] {
        let marks = start.marks().filter(|&(_, mark)| mark == side);
        root.set(name, marks.map(|(cell, _)| point_text(rules, cell)));
    }
    Tree(vec![root])
}

/// Marks the root as ours to read: UTF-8, with the rules stated.
pub fn stamp(root: &mut Node, rules: Rules) {
    let exact = u8::from(rules.is_exact()).to_string();
    root.set("CA", ["UTF-8"]);
    root.set(keys::VERSION, [VERSION.to_string()]);
    root.set(keys::LINE_LENGTH, [rules.k().to_string()]);
    root.set(keys::EXACT, [&exact]);
    // The Gomocup protocol's number for the rule. A name such as Renju says more, and stays.
    if root.value("RU").is_none() || is_exact_by_name(root) == Some(!rules.is_exact()) {
        root.set("RU", [&exact]);
    }
}
