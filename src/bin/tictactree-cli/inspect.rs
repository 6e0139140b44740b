//! `inspect`

use serde_json::json;
use tictactree::{Cell, Position, Variant, format_moves};

use crate::failure::Failure;
use crate::output::{self, Output};
use crate::position::PositionFlags;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    position: PositionFlags,
}

impl Args {
    pub fn run(self, out: &mut Output) -> Result<(), Failure> {
        let position = self.position.position()?;
        let rules = position.rules();
        let is_open = position.outcome().is_none();
        let legal: Vec<Cell> = position.legal_cells().collect();
        // Only k in a row can forbid a free cell. In the other games it is merely out of reach.
        let free = position.position().into_iter().flat_map(Position::free_cells);
        let forbidden: Vec<Cell> = free.filter(|cell| is_open && !legal.contains(cell)).collect();
        let is_dead = is_open && position.result().is_some();
        let (result, result_in_words) = output::result(position.outcome());
        let object = json!({
            "board": rules,
            "rule": rules.rule(),
            "position": position.to_string(),
            "turn": position.turn(),
            "result": result,
            "dead": is_dead,
            "legal": legal,
            "forbidden": forbidden,
        });
        out.print(object, |out| {
            let board = output::board(rules);
            if is_open {
                writeln!(out, "{board}, {} to move", position.turn())?;
            } else {
                writeln!(out, "{board}: the game is over: {result_in_words}")?;
            }
            output::diagram(out, &position, |_| ".".into())?;
            for (name, cells) in [("legal", &legal), ("forbidden", &forbidden)] {
                if !cells.is_empty() {
                    writeln!(out, "{name}: {}", format_moves(cells))?;
                }
            }
            if is_dead {
                writeln!(out, "Neither side has room for a line, so it can only be a draw.")?;
            }
            Ok(())
        })
    }
}
