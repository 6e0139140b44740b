use encoding_rs::WINDOWS_1251;
use tictactree::formats::{Fault, Omission, Record, RecordError, RecordFormat};
use tictactree::rules::{Game, Outcome, format_moves};
use tictactree::{Mark, Rules};

use crate::old_support::*;

pub const SGF: &str = "(;GM[4]FF[4]SZ[15]PB[Чёрные]PW[Белые]\n;B[hh]C[первый ход \\] партии];W[ig]\n(;B[ii]LB[gg:A];W[gg])\n(;B[jj]C[side line];W[jj]))\n";
pub const PSQ: &str = "Piskvorky 20x15, 11:11, 0\r\n10,8,120\r\n11,7,0\r\n1,15,4500\r\nfirst.exe\r\nsecond 2.zip\r\n-1\r\n2,Freestyle1\r\n";

fn only(bytes: impl AsRef<[u8]>) -> Record {
    let mut records = Record::parse(bytes.as_ref()).unwrap();
    assert_eq!(records.len(), 1);
    records.remove(0)
}

fn moves(record: &Record) -> String {
    format_moves(record.game().played())
}

fn written(format: RecordFormat, record: &Record) -> String {
    format.write(std::slice::from_ref(record)).unwrap()
}

fn fault(text: &str) -> (usize, Fault) {
    match Record::parse(text.as_bytes()) {
        Err(RecordError::At { line, fault, .. }) => (line, fault),
        other => panic!("{text:.60}: {:?}", other.map(|records| records.len())),
    }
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
        let mut game = Game::from_position(whole.position_at(start));
        whole.moves()[start..].iter().for_each(|&cell| game.play(cell).unwrap());
        game.seek(rng.usize(..2 * game.ply()));
        assert_eq!(only(written(RecordFormat::Sgf, &Record::new(&game))).game(), game);
    }
}

#[test]
fn psq_is_read_from_the_top_left_and_written_back_unchanged() {
    let record = only(PSQ);
    assert_eq!((record.game().rules(), moves(&record).as_str()), (rules("20x15k5"), "j8 k9 a1"));
    assert_eq!(written(RecordFormat::Psq, &only(written(RecordFormat::Sgf, &record))), PSQ);
}

#[test]
fn play_that_goes_on_after_six_in_a_row_means_exactly_five() {
    let game = game(Rules::GOMOKU.with_exact(true), "a1 a3 b1 b3 c1 c3 e1 d3 f1 o15 d1 e3");
    let read = only(written(RecordFormat::Psq, &Record::new(&game))).game();
    assert_eq!((read.position().outcome(), &read), (Some(Outcome::Win(Mark::O)), &game));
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
            assert_eq!(moves(&only(form)), expected, "form {index}");
            assert_eq!(only(form).title(), only(&text).title(), "form {index}");
        }
    }
}

#[test]
fn the_quirks_of_real_sgf_files_are_understood() {
    for (text, board, expected) in [
        ("(;GM[5];B[aa];;W[oo];)", "15x15k5", "a15 o1"),
        ("(\n ;\nGM[1]SZ[19]B[jj](;)(;W[jj]))", "19x19k5", "j10"),
        ("(;GaMe[4]SiZe[3];Black[bb];White[aa];B[];W[tt])", "3x3k3", "b2 a3"),
        ("(;SZ[20:20];B[tt])", "20x20k5", "t1"),
        ("(;SZ[9];AB[aa:ab]AW[cc];W[ee])", "9x9k5", "e5"),
    ] {
        assert_eq!(
            (only(text).game().rules(), moves(&only(text)).as_str()),
            (rules(board), expected),
            "{text}"
        );
    }
    assert_eq!(Record::parse(format!("{SGF}\nand the next:\n{SGF}").as_bytes()).unwrap().len(), 2);
}

#[test]
fn playing_on_keeps_every_variation_and_comment() {
    for (new_line, ply) in
        [("h8 i9 j6", 3), ("h8 i9 a1 a2", 4), ("a1", 1), ("h8 i9 i7 g9 a1", 5), ("h8 i9 i7 g9", 1)]
    {
        let (mut record, mut game) = (only(SGF), game(Rules::GOMOKU, new_line));
        game.seek(ply);
        record.set_game(&game);
        let text = written(RecordFormat::Sgf, &record);
        assert_eq!(only(&text).game(), game, "{text}");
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
        let (mut record, mut game) = (only(text), only(text).game());
        game.undo();
        game.play(cell("a1")).unwrap();
        record.set_game(&game);
        assert_eq!(only(written(RecordFormat::Sgf, &record)).game(), game, "{text}");
    }
}

#[test]
fn psq_refuses_what_it_cannot_hold_and_names_what_it_leaves_out() {
    let write = |game: Game| RecordFormat::Psq.write(&[Record::new(&game)]);
    assert!(matches!(write(Game::new(rules("5x5k4"))), Err(RecordError::PsqLineLength(4))));
    assert!(matches!(write(Game::from_position(gomoku("h8"))), Err(RecordError::PsqSetUp)));
    assert_eq!(only(SGF).omissions(RecordFormat::Psq), [Omission::Variations, Omission::Comments]);
    assert_eq!(only(SGF).omissions(RecordFormat::Sgf), []);
}

#[test]
fn names_stay_text_in_every_format() {
    let (mut record, name) = (Record::new(&game(Rules::GOMOKU, "h8")), "];W[aa]\\ <b>&\n1,2,3");
    record.set_note("PB", name);
    record.set_note("PW", "4,5,6");
    let read = only(written(RecordFormat::Sgf, &record));
    assert_eq!(
        (read.player(Mark::X), moves(&read).as_str()),
        (Some(name.replace('\n', " ")), "h8")
    );
    assert_eq!(moves(&only(written(RecordFormat::Psq, &record))), "h8");
    let mut svg = Vec::new();
    record.game().write_svg(name, true, &mut svg).unwrap();
    assert!(String::from_utf8(svg).unwrap().contains("&lt;b&gt;&amp;"));
}

#[test]
fn a_fault_is_reported_with_its_line() {
    for (text, line, expected) in [
        ("(;B[hh]\n;W[ih]", 2, Fault::Unclosed),
        ("(;B[hh]\n\n;B[ih])", 3, Fault::OutOfTurn(Mark::X)),
        ("(;B[hh]\n;W[hh])", 2, tictactree::rules::MoveError::Taken(cell("h8")).into()),
        ("(;SZ[9];B[jj])", 1, Fault::OffBoard("jj".into())),
        ("(;B[hh])\n;W[ih])", 2, Fault::Unexpected(';')),
        ("(;B[hh];W[];B[aa])", 1, Fault::Pass),
        ("(;B[hh];AW[aa])", 1, Fault::LateSetUp),
        ("(;B[hh]W[ig])", 1, Fault::Malformed("B[hh]W[ig]".into())),
        ("(;GM[3])", 1, Fault::OtherGame("3".into())),
        ("(;KV[2])", 1, Fault::Newer(2)),
        ("(;SZ[big])", 1, Fault::Malformed("SZ[big]".into())),
        ("Piskvorky 15x15, 11:11, 0\n8,8,0\n16,1,0\n", 3, Fault::OffBoard("16,1".into())),
        ("Piskvorky 15x15, 11:11, 0\n8,8,0\n9,1", 3, Fault::Malformed("9,1".into())),
        ("Piskvorky 15x15, 11:11, 0\n8,8,0\noops\n9,9,0\n", 3, Fault::Malformed("oops".into())),
    ] {
        assert_eq!(fault(text), (line, expected), "{text}");
    }
    assert!(matches!(Record::parse(b" \n"), Err(RecordError::Empty)));
    assert!(matches!(Record::parse(b"\x89PNG\r\n"), Err(RecordError::UnknownFormat)));
}

#[test]
fn huge_files_open_and_those_past_the_limits_are_refused() {
    let library = format!("(;B[hh]{})", "(;W[aa]C[x];B[bb](;W[cc])(;W[dd]))".repeat(80_000));
    assert_eq!(written(RecordFormat::Sgf, &only(&library)).matches(';').count(), 320_001);
    assert_eq!(moves(&only("(;".repeat(9_000) + &")".repeat(9_000))), "");
    assert!(matches!(fault(&"(;".repeat(20_000)).1, Fault::TooDeep(_)));
    assert!(matches!(fault(&format!("({})", ";".repeat(2_000_001))).1, Fault::TooManyNodes(_)));
    assert!(matches!(Record::parse(&vec![b' '; 257 << 20]), Err(RecordError::TooLarge(_))));
}

#[test]
fn variations_and_comments_are_found_by_their_moves() {
    let record = only(
        "(;SZ[15]GC[about];B[hh]C[one](;W[ig];B[aa])(;N[fork](;W[gg]C[two];B[bb];W[bb])(;W[hh])(;B[cc])))",
    );
    let mut game = record.game();
    game.seek(0);
    assert_eq!(record.comment(&game).as_deref(), Some("about"));
    game.seek(1);
    assert_eq!(record.comment(&game).as_deref(), Some("one"));
    assert_eq!(format_moves(&record.next_moves(&game)), "i9 g9");
    let side = record.variation(&game, "g9".parse().unwrap()).unwrap();
    assert_eq!((format_moves(side.moves()).as_str(), side.ply()), ("h8 g9 b14", 2));
    assert_eq!(record.comment(&side).as_deref(), Some("two"));
    assert_eq!(record.variation(&game, "a1".parse().unwrap()), None);
    assert_eq!(record.next_moves(&Game::new(Rules::CLASSIC)), []);
}

#[test]
fn an_added_variation_leaves_the_main_line_and_its_result() {
    let mut record = only("(;SZ[15]RE[W+R]B[hh];W[ig])");
    for line in ["h8 a1 b2", "h8 i9 c3", "d4", "h8"] {
        record.add_variation(&game(Rules::GOMOKU, line));
    }
    let read = only(written(RecordFormat::Sgf, &record));
    assert_eq!((moves(&read).as_str(), read.note("RE").as_deref()), ("h8 i9", Some("W+R")));
    for (line, next) in [("", "h8 d4"), ("h8", "i9 a1"), ("h8 i9", "c3"), ("h8 a1", "b2")] {
        assert_eq!(format_moves(&read.next_moves(&game(Rules::GOMOKU, line))), next);
    }
}

#[test]
fn what_would_be_misread_is_refused() {
    for (text, expected) in [
        ("(;SZ[15];B[hh](;W[ii]);B[jj];W[aa])", Fault::Unexpected(';')),
        ("(;GM[4];SZ[19];B[hh])", Fault::Malformed("SZ[19]".into())),
        ("(;SZ[15]AB[hh]AW[ii]PL[W])", Fault::OutOfTurn(Mark::O)),
        ("Piskvorky 20x20, 11:11, 0\n10:10:0\n11:11:0", Fault::Malformed("10:10:0".into())),
        ("Piskvorky 20x20, 11:11, 0\n10,10,0\n12.12.0", Fault::Malformed("12.12.0".into())),
    ] {
        assert_eq!(fault(text).1, expected, "{text}");
    }
    assert_eq!(moves(&only("(;SZ[15]PL[B];SZ[15:15];B[hh])")), "h8");
}

#[test]
fn psq_says_that_it_leaves_out_details_and_undone_moves() {
    let omitted = |text: &str| only(text).omissions(RecordFormat::Psq);
    assert_eq!(omitted("(;RE[B+R];B[hh])"), [Omission::Details]);
    assert_eq!(omitted("(;KU[a1];B[hh])"), [Omission::Undone]);
    assert_eq!(omitted(PSQ), []);
}
