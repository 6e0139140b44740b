//! A position as serde reads and writes it.

use super::state::{GameState, Kind};
use super::variant::Variant;
use crate::rules::{Cell, Mark, Rule, Rules};

/// A position's text, and the moves from there that it cannot show: those that count for
/// repetitions, or a foul that ended the game.
#[derive(serde::Serialize, serde::Deserialize)]
pub(super) struct Serialised {
    board: String,
    rule: Rule,
    position: String,
    turn: Mark,
    moves: Vec<Cell>,
}

/// A position and a forbidden move in it that lead to `state`.
fn before_foul(state: &GameState) -> Option<(GameState, Vec<Cell>)> {
    state.marks().find_map(|(last, _)| {
        let others = state.marks().filter(|&(cell, _)| cell != last);
        let before = GameState::set_up(state.rules(), others, Mark::X).ok()?;
        let is_foul = before.outcome().is_none() && before.foul_at(last).is_some();
        (is_foul && before.after(last) == *state).then(|| (before, vec![last]))
    })
}

impl From<GameState> for Serialised {
    fn from(state: GameState) -> Self {
        let earlier = match &state.0 {
            Kind::Vanishing(game) => {
                game.history().map(|(start, moves)| (GameState(Kind::Vanishing(start)), moves))
            }
            _ => state.outcome().and_then(|_| before_foul(&state)),
        };
        let (start, moves) = earlier.unwrap_or((state, Vec::new()));
        let (rules, position, turn) = (start.rules(), start.to_string(), start.turn());
        Self { board: rules.to_string(), rule: rules.rule(), position, turn, moves }
    }
}

impl TryFrom<Serialised> for GameState {
    type Error = Box<dyn std::error::Error>;

    fn try_from(it: Serialised) -> Result<Self, Self::Error> {
        let rules = Rules::parse(&it.board, it.rule)?;
        let mut state = Self::parse_with_turn(&it.position, rules, it.turn)?;
        it.moves.into_iter().try_for_each(|cell| state.apply(cell.into()))?;
        Ok(state)
    }
}
