use std::collections::HashSet;

use tictactree::textbook::{self, Algorithm, MoveOrder, Options, Scoring};
use tictactree::{Computer, Control, GameState, Limits, Rules, Value};

use crate::support::*;

#[test]
fn node_counts_match_the_reference() {
    assert_eq!(textbook::minimax(&GameState::new(Rules::CLASSIC), Options::new()).nodes, 549_946);
    for (board, scoring, nodes) in [
        ("3x3k3", Scoring::Paper, 18_297),
        ("3x3k3", Scoring::Distance, 20_866),
        ("4x4k3", Scoring::Paper, 947_128),
        ("4x4k3", Scoring::Distance, 4_779_693),
    ] {
        assert_eq!(
            textbook::alpha_beta(
                &GameState::new(rules(board)),
                Options::new().with_scoring(scoring)
            )
            .nodes,
            nodes
        );
    }
}

fn assert_agreement(position: &GameState, options: Options) {
    let (plain, pruned) =
        (textbook::minimax(position, options), textbook::alpha_beta(position, options));
    assert_eq!((plain.score, plain.best), (pruned.score, pruned.best), "{position:?} {options:?}");
    assert!(pruned.nodes <= plain.nodes);
}

#[test]
fn alpha_beta_agrees_with_minimax_on_every_classic_position() {
    for position in classic_positions() {
        for &scoring in Scoring::ALL {
            assert_agreement(&position, Options::new().with_scoring(scoring));
        }
    }
}

#[test]
fn alpha_beta_agrees_with_minimax_on_larger_boards() {
    for position in random_positions(&["4x4k3", "4x4k4", "5x4k4", "5x5k4"], 8, 40) {
        for (&order, depth) in MoveOrder::ALL.iter().zip([None, Some(3), Some(4)]) {
            assert_agreement(
                &position,
                Options::new().with_scoring(Scoring::Distance).with_order(order).with_depth(depth),
            );
        }
    }
}

#[test]
fn a_move_whose_score_is_only_a_bound_is_never_chosen() {
    // After a corner, only the centre holds; alpha-beta sees the other moves only as "no better".
    for seed in 0..40 {
        assert_eq!(
            choose(Computer::Textbook(Algorithm::AlphaBeta, None), &position("x../.../..."), seed)
                .best,
            Some(cell("b2"))
        );
    }
}

#[test]
fn move_order_changes_the_pruning() {
    let nodes = |order| {
        textbook::alpha_beta(&GameState::new(Rules::CLASSIC), Options::new().with_order(order))
            .nodes
    };
    assert!(
        nodes(MoveOrder::BestFirst) < nodes(MoveOrder::Rows)
            && nodes(MoveOrder::Rows) < nodes(MoveOrder::WorstFirst)
    );
}

#[test]
fn at_the_depth_limit_the_heuristic_tells_moves_apart_and_proves_nothing() {
    for board in ["3x3k3", "5x5k4"].map(rules) {
        let answer =
            textbook::alpha_beta(&GameState::new(board), Options::new().with_depth(Some(1)));
        assert_eq!((answer.best, answer.value), (Some(board.centre()), Value::Unknown));
    }
}

#[test]
fn equal_moves_vary_with_the_seed() {
    let computer = Computer::Textbook(Algorithm::AlphaBeta, None);
    let openings: HashSet<_> =
        (0..30).map(|seed| choose(computer, &GameState::new(Rules::CLASSIC), seed).best).collect();
    assert!(openings.len() > 4);
}

#[test]
fn an_endless_search_can_be_stopped_and_still_blocks() {
    let control = Control::new();
    let threatened = gomoku("h8 g8 i8 a1 j8 a3 k8");
    let report = std::thread::scope(|scope| {
        let search = scope.spawn(|| {
            threatened.choose(
                Computer::Textbook(Algorithm::Minimax, None),
                None,
                Limits::new(),
                &control,
            )
        });
        while control.nodes() == 0 {
            std::thread::yield_now();
        }
        control.stop();
        search.join().unwrap()
    });
    assert_eq!((report.best, report.value), (Some(cell("l8")), Value::Unknown));
}
