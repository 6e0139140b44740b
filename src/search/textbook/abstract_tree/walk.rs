//! An abstract tree as the searches see it.

use fastrand::Rng;

use super::model::AbstractTree;
use super::vertex::Vertex;
use crate::rules::Mark;
use crate::search::textbook::edge::Moves;
use crate::search::textbook::game_tree::GameTree;
use crate::search::textbook::odds::Odds;
use crate::search::textbook::options::{MoveOrder, Options};
use crate::search::textbook::score::Score;

pub(crate) struct Walk<'a> {
    tree: &'a AbstractTree,
    at: Vertex,
    options: Options,
    /// Each node's value, if moves are to be ordered by that.
    values: Vec<Option<Score>>,
    range: [f64; 2],
}

/// Unknown leaves are left out.
fn true_values(tree: &AbstractTree) -> Vec<Option<Score>> {
    let mut values = vec![None; tree.vertices().len()];
    for vertex in tree.vertices().rev() {
        let below = tree.children(vertex).filter_map(|child| values[child.index()]);
        let add =
            |sum: Score, it: Vertex| Some(sum.plus_share(tree.odds(it)?, values[it.index()]?));
        values[vertex.index()] = tree.leaf(vertex).or(match tree.turn(vertex) {
            _ if tree.is_chance(vertex) => tree.children(vertex).try_fold(Score::DRAW, add),
            Mark::X => below.max(),
            Mark::O => below.min(),
        });
    }
    values
}

impl<'a> Walk<'a> {
    /// Only leaves have numbers and no node recurs, so a depth limit and a table do not apply.
    pub fn new(tree: &'a AbstractTree, options: Options) -> Self {
        let values = if options.order == MoveOrder::Rows { Vec::new() } else { true_values(tree) };
        let numbers = || tree.vertices().filter_map(|vertex| tree.leaf(vertex)?.points());
        let range = [f64::min, f64::max].map(|end| numbers().reduce(end).unwrap_or(0.0));
        let options = options.with_depth(None).with_table(false);
        Self { tree, at: Vertex::ROOT, options, values, range }
    }
}

impl GameTree for Walk<'_> {
    type Move = Vertex;
    type Undo = Vertex;

    fn options(&self) -> Options {
        self.options
    }

    fn turn(&self) -> Mark {
        self.tree.turn(self.at)
    }

    /// An unknown leaf has a stand-in. The recording is cut short where one is reached.
    fn final_score(&self) -> Option<Score> {
        self.tree.leaf(self.at).or(self.tree.unknown(self.at).map(|_| Score::DRAW))
    }

    fn guess(&self) -> Score {
        unreachable!("an abstract tree is searched to its leaves")
    }

    fn moves(&mut self) -> Moves<Vertex> {
        let mut moves: Moves<Vertex> = self.tree.children(self.at).collect();
        let mover = self.turn();
        let worth = |child: Vertex| self.values[child.index()].map(|it| it.worth_to(mover));
        if !self.is_chance() {
            self.options.order.sort(&mut moves, worth);
        }
        moves
    }

    fn play(&mut self, child: Vertex) -> Vertex {
        std::mem::replace(&mut self.at, child)
    }

    fn take_back(&mut self, parent: Vertex) {
        self.at = parent;
    }

    fn key(&self, _depth: usize) -> Option<u64> {
        None
    }

    fn is_chance(&self) -> bool {
        self.tree.is_chance(self.at)
    }

    fn odds(&self, child: Vertex) -> Option<Odds> {
        self.tree.odds(child)
    }

    fn random_move(&mut self, rng: &mut Rng) -> Option<Vertex> {
        let (mut left, children) = (rng.f64(), || self.tree.children(self.at));
        let is_hit = |&child: &Vertex| {
            left -= self.odds(child).unwrap_or(Odds::one_in(children().len())).probability();
            left < 0.0
        };
        children().find(is_hit).or(children().last())
    }

    fn range(&self) -> [f64; 2] {
        self.range
    }
}
