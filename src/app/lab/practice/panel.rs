//! The Practice page's side panel.

use bevy_egui::egui::{Id, Ui};
use tictactree::textbook::Algorithm;

use super::answers::Answers;
use super::state::{Drill, PracticeRequest};
use crate::app::lab::context::Lab;
use crate::app::lab::subject::controls;
use crate::app::lab::subject::recipe::{Recipe, order_key};
use crate::app::lab::subject::state::{Kind, SubjectRequest};
use crate::app::services::storage::Keyed;
use crate::app::theme::widgets::{self, Field, choice};

const CODE_SYMBOLS: usize = 8;
const LONGEST_NAME: usize = 22;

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
    earlier(ui, lab);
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

/// The exercises that have answers, the latest first.
fn earlier(ui: &mut Ui, lab: &Lab) {
    let open = lab.practising.attempt.as_ref().map(|it| &it.answers);
    let all = lab.answers.entries();
    let current = open.and_then(|open| all.iter().position(|it| it.has_key_of(open)));

    let choices = all.iter().enumerate().rev().map(|(index, it)| (Some(index), name(lab, it)));
    let (tip, shown) = (lab.say("earlier-exercises-tip"), lab.say("earlier-exercises"));
    // Always there, so that the controls below it keep their places.
    let picked = widgets::row(ui, |ui| {
        if all.len() == usize::from(current.is_some()) {
            ui.disable();
        }
        widgets::menu(ui, &tip, shown, &current, choices)
    });
    if let Some(index) = picked.flatten() {
        lab.send(SubjectRequest::Show(Box::new(all[index].task.exhibit(lab.subject.recipe))));
    }
}

fn name(lab: &Lab, Answers { task, code, .. }: &Answers) -> String {
    let problem = &task.problem.0;
    let lists = || problem.abstract_tree().map(ToString::to_string);
    let text = code.clone().or_else(lists).or(problem.state().map(ToString::to_string));
    let mut name = text.unwrap_or_default();
    if let Some((end, _)) = name.char_indices().nth(LONGEST_NAME) {
        name.replace_range(end.., "…");
    }
    let depth = task.depth.map(|depth| format!(" · {} {depth}", lab.say("depth")));
    format!("{name} · {}{}", lab.say(order_key(problem, task.order.0)), depth.unwrap_or_default())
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
