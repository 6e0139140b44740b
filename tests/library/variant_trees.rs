//! Recorded trees and the timing experiment in misère, gravity, vanishing and ultimate.

use tictactree::teaching::experiment::{self, Method, Sweep};
use tictactree::textbook::tree::{Extent, NodeKind, Tree};
use tictactree::textbook::{Algorithm, MoveOrder, Options};
use tictactree::{Control, GameState, Limits, Rules, Variant};

use crate::variants::random_play;

const GAMES: [Rules; 4] = [Rules::MISERE, Rules::GRAVITY, Rules::VANISHING, Rules::ULTIMATE];

fn record(algorithm: Algorithm, state: &GameState, options: Options) -> Tree {
    Tree::record(algorithm, state, options, Extent::FULL, Limits::new(), &Control::new())
}

#[test]
fn a_node_has_the_legal_moves_of_its_position_and_pruning_keeps_the_score() {
    let mut rng = fastrand::Rng::with_seed(2);
    for (rules, &order) in
        GAMES.into_iter().flat_map(|it| MoveOrder::ALL.iter().map(move |order| (it, order)))
    {
        let state = random_play(rules, 4, &mut rng);
        let options = Options::new().with_depth(Some(3)).with_order(order);
        let tree = record(Algorithm::AlphaBeta, &state, options);
        assert_eq!(tree.answer().score, record(Algorithm::Minimax, &state, options).answer().score);
        for id in tree.ids().filter(|&id| tree.node(id).kind() == NodeKind::Branch) {
            let mut moves: Vec<_> =
                tree.children(id).filter_map(|it| tree.node(it).cell()).collect();
            let mut legal: Vec<_> = tree.state_at(id).unwrap().legal_cells().collect();
            moves.sort();
            legal.sort();
            assert_eq!((moves, tree.turn(id)), (legal, tree.state_at(id).unwrap().turn()));
        }
        #[cfg(feature = "render")]
        for &format in tictactree::render::tree::TreeFormat::ALL {
            let mut bytes = Vec::new();
            tree.export(format, Some(1), &mut bytes).unwrap();
            let text = String::from_utf8(bytes).unwrap().to_lowercase().replace('è', "e");
            assert!(text.contains(rules.rule().name()));
        }
    }
}

#[test]
fn the_tree_of_vanishing_always_has_a_depth_limit() {
    let state = GameState::new(Rules::VANISHING);
    let tree =
        record(Algorithm::AlphaBeta, &state, Options::new().with_order(MoveOrder::BestFirst));
    assert_eq!((tree.options().depth, tree.answer().value), (Some(13), tictactree::Value::Win));
}

#[test]
fn all_methods_agree_in_a_sweep_of_each_game() {
    let mut sweep = Sweep::default();
    (sweep.boards, sweep.samples) = (GAMES.to_vec(), 1);
    let mut rows = Vec::new();
    let options = Options::new().with_depth(Some(5));
    sweep
        .run(options, Limits::new().with_nodes(20_000), &Control::new(), &mut |row| rows.push(row));
    rows.retain(|row| row.finished);
    for same in rows.chunk_by(|a, b| (a.board, &a.position) == (b.board, &b.position)) {
        assert!(same.iter().all(|row| row.score == same[0].score), "{same:?}");
    }
    for rules in GAMES {
        assert!(rows.iter().any(|row| (row.board, row.algorithm) == (rules, Method::Table)));
    }
    let mut csv = Vec::new();
    experiment::write_csv(&rows, &mut csv).unwrap();
    assert!(String::from_utf8(csv).unwrap().trim_end().ends_with(",ultimate"));
}
