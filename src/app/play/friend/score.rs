//! The score against each friend, at whatever games.

use std::collections::HashSet;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use tictactree::game::Standing;

use crate::app::platform;
use crate::app::services::skill::Score;
use crate::app::services::storage::{Disk, Entry, Journal, journal_plugin};
use crate::app::session::GameEvent;
use crate::app::session::live::Friend;

pub fn plugin(app: &mut App) {
    app.add_plugins(journal_plugin::<FriendResult>).add_observer(record);
}

#[derive(Serialize, Deserialize)]
pub struct FriendResult {
    time: String,
    friend: String,
    /// A later result for the same game replaces an earlier one.
    game: String,
    score: Score,
}

impl Entry for FriendResult {
    const FILE: &str = "friends.json";
    const IS_PERSONAL: bool = true;
}

fn record(event: On<GameEvent>, disk: Res<Disk>, mut journal: ResMut<Journal<FriendResult>>) {
    if let GameEvent::Scored { friend, game, score } = (*event).clone() {
        journal.add(
            FriendResult { time: platform::timestamp().to_string(), friend, game, score },
            &disk,
        );
    }
}

/// The person's own results.
pub fn against(journal: &Journal<FriendResult>, friend: &Friend) -> Standing {
    let (key, mut seen, mut standing) = (friend.key(), HashSet::new(), Standing::default());
    for result in
        journal.entries().iter().rev().filter(|it| it.friend == key && seen.insert(&it.game))
    {
        match result.score {
            Score::Win => standing.wins += 1,
            Score::Draw => standing.draws += 1,
            Score::Loss => standing.losses += 1,
        }
    }
    standing
}
