//! Opening books: their files, their positions, and our verdicts on them.

use std::collections::BTreeSet;

use tictactree::book::{Audit, Book, Chore, Deepening};
use tictactree::formats::{Collection, Decoding, Fault, Library, LibraryFormat, RecordError};
use tictactree::rules::Symmetry;
use tictactree::support::files::Disk;
use tictactree::{Goal, Limits, Match, Move, Rule, Rules, Searcher, Value, Variant};

use crate::formats::LIB;
use crate::support::{cell, game, random_game, rules, solved};

fn library(content: impl AsRef<[u8]>) -> Library {
    Library::parse(content.as_ref(), Decoding::default()).unwrap()
}

fn sgf(library: &Library) -> String {
    String::from_utf8(library.to_bytes(LibraryFormat::Sgf).unwrap()).unwrap()
}

fn of_lines(rules: Rules, lines: &[&str]) -> Book {
    let mut all = Library::new(rules);
    lines.iter().for_each(|it| all.merge(&Library::of_game(&game(rules, it)).unwrap()).unwrap());
    Book::new(all)
}

fn branches(book: &Book, moves: &str) -> String {
    let entry = book.entry(game(book.rules(), moves).state());
    entry.branches.iter().map(|it| it.played.to_string()).collect::<Vec<_>>().join(" ")
}

fn work(book: &mut Book, Chore { state, lines, .. }: Chore) {
    let analysis = Searcher::new().rank(&state, lines, Limits::new().with_nodes(20_000), |_| {});
    book.record(&state, lines, &analysis);
}

fn analyse(book: &mut Book, moves: &str) {
    let state = game(book.rules(), moves).state().clone();
    work(book, Deepening::new(state).next(book).unwrap());
}

fn value(book: &Book, moves: &str) -> Option<Value> {
    Some(book.verdict(game(book.rules(), moves).state())?.value)
}

#[test]
fn any_order_of_moves_and_any_symmetry_finds_the_same_entry() {
    let book = of_lines(Rules::RENJU, &["h8 i9 i7 g9 j8 g10 h6", "h8 i9 i7 g10 h6"]);
    assert_eq!(branches(&book, "h8 i9 i7 g10 j8 g9"), "h6");
    assert_eq!(branches(&book, "h8 g7 g9 i6 f8 i7"), "h10");
    let entry = book.entry(game(Rules::RENJU, "h8 i9 i7 g10 j8").state());
    let found: Vec<_> = entry.branches.iter().map(|it| (it.played, it.transposes)).collect();
    assert_eq!((entry.is_written, found), (false, vec![(cell("g9").into(), true)]));
    assert_eq!(book.entry(game(Rules::RENJU, "h8").state()).branches[0].same.len(), 3);
    assert_eq!(branches(&book, "h8 i9 i7 g9 j8 g10 pass"), "");
    assert_eq!(book.entry(game(Rules::GOMOKU, "h8").state()).branches, []);
}

#[test]
fn every_position_of_random_games_is_found_under_every_symmetry() {
    let rng = &mut fastrand::Rng::with_seed(3);
    for board in [rules("5x5k4"), rules("6x4k4")] {
        let games: Vec<Match> = (0..20).map(|_| random_game(board, 14, rng)).collect();
        let text: String = games.iter().map(|it| sgf(&Library::of_game(it).unwrap())).collect();
        let book = Book::new(library(text));
        for (game, symmetry) in
            games.iter().zip(Vec::from_iter(Symmetry::all(board)).into_iter().cycle())
        {
            let mut state = book.start();
            for turn in game.turns_to(game.cursor()) {
                let played = Move::Place(symmetry.apply(turn.played.cell().unwrap()));
                assert!(book.entry(&state).branches.iter().any(|it| it.is(played)), "{state}");
                state.apply(played).unwrap();
            }
        }
    }
}

#[test]
fn both_formats_keep_lines_comments_labels_signs_and_the_rule() {
    let text = r"(;RU[standard]GN[Mine]C[Начало]LB[aa:x];B[hh]HO[1]TR[gg]LB[hg:好]C[a\]b
two](;W[hg];B[tt];W[ab]AR[aa:bc])(;W[ig]C[#SGF is no property]))";
    for original in [library(text), library(LIB)] {
        let renlib = library(original.to_bytes(LibraryFormat::RenLib).unwrap());
        let sorted =
            |it: &Library| sgf(it).split(']').map(String::from).collect::<BTreeSet<_>>().len();
        assert_eq!(sgf(&library(sgf(&original))), sgf(&original));
        assert_eq!(
            (renlib.rules(), renlib.moves(), sorted(&renlib)),
            (original.rules(), original.moves(), sorted(&original))
        );
    }
    let copy = sgf(&library(library(text).to_bytes(LibraryFormat::RenLib).unwrap()));
    for kept in [
        "GN[Mine]",
        "C[Начало]",
        "LB[aa:x]",
        "HO[1]",
        "TR[gg]",
        "LB[hg:好]",
        "C[a\\]b\ntwo]",
        "AR[aa:bc]",
        "C[#SGF is no property]",
    ] {
        assert!(copy.contains(kept), "{kept} in {copy}");
    }
    assert!(matches!(
        Library::new(rules("9x9k5")).to_bytes(LibraryFormat::RenLib),
        Err(RecordError::RenLibBoard)
    ));
}

#[test]
fn a_library_stays_in_its_charset_while_that_holds_its_text() {
    let decoding = Decoding { charset: "gbk".parse().ok(), language: None };
    let mut book =
        Library::parse(&[&LIB[..20], b"\x78\x48\xc0\xee\0\0"].concat(), decoding).unwrap();
    assert!(book.to_bytes(LibraryFormat::RenLib).unwrap().ends_with(b"\xc0\xee\0\0"));
    book.merge(&library("(;B[hh];W[hg]C[한])")).unwrap();
    assert!(
        sgf(&library(book.to_bytes(LibraryFormat::RenLib).unwrap())).contains("C[李];W[hg]C[한]")
    );
}

#[test]
fn merging_turns_the_other_to_fit_and_says_nothing_twice() {
    let mut all = library("(;RU[renju];B[hh];W[ig]C[Old];B[ii])");
    let other = library("(;B[hh];W[gi]C[New]TR[aa]LB[gg:A](;B[gg])(;B[fh]))");
    (0..2).for_each(|_| all.merge(&other).unwrap());
    assert!(
        sgf(&all).contains("W[ig]TR[oo]C[Old\n\nNew]LB[ii:A](;B[ii])\n(;B[jh])"),
        "{}",
        sgf(&all)
    );
    let (hits, count) = Book::new(all.clone()).search("new OLD", 5);
    assert_eq!((hits[0].moves.len(), count), (2, 1));
    for unlike in ["(;SZ[19];B[hh])", "(;RU[standard];B[hh])"] {
        assert!(matches!(all.merge(&library(unlike)), Err(RecordError::OtherLibrary { .. })));
    }
    assert!(library(LIB).merge(&library("(;RU[0];B[hh])")).is_err());
    let mixed = library("(;AB[aa];W[bb])(;B[hh];W[hg])(;SZ[9];B[ee])(;B[hh];W[gh];B[aa])");
    assert_eq!((mixed.moves(), mixed.left_out()), (3, 2));
}

#[test]
fn a_library_past_a_games_limit_opens_and_one_past_its_own_is_refused() {
    let with_replies =
        |count: usize| [&LIB[..20], b"\x78\x00", &b"\x68\xc0".repeat(count)].concat();
    let large = with_replies(2_100_000);
    assert_eq!(library(&large).moves(), 2_100_001);
    assert_eq!(Collection::parse(&large).unwrap().game(0).unwrap().main_line().len(), 2);
    let refusal = Library::parse(&with_replies(Library::MAX_MOVES), Decoding::default());
    assert!(matches!(refusal, Err(RecordError::AtByte { fault: Fault::TooManyNodes(_), .. })));
}

const ATTACK: &str = "h8 a1 i8 a3 j8 a5";

#[test]
fn a_proof_is_backed_up_only_as_far_as_it_is_forced_and_only_under_its_rule() {
    let mut book = of_lines(Rules::GOMOKU, &[ATTACK, "h8 a1 i8 a3 j8 g8"]);
    analyse(&mut book, ATTACK);
    assert_eq!(value(&book, ATTACK), Some(Value::Win));
    assert_eq!(value(&book, "h8 a1 i8 a3 j8"), None, "g8 has no verdict");
    let entry = book.entry(game(Rules::GOMOKU, "h8 a1 i8 a3 j8").state());
    assert_eq!(
        entry.branches.iter().find_map(|it| it.verdict).map(|it| it.value),
        Some(Value::Loss)
    );
    assert_eq!(book.answers(game(Rules::GOMOKU, "h8 a1 i8 a3 j8").state()).len(), 1);
    analyse(&mut book, "h8 a1 i8 a3 j8 g8");
    assert_eq!(value(&book, "h8"), Some(Value::Unknown));
    assert_eq!(value(&book.under(Rule::Renju).unwrap(), ATTACK), None);
}

#[test]
fn deepening_ends_with_the_true_value_and_no_false_proof() {
    for (board, start) in [("3x3k3", ""), ("4x3k3", "a1"), ("4x4k4", "a1 b2 b1 c2 d4 c1 a4 d1")] {
        let mut book = Book::new(Library::new(rules(board)));
        let start = game(book.rules(), start).state().clone();
        let mut deepening = Deepening::new(start.clone());
        while let Some(chore) = deepening.next(&book) {
            work(&mut book, chore);
        }
        assert_eq!(
            book.verdict(&start).unwrap().value,
            solved(&start, Goal::VALUE).value,
            "{board}"
        );
        for branch in book.entry(&start).branches {
            let mut next = start.clone();
            next.apply(branch.played).unwrap();
            assert_eq!(branch.verdict.unwrap().value, solved(&next, Goal::VALUE).value.flipped());
        }
    }
}

#[test]
fn deepening_follows_the_best_line_and_its_verdicts_outlast_either_file() {
    let (folder, mut book) = (tempfile::tempdir().unwrap(), of_lines(Rules::RENJU, &["h8 h9 i9"]));
    let (path, start) =
        (folder.path().join("b.lib"), game(Rules::RENJU, "h8 h9 i9").state().clone());
    let mut deepening = Deepening::new(start.clone());
    let first = deepening.next(&book).unwrap();
    work(&mut book, first);
    let mut best = start.clone();
    best.apply(book.entry(&start).branches[0].played).unwrap();
    let second = deepening.next(&book).unwrap();
    assert_eq!(second.state, best);
    work(&mut book, second);

    let bare = Book::new(book.library().clone());
    book.save_verdicts_in(&Disk, &path).unwrap();
    // A program that knows less loses nothing of it.
    bare.save_verdicts_in(&Disk, &path).unwrap();
    let in_copy = |format: &LibraryFormat| {
        Book::new(library(book.to_library().unwrap().to_bytes(*format).unwrap()))
    };
    let beside = bare.with_verdicts_in(&Disk, &path).unwrap();
    for copy in LibraryFormat::ALL.iter().map(in_copy).chain([beside]) {
        let [ours, theirs] = [&book, &copy].map(|it| it.verdict(&best).unwrap());
        assert_eq!((copy.verdicts(), theirs.depth), (book.verdicts(), ours.depth));
        assert!((ours.estimate.share() - theirs.estimate.share()).abs() < 1e-3);
    }
    let edited = sgf(&book.to_library().unwrap()).replacen("B[hh]", "B[ab]", 1);
    assert_eq!(Book::new(library(edited)).verdicts(), 1, "only the empty board is as it was");
}

/// This is version 1. It must open like this for good.
#[test]
fn a_stored_verdict_keeps_its_meaning() {
    let book = Book::new(library("(;RU[renju];B[hh]KY[1 renju loss 34 0 17 dfd5e5b1])"));
    let verdict = book.entry(&book.start()).branches[0].verdict.unwrap();
    assert_eq!((verdict.value, verdict.plies, verdict.depth), (Value::Win, Some(35), 18));
}

#[test]
fn a_check_lists_the_claims_that_are_proven_wrong_and_no_label_is_a_verdict() {
    let mut book = Book::new(library(
        "(;RU[0];B[hh]C[Black wins?!];W[ao];B[ih];W[am];B[jh]LB[ak:W3][ai:L](;W[ak])(;W[ai])(;W[ag]C[White wins.]))",
    ));
    let before = game(Rules::GOMOKU, "h8 a1 i8 a3 j8");
    assert!(book.entry(before.state()).branches.iter().all(|it| it.verdict.is_none()));
    let mut audit = Audit::new(&book);
    while let Some(chore) = audit.next(&book) {
        work(&mut book, chore);
    }
    let refuted: Vec<_> =
        audit.refuted.iter().map(|it| (it.text.as_str(), it.proven.value)).collect();
    assert_eq!(refuted, [("White wins.", Value::Loss), ("W3", Value::Loss)]);
    assert_eq!((audit.confirmed, audit.open, audit.left()), (1, 1, 0));
}

#[test]
fn a_library_that_is_read_in_a_wrong_charset_keeps_its_text_when_it_is_written() {
    let read = |bytes: &[u8], charset: &str| {
        Library::parse(bytes, Decoding { charset: charset.parse().ok(), language: None }).unwrap()
    };
    let text =
        "(;RU[renju]C[本人认为\n黑必胜];B[hh]C[斜月，如果白棋这样应];W[hg]LB[ig:疏星]C[最强防])";
    let written = read(&encoding_rs::GBK.encode(text).0, "gbk").to_bytes(LibraryFormat::RenLib);
    let original = written.unwrap();
    for charset in ["big5", "shift_jis", "euc-kr", "windows-1252"] {
        let copy = read(&original, charset).to_bytes(LibraryFormat::RenLib).unwrap();
        assert_eq!(sgf(&read(&copy, "gbk")), sgf(&read(&original, "gbk")), "{charset}");
    }
}

#[test]
fn a_librarys_comments_keep_their_titles_and_line_ends_when_it_is_written() {
    let comments =
        ["\x08A", "\x08No title\r\nat all", "Title\x08", " Title \x08\r\nBody\n", "A\r\nB\x08C"];
    for comment in comments {
        // h8 has the comment, and the label A.
        let mut original = [&crate::formats::LIB[..22], b"\x78\x49\x00\x01"].concat();
        for text in [comment, "A"] {
            original.extend(text.bytes());
            original.resize((original.len() + 1).next_multiple_of(2), 0);
        }
        let library = Library::parse(&original, Decoding::default()).unwrap();
        assert_eq!(library.to_bytes(LibraryFormat::RenLib).unwrap(), original, "{comment:?}");
    }
}
