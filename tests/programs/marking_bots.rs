use std::fs;

use serde_json::{Value, json};

use crate::bots::{Bots, DEPTH_EXAMPLE, EXAMPLE, filled_in};
use crate::cli::{object, refusal};

fn named<'a>(rows: &'a Value, name: &str) -> &'a Value {
    rows.as_array().unwrap().iter().find(|it| it["name"] == name).expect(name)
}

#[test]
fn a_correct_minimax_gets_every_position_and_each_other_bot_its_first_error() {
    let bots = Bots::new();
    bots.solution();
    bots.add("=template", EXAMPLE);
    bots.add("syntax", &filled_in(EXAMPLE, "    return (0"));
    bots.add("greedy", &filled_in(EXAMPLE, "    return has_won(ME) - has_won(RIVAL)"));
    fs::create_dir(bots.file("Ann_17")).unwrap();
    bots.add("Ann_17/bot", &filled_in(EXAMPLE, "    return 1 // 0"));
    bots.add("Ann_17/helper", "");
    fs::write(bots.file("notes.txt"), "").unwrap();

    let marks = object(bots.command("grade-bots . --time 100 --csv marks.csv", &[]))["bots"].take();
    let best = &marks[0];
    assert_eq!(
        (&best["name"], &best["right"], &best["positions"]),
        (&json!("solution"), &json!(20), &json!(20))
    );
    assert_eq!((marks.as_array().unwrap().len(), &best["first_mistake"]), (5, &Value::Null));
    for name in ["=template", "greedy"] {
        let (bot, mistake) = (named(&marks, name), &named(&marks, name)["first_mistake"]);
        assert!(bot["right"].as_u64() <= Some(12) && mistake["move"] != mistake["better"], "{bot}");
    }
    let line = 1 + EXAMPLE.lines().position(|line| line.contains("Your search")).unwrap();
    for (name, error) in [
        ("syntax", "SyntaxError".into()),
        ("Ann_17/bot", format!("bot.py, line {line}: ZeroDivisionError")),
    ] {
        let bot = named(&marks, name);
        assert!(
            bot["right"] == 0 && bot["first_fault"].as_str().unwrap().contains(&error),
            "{bot}"
        );
    }
    assert!(bots.read("marks.csv").contains("\n'=template,"));
}

#[test]
fn a_depth_limit_is_marked_on_what_lies_within_it() {
    let bots = Bots::new();
    let search = "    if has_won(ME) or has_won(RIVAL) or not free_cells():
        return WIN * (has_won(ME) - has_won(RIVAL))
    if depth == 0:
        return evaluate()
    return (max if to_move == ME else min)(value_of(cell, to_move, depth) for cell in free_cells())";
    let solution = filled_in(DEPTH_EXAMPLE, search);
    bots.add("solution", &solution);
    bots.add("shallow", &solution.replace("DEPTH = 3", "DEPTH = 1"));
    let (_, documented) =
        DEPTH_EXAMPLE.lines().find_map(|line| line.split_once("tictactree-cli ")).unwrap();
    let marks = object(bots.command(&format!("{documented} --time 100"), &[]))["bots"].take();
    assert!(
        named(&marks, "solution")["right"] == 20
            && named(&marks, "shallow")["right"].as_u64() < Some(14),
        "{marks}"
    );
}

#[test]
fn a_tournament_takes_a_folder_and_a_bot_that_cannot_play_wins_nothing() {
    let bots = Bots::new();
    bots.solution();
    bots.add("template", EXAMPLE);
    bots.add("syntax", "(");
    bots.add(
        "crash",
        &filled_in(EXAMPLE, "    return 1 // 0").replace("if board else", "if True else"),
    );
    let table =
        object(bots.command("tournament . random --games 2 --time 100 --seed 1", &[]))["standings"]
            .take();
    assert_eq!((&table[0]["name"], &table[0]["losses"]), (&json!("solution"), &json!(0)));
    for name in ["syntax", "crash"] {
        assert_eq!(named(&table, name)["points"], 0.0, "{name}");
    }
}

#[test]
fn a_folder_without_bots_and_a_game_that_they_cannot_play_are_refused() {
    let bots = Bots::new();
    assert!(refusal(bots.command("grade-bots .", &[]), 2).contains("no .py file"));
    assert!(refusal(bots.command("grade-bots nowhere", &[]), 2).contains("cannot read nowhere"));
    bots.solution();
    assert!(
        refusal(bots.command("grade-bots . --rule gravity", &[]), 2).contains("only k in a row")
    );
}
