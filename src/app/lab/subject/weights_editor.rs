//! The weights of the guess at the depth limit.

use bevy_egui::egui::{Id, Ui};
use tictactree::Variant;
use tictactree::textbook::{Feature, Weights};

use super::shape_controls;
use super::state::SubjectRequest;
use crate::app::lab::context::Lab;
use crate::app::theme::icon;
use crate::app::theme::widgets::{self, Button, Look};

pub fn show(ui: &mut Ui, lab: &Lab) {
    let (recipe, rules) = (lab.subject.recipe, lab.subject.board.state.rules());
    let weights = recipe.options.weights;
    if recipe.options.depth.is_none() || !rules.rule().is_in_a_row() {
        return;
    }
    let set = |weights| {
        SubjectRequest::SetRecipe(recipe.with_options(recipe.options.with_weights(weights)))
    };
    widgets::heading(ui, lab, "weights");
    for feature in Feature::ALL {
        let key = match feature {
            Feature::Line(marks) if marks as usize >= rules.k() => continue,
            Feature::Line(marks) => &format!("weight-line-{marks}"),
            Feature::Centre => "weight-centre",
            Feature::Corner => "weight-corner",
        };
        let (own, usual) = (weights.of(feature), Weights::USUAL.of(feature));
        let reset = |ui: &mut Ui| {
            let button = Button::plain(
                lab,
                icon::ARROW_COUNTER_CLOCKWISE,
                String::new(),
                lab.say("usual-weight"),
            );
            button
                .look(Look::Quiet)
                .enabled(own != usual)
                .width(30.0)
                .sends(ui, set(weights.with(feature, usual as i16)));
        };
        if let Some(typed) = shape_controls::number(ui, lab, Id::new(feature), key, own, reset) {
            lab.send(set(
                weights.with(feature, typed.clamp(i16::MIN.into(), i16::MAX.into()) as i16)
            ));
        }
    }
}
