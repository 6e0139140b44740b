//! Tells the formats apart by a file's content, and hands it to the right reader.

use std::collections::HashMap;

use super::decoding::Decoding;
use super::error::{Fault, RecordError};
use super::fingerprint::Fingerprint;
use super::format::RecordFormat;
use super::library::{Library, read_renlib};
use super::link::envelope::Link;
use super::sgf::syntax::{self, Span};
use super::sgf::tree::Tree;
use super::summary::Plain;
use super::transcript::Transcript;
use super::{move_list, playok, pos, psq, rif, yixin};
use crate::support::{Charset, Decoded, parallel};

/// A thread reads about this much of a database at a time.
const PIECE_BYTES: usize = 256 << 10;
/// A very large file is refused at once if this much of its beginning is no game.
const HEAD_BYTES: usize = 256 << 10;
const MAX_LINKED_MEBIBYTES: usize = 16;

/// A file's games, each in the least memory from which it can be replayed.
pub enum Games {
    Sgf { text: String, games: Vec<SgfGame> },
    Tree(Tree),
    RenLib(Box<Library>),
    Transcripts(Vec<Transcript>),
}

pub struct SgfGame {
    pub span: Span,
    pub fingerprint: Fingerprint,
    /// `None` if the game is not plain, and so needs a full replay.
    pub plain: Option<Box<Plain>>,
}

pub struct Content {
    pub games: Games,
    pub charset: Charset,
    /// Some bytes could not be read as text.
    pub is_lossy: bool,
}

pub fn read(bytes: &[u8], decoding: Decoding) -> Result<Content, RecordError> {
    if let Some(library) = read_renlib(bytes, decoding) {
        let library = Box::new(library?);
        let (charset, is_lossy) = (library.charset(), library.is_lossy());
        return Ok(Content { games: Games::RenLib(library), charset, is_lossy });
    }
    if bytes.len() > 16 * HEAD_BYTES {
        check_head(&bytes[..HEAD_BYTES], decoding)?;
    }
    let Decoded { text, charset, is_lossy } = decoding.decode(bytes);
    // A pos has no header, so it is tried last.
    read_text(text).map(|games| Content { games, charset, is_lossy }).or_else(|error| {
        let games = Games::Transcripts(vec![pos::read(bytes).ok_or(error)?]);
        Ok(Content { games, charset: Charset::UTF_8, is_lossy: false })
    })
}

/// Decoding takes up to three times a file's size, which is wasted on a film or a log.
fn check_head(head: &[u8], decoding: Decoding) -> Result<(), RecordError> {
    // No charset has such a byte in the middle of a character.
    let end = head.iter().rposition(|&byte| byte < b'0').unwrap_or(head.len());
    let mut text = decoding.decode(&head[..end]).text;
    text.truncate(text.rfind('\n').map_or(text.len(), |end| end + 1));
    let is_due_to_cut = |fault: &Fault| {
        matches!(fault, Fault::Unclosed | Fault::CutShort | Fault::Xml(_) | Fault::NoGames)
    };
    match read_text(text) {
        Ok(Games::Transcripts(games)) if games.iter().all(|game| game.fault.is_some()) => {
            games.first().map_or(Ok(()), |game| game.tree(None).map(drop))
        }
        Err(RecordError::At { fault, .. }) if is_due_to_cut(&fault) => Ok(()),
        Ok(_) | Err(RecordError::Empty) => Ok(()),
        Err(error) => Err(error),
    }
}

/// A format's notes can quote another format, so whatever begins first counts.
fn read_text(text: String) -> Result<Games, RecordError> {
    if text.trim().is_empty() {
        return Err(RecordError::Empty);
    }
    let first_sgf = syntax::find_game(&text);
    let head = &text[..first_sgf.unwrap_or(text.len())];
    if rif::begins_in(head) {
        return rif::read(&text).map(Games::Transcripts);
    }
    if psq::begins_in(head) {
        return psq::parse(&text).map(Games::Tree);
    }
    if playok::begins_in(head) {
        return playok::read(&text).map(Games::Transcripts);
    }
    if first_sgf.is_some() {
        return read_sgf(text);
    }
    if Link::find(&text).is_some() {
        return read_links(&text);
    }
    if let Some(game) = yixin::read(&text) {
        return Ok(Games::Transcripts(vec![game?]));
    }
    match psq::parse_rec(&text) {
        Some(tree) => tree.map(Games::Tree),
        None => move_list::read(&text).map(Games::Transcripts),
    }
}

fn read_links(text: &str) -> Result<Games, RecordError> {
    let mut sgf = String::new();
    for link in Link::find_all(text) {
        sgf += &link?.game()?.to_text(RecordFormat::Sgf)?;
        // Each link may unfold to far more than its length.
        if sgf.len() > MAX_LINKED_MEBIBYTES << 20 {
            return Err(RecordError::TooLarge(MAX_LINKED_MEBIBYTES));
        }
    }
    read_sgf(sgf)
}

fn read_sgf(text: String) -> Result<Games, RecordError> {
    syntax::refuse_too_many_games(&text)?;
    let read = |piece| {
        let mut games = Vec::new();
        let add = |span, tree: &Tree| {
            let (fingerprint, plain) = (Fingerprint::of(tree), Plain::of_tree(tree).map(Box::new));
            games.push(SgfGame { span, fingerprint, plain });
        };
        syntax::parse_each(&text, piece, add).map(|()| games)
    };
    let pieces = syntax::pieces(&text, PIECE_BYTES);
    let mut games = Vec::new();
    for (piece, result) in pieces.iter().zip(parallel::map(pieces.clone(), read)) {
        if let Ok(mut more) = result {
            games.append(&mut more);
            continue;
        }
        // The fault may be that of a cut within a game, so the rest is read in one piece.
        games.append(&mut read(Span { bytes: piece.bytes.start..text.len(), ..*piece })?);
        break;
    }
    let mut copies = HashMap::with_capacity(games.len());
    for game in &mut games {
        let earlier = copies.entry(game.fingerprint).and_modify(|count| *count += 1).or_insert(0);
        game.fingerprint = game.fingerprint.after_copies(*earlier);
    }
    Ok(Games::Sgf { text, games })
}
