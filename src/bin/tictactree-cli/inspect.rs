//! `inspect`

use serde_json::{Map, json};
use tictactree::flags::PositionFlags;
use tictactree::rules::{Foul, format_moves};
use tictactree::{Cell, Mark, Variant};

use crate::failure::Failure;
use crate::output::{self, Output};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    position: PositionFlags,
}

impl Args {
    pub fn run(self, out: &mut Output) -> Result<(), Failure> {
        let position = self.position.position()?;
        let rules = position.rules();
        let legal: Vec<Cell> = position.legal_cells().collect();
        let fouls = position.forbidden_cells().filter(|_| position.turn() == Mark::X);
        let fouls: Vec<(Cell, Foul)> = fouls.collect();
        let forbidden: Vec<Cell> = fouls.iter().map(|&(cell, _)| cell).collect();
        let causes = fouls.iter().map(|(cell, foul)| (cell.to_string(), json!(foul)));
        let is_dead = position.outcome().is_none() && position.result().is_some();
        let object = json!({
            "board": rules,
            "rule": rules.rule(),
            "position": position.to_string(),
            "turn": position.turn(),
            "result": output::result(position.outcome()).0,
            "dead": is_dead,
            "legal": legal,
            "forbidden": forbidden,
            "fouls": Map::from_iter(causes),
        });
        out.print(object, |out| {
            writeln!(out, "{}", output::heading(&position))?;
            output::diagram(out, &position, |_| ".".into())?;
            if !legal.is_empty() {
                writeln!(out, "legal: {}", format_moves(&legal))?;
            }
            if !fouls.is_empty() {
                let named: Vec<String> =
                    fouls.iter().map(|(cell, foul)| format!("{cell} ({foul})")).collect();
                writeln!(out, "forbidden: {}", named.join(", "))?;
            }
            if is_dead {
                writeln!(out, "Neither side has room for a line, so it can only be a draw.")?;
            }
            Ok(())
        })
    }
}
