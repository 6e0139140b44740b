//! Changing a match's tree and its notes, and keeping its grades.

use tictactree::game::{Grade, Markup};
use tictactree::rules::parse_moves;
use tictactree::{Limits, Match, Rule, Rules};

use crate::match_support::*;
use crate::support::cell;

const BRANCHED: &str = "(;RE[W+R];B[hh](;W[ih]C[main];B[aa])(;W[ii](;B[bb])(;B[cc]LB[dd:A])))";

fn reviewed(mut game: Match) -> Match {
    let end = game.node_after(usize::MAX);
    let cells: Vec<_> = game.turns_to(end).filter_map(|turn| turn.played.cell()).collect();
    let review =
        tictactree::Searcher::new().review(game.start(), &cells, Limits::new().with_nodes(20_000));
    game.keep_review(end, &review.unwrap());
    game
}

#[test]
fn a_variation_rises_one_level_at_a_time() {
    let mut game = read(BRANCHED);
    game.go_to(*nodes(&game).last().unwrap());
    game.promote_variation();
    assert_eq!(main_line(&game), "h8 i8 a15");
    game.promote_variation();
    assert_eq!((main_line(&game).as_str(), game.result()), ("h8 i7 c13", None));
}

#[test]
fn any_run_of_edits_can_be_undone() {
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..200 {
        let mut game = read(BRANCHED);
        let mut earlier = Vec::new();
        for _ in 0..4 {
            game.go_to(rng.choice(nodes(&game)).unwrap());
            earlier.push((game.outline(), everything(&game)));
            if rng.bool() {
                game.promote_variation()
            } else {
                game.delete(game.cursor())
            }
            reopened(&game);
        }
        for (outline, expected) in earlier.into_iter().rev() {
            game.restore(&outline);
            assert_eq!(everything(&game), expected);
        }
    }
}

#[test]
fn an_added_line_never_becomes_the_game() {
    let mut game = played(Rules::CLASSIC, "a1 a2 b1");
    game.add_variation(&parse_moves("b2 c1").unwrap()).unwrap();
    let game = reopened(&game);
    assert_eq!((main_line(&game).as_str(), game.ply(), game.result()), ("a1 a2 b1", 5, None));
}

#[test]
fn signs_are_standard_sgf_with_ranges_too() {
    let mut game = read("(;B[hh]TR[aa:ba]SQ[cc]CR[hh])");
    let cursor = game.cursor();
    assert_eq!(game.notes(cursor).unwrap().markups().count(), 4);
    game.notes_mut(cursor).set_markup(cell("h8"), Some(Markup::Cross));
    game.notes_mut(cursor).set_markup(cell("c13"), None);
    let text = sgf(&reopened(&game));
    assert!(text.contains("TR[aa][ba]") && text.contains("MA[hh]"), "{text}");
    assert!(!text.contains("SQ") && !text.contains("CR"), "{text}");
}

#[test]
fn grades_are_saved_with_the_game_and_other_programs_see_the_mistakes() {
    let game = reviewed(played(Rules::CLASSIC, "a3 b2 c1 a1 c3 b3 c2"));
    let again = reopened(&game);
    let review = again.kept_review(again.main_end()).unwrap();
    assert_eq!(Some(&review), game.kept_review(game.main_end()).as_ref());
    assert_eq!((review.decisive, review.moves[3].grade), (Some(3), Grade::Blunder));
    assert_eq!((sgf(&again).matches("BM[2]").count(), sgf(&again)), (1, sgf(&game)));
}

#[test]
fn a_grade_does_not_outlive_its_rule_or_its_position() {
    let game = reviewed(played(Rules::GOMOKU, "h8 a1 i8 a2"));
    let moved = read(sgf(&game).replace("B[hh]", "B[gg]"));
    for changed in [moved, game.with_rule(Rule::Renju).unwrap()] {
        assert!(changed.main_line().iter().all(|&node| changed.grade(node).is_none()));
    }
}
