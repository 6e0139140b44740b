//! Tells the formats apart by a file's content, and hands it to the right reader.

use std::collections::HashMap;

use super::error::RecordError;
use super::fingerprint::Fingerprint;
use super::sgf::charset;
use super::sgf::syntax::{self, Span};
use super::sgf::tree::Tree;
use super::summary::Summary;
use super::text::Decoded;
use super::transcript::Transcript;
use super::{move_list, playok, psq, renlib, rif, yixin};

/// A file's games, each in the least memory from which it can be replayed.
pub enum Games {
    Sgf { text: String, games: Vec<SgfGame> },
    Tree(Tree),
    Transcripts(Vec<Transcript>),
}

pub struct SgfGame {
    pub span: Span,
    pub fingerprint: Fingerprint,
    /// `None` if it takes a full replay to tell.
    pub summary: Option<Box<Summary>>,
}

/// The games, and whether some bytes could not be read as text.
pub fn read(bytes: &[u8]) -> Result<(Games, bool), RecordError> {
    if let Some(library) = renlib::read(bytes) {
        return library.map(|(tree, is_lossy)| (Games::Tree(tree), is_lossy));
    }
    let Decoded { text, is_lossy } = match rif::decode(bytes) {
        Some(decoded) => decoded,
        None => charset::decode_games(bytes)?,
    };
    Ok((read_text(text)?, is_lossy))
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
    if let Some(header) = psq::find_header(head) {
        return psq::parse(&text, header).map(Games::Tree);
    }
    if playok::begins_in(head) {
        return playok::read(&text).map(Games::Transcripts);
    }
    if first_sgf.is_some() {
        return read_sgf(text);
    }
    if let Some(game) = yixin::read(&text) {
        return Ok(Games::Transcripts(vec![game?]));
    }
    match psq::parse_rec(&text) {
        Some(tree) => tree.map(Games::Tree),
        None => move_list::read(&text).map(Games::Transcripts),
    }
}

fn read_sgf(text: String) -> Result<Games, RecordError> {
    let mut games = Vec::new();
    let mut copies = HashMap::new();
    syntax::parse_each(&text, |span, tree| {
        let fingerprint = Fingerprint::of(&tree);
        let earlier = copies.entry(fingerprint).and_modify(|count| *count += 1).or_insert(0);
        let summary = Summary::of_plain_tree(&tree).map(Box::new);
        games.push(SgfGame { span, fingerprint: fingerprint.after_copies(*earlier), summary });
    })?;
    Ok(Games::Sgf { text, games })
}
