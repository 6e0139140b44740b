//! The moves of a game that are proven to have given something away.

use serde::Serialize;

use crate::game::{Match, Value};
use crate::rules::{Cell, GameState, Mark, Variant};
use crate::search::{Control, Goal, Limits};

/// How many of a player's moves could have kept at least a draw, and what became of them.
#[derive(Clone, Debug, Default, Serialize)]
#[allow(missing_docs, reason = "the names say it all")]
pub struct Mistakes {
    pub moves: u32,
    pub losing: u32,
    /// The moves that turned a win into a draw.
    pub missed_wins: u32,
    /// The moves that the solver had no time to judge.
    pub unproven: u32,
    pub first: Option<Mistake>,
}

/// A move that changed the value for the worse.
#[derive(Clone, Debug, Serialize)]
#[allow(missing_docs, reason = "the names say it all")]
pub struct Mistake {
    /// The game's number, from 1.
    pub game: usize,
    #[serde(serialize_with = "as_text")]
    pub position: GameState,
    pub turn: Mark,
    #[serde(rename = "move")]
    pub played: Cell,
    /// A move that keeps the value.
    pub better: Option<Cell>,
    /// Both are for the side that moved.
    pub value_before: Value,
    pub value_after: Value,
}

fn as_text<Out: serde::Serializer>(state: &GameState, out: Out) -> Result<Out::Ok, Out::Error> {
    out.collect_str(state)
}

impl Mistakes {
    /// Adds those of the game with this number.
    pub(super) fn add(&mut self, game: usize, other: &Self) {
        self.moves += other.moves;
        self.losing += other.losing;
        self.missed_wins += other.missed_wins;
        self.unproven += other.unproven;
        self.first =
            self.first.take().or(other.first.clone().map(|first| Mistake { game, ..first }));
    }
}

/// The mistakes of X and of O.
pub(super) fn judge(game: &Match, limits: Limits, control: &Control) -> [Mistakes; 2] {
    let solve = |state: &GameState| crate::analysis::solve(state, Goal::VALUE, limits, control);
    let mut sides: [Mistakes; 2] = Default::default();
    let mut position = game.state_at(game.node_after(game.given_moves()));
    let mut before = solve(&position);
    for &node in &game.line()[game.given_moves()..] {
        let Some(played) = game.turn(node).and_then(|turn| turn.played.cell()) else { break };
        let next = game.state_at(node);
        let (turn, after) = (position.turn(), solve(&next));
        let own = &mut sides[turn.index()];
        match (before.value, after.value.flipped()) {
            (Value::Unknown, _) | (_, Value::Unknown) => own.unproven += 1,
            (Value::Loss, _) => {}
            (value_before, value_after) => {
                own.moves += 1;
                own.losing += u32::from(value_after == Value::Loss);
                own.missed_wins +=
                    u32::from((value_before, value_after) == (Value::Win, Value::Draw));
                if value_after != value_before {
                    own.first.get_or_insert(Mistake {
                        game: 1,
                        position,
                        turn,
                        played,
                        better: before.best,
                        value_before,
                        value_after,
                    });
                }
            }
        }
        (position, before) = (next, after);
    }
    sides
}
