//! RenLib's library: a tree on 15×15, depth first, with a cell and flags for each node.

use rustc_hash::FxHashMap;

use super::LibraryFormat;
use super::note::Note;
use super::sgf::{other_properties, rules_in};
use super::tree::{Id, Library, Originals, Step};
use crate::formats::decoding::Decoding;
use crate::formats::error::{Fault, RecordError};
use crate::formats::sgf::tree::Node;
use crate::formats::sgf::{keys, syntax};
use crate::rules::{Cell, Rules};
use crate::support::{Charset, Language, decode};

/// It is of version 3.4.
const HEADER: &[u8; 20] = b"\xffRenLib\xff\x03\x04\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff";
const MAGIC_LENGTH: usize = 8;
/// The oldest libraries have no header, and begin with this cell.
const CENTRE: u8 = 0x78;
const BOARD: Rules = Rules::RENJU;

const HAS_SIBLING: u8 = 0x80;
const IS_LEAF: u8 = 0x40;
const HAS_OLD_COMMENT: u8 = 0x20;
const IS_MARKED: u8 = 0x10;
const HAS_COMMENT: u8 = 0x08;
const IS_START: u8 = 0x04;
const IS_NO_MOVE: u8 = 0x02;
const HAS_EXTENSION: u8 = 0x01;
/// In the extension's second byte.
const HAS_LABEL: u8 = 0x01;
/// So many bytes beyond ASCII show their charset by themselves.
const ENOUGH_BYTES: usize = 400;
/// Parts a comment's title from its body.
const END_OF_TITLE: &str = "\x08";
/// Begins a comment's last line, which has the SGF properties that RenLib has no place for.
const PROPERTIES: &str = "#SGF ";

/// A node's note, as its bytes stand in the file.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct RawNote<'a> {
    flags: u8,
    extension: [u8; 2],
    comment: &'a [u8],
    label: &'a [u8],
}

struct Record<'a> {
    cell: Option<Cell>,
    flags: u8,
    note: Option<RawNote<'a>>,
}

#[derive(Clone)]
struct Records<'a>(&'a [u8]);

impl<'a> Records<'a> {
    fn pair(&mut self) -> Result<[u8; 2], Fault> {
        let (pair, rest) = self.0.split_first_chunk().ok_or(Fault::CutShort)?;
        self.0 = rest;
        Ok(*pair)
    }

    /// It ends with a zero or, in an old comment, with a letter whose top bit is set.
    fn text(&mut self, is_old: bool) -> Result<&'a [u8], Fault> {
        let is_end = |byte: &u8| if is_old { *byte > 0x7f } else { *byte == 0 };
        let length = self.0.iter().position(is_end).ok_or(Fault::CutShort)? + 1;
        let text = &self.0[..length];
        self.0 = self.0.get(length.next_multiple_of(2)..).ok_or(Fault::CutShort)?;
        Ok(text)
    }

    #[inline]
    fn next(&mut self) -> Result<Option<Record<'a>>, Fault> {
        // A line break is what an editor leaves at the end of any file.
        if matches!(self.0, [] | [b'\n' | 0x1a]) {
            return Ok(None);
        }
        let [point, flags] = self.pair()?;
        let mut record = Record { cell: cell(point)?, flags, note: None };
        if flags & !(HAS_SIBLING | IS_LEAF | IS_NO_MOVE) != 0 {
            let flags = flags & !(HAS_SIBLING | IS_LEAF | IS_NO_MOVE);
            let mut note = RawNote { flags, ..RawNote::default() };
            if flags & HAS_EXTENSION != 0 {
                note.extension = self.pair()?;
            }
            if flags & (HAS_COMMENT | HAS_OLD_COMMENT) != 0 {
                note.comment = self.text(flags & HAS_OLD_COMMENT != 0)?;
            }
            if note.extension[1] & HAS_LABEL != 0 {
                note.label = self.text(false)?;
            }
            record.note = Some(note);
        }
        Ok(Some(record))
    }

    /// The number of nodes and each different note. It takes little memory, so a library past the
    /// limit is refused quickly.
    fn survey(&mut self) -> Result<(usize, Vec<RawNote<'a>>), Fault> {
        let (mut count, mut notes, mut seen) = (0, Vec::new(), rustc_hash::FxHashSet::default());
        while let Some(record) = self.next()? {
            count += 1;
            if count > Library::MAX_MOVES {
                return Err(Fault::TooManyNodes(Library::MAX_MOVES));
            }
            notes.extend(record.note.filter(|&note| seen.insert(note)));
        }
        Ok((count, notes))
    }

    /// Returns whether the last node closes the tree.
    fn build(
        &mut self,
        library: &mut Library,
        notes: &FxHashMap<RawNote, u32>,
    ) -> Result<bool, Fault> {
        // Where the next node goes, and how many moves lead there.
        let (mut place, mut forks, mut is_first) = (Some((Library::ROOT, 0)), Vec::new(), true);
        while let Some(Record { cell, flags, note }) = self.next()? {
            // A further tree starts from the empty board again.
            let (parent, plies) = place.unwrap_or((Library::ROOT, 0));
            let note = note.map_or(0, |note| notes[&note]);
            let mut next = (parent, plies);
            if flags & IS_NO_MOVE == 0 && (cell.is_some() || !is_first) {
                if plies == Library::MAX_LINE {
                    return Err(Fault::TooDeep(Library::MAX_LINE));
                }
                next =
                    (library.add(parent, cell.map_or(Step::Pass, Step::Place), note)?, plies + 1);
            } else if note != 0 {
                add_to_position(library, parent, cell, note)?;
            }
            is_first = false;
            if flags & HAS_SIBLING != 0 {
                forks.push((parent, plies));
            }
            place = if flags & IS_LEAF == 0 { Some(next) } else { forks.pop() };
        }
        Ok(place.is_none())
    }
}

/// A node that is no move speaks of its parent's position.
fn add_to_position(
    library: &mut Library,
    parent: Id,
    cell: Option<Cell>,
    note: u32,
) -> Result<(), Fault> {
    let mut note = Note::clone(&library.notes[note as usize]);
    let label = std::mem::take(&mut note.label);
    if let Some(cell) = cell.filter(|_| !label.is_empty()) {
        let label = library.intern(Note { label, ..Note::default() });
        library.add(parent, Step::Label(cell), label)?;
    }
    library.annotate(parent, &note);
    Ok(())
}

/// `None` if the bytes are not of this format.
pub fn read(bytes: &[u8], decoding: Decoding) -> Option<Result<Library, RecordError>> {
    let has_header = bytes.starts_with(&HEADER[..MAGIC_LENGTH]);
    // Text can begin with the centre's byte too, but has no zero.
    let may_be_old = bytes.first() == Some(&CENTRE) && bytes.contains(&0);
    if !has_header && !may_be_old {
        return None;
    }
    let refuse = |offset, fault| Some(Err(RecordError::AtByte { offset, fault }));
    let Some(body) = bytes.get(if has_header { HEADER.len() } else { 0 }..) else {
        return refuse(bytes.len(), Fault::CutShort);
    };
    let format = Some(LibraryFormat::RenLib);
    let mut library = Library { is_rule_assumed: true, format, ..Library::new(BOARD) };
    let mut records = Records(body);
    let read = records.survey().and_then(|(count, notes)| {
        library.nodes.reserve_exact(count);
        let notes = decode_notes(&mut library, notes, decoding);
        records = Records(body);
        records.build(&mut library, &notes)
    });
    match read {
        // RenLib saves a branch with flags that promise more nodes, so only a header shows that it is one.
        Ok(is_closed) => (is_closed || has_header).then(|| Ok(with_stated_rule(library))),
        Err(_) if !has_header => None,
        Err(fault) => refuse(bytes.len() - records.0.len(), fault),
    }
}

/// All texts are decoded together, which gives a far better guess at the charset.
fn decode_notes<'a>(
    library: &mut Library,
    notes: Vec<RawNote<'a>>,
    Decoding { charset, language }: Decoding,
) -> FxHashMap<RawNote<'a>, u32> {
    let mut bytes = Vec::new();
    for note in &notes {
        let mask = if note.flags & HAS_OLD_COMMENT == 0 { 0xff } else { 0x7f };
        for (text, mask) in [(note.comment, mask), (note.label, 0xff)] {
            bytes.extend(text.iter().map(|byte| byte & mask).filter(|&byte| byte != 0).chain([0]));
        }
    }
    let decoded = decode(&bytes, charset.or_else(|| Some(guess(&bytes, language))));
    (library.charset, library.is_lossy) = (decoded.charset, decoded.is_lossy);
    let mut texts = decoded.text.split('\0');
    let decode = |raw: RawNote<'a>| {
        let [comment, label] =
            [(); 2].map(|()| texts.next().unwrap_or_default().replace(END_OF_TITLE, "\n"));
        let (comment, mut node) = split_properties(comment.trim());
        let marker = PROPERTIES.as_bytes();
        let end =
            raw.comment.windows(marker.len()).rposition(|it| it == marker && !node.text.is_empty());
        let written = end.map_or(raw.comment, |end| {
            let written = raw.comment[..end].trim_ascii_end();
            written.strip_suffix(END_OF_TITLE.as_bytes()).unwrap_or(written)
        });
        let (label, charset) = (label.trim(), library.charset);
        let original = |ours: &str, bytes: &[u8]| {
            let bytes = bytes.strip_suffix(&[0]).unwrap_or(bytes);
            (!ours.is_empty() && *charset.0.encode(ours).0 != *bytes).then(|| Box::from(bytes))
        };
        let Originals { comments, labels } = &mut library.originals;
        if raw.flags & HAS_OLD_COMMENT == 0 {
            comments.extend(original(&with_title(comment), written).map(|it| (comment.into(), it)));
        }
        labels.extend(original(label, raw.label).map(|it| (label.into(), it)));
        if raw.flags & IS_MARKED != 0 {
            node.add("HO", "1");
        }
        let others = [raw.flags & IS_START, raw.extension[0], raw.extension[1] & !HAS_LABEL, 0];
        if others != [0; 4] {
            node.add(keys::RENLIB_FLAGS, &format!("{:x}", u32::from_le_bytes(others)));
        }
        let note = Note { comment: comment.into(), label: label.into(), properties: node.text };
        (raw, library.intern(note))
    };
    notes.into_iter().map(decode).collect()
}

/// A comment's first line is its title.
fn with_title(comment: &str) -> String {
    comment.replacen('\n', END_OF_TITLE, 1).replace('\n', "\r\n")
}

/// The comment itself, and the properties at its end.
fn split_properties(comment: &str) -> (&str, Node) {
    let starts = comment.match_indices(PROPERTIES).map(|(at, _)| at);
    let split =
        starts.filter(|&at| at == 0 || comment[..at].ends_with('\n')).last().and_then(|at| {
            let text = &comment[at + PROPERTIES.len()..];
            let node = syntax::parse_game(&format!("(;{text})"), 1).ok()?.0.swap_remove(0);
            // Only a root states its rule, and nothing else that the tree holds may come this way.
            let is_sound =
                node.text == text && (node.has(keys::VERSION) || other_properties(&node) == text);
            is_sound.then(|| (comment[..at].trim_end(), node))
        });
    split.unwrap_or((comment, Node::default()))
}

/// We state the rule among the root's properties.
fn with_stated_rule(mut library: Library) -> Library {
    let root = Node::with_text(&library.note(Library::ROOT).properties);
    if let Some(stated) = rules_in(&root)
        .ok()
        .filter(|it| root.has(keys::VERSION) && LibraryFormat::RenLib.holds(it.0))
    {
        (library.rules, library.is_rule_assumed) = stated;
    }
    let note = Note { properties: other_properties(&root), ..library.note(Library::ROOT).clone() };
    library.nodes[0].note = library.intern(note);
    library
}

/// A note's flags, and the bytes that follow them. `None` if `charset` lacks one of its characters.
fn encode(note: &Note, charset: Charset, originals: Option<&Originals>) -> Option<(u8, Vec<u8>)> {
    let mut node = Node::with_text(&note.properties);
    let others = node.take(keys::RENLIB_FLAGS, |text| u32::from_str_radix(text, 16).ok());
    let [start, first, second, _] = others.unwrap_or(0).to_le_bytes();
    let is_marked = node.take("HO", |text| (text == "1").then_some(())).is_some();
    let encoded = |text: &str, original: Option<&Box<[u8]>>| {
        // A character that was damaged already must not cost the whole file its charset.
        let text = text.replace([char::REPLACEMENT_CHARACTER, '\0'], "?");
        let (encoded, _, lacks_some) = charset.0.encode(&text);
        original.map(|it| it.to_vec()).or((!lacks_some).then(|| encoded.into_owned()))
    };
    let mut comment = encoded(
        &with_title(&note.comment),
        originals.and_then(|it| it.comments.get(&*note.comment)),
    )?;
    let label = encoded(&note.label, originals.and_then(|it| it.labels.get(&*note.label)))?;
    if !node.text.is_empty() {
        let has_title = comment.contains(&END_OF_TITLE.as_bytes()[0]);
        let between = if has_title { "\r\n" } else { END_OF_TITLE };
        comment.extend(encoded(&[between, PROPERTIES, &node.text].concat(), None)?);
    }
    let flag = |flag: u8, is_set: bool| if is_set { flag } else { 0 };
    let extension = [first, second & !HAS_LABEL | flag(HAS_LABEL, !note.label.is_empty())];
    let mut bytes = if extension == [0, 0] { Vec::new() } else { extension.to_vec() };
    let flags = start & IS_START
        | flag(IS_MARKED, is_marked)
        | flag(HAS_COMMENT, !comment.is_empty())
        | flag(HAS_EXTENSION, !bytes.is_empty());
    for text in [comment, label].into_iter().filter(|text| !text.is_empty()) {
        bytes.extend(text);
        bytes.resize((bytes.len() + 1).next_multiple_of(2), 0);
    }
    Some((flags, bytes))
}

/// The text stays in the charset that it was read in, if that can hold all of it.
pub fn write(library: &Library) -> Result<Vec<u8>, RecordError> {
    if !LibraryFormat::RenLib.holds(library.rules) {
        return Err(RecordError::RenLibBoard);
    }
    let mut root = Node::with_text(&library.note(Library::ROOT).properties);
    if (library.rules, library.is_rule_assumed) != (BOARD, true) {
        library.stamp(&mut root);
    }
    let root = Note { properties: root.text, ..library.note(Library::ROOT).clone() };
    let encode_all = |charset| {
        let notes = library.notes.iter().map(|note| &**note).chain([&root]);
        let originals = (charset == library.charset).then_some(&library.originals);
        notes.map(|note| encode(note, charset, originals)).collect::<Option<Vec<_>>>()
    };
    let notes = encode_all(library.charset).or_else(|| encode_all(Charset::UTF_8));
    let notes = notes.expect("UTF-8 has every character");
    let mut out = HEADER.to_vec();
    let mut pending = vec![(Library::ROOT, false)];
    while let Some((id, has_sibling)) = pending.pop() {
        let node = library.nodes[id as usize];
        let note = if id == Library::ROOT { notes.len() - 1 } else { node.note as usize };
        let (mut flags, bytes) = (notes[note].0, &notes[note].1);
        flags |= if has_sibling { HAS_SIBLING } else { 0 };
        flags |= if node.last_child == Library::ROOT { IS_LEAF } else { 0 };
        flags |= if node.step.played().is_none() { IS_NO_MOVE } else { 0 };
        let point = node.step.cell().map_or(0, |it| 16 * BOARD.row_from_top(it) + it.column() + 1);
        out.extend([point as u8, flags]);
        out.extend(bytes);
        pending.extend(library.children(id).map(|child| (child, child != node.last_child)));
    }
    Ok(out)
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
    // A hint helps with a few letters, but would outweigh the evidence of many.
    let language =
        language.filter(|_| texts.iter().filter(|it| !it.is_ascii()).count() < ENOUGH_BYTES);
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
