use super::node::{Node, NodeId, NodeKind, NodeState, Step};
use super::recorder::{Extent, Recorder};
use crate::board::{Cell, Mark, Position};
use crate::search::{Control, Limits};
use crate::textbook::boards::{InARow, OtherGame};
use crate::textbook::game_tree::GameTree;
use crate::textbook::options::{Algorithm, Options};
use crate::textbook::run::{Answer, run_observed};
use crate::textbook::score::Score;
use crate::textbook::search::Search;
use crate::variants::{GameState, Variant, with_game};

/// A textbook search, recorded as it ran, from a [`Position`] or from a [`GameState`] of any game.
///
/// Methods that take a [`NodeId`] panic if it comes from a larger tree.
#[derive(Clone, Debug)]
pub struct Tree<Root = Position> {
    pub(super) root: Root,
    pub(super) algorithm: Algorithm,
    pub(super) options: Options,
    pub(super) answer: Answer,
    /// In the order of the search, so a node's descendants follow it without a gap.
    pub(super) nodes: Vec<Node>,
    steps: Vec<Step>,
    pub(super) truncated: bool,
}

impl Tree {
    /// Runs `algorithm` on `position`, and records as much as `extent` and the memory limit allow.
    pub fn record(
        algorithm: Algorithm,
        position: &Position,
        options: Options,
        extent: Extent,
        limits: Limits,
        control: &Control,
    ) -> Self {
        Self::of(
            position.clone(),
            InARow::new(position, options),
            algorithm,
            options,
            extent,
            limits,
            control,
        )
    }
}

impl Tree<GameState> {
    /// As [`Tree::record`], in any game.
    pub fn record_state(
        algorithm: Algorithm,
        state: &GameState,
        options: Options,
        extent: Extent,
        limits: Limits,
        control: &Control,
    ) -> Self {
        let root = state.clone();
        with_game!(&state.0,
            position => Self::of(root, InARow::new(position, options), algorithm, options, extent, limits, control),
            game => Self::of(root, OtherGame::new(game, options), algorithm, options, extent, limits, control))
    }
}

impl<Root: Variant> Tree<Root> {
    fn of(
        root: Root,
        game: impl GameTree<Move = Cell>,
        algorithm: Algorithm,
        options: Options,
        extent: Extent,
        limits: Limits,
        control: &Control,
    ) -> Self {
        let options = options.with_depth(game.depth_limit());
        let recorder = Recorder::new(game.turn(), extent.within(limits.memory));
        let mut search = Search::new(game, limits, control, recorder);
        let answer = run_observed(algorithm, &mut search);
        let (nodes, steps, truncated) = search.observer.finish();
        Self { root, algorithm, options, answer, nodes, steps, truncated }
    }

    /// The position that was searched.
    pub fn root(&self) -> &Root {
        &self.root
    }

    /// The algorithm that searched it.
    pub fn algorithm(&self) -> Algorithm {
        self.algorithm
    }

    /// How it searched.
    pub fn options(&self) -> Options {
        self.options
    }

    /// The search's result, which is the same as without recording.
    pub fn answer(&self) -> Answer {
        self.answer
    }

    /// Whether the recording ran out of room before the search ended.
    pub fn is_truncated(&self) -> bool {
        self.truncated
    }

    /// The steps of the search, in order. There is at least one.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// Every recorded node, pruned moves included, parents before their children.
    pub fn ids(&self) -> impl DoubleEndedIterator<Item = NodeId> + ExactSizeIterator + use<Root> {
        (0..self.nodes.len() as u32).map(NodeId)
    }

    /// The node with this id.
    pub fn node(&self, id: NodeId) -> &Node {
        &self.nodes[id.index()]
    }

    /// A node's moves in the order of the search, the pruned ones last.
    pub fn children(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        let end = self.node(id).end;
        let within = move |child: NodeId| (child < end).then_some(child);
        std::iter::successors(within(NodeId(id.0 + 1)), move |&child| within(self.node(child).end))
    }

    /// A node, its parent, and so on up to the root.
    pub fn ancestry(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        std::iter::successors(Some(id), |&id| self.node(id).parent())
    }

    /// The number of recorded nodes below this one.
    pub fn descendants(&self, id: NodeId) -> usize {
        self.node(id).end.index() - id.index() - 1
    }

    /// The nodes below this one, those on levels that were not recorded included.
    pub(super) fn hidden(&self, id: NodeId) -> u64 {
        let own = &self.nodes[id.index()..self.node(id).end.index()];
        self.descendants(id) as u64 + own.iter().map(|node| node.unrecorded).sum::<u64>()
    }

    /// The position at a node.
    pub fn position(&self, id: NodeId) -> Root {
        let moves: Vec<Cell> = self.ancestry(id).filter_map(|id| self.node(id).cell()).collect();
        let mut position = self.root.clone();
        for cell in moves.into_iter().rev() {
            position.apply(cell.into()).expect("the search made only legal moves");
        }
        position
    }

    /// The side to move at a node: X on MAX levels and O on MIN levels.
    pub fn turn(&self, id: NodeId) -> Mark {
        let first = self.root.turn();
        if self.node(id).depth().is_multiple_of(2) { first } else { first.opponent() }
    }

    /// The root, the move that it chose, the reply that that node chose, and so on.
    pub fn chosen_line(&self) -> Vec<NodeId> {
        std::iter::successors(Some(NodeId::ROOT), |&id| {
            let best = self.node(id).best?;
            self.children(id).find(|&child| self.node(child).cell() == Some(best))
        })
        .collect()
    }

    /// What the search knew of a node once it had taken the step with this index.
    pub fn state(&self, id: NodeId, step: usize) -> NodeState {
        let node = self.node(id);
        if step < node.first_step() {
            return NodeState::Ahead;
        }
        if node.kind() == NodeKind::Pruned {
            return NodeState::Pruned;
        }
        let backed_up = self.children(id).filter_map(|child| self.node(child).backup);
        let latest = backed_up.take_while(|backup| backup.step as usize <= step).last();
        let window = latest.map_or(node.window(), |backup| backup.window);
        match node.result() {
            Some((score, bound)) if step >= node.last_step as usize => {
                NodeState::Done { score, bound, window }
            }
            _ => NodeState::Open { best: latest.map(|backup| backup.best), window },
        }
    }

    /// The most levels below the root, at least one, that hold no more than `nodes` nodes.
    pub fn levels_within(&self, nodes: usize) -> usize {
        let mut widths = Vec::new();
        for node in &self.nodes {
            widths.resize(widths.len().max(node.depth() + 1), 0);
            widths[node.depth()] += 1;
        }
        let totals = widths.iter().scan(0, |total, width| {
            *total += width;
            Some(*total)
        });
        totals.take_while(|&total| total <= nodes).count().max(2) - 1
    }

    /// Alpha and beta as a node last held them, or the pair that pruned it.
    pub(super) fn last_window(&self, id: NodeId) -> (Score, Score) {
        let window = match self.state(id, usize::MAX) {
            NodeState::Open { window, .. } | NodeState::Done { window, .. } => window,
            _ => self.node(id).window(),
        };
        (window.alpha, window.beta)
    }
}
