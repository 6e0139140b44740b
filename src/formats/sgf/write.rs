//! Writes a match as an SGF tree.

use super::main_line::given_moves;
use super::moves::{move_key, point_text};
use super::properties::unread_start;
use super::root::stamp;
use super::tree::{Node, Tree};
use super::walk::Makers;
use super::{grades, keys, notes, result, syntax};
use crate::game::{Branch, Match, NodeId, Origin, Player, Turn, Unread};
use crate::rules::{Mark, Move, Rules, Variant};

/// What has yet to be added below a node of the tree.
enum Pending<'a> {
    Place(NodeId, Makers),
    /// As SGF text.
    Branch(&'a str),
}

/// Ends the main line where variations go on.
const EMPTY_NODE: &str = "(;)";

pub fn write_match(game: &Match) -> Tree {
    let mut tree = write_lines(game);
    stamp(tree.root_mut(), game.rules());
    let implied = given_moves(&tree).min(game.main_line().len());
    let given = (game.given != implied).then(|| game.given.to_string());
    let root = tree.root_mut();
    if let Some(rule) = game.opening_rule() {
        root.set(keys::OPENING, [rule.name()]);
    }
    if game.is_rule_assumed {
        root.set(keys::ASSUMED, ["1"]);
    }
    if !game.rules().rule().is_in_a_row() {
        root.set(keys::SUFFIX, game.start().suffix());
    }
    root.set_details(game.details());
    let end = game.main_end();
    if root.value("RE").is_none() || game.as_read != Some((end, game.declared)) {
        result::write(root, game.result(), game.state_at(end).result());
    }
    root.set(keys::GIVEN, given);
    let [x, o] = Mark::BOTH.map(|mark| game.seated(game.seat_at(NodeId::START, mark)));
    // Seats without an origin would be read as a game of the first release.
    if game.origin() != Origin::File || [x, o] != [Player::Human; 2] {
        root.set(keys::ORIGIN, [game.origin().name()]);
        root.set(keys::SEATS, [format!("{x} {o}")]);
    }
    tree
}

fn write_lines(game: &Match) -> Tree {
    let main_end = game.main_end();
    let line_end = game.node_after(usize::MAX);
    let start = unread_start(game);
    let is_set_up = game.start().marks().next().is_some() || game.start().turn() != Mark::X;
    let nothing = Unread::default();
    let mut tree = Tree(Vec::new());
    let mut waiting = vec![(None, Pending::Place(NodeId::START, [None; 2]))];
    while let Some((mut parent, pending)) = waiting.pop() {
        let (id, mut makers) = match pending {
            Pending::Place(id, makers) => (id, makers),
            Pending::Branch(text) => {
                let branch = syntax::parse_game(text, 1).expect("we wrote it as SGF");
                tree.graft(parent.expect("a branch follows a node"), branch);
                continue;
            }
        };
        let unread = match id {
            NodeId::START => &start,
            _ => game.tree.node(id).unread.as_deref().unwrap_or(&nothing),
        };
        for moveless in &unread.lead {
            parent = Some(tree.add(parent, Node::with_text(&moveless.properties)));
            let branches = moveless.branches.iter().rev();
            waiting.extend(branches.map(|branch| (parent, Pending::Branch(&branch.text))));
        }
        let mut node = Node::default();
        if let Some(turn) = game.turn(id) {
            write_turn(&mut node, turn, game.rules(), &mut makers);
        }
        node.text += &unread.properties;
        if id == NodeId::START && (is_set_up || node.has("PL")) {
            node.set("PL", [move_key(game.start().turn())]);
        }
        if let Some(notes) = game.notes(id) {
            notes::write(&mut node, notes, game.rules());
        }
        if let Some((reviewed, before)) = game.grade(id).zip(game.tree.parent(id)) {
            grades::write(&mut node, reviewed, &game.state_at(before));
        }
        if id == line_end && (id != main_end || id != game.cursor()) {
            node.set(keys::CURSOR, [game.ply().to_string()]);
        }
        let parent = Some(tree.add(parent, node));
        let next = followers(game.children(id), &unread.branches, makers, id == main_end);
        waiting.extend(next.into_iter().rev().map(|pending| (parent, pending)));
    }
    tree
}

/// What follows a node, in order. Readers take the first for the main line.
fn followers<'a>(
    children: &[NodeId],
    branches: &'a [Branch],
    makers: Makers,
    ends_main_line: bool,
) -> Vec<Pending<'a>> {
    let mut followers: Vec<_> = children.iter().map(|&id| Pending::Place(id, makers)).collect();
    followers.extend(branches.iter().map(|branch| Pending::Branch(&branch.text)));
    if ends_main_line && !followers.is_empty() {
        match branches.iter().position(|branch| branch.can_end_line) {
            Some(rank) => followers[..=children.len() + rank].rotate_right(1),
            None => followers.insert(0, Pending::Branch(EMPTY_NODE)),
        }
    }
    followers
}

fn write_turn(node: &mut Node, turn: Turn, rules: Rules, makers: &mut Makers) {
    // RenLib has only this board, and reads a pass only as `tt`.
    let is_renlib_board = [rules.width(), rules.height()] == [Rules::GOMOKU.width(); 2];
    match turn.played {
        Move::Place(cell) => node.set(move_key(turn.mark), [point_text(rules, cell)]),
        Move::Pass => node.set(move_key(turn.mark), [if is_renlib_board { "tt" } else { "" }]),
        _ => node.set(keys::CHOICE, [turn.played.to_string()]),
    }
    if std::mem::replace(&mut makers[turn.mark.index()], turn.player) != turn.player {
        node.set(keys::MAKER, [turn.player.map(|player| player.to_string()).unwrap_or_default()]);
    }
}
