//! One version of the engine.

use std::io;
use std::path::Path;
use std::sync::Arc;

use crate::board::{Mark, Position, Rules};
use crate::engine::constants::Constants;
use crate::engine::evaluation::Knowledge;
use crate::engine::network::weights::{Side, Variant, Weights};
use crate::engine::{Engine, RootOptions};
use crate::search::{Control, Limits, Report};

/// Weights, constants, and what a move may take.
#[derive(Clone)]
pub struct Contestant {
    /// For each variant. Without them it has the bundled weights.
    sides: Option<Arc<[Box<Side>]>>,
    pub(super) constants: Constants,
    pub(super) limits: Limits,
}

impl Contestant {
    /// The engine as it is built.
    pub fn new(limits: Limits) -> Self {
        Self { sides: None, constants: Constants::NETWORK, limits }
    }

    /// Takes `NAME=VALUE` for a constant or for `nodes` or `threads`, or else the path of a weights file.
    ///
    /// # Errors
    /// The constant is unknown, or the file cannot be read or is not a weights file.
    pub fn change(&mut self, change: &str) -> io::Result<()> {
        let wrong = |why: &str| io::Error::other(format!("{change}: {why}"));
        let Some((name, value)) = change.split_once('=') else {
            let file =
                std::fs::read(Path::new(change)).map_err(|error| wrong(&error.to_string()))?;
            let sides: Option<_> = Variant::ALL.iter().map(|&it| Side::read(&file, it)).collect();
            self.sides = Some(sides.ok_or_else(|| wrong("the weights do not fit this network"))?);
            return Ok(());
        };
        let value: i32 = value.parse().map_err(|_| wrong("the value is not a number"))?;
        match (name, self.constants.each().find(|&(known, ..)| known == name)) {
            (_, Some((_, constant, _))) => *constant = value,
            ("nodes", _) => self.limits = self.limits.with_nodes(value.max(1) as u64),
            ("threads", _) => self.limits = self.limits.with_threads(value.max(1) as usize),
            _ => return Err(wrong("there is no such constant")),
        }
        Ok(())
    }

    pub(super) fn weights(&self, rules: Rules) -> Option<Weights<'_>> {
        let Some(sides) = &self.sides else { return Weights::of(rules) };
        Some(Weights(Mark::BOTH.map(|mark| &*sides[Variant::of(rules.rule(), mark) as usize])))
    }

    pub(super) fn engine(&self) -> Engine {
        Engine::new(self.limits.nodes.map_or(8 << 20, |nodes| (32 * nodes as usize).max(1 << 18)))
    }

    pub(super) fn think(&self, engine: &mut Engine, position: &Position, seed: u64) -> Report {
        let options = RootOptions { seed, ..RootOptions::default() };
        let knowledge =
            Knowledge { weights: self.weights(position.rules()), constants: &self.constants };
        engine.search_root(knowledge, options, position, self.limits, &Control::new(), None)
    }
}
