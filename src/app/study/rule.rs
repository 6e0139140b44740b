//! The rule under which a game from elsewhere is read, and the way to change it.

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use tictactree::formats::RecordError;
use tictactree::game::Origin;
use tictactree::{Match, Rule};

use crate::app::services::explain::Explain;
use crate::app::services::jobs::{Job, Jobs, finish};
use crate::app::services::notices::{Notice, Topic};
use crate::app::services::phrase::{Phrase, phrase};
use crate::app::services::settings::is_gomoku;
use crate::app::services::stage::Stage;
use crate::app::session::widgets::SessionView;
use crate::app::session::{Revision, Studied, StudyRequest};
use crate::app::theme::{names, widgets};

pub fn plugin(app: &mut App) {
    app.add_message::<ChangeRule>().add_systems(Update, reread.in_set(Stage::Request));
}

#[derive(Message, Clone, Copy, Debug)]
pub struct ChangeRule(pub Rule);

/// The line of a file would mean nothing here.
pub fn cause(error: &RecordError) -> Phrase {
    match error {
        RecordError::At { fault, .. } => fault.explain(),
        other => other.explain(),
    }
}

/// A large library takes a while, so it is read again in a job.
fn reread(
    mut changes: MessageReader<ChangeRule>,
    mut job: Local<Option<Job<(Rule, Revision, Result<Match, RecordError>)>>>,
    studied: Res<Studied>,
    jobs: Jobs,
    mut requests: MessageWriter<StudyRequest>,
    mut notices: MessageWriter<Notice>,
) {
    let mut wanted = changes.read().last().map(|change| change.0);
    match finish(&mut job) {
        // A move that was made meanwhile must not be lost.
        Some(Ok((rule, revision, _))) if revision != studied.revision() => {
            wanted = wanted.or(Some(rule))
        }
        Some(Ok((_, revision, Ok(game)))) => {
            requests.write(StudyRequest::Reread(Box::new(game), revision));
            notices.write(Notice::Solved(Topic::Reading));
        }
        Some(Ok((rule, _, Err(error)))) => {
            let problem = phrase("cannot-change-rule").nest("rule", names::rule_name(rule));
            notices.write(Notice::Problem(Topic::Reading, problem.nest("cause", cause(&error))));
        }
        _ => {}
    }
    if let Some(rule) = wanted.filter(|_| studied.game().origin() != Origin::Played) {
        let (game, revision) = (studied.game().clone(), studied.revision());
        *job = Some(jobs.start(async move |_| (rule, revision, game.with_rule(rule))));
    }
}

/// Only with `has_room` does an assumed rule get its question and its buttons.
pub fn show(ui: &mut Ui, view: &SessionView, has_room: bool) {
    let game = view.shown.game();
    let rules = game.rules();
    let picked = if game.is_rule_assumed() && has_room {
        widgets::note(
            ui,
            view,
            phrase("rule-assumed").nest("rule", names::rule_name(rules.rule())),
        );
        widgets::rule_buttons(ui, view, rules)
    } else if game.origin() != Origin::Played && is_gomoku(rules) {
        let choices = names::rules_in_a_row(rules).map(|(rules, name)| (rules, view.say(name)));
        let name = names::rule_name(rules.rule());
        let shown =
            if game.is_rule_assumed() { phrase("assumed").nest("rule", name) } else { name };
        widgets::menu(ui, &view.say("which-rule"), view.say(shown), &rules, choices)
            .filter(|&picked| picked != rules || game.is_rule_assumed())
    } else {
        None
    };
    picked.inspect(|rules| view.send(ChangeRule(rules.rule())));
}
