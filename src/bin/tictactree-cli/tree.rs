//! `tree`

use std::path::PathBuf;
use std::time::Duration;

use tictactree::flags::PositionFlags;
use tictactree::render::tree::{Layout, Scene, TreeFormat};
use tictactree::support::Language;
use tictactree::textbook::tree::{Extent, NodeId, Tree};
use tictactree::textbook::{AbstractTree, Algorithm, MoveOrder, Options, Problem, Ties, TreeError};
use tictactree::{Control, GameState, Variant};

use crate::failure::Failure;
use crate::game_file::name;
use crate::inputs::{LimitFlags, Side, TextbookFlags, positive};
use crate::output::{self, Output};
use crate::progress;

const DEFAULT_TIME: Duration = Duration::from_secs(10);
/// A picture of more nodes than this is folded.
const PICTURE_NODES: usize = 2_000;
const PLAYOUTS: u32 = 100;

#[derive(clap::Args)]
pub struct Args {
    /// minimax, alpha-beta, expectimax or mcts [default: alpha-beta, or expectimax for a tree with chance nodes]
    #[arg(long)]
    algorithm: Option<Algorithm>,
    /// The rounds of mcts [default: 100]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=Options::MAX_PLAYOUTS as i64))]
    playouts: Option<u32>,
    /// Draw minimax or alpha-beta as negamax: each score is for the side to move
    #[arg(long)]
    negamax: bool,
    /// svg, dot or json [default: the output file's extension, or svg]
    #[arg(long)]
    format: Option<TreeFormat>,
    /// rows, best-first or worst-first
    #[arg(long, default_value = "rows")]
    order: MoveOrder,
    /// When α = β: cut, as the paper does, or search on
    #[arg(long, default_value = "cut", value_name = "cut|search")]
    ties: Ties,
    /// Give alpha-beta a transposition table
    #[arg(long)]
    table: bool,
    /// Search this abstract tree instead of a position, as in [[3,12,8],[2,4,6],[14,5,2]]
    #[arg(long, value_name = "LIST", allow_hyphen_values = true, conflicts_with_all = ["position", "moves", "turn", "board", "rule", "exact", "depth", "scoring", "table"])]
    leaves: Option<String>,
    /// Who chooses at the root of --leaves [default: max]
    #[arg(long, requires = "leaves", ignore_case = true)]
    root: Option<Side>,
    /// The language of a picture's captions
    #[arg(long, default_value = "en", ignore_case = true)]
    lang: Language,
    /// Draw every move of a node, even if it has more than twelve
    #[arg(long)]
    all_moves: bool,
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

/// The error, with the text around its place and a caret under that.
fn pointing_at(text: &str, error: &TreeError) -> String {
    const CONTEXT: usize = 30;
    let skipped = (error.column - 1).saturating_sub(CONTEXT);
    let line = text.split('\n').nth(error.line - 1).unwrap_or_default();
    let line = line.replace(char::is_control, " ");
    let excerpt: String = line.chars().skip(skipped).take(2 * CONTEXT).collect();
    format!("--leaves, {error}\n  {excerpt}\n  {:>1$}", '^', error.column - skipped)
}

impl Args {
    fn problem(&self) -> Result<Problem, Failure> {
        let Some(text) = &self.leaves else { return Ok(self.position.position()?.into()) };
        let tree: AbstractTree =
            text.parse().map_err(|error| Failure::bad_input(pointing_at(text, &error)))?;
        Ok(tree.with_first(self.root.unwrap_or(Side::Max).into()).into())
    }

    /// The algorithm, unless it cannot search `problem` or a flag means nothing to it.
    fn algorithm(&self, problem: &Problem) -> Result<Algorithm, Failure> {
        let usual = if problem.suits(Algorithm::AlphaBeta) {
            Algorithm::AlphaBeta
        } else {
            Algorithm::Expectimax
        };
        let (algorithm, options) = (self.algorithm.unwrap_or(usual), self.textbook.options());
        let is_in_a_row = problem.state().is_some_and(|it| it.rules().rule().is_in_a_row());
        let objection = match algorithm {
            _ if !problem.suits(algorithm) => "cannot search chance nodes; use expectimax or mcts",
            _ if self.negamax && !algorithm.is_minimax() => "has no --negamax view",
            _ if options.weights != Options::new().weights && !is_in_a_row => {
                "takes --weights only in k in a row"
            }
            Algorithm::Mcts if options.depth.is_some() => {
                "plays each game to its end, so it has no --depth; see --playouts"
            }
            Algorithm::Mcts => return Ok(algorithm),
            _ if self.playouts.is_some() => "makes no --playouts; use --algorithm mcts",
            _ => return Ok(algorithm),
        };
        Err(Failure::bad_input(format!("{algorithm} {objection}")))
    }

    /// With `--output`, `--json` applies only to standard output.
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

    /// The tree, and the level below which a picture of it is folded by default.
    fn record(
        &self,
        algorithm: Algorithm,
        problem: &Problem,
        format: TreeFormat,
        control: &Control,
    ) -> (Tree, Option<usize>) {
        let options = self.textbook.options().with_order(self.order);
        let options =
            options.with_ties(self.ties).with_table(self.table).with_negamax(self.negamax);
        let playouts = self.playouts.unwrap_or(PLAYOUTS) as usize;
        let options = options.with_playouts(playouts, self.limits.seed.given.unwrap_or(0));
        let limits = self.limits.limits_or(DEFAULT_TIME);
        let record = |levels: Option<usize>| {
            let extent = Extent::FULL.with_levels(levels.unwrap_or(usize::MAX));
            Tree::record(algorithm, problem.clone(), options, extent, limits, control)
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
        let widths =
            problem.state().into_iter().flat_map(branching).scan(1, |width: &mut usize, moves| {
                *width = width.saturating_mul(moves);
                Some(*width)
            });
        let levels = Some(widths.take_while(|&width| width <= PICTURE_NODES).count());
        (if is_finished { record(levels) } else { tree }, levels)
    }

    pub fn run(mut self, out: &mut Output) -> Result<(), Failure> {
        self.output.take_if(|path| path.as_os_str() == "-");
        let (problem, format) = (self.problem()?, self.format(out.json)?);
        let algorithm = self.algorithm(&problem)?;
        let (tree, folded) =
            progress::spin(|control| self.record(algorithm, &problem, format, control));
        if let Some(obstacle) = tree.obstacle() {
            return Err(Failure::bad_input(format!("--leaves: {obstacle}")));
        }
        let playouts = tree.playouts(usize::MAX).len();
        if (1..tree.options().playouts).contains(&playouts) {
            output::warn(&format!(
                "the search stopped after {playouts} playouts; see --time and --memory"
            ));
        }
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
        let is_folded = |id: NodeId| Some(tree.node(id).depth()) == folded.or(self.levels);
        let is_thinned =
            |id| format == TreeFormat::Svg && !self.all_moves && tree.has_many_moves(id);
        let layout =
            &Layout::thinned(&tree, &is_folded, &|id| is_thinned(id).then(|| tree.main_moves(id)));
        let scene = Scene::finished(&tree, layout);
        let Some(path) = self.output else { return Ok(scene.export(format, self.lang, out.text)?) };
        output::save(&path, |file| scene.export(format, self.lang, file))?;
        out.print(
            serde_json::json!({ "file": path.to_string_lossy(), "nodes": tree.answer().nodes }),
            |out| writeln!(out, "Wrote {}", name(&path)),
        )
    }
}
