//! Finds the charset that a game file declares, and the text from which to guess any other.

use std::collections::HashSet;

use encoding_rs::Encoding;

use super::rif;
use super::sgf::syntax::skim;
use crate::support::{Charset, Decoded, Language, decode};

/// How to read a file's names and comments. By default its declared charset is used, or else a guess.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Decoding {
    /// Replaces the charset that is declared or guessed.
    pub charset: Option<Charset>,
    /// The user's language, if it may differ from the system's. It is the guess's hint.
    pub language: Option<Language>,
}

/// Neighbouring games that declare the same charset, or none.
type Run<'a> = (&'a [u8], Option<Charset>);

impl Decoding {
    pub(super) fn decode(self, bytes: &[u8]) -> Decoded {
        let usual = self.charset.unwrap_or(Charset::UTF_8);
        if bytes.is_ascii() || Encoding::for_bom(bytes).is_some() || !usual.0.is_ascii_compatible()
        {
            return decode(bytes, Some(usual));
        }
        let runs =
            rif::declared(bytes).map_or_else(|| sgf_runs(bytes), |it| vec![(bytes, Some(it))]);
        let undeclared = runs.iter().filter(|run| run.1.is_none()).map(|run| run.0);
        let guessed = self.charset.unwrap_or_else(|| self.guess(undeclared));
        let mut whole = decode(&[], Some(usual));
        for &(run, declared) in &runs {
            // A game that we saved into a file of another charset.
            let is_ours = || runs.len() > 1 && declared == Some(Charset::UTF_8) && is_utf8(run);
            let charset = self.charset.filter(|_| !is_ours()).or(declared).unwrap_or(guessed);
            if whole.charset == Charset::UTF_8 && !run.is_ascii() {
                whole.charset = charset;
            }
            for part in up_to_brackets(run, charset).map(|part| decode(part, Some(charset))) {
                whole.text =
                    if whole.text.is_empty() { part.text } else { whole.text + &part.text };
                whole.is_lossy |= part.is_lossy;
            }
        }
        whole
    }

    /// The guess sees each name and comment once, and none of the moves.
    fn guess<'a>(self, runs: impl Iterator<Item = &'a [u8]> + Clone) -> Charset {
        if runs.clone().all(is_utf8) {
            return Charset::UTF_8;
        }
        let values = runs.flat_map(|run| run.split_inclusive(|byte| b"[\"<\n".contains(byte)));
        let mut seen = HashSet::new();
        let texts: Vec<_> = values.filter(|text| !text.is_ascii() && seen.insert(*text)).collect();
        Charset::guess(texts.into_iter(), self.language)
    }
}

fn is_utf8(bytes: &[u8]) -> bool {
    str::from_utf8(bytes).is_ok()
}

/// In SGF each game declares its own charset, in `CA`. Any other format is one run.
fn sgf_runs(bytes: &[u8]) -> Vec<Run<'_>> {
    let mut games: Vec<(usize, Option<Charset>)> = Vec::new();
    skim(bytes, |start, before, value| {
        let mut words = before.trim_ascii_end().rsplit(|it| !it.is_ascii_alphabetic());
        match games.last_mut() {
            Some((known, declared)) if *known == start => {
                if words.next().is_some_and(|name| name.eq_ignore_ascii_case(b"CA")) {
                    *declared = declared.or(Charset::declared(value));
                }
            }
            _ => games.push((start, None)),
        }
    });
    games.dedup_by_key(|game| game.1);
    let mut runs = vec![(bytes, games.first().and_then(|game| game.1))];
    for &(start, declared) in games.iter().skip(1) {
        let last = runs.len() - 1;
        runs[last].0 = &runs[last].0[..runs[last].0.len() - (bytes.len() - start)];
        runs.push((&bytes[start..], declared));
    }
    runs
}

/// Cuts before each `]` that more SGF follows. In a two-byte charset it could otherwise become the
/// second half of a character, and the moves would depend on the charset being right.
fn up_to_brackets(bytes: &[u8], charset: Charset) -> impl Iterator<Item = &[u8]> {
    let is_two_byte = !charset.0.is_single_byte() && charset != Charset::UTF_8;
    let is_syntax = |it: &&u8| it.is_ascii_uppercase() || b";() \t\r\n".contains(it);
    let closes_value = move |&at: &usize| {
        bytes[at] == b']'
            && !bytes[at - 1].is_ascii()
            && bytes[at + 1..].iter().find(|it| !is_syntax(it)).is_none_or(|&it| it == b'[')
    };
    let cuts = (1..if is_two_byte { bytes.len() } else { 0 }).filter(closes_value);
    cuts.chain([bytes.len()]).scan(0, |start, end| Some(&bytes[std::mem::replace(start, end)..end]))
}
