//! What a student has entered, kept with its exercise.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use tictactree::teaching::{Field, Practice, Work};
use tictactree::textbook::tree::{NodeId, Tree};
use tictactree::textbook::{MoveOrder, Options, Scoring};

use super::quiz::QuizProgress;
use crate::app::lab::subject::recipe::Recipe;
use crate::app::lab::subject::state::{Exhibit, Subject};
use crate::app::lab::subject::words::StoredProblem;
use crate::app::services::storage::{AsText, Keyed};

/// All that decides the nodes and their order. Another algorithm or rule for ties leaves those
/// where they are, and so keeps the answers too.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Task {
    #[serde(flatten)]
    pub problem: StoredProblem,
    pub order: AsText<MoveOrder>,
    scoring: AsText<Scoring>,
    pub depth: Option<usize>,
}

impl Task {
    pub fn of(subject: &Subject) -> Self {
        let (problem, options) = (subject.problem(), subject.recipe.options);
        // An abstract tree has its scores given, and no depth limit.
        let Options { scoring, depth, .. } = problem.state().map_or(Options::new(), |_| options);
        let (order, scoring) = (AsText(options.order), AsText(scoring));
        Self { problem: StoredProblem(problem), order, scoring, depth }
    }

    /// What opens it, with the rest of the search as in `recipe`.
    pub fn exhibit(&self, recipe: Recipe) -> Exhibit {
        let options = recipe.options.with_order(self.order.0).with_scoring(self.scoring.0);
        let recipe = recipe.with_options(options.with_depth(self.depth));
        Exhibit { problem: self.problem.0.clone(), recipe, twin: None, is_numbered: false }
    }
}

/// The boxes' texts and the cuts are by the names of their nodes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Answers {
    #[serde(flatten)]
    pub task: Task,
    /// That of a random tree.
    pub code: Option<String>,
    #[serde(default)]
    values: BTreeMap<String, String>,
    #[serde(default)]
    alphas: BTreeMap<String, String>,
    #[serde(default)]
    betas: BTreeMap<String, String>,
    #[serde(default)]
    cuts: BTreeSet<String>,
    /// By the algorithm and the rule for ties, since each has its own questions.
    #[serde(default)]
    quizzes: BTreeMap<String, QuizProgress>,
}

impl Keyed for Answers {
    const LIST: &str = "practice";
    const LIMIT: usize = 100;

    fn has_key_of(&self, other: &Self) -> bool {
        self.task == other.task
    }

    fn is_empty(&self) -> bool {
        [&self.values, &self.alphas, &self.betas].iter().all(|texts| texts.is_empty())
            && self.cuts.is_empty()
            && self.quizzes.is_empty()
    }
}

/// A node's letter, or the moves that lead to it.
fn name(tree: &Tree, id: NodeId) -> String {
    let moves = || tree.line_to(id).iter().map(ToString::to_string).collect::<Vec<_>>().join(" ");
    tree.vertex(id).map_or_else(moves, |vertex| vertex.to_string())
}

fn quiz_name(Practice { tree, .. }: &Practice) -> String {
    format!("{} {}", tree.algorithm(), tree.options().ties)
}

impl Answers {
    pub fn blank(task: Task, code: Option<String>) -> Self {
        let [values, alphas, betas] = [const { BTreeMap::new() }; 3];
        Self { task, code, values, alphas, betas, cuts: BTreeSet::new(), quizzes: BTreeMap::new() }
    }

    pub fn work(&self, practice: &Practice) -> Work {
        let fields = [
            (Field::Value, &self.values),
            (Field::Alpha, &self.alphas),
            (Field::Beta, &self.betas),
        ];
        let mut work = Work::default();
        for id in practice.tree.ids() {
            let name = name(&practice.tree, id);
            for (field, texts) in fields {
                work.entries.extend(texts.get(&name).map(|text| ((id, field), text.clone())));
            }
            // Minimax has no switch with which to take a cut back.
            let is_cut = practice.prunes() && id != NodeId::ROOT && self.cuts.contains(&name);
            work.cuts.extend(is_cut.then_some(id));
        }
        work
    }

    pub fn write(&mut self, tree: &Tree, id: NodeId, field: Field, text: String) {
        let texts = match field {
            Field::Value => &mut self.values,
            Field::Alpha => &mut self.alphas,
            Field::Beta => &mut self.betas,
        };
        texts.insert(name(tree, id), text);
        texts.retain(|_, text| !text.trim().is_empty());
    }

    pub fn toggle_cut(&mut self, tree: &Tree, id: NodeId) {
        if !self.cuts.remove(&name(tree, id)) {
            self.cuts.insert(name(tree, id));
        }
    }

    pub fn quiz(&self, practice: &Practice) -> Option<&QuizProgress> {
        self.quizzes.get(&quiz_name(practice))
    }

    pub fn set_quiz(&mut self, practice: &Practice, progress: QuizProgress) {
        self.quizzes.insert(quiz_name(practice), progress);
        self.quizzes.retain(|_, progress| !progress.choices.is_empty());
    }

    /// Erases the boxes and the cuts, and returns them.
    pub fn take_sheet(&mut self) -> Self {
        let quizzes = std::mem::take(&mut self.quizzes);
        let rest = Self { quizzes, ..Self::blank(self.task.clone(), self.code.clone()) };
        std::mem::replace(self, rest)
    }

    pub fn take_quiz(&mut self, practice: &Practice) -> Self {
        let quizzes = self.quizzes.remove_entry(&quiz_name(practice)).into_iter().collect();
        Self { quizzes, ..Self::blank(self.task.clone(), self.code.clone()) }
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
        self.quizzes.extend(erased.quizzes);
    }
}
