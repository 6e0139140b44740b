//! The Practice page's side panel.

use bevy_egui::egui::{Id, Ui};
use tictactree::textbook::Algorithm;

use super::state::{Drill, PracticeRequest};
use crate::app::lab::context::Lab;
use crate::app::lab::subject::controls;
use crate::app::lab::subject::recipe::Recipe;
use crate::app::lab::subject::state::{Kind, SubjectRequest};
use crate::app::theme::widgets::{self, Field, choice};

const CODE_SYMBOLS: usize = 8;

pub fn show(ui: &mut Ui, lab: &Lab) {
    let (practising, recipe) = (&lab.practising, lab.subject.recipe);
    let drills = [
        choice(lab, Drill::FillIn, "drill-fill-in"),
        choice(lab, Drill::StepByStep, "drill-steps"),
    ];
    if let Some(drill) = widgets::segments(ui, lab, practising.drill, &drills) {
        lab.send(PracticeRequest::SetDrill(drill));
    }
    let has_windows = practising.has_windows;
    if practising.drill == Drill::FillIn
        && recipe.prunes()
        && widgets::switch(ui, lab, "ask-windows", lab.say("ask-windows-tip"), has_windows)
    {
        lab.send(PracticeRequest::AskForWindows(!has_windows));
    }
    code(ui, lab);
    controls::objection(ui, lab);
    controls::problem(ui, lab, false);

    widgets::heading(ui, lab, "column-algorithm");
    let name =
        |&it: &Algorithm| (it, lab.say(format!("player-{it}")), lab.say(format!("sees-{it}")));
    let algorithms: Vec<_> = Algorithm::ALL.iter().map(name).collect();
    if let Some(algorithm) = widgets::segments(ui, lab, recipe.algorithm, &algorithms) {
        lab.send(SubjectRequest::SetRecipe(Recipe { algorithm, ..recipe }));
    }
    controls::cut_rule(ui, lab);
    controls::order(ui, lab);
    if lab.subject.kind == Kind::Position {
        controls::scoring_and_depth(ui, lab);
    }
}

/// A sheet's exercise opens as soon as its code is whole.
fn code(ui: &mut Ui, lab: &Lab) {
    let open = lab.subject.exercise().map(ToString::to_string).unwrap_or_default();
    let field = Field::new(lab, Id::new("exercise code"), lab.say("enter-code-tip"), &open);
    let typed = field.hint(lab.say("enter-code")).longest(40).line(ui);
    if let Some(code) =
        typed.filter(|it| it.chars().filter(|it| it.is_alphanumeric()).count() >= CODE_SYMBOLS)
    {
        lab.send(SubjectRequest::OpenCode(code));
        // A sheet asks for them.
        lab.send(PracticeRequest::AskForWindows(true));
    }
}
