use std::collections::HashSet;

use tictactree::rules::{Game, Position, parse_moves};
use tictactree::search::Solution;
use tictactree::{Cell, Computer, Control, Goal, Limits, Mark, Report, Rules};

pub fn rules(text: &str) -> Rules {
    text.parse().unwrap()
}

pub fn cell(text: &str) -> Cell {
    text.parse().unwrap()
}

pub fn position(text: &str) -> Position {
    text.parse().unwrap()
}

pub fn game(rules: Rules, moves: &str) -> Game {
    Game::from_moves(rules, &parse_moves(moves).unwrap()).unwrap()
}

pub fn gomoku(moves: &str) -> Position {
    game(Rules::GOMOKU, moves).position().clone()
}

pub fn after(position: &Position, cell: Cell) -> Position {
    let mut next = position.clone();
    next.play(cell).unwrap();
    next
}

pub fn solved(position: &Position, goal: Goal) -> Solution {
    tictactree::solve(&position.clone().into(), goal, Limits::new(), &Control::new())
}

pub const EVERYTHING: Goal = Goal::VALUE.with_all_moves(true).with_distance(true);

/// Nodes stand in for Master's clock, so that no test depends on the machine's speed.
pub fn choose(computer: Computer, position: &Position, seed: u64) -> Report {
    tictactree::GameState::from(position.clone()).choose(
        computer,
        Some(seed),
        Limits::new().with_nodes(300_000),
        &Control::new(),
    )
}

/// Every position that play can reach on 3×3, finished ones included.
pub fn classic_positions() -> Vec<Position> {
    let mut found = vec![Position::new(Rules::CLASSIC)];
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
pub fn random_game(rules: Rules, free: usize, rng: &mut fastrand::Rng) -> Game {
    let mut cells: Vec<Cell> = rules.cells().collect();
    rng.shuffle(&mut cells);
    let mut game = Game::new(rules);
    let _ends_with_the_game = cells[free..].iter().try_for_each(|&cell| game.play(cell));
    game
}

/// Unfinished positions with `free` empty cells on these boards, under both rules.
pub fn random_positions(boards: &[&str], free: usize, count: usize) -> Vec<Position> {
    let mut rng = fastrand::Rng::with_seed(free as u64);
    let next = |board: &&str| {
        random_game(rules(board).with_exact(rng.bool()), free, &mut rng).position().clone()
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
pub fn random_set_up(rules: Rules, free: usize, rng: &mut fastrand::Rng) -> Position {
    let mut cells: Vec<Cell> = rules.cells().collect();
    rng.shuffle(&mut cells);
    let turn = Mark::BOTH[rng.usize(..2)];
    let x_percent = rng.u32(25..=75);
    let mut position = Position::set_up(rules, [], turn).unwrap();
    for &cell in &cells[free..] {
        let first = if rng.u32(..100) < x_percent { Mark::X } else { Mark::O };
        let with = |mark| Position::set_up(rules, position.marks().chain([(cell, mark)]), turn);
        let is_open = |next: &Position| next.outcome().is_none();
        let next = [first, first.opponent()].into_iter().flat_map(with).find(is_open);
        position = next.unwrap_or(position);
    }
    position
}

/// Set-ups on these boards in turn, under both rules.
pub fn random_set_ups(boards: &[&str], free: usize, count: usize) -> Vec<Position> {
    let mut rng = fastrand::Rng::with_seed(free as u64);
    let next = |board: &&str| random_set_up(rules(board).with_exact(rng.bool()), free, &mut rng);
    boards.iter().cycle().map(next).take(count).collect()
}

/// The same marks with the other side to move.
pub fn passed(position: &Position) -> Position {
    Position::set_up(position.rules(), position.marks(), position.turn().opponent()).unwrap()
}
