//! What holds for every question to a searcher: its limits, its count of work, and its form as data.

use std::time::Duration;

use serde::Serialize;
use serde::de::DeserializeOwned;
use tictactree::analysis::Assessment;
use tictactree::{Cell, Control, GameState, Goal, Level, Limits, Rules, Searcher, Value, Variant};

use crate::support::*;

/// Far more than a question here may take, whether for the value, the distance or the line.
fn hard_positions() -> Vec<GameState> {
    let won = "i9 h10 h8 e7 d7 e6 g6 i6 h6 c4 d5 g4 h5 h4 f3 i4 g3 j3 i3 h2";
    let games = [
        (Rules::GOMOKU, "h8 i9 k6"),
        (Rules::GOMOKU, won),
        (Rules::RENJU, "h8 h9 j10 i9"),
        (rules("8x8k5"), "d4"),
        (rules("6x6k4"), ""),
        (Rules::GRAVITY, "b1 c1 a1"),
        (Rules::GRAVITY, "d1 d2 d3 d4 d5 c1 e1 f1 c2 c3 e2 e3 g1 b1"),
        (Rules::ULTIMATE, "e5"),
        (Rules::VANISHING, "b2"),
    ];
    games.map(|(rules, moves)| game(rules, moves).state().clone()).into()
}

/// Asks a searcher, and returns the nodes that the answer counts, if it does.
type Question = fn(&mut Searcher, &GameState, Limits) -> Option<u64>;

fn first_cell(state: &GameState) -> Cell {
    state.legal_cells().next().unwrap()
}

const QUESTIONS: [(&str, Question); 6] = [
    ("move", |searcher, state, limits| {
        let report = searcher.with_seed(Some(1)).best_move(state, Level::Master, limits);
        assert!(state.is_playable(report.best.unwrap()));
        Some(report.nodes)
    }),
    ("lines", |searcher, state, limits| Some(searcher.analyse(state, 3, limits, |_| {}).nodes)),
    ("values", |searcher, state, limits| Some(searcher.rate_moves(state, limits, |_| {}).nodes)),
    ("proof", |searcher, state, limits| {
        Some(searcher.solve(state, EVERYTHING.with_line(true), limits).nodes)
    }),
    ("review", |searcher, state, limits| {
        searcher.review(state, &[first_cell(state)], limits).and(None)
    }),
    ("winning line", |searcher, state, limits| {
        let proven = Assessment::proven(first_cell(state), Value::Win, None);
        searcher.winning_line(state, &proven, limits).and(None)
    }),
];

fn through_json<Data: Serialize + DeserializeOwned>(data: &Data) -> Data {
    serde_json::from_str(&serde_json::to_string(data).unwrap()).unwrap()
}

#[test]
fn a_limit_covers_all_of_the_work_and_the_answer_counts_it() {
    const NODES: u64 = 30_000;
    for state in hard_positions() {
        for (&(question, ask), threads) in QUESTIONS.iter().flat_map(|it| [(it, 1), (it, 2)]) {
            let (limits, control) = (Limits::new().with_nodes(NODES), Control::new());
            let mut searcher = Searcher::new();
            searcher.with_control(&control);
            let counted = ask(&mut searcher, &state, limits.with_threads(threads));
            let counted = counted.unwrap_or(control.nodes());
            assert_eq!(counted, control.nodes(), "{state:?} {question:?}");
            // A review of one move has two positions. A search looks at its limits only now and then.
            let allowed = if question == "review" { 2 * NODES } else { NODES };
            assert!(counted < allowed + 2_500, "{counted} nodes: {state:?} {question:?}");
        }
    }
}

#[test]
fn a_serialised_position_keeps_its_repetitions_and_its_foul() {
    let mut rng = fastrand::Rng::with_seed(1);
    let all = [Rules::VANISHING, Rules::ULTIMATE, Rules::MISERE, Rules::GRAVITY, rules("5x4k4")];
    for rules in all.repeat(20) {
        let mut state = GameState::new(rules);
        while let Some(cell) = rng.choice(state.legal_cells().collect::<Vec<_>>()) {
            state = after(&state, cell);
            let read = through_json(&state);
            assert!(read.legal_cells().eq(state.legal_cells()), "{state:?}");
            assert_eq!(
                (read.result(), format!("{read:?}")),
                (state.result(), format!("{state:?}"))
            );
            assert!(rules != Rules::VANISHING || read == state, "{state:?}");
        }
    }
    let foul = game(Rules::RENJU, "f8 a1 g8 a3 h9 a5 h10 a7 h8").state().clone();
    assert!(foul.outcome().is_some());
    assert_eq!(through_json(&foul), foul);
}

#[test]
fn limits_from_elsewhere_cannot_break_a_search() {
    let text =
        r#"{"time":{"secs":18446744073709551615,"nanos":0},"nodes":100,"threads":0,"memory":0}"#;
    let limits: Limits = serde_json::from_str(text).unwrap();
    for state in hard_positions() {
        for (_, ask) in QUESTIONS {
            assert!(ask(&mut Searcher::new(), &state, limits).is_none_or(|nodes| nodes < 5_000));
        }
    }
}

#[test]
fn only_master_against_the_clock_gains_from_its_last_search() {
    let state = gomoku("h8 i9 j8");
    let nodes = |limits| {
        let mut searcher = Searcher::new();
        [(); 2].map(|()| searcher.best_move(&state, Level::Master, limits).nodes)
    };
    let [first, second] = nodes(Limits::new().with_time(Duration::from_secs(3600)).with_depth(8));
    assert!(second < first, "{first}, then {second} nodes");
    let [first, second] = nodes(Limits::new().with_nodes(1_000_000).with_depth(8));
    assert_eq!(first, second);
}

/// On these boards the engine answers alone. The last of its lines stands for all the other moves.
#[test]
fn however_many_lines_are_asked_for_no_two_proofs_disagree() {
    let mut proofs = 0;
    for state in random_set_ups(&["9x9k4", "10x8k5", "10x10k5"], 68, 24) {
        let mut known = std::collections::HashMap::new();
        for lines in [1, 2, 3, 7, usize::MAX] {
            Searcher::new().analyse(&state, lines, Limits::new().with_nodes(15_000), |analysis| {
                for it in analysis.lines.iter().chain(&analysis.others) {
                    if it.value != Value::Unknown {
                        assert_eq!(
                            *known.entry(it.cell).or_insert(it.value),
                            it.value,
                            "{state:?} {it:?}"
                        );
                    }
                }
            });
        }
        for (cell, value) in known.into_iter().filter(|(cell, _)| cell.row() == cell.column()) {
            let limits = Limits::new().with_nodes(20_000);
            let truth = Searcher::new().solve(&after(&state, cell), Goal::VALUE, limits).value;
            assert!([value, Value::Unknown].contains(&truth.flipped()), "{state:?} {cell}");
            proofs += usize::from(truth != Value::Unknown);
        }
    }
    assert!(proofs > 50, "{proofs}");
}
