//! Values positions and moves, by the network where it has weights and by a rule of thumb elsewhere.

use super::board::Board;
use super::constants::Constants;
use super::heuristic::Heuristic;
use super::network::inference::Network;
use super::network::lanes::Simd;
use super::network::weights::{Half, POLICY_BITS, Weights};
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
    Simd(Network<'a, Simd>),
    /// The same network, for a processor without those instructions.
    Portable(Network<'a, Half>),
    Heuristic(Heuristic),
}

impl<'a> Evaluator<'a> {
    /// `board` is at its root, which is `position`.
    pub fn new(weights: Option<Weights<'a>>, position: &Position, board: &Board) -> Self {
        let simd = |weights| Network::new(weights, position, board).map(Self::Simd);
        let portable = |weights| Network::new(weights, position, board).map(Self::Portable);
        let network = weights.and_then(|weights| simd(weights).or_else(|| portable(weights)));
        network.unwrap_or_else(|| Self::Heuristic(Heuristic::new(position, board)))
    }

    #[inline]
    pub fn evaluate(&mut self, board: &Board) -> Score {
        match self {
            Self::Simd(network) => network.evaluate(board),
            Self::Portable(network) => network.evaluate(board),
            Self::Heuristic(heuristic) => heuristic.evaluate(board),
        }
    }

    /// Calls `each` with the policy score of each of `squares`: how likely it is to be the best move.
    #[inline]
    pub fn rate(&mut self, board: &Board, squares: Bitboard, each: impl FnMut(Square, i32)) {
        match self {
            Self::Simd(network) => network.rate(board, squares, each),
            Self::Portable(network) => network.rate(board, squares, each),
            Self::Heuristic(heuristic) => heuristic.rate(board, squares, each),
        }
    }
}
