//! `link`

use std::path::PathBuf;

use serde_json::json;
use tictactree::Mark;
use tictactree::flags::PositionFlags;
use tictactree::formats::{Link, LinkKind};
use tictactree::support::Charset;

use crate::failure::Failure;
use crate::game_file::{GameFile, ReadFlags};
use crate::inputs::positive;
use crate::output::Output;

#[derive(clap::Args)]
pub struct Args {
    /// A game file, in place of a position
    #[arg(conflicts_with_all = ["board", "position", "turn", "moves"])]
    file: Option<PathBuf>,
    /// Which of the file's games, counted from 1
    #[arg(long, value_name = "N", value_parser = positive, requires = "file")]
    game: Option<usize>,
    /// The charset of the names and comments, such as gbk or windows-1251 [default: the file's, or else a guess]
    #[arg(long, value_name = "NAME", requires = "file")]
    charset: Option<Charset>,
    #[command(flatten)]
    position: PositionFlags,
}

impl Args {
    pub fn run(self, out: &mut Output) -> Result<(), Failure> {
        let link = if let Some(path) = &self.file {
            let flags = ReadFlags { rule: self.position.board.rule()?, charset: self.charset };
            Link::to_game(&GameFile::open(path, self.game, &flags)?.single()?)
        } else if let Some(tree) = self.position.abstract_tree()? {
            let turn = if tree.first() == Mark::X { "x" } else { "o" };
            Link::new(
                LinkKind::Tree,
                json!({ "position": tree.to_string(), "turn": turn }).to_string(),
            )
        } else {
            Link::to_game(&self.position.game()?)
        };
        let link = link.map_err(Failure::bad_input)?.to_string();
        Ok(writeln!(
            out.text,
            "{}",
            if out.json { json!({ "link": link }).to_string() } else { link }
        )?)
    }
}
