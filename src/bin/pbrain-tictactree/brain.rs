//! The state of a game under the protocol, and the answer to each command.

use std::time::{Duration, Instant};

use tictactree::{Cell, Control, Engine, Limits, Mark, Position, Rules};

use crate::clock::Clock;
use crate::command::{Command, Point};

const LINE_LENGTH: usize = 5;
/// The `rule` bit for exactly five, which is the only one that we play.
const EXACT_RULE: i64 = 1;
const MAX_TABLE: usize = 256 << 20;
/// What the program needs besides its table.
const OTHER_MEMORY: usize = 14 << 20;

/// A cell, and whether the mark in it is ours.
type Stone = (Cell, bool);
/// What follows `ERROR`.
type Refusal = String;

#[derive(Default)]
pub struct Brain {
    board: Option<Rules>,
    stones: Vec<Stone>,
    /// Between `BOARD` and `DONE`: the stones so far, or the first fault.
    incoming: Option<Result<Vec<Stone>, Refusal>>,
    rule: i64,
    clock: Clock,
    /// Whether the manager has said that the game's time is unlimited.
    untimed: bool,
    memory: Option<usize>,
    threads: usize,
    depth: Option<usize>,
    nodes: Option<u64>,
    engine: Option<Engine>,
}

impl Brain {
    /// The reply, if the command has one. A refused command changes nothing.
    pub fn obey(
        &mut self,
        command: Command,
        arrived: Instant,
        control: &Control,
    ) -> Option<String> {
        let reply = match (self.incoming.take(), command) {
            (incoming, Command::Blank | Command::Stop | Command::End) => {
                self.incoming = incoming;
                return None;
            }
            (incoming, Command::Info { key, value }) => {
                self.incoming = incoming;
                // INFO has no reply, so a value that is not a number can only be ignored.
                let fraction = || value.parse::<f64>().ok().filter(|number| number.is_finite());
                self.note(&key, value.parse().ok().or_else(|| Some(fraction()? as i64))?);
                return None;
            }
            (_, Command::Board) => {
                self.incoming = Some(Ok(Vec::new()));
                return None;
            }
            (Some(stones), Command::Stone { point, own }) => {
                self.incoming = Some(stones.and_then(|stones| self.with_stone(stones, point, own)));
                return None;
            }
            (Some(stones), Command::Unknown(line) | Command::Invalid(line)) => {
                self.incoming =
                    Some(stones.and(Err(format!("expected x,y,1 or x,y,2 or DONE: {line}"))));
                return None;
            }
            (Some(stones), Command::Done) => {
                stones.and_then(|stones| self.think(stones, arrived, control))
            }
            (None, Command::Done | Command::Stone { .. }) => Err("BOARD must come first".into()),
            (None, Command::Unknown(line)) => Ok(format!("UNKNOWN command \"{line}\"")),
            (None, Command::Invalid(fault)) => Err(fault),
            (_, Command::Start { width, height }) => Rules::new(width, height, LINE_LENGTH)
                .map_err(|error| error.to_string())
                .and_then(|board| self.start(board)),
            (_, Command::Restart) => self.rules().and_then(|board| self.start(board)),
            (_, Command::Begin) => self.think(self.stones.clone(), arrived, control),
            (_, Command::Turn(point)) => self
                .with_stone(self.stones.clone(), point, false)
                .and_then(|stones| self.think(stones, arrived, control)),
            (_, Command::Play(point)) => {
                self.with_stone(self.stones.clone(), point, true).map(|stones| {
                    self.stones = stones;
                    format!("{},{}", point.0, point.1)
                })
            }
            (_, Command::TakeBack(point)) => self.take_back(point),
            (incoming, Command::About) => {
                self.incoming = incoming;
                Ok(format!(r#"name="Tic-Tac-Tree", version="{}""#, env!("CARGO_PKG_VERSION")))
            }
        };
        Some(reply.unwrap_or_else(|refusal| format!("ERROR {refusal}")))
    }

    fn note(&mut self, key: &str, value: i64) {
        let (count, limited) = (value.max(0) as u64, value > 0);
        let time = Duration::from_millis(count);
        match key {
            "timeout_turn" => self.clock.turn = time,
            "timeout_match" => {
                (self.clock.game, self.untimed) = (limited.then_some(time), !limited);
                self.clock.left = self.clock.left.filter(|_| limited);
            }
            "time_left" if !self.untimed => self.clock.left = Some(time),
            "max_memory" => {
                let memory = limited.then_some(count as usize);
                self.engine.take_if(|_| memory != self.memory);
                self.memory = memory;
            }
            "rule" => self.rule = value,
            "thread_num" => self.threads = count as usize,
            "max_depth" => self.depth = limited.then_some(count as usize),
            "max_node" => self.nodes = limited.then_some(count),
            _ => {}
        }
    }

    fn rules(&self) -> Result<Rules, Refusal> {
        Ok(self.board.ok_or("START must come first")?.with_exact(self.rule & EXACT_RULE != 0))
    }

    fn start(&mut self, board: Rules) -> Result<String, Refusal> {
        self.board = Some(board);
        self.stones.clear();
        self.clock.left = None;
        // Builds the pattern tables now, off the clock of the first move.
        Engine::new(0).search(
            &Position::new(self.rules()?),
            Limits::new().with_nodes(1),
            &Control::new(),
        );
        Ok("OK".into())
    }

    fn cell(&self, (x, y): Point) -> Result<Cell, Refusal> {
        self.rules()?.cell_from_top(x, y).ok_or_else(|| format!("{x},{y} is off the board"))
    }

    fn with_stone(
        &self,
        mut stones: Vec<Stone>,
        point: Point,
        own: bool,
    ) -> Result<Vec<Stone>, Refusal> {
        let cell = self.cell(point)?;
        if stones.iter().any(|&(taken, _)| taken == cell) {
            return Err(format!("{},{} is already taken", point.0, point.1));
        }
        stones.push((cell, own));
        Ok(stones)
    }

    fn take_back(&mut self, point: Point) -> Result<String, Refusal> {
        let cell = self.cell(point)?;
        let place = self.stones.iter().position(|&(taken, _)| taken == cell);
        self.stones.remove(place.ok_or_else(|| format!("{},{} is empty", point.0, point.1))?);
        Ok("OK".into())
    }

    /// Moves in the position that `stones` make, which then becomes the game.
    fn think(
        &mut self,
        mut stones: Vec<Stone>,
        arrived: Instant,
        control: &Control,
    ) -> Result<String, Refusal> {
        let rules = self.rules()?;
        if self.rule & !EXACT_RULE != 0 {
            return Err(format!(
                "rule {} is not supported, only 0 (freestyle) and 1 (exactly five)",
                self.rule
            ));
        }
        let own_count = stones.iter().filter(|&&(_, own)| own).count();
        if own_count != stones.len() / 2 {
            return Err(format!(
                "it cannot be our turn with {own_count} of the {} stones",
                stones.len()
            ));
        }
        let ours = if stones.len().is_multiple_of(2) { Mark::X } else { Mark::O };
        let marks =
            stones.iter().map(|&(cell, own)| (cell, if own { ours } else { ours.opponent() }));
        let position = Position::from_marks(rules, marks).map_err(|error| error.to_string())?;

        let time = self.clock.allowance(position.free_count()).saturating_sub(arrived.elapsed());
        let mut limits = Limits::new().with_time(time).with_threads(self.threads);
        limits = self.depth.map_or(limits, |depth| limits.with_depth(depth));
        limits = self.nodes.map_or(limits, |nodes| limits.with_nodes(nodes));
        let table = self
            .memory
            .map_or(MAX_TABLE, |memory| memory.saturating_sub(OTHER_MEMORY).max(memory / 16));
        // Paging in more table than a move can use would cost a short move much of its time.
        let usable = (self.clock.turn.as_millis().min(1 << 14) as usize + 16) << 17;
        let engine =
            self.engine.get_or_insert_with(|| Engine::new(table.min(MAX_TABLE).min(usable)));
        let best = engine.search(&position, limits, control).best.ok_or("the game is over")?;

        stones.push((best, true));
        self.stones = stones;
        self.clock.spend(arrived.elapsed());
        Ok(format!("{},{}", best.column(), rules.row_from_top(best)))
    }
}
