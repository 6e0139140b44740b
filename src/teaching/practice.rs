//! A search to be done by hand.

use crate::rules::format_moves;
use crate::search::textbook::tree::{Extent, NodeId, Tree};
use crate::search::textbook::{Algorithm, Options, Problem};
use crate::search::{Control, Limits};
use crate::support::language::{Phrase, phrase};

/// What a node is called in a sentence: its letter, or the moves that lead to it.
pub fn node_name(tree: &Tree, id: NodeId) -> Phrase {
    match tree.vertex(id) {
        Some(vertex) => phrase("verbatim").with("text", vertex),
        None if id == NodeId::ROOT => phrase("name-root"),
        None => phrase("name-line").with("moves", format_moves(&tree.line_to(id))),
    }
}

/// A search that is small enough to do by hand. It checks a student's work, or asks questions.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Practice {
    /// The fail-soft search, with every branch.
    pub tree: Tree,
}

impl Practice {
    /// Depth 4 with three moves a node has 121, and depth 6 with two has 127.
    pub const MAX_NODES: usize = 130;

    /// `None` if the whole tree has more than [`MAX_NODES`](Self::MAX_NODES), or nothing but a root.
    pub fn new(algorithm: Algorithm, problem: &Problem, options: Options) -> Option<Self> {
        let options = options.with_table(false);
        let limits = Limits::new().with_nodes(Self::MAX_NODES as u64);
        let record = |algorithm| {
            Tree::record(algorithm, problem.clone(), options, Extent::FULL, limits, &Control::new())
        };
        let whole = record(Algorithm::Minimax);
        let fits =
            whole.answer().score.is_some() && (2..=Self::MAX_NODES).contains(&whole.ids().len());
        Some(Self { tree: fits.then(|| record(algorithm))?.completed(Extent::FULL)? })
    }

    /// Whether the search is alpha-beta.
    pub fn prunes(&self) -> bool {
        self.tree.algorithm() == Algorithm::AlphaBeta
    }
}
