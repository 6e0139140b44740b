//! `tree`

use std::path::PathBuf;
use std::time::Duration;

use tictactree::textbook::tree::{Extent, Tree, TreeFormat};
use tictactree::textbook::{Algorithm, MoveOrder};
use tictactree::{Control, GameState, Variant};

use crate::failure::Failure;
use crate::inputs::{LimitFlags, TextbookFlags, positive};
use crate::output::{self, Output};
use crate::position::PositionFlags;
use crate::progress;

const DEFAULT_TIME: Duration = Duration::from_secs(10);
/// A picture of more nodes than this is folded.
const PICTURE_NODES: usize = 2_000;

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

/// About how many moves a node has, level by level.
fn branching(position: &GameState) -> impl Iterator<Item = usize> {
    let line = std::iter::successors(Some(position.clone()), |state| {
        let mut after = state.legal_cells().filter_map(|cell| {
            let mut next = state.clone();
            next.apply(cell.into()).ok().map(|()| next)
        });
        after.find(|next| next.outcome().is_none())
    });
    line.map(|state| state.legal_cells().count())
}

impl Args {
    /// With `--output`, `--json` speaks only of standard output.
    fn format(&self, json: bool) -> Result<TreeFormat, Failure> {
        let extension = self.output.as_ref().and_then(|path| path.extension());
        match (self.format, extension) {
            (Some(format), _) if json && self.output.is_none() && format != TreeFormat::Json => {
                Err(Failure::bad_input(format!("--json contradicts --format {format}")))
            }
            (Some(format), _) => Ok(format),
            (None, Some(extension)) if extension == "gv" => Ok(TreeFormat::Dot),
            (None, Some(extension)) => {
                extension.to_string_lossy().parse().map_err(Failure::bad_input)
            }
            (None, None) => Ok(if json { TreeFormat::Json } else { TreeFormat::Svg }),
        }
    }

    /// The tree, and the level below which a picture of it is folded unasked.
    fn record(
        &self,
        position: &GameState,
        format: TreeFormat,
        control: &Control,
    ) -> (Tree<GameState>, Option<usize>) {
        let (options, limits) =
            (self.textbook.options().with_order(self.order), self.limits.limits_or(DEFAULT_TIME));
        let record = |levels: Option<usize>| {
            let extent = levels.map_or(Extent::FULL, |levels| Extent::FULL.with_levels(levels));
            Tree::record_state(self.algorithm, position, options, extent, limits, control)
        };
        let tree = record(self.levels);
        if self.levels.is_some() || format != TreeFormat::Svg || tree.ids().len() <= PICTURE_NODES {
            return (tree, None);
        }
        let is_finished = tree.answer().score.is_some();
        if is_finished && !tree.is_truncated() {
            let levels = tree.levels_within(PICTURE_NODES);
            return (tree, Some(levels));
        }
        // Only one corner of the tree was recorded, so it says nothing about a level's width.
        let widths = branching(position).scan(1, |width: &mut usize, moves| {
            *width = width.saturating_mul(moves);
            Some(*width)
        });
        let levels = Some(widths.take_while(|&width| width <= PICTURE_NODES).count());
        (if is_finished { record(levels) } else { tree }, levels)
    }

    pub fn run(mut self, out: &mut Output) -> Result<(), Failure> {
        self.output.take_if(|path| path.as_os_str() == "-");
        let (position, format) = (self.position.position()?, self.format(out.json)?);
        let (tree, folded) = progress::spin(|control| self.record(&position, format, control));
        if tree.answer().score.is_none() {
            output::warn("the search is unfinished; give it a --depth, or more --time");
        }
        if tree.is_truncated() {
            output::warn(&format!(
                "recording stopped at {} nodes, while counting went on; see --levels",
                output::count(tree.ids().len() as u64)
            ));
        }
        if let Some(levels) = folded {
            output::warn(&format!(
                "the tree is folded below level {levels} to keep the picture readable; see --levels"
            ));
        }
        let Some(path) = self.output else { return Ok(tree.export(format, folded, out.text)?) };
        output::save(&path, |file| tree.export(format, folded, file))?;
        out.print(
            serde_json::json!({ "file": path.to_string_lossy(), "nodes": tree.answer().nodes }),
            |_| Ok(()),
        )
    }
}
