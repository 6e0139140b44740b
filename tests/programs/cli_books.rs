//! `book`, and `explore` and `convert` on a book.

use std::fs;

use serde_json::{Value, json};

use crate::cli::{command, object, refusal};

const BOOK: &str = "(;RU[renju];B[hh];W[ig];B[ii](;W[gg];B[jh];W[gf]C[Main \u{1b}line];B[hj])(;W[gf]LB[hj:W];B[hj]))";

#[test]
fn a_book_is_converted_explored_deepened_searched_checked_and_turned() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.sgf"), BOOK).unwrap();
    let within = |line: &str| {
        let mut command = command(line);
        command.current_dir(folder.path());
        command
    };
    let moves = |line: &str| object(within(line))["moves"].as_array().unwrap().clone();
    assert_eq!(object(within("convert a.sgf b.lib"))["nodes"], 9);
    let written = fs::read(folder.path().join("b.lib")).unwrap();
    let [next] = &moves("explore b.lib --moves h8,i9,i7,g10,j8,g9")[..] else { panic!() };
    assert_eq!((&next["move"], next.get("value")), (&json!("h6"), None));
    assert_eq!(object(within("explore a.sgf --moves h8,g7,g9"))["opening"], "I7 Hogetsu");

    assert_eq!(
        object(within("book deepen b.lib --moves h8,i9,i7 --time 0.05 --total 0.3"))["verdict"]["value"],
        "unknown"
    );
    let is_rated = |it: &Value| it["value"] == "unknown" && it["depth"].as_u64() > Some(0);
    assert!(moves("explore b.lib --moves h8,i9,i7").iter().any(is_rated));
    assert!(!moves("explore b.lib --moves h8,i9,i7 --rule standard").iter().any(is_rated));
    assert_eq!(object(within("book check b.lib --time 0.01"))["left"], 0);
    assert_eq!(fs::read(folder.path().join("b.lib")).unwrap(), written);

    let found = within("book search b.lib MAIN").output().unwrap().stdout;
    assert!(String::from_utf8(found).unwrap().starts_with("h8 i9 i7 g9 j8 g10: Main \\u{1b}line"));
    object(within("book merge b.lib a.sgf -o c.sgf --turn-to h8,g7,g9"));
    assert!(fs::read_to_string(folder.path().join("c.sgf")).unwrap().contains(";W[gi]"));
    assert!(moves("explore c.sgf --moves h8,i9,i7").iter().any(is_rated));
    for (line, cause) in [
        ("book merge b.lib -o c.psq", ".lib or .sgf"),
        ("book merge b.lib -o d.lib --turn-to a1", "does not have"),
        ("explore b.lib --moves h8,h8", "h8"),
        ("explore b.lib --rule misere", "k in a row"),
    ] {
        assert!(refusal(within(line), 2).contains(cause), "{line}");
    }
    fs::write(folder.path().join("b.lib.verdicts"), "(;B[hh]").unwrap();
    assert!(refusal(within("book deepen b.lib"), 2).contains("b.lib.verdicts"));
}
