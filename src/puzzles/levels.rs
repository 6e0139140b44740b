//! What puzzles ask of the computer's levels. Only nodes limit them, so a seed repeats it all.

use crate::game::{Computer, Level};
use crate::rules::{Cell, GameState};
use crate::search::{Control, Limits, Report};

/// Master's nodes for a move.
const MOVE_NODES: u64 = 1_500;

fn ask(state: &GameState, level: Level, seed: u64, nodes: u64, control: &Control) -> Report {
    let limits = Limits::new().with_nodes(nodes).with_memory(1 << 20);
    state.choose(Computer::Level(level), Some(seed), limits, control)
}

/// The move that `level` plays; `None` once the game is over.
pub(super) fn move_of(
    state: &GameState,
    level: Level,
    seed: u64,
    control: &Control,
) -> Option<Cell> {
    ask(state, level, seed, MOVE_NODES, control).best
}

/// What Master can prove in `nodes`. Its distances are only bounds.
pub(super) fn master_opinion(state: &GameState, nodes: u64, control: &Control) -> Report {
    ask(state, Level::Master, 0, nodes, control)
}
