//! Checks a student's work against the search, as either kind of course teaches it.
//!
//! Fail-soft alpha-beta returns the best value that a node has seen. Fail-hard returns α or β in
//! place of one that lies beyond them. Where a tie does not cut, the two also differ in their cuts.

use std::collections::{HashMap, HashSet};

use super::entry::{self, Field};
use super::mistake::{Fault, Mistake, Visit};
use super::practice::Practice;
use crate::rules::Mark;
use crate::search::textbook::tree::{NodeId, NodeKind};
use crate::search::textbook::{Bound, Score, Window};
use crate::support::language::Language;

/// What a student has filled in.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Work {
    /// The text in each box.
    pub entries: HashMap<(NodeId, Field), String>,
    /// The moves that are marked as cut.
    pub cuts: HashSet<NodeId>,
    /// Alpha and beta are asked for too.
    pub has_windows: bool,
}

impl Work {
    /// The text in a box, without blanks around it.
    pub fn entry(&self, id: NodeId, field: Field) -> &str {
        self.entries.get(&(id, field)).map_or("", |text| text.trim())
    }
}

impl Practice {
    /// Finds the first entry that is wrong or missing, in the order of the search. The work is
    /// taken as fail-soft or as fail-hard, whichever keeps it right for longer.
    pub fn check(&self, work: &Work) -> Result<(), Mistake> {
        let grade = |fails_hard| {
            let mut grader = Grader { practice: self, work, fails_hard, right: 0 };
            (grader.search(NodeId::ROOT, Window::FULL).map(drop), grader.right)
        };
        let ((soft, soft_right), (hard, hard_right)) = (grade(false), grade(true));
        if hard.is_ok() || soft.is_err() && hard_right > soft_right { hard } else { soft }
    }

    /// Fail-soft work in which everything is right.
    pub fn solution(&self, language: Language) -> Work {
        let notation = self.tree.root().notation(language);
        let mut work = Work { has_windows: true, ..Work::default() };
        work.cuts.extend(self.tree.ids().filter(|&id| self.tree.is_cut(id)));
        for id in self.tree.ids().filter(|&id| self.tree.node(id).kind() == NodeKind::Branch) {
            let window = self.tree.window_at(id, usize::MAX);
            let value = self.tree.node(id).result().map(|it| notation.bounded(it).replace(' ', ""));
            work.entries.extend([
                ((id, Field::Value), value.unwrap_or_default()),
                ((id, Field::Alpha), notation.score(window.alpha)),
                ((id, Field::Beta), notation.score(window.beta)),
            ]);
        }
        work
    }
}

/// Repeats the search, and compares each step with the student's work.
struct Grader<'a> {
    practice: &'a Practice,
    work: &'a Work,
    fails_hard: bool,
    /// The entries and moves that have been right so far.
    right: usize,
}

impl Grader<'_> {
    /// What a node returns, and the least and the most that its true value can be.
    fn search(&mut self, id: NodeId, arrival: Window) -> Result<[Score; 3], Mistake> {
        let (tree, prunes) = (&self.practice.tree, self.practice.prunes());
        if let Some(score) = tree.leaf_score(id) {
            return Ok([score; 3]);
        }
        let (mover, is_cut) = (tree.turn(id), |window| tree.options().ties.cuts(window));
        let better = if mover == Mark::X { Score::max } else { Score::min };
        let mut visit = Visit::new(arrival, mover, self.fails_hard);
        let mut before = arrival;
        for child in tree.children(id) {
            let (low, high) = if is_cut(visit.window) {
                self.check_cut(id, child, &visit)?;
                visit.has_cut = true;
                (Window::FULL.alpha, Window::FULL.beta)
            } else if self.work.cuts.contains(&child) {
                return Err(visit.mistake(child, Fault::WrongCut));
            } else {
                let [score, low, high] = self.search(child, visit.window)?;
                before = visit.window;
                visit.best = better(visit.best, score);
                visit.seen.push(score);
                if prunes {
                    visit.window.narrow(mover, score);
                }
                (low, high)
            };
            (visit.low, visit.high) = (better(visit.low, low), better(visit.high, high));
            self.right += 1;
        }
        self.check_value(id, &visit)?;
        // Some courses return at a cut before they update alpha or beta.
        let before = if is_cut(visit.window) { before } else { visit.window };
        for field in
            [Field::Alpha, Field::Beta].into_iter().filter(|_| self.work.has_windows && prunes)
        {
            let (given, _) = self.read(id, field, &visit)?;
            if given != field.of(visit.window) && given != field.of(before) {
                return Err(visit.mistake(id, Fault::WrongWindow(field, given)));
            }
            self.right += 1;
        }
        Ok([visit.score(), visit.low, visit.high])
    }

    fn read(
        &self,
        id: NodeId,
        field: Field,
        visit: &Visit,
    ) -> Result<(Score, Option<Bound>), Mistake> {
        let text = self.work.entry(id, field);
        let fault = if text.is_empty() { Fault::Empty(field) } else { Fault::Unreadable(field) };
        entry::read(text).ok_or_else(|| visit.mistake(id, fault))
    }

    fn check_value(&mut self, id: NodeId, visit: &Visit) -> Result<(), Mistake> {
        let (given, sign) = self.read(id, Field::Value, visit)?;
        if given != visit.score() {
            return Err(visit.mistake(id, Fault::WrongValue(given)));
        }
        self.right += 1;
        match sign {
            Some(sign) if !visit.has_shown(sign) => Err(visit.mistake(id, Fault::WrongSign)),
            _ => Ok(()),
        }
    }

    /// Marking each move of a node is as good as marking the move into it.
    fn is_marked(&self, id: NodeId) -> bool {
        let tree = &self.practice.tree;
        self.work.cuts.contains(&id)
            || tree.descendants(id) > 0 && tree.children(id).all(|it| self.is_marked(it))
    }

    fn check_cut(&self, parent: NodeId, cut: NodeId, visit: &Visit) -> Result<(), Mistake> {
        if !self.is_marked(cut) {
            // A student who has not come this far is not told of the cut.
            self.read(parent, Field::Value, visit)?;
            return Err(visit.mistake(cut, Fault::MissedCut));
        }
        let tree = &self.practice.tree;
        let mut below = tree.ids().skip(cut.index()).take(1 + tree.descendants(cut));
        let filled = below.find(|&id| !self.work.entry(id, Field::Value).is_empty());
        filled.map_or(Ok(()), |id| Err(visit.mistake(id, Fault::NeverVisited)))
    }
}
