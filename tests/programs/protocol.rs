use std::io::Write;
use std::process::{Command, Stdio};

/// The replies to a script, in which `|` ends a line. Nodes, not the clock, end each search.
pub fn talk(script: impl AsRef<[u8]>) -> Vec<String> {
    let mut brain = Command::new(env!("CARGO_BIN_EXE_pbrain-tictactree"))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let (mut input, mut bytes) = (brain.stdin.take().unwrap(), b"INFO max_node 600\n".to_vec());
    script
        .as_ref()
        .split(|&byte| byte == b'|')
        .for_each(|line| bytes.extend([line, b"\r\n"].concat()));
    let writer = std::thread::spawn(move || input.write_all(&bytes));
    let output = brain.wait_with_output().unwrap();
    let _may_end_early = writer.join().unwrap();
    assert!(output.status.success());
    String::from_utf8(output.stdout).unwrap().lines().map(String::from).collect()
}

/// Each reply as its first word, with any move as `move`.
pub fn kinds(script: impl AsRef<[u8]>) -> String {
    let kind = |reply: String| {
        if reply.starts_with(|symbol: char| symbol.is_ascii_digit()) {
            "move".into()
        } else {
            reply.split([' ', '=']).next().unwrap().to_owned()
        }
    };
    talk(script).into_iter().map(kind).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_game_can_be_started_played_taken_back_and_restarted() {
    assert_eq!(
        kinds(
            "ABOUT|INFO colour blue|START 20|BEGIN|TURN 0,0|RESTART|turn 19,19|TAKEBACK 19,19|START 15|PLAY 7,7|TURN 8,8|END|ABOUT"
        ),
        "name OK move move OK move OK OK move move"
    );
}

#[test]
fn cells_count_from_the_top_left_and_board_lines_come_in_any_order() {
    assert_eq!(
        talk("RECTSTART 12,6|BOARD|11,1,2|8,5,2|9,5,2|0,0,1|10,5,2|2,0,1|11,5,2|4,0,1|6,1,1|DONE"),
        ["OK", "7,5"]
    );
}

#[test]
fn board_takes_any_numbers_of_stones_and_the_game_goes_on_from_there() {
    let four = |side| format!("START 15|BOARD|0,0,{side}|1,0,{side}|2,0,{side}|3,0,{side}");
    for board in [four(1), four(2), four(1) + "|9,9,2", four(2) + "|9,9,1"] {
        assert_eq!(talk(format!("{board}|DONE")), ["OK", "4,0"], "{board}");
    }
    // BEGIN is out of turn after our move, and in turn once that move is taken back.
    assert_eq!(
        kinds(four(2) + "|DONE|BEGIN|TAKEBACK 4,0|BEGIN|TURN 14,14|TURN 0,14|RESTART|BEGIN"),
        "OK move ERROR OK move move move OK move"
    );
    assert_eq!(
        kinds("START 15|BOARD|7,7,1|DONE|TURN 0,0|BOARD|DONE|TURN 0,0"),
        "OK move move move move"
    );
}

#[test]
fn under_renju_black_never_fouls_and_white_forces_it_to() {
    let stones = |black: u8| {
        let of = |side: u8, cells: &str| {
            cells.split(' ').map(|cell| format!("{cell},{side}|")).collect::<String>()
        };
        of(black, "5,7 6,7 7,6 7,5 12,2") + &of(3 - black, "9,5 10,4 11,3")
    };
    let reply = |rule: u8, black| {
        talk(format!("START 15|INFO rule {rule}|BOARD|{}DONE", stones(black))).remove(1)
    };
    assert_eq!(reply(4, 2), "8,6");
    assert!(!["7,7", "ERROR"].iter().any(|refused| reply(4, 1).starts_with(refused)));
}

#[test]
fn under_caro_a_five_between_two_stones_is_no_win() {
    let board =
        "BOARD|1,7,1|0,7,2|2,7,1|6,7,2|3,7,1|0,0,2|4,7,1|1,0,2|9,9,1|2,0,2|12,12,1|3,0,2|DONE";
    let replies =
        [0, 8, 9].map(|rule| talk(format!("START 15|INFO rule {rule}|{board}")).remove(1));
    assert_eq!(replies, ["5,7", "4,0", "4,0"]);
}

#[test]
fn the_rule_decides_whether_six_wins() {
    let board = "START 15|BOARD|0,0,1|1,0,1|2,0,1|4,0,1|5,0,1|0,9,2|1,9,2|2,9,2|3,9,2|9,9,2|DONE";
    assert_eq!(
        (talk(board)[1].as_str(), talk(format!("INFO rule 1|{board}"))[1].as_str()),
        ("3,0", "4,9")
    );
    for rule in [2, 3, 12, 16] {
        assert_eq!(
            kinds(format!("START 15|INFO rule {rule}|BEGIN|INFO rule 0|BEGIN")),
            "OK ERROR move"
        );
    }
}

#[test]
fn a_bad_line_is_refused_and_leaves_the_game_intact() {
    let game = "START 15|PLAY 0,0|TAKEBACK 0,0|BOARD|0,0,1|1,0,1|2,0,1|9,9,2|9,11,2|9,13,2|DONE";
    let long = "x".repeat(10_000);
    for bad in [
        "TURN 9,9",
        "TURN 15,0",
        "TURN -1,3",
        "TURN 3",
        "START 2",
        "START 99",
        "RECTSTART 9",
        "TAKEBACK 5,5",
        "DONE",
        "BEGIN",
        "SWAP2BOARD|7,7|DONE",
        "BOARD|1,1,3|2,2,1|DONE",
        "BOARD|1,1,1|1,1,2|DONE",
        "BOARD|0,0,1|1,0,1|2,0,1|3,0,1|4,0,1|DONE",
        &long,
    ] {
        let replies = talk(format!("{game}|{bad}|TAKEBACK 2,0|TAKEBACK 9,13"));
        assert!(
            replies[4].starts_with("ERROR ") || replies[4].starts_with("UNKNOWN "),
            "{bad:.30}: {replies:?}"
        );
        assert_eq!(replies[5..], ["OK", "OK"], "{bad:.30}");
    }
    assert_eq!(kinds("BEGIN|TURN 1,1|RESTART"), "ERROR ERROR ERROR");
}

#[test]
fn an_endless_search_ends_on_yxstop_and_at_the_end_of_input() {
    assert_eq!(
        kinds("INFO max_node 0|INFO timeout_turn 100000000|START 15|TURN 7,7|YXSTOP|TURN 0,0"),
        "OK move move"
    );
    assert_eq!(
        kinds(
            "INFO max_node 0|INFO timeout_turn 0|INFO time_left -5|INFO max_memory 1|START 15|TURN 7,7"
        ),
        "OK move"
    );
}

#[test]
fn fuzzed_lines_get_only_replies_that_the_protocol_knows() {
    let rounds = std::env::var("FUZZ_ROUNDS").map_or(3_000, |rounds| rounds.parse().unwrap());
    let words = [
        "START #",
        "RECTSTART #,#",
        "TURN #,#",
        "TURN #,#",
        "TURN #,#",
        "PLAY #,#",
        "TAKEBACK #,#",
        "BEGIN",
        "RESTART",
        "BOARD",
        "#,#,1",
        "#,#,2",
        "#,#,#",
        "DONE",
        "YXSTOP",
        "SWAP2BOARD",
        "YXBOARD",
        "#,#",
        "INFO win_length #",
        "INFO rule 0",
        "INFO rule 1",
        "INFO time_left #",
        "INFO max_memory #",
        "INFO timeout_match #",
        "INFO max_depth #",
        "INFO",
    ];
    let (mut rng, mut script) = (fastrand::Rng::with_seed(1), Vec::new());
    for _ in 0..rounds {
        for byte in words[rng.usize(..words.len())].bytes() {
            match (byte, rng.u8(..60)) {
                (_, 0) => script.push(rng.u8(0x7f..)),
                (b'#', 1) => script.extend(rng.i64(..).to_string().bytes()),
                (b'#', _) => script.extend(rng.i8(-1..9).to_string().bytes()),
                _ => script.push(byte),
            }
        }
        script.push(b'|');
    }
    script.extend(b"ABOUT");
    let kinds = kinds(script);
    assert!(
        kinds.split(' ').all(|kind| ["OK", "ERROR", "UNKNOWN", "move", "name"].contains(&kind)),
        "{kinds}"
    );
    assert!(kinds.contains("move") && kinds.ends_with("name"));
}
