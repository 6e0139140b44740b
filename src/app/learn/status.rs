//! What is said about the attempt at hand: the task, the verdict, the hint and the themes.

use bevy_egui::egui::{Label, RichText, Ui, accesskit};
use tictactree::game::Idea;
use tictactree::puzzles::{Aim, Task, Theme};
use tictactree::{Miss, Variant};

use super::attempt::{Attempt, Help, Phase};
use crate::app::services::phrase::{Phrase, phrase};
use crate::app::theme::context::UiContext;
use crate::app::theme::names;
use crate::app::theme::widgets::{self, StatusCard};

fn task(attempt: &Attempt) -> Phrase {
    match attempt.step.aim {
        Aim::Task(Task::Win { moves }) => phrase("task-win").count("moves", moves),
        Aim::Task(_) if attempt.puzzle().is_some_and(|it| it.solutions().len() == 1) => {
            phrase("task-defend")
        }
        Aim::Task(_) => phrase("task-any-defence"),
        _ => phrase("task-any-win"),
    }
}

/// `h8 makes a four-three.`, of the move that a solution turns on.
fn point(attempt: &Attempt) -> Option<Phrase> {
    let (cell, tactic) = attempt.step.start.key_move(&attempt.played)?;
    let has_name = !matches!(tactic.idea, Idea::Quiet | Idea::FreeMove);
    has_name
        .then(|| phrase("move-does").with("cell", cell).nest("does", tactic.idea.describe_effect()))
}

/// What is proven of a wrong try, in the words of ideas where its refutation has one.
pub fn why_wrong(attempt: &Attempt) -> Vec<Phrase> {
    let Phase::Refuted { line, miss, .. } = &attempt.phase else { return Vec::new() };
    let opponent = attempt.step.start.turn().opponent();
    let verdict = match *miss {
        Miss::Loses { moves: 0 } => phrase("miss-own-line"),
        Miss::Loses { moves } => phrase("miss-loses").count("moves", moves).with("mark", opponent),
        Miss::Slower { moves } => phrase("miss-slower").count("moves", moves),
        Miss::WinGone => phrase("miss-win-gone"),
        Miss::Lost => phrase("miss-lost").with("mark", opponent),
        Miss::Unproven => phrase("miss-unproven"),
        Miss::NotInTime => phrase("miss-not-in-time"),
        _ => phrase("miss-other-aim"),
    };
    let tried = attempt.step.state_after(&[&attempt.played, &line[..1]].concat());
    let reply = tried
        .zip(line.get(1))
        .and_then(|(state, &cell)| Some((cell, state.tactic_of_win(&line[1..])?.idea)));
    let is_telling = |&(_, idea): &(_, Idea)| idea.is_attack() || idea == Idea::WinBoard;
    let reply = reply.filter(is_telling).map(|(cell, idea)| {
        phrase("move-does").with("cell", cell).nest("does", idea.describe_effect())
    });
    [verdict].into_iter().chain(reply).collect()
}

/// `Right! 2 moves to go`, in the middle of a solution.
pub fn way_to_go(attempt: &Attempt) -> Option<Phrase> {
    match (&attempt.phase, attempt.step.aim, attempt.played.len() / 2) {
        (Phase::Answering(..), ..) => Some(phrase("puzzle-right")),
        (_, Aim::Task(Task::Win { moves }), made @ 1..) => {
            Some(phrase("puzzle-go-on").count("moves", moves.saturating_sub(made)))
        }
        (_, _, 1..) => Some(phrase("puzzle-right")),
        _ => None,
    }
}

pub fn show(ui: &mut Ui, cx: &UiContext, attempt: &Attempt) {
    let (mark, mut wrong) = (attempt.step.start.turn(), why_wrong(attempt).into_iter());
    let prompt = match attempt.step.aim {
        _ if attempt.is_unproven => phrase("problem-unproven").with("mark", mark),
        // Only so much is proven of the solution.
        Aim::Task(Task::Defend { moves, safe: false }) => {
            phrase("task-stop").count("moves", moves).with("mark", mark)
        }
        _ => phrase("puzzle-prompt").with("mark", mark),
    };
    let (title, detail) = match (&attempt.phase, attempt.help) {
        (Phase::Solved, Help::None) => (phrase("puzzle-solved"), task(attempt)),
        (Phase::Solved, Help::Some) => (phrase("puzzle-solved"), phrase("puzzle-with-help")),
        (_, Help::Solution) if !attempt.is_unproven => (phrase("puzzle-solution"), task(attempt)),
        (Phase::Refuted { line, miss, .. }, _) => {
            let title = if *miss == Miss::Unproven { "puzzle-unsure" } else { "puzzle-wrong" };
            (phrase(title).with("cell", line[0]), wrong.next().unwrap_or(prompt))
        }
        _ => (task(attempt), way_to_go(attempt).unwrap_or(prompt)),
    };
    let hint = attempt.hint().map(|(advice, depth)| advice.describe(depth));
    let caveat = if attempt.is_solved() { point(attempt) } else { wrong.next().or(hint) };
    let is_happy = attempt.is_solved() && attempt.help < Help::Solution;
    StatusCard { mark: Some(mark), title, detail, caveat, is_happy }.show(ui, cx);
    about(ui, cx, attempt);
}

/// The game and its rule. The themes and the rating would be hints, so they come at the end.
fn about(ui: &mut Ui, cx: &UiContext, attempt: &Attempt) {
    let rules = attempt.step.start.rules();
    if attempt.is_solved() {
        let themes = match attempt.step.aim {
            Aim::Task(Task::Defend { .. }) => vec![Theme::Defence],
            _ => Theme::of_win(&attempt.step.start, &attempt.played),
        };
        let names: Vec<String> =
            themes.iter().map(|theme| cx.say(format!("puzzle-theme-{theme}"))).collect();
        let said = ui.add(
            Label::new(RichText::new(names.join(" · ")).strong().color(cx.palette.accent)).wrap(),
        );
        ui.ctx().accesskit_node_builder(said.id, |it| it.set_live(accesskit::Live::Polite));
    }
    // A board that has no name is called by its rule, which need not be said twice.
    let game =
        phrase("puzzle-game").nest("game", names::game(rules)).nest("rule", names::rule(rules));
    let is_nameless = names::game(rules) == names::board(rules);
    widgets::note(ui, cx, if is_nameless { names::rule(rules) } else { game });
    if let Some(puzzle) = attempt.puzzle().filter(|_| attempt.is_solved()) {
        widgets::note(ui, cx, phrase("puzzle-rated-at").with("rating", puzzle.rating()));
    }
}
