//! A quick search for a victory by continuous fours (VCF), which also tells what could spoil it.

use smallvec::SmallVec;

use crate::rules::Direction;
use crate::search::engine::board::Board;
use crate::search::engine::pattern::Threat;
use crate::search::engine::shape::Shape;
use crate::search::engine::square::{Bitboard, Square};
use crate::search::engine::vcf::playable_fours;

/// One four of a win, and the position that it is played in.
pub(super) struct Step {
    pub four: Square,
    pub key: u64,
    /// The game ends within this many, the four included.
    pub plies: usize,
}

/// A search for a win in which every move is a four. Its answer depends on nothing but the position.
pub(super) struct Vcf {
    /// The last comes first. Where Caro allows several blocks, each has its own.
    pub steps: SmallVec<[Step; 8]>,
    /// The relevance zone: one more stone of the defender's, anywhere else, leaves the win as it is.
    pub zone: Bitboard,
    pub tries: u32,
    max_tries: u32,
    last_ply: usize,
}

impl Vcf {
    /// A search of at most `max_tries` fours, for a win that ends by `last_ply`.
    pub fn new(max_tries: u32, last_ply: usize) -> Self {
        Self { steps: SmallVec::new(), zone: Bitboard::EMPTY, tries: 0, max_tries, last_ply }
    }

    /// The ply by which the side to move wins. It must have no winning cell yet.
    pub fn search(&mut self, board: &mut Board) -> Option<usize> {
        self.attack(board, Bitboard::ALL)
    }

    /// Each four must be `among` the cells in line with the one before.
    fn attack(&mut self, board: &mut Board, among: Bitboard) -> Option<usize> {
        let (mover, soonest) = (board.turn(), board.ply() + 3);
        let threats = board.threat_counts(mover.opponent()).wins();
        let is_lost = threats > 1 && !board.rule.is_refereed();
        if is_lost || board.threat_counts(mover).fours() == 0 || soonest > self.last_ply {
            return None;
        }
        let mut fours = SmallVec::<[(Threat, Square); 16]>::new();
        for four in playable_fours(board, among).iter() {
            match board.threat(four, mover) {
                Threat::Fork => return Some(self.note(board, four, soonest)),
                _ if board.forces_foul(four) => fours.push((Threat::Fork, four)),
                Threat::Four if threats == 0 => {}
                threat => fours.push((threat, four)),
            }
        }
        fours.sort_unstable();
        for (_, four) in fours.into_iter().rev() {
            if self.tries == self.max_tries {
                break;
            }
            self.tries += 1;
            let lines = board.lines_through(four);
            let next = if threats > 0 { among | lines } else { lines };
            if let Some(end) = self.try_four(board, four, next) {
                return Some(self.note(board, four, end));
            }
        }
        None
    }

    fn try_four(&mut self, board: &mut Board, four: Square, next: Bitboard) -> Option<usize> {
        let (mover, mut completions) = (board.turn(), Bitboard::EMPTY);
        board.for_each_completion(four, mover, |square| completions.insert(square));
        board.play(four);
        let blocks = if board.rule.is_refereed() { board.blocks() } else { completions };
        let end = blocks.iter().try_fold(board.ply() + 2, |end, block| {
            board.play(block);
            let found = self.attack(board, next);
            board.undo();
            Some(end.max(found?))
        });
        if end.is_some() && blocks.is_empty() && board.rule.restricts(mover.opponent()) {
            // Another black stone could make the block legal.
            completions.iter().for_each(|it| self.zone = self.zone | board.bearing_on_foul(it));
        }
        board.undo();
        end
    }

    /// Notes a `four` that wins by the ply `end`, before it is played.
    fn note(&mut self, board: &Board, four: Square, end: usize) -> usize {
        let mover = board.turn();
        self.steps.push(Step { four, key: board.key(), plies: end - board.ply() });
        // A stone that makes a four here, with the blocks so far, would take the initiative.
        self.zone = self.zone | board.fours(mover.opponent());
        self.zone.insert(four);
        board.for_each_completion(four, mover, |square| self.zone.insert(square));
        if board.rule.is_caro() {
            let lines = board.shapes(four, mover).into_iter().zip(Direction::ALL);
            for (_, direction) in lines.filter(|&(shape, _)| shape >= Shape::ClosedFour) {
                let ends = board.free_steps(four, direction);
                ends.for_each(|steps| self.zone.insert(four.walk(direction, steps)));
            }
        } else if board.rule.restricts(mover) && board.threes(four, mover) >= 2 {
            // A white stone could make a false three real, and so the four forbidden.
            self.zone = self.zone | board.bearing_on_foul(four);
        }
        end
    }
}
