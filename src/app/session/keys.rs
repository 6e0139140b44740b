//! The shortcuts that go straight to the game on the board.

use bevy::prelude::*;

use super::live::PlayRequest;
use super::studied::StudyRequest;
use crate::app::services::screen::{Focus, shows_live, shows_match, shows_studied};
use crate::app::services::shortcuts::{BindShortcut, Shortcut};
use crate::app::services::stage::Stage;
use crate::app::services::stroke::Stroke;
use crate::app::theme::widgets::steps;

pub const NEW_GAME: Shortcut = Shortcut::new(Stroke::plain('N'), "do-new-game");
pub const UNDO: Shortcut = Shortcut::new(Stroke::command('Z'), "do-undo").repeating();
pub const REDO: Shortcut = Shortcut::new(Stroke::command('Y'), "do-redo").repeating();
pub const PAUSE: Shortcut = Shortcut::new(Stroke::plain('P'), "do-pause");
pub const SWAP_SIDES: Shortcut = Shortcut::new(Stroke::plain('S'), "do-swap");
pub const SAVE: Shortcut = Shortcut::new(Stroke::command('S'), "do-save");
const SHIFTED_UNDO: Shortcut = Shortcut::unlisted(UNDO.stroke.shifted()).repeating();

/// Shows the position this many moves on, in whichever game is on the board.
#[derive(Message, Clone, Copy, Debug)]
pub struct Step(pub isize);

pub fn plugin(app: &mut App) {
    for (shortcut, request) in [
        (NEW_GAME, PlayRequest::NewGame),
        (UNDO, PlayRequest::Undo),
        (REDO, PlayRequest::Redo),
        (SHIFTED_UNDO, PlayRequest::Redo),
        (PAUSE, PlayRequest::TogglePause),
        (SWAP_SIDES, PlayRequest::SwapSides),
    ] {
        app.bind_if(shows_live, shortcut, request);
    }
    app.bind_if(shows_studied, UNDO, StudyRequest::Undo);
    for redo in [REDO, SHIFTED_UNDO] {
        app.bind_if(shows_studied, redo, StudyRequest::Redo);
    }
    for step in steps::ALL {
        app.bind_if(shows_match, step.shortcut, Step(step.by));
    }
    app.add_message::<Step>().add_systems(Update, pass_steps_on.in_set(Stage::Request));
}

fn pass_steps_on(
    mut steps: MessageReader<Step>,
    focus: Res<Focus>,
    mut to_live: MessageWriter<PlayRequest>,
    mut to_study: MessageWriter<StudyRequest>,
) {
    for &Step(plies) in steps.read() {
        match *focus {
            Focus::Live => _ = to_live.write(PlayRequest::Step(plies)),
            Focus::Studied => _ = to_study.write(StudyRequest::Step(plies)),
        }
    }
}
