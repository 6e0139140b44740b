//! `show`, `convert` and `review`.

use std::fs;
use std::process::Command;

use serde_json::{Value, json};

use crate::cli::{command, object, refusal, run};

struct Folder(tempfile::TempDir);

impl Folder {
    /// A folder whose only file is `c.sgf`.
    fn with(content: impl AsRef<[u8]>) -> Self {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("c.sgf"), content).unwrap();
        Self(folder)
    }

    fn command(&self, line: &str) -> Command {
        let mut command = command(line);
        command.current_dir(self.0.path());
        command
    }

    fn run(&self, line: &str) -> Value {
        object(self.command(line))
    }

    /// Standard output, then standard error.
    fn text(&self, line: &str) -> String {
        let output = self.command(line).output().unwrap();
        assert!(output.status.success());
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }
}

fn column(rows: &Value, name: &str) -> Value {
    rows.as_array().unwrap().iter().map(|row| row[name].clone()).collect()
}

#[test]
fn show_gives_the_rule_and_the_recorded_result_beside_the_replayed_one() {
    let folder = Folder::with("(;RU[1]PB[Ann]PW[Bo]RE[W+R];B[hh](;W[ii])(;W[aa]KC[2]))(;RE[0])(;)");
    let games = &folder.run("show c.sgf")["games"];
    assert_eq!(
        games[0],
        json!({
            "number": 1, "board": "15x15k5", "rule": "standard", "exact": true, "start": null,
            "first": "x", "moves": ["h8", "i7"], "result": "unfinished", "recorded": "o",
            "recorded_reason": "resignation", "title": "Ann – Bo", "x": "Ann", "o": "Bo",
            "event": null, "round": null, "date": null, "opening": null, "given": 0, "reason": null, "rule_assumed": false,
        })
    );
    assert_eq!(column(games, "recorded"), json!(["o", "draw", null]));
    assert!(folder.text("show c.sgf").contains("the file says: O wins (resignation)"));
    folder.run("convert c.sgf d.sgf");
    assert_eq!(&folder.run("show d.sgf")["games"], games);
}

#[test]
fn show_lists_the_games_around_an_illegal_one() {
    let folder = Folder::with("(;B[hh];B[ii])(;B[hh];W[ii])\n(;GM[2])(;B[aa])");
    let answer = folder.run("show c.sgf");
    assert_eq!(column(&answer["games"], "moves"), json!([["h8", "i7"], ["a15"]]));
    assert_eq!(column(&answer["games"], "number"), json!([2, 4]));
    assert_eq!(answer["skipped"], json!([1, 3]));
    let text = folder.text("show c.sgf");
    assert!(text.contains("Game 4:") && text.contains("game 1, line 1: X moves out of turn"));

    assert!(refusal(folder.command("show c.sgf --game 3 --json"), 2).contains("game 3, line 2"));
    assert!(refusal(folder.command("show c.sgf --game 5"), 2).contains("the last is 4"));
    assert!(refusal(folder.command("convert c.sgf d.sgf"), 2).contains("--game N"));
    let hopeless = Folder::with("(;B[hh];B[ii])(;B[zz])");
    assert!(refusal(hopeless.command("show c.sgf --json"), 2).contains("game 1, line 1"));
}

#[test]
fn every_command_takes_o_first_a_pass_and_an_unequal_set_up() {
    let folder = Folder::with("(;Sz[3]RE[W+]AW[aa][cb];W[bb];B[];W[cc])");
    let game = &folder.run("show c.sgf")["games"][0];
    assert_eq!([&game["start"], &game["first"], &game["result"]], ["o../..o/...", "o", "o"]);
    assert_eq!(game["moves"], json!(["b2", "pass", "c1"]));
    let review = folder.run("review c.sgf");
    assert_eq!(column(&review["moves"], "move"), game["moves"]);
    assert_eq!(column(&review["moves"], "player"), json!(["o", "x", "o"]));
    assert_eq!(column(&review["moves"], "grade"), json!(["best", null, "best"]));
    folder.run("convert c.sgf d.sgf");
    assert_eq!(&folder.run("show d.sgf")["games"][0], game);
    folder.run("convert c.sgf d.svg");
    assert_eq!(folder.read("d.svg").matches("<circle").count(), 4);
}

#[test]
fn review_counts_passes_in_the_deciding_moves_number() {
    let folder = Folder::with("(;SZ[3];B[];W[];B[aa];W[bb];B[cc];W[ac];B[ca];W[ba];B[cb];W[])");
    let decisive = &folder.run("review c.sgf")["decisive"];
    assert_eq!([&decisive["number"], &decisive["move"]], [&json!(6), &json!("a1")]);
}

#[test]
fn closing_passes_and_undone_moves_are_not_moves_of_the_game() {
    for (text, omitted) in [("(;B[hh];W[];B[tt])", "details"), ("(;KV[1]KU[i7];B[hh])", "undone")] {
        let folder = Folder::with(text);
        assert_eq!(folder.run("convert c.sgf d.psq")["omitted"], json!([omitted]));
        folder.run("convert c.sgf d.sgf");
        assert_eq!(folder.read("d.sgf").contains("KU[i7]"), omitted == "undone");
        for name in ["c.sgf", "d.psq", "d.sgf"] {
            assert_eq!(folder.run(&format!("show {name}"))["games"][0]["moves"], json!(["h8"]));
        }
    }
}

#[test]
fn convert_writes_an_old_main_line_without_ko() {
    let folder = Folder::with("(;KV[1]KP[human easy]KO[b14]KE[B+R](;B[aa])(;B[bb]))");
    folder.run("convert c.sgf d.sgf");
    assert!(!folder.read("d.sgf").contains("KO["));
    let game = &folder.run("show d.sgf")["games"][0];
    assert_eq!([&game["moves"], &game["recorded"]], [&json!(["b14"]), &json!("x")]);
}

#[test]
fn convert_keeps_a_backup_of_the_games_that_it_replaces() {
    let two = "(;B[aa])(;B[bb])";
    let folder = Folder::with(two);
    assert!(folder.text("convert c.sgf c.sgf --game 1").contains("kept in c.sgf.1.bak"));
    assert_eq!(folder.read("c.sgf.1.bak"), two);
    assert_eq!(column(&folder.run("show c.sgf")["games"], "moves"), json!([["a15"]]));

    assert_eq!(folder.run("convert c.sgf c.sgf")["backup"], Value::Null);
    assert_eq!(folder.run("convert c.sgf new.psq")["backup"], Value::Null);
    let first = folder.read("c.sgf");
    assert_eq!(folder.run("convert c.sgf.1.bak c.sgf --game 2")["backup"], "c.sgf.2.bak");
    assert_eq!([folder.read("c.sgf.1.bak"), folder.read("c.sgf.2.bak")], [two, &first]);
    assert_eq!(fs::read_dir(folder.0.path()).unwrap().count(), 4);
}

#[test]
fn text_that_is_not_in_the_declared_charset_is_reported() {
    let folder = Folder::with(b"(;CA[UTF-8]PB[Dvo\xf8\xe1k];B[hh])");
    assert!(folder.text("show c.sgf").contains("not in the file's charset"));
}

#[test]
fn a_rule_that_is_assumed_is_said_to_be_and_the_flag_replaces_it() {
    let folder = Folder::with("f8 e10 g8 k11 h9 d5 h10 l6 h8");
    let shown = |line| {
        ["rule", "rule_assumed", "result"].map(|key| folder.run(line)["games"][0][key].clone())
    };
    assert_eq!(shown("show c.sgf"), [json!("freestyle"), json!(true), json!("unfinished")]);
    assert!(folder.text("show c.sgf").contains("freestyle assumed"));
    folder.run("convert c.sgf r.psq --rule renju");
    for line in ["show c.sgf --rule renju", "show r.psq"] {
        assert_eq!(shown(line), [json!("renju"), json!(false), json!("o")]);
    }
    let review = folder.run("review c.sgf --rule renju --time 0.01");
    assert_eq!(review["moves"][8]["value_after"], "loss");
}

#[test]
fn every_command_tells_the_charset_and_takes_another() {
    let folder = Folder::with(include_bytes!("../data/faults/resaved-utf8.sgf"));
    for line in ["show c.sgf", "explore c.sgf", "convert c.sgf d.sgf", "review c.sgf --time 0.01"] {
        assert_eq!(folder.run(line)["charset"], "windows-1251");
        let text = folder.text(line);
        assert!(text.contains("windows-1251") && text.contains("freestyle assumed"), "{text}");
        assert!(!folder.text(&format!("{line} --charset utf-8")).contains("--charset"));
    }
    assert!(folder.read("d.sgf").contains("PB[Сушков]"));
    assert!(refusal(folder.command("show c.sgf --charset klingon"), 2).contains("GBK"));
}

#[test]
fn explore_counts_a_file_under_one_rule() {
    let club = Folder::with(include_bytes!("../data/faults/club-no-rule.sgf"));
    for (flag, rule, is_assumed) in [("", "standard", true), (" --rule renju", "renju", false)] {
        let answer = club.run(&format!("explore c.sgf{flag}"));
        assert_eq!([&answer["rule"], &answer["rule_assumed"]], [&json!(rule), &json!(is_assumed)]);
        assert_eq!(answer["moves"][0]["games"].as_array().unwrap().len(), 21);
    }
    let foul = Folder::with(include_bytes!("../data/faults/overline-foul.sgf"));
    assert_eq!(foul.run("explore c.sgf")["moves"][0]["losses"], 1);
    let gravity = Folder::with("4453\n4454\n12");
    assert_eq!(
        column(&gravity.run("explore c.sgf --moves 445")["moves"], "move"),
        json!(["c1", "d3"])
    );
}

#[test]
fn a_picture_that_replaces_a_file_names_the_backup() {
    let folder = Folder::with("(;B[hh])");
    folder.run("convert c.sgf d.svg");
    assert_eq!(folder.run("convert c.sgf d.svg --crop")["backup"], "d.svg.1.bak");
}

#[test]
fn no_text_of_a_file_steers_the_terminal() {
    let folder = Folder::with("(;PB[\x1b[2J]PW[\u{9b}1m];B[hh])(;GM[\x1b[2J])(;B[\x1bc])");
    let text =
        folder.text("show c.sgf") + &refusal(folder.command("explore c.sgf --moves \x1bc"), 2);
    assert!(!text.contains(['\x1b', '\u{9b}']), "{text:?}");
}

#[test]
fn many_games_keep_their_order() {
    let games: String = (1..=2_500).map(|number| format!("(;PB[{number}];B[hh])")).collect();
    let folder = Folder::with(games);
    folder.run("convert c.sgf d.sgf");
    let shown = folder.run("show d.sgf");
    assert_eq!(
        column(&shown["games"], "x"),
        Value::from_iter((1..=2_500).map(|it| it.to_string()))
    );
    assert_eq!(column(&shown["games"], "number"), Value::from_iter(1..=2_500));
}

#[test]
fn a_link_is_made_from_flags_or_a_file_and_read_wherever_a_file_is() {
    let link = |line: &str| run(line)["link"].as_str().unwrap().to_owned();
    let plain = link("link --rule caro --board 19x19 --moves k10,k11");
    let shown = &run(&format!("show https://example.org/#{}", plain.rsplit('#').next().unwrap()))["games"]
        [0];
    assert_eq!((&shown["board"], &shown["rule"]), (&json!("19x19k5"), &json!("caro")));
    assert_eq!(shown["moves"], json!(["k10", "k11"]));

    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("links.txt");
    let original = "tests/data/faults/gbk-names.sgf";
    std::fs::write(&file, format!("{}\r\n{plain}\r\n", link(&format!("link {original}")))).unwrap();
    let mut show = command("show");
    show.arg(&file);
    let games = &object(show)["games"];
    assert_eq!(
        (&games[0], &games[1]["moves"]),
        (&run(&format!("show {original}"))["games"][0], &shown["moves"])
    );
    assert!(
        refusal(command(&format!("show {}", &plain[..plain.len() - 1])), 2).contains("damaged")
    );
}
