//! Finds lines of play in an SGF tree, and writes them into it.

use crate::formats::sgf::main_line::{separate_first_move, shared_first_move};
use crate::formats::sgf::moves::{is_set_up, move_count, move_key, point, point_text};
use crate::formats::sgf::tree::{Node, Tree};
use crate::rules::{Cell, Game, Mark, Rules};

type Move = (Mark, Cell);

/// Where a game stands in the tree.
#[derive(Clone, Copy)]
pub(super) struct Place {
    /// The node of the last move, or of the set-up.
    pub node: usize,
    /// No move has been made, not even one that shares the set-up's node.
    is_start: bool,
}

fn move_in(node: &Node) -> Option<(Mark, String)> {
    Mark::BOTH
        .into_iter()
        .find_map(|mark| Some((mark, node.values(move_key(mark)).first()?.trim().to_owned())))
}

fn is_stop(tree: &Tree, node: u32) -> bool {
    tree.0[node as usize].is_bare_end()
}

/// The last node that sets marks up before play, or else the root.
fn start(tree: &Tree) -> usize {
    let before_play = tree.line(0).take_while(|&node| move_in(&tree.0[node]).is_none());
    before_play.filter(|&node| is_set_up(&tree.0[node])).last().unwrap_or(0)
}

/// The moves from the node `from` on, with their nodes, until marks are set up or a move is unreadable.
fn moves_from(tree: &Tree, from: usize, rules: Rules) -> impl Iterator<Item = (usize, Move)> {
    let line = tree.line(from).take_while(move |&node| node == from || !is_set_up(&tree.0[node]));
    line.filter_map(|node| Some((node, move_in(&tree.0[node])?))).map_while(
        move |(node, (mark, text))| {
            let cell = point(rules, &text).ok().filter(|_| move_count(&tree.0[node]) == 1)?;
            Some((node, (mark, cell)))
        },
    )
}

/// Which child of `at` leads to the move `wanted`, and the node that holds it.
fn branch(tree: &Tree, at: usize, rules: Rules, wanted: Move) -> Option<(usize, usize)> {
    let children = tree.0[at].children.iter().enumerate();
    children.filter(|(_, child)| !is_set_up(&tree.0[**child as usize])).find_map(
        |(rank, &child)| {
            let (node, found) = moves_from(tree, child as usize, rules).next()?;
            (found == wanted).then_some((rank, node))
        },
    )
}

/// The nodes of the moves that follow `at`. Notes may stand between, and lines may fork there.
fn replies(tree: &Tree, at: Place) -> Vec<usize> {
    if let Some(shared) = shared_first_move(tree).filter(|_| at.is_start) {
        return vec![shared];
    }
    let (mut replies, mut waiting) = (Vec::new(), vec![at.node]);
    while let Some(index) = waiting.pop() {
        let node = &tree.0[index];
        match index == at.node {
            false if is_set_up(node) => {}
            false if move_in(node).is_some() => replies.push(index),
            _ => waiting.extend(node.children.iter().rev().map(|&child| child as usize)),
        }
    }
    replies
}

/// The place of the moves on `game`'s board, if the tree holds that line.
pub(super) fn find(tree: &Tree, game: &Game) -> Option<Place> {
    let first = game.start().turn();
    let mut moves = [first, first.opponent()].into_iter().cycle().zip(game.played());
    moves.try_fold(Place { node: start(tree), is_start: true }, |at, (mark, &cell)| {
        let holds_it = |&node: &usize| {
            moves_from(tree, node, game.rules()).next() == Some((node, (mark, cell)))
        };
        Some(Place { node: replies(tree, at).into_iter().find(holds_it)?, is_start: false })
    })
}

/// The legal moves that follow `at`, which is where `game` stands, each with its node.
pub(super) fn next_moves(tree: &Tree, at: Place, game: &Game) -> Vec<(usize, Cell)> {
    let position = game.position();
    let legal = |node| {
        let (_, (mark, cell)) = moves_from(tree, node, game.rules()).next()?;
        (mark == position.turn() && position.check(cell).is_ok()).then_some((node, cell))
    };
    replies(tree, at).into_iter().filter_map(legal).collect()
}

/// Plays the line from the node `from` on `game`, as far as it is legal.
pub(super) fn play_out(tree: &Tree, from: usize, game: &mut Game) {
    for (_, (mark, cell)) in moves_from(tree, from, game.rules()) {
        if mark != game.position().turn() || game.play(cell).is_err() {
            break;
        }
    }
}

/// Makes the moves on the board the main line. Every other line stays, as a variation.
pub(super) fn write_line(tree: &mut Tree, game: &Game) {
    separate_first_move(tree);
    let mut at = start(tree);
    let mut mark = game.start().turn();
    for &cell in game.played() {
        // The line goes on here, so any node that only ended it has no more to say.
        let children = std::mem::take(&mut tree.0[at].children);
        tree.0[at].children = children.into_iter().filter(|&child| !is_stop(tree, child)).collect();
        at = match branch(tree, at, game.rules(), (mark, cell)) {
            Some((rank, node)) => {
                tree.0[at].children[..=rank].rotate_right(1);
                node
            }
            None => {
                let mut node = Node::default();
                node.set(move_key(mark), [point_text(game.rules(), cell)]);
                tree.add_first(at, node)
            }
        };
        mark = mark.opponent();
    }
    // An empty node ends the main line where a stored line would go on.
    if tree
        .line(at)
        .skip(1)
        .any(|node| move_in(&tree.0[node]).is_some() || is_set_up(&tree.0[node]))
    {
        match tree.0[at].children.iter().position(|&child| is_stop(tree, child)) {
            Some(rank) => tree.0[at].children[..=rank].rotate_right(1),
            None => _ = tree.add_first(at, Node::default()),
        }
    }
}
