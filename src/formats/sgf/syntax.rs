//! SGF's syntax: text to trees and back.

use std::ops::Range;

use super::moves::move_count;
use super::names::standard_name;
use super::tree::{Node, Tree, value_length};
use crate::formats::error::{Fault, RecordError};

/// In one game.
pub const MAX_NODES: usize = 2_000_000;
const MAX_NESTING: usize = 10_000;
pub const MAX_GAMES: usize = 1_000_000;
/// A game whose first semicolon is missing is known by one of these.
const FIRST_NAMES: [&[u8]; 14] = [
    b"GM", b"FF", b"SZ", b"CA", b"AP", b"RU", b"PB", b"PW", b"EV", b"GN", b"DT", b"AB", b"B", b"W",
];

/// Where a game lies in a file's text.
#[derive(Clone, Debug)]
pub struct Span {
    pub bytes: Range<usize>,
    pub first_line: usize,
}

/// Whether what follows a "(" outside any game is a game, and not prose.
pub fn begins_game(rest: &[u8]) -> bool {
    let rest = rest.trim_ascii_start();
    let begins_with = |name: &&[u8]| {
        rest.get(name.len()) == Some(&b'[') && rest[..name.len()].eq_ignore_ascii_case(name)
    };
    rest.starts_with(b";") || FIRST_NAMES.iter().any(begins_with)
}

/// Where the next game begins.
pub fn find_game(text: &str) -> Option<usize> {
    let begins = |&at: &usize| begins_game(text[at + 1..].trim_start().as_bytes());
    text.match_indices('(').map(|(at, _)| at).find(begins)
}

/// Finds games and their values by the brackets alone. `visit` gets where the game begins, what
/// precedes the value, and the value. It is first called with no value.
pub fn skim<'a>(bytes: &'a [u8], mut visit: impl FnMut(usize, &'a [u8], &'a [u8])) {
    let (mut depth, mut start) = (0_usize, 0);
    let mut at = 0;
    while let Some(&byte) = bytes.get(at) {
        match byte {
            b'(' if depth > 0 => depth += 1,
            b'(' if begins_game(&bytes[at + 1..]) => {
                visit(at, &[], &[]);
                (depth, start) = (1, at);
            }
            b')' => depth = depth.saturating_sub(1),
            b'[' if depth > 0 => {
                let Some(length) = value_length(&bytes[at..]) else { break };
                visit(start, &bytes[..at], &bytes[at + 1..at + length]);
                at += length;
            }
            _ => {}
        }
        at += 1;
    }
}

/// How often `wanted` occurs. Sums that fit a byte are vectorised far better.
fn count(text: &str, wanted: u8) -> usize {
    let sum = |chunk: &[u8]| chunk.iter().map(|&byte| u8::from(byte == wanted)).sum::<u8>();
    text.as_bytes().chunks(128).map(sum).map(usize::from).sum()
}

/// Cuts `text` into pieces of about `length`, each with its place. A cut lies before what looks
/// like a game's root. If it is not one, the piece before it fails to parse.
pub fn pieces(text: &str, length: usize) -> Vec<Span> {
    let is_root = |bytes: &[u8]| matches!(bytes, [b'(', b';', b'A'..=b'Z', b'A'..=b'Z', b'[']);
    let (mut pieces, mut start, mut first_line) = (Vec::new(), 0, 1);
    while start < text.len() {
        let later = text.as_bytes().get(start + length..).unwrap_or_default();
        let end = later.windows(5).position(is_root).map_or(text.len(), |at| start + length + at);
        pieces.push(Span { bytes: start..end, first_line });
        (start, first_line) = (end, first_line + count(&text[start..end], b'\n'));
    }
    pieces
}

/// Skimming is far quicker than reading up to the limit.
pub fn refuse_too_many_games(text: &str) -> Result<(), RecordError> {
    if count(text, b'(') <= MAX_GAMES {
        return Ok(());
    }
    let mut starts = Vec::new();
    skim(text.as_bytes(), |start, before, _| {
        starts.extend((before.is_empty() && starts.len() <= MAX_GAMES).then_some(start));
    });
    let Some(&start) = starts.get(MAX_GAMES) else { return Ok(()) };
    Err(Fault::TooManyGames(MAX_GAMES).at(1 + text[..start].matches('\n').count()))
}

struct Parser<'a> {
    rest: &'a str,
    line: usize,
    /// The texts of the last game's nodes, whose memory the next game takes over.
    spare: Vec<String>,
}

/// Shows every game in a `piece` of `text`. Prose before, between and after the games is passed over.
pub fn parse_each(
    text: &str,
    piece: Span,
    visit: impl FnMut(Span, &Tree),
) -> Result<(), RecordError> {
    let mut parser =
        Parser { rest: &text[piece.bytes.clone()], line: piece.first_line, spare: Vec::new() };
    parser.games(piece.bytes.end, visit).map_err(|fault| fault.at(parser.line))
}

/// The game that `text` begins with.
pub fn parse_game(text: &str, first_line: usize) -> Result<Tree, RecordError> {
    let mut parser = Parser { rest: text, line: first_line, spare: Vec::new() };
    let mut tree = Tree(Vec::new());
    parser.game(&mut tree).map(|()| tree).map_err(|fault| fault.at(parser.line))
}

/// Hands each node of that game to `add`, with what `add` returned for its parent.
pub fn parse_nodes<Place: Copy>(
    text: &str,
    add: impl FnMut(Option<Place>, Node) -> Result<Place, Fault>,
) -> Result<(), RecordError> {
    let mut parser = Parser { rest: text, line: 1, spare: Vec::new() };
    // What follows the game is looked at too, for moves that a misplaced bracket has left outside.
    let read = parser.nodes(add).and_then(|()| parser.games(text.len(), |_, _| ()));
    read.map_err(|fault| fault.at(parser.line))
}

impl<'a> Parser<'a> {
    fn advance(&mut self, length: usize) -> &'a str {
        let taken;
        (taken, self.rest) = self.rest.split_at(length);
        self.line += taken.bytes().filter(|&byte| byte == b'\n').count();
        taken
    }

    /// The next character after any spaces, which is not consumed.
    #[inline]
    fn peek(&mut self) -> Result<char, Fault> {
        match self.rest.as_bytes() {
            &[byte @ b'!'..=b'~', ..] => Ok(byte.into()),
            _ => self.skip_spaces(),
        }
    }

    fn skip_spaces(&mut self) -> Result<char, Fault> {
        let next = self.rest.trim_start();
        let symbol = next.chars().next().ok_or(Fault::Unclosed)?;
        self.advance(self.rest.len() - next.len());
        Ok(symbol)
    }

    /// What is left to parse ends at `end` in the file's text.
    fn games(&mut self, end: usize, mut visit: impl FnMut(Span, &Tree)) -> Result<(), Fault> {
        let mut tree = Tree(Vec::new());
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
            let Some(start) = start else { return Ok(()) };
            self.advance(start);
            let first_line = self.line;
            let start = end - self.rest.len();
            self.spare.extend(tree.0.drain(..).rev().map(|node| node.text));
            self.game(&mut tree)?;
            visit(Span { bytes: start..end - self.rest.len(), first_line }, &tree);
        }
    }

    fn game(&mut self, tree: &mut Tree) -> Result<(), Fault> {
        self.nodes(|parent, node| match tree.0.len() {
            MAX_NODES => Err(Fault::TooManyNodes(MAX_NODES)),
            _ => Ok(tree.add(parent, node)),
        })
    }

    fn nodes<Place: Copy>(
        &mut self,
        mut add: impl FnMut(Option<Place>, Node) -> Result<Place, Fault>,
    ) -> Result<(), Fault> {
        // The latest node, and for each open bracket the node from which it branches.
        let (mut latest, mut branches) = (None, Vec::new());
        let mut symbol = '(';
        loop {
            let previous = std::mem::replace(&mut symbol, self.peek()?);
            // A node that follows an opening bracket needs no semicolon to be understood.
            if previous == '(' && symbol.is_ascii_alphabetic() {
                symbol = ';';
            } else {
                self.rest = &self.rest[symbol.len_utf8()..];
            }
            match symbol {
                '(' if branches.len() == MAX_NESTING => return Err(Fault::TooDeep(MAX_NESTING)),
                '(' => branches.push(latest),
                ')' => {
                    latest = branches.pop().flatten();
                    if branches.is_empty() {
                        return Ok(());
                    }
                }
                // A line that went on after its variations would drop out of the game unseen.
                ';' if previous == ')' => return Err(Fault::Unexpected(';')),
                ';' => latest = Some(add(latest, self.node()?)?),
                other => return Err(Fault::Unexpected(other)),
            }
        }
    }

    fn node(&mut self) -> Result<Node, Fault> {
        let text = self.spare.pop().unwrap_or_default();
        let mut node = Node { text, line: self.line as u32, ..Node::default() };
        node.text.clear();
        // Nearly every node of a database begins with a move in this form.
        if let [b'B' | b'W', b'[', b'a'..=b'z', b'a'..=b'z', b']', b';' | b')', ..] =
            self.rest.as_bytes()
        {
            node.text += &self.rest[..5];
            self.rest = &self.rest[5..];
        }
        while self.peek()?.is_ascii_alphanumeric() {
            let is_in_name = |byte: &u8| byte.is_ascii_alphanumeric() || b"_-".contains(byte);
            let name = self.advance(self.rest.bytes().take_while(is_in_name).count());
            let standard = standard_name(name, || move_count(&node) > 0);
            node.text += &standard.ok_or_else(|| Fault::malformed(name))?;
            if self.peek()? != '[' {
                return Err(Fault::malformed(name));
            }
            while self.peek()? == '[' {
                let length = value_length(self.rest.as_bytes()).ok_or(Fault::Unclosed)?;
                node.text += self.advance(length + 1);
            }
        }
        Ok(node)
    }
}

/// The text of the node `from` and all that follows it, a node to a line.
pub fn write(tree: &Tree, from: usize) -> String {
    write_with(tree, from, "\n")
}

pub fn write_with(tree: &Tree, from: usize, line_end: &str) -> String {
    let mut out = String::new();
    // `None` closes a bracket; a node comes with whether it opens one.
    let mut pending = vec![None, Some((from, true))];
    while let Some(next) = pending.pop() {
        let Some((index, opens)) = next else {
            out.extend([")", line_end]);
            continue;
        };
        let node: &Node = &tree.0[index];
        out.extend([if opens { "(;" } else { ";" }, &node.text, line_end]);
        match node.children[..] {
            [only] => pending.push(Some((only as usize, false))),
            _ => pending.extend(
                node.children.iter().rev().flat_map(|&child| [None, Some((child as usize, true))]),
            ),
        }
    }
    out
}
