//! `bench`

use serde_json::json;
use tictactree::search::Engine;
use tictactree::{Control, GameState, Limits, Match, Move, Rules};

use crate::failure::Failure;
use crate::inputs::positive;
use crate::output::{self, Output};

const TABLE_BYTES: usize = 16 << 20;

/// A board, whether the rule is exact, and the moves played.
const POSITIONS: [(&str, bool, &str); 8] = [
    ("15x15k5", false, "h8 i9 k6"),
    ("15x15k5", false, "h9 j9 k8 l9 i11 k9 m9 i10 j11 k11"),
    ("15x15k5", false, "c3 e4 d6 f6 e7"),
    ("15x15k5", false, "h8 h9 j10 i9 g9 i7 i8 j8 k7 g10"),
    ("15x15k5", true, "h8 g7 g9 i7 h7 h6 f8 g8"),
    ("20x20k5", false, "d16 f15 g17 e13"),
    ("9x9k5", false, "e5 d4 d6 f4 e4 e3"),
    ("13x13k6", false, "g7 h8 h6 f8 g8 g6"),
];

#[derive(clap::Args)]
pub struct Args {
    /// The depth of each search
    #[arg(long, default_value_t = 14, value_parser = positive)]
    depth: usize,
}

impl Args {
    pub fn run(self, out: &mut Output) -> Result<(), Failure> {
        let (mut nodes, mut seconds) = (0, 0.0);
        for (board, exact, moves) in POSITIONS {
            let rules = board.parse::<Rules>().map_err(Failure::bad_input)?.with_exact(exact);
            let moves = Move::parse_list(moves).map_err(Failure::bad_input)?;
            let game = Match::from_moves(GameState::new(rules), &moves).expect("they are legal");
            let limits = Limits::new().with_depth(self.depth);
            let report = Engine::new(TABLE_BYTES).search(game.state(), limits, &Control::new());
            let report = report.expect("the games are unfinished");
            nodes += report.nodes;
            seconds += report.elapsed.as_secs_f64();
        }
        let speed = output::speed(nodes, seconds);
        let object = json!({ "signature": nodes, "nodes": nodes, "seconds": seconds, "nodes_per_second": speed });
        let (speed, time) = (output::count(speed), output::time(seconds));
        out.print(object, |out| {
            writeln!(out, "signature: {nodes} nodes")?;
            writeln!(out, "speed: {speed} nodes a second, over {time}")
        })
    }
}
