use tictactree::search::{Engine, Reason, balanced_opening};
use tictactree::{Control, GameState, Goal, Limits, Rules, Value, Variant};

use crate::support::*;

#[test]
fn every_claimed_win_and_loss_is_confirmed_by_the_solver() {
    let boards = ["5x5k4", "6x5k4", "6x6k4", "7x6k5", "7x4k4", "6x4k3", "8x3k4"];
    let mut claims = 0;
    for (index, position) in
        [12, 18, 22].into_iter().flat_map(|free| random_positions(&boards, free, 120)).enumerate()
    {
        let report = engine_search(
            &position,
            Limits::new().with_nodes(20_000).with_threads(1 + usize::from(index % 8 == 0)),
        );
        if report.value != Value::Unknown {
            let truth = solved(&position, Goal::VALUE.with_distance(true));
            assert_eq!(report.value, truth.value, "{position:?}");
            assert!(
                report.plies >= truth.plies,
                "{position:?}: {:?} but {:?}",
                report.plies,
                truth.plies
            );
            assert_eq!(
                solved(&after(&position, report.best.unwrap()), Goal::VALUE).value.flipped(),
                truth.value,
                "{position:?}"
            );
            claims += 1;
        }
    }
    assert!(claims > 150, "{claims}");
}

/// Self-play supplies real gomoku wins. Each must hold against every reply, far ones included.
#[test]
fn a_claimed_win_on_a_large_board_survives_every_reply() {
    for seed in 0..3 {
        let rules = Rules::GOMOKU.with_exact(seed == 2);
        let mut game =
            game(rules, &tictactree::rules::format_moves(&balanced_opening(rules, seed)));
        let mut report = engine_search(game.state(), Limits::new().with_nodes(3_000));
        while let Some(best) = report.best {
            game.play(best.into()).unwrap();
            if report.value == Value::Win {
                for reply in game.state().free_cells().filter(|_| game.state().outcome().is_none())
                {
                    let next = after(game.state(), reply);
                    assert_eq!(
                        engine_search(&next, Limits::new().with_nodes(500_000)).value,
                        Value::Win,
                        "{next:?}"
                    );
                }
                break;
            }
            report = engine_search(
                game.state(),
                Limits::new().with_nodes(if game.ply().is_multiple_of(2) { 20_000 } else { 1_000 }),
            );
        }
        assert_eq!(report.value, Value::Win);
    }
}

#[test]
fn the_expected_line_is_legal_and_one_thread_repeats_itself() {
    let position = gomoku("h8 i9 k6");
    let [first, second] =
        [(); 2].map(|()| engine_search(&position, Limits::new().with_nodes(50_000)));
    assert_eq!((&first.line, first.nodes), (&second.line, second.nodes));
    assert!(first.line.len() > 2 && first.line.first() == first.best.as_ref());
    first.line.iter().fold(position, |position, &cell| after(&position, cell));
}

#[test]
fn any_board_is_played_to_its_end_with_legal_moves_even_with_no_time() {
    for board in ["3x3k3", "22x3k8", "3x22k3", "9x9k8", "22x22k5", "12x12k7"] {
        let mut position = GameState::new(rules(board).with_exact(board.len() % 2 == 0));
        let limits = Limits::new().with_nodes(0);
        while let Some(report) = Engine::new(1 << 20).search(&position, limits, &Control::new()) {
            let best = report.best.unwrap();
            position.apply(best.into()).unwrap();
        }
        assert!(position.outcome().is_some(), "{position:?}");
    }
}

#[test]
fn a_move_is_given_its_most_urgent_reason() {
    for (position, at, reason) in [
        (position("xx./oo./..."), "c3", Reason::Wins),
        (position("xx./oo./..."), "c2", Reason::Blocks),
        (position("xo./.x./..o"), "a1", Reason::DoubleThreat),
        (position("x../.o./..."), "b3", Reason::Threatens),
        (gomoku("h8 a1 i8 a3 j8"), "k8", Reason::StopsDoubleThreat),
        (gomoku("h8 a1 i8 a3"), "j8", Reason::Prepares),
        (gomoku("h8"), "i9", Reason::Builds),
    ] {
        assert_eq!(position.reason(cell(at)), Some(reason), "{position:?} {at}");
    }
}
