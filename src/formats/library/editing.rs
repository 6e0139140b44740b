//! Merging and turning libraries.

use std::sync::Arc;

use super::tree::{Id, Library, Step};
use crate::formats::error::{Fault, RecordError};
use crate::rules::{Move, Symmetry};
use crate::support::Charset;

impl Step {
    fn turned(self, symmetry: Symmetry) -> Self {
        match self {
            Self::Place(cell) => Self::Place(symmetry.apply(cell)),
            Self::Label(cell) => Self::Label(symmetry.apply(cell)),
            Self::Pass => Self::Pass,
        }
    }
}

impl Library {
    /// Rotates or reflects every move, label and sign.
    pub fn turn(&mut self, symmetry: Symmetry) {
        self.nodes.iter_mut().for_each(|node| node.step = node.step.turned(symmetry));
        for note in self.notes.iter_mut().filter(|note| !note.properties.is_empty()) {
            *note = Arc::new(note.turned(symmetry, self.rules));
        }
        self.note_ids = self.notes.iter().cloned().zip(0..).collect();
    }

    /// Adds the lines and notes of `other`, turned so that its first line follows ours the furthest.
    ///
    /// # Errors
    /// It has another board, or states another rule; nothing changes then. Or the two
    /// together pass the limit.
    pub fn merge(&mut self, other: &Self) -> Result<(), RecordError> {
        let (ours, theirs) = (self.rules, other.rules);
        if ours != theirs && !(other.is_rule_assumed && theirs.with_rule(ours.rule()) == Ok(ours)) {
            return Err(RecordError::OtherLibrary { ours, theirs });
        }
        let shared = |symmetry: &Symmetry| {
            let steps = other.first_line().map(|node| other.step(node).turned(*symmetry));
            let nodes = steps.scan(Self::ROOT, |node, step| {
                *node = self.children(*node).find(|&it| self.step(it) == step)?;
                Some(())
            });
            std::cmp::Reverse(nodes.count())
        };
        let symmetry = Symmetry::all(ours).min_by_key(shared).expect("the identity is one");
        self.graft(other, symmetry).map_err(|_| RecordError::TooManyMoves(Self::MAX_MOVES))
    }

    /// As [`merge`](Self::merge), under a given symmetry and for any rule.
    pub(crate) fn graft(&mut self, other: &Self, symmetry: Symmetry) -> Result<(), Fault> {
        let turned = |note: &Arc<_>| super::Note::turned(note, symmetry, other.rules);
        let notes: Vec<_> = other.notes.iter().map(turned).collect();
        // A parent comes before its children, and a child before its later siblings.
        let mut places = Vec::with_capacity(other.nodes.len());
        for node in &other.nodes {
            let place = match places.get(node.parent as usize) {
                Some(&parent) => self.child(parent, node.step.turned(symmetry))?,
                None => Self::ROOT,
            };
            if node.note != 0 {
                self.annotate(place, &notes[node.note as usize]);
            }
            places.push(place);
        }
        if self.charset == Charset::UTF_8 && self.format.is_none() {
            self.charset = other.charset;
        }
        Ok(())
    }

    /// The node at the end of `line`, with all that is missing added.
    pub(crate) fn add_line(&mut self, line: &[Move]) -> Result<Id, Fault> {
        line.iter().try_fold(Self::ROOT, |node, &played| self.child(node, Step::of(played)))
    }

    /// Finds or adds it. A move takes over the label of its cell.
    fn child(&mut self, parent: Id, step: Step) -> Result<Id, Fault> {
        let known = self.children(parent).filter(|&it| self.step(it).cell() == step.cell()).last();
        let Some(known) = known else { return self.add(parent, step, 0) };
        if step.played().is_some() {
            self.nodes[known as usize].step = step;
        }
        Ok(known)
    }
}
