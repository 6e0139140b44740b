use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::{Value, json};

use crate::cli::{command, object, refusal, run};

const TEXTBOOK: &str = "[[3,12,8],[2,4,6],[14,5,2]]";

fn text(line: &str) -> String {
    String::from_utf8(command(line).output().unwrap().stdout).unwrap()
}

#[test]
fn the_textbooks_tree_is_searched_as_a_position_is() {
    let answer = run(&format!("tree --leaves {TEXTBOOK}"));
    assert_eq!(
        [&answer["score"], &answer["nodes"], &answer["pruned"]],
        [&json!(3.0), &json!(11), &json!([4, 5])]
    );
    let cut = answer["tree"].as_array().unwrap().iter().filter(|node| node["kind"] == "pruned");
    assert_eq!(cut.map(|node| node["position"].as_str().unwrap()).collect::<Vec<_>>(), ["4", "6"]);
    assert_eq!(run(&format!("tree --leaves {TEXTBOOK} --algorithm minimax"))["nodes"], 13);
    assert_eq!(run(&format!("tree --leaves {TEXTBOOK} --root min"))["score"], 6.0);
    assert_eq!(run("tree --leaves [[3,5],[3,9]] --ties search")["pruned"], json!([]));
    assert!(text(&format!("tree --leaves {TEXTBOOK} --lang ru")).contains("Альфа-бета · 11 узлов"));
}

#[test]
fn an_exercise_is_what_tree_says_it_is_and_its_code_gives_it_again() {
    for flags in ["--depth 2 --branching 2", "--depth 4 --branching 3 --root min --ties search"] {
        let exercise = run(&format!("exercise {flags} --seed 9"));
        let [root, ties, code] =
            ["root", "ties", "code"].map(|field| exercise[field].as_str().unwrap());
        let tree =
            run(&format!("tree --leaves {} --root {root} --ties {ties}", exercise["leaves"]));
        assert_eq!(
            (exercise["score"].as_f64(), &exercise["pruned"]),
            (tree["score"].as_f64(), &tree["pruned"])
        );
        assert_ne!(exercise["pruned"], json!([]));
        assert_eq!(run(&format!("exercise --code {code}")), exercise);
    }
}

#[test]
fn a_worksheet_has_a_page_for_each_name_and_a_key_of_its_own() {
    let folder = tempfile::tempdir().unwrap();
    let names = [
        "</text><script>&amp;",
        "Ученик { $code } \u{ffff}\u{1}",
        "=SUM(A1) \\ (",
        "\u{202e}A\u{301}",
    ];
    fs::write(folder.path().join("class.txt"), names.join("\r\n")).unwrap();
    let mut worksheet = command("worksheet --names class.txt --depth 2 --lang ru --seed 3");
    worksheet.current_dir(folder.path());
    let answer = object(worksheet);
    let sheets = answer["sheets"].as_array().unwrap();
    assert_eq!(sheets.iter().map(|sheet| sheet["name"].clone()).collect::<Value>(), json!(names));
    // The key begins with a page that lists all answers.
    for (field, pages) in [("file", 4), ("key", 5)] {
        let pdf = fs::read(folder.path().join(answer[field].as_str().unwrap())).unwrap();
        let pdf = String::from_utf8_lossy(&pdf);
        assert_eq!(pdf.matches("/MediaBox[0 0 595 842]").count(), pages, "{field}");
    }
}

fn worksheet(folder: &Path, flags: &str) -> Command {
    let mut worksheet = command(format!("worksheet --depth 2 {flags}").trim());
    worksheet.current_dir(folder);
    worksheet
}

#[test]
fn an_unclear_class_list_is_refused_until_its_columns_are_named() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.csv"), "Town,Kin,Called\nLeeds,Lee,Ann\nYork,Chen,Bo\n")
        .unwrap();
    let with = |flags| worksheet(folder.path(), &format!("--names a.csv {flags}"));
    assert!(refusal(with(""), 2).contains("1  \"Town\"\n  2  \"Kin\"\n  3  \"Called\""));
    assert!(refusal(with("--column 4"), 2).contains("no column \"4\""));
    assert!(!folder.path().join("homework.pdf").exists());
    let sheets = &object(with("--column called --column 2"))["sheets"];
    assert_eq!(
        [&sheets[0]["name"], &sheets[1]["name"], &sheets[2]],
        [&json!("Ann Lee"), &json!("Bo Chen"), &Value::Null]
    );
}

#[test]
fn a_class_lists_charset_is_said_and_can_be_named() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.txt"), b"\xc0\xee\xc3\xf7").unwrap();
    let with = |flags| worksheet(folder.path(), &format!("--names a.txt {flags}"));
    assert!(
        String::from_utf8_lossy(&with("").output().unwrap().stderr).contains("a.txt is read as ")
    );
    assert_eq!(object(with("--charset gbk"))["sheets"][0]["name"], "李明");
    assert!(refusal(with("--charset utf-8"), 2).contains("not UTF-8"));
}

#[test]
fn a_second_homework_loses_neither_the_first_ones_sheets_nor_its_key() {
    let folder = tempfile::tempdir().unwrap();
    let read = |names: [&str; 2]| names.map(|name| fs::read(folder.path().join(name)).unwrap());
    let files = ["homework.pdf", "homework-key.pdf"];
    object(worksheet(folder.path(), "--seed 1"));
    let first = read(files);

    refusal(worksheet(folder.path(), "--seed 2 --key missing/key.pdf"), 1);
    refusal(worksheet(folder.path(), "--seed 2 -o missing/a.pdf --key homework-key.pdf"), 1);
    assert!(read(files) == first && fs::read_dir(folder.path()).unwrap().count() == 2);

    let said = worksheet(folder.path(), "--seed 2").output().unwrap().stderr;
    let backups = ["homework.pdf.1.bak", "homework-key.pdf.1.bak"];
    assert!(backups.iter().all(|name| String::from_utf8_lossy(&said).contains(name)));
    assert!(read(backups) == first && read(files).iter().zip(&first).all(|(new, old)| new != old));
}

#[test]
fn bad_input_has_status_two_and_names_its_cause() {
    for (line, cause) in [
        ("tree --leaves [[3,12],[2,4x]]", "column 12: \"4x\" is not a number"),
        ("tree --leaves [[3,12],[2,4]", "never closed\n  [[3,12],[2,4]\n  ^"),
        ("tree --leaves [1,2] --depth 1", "cannot be used with"),
        ("tree --leaves [1,2] --position x../.../...", "cannot be used with"),
        ("exercise --depth 1", "nothing can be cut"),
        ("exercise --depth 4000000000 --branching 9", "100000 nodes"),
        ("exercise --code 0005-031J", "no exercise has this code"),
        ("exercise --code 0005-030J --depth 2", "cannot be used with"),
        ("worksheet --depth 4 --branching 3", "a page has room for 64 leaves"),
        ("worksheet --count 1001", "at most 1000"),
        ("worksheet --names missing.txt", "cannot read missing.txt"),
        ("worksheet -o a.svg", "must end in .pdf"),
        ("worksheet -o a.pdf --key ./a.pdf", "different files"),
    ] {
        let message = refusal(command(line), 2);
        assert!(message.contains(cause), "{line}: {message}");
    }
}

#[test]
fn tree_takes_chance_nodes_playouts_and_odd_leaves_and_refuses_what_it_cannot_search() {
    let chance = run("tree --leaves [chance[1/3:1,2/3:0],Safe=0.3]");
    assert_eq!(
        [&chance["algorithm"], &chance["score"], &chance["tree"][1]["level"]],
        [&json!("expectimax"), &json!(1.0 / 3.0), &json!("chance")]
    );
    assert_eq!(run("tree --leaves [[1,2],Win=inf,x]")["score"], "inf");
    let sampled = run("tree --algorithm mcts --playouts 500 --position o.x/x../xoo");
    assert_eq!(
        [&sampled["best"], &sampled["tree"][0]["visits"], &sampled["value"]],
        [&json!("b2"), &json!(500), &json!("unknown")]
    );
    assert!(text(&format!("tree --leaves {TEXTBOOK} --negamax")).contains("≥−2"));
    for (flags, cause) in [
        ("--leaves [[3],[4,x]]", "needs the leaf F"),
        ("--leaves [chance[1,2]] --algorithm alpha-beta", "cannot search chance nodes"),
        ("--algorithm mcts --playouts 1000001", "1000000"),
        ("--playouts 5", "--algorithm mcts"),
        ("--depth 1 --weights 1,x", "whole numbers"),
    ] {
        assert!(refusal(command(&format!("tree {flags}")), 2).contains(cause), "{flags}");
    }
}

#[test]
fn grade_finds_the_key_beside_a_folder_or_an_archive() {
    let folder = tempfile::tempdir().unwrap();
    let within = |line: &str| {
        let mut command = command(line);
        command.current_dir(folder.path());
        command
    };
    fs::create_dir(folder.path().join("in")).unwrap();
    assert!(refusal(within("grade in"), 2).contains("--key"));
    fs::write(folder.path().join("class.txt"), "Ann Lee\nBo Kim\n").unwrap();
    object(within("worksheet --graded --names class.txt --topic expectimax -o w.pdf"));
    for (source, status) in [("in", "missing"), ("w-tasks.zip", "blank")] {
        let student = object(within(&format!("grade {source} --csv g.csv")))["students"][1].clone();
        assert_eq!(
            ["name", "points", "out_of", "status"].map(|it| student[it].clone()),
            [json!("Bo Kim"), json!(0), json!(100), json!(status)]
        );
    }
    assert_eq!(fs::read_to_string(folder.path().join("g.csv")).unwrap().lines().count(), 3);
    let again =
        |flags| object(within(&format!("worksheet --graded --names class.txt -o w.pdf {flags}")));
    let seeds = ["--topic mcts --seed 8", "--topic mcts", "--topic mcts --seed 9"]
        .map(|it| again(it)["seed"].clone());
    assert_eq!(seeds, [json!(8), json!(8), json!(9)]);
    assert!(refusal(within("grade in --key w-key.pdf"), 2).contains("not the key"));
}
