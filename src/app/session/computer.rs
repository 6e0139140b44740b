//! The computer's moves.

use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use bevy::prelude::*;
use tictactree::game::{MoveTime, Player, Rating, Seat};
use tictactree::players::{Opponent, OpponentError};
use tictactree::rules::{Ending, GameResult};
use tictactree::{Cell, Computer, GameState, Level, Limits, Move, Report, Value, Variant};

use super::engines::OtherPrograms;
use super::events::Request;
use super::keys::is_at_hand;
use super::state::{AtTable, GameId, Revision};
use crate::app::services::explain::Explain;
use crate::app::services::jobs::{Job, Jobs, Panicked, finish, on_spare_cores};
use crate::app::services::notices::{Notice, Topic};
use crate::app::services::phrase::{Phrase, phrase};
use crate::app::services::redraw::Redraw;
use crate::app::services::shortcuts::{BindShortcut, Shortcut};
use crate::app::services::stage::Stage;
use crate::app::services::stroke::Stroke;
use crate::app::theme::face::Mood;
use crate::app::theme::localization::Localization;
use crate::app::theme::names;

pub const MOVE_NOW: Shortcut = Shortcut::new(Stroke::plain('G'), "do-move-now");

pub fn plugin(app: &mut App) {
    app.init_resource::<Thinking>().init_resource::<Opponents>().init_resource::<Pace>();
    app.add_message::<MoveNow>().bind_if(is_at_hand, MOVE_NOW, MoveNow);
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

pub struct NoMove {
    cause: Phrase,
    sequel: Sequel,
}

/// What follows from a failure to move.
enum Sequel {
    Loss(Ending),
    /// Asking again would not help.
    Refusal,
    Retry,
}

impl From<OpponentError> for NoMove {
    fn from(error: OpponentError) -> Self {
        let sequel = match &error {
            OpponentError::Forfeit(forfeit) => Sequel::Loss(forfeit.ending()),
            OpponentError::Refused(_) | OpponentError::UnsupportedGame => Sequel::Refusal,
            _ => Sequel::Retry,
        };
        Self { cause: error.explain(), sequel }
    }
}

#[derive(Resource, Default)]
pub struct Thinking {
    /// The state of the table that the search is about.
    revision: Revision,
    pub search: Option<Job<Result<(Move, Mood), NoMove>>>,
    /// How the computer felt about its last move, and the state of the table that it made it in.
    feeling: Option<(Revision, Mood)>,
}

impl Thinking {
    /// The mood that the computer's last move left it in, until the game goes on.
    pub fn mood(&self) -> Mood {
        let is_fresh = |&(then, _): &(Revision, Mood)| then.0 + 1 == self.revision.0;
        self.feeling.filter(is_fresh).map(|(_, mood)| mood).unwrap_or_default()
    }
}

/// What the computer makes of `state`, which its move has led to.
fn mood_in(state: &GameState, report: Option<&Report>) -> Mood {
    let beats_it = |cell: Cell| {
        let mut next = state.clone();
        next.apply(cell.into()).is_ok()
            && next.result().and_then(GameResult::winner) == Some(state.turn())
    };
    match report.map(|report| (report.value, report.estimate.share())) {
        _ if state.legal_cells().any(beats_it) => Mood::Worried,
        Some((Value::Loss, _) | (Value::Unknown, ..0.3)) => Mood::Worried,
        Some((Value::Win, _) | (Value::Unknown, 0.7..)) => Mood::Pleased,
        _ => Mood::Calm,
    }
}

/// Shared with the job, which a stopped search holds for a few more milliseconds.
pub(super) type SharedOpponent = Arc<Mutex<Box<dyn Opponent>>>;

/// The opponent in each seat, which lives as long as the game and its seat do.
#[derive(Resource)]
pub struct Opponents {
    /// Makes an opponent from its kind and a seed. Tests put their own here.
    pub make: fn(Computer, Option<u64>) -> Box<dyn Opponent>,
    game: GameId,
    seated: [Option<(Player, SharedOpponent)>; 2],
}

impl Default for Opponents {
    fn default() -> Self {
        Self { make: Computer::opponent, game: default(), seated: default() }
    }
}

impl Opponents {
    /// `None` for a person, and for a program that is not on the list.
    pub(super) fn in_seat(
        &mut self,
        table: &AtTable,
        seat: Seat,
        others: &OtherPrograms,
    ) -> Option<SharedOpponent> {
        let (player, seed) = (table.game().seated(seat), table.seed().value);
        let slot = &mut self.seated[seat.index()];
        if slot.as_ref().is_none_or(|(seated, _)| *seated != player) {
            let opponent = match player {
                Player::Computer(computer) => Some((self.make)(computer, Some(seed))),
                Player::External(name) => others.opponent(name, seed),
                _ => None,
            };
            *slot = opponent.map(|opponent| (player, Arc::new(Mutex::new(opponent))));
        }
        slot.as_ref().map(|(_, opponent)| Arc::clone(opponent))
    }

    /// Lets go of those who have left their seats, and of programs once the game is over.
    fn dismiss_idle(&mut self, table: &AtTable) {
        for (seat, slot) in Seat::BOTH.into_iter().zip(&mut self.seated) {
            let is_done = |player| matches!(player, Player::External(_)) && table.mover().is_none();
            slot.take_if(|&mut (player, _)| player != table.game().seated(seat) || is_done(player));
        }
    }
}

/// The most that the clock allows for the next move. Only Master can tell a hard choice.
fn budget(table: &AtTable) -> Option<Duration> {
    move_time(table).map(|time| if manages_time(table) { time.hard } else { time.soft })
}

fn move_time(table: &AtTable) -> Option<MoveTime> {
    Some(table.clock?.move_time(table.game().seat_to_act(), table.game().state().free_count()))
}

/// With a given seed Master counts nodes instead, so that the game repeats.
fn manages_time(table: &AtTable) -> bool {
    let rules = table.game().rules();
    let is_master = |computer: Computer| computer.rating() == Some(Rating::MAX);
    matches!(table.mover(), Some(Player::Computer(computer)) if is_master(computer))
        && rules.rule().is_in_a_row()
        && (table.setup().terms.under(rules).thinking.is_some() || !table.seed().is_given)
}

fn own_limits(computer: Computer, table: &AtTable) -> Limits {
    let rules = table.game().rules();
    let limits = match table.setup().terms.under(rules).thinking {
        _ if computer.rating().is_none() => on_spare_cores(),
        Some(time) => on_spare_cores().with_time(time),
        None if table.seed().is_given => Limits::new().with_nodes(Level::master_nodes(rules)),
        None => on_spare_cores(),
    };
    match move_time(table).filter(|_| manages_time(table)) {
        Some(time) => limits.with_usual_time(time.soft),
        None => limits,
    }
}

pub fn collect(
    mut thinking: ResMut<Thinking>,
    mut opponents: ResMut<Opponents>,
    table: AtTable,
    pace: Res<Pace>,
    redraw: Res<Redraw>,
    text: Res<Localization>,
    mut requests: MessageWriter<Request>,
    mut notices: MessageWriter<Notice>,
) {
    // Two computers play slowly enough to follow.
    let pause = if table.has_person() { pace.0 } else { 2 * pace.0 };
    let budget = budget(&table);
    let pause = pause.min(budget.unwrap_or(pause));
    // Levels that count nodes know nothing of the clock.
    if let Some((search, budget)) =
        thinking.search.as_ref().zip(budget).filter(|_| table.can_hurry())
    {
        match budget.checked_sub(search.age()) {
            Some(rest) => redraw.within(rest),
            None => search.control.stop(),
        }
    }
    if let Some(wait) = thinking.search.as_ref().and_then(|search| pause.checked_sub(search.age()))
    {
        return redraw.within(wait);
    }
    match finish(&mut thinking.search) {
        None => return,
        Some(Ok(Ok((played, mood)))) => {
            thinking.feeling = Some((thinking.revision, mood));
            requests.write(Request::Computed(played, thinking.revision));
            notices.write(Notice::Solved(Topic::Opponent));
            return;
        }
        Some(Ok(Err(NoMove { cause, sequel: Sequel::Loss(ending) }))) => {
            let loser = names::player(table.game().seated(table.game().seat_to_act()));
            let reason = phrase("engine-forfeits").nest("player", loser).nest("cause", cause);
            requests.write(Request::Forfeit(ending, text.say(reason.clone()), thinking.revision));
            notices.write(Notice::Problem(Topic::Opponent, reason));
            return;
        }
        Some(Ok(Err(NoMove { cause, sequel }))) => {
            let is_refusal = matches!(sequel, Sequel::Refusal);
            let key = if is_refusal { "opponent-refused" } else { "opponent-failed" };
            let problem = phrase(key).nest("cause", cause);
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
    others: OtherPrograms,
    jobs: Jobs,
    redraw: Res<Redraw>,
    mut requests: MessageWriter<Request>,
    mut notices: MessageWriter<Notice>,
) {
    if thinking.revision != table.revision() {
        thinking.revision = table.revision();
        thinking.search = None;
    }
    if std::mem::replace(&mut opponents.game, table.game_id()) != table.game_id() {
        opponents.seated = default();
        others.messages.clear();
        notices.write(Notice::Solved(Topic::Opponent));
    }
    opponents.dismiss_idle(&table);
    if let Some(search) =
        hurries.read().last().and(thinking.search.as_ref()).filter(|_| table.can_hurry())
    {
        search.control.stop();
        // A hurried opponent is weaker than its rating.
        requests.write(Request::NoteHelp);
    }
    let Some(player) = table.computer_to_move() else { return };
    redraw.show_progress();
    if thinking.search.is_some() {
        return;
    }
    let Some(opponent) = opponents.in_seat(&table, table.game().seat_to_act(), &others) else {
        // One from the command line is listed as soon as it has been tried.
        if !others.adding.is_busy() {
            let problem = phrase("engine-unlisted").nest("player", names::player(player));
            notices.write(Notice::Problem(Topic::Opponent, problem));
            requests.write(Request::Pause);
        }
        return;
    };
    let limits = match player {
        Player::Computer(computer) => own_limits(computer, &table),
        _ => {
            others.limits().with_time(others.list.time.min(budget(&table).unwrap_or(Duration::MAX)))
        }
    };
    let game = table.game().clone();
    thinking.search = Some(jobs.start(move |control| {
        let mut opponent = opponent.lock().unwrap_or_else(PoisonError::into_inner);
        let decision = opponent.choose(&game, limits, control)?;
        let mut game = game;
        game.play(decision.played)
            .map_err(|error| NoMove { cause: error.explain(), sequel: Sequel::Retry })?;
        Ok((decision.played, mood_in(game.state(), decision.report.as_ref())))
    }));
}
