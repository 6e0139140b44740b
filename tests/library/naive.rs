//! The rules of the four small games, written again as plainly as possible, to test against.

use tictactree::rules::Outcome;
use tictactree::{Cell, Mark, Rule, Rules};

type Spot = (i32, i32);

#[derive(Clone)]
pub struct Naive {
    rules: Rules,
    /// Every move so far. X began.
    moves: Vec<Spot>,
}

fn has_line(k: i32, spots: &[Spot]) -> bool {
    let run =
        |(x, y): Spot, (dx, dy): Spot| (0..k).all(|i| spots.contains(&(x + i * dx, y + i * dy)));
    spots
        .iter()
        .any(|&spot| [(1, 0), (0, 1), (1, 1), (1, -1)].into_iter().any(|way| run(spot, way)))
}

impl Naive {
    pub fn new(rules: Rules) -> Self {
        Self { rules, moves: Vec::new() }
    }

    pub fn after(&self, cell: Cell) -> Self {
        let spot = (cell.column() as i32, cell.row() as i32);
        Self { rules: self.rules, moves: [&self.moves[..], &[spot]].concat() }
    }

    pub fn turn(&self) -> Mark {
        Mark::BOTH[self.moves.len() % 2]
    }

    /// The marks of `mark` after `plies` moves, oldest first.
    fn marks_after(&self, plies: usize, mark: Mark) -> Vec<Spot> {
        let all: Vec<Spot> =
            self.moves[..plies].iter().copied().skip(mark.index()).step_by(2).collect();
        let kept = if self.rules.rule() == Rule::Vanishing { 3 } else { usize::MAX };
        all[all.len().saturating_sub(kept)..].to_vec()
    }

    fn marks(&self, mark: Mark) -> Vec<Spot> {
        self.marks_after(self.moves.len(), mark)
    }

    fn boards_won(&self, mark: Mark) -> Vec<Spot> {
        let is_won = |board: &Spot| {
            let on_it = self.marks(mark).into_iter().filter(|(x, y)| (x / 3, y / 3) == *board);
            has_line(3, &on_it.collect::<Vec<_>>())
        };
        (0..9).map(|index| (index % 3, index / 3)).filter(is_won).collect()
    }

    fn open_cells(&self) -> Vec<Cell> {
        let spot = |cell: &Cell| (cell.column() as i32, cell.row() as i32);
        let taken = Mark::BOTH.map(|mark| self.marks(mark)).concat();
        let mut cells: Vec<Cell> =
            self.rules.cells().filter(|it| !taken.contains(&spot(it))).collect();
        if self.rules.rule() == Rule::Gravity {
            cells.retain(|it| it.row() == 0 || taken.contains(&(spot(it).0, spot(it).1 - 1)));
        }
        if self.rules.rule() == Rule::Ultimate {
            let board = |cell: &Cell| (spot(cell).0 / 3, spot(cell).1 / 3);
            let won = Mark::BOTH.map(|mark| self.boards_won(mark)).concat();
            cells.retain(|cell| !won.contains(&board(cell)));
            let sent = self.moves.last().map(|(x, y)| (x % 3, y % 3));
            if cells.iter().any(|cell| Some(board(cell)) == sent) {
                cells.retain(|cell| Some(board(cell)) == sent);
            }
        }
        cells
    }

    pub fn outcome(&self) -> Option<Outcome> {
        let last = self.turn().opponent();
        let rule = self.rules.rule();
        let spots = if rule == Rule::Ultimate { self.boards_won(last) } else { self.marks(last) };
        if has_line(self.rules.k() as i32, &spots) {
            return Some(Outcome::Win(if rule == Rule::Misere { self.turn() } else { last }));
        }
        let state = |plies| Mark::BOTH.map(|mark| self.marks_after(plies, mark));
        let same_turn = (0..=self.moves.len()).rev().step_by(2);
        let is_repeated = rule == Rule::Vanishing
            && same_turn.filter(|&plies| state(plies) == state(self.moves.len())).count() == 3;
        (is_repeated || self.open_cells().is_empty()).then_some(Outcome::Draw)
    }

    pub fn legal(&self) -> Vec<Cell> {
        if self.outcome().is_some() { Vec::new() } else { self.open_cells() }
    }

    pub fn perft(&self, depth: usize) -> u64 {
        match depth {
            0 => 1,
            _ => self.legal().into_iter().map(|cell| self.after(cell).perft(depth - 1)).sum(),
        }
    }
}
