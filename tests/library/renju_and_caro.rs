//! The two rules under which a line of five is not the whole story.

use tictactree::game::Grade;
use tictactree::puzzles::PuzzleRequest;
use tictactree::rules::{Ending, Foul, GameResult, Outcome, parse_moves};
use tictactree::search::Reason;
use tictactree::{
    Cell, Computer, Control, GameState, Level, Limits, Mark, Puzzle, Rule, Rules, Searcher, Value,
    Variant,
};

use crate::support::*;

fn set_up(rule: Rule, x: &str, o: &str, turn: Mark) -> GameState {
    let marks = |cells, mark| parse_moves(cells).unwrap().into_iter().map(move |it| (it, mark));
    let rules = Rules::GOMOKU.with_rule(rule).unwrap();
    GameState::set_up(rules, marks(x, Mark::X).chain(marks(o, Mark::O)), turn).unwrap()
}

/// X to move on row 8, where `*` is the move and the row starts at the edge.
fn on_a_row(rule: Rule, row: &str) -> (GameState, Cell) {
    let cells = |wanted| {
        let columns = ('a'..).zip(row.chars()).filter(|&(_, symbol)| symbol == wanted);
        columns.map(|(column, _)| format!("{column}8")).collect::<String>()
    };
    (set_up(rule, &cells('x'), &cells('o'), Mark::X), cell(&cells('*')))
}

#[test]
fn every_forbidden_point_of_the_reference_is_found_and_no_other() {
    let rows: Vec<&str> = include_str!("../data/forbidden.tsv").lines().skip(1).collect();
    assert_eq!(rows.len(), 300);
    for row in rows {
        let (text, forbidden) = row.split_once('\t').unwrap();
        let state = GameState::parse_with_turn(text, Rules::RENJU, Mark::X).unwrap();
        let mut expected = parse_moves(forbidden).unwrap();
        let mut found: Vec<Cell> = state.forbidden_cells().map(|(cell, _)| cell).collect();
        expected.sort();
        found.sort();
        assert_eq!(found, expected, "{text}");
        assert!(found.iter().all(|&cell| !state.is_playable(cell)));
        // The engine has a board of its own.
        for level in [Level::Beginner, Level::Master] {
            let report = state.choose(
                Computer::Level(level),
                None,
                Limits::new().with_nodes(500),
                &Control::new(),
            );
            assert!(state.is_playable(report.best.unwrap()), "{text}");
        }
    }
}

#[test]
fn each_foul_has_its_reason_and_loses() {
    for (row, foul) in [
        (".xxx*xx.", Some(Foul::Overline)),
        (".x.x*x.x.", Some(Foul::DoubleFour)),
        (".xx.*x.xx.", Some(Foul::DoubleFour)),
        (".xxx.*.xxx.", Some(Foul::DoubleFour)),
        ("..x*xx..", None),
    ] {
        let (position, played) = on_a_row(Rule::Renju, row);
        assert_eq!(position.foul_at(played), foul, "{row}");
        let lost = foul.map(|_| GameResult::win(Mark::O, Ending::Foul));
        assert_eq!(after(&position, played).result(), lost, "{row}");
    }
    let five_and_six = set_up(Rule::Renju, "d8 e8 f8 g8 h5 h6 h7 h9 h10", "", Mark::X);
    assert_eq!(after(&five_and_six, cell("h8")).outcome(), Some(Outcome::Win(Mark::X)));
    let whites_six = set_up(Rule::Renju, "", "c8 d8 e8 g8 h8", Mark::O);
    assert_eq!(
        after(&whites_six, cell("f8")).result(),
        Some(GameResult::win(Mark::O, Ending::Line))
    );
}

#[test]
fn in_caro_only_adjacent_stones_at_both_ends_spoil_a_five() {
    for (row, caro, exact) in [
        ("oxx*xxo", false, false),
        ("xx*xxo", true, true),
        ("o.xx*xxo", true, true),
        ("oxx*xxxo", true, false),
        (".xx*xxx.", true, false),
    ] {
        for (rule, wins) in [(Rule::Caro, caro), (Rule::CaroExact, exact)] {
            let (position, played) = on_a_row(rule, row);
            assert_eq!(after(&position, played).outcome().is_some(), wins, "{rule} {row}");
        }
    }
}

/// X may not play h8, and O's four on the diagonal can be stopped nowhere else.
fn trap(turn: Mark) -> GameState {
    set_up(Rule::Renju, "f8 g8 h9 h10 m13", "j10 k11 l12", turn)
}

#[test]
fn the_engine_wins_by_forcing_a_foul_and_says_so() {
    let position = trap(Mark::O);
    let report = engine_search(&position, Limits::new().with_nodes(20_000));
    assert_eq!((report.best, report.value, report.plies), (Some(cell("i9")), Value::Win, Some(3)));
    assert_eq!(position.reason(cell("i9")), Some(Reason::ForcesFoul));
}

#[test]
fn master_sees_the_foul_coming_and_a_review_blames_whoever_does_not() {
    let position = trap(Mark::X);
    let best = choose(Computer::Level(Level::Master), &position, 1).best.unwrap();
    assert_ne!(
        choose(Computer::Level(Level::Master), &after(&position, best), 1).value,
        Value::Win
    );
    let limits = Limits::new().with_nodes(20_000);
    let review = Searcher::new().review(&position, &[cell("a1"), cell("i9")], limits).unwrap();
    assert_eq!((review.moves[0].grade, review.moves[0].value_after), (Grade::Blunder, Value::Loss));
}

#[test]
fn a_double_three_wins_in_freestyle_but_not_for_black_in_renju() {
    let search = |rule| {
        let position = set_up(rule, "f8 g8 h9 h10", "a1 o1 a15 o15", Mark::X);
        Searcher::new().analyse(&position, 5, Limits::new().with_nodes(100_000), |_| {}).lines
    };
    assert!(
        search(Rule::Freestyle).iter().any(|it| it.cell == cell("h8") && it.value == Value::Win)
    );
    assert!(search(Rule::Renju).iter().all(|it| it.cell != cell("h8")));
}

#[test]
fn no_level_ever_fouls_and_every_game_ends_by_its_rule() {
    for (seed, rule) in
        (0..12).zip([Rule::Renju, Rule::Renju, Rule::Caro, Rule::CaroExact].into_iter().cycle())
    {
        let level = Computer::Level(Level::ALL[seed as usize % 3]);
        let mut state = GameState::new(Rules::parse("9x9", rule).unwrap());
        while state.result().is_none() {
            let best =
                state.choose(level, Some(seed), Limits::new(), &Control::new()).best.unwrap();
            assert!(state.is_playable(best), "{state:?} {best}");
            state.apply(best.into()).unwrap();
        }
    }
}

#[test]
fn a_puzzles_solutions_are_legal_and_win_under_its_rule() {
    for rule in [Rule::Renju, Rule::Caro] {
        let request = PuzzleRequest::win_in(3..=3).with_count(3).with_seed(1);
        let puzzles =
            Puzzle::generate(Rules::usual(rule), &request, Limits::new(), &Control::new()).unwrap();
        assert_eq!(puzzles.len(), 3);
        for puzzle in puzzles {
            let start = puzzle.start();
            assert_eq!(start.rules().rule(), rule);
            for &solution in puzzle.solutions() {
                let reply = choose(Computer::Level(Level::Master), &after(start, solution), 1);
                assert_eq!(reply.value, Value::Loss, "{start:?} {solution}");
            }
        }
    }
}
