//! `Match`: its lines, its seats and its result.

use tictactree::game::{NodeId, Origin, Player, Seat};
use tictactree::rules::{Choice, Ending, GameResult, IllegalMove, parse_moves};
use tictactree::{Mark, Match, Move, Rules, Variant};

use crate::match_support::{cursor, everything, main_line, names, nodes, play, played, player};
use crate::match_support::{read, reopened};

/// After these moves neither side has room for five on 5x5.
const DEAD: &str = "c3 a5 a4 b2 b5 c4 d1 d3 e2 e1";
const X_WINS: &str = "a1 a2 b1 b2 c1";

fn from_moves(board: &str, moves: &str) -> Result<Match, IllegalMove> {
    Match::from_moves(
        tictactree::GameState::new(board.parse().unwrap()),
        &Move::parse_list(moves).unwrap(),
    )
}

#[test]
fn a_list_of_moves_is_read_as_cells_are_and_may_have_passes() {
    let list = |text: &str| {
        let moves = Move::parse_list(text).unwrap();
        moves.iter().map(Move::to_string).collect::<Vec<_>>().join(" ")
    };
    for text in ["b2 pass p1", "B2,PASS;P1", "b2passp1", "1. b2 2.Pass\r\n3. p1", "в2 pass р1"] {
        assert_eq!(list(text), "b2 pass p1", "{text}");
    }
    assert_eq!([list(" "), list("pass pass")], ["", "pass pass"]);
    for text in ["b2 pas", "b2 z9", "b", "b2 12"] {
        assert_eq!(Move::parse_list(text).unwrap_err(), parse_moves(text).unwrap_err());
    }
    for text in ["passed", "b pass 2", "bypass"] {
        assert!(Move::parse_list(text).is_err(), "{text}");
    }
}

#[test]
fn given_moves_have_no_maker_and_the_cursor_is_at_their_end() {
    let game = from_moves("3x3", "a1 pass b1 b2 c1").unwrap();
    assert_eq!(cursor(&game), ("a1 pass b1 b2 c1".into(), 5));
    assert_eq!(game.state(), &game.state_at(game.main_end()));
    assert_eq!(game.result(), Some(GameResult::win(Mark::X, Ending::Line)));
    assert!(game.turns_to(game.cursor()).all(|turn| turn.player.is_none()));
    assert_eq!((game.origin(), game.lineup()), (Origin::SetUp, None));
    reopened(&game);
    assert_eq!(
        everything(&from_moves("3x3", "").unwrap()),
        everything(&Match::new(Rules::CLASSIC))
    );
}

#[test]
fn an_illegal_move_in_a_list_is_named_by_its_number() {
    let error = |moves| from_moves("3x3", moves).unwrap_err().to_string();
    assert_eq!(error("a1 pass a1"), "move 3: a1 is already taken");
    assert_eq!(error("d1"), "move 1: d1 is off the 3x3k3 board");
    assert_eq!(error("a1 a2 b1 b2 c1 pass"), "move 6: pass comes after the end of the game");
}

#[test]
fn a_dead_board_is_a_draw_though_a_record_may_go_on() {
    let mut game = played("5x5k5".parse().unwrap(), DEAD);
    let draw = Some(GameResult::draw(Ending::DeadBoard));
    assert_eq!(game.result(), draw);
    assert_eq!(game.state().outcome(), None);
    for refused in ["a1", "pass"].map(|name| name.parse().unwrap()) {
        assert_eq!(game.play(refused), Err(IllegalMove::GameOver(refused)));
    }
    assert!(!game.state().is_playable("a1".parse().unwrap()));
    reopened(&game);
    game.seek(9);
    assert_eq!((game.state().result(), game.result()), (None, draw));

    let mut longer = from_moves("5x5k5", &format!("{DEAD} a1 a2")).unwrap();
    assert_eq!((longer.main_line().len(), longer.result()), (12, draw));
    longer.seek(10);
    play(&mut longer, "a1");
    assert_eq!(reopened(&longer).ply(), 11);
}

#[test]
fn playing_at_an_earlier_move_adds_a_variation() {
    let twelve = "h8 i9 h9 i8 h10 h7 i10 j10 g8 f7 g9 g10";
    let mut game = played(Rules::GOMOKU, twelve);
    game.seek(4);
    let fork = game.cursor();
    play(&mut game, "a1 b1");
    assert_eq!(main_line(&game), twelve);
    assert_eq!(cursor(&game), ("h8 i9 h9 i8 a1 b1".into(), 6));
    assert_eq!(names(&game, game.children(fork)), "h10 a1");
    assert_eq!(game.leaves_main_line_at(), Some(4));

    game.go_to(fork);
    assert_eq!((cursor(&game), game.leaves_main_line_at()), ((twelve.into(), 4), None));
    play(&mut game, "a1");
    assert_eq!((cursor(&game), nodes(&game).len()), (("h8 i9 h9 i8 a1 b1".into(), 5), 15));
}

#[test]
fn a_refused_move_changes_nothing() {
    let mut game = played(Rules::CLASSIC, X_WINS);
    for (ply, name) in [(5, "c3"), (5, "pass"), (5, "swap"), (2, "a1"), (2, "d4")] {
        game.seek(ply);
        let before = everything(&game);
        assert!(game.play(name.parse().unwrap()).is_err(), "{name}");
        assert_eq!(everything(&game), before);
    }
}

#[test]
fn a_side_line_never_changes_the_result() {
    let mut won = played(Rules::CLASSIC, X_WINS);
    won.seek(4);
    play(&mut won, "c3 c2");
    assert_eq!(won.state().result(), Some(GameResult::win(Mark::O, Ending::Line)));
    assert_eq!(reopened(&won).result(), Some(GameResult::win(Mark::X, Ending::Line)));

    let resignation = GameResult::win(Mark::O, Ending::Resignation);
    let mut resigned = played(Rules::CLASSIC, "a1 a2");
    resigned.declare(resignation);
    play(&mut resigned, "b1 b2 c1");
    assert_eq!(main_line(&resigned), "a1 a2");
    assert_eq!(reopened(&resigned).result(), Some(resignation));

    resigned.promote_line();
    assert_eq!(main_line(&resigned), X_WINS);
    assert_eq!(reopened(&resigned).result(), Some(GameResult::win(Mark::X, Ending::Line)));
}

#[test]
fn the_board_outranks_a_declared_result() {
    let mut game = played(Rules::CLASSIC, X_WINS);
    game.declare(GameResult::draw(Ending::Agreement));
    assert_eq!(game.result(), Some(GameResult::win(Mark::X, Ending::Line)));
    assert_eq!(game.declared_result(), Some(GameResult::draw(Ending::Agreement)));
}

#[test]
fn deleting_takes_one_branch_and_promotes_no_other() {
    let mut game = played(Rules::CLASSIC, X_WINS);
    game.seek(2);
    play(&mut game, "c3 b2");
    let side = game.node_after(3);
    let whole = game.clone();

    game.delete(side);
    assert_eq!((cursor(&game), nodes(&game).len()), ((X_WINS.into(), 2), 6));
    game.go_to(side);
    game.delete(NodeId::START);
    assert_eq!((cursor(&game), game.result()), ((X_WINS.into(), 2), whole.result()));

    let mut game = whole.clone();
    game.delete(game.main_line()[2]);
    assert_eq!((main_line(&game), game.result()), ("a1 a2".into(), None));
    assert_eq!(cursor(&reopened(&game)), ("a1 a2 c3 b2".into(), 4));
    game.seek(2);
    play(&mut game, "b3");
    assert_eq!(main_line(&game), "a1 a2 b3");
    assert_eq!(nodes(&whole).len(), 8);
}

#[test]
fn seats_are_not_marks() {
    let hard = player("hard");
    let mut game = Match::begun_by(Mark::O, Rules::GOMOKU);
    game.seat(Seat::Second, hard);
    assert_eq!((game.state().turn(), game.seat_of(Mark::O)), (Mark::O, Seat::First));
    play(&mut game, "h8 i9 h9");
    assert_eq!(game.lineup(), Some([hard, Player::Human]));

    game.play(Move::Choose(Choice::Swap)).unwrap();
    assert_eq!((game.state().turn(), game.player(Mark::X)), (Mark::X, Player::Human));
    play(&mut game, "a1 b1");
    assert_eq!(reopened(&game).lineup(), Some([Player::Human, hard]));
    game.seek(3);
    assert_eq!(game.player(Mark::X), hard);
}

#[test]
fn a_player_who_sits_down_late_has_not_played_the_game() {
    let mut game = Match::new(Rules::CLASSIC);
    game.seat(Seat::Second, player("easy"));
    play(&mut game, "a1");
    assert_eq!(game.lineup(), None);
    play(&mut game, "a2 b1");
    let mut shared = game.clone();
    shared.seat(Seat::Second, player("master"));
    play(&mut shared, "b2 c1");
    assert_eq!(reopened(&shared).lineup(), None);

    play(&mut game, "b2");
    game.seat(Seat::Second, player("master"));
    play(&mut game, "c1");
    assert_eq!(reopened(&game).lineup(), Some([Player::Human, player("easy")]));
}

#[test]
fn a_match_knows_where_it_came_from() {
    let set_up = Match::starting_at("xx./oo./...".parse::<tictactree::GameState>().unwrap());
    let o_first = Match::begun_by(Mark::O, Rules::CLASSIC);
    let games = [played(Rules::CLASSIC, X_WINS), o_first, set_up, read("(;B[hh])")];
    let origins = games.map(|game| reopened(&game).origin());
    assert_eq!(origins, [Origin::Played, Origin::Played, Origin::SetUp, Origin::File]);
}

#[test]
fn random_use_loses_no_move_and_survives_a_file() {
    let mut random = fastrand::Rng::with_seed(11);
    let rules: Rules = "4x3k3".parse().unwrap();
    for _ in 0..60 {
        let mut game = Match::begun_by(Mark::BOTH[random.usize(..2)], rules);
        for _ in 0..40 {
            let before = nodes(&game);
            let (main, result) = (game.main_line(), game.result());
            let anywhere = before[random.usize(..before.len())];
            let mut keeps_main_line = true;
            match random.usize(..20) {
                0 => game.seek(random.usize(..12)),
                1 | 2 => game.go_to(anywhere),
                3 => game.seat(Seat::BOTH[random.usize(..2)], player("easy")),
                4 => game.notes_mut(anywhere).set_comment("a ] note"),
                5 => _ = game.play([Move::Pass, Move::Choose(Choice::Swap)][random.usize(..2)]),
                6 if result.is_none() => game.declare(GameResult::win(Mark::O, Ending::Time)),
                7 => {
                    game.promote_line();
                    keeps_main_line = false;
                }
                8 => {
                    game.delete(anywhere);
                    reopened(&game);
                    continue;
                }
                _ => {
                    _ = game.play(random.choice(rules.cells().collect::<Vec<_>>()).unwrap().into())
                }
            }
            let after = nodes(&game);
            assert!(before.iter().all(|node| after.contains(node)));
            if keeps_main_line {
                assert!(game.main_line().starts_with(&main));
                assert!(result.is_none() || game.result() == result);
            }
            assert_eq!(game.state(), &game.state_at(game.cursor()));
            reopened(&game);
        }
    }
}
