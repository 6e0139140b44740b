//! `move`

use std::time::Instant;

use serde_json::json;
use tictactree::analysis::Assessment;
use tictactree::flags::{EngineArg, PositionFlags, level};
use tictactree::players::Opponent;
use tictactree::rules::format_moves;
use tictactree::search::Report;
use tictactree::textbook::Algorithm;
use tictactree::{Computer, GameState, Level, Match, Searcher, Value, Variant};

use crate::failure::Failure;
use crate::inputs::{LimitFlags, positive};
use crate::output::{self, Output};
use crate::progress;

#[derive(clap::Args)]
pub struct Args {
    /// beginner, easy, medium, hard, master, a rating such as 1200, or engine:PATH for another program
    #[arg(long, visible_alias = "player", default_value = "master", value_parser = chooser, allow_negative_numbers = true, conflicts_with = "algorithm")]
    level: Chooser,
    /// Show what another program prints, on standard error
    #[arg(long)]
    messages: bool,
    /// minimax, alpha-beta, expectimax or mcts, instead of a level
    #[arg(long)]
    algorithm: Option<Algorithm>,
    /// The algorithm's depth limit
    #[arg(long, value_name = "PLIES", value_parser = positive, requires = "algorithm", conflicts_with = "level")]
    depth: Option<usize>,
    /// The rounds of mcts [default: all of --time, or 10000]
    #[arg(long, value_name = "N", value_parser = positive, requires = "algorithm", conflicts_with_all = ["level", "depth"])]
    playouts: Option<usize>,
    #[command(flatten)]
    position: PositionFlags,
    #[command(flatten)]
    limits: LimitFlags,
}

#[derive(Clone)]
enum Chooser {
    Own(Computer),
    Engine(EngineArg),
}

fn chooser(text: &str) -> Result<Chooser, String> {
    match EngineArg::parse(text) {
        Some(engine) => engine.map(Chooser::Engine),
        None => level(text).map(Chooser::Own).map_err(|expected| expected + " or engine:PATH"),
    }
}

impl Args {
    /// Asks another program. The protocol carries only its move, so the value stays unknown.
    fn consult(
        &self,
        engine: &EngineArg,
        position: GameState,
        out: &mut Output,
    ) -> Result<(), Failure> {
        engine.check_rules(position.rules())?;
        let (game, asked) = (Match::starting_at(position.clone()), Instant::now());
        let mut opponent = engine.engine(&engine.program.file_stem(), self.messages);
        let decision =
            progress::spin(|control| opponent.choose(&game, self.limits.limits(), control));
        let failure = |error| Failure::Other(format!("{engine} gave no move: {error}"));
        let best = decision.map_err(failure)?.played.cell();
        let object = json!({
            "best": best, "value": Value::Unknown, "plies": null,
            "reason": best.and_then(|best| position.reason(best)),
            "line": [best], "depth": 0, "finished": true, "nodes": 0,
            "seconds": asked.elapsed().as_secs_f64(),
        });
        out.print(object, |out| writeln!(out, "{} plays {}", position.turn(), output::cell(best)))
    }

    /// Plays a proven win or loss out to its end, in what is left of `--time`. The limit on nodes
    /// that a seed brings is for the move alone.
    fn play_out(&self, mut report: Report, state: &GameState, searcher: &mut Searcher) -> Report {
        let left = self.limits.limits().less(report.elapsed, 0);
        let proven = Assessment::of(report.clone());
        if let Some(whole) = proven.and_then(|it| searcher.winning_line(state, &it, left)) {
            (report.plies, report.line) = (whole.plies, whole.line);
        }
        report
    }

    pub fn run(self, out: &mut Output) -> Result<(), Failure> {
        let position = self.position.unfinished_position()?;
        let (computer, seed, limits) = match (self.algorithm, &self.level) {
            (Some(Algorithm::Mcts), _) if self.depth.is_some() => {
                return Err(Failure::bad_input("mcts has no --depth; see --playouts"));
            }
            (Some(algorithm), _) if algorithm != Algorithm::Mcts && self.playouts.is_some() => {
                return Err(Failure::bad_input("only mcts makes --playouts"));
            }
            (Some(algorithm), _) => (
                Computer::Textbook(algorithm, self.depth.or(self.playouts)),
                self.limits.seed.given,
                self.limits.limits(),
            ),
            (None, &Chooser::Own(level)) => {
                let limits = self.limits.repeatable(Level::master_nodes(position.rules()));
                (level, Some(self.limits.seed.or_random()), limits)
            }
            (None, Chooser::Engine(engine)) => return self.consult(engine, position, out),
        };
        let (report, nodes, elapsed) = progress::spin(|control| {
            let (mut searcher, started) = (Searcher::new(), Instant::now());
            searcher.with_control(control).with_seed(seed);
            let report = searcher.best_move(&position, computer, limits);
            let report = self.play_out(report, &position, &mut searcher);
            (report, control.nodes().max(1), started.elapsed())
        });
        if self.algorithm.is_some() && report.depth == 0 {
            output::warn("the search is unfinished, so the move is a guess; give it a --depth");
        }
        let object = json!({
            "best": report.best,
            "value": report.value,
            "plies": report.plies,
            "reason": report.best.and_then(|best| position.reason(best)),
            "line": report.line,
            "depth": report.depth,
            "finished": self.algorithm.is_none() || report.depth > 0,
            "nodes": nodes,
            "seconds": elapsed.as_secs_f64(),
        });
        out.print(object, |out| {
            writeln!(out, "{} plays {}", position.turn(), output::cell(report.best))?;
            writeln!(out, "value: {}", output::value(report.value, report.plies))?;
            if report.line.len() > 1 {
                writeln!(out, "line: {}", format_moves(&report.line))?;
            }
            writeln!(out, "depth {}, {}", report.depth, output::effort(nodes, elapsed))
        })
    }
}
