//! `CA`, with which each game in a file declares its own charset.

use std::cell::RefCell;

use encoding_rs::{Encoding, UTF_8};

use super::syntax::skim;
use super::tree::value_length;
use crate::formats::error::{Fault, RecordError};
use crate::support::text::{Charset, Decoded, decode};

/// Neighbouring games that declare the same charset, or none.
#[derive(Clone, Copy)]
struct Run {
    start: usize,
    declared: Option<&'static Encoding>,
}

/// Decodes a game file. One that is not SGF declares nothing.
pub fn decode_games(bytes: &[u8]) -> Result<Decoded, RecordError> {
    if bytes.is_ascii() || Encoding::for_bom(bytes).is_some() {
        return Ok(decode(bytes, Some(Charset::UTF_8)));
    }
    let runs = runs(bytes);
    let ends = runs.iter().skip(1).map(|run| run.start).chain([bytes.len()]);
    let mut whole = decode(&[], None);
    for (run, end) in runs.iter().zip(ends) {
        let part = decode(&bytes[run.start..end], run.declared.map(Charset));
        let charset = part.charset.0;
        if !charset.is_single_byte()
            && charset != UTF_8
            && let Some(at) = lost_bracket(&part.text)
        {
            let line = 1 + whole.text.matches('\n').count() + part.text[..at].matches('\n').count();
            return Err(Fault::Charset(charset.name().into()).at(line));
        }
        whole.text += &part.text;
        whole.is_lossy |= part.is_lossy;
    }
    Ok(whole)
}

/// Whether a game that declares `label` is read rightly from a file in UTF-8.
pub fn fits_utf8(label: &str) -> bool {
    charset(label.as_bytes()).is_none_or(|charset| charset == UTF_8)
}

fn charset(label: &[u8]) -> Option<&'static Encoding> {
    // A declaration that could be read as ASCII is not in UTF-16, whatever it says.
    Encoding::for_label(label).filter(|encoding| encoding.is_ascii_compatible())
}

fn runs(bytes: &[u8]) -> Vec<Run> {
    let games = RefCell::new(Vec::new());
    let begin = |start| games.borrow_mut().push(Run { start, declared: None });
    skim(bytes, begin, |before, value| {
        let mut words = before.trim_ascii_end().rsplit(|it| !it.is_ascii_alphabetic());
        if words.next().is_some_and(|name| name.eq_ignore_ascii_case(b"CA"))
            && let Some(game) = games.borrow_mut().last_mut()
        {
            game.declared = game.declared.or(charset(value));
        }
    });
    let mut games = games.into_inner();
    games.dedup_by_key(|game| game.declared);
    match games.first_mut() {
        Some(first) => first.start = 0,
        None => games.push(Run { start: 0, declared: None }),
    }
    games
}

/// Where a move follows a value that was never closed. The wrong two-byte charset takes the bracket
/// for half of a character, and the move would vanish into the value.
fn lost_bracket(text: &str) -> Option<usize> {
    let moves = text.match_indices(";B[").chain(text.match_indices(";W["));
    let follows_text = |&at: &usize| {
        let before = text[..at].trim_end_matches([' ', '\t', '\n', '(', ')']);
        let closes_value = value_length(&text.as_bytes()[at..]) <= Some(";B[aa".len());
        closes_value && before.ends_with(|symbol: char| !symbol.is_ascii())
    };
    moves.map(|(at, _)| at).filter(follows_text).min()
}
