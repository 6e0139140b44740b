//! Opening rules, the computer's part in them, offers of a draw, and the clock.

use std::collections::HashSet;
use std::time::Duration;

use tictactree::analysis::Offers;
use tictactree::formats::RecordFormat;
use tictactree::game::{Clock, OpeningRule, OpeningTask, Player, Seat, TimeControl};
use tictactree::rules::{Choice, IllegalMove};
use tictactree::{
    Computer, Control, GameState, Level, Limits, Mark, Match, Move, Rules, Searcher, Variant,
};

use crate::match_support::*;

fn opened(rule: OpeningRule, moves: &str) -> Match {
    let mut game = Match::new(Rules::RENJU);
    assert!(game.set_opening_rule(rule));
    play(&mut game, moves);
    game
}

fn refuses(game: &Match, played: &str) -> bool {
    matches!(game.clone().play(played.parse().unwrap()), Err(IllegalMove::Opening(_)))
}

/// `1` or `2` for the seat that made each move, and then for the one that is to act.
fn seats(game: &Match) -> String {
    let seats =
        game.seated_turns_to(game.cursor()).map(|(seat, _)| seat).chain([game.seat_to_act()]);
    seats.map(|seat| (seat.index() + 1).to_string()).collect()
}

#[test]
fn an_opening_rule_needs_a_board_of_gomoku_and_taraguchi_needs_renju() {
    assert!(!Match::new(Rules::CLASSIC).set_opening_rule(OpeningRule::Swap2));
    assert!(!Match::new(Rules::GOMOKU).set_opening_rule(OpeningRule::Taraguchi10));
    assert!(!Match::begun_by(Mark::O, Rules::GOMOKU).set_opening_rule(OpeningRule::Pro));
}

#[test]
fn pro_and_long_pro_keep_the_third_stone_away() {
    assert!(refuses(&opened(OpeningRule::Pro, ""), "h9"));
    let [pro, long] = [OpeningRule::Pro, OpeningRule::LongPro].map(|rule| opened(rule, "h8 a1"));
    assert!(refuses(&pro, "j10") && refuses(&pro, "pass") && !refuses(&pro, "k10"));
    assert!(refuses(&long, "k11") && !refuses(&long, "l8"));
}

#[test]
fn in_swap2_each_choice_leaves_the_right_seat_with_white_to_move() {
    for (moves, expected) in [
        ("h8 i9 l12 keep", "11122"),
        ("h8 i9 l12 swap", "11121"),
        ("h8 i9 l12 add-two a1 b1 keep", "11122212"),
        ("h8 i9 l12 add-two a1 b1 swap", "11122211"),
    ] {
        let game = opened(OpeningRule::Swap2, moves);
        assert_eq!(
            (seats(&game).as_str(), game.opening_step(), game.state().turn()),
            (expected, None, Mark::O)
        );
        assert_eq!(game.given_moves(), game.ply());
        assert!(refuses(&game, "swap"));
        assert_eq!(reopened(&game).opening_rule(), Some(OpeningRule::Swap2));
    }
    assert!(refuses(&opened(OpeningRule::Swap2, "h8 i9 l12"), "a1"));
    assert!(refuses(&opened(OpeningRule::Swap, "h8 i9 l12"), "add-two"));
}

#[test]
fn taraguchi_has_a_swap_after_each_stone_in_its_square() {
    let rule = OpeningRule::Taraguchi10;
    for (moves, outside) in
        [("h8 swap", "j8"), ("h8 swap i9 keep", "k8"), ("h8 keep i9 keep j10 keep", "l8")]
    {
        assert!(refuses(&opened(rule, moves), outside), "{moves}");
    }
    assert!(refuses(&opened(rule, "h8 keep i9 keep j10 keep k8 keep"), "m8"));
    let game = opened(rule, "h8 swap i9 keep j10 swap k8 swap l8 keep");
    assert_eq!((seats(&game).as_str(), game.opening_step()), ("12122121211", None));
    assert_eq!(game.number_of(game.cursor()), 5);
}

#[test]
fn ten_offers_differ_by_symmetry_and_white_picks_one() {
    let mut game =
        opened(OpeningRule::Taraguchi10, "h8 keep h9 keep h10 keep h7 offer-ten offer:g8");
    assert!(refuses(&game, "offer:i8") && refuses(&game, "offer:g8") && refuses(&game, "a1"));
    play(
        &mut game,
        "offer:a1 offer:a2 offer:a3 offer:a4 offer:a5 offer:a6 offer:a7 offer:a8 offer:a9",
    );
    assert_eq!(
        (game.opening_step().unwrap().task(), game.seat_to_act()),
        (OpeningTask::Pick, Seat::Second)
    );
    assert!(refuses(&reopened(&game), "b1"));
    play(&mut game, "g8");
    assert_eq!(
        (game.state().turn(), game.seat_to_act(), game.state().marks().count()),
        (Mark::O, Seat::Second, 5)
    );
    play(&mut game, "i8");
    let as_psq = read(game.to_text(RecordFormat::Psq).unwrap());
    assert_eq!((as_psq.given_moves(), as_psq.rules()), (5, Rules::RENJU));
}

#[test]
fn renjus_other_rules_give_each_step_to_the_right_seat_and_outlast_a_file() {
    for (rule, moves, expected) in [
        (OpeningRule::Rif, "h8 i9 i7 swap g9 offer:j8 offer:h6 j8", "111212211"),
        (OpeningRule::Yamaguchi, "h8 i9 i7 announce:1 keep g9 offer:j8 j8", "111122122"),
        (
            OpeningRule::Soosyrv8,
            "h8 i9 i7 keep g9 announce:2 swap offer:a1 withdraw:a1 offer:j8 offer:h6 h6",
            "1112221222211",
        ),
    ] {
        let game = reopened(&opened(rule, moves));
        assert_eq!((seats(&game).as_str(), game.opening_step()), (expected, None), "{rule}");
        assert!(!game.offers_before(game.cursor()).contains(&"a1".parse().unwrap()));
        assert!(!Match::new(Rules::GOMOKU).set_opening_rule(rule));
        assert!(refuses(&opened(rule, "h8"), "h10") && refuses(&opened(rule, "h8 h9"), "h11"));
    }
    let asked = opened(OpeningRule::Soosyrv8, "h8 h9 h10 keep h7");
    assert!(refuses(&asked, "announce:0") && refuses(&asked, "announce:9"));
    let offering = opened(OpeningRule::Rif, "h8 h9 h10 keep h7 offer:g9");
    assert!(refuses(&offering, "offer:i9") && refuses(&offering, "withdraw:i9"));
}

#[test]
fn each_renju_opening_is_named_however_it_lies_and_together_they_are_all() {
    let mut named = HashSet::new();
    let near = |side: usize| {
        Rules::RENJU
            .cells()
            .filter(move |it| it.column().abs_diff(7).max(it.row().abs_diff(7)) <= side)
    };
    for (second, third) in near(1).flat_map(|second| near(2).map(move |third| (second, third))) {
        let moves = [Rules::RENJU.centre(), second, third].map(Move::Place);
        let Ok(game) = Match::from_moves(tictactree::GameState::new(Rules::RENJU), &moves) else {
            continue;
        };
        named.insert(game.renju_opening().unwrap().to_string());
    }
    assert_eq!(named.len(), 26);
    for (moves, name) in
        [("h8 h9 j10", "D3 Sosei"), ("h8 h9 h6", "D11 Zuisei"), ("h8 g7 j10", "I13 Suisei")]
    {
        assert_eq!(opened(OpeningRule::Rif, moves).renju_opening().unwrap().to_string(), name);
    }
}

#[test]
fn a_move_in_study_may_leave_the_opening() {
    let mut game = opened(OpeningRule::Swap2, "h8 i9 l12");
    game.play_as(None, "a1".parse().unwrap()).unwrap();
    assert_eq!((game.opening_step(), game.given_moves()), (None, 3));
}

fn by_the_computer(mut game: Match, seed: u64) -> Match {
    let mut computer = Computer::Level(Level::Easy).opponent(Some(seed));
    while game.opening_step().is_some() {
        game.play(computer.choose(&game, Limits::new(), &Control::new()).unwrap().played).unwrap();
    }
    game
}

#[test]
fn the_computer_plays_every_role() {
    let started = [
        (OpeningRule::Swap2, "h8 i9 l12 add-two"),
        (OpeningRule::Taraguchi10, "h8 keep h9 keep h10 keep h7 offer-ten"),
    ];
    for (rule, moves) in OpeningRule::ALL.iter().map(|&rule| (rule, "")).chain(started) {
        let game = by_the_computer(opened(rule, moves), 1);
        assert_eq!(
            (game.given_moves(), game.lineup()),
            (game.ply(), Some([Player::Human; 2])),
            "{rule}"
        );
    }
}

#[test]
fn the_computers_stones_vary_and_are_even() {
    let mut seen = HashSet::new();
    for seed in 0..4 {
        let game = by_the_computer(opened(OpeningRule::Swap, ""), seed);
        let limits = Limits::new().with_nodes(100_000);
        let report =
            game.state().choose(Computer::Level(Level::Master), None, limits, &Control::new());
        assert!((report.estimate.share() - 0.5).abs() < 0.2, "{} {report:?}", main_line(&game));
        assert!(seen.insert(main_line(&game)));
    }
}

#[test]
fn the_computer_takes_the_better_colour() {
    for (moves, choice) in [("h8 a1 i9", Choice::Swap), ("a1 h8 o15", Choice::Keep)] {
        let game = by_the_computer(opened(OpeningRule::Swap2, moves), 1);
        assert_eq!(game.turn(game.cursor()).unwrap().played, Move::Choose(choice));
    }
}

#[test]
fn a_draw_is_taken_on_the_merits() {
    let mut computer = Computer::Level(Level::Easy).opponent(None);
    let mut takers = |rules, moves| {
        Mark::BOTH.map(|mark| computer.accepts_draw(&played(rules, moves), mark, &Control::new()))
    };
    assert_eq!(takers(Rules::GOMOKU, "h8 a1 i8 a3 j8 a5"), [false, true]);
    assert_eq!(takers(Rules::CLASSIC, "b2 a1"), [true, true]);
    assert_eq!(takers(Rules::CLASSIC, "b2 a2"), [false, true]);
}

#[test]
fn a_computer_that_keeps_to_its_budget_never_runs_out_of_time() {
    for increment in [0, 2, 600] {
        let mut clock =
            Clock::new(TimeControl::new(Duration::from_secs(60), Duration::from_secs(increment)));
        for _ in 0..Rules::GOMOKU.area() / 2 {
            clock.spend(Seat::First, clock.move_time(Seat::First, 225).soft);
            clock.add_increment(Seat::First);
        }
        assert!(!clock.left(Seat::First).is_zero());
        clock.spend(Seat::Second, Duration::from_secs(61));
        clock.add_increment(Seat::Second);
        assert_eq!(clock.left(Seat::Second), Duration::ZERO);
    }
}

#[test]
fn lines_are_sifted_into_offers_where_the_stones_are_symmetric_off_centre() {
    let after = |moves: &str| {
        let moves = Move::parse_list(moves).unwrap();
        Match::from_moves(GameState::new(Rules::RENJU), &moves).unwrap().state().clone()
    };
    for plain in ["h8 i9 j6 g7", "h8 h9 h6 h10", "h8 h9 i8"] {
        assert!(Offers::of(&after(plain)).is_none(), "{plain}");
    }
    // A mirror between two columns, and then both diagonals through a corner of h8.
    for (moves, lines) in [("h8 h9 i8 i9", 20), ("h8 h9 i9 i8", 20)] {
        let state = after(moves);
        let offers = Offers::of(&state).unwrap();
        assert_eq!(offers.lines_for(10), lines, "{moves}");
        let analysis = Searcher::new().rank(&state, lines, Limits::new().with_depth(2), |_| {});
        let sifted = offers.among(&analysis);
        assert!((10..lines).contains(&sifted.len()), "{moves}");
        assert_eq!(sifted[0], analysis.lines[0]);

        let mut game = opened(OpeningRule::Taraguchi10, &moves.replace(' ', " keep "));
        game.play(Move::Choose(Choice::OfferTen)).unwrap();
        for offer in &sifted[..10] {
            game.play(Move::Offer(offer.cell)).unwrap();
        }
    }
}
