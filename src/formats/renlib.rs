//! RenLib's library: a tree on 15×15, depth first, with a cell and flags for each node.

use super::decoding::Decoding;
use super::error::{Fault, RecordError};
use super::sgf::moves::{move_node, point_text, read_move};
use super::sgf::root::new_tree;
use super::sgf::syntax::MAX_NODES;
use super::sgf::tree::{Node, Tree};
use crate::rules::{Cell, GameState, Mark, Rules, Variant};
use crate::support::{Charset, Decoded, Language, decode};

const MAGIC: &[u8] = b"\xffRenLib\xff";
const HEADER_LENGTH: usize = 20;
/// The oldest libraries have no header, and begin with this cell.
const CENTRE: u8 = 0x78;
const BOARD: Rules = Rules::RENJU;

const HAS_SIBLING: u8 = 0x80;
const IS_LEAF: u8 = 0x40;
const HAS_OLD_COMMENT: u8 = 0x20;
const IS_MARKED: u8 = 0x10;
const HAS_COMMENT: u8 = 0x08;
const IS_NO_MOVE: u8 = 0x02;
const HAS_EXTENSION: u8 = 0x01;
/// In the extension's second byte.
const HAS_LABEL: u8 = 0x01;
/// Parts a comment's title from its body.
const END_OF_TITLE: char = '\x08';

/// A comment on a node, or with a cell a label in that node's position.
struct Note {
    node: usize,
    cell: Option<Cell>,
}

struct Reader<'a> {
    rest: &'a [u8],
    tree: Tree,
    notes: Vec<Note>,
    /// The notes' texts, each ended by a zero. Together they give a far better guess at the charset.
    texts: Vec<u8>,
}

/// The tree, and how its text was read. `None` if the bytes are not of this format.
pub fn read(bytes: &[u8], decoding: Decoding) -> Option<Result<(Tree, Decoded), RecordError>> {
    let has_header = bytes.starts_with(MAGIC);
    // Text can begin with the centre's byte too, but has no zero.
    let may_be_old = bytes.first() == Some(&CENTRE) && bytes.contains(&0);
    if !has_header && !may_be_old {
        return None;
    }
    let refuse = |offset, fault| Some(Err(RecordError::AtByte { offset, fault }));
    let Some(rest) = bytes.get(if has_header { HEADER_LENGTH } else { 0 }..) else {
        return refuse(bytes.len(), Fault::CutShort);
    };
    let tree = new_tree(&GameState::new(BOARD));
    let mut reader = Reader { rest, tree, notes: Vec::new(), texts: Vec::new() };
    match reader.nodes() {
        // RenLib saves a branch with flags that promise more nodes, so only a header shows that it is one.
        Ok(is_closed) => (is_closed || has_header).then(|| Ok(reader.finish(decoding))),
        Err(Fault::CutShort | Fault::OffBoard(_)) if !has_header => None,
        Err(fault) => refuse(bytes.len() - reader.rest.len(), fault),
    }
}

impl Reader<'_> {
    fn pair(&mut self) -> Result<[u8; 2], Fault> {
        let (pair, rest) = self.rest.split_first_chunk().ok_or(Fault::CutShort)?;
        self.rest = rest;
        Ok(*pair)
    }

    /// Reads pairs of bytes until one ends the text.
    fn note(&mut self, note: Note, is_old: bool) -> Result<(), Fault> {
        let is_end = |byte: &u8| if is_old { *byte > 0x7f } else { *byte == 0 };
        // The top bit of an old comment marks its last letter.
        let mask = if is_old { 0x7f } else { 0xff };
        loop {
            let pair = self.pair()?;
            let end = pair.iter().position(is_end);
            let kept = pair[..end.map_or(2, |end| end + 1)].iter().map(|byte| byte & mask);
            self.texts.extend(kept.filter(|&byte| byte != 0));
            if end.is_some() {
                self.texts.push(0);
                self.notes.push(note);
                return Ok(());
            }
        }
    }

    /// Returns whether the last node closes the tree.
    fn nodes(&mut self) -> Result<bool, Fault> {
        // Where the next node goes, and who moves there.
        let mut place = Some((0, Mark::X));
        let mut forks = Vec::new();
        let mut count = 0;
        // A line break is what an editor leaves at the end of any file.
        while !matches!(self.rest, [] | [b'\n' | 0x1a]) {
            if count == MAX_NODES {
                return Err(Fault::TooManyNodes(MAX_NODES));
            }
            // A further tree starts from the empty board again.
            let (parent, mark) = place.unwrap_or((0, Mark::X));
            let [point, flags] = self.pair()?;
            let cell = cell(point)?;
            let is_move = flags & IS_NO_MOVE == 0 && (cell.is_some() || count > 0);
            count += 1;
            let mut next = (parent, mark);
            if is_move {
                let mut node = move_node(BOARD, mark, cell, 0);
                node.text += if flags & IS_MARKED == 0 { "" } else { "HO[1]" };
                next = (self.tree.add(Some(parent), node), mark.opponent());
            }
            let has_label = flags & HAS_EXTENSION != 0 && self.pair()?[1] & HAS_LABEL != 0;
            if flags & (HAS_COMMENT | HAS_OLD_COMMENT) != 0 {
                self.note(Note { node: next.0, cell: None }, flags & HAS_OLD_COMMENT != 0)?;
            }
            if has_label {
                self.note(Note { node: parent, cell }, false)?;
            }
            if flags & HAS_SIBLING != 0 {
                forks.push((parent, mark));
            }
            place = if flags & IS_LEAF == 0 { Some(next) } else { forks.pop() };
        }
        Ok(place.is_none())
    }

    fn finish(mut self, Decoding { charset, language }: Decoding) -> (Tree, Decoded) {
        let decoded = decode(&self.texts, charset.or_else(|| Some(guess(&self.texts, language))));
        for (note, text) in self.notes.iter().zip(decoded.text.split('\0')) {
            let text = text.replace(END_OF_TITLE, "\n");
            let node = &mut self.tree.0[note.node];
            match (note.cell, text.trim()) {
                (_, "") => {}
                (Some(at), label) => node.add("LB", &format!("{}:{label}", point_text(BOARD, at))),
                (None, comment) => node.add("C", comment),
            }
        }
        self.end_main_line_where_legal();
        (self.tree, decoded)
    }

    /// A library's first line is no more important than the rest, so a fault in it refuses nothing.
    fn end_main_line_where_legal(&mut self) {
        let mut position = GameState::new(BOARD);
        let is_legal = |&node: &usize| {
            let played = read_move(&self.tree.0[node], BOARD).ok().flatten();
            played.is_none_or(|(_, played)| position.apply(played).is_ok())
        };
        let last = self.tree.line(0).take_while(is_legal).last().unwrap_or(0);
        if !self.tree.0[last].children.is_empty() {
            self.tree.add(Some(last), Node::default());
            self.tree.0[last].children.rotate_right(1);
        }
    }
}

/// RenLib edits and cuts text by bytes, and one halved character would rule out the right charset.
/// So the texts are first tried without what follows such a half.
fn guess(texts: &[u8], language: Option<Language>) -> Charset {
    let whole = texts.split_inclusive(|&byte| byte == 0).map(|text| {
        let mut length = 0;
        while let [0..0x80, ..] | [_, 0x30..=0xff, ..] = text[length..] {
            length += if text[length].is_ascii() { 1 } else { 2 };
        }
        &text[..length]
    });
    let is_most = 2 * whole.clone().map(<[u8]>::len).sum::<usize>() > texts.len();
    let trimmed =
        (is_most && str::from_utf8(texts).is_err()).then(|| Charset::guess(whole, language));
    let two_byte =
        trimmed.filter(|&charset| !charset.0.is_single_byte() && charset != Charset::UTF_8);
    two_byte.unwrap_or_else(|| Charset::guess([texts].into_iter(), language))
}

/// Sixteen times the row from the top, plus the column from 1. Zero is no cell.
fn cell(point: u8) -> Result<Option<Cell>, Fault> {
    let column = usize::from(point % 16).checked_sub(1);
    match column.and_then(|column| BOARD.cell_from_top(column, usize::from(point / 16))) {
        None if point != 0 => Err(Fault::OffBoard(format!("{point:#04x}"))),
        cell => Ok(cell),
    }
}
