//! The files of other gomoku programs, and the rules that they state or leave out.

use tictactree::formats::{Catalogue, Collection, Fault, Omission, RecordError, RecordFormat};
use tictactree::game::{NodeId, OpeningRule};
use tictactree::rules::{Ending, GameResult, Outcome};
use tictactree::{Control, Mark, Match, Rule, Rules};

use crate::match_support::*;
use crate::support::{cell, rules};

pub const PLAYOK: &str = "[Event \"?\"]\n[Black \"ann\"]\n[White \"bob\"]\n[Result \"1-0\"]\n[GameType \"61,15\"]\n\n1. h8 j9 2. f6 black 3. g7 i7 4.\nk8 1-0\n";
pub const XML: &str = r#"<?xml version="1.0"?>
<database><games>
<game rule="1" black="7" white="9" tournament="2" bresult="0.5" alt="g7"><move>h8 h9 j10 i9 g9 g8</move><info>A &amp; B (;x)</info></game>
<game rule="2" black="9" white="7" bresult="1"><move/></game>
<game rule="1"><move>h8 h8</move></game>
</games><rules><rule id="1" name="Soosyrv-8" category="1"/><rule id="2" name="Gomoku - Swap 2" category="2"/></rules>
<players><player id="7" name="Ann" surname="Lee"/><player id="9" name="Bo" surname="Ek"/></players>
<tournaments><tournament id="2" name="Cup &amp; Plate" start="2025-05-10"/></tournaments></database>
"#;
pub const REC: &str = "homo-1\r\npbrain-pela.exe\r\n10,9,850\r\n0,0,12\r\n-1\r\n";
pub const SAV: &str = "15\n15\n2\n6 7\n0 14\n";
pub const LIST: &str = "Club night\n1. h8 i9\n2. j10 pass 3. a1 1-0\n";
pub const LINK: &str = "https://www.playok.com/p/?g=gm+h8i9j10#2";
pub const OFFSETS: &str = "0,0, 1,-1, -7,7\n4,6, 1,5\n";
/// h8 with a comment, answered by h9 with a label or by i9.
pub const LIB: &[u8] = b"\xffRenLib\xff\x03\x04\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\x00\x00\x78\x08Hi\x08all\0\0\x68\xc1\x00\x01A\0\x69\x60ol\xe4\0";

/// X's last move, h8, makes two threes.
const DOUBLE_THREE: &str = ";B[fh];W[ef];B[gh];W[ke];B[hg];W[dk];B[hf];W[lj];B[hh]";

pub fn fault(bytes: impl AsRef<[u8]>) -> Fault {
    match Collection::parse(bytes.as_ref()).and_then(|file| file.game(0)) {
        Err(RecordError::At { fault, .. } | RecordError::AtByte { fault, .. }) => fault,
        other => panic!("{other:?}"),
    }
}

pub fn rule_of(game: &Match) -> (Rule, bool) {
    (game.rules().rule(), game.is_rule_assumed())
}

pub fn recorded(game: &Match) -> Option<Outcome> {
    game.declared_result().map(|result| result.outcome)
}

#[test]
fn sgf_names_its_rule_in_many_ways_and_keeps_it() {
    use Rule::*;
    for (name, rule) in [
        ("0", Freestyle),
        ("1", Standard),
        ("4", Renju),
        ("8", Caro),
        ("9", CaroExact),
        ("renju", Renju),
        ("Soosyrv-8", Renju),
        ("Taraguchi10", Renju),
        ("RIF", Renju),
        ("Yamasyrv-8", Renju),
        ("Caro", Caro),
        ("Exact Caro", CaroExact),
        ("Standard gomoku", Standard),
        ("Free-style", Freestyle),
    ] {
        let game = read(format!("(;RU[{name}];B[hh])"));
        assert_eq!([rule_of(&game), rule_of(&reopened(&game))], [(rule, false); 2], "{name}");
    }
    for root in ["", "RU[Gomoku]", "RU[Japanese]"] {
        let game = read(format!("(;{root};B[hh])"));
        assert_eq!([rule_of(&game), rule_of(&reopened(&game))], [(Freestyle, true); 2], "{root}");
    }
    for name in ["Classic", "Swap-5 free"] {
        let game = read(format!("(;RU[{name}];B[hh])"));
        assert_eq!([rule_of(&game), rule_of(&reopened(&game))], [(Renju, true); 2], "{name}");
        assert_eq!(rule_of(&reopened(&game.with_rule(Renju).unwrap())), (Renju, false));
    }
}

#[test]
fn a_foul_loses_and_what_was_played_after_it_is_kept() {
    let game = read(format!("(;RU[Renju]RE[B+]{DOUBLE_THREE};W[aa]C[overlooked];B[ih])"));
    assert_eq!(
        (game.result(), game.main_line().len()),
        (Some(GameResult::win(Mark::O, Ending::Foul)), 9)
    );
    let freestyle = reopened(&game).with_rule(Rule::Freestyle).unwrap();
    assert_eq!(
        (freestyle.main_line().len(), recorded(&freestyle)),
        (11, Some(Outcome::Win(Mark::X)))
    );
    assert!(sgf(&freestyle).contains("overlooked"));
    assert_eq!(read(sgf(&game)).state().outcome(), Some(Outcome::Win(Mark::O)));
}

#[test]
fn a_game_that_the_first_release_stored_as_renju_stays_freestyle() {
    let game = read(format!("(;RU[Renju]KV[1]KR[5]KX[0]{DOUBLE_THREE};W[aa];B[ih])"));
    for game in [reopened(&game), game] {
        assert_eq!(
            (rule_of(&game), game.main_line().len(), game.result()),
            ((Rule::Freestyle, false), 11, None)
        );
    }
}

#[test]
fn another_rule_can_be_given_for_a_file_or_a_match() {
    let text = format!("(;{DOUBLE_THREE})");
    let from_file =
        Collection::parse(text.as_bytes()).unwrap().with_rule(Rule::Renju).game(0).unwrap();
    for game in [from_file, read(&text).with_rule(Rule::Renju).unwrap()] {
        assert_eq!(
            (rule_of(&game), game.result().map(|it| it.ending)),
            ((Rule::Renju, false), Some(Ending::Foul))
        );
        assert_eq!(game.with_rule(Rule::Standard).unwrap().result(), None);
    }
    assert!(played(Rules::CLASSIC, "b2").with_rule(Rule::Renju).is_err());
}

#[test]
fn play_after_a_line_shows_which_rule_to_assume() {
    assert_eq!(rule_of(&read("b8 a1 c8 a3 d8 a5 f8 a7 g8 a9 e8 a11")), (Rule::Standard, true));
    assert_eq!(rule_of(&read("b8 a8 c8 g8 d8 a1 e8 a3 f8 a5")), (Rule::Caro, true));
    assert!(matches!(fault("b8 a1 c8 a3 d8 a5 e8 a7 f8 a9"), Fault::Move(_)));
}

#[test]
fn a_psq_league_gives_the_rule_and_the_result() {
    let psq = |footer: &str| {
        read(format!(
            "Piskvorky 15x15, 11:11, 0\n8,8,0\n9,9,5\n1,1,7\nA.zip\nB.zip\n-1\n{footer}\n"
        ))
    };
    for (footer, rule, outcome) in [
        ("2,Renju", Rule::Renju, Some(Outcome::Win(Mark::X))),
        ("0,Caro", Rule::CaroExact, Some(Outcome::Draw)),
        ("1,Freestyle15_2", Rule::Freestyle, None),
        ("2,Fastgame", Rule::Freestyle, Some(Outcome::Win(Mark::X))),
    ] {
        let game = psq(footer);
        assert_eq!(
            (rule_of(&game), recorded(&game), game.given_moves()),
            ((rule, false), outcome, 1)
        );
        assert!(game.to_text(RecordFormat::Psq).unwrap().ends_with(&format!("{footer}\r\n")));
        assert_eq!(game.omissions(RecordFormat::Psq), []);
    }
    let changed = psq("2,Renju").with_rule(Rule::Freestyle).unwrap();
    assert_eq!(read(changed.to_text(RecordFormat::Psq).unwrap()).rules(), Rules::GOMOKU);
    for rule in [Rule::Renju, Rule::CaroExact] {
        let again = read(played(Rules::usual(rule), "h8 i9").to_text(RecordFormat::Psq).unwrap());
        assert_eq!((rule_of(&again), again.result()), ((rule, false), None));
    }
    assert_eq!(
        played(Rules::usual(Rule::Caro), "h8").omissions(RecordFormat::Psq),
        [Omission::CaroRule]
    );
}

#[test]
fn given_stones_are_known_in_every_format_and_survive_conversion() {
    let remarked = "(;B[hh]C[opening move];W[ii]C[opening move];B[aa]C[80ms])";
    let by_rule = format!("(;RU[Taraguchi-10]{DOUBLE_THREE})");
    for (text, given) in
        [(remarked, 2), (&by_rule, 5), (PLAYOK, 3), (XML, 5), (OFFSETS, 3), (SAV, 0)]
    {
        let game = Collection::parse(text.as_bytes()).unwrap().game(0).unwrap();
        let others = [reopened(&game), game.with_rule(Rule::Standard).unwrap()];
        assert!(others.iter().chain([&game]).all(|it| it.given_moves() == given), "{text}");
        if given < game.main_line().len() {
            assert_eq!(
                read(game.to_text(RecordFormat::Psq).unwrap()).given_moves(),
                given,
                "{text}"
            );
        }
    }
}

#[test]
fn playoks_names_and_result_follow_the_choice_of_colour() {
    let game = read(PLAYOK);
    assert_eq!(
        (main_line(&game).as_str(), rule_of(&game)),
        ("h8 j9 f6 g7 i7 k8", (Rule::Standard, false))
    );
    assert_eq!(
        (game.details().title().unwrap().as_str(), recorded(&game)),
        ("bob – ann", Some(Outcome::Win(Mark::O)))
    );
    let kept = read(PLAYOK.replace("black 3. g7", "white 3. -- g7"));
    assert_eq!(
        (main_line(&kept), kept.details().name_of(Mark::X)),
        (main_line(&game), Some("ann"))
    );
    let renju = read("[Black \"ann\"]\n1. h8 h9 2. h10 white 3. -- i9 4. g9 -- 5. i10 g9 6. -- a1");
    assert_eq!(
        (main_line(&renju).as_str(), rule_of(&renju)),
        ("h8 h9 h10 i9 g9 a1", (Rule::Renju, false))
    );
    assert_eq!(Collection::parse(PLAYOK.repeat(3).as_bytes()).unwrap().len(), 3);
    assert_eq!(fault("[White \"chess\"]\n1. e4 e5 2. Nf3"), Fault::Malformed("Nf3".into()));
}

#[test]
fn the_federations_games_get_their_players_event_and_rule() {
    let file = Collection::parse(XML.as_bytes()).unwrap();
    let [first, second] = [0, 1].map(|index| file.game(index).unwrap());
    assert_eq!((rule_of(&first), recorded(&first)), ((Rule::Renju, false), Some(Outcome::Draw)));
    assert_eq!(first.details().title().unwrap(), "Ann Lee – Bo Ek");
    assert_eq!(first.details().event.as_deref(), Some("Cup & Plate"));
    assert_eq!(first.notes(NodeId::START).unwrap().comment(), Some("A & B (;x)"));
    assert_eq!((rule_of(&second), second.main_line().len()), ((Rule::Standard, false), 0));
    assert!(file.game(2).unwrap_err().to_string().starts_with("game 3, line 5"));
    assert_eq!(fault(&XML[..XML.find("</games>").unwrap()]), Fault::CutShort);
    assert!(matches!(fault(XML.replace("</games>", "</game>")), Fault::Xml(_)));
    let declared = XML.replace("?>", " encoding=\"windows-1251\"?>").replace("Lee", "Ли");
    let file = Collection::parse(&encoding_rs::WINDOWS_1251.encode(&declared).0).unwrap();
    assert_eq!(file.game(0).unwrap().details().name_of(Mark::X), Some("Ann Ли"));
}

#[test]
fn a_library_keeps_its_lines_comments_and_labels() {
    let game = reopened(&read(LIB));
    let first = game.main_line()[0];
    assert_eq!(
        (main_line(&game).as_str(), names(&game, game.children(first)).as_str()),
        ("h8 h9", "h9 i9")
    );
    let notes = game.notes(first).unwrap();
    assert_eq!(
        (notes.comment(), notes.labels().collect::<Vec<_>>()),
        (Some("Hi\nall"), vec![(cell("h9"), "A")])
    );
    assert_eq!(game.notes(game.children(first)[1]).unwrap().comment(), Some("old"));
    assert_eq!(main_line(&read(b"\x78\x00\x00\x00\x68\x40")), "h8 pass h9");
    assert_eq!(main_line(&read(b"\x78\x00\x68\x00\x78\x40")), "h8 h9");
    assert_eq!(rule_of(&game), (Rule::Renju, true));
    // A saved branch ends between two nodes.
    let ends = [(20, ""), (22, ""), (32, "h8"), (38, "h8 h9")];
    for length in 9..LIB.len() {
        match ends.iter().find(|end| end.0 == length) {
            Some((_, moves)) => assert_eq!(main_line(&read(&LIB[..length])), *moves),
            None => assert_eq!(fault(&LIB[..length]), Fault::CutShort, "{length}"),
        }
    }
    assert_eq!(main_line(&read([LIB, b"\n"].concat())), "h8 h9");
}

#[test]
fn rec_and_sav_count_from_zero() {
    let rec = read(REC);
    assert_eq!((main_line(&rec).as_str(), rec.rules()), ("k11 a20", rules("20x20k5")));
    assert_eq!(rec.details().title().unwrap(), "1 – pela");
    assert_eq!(main_line(&read(SAV)), "h9 o15");
    assert_eq!(fault(SAV.replace("\n2\n", "\n3\n")), Fault::MoveCount { stated: 3, found: 2 });
    assert!(matches!(fault(SAV.replace("14", "15")), Fault::OffBoard(_)));
}

#[test]
fn sgf_opens_without_semicolons_and_with_odd_names() {
    for text in [
        "(GM[4]SZ[15]B[hh]W[ig])",
        "(;B[hh](W[ig])(W[aa]))",
        "(;MY_NOTE[x]X-Y[z]5A[ff];B[hh];W[ig])",
    ] {
        assert_eq!(main_line(&reopened(&read(text))), "h8 i9", "{text}");
    }
}

#[test]
fn a_catalogue_lists_what_a_replay_shows_and_finds_it() {
    let sgf = format!(
        "(;PB[Ann]PW[Bo]EV[Spring Cup]RE[W+R];B[hh])(;PB[Bo]PW[Cy]RU[Renju]{DOUBLE_THREE};W[aa])(;B[hh];B[ii])(;AB[aa];W[bb];B[])(;SZ[3];B[bb];KH[swap];W[aa])(;KU[a1];B[hh])"
    );
    for text in [&sgf, XML, PLAYOK, REC] {
        let file = Collection::parse(text.as_bytes()).unwrap();
        let catalogue = Catalogue::new(&file, &Control::new());
        for index in 0..file.len() {
            let listed = catalogue
                .summary(index)
                .map(|it| (it.details.clone(), it.rules, it.moves, it.outcome));
            let replayed = file.game(index).ok().map(|it| {
                (
                    it.details().clone(),
                    it.rules(),
                    it.number_of(it.main_end()),
                    it.result().map(|it| it.outcome),
                )
            });
            assert_eq!(listed, replayed, "{text} {index}");
        }
    }
    let catalogue = Catalogue::new(&Collection::parse(sgf.as_bytes()).unwrap(), &Control::new());
    assert_eq!(catalogue.search("BO", |_| true), [0, 1]);
    assert_eq!(catalogue.search("cup bo", |it| it == Some(Outcome::Win(Mark::O))), [0]);
    assert_eq!(catalogue.search("", |it| it.is_none()), [3, 4, 5]);
    assert!(catalogue.first_error().unwrap().to_string().starts_with("game 3"));
}

#[test]
fn too_many_games_are_refused() {
    assert_eq!(fault("(;)".repeat(1_000_001)), Fault::TooManyGames(1_000_000));
}

#[test]
fn one_rule_is_assumed_for_a_whole_file() {
    let (club, foul) = (fixture("club-no-rule.sgf"), fixture("overline-foul.sgf"));
    let three = format!("(;{DOUBLE_THREE};W[aa])").into_bytes();
    let saved = sgf(&games(&club)[0]).into_bytes();
    for (bytes, rule) in [
        (club, Rule::Standard),
        ([&b"(;B[hh])"[..], &foul].concat(), Rule::Renju),
        ([&foul[..], &three, &three].concat(), Rule::Standard),
        ([&saved[..], b"(;B[hh])"].concat(), Rule::Standard),
    ] {
        assert!(games(&bytes).iter().all(|game| rule_of(game) == (rule, true)), "{rule}");
        let catalogue = Catalogue::new(&Collection::parse(&bytes).unwrap(), &Control::new());
        assert!(catalogue.summaries().all(|(_, it)| it.rules.rule() == rule && it.is_rule_assumed));
    }
    assert_eq!(read(foul).result(), Some(GameResult::win(Mark::O, Ending::Foul)));
}

#[test]
fn our_sgf_has_only_letters_in_its_names_and_keeps_the_opening() {
    let text = sgf(&read(fixture("offers.rif"))) + &sgf(&read(fixture("odd-properties.sgf")));
    for kept in
        ["XFIVEA[i7]", "DT[2006-04]", "ON[Classic]", "XSWAP[R]", "XFIVEB[jh][fh]", "XTLEFT[41]"]
    {
        assert!(text.contains(kept), "{kept} in {text}");
    }
}

#[test]
fn choices_and_offers_need_no_node_without_a_move() {
    let mut game = Match::new(Rules::RENJU);
    game.set_opening_rule(OpeningRule::Taraguchi10);
    play(&mut game, "h8 swap h9 keep j6 swap g8 offer-ten offer:i8 offer:i7");
    game.notes_mut(game.cursor()).set_comment("{a} <b> | (;c]\\\nd");
    game.seek(7);
    play(&mut game, "keep i9 swap a1 pass");
    game.seek(7);
    play(&mut game, "swap i9");
    game.seek(8);
    let text = sgf(&reopened(&game));
    assert!(text.contains("KV[3]") && text.contains(";B[tt]"), "{text}");
    assert!(
        text.replace("\n(;", "\n;").split("\n;").skip(1).all(|node| node.starts_with(['B', 'W'])),
        "{text}"
    );

    let stored = read("(;KV[1]KX[0]KB[swap];B[hh];W[ii];B[jj];KH[swap];W[aa])");
    assert_eq!(main_line(&reopened(&stored)), "h8 i7 j6 swap a15");
    let edited = sgf(&stored).replace(";W[aa]", ";W[bb]");
    assert_eq!(main_line(&read(edited)), "h8 i7 j6 swap b14");
    assert_eq!(fault("(;KV[4]KX[0])"), Fault::Newer(4));
}

#[test]
fn a_large_file_is_judged_by_its_beginning() {
    let mut rng = fastrand::Rng::with_seed(1);
    let noise: Vec<u8> = std::iter::repeat_with(|| rng.u8(..)).take(5 << 20).collect();
    assert!(Collection::parse(&noise).is_err());
    let log = "a line of some log\n".repeat(300_000) + "(;B[hh])";
    assert!(matches!(Collection::parse(log.as_bytes()), Err(RecordError::UnknownFormat)));
    assert_eq!(main_line(&read(format!("(;C[{}];B[hh])", "Ход\n".repeat(1 << 20)))), "h8");
}
