//! The board and the rule, which the root states.

use super::keys;
use super::moves::point_text;
use super::tree::{Node, Tree};
use crate::board::{Mark, MoveError, Rule, Rules};
use crate::record::error::{Fault, RecordError, excerpt};
use crate::variants::Variant;

/// The version of the properties that are our own.
const VERSION: usize = 1;
/// The version of games that are not k in a row, which a reader of the first would misread.
const OTHER_GAMES_VERSION: usize = 2;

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

fn rule_of(root: &Node) -> Result<Rule, Fault> {
    let named = root.value("RU").and_then(|name| name.parse().ok());
    let other_game = named.filter(|rule: &Rule| !rule.is_in_a_row());
    let exact = number(root, keys::EXACT);
    match (number(root, keys::VERSION)?, other_game) {
        (Some(OTHER_GAMES_VERSION), Some(rule)) => Ok(rule),
        (Some(newer @ OTHER_GAMES_VERSION..), _) => {
            Err(Fault::Newer(newer.try_into().unwrap_or(u32::MAX)))
        }
        // With `KX`, the game was played as k in a row, whatever `RU` was carried along.
        (_, Some(rule)) if exact == Ok(None) => Ok(rule),
        _ => match exact?.map(|exact| exact != 0).or(is_exact_by_name(root)) {
            Some(true) => Ok(Rule::Standard),
            _ => Ok(Rule::Freestyle),
        },
    }
}

fn rules_of(root: &Node) -> Result<Rules, Fault> {
    let rule = rule_of(root)?;
    // Gomoku is 4, but its programs also write 1 and 5.
    if let Some(game) = root.value("GM").filter(|game| !["1", "4", "5"].contains(&game.as_str())) {
        return Err(Fault::OtherGame(excerpt(&game)));
    }
    let usual = if rule.is_in_a_row() { Rules::GOMOKU } else { Rules::usual(rule) };
    let (width, height) = root.value("SZ").map_or(Ok((usual.width(), usual.height())), |text| {
        size(&text).ok_or_else(|| Fault::malformed(&format!("SZ[{text}]")))
    })?;
    Ok(match number(root, keys::LINE_LENGTH)? {
        Some(k) => Rules::new(width, height, k)?.with_rule(rule)?,
        None => Rules::sized(width, height, rule)?,
    })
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
            if root.value(keys::EXACT).is_none() && rules.rule().is_in_a_row() =>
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
    let is_in_a_row = rules.rule().is_in_a_row();
    let version = if is_in_a_row { VERSION } else { OTHER_GAMES_VERSION };
    root.set(keys::VERSION, [version.to_string()]);
    root.set(keys::LINE_LENGTH, [rules.k().to_string()]);
    if !is_in_a_row {
        root.set("RU", [rules.rule().name()]);
        return;
    }
    root.set(keys::EXACT, [&exact]);
    // The Gomocup protocol's number for the rule. A name such as Renju says more, and stays.
    if root.value("RU").is_none() || is_exact_by_name(root) == Some(!rules.is_exact()) {
        root.set("RU", [&exact]);
    }
}
