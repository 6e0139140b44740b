use std::fs;
use std::path::Path;
use std::time::Duration;

use bevy::time::TimeUpdateStrategy;
use jiff::civil::{Date, date};
use tictactree::puzzles::{Task, Theme};
use tictactree::{Puzzle, Rules, Variant};

use super::{attempt, click, is_solved, miss, open, solve, wrong_move};
use crate::app::board::BoardView;
use crate::app::learn::attempt::{Help, Item, Phase};
use crate::app::learn::choice::{Boards, Difficulty, Filter};
use crate::app::learn::mistakes::Examination;
use crate::app::learn::problems::ProblemRequest;
use crate::app::learn::progress::{Calendar, Event, Progress, puzzle_of};
use crate::app::learn::{LearnRequest, Solving, Source};
use crate::app::services::notices::Notices;
use crate::app::services::screen::{Screen, Show};
use crate::app::tests::{Rig, cell};

fn puzzle(rig: &Rig) -> &Puzzle {
    attempt(rig).puzzle().unwrap()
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
        rig.send_all([on_boards(boards), LearnRequest::Next]);
        assert!(boards.include(puzzle(&rig)));
        assert_eq!(rig.get::<BoardView>().state, *puzzle(&rig).start());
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
        let marks = puzzle(&rig).start().marks().count() + line.len();
        rig.until(|rig| rig.get::<BoardView>().state.marks().count() == marks);
        rig.play("a1");
        assert_eq!(rig.get::<BoardView>().state, *puzzle(&rig).start());
    }
    solve(&mut rig);
    assert_eq!(changes(&rig), [false]);
}

#[test]
fn a_hint_or_the_solution_counts_as_a_miss() {
    let mut rig = Rig::new("");
    open(&mut rig, Source::Training);
    rig.send_all(vec![LearnRequest::Hint; 3]);
    rig.until(|rig| rig.get::<BoardView>().hint.is_some());
    assert!(puzzle(&rig).solutions().contains(&rig.get::<BoardView>().hint.unwrap()));
    rig.send_all([LearnRequest::Next]);
    rig.send(LearnRequest::ShowSolution);
    rig.until(is_solved);
    assert_eq!((changes(&rig), attempt(&rig).help), (vec![false; 2], Help::Solution));

    let state = attempt(&rig).state();
    rig.send(LearnRequest::Study);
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
            (puzzle(&rig), rig.get::<Progress>().streak(today())),
            (puzzle_of(today()), before)
        );
        solve(&mut rig);
        assert_eq!(rig.get::<Progress>().streak(today()), after);
    }
    assert_eq!(puzzle_of(date(1970, 1, 3)), Puzzle::daily(2));

    let mut rig = on_day(home.path(), || date(2027, 1, 4));
    rig.send(LearnRequest::ShowSolution);
    rig.until(is_solved);
    rig.app.update();
    assert_eq!((changes(&rig).len(), rig.get::<Progress>().streak(date(2027, 1, 4))), (4, 1));
}

#[test]
fn an_earlier_days_puzzle_waits_over_a_restart_and_adds_nothing_to_the_streak() {
    let (home, today, earlier) =
        (tempfile::tempdir().unwrap(), || date(2027, 1, 4), date(2027, 1, 3));
    on_day(home.path(), today).send(LearnRequest::SetDay(Some(earlier)));
    let mut rig = on_day(home.path(), today);
    assert_eq!(puzzle(&rig), puzzle_of(earlier));
    solve(&mut rig);
    let progress = rig.get::<Progress>();
    assert_eq!((progress.has_ever_solved(earlier), progress.streak(today())), (true, 0));
}

#[test]
fn training_keeps_to_a_theme_a_rule_and_a_difficulty_and_counts_the_themes() {
    let mut rig = Rig::new("");
    open(&mut rig, Source::Training);
    let (boards, difficulty) = (Boards::Renju, Difficulty::Easy);
    rig.send(LearnRequest::SetFilter(Filter {
        boards,
        theme: Some(Theme::ForbiddenPoint),
        difficulty,
    }));
    let dealt = puzzle(&rig).clone();
    assert!(dealt.start().rules() == Rules::RENJU && dealt.rating() < 1_000);
    solve(&mut rig);
    assert!(!rig.get::<BoardView>().threats.is_empty());
    rig.send(LearnRequest::SetFilter(Filter { theme: Some(Theme::Defence), ..Filter::default() }));
    miss(&mut rig);
    rig.app.update();
    let themes: Vec<_> =
        rig.get::<Progress>().themes().iter().map(|it| (it.theme, it.solved, it.tried)).collect();
    assert_eq!(themes, [(Theme::ForbiddenPoint, 1, 1), (Theme::Defence, 0, 1)]);

    // No such puzzle exists, so the theme gives way.
    let (boards, theme) = (Boards::Gravity, Some(Theme::FourThree));
    rig.send(LearnRequest::SetFilter(Filter { boards, theme, difficulty }));
    assert_eq!(puzzle(&rig).start().rules(), Rules::GRAVITY);
}

fn at_mistakes(home: &Path, today: fn() -> Date) -> Rig {
    let mut rig = Rig::at(home, "");
    rig.app.insert_resource(Calendar(today));
    open(&mut rig, Source::Mistakes);
    rig.until(|rig| rig.get::<Examination>().0.is_none());
    rig.run_frames();
    rig
}

#[test]
fn an_ignored_three_comes_first_and_returns_after_growing_intervals() {
    let home = tempfile::tempdir().unwrap();
    let mut rig = Rig::at(home.path(), "--o human --board 15x15k5");
    rig.play("h8 h9 i8 i9 j8 a1 g8 f8 k8");
    drop(rig);
    let mut rig = at_mistakes(home.path(), || date(2027, 1, 1));
    assert_eq!(
        (puzzle(&rig).task().moves(), puzzle(&rig).solutions()),
        (2, &[cell("g8"), cell("k8")][..])
    );
    miss(&mut rig);
    rig.send(LearnRequest::Next);
    drop(rig);

    let days: [(fn() -> Date, bool); 8] = [
        (|| date(2027, 1, 1), false),
        (|| date(2027, 1, 2), true),
        (|| date(2027, 1, 4), false),
        (|| date(2027, 1, 5), true),
        (|| date(2027, 1, 11), false),
        (|| date(2027, 1, 12), true),
        (|| date(2027, 2, 2), true),
        (|| date(2028, 1, 1), false),
    ];
    for (today, is_due) in days {
        let mut rig = at_mistakes(home.path(), today);
        assert_eq!(rig.get::<Solving>().attempt().is_some(), is_due, "{}", today());
        if is_due {
            solve(&mut rig);
            rig.send(LearnRequest::Next);
        }
        assert_eq!(changes(&rig), [false; 0]);
    }
}

#[test]
fn a_mistake_beyond_the_persons_level_waits_behind_the_others() {
    let lines = ["xo1/1x1/2o x c1 win2 600 a1,a2", "xx1/oo1/3 x b2 win1 1900 c3"];
    let puzzles = lines.map(|line| format!("freestyle 3x3k3 {line}")).into();
    let progress =
        Progress::after(&[Event::Examined { game: "a".into(), puzzles, all_defences: true }]);
    let order = |rating| {
        progress
            .due_mistakes(date(2027, 1, 1), rating)
            .iter()
            .map(|it| it.rating())
            .collect::<Vec<_>>()
    };
    assert_eq!([order(805.0), order(1_800.0)], [[600, 1_900], [1_900, 600]]);
}

#[test]
fn a_rush_ends_with_its_third_miss_or_its_time_and_is_not_rated() {
    let mut rig = Rig::new("");
    open(&mut rig, Source::Rush);
    let rush = |rig: &Rig| rig.get::<Solving>().rush.unwrap();
    rig.send(LearnRequest::Next);
    rig.send(LearnRequest::Hint);
    assert_eq!(attempt(&rig).help, Help::None);
    for answer in [solve, miss, solve, miss, miss] {
        rig.until(|rig| {
            matches!(attempt(rig).phase, Phase::Trying) && attempt(rig).played.is_empty()
        });
        // However long the verdicts take.
        rig.app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::ZERO));
        answer(&mut rig);
        rig.app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(100)));
    }
    rig.until(|rig| rig.get::<Progress>().best_rush.is_some());
    assert_eq!(
        (rig.get::<Progress>().best_rush, rush(&rig).misses, changes(&rig)),
        (Some(2), 3, vec![])
    );

    rig.send(LearnRequest::Next);
    rig.app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs(20)));
    rig.send(Show(Screen::Play));
    rig.run_frames();
    rig.send(Show(Screen::Learn));
    assert!(!rush(&rig).is_over());
    rig.run_frames();
    assert_eq!((rush(&rig).is_over(), rig.get::<Progress>().best_rush), (true, Some(2)));
}

#[test]
fn a_file_of_problems_is_a_set_that_lasts_and_a_false_claim_is_told() {
    let home = tempfile::tempdir().unwrap();
    let path = home.path().join("club.sgf");
    let problem = |stones: &str| format!("(;GM[4]SZ[15]RU[renju]{stones}PL[B])\n");
    let problems = ["AB[hh][ih][jh]AW[aa][ca][ea]", "AB[aa]AW[hh][ih][jh][kh]", ""].map(problem);
    fs::write(&path, problems.concat()).unwrap();
    let mut rig = restart(home.path());
    rig.send(ProblemRequest::Open(path.clone()));
    rig.until(|rig| rig.get::<Solving>().source == Source::File);
    assert_eq!(rig.notices(), ["problems-left-out"]);
    solve(&mut rig);
    rig.send(LearnRequest::Next);
    rig.until(|rig| attempt(rig).is_unproven);
    drop(rig);

    fs::write(&path, "no game").unwrap();
    let mut rig = restart(home.path());
    assert_eq!((&attempt(&rig).item, rig.get::<Progress>().problems.len()), (&Item::Problem(1), 1));
    rig.send(ProblemRequest::Open(path));
    rig.until(|rig| !rig.get::<Notices>().shown().is_empty());
    assert_eq!(
        (rig.notices(), &attempt(&rig).item),
        (vec!["cannot-open".into()], &Item::Problem(1))
    );
}

fn on_boards(boards: Boards) -> LearnRequest {
    LearnRequest::SetFilter(Filter { boards, ..Filter::default() })
}

fn restart(home: &Path) -> Rig {
    let mut rig = Rig::at(home, "");
    rig.app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(100)));
    rig.send(Show(Screen::Learn));
    if rig.get::<Solving>().source == Source::Lesson {
        rig.send(LearnRequest::SetSource(Source::Training));
    }
    rig.until(|rig| !matches!(attempt(rig).phase, Phase::Judging(..)));
    rig
}

/// Goes on to a puzzle that takes several moves, and makes the first.
fn begin_a_long_one(rig: &mut Rig) {
    while !matches!(puzzle(rig).task(), Task::Win { moves: 2.. }) {
        rig.send(LearnRequest::Next);
    }
    click(rig, puzzle(rig).solutions()[0]);
    assert_eq!(attempt(rig).played.len(), 2);
}

#[test]
fn a_puzzle_goes_on_after_a_restart_and_is_rated_once() {
    let home = tempfile::tempdir().unwrap();
    let mut rig = restart(home.path());
    rig.send(on_boards(Boards::Gravity));
    begin_a_long_one(&mut rig);
    let left = attempt(&rig).state();
    drop(rig);

    let mut rig = restart(home.path());
    assert_eq!(
        (attempt(&rig).state(), rig.get::<Solving>().filter.boards),
        (left, Boards::Gravity)
    );
    solve(&mut rig);
    rig.send(LearnRequest::SetSource(Source::Daily));
    drop(rig);

    let mut rig = restart(home.path());
    assert_eq!(rig.get::<Solving>().source, Source::Daily);
    rig.send(LearnRequest::SetSource(Source::Training));
    rig.settle();
    assert_eq!((is_solved(&rig), changes(&rig)), (true, vec![true]));
}

#[test]
fn a_restart_does_not_clean_a_failed_try() {
    let spoil: [(fn(&mut Rig), Help); 4] = [
        (miss, Help::Some),
        // The window closes before the verdict has come.
        (|rig| rig.play(&wrong_move(rig).to_string()), Help::Some),
        (|rig| rig.send(LearnRequest::Hint), Help::Some),
        (|rig| rig.send(LearnRequest::ShowSolution), Help::Solution),
    ];
    for (spoil, help) in spoil {
        let home = tempfile::tempdir().unwrap();
        let mut rig = restart(home.path());
        let dealt = puzzle(&rig).clone();
        spoil(&mut rig);
        drop(rig);

        let mut rig = restart(home.path());
        assert_eq!((puzzle(&rig), attempt(&rig).help), (&dealt, help));
        rig.send(LearnRequest::TryAgain);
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
    assert_eq!(puzzle(&one), puzzle(&other));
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
    rig.send(on_boards(Boards::Small));
    begin_a_long_one(&mut rig);
    let left = attempt(&rig).state();
    for request in [LearnRequest::Next, on_boards(Boards::Gomoku)] {
        rig.send(request);
        assert_eq!(rig.notices(), ["puzzle-left"]);
        rig.send(LearnRequest::Back);
        assert_eq!(attempt(&rig).state(), left);
    }
}

#[test]
fn the_first_format_of_the_puzzle_at_hand_opens_unless_its_moves_are_impossible() {
    let sample = include_str!("../../../../tests/data/exercises.json");
    for (moves, is_sound) in [("[]", true), (r#"["b2", "a1"]"#, false), (r#"["a1"]"#, false)] {
        let home = tempfile::tempdir().unwrap();
        let text = sample.replace(r#""moves": []"#, &format!(r#""moves": {moves}"#));
        fs::write(home.path().join("exercises.json"), text).unwrap();
        let mut rig = restart(home.path());
        assert_eq!(matches!(attempt(&rig).phase, Phase::Refuted { .. }), is_sound);
        assert_eq!(rig.notices() == ["set-aside"], !is_sound);
        assert_eq!(rig.get::<Solving>().filter.boards, Boards::Small);
    }
}
