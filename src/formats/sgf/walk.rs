//! Copies the lines of an SGF tree into a match, in one pass. What is not legal play is kept as text.

use std::collections::HashSet;
use std::rc::Rc;
use std::sync::Arc;

use super::main_line::check_size;
use super::moves::{is_set_up, move_count, move_key, read_move};
use super::tree::{Node, Tree};
use super::{grades, keys, notes, syntax};
use crate::game::{Branch, Match, NodeId, Player, Turn, Unread};
use crate::rules::{GameState, Move, Variant};

/// Who makes the moves of X and of O.
pub type Makers = [Option<Player>; 2];

/// The places that the file marks.
pub struct Places {
    pub main_end: NodeId,
    /// The end of the cursor's line, and the number of moves before the cursor.
    pub cursor: Option<(NodeId, usize)>,
}

/// A node of the match that has yet to get its notes and the moves after it.
struct Visit {
    source: usize,
    id: NodeId,
    /// The position before the node's move, shared by its siblings.
    before: Rc<GameState>,
    makers: Makers,
    lead: Vec<Unread>,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Legal(Move),
    /// A node without a move, on the way to a legal one.
    Moveless,
    /// A node that is not legal play, or that leads to none.
    Dead,
}

/// A node that follows a position, with only nodes without moves between.
struct Follower {
    source: usize,
    /// The place, among the followers, of the node before it.
    parent: Option<usize>,
    kind: Kind,
}

/// Fills `game`, which stands at the position that the node `start` sets up.
pub fn copy_lines(tree: &mut Tree, start: usize, makers: Makers, game: &mut Match) -> Places {
    let rules = game.rules();
    let main_line: HashSet<usize> = tree.line(0).collect();
    let mut places = Places { main_end: NodeId::START, cursor: None };
    let before = Rc::new(game.start().clone());
    let lead = lead_to_start(tree, start);
    let mut waiting = vec![Visit { source: start, id: NodeId::START, before, makers, lead }];
    let moves = Arc::make_mut(&mut game.tree);
    while let Some(Visit { source, id, before, makers, lead }) = waiting.pop() {
        let mut state = before;
        if let Some(turn) = moves.turn(id) {
            let grade =
                turn.played.cell().and_then(|cell| grades::take(&mut tree.0[source], &state, cell));
            moves.node_mut(id).grade = grade.map(Arc::new);
            Rc::make_mut(&mut state).apply(turn.played).expect("it was tried before it was added");
        }
        if main_line.contains(&source) {
            places.main_end = id;
        }
        let node = &mut tree.0[source];
        let ply = node.take(keys::CURSOR, |ply| ply.parse().ok());
        places.cursor = ply.map(|ply| (id, ply)).or(places.cursor);
        let notes = notes::take(node, rules);
        let mut unread =
            Unread { properties: std::mem::take(&mut node.text), lead, branches: vec![] };

        let followers = followers(tree, source, &state);
        let mut lead = Vec::new();
        for &Follower { source, parent, kind } in &followers {
            match kind {
                Kind::Legal(played) => {
                    let mut makers = makers;
                    let turn = take_turn(&mut tree.0[source], played, &state, &mut makers);
                    let id = moves.add(id, turn);
                    let lead = std::mem::take(&mut lead);
                    waiting.push(Visit { source, id, before: state.clone(), makers, lead });
                }
                Kind::Moveless => {
                    let properties = std::mem::take(&mut tree.0[source].text);
                    lead.push(Unread { properties, ..Unread::default() });
                }
                // It is already in the text of the node before it.
                Kind::Dead if parent.is_some_and(|at| followers[at].kind == Kind::Dead) => {}
                Kind::Dead => {
                    let is_quiet = |node: &Node| !is_play(node) && check_size(node, rules).is_ok();
                    let can_end_line = main_line.contains(&source)
                        || tree.line(source).all(|next| is_quiet(&tree.0[next]));
                    let text = syntax::write(tree, source);
                    unread.branches.push(Branch { text, can_end_line });
                }
            }
        }
        let node = moves.node_mut(id);
        node.notes = (!notes.is_empty()).then(|| Arc::new(notes));
        node.unread =
            (id == NodeId::START || unread != Unread::default()).then(|| Arc::new(unread));
    }
    places
}

/// The nodes before the one that completes the set-up. Their other branches begin from other marks.
fn lead_to_start(tree: &Tree, start: usize) -> Vec<Unread> {
    let branch =
        |&child: &u32| Branch { text: syntax::write(tree, child as usize), can_end_line: false };
    let unread = |node: &Node| Unread {
        properties: node.text.clone(),
        lead: Vec::new(),
        branches: node.children.iter().skip(1).map(branch).collect(),
    };
    tree.line(0).take_while(|&index| index != start).map(|index| unread(&tree.0[index])).collect()
}

fn choice(node: &Node) -> Option<Move> {
    node.value(keys::CHOICE)?.parse().ok().filter(|played: &Move| !played.is_numbered())
}

fn is_play(node: &Node) -> bool {
    move_count(node) > 0 || is_set_up(node) || choice(node).is_some()
}

fn legal_move(node: &Node, state: &GameState) -> Option<Move> {
    let played = match read_move(node, state.rules()).ok()? {
        Some((mark, played)) => (mark == state.turn()).then_some(played)?,
        None => choice(node)?,
    };
    (!is_set_up(node) && state.clone().apply(played).is_ok()).then_some(played)
}

/// What follows the node `from`, up to the next move on each line, in the order of the file.
fn followers(tree: &Tree, from: usize, state: &GameState) -> Vec<Follower> {
    let children = |node: usize, parent: Option<usize>| {
        tree.0[node].children.iter().rev().map(move |&child| (child as usize, parent))
    };
    let mut found = Vec::new();
    let mut waiting: Vec<_> = children(from, None).collect();
    while let Some((source, parent)) = waiting.pop() {
        let node = &tree.0[source];
        let fits_board = check_size(node, state.rules()).is_ok();
        let kind = legal_move(node, state).filter(|_| fits_board).map_or(Kind::Dead, Kind::Legal);
        if fits_board && !is_play(node) {
            waiting.extend(children(source, Some(found.len())));
        }
        found.push(Follower { source, parent, kind });
    }
    for index in (0..found.len()).rev() {
        if let Some(parent) = found[index].parent.filter(|_| found[index].kind != Kind::Dead) {
            found[parent].kind = Kind::Moveless;
        }
    }
    found
}

/// Takes the move and its maker out of `node`.
fn take_turn(node: &mut Node, played: Move, state: &GameState, makers: &mut Makers) -> Turn {
    let mark = state.turn();
    node.remove(if played.is_numbered() { move_key(mark) } else { keys::CHOICE });
    let maker = &mut makers[mark.index()];
    // A player that this version does not know counts as nobody here.
    if let Some(named) = node.take(keys::MAKER, |name| Some(name.parse().ok())) {
        *maker = named;
    }
    Turn { played, mark, player: *maker }
}
