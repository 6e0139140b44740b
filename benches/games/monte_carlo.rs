//! The baseline at ultimate: plain Monte Carlo tree search, with UCT and uniformly random playouts.
//!
//! It has a board of its own, since playouts through `GameState` would take many times as long.

use tictactree::{Cell, Rules};

const LINES: [u16; 8] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];
const FULL: u16 = 0o777;
const EXPLORATION: f64 = std::f64::consts::SQRT_2;

/// A small board, and a place on it.
type Move = (u8, u8);

fn has_line(marks: u16) -> bool {
    LINES.iter().any(|line| line & !marks == 0)
}

#[derive(Clone, Copy, Default)]
pub struct Board {
    marks: [[u16; 9]; 2],
    won: [u16; 2],
    closed: u16,
    sent_to: Option<u8>,
    turn: usize,
}

impl Board {
    pub fn play_cell(&mut self, cell: Cell) {
        let (column, row) = (cell.column() as u8, cell.row() as u8);
        self.play((row / 3 * 3 + column / 3, row % 3 * 3 + column % 3));
    }

    fn taken(&self, board: u8) -> u16 {
        self.marks[0][usize::from(board)] | self.marks[1][usize::from(board)]
    }

    fn play(&mut self, (board, place): Move) {
        let own = &mut self.marks[self.turn][usize::from(board)];
        *own |= 1 << place;
        let is_won = has_line(*own);
        self.won[self.turn] |= u16::from(is_won) << board;
        self.closed |= u16::from(is_won || self.taken(board) == FULL) << board;
        self.sent_to = (self.closed >> place & 1 == 0).then_some(place);
        self.turn ^= 1;
    }

    /// Fills `moves`, which stays empty if the game is over.
    fn list(&self, moves: &mut Vec<Move>) {
        moves.clear();
        if has_line(self.won[self.turn ^ 1]) {
            return;
        }
        let boards = self.sent_to.map_or(0..9, |board| board..board + 1);
        for board in boards.filter(|board| self.closed >> board & 1 == 0) {
            let mut free = FULL & !self.taken(board);
            while free != 0 {
                moves.push((board, free.trailing_zeros() as u8));
                free &= free - 1;
            }
        }
    }

    /// A side's share of the point in a finished game.
    fn share(&self, side: usize) -> f64 {
        0.5 + (f64::from(has_line(self.won[side])) - f64::from(has_line(self.won[side ^ 1]))) / 2.0
    }
}

struct Node {
    played: Move,
    untried: Vec<Move>,
    children: Vec<usize>,
    visits: f64,
    /// For the side that made the move.
    points: f64,
}

impl Node {
    fn new(played: Move, board: &Board) -> Self {
        let mut untried = Vec::new();
        board.list(&mut untried);
        Self { played, untried, children: Vec::new(), visits: 0.0, points: 0.0 }
    }
}

/// The most visited move after `playouts` of them.
pub fn choose(root: Board, playouts: usize, rng: &mut fastrand::Rng) -> Cell {
    let mut nodes = vec![Node::new((0, 0), &root)];
    let mut moves = Vec::new();
    for _ in 0..playouts {
        let mut board = root;
        let mut at = 0;
        let mut path = vec![at];
        // Selection.
        while nodes[at].untried.is_empty() && !nodes[at].children.is_empty() {
            let log = nodes[at].visits.ln();
            let bound = |it: &Node| it.points / it.visits + EXPLORATION * (log / it.visits).sqrt();
            let bounds = nodes[at].children.iter().map(|&child| (bound(&nodes[child]), child));
            at = bounds.max_by(|a, b| a.0.total_cmp(&b.0)).expect("a child").1;
            board.play(nodes[at].played);
            path.push(at);
        }
        // Expansion.
        let added = nodes.len();
        let Node { untried, children, .. } = &mut nodes[at];
        if !untried.is_empty() {
            let played = untried.swap_remove(rng.usize(..untried.len()));
            children.push(added);
            board.play(played);
            path.push(added);
            nodes.push(Node::new(played, &board));
        }
        // Playout.
        board.list(&mut moves);
        while let Some(&played) = rng.choice(&moves) {
            board.play(played);
            board.list(&mut moves);
        }
        // Backpropagation.
        for (depth, &index) in path.iter().enumerate() {
            nodes[index].visits += 1.0;
            nodes[index].points += board.share((root.turn + depth + 1) % 2);
        }
    }
    let children = nodes[0].children.iter().map(|&child| &nodes[child]);
    let (board, place) =
        children.max_by(|a, b| a.visits.total_cmp(&b.visits)).expect("a move").played;
    let (column, row) = (board % 3 * 3 + place % 3, board / 3 * 3 + place / 3);
    Rules::ULTIMATE.cell(column.into(), row.into()).expect("a cell of the board")
}
