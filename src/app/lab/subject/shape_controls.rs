//! The controls for a random tree, which the homework dialog has too.

use std::str::FromStr;

use bevy::prelude::Message;
use bevy_egui::egui::{Id, Sense, Ui, vec2};
use tictactree::Mark;
use tictactree::support::narrowed;
use tictactree::teaching::{Exercise, Shape};
use tictactree::textbook::Ties;

use crate::app::services::phrase::phrase;
use crate::app::theme::context::UiContext;
use crate::app::theme::icon;
use crate::app::theme::style::CONTROL_HEIGHT;
use crate::app::theme::widgets::{self, Button, Field, choice};

pub fn ties(ui: &mut Ui, cx: &UiContext, current: Ties) -> Option<Ties> {
    let rules: Vec<_> = Ties::ALL.iter().map(|&it| choice(cx, it, &format!("ties-{it}"))).collect();
    widgets::segments(ui, cx, current, &rules)
}

pub fn root(ui: &mut Ui, cx: &UiContext, current: Mark) -> Option<Mark> {
    let sides = [choice(cx, Mark::X, "root-max"), choice(cx, Mark::O, "root-min")];
    widgets::segments(ui, cx, current, &sides)
}

/// Steppers for a shape's depth and branching, among the shapes that `fits`.
pub fn size(ui: &mut Ui, cx: &UiContext, shape: Shape, fits: fn(Shape) -> bool) -> Option<Shape> {
    let sizes = [shape.depth(), shape.branching()];
    let mut picked = None;
    for (index, key) in ["tree-depth", "branching"].into_iter().enumerate() {
        let stepped = |step: isize| {
            let mut sizes = sizes;
            sizes[index] = sizes[index].saturating_add_signed(step);
            shape.resized(sizes[0], sizes[1]).ok().filter(|&it| fits(it))
        };
        let can = [-1, 1].map(|step| stepped(step).is_some());
        picked = widgets::stepper(ui, cx, key, &sizes[index].to_string(), can)
            .and_then(stepped)
            .or(picked);
    }
    picked
}

/// A labelled number to type. `beside` may add a button.
pub fn number<Number: FromStr + ToString>(
    ui: &mut Ui,
    cx: &UiContext,
    id: Id,
    key: &str,
    number: Number,
    beside: impl FnOnce(&mut Ui),
) -> Option<Number> {
    let typed = widgets::row(ui, |ui| {
        let label = ui
            .allocate_exact_size(vec2(ui.available_width() - 132.0, CONTROL_HEIGHT), Sense::hover())
            .0;
        widgets::fitted_label(ui, cx, label, &cx.say(key));
        let shown = number.to_string();
        let field = Field::new(cx, id, cx.say(format!("{key}-tip")), &shown).hint("").longest(7);
        let typed = ui.allocate_ui(vec2(90.0, CONTROL_HEIGHT), |ui| field.line(ui)).inner;
        beside(ui);
        typed
    });
    let read = |text: &str| narrowed(text).trim().parse::<Number>().ok();
    let is_begun = |text: &String| !matches!(text.trim(), "" | "-");
    if Field::typed(ui, id).filter(is_begun).is_some_and(|text| read(&text).is_none()) {
        widgets::objection(ui, cx, phrase("not-a-whole-number").with("number", number.to_string()));
    }
    read(&typed?)
}

/// A seed to type, and a die that sends `throw`.
pub fn seed(ui: &mut Ui, cx: &UiContext, id: Id, seed: u64, throw: impl Message) -> Option<u64> {
    let die = Button::plain(cx, icon::DICE_FIVE, String::new(), cx.say("new-seed")).width(30.0);
    number(ui, cx, id, "seed", seed, |ui| die.sends(ui, throw))
}

pub fn random_seed() -> u64 {
    fastrand::u64(..Exercise::SEEDS)
}
