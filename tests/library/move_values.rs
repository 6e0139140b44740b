//! The values of all moves, and of mirror images.

use tictactree::analysis::{Analysis, Assessment};
use tictactree::game::Grade;
use tictactree::rules::Symmetry;
use tictactree::{Cell, GameState, Limits, Rules, Searcher, Value, Variant};

use crate::support::*;

fn all(analysis: Analysis) -> Vec<Assessment> {
    [analysis.lines, analysis.others].concat()
}

fn rated(state: &GameState) -> Vec<Assessment> {
    all(Searcher::new().rate_moves(state, Limits::new().with_nodes(60_000), |_| {}))
}

#[test]
fn every_move_is_rated_and_mirror_images_alike() {
    for (rules, moves, images) in [
        (Rules::GOMOKU, "h8", "g9 i9 g7 i7"),
        (Rules::RENJU, "h8 h9", "g9 i9"),
        (rules("9x9k5"), "", "d5 e4 e6 f5"),
        (rules("7x6k4"), "d3", "c4 e4"),
        (Rules::GRAVITY, "d1", "b1 f1"),
        (Rules::ULTIMATE, "e5", "d4 f4 d6 f6"),
        (Rules::VANISHING, "b2", "a1 a3 c1 c3"),
    ] {
        let state = game(rules, moves).state().clone();
        let (rated, legal) = (rated(&state), state.legal_cells().count());
        assert!(rated.len() == legal || (legal > 81 && rated.len() >= 40), "{rules} {moves}");
        let lines = Searcher::new().analyse(&state, 81, Limits::new().with_nodes(60_000), |_| {});
        for found in [rated, all(lines)] {
            let worth = |name| {
                let it = found.iter().find(|it| it.cell == cell(name)).expect(name);
                let mut next = state.clone();
                assert!(
                    it.line[0] == it.cell
                        && it.line.iter().all(|&at| next.apply(at.into()).is_ok())
                );
                (it.value, it.plies, it.estimate)
            };
            let worths: Vec<_> = images.split(' ').map(worth).collect();
            assert!(worths.iter().all(|it| *it == worths[0]), "{rules} {moves}: {worths:?}");
        }
    }
}

/// Marks that look alike in a mirror need not play alike: they fall, age, or send to another board.
#[test]
fn a_value_is_shared_only_under_the_rules_own_symmetries() {
    let mut rng = fastrand::Rng::with_seed(1);
    let gravity = rules("3x3k3").with_rule(tictactree::Rule::Gravity).unwrap();
    let mut symmetric = 0;
    for rules in [Rules::CLASSIC, Rules::MISERE, Rules::VANISHING, gravity].repeat(60) {
        let mut state = GameState::new(rules);
        for _ in 0..rng.usize(..7) {
            let legal: Vec<Cell> = state.legal_cells().collect();
            state = rng.choice(legal).map_or(state.clone(), |it| after(&state, it));
        }
        let looks_alike = |it: Symmetry| {
            state.marks().all(|(cell, mark)| state.mark_at(it.apply(cell)) == Some(mark))
        };
        if state.outcome().is_some() || !Symmetry::all(rules).skip(1).any(looks_alike) {
            continue;
        }
        symmetric += 1;
        let (truth, rated) = (solved(&state, EVERYTHING).moves, rated(&state));
        assert_eq!(rated.len(), truth.len(), "{state:?}");
        for it in rated.iter().filter(|it| it.value != Value::Unknown) {
            let own = truth.iter().find(|own| own.cell == it.cell).unwrap();
            assert_eq!(it.value, own.value, "{state:?} {}", it.cell);
        }
    }
    assert!(symmetric > 60);
    let confined = game(Rules::ULTIMATE, "e5 d5 b5 f5").state().clone();
    assert!(rated(&confined).iter().all(|it| confined.is_playable(it.cell)));
}

#[test]
fn against_an_open_three_all_but_the_blocks_are_proven_lost() {
    let state = gomoku("h8 h9 i8 i9 j8");
    let rated = rated(&state);
    let mut holding: Vec<_> =
        rated.iter().filter(|it| it.value != Value::Loss).map(|it| it.cell.to_string()).collect();
    holding.sort();
    assert_eq!((holding, rated.len()), (vec!["g8".into(), "k8".into()], state.free_count()));
}

#[test]
fn in_a_lost_position_the_longest_defence_comes_first() {
    let (state, limits) = (gomoku("h8 a1 i8 c2 j8"), Limits::new().with_nodes(200_000));
    let best = Searcher::new().analyse(&state, 3, limits, |_| {}).lines.remove(0);
    assert!(best.value == Value::Loss && [cell("g8"), cell("k8")].contains(&best.cell), "{best:?}");
}

#[test]
fn a_second_try_is_graded_by_the_reviews_own_values() {
    let (state, limits) = (gomoku("h8 h9"), Limits::new().with_nodes(30_000));
    let mut searcher = Searcher::new();
    let played = searcher.review(&state, &[cell("a1")], limits).unwrap().moves.remove(0);
    let mut tried = |cell| searcher.review_alternative(&state, &played, cell, limits).unwrap();
    assert_eq!(tried(played.cell), played);
    assert_eq!(tried(cell("o1")).estimate_after, played.estimate_after);
    let better = tried(played.better.unwrap());
    assert_eq!(better.grade, Grade::Best);
    assert!((better.estimate_after.share() - played.estimate_before.share()).abs() < 1e-6);
    assert_eq!(tried(cell("b14")).estimate_before, played.estimate_before);
}
