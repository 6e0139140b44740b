//! Our part in a Swap2 opening.

use tictactree::game::OpeningRule;
use tictactree::rules::Choice;
use tictactree::{Cell, Computer, Control, Level, Limits, Match, Move, Rules};

use crate::brain::Refusal;

/// The most searches that one answer takes, a move as White included.
pub const SEARCHES: u32 = 3;

pub enum Answer {
    /// The stones to add, after which the other side picks a colour.
    Place(Vec<Cell>),
    TakeBlack,
    TakeWhite,
}

/// What to do after `stones`, which are in the order of play. `limits` are for each search.
pub fn answer(
    rules: Rules,
    stones: &[Cell],
    limits: Limits,
    control: &Control,
) -> Result<Answer, Refusal> {
    let mut game = Match::new(rules);
    if !game.set_opening_rule(OpeningRule::Swap2) {
        return Err("Swap2 needs five in a row on 11x11 or more".into());
    }
    if ![0, 3, 5].contains(&stones.len()) {
        return Err(
            format!("Swap2 has a choice after 0, 3 or 5 stones, not {}", stones.len()).into()
        );
    }
    let mut moves: Vec<Move> = stones.iter().map(|&cell| cell.into()).collect();
    if moves.len() == 5 {
        moves.insert(3, Move::Choose(Choice::AddTwo));
    }
    moves.into_iter().try_for_each(|played| game.play(played))?;

    let (seat, mut added) = (game.seat_to_act(), Vec::new());
    let mut master = Computer::Level(Level::Master).opponent(Some(fastrand::u64(..)));
    while game.opening_step().is_some() && game.seat_to_act() == seat {
        let played = master.choose(&game, limits, control)?.played;
        game.play(played)?;
        added.extend(played.cell());
    }
    Ok(match game.seat_to_act() == seat {
        _ if !added.is_empty() => Answer::Place(added),
        // White moves next, after three stones as after five.
        true => Answer::TakeWhite,
        false => Answer::TakeBlack,
    })
}
