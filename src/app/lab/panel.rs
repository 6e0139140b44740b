//! The lab's side panel, and its page in the room beside that.

use std::time::Duration;

use bevy::prelude::{InMut, Local, Res, State};
use bevy_egui::egui::{Frame, Panel, Rect, ScrollArea, Ui, vec2};
use egui_phosphor::regular as icon;
use tictactree::textbook::{Algorithm, MoveOrder, Scoring};

use super::context::Lab;
use super::editor;
use super::page::{Page, ShowPage};
use super::sharing::{Finding, ShareRequest};
use super::subject::{SubjectRequest, plies_left};
use super::timing::state::TimingRequest;
use super::timing::{plot, table};
use super::tree::camera::Camera;
use super::tree::state::TreeRequest;
use super::tree::view::TreeView;
use super::tree::{self, narration, playback};
use crate::app::services::phrase::phrase;
use crate::app::services::storage::EXPORT;
use crate::app::theme::names;
use crate::app::theme::widgets::{self, Button, Look, choice};

const DEEPEST: usize = 12;
const TIME_LIMITS: [u64; 7] = [100, 250, 500, 1_000, 3_000, 10_000, 60_000];

pub fn body(InMut(ui): InMut<Ui>, lab: Lab, page: Res<State<Page>>) {
    let pages = [choice(&lab, Page::Tree, "page-tree"), choice(&lab, Page::Timing, "page-timing")];
    if let Some(page) = widgets::segments(ui, &lab, *page.get(), &pages) {
        lab.send(ShowPage(page));
    }
    ui.separator();
    match page.get() {
        Page::Tree => tree_panel(ui, &lab),
        Page::Timing => timing_panel(ui, &lab),
    }
}

pub fn canvas(InMut(ui): InMut<Ui>, lab: Lab, page: Res<State<Page>>, mut camera: Local<Camera>) {
    match page.get() {
        Page::Tree => {
            let strip = Panel::bottom("playback")
                .frame(Frame::new().fill(lab.palette.panel).inner_margin(10));
            strip.show(ui, |ui| playback::show(ui, &lab));
            tree::canvas::show(ui, &lab, &mut camera);
        }
        Page::Timing => {
            let height = ui.available_height();
            ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
                Frame::new().inner_margin(14).show(ui, |ui| {
                    table::show(ui, &lab);
                    ui.add_space(6.0);
                    plot::show(ui, &lab, height - ui.min_rect().height() - 40.0);
                });
            });
        }
    }
}

fn tree_panel(ui: &mut Ui, lab: &Lab) {
    algorithms(ui, lab);
    let view = lab.tree.view.as_ref();
    if let Some(view) = view.filter(|view| view.tree.is_truncated()) {
        widgets::note(
            ui,
            lab,
            phrase("cap-reached").with("cap", lab.text.number(view.tree.ids().len() as u64)),
        );
    }
    editor::show(ui, lab);
    widgets::heading(ui, lab, "move-order");
    let orders: Vec<_> =
        MoveOrder::ALL.iter().map(|&order| choice(lab, order, &format!("order-{order}"))).collect();
    if let Some(order) = widgets::segments(ui, lab, lab.subject.options.order, &orders) {
        lab.send(SubjectRequest::SetOptions(lab.subject.options.with_order(order)));
    }
    scoring_and_depth(ui, lab);
    view.inspect(|view| levels(ui, lab, view));

    // The strip under the tree is as wide as the window less this panel and its own margins.
    let strip = ui.ctx().content_rect().width() - ui.available_width() - 44.0;
    if let Some(view) = view.filter(|_| !playback::has_room_for_code(strip)) {
        ui.add_space(6.0);
        narration::pseudo_code(ui, lab, view, true);
    }
}

pub fn tree_footer(InMut(ui): InMut<Ui>, lab: Lab) {
    let export = Button::shortcut(&lab, icon::EXPORT, "export-tree", EXPORT)
        .enabled(lab.tree.view.is_some());
    export.width(ui.available_width()).sends(ui, ShareRequest::Choose(Finding::Tree));
}

/// The two algorithms side by side, each with its node count on this position.
fn algorithms(ui: &mut Ui, lab: &Lab) {
    let tree = &lab.tree;
    ui.horizontal(|ui| {
        let size = vec2(widgets::share(ui, 2), 52.0);
        for &algorithm in Algorithm::ALL {
            let (answer, control) = match algorithm == tree.algorithm {
                true => (
                    tree.view.as_ref().map(|view| view.tree.answer()),
                    tree.recording.as_ref().map(|job| &job.control),
                ),
                false => (tree.rival, tree.counting.as_ref().map(|job| &job.control)),
            };
            let nodes = answer
                .map(|answer| answer.nodes)
                .or(control.map(|control| control.nodes()))
                .unwrap_or(0);
            let is_finished = answer.is_some_and(|answer| answer.score.is_some());
            let count = lab.say(names::nodes(&lab.text, nodes, is_finished));
            let (name, look) = (
                lab.say(format!("player-{algorithm}")),
                if algorithm == tree.algorithm { Look::Selected } else { Look::Plain },
            );
            let (response, ink) =
                widgets::surface(ui, lab, size, look, &format!("{name}, {count}"));
            let line = |offset| {
                Rect::from_center_size(
                    response.rect.center() + vec2(0.0, offset),
                    size - vec2(8.0, 0.0),
                )
            };
            widgets::fitted_text(ui, line(-9.0), &name, 14.5, ink);
            widgets::fitted_text(ui, line(11.0), &count, 12.0, ink);
            if response.on_hover_text(lab.say(format!("sees-{algorithm}"))).clicked() {
                lab.send(TreeRequest::SetAlgorithm(algorithm));
            }
        }
    });
}

fn scoring_and_depth(ui: &mut Ui, lab: &Lab) {
    let options = lab.subject.options;
    widgets::heading(ui, lab, "scoring");
    let scorings: Vec<_> = Scoring::ALL
        .iter()
        .map(|&scoring| choice(lab, scoring, &format!("scoring-{scoring}")))
        .collect();
    let scoring = widgets::segments(ui, lab, options.scoring, &scorings).unwrap_or(options.scoring);
    ui.add_space(2.0);
    let deepest = plies_left(&lab.subject.state).saturating_sub(1).clamp(1, DEEPEST);
    let depth = widgets::depth_stepper(ui, lab, options.depth, deepest).unwrap_or(options.depth);
    if (scoring, depth) != (options.scoring, options.depth) {
        lab.send(SubjectRequest::SetOptions(options.with_scoring(scoring).with_depth(depth)));
    }
}

fn levels(ui: &mut Ui, lab: &Lab, view: &TreeView) {
    let levels = view.folds.levels;
    if let Some(step) = widgets::stepper(
        ui,
        lab,
        "levels",
        &format!("{levels} / {}", view.height),
        [levels > 1, levels < view.height],
    ) {
        lab.send(TreeRequest::ShowLevels(levels.saturating_add_signed(step)));
    }
}

fn timing_panel(ui: &mut Ui, lab: &Lab) {
    widgets::note(ui, lab, "experiment-intro");
    editor::show(ui, lab);
    scoring_and_depth(ui, lab);
    let limit = lab.experiment.time_limit;
    let limits = TIME_LIMITS.map(Duration::from_millis);
    let neighbours = [
        limits.into_iter().rfind(|&other| other < limit),
        limits.into_iter().find(|&other| other > limit),
    ];
    let step = widgets::stepper(
        ui,
        lab,
        "time-limit",
        &lab.text.time(limit.as_secs_f64()),
        neighbours.map(|it| it.is_some()),
    );
    if let Some(limit) = step.and_then(|step| neighbours[usize::from(step > 0)]) {
        lab.send(TimingRequest::SetTimeLimit(limit));
    }
}
