use serde_json::{Value, json};

use crate::cli::{command, refusal, run};

#[test]
fn puzzles_are_what_solve_says_they_are() {
    for (flags, moves) in
        [("--board 3x3", 2), ("--board 5x4k4 --exact", 3), ("--rule gravity --board 5x4k4", 3)]
    {
        let line = format!("puzzle --win-in {moves} --count 3 --seed 4 {flags}");
        let answer = run(&line);
        assert_eq!(answer, run(&line));
        assert_eq!(answer["puzzles"].as_array().unwrap().len(), 3);
        for puzzle in answer["puzzles"].as_array().unwrap() {
            let [board, rule, position, turn] =
                ["board", "rule", "position", "turn"].map(|field| puzzle[field].as_str().unwrap());
            let solution = run(&format!(
                "solve --all-moves --distance --board {board} --rule {rule} --position {position} --turn {turn}"
            ));
            let plies = json!(2 * moves - 1);
            assert_eq!((&solution["value"], &solution["plies"]), (&json!("win"), &plies));
            let values = solution["moves"].as_object().unwrap().iter();
            let quickest = values
                .filter(|&(cell, value)| value == "win" && solution["move_plies"][cell] == plies);
            assert_eq!(
                puzzle["solutions"],
                quickest.map(|(cell, _)| json!(cell)).collect::<Value>()
            );
        }
    }
}

#[test]
fn plain_puzzles_make_up_the_count_on_a_small_board() {
    // Exhaustive search finds 18 wins in three on 3×3, up to symmetry.
    let answer = run("puzzle --win-in 3 --count 18 --seed 1");
    let ids = answer["puzzles"].as_array().unwrap().iter().map(|puzzle| puzzle["id"].as_str());
    assert_eq!(ids.collect::<std::collections::HashSet<_>>().len(), 18);
}

#[test]
fn a_defence_is_printed_as_text_and_as_a_line() {
    let printed = |flags: &str| {
        let line = format!("puzzle --defend-in 2-3 --board 5x5k4 --seed 1{flags}");
        String::from_utf8(command(&line).output().unwrap().stdout).unwrap()
    };
    let puzzle: tictactree::Puzzle = printed(" --lines").parse().unwrap();
    let text = printed("");
    assert!(text.contains("the only move that does not lose"), "{text}");
    assert!(text.ends_with(&format!("solution: {}\n", puzzle.solutions()[0])), "{text}");
}

#[test]
fn a_hopeless_request_ends_with_its_cause() {
    for (flags, status, cause) in [
        ("--count 2", 2, "--win-in"),
        ("--win-in 0", 2, "whole number from 1"),
        ("--win-in 5-3", 2, "rising range"),
        ("--win-in 2 --count 0", 2, "--count"),
        ("--win-in 6", 2, "from 1 to 5 moves"),
        ("--win-in 2 --rule misere", 2, "no puzzles for the misere rule"),
        ("--win-in 2 --rule gravity --exact", 2, "contradicts"),
        ("--win-in 5 --seed 1", 1, "found 0 of 1"),
        ("--win-in 20 --board 22x22k8 --time 0", 1, "the time ran out"),
    ] {
        let message = refusal(command(&format!("puzzle {flags}")), status);
        assert!(message.contains(cause), "{flags}: {message}");
    }
}

#[test]
fn the_puzzles_of_a_file_are_left_out_in_any_charset() {
    let folder = tempfile::tempdir().unwrap();
    let lines = |flags: &str| {
        let mut command = command(&format!("puzzle --win-in 2 --count 3 --seed 1 --lines{flags}"));
        String::from_utf8(command.current_dir(folder.path()).output().unwrap().stdout).unwrap()
    };
    let first = lines("");
    let wide: Vec<u8> = first.encode_utf16().flat_map(u16::to_be_bytes).collect();
    std::fs::write(folder.path().join("plain"), &first).unwrap();
    std::fs::write(folder.path().join("wide"), wide).unwrap();
    let others = lines(" --without plain");
    assert_eq!(others.lines().filter(|line| !first.contains(line)).count(), 3);
    assert_eq!(lines(" --without wide --charset utf-16be"), others);
    #[cfg(unix)]
    assert!(refusal(command("puzzle --win-in 2 --without /dev/zero"), 2).contains("64 MiB"));
}
