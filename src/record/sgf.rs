//! SGF's syntax: text to trees and back. `meaning` says what the properties stand for.

use super::tree::{Node, Tree, value_length};
use super::{Fault, MAX_GAMES, MAX_NESTING, MAX_NODES, RecordError};

/// Where the next game begins: at a "(" whose next character, spaces aside, is ";".
pub(super) fn find_game(text: &str) -> Option<usize> {
    text.match_indices('(')
        .map(|(at, _)| at)
        .find(|&at| text[at + 1..].trim_start().starts_with(';'))
}

struct Parser<'a> {
    rest: &'a str,
    line: usize,
    nodes: usize,
}

/// Every game in `text`. Prose before, between and after the games is passed over.
pub(super) fn parse(text: &str) -> Result<Vec<Tree>, RecordError> {
    let mut parser = Parser { rest: text, line: 1, nodes: 0 };
    parser.games().map_err(|fault| fault.at(parser.line))
}

impl<'a> Parser<'a> {
    fn advance(&mut self, length: usize) -> &'a str {
        let taken;
        (taken, self.rest) = self.rest.split_at(length);
        self.line += taken.bytes().filter(|&byte| byte == b'\n').count();
        taken
    }

    /// The next character after any spaces, which is not consumed.
    fn peek(&mut self) -> Result<char, Fault> {
        let next = self.rest.trim_start();
        let symbol = next.chars().next().ok_or(Fault::Unclosed)?;
        self.advance(self.rest.len() - next.len());
        Ok(symbol)
    }

    fn games(&mut self) -> Result<Vec<Tree>, Fault> {
        let mut games = Vec::new();
        loop {
            let start = find_game(self.rest);
            let prose = &self.rest[..start.unwrap_or(self.rest.len())];
            // Moves outside any game mean a misplaced bracket, and must not be lost in silence.
            let is_move = |at: &usize| {
                ["B[", "W["].iter().any(|name| prose[at + 1..].trim_start().starts_with(name))
            };
            if let Some(stray) = prose.match_indices(';').map(|(at, _)| at).find(is_move) {
                self.advance(stray);
                return Err(Fault::Unexpected(';'));
            }
            let Some(start) = start else { return Ok(games) };
            self.advance(start);
            if games.len() == MAX_GAMES {
                return Err(Fault::TooManyGames(MAX_GAMES));
            }
            games.push(self.game()?);
        }
    }

    fn game(&mut self) -> Result<Tree, Fault> {
        let mut nodes: Vec<Node> = Vec::new();
        // The latest node, and for each open bracket the node from which it branches.
        let (mut latest, mut branches) = (None, Vec::new());
        let mut symbol = '(';
        loop {
            let previous = std::mem::replace(&mut symbol, self.peek()?);
            self.advance(symbol.len_utf8());
            match symbol {
                '(' if branches.len() == MAX_NESTING => return Err(Fault::TooDeep(MAX_NESTING)),
                '(' => branches.push(latest),
                ')' => {
                    latest = branches.pop().flatten();
                    if branches.is_empty() {
                        return Ok(Tree(nodes));
                    }
                }
                // A line that went on after its variations would drop out of the game unseen.
                ';' if previous == ')' => return Err(Fault::Unexpected(';')),
                ';' if self.nodes == MAX_NODES => return Err(Fault::TooManyNodes(MAX_NODES)),
                ';' => {
                    let index = nodes.len();
                    nodes.push(self.node()?);
                    if let Some(parent) = latest.replace(index) {
                        nodes[parent].children.push(index as u32);
                    }
                }
                other => return Err(Fault::Unexpected(other)),
            }
        }
    }

    fn node(&mut self) -> Result<Node, Fault> {
        self.nodes += 1;
        let mut node = Node { line: self.line as u32, ..Node::default() };
        while self.peek()?.is_ascii_alphabetic() {
            let length = self.rest.bytes().take_while(u8::is_ascii_alphabetic).count();
            let name = self.advance(length);
            // Old files spell names out, as in AddBlack, where only the capitals count.
            let has_capitals = name.bytes().any(|letter| letter.is_ascii_uppercase());
            let letters =
                name.chars().filter(|letter| letter.is_ascii_uppercase() || !has_capitals);
            node.text.extend(letters.map(|letter| letter.to_ascii_uppercase()));
            if self.peek()? != '[' {
                return Err(Fault::malformed(name));
            }
            while self.peek()? == '[' {
                let length = value_length(self.rest).ok_or(Fault::Unclosed)?;
                node.text += self.advance(length + 1);
            }
        }
        Ok(node)
    }
}

/// Appends `tree` to `out`, a node to a line.
pub(super) fn write(tree: &Tree, out: &mut String) {
    // `None` closes a bracket; a node comes with whether it opens one.
    let mut pending = vec![None, Some((0, true))];
    while let Some(next) = pending.pop() {
        let Some((index, opens)) = next else {
            out.push_str(")\n");
            continue;
        };
        let node: &Node = &tree.0[index];
        out.extend([if opens { "(;" } else { ";" }, &node.text, "\n"]);
        match node.children[..] {
            [only] => pending.push(Some((only as usize, false))),
            _ => pending.extend(
                node.children.iter().rev().flat_map(|&child| [None, Some((child as usize, true))]),
            ),
        }
    }
}
