//! The commands under the rules that are not k in a row.

use serde_json::json;

use crate::cli::{command, object, refusal, run};

const RULES: [&str; 4] = ["misere", "gravity", "vanishing", "ultimate"];

#[test]
fn a_rule_implies_its_board_and_its_usual_line() {
    for (flags, board, legal) in [
        ("--rule MISERE", "3x3k3", 9),
        ("--rule misère --board 4x4", "4x4k4", 16),
        ("--rule gravity", "7x6k4", 7),
        ("--rule gravity --board 8x7", "8x7k4", 8),
        ("--rule gravity --board 8x7k5", "8x7k5", 8),
        ("--rule gravity --position ...../...../...../...../..x..", "5x5k4", 5),
        ("--rule vanishing --position x.x/.o./...@c3,b2,a3", "3x3k3", 6),
        ("--rule ultimate --board 9x9 --moves e5", "9x9k3", 8),
    ] {
        let answer = run(&format!("inspect {flags}"));
        assert_eq!(
            (&answer["board"], &answer["forbidden"]),
            (&json!(board), &json!([])),
            "{flags}"
        );
        assert_eq!(answer["legal"].as_array().unwrap().len(), legal, "{flags}");
    }
    assert_eq!(run("inspect --rule misere --moves a1,a2,b1,b2,c1")["result"], "o");
}

#[test]
fn what_a_rule_forbids_is_refused_with_its_cause() {
    for (flags, cause) in [
        ("gravity --moves d2", "falls to d1"),
        ("gravity --position x../.../...", "floats"),
        ("gravity --exact", "contradicts"),
        ("misere --moves b2,pass", "no pass"),
        ("vanishing --board 4x4", "3x3k3 only"),
        ("vanishing --position x.x/.o./...", "oldest first"),
        ("ultimate --moves e5,a1", "between d4 and f6"),
    ] {
        let message = refusal(command(&format!("move --rule {flags}")), 2);
        assert!(message.contains(cause), "{flags}: {message}");
    }
}

#[test]
fn solve_and_move_follow_the_rule() {
    let misere = run("solve --rule misere --all-moves");
    assert_eq!([&misere["value"], &misere["best"], &misere["moves"]["a1"]], ["draw", "b2", "loss"]);
    assert_eq!(run("solve --rule misere --moves a1,a2,b1,b2,c1")["value"], "win");
    assert_eq!(run("solve --rule vanishing --distance")["plies"], 13);
    let gravity = run("move --rule gravity --moves c1,c2,d1,d2 --seed 1");
    assert_eq!([&gravity["plies"], &gravity["reason"]], [&json!(3), &json!("double-threat")]);
}

#[test]
fn every_game_has_trees_comparisons_and_matches() {
    for (rule, nodes) in RULES.into_iter().zip([82, 57, 82, 802]) {
        let tree = run(&format!("tree --rule {rule} --algorithm minimax --depth 2"));
        assert_eq!((&tree["rule"], &tree["nodes"]), (&json!(rule), &json!(nodes)));
        let row = &run(&format!("compare --rule {rule} --depth 2"))["rows"][0];
        assert_eq!((&row["rule"], &row["nodes"]), (&json!(rule), &json!(nodes)));
        let contest =
            run(&format!("match hard blocker --rule {rule} --games 4 --openings --seed 1"));
        assert_eq!([&contest["rule"], &contest["games"]], [&json!(rule), &json!(4)]);
    }
}

#[test]
fn a_file_is_shown_reviewed_and_converted_under_its_rule() {
    let folder = tempfile::tempdir().unwrap();
    let text = "(;RU[misere];B[ac];W[ab];B[bc];W[bb];B[cc])";
    std::fs::write(folder.path().join("a.sgf"), text).unwrap();
    let there = |line| {
        let mut command = command(line);
        command.current_dir(folder.path());
        command
    };
    object(there("convert a.sgf b.sgf"));
    let game = &object(there("show b.sgf"))["games"][0];
    assert_eq!([&game["rule"], &game["result"]], ["misere", "o"]);
    assert_eq!(object(there("review b.sgf --seed 1"))["moves"][0]["better"], "b2");
    assert!(refusal(there("convert b.sgf c.psq"), 2).contains("misere"));
}
