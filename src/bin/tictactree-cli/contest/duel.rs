//! `match`

use serde_json::json;
use tictactree::flags::PlayerArg;
use tictactree::players::arena::{Mistakes, Standings, Tournament};
use tictactree::{Mark, Variant};

use super::driver::{self, PlayFlags};
use super::report;
use crate::failure::Failure;
use crate::inputs::positive;
use crate::output::{self, Output};

#[derive(clap::Args)]
pub struct Args {
    /// A level, a rating such as 1200, minimax, alpha-beta or expectimax (with a depth as in alpha-beta:4, and weights as in alpha-beta:4:1,9), deepening, mcts (with playouts as in mcts:1000), random, blocker, or engine:PATH for another program
    first: PlayerArg,
    /// The other player; the two take turns at playing X
    second: PlayerArg,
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
    play: PlayFlags,
}

impl Args {
    pub fn run(self, out: &mut Output) -> Result<(), Failure> {
        let Self { first, second, games, openings, mistakes, play } = self;
        let players = [first, second];
        let start = play.start(&players)?;
        let (rules, seed) = (start.rules(), play.limits.seed.or_random());
        let names = players.each_ref().map(|player| output::printable(&player.to_string()));
        let entrants = &[0, 1].map(|it| play.entrant(&players[it], names[it].clone(), rules));
        let judge = mistakes.then(|| play.judge());
        let tournament = Tournament { entrants, start, games, seed, openings, judge };
        let Standings { results, .. } = driver::play(&tournament, 1, |_, _| Ok(()))?;

        let (total, by_mark) = (results[0].total, results[0].by_mark);
        let object = json!({
            "first": players[0].to_string(), "second": players[1].to_string(), "seed": seed,
            "board": rules, "rule": rules.rule(), "exact": rules.is_exact(),
            "games": total.games(), "wins": total.wins, "draws": total.draws, "losses": total.losses,
            "score": total.score(), "error": total.error(), "as_x": by_mark[0], "as_o": by_mark[1],
            "mistakes": mistakes.then_some([&results[0].mistakes, &results[1].mistakes]),
            "forfeits": results[0].faults.len() + results[1].faults.len(),
            "faults": [&results[0].faults, &results[1].faults],
        });
        out.print(object, |out| {
            let ([first, second], board) = (&names, output::board(rules));
            writeln!(out, "{first} against {second} on {board}: {total}")?;
            for mark in Mark::BOTH {
                writeln!(out, "  as {mark}: {}", by_mark[mark.index()])?;
            }
            for (name, own) in names.iter().zip(&results) {
                report::write_faults(out, &format!("  {name}"), &own.faults)?;
            }
            for (name, own) in names.iter().zip(&results).filter(|_| mistakes) {
                let Mistakes { moves, losing, unproven, .. } = own.mistakes;
                let share = 100.0 * f64::from(losing) / f64::from(moves.max(1));
                write!(out, "  {name}: {losing} losing moves in {moves} ({share:.1}%)")?;
                match unproven {
                    0 => writeln!(out)?,
                    _ => writeln!(out, "; {unproven} more unproven")?,
                }
            }
            writeln!(out, "The error is for 95% confidence. Seed {seed}.")
        })
    }
}
