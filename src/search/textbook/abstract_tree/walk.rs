//! An abstract tree as the searches see it.

use super::model::AbstractTree;
use super::vertex::Vertex;
use crate::rules::Mark;
use crate::search::textbook::edge::Moves;
use crate::search::textbook::game_tree::GameTree;
use crate::search::textbook::options::{MoveOrder, Options};
use crate::search::textbook::score::Score;

pub(crate) struct Walk<'a> {
    tree: &'a AbstractTree,
    at: Vertex,
    options: Options,
    /// Each node's minimax value, if moves are to be ordered by that.
    values: Vec<Score>,
}

fn minimax_values(tree: &AbstractTree) -> Vec<Score> {
    let mut values = vec![Score::DRAW; tree.vertices().len()];
    for vertex in tree.vertices().rev() {
        let below = tree.children(vertex).map(|child| values[child.index()]);
        let best = if tree.turn(vertex) == Mark::X { below.max() } else { below.min() };
        values[vertex.index()] = tree.leaf(vertex).or(best).unwrap_or(Score::DRAW);
    }
    values
}

impl<'a> Walk<'a> {
    /// Only leaves have numbers and no node recurs, so a depth limit and a table do not apply.
    pub fn new(tree: &'a AbstractTree, options: Options) -> Self {
        let values =
            if options.order == MoveOrder::Rows { Vec::new() } else { minimax_values(tree) };
        Self { tree, at: Vertex::ROOT, options: options.with_depth(None).with_table(false), values }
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

    fn final_score(&self) -> Option<Score> {
        self.tree.leaf(self.at)
    }

    fn guess(&self) -> Score {
        unreachable!("an abstract tree is searched to its leaves")
    }

    fn moves(&mut self) -> Moves<Vertex> {
        let mut moves: Moves<Vertex> = self.tree.children(self.at).collect();
        let mover = self.turn();
        self.options.order.sort(&mut moves, |child| self.values[child.index()].worth_to(mover));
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
}
