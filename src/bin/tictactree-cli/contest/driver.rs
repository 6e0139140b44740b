//! Seats the players of a command line, and plays their games.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, mpsc};
use std::thread;
use std::time::Duration;

use tictactree::flags::{FlagError, PlayerArg, PositionFlags};
use tictactree::players::Opponent;
use tictactree::players::arena::{Entrant, Played, Standings, Tournament};
use tictactree::{Control, GameState, Level, Limits, Rules, Variant};

use crate::failure::Failure;
use crate::inputs::LimitFlags;
use crate::progress;

/// The time in which a position must be proven, unless `--time` is given.
const JUDGING_TIME: Duration = Duration::from_secs(10);

#[derive(clap::Args)]
pub struct PlayFlags {
    #[command(flatten)]
    pub position: PositionFlags,
    /// Show what other programs print, on standard error
    #[arg(long)]
    messages: bool,
    #[command(flatten)]
    pub limits: LimitFlags,
}

impl PlayFlags {
    /// The position, if all can play from it.
    pub fn start(&self, players: &[PlayerArg]) -> Result<GameState, FlagError> {
        let start = self.position.unfinished_position()?;
        for player in players {
            if let PlayerArg::Engine(engine) = player {
                engine.check_rules(start.rules())?;
            }
        }
        Ok(start)
    }

    pub fn judge(&self) -> Limits {
        self.limits.limits_or(JUDGING_TIME)
    }

    pub fn entrant(&self, player: &PlayerArg, name: String, rules: Rules) -> Entrant {
        let limits = match player {
            PlayerArg::Computer(computer) if computer.rating().is_some() => {
                // Both sides may keep a table.
                let memory = self.limits.table_bytes() / 2;
                self.limits.repeatable(Level::master_nodes(rules)).with_memory(memory)
            }
            _ => self.limits.limits(),
        };
        let (player, label, messages) = (player.clone(), name.clone(), self.messages);
        let opponent = move |seed| -> Box<dyn Opponent> {
            match &player {
                PlayerArg::Computer(computer) => computer.opponent(Some(seed)),
                PlayerArg::Baseline(baseline) => baseline.opponent(seed),
                PlayerArg::Engine(engine) => Box::new(engine.engine(&label, messages)),
            }
        };
        Entrant { name, limits, opponent: Box::new(opponent) }
    }
}

pub fn planned_games(Tournament { entrants, games, .. }: &Tournament) -> usize {
    entrants.len() * (entrants.len() - 1) / 2 * games
}

/// Plays `jobs` games at a time until all are over or Ctrl-C stops them, and calls `keep` after each.
pub fn play(
    tournament: &Tournament,
    jobs: usize,
    mut keep: impl FnMut(&Played, &Standings) -> Result<(), Failure>,
) -> Result<Standings, Failure> {
    let mut standings = Standings::new(tournament.entrants.len());
    let (pairings, done) = (Mutex::new(tournament.pairings()), AtomicUsize::new(0));
    let play_all = |control: &Control| {
        let play_next = || {
            let pairing = pairings.lock().ok()?.next().filter(|_| !control.is_stopped())?;
            tournament.play(&pairing, control)
        };
        let (finished, results) = mpsc::channel();
        thread::scope(|scope| {
            for finished in vec![finished; jobs] {
                let games = std::iter::from_fn(play_next);
                scope.spawn(move || games.for_each(|played| _ = finished.send(played)));
            }
            results.into_iter().try_for_each(|played| {
                standings.add(&played);
                done.fetch_add(1, Relaxed);
                keep(&played, &standings).inspect_err(|_| control.stop())
            })
        })
    };
    progress::watch(Some(planned_games(tournament)), |_| done.load(Relaxed), play_all)?;
    Ok(standings)
}
