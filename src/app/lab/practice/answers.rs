//! What a student has entered, kept with its exercise.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use tictactree::teaching::{Entries, Practice};
use tictactree::textbook::{Algorithm, MoveOrder, Options, Scoring, Weights};

use super::quiz::QuizProgress;
use crate::app::lab::subject::recipe::Recipe;
use crate::app::lab::subject::state::{Exhibit, Subject};
use crate::app::lab::subject::words::{StoredProblem, StoredRecipe};
use crate::app::services::storage::{AsText, Keyed};

/// All that decides the nodes, their order and what their boxes mean. Minimax and alpha-beta, under
/// either rule for ties, share their answers.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Task {
    #[serde(flatten)]
    pub problem: StoredProblem,
    pub order: AsText<MoveOrder>,
    scoring: AsText<Scoring>,
    pub depth: Option<usize>,
    /// The search, unless it is one of those with the usual guess.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub search: Option<StoredRecipe>,
}

impl Task {
    pub fn of(subject: &Subject) -> Self {
        let (problem, algorithm) = (subject.problem(), subject.recipe.algorithm);
        let options = subject.recipe.options.used_by(algorithm);
        // An abstract tree has its scores given, and no depth limit.
        let Options { scoring, depth, .. } = problem.state().map_or(Options::new(), |_| options);
        let (order, scoring) = (AsText(options.order), AsText(scoring));
        let own = Options::new()
            .with_negamax(options.negamax)
            .with_weights(depth.map_or(Weights::USUAL, |_| options.weights))
            .with_playouts(options.playouts.min(Practice::MAX_PLAYOUTS), options.seed);
        let algorithm = if algorithm.is_minimax() { Algorithm::AlphaBeta } else { algorithm };
        let search = Some(Recipe { algorithm, options: own, deepens: false })
            .filter(|&it| it != Recipe::PLAIN);
        Self {
            problem: StoredProblem(problem),
            order,
            scoring,
            depth,
            search: search.map(StoredRecipe::new),
        }
    }

    /// What opens it, with the rest of the search as in `recipe`.
    pub fn exhibit(&self, recipe: Recipe) -> Exhibit {
        let own = self.search.map_or(Recipe::PLAIN, |it| it.with_depth(None));
        let options = own.options.with_order(self.order.0).with_scoring(self.scoring.0);
        let options = options.with_ties(recipe.options.ties).with_depth(self.depth);
        let is_shared = own.algorithm.is_minimax() && recipe.algorithm.is_minimax();
        let recipe = if is_shared { recipe } else { own }.with_options(options);
        Exhibit { problem: self.problem.0.clone(), recipe, twin: None, is_numbered: false }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Answers {
    #[serde(flatten)]
    pub task: Task,
    /// That of a random tree.
    pub code: Option<String>,
    #[serde(flatten)]
    pub entries: Entries,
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
        self.entries.is_empty() && self.quizzes.is_empty()
    }
}

fn quiz_name(Practice { tree, .. }: &Practice) -> String {
    format!("{} {}", tree.algorithm(), tree.options().ties)
}

impl Answers {
    pub fn blank(task: Task, code: Option<String>) -> Self {
        Self { task, code, entries: Entries::default(), quizzes: BTreeMap::new() }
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
        self.entries.merge(erased.entries);
        self.quizzes.extend(erased.quizzes);
    }
}
