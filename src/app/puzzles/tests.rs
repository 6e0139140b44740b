use std::fs;
use std::path::Path;
use std::time::Duration;

use bevy::time::TimeUpdateStrategy;
use jiff::civil::{Date, date};
use tictactree::puzzles::Task;
use tictactree::{Cell, Control, Puzzle, Variant};

use super::attempt::{Attempt, Help, Phase};
use super::choice::Boards;
use super::mistakes::Examination;
use super::progress::{Calendar, Progress, puzzle_of};
use super::{PuzzleRequest, Solving, Source};
use crate::app::board::BoardView;
use crate::app::services::screen::{Screen, Show};
use crate::app::session::PlayRequest;
use crate::app::tests::Rig;

fn open(rig: &mut Rig, source: Source) {
    rig.app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(100)));
    rig.send(Show(Screen::Puzzles));
    rig.send(PuzzleRequest::SetSource(source));
}

fn attempt(rig: &Rig) -> &Attempt {
    rig.get::<Solving>().attempt().unwrap()
}

fn is_solved(rig: &Rig) -> bool {
    matches!(attempt(rig).phase, Phase::Solved)
}

fn click(rig: &mut Rig, cell: Cell) {
    rig.play(&cell.to_string());
    rig.until(|rig| !matches!(attempt(rig).phase, Phase::Judging(..) | Phase::Answering(..)));
    rig.app.update();
}

fn solve(rig: &mut Rig) {
    while !is_solved(rig) {
        let Attempt { puzzle, played, .. } = attempt(rig);
        let right = puzzle.hint(played, &Control::new()).unwrap();
        click(rig, right);
    }
}

fn wrong_move(rig: &Rig) -> Cell {
    let puzzle = &attempt(rig).puzzle;
    puzzle.start().legal_cells().find(|cell| !puzzle.solutions().contains(cell)).unwrap()
}

fn miss(rig: &mut Rig) {
    click(rig, wrong_move(rig));
}

fn changes(rig: &Rig) -> Vec<bool> {
    rig.get::<Progress>().skill.history.windows(2).map(|pair| pair[1] > pair[0]).collect()
}

#[test]
fn a_clean_solution_raises_the_rating_and_leaves_the_game_alone() {
    let mut rig = Rig::new("--o human");
    rig.play("b2");
    open(&mut rig, Source::Training);
    for boards in [Boards::Small, Boards::Gravity, Boards::Gomoku] {
        rig.send_all([PuzzleRequest::SetBoards(boards), PuzzleRequest::Next]);
        assert!(boards.include(&attempt(&rig).puzzle));
        assert_eq!(rig.get::<BoardView>().state, *attempt(&rig).puzzle.start());
        solve(&mut rig);
    }
    assert_eq!(changes(&rig), [true; 3]);
    rig.send(Show(Screen::Play));
    assert_eq!((rig.moves().as_str(), &rig.get::<BoardView>().state), ("b2", rig.game().state()));
}

#[test]
fn a_wrong_try_is_refuted_on_the_board_and_counts_once() {
    let mut rig = Rig::new("");
    open(&mut rig, Source::Training);
    for _ in 0..2 {
        miss(&mut rig);
        let Phase::Refuted { line, .. } = &attempt(&rig).phase else { panic!("it was accepted") };
        let marks = attempt(&rig).puzzle.start().marks().count() + line.len();
        rig.until(|rig| rig.get::<BoardView>().state.marks().count() == marks);
        rig.play("a1");
        assert_eq!(rig.get::<BoardView>().state, *attempt(&rig).puzzle.start());
    }
    solve(&mut rig);
    assert_eq!(changes(&rig), [false]);
}

#[test]
fn a_hint_or_the_solution_counts_as_a_miss() {
    let mut rig = Rig::new("");
    open(&mut rig, Source::Training);
    rig.send(PuzzleRequest::Hint);
    rig.until(|rig| rig.get::<BoardView>().hint.is_some());
    assert!(attempt(&rig).puzzle.solutions().contains(&rig.get::<BoardView>().hint.unwrap()));
    rig.send_all([PuzzleRequest::Next]);
    rig.send(PuzzleRequest::ShowSolution);
    rig.until(is_solved);
    assert_eq!((changes(&rig), attempt(&rig).help), (vec![false; 2], Help::Solution));

    let state = attempt(&rig).state();
    rig.send(PuzzleRequest::Study);
    rig.run_frames();
    assert_eq!((rig.screen(), rig.game().state()), (Screen::Study, &state));
}

fn on_day(home: &Path, today: fn() -> Date) -> Rig {
    let mut rig = Rig::at(home, "");
    rig.app.insert_resource(Calendar(today));
    open(&mut rig, Source::Daily);
    rig
}

#[test]
fn the_streak_counts_the_days_in_a_row_whose_puzzle_was_solved() {
    let home = tempfile::tempdir().unwrap();
    let days: [(fn() -> Date, usize, usize); 4] = [
        (|| date(2026, 12, 31), 0, 1),
        (|| date(2027, 1, 1), 1, 2),
        (|| date(2027, 1, 1), 2, 2),
        (|| date(2027, 1, 3), 0, 1),
    ];
    for (today, before, after) in days {
        let mut rig = on_day(home.path(), today);
        assert_eq!(
            (&attempt(&rig).puzzle, rig.get::<Progress>().streak(today())),
            (puzzle_of(today()), before)
        );
        solve(&mut rig);
        assert_eq!(rig.get::<Progress>().streak(today()), after);
    }
    assert_eq!(puzzle_of(date(1970, 1, 3)), Puzzle::daily(2));

    let mut rig = on_day(home.path(), || date(2027, 1, 4));
    rig.send(PuzzleRequest::ShowSolution);
    rig.until(is_solved);
    rig.app.update();
    assert_eq!((changes(&rig).len(), rig.get::<Progress>().streak(date(2027, 1, 4))), (4, 1));
}

#[test]
fn a_blunder_in_ones_own_game_comes_back_until_it_is_corrected() {
    let home = tempfile::tempdir().unwrap();
    let mut rig = Rig::at(home.path(), "--o master --seed 1");
    rig.play_badly();
    let played: Vec<_> =
        (0..rig.game().ply()).map(|ply| rig.game().state_at(rig.game().node_after(ply))).collect();
    rig.send(PlayRequest::NewGame);
    open(&mut rig, Source::Mistakes);
    rig.until(|rig| {
        rig.get::<Examination>().0.is_none() && rig.get::<Solving>().attempt().is_some()
    });
    let count = rig.get::<Progress>().mistakes.len();
    let puzzle = &attempt(&rig).puzzle;
    assert!(played.contains(puzzle.start()) && matches!(puzzle.task(), Task::Defend { .. }));
    miss(&mut rig);
    rig.send(PuzzleRequest::TryAgain);
    solve(&mut rig);
    drop(rig);

    let mut rig = Rig::at(home.path(), "");
    open(&mut rig, Source::Mistakes);
    rig.until(|rig| rig.get::<Examination>().0.is_none());
    assert_eq!(rig.get::<Progress>().mistakes.len(), count);
    assert!(is_solved(&rig));
    rig.send(PuzzleRequest::Next);
    solve(&mut rig);
    assert_eq!((rig.get::<Progress>().mistakes.len(), changes(&rig)), (count - 1, vec![]));
}

fn restart(home: &Path) -> Rig {
    let mut rig = Rig::at(home, "");
    rig.app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(100)));
    rig.send(Show(Screen::Puzzles));
    rig.until(|rig| !matches!(attempt(rig).phase, Phase::Judging(..)));
    rig
}

/// Goes on to a puzzle that takes several moves, and makes the first.
fn begin_a_long_one(rig: &mut Rig) {
    while !matches!(attempt(rig).puzzle.task(), Task::Win { moves: 2.. }) {
        rig.send(PuzzleRequest::Next);
    }
    click(rig, attempt(rig).puzzle.solutions()[0]);
    assert_eq!(attempt(rig).played.len(), 2);
}

#[test]
fn a_puzzle_goes_on_after_a_restart_and_is_rated_once() {
    let home = tempfile::tempdir().unwrap();
    let mut rig = restart(home.path());
    rig.send(PuzzleRequest::SetBoards(Boards::Gravity));
    begin_a_long_one(&mut rig);
    let left = attempt(&rig).state();
    drop(rig);

    let mut rig = restart(home.path());
    assert_eq!((attempt(&rig).state(), rig.get::<Solving>().boards), (left, Boards::Gravity));
    solve(&mut rig);
    rig.send(PuzzleRequest::SetSource(Source::Daily));
    drop(rig);

    let mut rig = restart(home.path());
    assert_eq!(rig.get::<Solving>().source, Source::Daily);
    rig.send(PuzzleRequest::SetSource(Source::Training));
    rig.settle();
    assert_eq!((is_solved(&rig), changes(&rig)), (true, vec![true]));
}

#[test]
fn a_restart_does_not_clean_a_failed_try() {
    let spoil: [(fn(&mut Rig), Help); 4] = [
        (miss, Help::Some),
        // The window closes before the verdict has come.
        (|rig| rig.play(&wrong_move(rig).to_string()), Help::Some),
        (|rig| rig.send(PuzzleRequest::Hint), Help::Some),
        (|rig| rig.send(PuzzleRequest::ShowSolution), Help::Solution),
    ];
    for (spoil, help) in spoil {
        let home = tempfile::tempdir().unwrap();
        let mut rig = restart(home.path());
        let puzzle = attempt(&rig).puzzle.clone();
        spoil(&mut rig);
        drop(rig);

        let mut rig = restart(home.path());
        assert_eq!((&attempt(&rig).puzzle, attempt(&rig).help), (&puzzle, help));
        rig.send(PuzzleRequest::TryAgain);
        if help == Help::Solution {
            rig.until(is_solved)
        } else {
            solve(&mut rig)
        }
        drop(rig);
        assert_eq!(changes(&restart(home.path())), [false]);
    }
}

#[test]
fn a_puzzle_that_two_windows_have_open_is_rated_once() {
    let home = tempfile::tempdir().unwrap();
    let mut one = restart(home.path());
    one.settle();
    let mut other = restart(home.path());
    assert_eq!(attempt(&one).puzzle, attempt(&other).puzzle);
    miss(&mut one);
    drop(one);
    solve(&mut other);
    drop(other);
    assert_eq!(changes(&restart(home.path())), [false]);
}

#[test]
fn a_puzzle_that_was_begun_comes_back_with_undo() {
    let mut rig = Rig::new("");
    open(&mut rig, Source::Training);
    rig.send(PuzzleRequest::SetBoards(Boards::Small));
    begin_a_long_one(&mut rig);
    let left = attempt(&rig).state();
    for request in [PuzzleRequest::Next, PuzzleRequest::SetBoards(Boards::Gomoku)] {
        rig.send(request);
        assert_eq!(rig.notices(), ["puzzle-left"]);
        rig.send(PuzzleRequest::Back);
        assert_eq!(attempt(&rig).state(), left);
    }
}

#[test]
fn the_first_format_of_the_puzzle_at_hand_opens_unless_its_moves_are_impossible() {
    let sample = include_str!("../../../tests/data/exercises.json");
    for (moves, is_sound) in [("[]", true), (r#"["b2", "a1"]"#, false), (r#"["a1"]"#, false)] {
        let home = tempfile::tempdir().unwrap();
        let text = sample.replace(r#""moves": []"#, &format!(r#""moves": {moves}"#));
        fs::write(home.path().join("exercises.json"), text).unwrap();
        let mut rig = restart(home.path());
        assert_eq!(matches!(attempt(&rig).phase, Phase::Refuted { .. }), is_sound);
        assert_eq!(rig.notices() == ["set-aside"], !is_sound);
        assert_eq!(rig.get::<Solving>().boards, Boards::Small);
    }
}
