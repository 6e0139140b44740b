//! The person's rating at each game, and the opponent that matches it.

use std::collections::HashSet;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use tictactree::game::{Origin, Player, Rating};
use tictactree::{Computer, Level, Rules};

use crate::app::platform;
use crate::app::services::skill::{Score, Skill};
use crate::app::services::stage::Stage;
use crate::app::services::storage::{Disk, Entry, Journal, journal_plugin};
use crate::app::session::live::RatedGame;
use crate::app::session::{GameEvent, GameId, Live, PlayRequest};

pub fn plugin(app: &mut App) {
    app.add_plugins(journal_plugin::<Outcome>).init_resource::<OwnRating>().add_observer(record);
    app.add_systems(Update, (work_out, match_opponent).chain().in_set(Stage::Follow));
}

/// One rated game.
#[derive(Serialize, Deserialize)]
pub struct Outcome {
    time: String,
    board: String,
    rule: String,
    opponent: u16,
    score: Score,
    /// Its file in the list of games. A game that was left has a loss here until it is finished.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    game: Option<String>,
}

impl Entry for Outcome {
    const FILE: &str = "ratings.json";
}

/// The rating at the game that is being played.
#[derive(Resource)]
pub struct OwnRating {
    rules: Option<Rules>,
    pub skill: Skill,
    /// The game that made the last change, while it is still on the board.
    pub changed_by: Option<GameId>,
}

fn skill_after(results: impl Iterator<Item = (u16, Score)>) -> Skill {
    Skill::after(Level::Easy.rating().get().into(), results)
}

impl Default for OwnRating {
    fn default() -> Self {
        Self { rules: None, skill: skill_after(std::iter::empty()), changed_by: None }
    }
}

/// A level is called by its name.
pub fn computer_at(rating: Rating) -> Computer {
    let level = Level::nearest(rating);
    if level.rating() == rating { Computer::Level(level) } else { Computer::Rated(rating) }
}

fn record(
    event: On<GameEvent>,
    disk: Res<Disk>,
    mut journal: ResMut<Journal<Outcome>>,
    mut own: ResMut<OwnRating>,
) {
    let GameEvent::Rated(RatedGame { id, ref entry, rules, opponent, score }) = *event else {
        return;
    };
    let outcome = Outcome {
        time: platform::timestamp().to_string(),
        board: rules.to_string(),
        rule: rules.rule().to_string(),
        opponent: opponent.get(),
        score,
        game: entry.clone(),
    };
    journal.add(outcome, &disk);
    own.changed_by = Some(id);
}

fn work_out(journal: Res<Journal<Outcome>>, live: Res<Live>, mut own: ResMut<OwnRating>) {
    let rules = live.game().rules();
    own.changed_by.take_if(|game| *game != live.game_id());
    if own.rules.replace(rules) != Some(rules) || journal.is_changed() {
        let (board, rule) = (rules.to_string(), rules.rule().to_string());
        let mut seen = HashSet::new();
        let newest_first = journal.entries().iter().rev();
        let games: Vec<&Outcome> = newest_first
            .filter(|it| it.board == board && it.rule == rule)
            .filter(|it| it.game.as_ref().is_none_or(|game| seen.insert(game)))
            .collect();
        own.skill = skill_after(games.iter().rev().map(|game| (game.opponent, game.score)));
    }
}

/// The opponent changes only between games, so that each is played against one.
fn match_opponent(own: Res<OwnRating>, live: Res<Live>, mut requests: MessageWriter<PlayRequest>) {
    let is_between_games = live.game().origin() == Origin::Played && live.is_barely_begun();
    let Some(person) = live.lone_person().filter(|_| live.setup().is_matched && is_between_games)
    else {
        return;
    };
    let matched = computer_at(Rating::nearest(own.skill.rating()));
    if live.game().player(person.opponent()) != Player::Computer(matched) {
        requests.write(PlayRequest::MatchOpponent(matched));
    }
}
