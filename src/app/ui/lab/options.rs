//! The side panel of the tree and of the experiment.

use std::time::Duration;

use bevy_egui::egui::{Rect, Ui, vec2};
use egui_phosphor::regular as icon;
use tictactree::textbook::{Algorithm, MoveOrder, Scoring};

use super::{editor, narration, playback};
use crate::app::action::Action;
use crate::app::files::Export;
use crate::app::lab::{ExperimentAction, TreeAction, TreeView};
use crate::app::names;
use crate::app::screen::Dialog;
use crate::app::shortcuts::Shortcut;
use crate::app::ui::model::Model;
use crate::app::ui::widgets::{self, Button, Look, choice};
use crate::app::words::phrase;

const DEEPEST: usize = 12;
const TIME_LIMITS: [u64; 7] = [100, 250, 500, 1_000, 3_000, 10_000, 60_000];

pub fn tree_panel(ui: &mut Ui, model: &Model) {
    algorithms(ui, model);
    let view = model.lab.view.as_ref();
    if let Some(view) = view.filter(|view| view.tree.is_truncated()) {
        widgets::note(
            ui,
            model,
            phrase("cap-reached").with("cap", model.words.number(view.tree.ids().len() as u64)),
        );
    }
    editor::show(ui, model);
    widgets::heading(ui, model, "move-order");
    let orders: Vec<_> = MoveOrder::ALL
        .iter()
        .map(|&order| choice(model, order, &format!("order-{order}")))
        .collect();
    if let Some(order) = widgets::segments(ui, model, model.lab.options.order, &orders) {
        model.send(Action::Tree(TreeAction::SetOptions(model.lab.options.with_order(order))));
    }
    scoring_and_depth(ui, model);
    view.inspect(|view| levels(ui, model, view));

    // The strip under the tree is as wide as the window less this panel and its own margins.
    let strip = ui.ctx().content_rect().width() - ui.available_width() - 44.0;
    if let Some(view) = view.filter(|_| !playback::has_room_for_code(strip)) {
        ui.add_space(6.0);
        narration::pseudo_code(ui, model, view, true);
    }
}

pub fn tree_footer(ui: &mut Ui, model: &Model) {
    let export = Button::shortcut(model, icon::EXPORT, "export-tree", Shortcut::Image)
        .enabled(model.lab.view.is_some());
    export.width(ui.available_width()).sends(ui, Action::Ask(Some(Dialog::Save(Export::Tree))));
}

/// The two algorithms side by side, each with its node count on this position.
fn algorithms(ui: &mut Ui, model: &Model) {
    let lab = &model.lab;
    ui.horizontal(|ui| {
        let size = vec2(widgets::share(ui, 2), 52.0);
        for &algorithm in Algorithm::ALL {
            let (answer, control) = match algorithm == lab.algorithm {
                true => (
                    lab.view.as_ref().map(|view| view.tree.answer()),
                    lab.recording.as_ref().map(|job| &job.control),
                ),
                false => (lab.rival, lab.counting.as_ref().map(|job| &job.control)),
            };
            let nodes = answer
                .map(|answer| answer.nodes)
                .or(control.map(|control| control.nodes()))
                .unwrap_or(0);
            let is_finished = answer.is_some_and(|answer| answer.score.is_some());
            let count = model.say(names::nodes(&model.words, nodes, is_finished));
            let (name, look) = (
                model.say(format!("player-{algorithm}")),
                if algorithm == lab.algorithm { Look::Selected } else { Look::Plain },
            );
            let (response, ink) =
                widgets::surface(ui, model, size, look, &format!("{name}, {count}"));
            let line = |offset| {
                Rect::from_center_size(
                    response.rect.center() + vec2(0.0, offset),
                    size - vec2(8.0, 0.0),
                )
            };
            widgets::fitted_text(ui, line(-9.0), &name, 14.5, ink);
            widgets::fitted_text(ui, line(11.0), &count, 12.0, ink);
            if response.on_hover_text(model.say(format!("sees-{algorithm}"))).clicked() {
                model.send(Action::Tree(TreeAction::SetAlgorithm(algorithm)));
            }
        }
    });
}

fn scoring_and_depth(ui: &mut Ui, model: &Model) {
    let options = model.lab.options;
    widgets::heading(ui, model, "scoring");
    let scorings: Vec<_> = Scoring::ALL
        .iter()
        .map(|&scoring| choice(model, scoring, &format!("scoring-{scoring}")))
        .collect();
    let scoring =
        widgets::segments(ui, model, options.scoring, &scorings).unwrap_or(options.scoring);
    ui.add_space(2.0);
    let deepest = model.lab.position.free_count().saturating_sub(1).clamp(1, DEEPEST);
    let depth = widgets::depth_stepper(ui, model, options.depth, deepest).unwrap_or(options.depth);
    if (scoring, depth) != (options.scoring, options.depth) {
        model.send(Action::Tree(TreeAction::SetOptions(
            options.with_scoring(scoring).with_depth(depth),
        )));
    }
}

fn levels(ui: &mut Ui, model: &Model, view: &TreeView) {
    let levels = view.folds.levels;
    if let Some(step) = widgets::stepper(
        ui,
        model,
        "levels",
        &format!("{levels} / {}", view.height),
        [levels > 1, levels < view.height],
    ) {
        model.send(Action::Tree(TreeAction::ShowLevels(levels.saturating_add_signed(step))));
    }
}

pub fn experiment_panel(ui: &mut Ui, model: &Model) {
    widgets::note(ui, model, "experiment-intro");
    editor::show(ui, model);
    scoring_and_depth(ui, model);
    let limit = model.experiment.time_limit;
    let limits = TIME_LIMITS.map(Duration::from_millis);
    let neighbours = [
        limits.into_iter().rfind(|&other| other < limit),
        limits.into_iter().find(|&other| other > limit),
    ];
    let step = widgets::stepper(
        ui,
        model,
        "time-limit",
        &model.words.time(limit.as_secs_f64()),
        neighbours.map(|it| it.is_some()),
    );
    if let Some(limit) = step.and_then(|step| neighbours[usize::from(step > 0)]) {
        model.send(Action::Experiment(ExperimentAction::SetTimeLimit(limit)));
    }
}
