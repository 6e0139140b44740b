//! Play, proofs and analysis in misère, gravity, vanishing and ultimate, against exhaustive search.

use std::collections::HashMap;

use tictactree::game::{Grade, Standing};
use tictactree::rules::{Outcome, parse_moves};
use tictactree::search::Reason;
use tictactree::textbook::{self, Algorithm, Options, Scoring};
use tictactree::{
    Cell, Computer, Control, GameState, Goal, Level, Limits, Match, Report, Rule, Rules, Value,
    Variant,
};

use crate::variants::{after, on, played, random_play};

const MASTER: Computer = Computer::Level(Level::Master);
const EVERYTHING: Goal = Goal::VALUE.with_all_moves(true).with_distance(true);
const GAMES: [Rules; 4] = [Rules::MISERE, Rules::GRAVITY, Rules::VANISHING, Rules::ULTIMATE];

/// For the side to move: 100 less the plies for a win, its negative for a loss, and 0 for a draw.
type Worth = i32;

fn before(worth: Worth) -> Worth {
    worth.signum() - worth
}

fn described(worth: Worth) -> (Value, Option<usize>) {
    let value = [Value::Loss, Value::Draw, Value::Win][(worth.signum() + 1) as usize];
    (value, (worth != 0).then(|| 100 - worth.unsigned_abs() as usize))
}

fn final_worth(state: &GameState) -> Option<Worth> {
    state.outcome().map(|outcome| match outcome {
        Outcome::Draw => 0,
        Outcome::Win(winner) if winner == state.turn() => 100,
        Outcome::Win(_) => -100,
    })
}

/// Plain minimax with a memory, for the games in which no position recurs.
#[derive(Default)]
struct Exhaustive(HashMap<String, Worth>);

impl Exhaustive {
    fn worth(&mut self, state: &GameState) -> Worth {
        let text = state.to_string();
        final_worth(state).or(self.0.get(&text).copied()).unwrap_or_else(|| {
            let worths = state.legal_cells().map(|cell| before(self.worth(&after(state, cell))));
            let worth = worths.max().unwrap();
            self.0.insert(text, worth);
            worth
        })
    }
}

/// Every position of vanishing that follows from `root`, by its text, valued by passes until
/// nothing changes. Moving to a position in `drawn` draws.
fn vanishing_worths(root: &GameState, drawn: &[String]) -> HashMap<String, Worth> {
    let mut texts: Vec<String> = root.legal_cells().map(|it| after(root, it).to_string()).collect();
    let mut indices: HashMap<String, usize> = texts.iter().cloned().zip(0..).collect();
    let mut children: Vec<Vec<usize>> = Vec::new();
    let mut worths = Vec::new();
    while let Some(text) = texts.get(children.len()) {
        let state = GameState::parse(text, Rules::VANISHING).unwrap();
        let is_open = !drawn.contains(text);
        let index_of = |cell| {
            *indices.entry(after(&state, cell).to_string()).or_insert_with_key(|text| {
                texts.push(text.clone());
                texts.len() - 1
            })
        };
        children.push(state.legal_cells().filter(|_| is_open).map(index_of).collect());
        worths.push(final_worth(&state).unwrap_or(0));
    }
    loop {
        let best = |list: &Vec<usize>| list.iter().map(|&child| before(worths[child])).max();
        let next: Vec<Worth> =
            children.iter().zip(&worths).map(|(list, &old)| best(list).unwrap_or(old)).collect();
        if next == worths {
            return texts.into_iter().zip(worths).collect();
        }
        worths = next;
    }
}

fn master(state: &GameState, seed: u64) -> Report {
    state.choose(MASTER, Some(seed), Limits::new().with_nodes(Level::MASTER_NODES), &Control::new())
}

/// Checks every kind of answer about `state` against the true worth of each of its moves.
fn check(state: &GameState, mut worth_after: impl FnMut(&GameState) -> Worth) {
    let worths: HashMap<Cell, Worth> =
        state.legal_cells().map(|cell| (cell, before(worth_after(&after(state, cell))))).collect();
    let best = *worths.values().max().unwrap();
    let control = Control::new();

    let solution = tictactree::solve(state, EVERYTHING, Limits::new(), &control);
    assert_eq!((solution.value, solution.plies), described(best), "{state:?}");
    assert_eq!((worths[&solution.best.unwrap()], solution.moves.len()), (best, worths.len()));
    for it in solution.moves {
        assert_eq!((it.value, it.plies), described(worths[&it.cell]), "{state:?} {}", it.cell);
    }

    let report = master(state, 1);
    assert_eq!((report.value, report.plies), described(best), "{state:?}");
    assert_eq!(worths[&report.best.unwrap()], best, "{state:?}");
    let end = report.line.iter().fold(state.clone(), |state, &cell| after(&state, cell));
    if let Some(plies) = report.plies {
        let winner = if best > 0 { state.turn() } else { state.turn().opponent() };
        assert_eq!(
            (report.line.len(), end.outcome()),
            (plies, Some(Outcome::Win(winner))),
            "{state:?}"
        );
    }

    // Whatever a short search calls proven must be true, and the rest must not look it.
    for nodes in [1, 300, 5_000] {
        let limits = Limits::new().with_nodes(nodes).with_memory(nodes as usize);
        let report = state.choose(MASTER, None, limits, &control);
        let chosen = (report.best.unwrap(), report.value, report.plies, report.estimate);
        let assessed = tictactree::Searcher::new()
            .analyse(state, usize::MAX, limits, |_| {})
            .lines
            .into_iter();
        for (cell, value, plies, estimate) in
            assessed.map(|it| (it.cell, it.value, it.plies, it.estimate)).chain([chosen])
        {
            let (true_value, true_plies) = described(worths[&cell]);
            match value {
                Value::Unknown => {
                    assert!(plies.is_none() && (0.005..0.995).contains(&estimate.share()))
                }
                _ => assert!(value == true_value && plies >= true_plies, "{state:?} {cell}"),
            }
        }
        assert!([Value::Unknown, described(best).0].contains(&report.value), "{state:?}");
    }
}

#[test]
fn every_answer_agrees_with_exhaustive_search() {
    let mut rng = fastrand::Rng::with_seed(5);
    for (rules, plies) in [
        (Rules::MISERE, 0..8),
        (on("4x3k3", Rule::Misere), 2..8),
        (on("4x4k3", Rule::Misere), 6..10),
        (on("4x4k4", Rule::Misere), 6..10),
        (on("4x4k3", Rule::Gravity), 0..10),
        (on("5x4k4", Rule::Gravity), 6..14),
        (Rules::GRAVITY, 28..34),
        (on("9x8k7", Rule::Gravity), 60..64),
        (on("9x8k7", Rule::Misere), 63..66),
        (Rules::ULTIMATE, 56..62),
    ] {
        let mut exhaustive = Exhaustive::default();
        for _ in 0..12 {
            let state =
                std::iter::repeat_with(|| random_play(rules, rng.usize(plies.clone()), &mut rng))
                    .find(|state| state.outcome().is_none())
                    .unwrap();
            check(&state, |next| exhaustive.worth(next));
        }
    }
}

#[test]
fn master_proves_misere_on_the_boards_up_to_four_by_four() {
    let mut rng = fastrand::Rng::with_seed(6);
    for board in ["3x3k3", "4x3k3", "4x3k4", "4x4k3", "4x4k4"] {
        let rules = on(board, Rule::Misere);
        // Plain alpha-beta with a table, which shares no code with the general search.
        let mut expected = Value::Unknown;
        let mut note = |row: tictactree::teaching::experiment::Row| {
            if row.algorithm == tictactree::teaching::experiment::Method::Table {
                expected = row.value;
            }
        };
        let start = GameState::new(rules);
        let limits = Limits::new().with_nodes(8_000_000);
        tictactree::teaching::experiment::compare(
            &start,
            Options::new(),
            limits,
            &Control::new(),
            &mut note,
        );
        assert_ne!(expected, Value::Unknown, "{board}");
        let mut state = start;
        while state.outcome().is_none() {
            let report = master(&state, rng.u64(..));
            assert_eq!(report.value, expected, "{state:?}");
            (state, expected) = (after(&state, report.best.unwrap()), expected.flipped());
        }
        assert_eq!(described(final_worth(&state).unwrap()).0, expected, "{state:?}");
    }
}

#[test]
fn every_answer_at_vanishing_agrees_with_its_whole_graph() {
    let start = GameState::new(Rules::VANISHING);
    let worths = vanishing_worths(&start, &[]);
    assert_eq!(master(&start, 0).plies, Some(13));
    let mut rng = fastrand::Rng::with_seed(7);
    for plies in 0..14 {
        let state = random_play(Rules::VANISHING, plies, &mut rng);
        if state.outcome().is_none() {
            check(&state, |next| worths[&next.to_string()]);
        }
    }
}

#[test]
fn a_win_at_vanishing_does_not_pass_through_a_third_repetition() {
    let worths = vanishing_worths(&GameState::new(Rules::VANISHING), &[]);
    let round = parse_moves("a1 c3 b3 b2 c2 b1 a3 c1").unwrap();
    let mut state = GameState::new(Rules::VANISHING);
    let mut seen = Vec::new();
    for &cell in round.iter().cycle().take(20) {
        state = after(&state, cell);
        seen.push(state.to_string());
    }
    let twice: Vec<String> = seen
        .iter()
        .filter(|&it| seen.iter().filter(|other| *other == it).count() > 1)
        .cloned()
        .collect();
    let with_history = vanishing_worths(&state, &twice);
    let next: Vec<String> = state.legal_cells().map(|it| after(&state, it).to_string()).collect();
    assert!(next.iter().any(|text| with_history[text] != worths[text]));
    check(&state, |next| with_history[&next.to_string()]);
}

#[test]
fn the_textbook_searches_agree_with_exhaustive_search() {
    let mut rng = fastrand::Rng::with_seed(8);
    let options = Options::new().with_scoring(Scoring::Distance);
    for (rules, plies) in
        [(Rules::MISERE, 3), (on("4x3k3", Rule::Gravity), 3), (Rules::ULTIMATE, 62)]
    {
        let mut exhaustive = Exhaustive::default();
        for _ in 0..10 {
            let state = random_play(rules, plies, &mut rng);
            let (value, plies) = described(exhaustive.worth(&state));
            for &algorithm in Algorithm::ALL.iter().filter(|it| it.is_minimax()) {
                let answer =
                    textbook::run(algorithm, &state, options, Limits::new(), &Control::new());
                assert_eq!(answer.value, value, "{state:?}");
                let report = state.choose(
                    Computer::Textbook(algorithm, None),
                    None,
                    Limits::new(),
                    &Control::new(),
                );
                assert_eq!(
                    (report.value, report.plies),
                    (value, plies.filter(|&it| it > 0)),
                    "{state:?}"
                );
            }
        }
    }
}

fn outcome(rules: Rules, players: [Computer; 2], seed: u64) -> Outcome {
    let mut game = Match::new(rules);
    let mut opponents = players.map(|player| player.opponent(Some(seed)));
    while game.result().is_none() {
        let opponent = &mut opponents[game.state().turn().index()];
        let decision = opponent.choose(&game, Limits::new().with_nodes(200_000), &Control::new());
        game.play(decision.unwrap().played).unwrap();
    }
    game.result().unwrap().outcome
}

#[test]
fn a_much_higher_level_outplays_a_lower_one_at_every_game() {
    for rules in GAMES {
        let mut standing = Standing::default();
        for (seed, mark) in (0..60).zip(tictactree::Mark::BOTH.into_iter().cycle()) {
            let mut players = [Level::Hard, Level::Beginner].map(Computer::Level);
            players.rotate_right(mark.index());
            standing.add(outcome(rules, players, seed), mark);
        }
        assert!(standing.score() > 0.65, "{rules:?}: {standing}");
    }
}

#[test]
fn below_master_the_limits_change_nothing_and_a_stop_still_gives_a_move() {
    let stopped = Control::new();
    stopped.stop();
    let wide = [Rule::Misere, Rule::Gravity].map(|rule| on("22x22k8", rule));
    for rules in GAMES.into_iter().chain(wide) {
        let state = random_play(rules, 3, &mut fastrand::Rng::with_seed(9));
        let textbook = Computer::Textbook(Algorithm::Minimax, None);
        for computer in Level::ALL.iter().copied().map(Computer::Level).chain([textbook]) {
            assert!(
                state.is_playable(
                    state.choose(computer, None, Limits::new(), &stopped).best.unwrap()
                )
            );
        }
        let hard = |limits| {
            state.choose(Computer::Level(Level::Hard), Some(1), limits, &Control::new()).best
        };
        assert_eq!(hard(Limits::new()), hard(Limits::new().with_time(std::time::Duration::ZERO)));
    }
}

#[test]
fn a_reason_is_true_under_the_rule() {
    for (rules, moves, cell, reason) in [
        (Rules::MISERE, "a1 a2 b1 b2", "c1", Some(Reason::Loses)),
        (Rules::MISERE, "a1 a2 b1 b2", "c3", Some(Reason::StaysSafe)),
        (Rules::MISERE, "a1 a2 b1 b2 a3 c1 c2", "b3", Some(Reason::StaysSafe)),
        (Rules::MISERE, "a1 a2 b1 b2 a3 c3 c2", "b3", Some(Reason::Corners)),
        (Rules::GRAVITY, "c1 c2 d1 d2", "e1", Some(Reason::DoubleThreat)),
        (Rules::GRAVITY, "c1 c2 d1 d2 a1", "e2", None),
        (Rules::GRAVITY, "c1 c2 d1 d2 a1", "b1", Some(Reason::Blocks)),
        // Neither end of O's three can be played yet.
        (Rules::GRAVITY, "c1 c2 d1 d2 g1 e1 g2 e2 a1", "a2", Some(Reason::Builds)),
        (Rules::VANISHING, "a1 a2 b1 b2", "c1", Some(Reason::Wins)),
        (Rules::VANISHING, "a1 a2 b1 a3 b3 c2", "c1", Some(Reason::Builds)),
        (Rules::ULTIMATE, "d4 b2 e4 e2", "f4", Some(Reason::WinsBoard)),
        (Rules::ULTIMATE, "d4 a1 a2 a4 b2 e4 e2", "f4", Some(Reason::Builds)),
        (Rules::ULTIMATE, "d4 a1 b2 e4 e2 e6 e8", "e5", Some(Reason::WinsBoard)),
        (Rules::ULTIMATE, "d4 b2 e4 d2 b5", "f4", Some(Reason::SavesBoard)),
    ] {
        assert_eq!(played(rules, moves).reason(cell.parse().unwrap()), reason, "{moves} {cell}");
    }
}

#[test]
fn a_review_blames_the_move_that_loses_under_the_rule() {
    let review = |rules, moves| {
        let limits = Limits::new().with_nodes(tictactree::Review::NODES);
        tictactree::Searcher::new().review(
            &GameState::new(rules),
            &parse_moves(moves).unwrap(),
            limits,
        )
    };
    // Only the centre draws at misère.
    let first = review(Rules::MISERE, "a1").unwrap().moves.remove(0);
    assert_eq!((first.grade, first.better), (Grade::Blunder, "b2".parse().ok()));
    let last = review(Rules::MISERE, "a1 a2 b1 b2 c1").unwrap().moves.remove(4);
    assert_eq!(last.value_after, Value::Loss);
    let gravity = review(Rules::GRAVITY, "d1 d2 c1 c2 e1 b1 f1").unwrap();
    assert_eq!((gravity.decisive, gravity.moves[3].value_after), (Some(3), Value::Loss));
    assert_eq!(review(Rules::GRAVITY, "d2"), None);
}
