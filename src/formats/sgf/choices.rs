//! An opening's choices and offers, as a file holds them.
//!
//! Each is a node of the tree, but RenLib stops reading at a node without a move. So they are
//! folded into one property of the node before them, with the moves that follow to mark their places.

use super::moves::{mark_of, move_count};
use super::root::CHOICES_VERSION;
use super::tree::{Node, Tree};
use super::{keys, syntax};

/// Readers that search for `;` or `]` must not find them inside a value.
const EXCHANGED: [[char; 2]; 5] = [['[', '{'], [']', '}'], ['(', '<'], [')', '>'], [';', '|']];

/// Its own inverse.
fn exchange(text: &str) -> String {
    let partner = |symbol| {
        let pair = EXCHANGED.iter().find(|pair| pair.contains(&symbol));
        pair.map_or(symbol, |pair| pair[usize::from(pair[0] == symbol)])
    };
    text.chars().map(partner).collect()
}

fn is_choice(node: &Node) -> bool {
    node.has(keys::CHOICE) && move_count(node) == 0
}

fn move_text(node: &Node) -> String {
    node.properties().filter(|it| mark_of(it.name).is_some()).map(|it| it.text).collect()
}

pub fn fold(tree: &mut Tree) {
    // A parent comes before its children, so a folded node has none left by its turn.
    for index in 0..tree.0.len() {
        if !tree.0[index].children.iter().any(|&child| is_choice(&tree.0[child as usize])) {
            continue;
        }
        let mut outline = Tree(vec![Node::default()]);
        let children = std::mem::take(&mut tree.0[index].children);
        let mut waiting: Vec<_> = children.into_iter().rev().map(|child| (child, 0)).collect();
        while let Some((child, parent)) = waiting.pop() {
            let node = &mut tree.0[child as usize];
            if is_choice(node) {
                let place = outline.add(Some(parent), Node::with_text(&node.text));
                waiting.extend(node.children.drain(..).rev().map(|next| (next, place)));
            } else {
                outline.add(Some(parent), Node::with_text(&move_text(node)));
                tree.0[index].children.push(child);
            }
        }
        tree.0[index].set(keys::CHOICES, [exchange(&syntax::write_with(&outline, 0, ""))]);
        tree.root_mut().set(keys::VERSION, [CHOICES_VERSION.to_string()]);
    }
}

pub fn unfold(tree: &mut Tree) {
    if tree.root().value(keys::VERSION) != Some(CHOICES_VERSION.to_string()) {
        return;
    }
    for index in 0..tree.0.len() {
        let parse = |text: &str| syntax::parse_game(&exchange(text), 1).ok();
        let Some(outline) = tree.0[index].take(keys::CHOICES, parse) else { continue };
        let mut followers = std::mem::take(&mut tree.0[index].children);
        let mut parents = vec![index; outline.0.len()];
        let mut end_of_first_line = index;
        for (at, node) in outline.0.iter().enumerate().skip(1) {
            let is_meant = |&child: &u32| move_text(&tree.0[child as usize]) == node.text;
            if is_choice(node) {
                let place = tree.add(Some(parents[at]), Node::with_text(&node.text));
                node.children.iter().for_each(|&child| parents[child as usize] = place);
                if tree.0[end_of_first_line].children[..] == [place as u32] {
                    end_of_first_line = place;
                }
            } else if let Some(rank) = followers.iter().position(is_meant) {
                let follower = followers.remove(rank);
                tree.0[parents[at]].children.push(follower);
            }
        }
        // Moves that another program has added.
        tree.0[end_of_first_line].children.append(&mut followers);
    }
}
