//! `analyse`, `explore`, whole lines and diagrams.

use std::fs;

use serde_json::{Value, json};

use crate::cli::{command, object, refusal, run};

const WON: &str = "i9,h10,h8,e7,d7,e6,g6,i6,h6,c4,d5,g4,h5,h4,f3,i4,g3,j3,i3,h2";

fn result_after(line: &Value) -> Value {
    let cells: Vec<&str> = line.as_array().unwrap().iter().filter_map(Value::as_str).collect();
    run(&format!("inspect --board 15x15 --moves {WON},{}", cells.join(",")))["result"].clone()
}

#[test]
fn analyse_gives_the_best_moves_with_their_lines() {
    let answer = run("analyse --position o.x/x../xoo --lines 2");
    let lines = answer["lines"].as_array().unwrap();
    assert_eq!(
        lines[0],
        json!({ "move": "b2", "value": "win", "plies": 1, "estimate": 1.0, "line": ["b2"], "same": [] })
    );
    assert_eq!((lines.len(), &lines[1]["value"]), (2, &json!("loss")));
    let open = run("analyse --board 15x15 --moves h8,i9,k6 --depth 4");
    assert_eq!((&open["depth"], &open["lines"][2]["value"]), (&json!(4), &json!("unknown")));
}

#[test]
fn twenty_lines_are_twenty_distinct_moves_and_an_even_pair_is_found() {
    let answer =
        run("analyse --board 15x15 --rule renju --moves h8,h9,h10,h7 --lines 20 --depth 2");
    let lines = answer["lines"].as_array().unwrap();
    let cells =
        lines.iter().flat_map(|it| it["same"].as_array().unwrap().iter().chain([&it["move"]]));
    let cells: Vec<&str> = cells.filter_map(Value::as_str).collect();
    assert_eq!(
        (lines.len(), std::collections::HashSet::<_>::from_iter(&cells).len()),
        (20, cells.len())
    );
    assert!(cells.len() > 30);
    let even = run("analyse --board 15x15 --moves h8,i9,l12 --even 2 --seed 1")["lines"][0].clone();
    assert_eq!(even["line"].as_array().unwrap().len(), 2);
    assert!((even["estimate"].as_f64().unwrap() - 0.5).abs() < 0.15);
}

#[test]
fn a_proven_win_runs_to_the_winning_move() {
    let asked = |what: &str| run(&format!("{what} --board 15x15 --moves {WON} --seed 1"));
    let lines = [
        asked("solve")["line"].clone(),
        asked("move --level master")["line"].clone(),
        asked("analyse --lines 1")["lines"][0]["line"].clone(),
    ];
    let x_has_won = run("inspect --position xxx/oo./...")["result"].clone();
    lines.iter().for_each(|line| assert_eq!(result_after(line), x_has_won, "{line}"));
}

#[test]
fn a_position_can_be_a_text_diagram() {
    let mut inspect = command("inspect --position");
    inspect.arg("  a b c\n3 O . X\n2 X . .\n1 X O O");
    assert_eq!(object(inspect), run("inspect --position o.x/x../xoo"));
}

#[test]
fn a_files_games_are_explored_and_drawn() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("db.sgf"), "(;RE[B+];B[hh];W[hg])(;RE[W+];B[hh];W[gh])").unwrap();
    let in_folder = |line: &str| {
        let mut command = command(line);
        command.current_dir(folder.path());
        command
    };
    let moves = object(in_folder("explore db.sgf --moves h8"))["moves"].clone();
    assert_eq!(
        moves,
        json!([{ "move": "h9", "games": [1, 2], "wins": 1, "draws": 0, "losses": 1 }])
    );
    for (name, start) in [("a.png", &b"\x89PNG"[..]), ("a.gif", b"GIF89a")] {
        object(in_folder(&format!("convert db.sgf {name} --game 1 --look stones --crop")));
        assert!(fs::read(folder.path().join(name)).unwrap().starts_with(start));
    }
    assert!(refusal(in_folder("convert db.sgf b.svg --game 1 --to 3"), 2).contains("no move 3"));
}

#[test]
fn a_review_blames_the_offer_that_loses() {
    let review = "review tests/data/faults/losing-offer.sgf --seed 1";
    let decisive = &run(review)["decisive"];
    assert_eq!((&decisive["number"], &decisive["move"]), (&json!(5), &json!("k8")));
    let text = String::from_utf8(command(review).output().unwrap().stdout).unwrap();
    assert!(text.contains("Move 5, the offer k8, decided the game"), "{text}");
}

#[test]
fn a_review_names_a_foul() {
    let review = "review tests/data/faults/overline-foul.sgf --rule renju --seed 1";
    let found = run(review);
    let foul = json!({ "point": "k8", "kind": "overline", "played": true, "forced": false });
    assert_eq!((&found["defeat"]["foul"], &found["moves"][10]["foul"]), (&foul, &foul));
    let text = String::from_utf8(command(review).output().unwrap().stdout).unwrap();
    assert!(text.contains("k8 is a foul: a forbidden overline"), "{text}");
}
