//! Moves as people type, copy and paste them.

use tictactree::formats::{Collection, Fault, TextDiagram};
use tictactree::rules::Outcome;
use tictactree::{GameState, Mark, Match, Move, Rule, Rules, Variant};

use crate::formats::*;
use crate::match_support::*;
use crate::support::rules;

#[test]
fn a_list_of_moves_opens_however_it_is_written() {
    for text in [
        "h8i9j10",
        "H8-I9-J10\r\n",
        "1.h8 2.i9 3.j10 *",
        "1) h8, i9\n\n2) j10 1–0",
        "Game 7\nh8\ni9\nj10\nBlack resigned",
        "1,h8,i9\n2,j10",
        LINK,
        "gomocalc.com/#/h8i9j10",
        "see <https://example.org/v/?moves=h8%2Ci9%2Cj10&size=15>",
        "0,0, 1,-1, 2,-2",
        "0,0\n1,-1\n2,-2",
        "7,7 8,6 9,5",
        "```\nx,y\n7,7\n,\n8,6\n9,5\n```",
        "7\t7\n8\t6\n9\t5",
        "Group B2, class 10A\nh8! i9?! j10??",
        "Moves: h8_i9_j10",
        "Club night\nh8 i9\nWhite should have blocked\nj10",
        "Club night\n\n1. h8 i9\n\nA slip\n\n2. j10",
    ] {
        let game = read(text);
        assert_eq!(
            (main_line(&game).as_str(), rule_of(&game)),
            ("h8 i9 j10", (Rule::Freestyle, true)),
            "{text}"
        );
    }
    assert_eq!(recorded(&read(LIST)), Some(Outcome::Win(Mark::X)));
    assert_eq!(Collection::parse(OFFSETS.as_bytes()).unwrap().len(), 2);
    assert_eq!(read("9,-9, 0,0").rules(), rules("20x20k5"));
}

#[test]
fn a_list_with_a_slip_is_refused_and_never_shortened() {
    for text in [
        "h8 i9 jj10",
        "h8\nii9\nj10",
        "h8i9jj10k11",
        "h8 i9 1-0 j10",
        "https://gomocalc.com/#/h8i9jj10",
    ] {
        assert!(matches!(fault(text), Fault::Malformed(_)), "{text}");
    }
    assert!(Collection::parse(b"hh8\ni9\nj10").is_err());
    assert_eq!(fault("h8 s19"), Fault::OffBoard("s19".into()));
    for link in [
        "https://www.renju.net/game/123/",
        "renjuoffline.com/showboard.php?game=123",
        "https://www.playok.com/p/?g=gm123",
    ] {
        assert_eq!(fault(link), Fault::LinkWithoutMoves);
    }
}

#[test]
fn a_damaged_row_of_pairs_is_refused_with_its_line() {
    let rows =
        ["NaN,7", "7,NaN", "NaN,NaN", "NaN 7", "\"seven\";\"7\"", "#REF!\t7", "?,7", "NaN,7 6,6"];
    for row in rows {
        for (text, line) in [
            (format!("{row}\n8,6\n9,5"), 1),
            (format!("x,y\n8,6\n{row}\n9,5"), 3),
            (format!("8,6\n9,5\n{row}"), 3),
        ] {
            let error = Collection::parse(text.as_bytes()).and_then(|it| it.game(0)).unwrap_err();
            let quoted = row.replace('\t', "");
            assert_eq!(error.to_string(), format!("line {line}: \"{quoted}\" is not valid here"));
        }
    }
    for title in ["Lesson 3", "column,row", "Game,1", "Table 2, board 3", "May 5, 2024"] {
        assert_eq!(main_line(&read(format!("{title}\n7,7\n8,6"))), "h8 i9", "{title}");
    }
}

#[test]
fn what_people_type_and_other_programs_save_has_its_moves() {
    for (name, lines) in [
        ("two-games.txt", &["h8 i9 j10", "g7 g8 g9"][..]),
        ("xy-moves.txt", &["h8 i7 h7"]),
        ("title-7B.txt", &["h8 i9 j10"]),
        ("annotated.txt", &["h8 i9 j10 k11"]),
        ("underscores.txt", &["g7 h8 g8 g9 f7 i7"]),
        ("playok-link.txt", &["h8 a1 h9 a3 h10 a5 h11 a7 h12"]),
        ("game.pos", &["h8 h7 g8 i8 g7"]),
        ("odd-properties.sgf", &["h8 i9 g9 i7 i8 g8"]),
    ] {
        assert_eq!(games(fixture(name)).iter().map(main_line).collect::<Vec<_>>(), lines, "{name}");
    }
    assert_eq!(read(fixture("playok-link.txt")).details().title().unwrap(), "ann – bo");
    assert!(matches!(fault("https://www.playok.com/p/?g=gm.W0V2!"), Fault::Malformed(_)));
}

#[test]
fn a_list_of_several_games_is_split() {
    for text in [
        "Game 1: h8 i9\nGame 2: g7 g8",
        "Ann - Bo\nh8 i9\n\nCyril - Dora\ng7\ng8",
        "1. h8 i9\n1. g7 g8",
        "h8 i9 1-0\ng7 g8\n0-1",
        "Партия 1\n7,7\n8,6\nПартия 2\n6,8\n6,7",
    ] {
        assert_eq!(
            games(text).iter().map(main_line).collect::<Vec<_>>(),
            ["h8 i9", "g7 g8"],
            "{text}"
        );
    }
    assert_eq!(games("h8 i9\nh8 g8").len(), 2);
}

#[test]
fn gravity_takes_columns() {
    for text in [
        "4453",
        "4 4 5 3",
        "Lesson 3\n1. 4 4 2. 5 3",
        "4453 -2",
        "4\n4\n5\n3",
        "Gravity\nd1 d2 e1 c1",
    ] {
        let game = read(text);
        assert_eq!(
            (game.rules(), main_line(&game).as_str()),
            (Rules::GRAVITY, "d1 d2 e1 c1"),
            "{text}"
        );
    }
    assert_eq!(
        games("4453 2\n11 0\n").iter().map(main_line).collect::<Vec<_>>(),
        ["d1 d2 e1 c1", "a1 a2"]
    );
    assert!(matches!(fault("4444444"), Fault::Move(_)));
    let cells = Collection::parse(b"d1 d2").unwrap().with_rule(Rule::Gravity);
    assert_eq!(cells.game(0).unwrap().rules(), Rules::GRAVITY);

    let wide = played(Rules::parse("12x6", Rule::Gravity).unwrap(), "l1");
    assert_eq!(Move::parse_list_at("12 1 2", wide.state()), Move::parse_list("l2 a1 b1"));
    assert!(Move::parse_list_at("40", &GameState::new(Rules::GRAVITY)).is_err());
    assert!(Move::parse_list_at("44", &GameState::new(Rules::GOMOKU)).is_err());
}

#[test]
fn copied_moves_and_positions_keep_their_game() {
    let mut rng = fastrand::Rng::with_seed(5);
    let boards = ["3x3k3", "7x6k4", "9x9k3", "15x15k5", "22x3k6"];
    let all = Rule::ALL.iter().flat_map(|&rule| boards.map(|board| Rules::parse(board, rule)));
    for rules in all.flatten() {
        let mut game = Match::new(rules);
        while game.result().is_none() && game.ply() < 40 {
            let cells: Vec<_> = game.state().legal_cells().collect();
            game.play(rng.choice(cells).unwrap().into()).unwrap();
            let listed = read(game.move_list().unwrap());
            assert_eq!((listed.state(), listed.is_rule_assumed()), (game.state(), false));
            let text = TextDiagram::write(game.state());
            let diagram = TextDiagram::find(&text).unwrap().unwrap();
            let drawn = diagram.state(diagram.rules(Rules::RENJU).unwrap(), None).expect(&text);
            let shown = |it: &GameState| (it.rules(), it.to_string(), it.turn());
            assert_eq!(shown(&drawn), shown(game.state()), "{text}");
        }
    }
    assert_eq!(read("(;W[hh])").move_list(), None);
    assert_eq!(played(Rules::RENJU, "h8 i9").move_list().unwrap(), "15x15k5 renju\nh8 i9");
}
