//! Checks a library's claims against our proofs.

use std::time::Duration;

use rustc_hash::FxHashSet;

use super::deepening::Chore;
use super::labels::claim_in;
use super::model::Book;
use super::stones::Key;
use super::verdict::Verdict;
use crate::formats::{Id, Step};
use crate::game::Value;
use crate::rules::{Mark, Move};

/// A result that the library claims, and that we have proven wrong.
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
#[non_exhaustive]
pub struct Claim {
    /// The moves up to the one that it is about.
    pub moves: Vec<Move>,
    /// The label or the comment.
    pub text: String,
    /// What that says of the move, for the side that plays it.
    pub claimed: Value,
    /// What the move is proven to be worth.
    pub proven: Verdict,
}

/// Goes through a library's claims, each after those below it, whose proofs may settle it.
#[derive(Clone, Debug)]
pub struct Audit {
    /// The next is last.
    waiting: Vec<Id>,
    /// The position that has just been searched for the next.
    searched: Option<Key>,
    seen: FxHashSet<(Key, Value)>,
    /// How many claims we have proven too.
    pub confirmed: usize,
    /// How many our search could not decide.
    pub open: usize,
    /// Those that we have proven wrong.
    pub refuted: Vec<Claim>,
}

impl Audit {
    /// The usual time for each search.
    pub const TIME: Duration = Duration::from_millis(300);

    /// It must be given the same library from then on.
    pub fn new(book: &Book) -> Self {
        let (library, is_solvers) = (book.library(), book.index.has_solver_labels);
        let claims = library.noted(|it| claim_in(&it.label, &it.comment, Mark::X, is_solvers));
        let is_move = |&node: &Id| matches!(library.step(node), Step::Place(_));
        let waiting = claims.map(|(node, _)| node).filter(is_move).collect();
        Self {
            waiting,
            searched: None,
            seen: FxHashSet::default(),
            confirmed: 0,
            open: 0,
            refuted: Vec::new(),
        }
    }

    /// How many claims have not been looked at.
    pub fn left(&self) -> usize {
        self.waiting.len()
    }

    /// Judges all that the book's verdicts can, and asks for the next search. `None` at the end.
    pub fn next(&mut self, book: &Book) -> Option<Chore> {
        let (library, is_solvers) = (book.library(), book.index.has_solver_labels);
        while let Some(node) = self.waiting.pop() {
            let (moves, note) = (library.line(node), library.note(node));
            let mover = Mark::BOTH[(moves.len() - 1) % 2];
            let claimed = claim_in(&note.label, &note.comment, mover, is_solvers);
            let Some((state, claimed)) = book.replay(&moves).zip(claimed) else { continue };
            let stones = book.hasher().of(&state);
            let proven = book.worth(&state, stones).filter(|it| it.is_proven());
            let was_searched = self.searched == Some(stones.key())
                || book.finding(stones).is_some_and(|it| it.searched.is_some());
            if proven.is_none() && !was_searched {
                self.searched = Some(stones.key());
                self.waiting.push(node);
                return Some(Chore { state, lines: 1 });
            }
            match proven.map(Verdict::of_last_move) {
                _ if !self.seen.insert((stones.key(), claimed)) => {}
                None => self.open += 1,
                Some(proven) if proven.value == claimed => self.confirmed += 1,
                Some(proven) => {
                    let is_labelled = claim_in(&note.label, "", mover, is_solvers).is_some();
                    let text = if is_labelled { &note.label } else { &note.comment }.clone();
                    self.refuted.push(Claim { moves, text, claimed, proven });
                }
            }
        }
        None
    }
}
