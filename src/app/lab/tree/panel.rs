//! The Tree page's side panel.

use bevy_egui::egui::{Rect, Ui, vec2};
use tictactree::textbook::Algorithm;

use super::state::TreeRequest;
use super::view::TreeView;
use super::{code, playback};
use crate::app::lab::context::Lab;
use crate::app::lab::duel::{self, DuelRequest};
use crate::app::lab::subject::recipe::Recipe;
use crate::app::lab::subject::state::{Kind, SubjectRequest};
use crate::app::lab::subject::{controls, weights_editor};
use crate::app::services::phrase::phrase;
use crate::app::theme::icon;
use crate::app::theme::widgets::{self, Button, Look};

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
    if lab.subject.recipe.algorithm == Algorithm::Mcts {
        controls::playouts(ui, lab, &[5, 10, 20, 50, 100, 1_000, 10_000]);
    } else {
        controls::order(ui, lab);
        controls::cut_rule(ui, lab);
        controls::negamax(ui, lab);
        if lab.subject.kind == Kind::Position {
            controls::speed_ups(ui, lab);
            controls::scoring_and_depth(ui, lab);
            weights_editor::show(ui, lab);
        }
    }
    duel(ui, lab);
    view.inspect(|view| levels(ui, lab, view));

    if let Some(view) = view.filter(|_| !playback::has_room_for_code(lab)) {
        ui.add_space(6.0);
        code::show(ui, lab, view, code::TYPE_SIZE, true);
    }
}

/// The paper's two algorithms, each with its node count, and under them the others.
fn algorithms(ui: &mut Ui, lab: &Lab) {
    let recipe = lab.subject.recipe;
    ui.horizontal(|ui| {
        let size = vec2(widgets::share(ui, 2), 44.0);
        for algorithm in [Algorithm::Minimax, Algorithm::AlphaBeta] {
            let (run, look) = match algorithm == recipe.algorithm {
                true => (&lab.tree.first, Look::Selected),
                false => (&lab.tree.rival, Look::Plain),
            };
            let (nodes, is_finished) = run.nodes();
            let is_counted = recipe.algorithm.is_minimax();
            let count = if is_counted {
                lab.say(lab.text.nodes(nodes, is_finished))
            } else {
                String::new()
            };
            let name = lab.say(format!("player-{algorithm}"));
            let (response, ink) =
                widgets::surface(ui, lab, size, look, &format!("{name}, {count}"));
            let line = |offset| {
                Rect::from_center_size(
                    response.rect.center() + vec2(0.0, offset),
                    size - vec2(8.0, 0.0),
                )
            };
            widgets::fitted_text(ui, line(if is_counted { -9.0 } else { 0.0 }), &name, 14.5, ink);
            widgets::fitted_text(ui, line(11.0), &count, 12.0, ink);
            if response.on_hover_text(lab.say(format!("sees-{algorithm}"))).clicked() {
                lab.send(SubjectRequest::SetRecipe(Recipe { algorithm, ..recipe }));
            }
        }
    });
    controls::algorithms(ui, lab, [Algorithm::Expectimax, Algorithm::Mcts]);
}

/// The match that the search can be judged by, and how it stands.
fn duel(ui: &mut Ui, lab: &Lab) {
    let Some(pairing) = duel::Pairing::of(&lab.subject) else { return };
    let own = lab.duel.played.filter(|(played, _)| *played == pairing);
    let button = match lab.duel.job {
        Some(_) => Button::new(lab, icon::STOP, "stop"),
        None => Button::new(lab, icon::SWORD, pairing.key()),
    };
    button.width(ui.available_width()).sends(ui, DuelRequest);
    if let Some((_, standing)) = own {
        let percent = |share: f64| (100.0 * share).round();
        let result = phrase(format!("{}-result", pairing.key()))
            .with("wins", standing.wins)
            .with("draws", standing.draws)
            .with("losses", standing.losses)
            .with("score", percent(standing.score()))
            .with("error", percent(standing.error()));
        widgets::note(ui, lab, result);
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
