//! `exercise`

use serde_json::{Value, json};
use tictactree::Mark;
use tictactree::support::Language;
use tictactree::teaching::{Exercise, Shape};
use tictactree::textbook::Ties;
use tictactree::textbook::tree::StepKind;

use crate::failure::Failure;
use crate::inputs::{Side, positive};
use crate::output::Output;

#[derive(clap::Args)]
pub struct ShapeFlags {
    /// Levels below the root
    #[arg(long, value_name = "D", default_value_t = Shape::default().depth(), value_parser = positive)]
    depth: usize,
    /// Children of each node
    #[arg(long, value_name = "B", default_value_t = Shape::default().branching(), value_parser = positive)]
    branching: usize,
    /// Who chooses at the root
    #[arg(long, default_value = "max", ignore_case = true)]
    root: Side,
    /// When α = β: cut, as the paper does, or search on
    #[arg(long, default_value = "cut", value_name = "cut|search")]
    ties: Ties,
    /// Gives the same trees again
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

impl ShapeFlags {
    pub fn shape(&self) -> Result<Shape, Failure> {
        let shape = Shape::default().with_first(self.root.into()).with_ties(self.ties);
        shape.resized(self.depth, self.branching).map_err(Failure::bad_input)
    }

    pub fn seed(&self) -> u64 {
        self.seed.unwrap_or_else(|| fastrand::u64(..Exercise::SEEDS))
    }
}

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    shape: ShapeFlags,
    /// The exercise of a worksheet, by the code that is printed on it
    #[arg(long, conflicts_with = "ShapeFlags")]
    code: Option<Exercise>,
}

/// An exercise and its answers.
pub fn describe(exercise: &Exercise) -> Value {
    let search = exercise.search();
    let lists = |text: String| text.parse::<Value>().unwrap_or_default();
    let notation = search.root().notation(Language::En);
    json!({
        "code": exercise.to_string(),
        "seed": exercise.seed,
        "root": if exercise.shape.first == Mark::X { "max" } else { "min" },
        "ties": exercise.shape.ties,
        "leaves": lists(exercise.tree.to_string()),
        "score": search.answer().score.map(|score| lists(notation.score(score))),
        "best": search.best_move().map(|it| it.to_string()),
        "cuts": search.steps().iter().filter(|step| step.kind == StepKind::Cut).count(),
        "pruned": search.pruned_leaves(),
    })
}

impl Args {
    pub fn run(self, out: &mut Output) -> Result<(), Failure> {
        let exercise = match self.code {
            Some(exercise) => exercise,
            None => self.shape.shape()?.exercise(self.shape.seed()),
        };
        let facts = describe(&exercise);
        out.print(facts.clone(), |out| {
            let root = if exercise.shape.first == Mark::X { "MAX" } else { "MIN" };
            let (sign, score, pruned) =
                (exercise.shape.ties.sign(), &facts["score"], &facts["pruned"]);
            writeln!(out, "{}", exercise.tree)?;
            writeln!(out, "Code {exercise}: {root} at the root, and a cut when α {sign} β")?;
            writeln!(out, "Score {score}; leaves never looked at, counted from 0: {pruned}")
        })
    }
}
