//! What a student has filled in, as it is marked and as it is stored.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use serde::{Deserialize, Serialize};

use super::entry::{self, Field};
use super::practice::Practice;
use crate::search::textbook::tree::{NodeId, NodeKind, Tree};
use crate::support::language::Language;

/// What a student has filled in.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Work {
    /// The text in each box.
    pub entries: HashMap<(NodeId, Field), String>,
    /// The moves that are marked as cut, or in a Monte Carlo tree as selected.
    pub cuts: HashSet<NodeId>,
    /// All of a node's [boxes](Practice::boxes) are asked for.
    pub in_full: bool,
}

impl Work {
    /// The text in a box, without blanks around it.
    pub fn entry(&self, id: NodeId, field: Field) -> &str {
        self.entries.get(&(id, field)).map_or("", |text| text.trim())
    }

    /// Whether a box holds something that is no number.
    pub fn is_unreadable(&self, id: NodeId, field: Field) -> bool {
        let text = self.entry(id, field);
        !text.is_empty() && entry::read(text).is_none()
    }
}

/// The same by the nodes' letters, or the moves that lead to them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct Entries {
    values: BTreeMap<String, String>,
    alphas: BTreeMap<String, String>,
    betas: BTreeMap<String, String>,
    cuts: BTreeSet<String>,
}

fn key(tree: &Tree, id: NodeId) -> String {
    let moves = || tree.line_to(id).iter().map(ToString::to_string).collect::<Vec<_>>().join(" ");
    tree.vertex(id).map_or_else(moves, |vertex| vertex.to_string())
}

impl Entries {
    /// Whether nothing has been filled in.
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// What a sheet shows of them. The boxes below a marked cut are hidden, and do not count.
    pub fn work(&self, practice: &Practice, in_full: bool) -> Work {
        let (tree, mut work) = (&practice.tree, Work { in_full, ..Work::default() });
        let fields = [
            (Field::Value, &self.values),
            (Field::Alpha, &self.alphas),
            (Field::Beta, &self.betas),
        ];
        for id in tree.ids() {
            let key = key(tree, id);
            work.cuts.extend((practice.has_switch(id) && self.cuts.contains(&key)).then_some(id));
            if !practice.is_crossed_out(&work, id) {
                let texts =
                    fields.map(|(field, texts)| Some(((id, field), texts.get(&key)?.clone())));
                work.entries.extend(texts.into_iter().flatten());
            }
        }
        work
    }

    /// Puts `text` into a box.
    pub fn write(&mut self, tree: &Tree, id: NodeId, field: Field, text: String) {
        let texts = match field {
            Field::Value => &mut self.values,
            Field::Alpha => &mut self.alphas,
            Field::Beta => &mut self.betas,
        };
        texts.insert(key(tree, id), text);
        texts.retain(|_, text| !text.trim().is_empty());
    }

    /// Marks the move into a node, or takes the mark away.
    pub fn toggle(&mut self, tree: &Tree, id: NodeId) {
        if !self.cuts.remove(&key(tree, id)) {
            self.cuts.insert(key(tree, id));
        }
    }

    /// Brings back what was `erased`. A box that has been filled in since stays as it is.
    pub fn merge(&mut self, erased: Self) {
        for (texts, earlier) in [
            (&mut self.values, erased.values),
            (&mut self.alphas, erased.alphas),
            (&mut self.betas, erased.betas),
        ] {
            *texts = earlier.into_iter().chain(std::mem::take(texts)).collect();
        }
        self.cuts.extend(erased.cuts);
    }
}

impl Practice {
    /// Whether `work` has cut the move into a node, or one above it.
    pub fn is_crossed_out(&self, work: &Work, id: NodeId) -> bool {
        self.prunes() && self.tree.ancestry(id).any(|it| work.cuts.contains(&it))
    }

    /// The number of boxes that are shown, and hold no number.
    pub fn empty_boxes(&self, work: &Work) -> usize {
        let shown = self.tree.ids().filter(|&id| !self.is_crossed_out(work, id));
        let boxes =
            shown.flat_map(|id| self.boxes(id, work.in_full).iter().map(move |&it| (id, it)));
        boxes.filter(|&(id, field)| entry::read(work.entry(id, field)).is_none()).count()
    }

    /// Fail-soft work in which everything is right.
    pub fn solution(&self, language: Language) -> Work {
        let (tree, mut work) = (&self.tree, Work { in_full: true, ..Work::default() });
        work.cuts.extend(tree.ids().filter(|&id| tree.is_cut(id)).chain(self.selection()));
        for id in tree.ids().filter(|&id| tree.node(id).kind() != NodeKind::Pruned) {
            let notation = tree.notation(id, language);
            let score = tree.node(id).result().map(|it| notation.bounded(it).replace(' ', ""));
            let value = score.or(tree.ucb(id, usize::MAX).map(|it| notation.ucb(it)));
            let [alpha, beta] = notation.ends(tree.window_at(id, usize::MAX));
            let fields = self.boxes(id, true).iter().map(|&field| (id, field));
            work.entries.extend(fields.zip([value.unwrap_or_default(), alpha, beta]));
        }
        work
    }
}
