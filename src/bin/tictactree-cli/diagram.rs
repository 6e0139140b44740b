//! The flags that describe a diagram, and its formats.

use std::io::{self, Write};
use std::path::Path;

use tictactree::Match;
use tictactree::render::{Diagram, DiagramLook};

use crate::inputs::positive;

#[derive(clap::Args, Default, PartialEq)]
pub struct DiagramFlags {
    /// A diagram's look: clean, paper or stones [default: clean]
    #[arg(long)]
    look: Option<DiagramLook>,
    /// Show only the part of the board around the marks
    #[arg(long)]
    crop: bool,
    /// Mark the points that Renju forbids
    #[arg(long)]
    forbidden: bool,
    /// The first move that a diagram numbers, and that an animation begins with
    #[arg(long, value_name = "N", value_parser = positive)]
    from: Option<usize>,
    /// The last move that a diagram shows
    #[arg(long, value_name = "N", value_parser = positive)]
    to: Option<usize>,
    /// Leave the moves' numbers out
    #[arg(long, conflicts_with = "from")]
    no_numbers: bool,
}

pub type Writer = fn(&Diagram, &Match, &mut dyn Write) -> io::Result<()>;

/// What writes the diagram that the extension of `path` names.
pub fn writer(path: &Path) -> Option<Writer> {
    Some(match path.extension()?.to_ascii_lowercase().to_str()? {
        "svg" => Diagram::write_svg,
        "png" => Diagram::write_png,
        "gif" => Diagram::write_gif,
        _ => return None,
    })
}

impl DiagramFlags {
    pub fn diagram(&self, game: &Match) -> Result<Diagram, String> {
        let moves = game.number_of(game.main_end());
        if let Some(late) =
            [self.from, self.to].into_iter().flatten().find(|&number| number > moves)
        {
            return Err(format!("there is no move {late}: the game has {moves}"));
        }
        if self.from.zip(self.to).is_some_and(|(from, to)| from > to) {
            return Err("--from comes after --to".into());
        }
        let mut diagram = Diagram::default();
        diagram.look = self.look.unwrap_or(diagram.look);
        (diagram.is_cropped, diagram.shows_fouls) = (self.crop, self.forbidden);
        diagram.numbered_from = self.from.or(diagram.numbered_from).filter(|_| !self.no_numbers);
        diagram.last = self.to;
        diagram.caption = game.details().title().unwrap_or_default();
        Ok(diagram)
    }
}
