//! The computer's moves.

use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use bevy::prelude::*;
use tictactree::{Computer, Level, Limits, Move, Opponent, Seat, Variant};

use super::events::Request;
use super::state::{AtTable, GameId, Revision};
use crate::app::services::alarm::Alarm;
use crate::app::services::explain::Explain;
use crate::app::services::jobs::{Job, Jobs, Panicked, finish, on_spare_cores};
use crate::app::services::notices::{Notice, Topic};
use crate::app::services::phrase::{Phrase, phrase};
use crate::app::services::shortcuts::{BindShortcut, Shortcut};
use crate::app::services::stage::Stage;
use crate::app::services::stroke::Stroke;

pub const MOVE_NOW: Shortcut = Shortcut::new(Stroke::plain('G'), "do-move-now");

pub fn plugin(app: &mut App) {
    app.init_resource::<Thinking>().init_resource::<Opponents>().init_resource::<Pace>();
    app.add_message::<MoveNow>().bind(MOVE_NOW, MoveNow);
    app.add_systems(Update, (collect.in_set(Stage::Request), start.in_set(Stage::Follow)));
}

/// Ends the search, and plays the best move so far.
#[derive(Message, Clone, Copy, Debug)]
pub struct MoveNow;

/// The least time before a reply, so that the mark before it has been drawn and seen.
#[derive(Resource)]
pub struct Pace(pub Duration);

impl Default for Pace {
    fn default() -> Self {
        Self(Duration::from_millis(280))
    }
}

#[derive(Resource, Default)]
pub struct Thinking {
    /// The state of the table that the search is about.
    revision: Revision,
    pub search: Option<Job<Result<Move, Phrase>>>,
}

/// Shared with the job, which a stopped search holds for a few more milliseconds.
type SharedOpponent = Arc<Mutex<Box<dyn Opponent>>>;

/// The opponent in each seat, which lives as long as the game and its seat do.
#[derive(Resource)]
pub struct Opponents {
    /// Makes an opponent from its kind and a seed. Tests put their own here.
    pub make: fn(Computer, Option<u64>) -> Box<dyn Opponent>,
    game: GameId,
    seated: [Option<(Computer, SharedOpponent)>; 2],
}

impl Default for Opponents {
    fn default() -> Self {
        Self { make: Computer::opponent, game: default(), seated: default() }
    }
}

impl Opponents {
    fn in_seat(&mut self, seat: Seat, computer: Computer, seed: u64) -> SharedOpponent {
        let slot = &mut self.seated[seat.index()];
        slot.take_if(|(seated, _)| *seated != computer);
        let make = || (computer, Arc::new(Mutex::new((self.make)(computer, Some(seed)))));
        Arc::clone(&slot.get_or_insert_with(make).1)
    }
}

pub fn collect(
    mut thinking: ResMut<Thinking>,
    mut opponents: ResMut<Opponents>,
    table: AtTable,
    pace: Res<Pace>,
    alarm: Res<Alarm>,
    mut requests: MessageWriter<Request>,
    mut notices: MessageWriter<Notice>,
) {
    // Two computers play slowly enough to follow.
    let pause = if table.has_person() { pace.0 } else { 2 * pace.0 };
    if let Some(wait) = thinking.search.as_ref().and_then(|search| pause.checked_sub(search.age()))
    {
        return alarm.ring_within(wait);
    }
    match finish(&mut thinking.search) {
        None => return,
        Some(Ok(Ok(played))) => {
            requests.write(Request::Computed(played, thinking.revision));
            notices.write(Notice::Solved(Topic::Opponent));
            return;
        }
        Some(Ok(Err(cause))) => {
            let problem = phrase("opponent-failed").nest("cause", cause);
            notices.write(Notice::Problem(Topic::Opponent, problem));
        }
        Some(Err(Panicked)) => {}
    }
    // "Play on" then tries again with a fresh opponent.
    opponents.seated = default();
    requests.write(Request::Pause);
}

pub fn start(
    mut thinking: ResMut<Thinking>,
    mut opponents: ResMut<Opponents>,
    mut hurries: MessageReader<MoveNow>,
    table: AtTable,
    jobs: Jobs,
    alarm: Res<Alarm>,
) {
    if thinking.revision != table.revision() {
        *thinking = Thinking { revision: table.revision(), search: None };
    }
    if std::mem::replace(&mut opponents.game, table.game_id()) != table.game_id() {
        opponents.seated = default();
    }
    if let Some(search) = hurries.read().last().and(thinking.search.as_ref()) {
        search.control.stop();
    }
    let Some(computer) = table.computer_to_move() else { return };
    alarm.show_progress();
    if thinking.search.is_some() {
        return;
    }
    let limits = match computer {
        _ if computer.rating().is_some() && table.seed().is_given => {
            Limits::new().with_nodes(Level::MASTER_NODES)
        }
        _ => on_spare_cores(),
    };
    let game = table.game().clone();
    let opponent =
        opponents.in_seat(game.seat_of(game.state().turn()), computer, table.seed().value);
    thinking.search = Some(jobs.start(move |control| {
        let mut opponent = opponent.lock().unwrap_or_else(PoisonError::into_inner);
        let played =
            opponent.choose(&game, limits, control).map_err(|error| error.explain())?.played;
        game.state().clone().apply(played).map_err(|error| error.explain())?;
        Ok(played)
    }));
}
