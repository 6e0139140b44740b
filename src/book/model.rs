use std::fmt;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::index::Index;
use super::stones::{Hasher, Key, Stones};
use super::verdict::{Finding, Verdict};
use crate::formats::{Id, Library, RecordError};
use crate::rules::{GameState, Move, Rule, Rules, RulesError, Symmetry, Variant};

/// A library in which any order of moves and any symmetry finds the same entry, and our verdicts.
/// A clone is cheap.
///
/// ```
/// use tictactree::book::Book;
/// use tictactree::formats::{Decoding, Library};
/// use tictactree::{Match, Move};
///
/// let file = b"(;RU[renju];B[hh];W[ig];B[ii];W[gi];B[hi]C[Even])";
/// let book = Book::new(Library::parse(file, Decoding::default())?);
/// // The file has h8 i9 i7 g7. This is its mirror image, with White's moves exchanged.
/// let game = Match::from_moves(book.start(), &Move::parse_list("h8 i7 g7 g9")?)?;
/// let branch = &book.entry(game.state()).branches[0];
/// assert_eq!((branch.played.to_string(), branch.comment.as_str()), ("h7".into(), "Even"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Book {
    pub(super) index: Arc<Index>,
    pub(super) rules: Rules,
    /// Those under other rules are kept, but never shown.
    pub(super) findings: Arc<FxHashMap<(Key, Rule), Finding>>,
}

/// A place whose comment or label has the words that were looked for.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct Hit {
    /// The moves that lead there.
    pub moves: Vec<Move>,
    /// The comment, or else the label.
    pub text: String,
}

impl Book {
    /// Indexes `library`, and takes in the verdicts that it was written with.
    pub fn new(library: Library) -> Self {
        let (rules, index) = (library.rules(), Arc::new(Index::new(library)));
        let mut book = Self { index: Arc::clone(&index), rules, findings: Arc::default() };
        book.take_verdicts(&index.library);
        book
    }

    /// The lines as people have written them.
    pub fn library(&self) -> &Library {
        &self.index.library
    }

    /// The board, and the rule whose verdicts count.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The empty board.
    pub fn start(&self) -> GameState {
        GameState::new(self.rules)
    }

    /// The same lines with the verdicts of another rule.
    ///
    /// # Errors
    /// The rule does not fit the board.
    pub fn under(&self, rule: Rule) -> Result<Self, RulesError> {
        Ok(Self { rules: self.rules.with_rule(rule)?, ..self.clone() })
    }

    /// The same with the lines, notes and verdicts of `other` added, under the rule in force.
    ///
    /// # Errors
    /// As for [`Library::merge`].
    pub fn merged(&self, other: &Library) -> Result<Self, RecordError> {
        let mut library = self.library().clone();
        if library.rules() != self.rules {
            library = library.with_rule(self.rules.rule()).map_err(|_| {
                RecordError::OtherLibrary { ours: self.rules, theirs: other.rules() }
            })?;
        }
        library.merge(other)?;
        let mut book = Self { index: Arc::new(Index::new(library)), ..self.clone() };
        for line in book.take_verdicts(other) {
            book.replay(&line).inspect(|state| book.back_up(state));
        }
        Ok(book)
    }

    /// The same with the verdicts that `other` has found since one was made from the other.
    #[must_use]
    pub fn with_verdicts_of(&self, other: &Self) -> Self {
        let mut book = self.clone();
        other.findings.iter().for_each(|(&key, finding)| book.take(key, finding.clone()));
        book
    }

    /// The moves up to the first position with several branches, or with none.
    pub fn trunk(&self) -> Vec<Move> {
        let library = self.library();
        let only_move = |&node: &Id| {
            let mut moves =
                library.children(node).filter(|&it| library.step(it).played().is_some());
            moves.next().filter(|_| moves.next().is_none())
        };
        library.line(
            std::iter::successors(Some(Library::ROOT), only_move).last().unwrap_or(Library::ROOT),
        )
    }

    /// The symmetry that turns the library so that its line to `state` lies as the board does.
    pub fn turn_to(&self, state: &GameState) -> Option<Symmetry> {
        Some(self.index.find(self.stones(state)?).next()?.1)
    }

    /// The first `most` places with all of `words` in their comment or label, in any letter case,
    /// and how many there are in all.
    pub fn search(&self, words: &str, most: usize) -> (Vec<Hit>, usize) {
        let (library, words) = (self.library(), words.to_lowercase());
        let has_words = |text: &String| {
            let text = text.to_lowercase();
            !text.is_empty() && words.split_whitespace().all(|word| text.contains(word))
        };
        let mut found =
            library.noted(|it| [&it.comment, &it.label].into_iter().position(has_words));
        let hits = found.by_ref().take(most).map(|(node, field)| {
            let note = library.note(node);
            Hit { moves: library.line(node), text: [&note.comment, &note.label][field].clone() }
        });
        let hits: Vec<Hit> = hits.collect();
        let count = hits.len() + found.count();
        (hits, count)
    }

    /// What `state` is worth to the side to move.
    pub fn verdict(&self, state: &GameState) -> Option<Verdict> {
        Some(self.finding(self.stones(state)?)?.verdict)
    }

    /// How many positions have a verdict under the book's rule.
    pub fn verdicts(&self) -> usize {
        self.findings.keys().filter(|(_, rule)| *rule == self.rules.rule()).count()
    }

    pub(super) fn hasher(&self) -> &Hasher {
        &self.index.hasher
    }

    /// `None` for another board or another rule.
    pub(super) fn stones(&self, state: &GameState) -> Option<Stones> {
        let fits = state.rules() == self.rules && self.rules.rule().is_in_a_row();
        fits.then(|| self.hasher().of(state))
    }

    pub(super) fn finding(&self, stones: Stones) -> Option<&Finding> {
        self.findings.get(&(stones.key(), self.rules.rule()))
    }

    /// `None` if a move is illegal.
    pub(super) fn replay(&self, line: &[Move]) -> Option<GameState> {
        line.iter().try_fold(self.start(), |mut state, &it| state.apply(it).ok().map(|()| state))
    }
}

impl fmt::Debug for Book {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Book").field("library", self.library()).finish_non_exhaustive()
    }
}
