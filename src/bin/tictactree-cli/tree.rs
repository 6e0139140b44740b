//! `tree`

use std::path::PathBuf;
use std::time::Duration;

use tictactree::textbook::tree::{Tree, TreeFormat};
use tictactree::textbook::{Algorithm, MoveOrder};

use crate::failure::Failure;
use crate::inputs::{LimitFlags, PositionFlags, TextbookFlags, positive};
use crate::output::{self, Output};
use crate::progress;

const DEFAULT_TIME: Duration = Duration::from_secs(10);

#[derive(clap::Args)]
pub struct Args {
    /// minimax or alpha-beta
    #[arg(long, default_value = "alpha-beta")]
    algorithm: Algorithm,
    /// svg, dot or json [default: the output file's extension, or svg]
    #[arg(long)]
    format: Option<TreeFormat>,
    /// rows, best-first or worst-first
    #[arg(long, default_value = "rows")]
    order: MoveOrder,
    /// Levels to show below the root [default: all, but a large picture is folded]
    #[arg(long, value_name = "N", value_parser = positive)]
    levels: Option<usize>,
    /// Write to this file instead of standard output
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    textbook: TextbookFlags,
    #[command(flatten)]
    position: PositionFlags,
    #[command(flatten)]
    limits: LimitFlags,
}

impl Args {
    fn format(&self, json: bool) -> Result<TreeFormat, Failure> {
        let by_name = || self.output.as_ref()?.extension()?.to_str()?.parse().ok();
        match (self.format, json) {
            (None | Some(TreeFormat::Json), true) => Ok(TreeFormat::Json),
            (Some(format), true) => {
                Err(Failure::bad_input(format!("--json contradicts --format {format}")))
            }
            (format, false) => Ok(format.or_else(by_name).unwrap_or(TreeFormat::Svg)),
        }
    }

    pub fn run(self, out: &mut Output) -> Result<(), Failure> {
        let (position, format) = (self.position.position()?, self.format(out.json)?);
        let (options, limits) =
            (self.textbook.options().with_order(self.order), self.limits.limits_or(DEFAULT_TIME));
        let tree = progress::spin(|control| {
            Tree::record(self.algorithm, &position, options, Tree::CAP, limits, control)
        });
        if tree.answer().score.is_none() {
            output::warn("the search is unfinished; give it a --depth, or more --time");
        }
        if tree.is_truncated() {
            output::warn(&format!(
                "recording stopped at {} nodes, while counting went on",
                output::count(Tree::CAP as u64)
            ));
        }
        let fitted = (format == TreeFormat::Svg && tree.ids().len() > Tree::PICTURE_CAP)
            .then(|| tree.levels_within(Tree::PICTURE_CAP));
        if let (Some(levels), None) = (fitted, self.levels) {
            output::warn(&format!(
                "the tree is folded below level {levels} to keep the picture readable; see --levels"
            ));
        }
        let levels = self.levels.or(fitted);
        let Some(path) = self.output else { return Ok(tree.export(format, levels, out.text)?) };
        let mut content = Vec::new();
        tree.export(format, levels, &mut content)?;
        output::save(&path, &content)?;
        out.print(
            serde_json::json!({ "file": path.to_string_lossy(), "nodes": tree.answer().nodes }),
            |_| Ok(()),
        )
    }
}
