//! Answers a defence that the person tries in a position that is proven lost.

use bevy::prelude::*;
use tictactree::{Mark, Value, Variant};
use web_time::Instant;

use super::engine::Analysing;
use crate::app::services::redraw::Redraw;
use crate::app::services::screen::{StudyPage, Studying};
use crate::app::services::stage::Stage;
use crate::app::session::live::computer::Pace;
use crate::app::session::{Mode, Revision, Shown, Studied, StudyEvent, StudyRequest};

pub fn plugin(app: &mut App) {
    app.init_resource::<Answering>().add_message::<ToggleAnswers>().add_observer(notice_defence);
    app.add_systems(Update, answer.in_set(Stage::Request));
}

#[derive(Message, Clone, Copy, Debug)]
pub struct ToggleAnswers;

#[derive(Resource, Default)]
pub struct Answering {
    pub is_off: bool,
    /// The side that the engine last proved lost.
    defender: Option<Mark>,
    /// The revision after a defence, and when it was made.
    due: Option<(Revision, Instant)>,
}

/// A move that has its answer in the tree already is a step along a line, not a new defence.
fn notice_defence(event: On<StudyEvent>, mut answering: ResMut<Answering>, studied: Res<Studied>) {
    match *event {
        StudyEvent::Moved(mark) if answering.defender == Some(mark) => {
            let is_new = studied.game().children(studied.game().cursor()).is_empty();
            answering.due = is_new.then(|| (studied.revision(), Instant::now()));
        }
        StudyEvent::Loaded => answering.defender = None,
        _ => {}
    }
}

fn answer(
    mut toggles: MessageReader<ToggleAnswers>,
    mut answering: ResMut<Answering>,
    analysing: Res<Analysing>,
    shown: Shown,
    studying: Studying,
    pace: Res<Pace>,
    redraw: Res<Redraw>,
    mut requests: MessageWriter<StudyRequest>,
) {
    answering.is_off ^= toggles.read().count() % 2 == 1;
    let mover = shown.game().state().turn();
    match analysing.value() {
        Value::Win => answering.defender = Some(mover.opponent()),
        Value::Loss => answering.defender = Some(mover),
        // The engine needs a moment to find the proof again after each move.
        _ if analysing.is_on => {}
        _ => answering.defender = None,
    }
    let is_wanted =
        !answering.is_off && studying.shows(StudyPage::Engine) && shown.mode() == Mode::Studying;
    answering.due.take_if(|(revision, _)| *revision != shown.revision() || !is_wanted);
    let Some((revision, since)) = answering.due.filter(|_| analysing.value() == Value::Win) else {
        return;
    };
    match pace.0.checked_sub(since.elapsed()) {
        Some(wait) => redraw.within(wait),
        None => {
            _ = requests.write(StudyRequest::Explore(vec![analysing.lines()[0].cell()], revision))
        }
    }
}
