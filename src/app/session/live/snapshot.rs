//! What a stored live game holds beside its match: the set-up, the clock, the names and the scores.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use tictactree::game::{Clock, Origin, Player, Seat, Standing, TimeControl};
use tictactree::{Mark, Match, Rules, Variant};

use super::friend::Friend;
use super::match_settings::{MatchSettings, Opening};
use super::scores::Pairing;
use super::setup::Setup;
use super::state::{Help, Live, Seed, seat_by_marks};
use crate::app::services::settings::is_gomoku;
use crate::app::session::game_file::GameFile;
use crate::app::session::mode::Mode;
use crate::app::session::snapshot::WindowState;
use crate::app::session::state::Session;
use crate::app::theme::names;

const UNAIDED: &str = "unaided";
const AIDED: &str = "aided";
const CONCEDED: &str = "conceded";
const REMATCH: &str = "rematch";

/// A game, and who holds X and O at its start.
#[derive(Serialize, Deserialize)]
struct StoredPairing {
    board: String,
    exact: bool,
    rule: Option<String>,
    players: [String; 2],
    /// The wins, draws and losses of the first of them.
    #[serde(default)]
    score: [u32; 3],
}

#[derive(Serialize, Deserialize)]
struct Fields {
    #[serde(flatten)]
    pairing: StoredPairing,
    /// Of those who start with X and O.
    #[serde(default)]
    names: [String; 2],
    #[serde(default)]
    o_hosts: bool,
    #[serde(default)]
    o_starts: bool,
    #[serde(default)]
    alternates: bool,
    #[serde(default)]
    matched: bool,
    #[serde(default)]
    handicap: i8,
    opening: Option<String>,
    /// The main time and the increment. All times are in milliseconds.
    time_control: Option<[u64; 2]>,
    /// What the first and the second seat have left.
    time_left: Option<[u64; 2]>,
    thinking: Option<u64>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    strict: bool,
    /// Each with its host first.
    #[serde(default)]
    scores: Vec<StoredPairing>,
    /// It has keys, so only the autosave and an unfinished game's entry hold it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    friend: Option<Friend>,
}

impl StoredPairing {
    fn of((rules, players): Pairing, score: Standing) -> Self {
        Self {
            board: rules.to_string(),
            exact: rules.is_exact(),
            rule: Some(rules.rule().to_string()),
            players: players.map(|player| player.to_string()),
            score: [score.wins, score.draws, score.losses],
        }
    }

    fn read(&self) -> Option<(Pairing, Standing)> {
        let ([x, o], [wins, draws, losses]) = (&self.players, self.score);
        let mut rules = self.board.parse::<Rules>().ok()?.with_exact(self.exact);
        if let Some(rule) = &self.rule {
            rules = rules.with_rule(rule.parse().ok()?).ok()?;
        }
        Some(((rules, [x.parse().ok()?, o.parse().ok()?]), Standing { wins, draws, losses }))
    }
}

/// Turns a pair that is by host and guest into one by mark, and the other way round.
fn by_mark<Item>(host: Mark, [first, second]: [Item; 2]) -> [Item; 2] {
    if host == Mark::X { [first, second] } else { [second, first] }
}

impl Fields {
    fn of(live: &Live) -> Self {
        let setup = live.setup;
        let milliseconds = |time: Duration| time.as_millis() as u64;
        let score = live.scores.get(setup.pairing());
        let score = if setup.host == Mark::X { score } else { score.reversed() };
        Self {
            pairing: StoredPairing::of((setup.rules, setup.players), score),
            names: by_mark(setup.host, live.names.clone()),
            o_hosts: setup.host == Mark::O,
            o_starts: setup.starter == Mark::O,
            alternates: setup.alternates,
            matched: setup.is_matched,
            handicap: setup.handicap,
            opening: Some(setup.settings.opening.to_string()),
            time_control: setup.settings.clock.map(|it| [it.main, it.increment].map(milliseconds)),
            time_left: live.clock.map(|it| Seat::BOTH.map(|seat| milliseconds(it.left(seat)))),
            thinking: setup.settings.thinking.map(milliseconds),
            strict: setup.settings.is_strict,
            scores: live.scores.all().iter().map(|&(it, own)| StoredPairing::of(it, own)).collect(),
            friend: live.friend.clone(),
        }
    }

    fn live(self, session: Session, seed: Seed) -> Option<Live> {
        let ((rules, players), score) = self.pairing.read()?;
        let control = self.time_control.filter(|&[main, _]| main > 0).map(|times| {
            let [main, increment] = times.map(Duration::from_millis);
            TimeControl::new(main, increment)
        });
        let mark = |is_o| if is_o { Mark::O } else { Mark::X };
        let setup = Setup {
            rules,
            players,
            host: mark(self.o_hosts),
            starter: mark(self.o_starts),
            alternates: self.alternates,
            is_matched: self.matched,
            handicap: self.handicap,
            settings: MatchSettings {
                opening: self.opening.and_then(|name| name.parse().ok()).unwrap_or_default(),
                // In the first releases a clock was set for gomoku alone.
                clock: control.filter(|_| self.time_left.is_some() || is_gomoku(rules)),
                thinking: self.thinking.map(Duration::from_millis),
                is_strict: self.strict,
            },
        };
        let mut live = Live::at(session, setup.with_players(players), seed);
        let host = live.setup.host;
        live.names = by_mark(host, self.names);
        for (pairing, score) in self.scores.iter().filter_map(StoredPairing::read) {
            live.scores.set(pairing, score);
        }
        live.scores
            .set(live.setup.pairing(), if host == Mark::X { score } else { score.reversed() });
        let left = self.time_left.map(|left| left.map(Duration::from_millis));
        live.clock = control.zip(left).map(|(control, left)| Clock::resumed(control, left));
        live.round = self.friend.as_ref().map_or(0, |friend| friend.shared().round());
        live.friend = self.friend;
        Some(live)
    }
}

/// What the match itself says of its set-up. Its clock starts again.
fn as_played(session: Session, seed: Seed) -> Live {
    let game = session.game();
    let seconds =
        |key| Some(Duration::from_secs(game.property(key)?.split(' ').next()?.parse().ok()?));
    let main = seconds("TM").filter(|main| !main.is_zero());
    let settings = MatchSettings {
        opening: game.opening_rule().map_or(Opening::Free, Opening::Rule),
        clock: main.map(|main| TimeControl::new(main, seconds("OT").unwrap_or_default())),
        ..MatchSettings::default()
    };
    let starter = game.start().turn();
    let players = by_mark(starter, Seat::BOTH.map(|seat| game.seated(seat)));
    let setup = Setup { rules: game.rules(), starter, settings, ..Setup::default() };
    let mut live = Live::at(session, setup.with_players(players), seed).with_full_clock();
    let name = |mark| names::person(live.game(), mark).unwrap_or_default().to_owned();
    live.names = [live.host(), live.host().opponent()].map(name);
    live
}

/// Whether a game from the list was put aside while it was being played.
pub fn can_go_on(game: &Match) -> bool {
    game.result().is_none() && (game.origin() == Origin::Played || WindowState::is_in(game))
}

/// Whether such a game counts as lost meanwhile.
pub fn is_conceded(game: &Match) -> bool {
    WindowState::take_from(&mut game.clone()).has(CONCEDED)
}

impl Live {
    fn stored(&self, mut state: WindowState, fields: Fields) -> Match {
        state.add_word_if(self.help == Help::None, UNAIDED);
        state.add_word_if(self.help == Help::Given, AIDED);
        state.add_word_if(self.is_conceded, CONCEDED);
        state.add_word_if(self.is_rematch, REMATCH);
        state.add_fields(fields);
        state.stored_with(&self.game)
    }

    pub(in crate::app::session) fn for_autosave(&self) -> Match {
        self.stored(self.window_state(), Fields::of(self))
    }

    /// An unfinished game holds what it needs to go on, but no path and no other game's score.
    pub(in crate::app::session) fn for_list(&self) -> Match {
        let mut game = self.game.clone();
        match game.result() {
            None => {
                return self.stored(
                    WindowState::default(),
                    Fields { scores: Vec::new(), ..Fields::of(self) },
                );
            }
            // Its entry has gone to Study, and the results must not count it twice.
            Some(_) if self.list_entry.is_none() => game.set_origin(Origin::SetUp),
            Some(_) => {}
        }
        game
    }

    /// An unfinished game from the list.
    pub(super) fn listed(mut game: Match, entry: GameFile, seed: Seed) -> Self {
        let state = WindowState::take_from(&mut game);
        let mut session = Session::new(game, Mode::Playing);
        session.list_entry = Some(entry);
        Self::restored(session, &state, seed)
    }

    pub(in crate::app::session) fn restored(
        session: Session,
        state: &WindowState,
        seed: Seed,
    ) -> Self {
        let stored = state.fields().and_then(|it: Fields| it.live(session.clone(), seed));
        let mut live = stored.unwrap_or_else(|| as_played(session, seed));
        live.is_conceded = state.has(CONCEDED);
        live.is_rematch = state.has(REMATCH);
        live.help = match state.has(AIDED) {
            true => Help::Given,
            false if state.has(UNAIDED) || live.game.main_line().is_empty() => Help::None,
            false => Help::Unknown,
        };
        if live.mode == Mode::Studying {
            let end = live.game.main_end();
            live.game.go_to(end);
            live.mode = Mode::Playing;
        }
        // Without its keys a friend's game can go on only at one screen.
        let has_moves = live.game.line().len() > live.dealt_moves();
        if live.friend.is_none() && has_moves && live.players().contains(&Player::Friend) {
            seat_by_marks(&mut live.game, [Player::Human; 2]);
            live.setup = live.setup.with_players([Player::Human; 2]);
        }
        live.wait_for_player();
        live
    }

    /// A clock waits until the player is back at the board, and so does another program.
    pub(super) fn wait_for_player(&mut self) {
        let is_fair = self.setup.settings_in_force().opening == Opening::Fair;
        if is_fair && self.game.origin() == Origin::Played && self.game.line().is_empty() {
            self.mode = Mode::Dealing;
        } else if self.is_on_the_clock() || matches!(self.mover(), Some(Player::External(_))) {
            self.mode = Mode::Paused;
        }
        self.friend.iter_mut().for_each(Friend::reconnect);
        self.wait_for_friend();
    }

    /// A new game of the same people, with their names and scores.
    pub(in crate::app::session) fn into_next(self) -> Self {
        Self { names: self.names, scores: self.scores, ..Self::new(self.setup, self.seed) }
    }
}
