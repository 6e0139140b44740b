//! The board, the rule and the occasion, which the root states.

use super::main_line::given_moves;
use super::moves::point_text;
use super::tree::{Node, Tree};
use super::{keys, rule_names};
use crate::formats::error::{Fault, RecordError, excerpt};
use crate::game::Details;
use crate::rules::{Mark, MoveError, Rule, Rules, Variant};

/// The version of the properties that are our own.
const VERSION: usize = 1;
/// The version of games that are neither freestyle nor standard, which a reader of the first would misread.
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

/// The rules that `KX` can tell apart.
fn is_of_first_version(rule: Rule) -> bool {
    matches!(rule, Rule::Freestyle | Rule::Standard)
}

fn named_rule(root: &Node) -> Option<Rule> {
    rule_names::rule(&root.value("RU")?)
}

/// `None` if the root does not say.
fn stated_rule(root: &Node) -> Result<Option<Rule>, Fault> {
    let named = named_rule(root);
    let later = named.filter(|&rule| !is_of_first_version(rule));
    match (number(root, keys::VERSION)?, later) {
        (Some(OTHER_GAMES_VERSION), Some(rule)) => Ok(Some(rule)),
        (Some(newer @ OTHER_GAMES_VERSION..), _) => {
            Err(Fault::Newer(newer.try_into().unwrap_or(u32::MAX)))
        }
        // With `KX`, the game was played as k in a row, whatever `RU` was carried along.
        _ => Ok(match number(root, keys::EXACT)? {
            Some(0) => Some(Rule::Freestyle),
            Some(_) => Some(Rule::Standard),
            None => named,
        }),
    }
}

pub fn rules_of(root: &Node) -> Result<Rules, Fault> {
    let rule = stated_rule(root)?.unwrap_or(Rule::Freestyle);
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

/// Calls `replay` with the game's rules, and says whether they were assumed.
///
/// Unless we wrote the file, play that goes on after a line shows that the line did not win.
pub fn under_its_rules<T>(
    tree: &Tree,
    replay: impl Fn(Rules) -> Result<T, RecordError>,
) -> Result<(T, bool), RecordError> {
    let root = tree.root();
    let rules = rules_of(root).map_err(|fault| root.blame(fault))?;
    let is_gomoku = rules.k() == Rules::GOMOKU.k();
    let is_unstated = stated_rule(root) == Ok(None) && is_gomoku;
    let others: &[Rule] = match rules.rule() {
        _ if is_unstated => &[Rule::Standard, Rule::Caro, Rule::CaroExact],
        Rule::Freestyle if root.value(keys::EXACT).is_none() => &[Rule::Standard],
        Rule::Caro if root.value(keys::VERSION).is_none() => &[Rule::CaroExact],
        _ => &[],
    };
    let has_played_on = |error: &RecordError| {
        matches!(error, RecordError::At { fault: Fault::Move(MoveError::GameOver(_)), .. })
    };
    let mut replayed = replay(rules).map(|game| (game, is_unstated));
    for rules in others.iter().flat_map(|&rule| rules.with_rule(rule)) {
        if replayed.as_ref().is_err_and(has_played_on) {
            let again = replay(rules).map(|game| (game, is_gomoku));
            // Standard's complaint is the one to report, since Caro is only a remote guess.
            replayed = if again.is_ok() || rules.is_exact() { again } else { replayed };
        }
    }
    replayed
}

/// The same tree, stating `rule`.
pub fn under_rule(mut tree: Tree, rule: Rule) -> Result<Tree, RecordError> {
    let given = given_moves(&tree);
    let root = tree.root_mut();
    let rules = rules_of(root).and_then(|rules| Ok(rules.with_rule(rule)?));
    let rules = rules.map_err(|fault| root.blame(fault))?;
    if named_rule(root).is_some_and(|named| named != rule) {
        root.remove("RU");
    }
    root.remove(keys::ASSUMED);
    stamp(root, rules);
    // The old `RU` may have been what told the length of the opening.
    if given != given_moves(&tree) && !tree.root().has(keys::GIVEN) {
        tree.root_mut().set(keys::GIVEN, [given.to_string()]);
    }
    Ok(tree)
}

impl Node {
    pub fn details(&self) -> Details {
        Details {
            names: keys::NAMES.map(|key| self.one_line(key)),
            name: self.one_line("GN"),
            event: self.one_line("EV"),
            date: self.one_line("DT"),
        }
    }

    /// What already reads the same keeps its own spelling.
    pub fn set_details(&mut self, details: &Details) {
        let names = keys::NAMES.into_iter().zip(&details.names);
        let others = [("GN", &details.name), ("EV", &details.event), ("DT", &details.date)];
        for (key, text) in names.chain(others) {
            if self.one_line(key) != *text {
                self.set(key, text);
            }
        }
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
    let rule = rules.rule();
    let is_early = is_of_first_version(rule);
    root.set("CA", ["UTF-8"]);
    root.set(keys::VERSION, [if is_early { VERSION } else { OTHER_GAMES_VERSION }.to_string()]);
    root.set(keys::LINE_LENGTH, [rules.k().to_string()]);
    root.set(keys::EXACT, is_early.then(|| rule_names::number(rule)));
    match named_rule(root) {
        Some(named) if named == rule => {}
        _ if !is_early => root.set("RU", [rule.name()]),
        // `KX` outranks it, so a name that says more stays.
        named if named.map_or(root.value("RU").is_some(), |it| !is_of_first_version(it)) => {}
        _ => root.set("RU", [rule_names::number(rule)]),
    }
}
