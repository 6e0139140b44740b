//! Checks a student's work in the order of the search.

use std::collections::{HashMap, HashSet};

use super::entry::{self, Field};
use super::mistake::{Fault, Mistake};
use super::practice::Practice;
use crate::search::textbook::tree::{NodeId, NodeKind, Step, StepKind};
use crate::search::textbook::{Bound, Score, Window};
use crate::support::language::Language;

/// What a student has filled in.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Work {
    pub entries: HashMap<(NodeId, Field), String>,
    /// The moves that are marked as cut.
    pub cuts: HashSet<NodeId>,
    /// Alpha and beta are asked for too.
    pub has_windows: bool,
}

impl Work {
    pub fn entry(&self, id: NodeId, field: Field) -> &str {
        self.entries.get(&(id, field)).map_or("", |text| text.trim())
    }
}

impl Practice {
    /// The first entry that is wrong or missing. All that comes before it in the search is right.
    pub fn check(&self, work: &Work) -> Result<(), Mistake> {
        for &Step { kind, node, .. } in self.tree.steps() {
            match kind {
                StepKind::Enter if work.cuts.contains(&node) => {
                    return Err(Mistake { node, fault: Fault::WrongCut });
                }
                StepKind::Cut => self.check_cut(work, node)?,
                StepKind::Return => self.check_entries(work, node)?,
                _ => {}
            }
        }
        Ok(())
    }

    /// Marking each move of a node is as good as marking the move into it.
    fn is_marked(&self, work: &Work, id: NodeId) -> bool {
        let is_branch = self.tree.descendants(id) > 0;
        work.cuts.contains(&id)
            || is_branch && self.tree.children(id).all(|it| self.is_marked(work, it))
    }

    fn check_cut(&self, work: &Work, id: NodeId) -> Result<(), Mistake> {
        let mut cut = self.tree.children(id).filter(|&child| self.tree.is_cut(child));
        let Some(missed) = cut.find(|&child| !self.is_marked(work, child)) else { return Ok(()) };
        // A student who has not come this far is not told of the cut.
        self.read(work, id, Field::Value)?;
        Err(Mistake { node: missed, fault: Fault::MissedCut })
    }

    fn read(
        &self,
        work: &Work,
        node: NodeId,
        field: Field,
    ) -> Result<(Score, Option<Bound>), Mistake> {
        let text = work.entry(node, field);
        let fault = if text.is_empty() { Fault::Empty(field) } else { Fault::Unreadable(field) };
        entry::read(text).ok_or(Mistake { node, fault })
    }

    fn check_entries(&self, work: &Work, node: NodeId) -> Result<(), Mistake> {
        let (given, sign) = self.read(work, node, Field::Value)?;
        if !self.accepts(node, given, sign) {
            let has_number = self.accepts(node, given, None);
            let fault = if has_number { Fault::WrongSign } else { Fault::WrongValue(given) };
            return Err(Mistake { node, fault });
        }
        for field in
            [Field::Alpha, Field::Beta].into_iter().filter(|_| work.has_windows && self.prunes())
        {
            let (given, _) = self.read(work, node, field)?;
            let side =
                |window: Window| if field == Field::Alpha { window.alpha } else { window.beta };
            if !self.last_windows(node).any(|window| side(window) == given) {
                return Err(Mistake { node, fault: Fault::WrongWindow(field, given) });
            }
        }
        Ok(())
    }

    /// Right are the node's true value, what the search returns, and a bound that the search has shown.
    fn accepts(&self, id: NodeId, given: Score, sign: Option<Bound>) -> bool {
        let node = self.tree.node(id);
        let Some((score, bound)) = node.result() else { return false };
        let Window { alpha, beta } = node.window();
        let truth = self.minimax_value(id);
        match sign {
            None => given == score || given == truth,
            Some(Bound::Exact) => given == truth,
            Some(sign) if given == score && sign == bound => true,
            // Some courses return alpha or beta itself from a node that falls outside them.
            Some(Bound::Upper) => {
                truth <= score && score <= alpha && [score, alpha].contains(&given)
            }
            Some(Bound::Lower) => truth >= score && score >= beta && [score, beta].contains(&given),
        }
    }

    /// Alpha and beta as a node ends. Some courses return at a cut before they update them.
    fn last_windows(&self, id: NodeId) -> impl Iterator<Item = Window> {
        let last = self.tree.window_at(id, usize::MAX);
        let visited =
            self.tree.children(id).filter(|&it| self.tree.node(it).kind() != NodeKind::Pruned);
        let before = visited.last().map(|child| self.tree.node(child).window());
        std::iter::once(last).chain(before.filter(|_| self.tree.options().ties.cuts(last)))
    }

    /// Work in which everything is right.
    pub fn solution(&self, language: Language) -> Work {
        let spelling = self.tree.root().spelling(language);
        let mut work = Work { has_windows: true, ..Work::default() };
        work.cuts.extend(self.tree.ids().filter(|&id| self.tree.is_cut(id)));
        for id in self.tree.ids().filter(|&id| self.tree.node(id).kind() == NodeKind::Branch) {
            let window = self.tree.window_at(id, usize::MAX);
            let value = self.tree.node(id).result().map(|it| spelling.bounded(it).replace(' ', ""));
            work.entries.extend([
                ((id, Field::Value), value.unwrap_or_default()),
                ((id, Field::Alpha), spelling.score(window.alpha)),
                ((id, Field::Beta), spelling.score(window.beta)),
            ]);
        }
        work
    }
}
