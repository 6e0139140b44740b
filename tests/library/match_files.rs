//! One match, to text and back.

use encoding_rs::{GBK, SHIFT_JIS, WINDOWS_1250, WINDOWS_1251};
use tictactree::formats::{Collection, Decoding, Fault, Omission, RecordError, RecordFormat};
use tictactree::game::{NodeId, Origin, Seat};
use tictactree::rules::{Ending, GameResult, MoveError};
use tictactree::support::Language;
use tictactree::{GameState, Mark, Match, Rules, Variant};

use crate::match_support::*;
use crate::records::{PSQ, SGF};
use crate::support::{self, cell, rules};

fn fault(bytes: impl AsRef<[u8]>) -> (usize, Fault) {
    match Collection::parse(bytes.as_ref()).and_then(|file| file.game(0)) {
        Err(RecordError::At { line, fault, .. }) => (line, fault),
        other => panic!("{:?}", other.map(|game| sgf(&game))),
    }
}

fn flat(game: &Match) -> String {
    sgf(game).replace('\n', "")
}

#[test]
fn sgf_holds_the_whole_model() {
    let marks = [("a1", Mark::X), ("b1", Mark::X), ("c3", Mark::X)];
    let marks = marks.map(|(name, mark)| (cell(name), mark));
    let start = GameState::set_up(rules("9x7k4").with_exact(true), marks, Mark::O).unwrap();
    let mut game = Match::starting_at(start);
    game.seat(Seat::Second, player("alpha-beta:3"));
    play(&mut game, "d4 swap pass e5");
    game.seat(Seat::Second, player("master"));
    play(&mut game, "f6 keep g7");
    game.declare(GameResult::win(Mark::O, Ending::Time));
    game.play_as(None, "a7".parse().unwrap()).unwrap();
    game.seek(2);
    play(&mut game, "i1 i2");
    game.seek(3);
    game.notes_mut(NodeId::START).set_comment("] \\ (;B[aa])\nzwei");
    game.notes_mut(game.cursor()).set_label(cell("i7"), "a:]");
    game.details_mut().names = [Some("Dvořák".into()), None];
    game.details_mut().date = Some("2024-04-25".into());

    let again = reopened(&game);
    assert_eq!(main_line(&again), "d4 swap pass e5 f6 keep g7");
    assert_eq!(cursor(&again), ("d4 swap i1 i2".into(), 3));
    assert_eq!(again.origin(), Origin::SetUp);
    assert_eq!(sgf(&reopened(&again)), sgf(&again));
    let text = sgf(&game);
    for property in ["RE[W+T]", "RU[1]", "PL[W]", ";B[]", "KV[3]"] {
        assert!(text.contains(property), "{property} in {text}");
    }
    assert!(!text.contains("KO["));
}

#[test]
fn makers_are_written_only_when_they_change() {
    let game = played(Rules::GOMOKU, "h8 i9 j10 k11 a1 a2");
    assert_eq!(sgf(&game).matches("KM[").count(), 2);
    assert_eq!(reopened(&game).lineup(), Some([player("human"); 2]));
    assert_eq!(read(sgf(&game)).ply(), 6);
}

#[test]
fn what_the_model_does_not_interpret_is_written_back() {
    for lines in [
        ";B[hh]XY[1][2]TR[aa];N[between];;W[ii]KO[];C[after]",
        ";B[hh](;W[ii])(;W[ii]C[again];B[aa])(;W[hh];B[zz](;W[aa])(;x[]))(;B[cc])(;AB[dd])",
        ";B[hh](;)(;W[ii];B[jj](;B[kk])(;B[ll]))",
        ";B[hh];W[ii]LB[aa:A][aa:B][zz:C][bb];",
        "(;AB[aa]PL[W]C[first];W[bb])(;AB[cc]C[second];W[dd])",
    ] {
        let game = read(format!("(;FF[4]ZZ[kept]PB[ ]5A[ff]{lines})"));
        let text = flat(&game);
        assert!(text.starts_with("(;FF[4]ZZ[kept]PB[ ]XFIVEA[ff]"), "{text}");
        assert!(text.ends_with(&format!("{})", lines.replace("x[", "X["))), "{text}");
        assert_eq!(reopened(&game).origin(), Origin::File);
    }
    let fork = read("(;B[hh];N[fork](;W[ii])(;W[hh]C[taken])(;W[jj]))");
    assert_eq!(names(&fork, fork.children(fork.line()[0])), "i7 j6");
    assert!(flat(&fork).ends_with(";B[hh](;N[fork];W[ii])(;W[jj])(;W[hh]C[taken]))"));
}

#[test]
fn an_illegal_variation_never_becomes_the_main_line() {
    let mut game = read("(;B[hh](;W[ii])(;W[hh]))");
    game.delete(game.cursor());
    assert_eq!(main_line(&reopened(&game)), "h8");
    assert!(flat(&game).contains("(;W[hh])"));
}

#[test]
fn either_side_may_begin_pass_and_have_more_marks() {
    for (text, first, moves) in [
        ("(;W[hh];B[ii])", Mark::O, "h8 i7"),
        ("(;B[hh];W[];B[ii];W[tt];B[aa])", Mark::X, "h8 pass i7 pass a15"),
        ("(;AB[aa:ac]AW[ii]PL[W];W[hh])", Mark::O, "h8"),
        ("(;AB[aa]AW[ii]PL[W])", Mark::O, ""),
        ("(;AW[aa][bb])", Mark::X, ""),
        ("(;AB[aa][bb]B[cc]W[dd]C[note]B[ee])", Mark::X, "c13 d12 e11"),
        ("(;SZ[3];B[aa];W[ba];B[ab];W[bb];B[ac];W[];B[])", Mark::X, "a3 b3 a2 b2 a1"),
    ] {
        let game = reopened(&read(text));
        assert_eq!((game.start().turn(), main_line(&game).as_str()), (first, moves), "{text}");
    }
}

#[test]
fn an_impossible_main_line_is_refused_with_its_line() {
    for (text, line, expected) in [
        ("(;B[hh]\n;B[ii])", 2, Fault::OutOfTurn(Mark::X)),
        ("(;B[hh]\n;B[]\n;W[ii])", 2, Fault::OutOfTurn(Mark::X)),
        ("(;W[hh]\n;B[hh])", 2, MoveError::Taken(cell("h8")).into()),
        ("(;B[hh];AW[aa])", 1, Fault::LateSetUp),
        ("(;B[hh][ii])", 1, Fault::Malformed("B[hh][ii]".into())),
        ("(;B[hh];1W[ii])", 1, Fault::Malformed("1W".into())),
        ("(;GM[4];Sz[13])", 1, Fault::Malformed("SZ[13]".into())),
    ] {
        assert_eq!(fault(text), (line, expected), "{text}");
    }
}

#[test]
fn names_of_properties_are_read_in_any_case() {
    for name in ["SZ", "Sz", "sZ", "sz", "SiZe", "Size", "SIZE", "BoardSize"] {
        let text = format!("(;Gm[4]{name}[13]Pb[Ann]Re[W+R]Ab[aa]Pl[w];w[gg]Bl[30]Comment[hi])");
        let game = read(&text);
        assert_eq!((game.rules(), main_line(&game).as_str()), (rules("13x13k5"), "g7"), "{name}");
        assert_eq!(game.start().marks().count(), 1);
        assert_eq!(game.details().name_of(Mark::X), Some("Ann"));
        assert_eq!(game.notes(game.cursor()).unwrap().comment(), Some("hi"));
        assert_eq!(game.result(), Some(GameResult::win(Mark::O, Ending::Resignation)));
    }
}

#[test]
fn a_result_keeps_its_wording_until_the_main_line_changes() {
    let win = |mark, ending| Some(GameResult::win(mark, ending));
    let draw = Some(GameResult::draw(Ending::Unstated));
    for (wording, result) in [
        ("W+R", win(Mark::O, Ending::Resignation)),
        ("W+Resign", win(Mark::O, Ending::Resignation)),
        ("B+T", win(Mark::X, Ending::Time)),
        ("b+time", win(Mark::X, Ending::Time)),
        ("B+F", win(Mark::X, Ending::Foul)),
        ("B+1", win(Mark::X, Ending::Unstated)),
        ("0", draw),
        ("Draw", draw),
        ("Void", None),
        ("?", None),
        ("白胜", None),
    ] {
        let mut game = read(format!("(;RE[{wording}];B[hh](;W[ii])(;W[jj]))"));
        game.seek(1);
        play(&mut game, "j6 a1");
        let mut game = reopened(&game);
        assert_eq!((game.result(), main_line(&game).as_str()), (result, "h8 i7"), "{wording}");
        assert!(sgf(&game).contains(&format!("RE[{wording}]")), "{wording}");
        game.promote_line();
        assert!(!sgf(&game).contains("RE["), "{wording}");
    }
}

#[test]
fn every_ending_survives() {
    for &ending in Ending::ALL {
        for result in [GameResult::win(Mark::X, ending), GameResult::draw(ending)] {
            let mut game = played(Rules::GOMOKU, "h8");
            game.declare(result);
            assert_eq!(reopened(&game).result(), Some(result));
        }
    }
}

#[test]
fn play_that_went_on_on_a_dead_board_is_read() {
    let game = read(sgf(&support::game(rules("5x5k5"), "c3 a5 a4 b2 b5 c4 d1 d3 e2 e1 a1 a2")));
    assert_eq!((game.ply(), game.result()), (12, Some(GameResult::draw(Ending::DeadBoard))));
}

#[test]
fn the_rule_is_written_as_ru_unless_that_says_more() {
    let six = ";B[aa];W[ac];B[ba];W[bc];B[ca];W[cc];B[ea];W[oo];B[fa];W[mo];B[da];W[ko]";
    for (root, moves, is_exact, written) in [
        ("", "", false, "RU[0]"),
        ("RU[0]", "", false, "RU[0]"),
        ("RU[1]", "", true, "RU[1]"),
        ("RU[4]", "", false, "RU[4]"),
        ("RU[Standard]", "", true, "RU[Standard]"),
        ("KX[1]", "", true, "RU[1]"),
        ("", six, true, "RU[1]"),
        ("RU[0]", six, true, "RU[1]"),
        ("RU[Gomoku]", six, true, "RU[Gomoku]"),
        ("RU[Renju]KX[1]", six, true, "RU[Renju]"),
    ] {
        let game = read(format!("(;{root}{moves})"));
        assert_eq!(reopened(&game).rules().is_exact(), is_exact, "{root}");
        assert!(sgf(&game).contains(written), "{root}");
    }
}

#[test]
fn a_property_holds_any_text() {
    let mut game = played(Rules::CLASSIC, "b2");
    for text in ["C:\\games\\ [1].sgf ", " /tmp/a\r\nb\\\n␍\\␍", "CA[gb2312] Dvořák"] {
        game.set_property("KW", text);
        assert_eq!(reopened(&game).property("KW").as_deref(), Some(text));
    }
    game.set_property("KW", "");
    for name in ["SZ", "RE", "B", "KC", "SIZE", "kw", "K]"] {
        game.set_property(name, "9");
        assert_eq!(game.property(name), None);
    }
    assert_eq!(sgf(&game), sgf(&played(Rules::CLASSIC, "b2")));
    assert_eq!(read("(;PC[Brno];AB[aa])").property("PC").as_deref(), Some("Brno"));
}

#[test]
fn old_undone_moves_lie_ahead_of_the_cursor() {
    let old = "(;SZ[6:5]KV[1]KR[4]KX[1]KU[c3]KP[alpha-beta:3 human]KS[paused own];B[ae];W[bd])";
    let game = reopened(&read(old));
    assert_eq!((cursor(&game), main_line(&game)), (("a1 b2 c3".into(), 2), "a1 b2 c3".into()));
    let players = [player("alpha-beta:3"), player("human")];
    assert_eq!((game.origin(), game.lineup()), (Origin::Played, Some(players)));
    assert_eq!(Mark::BOTH.map(|mark| game.player(mark)), players);
    assert_eq!(game.property("KS").as_deref(), Some("paused own"));
    assert!(!sgf(&game).contains("KU["));

    // Saved to a file while looking back through a game that was resigned.
    let game = reopened(&read("(;KV[1]RE[W+R]KU[i7];B[hh](;)(;W[jj])(;W[ii]C[last]))"));
    assert_eq!((cursor(&game), main_line(&game)), (("h8 i7".into(), 1), "h8 i7".into()));
    assert_eq!(game.result(), Some(GameResult::win(Mark::O, Ending::Resignation)));

    // Stored after trying a move past the resignation, and taking it back.
    let game = reopened(&read("(;KV[1]RE[W+R]KU[i7]KP[human easy]KS[browsing];B[hh])"));
    assert_eq!((cursor(&game), main_line(&game)), (("h8 i7".into(), 1), "h8".into()));
}

#[test]
fn an_old_game_on_another_line_gets_its_main_line_back() {
    let old = "(;SZ[3]KV[1]KP[human easy]KU[a1]KO[a3 b2]KE[B+R];B[aa](;W[cc])(;W[bb];B[ca]))";
    let game = reopened(&read(old));
    assert_eq!((cursor(&game), main_line(&game)), (("a3 c1 a1".into(), 2), "a3 b2".into()));
    assert_eq!(game.result(), Some(GameResult::win(Mark::X, Ending::Resignation)));
    assert_eq!((game.origin(), game.lineup()), (Origin::File, None));
    assert!(!sgf(&game).contains("KO[") && !sgf(&game).contains("KE["));

    let unfinished = read("(;SZ[3]KV[1]KP[human easy]RE[B+]KO[b2](;B[aa])(;B[bb]))");
    assert_eq!((reopened(&unfinished).result(), main_line(&unfinished)), (None, "b2".into()));
    assert!(flat(&read("(;KO[];B[hh])")).starts_with("(;KO[]"));
}

#[test]
fn an_old_listed_game_counts_for_those_who_played_it() {
    let both = Some([player("human"), player("master")]);
    for (root, origin, lineup) in [
        ("KP[human master]PB[human]PW[master]", Origin::Played, both),
        ("KP[human master]PB[human]PW[master]AB[cc]AW[dd]", Origin::SetUp, both),
        ("KP[human master]PB[human]PW[easy]", Origin::Played, None),
        ("KP[human master]PB[Ann]PW[Bob]", Origin::File, None),
        ("PB[human]PW[master]", Origin::File, None),
    ] {
        let game = reopened(&read(format!("(;KV[1]{root};B[aa];W[bb])")));
        assert_eq!((game.origin(), game.lineup()), (origin, lineup), "{root}");
    }
}

#[test]
fn psq_is_written_back_unchanged() {
    let timed =
        "Piskvorky 15x15, 0:7, 1\r\n8,8,0\r\n9,7,0\r\n9,9,40\r\nhomo-Ann\r\npbrain-b.exe\r\n15\r\n";
    for text in [PSQ, timed, "Piskvorky 20x20, 3:0, 0\r\n1,1,5\r\n0\r\n"] {
        assert_eq!(psq(&reopened(&read(text))), text);
        assert_eq!(read(text).omissions(RecordFormat::Psq), []);
    }
    let game = reopened(&read(timed));
    assert_eq!((game.given_moves(), game.details().title()), (2, Some("b – Ann".into())));
}

#[test]
fn our_psq_names_no_engine() {
    let mut game = played(Rules::GOMOKU, "h8 i9");
    assert_eq!(psq(&game), "Piskvorky 15x15, 0:0, 0\r\n8,8,0\r\n9,7,0\r\n-1\r\n");
    game.details_mut().names = ["human", "master"].map(|name| Some(name.into()));
    let text = psq(&game);
    assert!(text.ends_with("0:0, 0\r\n8,8,0\r\n9,7,0\r\nhomo-human\r\nhomo-master\r\n-1\r\n"));
    assert_eq!(read(&text).details().names, game.details().names);
    assert_eq!(psq(&read("Piskvorky 15x15, 11:11, 0\n8,8,0\n9,7,0\nhuman\nmaster\n-1\n")), text);

    assert_eq!(psq(&read("(;KV[1]KF[human][master][-1];B[hh];W[ig])")), text);
    assert!(psq(&read("(;KV[1]KF[-1];B[hh])")).contains("0:0, 0"));

    game.details_mut().names = ["1,2,3", "Piskvorky 9x9\n4,5"].map(|name| Some(name.into()));
    assert_eq!(main_line(&read(psq(&game))), "h8 i9");
    assert_eq!(psq(&game).matches("\nhomo-").count(), 2);
}

#[test]
fn gomocups_standard_league_means_exactly_five() {
    for (league, is_exact) in
        [("Standard", true), ("standard2\r\nnote", true), ("Freestyle15_2", false)]
    {
        let text = PSQ.replace("Freestyle1", league);
        let game = reopened(&read(&text));
        assert_eq!(game.rules().is_exact(), is_exact, "{league}");
        assert_eq!((psq(&game), game.omissions(RecordFormat::Psq)), (text, vec![]));
    }
}

#[test]
fn psq_moves_need_no_times() {
    for moves in ["8,8\n9,7\n-1\n", "8,8\n9,7", "8,8,30\n9,7\n"] {
        assert_eq!(main_line(&read(format!("Piskvorky 15x15, 0:0, 0\n{moves}"))), "h8 i9");
    }
    assert_eq!(fault("Piskvorky 15x15, 0:0, 0\n8,8,30\n9,1"), (3, Fault::Malformed("9,1".into())));
}

#[test]
fn psq_refuses_what_it_cannot_hold_and_names_what_it_leaves_out() {
    for text in ["(;W[hh])", "(;B[hh];W[];B[ii])"] {
        assert!(matches!(read(text).to_text(RecordFormat::Psq), Err(RecordError::PsqTurnOrder)));
    }
    let omitted = |game: Match| game.omissions(RecordFormat::Psq);
    assert_eq!(omitted(read(SGF)), [Omission::Variations, Omission::Comments]);
    assert_eq!(main_line(&read(psq(&read("(;B[hh];W[];B[])")))), "h8");
    assert_eq!(omitted(read("(;B[hh];W[];B[])")), [Omission::Details]);
    assert_eq!(omitted(read("(;RE[W+R];B[hh])")), [Omission::Details]);
    assert_eq!(omitted(played(Rules::GOMOKU, "h8 swap")), [Omission::Details]);
    assert_eq!(omitted(played(Rules::GOMOKU, "a1 a2 b1 b2 c1 c2 d1 d2 e1")), []);
}

#[test]
fn a_declared_charset_is_used_and_any_other_is_guessed() {
    for (charset, declared, name) in [
        (WINDOWS_1250, "", "Dvořák"),
        (WINDOWS_1250, "CA[windows-1250]", "Dvořák"),
        (WINDOWS_1251, "Ca[cp1251]", "Я"),
        (GBK, "CA[gb2312]", "黑"),
        // The second byte of each of these is a backslash or a bracket.
        (SHIFT_JIS, "CA[Shift_JIS]", "ゾ表"),
    ] {
        let game = read(charset.encode(&format!("(;{declared}PB[{name}];B[hh];W[ii])")).0);
        let game = reopened(&game);
        assert_eq!((game.details().name_of(Mark::X), game.ply()), (Some(name), 2));
    }
}

#[test]
fn each_game_has_its_own_charset() {
    let first = GBK.encode("(;CA[gb2312]PB[黑方];B[hh])").0;
    let file =
        Collection::parse(&[&first, "(;PB[年月日];B[hh];W[ii])".as_bytes()].concat()).unwrap();
    let name = |index| file.game(index).unwrap().details().names[0].clone().unwrap();
    assert_eq!([name(0), name(1)], ["黑方", "年月日"]);
}

#[test]
fn a_wrong_charset_swallows_no_move_and_no_size() {
    let game = read("(;CA[gb2312]DT[日]SZ[19]C[日]\n;B[hh];W[ii])");
    assert_eq!((game.rules().width(), game.ply()), (19, 2));
    let cut = |root: &str| {
        [root.as_bytes(), "PB[Чёрные фишки];B[hh]C[ход ".as_bytes(), b"\xd0];W[ii])"].concat()
    };
    assert_eq!(main_line(&read(cut("(;"))), "h8 i7");
    let declared = read(cut("(;CA[UTF-8]"));
    assert_eq!((declared.details().name_of(Mark::X), declared.ply()), (Some("Чёрные фишки"), 2));
}

#[test]
fn a_large_library_and_a_long_line_are_read_and_written() {
    let library = format!("(;B[hh]{})", "(;W[aa]C[x];B[bb](;W[cc])(;W[dd]))".repeat(75_000));
    assert_eq!(nodes(&read(sgf(&read(library)))).len(), 300_002);
    assert_eq!(read(sgf(&read(format!("(;{})", ";B[];W[]".repeat(20_000))))).ply(), 40_000);
}

#[test]
fn the_charset_is_told_and_can_be_chosen() {
    let title = |file: &Collection| file.game(0).unwrap().details().title().unwrap();
    let resaved = fixture("resaved-utf8.sgf");
    assert_eq!(Collection::parse(&resaved).unwrap().charset().to_string(), "windows-1251");
    assert_eq!(title(&read_as("utf-8", &resaved)), "Иванов – Петров");
    assert_eq!(title(&read_as("gbk", &fixture("gbk-names.sgf"))), "李明 – 王伟");
    assert!(
        sgf(&read_as("gbk", &fixture("gbk-short-label.lib")).game(0).unwrap()).contains(":疏星]")
    );
    let utf16: Vec<u8> = "(;GN[x];B[hh])".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(title(&read_as("utf-16le", &utf16)), "x");

    let russian = Decoding { charset: None, language: Some(Language::Ru) };
    let short = WINDOWS_1251.encode("(;GN[Ян];B[hh])").0;
    assert_eq!(title(&Collection::parse_with(&short, russian).unwrap()), "Ян");
}

#[test]
fn the_guess_sees_all_of_the_text_and_survives_half_a_character() {
    let late =
        format!("(;GN[№];B[hh]){}(;GN[Чёрные начинают и выигрывают])", "(;B[hh])".repeat(10_000));
    let file = Collection::parse(&WINDOWS_1251.encode(&late).0).unwrap();
    assert_eq!(file.charset().to_string(), "windows-1251");
    let text = sgf(&read(fixture("gbk-cut-comment.lib")));
    for comment in ["这是一个常见的开局", "白棋最强的防守在这一点。", "黑棋继续进攻就可以获胜"]
    {
        assert!(text.contains(comment), "{text}");
    }
}
