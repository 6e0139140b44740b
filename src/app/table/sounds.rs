//! Which sound each event makes.

use bevy::prelude::*;

use super::events::GameEvent;
use super::state::Table;
use crate::app::theme::sound::Sound;

pub fn plugin(app: &mut App) {
    app.add_observer(accompany);
}

fn accompany(event: On<GameEvent>, table: Res<Table>, mut commands: Commands) {
    commands.trigger(match *event {
        GameEvent::Moved(mark) => Sound::Placed(mark),
        GameEvent::TakenBack => Sound::TakenBack,
        GameEvent::Ended(result) => match result.winner() {
            None => Sound::Drawn,
            Some(winner) if table.lone_person() == Some(winner.opponent()) => Sound::Lost,
            Some(_) => Sound::Won,
        },
        _ => return,
    });
}
