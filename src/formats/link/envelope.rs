//! The text of a link: `BASE#ttt`, the version, a letter for the kind, base64 and a check.

use std::fmt;
use std::io::{Read, Write};

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use flate2::Compression;
use flate2::read::DeflateDecoder;
use flate2::write::DeflateEncoder;

const MAGIC: &str = "ttt";
const VERSION: u32 = 1;
/// The browser version's address. Without one, the name says which program opens the link.
const BASE: &str = match option_env!("TICTACTREE_SITE") {
    Some(site) if !site.is_empty() => site,
    _ => "tictactree",
};
/// Letters and digits only, since a chat takes a `_` or a `-` at the end for punctuation.
const CHECK_SYMBOLS: &[u8] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const CHECK_LENGTH: u32 = 4;
/// Each kind's letter. A capital means that the content is deflated.
const LETTERS: [(LinkKind, char); 9] = [
    (LinkKind::Moves, 'm'),
    (LinkKind::Game, 'g'),
    (LinkKind::Puzzle, 'p'),
    (LinkKind::Tree, 't'),
    (LinkKind::Exercise, 'e'),
    (LinkKind::Lesson, 'l'),
    (LinkKind::Invitation, 'i'),
    (LinkKind::Letter, 'c'),
    (LinkKind::Homework, 'h'),
];

/// What a link holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum LinkKind {
    /// A position, and one line of moves from it.
    Moves,
    /// Any other game, as SGF.
    Game,
    /// A puzzle's line of text.
    Puzzle,
    /// A search in the lab, as JSON.
    Tree,
    /// One to do by hand, as JSON.
    Exercise,
    /// Slides, as JSON.
    Lesson,
    /// A live game for a friend.
    Invitation,
    /// A game by post, after a move.
    Letter,
    /// A student's graded task with any answers, as JSON.
    Homework,
}

/// Why a link cannot be made or opened.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the message documents each variant")]
pub enum LinkError {
    #[error("the link is damaged or cut short; ask for it again, and copy all of it")]
    Damaged,
    #[error("the link is from a newer release")]
    Newer,
    #[error("a link holds at most {} characters; use a file", Link::MAX_LENGTH)]
    TooLarge,
    #[error(
        "the link is to a puzzle, a tree, a lesson, a homework or a friend's game; paste it into the window"
    )]
    NoGame,
}

/// A link to a game or a position, or to something else that the window shows.
///
/// ```
/// use tictactree::formats::Link;
/// use tictactree::{GameState, Match, Move, Rules};
///
/// let game = Match::from_moves(GameState::new(Rules::RENJU), &Move::parse_list("h8 i9")?)?;
/// let message = format!("Look at {}.", Link::to_game(&game)?);
/// assert_eq!(Link::find(&message).unwrap()?.game()?.state(), game.state());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    kind: LinkKind,
    content: Vec<u8>,
    /// What follows the `#`.
    code: String,
}

fn check(text: &str) -> String {
    let mut crc = flate2::Crc::new();
    crc.update(text.as_bytes());
    let base = CHECK_SYMBOLS.len() as u32;
    let symbol = |place| char::from(CHECK_SYMBOLS[(crc.sum() / base.pow(place) % base) as usize]);
    (0..CHECK_LENGTH).map(symbol).collect()
}

/// The start of `text` that can be part of a code, and the rest.
fn split_code(text: &str) -> (&str, &str) {
    let is_other = |symbol: char| !symbol.is_ascii_alphanumeric() && !"-_".contains(symbol);
    text.split_at(text.find(is_other).unwrap_or(text.len()))
}

/// The code at the start of `text` without its check. Mail may have wrapped it, and quoted that.
fn checked(mut text: &str) -> Result<String, LinkError> {
    let mut code = String::new();
    loop {
        let (piece, rest) = split_code(text);
        code += piece;
        let whole = code.trim_end_matches(['-', '_']);
        if whole.len() > Link::MAX_LENGTH {
            return Err(LinkError::TooLarge);
        }
        let (body, stated) = whole.split_at(whole.len().saturating_sub(CHECK_LENGTH as usize));
        if check(body) == stated {
            return Ok(body.into());
        }
        text = rest.trim_start_matches(|it: char| it.is_whitespace() || it == '>');
        if piece.is_empty() || !rest[..rest.len() - text.len()].contains(['\n', '\r']) {
            return Err(LinkError::Damaged);
        }
    }
}

impl Link {
    /// The most characters after the `#`.
    pub const MAX_LENGTH: usize = 16_000;
    const MAX_CONTENT: usize = 1 << 20;

    /// A link that holds `content`.
    ///
    /// # Errors
    /// It would be too large.
    pub fn new(kind: LinkKind, content: impl Into<Vec<u8>>) -> Result<Self, LinkError> {
        let content = content.into();
        if content.len() > Self::MAX_CONTENT {
            return Err(LinkError::TooLarge);
        }
        let mut deflater = DeflateEncoder::new(Vec::new(), Compression::best());
        let deflated = deflater.write_all(&content).and_then(|()| deflater.finish());
        let (_, letter) = LETTERS.iter().find(|it| it.0 == kind).expect("each kind has a letter");
        let (letter, bytes) = match &deflated {
            Ok(shorter) if shorter.len() < content.len() => (letter.to_ascii_uppercase(), shorter),
            _ => (*letter, &content),
        };
        let mut code = format!("{MAGIC}{VERSION}{letter}{}", URL_SAFE_NO_PAD.encode(bytes));
        code += &check(&code);
        (code.len() <= Self::MAX_LENGTH)
            .then_some(Self { kind, content, code })
            .ok_or(LinkError::TooLarge)
    }

    /// The first link in `text`, to whatever site, or the part after its `#` alone.
    pub fn find(text: &str) -> Option<Result<Self, LinkError>> {
        Self::find_all(text).next()
    }

    pub(crate) fn find_all(text: &str) -> impl Iterator<Item = Result<Self, LinkError>> {
        text.match_indices(MAGIC).filter_map(|(start, _)| {
            let (before, text) = text.split_at(start);
            let (code, _) = split_code(&text[MAGIC.len()..]);
            let (version, rest) =
                code.split_at(code.find(|it: char| !it.is_ascii_digit()).unwrap_or(code.len()));
            let follows_hash = before.ends_with('#') || before.ends_with("%23");
            let begins_line = before
                .trim_end_matches([' ', '\t'])
                .chars()
                .last()
                .is_none_or(|it| "\r\n".contains(it));
            if version.is_empty() || !(follows_hash || (begins_line && rest.len() > 8)) {
                return None;
            }
            Some(if version == VERSION.to_string() {
                Self::read(text)
            } else {
                Err(LinkError::Newer)
            })
        })
    }

    fn read(text: &str) -> Result<Self, LinkError> {
        let body = checked(text)?;
        let mut symbols = body.get(format!("{MAGIC}{VERSION}").len()..).unwrap_or_default().chars();
        let letter = symbols.next().ok_or(LinkError::Damaged)?;
        let known = LETTERS.iter().find(|it| it.1 == letter.to_ascii_lowercase());
        let &(kind, _) = known.ok_or(LinkError::Newer)?;
        let mut content =
            URL_SAFE_NO_PAD.decode(symbols.as_str()).map_err(|_| LinkError::Damaged)?;
        if letter.is_ascii_uppercase() {
            let deflated = std::mem::take(&mut content);
            let mut inflater =
                DeflateDecoder::new(&deflated[..]).take(Self::MAX_CONTENT as u64 + 1);
            if inflater.read_to_end(&mut content).map_err(|_| LinkError::Damaged)?
                > Self::MAX_CONTENT
            {
                return Err(LinkError::TooLarge);
            }
        }
        Ok(Self { kind, content, code: format!("{body}{}", check(&body)) })
    }

    /// What it holds.
    pub fn kind(&self) -> LinkKind {
        self.kind
    }

    /// The part after the `#`, which opens by itself too.
    pub fn code(&self) -> &str {
        &self.code
    }

    /// What [`new`](Self::new) was given.
    pub fn content(&self) -> &[u8] {
        &self.content
    }
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{BASE}#{}", self.code)
    }
}
