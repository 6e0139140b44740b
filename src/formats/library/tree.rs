//! A library in memory, at twenty bytes a move.

use std::fmt;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::LibraryFormat;
use super::note::Note;
use crate::formats::error::Fault;
use crate::rules::{Cell, Move, Rule, Rules};
use crate::support::Charset;

/// A node's place among the others. A parent's is lower than its children's.
pub(crate) type Id = u32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Step {
    Place(Cell),
    Pass,
    /// No move: it only holds the label of a cell that no branch has.
    Label(Cell),
}

impl Step {
    pub fn of(played: Move) -> Self {
        played.cell().map_or(Self::Pass, Self::Place)
    }

    pub fn cell(self) -> Option<Cell> {
        match self {
            Self::Place(cell) | Self::Label(cell) => Some(cell),
            Self::Pass => None,
        }
    }

    pub fn played(self) -> Option<Move> {
        match self {
            Self::Place(cell) => Some(cell.into()),
            Self::Pass => Some(Move::Pass),
            Self::Label(_) => None,
        }
    }
}

/// The links run backwards, so that adding a child takes no search. The root stands for none.
#[derive(Clone, Copy)]
pub(super) struct Node {
    pub parent: Id,
    pub last_child: Id,
    pub previous: Id,
    pub note: u32,
    pub step: Step,
}

/// A tree of moves from the empty board, with comments and labels. X moves first.
///
/// ```
/// use tictactree::formats::{Decoding, Library, LibraryFormat};
///
/// let mut library = Library::parse(b"(;RU[renju];B[hh];W[hg]C[Direct])", Decoding::default())?;
/// library.merge(&Library::parse(b"(;B[hh];W[ig])", Decoding::default())?)?;
/// let copy = Library::parse(&library.to_bytes(LibraryFormat::RenLib)?, Decoding::default())?;
/// assert_eq!(copy.moves(), 3);
/// # Ok::<(), tictactree::formats::RecordError>(())
/// ```
#[derive(Clone)]
pub struct Library {
    pub(super) rules: Rules,
    pub(super) is_rule_assumed: bool,
    pub(super) nodes: Vec<Node>,
    /// Each once, since a solver writes the same label on millions of moves. The first is empty.
    pub(super) notes: Vec<Arc<Note>>,
    pub(super) note_ids: FxHashMap<Arc<Note>, u32>,
    pub(super) format: Option<LibraryFormat>,
    pub(super) charset: Charset,
    pub(super) is_lossy: bool,
    pub(super) originals: Originals,
    pub(super) left_out: usize,
}

/// The bytes of each text in a RenLib file that we would write in another way.
#[derive(Clone, Debug, Default)]
pub(super) struct Originals {
    pub comments: FxHashMap<Box<str>, Box<[u8]>>,
    pub labels: FxHashMap<Box<str>, Box<[u8]>>,
}

impl Library {
    /// The most moves that one can hold.
    pub const MAX_MOVES: usize = 50_000_000;
    pub(super) const MAX_LINE: usize = 10_000;
    pub(crate) const ROOT: Id = 0;

    /// One without any move.
    pub fn new(rules: Rules) -> Self {
        let empty = Arc::new(Note::default());
        Self {
            rules,
            is_rule_assumed: false,
            nodes: vec![Node { parent: 0, last_child: 0, previous: 0, note: 0, step: Step::Pass }],
            note_ids: [(Arc::clone(&empty), 0)].into_iter().collect(),
            notes: vec![empty],
            format: None,
            charset: Charset::UTF_8,
            is_lossy: false,
            originals: Originals::default(),
            left_out: 0,
        }
    }

    /// The board and its rule.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Whether the rule is a guess, since the file states none.
    pub fn is_rule_assumed(&self) -> bool {
        self.is_rule_assumed
    }

    /// The same moves under `rule`.
    ///
    /// # Errors
    /// The rule does not fit the board, or is not one of k in a row.
    pub fn with_rule(self, rule: Rule) -> Result<Self, Fault> {
        let rules = Some(self.rules.with_rule(rule)?).filter(|_| rule.is_in_a_row());
        Ok(Self { rules: rules.ok_or(Fault::NoLibraryGame)?, is_rule_assumed: false, ..self })
    }

    /// How many moves it has, counting a label on a cell without one.
    pub fn moves(&self) -> usize {
        self.nodes.len() - 1
    }

    /// Whether it has more than one line.
    pub fn has_branches(&self) -> bool {
        let moves = |node| self.children(node).filter_map(|it| self.step(it).played());
        (0..self.nodes.len() as Id).any(|node| moves(node).nth(1).is_some())
    }

    /// The format of its file. `None` if it was made of games.
    pub fn format(&self) -> Option<LibraryFormat> {
        self.format
    }

    /// The charset in which its text was read.
    pub fn charset(&self) -> Charset {
        self.charset
    }

    /// Whether some bytes could not be read as text.
    pub fn is_lossy(&self) -> bool {
        self.is_lossy
    }

    /// Whether so much is unreadable that the charset must be wrong, and writing would lose the
    /// text. RenLib halves a character here and there, mostly where it cuts a text short.
    pub fn is_garbled(&self) -> bool {
        let texts = self.notes.iter().flat_map(|note| [&note.comment, &note.label]);
        let letters = texts.flat_map(|it| it.trim_end_matches(char::REPLACEMENT_CHARACTER).chars());
        let is_lost = |it: &char| *it == char::REPLACEMENT_CHARACTER;
        let foreign = letters.filter(|it| !it.is_ascii());
        self.is_lossy && 100 * foreign.clone().filter(is_lost).count() > foreign.count()
    }

    /// How many of the file's games were illegal, set up, or on another board or under another rule.
    pub fn left_out(&self) -> usize {
        self.left_out
    }

    pub(crate) fn step(&self, node: Id) -> Step {
        self.nodes[node as usize].step
    }

    pub(crate) fn note(&self, node: Id) -> &Note {
        &self.notes[self.nodes[node as usize].note as usize]
    }

    /// The last comes first.
    pub(crate) fn children(&self, node: Id) -> impl Iterator<Item = Id> {
        let some = |node| Some(node).filter(|&it| it != Self::ROOT);
        std::iter::successors(some(self.nodes[node as usize].last_child), move |&child| {
            some(self.nodes[child as usize].previous)
        })
    }

    /// The moves that lead to `node`.
    pub(crate) fn line(&self, node: Id) -> Vec<Move> {
        let upwards = std::iter::successors(Some(node), |&it| Some(self.nodes[it as usize].parent));
        let steps = upwards.take_while(|&it| it != Self::ROOT).map(|it| self.step(it));
        let mut line: Vec<Move> = steps.filter_map(Step::played).collect();
        line.reverse();
        line
    }

    /// The nodes of the first line, without the root.
    pub(super) fn first_line(&self) -> impl Iterator<Item = Id> {
        let first =
            |&node: &Id| self.children(node).filter(|&it| self.step(it).played().is_some()).last();
        std::iter::successors(Some(Self::ROOT), first).skip(1)
    }

    /// The nodes for whose note `read` has something to say. It sees each note once.
    pub(crate) fn noted<T: Clone>(
        &self,
        read: impl Fn(&Note) -> Option<T>,
    ) -> impl Iterator<Item = (Id, T)> {
        let said: Vec<Option<T>> = self.notes.iter().map(|note| read(note)).collect();
        let nodes = if said.iter().any(Option::is_some) { &self.nodes[..] } else { &[] };
        (0..).zip(nodes).filter_map(move |(id, it)| Some((id, said[it.note as usize].clone()?)))
    }

    pub(super) fn intern(&mut self, note: Note) -> u32 {
        self.note_ids.get(&note).copied().unwrap_or_else(|| {
            let (note, id) = (Arc::new(note), self.notes.len() as u32);
            self.note_ids.insert(Arc::clone(&note), id);
            self.notes.push(note);
            id
        })
    }

    /// Adds `note` to what `node` has.
    pub(crate) fn annotate(&mut self, node: Id, note: &Note) {
        let whole = match self.nodes[node as usize].note {
            0 => note.clone(),
            _ => self.note(node).and(note),
        };
        self.nodes[node as usize].note = self.intern(whole);
    }

    pub(super) fn add(&mut self, parent: Id, step: Step, note: u32) -> Result<Id, Fault> {
        if self.moves() == Self::MAX_MOVES {
            return Err(Fault::TooManyNodes(Self::MAX_MOVES));
        }
        let id = self.nodes.len() as Id;
        let previous = std::mem::replace(&mut self.nodes[parent as usize].last_child, id);
        self.nodes.push(Node { parent, last_child: Self::ROOT, previous, note, step });
        Ok(id)
    }
}

impl fmt::Debug for Library {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Library").field("moves", &self.moves()).finish_non_exhaustive()
    }
}
