//! Finds the games that pass through the shown position, in a database or among the person's own.

use std::sync::Arc;

use bevy::prelude::*;
use tictactree::formats::{Catalogue, GamesFromHere};
use tictactree::game::Origin;
use tictactree::{Cell, GameState, Match, Variant};

use super::archive::Archive;
use super::opening::Opening;
use super::reading::Offer;
use crate::app::board::{Layer, PaintLayers, Shape};
use crate::app::services::jobs::Jobs;
use crate::app::services::screen::{ShowStudy, StudyPage, Studying};
use crate::app::services::stage::Stage;
use crate::app::session::{BackgroundQuery, Mode, PlayRequest, Shown, Source, StudyRequest};

pub fn plugin(app: &mut App) {
    app.init_resource::<Explorer>().add_message::<ExplorerRequest>();
    app.add_systems(
        Update,
        (
            obey.in_set(Stage::Request),
            search.in_set(Stage::Follow),
            show_pointed.in_set(PaintLayers),
        ),
    );
}

#[derive(Message, Clone, Copy, Debug)]
pub enum ExplorerRequest {
    UseOwnGames(bool),
    /// Lays out the empty board of the database's first game.
    FromTheStart,
    Point(Option<Cell>),
    /// Lets the person pick one of the games.
    List,
}

/// A catalogue is the same only as itself.
#[derive(Clone)]
pub struct Searched(Arc<Catalogue>);

impl PartialEq for Searched {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

#[derive(Resource, Default)]
pub struct Explorer {
    /// Without a database they are used anyway.
    pub prefers_own: bool,
    pub pointed: Option<Cell>,
    pub search: BackgroundQuery<(GameState, Searched), GamesFromHere>,
}

impl Explorer {
    fn games<'a>(&self, opening: &'a Opening, archive: &'a Archive) -> Option<&'a Offer> {
        opening.shelved.as_ref().filter(|_| !self.prefers_own).or(archive.own.as_ref())
    }
}

fn obey(
    mut requests: MessageReader<ExplorerRequest>,
    mut explorer: ResMut<Explorer>,
    mut opening: ResMut<Opening>,
    archive: Res<Archive>,
    mut show: MessageWriter<ShowStudy>,
    mut to_study: MessageWriter<StudyRequest>,
) {
    for &request in requests.read() {
        match request {
            ExplorerRequest::UseOwnGames(is_own) => explorer.prefers_own = is_own,
            ExplorerRequest::Point(cell) => explorer.pointed = cell,
            ExplorerRequest::FromTheStart => {
                let Some((_, first)) =
                    opening.shelved.as_ref().and_then(|offer| offer.catalogue.summaries().next())
                else {
                    continue;
                };
                let mut game = Match::new(first.rules);
                game.set_origin(Origin::SetUp);
                game.set_rule_assumed(first.is_rule_assumed);
                to_study.write(StudyRequest::load(game, Source::Copy));
                show.write(ShowStudy(StudyPage::Games));
                explorer.prefers_own = false;
            }
            ExplorerRequest::List => {
                // The list may have been read again since the search.
                let is_searched = |offer: &&Offer| {
                    explorer
                        .search
                        .subject()
                        .is_some_and(|(_, it)| Arc::ptr_eq(&it.0, &offer.catalogue))
                };
                let Some((offer, found)) = explorer
                    .games(&opening, &archive)
                    .filter(is_searched)
                    .zip(explorer.search.finding.as_ref())
                else {
                    continue;
                };
                let mut passages: Vec<_> =
                    found.moves.iter().flat_map(|it| &it.games).copied().collect();
                passages.sort_by_key(|passage| passage.game);
                opening.offer = Some(offer.only(passages));
            }
        }
    }
}

fn search(
    mut explorer: ResMut<Explorer>,
    opening: Res<Opening>,
    archive: Res<Archive>,
    shown: Shown,
    studying: Studying,
    jobs: Jobs,
    mut to_live: MessageWriter<PlayRequest>,
) {
    let is_shown = studying.page() == Some(StudyPage::Games)
        && shown.mode() != Mode::Retrying
        && !shown.is_help_off();
    let games = explorer.games(&opening, &archive).filter(|_| is_shown);
    explorer.search.follow(
        games.map(|offer| (shown.game().state().clone(), Searched(Arc::clone(&offer.catalogue)))),
    );
    explorer.search.pursue(&shown, &jobs, async |(state, games), _, report| {
        report(GamesFromHere::find(&state, games.0.summaries()))
    });
    let helps = explorer.search.finding.as_ref().is_some_and(|found| !found.moves.is_empty());
    if helps && shown.is_rating_at_risk() {
        to_live.write(PlayRequest::NoteHelp);
    }
}

#[derive(Component, Default)]
struct PointedMove;

fn show_pointed(explorer: Res<Explorer>, shown: Shown, mut layer: Layer<PointedMove>) {
    let state = shown.game().state();
    let cell = explorer
        .pointed
        .filter(|&cell| explorer.search.finding.is_some() && state.is_playable(cell));
    layer.show(cell.map(|cell| (cell, Shape::Ghost(state.turn()))));
}
