//! One version of the engine.

use std::io;
use std::sync::Arc;
use std::time::Duration;

use crate::game::{Clock, Seat, TimeControl};
use crate::rules::{Mark, Position, Rules};
use crate::search::engine::constants::Constants;
use crate::search::engine::evaluation::Knowledge;
use crate::search::engine::network::weights::{Side, Variant, Weights};
use crate::search::engine::{Engine, RootOptions};
use crate::search::{Budget, Control, Limits, Report};

/// Weights, constants, and what a move may take.
#[derive(Clone)]
pub struct Contestant {
    /// For each variant. Without them it has the bundled weights.
    sides: Option<Arc<[Box<Side>]>>,
    pub(super) constants: Constants,
    pub(super) limits: Limits,
    /// The time for a whole game, in place of a limit for each move.
    pub(super) clock: Option<TimeControl>,
    /// Whether it spends that by how hard each choice is, or evenly.
    manages_time: bool,
    proves_threats: bool,
}

impl Contestant {
    /// The engine as it is built.
    pub fn new(limits: Limits) -> Self {
        let (constants, manages_time, proves_threats) = (Constants::NETWORK, true, true);
        Self { sides: None, constants, limits, clock: None, manages_time, proves_threats }
    }

    /// Takes `NAME=VALUE` for a constant or for `nodes`, `depth`, `threads`, `clock`, `paced` or `threats`, or else the path of a weights file.
    ///
    /// # Errors
    /// The constant is unknown, or the file cannot be read or is not a weights file.
    pub fn change(&mut self, change: &str) -> io::Result<()> {
        let wrong = |why: &str| io::Error::other(format!("{change}: {why}"));
        let Some((name, value)) = change.split_once('=') else {
            let file = std::fs::read(change).map_err(|error| wrong(&error.to_string()))?;
            let sides: Option<_> = Variant::ALL.iter().map(|&it| Side::read(&file, it)).collect();
            self.sides = Some(sides.ok_or_else(|| wrong("the weights do not fit this network"))?);
            return Ok(());
        };
        let value: i32 = value.parse().map_err(|_| wrong("the value is not a number"))?;
        let positive = value.max(1) as u64;
        match (name, self.constants.each().find(|&(known, ..)| known == name)) {
            (_, Some((_, constant, _))) => *constant = value,
            ("nodes", _) => self.limits = self.limits.with_nodes(positive),
            ("depth", _) => self.limits = self.limits.with_depth(positive as usize),
            ("threads", _) => self.limits = self.limits.with_threads(positive as usize),
            ("clock", _) => {
                self.clock = Some(TimeControl::new(Duration::from_millis(positive), Duration::ZERO))
            }
            ("paced", _) => self.manages_time = value != 0,
            ("threats", _) => self.proves_threats = value != 0,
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

    /// Chooses a move. Each contestant has a `clock` of its own, on which it is the first seat.
    pub(super) fn think(
        &self,
        engine: &mut Engine,
        position: &Position,
        clock: Option<&mut Clock>,
        seed: u64,
    ) -> Report {
        let time = clock.as_ref().map(|it| it.move_time(Seat::First, position.free_count()));
        let limits = match time {
            Some(time) if self.manages_time => {
                self.limits.with_time(time.hard).with_usual_time(time.soft)
            }
            Some(time) => self.limits.with_time(time.soft),
            None => self.limits,
        };
        let knowledge =
            Knowledge { weights: self.weights(position.rules()), constants: &self.constants };
        let options = RootOptions {
            seed,
            knowledge: Some(knowledge),
            proves_threats: self.proves_threats,
            ..RootOptions::default()
        };
        let report = engine.best(position, options, Budget::new(limits, &Control::new()));
        if let Some(clock) = clock {
            clock.spend(Seat::First, report.elapsed);
        }
        report
    }
}
