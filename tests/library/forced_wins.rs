//! Wins by threats on 15×15: their lines, their certificates, and who else sees them.

use tictactree::rules::Outcome;
use tictactree::search::{Engine, Solution};
use tictactree::{
    Control, GameState, Goal, Level, Limits, Rule, Rules, Searcher, Value, Variant, certify, solve,
    verify,
};

use crate::support::after;

const WITH_LINE: Goal = Goal::VALUE.with_line(true);

fn within(nodes: u64) -> Limits {
    Limits::new().with_nodes(nodes)
}

/// From games between weak players: the first position of each with a long forced result.
fn decided(rule: Rule) -> impl Iterator<Item = (GameState, Solution)> {
    let first = move |seed| {
        let mut state = GameState::new(Rules::GOMOKU.with_rule(rule).unwrap());
        while state.outcome().is_none() {
            let solution = solve(&state, WITH_LINE, within(4_000), &Control::new());
            if solution.line.len() >= 11 {
                return Some((state, solution));
            }
            let report =
                state.choose(Level::Medium.into(), Some(seed), Limits::new(), &Control::new());
            state = after(&state, report.best?);
        }
        None
    };
    (0..).filter_map(first)
}

fn certificate(state: &GameState) -> (Value, String) {
    let mut text = Vec::new();
    let (solution, written) = certify(state, WITH_LINE, Limits::new(), &Control::new(), &mut text);
    written.unwrap();
    (solution.value, String::from_utf8(text).unwrap())
}

#[test]
fn a_line_is_legal_play_to_the_winners_five_under_every_rule() {
    for rule in [Rule::Freestyle, Rule::Standard, Rule::Renju, Rule::Caro, Rule::CaroExact] {
        for (state, solution) in decided(rule).take(4) {
            let end = solution.line.iter().fold(state.clone(), |state, &cell| after(&state, cell));
            let mover = state.turn();
            let winner = if solution.value == Value::Win { mover } else { mover.opponent() };
            assert_eq!(end.outcome(), Some(Outcome::Win(winner)), "{state}");
            assert_eq!((solution.best, solution.plies), (Some(solution.line[0]), None));
        }
    }
}

#[test]
fn a_win_survives_every_reply_under_the_rules_without_certificates() {
    for rule in [Rule::Renju, Rule::Caro] {
        let (state, solution) = decided(rule).find(|(_, it)| it.value == Value::Win).unwrap();
        let lost = after(&state, solution.line[0]);
        for reply in lost.legal_cells() {
            let found = solve(&after(&lost, reply), Goal::VALUE, within(300_000), &Control::new());
            assert_eq!(found.value, Value::Win, "{lost} {reply}");
        }
    }
}

#[test]
fn long_wins_and_losses_are_certified() {
    let mut has_fours = false;
    for rule in [Rule::Freestyle, Rule::Standard] {
        for (state, solution) in decided(rule).take(5) {
            let next = after(&state, solution.line[0]);
            for (state, expected) in [(state, solution.value), (next, solution.value.flipped())] {
                let (value, text) = certificate(&state);
                assert_eq!((value, verify(text.as_bytes()).unwrap().value), (expected, expected));
                has_fours |=
                    text.lines().any(|it| it.starts_with("fork") && it.split(' ').count() > 2);
            }
        }
    }
    assert!(has_fours);
}

#[test]
fn each_false_fork_after_fours_is_refused_with_its_reason() {
    // X's four at e1 is blocked at f1.
    let open = "........./........./........./....x..../....x..../........./oxxx.....";
    // Here that block gives O a four.
    let counter = "........./........./........./....xo.../....xo.../.....o.../oxxx.....";
    for (rows, fork, reason) in [
        (open, "e2 e1", "e2 does not make just one threat"),
        (open, "e1 f1", "the cell is taken"),
        (open, "e1 a7", "a7 makes no two threats"),
        (counter, "e1 e2", "O wins after e2"),
    ] {
        let heading = "tictactree-certificate 2\nboard 9x7k5\nrule freestyle";
        let text =
            format!("{heading}\nposition {rows}\nturn o\nvalue loss\nstrategy x\nfork {fork}");
        assert_eq!(verify(text.as_bytes()).unwrap_err().reason, reason);
    }
}

#[test]
fn no_certificate_still_holds_where_one_more_stone_turns_the_game() {
    let (mut accepted, mut refused) = (0, 0);
    for (state, _) in decided(Rule::Freestyle).take(2).chain(decided(Rule::Standard).take(2)) {
        let (value, text) = certificate(&state);
        let loser = if value == Value::Win { state.turn().opponent() } else { state.turn() };
        for cell in state
            .free_cells()
            .filter(|cell| (4..11).contains(&cell.row()) && (4..11).contains(&cell.column()))
        {
            let marks = state.marks().chain([(cell, loser)]);
            let altered = GameState::set_up(state.rules(), marks, state.turn()).unwrap();
            let rows = |state: &GameState| format!("position {state}");
            if verify(text.replace(&rows(&state), &rows(&altered)).as_bytes()).is_err() {
                refused += 1;
                continue;
            }
            assert_eq!(
                solve(&altered, Goal::VALUE, within(1_000_000), &Control::new()).value,
                value
            );
            accepted += 1;
        }
    }
    assert!(accepted > 10 && refused > 10, "{accepted} accepted, {refused} refused");
}

#[test]
fn master_and_analysis_prove_more_than_the_engine_alone() {
    let (limits, mut proven) = (within(12_000), [0; 3]);
    for (state, solution) in decided(Rule::Freestyle).filter(|it| it.1.value == Value::Win).take(25)
    {
        let values = [
            Engine::new(1 << 20).search(&state, limits, &Control::new()).unwrap().value,
            Searcher::new().best_move(&state, Level::Master, limits).value,
            Searcher::new().analyse(&state, 1, limits, |_| {}).lines[0].value,
        ];
        for (count, value) in proven.iter_mut().zip(values) {
            assert!([Value::Unknown, solution.value].contains(&value), "{state}");
            *count += usize::from(value == Value::Win);
        }
    }
    assert!(proven[0] < proven[1].min(proven[2]), "{proven:?}");
}
