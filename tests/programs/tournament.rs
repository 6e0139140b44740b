use serde_json::{Value, json};

use crate::bots::{Bots, EXAMPLE};
use crate::cli::{command, object, refusal, run};

fn column(table: &Value, name: &str) -> Value {
    table.as_array().unwrap().iter().map(|row| row[name].clone()).collect()
}

#[test]
fn every_pair_plays_each_opening_with_both_marks_and_every_game_is_written() {
    let bots = Bots::new();
    let line = "tournament hard random blocker --board 7x7k5 --games 4 --seed 1 --sgf g.sgf";
    let result = object(bots.command(line, &[]));
    assert_eq!((&result["games"], &result["finished"]), (&json!(12), &json!(true)));
    assert_eq!(column(&result["standings"], "games"), json!([8, 8, 8]));
    assert_eq!(result["standings"][2]["name"], "random");

    let games = object(bots.command("show g.sgf", &[]))["games"].as_array().unwrap().clone();
    let opening = |game: &Value| {
        game["moves"].as_array().unwrap()[..game["given"].as_u64().unwrap() as usize].to_vec()
    };
    assert_eq!(games.len(), 12);
    for game in &games {
        let is_return = |other: &&Value| {
            (&other["x"], &other["o"], opening(other)) == (&game["o"], &game["x"], opening(game))
        };
        assert!(!opening(game).is_empty() && game["result"] != "unfinished", "{game}");
        assert_eq!(games.iter().filter(is_return).count(), 1, "{game}");
    }
}

#[test]
fn a_seed_repeats_the_results_however_many_games_run_at_a_time() {
    let results = [1, 3].map(|jobs| {
        let table =
            &run(&format!("tournament easy 900 random --seed 7 --jobs {jobs}"))["standings"];
        ["name", "against", "rating", "error"].map(|name| column(table, name))
    });
    assert_eq!(results[0], results[1]);
}

#[test]
fn a_students_bot_gets_its_first_proven_mistake() {
    let bots = Bots::new();
    let example = bots.add("bot", EXAMPLE);
    let line = "tournament --games 2 --no-openings --jobs 1 --time 100 --seed 1";
    let standings = object(bots.command(line, &[&example, "master"]))["standings"].clone();
    assert_eq!(column(&standings, "name"), json!(["master", "My bot"]));
    assert_eq!(standings[0]["mistakes"]["first"], Value::Null);
    let first = &standings[1]["mistakes"]["first"];
    let text = |name: &str| first[name].as_str().unwrap();
    let truth = run(&format!("solve --all-moves --position {}", text("position")));
    assert_eq!(truth["value"], first["value_before"]);
    assert_eq!(truth["moves"][text("better")], first["value_before"]);
    assert_eq!(truth["moves"][text("move")], first["value_after"]);
    assert_ne!(first["value_before"], first["value_after"]);

    let printed = bots.command(line, &[&example, "master"]).output().unwrap().stdout;
    let printed = String::from_utf8(printed).unwrap();
    assert!(printed.contains(&format!("it played {} (", text("move"))), "{printed}");
}

#[test]
fn bots_with_one_name_are_told_apart_and_a_name_stays_text() {
    let bots = Bots::new();
    let players = ["plain", "crashes", "formula"].map(|habit| bots.fickle(habit));
    let line = "tournament --games 2 --no-openings --time 100 --csv t.csv --sgf g.sgf";
    let result = object(bots.command(line, &players.each_ref().map(String::as_str)));
    assert_eq!(
        (&result["forfeits"], &result["standings"][2]["name"]),
        (&json!(4), &json!("crashes"))
    );
    let mut table = csv::Reader::from_path(bots.file("t.csv")).unwrap();
    let mut names: Vec<String> = table.records().map(|row| row.unwrap()[1].to_owned()).collect();
    names.sort();
    assert_eq!(names, ["'=1+1]", "crashes", "plain"]);
    let games = &object(bots.command("show g.sgf", &[]))["games"];
    let count = |name, value: &str| {
        column(games, name).as_array().unwrap().iter().filter(|it| *it == value).count()
    };
    assert_eq!((count("x", "=1+1]"), count("recorded_reason", "foul")), (2, 4));
}

#[cfg(unix)]
#[test]
fn an_interrupted_tournament_keeps_its_finished_games() {
    use rustix::process::{Pid, Signal, kill_process};
    let bots = Bots::new();
    let line = "tournament random --games 100000 --time 100 --sgf g.sgf --csv t.csv --json";
    let mut command = bots.command(line, &[&bots.fickle("plain")]);
    let tournament = command.stdout(std::process::Stdio::piped()).spawn().unwrap();
    crate::bots::wait_until(|| bots.read("g.sgf").matches("(;").count() >= 3);
    kill_process(Pid::from_child(&tournament), Signal::INT).unwrap();
    let result: Value =
        serde_json::from_slice(&tournament.wait_with_output().unwrap().stdout).unwrap();
    assert_eq!((&result["finished"], &result["forfeits"]), (&json!(false), &json!(0)));
    let kept = object(bots.command("show g.sgf", &[]))["games"].as_array().unwrap().len();
    assert_eq!(result["games"], kept);
    let row = csv::Reader::from_path(bots.file("t.csv")).unwrap().records().next().unwrap();
    assert_eq!(row.unwrap()[6], kept.to_string());
}

#[test]
fn a_tournament_that_cannot_be_held_or_saved_is_refused_at_once() {
    for (line, status, cause) in [
        ("tournament easy", 2, "2 to 300 players"),
        ("tournament easy hard --games 3", 2, "an even number"),
        ("tournament easy hard --sgf no/such/folder/g.sgf", 1, "g.sgf"),
    ] {
        let message = refusal(command(line), status);
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn a_match_is_a_tournament_of_two_and_a_seed_repeats_it() {
    let flags = "easy blocker --board 6x6k4 --games 8 --seed 3";
    let duel = run(&format!("match {flags} --openings"));
    assert_eq!(duel, run(&format!("match {flags} --openings")));
    let standings = run(&format!("tournament {flags}"))["standings"].clone();
    let easy = standings.as_array().unwrap().iter().find(|row| row["name"] == "easy").unwrap();
    for field in ["games", "wins", "draws", "losses", "score"] {
        assert_eq!(duel[field], easy[field], "{field}");
    }
}

#[test]
fn the_table_opens_in_excel_with_every_name_as_text() {
    let bots = Bots::new();
    let names = ["Аня; 7б", "a;=1+1", "\u{202e}@b\u{1b}[2J"];
    let players: Vec<String> = (0..)
        .zip(names)
        .map(|(index, name)| bots.add(&format!("bot{index}"), &EXAMPLE.replace("My bot", name)))
        .collect();
    let players: Vec<&str> = players.iter().map(String::as_str).collect();
    let mut command = bots.command("tournament --games 2 --time 100 --csv t.csv", &players);
    let printed = String::from_utf8(command.output().unwrap().stdout).unwrap();
    assert!(printed.contains(" @b [2J ") && !printed.contains(['\u{1b}', '\u{202e}']), "{printed}");
    let table = bots.read("t.csv");
    assert!(table.starts_with("\u{feff}rank,name,"), "{table}");
    for cell in
        [",\"Аня; 7б\",", ",\"vs Аня; 7б\"", ",\"a;'=1+1\",", ",\"vs a;'=1+1\"", ",'@b [2J,"]
    {
        assert!(table.contains(cell), "{cell} is not in {table}");
    }
}

#[test]
fn one_file_cannot_take_both_the_table_and_the_games() {
    let bots = Bots::new();
    let refuse = |other: &str| {
        let line = format!("tournament easy random --games 2 --csv u --sgf {other}");
        assert!(refusal(bots.command(&line, &[]), 2).contains("the same file"), "{other}");
    };
    #[cfg(unix)]
    std::os::unix::fs::symlink("u", bots.file("link")).unwrap();
    let spellings: &[&str] = if cfg!(unix) { &["u", "./u", "link"] } else { &["u", "./u"] };
    spellings.iter().copied().for_each(refuse);
    assert!(!bots.file("u").exists());
    std::fs::write(bots.file("u"), "last term").unwrap();
    std::fs::hard_link(bots.file("u"), bots.file("hard")).unwrap();
    spellings.iter().copied().chain(["hard"]).for_each(refuse);
    assert_eq!(bots.read("u"), "last term");
}

#[test]
fn the_files_of_earlier_tournaments_are_kept() {
    let bots = Bots::new();
    let written = ["easy", "hard", "blocker"].map(|player| {
        object(bots.command("tournament random --games 2 --csv t.csv --sgf g.sgf", &[player]));
        ["t.csv", "g.sgf"].map(|name| bots.read(name))
    });
    assert!(written[0].iter().all(|text| text.contains("easy")));
    for number in [1, 2] {
        let kept = ["t.csv", "g.sgf"].map(|name| bots.read(&format!("{name}.{number}.bak")));
        assert_eq!(kept, written[number - 1]);
    }
}
