//! `convert`

use std::path::{Path, PathBuf};

use serde_json::json;
use tictactree::formats::{Omission, RecordFormat};

use crate::diagram::{self, DiagramFlags, Writer};
use crate::failure::Failure;
use crate::game_file::{GameFile, RuleFlag, refusal};
use crate::inputs::positive;
use crate::output::{self, Output};

#[derive(clap::Args)]
pub struct Args {
    /// A game file: SGF, psq, rec, lib, XML, sav, PlayOK's text or a list of moves
    #[arg(value_name = "IN")]
    input: PathBuf,
    /// The file to write: .sgf, .psq, .svg or .png for a diagram, or .gif for an animation
    #[arg(value_name = "OUT")]
    output: PathBuf,
    /// Convert only this game, counted from 1
    #[arg(long, value_name = "N", value_parser = positive)]
    game: Option<usize>,
    #[command(flatten)]
    rule: RuleFlag,
    #[command(flatten)]
    diagram: DiagramFlags,
}

impl Args {
    pub fn run(self, out: &mut Output) -> Result<(), Failure> {
        let file = GameFile::open(&self.input, self.game, &self.rule)?;
        let (omissions, backup) = if let Some(writer) = diagram::writer(&self.output) {
            self.draw(&file, writer)?;
            (Vec::new(), None)
        } else if self.diagram != DiagramFlags::default() {
            return Err(Failure::bad_input(
                "a diagram's flags need an .svg, .png or .gif to write",
            ));
        } else {
            let (text, omissions) = self.text(&file)?;
            (omissions, output::save(&self.output, |file| file.write_all(text.as_bytes()))?)
        };
        for omission in &omissions {
            let what = match omission {
                Omission::ExactRule => "rule of exactly five",
                Omission::CaroRule => "rule of Caro in which six wins",
                Omission::Details => "date, event, stated result or closing passes",
                Omission::Undone => "moves that were taken back",
                other => other.name(),
            };
            output::warn(&format!("psq has no place for the {what}; only SGF keeps everything"));
        }
        let object = json!({
            "file": self.output.to_string_lossy(),
            "games": file.count(),
            "omitted": omissions,
            "backup": backup.as_deref().map(Path::to_string_lossy),
        });
        out.print(object, |out| {
            writeln!(out, "Wrote {}", self.output.display())?;
            backup.map_or(Ok(()), |it| writeln!(out, "What it held is kept in {}", it.display()))
        })
    }

    fn draw(&self, file: &GameFile, writer: Writer) -> Result<(), Failure> {
        let mut game = file.single()?;
        game.go_to(game.main_end());
        let diagram = self.diagram.diagram(&game).map_err(Failure::bad_input)?;
        output::save(&self.output, |out| writer(&diagram, &game, out)).map(drop)
    }

    fn text(&self, file: &GameFile) -> Result<(String, Vec<Omission>), Failure> {
        let refuse = |error| refusal(&self.output, error);
        match RecordFormat::of_path(&self.output).map_err(refuse)? {
            format @ RecordFormat::Sgf => {
                let text = |number| file.game(number)?.to_text(format).map_err(refuse);
                Ok((file.numbers.clone().map(text).collect::<Result<_, _>>()?, Vec::new()))
            }
            format => {
                let game = file.single()?;
                Ok((game.to_text(format).map_err(refuse)?, game.omissions(format)))
            }
        }
    }
}
