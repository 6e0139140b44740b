use tictactree::analysis::Assessment;
use tictactree::game::{Flaw, Grade};
use tictactree::{GameState, Limits, Match, Review, Rules, Searcher, Value};

use crate::support::*;

fn review_within(game: &Match, limits: Limits) -> Review {
    let cells: Vec<_> = game.turns_to(game.cursor()).filter_map(|it| it.played.cell()).collect();
    Searcher::new().review(game.start(), &cells, limits).unwrap()
}

fn review(game: &Match) -> Review {
    review_within(game, Limits::new().with_nodes(60_000))
}

fn analyse(state: &GameState, limits: Limits) -> Vec<Assessment> {
    let analysis = Searcher::new().analyse(state, 5, limits, |_| {});
    [analysis.lines, analysis.others].concat()
}

#[test]
fn the_losing_move_is_found_and_a_better_one_named() {
    let review = review(&game(Rules::CLASSIC, "a3 b2 c1 a1 c3 b3 c2"));
    let grades: Vec<Grade> = review.moves.iter().map(|entry| entry.grade).collect();
    assert_eq!((review.decisive, grades[3]), (Some(3), Grade::Blunder));
    assert_eq!(grades.iter().filter(|&&grade| grade > Grade::Good).count(), 1);
    assert!(["b3", "a2", "c2", "b1"].map(cell).contains(&review.moves[3].better.unwrap()));
}

#[test]
fn on_solved_boards_exactly_the_moves_that_change_the_value_are_blunders() {
    let mut rng = fastrand::Rng::with_seed(5);
    for board in ["3x3k3", "4x4k3", "4x4k4", "5x4k4"].repeat(4) {
        for entry in review(&random_game(rules(board), 0, &mut rng)).moves {
            assert_ne!(entry.value_before, Value::Unknown);
            assert_eq!(
                entry.grade == Grade::Blunder,
                entry.value_before != entry.value_after,
                "{entry:?}"
            );
        }
    }
}

#[test]
fn a_perfect_game_has_no_decisive_move_and_an_empty_one_no_moves() {
    assert_eq!(review(&game(Rules::CLASSIC, "b2 a3 c3 a1 a2 c2 b3 b1 c1")).decisive, None);
    assert!(review(&Match::new(Rules::GOMOKU)).moves.is_empty());
}

#[test]
fn ignoring_an_open_three_decides_a_gomoku_game() {
    let review = review(&game(Rules::GOMOKU, "h8 g7 f6 g8 i10 g9 k12 g10 g11 g6"));
    let ignoring = &review.moves[6];
    assert_eq!((ignoring.value_after, review.moves[7].value_before), (Value::Loss, Value::Win));
    assert_eq!(review.decisive.map(|index| review.moves[index].mark), Some(tictactree::Mark::X));
}

#[test]
fn analysis_proves_every_move_on_a_small_board_and_estimates_a_few_on_a_large_one() {
    let (limits, start) = (Limits::new().with_nodes(200_000), position("o.x/x../xoo"));
    let rated: Vec<_> = analyse(&start, limits)
        .into_iter()
        .map(|it| (it.cell.to_string(), it.value, it.plies, it.line.len()))
        .collect();
    assert_eq!(
        rated,
        [
            ("b2".into(), Value::Win, Some(1), 1),
            ("b3".into(), Value::Loss, Some(2), 2),
            ("c2".into(), Value::Loss, Some(2), 2)
        ]
    );

    let rated = analyse(&gomoku("h8 i9 k6"), limits);
    assert_eq!(rated.len(), 5);
    assert!(rated.iter().all(|it| it.value == Value::Unknown && it.line[0] == it.cell));
    assert!(rated.is_sorted_by(|a, b| a.estimate >= b.estimate));
}

#[test]
fn analysis_of_a_forced_block_calls_only_the_other_moves_lost() {
    let position = gomoku("h8 g8 i8 g9 j8 g10 k8");
    let rated = analyse(&position, Limits::new().with_nodes(50_000));
    assert_eq!((rated[0].cell, rated.len()), (cell("l8"), position.free_count()));
    assert!(rated[0].value != Value::Loss && rated[1..].iter().all(|it| it.value == Value::Loss));
}

#[test]
fn a_given_opening_is_not_blamed() {
    let psq = "Piskvorky 5x5, 11:11, 0\n1,1,0\n2,2,0\n3,3,70\n4,4,0\n";
    let mut read = crate::match_support::read(psq);
    assert_eq!(read.given_moves(), 2);
    read.seek(1);
    read.play(cell("e1").into()).unwrap();
    assert_eq!(read.given_moves(), 1);

    let lost_at_once = game(rules("3x3k3"), "a3 b3 b2 c1 a1 a2 c3");
    let review = review_within(&lost_at_once, Limits::new());
    assert_eq!((review.decisive, review.moves[3].grade), (Some(1), Grade::Good));
    let review = review.with_given_moves(2);
    assert_eq!((review.decisive, review.moves[1].grade), (None, Grade::Given));
}

#[test]
fn a_mistake_has_its_point_and_a_refutation_that_ends_a_lost_game() {
    for (rules, moves, flaw) in [
        (Rules::CLASSIC, "a3 b2 c1 a1", Flaw::AllowedDoubleThreat),
        (Rules::CLASSIC, "b2 a3 b3 c1", Flaw::MissedBlock),
        (Rules::CLASSIC, "a1 a2 b1 b2 c3", Flaw::MissedWin),
        (Rules::CLASSIC, "a1 b1", Flaw::AllowedForcedWin),
        (Rules::GOMOKU, "h8 g8 i8 i9 j8 j9 k8 a1", Flaw::MissedBlock),
    ] {
        let game = game(rules, moves);
        let last = review(&game).moves.pop().unwrap();
        assert_eq!(last.flaw, Some(flaw), "{moves}");
        assert!(game.state().is_ended_by(&last.refutation), "{moves}");
    }
}

/// Pela against Hewer, Gomocup 2009.
#[test]
fn the_deciding_move_is_the_one_that_gave_the_game_away_and_not_the_last_straw() {
    let moves = "h10 g10 h9 h11 f9 i9 f7 i10 i12 g12 j9 g11 g13 i11 j11 e11 f11 e12 e14 g9 g8 i7 i8 f10 h8 d12 c13 f12 h12 c12";
    let game = game(Rules::GOMOKU.with_exact(true), moves);
    let review = review_within(&game, Limits::new().with_nodes(Review::NODES));
    assert_eq!(review.decisive.map(|index| review.moves[index].cell), Some(cell("i12")));
}
