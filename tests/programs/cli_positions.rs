//! The flags that describe a position, and `inspect`.

use serde_json::json;

use crate::cli::{command, object, run};

#[test]
fn inspect_describes_a_position() {
    assert_eq!(
        run("inspect --position o.x/x../xoo"),
        json!({
            "board": "3x3k3", "rule": "freestyle", "position": "o.x/x../xoo", "turn": "x",
            "result": "unfinished", "dead": false, "legal": ["b3", "b2", "c2"], "forbidden": [],
            "fouls": {},
        })
    );
    let won = run("inspect --position o.x/x../xoo --moves b2");
    assert_eq!(
        [&won["result"], &won["legal"], &won["forbidden"]],
        [&json!("x"), &json!([]), &json!([])]
    );
    let dead = run("inspect --board 5x5k5 --moves c3,a5,a4,b2,b5,c4,d1,d3,e2,e1,a1");
    assert_eq!([&dead["result"], &dead["dead"]], [&json!("unfinished"), &json!(true)]);
}

#[test]
fn either_side_may_move_with_any_counts_and_may_pass() {
    for (flags, position, turn) in [
        ("--turn o", ".../.../...", "o"),
        ("--turn O --moves b2", ".../.o./...", "x"),
        ("--turn x --position xx./.../x..", "xx./.../x..", "x"),
        ("--moves a1,PASS,b1,pass", ".../.../xx.", "x"),
    ] {
        let answer = run(&format!("inspect {flags}"));
        assert_eq!([&answer["position"], &answer["turn"]], [position, turn], "{flags}");
    }
    assert_eq!(run("solve --position oo./.../... --turn o")["best"], "c3");
    assert_eq!(run("solve --position .../.o./..o --turn x")["value"], "loss");
    assert_eq!(run("move --moves a1,pass,b1,pass --level master")["best"], "c1");
}

#[test]
fn a_position_is_spelled_the_same_with_and_without_turn() {
    for rows in
        ["X0-_·/…×О/✕оO.Х/oх.x.", "\u{feff}x o . .\r\n\r\n. . o x\r\n….\u{200b}\r\n", "x.. .o. ..."]
    {
        let [plain, set_up] = ["inspect", "inspect --turn o"].map(|line| {
            let mut command = command(line);
            command.args(["--position", rows]);
            object(command)["position"].clone()
        });
        assert_eq!(plain, set_up);
    }
}

#[test]
fn the_standard_rule_is_the_exact_one() {
    let overline = "inspect --board 5x3k3 --turn x --position xx.x./...../..... --moves c3";
    for (flags, rule, result) in [
        ("", "freestyle", "x"),
        (" --rule freestyle", "freestyle", "x"),
        (" --rule Standard", "standard", "unfinished"),
        (" --exact", "standard", "unfinished"),
        (" --exact --rule standard", "standard", "unfinished"),
    ] {
        let answer = run(&format!("{overline}{flags}"));
        assert_eq!([&answer["rule"], &answer["result"]], [rule, result], "{flags}");
    }
    let sweep = run("compare --sweep --board 3x3 --samples 1 --rule standard");
    assert_eq!(sweep["rows"][0]["exact"], true);
}

#[test]
fn a_rule_is_named_in_any_spelling_and_gives_a_board_its_line() {
    for (flags, board, rule) in [
        ("--board 7x6 --rule gravity", "7x6k4", "gravity"),
        ("--board 7x6", "7x6k5", "freestyle"),
        ("--rule Caro_Exact", "15x15k5", "caro-exact"),
        ("--rule MISÈRE", "3x3k3", "misere"),
        ("--rule standard --exact", "3x3k3", "standard"),
    ] {
        let answer = run(&format!("inspect {flags}"));
        assert_eq!((&answer["board"], &answer["rule"]), (&json!(board), &json!(rule)));
    }
}

#[test]
fn gravity_takes_column_numbers() {
    let after = |moves: &str| {
        let mut command = command("inspect --rule gravity --moves");
        command.arg(moves);
        object(command)["position"].clone()
    };
    for moves in ["4453", "4 4 5 3", "d1 d2 e1 c1"] {
        assert_eq!(after(moves), "......./......./......./......./...o.../..oxx..", "{moves}");
    }
}
