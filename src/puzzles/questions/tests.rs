//! The prover against a minimax that knows nothing but the rules.

use std::collections::HashMap;

use fastrand::Rng;

use super::Prover;
use crate::rules::Outcome;
use crate::search::Budget;
use crate::{Cell, Control, GameState, Limits, Mark, Rule, Rules, Variant};

const RULES: [Rule; 5] =
    [Rule::Freestyle, Rule::Standard, Rule::Caro, Rule::CaroExact, Rule::Gravity];

/// Depth-limited minimax, with a memory of its answers.
#[derive(Default)]
struct Minimax(HashMap<(Vec<(Cell, Mark)>, usize), bool>);

impl Minimax {
    fn wins(&mut self, state: &GameState, moves: usize) -> bool {
        if moves <= 1 {
            return moves == 1 && state.legal_cells().any(|cell| self.wins_by(state, cell, 1));
        }
        let key = (state.marks().collect(), moves);
        if let Some(&wins) = self.0.get(&key) {
            return wins;
        }
        let wins = self.wins(state, moves - 1)
            || state.legal_cells().any(|cell| self.wins_by(state, cell, moves));
        self.0.insert(key, wins);
        wins
    }

    fn wins_by(&mut self, state: &GameState, cell: Cell, moves: usize) -> bool {
        let next = state.after(cell);
        match next.outcome() {
            Some(outcome) => outcome != Outcome::Draw,
            None => {
                moves > 1
                    && next.legal_cells().all(|reply| self.wins(&next.after(reply), moves - 1))
            }
        }
    }
}

/// A position with `free` cells and no win in one for the mover, whose counts need not be even.
fn position(rules: Rules, free: usize, rng: &mut Rng) -> Option<GameState> {
    let mut state = GameState::new(rules);
    let is_calm =
        |state: &GameState| state.outcome().is_none() && !Minimax::default().wins(state, 1);
    for _ in free..rules.area() {
        if rng.u8(..6) == 0 {
            state = GameState::set_up(rules, state.marks(), state.turn().opponent()).ok()?;
        }
        let mut cells: Vec<Cell> = state.legal_cells().collect();
        rng.shuffle(&mut cells);
        state = cells.into_iter().map(|cell| state.after(cell)).find(is_calm)?;
    }
    Some(state)
}

/// Compares every move at every length, and returns how many positions were won in each.
fn compare(boards: &[&str], rule: Rule, free: usize, most: usize, cases: u64) -> Vec<usize> {
    let scale = std::env::var("SOLVER_CASES").map_or(1, |_| 30);
    let control = Control::new();
    let mut won = vec![0; most + 1];
    for seed in 0..cases * scale {
        let mut rng = Rng::with_seed(seed);
        let rules = rng.choice(boards).unwrap().parse::<Rules>().unwrap().with_rule(rule).unwrap();
        // Long wins are rare by chance, so every other case is the longest of many.
        let tries = if seed % 2 == 0 { 1 } else { 40 };
        let states =
            (0..tries).filter_map(|_| position(rules, rng.usize(free / 2..=free), &mut rng));
        let Some(state) = states.max_by_key(|state| quickest(state, most)) else { continue };
        let mut minimax = Minimax::default();
        let mut prover = Prover::new(&state, Budget::new(Limits::new(), &control));
        // The table must give true answers whatever was asked before.
        let mut lengths: Vec<usize> = (1..=most).collect();
        rng.shuffle(&mut lengths);
        for moves in lengths {
            assert_eq!(prover.wins(moves), Ok(minimax.wins(&state, moves)), "{state:?} {moves}");
            for cell in state.legal_cells() {
                let expected = minimax.wins_by(&state, cell, moves);
                assert_eq!(prover.wins_by(cell, moves), Ok(expected), "{state:?} {cell} {moves}");
            }
        }
        let shortest = (1..=most).find(|&moves| minimax.wins(&state, moves));
        assert_eq!(prover.quickest_win(most), Ok(shortest), "{state:?}");
        if let Some(moves) = shortest {
            won[moves] += 1;
            let line = prover.winning_line(moves).unwrap();
            let end = line.iter().fold(state.clone(), |state, &cell| state.after(cell));
            assert_eq!(end.outcome(), Some(Outcome::Win(state.turn())), "{state:?}");
            assert_eq!(line.len(), 2 * moves - 1, "{state:?}");
        }
    }
    won
}

#[test]
fn endgames_agree_with_minimax_at_every_length() {
    for rule in RULES {
        let boards = ["4x4k3", "6x3k3", "5x4k4", "5x5k4", "7x4k4", "6x6k4", "7x6k5"];
        let won = compare(&boards, rule, 13, 6, 40);
        assert!(won[3] > 0 && won[4] + won[5] > 0, "{rule} {won:?}");
    }
}

#[test]
fn open_positions_agree_with_minimax() {
    for rule in [Rule::Freestyle, Rule::Standard] {
        let won = compare(&["5x5k4", "6x5k4", "8x4k4", "7x6k5"], rule, 18, 4, 10);
        assert!(won[3] + won[4] > 0, "{rule} {won:?}");
    }
    let won = compare(&["7x6k4", "5x6k4", "5x5k3"], Rule::Gravity, 24, 5, 16);
    assert!(won[3] + won[4] + won[5] > 0, "{won:?}");
}

fn gomoku(x: &str, o: &str, rule: Rule) -> GameState {
    let marks = |cells, mark| {
        crate::rules::parse_moves(cells).unwrap().into_iter().map(move |it| (it, mark))
    };
    let rules = Rules::GOMOKU.with_rule(rule).unwrap();
    GameState::set_up(rules, marks(x, Mark::X).chain(marks(o, Mark::O)), Mark::X).unwrap()
}

#[test]
fn renju_agrees_with_minimax_where_fouls_decide() {
    let control = Control::new();
    let mut rng = Rng::with_seed(1);
    let mut decided_by_fouls = 0;
    for _ in 0..std::env::var("SOLVER_CASES").map_or(150, |count| count.parse().unwrap()) {
        // A crowded corner of a board that has room enough for X never to run out of legal moves.
        let corner =
            crate::testing::quiet_set_up(Rules::parse("7x6", Rule::Renju).unwrap(), 16, &mut rng);
        let under = |rule| {
            GameState::set_up(Rules::parse("12x9", rule).unwrap(), corner.marks(), corner.turn())
        };
        let (Ok(state), Ok(freestyle)) = (under(Rule::Renju), under(Rule::Freestyle)) else {
            continue;
        };
        let mut minimax = Minimax::default();
        let expected = (1..=2).find(|&moves| minimax.wins(&state, moves));
        let found = Prover::new(&state, Budget::new(Limits::new(), &control)).quickest_win(2);
        assert_eq!(found, Ok(expected), "{state:?}");
        decided_by_fouls +=
            usize::from(freestyle.outcome().is_none() && quickest(&freestyle, 2) != expected);
    }
    assert!(decided_by_fouls > 10, "{decided_by_fouls}");
}

fn quickest(state: &GameState, most: usize) -> Option<usize> {
    Prover::new(state, Budget::new(Limits::new(), &Control::new())).quickest_win(most).unwrap()
}

#[test]
fn a_counter_four_far_away_costs_a_move() {
    let double_three = "g8 h8 i9 i10";
    assert_eq!(quickest(&gomoku(double_three, "", Rule::Freestyle), 5), Some(3));
    assert_eq!(quickest(&gomoku(double_three, "a1 b1 c1", Rule::Freestyle), 5), Some(4));
}

#[test]
fn an_overline_wins_only_in_freestyle() {
    let six = "c8 d8 e8 g8 h8";
    assert_eq!(quickest(&gomoku(six, "b8 i8", Rule::Freestyle), 2), Some(1));
    assert_eq!(quickest(&gomoku(six, "b8 i8", Rule::Standard), 2), None);
}

#[test]
fn a_question_that_runs_out_of_nodes_leaves_the_prover_usable() {
    let state = gomoku("g8 h8 i9 i10", "a1 b1 c1", Rule::Freestyle);
    let control = Control::new();
    let mut prover = Prover::new(&state, Budget::new(Limits::new(), &control));
    for nodes in 0..5 {
        assert_eq!(prover.within(nodes, |prover| prover.winning_line(4)), Ok(None));
    }
    assert_eq!(prover.within(1_000_000, |prover| prover.quickest_win(5)), Ok(Some(Some(4))));
}
