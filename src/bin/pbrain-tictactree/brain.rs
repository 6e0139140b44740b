//! The state of a game under the protocol, and the answer to each command.

use std::time::{Duration, Instant};

use tictactree::{Cell, Control, Engine, Limits, Mark, Position, Rule, Rules};

use crate::clock::{self, Clock};
use crate::command::{Command, Point};
use crate::table::KeptEngine;

const LINE_LENGTH: usize = 5;
/// The protocol's numbers for the rules. They are sums of 1 for exactly five, 4 for Renju and 8 for Caro.
const RULES: [(i64, Rule); 6] = [
    (0, Rule::Freestyle),
    (1, Rule::Standard),
    (4, Rule::Renju),
    (5, Rule::Renju),
    (8, Rule::Caro),
    (9, Rule::CaroExact),
];

/// A cell, and whether the mark in it is ours.
type Stone = (Cell, bool);
/// What follows `ERROR`.
type Refusal = String;

/// Our lead in stones on our turn, if we began the game or if the opponent did.
const USUAL_LEADS: [isize; 2] = [0, -1];

/// How many more of the stones are ours than the opponent's.
fn lead(stones: &[Stone]) -> isize {
    stones.iter().map(|&(_, own)| if own { 1 } else { -1 }).sum()
}

#[derive(Default)]
pub struct Brain {
    board: Option<Rules>,
    stones: Vec<Stone>,
    /// After a `BOARD` that alternating moves cannot make: our lead in stones when we are to move.
    set_up_lead: Option<isize>,
    /// Between `BOARD` and `DONE`: the stones so far, or the first fault.
    incoming: Option<Result<Vec<Stone>, Refusal>>,
    rule: i64,
    clock: Clock,
    threads: usize,
    depth: Option<usize>,
    nodes: Option<u64>,
    engine: KeptEngine,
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
                stones.and_then(|stones| self.answer_board(stones, arrived, control))
            }
            (None, Command::Done | Command::Stone { .. }) => Err("BOARD must come first".into()),
            (None, Command::Unknown(line)) => Ok(format!("UNKNOWN command \"{line}\"")),
            (None, Command::Invalid(fault)) => Err(fault),
            (_, Command::Start { width, height }) => Rules::new(width, height, LINE_LENGTH)
                .map_err(|error| error.to_string())
                .and_then(|board| self.start(board)),
            (_, Command::Restart) => self.rules().and_then(|board| self.start(board)),
            (_, Command::Begin) => self.take_turn(self.stones.clone(), arrived, control),
            (_, Command::Turn(point)) => self
                .with_stone(self.stones.clone(), point, false)
                .and_then(|stones| self.take_turn(stones, arrived, control)),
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
        let count = value.max(0) as u64;
        let limited = value > 0;
        let time = Duration::from_millis(count);
        match key {
            "timeout_turn" => self.clock.set_turn(time),
            "timeout_match" => self.clock.set_match(limited.then_some(time)),
            "time_left" => self.clock.set_left(time),
            "max_memory" => self.engine.set_memory(limited.then_some(count as usize)),
            "rule" => self.rule = value,
            "thread_num" => self.threads = count as usize,
            "max_depth" => self.depth = limited.then_some(count as usize),
            "max_node" => self.nodes = limited.then_some(count),
            _ => {}
        }
    }

    fn rules(&self) -> Result<Rules, Refusal> {
        let board = self.board.ok_or("START must come first")?;
        Ok(self.known_rule().and_then(|rule| board.with_rule(rule).ok()).unwrap_or(board))
    }

    fn known_rule(&self) -> Option<Rule> {
        RULES.iter().find(|(number, _)| *number == self.rule).map(|&(_, rule)| rule)
    }

    fn start(&mut self, board: Rules) -> Result<String, Refusal> {
        self.board = Some(board);
        self.stones.clear();
        self.set_up_lead = None;
        self.clock.start_game();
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
        self.set_up_lead.take_if(|_| self.stones.is_empty());
        Ok("OK".into())
    }

    /// `BOARD` always leaves us to move, whatever the numbers of stones.
    fn answer_board(
        &mut self,
        stones: Vec<Stone>,
        arrived: Instant,
        control: &Control,
    ) -> Result<String, Refusal> {
        let lead = lead(&stones);
        let reply = self.think(stones, arrived, control)?;
        self.set_up_lead = (!USUAL_LEADS.contains(&lead)).then_some(lead);
        Ok(reply)
    }

    /// `BEGIN` and `TURN` continue the game, so the sides must have alternated.
    fn take_turn(
        &mut self,
        stones: Vec<Stone>,
        arrived: Instant,
        control: &Control,
    ) -> Result<String, Refusal> {
        let is_our_turn = match self.set_up_lead {
            Some(expected) => lead(&stones) == expected,
            None => USUAL_LEADS.contains(&lead(&stones)),
        };
        if !is_our_turn {
            let own_count = stones.iter().filter(|&&(_, own)| own).count();
            return Err(format!(
                "it cannot be our turn with {own_count} of the {} stones",
                stones.len()
            ));
        }
        self.think(stones, arrived, control)
    }

    /// Moves in the position that `stones` make, which then becomes the game.
    fn think(
        &mut self,
        mut stones: Vec<Stone>,
        arrived: Instant,
        control: &Control,
    ) -> Result<String, Refusal> {
        let rules = self.rules()?;
        if self.known_rule().is_none() {
            return Err(format!(
                "rule {} is not supported, only 0 (freestyle), 1 (exactly five), 4 (Renju), 8 and 9 (Caro)",
                self.rule
            ));
        }
        let is_black = match rules.rule() {
            // The stones come in the order of play, and the counts may differ by passes.
            Rule::Renju => stones.first().is_none_or(|&(_, own)| own),
            // The other rules treat the colours alike, so in a set-up either mark would do.
            _ => stones.len().is_multiple_of(2),
        };
        let ours = if is_black { Mark::X } else { Mark::O };
        let marks =
            stones.iter().map(|&(cell, own)| (cell, if own { ours } else { ours.opponent() }));
        let position = Position::set_up(rules, marks, ours).map_err(|error| error.to_string())?;

        let budget = self.clock.budget(position.free_count());
        let engine = self.engine.for_move(budget);
        let time = clock::less_reserve(budget).saturating_sub(arrived.elapsed());
        let mut limits = Limits::new().with_time(time).with_threads(self.threads);
        limits = self.depth.map_or(limits, |depth| limits.with_depth(depth));
        limits = self.nodes.map_or(limits, |nodes| limits.with_nodes(nodes));
        let report = engine.search(&position, limits, control);
        self.engine.note_search(report.elapsed);
        let best = report.best.ok_or("the game is over")?;

        stones.push((best, true));
        self.stones = stones;
        self.clock.spend(arrived.elapsed());
        Ok(format!("{},{}", best.column(), rules.row_from_top(best)))
    }
}
