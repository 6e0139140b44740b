//! A search to be done by hand.

use crate::search::textbook::tree::{Extent, NodeId, Tree};
use crate::search::textbook::{Algorithm, Options, Problem, Score};
use crate::search::{Control, Limits};
use crate::support::language::{Phrase, phrase};

/// What a node is called in a sentence: its letter, or the moves that lead to it.
pub fn node_name(tree: &Tree<Problem>, id: NodeId) -> Phrase {
    let mut moves: Vec<_> = tree.ancestry(id).filter_map(|id| tree.node(id).cell()).collect();
    moves.reverse();
    match tree.vertex(id) {
        Some(vertex) => phrase("verbatim").with("text", vertex),
        None if moves.is_empty() => phrase("name-root"),
        None => phrase("name-line").with("moves", crate::rules::format_moves(&moves)),
    }
}

#[derive(Clone, Debug)]
pub struct Practice {
    /// The right answer, with every branch.
    pub tree: Tree<Problem>,
    /// Each node's minimax value, by its index.
    values: Vec<Score>,
}

impl Practice {
    /// Depth 4 with three moves a node has 121, and depth 6 with two has 127.
    pub const MAX_NODES: usize = 130;

    /// `None` if the whole tree has more than [`MAX_NODES`](Self::MAX_NODES), or nothing but a root.
    pub fn new(algorithm: Algorithm, problem: &Problem, options: Options) -> Option<Self> {
        let options = options.with_table(false);
        let limits = Limits::new().with_nodes(Self::MAX_NODES as u64);
        let record = |algorithm| {
            Tree::record_problem(algorithm, problem, options, Extent::FULL, limits, &Control::new())
        };
        let whole = record(Algorithm::Minimax);
        if !(2..=Self::MAX_NODES).contains(&whole.ids().len()) {
            return None;
        }
        let values =
            whole.ids().map(|id| Some(whole.node(id).result()?.0)).collect::<Option<_>>()?;
        Some(Self { tree: record(algorithm).completed(Extent::FULL)?, values })
    }

    pub fn prunes(&self) -> bool {
        self.tree.algorithm() == Algorithm::AlphaBeta
    }

    pub(super) fn minimax_value(&self, id: NodeId) -> Score {
        self.values[id.index()]
    }
}
