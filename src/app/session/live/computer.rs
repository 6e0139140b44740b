//! The computer's moves.

use std::time::Duration;

use bevy::prelude::*;
use tictactree::game::{MoveTime, Player, Rating, Seat};
use tictactree::players::{Opponent, OpponentError};
use tictactree::rules::{Ending, GameResult};
use tictactree::{Cell, Computer, Control, GameState, Level, Limits, Move, Report, Value, Variant};

use super::clock::hold;
use super::opponent::SharedOpponent;
use super::requests::PlayRequest;
use super::state::Live;
use crate::app::services::explain::Explain;
use crate::app::services::jobs::{Job, Jobs, Panicked, finish, on_spare_cores};
use crate::app::services::notices::{Notice, Topic};
use crate::app::services::phrase::{Phrase, phrase};
use crate::app::services::redraw::Redraw;
use crate::app::services::screen::shows_live;
use crate::app::services::shortcuts::{BindShortcut, Shortcut};
use crate::app::services::stage::Stage;
use crate::app::services::stroke::Stroke;
use crate::app::session::engines::OtherPrograms;
use crate::app::session::state::{GameId, Revision};
use crate::app::theme::face::Mood;
use crate::app::theme::localization::Localization;
use crate::app::theme::names;

pub const MOVE_NOW: Shortcut = Shortcut::new(Stroke::plain('G'), "do-move-now");
const LONG_THOUGHT: Duration = Duration::from_millis(350);

pub fn plugin(app: &mut App) {
    app.init_resource::<Thinking>().init_resource::<Opponents>().init_resource::<Pace>();
    app.add_message::<MoveNow>().bind_if(shows_live, MOVE_NOW, MoveNow);
    app.add_systems(
        Update,
        (collect.in_set(Stage::Request), start.after(hold).in_set(Stage::Follow)),
    );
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
    /// The revision that the search is about.
    revision: Revision,
    pub search: Option<Job<Result<(Move, Mood), NoMove>>>,
    /// How the computer felt about its last move, and the game and the ply that the move led to.
    feeling: Option<((GameId, usize), Mood)>,
}

impl Thinking {
    /// A search that has gone on for long enough to show its progress, and can be hurried.
    pub fn long_search(&self, live: &Live) -> Option<&Control> {
        let search = self.search.as_ref().filter(|it| it.age() > LONG_THOUGHT && live.can_hurry());
        search.map(|search| &search.control)
    }

    /// The mood that the computer's last move left it in, until the game goes on.
    pub fn mood(&self, live: &Live) -> Mood {
        let now = (live.game_id(), live.game().ply());
        self.feeling.filter(|&(then, _)| then == now).map(|(_, mood)| mood).unwrap_or_default()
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

/// The opponent in each seat, which lives as long as the game and its seat do.
#[derive(Resource, Default)]
pub struct Opponents {
    /// Tests make opponents of their own, from the kind and a seed.
    pub stand_in: Option<fn(Computer, Option<u64>) -> Box<dyn Opponent>>,
    game: GameId,
    seated: [Option<(Player, SharedOpponent)>; 2],
}

impl Opponents {
    /// `None` for a person, and for a program that is not on the list.
    pub(super) fn in_seat(
        &mut self,
        live: &Live,
        seat: Seat,
        others: &OtherPrograms,
    ) -> Option<SharedOpponent> {
        let (player, seed) = (live.game().seated(seat), live.seed().value);
        let slot = &mut self.seated[seat.index()];
        if slot.as_ref().is_none_or(|(seated, _)| *seated != player) {
            let opponent = match (player, self.stand_in) {
                (Player::Computer(computer), None) => {
                    Some(SharedOpponent::built_in(computer, seed))
                }
                (Player::Computer(computer), Some(make)) => Some(make(computer, Some(seed)).into()),
                (Player::External(name), _) => others.opponent(name, seed).map(Into::into),
                _ => None,
            };
            *slot = opponent.map(|opponent| (player, opponent));
        }
        slot.as_ref().map(|(_, opponent)| opponent.clone())
    }

    /// Lets go of those who have left their seats, and of programs once the game is over.
    fn dismiss_idle(&mut self, live: &Live) {
        for (seat, slot) in Seat::BOTH.into_iter().zip(&mut self.seated) {
            let is_done = |player| matches!(player, Player::External(_)) && live.mover().is_none();
            slot.take_if(|&mut (player, _)| player != live.game().seated(seat) || is_done(player));
        }
    }
}

/// The most that the clock allows for the next move. Only Master can tell a hard choice.
fn budget(live: &Live) -> Option<Duration> {
    move_time(live).map(|time| if manages_time(live) { time.hard } else { time.soft })
}

fn move_time(live: &Live) -> Option<MoveTime> {
    Some(live.clock?.move_time(live.game().seat_to_act(), live.game().state().free_count()))
}

/// With a given seed Master counts nodes instead, so that the game repeats.
fn manages_time(live: &Live) -> bool {
    let rules = live.game().rules();
    let is_master = |computer: Computer| computer.rating() == Some(Rating::MAX);
    matches!(live.mover(), Some(Player::Computer(computer)) if is_master(computer))
        && rules.rule().is_in_a_row()
        && (live.setup().settings.under(rules).thinking.is_some() || !live.seed().is_given)
}

fn own_limits(computer: Computer, live: &Live) -> Limits {
    let rules = live.game().rules();
    let limits = match live.setup().settings.under(rules).thinking {
        _ if computer.rating().is_none() => on_spare_cores(),
        Some(time) => on_spare_cores().with_time(time),
        None if live.seed().is_given => Limits::new().with_nodes(Level::master_nodes(rules)),
        None => on_spare_cores(),
    };
    match move_time(live).filter(|_| manages_time(live)) {
        Some(time) => limits.with_usual_time(time.soft),
        None => limits,
    }
}

pub fn collect(
    mut thinking: ResMut<Thinking>,
    mut opponents: ResMut<Opponents>,
    live: Res<Live>,
    pace: Res<Pace>,
    redraw: Res<Redraw>,
    text: Res<Localization>,
    mut requests: MessageWriter<PlayRequest>,
    mut notices: MessageWriter<Notice>,
) {
    // Two computers play slowly enough to follow.
    let pause = if live.has_person() { pace.0 } else { 2 * pace.0 };
    let budget = budget(&live);
    let pause = pause.min(budget.unwrap_or(pause));
    // Levels that count nodes know nothing of the clock.
    if let Some((search, budget)) =
        thinking.search.as_ref().zip(budget).filter(|_| live.can_hurry())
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
            thinking.feeling = Some(((live.game_id(), live.game().ply() + 1), mood));
            requests.write(PlayRequest::Computed(played, thinking.revision));
            notices.write(Notice::Solved(Topic::Opponent));
            return;
        }
        Some(Ok(Err(NoMove { cause, sequel: Sequel::Loss(ending) }))) => {
            let loser = names::player(live.game().seated(live.game().seat_to_act()));
            let reason = phrase("engine-forfeits").nest("player", loser).nest("cause", cause);
            requests.write(PlayRequest::Forfeit(
                ending,
                text.say(reason.clone()),
                thinking.revision,
            ));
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
    requests.write(PlayRequest::Pause);
}

pub fn start(
    mut thinking: ResMut<Thinking>,
    mut opponents: ResMut<Opponents>,
    mut hurries: MessageReader<MoveNow>,
    live: Res<Live>,
    others: OtherPrograms,
    jobs: Jobs,
    redraw: Res<Redraw>,
    mut requests: MessageWriter<PlayRequest>,
    mut notices: MessageWriter<Notice>,
) {
    if thinking.revision != live.revision() || live.computer_to_move().is_none() {
        thinking.revision = live.revision();
        thinking.search = None;
    }
    if std::mem::replace(&mut opponents.game, live.game_id()) != live.game_id() {
        opponents.seated = default();
        others.messages.clear();
        notices.write(Notice::Solved(Topic::Opponent));
    }
    opponents.dismiss_idle(&live);
    if let Some(search) =
        hurries.read().last().and(thinking.search.as_ref()).filter(|_| live.can_hurry())
    {
        search.control.stop();
        // A hurried opponent is weaker than its rating.
        requests.write(PlayRequest::NoteHelp);
    }
    let Some(player) = live.computer_to_move() else { return };
    redraw.show_progress();
    if thinking.search.is_some() {
        return;
    }
    let Some(opponent) = opponents.in_seat(&live, live.game().seat_to_act(), &others) else {
        // One from the command line is listed as soon as it has been tried.
        if !others.adding.is_busy() {
            let problem = phrase("engine-unlisted").nest("player", names::player(player));
            notices.write(Notice::Problem(Topic::Opponent, problem));
            requests.write(PlayRequest::Pause);
        }
        return;
    };
    let limits = match player {
        Player::Computer(computer) => own_limits(computer, &live),
        _ => {
            others.limits().with_time(others.list.time.min(budget(&live).unwrap_or(Duration::MAX)))
        }
    };
    let game = live.game().clone();
    thinking.search = Some(jobs.start(async move |control| {
        let decision = opponent.choose(&game, limits, control).await?;
        let mut game = game;
        game.play(decision.played)
            .map_err(|error| NoMove { cause: error.explain(), sequel: Sequel::Retry })?;
        Ok((decision.played, mood_in(game.state(), decision.report.as_ref())))
    }));
}
