//! The Tree page's side panel.

use bevy_egui::egui::{Rect, Ui, vec2};
use tictactree::textbook::Algorithm;

use super::state::TreeRequest;
use super::view::TreeView;
use super::{code, playback};
use crate::app::lab::context::Lab;
use crate::app::lab::subject::controls;
use crate::app::lab::subject::recipe::Recipe;
use crate::app::lab::subject::state::{Kind, SubjectRequest};
use crate::app::services::phrase::phrase;
use crate::app::theme::widgets::{self, Look};

pub fn show(ui: &mut Ui, lab: &Lab) {
    algorithms(ui, lab);
    controls::twin(ui, lab);
    let view = lab.tree.first.view();
    if let Some(view) = view.filter(|view| view.tree.is_truncated()) {
        let cap = lab.text.number(view.tree.ids().len() as u64);
        widgets::note(ui, lab, phrase("cap-reached").with("cap", cap));
    }
    controls::problem(ui, lab, true);
    controls::objection(ui, lab);
    controls::order(ui, lab);
    controls::cut_rule(ui, lab);
    if lab.subject.kind == Kind::Position {
        controls::speed_ups(ui, lab);
        controls::scoring_and_depth(ui, lab);
    }
    view.inspect(|view| levels(ui, lab, view));

    if let Some(view) = view.filter(|_| !playback::has_room_for_code(lab)) {
        ui.add_space(6.0);
        code::show(ui, lab, view, code::TYPE_SIZE, true);
    }
}

/// The two algorithms side by side, each with its node count.
fn algorithms(ui: &mut Ui, lab: &Lab) {
    let recipe = lab.subject.recipe;
    ui.horizontal(|ui| {
        let size = vec2(widgets::share(ui, 2), 48.0);
        for &algorithm in Algorithm::ALL {
            let (run, look) = match algorithm == recipe.algorithm {
                true => (&lab.tree.first, Look::Selected),
                false => (&lab.tree.rival, Look::Plain),
            };
            let (nodes, is_finished) = run.nodes();
            let count = lab.say(lab.text.nodes(nodes, is_finished));
            let name = lab.say(format!("player-{algorithm}"));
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
                lab.send(SubjectRequest::SetRecipe(Recipe { algorithm, ..recipe }));
            }
        }
    });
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
