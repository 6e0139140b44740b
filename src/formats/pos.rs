//! The pos of Yixin-Board and RenLib: the number of moves, and then a byte for each, on 15×15.

use super::transcript::Transcript;
use crate::rules::Rules;

/// `None` if the bytes are not of this format.
pub fn read(bytes: &[u8]) -> Option<Transcript> {
    let (&count, points) = bytes.split_first()?;
    let mut game = Transcript::new(Rules::GOMOKU, 1);
    let side = game.board.width();
    for point in points.iter().map(|&point| usize::from(point)) {
        let played = game.board.cell_from_top(point / side, point % side)?.into();
        (!game.moves.contains(&played)).then(|| game.moves.push(played))?;
    }
    (count > 0 && points.len() == usize::from(count)).then_some(game)
}
