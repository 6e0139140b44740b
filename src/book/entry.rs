//! All that a book has on one position, the way that the board lies.

use super::labels::claim_in;
use super::model::Book;
use super::stones::Stones;
use super::verdict::Verdict;
use crate::formats::Note;
use crate::game::{Estimate, Value};
use crate::rules::{Cell, GameState, Move, Variant};

/// A position in a book.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Entry {
    /// Whether the library has it.
    pub is_written: bool,
    /// The comments of all the lines that reach it.
    pub comment: String,
    /// The labels of cells that are no branch.
    pub labels: Vec<(Cell, String)>,
    /// The best first, as far as there are verdicts, and otherwise in the library's order.
    pub branches: Vec<Branch>,
    /// For the side to move.
    pub verdict: Option<Verdict>,
}

/// A move that leads to another position of the book.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Branch {
    /// The move.
    pub played: Move,
    /// Its mirror images.
    pub same: Vec<Cell>,
    /// The file's own label, for which we do not vouch.
    pub label: String,
    /// The comment on the position after it.
    pub comment: String,
    /// Whether the library has that position, and not only our analysis.
    pub is_written: bool,
    /// Whether the library reaches it only by another order of moves.
    pub transposes: bool,
    /// Whether the library has a move after it.
    pub continues: bool,
    /// For the side that plays it.
    pub verdict: Option<Verdict>,
}

impl Branch {
    /// Whether it is `played`, or a mirror image of that.
    pub fn is(&self, played: Move) -> bool {
        self.played == played || played.cell().is_some_and(|cell| self.same.contains(&cell))
    }
}

impl Book {
    /// Nothing, if `state` has another board or rule than the book.
    pub fn entry(&self, state: &GameState) -> Entry {
        let Some(stones) = self.stones(state) else { return Entry::default() };
        let library = self.library();
        let mut entry = Entry { verdict: self.verdict(state), ..Entry::default() };
        // A line that lies as the board does names the moves among their mirror images.
        let mut nodes: Vec<_> = self.index.find(stones).collect();
        nodes.sort_by_key(|(_, symmetry)| !symmetry.is_identity());
        let mut said = Note::default();
        for &(node, symmetry) in &nodes {
            said =
                said.and(&Note { comment: library.note(node).comment.clone(), ..Note::default() });
            for child in library.children(node).collect::<Vec<_>>().into_iter().rev() {
                let (step, label) = (library.step(child), &library.note(child).label);
                let cell = step.cell().map(|cell| symmetry.apply(cell));
                if step.played().is_some() {
                    self.add_branch(&mut entry, state, cell.map_or(Move::Pass, Move::Place), label);
                } else {
                    entry.labels.extend(cell.map(|cell| (cell, label.clone())));
                }
            }
        }
        let written = entry.branches.len();
        // As openings are written: up, and then to the right.
        let mut cells: Vec<Cell> = state.legal_cells().collect();
        cells.sort_by_key(|cell| std::cmp::Reverse((cell.row(), cell.column())));
        for played in cells.into_iter().map(Move::Place) {
            let next = self.hasher().after(stones, played);
            if self.finding(next).is_some() || self.index.has(next) {
                self.add_branch(&mut entry, state, played, "");
            }
        }
        entry.branches[written..].iter_mut().for_each(|it| it.transposes = it.is_written);
        let Entry { labels, branches, .. } = &mut entry;
        labels.retain(|(cell, label)| {
            let branch = branches.iter_mut().find(|it| it.is(Move::Place(*cell)));
            branch.map(|it| add_label(it, label)).is_none()
        });
        let unrated = Verdict::new(Value::Unknown, None, Estimate::new(0.0), 0);
        branches.sort_by_key(|it| std::cmp::Reverse(it.verdict.unwrap_or(unrated).rank()));
        Entry { is_written: !nodes.is_empty(), comment: said.comment, ..entry }
    }

    fn add_branch(&self, entry: &mut Entry, state: &GameState, played: Move, label: &str) {
        if let Some(known) = entry.branches.iter_mut().find(|it| it.is(played)) {
            return add_label(known, label);
        }
        let mut after = state.clone();
        if after.apply(played).is_err() {
            return;
        }
        let (library, stones, next) =
            (self.library(), self.hasher().of(state), self.hasher().of(&after));
        let mut same = Vec::new();
        for symmetry in self.hasher().onto(stones, stones) {
            let image = played.cell().map(|cell| symmetry.apply(cell));
            same.extend(image.filter(|it| Some(*it) != played.cell() && !same.contains(it)));
        }
        let nodes: Vec<_> = self.index.find(next).map(|(node, _)| node).collect();
        let comments = nodes.iter().map(|&node| &library.note(node).comment);
        let mut children = nodes.iter().flat_map(|&node| library.children(node));
        entry.branches.push(Branch {
            played,
            same,
            label: label.into(),
            comment: comments.into_iter().find(|it| !it.is_empty()).cloned().unwrap_or_default(),
            is_written: !nodes.is_empty(),
            transposes: false,
            continues: children.any(|child| library.step(child).played().is_some()),
            verdict: self.worth(&after, next).map(Verdict::of_last_move),
        });
    }

    /// The board outranks any finding: the same stones can come with a foul or without one.
    pub(super) fn worth(&self, state: &GameState, stones: Stones) -> Option<Verdict> {
        let ended = state.outcome().map(|outcome| Value::for_mark(state.turn(), outcome));
        let ended =
            ended.map(|it| Verdict::new(it, (it != Value::Draw).then_some(0), Estimate::EVEN, 0));
        ended.or_else(|| Some(self.finding(stones)?.verdict))
    }

    /// The library's moves that a drill accepts: those that win, or else those that do not lose.
    /// Where nothing is proven, it takes the file's word.
    pub fn answers(&self, state: &GameState) -> Vec<Branch> {
        let mut branches = self.entry(state).branches;
        branches.retain(|it| it.is_written);
        let class = |it: &Branch| {
            let proven = it.verdict.map(|it| it.value).filter(|&it| it != Value::Unknown);
            let claimed =
                || claim_in(&it.label, &it.comment, state.turn(), self.index.has_solver_labels);
            Estimate::of(proven.or_else(claimed).unwrap_or_default()).share().to_bits()
        };
        let best = branches.iter().map(class).max();
        branches.retain(|it| Some(class(it)) == best);
        branches
    }
}

fn add_label(branch: &mut Branch, label: &str) {
    if branch.label.is_empty() {
        label.clone_into(&mut branch.label);
    }
}
