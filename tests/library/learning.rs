//! Named ideas, themes, lessons and the ladder.

use std::collections::HashSet;

use tictactree::game::{Character, Idea, Urgency};
use tictactree::puzzles::{Aim, Course, Lesson, PuzzleRequest, Step, Task, Theme};
use tictactree::{
    Cell, Control, GameState, Goal, Limits, Mark, Puzzle, Rule, Rules, Searcher, Value, Variant,
    Verdict, solve,
};

use crate::support::{self, cell};

fn after(state: &GameState, cell: Cell) -> GameState {
    let mut next = state.clone();
    next.apply(cell.into()).unwrap();
    next
}

fn set_up(rules: Rules, [x, o]: [&str; 2], turn: Mark) -> GameState {
    let marks =
        |cells: &str, mark| cells.split_whitespace().map(|it| (cell(it), mark)).collect::<Vec<_>>();
    GameState::set_up(rules, [marks(x, Mark::X), marks(o, Mark::O)].concat(), turn).unwrap()
}

#[test]
fn a_move_is_named_under_the_rule_in_force() {
    use Idea::*;
    use Mark::{O, X};
    let [free, renju, gravity] = [Rules::GOMOKU, Rules::RENJU, Rules::GRAVITY];
    let [standard, caro] = [Rule::Standard, Rule::Caro].map(|rule| free.with_rule(rule).unwrap());
    for (rules, marks, turn, played, idea) in [
        (Rules::CLASSIC, ["a1 c3", "b2 a3"], X, "c1", Fork),
        (Rules::CLASSIC, ["a1 a2", "b2"], O, "a3", Block),
        (free, ["h8 i8", "a1"], X, "k8", OpenThree),
        (free, ["h8 i8", "f8 l8"], X, "j8", Quiet),
        (free, ["h8 i8 j8", "a1"], X, "k8", OpenFour),
        (free, ["h8 i8 j8", "g8"], X, "k8", Four),
        (free, ["h8 i8 j8", "a1"], O, "k8", StopThree),
        (free, ["e8 f8 g8 h9 h10", "d8"], X, "h8", FourThree),
        (free, ["e8 f8 g8 h9 h10", "d8"], O, "h11", StopFork),
        (free, ["f8 g8 h9 h10", "a1"], X, "h8", DoubleThree),
        (free, ["e8 f8 g8 h9 h10 h11", "d8 h12"], X, "h8", DoubleFour),
        // One end would make six.
        (free, ["f8 h8 i8 j8", "a1"], X, "k8", OpenFour),
        (standard, ["f8 h8 i8 j8", "a1"], X, "k8", Four),
        // One stone at the free end leaves a five that is closed at both.
        (caro, ["h8 i8 j8", "f8"], X, "k8", Four),
        (renju, ["f8 g8 h9 h10 m3", "i7 j6 k5"], O, "l4", ForbiddenPoint),
        (free, ["f8 g8 h9 h10 m3", "i7 j6 k5"], O, "l4", Four),
        (gravity, ["d1 e1", "d2"], O, "c1", StopFork),
        (gravity, ["d1 e1", "d2 e2"], X, "c1", Fork),
        (gravity, ["a1 b1 c1 a2 b2", "g1 g2"], X, "c2", StackedThreat),
        (Rules::MISERE, ["a1 a2", "b2 c1"], X, "a3", OwnLine),
    ] {
        let tactic = set_up(rules, marks, turn).tactic(cell(played)).unwrap();
        assert_eq!(tactic.idea, idea, "{} {marks:?} {played}", rules.rule());
        assert!(!idea.is_attack() || !tactic.threats.is_empty());
    }
    assert_eq!(set_up(renju, ["f8 g8 h9 h10", "a1"], X).tactic(cell("h8")), None);
}

/// Against the rules themselves: a threat is a cell that wins, and two cannot be stopped.
#[test]
fn named_threats_are_real_in_random_games() {
    let mut rng = fastrand::Rng::with_seed(3);
    let rules = Rule::ALL
        .iter()
        .filter(|rule| rule.is_in_a_row())
        .map(|&rule| Rules::parse("8x8k5", rule).unwrap());
    let mut seen = HashSet::new();
    for rules in rules.chain([Rules::CLASSIC, Rules::GRAVITY]).cycle().take(140) {
        let mut state = GameState::new(rules);
        let wins = |state: &GameState| {
            let is_won = |&cell: &Cell| {
                after(state, cell).result().and_then(|it| it.winner()) == Some(state.turn())
            };
            state.legal_cells().filter(is_won).collect::<HashSet<_>>()
        };
        while let Some(played) = rng.choice(state.legal_cells().collect::<Vec<_>>()) {
            let own = state
                .threats()
                .into_iter()
                .filter(|it| it.mark == state.turn() && it.urgency == Urgency::Now);
            assert_eq!(
                own.flat_map(|it| it.points).collect::<HashSet<_>>(),
                wins(&state),
                "{state:?}"
            );
            assert!(state.area_around(played).contains(&played));
            let idea = state.tactic(played).unwrap().idea;
            state = after(&state, played);
            if matches!(
                idea,
                Idea::Fork
                    | Idea::OpenFour
                    | Idea::DoubleFour
                    | Idea::ForbiddenPoint
                    | Idea::StackedThreat
            ) {
                let mut replies = state.legal_cells().map(|reply| after(&state, reply));
                assert!(
                    replies.all(|next| next.result().is_some() || !wins(&next).is_empty()),
                    "{idea} {played} {state:?}"
                );
            }
            seen.insert(idea);
        }
    }
    assert!(seen.len() >= 15, "{seen:?}");
}

#[test]
fn every_theme_has_a_hundred_puzzles_and_their_themes_are_true() {
    let control = &Control::new();
    for theme in Theme::ALL {
        let own: Vec<_> = Puzzle::bundled()
            .iter()
            .filter(|it| it.id().bundled_themes().contains(theme))
            .collect();
        assert!(own.len() >= 100, "{theme}: {}", own.len());
        for puzzle in fastrand::Rng::with_seed(1).choose_multiple(own, 8) {
            assert_eq!(puzzle.themes(control).unwrap(), puzzle.id().bundled_themes(), "{puzzle}");
        }
    }
    let request = PuzzleRequest::about(Theme::FourThree).with_count(2).with_seed(1);
    let found = Puzzle::generate(Rules::RENJU, &request, Limits::new(), control).unwrap();
    let ideas: Vec<_> =
        found.iter().map(|it| it.start().tactic(it.solutions()[0]).unwrap().idea).collect();
    assert_eq!(ideas, [Idea::FourThree; 2]);
    assert!(Puzzle::generate(Rules::CLASSIC, &request, Limits::new(), control).is_err());
}

/// The answers that do a step's job by the solver, which the judge of tasks does not use. On a
/// large board that would take too long.
fn by_the_solver(step: &Step) -> Option<HashSet<Cell>> {
    let is_small = step.start.free_count() <= 16;
    let goal = Goal::VALUE.with_all_moves(true).with_distance(true);
    let (Aim::Task(task), true) = (step.aim, is_small) else { return None };
    let moves = solve(&step.start, goal, Limits::new(), &Control::new()).moves.into_iter();
    let does = |value, plies: Option<usize>| match task {
        Task::Win { moves } => value == Value::Win && plies.unwrap().div_ceil(2) <= moves,
        _ => value != Value::Loss || plies.unwrap() / 2 > task.moves(),
    };
    Some(moves.filter(|it| does(it.value, it.plies)).map(|it| it.cell).collect())
}

fn prove(step: &Step, name: &str) {
    let (control, start) = (&Control::new(), &step.start);
    let is_right = |&cell: &Cell| {
        !matches!(step.judge(&[], cell, control).expect(name), Verdict::Wrong { .. })
    };
    let choices = step.choices(start);
    let right: HashSet<Cell> = choices.iter().copied().filter(is_right).collect();
    assert!(
        !right.is_empty() && (right.len() == choices.len()) == (step.aim == Aim::Any),
        "{name}"
    );
    assert!(by_the_solver(step).is_none_or(|expected| expected == right), "{name}");
    let value = || solve(start, Goal::VALUE, Limits::new().with_nodes(5_000_000), control).value;
    match step.aim {
        Aim::Take(mark) => assert_eq!(
            value(),
            if mark == start.turn() { Value::Win } else { Value::Loss },
            "{name}"
        ),
        Aim::Keep(kept) => assert_eq!(value(), kept, "{name}"),
        _ => {}
    }
    let mut played = Vec::new();
    loop {
        let hint = step.solution(&played, control).expect(name)[0];
        match step.judge(&played, hint, control).unwrap() {
            Verdict::Right { reply } => played.extend([hint, reply]),
            verdict => break assert_eq!(verdict, Verdict::Solved, "{name}"),
        }
    }
    assert!(
        !matches!(step.aim, Aim::Task(Task::Win { moves }) if moves != played.len() / 2 + 1),
        "{name}"
    );
}

#[test]
fn every_step_of_every_lesson_is_proven() {
    let lessons = Lesson::bundled();
    assert!(
        lessons.len() >= 40
            && Course::ALL.iter().all(|&course| lessons.iter().any(|it| it.course == course))
    );
    for lesson in lessons {
        assert!(
            lesson.steps.len() >= 3 && Lesson::named(&lesson.id) == Some(lesson),
            "{}",
            lesson.id
        );
        for (number, step) in (1..).zip(&lesson.steps) {
            assert_eq!(step.wrong.is_none(), step.step.aim == Aim::Any, "{} {number}", lesson.id);
            prove(&step.step, &format!("{} {number}", lesson.id));
        }
    }
}

#[test]
fn a_lesson_is_read_as_people_save_it_and_a_fault_has_its_line() {
    let text = include_str!("../../assets/lessons/101-play-classic.txt");
    let saved = format!("\u{feff}# A comment\r\n{}\r\n\r\n", text.replace('\n', " \r\n"));
    assert_eq!(saved.parse::<Lesson>().unwrap(), text.parse().unwrap());
    let head = "id: a\ncourse: classic\ntitle: A\ngame: freestyle 3x3k3\n\n";
    for (step, fault) in [
        ("", "line 1: no step"),
        ("aim: fly\nsay: a\nright: b", "line 6: \"fly\" is no aim"),
        ("aim: any\nsay: a", "line 6: \"right:\" is missing"),
        ("aim: any\nsay: a\nright: b\nrong: c", "line 9: \"rong:\" is unknown"),
        ("moves: a1 a1\naim: any\nsay: a\nright: b", "line 6: a move is illegal"),
    ] {
        let error = format!("{head}{step}").parse::<Lesson>().unwrap_err().to_string();
        assert!(error.starts_with(fault), "{error}");
    }
}

#[test]
fn an_ignored_three_is_a_puzzle_with_both_its_defences() {
    let game = support::game(Rules::GOMOKU, "h8 h9 i8 i9 j8 a1 g8 f8 k8");
    let found =
        Puzzle::from_mistakes(&game, Mark::O, Limits::new(), &Control::new()).pop().unwrap();
    assert_eq!(
        (found.task(), found.solutions()),
        (Task::Defend { moves: 2, safe: false }, &[cell("g8"), cell("k8")][..])
    );
    assert_eq!(found.clone().proven_again(&Control::new()), Some(found));
}

#[test]
fn the_ladder_is_even_and_those_called_unbeatable_never_err_at_classic() {
    let gaps =
        Character::ALL.windows(2).map(|pair| pair[1].rating().get() - pair[0].rating().get());
    assert!(Character::ALL.len() == 12 && gaps.into_iter().all(|gap| (200..=300).contains(&gap)));
    let (mut waiting, mut seen, mut searcher) =
        (vec![GameState::new(Rules::CLASSIC)], HashSet::new(), Searcher::new());
    let mut rng = fastrand::Rng::with_seed(4);
    while let Some(state) = waiting.pop() {
        let id = Step { start: state.clone(), last_move: None, aim: Aim::Any }.id();
        if state.result().is_some() || !seen.insert(id) {
            continue;
        }
        waiting.extend(state.legal_cells().map(|cell| after(&state, cell)));
        let values =
            solve(&state, Goal::VALUE.with_all_moves(true), Limits::new(), &Control::new());
        for character in Character::ALL
            .iter()
            .filter(|it| it.is_unbeatable_at(Rules::CLASSIC) && values.value != Value::Loss)
        {
            let best = searcher
                .with_seed(Some(rng.u64(..)))
                .best_move(&state, character.computer(), Limits::new())
                .best;
            assert!(
                values.moves.iter().any(|it| Some(it.cell) == best && it.value != Value::Loss),
                "{character} {state}"
            );
        }
    }
}

#[test]
fn a_head_start_has_its_marks_and_no_threat() {
    let boards = ["6x6k4", "9x9k5", "4x4k4"].map(|it| it.parse().unwrap());
    for rules in
        Rule::ALL.iter().map(|&rule| Rules::usual(rule)).chain(boards).chain([Rules::CLASSIC])
    {
        for marks in 1..=rules.most_handicap() {
            let start = rules.with_handicap(Mark::O, marks, Mark::X).unwrap();
            assert_eq!((start.marks().count(), start.turn()), (marks, Mark::X), "{rules:?}");
            assert!(start.threats().iter().all(|it| it.urgency != Urgency::Now), "{rules:?}");
        }
    }
}
