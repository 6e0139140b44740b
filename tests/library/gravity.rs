//! Gravity's published values, and a Master that keeps them.

use tictactree::game::Grade;
use tictactree::{Control, GameState, Goal, Level, Limits, Rule, Rules, Searcher, Value, solve};

use crate::variants::played;

#[test]
fn empty_boards_have_the_values_that_tromp_found() {
    for (board, value) in [
        ("5x5k4", Value::Draw),
        ("6x4k4", Value::Loss),
        ("8x4k4", Value::Loss),
        ("6x5k4", Value::Draw),
    ] {
        let state = GameState::new(Rules::parse(board, Rule::Gravity).unwrap());
        assert_eq!(
            solve(&state, Goal::VALUE, Limits::new(), &Control::new()).value,
            value,
            "{board}"
        );
    }
}

#[test]
fn master_opens_in_the_middle_and_punishes_a_wrong_reply() {
    let limits = Limits::new().with_nodes(Level::master_nodes(Rules::GRAVITY));
    for (moves, winning) in [("", &["d1"][..]), ("d1 c1", &["f1", "g1"])] {
        for seed in 1..3 {
            let report = played(Rules::GRAVITY, moves).choose(
                Level::Master.into(),
                Some(seed),
                limits,
                &Control::new(),
            );
            let best = report.best.unwrap().to_string();
            assert!(
                report.value == Value::Win && winning.contains(&best.as_str()),
                "{moves}: {best}"
            );
        }
    }
}

#[test]
fn a_review_proves_every_position_from_the_first_move_on() {
    let cells =
        ["d1", "c1", "d2", "d3", "c2", "c3", "e1", "f1", "b1", "d4"].map(|it| it.parse().unwrap());
    let limits = Limits::new().with_nodes(tictactree::Review::nodes(Rules::GRAVITY));
    let review = Searcher::new().review(&GameState::new(Rules::GRAVITY), &cells, limits).unwrap();
    assert!(
        review.moves.iter().all(|it| ![it.value_before, it.value_after].contains(&Value::Unknown))
    );
    let slip = &review.moves[2];
    assert_eq!(
        (slip.value_before, slip.value_after, slip.grade),
        (Value::Win, Value::Draw, Grade::Blunder)
    );
}

#[test]
fn solving_uses_no_stored_answer() {
    let limits = Limits::new().with_nodes(50_000);
    assert_eq!(
        solve(&GameState::new(Rules::GRAVITY), Goal::VALUE, limits, &Control::new()).value,
        Value::Unknown
    );
}
