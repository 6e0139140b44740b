//! Small boards, Swap2, and Yixin-Board's dialect.

use crate::protocol::{kinds, talk};

/// What Yixin-Board says when it starts.
const YIXINS_START: &str = "info show_detail 1|yxshowinfo|START 15 15|INFO timeout_turn 1000000|INFO timeout_match 100000000|INFO time_left 100000000|INFO max_depth 225|INFO time_increment 0|INFO caution_factor 1|INFO thread_num 1|INFO hash_size 1024|INFO pondering 0|INFO vcthread 0";

#[test]
fn the_length_of_a_line_may_come_before_or_after_the_start() {
    let board = "BOARD|0,0,1|1,0,1|0,3,2|1,3,2|2,3,2|DONE";
    assert_eq!(talk(format!("START 6|INFO win_length 4|{board}")), ["OK", "3,3"]);
    assert_eq!(talk(format!("INFO win_length 4|RECTSTART 6,5|{board}")), ["OK", "3,3"]);
    assert_eq!(talk("START 3|BOARD|0,0,1|1,1,2|1,0,1|0,2,2|DONE"), ["OK", "2,0"]);
    assert_eq!(kinds("START 3|INFO win_length 4|BEGIN|INFO win_length 3|BEGIN"), "OK ERROR move");
}

#[test]
fn each_case_of_swap2_has_one_reply_and_the_game_goes_on() {
    let reply = |stones: &str| {
        let replies = talk(format!("START 15|SWAP2BOARD|{stones}DONE|TURN 14,13"));
        assert!(replies.len() == 3 && !replies[2].starts_with("ERROR"), "{replies:?}");
        replies[1].clone()
    };
    let proposal = reply("");
    let cells: std::collections::HashSet<&str> = proposal.split(' ').collect();
    assert_eq!(cells.len(), 3, "{proposal}");
    for black_is_ahead in ["7,7|0,0|8,7|", "7,7|0,0|8,7|14,0|7,8|"] {
        assert_eq!(reply(black_is_ahead), "SWAP");
    }
    for white_is_ahead in ["0,0|7,7|14,0|", "0,0|7,7|14,0|8,8|0,14|"] {
        let reply = reply(white_is_ahead);
        assert!(reply.contains(',') && !reply.contains(' '), "{reply}");
    }
    assert_eq!(
        kinds("START 15|SWAP2BOARD|7,7|DONE|SWAP2BOARD|1,1|1,1|2,2|DONE|BEGIN"),
        "OK ERROR ERROR move"
    );
}

#[test]
fn yixin_board_plays_with_rows_first_and_hears_depth_value_and_line() {
    let stones = "2,3,1|2,2,2|2,4,1|9,9,2|2,5,1|9,11,2|2,6,1";
    let replies = talk(format!("{YIXINS_START}|yxhashclear|yxboard|{stones}|done|TURN 11,9"));
    assert!(replies[0].starts_with("MESSAGE INFO MAX_THREAD_NUM "), "{replies:?}");
    assert_eq!((replies[2].as_str(), replies.last().unwrap().as_str()), ("OK", "2,7"));
    for told in
        ["MESSAGE REALTIME BEST 2,7", "MESSAGE REALTIME VAL 10000", "MESSAGE REALTIME PV h13"]
    {
        assert!(replies.iter().any(|reply| reply == told), "{told}: {replies:?}");
    }
    assert!(replies.iter().any(|it| it.starts_with("MESSAGE depth ") && it.contains("+M1")));
    // It would take any other line for a move.
    assert!(replies[3..replies.len() - 1].iter().all(|reply| reply.starts_with("MESSAGE ")));
}

#[test]
fn yixin_board_gets_several_lines_and_then_one_move() {
    let replies =
        talk(format!("{YIXINS_START}|INFO max_node 5000|yxboard|7,7,1|6,8,2|done|yxnbest 3"));
    let first_move = |rank: &str| {
        let line = replies.iter().rfind(|it| it.starts_with(&format!("MESSAGE ({rank}) depth")));
        line.unwrap().rsplit("| ").next().unwrap().split(' ').next().unwrap()
    };
    let [a, b, c] = ["1", "2", "3"].map(first_move);
    assert!(a != b && b != c && a != c, "{replies:?}");
    assert!(replies.iter().all(|it| !it.contains("| 0 nodes")), "{replies:?}");
    assert_eq!(replies.iter().filter(|it| it.starts_with(char::is_numeric)).count(), 1);
}

#[test]
fn yixin_board_is_shown_blacks_forbidden_points() {
    let stones = "7,3,1|0,0,2|7,4,1|0,2,2|6,5,1|0,4,2|5,5,1|0,6,2";
    let forbidden = |rule: u8| {
        talk(format!("{YIXINS_START}|INFO rule {rule}|yxboard|{stones}|done|yxshowforbid")).pop()
    };
    assert_eq!([2, 0].map(|rule| forbidden(rule).unwrap()), ["FORBID 0705.", "FORBID ."]);
}

/// The board restarts the game for every position that does not follow by one move.
#[test]
fn yixin_board_plays_takes_back_analyses_and_plays_on() {
    let earlier = "start 15 15|yxboard|7,7,1|7,8,2|done";
    let script = [
        &format!("{YIXINS_START}|INFO rule 2|start 15 15|yxboard|done|yxshowforbid"),
        "start 15 15|board|7,7,2|done|yxshowforbid|INFO time_left 99999000|turn 0,3|yxshowforbid",
        &format!("yxstop|{earlier}|yxshowforbid"),
        &format!("yxstop|yxhashclear|info nbestsym 0|{earlier}|yxnbest 3|yxshowforbid"),
        "start 15 15|board|7,7,2|7,8,1|3,3,2|done",
    ];
    let replies = kinds(script.join("|")).replace("MESSAGE ", "");
    assert_eq!(replies, "OK OK FORBID OK move FORBID move FORBID OK FORBID OK move FORBID OK move");
}

#[test]
fn a_list_that_is_not_for_us_gets_no_error_and_leaves_the_game_alone() {
    for query in ["yxquerydatabaseall", "yxquerydatabaseallt", "YXQUERYDATABASEONE"] {
        let script = format!("START 15|{query}|done|TURN 7,7|{query}|7,7|0,0|done|TURN 0,0|done");
        assert_eq!(kinds(script), "OK move move ERROR");
    }
    let script = "START 15|yxblock|7,7|8,8|done|yxdraw|TURN 7,7|8,8";
    assert_eq!(kinds(script), "OK UNKNOWN UNKNOWN move UNKNOWN");
}

#[test]
fn options_for_other_engines_are_ignored() {
    use std::io::Write;
    use std::process::{Command, Stdio};

    let mut brain = Command::new(env!("CARGO_BIN_EXE_pbrain-tictactree"));
    brain.args(["--force-utf8", "--config", "a.toml"]).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut brain = brain.spawn().unwrap();
    brain.stdin.take().unwrap().write_all(b"START 15\n").unwrap();
    let output = brain.wait_with_output().unwrap();
    assert_eq!((output.status.code(), &output.stdout[..]), (Some(0), &b"OK\n"[..]));
}
