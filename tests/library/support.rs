use std::collections::HashSet;

use tictactree::rules::Outcome;
use tictactree::search::{Engine, Solution};
use tictactree::{
    Cell, Computer, Control, GameState, Goal, Limits, Mark, Match, Move, Report, Rules, Variant,
};

pub fn rules(text: &str) -> Rules {
    text.parse().unwrap()
}

pub fn cell(text: &str) -> Cell {
    text.parse().unwrap()
}

pub fn position(text: &str) -> GameState {
    text.parse().unwrap()
}

pub fn game(rules: Rules, moves: &str) -> Match {
    Match::from_moves(GameState::new(rules), &Move::parse_list(moves).unwrap()).unwrap()
}

pub fn gomoku(moves: &str) -> GameState {
    game(Rules::GOMOKU, moves).state().clone()
}

pub fn after(position: &GameState, cell: Cell) -> GameState {
    let mut next = position.clone();
    next.apply(cell.into()).unwrap();
    next
}

pub fn solved(position: &GameState, goal: Goal) -> Solution {
    tictactree::solve(position, goal, Limits::new(), &Control::new())
}

pub const EVERYTHING: Goal = Goal::VALUE.with_all_moves(true).with_distance(true);

/// Nodes stand in for Master's clock, so that no test depends on the machine's speed.
pub fn choose(computer: Computer, position: &GameState, seed: u64) -> Report {
    position.choose(computer, Some(seed), Limits::new().with_nodes(300_000), &Control::new())
}

/// Every position that play can reach on 3×3, finished ones included.
pub fn classic_positions() -> Vec<GameState> {
    let mut found = vec![GameState::new(Rules::CLASSIC)];
    let (mut seen, mut index) = (HashSet::new(), 0);
    while let Some(position) = found.get(index).cloned() {
        let moves = position.free_cells().filter(|_| position.outcome().is_none());
        found.extend(
            moves.map(|cell| after(&position, cell)).filter(|next| seen.insert(next.clone())),
        );
        index += 1;
    }
    found
}

/// A game of random moves, to its end or until `free` cells are left.
pub fn random_game(rules: Rules, free: usize, rng: &mut fastrand::Rng) -> Match {
    let mut cells: Vec<Cell> = rules.cells().collect();
    rng.shuffle(&mut cells);
    let mut state = GameState::new(rules);
    let moves = cells[free..].iter().map(|&cell| Move::from(cell));
    let moves: Vec<_> = moves.take_while(|&played| state.apply(played).is_ok()).collect();
    Match::from_moves(GameState::new(rules), &moves).unwrap()
}

/// Unfinished positions with `free` empty cells on these boards, under both rules.
pub fn random_positions(boards: &[&str], free: usize, count: usize) -> Vec<GameState> {
    let mut rng = fastrand::Rng::with_seed(free as u64);
    let next = |board: &&str| {
        random_game(rules(board).with_exact(rng.bool()), free, &mut rng).state().clone()
    };
    boards
        .iter()
        .cycle()
        .map(next)
        .filter(|position| position.outcome().is_none())
        .take(count)
        .collect()
}

/// An unfinished position with `free` empty cells, any share of X's marks, and either side to move.
///
/// A cell that neither side can take without making a line stays empty too.
pub fn random_set_up(rules: Rules, free: usize, rng: &mut fastrand::Rng) -> GameState {
    let mut cells: Vec<Cell> = rules.cells().collect();
    rng.shuffle(&mut cells);
    let turn = Mark::BOTH[rng.usize(..2)];
    let x_percent = rng.u32(25..=75);
    let mut position = GameState::set_up(rules, [], turn).unwrap();
    for &cell in &cells[free..] {
        let first = if rng.u32(..100) < x_percent { Mark::X } else { Mark::O };
        let with = |mark| GameState::set_up(rules, position.marks().chain([(cell, mark)]), turn);
        let is_open = |next: &GameState| next.outcome().is_none();
        let next = [first, first.opponent()].into_iter().flat_map(with).find(is_open);
        position = next.unwrap_or(position);
    }
    position
}

/// Set-ups on these boards in turn, under both rules.
pub fn random_set_ups(boards: &[&str], free: usize, count: usize) -> Vec<GameState> {
    let mut rng = fastrand::Rng::with_seed(free as u64);
    let next = |board: &&str| random_set_up(rules(board).with_exact(rng.bool()), free, &mut rng);
    boards.iter().cycle().map(next).take(count).collect()
}

/// The free cells in which `mark` would win at once, in k in a row.
pub fn winning_cells(position: &GameState, mark: Mark) -> impl Iterator<Item = Cell> + use<> {
    let start = if mark == position.turn() { position.clone() } else { passed(position) };
    let cells: Vec<Cell> = start.legal_cells().collect();
    cells.into_iter().filter(move |&cell| {
        let next = after(&start, cell);
        next.outcome() == Some(Outcome::Win(mark)) && !next.winning_lines().is_empty()
    })
}

pub fn engine_search(position: &GameState, limits: Limits) -> Report {
    Engine::new(1 << 20).search(position, limits, &Control::new()).unwrap()
}

/// The same marks with the other side to move.
pub fn passed(position: &GameState) -> GameState {
    GameState::set_up(position.rules(), position.marks(), position.turn().opponent()).unwrap()
}
