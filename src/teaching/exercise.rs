//! Random trees of equal difficulty.
//!
//! Printed codes stand for these trees, so a change to how they are drawn breaks every sheet that
//! has been handed out. A test pins them.

use fastrand::Rng;

use super::practice::Practice;
use super::topic::{self, Topic};
use crate::rules::Mark;
use crate::search::textbook::tree::{Extent, NodeId, StepKind, Tree};
use crate::search::textbook::{AbstractTree, Algorithm, Options, Problem, Score, Ties, Vertex};
use crate::search::{Control, Limits};
use crate::support::hash::mix;

/// A shape's usual difficulty is the median over this many trees.
const SAMPLES: usize = 31;
/// Up to this many leaves, their numbers stay small.
const FEW_LEAVES: usize = 36;
/// With fewer, small numbers would give two students the same tree.
const FEWEST_LEAVES: usize = 8;
/// After so many trees for one student, the skipped leaves may differ from the usual by one more.
const PATIENCE: usize = 100;
/// After so many problems of another topic, any best move will do.
const MOST_DRAWS: usize = 500;
/// UCB numbers that differ by this much are told apart with two decimals.
const CLEAR_GAP: f64 = 0.03;

/// What the exercises of one homework have in common.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Shape {
    topic: Topic,
    depth: usize,
    branching: usize,
    /// X if the root is MAX.
    pub first: Mark,
    /// Whether α = β cuts.
    pub ties: Ties,
}

/// Why no exercise has a size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "the message documents each variant")]
pub enum ShapeError {
    #[error("nothing can be cut unless the depth and the branching are both 2 or more")]
    NoCuts,
    #[error("the branching is more than {}", Shape::MAX_BRANCHING)]
    TooWide,
    #[error("the tree would have more than {} nodes", AbstractTree::MAX_NODES)]
    TooLarge,
    #[error(
        "a page has room for {} leaves and a depth of {}",
        Shape::MAX_PRINTED_LEAVES,
        Shape::MAX_PRINTED_DEPTH
    )]
    TooLargeToPrint,
    #[error("{0}")]
    Unsuited(&'static str),
}

impl Default for Shape {
    fn default() -> Self {
        Self { topic: Topic::AlphaBeta, depth: 3, branching: 3, first: Mark::X, ties: Ties::Cut }
    }
}

impl Shape {
    /// The most children that a code can hold.
    pub const MAX_BRANCHING: usize = 17;
    const MAX_PRINTED_LEAVES: usize = 64;
    const MAX_PRINTED_DEPTH: usize = 5;

    /// The same topic, root and rule for ties, at another size.
    pub fn resized(self, depth: usize, branching: usize) -> Result<Self, ShapeError> {
        let add_level = |nodes: usize, _| {
            Some(nodes * branching + 1).filter(|&nodes| nodes <= AbstractTree::MAX_NODES)
        };
        let [depths, branchings] = self.topic.sizes();
        match (depth, branching) {
            (..2, _) | (_, ..2) => Err(ShapeError::NoCuts),
            _ if branching > Self::MAX_BRANCHING => Err(ShapeError::TooWide),
            _ if (0..depth).try_fold(1, add_level).is_none() => Err(ShapeError::TooLarge),
            _ if depths.contains(&depth) && branchings.contains(&branching) => {
                Ok(Self { depth, branching, ..self })
            }
            _ => Err(ShapeError::Unsuited(match self.topic {
                Topic::Evaluation => "an evaluation has a depth of 2, and a branching of 3 to 5",
                Topic::Mcts => {
                    "a Monte Carlo tree has a depth of up to 5, and a branching of up to 4"
                }
                _ => "a chance node has up to 8 children",
            })),
        }
    }

    /// The same about another topic, at the nearest size that suits that.
    pub fn with_topic(self, topic: Topic) -> Self {
        let [depths, branchings] = topic.sizes();
        let depth = self.depth.min(*depths.end());
        let branching = self.branching.clamp(*branchings.start(), *branchings.end());
        Self { topic, depth, branching, ..self }
    }

    /// What its exercises are about.
    pub fn topic(self) -> Topic {
        self.topic
    }

    /// The same with another side at the root.
    pub fn with_first(self, first: Mark) -> Self {
        Self { first, ..self }
    }

    /// The same with another rule for ties.
    pub fn with_ties(self, ties: Ties) -> Self {
        Self { ties, ..self }
    }

    /// The same shape, if it fits a page.
    pub fn printable(self) -> Result<Self, ShapeError> {
        let fits =
            self.leaves() <= Self::MAX_PRINTED_LEAVES && self.depth <= Self::MAX_PRINTED_DEPTH;
        fits.then_some(self).ok_or(ShapeError::TooLargeToPrint)
    }

    /// The levels below the root.
    pub fn depth(self) -> usize {
        self.depth
    }

    /// The children of each node.
    pub fn branching(self) -> usize {
        self.branching
    }

    /// The number of leaves.
    pub fn leaves(self) -> usize {
        self.branching.pow(self.depth as u32)
    }

    /// The number of nodes, leaves included.
    pub fn nodes(self) -> usize {
        (self.leaves() * self.branching - 1) / (self.branching - 1)
    }

    /// How the exercise of `seed` is searched.
    fn options(self, seed: u64) -> Options {
        let options = Options::new();
        match self.topic {
            Topic::AlphaBeta => options.with_ties(self.ties),
            Topic::Negamax => options.with_ties(self.ties).with_negamax(true),
            Topic::Minimax | Topic::Expectimax => options,
            // Enough to try all the moves of the root, and of one or two of its children.
            Topic::Mcts => options.with_playouts(self.branching * (self.branching + 1) + 2, seed),
            Topic::Evaluation => {
                let weights = topic::weights(&mut Rng::with_seed(mix(!seed)));
                options.with_depth(Some(self.depth)).with_weights(weights)
            }
        }
    }

    /// A problem of a topic without cuts. The seed picks its only best move.
    fn uncut_exercise(self, seed: u64) -> Exercise {
        let (rng, Self { depth, branching, first, .. }) = (&mut Rng::with_seed(mix(seed)), self);
        let wanted = (mix(!seed) % branching as u64) as usize;
        let draw = || match self.topic {
            Topic::Evaluation => topic::late_position(branching, first, rng),
            Topic::Mcts => {
                Some(topic::outcome_tree(depth, branching, rng).with_first(first).into())
            }
            _ => Some(topic::chance_tree(depth, branching, rng).with_first(first).into()),
        };
        let exercises = std::iter::repeat_with(draw).flatten().map(|problem| Exercise {
            shape: self,
            seed,
            problem,
        });
        let fits = |(draw, exercise): &(usize, Exercise)| match clear_choice(&exercise.search()) {
            Some(best) => best == wanted || *draw > MOST_DRAWS,
            None => *draw > 2 * MOST_DRAWS,
        };
        exercises.enumerate().find(fits).expect("the problems never end").1
    }

    /// Random trees without end, with leaves from 1 to `numbers`.
    fn draws(self, stream: u64, numbers: u64) -> impl Iterator<Item = AbstractTree> {
        let mut counter = mix(stream);
        let mut leaf = move || {
            counter = counter.wrapping_add(1);
            Score::whole(1 + (mix(counter) % numbers) as i16)
        };
        std::iter::repeat_with(move || {
            AbstractTree::even(self.depth, self.branching, &mut leaf).with_first(self.first)
        })
    }

    /// The same, each with its difficulty. Every one has a cut.
    fn trees(self, stream: u64) -> impl Iterator<Item = (AbstractTree, Difficulty)> {
        let judged = self.draws(stream, if self.leaves() <= FEW_LEAVES { 20 } else { 99 }).map(
            move |tree| {
                let difficulty = Difficulty::of(&self.search(&tree));
                (tree, difficulty)
            },
        );
        judged.filter(|(_, difficulty)| difficulty.cuts > 0)
    }

    /// A tree for a class, whose answers must differ. The seed picks its only best move, and the
    /// difficulty gives way as far as that move needs.
    fn homework_tree(self, seed: u64, usual: Difficulty) -> AbstractTree {
        let wanted = (mix(!seed) % self.branching as u64) as usize;
        let numbers = if (FEWEST_LEAVES..=FEW_LEAVES).contains(&self.leaves()) { 20 } else { 99 };
        let fits = |(draw, tree): &(usize, AbstractTree)| {
            let slack = draw / PATIENCE;
            only_best_move(tree).is_some_and(|best| best == wanted || slack > self.leaves())
                && Difficulty::of(&self.search(tree)).is_roughly(usual, slack)
        };
        self.draws(seed, numbers).enumerate().find(fits).expect("the trees never end").1
    }

    fn search(self, tree: &AbstractTree) -> Tree {
        let (options, limits, control) =
            (Options::new().with_ties(self.ties), Limits::new(), &Control::new());
        Tree::record(Algorithm::AlphaBeta, tree.clone(), options, Extent::FULL, limits, control)
    }

    fn usual_difficulty(self) -> Difficulty {
        let mut samples: Vec<_> = self.trees(u64::MAX).take(SAMPLES).map(|it| it.1).collect();
        samples.sort();
        samples[SAMPLES / 2]
    }

    pub(super) fn exercises(
        self,
        seeds: impl Iterator<Item = u64>,
    ) -> impl Iterator<Item = Exercise> {
        let has_cuts = matches!(self.topic, Topic::AlphaBeta | Topic::Minimax | Topic::Negamax);
        let usual = has_cuts.then(|| self.usual_difficulty());
        seeds.map(move |seed| {
            let is_homework = Exercise::HOMEWORK_SEEDS.contains(&seed) && self.printable().is_ok();
            let seed = if is_homework || seed < Exercise::SEEDS {
                seed
            } else {
                mix(seed) % Exercise::SEEDS
            };
            let tree = match usual {
                None => return self.uncut_exercise(seed),
                Some(usual) if is_homework => self.homework_tree(seed, usual),
                Some(usual) => {
                    let mut trees = self.trees(seed);
                    trees.find(|(_, it)| it.is_near(usual)).expect("the trees never end").0
                }
            };
            Exercise { shape: self, seed, problem: tree.into() }
        })
    }

    /// The exercise that `seed` gives. One that no code can hold is hashed to fit.
    pub fn exercise(self, seed: u64) -> Exercise {
        self.exercises([seed].into_iter()).next().expect("there is one for each seed")
    }
}

/// Which of the root's children is better than all the others, if one is.
fn only_best_move(tree: &AbstractTree) -> Option<usize> {
    fn value(tree: &AbstractTree, vertex: Vertex, mover: Mark) -> Option<Score> {
        let below = tree.children(vertex).filter_map(|child| value(tree, child, mover.opponent()));
        tree.leaf(vertex).or_else(|| if mover == Mark::X { below.max() } else { below.min() })
    }
    let root = tree.vertices().next()?;
    let best = value(tree, root, tree.first());
    let values = tree.children(root).map(|child| value(tree, child, tree.first().opponent()));
    let mut places = values.enumerate().filter(|&(_, it)| it == best).map(|(place, _)| place);
    places.next().filter(|_| places.next().is_none())
}

/// Which of the root's moves a search without cuts prefers, if nothing comes close to its choices.
fn clear_choice(tree: &Tree) -> Option<usize> {
    let rivals = |id: NodeId| {
        let siblings = tree.node(id).parent().into_iter().flat_map(|it| tree.children(it));
        siblings.filter(move |&it| it != id)
    };
    let (choice, is_clear) = if tree.algorithm() == Algorithm::Mcts {
        let (path, ucb) =
            (Practice { tree: tree.clone() }.selection(), |id| tree.ucb(id, usize::MAX));
        let leads = |&id: &NodeId| rivals(id).all(|it| ucb(it).map(|it| it + CLEAR_GAP) < ucb(id));
        (*path.first()?, path.iter().all(leads))
    } else {
        let best = tree.best_child(NodeId::ROOT)?;
        let (score, _) = tree.node(best).result()?;
        // A win would decide an evaluation without any counting.
        let is_counted = tree.algorithm() != Algorithm::Minimax || score.points()?.abs() < 1.0;
        (
            best,
            is_counted && rivals(best).all(|it| tree.node(it).result() != tree.node(best).result()),
        )
    };
    tree.children(NodeId::ROOT).position(|it| it == choice).filter(|_| is_clear)
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Difficulty {
    cuts: usize,
    pruned_leaves: usize,
}

impl Difficulty {
    fn of(search: &Tree) -> Self {
        let cuts = search.steps().iter().filter(|step| step.kind == StepKind::Cut).count();
        Self { cuts, pruned_leaves: search.pruned_leaves().len() }
    }

    /// With a cut, and within one cut and two leaves and the `slack`, or a tenth and a fifth if that is more.
    fn is_roughly(self, usual: Self, slack: usize) -> bool {
        self.cuts > 0
            && self.cuts.abs_diff(usual.cuts) <= (usual.cuts / 10).max(1)
            && self.pruned_leaves.abs_diff(usual.pruned_leaves)
                <= (usual.pruned_leaves / 5).max(2) + slack
    }

    /// Within a tenth in cuts, which up to nine is the same number, and within a fifth in leaves.
    fn is_near(self, usual: Self) -> bool {
        self.cuts.abs_diff(usual.cuts) <= usual.cuts / 10
            && self.pruned_leaves.abs_diff(usual.pruned_leaves) <= usual.pruned_leaves / 5
    }
}

/// A tree to search by hand. Its text is the short code that gives it again.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Exercise {
    /// Its size and rules.
    pub shape: Shape,
    /// What tells it from the others of its shape.
    pub seed: u64,
    /// The tree or the position that those give.
    pub problem: Problem,
}

impl Exercise {
    /// The number of seeds that a code of eight symbols can hold.
    pub const SEEDS: u64 = 1 << 20;
    /// Those of a homework's sheets, whose codes have nine.
    pub(super) const HOMEWORK_SEEDS: std::ops::Range<u64> = Self::SEEDS..1 << 25;

    /// How it is searched.
    pub fn options(&self) -> Options {
        self.shape.options(self.seed)
    }

    /// The search that it asks for.
    pub fn search(&self) -> Tree {
        Practice::record(self.shape.topic.algorithm(), &self.problem, self.options(), Limits::new())
    }
}
