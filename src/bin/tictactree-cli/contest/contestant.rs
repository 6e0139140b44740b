//! Who can play, and how each chooses a move.

use std::fmt;
use std::str::FromStr;

use tictactree::game::Player;
use tictactree::search::Reason;
use tictactree::{Cell, Computer, Control, GameState, Level, Rules, Variant};

use crate::engine::EngineArg;
use crate::failure::Failure;
use crate::inputs::{LimitFlags, levels};

#[derive(Clone)]
pub enum Contestant {
    Own(Own),
    Engine(EngineArg),
}

#[derive(Clone, Copy)]
pub enum Own {
    Computer(Computer),
    Random,
    /// Takes a win, blocks a threat, avoids its own line in misère, and otherwise moves at random.
    Blocker,
}

impl FromStr for Contestant {
    type Err = String;

    fn from_str(word: &str) -> Result<Self, String> {
        if let Some(engine) = EngineArg::parse(word) {
            return engine.map(Self::Engine);
        }
        Ok(Self::Own(match (word.to_lowercase().as_str(), word.parse()) {
            ("random", _) => Own::Random,
            ("blocker", _) => Own::Blocker,
            (_, Ok(Player::Computer(computer))) => Own::Computer(computer),
            _ => {
                return Err(format!(
                    "expected {}, minimax, alpha-beta, random or blocker, or engine:PATH",
                    levels()
                ));
            }
        }))
    }
}

impl fmt::Display for Contestant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Own(Own::Computer(computer)) => Player::Computer(*computer).fmt(f),
            Self::Own(Own::Random) => f.pad("random"),
            Self::Own(Own::Blocker) => f.pad("blocker"),
            Self::Engine(engine) => engine.fmt(f),
        }
    }
}

impl Contestant {
    pub fn check_rules(&self, rules: Rules) -> Result<(), Failure> {
        match self {
            Self::Engine(engine) => engine.check_rules(rules),
            Self::Own(_) => Ok(()),
        }
    }
}

/// A win or a block, or else the first move from `roll` on that does not lose on the spot.
fn urgent_move(state: &GameState, legal: &[Cell], roll: usize) -> Option<Cell> {
    if let Some(position) = state.position() {
        let urgent = |mark| position.winning_cells(mark).find(|cell| legal.contains(cell));
        return urgent(position.turn()).or(urgent(position.turn().opponent()));
    }
    let from_roll = legal[roll..].iter().chain(&legal[..roll]).copied();
    from_roll.min_by_key(|&cell| match state.reason(cell) {
        Some(Reason::Wins) => 0,
        Some(Reason::Blocks) => 1,
        Some(Reason::Loses) => 3,
        _ => 2,
    })
}

impl Own {
    pub fn choose(
        self,
        position: &GameState,
        flags: &LimitFlags,
        rng: &mut fastrand::Rng,
        control: &Control,
    ) -> Option<Cell> {
        let legal: Vec<Cell> = position.legal_cells().collect();
        let roll = rng.usize(..legal.len());
        let random = Some(legal[roll]);
        match self {
            Self::Random => random,
            Self::Blocker => urgent_move(position, &legal, roll).or(random),
            Self::Computer(computer) => {
                let limits = match computer.rating() {
                    Some(_) => flags.repeatable(Level::master_nodes(position.rules())),
                    None => flags.limits(),
                };
                position.choose(computer, Some(rng.u64(..)), limits, control).best
            }
        }
    }
}
