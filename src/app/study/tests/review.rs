//! The review, second tries, and the values of moves.

use egui_kittest::kittest::Queryable;
use tictactree::Cell;
use tictactree::game::Grade;

use crate::app::services::screen::{Screen, Show};
use crate::app::session::{PlayRequest, StudyRequest};
use crate::app::study::markings::Findings;
use crate::app::study::values::toggle_values;
use crate::app::study::{AskForReview, KeepAttempt, MoveValues, Reviews, SecondTry};
use crate::app::tests::{Rig, cell, press, wait, window};

const O_BLUNDERS: &str = "a3 b2 c1 a1 c3 b3 c2";
const ANNOTATED: &str = "(;SZ[3];B[aa];W[ab]C[Too slow](;B[ba];W[bb];B[ca])(;B[cc];W[cb]))";

fn has_review(rig: &Rig) -> bool {
    rig.get::<Reviews>().current.finding.is_some()
}

fn graded(rig: &Rig) -> Option<Grade> {
    rig.get::<SecondTry>().grading.finding.as_ref().map(|graded| graded.grade)
}

/// The numbered line, the framed better move, and the offers.
fn on_board(rig: &mut Rig) -> (Vec<Cell>, Option<Cell>, Vec<Cell>) {
    let read = |it: Findings| {
        (it.ghosts().iter().map(|ghost| ghost.cell).collect(), it.better_move(), it.offers())
    };
    rig.app.world_mut().run_system_cached(read).unwrap()
}

#[test]
fn a_move_pre_empts_analysis() {
    let mut rig = Rig::new("--board 15x15k5 --o minimax");
    rig.send(PlayRequest::ToggleValues);
    let analysis = rig.get::<MoveValues>().job.as_ref().unwrap().control.clone();
    rig.play("h8");
    assert!(
        analysis.is_stopped() && rig.get::<MoveValues>().job.is_none() && rig.search().is_some()
    );
}

#[test]
fn a_second_try_is_graded_and_is_added_only_when_kept() {
    let mut rig = Rig::new("--x human --o human");
    rig.play(O_BLUNDERS);
    rig.send(AskForReview);
    rig.until(has_review);
    let decisive = rig.get::<Reviews>().current.finding.as_ref().unwrap().decisive.unwrap();
    rig.send(StudyRequest::Retry(decisive));
    for (attempt, grade) in [("c3", Grade::Blunder), ("a2", Grade::Best)] {
        rig.play(attempt);
        rig.until(|rig| graded(rig).is_some());
        assert_eq!(
            (graded(&rig), rig.game().children(rig.game().cursor()).len()),
            (Some(grade), 1)
        );
    }
    rig.send(KeepAttempt);
    assert_eq!((rig.moves().as_str(), rig.main_line().as_str()), ("a3 b2 c1 a2", O_BLUNDERS));
}

#[test]
fn the_review_names_the_deciding_move_and_checks_a_second_try() {
    let mut window = window("--o human", 900.0, 700.0);
    window.state_mut().play(O_BLUNDERS);
    press(&mut window, "Review");
    wait(&mut window, has_review);
    window.get_by_label_contains("Move 4: O played a1");
    press(&mut window, "4. O a1??");
    assert_eq!(window.state().game().ply(), 4);
    window.get_by_label_contains("a1 allows a fork at c3.");
    press(&mut window, "Try again");
    window.state_mut().play("c3");
    wait(&mut window, |rig| graded(rig).is_some());
    window.get_by_label("c3 allows a fork at a1.");
    window.state_mut().play("b3");
    wait(&mut window, |rig| graded(rig).is_some());
    window.get_by_label("Yes, b3 is a good move");
}

#[test]
fn a_losing_move_with_a_mild_grade_names_the_chances_before_it() {
    let mut window = window("--o human", 900.0, 700.0);
    window.state_mut().play(O_BLUNDERS);
    press(&mut window, "Review");
    wait(&mut window, has_review);
    press(&mut window, "4. O a1??");
    assert!(window.query_by_label_contains("The chances were only").is_none());
    let mut reviews = window.state_mut().app.world_mut().resource_mut::<Reviews>();
    reviews.current.finding.as_mut().unwrap().moves[3].grade = Grade::Inaccuracy;
    window.step();
    window.get_by_label_contains("at c3. The chances were only about 50% before a1.");
}

#[test]
fn the_board_shows_the_refutation_or_the_better_move_and_the_words_stay() {
    // The game's winner overlooks the refutation, which so becomes a variation.
    for (moves, width) in [(O_BLUNDERS, 900.0), ("a3 b2 c1 a1 b1 c3", 1600.0)] {
        let mut window = window("", width, 800.0);
        window.state_mut().paste(moves);
        wait(&mut window, has_review);
        press(&mut window, "4. O a1??");
        let mistake = window.state().get::<Reviews>().move_after(3).unwrap().clone();
        let (line, better) = (mistake.refutation, mistake.better.unwrap());
        assert_eq!(on_board(window.state_mut()), (line.clone(), None, vec![]));
        window.get_by_label(&format!("Better was {better}, which holds the draw."));
        press(&mut window, &format!("Better: {better}"));
        assert_eq!(window.state().game().ply(), 3);
        assert_eq!(on_board(window.state_mut()), (vec![], Some(better), vec![]));
        press(&mut window, "Played: a1");
        for step in 1..=line.len() {
            press(&mut window, "Refutation");
            assert_eq!(on_board(window.state_mut()).0, line[step..]);
            window.get_by_label_contains("a1 allows a fork at c3.");
        }
    }
}

#[test]
fn a_game_that_no_move_lost_says_what_did() {
    for (game, words) in [
        ("(;SZ[3]RE[W+R];B[bb];W[aa])", "Off the board: X resigned after move 2."),
        ("(;SZ[3]RE[W+T]PL[B])", "Off the board: X ran out of time after move 0."),
        ("(;SZ[3]AB[aa]AW[ba];B[bb];W[cc];B[ac];W[ab];B[ca])", "set up was already bad for O"),
    ] {
        let mut window = window("", 900.0, 700.0);
        window.state_mut().paste(game);
        wait(&mut window, |rig| rig.get::<Reviews>().defeat.is_some());
        window.get_by_label_contains(words);
        assert!(window.query_by_label_contains("No mistakes").is_none());
    }
}

#[test]
fn a_second_try_at_an_offer_shows_the_ten_and_keeps_the_reviews_numbers() {
    let mut window = window("", 900.0, 700.0);
    window.state_mut().paste(include_str!("../../../../tests/data/faults/losing-offer.sgf"));
    wait(&mut window, has_review);
    window.get_by_label_contains("Move 5: Black offered k8");
    press(&mut window, "Try again");
    window.get_by_label("Find a better offer than k8");
    assert_eq!(on_board(window.state_mut()).2.len(), 10);
    let rig = window.state_mut();
    let reviewed = rig.get::<Reviews>().move_after(rig.game().ply()).cloned().unwrap();
    for (attempt, words) in
        [("k8", "k8 is the move that was played"), ("i8", "i8 was offered already")]
    {
        window.state_mut().play(attempt);
        wait(&mut window, |rig| graded(rig).is_some());
        window.get_by_label_contains(words);
        let tried = window.state().get::<SecondTry>().grading.finding.clone().unwrap();
        assert_eq!(tried.estimate_before, reviewed.estimate_before);
        assert_eq!(tried == reviewed, attempt == "k8");
    }
}

#[test]
fn against_an_open_three_only_the_moves_that_hold_are_marked() {
    let mut window = window("", 900.0, 700.0);
    window.state_mut().paste("h8 h9 i8 i9 j8");
    window.state_mut().send(toggle_values());
    wait(&mut window, |rig| {
        rig.get::<MoveValues>()
            .finding
            .as_ref()
            .is_some_and(|it| it.others_lose && it.marked.len() == 2)
    });
    let marked = window.state().get::<MoveValues>().rated();
    assert!(marked.iter().all(|line| [cell("g8"), cell("k8")].contains(&line.cell())));
    window.get_by_label_contains("All others lose.");
}

#[test]
fn a_review_outlasts_a_look_at_a_variation() {
    let mut rig = Rig::new("");
    rig.paste(ANNOTATED);
    assert_eq!(rig.screen(), Screen::Study);
    rig.until(has_review);
    rig.send(StudyRequest::Seek(1));
    rig.play("c1");
    let reviews = rig.get::<Reviews>();
    assert!(has_review(&rig) && reviews.move_after(0).is_some() && reviews.move_after(1).is_none());
    rig.send(StudyRequest::Rejoin);
    assert!(rig.get::<Reviews>().move_after(1).is_some());
}

#[test]
fn the_grades_come_back_with_the_game_and_need_no_second_review() {
    let home = tempfile::tempdir().unwrap();
    let mut rig = Rig::at(home.path(), "--o human");
    rig.play(O_BLUNDERS);
    rig.send(AskForReview);
    rig.until(has_review);
    rig.settle();
    let review = rig.get::<Reviews>().current.finding.clone();
    drop(rig);
    let mut rig = Rig::at(home.path(), "");
    rig.send(Show(Screen::Study));
    assert_eq!(rig.get::<Reviews>().current.finding, review);
}

#[test]
fn a_review_grades_what_follows_a_pass() {
    let mut rig = Rig::new("");
    rig.paste("(;SZ[3];B[aa];W[];B[ba];W[cc];B[ca])");
    rig.until(has_review);
    let cells = [1, 2, 4].map(|ply| Some(rig.get::<Reviews>().move_after(ply)?.cell.to_string()));
    assert_eq!(cells, [None, Some("b3".into()), Some("c3".into())]);
}

#[test]
fn a_resignation_shows_as_the_result() {
    let mut window = window("", 900.0, 700.0);
    window.state_mut().paste("(;SZ[3]RE[W+R];B[aa];W[bb];B[cc])");
    window.run_steps(3);
    window.get_by_label_contains("O wins · X resigned · 3 moves");
}
