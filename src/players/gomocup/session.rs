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

/// A running engine that has accepted a board.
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

/// Engines for gomoku stumble over keys that they do not know, so they are spared this one.
fn win_length(rules: Rules) -> String {
    let is_gomoku = rules.k() == Rules::GOMOKU.k() && rules.width().min(rules.height()) >= 9;
    if is_gomoku { String::new() } else { format!("INFO win_length {}\n", rules.k()) }
}

fn info_lines(rules: Rules, limits: Limits) -> String {
    let rule = rules.rule().protocol_number().unwrap_or(0);
    let memory = limits.memory.min(MOST_MEMORY);
    let threads = match limits.threads {
        0 | 1 => String::new(),
        threads => format!("INFO thread_num {threads}\n"),
    };
    format!(
        "{}INFO rule {rule}\nINFO timeout_match {UNLIMITED}\nINFO max_memory {memory}\n{threads}",
        win_length(rules)
    )
}

/// Asks a new engine to begin a game. The inner error is its refusal.
///
/// The `INFO` lines go first, so that it sets itself up before its clock runs. They are repeated with the
/// first request, since some engines forget them at `START`.
pub(super) fn greet(
    connection: &Connection,
    rules: Rules,
    limits: Limits,
    control: &Control,
) -> Result<Result<(), OpponentError>, OpponentError> {
    let start = match (rules.width(), rules.height()) {
        (width, height) if width == height => format!("START {width}"),
        (width, height) => format!("RECTSTART {width},{height}"),
    };
    connection.ask(&(info_lines(rules, limits) + &start), START_TIME, control, acceptance)
}

pub(super) fn ask_name(connection: &Connection, control: &Control) -> Option<String> {
    let pick = |reply| match reply {
        Reply::Name(name) => Some(Some(name)),
        Reply::Refusal(_) => Some(None),
        _ => None,
    };
    connection.ask("ABOUT", OPTIONAL_TIME, control, pick).ok()?.filter(|name| !name.is_empty())
}

impl Session {
    pub fn begin(
        connection: Connection,
        rules: Rules,
        limits: Limits,
        control: &Control,
    ) -> Result<Self, OpponentError> {
        greet(&connection, rules, limits, control)??;
        Ok(Self { connection, rules, last_move: None })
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
        let mut request =
            if self.last_move.is_none() { info_lines(self.rules, limits) } else { String::new() };
        request += &format!(
            "INFO timeout_turn {}\nINFO time_left {UNLIMITED}\n",
            time.as_millis().min(UNLIMITED as u128)
        );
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
            Reply::Refusal(line) if self.last_move.is_none() => {
                return Err(OpponentError::Refused(quoted(&line)));
            }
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
        let stones_of = |mark: Mark| {
            let mut cells: Vec<Cell> =
                position.marks().filter(|it| it.1 == mark).map(|it| it.0).collect();
            cells.sort_by_key(|cell| played.iter().position(|other| other == cell));
            cells
        };
        let own = position.turn();
        let first = match self.rules.rule() {
            Rule::Renju => Mark::X,
            _ if stones_of(own).len() < stones_of(own.opponent()).len() => own.opponent(),
            _ => own,
        };
        let mut stones: Vec<_> = [first, first.opponent()]
            .into_iter()
            .flat_map(|mark| {
                (0..).zip(stones_of(mark)).map(move |(round, cell)| (round, cell, mark))
            })
            .collect();
        stones.sort_by_key(|&(round, ..): &(usize, _, _)| round);
        let line =
            |(_, cell, mark)| format!("{},{}\n", self.point(cell), if mark == own { 1 } else { 2 });
        format!("BOARD\n{}DONE", stones.into_iter().map(line).collect::<String>())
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
