//! Ultimate: nine small boards, where a move's place on its board names the board of the reply.

use super::playable::Playable;
use super::searchable::{Forced, Searchable};
use super::three::{FULL, LINES, cell_at, completing, has_line, place_of, places};
use super::ultimate_guess;
use crate::rules::{Cell, Mark, MoveError, Outcome, PositionError, Rules};
use crate::support::hash::mix;

/// A position of ultimate tic-tac-toe. The small boards are named like the cells of 3×3, a1 to c3.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ultimate {
    /// Each side's marks on each small board.
    marks: [[u16; 9]; 2],
    status: Status,
    turn: Mark,
    /// A digest of the marks.
    digest: u64,
}

/// Sets of small boards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Status {
    won: [u16; 2],
    /// Neither won nor full.
    open: u16,
    /// Where the next move may go.
    allowed: u16,
}

/// The cell at `place` on the small board at `board`.
#[inline(always)]
const fn cell_on(board: usize, place: usize) -> Cell {
    let (board, cell) = (cell_at(board), cell_at(place));
    Cell::at(3 * board.column() + cell.column(), 3 * board.row() + cell.row())
}

impl Ultimate {
    /// The small board that holds `cell`.
    #[inline(always)]
    pub const fn board_of(cell: Cell) -> Cell {
        Cell::at(cell.column() / 3, cell.row() / 3)
    }

    /// Who won a small board, or a draw if it is full. `None` while it is open.
    pub fn result_of(&self, board: Cell) -> Option<Outcome> {
        let bit = 1 << place_of(board);
        let winner = Mark::BOTH.into_iter().find(|mark| self.status.won[mark.index()] & bit != 0);
        (Rules::CLASSIC.contains(board) && self.status.open & bit == 0)
            .then_some(winner.map_or(Outcome::Draw, Outcome::Win))
    }

    /// The small boards that the next move may go on: one, every open one, or none after the end.
    pub fn playable_boards(&self) -> impl Iterator<Item = Cell> + use<> {
        places(if self.outcome().is_none() { self.status.allowed } else { 0 }).map(cell_at)
    }

    /// The mover may play on the board `next`, or on any if that is closed or `None`.
    pub(super) fn set_up(
        marks: &[(Cell, Mark)],
        turn: Mark,
        next: Option<Cell>,
    ) -> Result<Self, PositionError> {
        let status = Status { won: [0; 2], open: FULL, allowed: FULL };
        let mut game = Self { marks: [[0; 9]; 2], status, turn, digest: 0 };
        for &(cell, mark) in marks {
            if !Rules::ULTIMATE.contains(cell) {
                return Err(MoveError::OffBoard { cell, rules: Rules::ULTIMATE }.into());
            }
            if game.mark_at(cell).is_some() {
                return Err(MoveError::Taken(cell).into());
            }
            game.add(cell, mark);
        }
        game.send_to(next.map_or(0, |board| 1 << place_of(board)));
        let won = game.status.won;
        match (places(won[0] & won[1]).next(), won.map(has_line)) {
            (Some(board), _) => Err(PositionError::TwoOwners(cell_at(board))),
            (_, [true, true]) => Err(PositionError::TwoWinners),
            (_, has_won) if has_won[turn.index()] => Err(PositionError::PlayedOn(turn)),
            _ => Ok(game),
        }
    }

    #[inline(always)]
    fn toggle(&mut self, cell: Cell, mark: Mark) {
        self.marks[mark.index()][place_of(Self::board_of(cell))] ^= 1 << place_of(cell);
        self.digest ^= mix((cell.row() << 24 | cell.column() << 16 | mark.index() << 12) as u64);
    }

    #[inline(always)]
    fn add(&mut self, cell: Cell, mark: Mark) {
        let board = place_of(Self::board_of(cell));
        self.toggle(cell, mark);
        let is_won = has_line(self.marks[mark.index()][board]);
        self.status.won[mark.index()] |= u16::from(is_won) << board;
        self.status.open &= !(u16::from(is_won || self.free(board) == 0) << board);
    }

    #[inline(always)]
    fn send_to(&mut self, board: u16) {
        self.status.allowed = if self.status.open & board != 0 { board } else { self.status.open };
    }

    #[inline(always)]
    fn free(&self, board: usize) -> u16 {
        FULL & !(self.marks[0][board] | self.marks[1][board])
    }

    /// The free places at which `mark` would win a small board.
    #[inline(always)]
    fn taking(&self, board: usize, mark: Mark) -> u16 {
        completing(self.marks[mark.index()][board]) & self.free(board)
    }

    /// Those of `boards` that `mark` can win with one move.
    #[inline(always)]
    fn takeable(&self, boards: u16, mark: Mark) -> u16 {
        places(boards).fold(0, |set, board| set | u16::from(self.taking(board, mark) != 0) << board)
    }

    /// The open boards that would win `mark` the game.
    #[inline(always)]
    fn decisive(&self, mark: Mark) -> u16 {
        completing(self.status.won[mark.index()]) & self.status.open
    }

    /// The small boards that `mark` has won, or still has room to.
    fn within_reach(&self, mark: Mark) -> u16 {
        let has_room = |&board: &usize| has_line(!self.marks[mark.opponent().index()][board]);
        let open = places(self.status.open).filter(has_room);
        open.fold(self.status.won[mark.index()], |set, board| set | 1 << board)
    }
}

impl Playable for Ultimate {
    type Undo = (Cell, Status);

    fn rules(&self) -> Rules {
        Rules::ULTIMATE
    }

    #[inline(always)]
    fn turn(&self) -> Mark {
        self.turn
    }

    fn mark_at(&self, cell: Cell) -> Option<Mark> {
        let board = place_of(Self::board_of(cell));
        Mark::BOTH
            .into_iter()
            .find(|mark| self.marks[mark.index()][board] >> place_of(cell) & 1 == 1)
    }

    #[inline(always)]
    fn outcome(&self) -> Option<Outcome> {
        let last = self.turn.opponent();
        match has_line(self.status.won[last.index()]) {
            true => Some(Outcome::Win(last)),
            false => (self.status.open == 0).then_some(Outcome::Draw),
        }
    }

    #[inline(always)]
    fn moves(&self) -> impl Iterator<Item = Cell> {
        // A bit for each of the 81 cells, row by row from the top left.
        let mut cells = places(self.status.allowed).fold(0, |cells: u128, board| {
            let free = u128::from(self.free(board));
            cells
                | (free & 0o7 | (free & 0o70) << 6 | (free & 0o700) << 12)
                    << (board / 3 * 27 + board % 3 * 3)
        });
        std::iter::from_fn(move || {
            let index = (cells != 0).then_some(cells.trailing_zeros() as usize)?;
            cells &= cells - 1;
            Some(Cell::at(index % 9, 8 - index / 9))
        })
    }

    fn check_free_cell(&self, cell: Cell) -> Result<(), MoveError> {
        let board = 1 << place_of(Self::board_of(cell));
        if self.status.open & board == 0 {
            Err(MoveError::ClosedBoard(cell))
        } else if self.status.allowed & board == 0 {
            let allowed = self.status.allowed.trailing_zeros() as usize;
            Err(MoveError::WrongBoard {
                cell,
                first: cell_on(allowed, 6),
                last: cell_on(allowed, 2),
            })
        } else {
            Ok(())
        }
    }

    #[inline(always)]
    fn put(&mut self, cell: Cell) -> Self::Undo {
        let before = self.status;
        self.add(cell, self.turn);
        self.send_to(1 << place_of(cell));
        self.turn = self.turn.opponent();
        (cell, before)
    }

    #[inline(always)]
    fn take_back(&mut self, (cell, before): Self::Undo) {
        self.turn = self.turn.opponent();
        self.toggle(cell, self.turn);
        self.status = before;
    }

    fn is_dead(&self) -> bool {
        !Mark::BOTH.into_iter().any(|mark| self.could_win(mark))
    }

    /// A line runs between the middle cells of its first and last small boards.
    fn winning_lines(&self) -> Vec<(Cell, Cell)> {
        let won = self.status.won[self.turn.opponent().index()];
        let middle = |board: u32| cell_on(board as usize, 4);
        let lines = LINES.into_iter().filter(|line| line & !won == 0);
        lines.map(|line| (middle(line.trailing_zeros()), middle(line.ilog2()))).collect()
    }
}

impl Searchable for Ultimate {
    const PROVABLE_CELLS: usize = 26;

    #[inline(always)]
    fn key(&self) -> u64 {
        self.digest ^ mix(self.status.allowed.into()).rotate_left(1)
    }

    fn free_count(&self) -> usize {
        places(self.status.open).map(|board| self.free(board).count_ones() as usize).sum()
    }

    #[inline(always)]
    fn forced(&self) -> Option<Forced> {
        let boards = self.decisive(self.turn) & self.status.allowed;
        (self.takeable(boards, self.turn) != 0).then_some(Forced::Win)
    }

    /// Take a board or save one, but do not send the opponent where it can take one or choose.
    #[inline(always)]
    fn priority(&self, cell: Cell) -> i32 {
        let (board, place) = (place_of(Self::board_of(cell)), place_of(cell));
        let worth =
            |mark, board: usize| if self.decisive(mark) >> board & 1 == 1 { 1024 } else { 128 };
        let gain = |mark| i32::from(self.taking(board, mark) >> place & 1) * worth(mark, board);
        let other = self.turn.opponent();
        let risk = match self.status.open >> place & 1 {
            0 => 160,
            _ => i32::from(self.taking(place, other) != 0) * worth(other, place),
        };
        2 * gain(self.turn) + gain(other) / 4 - risk
    }

    #[inline(always)]
    fn evaluate(&self) -> i32 {
        let (own, other) = (self.turn.index(), self.turn.opponent().index());
        ultimate_guess::evaluate(&self.marks[own], &self.marks[other], self.status.allowed)
    }

    #[inline(always)]
    fn could_win(&self, mark: Mark) -> bool {
        has_line(self.within_reach(mark))
    }
}
