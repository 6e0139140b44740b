//! `match`

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use serde_json::json;
use tictactree::game::Standing;
use tictactree::{Control, GameState, Mark, Match, Variant};

use super::contestant::Contestant;
use super::game::{self, Entrant, PlayFlags};
use super::mistakes::{self, Mistakes};
use super::opening::balanced;
use super::standings::Forfeits;
use crate::failure::Failure;
use crate::inputs::positive;
use crate::output::{self, Output};
use crate::position::PositionFlags;
use crate::progress;

#[derive(clap::Args)]
pub struct Args {
    /// A level, a rating such as 1200, minimax or alpha-beta (with a depth as in alpha-beta:4), random, blocker, or engine:PATH for another program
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
    play: PlayFlags,
}

#[derive(Default)]
struct Tally {
    total: Standing,
    /// The first player's results with each mark.
    by_mark: [Standing; 2],
    mistakes: [Mistakes; 2],
    forfeits: [Forfeits; 2],
}

impl Args {
    fn play_all(
        &self,
        start: &GameState,
        seed: u64,
        done: &AtomicUsize,
        control: &Control,
    ) -> Tally {
        let entrants = [&self.first, &self.second]
            .map(|it| Entrant { contestant: it.clone(), name: it.to_string() });
        let (mut tally, mut rng) = (Tally::default(), fastrand::Rng::with_seed(seed));
        let mut opening = Match::starting_at(start.clone());
        for (number, first_has) in (1..=self.games).zip(Mark::BOTH.into_iter().cycle()) {
            if self.openings && first_has == Mark::X {
                opening = balanced(start, &mut rng, control);
            }
            let holder = |mark: Mark| usize::from(mark != first_has);
            let seated = Mark::BOTH.map(|mark| &entrants[holder(mark)]);
            let Some(finished) = game::play(&opening, seated, &self.play, &mut rng, control) else {
                break;
            };
            tally.total.add(finished.outcome, first_has);
            tally.by_mark[first_has.index()].add(finished.outcome, first_has);
            if let Some((loser, reason)) = finished.forfeit {
                tally.forfeits[holder(loser)].add(number, reason);
            }
            if self.mistakes {
                let sides = mistakes::judge(&finished.game, &self.play.limits, control);
                for (mark, own) in Mark::BOTH.into_iter().zip(sides) {
                    tally.mistakes[holder(mark)].add(number, own);
                }
            }
            done.fetch_add(1, Relaxed);
        }
        tally
    }

    pub fn run(self, out: &mut Output) -> Result<(), Failure> {
        let start = self.position.unfinished_position()?;
        self.first.check_rules(start.rules())?;
        self.second.check_rules(start.rules())?;
        let seed = self.play.limits.seed.unwrap_or_else(|| fastrand::u32(..).into());
        let done = AtomicUsize::new(0);
        let play = |control: &Control| self.play_all(&start, seed, &done, control);
        let Tally { total, by_mark, mistakes, forfeits } =
            progress::watch(Some(self.games), |_| done.load(Relaxed), play);

        let counts = |standing: Standing| json!({ "wins": standing.wins, "draws": standing.draws, "losses": standing.losses });
        let object = json!({
            "first": self.first.to_string(), "second": self.second.to_string(), "seed": seed,
            "board": start.rules(), "rule": start.rules().rule(), "exact": start.rules().is_exact(),
            "games": total.games(), "wins": total.wins, "draws": total.draws, "losses": total.losses,
            "score": total.score(), "error": total.error(),
            "as_x": counts(by_mark[0]), "as_o": counts(by_mark[1]),
            "mistakes": self.mistakes.then_some(&mistakes),
            "forfeits": forfeits.iter().map(Forfeits::count).sum::<usize>(),
            "faults": forfeits.each_ref().map(Forfeits::listed),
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
            let players = [&self.first, &self.second];
            for (name, forfeits) in players.into_iter().zip(&forfeits) {
                forfeits
                    .sentences()
                    .try_for_each(|sentence| writeln!(out, "  {name} {sentence}"))?;
            }
            for (name, Mistakes { moves, losing, unproven, .. }) in
                players.into_iter().zip(mistakes).filter(|_| self.mistakes)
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
