//! Exact answers to "does it win within n of its moves?", depth first. Unlike the search by proof
//! numbers it tries every move that could matter, so a no is a proof too.

use std::cmp::Reverse;
use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use crate::rules::{Cell, Direction, Mark, Position, Rule};
use crate::search::engine::board::Board;
use crate::search::engine::pattern::Pattern;
use crate::search::engine::shape::Shape;
use crate::search::engine::square::{Bitboard, Square};
use crate::search::{Budget, Interrupted, Meter};

/// Nodes between looks at the limits.
const CHECK_INTERVAL: u64 = 32;
/// The table starts afresh at this many positions.
const MAX_POSITIONS: usize = 400_000;

/// What a cell is worth to the mover by its own pattern there, and by the opponent's. Fours come
/// first: they leave one answer, and cost an attacker a move.
static WORTHS: LazyLock<Vec<[u32; 2]>> = LazyLock::new(|| {
    const OWN: [u32; 13] = [0, 1, 3, 5, 10, 13, 16, 70, 150, 200, 700, 1 << 14, 1 << 24];
    const OTHER: [u32; 13] = [0, 1, 3, 4, 8, 10, 12, 35, 75, 100, 220, 480, 1 << 18];
    let sum =
        |shapes: [Shape; 4], worths: [u32; 13]| shapes.map(|it| worths[it as usize]).iter().sum();
    Pattern::all_shapes().map(|shapes| [sum(shapes, OWN), sum(shapes, OTHER)]).collect()
});

/// What is known of the moves that the attacker needs.
#[derive(Clone, Copy)]
struct Bounds {
    too_few: u16,
    enough: u16,
    /// The move that last did the job for the side to move.
    best: Option<Square>,
}

/// What the threats on the board leave of a question.
enum Outlook {
    /// Whether the attacker wins in time.
    Settled(bool),
    /// No other move can help the side to move.
    Only(Bitboard),
    Open,
}

/// In Renju a question must end before Black could run out of legal moves.
pub(crate) struct ExactSearch {
    board: Board,
    /// For each attacker.
    tables: [FxHashMap<u64, Bounds>; 2],
}

impl ExactSearch {
    pub fn new(position: &Position) -> Self {
        Self { board: Board::new(position), tables: Default::default() }
    }

    /// Makes the next question cost what it would with a new search.
    pub fn forget(&mut self) {
        self.tables = Default::default();
    }

    pub fn play(&mut self, cell: Cell) {
        self.board.play(Square::of(cell));
    }

    pub fn undo(&mut self) {
        self.board.undo();
    }

    /// Every legal move, the likeliest first.
    pub fn moves(&self) -> Vec<Cell> {
        self.ordered(self.board.allowed(self.board.free())).into_iter().map(Square::cell).collect()
    }

    /// Whether `attacker` wins within `moves` of its own.
    pub fn wins(
        &mut self,
        attacker: Mark,
        moves: usize,
        budget: Budget,
    ) -> Result<bool, Interrupted> {
        let mut meter = Meter::sharing(budget, CHECK_INTERVAL);
        meter.count_node()?;
        self.search(attacker, moves, &mut meter)
    }

    fn search(
        &mut self,
        attacker: Mark,
        moves: usize,
        meter: &mut Meter,
    ) -> Result<bool, Interrupted> {
        let (is_attack, key) = (self.board.turn() == attacker, self.board.key());
        let outlook =
            if is_attack { self.attack_outlook(moves) } else { self.defence_outlook(moves) };
        if let Outlook::Settled(wins) = outlook {
            return Ok(wins);
        }
        meter.count_node()?;
        let unknown = Bounds { too_few: 0, enough: u16::MAX, best: None };
        let mut known = self.tables[attacker.index()].get(&key).copied().unwrap_or(unknown);
        if moves <= known.too_few.into() || moves >= known.enough.into() {
            return Ok(moves >= known.enough.into());
        }
        let left = moves - usize::from(is_attack);
        let mut works = |this: &mut Self, square| {
            this.board.play(square);
            let wins = this.search(attacker, left, meter);
            this.board.undo();
            Ok(wins? == is_attack)
        };
        // The defender's first try nearly always holds, so listing the rest is put off.
        let first = match outlook {
            Outlook::Open if !is_attack => known.best.or_else(|| self.likeliest()),
            _ => known.best,
        };
        let mut best = first;
        if !first.map_or(Ok(false), |square| works(self, square))? {
            let squares = match outlook {
                Outlook::Only(squares) => squares,
                _ => self.distinct([moves, left]),
            };
            best = None;
            for square in self.ordered(squares).into_iter().filter(|&it| Some(it) != first) {
                if works(self, square)? {
                    best = Some(square);
                    break;
                }
            }
        }
        let wins = best.is_some() == is_attack;
        *(if wins { &mut known.enough } else { &mut known.too_few }) = moves as u16;
        let table = &mut self.tables[attacker.index()];
        if table.len() == MAX_POSITIONS {
            table.clear();
        }
        table.insert(key, Bounds { best: best.or(known.best), ..known });
        Ok(wins)
    }

    fn attack_outlook(&self, moves: usize) -> Outlook {
        let (board, attacker) = (&self.board, self.board.turn());
        match board.static_result() {
            Some(score) if !score.is_win() => return Outlook::Settled(false),
            Some(score) if score.plies() < board.ply() + 2 * moves => {
                return Outlook::Settled(true);
            }
            _ if moves <= 1 => return Outlook::Settled(false),
            _ if board.forced_block().is_some() => return Outlook::Only(board.blocks()),
            _ => {}
        }
        // In Renju any stone may decide whether a four, or its block, is forbidden.
        let may_foul = board.rule == Rule::Renju && board.threat_counts(attacker).fours() > 0;
        let squares = match moves {
            2 if may_foul && !board.rule.restricts(attacker) => board.fours(attacker),
            2 => Bitboard::EMPTY,
            _ if board.is_threatened() => return Outlook::Only(board.defences()),
            3 if !may_foul => board.allowed(self.on_lines(attacker, 3)),
            _ if self.on_lines(attacker, moves).is_empty() => Bitboard::EMPTY,
            _ => return Outlook::Open,
        };
        if squares.is_empty() { Outlook::Settled(false) } else { Outlook::Only(squares) }
    }

    fn defence_outlook(&self, moves: usize) -> Outlook {
        let board = &self.board;
        let has_four = board.threat_counts(board.turn().opponent()).fours() > 0;
        match board.static_result() {
            _ if moves == 0 => Outlook::Settled(false),
            Some(score) => Outlook::Settled(score.is_loss()),
            None if moves == 1 => Outlook::Settled(false),
            None if board.forced_block().is_some() => Outlook::Only(board.blocks()),
            None if board.is_threatened() => Outlook::Only(board.defences()),
            None if moves == 2 && !(board.rule == Rule::Renju && has_four) => {
                Outlook::Settled(false)
            }
            None => Outlook::Open,
        }
    }

    /// The free cells of the lines that `mark` might fill in `moves`.
    fn on_lines(&self, mark: Mark, moves: usize) -> Bitboard {
        const TOO_WEAK: [Shape; 6] = [
            Shape::Win,
            Shape::OpenFour,
            Shape::WideThree,
            Shape::WidestTwo,
            Shape::OpenOne,
            Shape::Dead,
        ];
        let too_weak = TOO_WEAK[moves.min(TOO_WEAK.len() - 1)];
        let free = self.board.free().iter();
        free.filter(|&square| !self.board.pattern(square, mark).is_all_within(too_weak)).collect()
    }

    /// Every legal move, but only one of those that bear on no line that the mover or its opponent
    /// can fill in so many `moves`. In Renju any stone may change what is forbidden.
    fn distinct(&self, moves: [usize; 2]) -> Bitboard {
        let (board, mover) = (&self.board, self.board.turn());
        if board.rule == Rule::Renju {
            return board.allowed(board.free());
        }
        let busy = self.on_lines(mover, moves[0]) | self.on_lines(mover.opponent(), moves[1]);
        let is_clear = |square| board.free().contains(square) && !busy.contains(square);
        // Except in freestyle, a stone just beyond a line can spoil it.
        let is_idle = |&square: &Square| {
            let mut around = Direction::ALL
                .into_iter()
                .flat_map(|it| [-1, 1].map(|steps| square.walk(it, steps)));
            is_clear(square) && (board.rule == Rule::Freestyle || around.all(is_clear))
        };
        let first_idle = board.free().iter().find(is_idle);
        board.free().iter().filter(|it| Some(*it) == first_idle || !is_idle(it)).collect()
    }

    fn worth(&self, square: Square) -> u32 {
        let worths = |mark| WORTHS[self.board.pattern(square, mark).index()];
        worths(self.board.turn())[0] + worths(self.board.turn().opponent())[1]
    }

    fn ordered(&self, squares: Bitboard) -> Vec<Square> {
        let mut rated = Vec::from_iter(squares.iter().map(|it| (Reverse(self.worth(it)), it)));
        rated.sort_unstable();
        rated.into_iter().map(|(_, square)| square).collect()
    }

    fn likeliest(&self) -> Option<Square> {
        let best = self.board.near().iter().max_by_key(|&square| self.worth(square));
        best.filter(|&square| !self.board.is_forbidden(square))
    }
}
