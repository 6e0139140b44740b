//! The abstract tree: typed, edited node by node, or generated.

use bevy_egui::egui::text::LayoutJob;
use bevy_egui::egui::{FontId, Id, TextFormat, Ui, vec2};
use tictactree::textbook::{Edit, Score, TreeError};

use super::shape_controls;
use super::state::SubjectRequest;
use crate::app::lab::context::Lab;
use crate::app::services::explain::Explain;
use crate::app::services::phrase::phrase;
use crate::app::theme::icon;
use crate::app::theme::style::CONTROL_HEIGHT;
use crate::app::theme::widgets::{self, Button, Field};

/// So many characters are quoted on each side of a mistake.
const CONTEXT: usize = 14;

pub fn text(ui: &mut Ui, lab: &Lab) {
    let subject = &lab.subject;
    let field = Field::new(lab, Id::new("tree text"), lab.say("tree-text-tip"), &subject.typed);
    if let Some(text) = field.hint("[[3,12],[2,4]]").area(ui) {
        lab.send(SubjectRequest::TypeTree(text));
    }
    if let Some(error) = &subject.misread {
        point_at(ui, lab, error);
        widgets::objection(ui, lab, phrase("not-a-tree").nest("cause", error.explain()));
    }
    if subject.tree.has_chance() {
        widgets::note(ui, lab, "chance-note");
    }
    if let Some(first) = shape_controls::root(ui, lab, subject.tree.first()) {
        lab.send(SubjectRequest::SetFirst(first));
    }
}

/// The text around a mistake, with the character at fault lit.
fn point_at(ui: &mut Ui, lab: &Lab, error: &TreeError) {
    let line = lab.subject.typed.split('\n').nth(error.line - 1).unwrap_or_default();
    let part = |start: usize, end: usize| line.chars().take(end).skip(start).collect::<String>();
    let place = error.column - 1;
    let plain = TextFormat::simple(FontId::monospace(13.0), lab.palette.muted);
    let lit =
        TextFormat { color: lab.palette.panel, background: lab.palette.danger, ..plain.clone() };
    let mut excerpt = LayoutJob::default();
    excerpt.append(&part(place.saturating_sub(CONTEXT), place), 0.0, plain.clone());
    excerpt.append(&part(place, place + 1), 0.0, lit);
    excerpt.append(&part(place + 1, place + CONTEXT), 0.0, plain);
    if !line.is_empty() {
        ui.label(excerpt);
    }
}

/// The controls for the node that was clicked.
pub fn node(ui: &mut Ui, lab: &Lab) {
    let (tree, selected) = (&lab.subject.tree, lab.subject.selected);
    widgets::note(ui, lab, phrase("selected-node").with("node", tree.name(selected)));
    widgets::row(ui, |ui| {
        let width = widgets::share(ui, 6);
        let leaf = tree.leaf(selected);
        let notation = lab.subject.problem().notation(lab.text.language);
        let number =
            leaf.map(|score| notation.score(score)).or(tree.unknown(selected).map(String::from));
        let number = number.unwrap_or_default();
        let field =
            Field::new(lab, Id::new(("leaf", selected)), lab.say("leaf-tip"), &number).hint("–");
        let typed = ui.allocate_ui(vec2(width, CONTROL_HEIGHT), |ui| {
            ui.add_enabled_ui(tree.children(selected).len() == 0, |ui| field.line(ui)).inner
        });
        if let Some(score) = typed.inner.and_then(|text| Score::parse(text.trim())) {
            lab.send(SubjectRequest::Edit(Edit::SetLeaf(score)));
        }
        for (symbol, key, edit) in [
            (icon::PLUS, "add-child", Edit::AddChild),
            (icon::CIRCLE, "toggle-chance", Edit::ToggleChance),
            (icon::TRASH, "remove-node", Edit::Remove),
            (icon::ARROW_LEFT, "move-left", Edit::MoveLeft),
            (icon::ARROW_RIGHT, "move-right", Edit::MoveRight),
        ] {
            Button::plain(lab, symbol, String::new(), lab.say(key))
                .width(width)
                .enabled(tree.allows(selected, edit))
                .sends(ui, SubjectRequest::Edit(edit));
        }
    });
}

pub fn generator(ui: &mut Ui, lab: &Lab) {
    let (shape, seed) = (lab.subject.shape, lab.subject.seed);
    widgets::heading(ui, lab, "random-tree");
    if let Some(shape) = shape_controls::size(ui, lab, shape, |_| true) {
        lab.send(SubjectRequest::Generate(shape, seed));
    }
    let throw = SubjectRequest::Generate(shape, shape_controls::random_seed());
    if let Some(seed) = shape_controls::seed(ui, lab, Id::new("tree seed"), seed, throw) {
        lab.send(SubjectRequest::Generate(shape, seed));
    }
    if let Some(exercise) = lab.subject.exercise() {
        widgets::note(ui, lab, phrase("exercise-code").with("code", exercise));
    }
}
