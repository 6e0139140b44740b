//! The lab as it was left, in `exercises.json`.

use std::mem::discriminant;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use tictactree::teaching::{Exercise, Shape, Topic};
use tictactree::textbook::{Algorithm, MoveOrder, Problem, Ties};
use tictactree::{Cell, Mark, Variant};

use super::page::Page;
use super::practice::state::{Drill, Practising};
use super::subject::marks::Board;
use super::subject::recipe::Twin;
use super::subject::state::{Kind, OtherSearch, Subject, SubjectRequest};
use super::subject::words::{StoredProblem, StoredRecipe};
use crate::app::services::stage::Stage;
use crate::app::services::storage::{AsText, Disk, Keyed, StoredList, stored_list_plugin};

/// A longer text is not stored. The largest tree has room in it.
const LONGEST_TEXT: usize = 2 << 20;

pub fn plugin(app: &mut App) {
    app.add_plugins(stored_list_plugin::<Part>).add_systems(Startup, restore);
    app.add_systems(Update, store.in_set(Stage::Present));
}

/// The parts are stored apart, so that another window, or damage, costs only one of them.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(tag = "part", rename_all = "lowercase")]
enum Part {
    Page {
        page: Page,
        drill: Drill,
        windows: bool,
    },
    Position {
        #[serde(flatten)]
        position: StoredProblem,
        depth: Option<usize>,
        /// X's and O's cells in the editor, while they make no possible position.
        draft: Option<[Vec<AsText<Cell>>; 2]>,
        follows_game: bool,
        own: bool,
    },
    Tree {
        #[serde(flatten)]
        tree: StoredProblem,
        /// The editor's text, if the person has written it.
        typed: Option<String>,
        depth: usize,
        branching: usize,
        seed: u64,
        /// The rule for ties that it was generated for, if it is the generator's.
        generated: Option<AsText<Ties>>,
        topic: Option<AsText<Topic>>,
    },
    Search {
        kind: Kind,
        #[serde(flatten)]
        recipe: StoredRecipe,
        other_algorithm: AsText<Algorithm>,
        other_order: AsText<MoveOrder>,
        #[serde(default)]
        other_negamax: bool,
        other_beside: Option<Twin>,
        beside: Option<Twin>,
        numbered: bool,
    },
}

impl Keyed for Part {
    const LIST: &str = "lab";

    fn has_key_of(&self, other: &Self) -> bool {
        discriminant(self) == discriminant(other)
    }
}

fn page_part(page: Page, practising: &Practising) -> Part {
    Part::Page { page, drill: practising.drill, windows: practising.in_full }
}

fn subject_parts(subject: &Subject) -> [Part; 3] {
    let Board { state, marks } = &subject.board;
    let cells = |mark| marks.iter().filter(|it| it.1 == mark).map(|it| AsText(it.0)).collect();
    let is_typed = subject.is_own_tree && subject.typed.len() <= LONGEST_TEXT;
    let generated =
        subject.generated.as_ref().filter(|it| it.problem.abstract_tree() == Some(&subject.tree));
    [
        Part::Position {
            position: StoredProblem(state.clone().into()),
            depth: subject.recipe.options.depth,
            draft: (!state.marks().eq(marks.iter().copied())).then(|| Mark::BOTH.map(cells)),
            follows_game: subject.follows_game,
            own: subject.is_own_position,
        },
        Part::Tree {
            tree: StoredProblem(subject.tree.clone().into()),
            typed: is_typed.then(|| subject.typed.clone()),
            depth: subject.shape.depth(),
            branching: subject.shape.branching(),
            seed: subject.seed,
            generated: generated.map(|it| AsText(it.shape.ties)),
            topic: generated
                .map(|it| AsText(it.shape.topic()))
                .filter(|it| it.0 != Topic::AlphaBeta),
        },
        Part::Search {
            kind: subject.kind,
            recipe: StoredRecipe::new(subject.recipe),
            other_algorithm: AsText(subject.other_search.algorithm),
            other_order: AsText(subject.other_search.order),
            other_negamax: subject.other_search.negamax,
            other_beside: subject.other_search.twin,
            beside: subject.chosen_twin,
            numbered: subject.is_numbered,
        },
    ]
}

fn restore_subject(subject: &mut Subject, part: Part) {
    match part {
        Part::Position {
            position: StoredProblem(Problem::Position(state)),
            depth,
            draft,
            follows_game,
            own,
        } => {
            let rules = state.rules();
            subject.board = Board::new(state);
            if let Some(draft) = draft {
                let mark_at = |cell| {
                    Mark::BOTH.into_iter().find(|it| draft[it.index()].contains(&AsText(cell)))
                };
                subject.board.marks =
                    rules.cells().filter_map(|cell| Some((cell, mark_at(cell)?))).collect();
                subject.objection = subject.board.objection();
            }
            subject.recipe.options.depth = depth;
            (subject.follows_game, subject.is_own_position) = (follows_game, own);
        }
        Part::Tree {
            tree: StoredProblem(Problem::Abstract(tree)),
            typed,
            depth,
            branching,
            seed,
            generated,
            topic,
        } => {
            let shape = Shape::default().resized(depth, branching).unwrap_or_default();
            let shape = shape
                .with_first(tree.first())
                .with_topic(topic.map_or(Topic::AlphaBeta, |it| it.0));
            subject.generated = generated.map(|ties| Exercise {
                shape: shape.with_ties(ties.0),
                seed,
                problem: tree.clone().into(),
            });
            (subject.shape, subject.seed) = (shape, seed);
            (subject.typed, subject.tree) = (tree.to_string(), tree);
            typed.into_iter().for_each(|text| subject.set_text(text));
        }
        Part::Search {
            kind,
            recipe,
            other_algorithm,
            other_order,
            other_negamax,
            other_beside,
            beside,
            numbered,
        } => {
            subject.kind = kind;
            subject.recipe = recipe.with_depth(subject.recipe.options.depth);
            subject.other_search = OtherSearch {
                algorithm: other_algorithm.0,
                order: other_order.0,
                negamax: other_negamax,
                twin: other_beside,
            };
            (subject.chosen_twin, subject.is_numbered) = (beside, numbered);
        }
        _ => {}
    }
}

fn restore(
    mut stored: ResMut<StoredList<Part>>,
    mut subject: ResMut<Subject>,
    mut practising: ResMut<Practising>,
    mut next_page: ResMut<NextState<Page>>,
    requests: Res<Messages<SubjectRequest>>,
) {
    let mut open = Page::default();
    for part in stored.entries().iter().cloned() {
        if let Part::Page { page, drill, windows } = part {
            // A position from the command line opens on its tree.
            open = if requests.is_empty() { page } else { open };
            (practising.drill, practising.in_full) = (drill, windows);
        }
        restore_subject(&mut subject, part);
    }
    next_page.set(open);
    stored.assume(page_part(open, &practising));
    subject_parts(&subject).into_iter().for_each(|part| stored.assume(part));
}

fn store(
    mut stored: ResMut<StoredList<Part>>,
    subject: Res<Subject>,
    practising: Res<Practising>,
    page: Res<State<Page>>,
    disk: Res<Disk>,
) {
    stored.put(page_part(*page.get(), &practising), &disk);
    if subject.is_changed() {
        subject_parts(&subject).into_iter().for_each(|part| stored.put(part, &disk));
    }
}
