//! Values positions and moves, by the network where it has weights and by a rule of thumb elsewhere.

use super::board::Board;
use super::constants::Constants;
use super::heuristic::Heuristic;
use super::network::inference::Network;
use super::network::weights::{POLICY_BITS, Weights};
use super::score::Score;
use super::square::{Bitboard, Square};
use crate::rules::{Position, Rules};

/// A difference of this much between two moves' policy scores means odds of e to 1.
pub(super) const POLICY_SCALE: i32 = 1 << POLICY_BITS;

/// What the engine has learned about one kind of board.
#[derive(Clone, Copy)]
pub(crate) struct Knowledge<'a> {
    pub(super) weights: Option<Weights<'a>>,
    pub(super) constants: &'a Constants,
}

impl Knowledge<'static> {
    pub fn of(rules: Rules) -> Self {
        let weights = Weights::of(rules);
        let constants =
            if weights.is_some() { &Constants::NETWORK } else { &Constants::RULE_OF_THUMB };
        Self { weights, constants }
    }
}

pub(super) enum Evaluator<'a> {
    Network(Network<'a>),
    Heuristic(Heuristic),
}

impl<'a> Evaluator<'a> {
    /// `board` is at its root, which is `position`.
    pub fn new(weights: Option<Weights<'a>>, position: &Position, board: &Board) -> Self {
        match weights {
            Some(weights) => Self::Network(Network::new(weights, position, board)),
            None => Self::Heuristic(Heuristic::new(position, board)),
        }
    }

    #[inline]
    pub fn evaluate(&mut self, board: &Board) -> Score {
        match self {
            Self::Network(network) => network.evaluate(board),
            Self::Heuristic(heuristic) => heuristic.evaluate(board),
        }
    }

    /// Tells `each` of the policy score of each of `squares`: how likely it is to be the best move.
    #[inline]
    pub fn rate(&mut self, board: &Board, squares: Bitboard, each: impl FnMut(Square, i32)) {
        match self {
            Self::Network(network) => network.rate(board, squares, each),
            Self::Heuristic(heuristic) => heuristic.rate(board, squares, each),
        }
    }
}
