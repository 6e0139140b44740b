//! The sounds of moves. A game's end has its tune from the board.

use bevy::prelude::*;

use super::live::GameEvent;
use super::studied::StudyEvent;
use crate::app::theme::sound::Sound;

pub fn plugin(app: &mut App) {
    app.add_observer(accompany_play).add_observer(accompany_study);
}

fn accompany_play(event: On<GameEvent>, mut commands: Commands) {
    commands.trigger(match *event {
        GameEvent::Moved(mark) => Sound::Placed(mark),
        GameEvent::TakenBack => Sound::TakenBack,
        GameEvent::ShortOfTime => Sound::ShortOfTime,
        _ => return,
    });
}

fn accompany_study(event: On<StudyEvent>, mut commands: Commands) {
    if let StudyEvent::Moved(mark) = *event {
        commands.trigger(Sound::Placed(mark));
    }
}
