//! The manager's side of the protocol: what is said to bring an engine to a position, and get its move.

use std::time::{Duration, Instant};

use super::connection::Connection;
use super::output::quoted;
use super::reply::{Point, Reply};
use crate::players::{Forfeit, OpponentError};
use crate::rules::{Cell, Mark, Position, Rule, Rules};
use crate::search::{Control, Limits};

const START_TIME: Duration = Duration::from_secs(10);
/// For what an engine may ignore: `ABOUT` and `RESTART`.
const OPTIONAL_TIME: Duration = Duration::from_secs(2);
const USUAL_MOVE_TIME: Duration = Duration::from_secs(1);
/// A move may be this late.
const TOLERANCE: Duration = Duration::from_secs(1);
/// Some engines drop a command that arrives the moment that they have moved.
const PAUSE_AFTER_MOVE: Duration = Duration::from_millis(20);
const UNLIMITED: i32 = i32::MAX;
/// Gomocup's allowance. Engines take all that they are offered, and spend seconds on clearing it.
const MOST_MEMORY: usize = 350 << 20;

/// A running engine, and the game that it is told of.
pub(super) struct Session {
    connection: Connection,
    rules: Rules,
    /// The position after its last move, and when it made that.
    last_move: Option<(Position, Instant)>,
}

fn acceptance(reply: Reply) -> Option<Result<(), OpponentError>> {
    match reply {
        Reply::Ok => Some(Ok(())),
        Reply::Refusal(line) => Some(Err(OpponentError::Refused(quoted(&line)))),
        _ => None,
    }
}

impl Session {
    pub fn new(connection: Connection, rules: Rules) -> Self {
        Self { connection, rules, last_move: None }
    }

    fn info_lines(&self, Limits { memory, threads, .. }: Limits) -> String {
        let (rules, mut lines) = (self.rules, String::new());
        // Engines for gomoku stumble over keys that they do not know, so they are spared this one.
        if rules.k() != Rules::GOMOKU.k() || rules.width().min(rules.height()) < 9 {
            lines += &format!("INFO win_length {}\n", rules.k());
        }
        lines += &format!("INFO rule {}\n", rules.rule().protocol_number().unwrap_or(0));
        lines += &format!("INFO timeout_match {UNLIMITED}\n");
        lines += &format!("INFO max_memory {}\n", memory.min(MOST_MEMORY));
        if threads > 1 {
            lines += &format!("INFO thread_num {threads}\n");
        }
        lines
    }

    /// Asks a new engine to begin the game.
    ///
    /// The `INFO` lines go first, so that it sets itself up before its clock runs. They are repeated
    /// with the first request, since some engines forget them at `START`.
    pub fn start(&self, limits: Limits, control: &Control) -> Result<(), OpponentError> {
        let start = match (self.rules.width(), self.rules.height()) {
            (width, height) if width == height => format!("START {width}"),
            (width, height) => format!("RECTSTART {width},{height}"),
        };
        self.connection.ask(&(self.info_lines(limits) + &start), START_TIME, control, acceptance)?
    }

    pub fn ask_name(&self, control: &Control) -> Option<String> {
        let pick = |reply| match reply {
            Reply::Name(name) => Some(name),
            Reply::Refusal(_) => Some(String::new()),
            _ => None,
        };
        self.connection.ask("ABOUT", OPTIONAL_TIME, control, pick).ok().filter(|it| !it.is_empty())
    }

    /// The one move of the opponent's that leads from the engine's last to `position`.
    fn reply_to_last_move(&self, position: &Position) -> Option<Cell> {
        let (known, _) = self.last_move.as_ref()?;
        let (cell, _) = position.marks().find(|&(cell, _)| known.mark_at(cell).is_none())?;
        (known.check(cell).is_ok() && known.after(cell) == *position).then_some(cell)
    }

    /// Makes it ready for `position`. If it cannot be, it has to be started anew.
    pub fn prepare(&mut self, position: &Position, control: &Control) -> bool {
        if position.rules() != self.rules {
            return false;
        }
        let Some((_, moved)) = &self.last_move else { return true };
        std::thread::sleep(PAUSE_AFTER_MOVE.saturating_sub(moved.elapsed()));
        if self.reply_to_last_move(position).is_some() {
            return true;
        }
        self.last_move = None;
        self.connection.ask("RESTART", OPTIONAL_TIME, control, acceptance) == Ok(Ok(()))
    }

    /// `played` has the stones that were placed by moves, in their order.
    pub fn choose(
        &mut self,
        position: &Position,
        played: &[Cell],
        limits: Limits,
        control: &Control,
    ) -> Result<Cell, OpponentError> {
        let time = limits.time.unwrap_or(USUAL_MOVE_TIME);
        let is_first = self.last_move.is_none();
        let mut request = if is_first { self.info_lines(limits) } else { String::new() };
        let milliseconds = time.as_millis().min(UNLIMITED as u128);
        request += &format!("INFO timeout_turn {milliseconds}\nINFO time_left {UNLIMITED}\n");
        request += &match self.reply_to_last_move(position) {
            Some(cell) => format!("TURN {}", self.point(cell)),
            None if position.mark_count() == 0 => "BEGIN".into(),
            None => self.board(position, played),
        };
        let pick = |reply| (!matches!(reply, Reply::Ok | Reply::Name(_))).then_some(reply);
        let mut reply = self.connection.ask(&request, time + TOLERANCE, control, pick)?;
        if let Reply::Suggest(point) = reply {
            let confirmation = format!("PLAY {}", self.point(self.legal_cell(position, point)?));
            reply = self.connection.ask(&confirmation, TOLERANCE, control, pick)?;
        }
        let cell = match reply {
            Reply::Move(point) => self.legal_cell(position, point)?,
            // This is when an engine reports a rule that it does not know.
            Reply::Refusal(line) if is_first => return Err(OpponentError::Refused(quoted(&line))),
            Reply::Refusal(line) => return Err(Forfeit::NoMove(quoted(&line)).into()),
            _ => return Err(Forfeit::NoMove("SUGGEST".into()).into()),
        };
        self.last_move = Some((position.after(cell), Instant::now()));
        Ok(cell)
    }

    fn point(&self, cell: Cell) -> String {
        format!("{},{}", cell.column(), self.rules.row_from_top(cell))
    }

    /// The stones take turns as far as they can, and under Renju the first is Black's.
    fn board(&self, position: &Position, played: &[Cell]) -> String {
        let mut stones: Vec<_> = position.marks().collect();
        stones.sort_by_key(|(cell, _)| played.iter().position(|other| other == cell));
        let lines_of = |mark: Mark, side: u8| -> Vec<String> {
            let cells = stones.iter().filter(|it| it.1 == mark).map(|it| self.point(it.0));
            cells.map(|point| format!("{point},{side}\n")).collect()
        };
        let turn = position.turn();
        let (own, other) = (lines_of(turn, 1), lines_of(turn.opponent(), 2));
        let is_renju = self.rules.rule() == Rule::Renju;
        let began = if is_renju { turn == Mark::X } else { own.len() >= other.len() };
        let (first, second) = if began { (own, other) } else { (other, own) };
        let lines = (0..stones.len()).flat_map(|round| [first.get(round), second.get(round)]);
        format!("BOARD\n{}DONE", lines.flatten().cloned().collect::<String>())
    }

    fn legal_cell(&self, position: &Position, [x, y]: Point) -> Result<Cell, Forfeit> {
        let answer = format!("{x},{y}");
        let place = usize::try_from(x).ok().zip(usize::try_from(y).ok());
        match place.and_then(|(x, y)| self.rules.cell_from_top(x, y)) {
            None => Err(Forfeit::OffBoard(answer)),
            Some(cell) if position.mark_at(cell).is_some() => Err(Forfeit::Taken { answer, cell }),
            Some(cell) if position.is_forbidden(cell) => Err(Forfeit::Forbidden { answer, cell }),
            Some(cell) => Ok(cell),
        }
    }
}
