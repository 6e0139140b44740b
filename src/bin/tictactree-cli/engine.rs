//! `engine:PATH`, another program as a player.

use std::fmt;
use std::io::{self, Write};

use tictactree::Rules;
use tictactree::players::{ExternalEngine, Program};

use crate::failure::Failure;

#[derive(Clone)]
pub struct EngineArg {
    as_typed: String,
    pub program: Program,
}

impl EngineArg {
    /// `None` if `text` names a player of another kind.
    pub fn parse(text: &str) -> Option<Result<Self, String>> {
        let program = Program::named_in(text)?.map_err(|error| format!("cannot run it: {error}"));
        Some(program.map(|program| Self { as_typed: text.into(), program }))
    }

    /// With `shows_messages`, what it prints goes to standard error after `name`.
    pub fn engine(&self, name: &str, shows_messages: bool) -> ExternalEngine {
        let (engine, name) = (ExternalEngine::new(self.program.clone()), name.to_owned());
        match shows_messages {
            true => engine.with_listener(move |line| _ = writeln!(io::stderr(), "{name}: {line}")),
            false => engine,
        }
    }

    pub fn check_rules(&self, rules: Rules) -> Result<(), Failure> {
        match rules.rule() {
            rule if rule.is_in_a_row() => Ok(()),
            rule => Err(Failure::bad_input(format!(
                "{self} cannot play {rule}: the protocol knows only k in a row"
            ))),
        }
    }
}

impl fmt::Display for EngineArg {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.as_typed)
    }
}
