//! The sounds of moves. A game's end has its tune from the board.

use bevy::prelude::*;

use super::events::GameEvent;
use crate::app::theme::sound::Sound;

pub fn plugin(app: &mut App) {
    app.add_observer(accompany);
}

fn accompany(event: On<GameEvent>, mut commands: Commands) {
    commands.trigger(match *event {
        GameEvent::Moved(mark) => Sound::Placed(mark),
        GameEvent::TakenBack => Sound::TakenBack,
        _ => return,
    });
}
