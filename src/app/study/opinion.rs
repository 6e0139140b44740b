//! Another program as a second analyst. What it says is its opinion, and never a proof or a verdict.

use bevy::prelude::*;
use bevy_egui::egui::{Label, RichText, Ui, vec2};
use tictactree::game::EngineName;
use tictactree::players::OpponentError;
use tictactree::rules::format_moves;
use tictactree::{Cell, GameState, Variant};

use super::engine::Analysing;
use crate::app::services::explain::Explain;
use crate::app::services::jobs::Jobs;
use crate::app::services::phrase::{Phrase, phrase};
use crate::app::services::stage::Stage;
use crate::app::session::engines::{Engines, OtherPrograms};
use crate::app::session::live::opponent::SharedOpponent;
use crate::app::session::widgets::SessionView;
use crate::app::session::{BackgroundQuery, Shown, StudyRequest};
use crate::app::theme::widgets::{self, Look};

pub fn plugin(app: &mut App) {
    app.init_resource::<Consulting>().add_message::<OpinionRequest>();
    app.add_systems(Update, consult.after(super::engine::search).in_set(Stage::Follow));
}

#[derive(Message, Clone, Copy, Debug)]
pub enum OpinionRequest {
    Ask(Option<EngineName>),
    Point(bool),
}

pub struct Opinion {
    /// Its move, and what it has printed of the play after that.
    pub line: Vec<Cell>,
    /// That, in its own words.
    words: Option<String>,
}

#[derive(Resource, Default)]
pub struct Consulting {
    analyst: Option<(EngineName, SharedOpponent)>,
    pub is_pointed: bool,
    query: BackgroundQuery<(GameState, EngineName), Result<Opinion, Phrase>>,
}

impl Consulting {
    pub fn opinion(&self) -> Option<(EngineName, &Opinion)> {
        Some((self.query.subject()?.1, self.query.finding.as_ref()?.as_ref().ok()?))
    }
}

fn consult(
    mut consulting: ResMut<Consulting>,
    mut requests: MessageReader<OpinionRequest>,
    analysing: Res<Analysing>,
    others: OtherPrograms,
    shown: Shown,
    jobs: Jobs,
) {
    for &request in requests.read() {
        match request {
            OpinionRequest::Ask(name) => {
                consulting.analyst =
                    name.and_then(|name| Some((name, others.opponent(name, 0)?.into())));
            }
            OpinionRequest::Point(is_pointed) => consulting.is_pointed = is_pointed,
        }
    }
    consulting.analyst.take_if(|(name, _)| others.list.path_of(*name).is_none());
    let Consulting { analyst, query, .. } = &mut *consulting;
    // It looks at whatever our own engine does.
    let state = analysing.search.subject().map(|(state, _)| state.clone());
    query.follow(state.zip(analyst.as_ref().map(|it| it.0)));
    let Some((_, engine)) = analyst.clone().filter(|_| query.job.is_none()) else { return };
    let (game, limits, messages) = (shown.game().clone(), others.limits(), others.messages.clone());
    query.pursue(&shown, &jobs, async move |(mut state, name), control, report| {
        let cell = match engine.choose(&game, limits, control).await {
            Ok(decision) => decision.played.cell(),
            Err(OpponentError::Stopped) => return,
            Err(error) => return report(Err(error.explain())),
        };
        let Some(cell) = cell else { return };
        let (line, words) = messages.line_from(name, cell, game.rules()).unzip();
        let line = line.unwrap_or(vec![cell]).into_iter();
        report(Ok(Opinion {
            line: line.take_while(|&it| state.apply(it.into()).is_ok()).collect(),
            words,
        }));
    });
}

/// Nothing shows until some program has been added.
pub fn show(ui: &mut Ui, view: &SessionView, consulting: &Consulting, engines: &Engines) {
    if engines.all().next().is_none() {
        return;
    }
    let label = |name: Option<EngineName>| {
        view.say(name.map_or(phrase("no-opinion"), |name| phrase("opinion-of").with("name", name)))
    };
    let current = consulting.analyst.as_ref().map(|it| it.0);
    let choices =
        [None].into_iter().chain(engines.all().map(|it| Some(it.0))).map(|it| (it, label(it)));
    widgets::menu(ui, &view.say("opinion-tip"), label(current), &current, choices)
        .inspect(|&name| view.send(OpinionRequest::Ask(name)));
    let mut is_pointed = false;
    match &consulting.query.finding {
        Some(Ok(Opinion { line, words })) => {
            let (moves, size) = (format_moves(line), vec2(ui.available_width(), 26.0));
            let name = format!("{}: {moves}", label(current));
            let (response, ink) = widgets::surface(ui, view, size, Look::Plain, &name);
            widgets::clipped_text(ui, response.rect.shrink2(vec2(8.0, 0.0)), moves, 12.5, ink);
            is_pointed = response.hovered() || response.has_focus();
            if response.on_hover_text(name).clicked() {
                view.send(StudyRequest::Explore(line.clone(), view.shown.revision()));
            }
            let quote =
                |words| RichText::new(format!("“{words}”")).size(11.5).color(view.palette.muted);
            words.iter().for_each(|words| _ = ui.add(Label::new(quote(words)).truncate()));
        }
        Some(Err(cause)) => {
            widgets::note(ui, view, phrase("no-opinion-given").nest("cause", cause.clone()))
        }
        None if consulting.query.job.is_some() => widgets::note(ui, view, "retry-checking"),
        None => {}
    }
    if is_pointed != consulting.is_pointed {
        view.send(OpinionRequest::Point(is_pointed));
    }
}
