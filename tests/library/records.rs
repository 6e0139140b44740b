use encoding_rs::WINDOWS_1251;
use tictactree::formats::{Collection, Fault, Omission, RecordError, RecordFormat};
use tictactree::game::NodeId;
use tictactree::rules::Outcome;
use tictactree::{Mark, Match, Move, Rules};

use crate::match_support::*;
use crate::support::{cell, game, gomoku, random_game, rules};

pub const SGF: &str = "(;GM[4]FF[4]SZ[15]PB[Чёрные]PW[Белые]\n;B[hh]C[первый ход \\] партии];W[ig]\n(;B[ii]LB[gg:A];W[gg])\n(;B[jj]C[side line];W[jj]))\n";
pub const PSQ: &str = "Piskvorky 20x15, 11:11, 0\r\n10,8,120\r\n11,7,0\r\n1,15,4500\r\nfirst.exe\r\nsecond 2.zip\r\n-1\r\n2,Freestyle1\r\n";

fn fault(text: &str) -> (usize, Fault) {
    match Collection::parse(text.as_bytes()).and_then(|file| file.game(0)) {
        Err(RecordError::At { line, fault, .. }) => (line, fault),
        other => panic!("{text:.60}: {:?}", other.map(|game| main_line(&game))),
    }
}

/// The moves with which the game's lines go on from its cursor.
fn next_moves(game: &Match) -> String {
    names(game, game.children(game.cursor()))
}

#[test]
fn any_game_on_any_board_survives_sgf() {
    let mut rng = fastrand::Rng::with_seed(3);
    for _ in 0..300 {
        let Ok(rules) = Rules::new(rng.usize(3..=22), rng.usize(3..=22), rng.usize(3..=8)) else {
            continue;
        };
        let whole = random_game(rules.with_exact(rng.bool()), 0, &mut rng);
        let start = rng.usize(..3) * rng.usize(..whole.ply() / 3);
        let moves: Vec<Move> = whole.turns_to(whole.main_end()).map(|it| it.played).collect();
        let set_up = whole.state_at(whole.node_after(start));
        let mut game = Match::from_moves(set_up, &moves[start..]).unwrap();
        game.seek(rng.usize(..2 * game.ply()));
        reopened(&game);
    }
}

#[test]
fn psq_is_read_from_the_top_left_and_written_back_unchanged() {
    let game = read(PSQ);
    assert_eq!((game.rules(), main_line(&game).as_str()), (rules("20x15k5"), "j8 k9 a1"));
    assert_eq!(psq(&reopened(&game)), PSQ);
}

#[test]
fn play_that_goes_on_after_six_in_a_row_means_exactly_five() {
    let game = game(Rules::GOMOKU.with_exact(true), "a1 a3 b1 b3 c1 c3 e1 d3 f1 o15 d1 e3");
    let again = read(psq(&game));
    assert_eq!(again.state().outcome(), Some(Outcome::Win(Mark::O)));
    assert_eq!((again.state(), main_line(&again)), (game.state(), main_line(&game)));
}

#[test]
fn encodings_line_ends_and_titles_make_no_difference() {
    for (text, expected) in [(SGF, "h8 i9 i7 g9"), (PSQ, "j8 k9 a1")] {
        let text = text.replace("\r\n", "\n");
        let utf16 = |mark: &str, to_bytes: fn(u16) -> [u8; 2]| {
            format!("{mark}{text}").encode_utf16().flat_map(to_bytes).collect()
        };
        let forms: [Vec<u8>; 8] = [
            format!("\u{feff}{text}").into(),
            utf16("\u{feff}", u16::to_le_bytes),
            utf16("\u{feff}", u16::to_be_bytes),
            WINDOWS_1251.encode(&text).0.into(),
            text.replace('\n', "\r").into(),
            text.replace('\n', " \r\n\r\n").into(),
            format!("Round 3 (final), table 2\n\n{text}").into(),
            text.trim_end().into(),
        ];
        for (index, form) in forms.iter().enumerate() {
            assert_eq!(main_line(&read(form)), expected, "form {index}");
            assert_eq!(read(form).details().title(), read(&text).details().title(), "form {index}");
        }
    }
}

#[test]
fn the_quirks_of_real_sgf_files_are_understood() {
    for (text, board, expected) in [
        ("(;GM[5];B[aa];;W[oo];)", "15x15k5", "a15 o1"),
        ("(\n ;\nGM[1]SZ[19]B[jj](;)(;W[jj]))", "19x19k5", "j10"),
        ("(;GaMe[4]SiZe[3];Black[bb];White[aa];B[];W[tt])", "3x3k3", "b2 a3 pass pass"),
        ("(;SZ[20:20];B[tt])", "20x20k5", "t1"),
        ("(;SZ[9];AB[aa:ab]AW[cc];W[ee])", "9x9k5", "e5"),
    ] {
        assert_eq!(
            (read(text).rules(), main_line(&read(text)).as_str()),
            (rules(board), expected),
            "{text}"
        );
    }
    let two = format!("{SGF}\nand the next:\n{SGF}");
    assert_eq!(Collection::parse(two.as_bytes()).unwrap().len(), 2);
}

#[test]
fn playing_on_keeps_every_variation_and_comment() {
    for (new_line, ply) in
        [("h8 i9 j6", 3), ("h8 i9 a1 a2", 4), ("a1", 1), ("h8 i9 i7 g9 a1", 5), ("h8 i9 i7 g9", 1)]
    {
        let mut game = read(SGF);
        game.seek(0);
        play(&mut game, new_line);
        game.promote_line();
        game.seek(ply);
        let text = sgf(&reopened(&game));
        assert_eq!(cursor(&read(&text)), (new_line.into(), ply), "{text}");
        for kept in
            ["C[первый ход \\] партии]", "LB[gg:A]", "W[gg]", "C[side line]", "W[jj]", "PB[Чёрные]"]
        {
            assert_eq!(text.matches(kept).count(), 1, "{kept} in {text}");
        }
    }
}

#[test]
fn a_first_move_that_shares_its_node_with_the_set_up_can_be_replaced() {
    for text in ["(;SZ[3]AB[aa]W[bb])", "(;SZ[3]AB[aa];AW[bb]B[cc])"] {
        let mut game = read(text);
        game.seek(0);
        play(&mut game, "a1");
        game.promote_line();
        assert_eq!(main_line(&reopened(&game)), "a1", "{text}");
    }
}

#[test]
fn psq_refuses_what_it_cannot_hold_and_names_what_it_leaves_out() {
    let write = |game: Match| game.to_text(RecordFormat::Psq);
    assert!(matches!(write(Match::new(rules("5x5k4"))), Err(RecordError::PsqLineLength(4))));
    assert!(matches!(write(Match::starting_at(gomoku("h8"))), Err(RecordError::PsqSetUp)));
    assert_eq!(read(SGF).omissions(RecordFormat::Psq), [Omission::Variations, Omission::Comments]);
    assert_eq!(read(SGF).omissions(RecordFormat::Sgf), []);
}

#[test]
fn names_stay_text_in_every_format() {
    let (mut game, name) = (game(Rules::GOMOKU, "h8"), "];W[aa]\\ <b>&\n1,2,3");
    game.details_mut().names = [name, "4,5,6"].map(|name| Some(name.into()));
    let again = read(sgf(&game));
    assert_eq!(again.details().names[0], Some(name.replace('\n', " ")));
    assert_eq!([main_line(&again), main_line(&read(psq(&game)))], ["h8"; 2]);
    #[cfg(feature = "render")]
    {
        let (mut diagram, mut svg) = (tictactree::render::Diagram::default(), Vec::new());
        diagram.caption = name.into();
        diagram.write_svg(&game, &mut svg).unwrap();
        assert!(String::from_utf8(svg).unwrap().contains("&lt;b&gt;&amp;"));
    }
}

#[test]
fn a_fault_is_reported_with_its_line() {
    for (text, line, expected) in [
        ("(;B[hh]\n;W[ih]", 2, Fault::Unclosed),
        ("(;B[hh]\n\n;B[ih])", 3, Fault::OutOfTurn(Mark::X)),
        ("(;B[hh]\n;W[hh])", 2, tictactree::rules::MoveError::Taken(cell("h8")).into()),
        ("(;SZ[9];B[jj])", 1, Fault::OffBoard("jj".into())),
        ("(;B[hh])\n;W[ih])", 2, Fault::Unexpected(';')),
        ("(;RU[misere];B[aa];W[];B[bb])", 1, Fault::Pass),
        ("(;B[hh];AW[aa])", 1, Fault::LateSetUp),
        ("(;B[hh][ig])", 1, Fault::Malformed("B[hh][ig]".into())),
        ("(;GM[3])", 1, Fault::OtherGame("3".into())),
        ("(;KV[2])", 1, Fault::Newer(2)),
        ("(;SZ[big])", 1, Fault::Malformed("SZ[big]".into())),
        ("Piskvorky 15x15, 11:11, 0\n8,8,0\n16,1,0\n", 3, Fault::OffBoard("16,1".into())),
        ("Piskvorky 15x15, 11:11, 0\n8,8,0\n9,1", 3, Fault::Malformed("9,1".into())),
        ("Piskvorky 15x15, 11:11, 0\n8,8,0\noops\n9,9,0\n", 3, Fault::Malformed("oops".into())),
    ] {
        assert_eq!(fault(text), (line, expected), "{text}");
    }
    assert!(matches!(Collection::parse(b" \n"), Err(RecordError::Empty)));
    assert!(matches!(Collection::parse(b"\x89PNG\r\n"), Err(RecordError::UnknownFormat)));
}

#[test]
fn huge_files_open_and_those_past_the_limits_are_refused() {
    let library = format!("(;B[hh]{})", "(;W[aa]C[x];B[bb](;W[cc])(;W[dd]))".repeat(80_000));
    assert_eq!(sgf(&read(&library)).matches(';').count(), 320_002);
    assert_eq!(main_line(&read("(;".repeat(9_000) + &")".repeat(9_000))), "");
    assert!(matches!(fault(&"(;".repeat(20_000)).1, Fault::TooDeep(_)));
    assert!(matches!(fault(&format!("({})", ";".repeat(2_000_001))).1, Fault::TooManyNodes(_)));
    assert!(matches!(Collection::parse(&vec![b' '; 257 << 20]), Err(RecordError::TooLarge(_))));
}

#[test]
fn variations_and_comments_are_found_by_their_moves() {
    let mut game = read(
        "(;SZ[15]GC[about];B[hh]C[one](;W[ig];B[aa])(;N[fork](;W[gg]C[two];B[bb];W[bb])(;W[hh])(;B[cc])))",
    );
    let comment = |game: &Match| Some(game.notes(game.cursor())?.comment()?.to_owned());
    assert_eq!(game.property("GC").as_deref(), Some("about"));
    game.seek(1);
    assert_eq!((comment(&game), next_moves(&game)), (Some("one".into()), "i9 g9".into()));
    play(&mut game, "g9");
    assert_eq!((comment(&game), cursor(&game)), (Some("two".into()), ("h8 g9 b14".into(), 2)));
}

#[test]
fn an_added_variation_leaves_the_main_line_and_its_result() {
    let mut game = read("(;SZ[15]RE[W+R]B[hh];W[ig])");
    for line in ["h8 a1 b2", "h8 i9 c3", "d4", "h8"] {
        game.go_to(NodeId::START);
        play(&mut game, line);
    }
    let mut game = reopened(&game);
    assert!(main_line(&game) == "h8 i9" && sgf(&game).contains("RE[W+R]"));
    for (line, next) in [("", "h8 d4"), ("h8", "i9 a1"), ("h8 i9", "c3"), ("h8 a1", "b2")] {
        game.go_to(NodeId::START);
        play(&mut game, line);
        assert_eq!(next_moves(&game), next);
    }
}

#[test]
fn what_would_be_misread_is_refused() {
    for (text, expected) in [
        ("(;SZ[15];B[hh](;W[ii]);B[jj];W[aa])", Fault::Unexpected(';')),
        ("(;GM[4];SZ[19];B[hh])", Fault::Malformed("SZ[19]".into())),
        ("Piskvorky 20x20, 11:11, 0\n10:10:0\n11:11:0", Fault::Malformed("10:10:0".into())),
        ("Piskvorky 20x20, 11:11, 0\n10,10,0\n12.12.0", Fault::Malformed("12.12.0".into())),
    ] {
        assert_eq!(fault(text).1, expected, "{text}");
    }
    assert_eq!(main_line(&read("(;SZ[15]PL[B];SZ[15:15];B[hh])")), "h8");
}

#[test]
fn psq_says_that_it_leaves_out_details_and_undone_moves() {
    let omitted = |text: &str| {
        let file = Collection::parse(text.as_bytes()).unwrap();
        file.game_without_undone(0).unwrap().omissions(RecordFormat::Psq)
    };
    assert_eq!(omitted("(;RE[B+R];B[hh])"), [Omission::Details]);
    assert_eq!(omitted("(;KU[a1];B[hh])"), [Omission::Undone]);
    assert_eq!(omitted(PSQ), []);
}
