//! The Practice page's side panel.

use bevy_egui::egui::{Id, Ui};
use tictactree::teaching::{Practice, Topic};
use tictactree::textbook::Algorithm;

use super::answers::Answers;
use super::graded_page;
use super::state::{Drill, PracticeRequest};
use crate::app::lab::context::Lab;
use crate::app::lab::subject::recipe::order_key;
use crate::app::lab::subject::state::{Kind, SubjectRequest};
use crate::app::lab::subject::{controls, weights_editor};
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
    let counts = practising.attempt.as_ref().is_some_and(|it| it.practice.counts_guesses());
    let key = if counts { "ask-guesses" } else { "ask-windows" };
    if practising.drill == Drill::FillIn
        && (recipe.prunes() || counts)
        && widgets::switch(ui, lab, key, lab.say(format!("{key}-tip")), practising.in_full)
    {
        lab.send(PracticeRequest::AskInFull(!practising.in_full));
    }
    code(ui, lab);
    graded_page::menu(ui, lab);
    earlier(ui, lab);
    controls::objection(ui, lab);
    controls::problem(ui, lab, false);

    widgets::heading(ui, lab, "column-algorithm");
    controls::algorithms(ui, lab, [Algorithm::Minimax, Algorithm::AlphaBeta]);
    controls::algorithms(ui, lab, [Algorithm::Expectimax, Algorithm::Mcts]);
    if recipe.algorithm == Algorithm::Mcts {
        return controls::playouts(ui, lab, &[5, 10, 15, 20, Practice::MAX_PLAYOUTS as u64]);
    }
    controls::negamax(ui, lab);
    controls::cut_rule(ui, lab);
    controls::order(ui, lab);
    if lab.subject.kind == Kind::Position {
        controls::scoring_and_depth(ui, lab);
        weights_editor::show(ui, lab);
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
    let mut name = code.clone().unwrap_or_else(|| problem.text());
    if let Some((end, _)) = name.char_indices().nth(LONGEST_NAME) {
        name.replace_range(end.., "…");
    }
    let depth = task.depth.map(|depth| format!(" · {} {depth}", lab.say("depth")));
    let search = task.search.map(|it| it.with_depth(None));
    let topic = search.map(|it| format!("sheet-title-{}", Topic::of(it.algorithm, it.options)));
    format!(
        "{name} · {}{}",
        lab.say(topic.unwrap_or(order_key(problem, task.order.0))),
        depth.unwrap_or_default()
    )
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
        lab.send(PracticeRequest::AskInFull(true));
    }
}
