//! `convert`

use std::path::{Path, PathBuf};

use serde_json::json;
use tictactree::Match;
use tictactree::formats::{LibraryFormat, Omission, RecordFormat};

use crate::book_file::BookFile;
use crate::diagram::{self, DiagramFlags};
use crate::failure::Failure;
use crate::game_file::{self, GameFile, ReadFlags, name, refusal};
use crate::inputs::positive;
use crate::output::{self, Output};

#[derive(clap::Args)]
pub struct Args {
    /// A game file: SGF, psq, rec, lib, XML, sav, pos, PlayOK's text or a list of moves
    #[arg(value_name = "IN")]
    input: PathBuf,
    /// The file to write: .sgf, .psq, .lib, .svg or .png for a diagram, or .gif for an animation
    #[arg(value_name = "OUT")]
    output: PathBuf,
    /// Convert only this game, counted from 1
    #[arg(long, value_name = "N", value_parser = positive)]
    game: Option<usize>,
    #[command(flatten)]
    flags: ReadFlags,
    #[command(flatten)]
    diagram: DiagramFlags,
}

impl Args {
    pub fn run(self, out: &mut Output) -> Result<(), Failure> {
        let format = LibraryFormat::of_path(&self.output)
            .ok()
            .filter(|_| self.diagram == DiagramFlags::default());
        let as_book =
            |out| BookFile::open(&self.input, &self.flags)?.write(&self.output, None, out);
        if format == Some(LibraryFormat::RenLib) && self.game.is_none() {
            return as_book(out);
        }
        let file = GameFile::open(&self.input, self.game, &self.flags)?;
        if format.is_some() && file.games.library().is_some() {
            drop(file);
            return as_book(out);
        } else if format == Some(LibraryFormat::RenLib) {
            return BookFile::of_game(&self.input, &file.single()?)?.write(&self.output, None, out);
        }
        let (mut content, mut omissions, mut assumed) = (Vec::new(), Vec::new(), None);
        let assumed_in = |game: &Match| game.is_rule_assumed().then(|| game.rules());
        let refuse = |error| refusal(&self.output, error);
        if let Some(writer) = diagram::writer(&self.output) {
            let mut game = file.single()?;
            assumed = assumed_in(&game);
            game.go_to(game.main_end());
            let diagram = self.diagram.diagram(&game).map_err(Failure::bad_input)?;
            writer(&diagram, &game, &mut content)
                .map_err(|error| Failure::cannot_write(&self.output, error))?;
        } else if self.diagram != DiagramFlags::default() {
            return Err(Failure::bad_input(
                "a diagram's flags need an .svg, .png or .gif to write",
            ));
        } else {
            let format = RecordFormat::of_path(&self.output).map_err(refuse)?;
            if format == RecordFormat::Sgf {
                for (_, converted) in file.map(|_, game| (game.to_text(format), assumed_in(&game)))
                {
                    let (text, rules) = converted.map_err(|error| file.refuse(&error))?;
                    content.extend(text.map_err(refuse)?.as_bytes());
                    assumed = assumed.or(rules);
                }
            } else {
                let game = file.single()?;
                content = game.to_text(format).map_err(refuse)?.into_bytes();
                (assumed, omissions) = (assumed_in(&game), game.omissions(format));
            }
        }
        let backup = output::save(&self.output, |file| file.write_all(&content))?;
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
            "charset": file.games.charset().to_string(),
            "rule_assumed": assumed.is_some(),
            "backup": backup.as_deref().map(Path::to_string_lossy),
        });
        out.print(object, |out| {
            let board = assumed.map(|rules| format!(": {}", game_file::board(rules, true)));
            writeln!(out, "Wrote {}{}", name(&self.output), board.unwrap_or_default())?;
            write!(out, "{}", file.charset_note())?;
            backup.map_or(Ok(()), |it| writeln!(out, "What it held is kept in {}", name(&it)))
        })
    }
}
