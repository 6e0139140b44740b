//! The state of a game under the protocol, and the answer to each command.

use tictactree::{Cell, GameState, Level, Limits, Mark, Rules, Searcher};

use crate::command::{Command, Point, Purpose, Size};
use crate::commentary::Commentary;
use crate::dialect::Dialect;
use crate::stones::Stones;
use crate::swap2::{self, Answer};
use crate::thinker::{MAX_KIBIBYTES_LOG, Request, Thinker};

const USUAL_LINE_LENGTH: usize = 5;
const MAX_LINES: usize = 50;
const ABOUT: &str = concat!(r#"name="Tic-Tac-Tree", version=""#, env!("CARGO_PKG_VERSION"), '"');

/// What follows `ERROR`.
pub type Refusal = Box<dyn std::error::Error>;
/// Not every command is answered.
type Reply = Result<Option<String>, Refusal>;

#[derive(Default)]
pub struct Brain {
    size: Option<Size>,
    line_length: Option<usize>,
    rule: i64,
    dialect: Dialect,
    detail: i64,
    stones: Stones,
    /// `YXBOARD` calls the side to move ours, even if it is the manager's user who moves next.
    is_only_shown: bool,
    /// Until `DONE`: the stones so far, or the first fault.
    incoming: Option<(Purpose, Result<Stones, Refusal>)>,
    /// A list of cells may follow that belongs to a command which we do not carry out.
    skips_list: bool,
    thinker: Thinker,
}

impl Brain {
    /// The reply, if the command has one. A refused command changes nothing.
    pub fn obey(&mut self, command: Command, request: &Request) -> Option<String> {
        if command.is_yixins() {
            self.dialect = Dialect::Yixin;
        }
        match command {
            Command::Blank | Command::Stop | Command::End => {}
            // INFO has no reply, so a value that is not a number can only be ignored.
            Command::Info(key, value) => self.note(&key, value?),
            Command::About => return Some(ABOUT.into()),
            // There is no database, so there is nothing to tell of it.
            Command::DatabaseQuery => (self.incoming, self.skips_list) = (None, true),
            Command::Stone(..) if self.skips_list => {}
            Command::Done if self.skips_list => self.skips_list = false,
            command => {
                let reply = match self.incoming.take() {
                    Some((purpose, stones)) => self.read_list(purpose, stones, command, request),
                    None => self.carry_out(command, request),
                };
                return reply.unwrap_or_else(|refusal| Some(format!("ERROR {refusal}")));
            }
        }
        None
    }

    /// Takes the next line of a list of stones. A fault is kept, and reported at `DONE`.
    fn read_list(
        &mut self,
        purpose: Purpose,
        stones: Result<Stones, Refusal>,
        command: Command,
        request: &Request,
    ) -> Reply {
        let form = if purpose == Purpose::Swap2 { "x,y" } else { "x,y,1 or x,y,2" };
        let malformed = |line: String| Err(format!("expected {form} or DONE: {line}").into());
        let stones = match command {
            Command::Stone(point, None) if purpose != Purpose::Swap2 => {
                stones.and(malformed(point.to_string()))
            }
            Command::Stone(point, own) => {
                stones.and_then(|stones| self.with_stone(stones, point, own == Some(true)))
            }
            Command::Unknown(line) | Command::Invalid(line) => stones.and(malformed(line)),
            Command::Done => return self.finish_list(purpose, stones?, request),
            command => return self.carry_out(command, request),
        };
        self.incoming = Some((purpose, stones));
        Ok(None)
    }

    fn finish_list(&mut self, purpose: Purpose, mut stones: Stones, request: &Request) -> Reply {
        match purpose {
            // `BOARD` always leaves us to move, whatever the numbers of stones.
            Purpose::Move => {
                stones.take_turn_here();
                self.think(stones, None, request).map(Some)
            }
            Purpose::SetUp => {
                (self.stones, self.is_only_shown) = (stones, true);
                Ok(None)
            }
            Purpose::Swap2 => self.answer_swap2(&stones.cells(), request).map(Some),
        }
    }

    fn carry_out(&mut self, command: Command, request: &Request) -> Reply {
        let mut stones = self.stones.clone();
        self.skips_list = matches!(&command, Command::Unknown(line)
            if self.skips_list || line.to_ascii_lowercase().starts_with("yx"));
        Ok(Some(match command {
            Command::List(purpose) => {
                self.incoming = Some((purpose, Ok(Stones::default())));
                return Ok(None);
            }
            Command::ClearTable => {
                self.thinker.searcher = Searcher::new();
                return Ok(None);
            }
            Command::Start(size) | Command::YixinStart(size) => self.start(Some(size))?,
            Command::Restart => self.start(self.size)?,
            Command::Begin => self.think(stones.on_our_turn()?, None, request)?,
            Command::Turn(point) => {
                if self.is_only_shown {
                    stones.own_last();
                }
                self.think(self.with_stone(stones, point, false)?.on_our_turn()?, None, request)?
            }
            Command::Best(count) => {
                stones.take_turn_here();
                self.think(stones, Some(count.clamp(1, MAX_LINES)), request)?
            }
            Command::Play(point) => {
                self.stones = self.with_stone(stones, point, true)?;
                point.to_string()
            }
            Command::TakeBack(point) => match self.stones.remove(self.cell(point)?) {
                true => "OK".into(),
                false => return Err(format!("{point} is empty").into()),
            },
            Command::ShowForbidden => self.forbidden_points()?,
            Command::ShowLimits => {
                let cores = std::thread::available_parallelism().map_or(1, usize::from);
                format!(
                    "MESSAGE INFO MAX_THREAD_NUM {cores}\nMESSAGE INFO MAX_HASH_SIZE {MAX_KIBIBYTES_LOG}"
                )
            }
            Command::Swap2Proposal => self.answer_yixins_swap2(&[], request)?,
            Command::Swap2Choice => self.answer_yixins_swap2(&stones.cells(), request)?,
            Command::Unknown(line) => format!("UNKNOWN command \"{line}\""),
            Command::Stone(point, None) => format!("UNKNOWN command \"{point}\""),
            Command::Invalid(fault) => return Err(fault.into()),
            _ => return Err("BOARD must come first".into()),
        }))
    }

    fn note(&mut self, key: &str, value: i64) {
        match key {
            "rule" => self.rule = value,
            "win_length" => self.line_length = Some(value.max(0) as usize),
            "show_detail" => self.detail = value,
            _ => self.thinker.note(key, value),
        }
    }

    /// The board alone. The line's length and the rule may still be on their way.
    fn board(size: Option<Size>) -> Result<Rules, Refusal> {
        let [width, height] = size.ok_or("START must come first")?;
        Ok(Rules::new(width, height, USUAL_LINE_LENGTH.min(width.max(height)))?)
    }

    fn rules(&self) -> Result<Rules, Refusal> {
        let board = Self::board(self.size)?;
        let rule = self.dialect.rule(self.rule).ok_or_else(|| {
            format!("rule {} is not supported, only 0 (freestyle), 1 (exactly five), 4 (Renju), 8 and 9 (Caro)", self.rule)
        })?;
        let k = self.line_length.unwrap_or(board.k());
        Ok(Rules::new(board.width(), board.height(), k)?.with_rule(rule)?)
    }

    fn start(&mut self, size: Option<Size>) -> Result<String, Refusal> {
        let board = Self::board(size)?;
        self.size = size;
        (self.stones, self.is_only_shown) = (Stones::default(), false);
        self.thinker.clock.start_game();
        // Builds the pattern tables now, off the clock of the first move.
        let empty = GameState::new(self.rules().unwrap_or(board));
        Searcher::new().best_move(&empty, Level::Master, Limits::new().with_nodes(1));
        Ok("OK".into())
    }

    fn cell(&self, point: Point) -> Result<Cell, Refusal> {
        let cell = self.dialect.cell(Self::board(self.size)?, point);
        cell.ok_or_else(|| format!("{point} is off the board").into())
    }

    fn with_stone(&self, mut stones: Stones, point: Point, own: bool) -> Result<Stones, Refusal> {
        let was_free = stones.add(self.cell(point)?, own);
        if was_free { Ok(stones) } else { Err(format!("{point} is already taken").into()) }
    }

    /// Moves in the position that `stones` make, which then becomes the game.
    fn think(
        &mut self,
        mut stones: Stones,
        lines: Option<usize>,
        request: &Request,
    ) -> Result<String, Refusal> {
        let rules = self.rules()?;
        let position = stones.position(rules, stones.our_mark(rules))?;
        let commentary = Commentary { dialect: self.dialect, rules, detail: self.detail };
        let commentary = (self.detail > 0 || lines.is_some()).then_some(commentary);
        let best = self.thinker.choose(&position, lines.unwrap_or(1), commentary, request);
        let best = best.ok_or("the game is over")?;
        stones.add(best, true);
        (self.stones, self.is_only_shown) = (stones, false);
        self.thinker.clock.spend(request.arrived.elapsed());
        Ok(self.dialect.point(rules, best).to_string())
    }

    /// Black's, whoever is to move.
    fn forbidden_points(&self) -> Result<String, Refusal> {
        let rules = self.rules()?;
        let position =
            self.stones.position(rules, Mark::X).ok().filter(|it| it.outcome().is_none());
        let is_forbidden =
            |&cell: &Cell| position.as_ref().is_some_and(|it| it.foul_at(cell).is_some());
        let points = rules.cells().filter(is_forbidden).map(|cell| self.dialect.point(rules, cell));
        let points: String = points.map(|Point(a, b)| format!("{a:02}{b:02}")).collect();
        Ok(format!("FORBID {points}."))
    }

    fn swap2(&self, cells: &[Cell], request: &Request) -> Result<(Rules, Answer), Refusal> {
        let rules = self.rules()?;
        let limits = self.thinker.limits(rules.area(), swap2::SEARCHES, request);
        Ok((rules, swap2::answer(rules, cells, limits, &request.control)?))
    }

    fn answer_swap2(&mut self, cells: &[Cell], request: &Request) -> Result<String, Refusal> {
        let given = cells.iter().copied();
        let (stones, reply) = match self.swap2(cells, request)? {
            (_, Answer::TakeWhite) => {
                return self.think(Stones::alternating(given, false), None, request);
            }
            (_, Answer::TakeBlack) => (Stones::alternating(given, true), "SWAP".into()),
            (rules, Answer::Place(added)) => {
                let points = self.dialect.points(rules, &added);
                // A `TURN` can follow only if the other side takes White.
                (Stones::alternating(given.chain(added), true), points)
            }
        };
        self.stones = stones;
        self.thinker.clock.spend(request.arrived.elapsed());
        Ok(reply)
    }

    /// Yixin-Board asks for White's move by itself afterwards.
    fn answer_yixins_swap2(&self, cells: &[Cell], request: &Request) -> Result<String, Refusal> {
        let choice = if cells.len() == 3 { "SWAP1" } else { "SWAP2" };
        Ok(match self.swap2(cells, request)? {
            (_, Answer::TakeBlack) => format!("MESSAGE SWAP2 {choice} YES"),
            (_, Answer::TakeWhite) => format!("MESSAGE SWAP2 {choice} NO"),
            (rules, Answer::Place(added)) => {
                let line = |(number, cell)| {
                    let Point(row, column) = Dialect::Yixin.point(rules, cell);
                    format!("MESSAGE SWAP2 MOVE{number} {row} {column}")
                };
                (cells.len() + 1..).zip(added).map(line).collect::<Vec<_>>().join("\n")
            }
        })
    }
}
