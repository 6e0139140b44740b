//! `exercise`

use serde_json::{Value, json};
use tictactree::Mark;
use tictactree::support::Language;
use tictactree::teaching::{Exercise, Practice, Shape, Topic};
use tictactree::textbook::tree::StepKind;
use tictactree::textbook::{Algorithm, Ties};

use crate::failure::Failure;
use crate::inputs::{Side, positive};
use crate::output::Output;

#[derive(clap::Args)]
pub struct ShapeFlags {
    /// alpha-beta, minimax, negamax, expectimax, mcts or evaluation
    #[arg(long, default_value = "alpha-beta")]
    topic: Topic,
    /// Levels below the root [default: 3, or 2 for an evaluation]
    #[arg(long, value_name = "D", value_parser = positive)]
    depth: Option<usize>,
    /// Children of each node, or an evaluation's free cells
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
    pub seed: Option<u64>,
}

impl ShapeFlags {
    pub fn shape(&self) -> Result<Shape, Failure> {
        let shape = Shape::default()
            .with_topic(self.topic)
            .with_first(self.root.into())
            .with_ties(self.ties);
        shape
            .resized(self.depth.unwrap_or(shape.depth()), self.branching)
            .map_err(Failure::bad_input)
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
    let lists = |text: String| text.parse::<Value>().unwrap_or(text.into());
    let notation = search.root().notation(Language::En);
    let (options, algorithm) = (exercise.options(), search.algorithm());
    let practice = (algorithm == Algorithm::Mcts)
        .then(|| Practice::new(algorithm, &exercise.problem, options));
    let selected = practice
        .flatten()
        .map(|it| it.selection().into_iter().map(|id| it.tree.name(id)).collect::<Vec<_>>());
    json!({
        "selected": selected,
        "weights": options.depth.map(|_| options.weights),
        "code": exercise.to_string(),
        "topic": exercise.shape.topic(),
        "seed": exercise.seed,
        "root": if exercise.shape.first == Mark::X { "max" } else { "min" },
        "ties": exercise.shape.ties,
        "leaves": lists(exercise.problem.text()),
        "score": search.answer().score.map(|score| lists(notation.score(score).replace('−', "-").replace('+', ""))),
        "best": search.best_name(),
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
            let (topic, options) = (exercise.shape.topic(), exercise.options());
            writeln!(out, "{}", exercise.problem.text())?;
            let rest = match topic {
                Topic::AlphaBeta | Topic::Negamax => None,
                Topic::Mcts => Some(format!(
                    "After {} playouts, the next selects {}",
                    options.playouts, facts["selected"]
                )),
                Topic::Evaluation => {
                    Some(format!("Score {score} at depth 2, with the weights {}", options.weights))
                }
                _ => Some(format!("Score {score}")),
            };
            if let Some(rest) = rest {
                return writeln!(out, "Code {exercise}: {topic}, with {root} at the root\n{rest}");
            }
            writeln!(out, "Code {exercise}: {root} at the root, and a cut when α {sign} β")?;
            writeln!(out, "Score {score}; leaves never looked at, counted from 0: {pruned}")
        })
    }
}
