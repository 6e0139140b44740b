//! The controls for the subject, from which each page puts its panel together.

use bevy_egui::egui::{Id, Ui, vec2};
use tictactree::textbook::{Algorithm, MoveOrder, Options, Scoring};

use super::example::Example;
use super::marks::plies_left;
use super::recipe::{Recipe, Twin, order_key};
use super::state::{Kind, SubjectRequest};
use super::{board_editor, shape_controls, tree_editor};
use crate::app::lab::context::Lab;
use crate::app::services::phrase::phrase;
use crate::app::services::shortcuts::Shortcut;
use crate::app::session::keys::{REDO, UNDO};
use crate::app::theme::icon;
use crate::app::theme::style::CONTROL_HEIGHT;
use crate::app::theme::widgets::{self, Button, Look, choice};

const DEEPEST: usize = 12;

fn set_options(lab: &Lab, options: Options) {
    lab.send(SubjectRequest::SetRecipe(lab.subject.recipe.with_options(options)));
}

/// A position or a tree, with its editor. `edits_nodes` if the page lets a node be selected.
pub fn problem(ui: &mut Ui, lab: &Lab, edits_nodes: bool) {
    ui.add_space(4.0);
    let kinds = [choice(lab, Kind::Position, "position"), choice(lab, Kind::Abstract, "any-tree")];
    widgets::row(ui, |ui| {
        ui.spacing_mut().item_spacing.x = 3.0;
        let room = vec2(ui.available_width() - 2.0 * (CONTROL_HEIGHT + 3.0), CONTROL_HEIGHT);
        let picked =
            ui.allocate_ui(room, |ui| widgets::segments(ui, lab, lab.subject.kind, &kinds));
        if let Some(kind) = picked.inner {
            lab.send(SubjectRequest::SetKind(kind));
        }
        undo_and_redo(ui, lab);
    });
    if lab.subject.kind == Kind::Position {
        return position(ui, lab);
    }
    board_editor::examples(ui, lab, &Example::TREES, &lab.subject.problem());
    tree_editor::text(ui, lab);
    if edits_nodes {
        tree_editor::node(ui, lab);
    }
    tree_editor::generator(ui, lab);
}

fn undo_and_redo(ui: &mut Ui, lab: &Lab) {
    let button = |symbol, key, shortcut: Shortcut| {
        Button::plain(lab, symbol, String::new(), lab.tip_with_keys(key, shortcut.stroke))
            .look(Look::Quiet)
            .width(CONTROL_HEIGHT)
    };
    button(icon::ARROW_U_UP_LEFT, "undo-change", UNDO)
        .enabled(lab.history.can_undo())
        .sends(ui, SubjectRequest::Undo);
    button(icon::ARROW_U_UP_RIGHT, "redo-change", REDO)
        .enabled(lab.history.can_redo())
        .sends(ui, SubjectRequest::Redo);
}

pub fn position(ui: &mut Ui, lab: &Lab) {
    board_editor::show(ui, lab);
}

pub fn objection(ui: &mut Ui, lab: &Lab) {
    if let Some(objection) = &lab.subject.objection {
        widgets::objection(ui, lab, objection.clone());
    }
}

pub fn order(ui: &mut Ui, lab: &Lab) {
    let (problem, options) = (lab.subject.problem(), lab.subject.recipe.options);
    widgets::heading(ui, lab, "move-order");
    let orders: Vec<_> =
        MoveOrder::ALL.iter().map(|&it| choice(lab, it, &order_key(&problem, it))).collect();
    if let Some(order) = widgets::segments(ui, lab, options.order, &orders) {
        set_options(lab, options.with_order(order));
    }
}

pub fn scoring_and_depth(ui: &mut Ui, lab: &Lab) {
    let options = lab.subject.recipe.options;
    widgets::heading(ui, lab, "scoring");
    let scorings: Vec<_> =
        Scoring::ALL.iter().map(|&it| choice(lab, it, &format!("scoring-{it}"))).collect();
    if let Some(scoring) = widgets::segments(ui, lab, options.scoring, &scorings) {
        set_options(lab, options.with_scoring(scoring));
    }
    ui.add_space(2.0);
    let deepest = plies_left(&lab.subject.board.state).saturating_sub(1).clamp(1, DEEPEST);
    if let Some(depth) = widgets::depth_stepper(ui, lab, options.depth, deepest) {
        set_options(lab, options.with_depth(depth));
    }
}

pub fn cut_rule(ui: &mut Ui, lab: &Lab) {
    let recipe = lab.subject.recipe;
    if let Some(ties) =
        recipe.prunes().then(|| shape_controls::ties(ui, lab, recipe.options.ties)).flatten()
    {
        set_options(lab, recipe.options.with_ties(ties));
    }
}

pub fn algorithms(ui: &mut Ui, lab: &Lab, algorithms: [Algorithm; 2]) {
    let recipe = lab.subject.recipe;
    let choices =
        algorithms.map(|it| (it, lab.say(format!("player-{it}")), lab.say(format!("sees-{it}"))));
    if let Some(algorithm) = widgets::segments(ui, lab, recipe.algorithm, &choices) {
        lab.send(SubjectRequest::SetRecipe(Recipe { algorithm, ..recipe }));
    }
}

pub fn negamax(ui: &mut Ui, lab: &Lab) {
    let Recipe { algorithm, options, .. } = lab.subject.recipe;
    if algorithm.is_minimax()
        && widgets::switch(ui, lab, "negamax", lab.say("negamax-tip"), options.negamax)
    {
        set_options(lab, options.with_negamax(!options.negamax));
    }
}

/// Their number, from among `choices`, and their seed.
pub fn playouts(ui: &mut Ui, lab: &Lab, choices: &[u64]) {
    let recipe = lab.subject.recipe;
    let Options { playouts, seed, .. } = recipe.options;
    let set = |playouts, seed| {
        SubjectRequest::SetRecipe(recipe.with_options(recipe.options.with_playouts(playouts, seed)))
    };
    widgets::heading(ui, lab, "random-games");
    if lab.subject.kind == Kind::Abstract {
        widgets::note(ui, lab, "leaves-as-shares");
    }
    let shown = (playouts as u64).min(choices[choices.len() - 1]);
    let picked = widgets::steps_through(ui, lab, "playouts", choices, shown);
    let throw = set(playouts, shape_controls::random_seed());
    match shape_controls::seed(ui, lab, Id::new("playout seed"), seed, throw) {
        Some(seed) => lab.send(set(playouts, seed)),
        None if picked != shown => lab.send(set(picked as usize, seed)),
        None => {}
    }
}

/// The two ideas that come after the paper.
pub fn speed_ups(ui: &mut Ui, lab: &Lab) {
    let recipe = lab.subject.recipe;
    if recipe.prunes()
        && widgets::switch(ui, lab, "use-table", lab.say("use-table-tip"), recipe.options.table)
    {
        set_options(lab, recipe.options.with_table(!recipe.options.table));
    }
    if recipe.algorithm.is_minimax()
        && widgets::switch(ui, lab, "deepen", lab.say("deepen-tip"), recipe.deepens)
    {
        lab.send(SubjectRequest::SetRecipe(Recipe { deepens: !recipe.deepens, ..recipe }));
    }
}

pub fn twin(ui: &mut Ui, lab: &Lab) {
    let (problem, recipe) = (lab.subject.problem(), lab.subject.recipe);
    let name = |twin: Option<Twin>| match twin {
        Some(twin) => {
            lab.say(phrase("beside").nest("search", twin.name(&problem, twin.recipe(recipe))))
        }
        None => lab.say("beside-nothing"),
    };
    let twins = Twin::ALL.into_iter().filter(|twin| twin.applies(&problem, recipe)).map(Some);
    let choices = [None].into_iter().chain(twins).map(|twin| (twin, name(twin)));
    let current = lab.subject.twin();
    let picked = widgets::row(ui, |ui| {
        widgets::menu(ui, &lab.say("beside-tip"), name(current), &current, choices)
    });
    if let Some(twin) = picked {
        lab.send(SubjectRequest::SetTwin(twin));
    }
}
