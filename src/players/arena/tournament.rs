//! Who plays whom, and the loop that plays a game.

use std::sync::{Arc, OnceLock};

use super::mistakes::{self, Mistakes};
use super::opening::balanced;
use crate::game::{Match, Origin};
use crate::players::{Opponent, OpponentError};
use crate::rules::{Ending, GameResult, GameState, Move, Outcome, Variant};
use crate::search::{Control, Limits};

/// A player in a tournament.
pub struct Entrant {
    /// What the games call it.
    pub name: String,
    /// For each of its moves.
    pub limits: Limits,
    /// Makes it anew for each game, from a seed, so that nothing carries over.
    pub opponent: Box<dyn Fn(u64) -> Box<dyn Opponent> + Sync>,
}

/// A round robin. Its games may be played in any order and on any threads, with the same results.
pub struct Tournament<'a> {
    /// The players. Results name them by their index here.
    pub entrants: &'a [Entrant],
    /// Where each game begins.
    pub start: GameState,
    /// The games of each pair, who take turns at playing X.
    pub games: usize,
    /// Picks the openings, and each player's seed for each game.
    pub seed: u64,
    /// Whether each round begins from a random balanced opening. `start` must then be empty.
    pub openings: bool,
    /// The limits for proving each position, if mistakes are to be counted.
    pub judge: Option<Limits>,
}

/// A game that is yet to be played.
pub struct Pairing {
    players: [usize; 2],
    seeds: [u64; 2],
    /// The round's seed, and its opening once a game has needed that.
    round: Arc<(u64, OnceLock<Match>)>,
}

/// A finished game.
pub struct Played {
    /// The opening's moves are marked as given.
    pub game: Match,
    pub(super) players: [usize; 2],
    pub(super) outcome: Outcome,
    /// Why X and O forfeited. One that did has lost, even if the other has too.
    pub(super) faults: [Option<String>; 2],
    pub(super) mistakes: [Mistakes; 2],
}

impl Tournament<'_> {
    /// The games, round by round. In a round each pair plays one opening with both marks.
    pub fn pairings(&self) -> impl Iterator<Item = Pairing> + Send {
        let mut rng = fastrand::Rng::with_seed(self.seed);
        (0..self.games).step_by(2).flat_map(move |played| {
            let (round, mut rng) = (Arc::new((rng.u64(..), OnceLock::new())), rng.fork());
            let pairs =
                (0..self.entrants.len()).flat_map(|b| (0..b).map(move |a| [[a, b], [b, a]]));
            let games = pairs.flat_map(move |both| both.into_iter().take(self.games - played));
            games.map(move |players| Pairing {
                players,
                seeds: [rng.u64(..), rng.u64(..)],
                round: Arc::clone(&round),
            })
        })
    }

    /// Plays a game. A player that fails, or makes an illegal move, loses it. If the other has not
    /// moved yet, it must show that it can, or both lose. `None` if `control` stops it.
    pub fn play(&self, pairing: &Pairing, control: &Control) -> Option<Played> {
        let (seed, opening) = &*pairing.round;
        let opening = opening.get_or_init(|| {
            let opening = self.openings.then(|| balanced(&self.start, *seed, control)).flatten();
            opening.unwrap_or_else(|| Match::starting_at(self.start.clone()))
        });
        let entrants = pairing.players.map(|index| &self.entrants[index]);
        let mut opponents = [0, 1].map(|side| (entrants[side].opponent)(pairing.seeds[side]));
        let mut game = opening.clone();
        let mut faults = [None, None];
        let outcome = loop {
            if let Some(outcome) = game.state().outcome() {
                break outcome;
            }
            let mover = game.state().turn();
            let Entrant { name, limits, .. } = entrants[mover.index()];
            match after_move(&game, &mut *opponents[mover.index()], *limits, control) {
                _ if control.is_stopped() => return None,
                Ok(next) => game = next,
                Err(error) => {
                    let ending = match &error {
                        OpponentError::Forfeit(forfeit) => forfeit.ending(),
                        _ => Ending::Foul,
                    };
                    game.declare(GameResult::win(mover.opponent(), ending));
                    let comment = format!("{name} forfeited: {error}");
                    game.notes_mut(game.cursor()).set_comment(&comment);
                    faults[mover.index()] = Some(error.to_string());
                    break Outcome::Win(mover.opponent());
                }
            }
        };
        if faults.iter().any(Option::is_some) && game.ply() == opening.ply() {
            let other = game.state().turn().opponent().index();
            let trial = game.state().legal_cells().find_map(|cell| {
                extended(&game, cell.into()).filter(|it| it.state().result().is_none())
            });
            let error = trial.and_then(|it| {
                after_move(&it, &mut *opponents[other], entrants[other].limits, control).err()
            });
            if control.is_stopped() {
                return None;
            }
            if let Some(error) = error {
                let notes = game.notes_mut(game.cursor());
                let first = notes.comment().unwrap_or_default();
                notes.set_comment(&format!(
                    "{first}\n{} forfeited too: {error}",
                    entrants[other].name
                ));
                game.declare(GameResult::draw(Ending::Foul));
                faults[other] = Some(error.to_string());
            }
        }
        // Their tables and processes are not needed while the game is judged.
        drop(opponents);
        game.set_given_moves(opening.ply());
        game.set_origin(Origin::File);
        game.details_mut().names = entrants.map(|entrant| Some(entrant.name.clone()));
        let mistakes = self.judge.map(|it| mistakes::judge(&game, it, control)).unwrap_or_default();
        Some(Played { game, players: pairing.players, outcome, faults, mistakes })
    }
}

/// Unlike [`Match::play`], this goes on on a dead board, as other programs expect.
fn after_move(
    game: &Match,
    opponent: &mut dyn Opponent,
    limits: Limits,
    control: &Control,
) -> Result<Match, OpponentError> {
    let played = match (opponent.choose(game, limits, control), game.state().legal_cells().next()) {
        // Our own players stop there, and every move draws.
        (Err(OpponentError::GameOver), Some(any)) if game.state().result().is_some() => any.into(),
        (decision, _) => decision?.played,
    };
    let next = played.cell().and_then(|_| extended(game, played));
    next.ok_or_else(|| OpponentError::failed(format!("it played {played}, which is illegal")))
}

fn extended(game: &Match, played: Move) -> Option<Match> {
    let moves: Vec<Move> =
        game.turns_to(game.cursor()).map(|it| it.played).chain([played]).collect();
    Match::from_moves(game.start().clone(), &moves).ok()
}
