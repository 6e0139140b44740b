//! Turns recorded games into examples to learn from.

use super::record::{GameRecord, points_of_x};
use crate::rules::{Direction, Position, Rules};
use crate::search::engine::board::Board;
use crate::search::engine::network::features::{
    LINKS, Link, Slot, Step, ThreatLevel, offset_class,
};
use crate::search::engine::network::weights::Variant;
use crate::search::engine::pattern::Pattern;
use crate::search::engine::shape::Shape;
use crate::search::engine::square::Square;

/// How much the searches of later moves count towards a position's target.
const TD_LAMBDA: f32 = 0.75;

/// A move that the policy rates.
#[derive(Clone, Copy)]
pub(super) struct Choice {
    pub slot: Slot,
    pub patterns: [Pattern; 2],
    pub offsets: [u8; 2],
}

/// A position's inputs. Whatever comes in twos is the mover's, then the opponent's.
pub(super) struct Sample {
    pub rules: Rules,
    pub variants: [Variant; 2],
    pub patterns: [Vec<(Slot, Pattern)>; 2],
    pub links: [Vec<(Slot, Step, Link)>; 2],
    pub stones: [Vec<Slot>; 2],
    pub threat_level: ThreatLevel,
    /// The search's choice is the first.
    pub choices: Vec<Choice>,
    /// The mover's expected share of the point.
    pub target: f32,
}

impl Sample {
    /// `board` has been played from the empty board.
    pub fn new(rules: Rules, board: &Board, best: Square, target: f32) -> Self {
        let sides = [board.turn(), board.turn().opponent()];
        let mut patterns = [(); 2].map(|()| Vec::with_capacity(96));
        let mut links = [(); 2].map(|()| Vec::with_capacity(64));
        let table = &**LINKS;
        for square in board.free().iter() {
            for (side, mark) in sides.into_iter().enumerate() {
                if board.pattern(square, mark).is_all_within(Shape::OpenOne) {
                    continue;
                }
                patterns[side].push((Slot::of(square), board.pattern(square, mark)));
                let sent = table[usize::from(board.cell_patterns(square).shapes[mark.index()])];
                for (link, direction) in sent.into_iter().zip(Direction::ALL) {
                    if link != Link::NONE {
                        links[side].push((Slot::of(square), Step::along(direction), link));
                    }
                }
            }
        }
        let stones = [1, 0].map(|latest| {
            (latest..board.ply()).step_by(2).map(|ago| Slot::of(board.recent_move(ago))).collect()
        });
        let squares =
            if board.is_threatened() { board.defences() } else { board.allowed(board.near()) };
        let choice = |square: Square| Choice {
            slot: Slot::of(square),
            patterns: sides.map(|mark| board.pattern(square, mark)),
            offsets: [0, 1].map(|plies| offset_class(square, board.recent_move(plies)) as u8),
        };
        let mut choices = Vec::with_capacity(128);
        choices.push(choice(best));
        choices.extend(squares.iter().filter(|&square| square != best).map(choice));
        let variants = sides.map(|mark| Variant::of(rules.rule(), mark));
        let threat_level = ThreatLevel::on(board);
        Self { rules, variants, patterns, links, stones, threat_level, choices, target }
    }
}

/// Each move's target: its search's estimate, blended with those after it and with the result.
fn targets(game: &GameRecord) -> Vec<f32> {
    let mut later = points_of_x(game.outcome);
    let mut targets = vec![0.0; game.moves.len()];
    for (ply, played) in game.moves.iter().enumerate().rev() {
        let Some((best, estimate)) = played.search else { break };
        let for_x = |share: f32| if ply % 2 == 0 { share } else { 1.0 - share };
        let lambda = if played.cell == best { TD_LAMBDA } else { 0.0 };
        later = lambda * later + (1.0 - lambda) * for_x(estimate);
        targets[ply] = for_x(later);
    }
    targets
}

/// Appends the positions of `game` that a search would evaluate.
pub(super) fn add_samples(game: &GameRecord, samples: &mut Vec<Sample>) {
    let mut board = Board::new(&Position::new(game.rules));
    for (played, target) in game.moves.iter().zip(targets(game)) {
        let is_quiet = board.static_result().is_none() && board.forced_block().is_none();
        if let Some((best, _)) = played.search.filter(|_| is_quiet) {
            samples.push(Sample::new(game.rules, &board, Square::of(best), target));
        }
        board.play(Square::of(played.cell));
    }
}
