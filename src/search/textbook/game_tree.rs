use fastrand::Rng;

use super::edge::{Edge, Moves};
use super::odds::Odds;
use super::options::Options;
use super::score::Score;
use crate::rules::Mark;
use crate::support::random;

/// A place in a tree of moves: all that the algorithms know of what they search.
pub(super) trait GameTree {
    type Move: Copy + PartialEq + Into<Edge>;
    type Undo;

    /// How it is to be searched.
    fn options(&self) -> Options;

    /// X at a MAX node and O at a MIN node.
    fn turn(&self) -> Mark;

    /// The score, if the game is over.
    fn final_score(&self) -> Option<Score>;

    /// A guess at the score of a game that is not over.
    fn guess(&self) -> Score;

    /// The moves of a game that is not over, in the order in which to try them.
    fn moves(&mut self) -> Moves<Self::Move>;

    fn play(&mut self, played: Self::Move) -> Self::Undo;

    fn take_back(&mut self, undo: Self::Undo);

    /// The same for any two nodes that have the same tree of `depth` plies below them.
    fn key(&self, depth: usize) -> Option<u64>;

    /// Whether chance picks the next move.
    fn is_chance(&self) -> bool {
        false
    }

    /// The odds of one of a chance node's moves.
    fn odds(&self, _played: Self::Move) -> Option<Odds> {
        None
    }

    /// A move as chance or a playout would pick it.
    fn random_move(&mut self, rng: &mut Rng) -> Option<Self::Move> {
        let moves = self.moves();
        Some(moves[random::within(rng, 0..=moves.len().checked_sub(1)?)])
    }

    /// The final scores that count as a whole loss and a whole win for X.
    fn range(&self) -> [f64; 2] {
        [-1.0, 1.0]
    }
}
