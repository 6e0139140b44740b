use super::edge::{Edge, Moves};
use super::options::Options;
use super::score::Score;
use crate::rules::Mark;

/// A place in a tree of moves: all that the algorithms know of what they search.
pub(super) trait GameTree {
    type Move: Copy + Into<Edge>;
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
}
