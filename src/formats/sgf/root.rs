//! The board, the rule and the occasion, which the root states.

use super::main_line::given_moves;
use super::moves::point_text;
use super::tree::{Node, Tree};
use super::{keys, rule_names};
use crate::formats::error::{Fault, RecordError, excerpt};
use crate::game::Details;
use crate::rules::{GameState, Mark, MoveError, Rule, Rules, Variant};

/// The version of the properties that are our own.
const VERSION: usize = 1;
/// The version of games that are neither freestyle nor standard, which a reader of the first would misread.
const OTHER_GAMES_VERSION: usize = 2;
/// The version of games with folded choices, in which an earlier reader would miss the swaps.
pub const CHOICES_VERSION: usize = 3;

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
    let has_exact = root.has(keys::EXACT);
    match number(root, keys::VERSION)? {
        Some(OTHER_GAMES_VERSION) if later.is_some() => Ok(later),
        Some(CHOICES_VERSION) if later.is_some() && !has_exact => Ok(later),
        Some(newer @ OTHER_GAMES_VERSION..) if newer != CHOICES_VERSION || !has_exact => {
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

/// The rules, and whether they are five in a row with no rule stated. They are freestyle then.
pub fn rules_of(root: &Node) -> Result<(Rules, bool), Fault> {
    let stated = stated_rule(root)?;
    let rule = stated.unwrap_or(Rule::Freestyle);
    // Gomoku is 4, but its programs also write 1 and 5.
    if let Some(game) = root.value("GM").filter(|game| !["1", "4", "5"].contains(&game.as_str())) {
        return Err(Fault::OtherGame(excerpt(&game)));
    }
    let usual = if rule.is_in_a_row() { Rules::GOMOKU } else { Rules::usual(rule) };
    let (width, height) = root.value("SZ").map_or(Ok((usual.width(), usual.height())), |text| {
        size(&text).ok_or_else(|| Fault::malformed(&format!("SZ[{text}]")))
    })?;
    let rules = match number(root, keys::LINE_LENGTH)? {
        Some(k) => Rules::new(width, height, k)?.with_rule(rule)?,
        None => Rules::sized(width, height, rule)?,
    };
    Ok((rules, stated.is_none() && rules.k() == Rules::GOMOKU.k()))
}

/// Whether the rule that the root states is only a guess: ours from an earlier reading, or by its name.
pub fn states_a_guess(root: &Node) -> bool {
    match root.has(keys::VERSION) {
        true => root.value(keys::ASSUMED).as_deref() == Some("1"),
        false => root.value("RU").is_some_and(|name| rule_names::only_suggests_renju(&name)),
    }
}

/// Calls `replay` with the game's rules, or else under `assumed`, and says whether they are a guess.
///
/// Unless we wrote the file, play that goes on after a line shows that its rule is the exact one.
pub fn under_its_rules<T>(
    tree: &Tree,
    assumed: Rule,
    replay: impl Fn(Rules) -> Result<T, RecordError>,
) -> Result<(T, bool), RecordError> {
    let root = tree.root();
    let (rules, lacks_rule) = rules_of(root).map_err(|fault| root.blame(fault))?;
    if lacks_rule {
        return Ok((replay(rules.with_rule(assumed).unwrap_or(rules))?, true));
    }
    let exact = match rules.rule() {
        Rule::Freestyle if root.value(keys::EXACT).is_none() => {
            rules.with_rule(Rule::Standard).ok()
        }
        Rule::Caro if root.value(keys::VERSION).is_none() => rules.with_rule(Rule::CaroExact).ok(),
        _ => None,
    };
    match (replay(rules), exact) {
        (Err(RecordError::At { fault: Fault::Move(MoveError::GameOver(_)), .. }), Some(exact)) => {
            Ok((replay(exact)?, rules.k() == Rules::GOMOKU.k()))
        }
        (replayed, _) => Ok((replayed?, states_a_guess(root))),
    }
}

/// The same tree, stating `rule`.
pub fn under_rule(mut tree: Tree, rule: Rule) -> Result<Tree, RecordError> {
    let given = given_moves(&tree);
    let root = tree.root_mut();
    let rules = rules_of(root).and_then(|(rules, _)| Ok(rules.with_rule(rule)?));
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
            round: self.one_line("RO"),
            date: self.one_line("DT"),
        }
    }

    /// What already reads the same keeps its own spelling.
    pub fn set_details(&mut self, details: &Details) {
        let names = keys::NAMES.into_iter().zip(&details.names);
        let others = [
            ("GN", &details.name),
            ("EV", &details.event),
            ("RO", &details.round),
            ("DT", &details.date),
        ];
        for (key, text) in names.chain(others) {
            if self.one_line(key) != *text {
                self.set(key, text);
            }
        }
    }
}

/// A tree with no moves that begins at `start`.
pub fn new_tree(start: &GameState) -> Tree {
    let rules = start.rules();
    let mut root = Node::default();
    root.set("FF", ["4"]);
    root.set("GM", ["4"]);
    root.set("CA", ["UTF-8"]);
    root.set("AP", [concat!("Tic-Tac-Tree:", env!("CARGO_PKG_VERSION"))]);
    let (width, height) = (rules.width(), rules.height());
    root.set("SZ", [if width == height { width.to_string() } else { format!("{width}:{height}") }]);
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
