//! The rules of misère, gravity, vanishing and ultimate.

use tictactree::rules::{
    Ending, GameResult, IllegalMove, Outcome, PositionError, Ultimate, parse_moves,
};
use tictactree::{Cell, GameState, Mark, Match, Move, Rule, Rules, Variant};

use crate::naive::Naive;

pub fn on(board: &str, rule: Rule) -> Rules {
    board.parse::<Rules>().unwrap().with_rule(rule).unwrap()
}

pub fn after(state: &GameState, cell: Cell) -> GameState {
    let mut next = state.clone();
    next.apply(cell.into()).unwrap();
    next
}

pub fn played(rules: Rules, moves: &str) -> GameState {
    parse_moves(moves)
        .unwrap()
        .into_iter()
        .fold(GameState::new(rules), |state, it| after(&state, it))
}

/// The position after `plies` random moves, or at the end if that comes first. A move that ends
/// the game is made only when all do.
pub fn random_play(rules: Rules, plies: usize, rng: &mut fastrand::Rng) -> GameState {
    (0..plies).fold(GameState::new(rules), |state, _| {
        let mut cells: Vec<Cell> = state.legal_cells().collect();
        rng.shuffle(&mut cells);
        let next = cells.iter().map(|&cell| after(&state, cell));
        next.min_by_key(|next| next.outcome().is_some()).unwrap_or(state)
    })
}

fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

fn perft(state: &GameState, depth: usize) -> u64 {
    match depth {
        1 => state.legal_cells().count() as u64,
        _ => state.legal_cells().map(|cell| perft(&after(state, cell), depth - 1)).sum(),
    }
}

#[test]
fn perft_counts_are_those_of_a_naive_implementation() {
    for (rules, depth, count) in [
        (Rules::MISERE, 9, 127_872),
        (on("4x4k3", Rule::Misere), 4, 43_680),
        (Rules::GRAVITY, 7, 823_536),
        (Rules::VANISHING, 9, 1_059_984),
        (Rules::ULTIMATE, 4, 55_080),
    ] {
        assert_eq!(Naive::new(rules).perft(depth), count, "{rules:?}");
        assert_eq!(perft(&GameState::new(rules), depth), count, "{rules:?}");
    }
    assert_eq!(perft(&GameState::new(Rules::ULTIMATE), 6), 4_020_960);
}

#[test]
fn random_games_agree_with_a_naive_implementation_at_every_move() {
    let mut rng = fastrand::Rng::with_seed(1);
    for round in 0..400 {
        let sides = if round % 40 < 2 { 3..=22 } else { 3..=9 };
        let (width, height) = (rng.usize(sides.clone()), rng.usize(sides));
        let board = Rules::new(width, height, rng.usize(3..=width.max(height).min(8))).unwrap();
        let rules = match round % 4 {
            0 => board.with_rule(Rule::Misere).unwrap(),
            1 => board.with_rule(Rule::Gravity).unwrap(),
            2 => Rules::VANISHING,
            _ => Rules::ULTIMATE,
        };
        let (mut state, mut naive) = (GameState::new(rules), Naive::new(rules));
        let mut was_dead = false;
        loop {
            let legal = naive.legal();
            assert_eq!(state.legal_cells().collect::<Vec<_>>(), legal, "{state:?}");
            assert_eq!(
                (state.outcome(), state.turn()),
                (naive.outcome(), naive.turn()),
                "{state:?}"
            );
            let tried = rng.choice(rules.cells().collect::<Vec<_>>()).unwrap();
            assert_eq!(state.clone().apply(tried.into()).is_ok(), legal.contains(&tried));
            let read = GameState::parse(&state.to_string(), rules).unwrap();
            assert_eq!((read.to_string(), read.turn()), (state.to_string(), state.turn()));
            assert_eq!(read.result(), state.result(), "{state:?}");
            assert_eq!(read.legal_cells().collect::<Vec<_>>(), legal, "{state:?}");
            was_dead |= state.result() == Some(GameResult::draw(Ending::DeadBoard));
            let Some(cell) = rng.choice(legal) else { break };
            (state, naive) = (after(&state, cell), naive.after(cell));
        }
        let is_drawn = state.outcome() == Some(Outcome::Draw);
        assert!(is_drawn || !was_dead, "{state:?}");
        assert_eq!(state.winning_lines().is_empty(), is_drawn, "{state:?}");
    }
}

#[test]
fn in_misere_the_line_loses() {
    let state = played(Rules::MISERE, "a1 a2 b1 b2 c1");
    assert_eq!(state.result(), Some(GameResult::win(Mark::O, Ending::Line)));
    assert_eq!(state.winning_lines(), [(cell("a1"), cell("c1"))]);
}

#[test]
fn a_click_means_the_lowest_free_cell_only_under_gravity() {
    let state = played(on("4x3k3", Rule::Gravity), "a1 a2 a3 b1");
    let targets = ["a2", "b1", "b3", "c3", "c4"].map(|name| state.target(cell(name)));
    assert_eq!(targets, [None, Some(cell("b2")), Some(cell("b2")), Some(cell("c1")), None]);
    let refusal = state.clone().apply(cell("c2").into()).unwrap_err().to_string();
    assert!(refusal.contains("falls to c1"), "{refusal}");
    assert_eq!(played(Rules::MISERE, "a1").target(cell("a1")), None);
}

#[test]
fn the_oldest_mark_goes_before_lines_are_judged() {
    let state = played(Rules::VANISHING, "a1 a2 b1 b2 c3 a3");
    assert_eq!(state.fading().collect::<Vec<_>>(), [cell("a1"), cell("a2")]);
    assert!(!state.is_playable(cell("a1")));
    let next = after(&state, cell("c1"));
    assert_eq!((next.result(), next.mark_at(cell("a1"))), (None, None));
}

#[test]
fn the_third_repetition_is_a_draw() {
    // Seven cells in turn come round to the same owners after fourteen moves.
    let round = parse_moves("a1 b1 c1 c2 a2 a3 b3").unwrap();
    let (mut game, mut naive) = (Match::new(Rules::VANISHING), Naive::new(Rules::VANISHING));
    for &cell in round.iter().cycle().take(6 + 2 * 14) {
        assert_eq!((game.result(), naive.outcome()), (None, None));
        game.play(cell.into()).unwrap();
        naive = naive.after(cell);
    }
    assert_eq!(game.result(), Some(GameResult::draw(Ending::Repetition)));
    assert_eq!(naive.outcome(), Some(Outcome::Draw));
}

#[test]
fn a_won_small_board_is_closed_and_frees_whoever_is_sent_there() {
    let state = played(Rules::ULTIMATE, "d4 b2 e4 e2 f4 h2");
    let game = state.ultimate().unwrap();
    assert_eq!(Ultimate::board_of(cell("f4")), cell("b2"));
    assert_eq!(game.result_of(cell("b2")), Some(Outcome::Win(Mark::X)));
    assert_eq!((game.result_of(cell("a1")), game.playable_boards().count()), (None, 8));
    assert!(!state.is_playable(cell("e5")));
    let refusal = played(Rules::ULTIMATE, "d4").apply(cell("i9").into()).unwrap_err().to_string();
    assert!(refusal.contains("between a1 and c3"), "{refusal}");
}

#[test]
fn an_ultimate_line_runs_between_the_middles_of_its_boards() {
    let marks = (0..9).map(|column| (Rules::ULTIMATE.cell(column, 0).unwrap(), Mark::X));
    let state = GameState::set_up(Rules::ULTIMATE, marks, Mark::O).unwrap();
    assert_eq!(state.winning_lines(), [(cell("b2"), cell("h2"))]);
}

#[test]
fn a_position_that_the_rule_forbids_or_that_says_too_little_is_refused() {
    let one_mark = format!("x........{}", "/.........".repeat(8));
    for (rules, text, error) in [
        (on("3x3", Rule::Gravity), ".../x../.o.", PositionError::Floating(cell("a2"))),
        (Rules::MISERE, "xxx/oo./o..", PositionError::PlayedOnAfterLoss(Mark::X)),
        (Rules::MISERE, "x../.../...@a3", PositionError::Suffix(Rule::Misere)),
        (Rules::VANISHING, "xx./o../...", PositionError::Ages),
        (Rules::VANISHING, "xx./o../...@a3,a3,a2", PositionError::Ages),
        (Rules::VANISHING, "xxo/oox/x..", PositionError::TooManyMarks { mark: Mark::X, count: 4 }),
        (Rules::ULTIMATE, &one_mark, PositionError::NextBoard),
        (Rules::ULTIMATE, &format!("{one_mark}@d1"), PositionError::NextBoard),
    ] {
        assert_eq!(GameState::parse(text, rules), Err(error), "{text}");
    }
    assert!(Rules::GOMOKU.with_rule(Rule::Vanishing).is_err());
}

#[test]
fn only_k_in_a_row_has_passes() {
    for rules in [Rules::MISERE, Rules::GRAVITY, Rules::VANISHING, Rules::ULTIMATE] {
        let mut game = Match::begun_by(Mark::O, rules);
        assert_eq!((game.rules(), game.state().turn()), (rules, Mark::O));
        assert_eq!(game.play(Move::Pass), Err(IllegalMove::Pass(rules.rule())));
    }
}
