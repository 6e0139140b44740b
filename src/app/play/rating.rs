//! The person's rating at each game, and the opponent that matches it.

use bevy::prelude::*;
use tictactree::game::{Origin, Player, Rating};
use tictactree::{Computer, Level, Rules};

use crate::app::services::stage::Stage;
use crate::app::services::storage::Journal;
use crate::app::session::ratings::{Outcome, Record};
use crate::app::session::{GameEvent, GameId, Live, PlayRequest};

pub fn plugin(app: &mut App) {
    app.insert_resource(OwnRating { record: Record::at(Rules::CLASSIC, &[]), changed_by: None });
    app.add_observer(note_change);
    app.add_systems(Update, (work_out, match_opponent).chain().in_set(Stage::Follow));
}

/// The record at the game that is being played.
#[derive(Resource, Deref)]
pub struct OwnRating {
    #[deref]
    record: Record,
    /// The game that made the last change, while it is still on the board.
    pub changed_by: Option<GameId>,
}

/// A level is called by its name.
pub fn computer_at(rating: Rating) -> Computer {
    let level = Level::nearest(rating);
    if level.rating() == rating { Computer::Level(level) } else { Computer::Rated(rating) }
}

fn note_change(event: On<GameEvent>, mut own: ResMut<OwnRating>) {
    if let GameEvent::Rated(rated) = &*event {
        own.changed_by = Some(rated.id);
    }
}

fn work_out(journal: Res<Journal<Outcome>>, live: Res<Live>, mut own: ResMut<OwnRating>) {
    own.changed_by.take_if(|game| *game != live.game_id());
    if own.rules != live.game().rules() || journal.is_changed() {
        own.record = Record::at(live.game().rules(), journal.entries());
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
