//! Puzzles as a program uses them. The prover has its own tests against minimax.

use std::collections::HashSet;

use tictactree::puzzles::{PuzzleError, PuzzleId, PuzzleRequest, Task};
use tictactree::rules::{Outcome, Symmetry};
use tictactree::{
    Cell, Control, GameState, Goal, Limits, Mark, Match, Miss, Puzzle, Rule, Rules, Value, Variant,
    Verdict,
};

use crate::support::{self, cell};

fn cells(moves: &str) -> Vec<Cell> {
    moves.split_whitespace().map(cell).collect()
}

fn after(state: &GameState, cells: &[Cell]) -> GameState {
    let mut state = state.clone();
    for &cell in cells {
        assert!(state.is_playable(cell), "{state:?} {cell}");
        state.apply(cell.into()).unwrap();
    }
    state
}

fn judge(puzzle: &Puzzle, played: &str, attempt: &str) -> Option<Verdict> {
    puzzle.judge(&cells(played), cell(attempt), &Control::new())
}

fn miss(verdict: Option<Verdict>) -> (Miss, usize) {
    match verdict {
        Some(Verdict::Wrong { refutation, miss, .. }) => (miss, refutation.len()),
        other => panic!("{other:?}"),
    }
}

/// Follows the hints to the end, and returns the moves of both sides.
fn solve(puzzle: &Puzzle) -> Vec<Cell> {
    let control = Control::new();
    let mut played = Vec::new();
    loop {
        let hint = puzzle.hint(&played, &control).unwrap();
        match puzzle.judge(&played, hint, &control).unwrap() {
            Verdict::Right { reply } => played.extend([hint, reply]),
            Verdict::Solved => return [played, vec![hint]].concat(),
            wrong => panic!("{puzzle}: {played:?} {hint} {wrong:?}"),
        }
    }
}

/// Checks that the solution takes just as long as the task says, and that wrong tries are refuted.
fn play_through(puzzle: &Puzzle, tries: usize, rng: &mut fastrand::Rng) {
    let start = puzzle.start();
    let line = solve(puzzle);
    if let Task::Win { moves } = puzzle.task() {
        assert_eq!(line.len(), 2 * moves - 1, "{puzzle}");
        assert_eq!(after(start, &line).outcome(), Some(Outcome::Win(start.turn())), "{puzzle}");
    }
    let wrong = start.legal_cells().filter(|cell| !puzzle.solutions().contains(cell));
    for attempt in rng.choose_multiple(wrong, tries) {
        let verdict = puzzle.judge(&[], attempt, &Control::new());
        let Some(Verdict::Wrong { refutation, miss, .. }) = verdict else {
            panic!("{puzzle}: {attempt} {verdict:?}");
        };
        let end = after(&after(start, &[attempt]), &refutation);
        match (miss, puzzle.task()) {
            (Miss::Loses { moves }, _) => {
                assert_eq!(end.outcome(), Some(Outcome::Win(start.turn().opponent())), "{puzzle}");
                assert_eq!(refutation.len(), 2 * moves - 1, "{puzzle}: {attempt}");
            }
            (_, Task::Win { .. }) => assert!(refutation.len() == 1 || end.result().is_some()),
            _ => panic!("{puzzle}: {attempt} is not shown to lose"),
        }
    }
}

#[test]
fn bundled_puzzles_play_through_and_refute_wrong_tries() {
    let mut rng = fastrand::Rng::with_seed(1);
    for puzzle in rng.choose_multiple(Puzzle::bundled(), 30) {
        play_through(puzzle, 2, &mut rng);
    }
}

#[test]
fn a_wrong_move_is_told_apart_as_lost_slower_or_no_win() {
    // X forks with a1 or a2, and O has no threat.
    let fork: Puzzle = "freestyle 3x3k3 xo1/1x1/2o x c1 win2 600 a1,a2".parse().unwrap();
    assert!(matches!(judge(&fork, "", "a2"), Some(Verdict::Right { .. })));
    assert!(matches!(judge(&fork, "", "a1"), Some(Verdict::Right { .. })));
    assert_eq!(judge(&fork, "a1 a2", "c3"), Some(Verdict::Solved));
    assert_eq!(miss(judge(&fork, "", "b1")), (Miss::WinGone, 1));
    let race: Puzzle = "freestyle 3x3k3 xx1/oo1/3 x b2 win1 400 c3".parse().unwrap();
    assert_eq!(miss(judge(&race, "", "a1")), (Miss::Loses { moves: 1 }, 1));
    let open: Puzzle = "freestyle 5x5k4 o3o/5/1xxx1/5/2o2 x - win1 400 a3,e3".parse().unwrap();
    assert_eq!(miss(judge(&open, "", "a1")), (Miss::Slower { moves: 2 }, 1));
}

#[test]
fn only_legal_moves_of_the_solver_are_judged() {
    let fork: Puzzle = "freestyle 3x3k3 xo1/1x1/2o x c1 win2 600 a1,a2".parse().unwrap();
    for (played, attempt) in
        [("", "b2"), ("", "v22"), ("a1", "a2"), ("a1 a1", "c3"), ("b1 c3 a1 c2", "a2")]
    {
        assert_eq!(judge(&fork, played, attempt), None, "{played} {attempt}");
    }
    let stopped = Control::new();
    stopped.stop();
    assert_eq!(fork.judge(&[], cell("a1"), &stopped), None);
}

#[test]
fn a_line_reads_back_and_a_broken_one_is_refused_by_name() {
    for puzzle in Puzzle::bundled() {
        assert_eq!(format!("{puzzle}\r\n").parse().as_ref(), Ok(puzzle));
        assert_eq!(puzzle.id().to_string().parse(), Ok(puzzle.id()));
    }
    let line = "freestyle 3x3k3 xo1/1x1/2o x c1 win2 600 a1,a2";
    for (good, bad, cause) in [
        (" 600", "", "8 fields"),
        ("freestyle", "chess", "rule"),
        ("freestyle", "gravity", "floats"),
        ("3x3k3", "3x3k9", "board"),
        ("2o", "3o", "rows"),
        ("2o", "999999999999999999999o", "rows"),
        ("2o", "2o/3", "rows"),
        (" x ", " é ", "side to move"),
        ("c1", "b2", "last move"),
        ("win2", "win0", "from 1 to 5"),
        ("win2", "winé2", "task"),
        ("600", "99999", "rating"),
        ("a1,a2", "a1,b2", "not a legal move"),
        ("a1,a2", ",", "solutions"),
    ] {
        let error = line.replace(good, bad).parse::<Puzzle>().unwrap_err().to_string();
        assert!(error.contains(cause), "{bad}: {error}");
    }
    assert!("12ab".parse::<PuzzleId>().is_err());
}

#[test]
fn an_id_is_fixed_and_ignores_only_symmetry_and_colour() {
    let id = |line: &str| line.parse::<Puzzle>().unwrap().id().to_string();
    let fork = id("freestyle 3x3k3 xo1/1x1/2o x c1 win2 600 a1,a2");
    assert_eq!(fork, "59ad3c0720634464");
    assert_eq!(id("freestyle 3x3k3 o2/xo1/2x o - win2 900 b3"), fork);
    assert_ne!(id("freestyle 3x3k3 xo1/1x1/2o o - win2 600 a1"), fork);
    assert_ne!(id("standard 3x3k3 xo1/1x1/2o x - win2 600 a1"), fork);
    let falling = id("gravity 3x3k3 o2/x2/x2 o - win2 600 b1");
    assert_eq!(id("gravity 3x3k3 2o/2x/2x o - win2 600 b1"), falling);
    assert_ne!(id("gravity 3x3k3 x2/x2/o2 o - win2 600 b1"), falling);
}

#[test]
fn bundled_puzzles_are_distinct_under_symmetry() {
    let mut seen = HashSet::new();
    for puzzle in Puzzle::bundled() {
        let start = puzzle.start();
        let image = |symmetry: Symmetry| {
            let marks = start.marks().map(|(it, mark)| (symmetry.apply(it), mark == start.turn()));
            marks.collect::<std::collections::BTreeSet<_>>()
        };
        assert!(
            seen.insert((start.rules(), Symmetry::all(start.rules()).map(image).min())),
            "{puzzle}"
        );
    }
    let ids: HashSet<_> = Puzzle::bundled().iter().map(Puzzle::id).collect();
    assert_eq!(ids.len(), seen.len());
}

fn kind(puzzle: &Puzzle) -> usize {
    [Rules::GRAVITY, Rules::GOMOKU].iter().position(|&it| it == puzzle.start().rules()).unwrap_or(2)
}

#[test]
fn the_bundle_spans_lengths_tasks_and_ratings_on_every_kind_of_board() {
    assert!(Puzzle::bundled().len() >= 2_000);
    for wanted in 0..3 {
        let puzzles = || Puzzle::bundled().iter().filter(|it| kind(it) == wanted);
        assert!(puzzles().count() >= 600);
        assert!(puzzles().filter(|it| matches!(it.task(), Task::Defend { .. })).count() >= 80);
        assert!(puzzles().all(|it| it.solutions().len() <= 2 && it.last_move().is_some()));
        let is_gomoku = puzzles().all(|it| it.start().rules() == Rules::GOMOKU);
        for moves in 1..=if is_gomoku { 9 } else { 10 } {
            assert!(puzzles().any(|it| it.task() == Task::Win { moves }), "{wanted} {moves}");
        }
    }
    for low in (400..2600).step_by(200) {
        let band = Puzzle::bundled().iter().filter(|it| (low..=low + 200).contains(&it.rating()));
        assert!(band.count() >= 20, "{low}");
    }
}

#[test]
fn the_daily_puzzle_changes_its_board_and_does_not_return_within_a_year() {
    for first in [i64::MIN, -100, 20_000, 20_201, i64::MAX - 366] {
        let year: Vec<_> = (first..first + 366).map(Puzzle::daily).collect();
        assert_eq!(year.iter().map(|it| it.id()).collect::<HashSet<_>>().len(), year.len());
        assert!(year.windows(2).all(|pair| kind(pair[0]) != kind(pair[1])));
        assert!(year.iter().all(|it| (800..=1400).contains(&it.rating())));
    }
}

fn generate(rules: Rules, request: &PuzzleRequest) -> Result<Vec<Puzzle>, PuzzleError> {
    Puzzle::generate(rules, request, Limits::new(), &Control::new())
}

#[test]
fn generated_puzzles_have_their_length_and_a_seed_repeats_them() {
    let small: Rules = "5x5k4".parse().unwrap();
    let mut rng = fastrand::Rng::with_seed(2);
    for rules in [small, small.with_exact(true), Rules::GRAVITY, Rules::GOMOKU] {
        // Only defences are rare on a large board.
        let defence = (rules != Rules::GOMOKU).then_some(PuzzleRequest::defend_in(3..=3));
        for request in defence.into_iter().chain([PuzzleRequest::win_in(3..=3)]) {
            let request = request.with_count(2).with_seed(9);
            let puzzles = generate(rules, &request).unwrap();
            assert_eq!(puzzles.len(), 2);
            for puzzle in &puzzles {
                assert_eq!((puzzle.start().rules(), puzzle.task().moves()), (rules, 3));
                play_through(puzzle, 3, &mut rng);
            }
            let others =
                generate(rules, &request.clone().without(puzzles.iter().map(Puzzle::id))).unwrap();
            assert!(others.len() == 2 && others.iter().all(|it| !puzzles.contains(it)));
            assert_eq!(generate(rules, &request), Ok(puzzles));
        }
    }
}

#[test]
fn generation_refuses_what_cannot_exist_and_keeps_its_limits() {
    let refusal =
        |rules, moves| generate(rules, &PuzzleRequest::win_in(moves..=moves)).unwrap_err();
    assert!(matches!(refusal(Rules::CLASSIC, 6), PuzzleError::Length { most: 5, .. }));
    assert!(matches!(refusal(Rules::GOMOKU, 0), PuzzleError::Length { .. }));
    assert_eq!(refusal(Rules::VANISHING, 2), PuzzleError::Rule(Rule::Vanishing));
    let (request, control) = (PuzzleRequest::win_in(20..=20), Control::new());
    let found =
        Puzzle::generate(Rules::GOMOKU, &request, Limits::new().with_nodes(5_000), &control);
    assert_eq!(found, Ok(Vec::new()));
    assert!(control.nodes() < 5_000 + OVERSHOOT);
}

fn mistakes(rules: Rules, moves: &str, mark: Mark) -> Vec<(usize, Task, Vec<Cell>)> {
    let game = support::game(rules, moves);
    let puzzles = Puzzle::from_mistakes(&game, mark, Limits::new(), &Control::new());
    let summary = |it: &Puzzle| (it.start().marks().count(), it.task(), it.solutions().to_vec());
    puzzles.iter().map(summary).collect()
}

#[test]
fn a_missed_defence_and_a_missed_win_come_back() {
    // Only the centre answers a corner. X then lets the win slip with c2.
    let game = "a1 b1 c2 b2 b3 a3 c1 c3";
    let defence = (1, Task::Defend { moves: 3, safe: true }, vec![cell("b2")]);
    assert_eq!(mistakes(Rules::CLASSIC, game, Mark::O), [defence]);
    let win = (2, Task::Win { moves: 3 }, cells("a2 a3 b2"));
    assert_eq!(mistakes(Rules::CLASSIC, game, Mark::X), [win]);
}

#[test]
fn a_slower_win_and_sound_play_are_no_mistakes() {
    // X could win at once with a2, and blocks first.
    assert_eq!(mistakes(Rules::CLASSIC, "a1 b1 a3 pass c3 b3 a2", Mark::X), []);
    for mark in Mark::BOTH {
        assert_eq!(mistakes(Rules::CLASSIC, "b2 a1 c3 a3 a2 c2 b1 b3", mark), []);
    }
}

#[test]
fn an_unblocked_four_comes_back_on_gomoku_and_gravity() {
    let found = mistakes(Rules::GOMOKU, "h8 g8 i8 i9 j8 i7 k8 a5 l8", Mark::O);
    assert_eq!(found.last().map(|it| (it.0, &it.2[..])), Some((7, &[cell("l8")][..])));
    let found = mistakes(Rules::GRAVITY, "d1 c1 d2 e1 d3 g1 d4", Mark::O);
    assert_eq!(found.last().map(|it| (it.0, &it.2[..])), Some((5, &[cell("d4")][..])));
}

fn random_game(rules: Rules, rng: &mut fastrand::Rng) -> Match {
    let mut game = Match::new(rules);
    while game.result().is_none() {
        let cell = rng.choice(game.state().legal_cells().collect::<Vec<_>>()).unwrap();
        game.play(cell.into()).unwrap();
    }
    game
}

/// A search looks at its limits only every so many nodes.
const OVERSHOOT: u64 = 5_000;

#[test]
fn the_callers_limits_bound_all_the_work_on_a_games_mistakes() {
    let mut rng = fastrand::Rng::with_seed(6);
    let gomoku = support::game(Rules::GOMOKU, "h8 g8 i8 i9 j8 i7 h9 h7 g10 j7 g7 k7 l7 a1 f11");
    let random =
        [Rules::ULTIMATE, Rules::VANISHING, Rules::GRAVITY].map(|it| random_game(it, &mut rng));
    for game in random.iter().chain([&gomoku]) {
        let find = |limits| {
            let control = Control::new();
            (Puzzle::from_mistakes(game, Mark::O, limits, &control), control.nodes())
        };
        let (all, _) = find(Limits::new().with_nodes(400_000));
        for nodes in [0, 1_000, 20_000, 150_000] {
            let (found, spent) = find(Limits::new().with_nodes(nodes));
            assert!(spent <= nodes + OVERSHOOT, "{spent} of {nodes} in {:?}", game.rules());
            assert!(all.ends_with(&found), "{nodes} in {:?}", game.rules());
        }
        assert_eq!(find(Limits::new().with_time(std::time::Duration::ZERO)), (Vec::new(), 0));
    }
}

#[test]
fn mistakes_of_the_other_games_are_proven_survive_as_text_and_can_be_solved() {
    let mut rng = fastrand::Rng::with_seed(5);
    let control = &Control::new();
    for rules in [Rules::MISERE, Rules::VANISHING, Rules::ULTIMATE] {
        let mut found = Vec::new();
        while found.len() < 3 {
            let game = random_game(rules, &mut rng);
            found.extend(Puzzle::from_mistakes(&game, Mark::O, Limits::new(), control));
        }
        for puzzle in &found[..3] {
            assert_eq!(&puzzle.to_string().parse::<Puzzle>().unwrap(), puzzle);
            let (mut state, mut played) = (puzzle.start().clone(), Vec::new());
            for cell in state.legal_cells() {
                let is_wrong =
                    matches!(puzzle.judge(&[], cell, control).unwrap(), Verdict::Wrong { .. });
                assert_eq!(is_wrong, !puzzle.solutions().contains(&cell), "{puzzle} {cell}");
            }
            loop {
                let cell = puzzle.hint(&played, control).unwrap();
                state.apply(cell.into()).unwrap();
                let Some(Verdict::Right { reply }) = puzzle.judge(&played, cell, control) else {
                    break;
                };
                state.apply(reply.into()).unwrap();
                played.extend([cell, reply]);
            }
            let left =
                tictactree::solve(&state, Goal::VALUE.with_distance(true), Limits::new(), control);
            match puzzle.task() {
                Task::Win { moves } => {
                    assert_eq!(
                        (left.value, played.len() / 2 + 1),
                        (Value::Loss, moves),
                        "{puzzle}"
                    );
                    assert_eq!(left.plies, Some(usize::from(rules == Rules::MISERE)), "{puzzle}");
                }
                _ => assert_eq!(left.value, Value::Draw, "{puzzle}"),
            }
        }
    }
}

#[test]
fn values_and_distances_agree_with_a_full_solution() {
    let limits = Limits::new().with_nodes(50_000).with_memory(1 << 22);
    let control = Control::new();
    let mut compared = 0;
    let cases = std::env::var("PUZZLE_CASES").map_or(40, |cases| cases.parse().unwrap());
    let sample = fastrand::Rng::with_seed(3).choose_multiple(Puzzle::bundled(), cases);
    for puzzle in sample.into_iter().filter(|it| it.start().rules().area() < 50) {
        let mut state = puzzle.start().clone();
        match puzzle.task() {
            Task::Win { moves } => {
                let solution =
                    tictactree::solve(&state, Goal::VALUE.with_distance(true), limits, &control);
                let Some(plies) = solution.plies else { continue };
                assert_eq!((solution.value, plies), (Value::Win, 2 * moves - 1), "{puzzle}");
                compared += 1;
            }
            _ => {
                state.apply(puzzle.solutions()[0].into()).unwrap();
                assert_ne!(
                    tictactree::solve(&state, Goal::VALUE, limits, &control).value,
                    Value::Win,
                    "{puzzle}"
                );
            }
        }
    }
    println!("{compared} distances were compared");
    assert!(compared > 0);
}
