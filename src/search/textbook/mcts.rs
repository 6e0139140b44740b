//! Monte Carlo tree search, with UCB1 and uniformly random playouts.

use std::f64::consts::SQRT_2;

use fastrand::Rng;

use super::game_tree::GameTree;
use super::score::Score;
use crate::rules::Mark;
use crate::search::Meter;

/// A node with its untried moves takes about this many bytes.
const NODE_BYTES: usize = 256;

/// What the playouts through a node have given one side.
#[derive(Clone, Copy, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Tally {
    /// A draw counts as half a win.
    pub wins: f64,
    /// The number of playouts.
    pub visits: u32,
}

impl Tally {
    /// The share of wins, plus a bonus that grows while the parent tries its other moves.
    pub fn ucb(self, parent_visits: u32) -> f64 {
        self.ucb_by_log(f64::from(parent_visits).ln())
    }

    fn ucb_by_log(self, log: f64) -> f64 {
        let visits = f64::from(self.visits);
        self.wins / visits + SQRT_2 * (log / visits).sqrt()
    }

    /// X's tally as `side` counts it.
    pub(super) fn seen_by(self, side: Mark) -> Self {
        if side == Mark::X { self } else { self.reversed() }
    }

    pub(crate) fn reversed(self) -> Self {
        Self { wins: f64::from(self.visits) - self.wins, ..self }
    }

    pub(crate) fn plus(self, share: f64) -> Self {
        Self { wins: self.wins + share, visits: self.visits + 1 }
    }
}

/// A node of the tree that the search grows. The root is the first.
pub(super) struct Grown<Move> {
    /// The parent's index, and the move from there.
    pub from: Option<(usize, Move)>,
    pub children: Vec<usize>,
    /// For X.
    pub tally: Tally,
    pub is_final: bool,
    /// The next comes last. They are listed when the node is first passed through.
    untried: Vec<Move>,
}

impl<Move> Grown<Move> {
    pub fn new(from: Option<(usize, Move)>, is_final: bool) -> Self {
        let (children, untried) = (Vec::new(), Vec::new());
        Self { from, children, tally: Tally::default(), is_final, untried }
    }
}

/// The most visited move of a node at which `mover` chooses.
pub(super) fn favourite<Move>(nodes: &[Grown<Move>], at: usize, mover: Mark) -> Option<usize> {
    let key = |child: usize| (nodes[child].tally.visits, nodes[child].tally.seen_by(mover).wins);
    let children = nodes[at].children.iter().copied().filter(|&it| nodes[it].tally.visits > 0);
    children.reduce(|best, it| if key(it) > key(best) { it } else { best })
}

/// One pass through the four phases.
pub(super) struct Round<'a, Move> {
    /// The node from which the game was played out.
    pub node: usize,
    pub playout: &'a [Move],
    /// X's share of the point.
    pub share: f64,
    /// The positions that the search has visited so far.
    pub visited: u64,
}

pub(super) struct MonteCarlo<Game: GameTree> {
    game: Game,
    pub nodes: Vec<Grown<Game::Move>>,
    rng: Rng,
    /// The moves from the root to where the game stands.
    undos: Vec<Game::Undo>,
    /// Where positions recur, a game that lasts so long counts as drawn.
    longest: usize,
}

impl<Game: GameTree> MonteCarlo<Game> {
    pub fn new(game: Game) -> Self {
        let options = game.options();
        let (rng, longest) = (Rng::with_seed(options.seed), options.depth.unwrap_or(usize::MAX));
        let nodes = vec![Grown::new(None, game.final_score().is_some())];
        Self { game, nodes, rng, undos: Vec::new(), longest }
    }

    /// Plays rounds until there have been `playouts`, or the meter or the memory runs out.
    pub fn run(
        &mut self,
        playouts: usize,
        memory: usize,
        meter: &mut Meter,
        mut on_round: impl FnMut(Round<Game::Move>),
    ) {
        let mut playout = Vec::new();
        for _ in 0..if self.is_over() { 0 } else { playouts } {
            let node = self.select_and_expand();
            let share = self.play_out(&mut playout);
            self.back_up(node, share);

            meter.count_nodes(self.undos.len() as u64);
            self.undos.drain(..).rev().for_each(|undo| self.game.take_back(undo));
            let is_spent = meter.count_node().is_err() || self.nodes.len() > memory / NODE_BYTES;
            on_round(Round { node, playout: &playout, share, visited: meter.nodes() });
            if is_spent {
                break;
            }
        }
    }

    fn is_over(&self) -> bool {
        self.game.final_score().is_some() || self.undos.len() == self.longest
    }

    /// Follows the highest UCB down to a node that has an untried move, and adds that move.
    fn select_and_expand(&mut self) -> usize {
        let mut at = 0;
        while let Some(played) = self.next_move(at) {
            self.undos.push(self.game.play(played));
            let is_it = |&&child: &&usize| self.nodes[child].from == Some((at, played));
            if let Some(&child) = self.nodes[at].children.iter().find(is_it) {
                at = child;
                continue;
            }
            let added = self.nodes.len();
            self.nodes.push(Grown::new(Some((at, played)), self.is_over()));
            self.nodes[at].children.push(added);
            return added;
        }
        at
    }

    fn next_move(&mut self, at: usize) -> Option<Game::Move> {
        if self.nodes[at].is_final {
            return None;
        } else if self.game.is_chance() {
            return self.game.random_move(&mut self.rng);
        } else if self.nodes[at].children.is_empty() {
            self.nodes[at].untried = self.game.moves().into_iter().rev().collect();
        }
        self.nodes[at].untried.pop().or_else(|| {
            let (mover, log) = (self.game.turn(), f64::from(self.nodes[at].tally.visits).ln());
            let children = self.nodes[at].children.iter().map(|&child| &self.nodes[child]);
            let rated = children.map(|it| (it.tally.seen_by(mover).ucb_by_log(log), it.from));
            let (_, from) = rated.reduce(|best, it| if it.0 > best.0 { it } else { best })?;
            from.map(|(_, played)| played)
        })
    }

    /// Plays at random to the end, and returns X's share of the point.
    fn play_out(&mut self, playout: &mut Vec<Game::Move>) -> f64 {
        playout.clear();
        while !self.is_over()
            && let Some(played) = self.game.random_move(&mut self.rng)
        {
            playout.push(played);
            self.undos.push(self.game.play(played));
        }
        let (score, [low, high]) =
            (self.game.final_score().unwrap_or(Score::DRAW), self.game.range());
        match score.points() {
            Some(points) if low < high => ((points - low) / (high - low)).clamp(0.0, 1.0),
            Some(_) => 0.5,
            None => f64::from(score > Score::DRAW),
        }
    }

    fn back_up(&mut self, node: usize, share: f64) {
        let mut at = Some(node);
        while let Some(node) = at.map(|index| &mut self.nodes[index]) {
            node.tally = node.tally.plus(share);
            at = node.from.map(|(parent, _)| parent);
        }
    }

    /// The root's move, and the mean result of the playouts through it.
    pub fn verdict(&self) -> (Option<Game::Move>, Option<Score>) {
        let best = favourite(&self.nodes, 0, self.game.turn()).filter(|_| !self.game.is_chance());
        let Grown { from, tally, .. } = self.nodes[best.unwrap_or(0)];
        let [low, high] = self.game.range();
        let mean = Score::from_points(low + (high - low) * tally.wins / f64::from(tally.visits));
        (from.map(|(_, played)| played), self.game.final_score().or(mean))
    }
}
