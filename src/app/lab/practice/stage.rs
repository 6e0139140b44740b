//! The Practice page beside the panel: the exercise, and under it what is said of the work.

use bevy_egui::egui::{
    Color32, Frame, Id, Label, Margin, Panel, RichText, Sense, Ui, WidgetInfo, WidgetType,
    accesskit, vec2,
};
use tictactree::teaching::{Fault, Practice};
use tictactree::textbook::Algorithm;

use super::sheet::{self, Filling};
use super::state::{Attempt, Drill, GO_ON, PracticeRequest};
use crate::app::lab::context::Lab;
use crate::app::lab::subject::example::Example;
use crate::app::lab::subject::shape_controls::random_seed;
use crate::app::lab::subject::state::{Kind, SubjectRequest};
use crate::app::lab::tree::camera::Camera;
use crate::app::lab::tree::canvas::Canvas;
use crate::app::services::phrase::phrase;
use crate::app::theme::icon;
use crate::app::theme::widgets::{self, Button, Look};

const REMARK_HEIGHT: f32 = 58.0;
const LEAST_CHOICE: f32 = 100.0;

pub fn show(ui: &mut Ui, lab: &Lab, camera: &mut Camera) {
    let Some(attempt) = &lab.practising.attempt else { return invitation(ui, lab) };
    let strip = strip(lab);
    if lab.practising.drill == Drill::FillIn {
        strip.show(ui, |ui| marking(ui, lab, attempt));
        let solution = attempt.shows_solution.then(|| attempt.practice.solution(lab.text.language));
        let mistake = attempt.verdict.as_ref().and_then(|it| it.as_ref().err());
        let filling = Filling {
            work: solution.as_ref().unwrap_or(&attempt.work),
            in_full: lab.practising.in_full,
            mistake: mistake.filter(|_| solution.is_none()),
            is_editable: solution.is_none(),
        };
        return sheet::show(ui, lab, &attempt.practice, filling);
    }
    strip.show(ui, |ui| questioning(ui, lab, attempt));
    let rect = ui.allocate_exact_size(ui.available_size(), Sense::hover()).0;
    let (view, moves) = (&attempt.quiz.view, &lab.practising.camera_moves);
    let focus = attempt.quiz.question().filter(|_| attempt.quiz.answer.is_none()).map(|it| it.node);
    Canvas { view, rect, camera, moves, focus }.show(ui, lab, Id::new("quiz"));
}

/// The room under an exercise.
pub fn strip(lab: &Lab) -> Panel {
    let margin = Margin::symmetric(10, if lab.is_low() { 5 } else { 10 });
    Panel::bottom("remarks")
        .frame(Frame::new().fill(lab.palette.panel).inner_margin(margin))
        .resizable(false)
}

fn new_tree(lab: &Lab) -> SubjectRequest {
    let shape = Some(lab.subject.shape).filter(|shape| shape.nodes() <= Practice::MAX_NODES);
    SubjectRequest::Generate(shape.unwrap_or_default(), random_seed())
}

/// Stands where the exercise would be.
fn invitation(ui: &mut Ui, lab: &Lab) {
    ui.vertical_centered(|ui| {
        ui.set_max_width(ui.available_width().min(420.0) - 24.0);
        ui.add_space((0.5 * ui.available_height() - 90.0).max(8.0));
        let reason = match lab.subject.problem().state().and_then(|state| state.outcome()) {
            Some(_) => phrase("practice-over"),
            None if lab.subject.kind == Kind::Abstract
                && lab.subject.tree.vertices().len() <= Practice::MAX_NODES
                && lab.subject.recipe.algorithm != Algorithm::Mcts =>
            {
                phrase("practice-obstacle")
            }
            None if lab.subject.recipe.algorithm == Algorithm::Mcts => {
                phrase("practice-no-selection")
            }
            None => phrase("practice-too-large").count("limit", Practice::MAX_NODES),
        };
        ui.add(Label::new(RichText::new(lab.say(reason)).color(lab.palette.muted)).wrap());
        ui.add_space(8.0);
        Button::new(lab, icon::DICE_FIVE, "practise-tree")
            .look(Look::Primary)
            .width(260.0)
            .sends(ui, new_tree(lab));
        Button::new(lab, icon::GRID_NINE, "practise-position")
            .look(Look::Selected)
            .width(260.0)
            .sends(ui, SubjectRequest::UseExample(Example::Paper));
    });
}

pub fn remark(ui: &mut Ui, lab: &Lab, words: &str, ink: Color32) {
    let scale = match (lab.is_large(), lab.is_low()) {
        (true, _) => 1.35,
        (_, true) => 0.88,
        _ => 1.0,
    };
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), scale * REMARK_HEIGHT), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, words));
    ui.ctx().accesskit_node_builder(response.id, |node| node.set_live(accesskit::Live::Polite));
    widgets::filling_text(ui, rect, words, scale * 15.0, ink);
}

fn marking(ui: &mut Ui, lab: &Lab, attempt: &Attempt) {
    let (practice, palette) = (&attempt.practice, &lab.palette);
    let (words, ink) = match &attempt.verdict {
        _ if attempt.shows_solution => (phrase("practice-solution"), palette.text),
        None => (practice.task(lab.practising.in_full), palette.text),
        Some(Ok(())) => (phrase("practice-right"), palette.accent),
        Some(Err(mistake)) => {
            let ink = if matches!(mistake.fault, Fault::Empty(_)) {
                palette.text
            } else {
                palette.danger
            };
            (practice.explain(mistake, lab.text.language), ink)
        }
    };
    remark(ui, lab, &lab.say(words), ink);
    widgets::row(ui, |ui| {
        let width = ((ui.available_width() - 54.0) / 3.0).min(150.0);
        Button::shortcut(lab, icon::CHECK, "check", GO_ON)
            .look(Look::Primary)
            .width(width)
            .sends(ui, PracticeRequest::GoOn);
        Button::new(lab, "", "practice-answer")
            .look(if attempt.shows_solution { Look::Selected } else { Look::Plain })
            .width(width)
            .sends(ui, PracticeRequest::ShowSolution(!attempt.shows_solution));
        Button::new(lab, if width < 130.0 { "" } else { icon::DICE_FIVE }, "new-tree")
            .width(width)
            .sends(ui, new_tree(lab));
        Button::plain(lab, icon::ERASER, String::new(), lab.say("erase-work"))
            .width(34.0)
            .sends(ui, PracticeRequest::StartAgain);
    });
}

fn questioning(ui: &mut Ui, lab: &Lab, attempt: &Attempt) {
    let (quiz, practice, language) = (&attempt.quiz, &attempt.practice, lab.text.language);
    let Some(question) = quiz.question() else {
        let result = phrase("quiz-over")
            .count("right", quiz.right_answers)
            .count("total", quiz.questions.len());
        remark(ui, lab, &lab.say(result), lab.palette.text);
        return widgets::row(ui, |ui| {
            Button::new(lab, icon::DICE_FIVE, "new-tree")
                .look(Look::Primary)
                .sends(ui, new_tree(lab));
            Button::new(lab, icon::ARROW_COUNTER_CLOCKWISE, "quiz-again")
                .sends(ui, PracticeRequest::StartAgain);
        });
    };
    let Some(answer) = quiz.answer else {
        let asked = phrase("quiz-question")
            .count("number", quiz.current + 1)
            .count("total", quiz.questions.len());
        remark(
            ui,
            lab,
            &lab.say(asked.nest("question", practice.ask(question, language))),
            lab.palette.text,
        );
        // Where four do not fit in a row, they take two.
        let count = question.choices.len();
        let in_row = if widgets::share(ui, count) < LEAST_CHOICE { count.min(2) } else { count };
        let width = widgets::share(ui, in_row).min(220.0);
        let choices: Vec<_> = question.choices.iter().copied().enumerate().collect();
        return choices.chunks(in_row).for_each(|row| {
            widgets::row(ui, |ui| {
                for &(index, choice) in row {
                    let tip = lab.say(phrase("quiz-choice-tip").count("key", index + 1));
                    let words = lab.say(practice.describe(question, choice, language));
                    Button::plain(lab, "", format!("{}.  {words}", index + 1), tip)
                        .width(width)
                        .sends(ui, PracticeRequest::Choose(index));
                }
            });
        });
    };
    let (key, ink) = if answer == question.right {
        ("quiz-right", lab.palette.accent)
    } else {
        ("quiz-wrong", lab.palette.danger)
    };
    remark(ui, lab, &lab.say(phrase(key).nest("reason", quiz.reason(question, language))), ink);
    Button::shortcut(lab, icon::CARET_RIGHT, "quiz-next", GO_ON)
        .look(Look::Primary)
        .width(150.0)
        .sends(ui, PracticeRequest::GoOn);
}
