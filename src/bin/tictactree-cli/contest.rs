//! `match`

use std::fmt;
use std::str::FromStr;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use serde_json::json;
use tictactree::{
    Cell, Computer, Control, GameState, Goal, Level, Mark, Outcome, Player, Reason, Standing,
    Value, Variant,
};

use crate::failure::Failure;
use crate::inputs::{LimitFlags, levels, positive};
use crate::opening::balanced;
use crate::output::{self, Output};
use crate::position::PositionFlags;
use crate::progress;

/// The time in which `--mistakes` must prove a position, unless `--time` is given.
const JUDGING_TIME: Duration = Duration::from_secs(10);

#[derive(clap::Args)]
pub struct Args {
    /// A level, a rating such as 1200, minimax or alpha-beta (with a depth as in alpha-beta:4), random, or blocker
    first: Contestant,
    /// The other player; the two take turns at playing X
    second: Contestant,
    /// Games to play
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = positive)]
    games: usize,
    /// Begin each pair of games from a random balanced opening
    #[arg(long, conflicts_with_all = ["position", "turn", "moves"])]
    openings: bool,
    /// Count the moves that turn a draw or a win into a loss; the board must be solvable
    #[arg(long)]
    mistakes: bool,
    #[command(flatten)]
    position: PositionFlags,
    #[command(flatten)]
    limits: LimitFlags,
}

#[derive(Clone, Copy)]
enum Contestant {
    Computer(Computer),
    Random,
    /// Takes a win, blocks a threat, avoids its own line in misère, and otherwise moves at random.
    Blocker,
}

impl FromStr for Contestant {
    type Err = String;

    fn from_str(word: &str) -> Result<Self, String> {
        match (word.to_lowercase().as_str(), word.parse()) {
            ("random", _) => Ok(Self::Random),
            ("blocker", _) => Ok(Self::Blocker),
            (_, Ok(Player::Computer(computer))) => Ok(Self::Computer(computer)),
            _ => Err(format!("expected {}, minimax, alpha-beta, random or blocker", levels())),
        }
    }
}

impl fmt::Display for Contestant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Computer(computer) => Player::Computer(computer).fmt(f),
            Self::Random => f.pad("random"),
            Self::Blocker => f.pad("blocker"),
        }
    }
}

/// How many of a player's moves could have kept at least a draw, and how many of those lost.
#[derive(Clone, Copy, Default, serde::Serialize)]
struct Mistakes {
    moves: u32,
    losing: u32,
    /// The moves that the solver had no time to judge.
    unproven: u32,
}

struct Contest<'a> {
    args: &'a Args,
    control: &'a Control,
    rng: fastrand::Rng,
    mistakes: [Mistakes; 2],
}

/// A win or a block, or else the first move from `roll` on that does not lose on the spot.
fn urgent_move(state: &GameState, legal: &[Cell], roll: usize) -> Option<Cell> {
    if let Some(position) = state.position() {
        let urgent = |mark| position.winning_cells(mark).find(|cell| legal.contains(cell));
        return urgent(position.turn()).or(urgent(position.turn().opponent()));
    }
    let from_roll = legal[roll..].iter().chain(&legal[..roll]).copied();
    from_roll.min_by_key(|&cell| match state.reason(cell) {
        Some(Reason::Wins) => 0,
        Some(Reason::Blocks) => 1,
        Some(Reason::Loses) => 3,
        _ => 2,
    })
}

impl Contest<'_> {
    fn choose(&mut self, contestant: Contestant, position: &GameState) -> Option<Cell> {
        let legal: Vec<Cell> = position.legal_cells().collect();
        let roll = self.rng.usize(..legal.len());
        let random = Some(legal[roll]);
        match contestant {
            Contestant::Random => random,
            Contestant::Blocker => urgent_move(position, &legal, roll).or(random),
            Contestant::Computer(computer) => {
                let flags = &self.args.limits;
                let limits = if computer.rating().is_some() {
                    flags.repeatable(Level::MASTER_NODES)
                } else {
                    flags.limits()
                };
                position.choose(computer, Some(self.rng.u64(..)), limits, self.control).best
            }
        }
    }

    fn value(&self, position: &GameState) -> Value {
        let limits = self.args.limits.limits_or(JUDGING_TIME);
        let solve = || position.solve(Goal::VALUE, limits, self.control).value;
        if self.args.mistakes { solve() } else { Value::Unknown }
    }

    /// `None` if the game was interrupted.
    fn play(&mut self, mut position: GameState, first_has: Mark) -> Option<Outcome> {
        let mut before = self.value(&position);
        while position.outcome().is_none() {
            let side = usize::from(position.turn() != first_has);
            let cell = self.choose([self.args.first, self.args.second][side], &position);
            position.apply(cell.filter(|_| !self.control.is_stopped())?.into()).ok()?;
            let after = self.value(&position);
            if before == Value::Unknown || after == Value::Unknown {
                self.mistakes[side].unproven += 1;
            } else if matches!(before, Value::Win | Value::Draw) {
                self.mistakes[side].moves += 1;
                self.mistakes[side].losing += u32::from(after == Value::Win);
            }
            before = after;
        }
        position.outcome()
    }
}

impl Args {
    pub fn run(self, out: &mut Output) -> Result<(), Failure> {
        let start = self.position.unfinished_position()?;
        let seed = self.limits.seed.unwrap_or_else(|| fastrand::u32(..).into());
        let (mut total, mut by_mark, done) =
            (Standing::default(), [Standing::default(); 2], AtomicUsize::new(0));
        let mistakes = progress::watch(
            Some(self.games),
            |_| done.load(Relaxed),
            |control| {
                let mut contest = Contest {
                    args: &self,
                    control,
                    rng: fastrand::Rng::with_seed(seed),
                    mistakes: Default::default(),
                };
                let mut opening = start.clone();
                for mark in Mark::BOTH.into_iter().cycle().take(self.games) {
                    if self.openings && mark == Mark::X {
                        opening = balanced(&start, &mut contest.rng, control);
                    }
                    let Some(outcome) = contest.play(opening.clone(), mark) else { break };
                    total.add(outcome, mark);
                    by_mark[mark.index()].add(outcome, mark);
                    done.fetch_add(1, Relaxed);
                }
                contest.mistakes
            },
        );

        let counts = |standing: Standing| json!({ "wins": standing.wins, "draws": standing.draws, "losses": standing.losses });
        let object = json!({
            "first": self.first.to_string(), "second": self.second.to_string(), "seed": seed,
            "board": start.rules(), "rule": start.rules().rule(), "exact": start.rules().is_exact(),
            "games": total.games(), "wins": total.wins, "draws": total.draws, "losses": total.losses,
            "score": total.score(), "error": total.error(),
            "as_x": counts(by_mark[0]), "as_o": counts(by_mark[1]),
            "mistakes": self.mistakes.then_some(mistakes),
        });
        out.print(object, |out| {
            writeln!(
                out,
                "{} against {} on {}: {total}",
                self.first,
                self.second,
                output::board(start.rules())
            )?;
            for mark in Mark::BOTH {
                writeln!(out, "  as {mark}: {}", by_mark[mark.index()])?;
            }
            for (name, Mistakes { moves, losing, unproven }) in
                [self.first, self.second].into_iter().zip(mistakes).filter(|_| self.mistakes)
            {
                let share = 100.0 * f64::from(losing) / f64::from(moves.max(1));
                let rest = if unproven > 0 {
                    format!("; {unproven} more unproven")
                } else {
                    String::new()
                };
                writeln!(out, "  {name}: {losing} losing moves in {moves} ({share:.1}%){rest}")?;
            }
            writeln!(out, "The error is for 95% confidence. Seed {seed}.")
        })
    }
}
