use tictactree::rules::Symmetry;
use tictactree::{Control, GameState, Goal, Limits, Value, Variant};

use crate::support::*;

#[test]
fn every_reference_position_has_its_value_moves_and_distance() {
    let rows: Vec<&str> = include_str!("../data/positions.tsv").lines().skip(1).collect();
    assert_eq!(rows.len(), 576);
    for row in rows {
        let [width, height, k, marks, value, plies, moves] =
            row.split('\t').collect::<Vec<_>>()[..]
        else {
            panic!("{row}")
        };
        let position = GameState::parse(marks, rules(&format!("{width}x{height}k{k}"))).unwrap();
        let solution = solved(&position, Goal::VALUE.with_all_moves(true));
        let mut keeping: Vec<String> = solution
            .moves
            .iter()
            .filter(|it| it.value == solution.value)
            .map(|it| it.cell.to_string())
            .collect();
        keeping.sort();
        assert_eq!(
            (solution.value.to_string(), keeping.join(",")),
            (value.into(), moves.into()),
            "{row}"
        );
        assert!(keeping.contains(&solution.best.unwrap().to_string()), "{row}");
        if plies != "?" {
            assert_eq!(
                solved(&position, Goal::VALUE.with_distance(true)).plies,
                plies.parse().ok(),
                "{row}"
            );
        }
    }
}

#[test]
fn empty_boards_have_their_published_values_on_one_thread_and_on_two() {
    let draws = ["3x3k3", "4x4k4", "5x4k4", "6x4k4", "7x4k4", "5x5k4", "5x5k5", "6x6k5", "7x7k5"];
    let wins = ["4x3k3", "4x4k3", "6x5k4", "6x6k4", "12x12k4", "22x22k3"];
    for (board, value) in draws
        .map(|board| (board, Value::Draw))
        .into_iter()
        .chain(wins.map(|board| (board, Value::Win)))
    {
        for threads in [1, 2] {
            let solution = tictactree::solve(
                &GameState::new(rules(board)),
                Goal::VALUE,
                Limits::new().with_threads(threads),
                &Control::new(),
            );
            assert_eq!(solution.value, value, "{board}");
        }
    }
    assert_eq!(
        solved(&GameState::new(rules("6x5k4")), Goal::VALUE.with_distance(true)).plies,
        Some(11)
    );
}

#[test]
fn mirrored_positions_give_mirrored_answers() {
    for position in random_positions(&["5x5k4", "6x4k4", "4x4k3"], 14, 18) {
        let original = solved(&position, EVERYTHING);
        for symmetry in Symmetry::all(position.rules()) {
            let image = GameState::set_up(
                position.rules(),
                position.marks().map(|(cell, mark)| (symmetry.apply(cell), mark)),
                position.turn(),
            )
            .unwrap();
            let mirrored = solved(&image, EVERYTHING);
            let entry = |cell| {
                mirrored.moves.iter().find(|it| it.cell == cell).map(|it| (it.value, it.plies))
            };
            assert!(
                original
                    .moves
                    .iter()
                    .all(|it| entry(symmetry.apply(it.cell)) == Some((it.value, it.plies))),
                "{image:?}"
            );
            assert_eq!(
                entry(mirrored.best.unwrap()),
                Some((original.value, original.plies)),
                "{image:?}"
            );
        }
    }
}

#[test]
fn at_a_limit_the_answer_is_unknown() {
    let stopped = Control::new();
    stopped.stop();
    for (board, limits, control) in [
        ("8x8k5", Limits::new().with_nodes(2_000), Control::new()),
        ("15x15k5", Limits::new().with_nodes(5_000), Control::new()),
        ("9x4k4", Limits::new(), stopped),
    ] {
        let solution =
            tictactree::solve(&GameState::new(rules(board)), EVERYTHING, limits, &control);
        assert_eq!((solution.value, solution.best, solution.plies), (Value::Unknown, None, None));
        assert!(solution.moves.iter().all(|entry| entry.value == Value::Unknown));
    }
}

#[test]
fn a_finished_game_has_a_value_but_no_move() {
    let solution = solved(&position("xxx/oo./..."), EVERYTHING);
    assert_eq!(
        (solution.value, solution.best, solution.plies, solution.moves.len()),
        (Value::Loss, None, Some(0), 0)
    );
}

/// Positions with over 64 free cells use wider sets, and must agree with the engine's proofs.
#[test]
fn short_wins_on_large_boards_have_their_exact_distance() {
    for (board, moves, plies) in
        [("10x10k5", "e5 a1 f5 a3 g5 a5", 3), ("15x15k5", "h8 a1 i8 a15 j9 o1 j10 o15", 5)]
    {
        let solution = solved(game(rules(board), moves).state(), Goal::VALUE.with_distance(true));
        assert_eq!(solution.value, Value::Win, "{board}");
        assert_eq!(solution.plies, Some(plies), "{board}");
    }
}

#[test]
fn a_hard_move_does_not_keep_the_easy_ones_unknown() {
    let position = game(rules("15x15k5"), "h8 a1 i8 a3 j8 a5 k8 a7").state().clone();
    let limits = Limits::new().with_nodes(5_000);
    let solution =
        tictactree::solve(&position, Goal::VALUE.with_all_moves(true), limits, &Control::new());
    for winning in ["g8", "l8"] {
        let entry = solution.moves.iter().find(|entry| entry.cell == cell(winning)).unwrap();
        assert_eq!(entry.value, Value::Win, "{winning}");
    }
}
