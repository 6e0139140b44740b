//! The names of players.

use std::fmt;
use std::io::{self, Write};
use std::str::FromStr;

use super::FlagError;
use crate::game::{Computer, Level, Player, Rating};
use crate::players::{Baseline, ExternalEngine, Program};
use crate::rules::Rules;

/// Any player that a command line can name, except a person.
#[derive(Clone, Debug)]
pub enum PlayerArg {
    /// A level, a rating, or a textbook search.
    Computer(Computer),
    /// `random` or `blocker`.
    Baseline(Baseline),
    /// `engine:PATH`.
    Engine(EngineArg),
}

/// `engine:PATH`, another program as a player. It is displayed as it was typed.
#[derive(Clone, Debug)]
pub struct EngineArg {
    as_typed: String,
    /// The program at `PATH`.
    pub program: Program,
}

impl EngineArg {
    /// `None` if `text` names a player of another kind.
    pub fn parse(text: &str) -> Option<Result<Self, String>> {
        let (_, path) = text.split_once(':').filter(|it| it.0.eq_ignore_ascii_case("engine"))?;
        let program = Program::at(path).map_err(|error| format!("cannot run it: {error}"));
        Some(program.map(|program| Self { as_typed: text.into(), program }))
    }

    /// With `shows_messages`, what it prints goes to standard error after `name`.
    pub fn engine(&self, name: &str, shows_messages: bool) -> ExternalEngine {
        let (engine, name) =
            (ExternalEngine::new(self.program.clone()), name.replace(char::is_control, " "));
        match shows_messages {
            true => engine.with_listener(move |line| _ = writeln!(io::stderr(), "{name}: {line}")),
            false => engine,
        }
    }

    /// Refuses a game that the protocol cannot describe.
    pub fn check_rules(&self, rules: Rules) -> Result<(), FlagError> {
        let rule = rules.rule();
        let refusal = format!("{self} cannot play {rule}: the protocol knows only k in a row");
        if rule.is_in_a_row() { Ok(()) } else { Err(FlagError(refusal)) }
    }
}

impl fmt::Display for EngineArg {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.as_typed)
    }
}

/// Reads a level's name, or a rating.
pub fn level(text: &str) -> Result<Computer, String> {
    let level = text.parse().map(Computer::Level).or_else(|_| text.parse().map(Computer::Rated));
    level.map_err(|_| {
        let names = Level::ALL.iter().map(|level| level.name()).collect::<Vec<_>>().join(", ");
        format!("expected a level ({names}, or a rating from {} to {})", Rating::MIN, Rating::MAX)
    })
}

impl FromStr for PlayerArg {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match (EngineArg::parse(text), text.parse(), text.parse()) {
            (Some(engine), ..) => engine.map(Self::Engine),
            (_, Ok(baseline), _) => Ok(Self::Baseline(baseline)),
            (.., Ok(Player::Computer(computer))) => Ok(Self::Computer(computer)),
            _ => level(text).map(Self::Computer).map_err(|expected| {
                expected + ", minimax, alpha-beta, deepening, expectimax, mcts, random or blocker, or engine:PATH"
            }),
        }
    }
}

impl fmt::Display for PlayerArg {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Computer(computer) => Player::Computer(*computer).fmt(f),
            Self::Baseline(baseline) => baseline.fmt(f),
            Self::Engine(engine) => engine.fmt(f),
        }
    }
}
