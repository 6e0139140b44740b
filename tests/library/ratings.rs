//! The scale of strength. How the ratings score against each other is measured, not tested.

use std::time::Duration;

use tictactree::game::{Player, Rating, Seat};
use tictactree::{
    Cell, Computer, Control, GameState, Goal, Level, Limits, Match, Review, Rules, Value, Variant,
};

use crate::match_support::{play, reopened};
use crate::support::*;

fn scale(step: usize) -> impl Iterator<Item = Rating> + Clone {
    let points = (Rating::MIN.get()..=Rating::MAX.get()).step_by(step);
    points.map(|points| points.to_string().parse().unwrap())
}

fn rated(points: u16) -> Computer {
    Computer::Rated(Rating::nearest(points.into()))
}

/// Each position of a game that `computer` plays against itself, with the move chosen there.
fn self_play(computer: Computer, rules: Rules, seed: u64) -> Vec<(GameState, Cell)> {
    let mut position = GameState::new(rules);
    let turns = std::iter::from_fn(|| {
        let best = choose(computer, &position, seed).best?;
        let next = after(&position, best);
        Some((std::mem::replace(&mut position, next), best))
    });
    turns.collect()
}

#[test]
fn a_rating_is_read_back_as_a_player_and_one_off_the_scale_is_refused() {
    for rating in scale(1) {
        let player = Player::Computer(Computer::Rated(rating));
        assert_eq!(player.to_string(), rating.get().to_string());
        assert_eq!((player.to_string().parse(), player.name()), (Ok(player), "rated"));
    }
    let beyond = [Rating::MIN.get() - 1, Rating::MAX.get() + 1].map(|points| points.to_string());
    for word in [&beyond[0], &beyond[1], "0", "-1200", "1200.5", "1,200", "66736", "1e3"] {
        let message = word.parse::<Player>().unwrap_err().to_string();
        assert!(message.contains(&format!("{} to {}", Rating::MIN, Rating::MAX)), "{message}");
    }
}

#[test]
fn any_number_has_a_nearest_rating_and_any_rating_a_nearest_level() {
    assert_eq!([1174.9, 1175.0, 1224.0].map(|at| Rating::nearest(at).get()), [1150, 1200, 1200]);
    assert_eq!([f64::NAN, -5.0, f64::NEG_INFINITY].map(Rating::nearest), [Rating::MIN; 3]);
    assert_eq!([1e9, f64::INFINITY].map(Rating::nearest), [Rating::MAX; 2]);
    assert!(Rating::MIN < Level::Beginner.rating() && Level::Master.rating() == Rating::MAX);
    for &level in Level::ALL {
        assert_eq!(Level::nearest(level.rating()), level);
        assert_eq!(Rating::nearest(level.rating().get().into()), level.rating());
    }
    assert!(scale(1).map(Level::nearest).is_sorted());
}

#[test]
fn a_level_plays_exactly_as_its_rating() {
    for position in random_positions(&["3x3k3", "5x5k4"], 4, 7) {
        for (&level, seed) in Level::ALL.iter().flat_map(|level| [(level, 1), (level, 2)]) {
            let [named, rated] = [Computer::Level(level), Computer::Rated(level.rating())]
                .map(|computer| choose(computer, &position, seed))
                .map(|report| (report.best, report.nodes));
            assert_eq!(named, rated, "{level} {position:?}");
        }
    }
}

#[test]
fn a_rated_seat_and_its_moves_survive_a_file() {
    let players = [1200, 250].map(|points| Player::Computer(rated(points)));
    let mut game = Match::new(Rules::CLASSIC);
    Seat::BOTH.into_iter().zip(players).for_each(|(seat, player)| game.seat(seat, player));
    play(&mut game, "b2 a1");
    let game = reopened(&game);
    assert_eq!((Seat::BOTH.map(|seat| game.seated(seat)), game.lineup()), (players, Some(players)));
}

#[test]
fn every_rating_takes_a_win_in_one() {
    for board in ["3x3k3", "5x5k4", "7x7k4", "15x15k5"] {
        let turns = (0..6).flat_map(|seed| self_play(rated(400), rules(board), seed));
        let chances: Vec<GameState> = turns
            .map(|(position, _)| position)
            .filter(|position| winning_cells(position, position.turn()).next().is_some())
            .collect();
        assert!(chances.len() >= 3, "{board}");
        for position in &chances {
            for rating in scale(100) {
                let best = choose(Computer::Rated(rating), position, rating.get().into()).best;
                let mut wins = winning_cells(position, position.turn());
                assert!(wins.any(|win| Some(win) == best), "{rating} {position:?}");
            }
        }
    }
}

#[test]
fn no_rating_plays_far_from_the_marks_even_when_it_loses() {
    for rating in scale(100).take_while(|rating| rating.get() <= 2300) {
        let games = if rating <= Level::Hard.rating() { 6 } else { 1 };
        let seeds = (0..games).map(|game| u64::from(rating.get()) + game);
        for (position, best) in
            seeds.flat_map(|seed| self_play(Computer::Rated(rating), Rules::GOMOKU, seed))
        {
            let is_near = |(mark, _): (Cell, _)| {
                let across = mark.column().abs_diff(best.column());
                let up = mark.row().abs_diff(best.row());
                // The engine also weighs the third cell along a line.
                let in_line = matches!((across, up), (0 | 3, 0 | 3));
                across.max(up) <= 2 || (in_line && rating > Level::Medium.rating())
            };
            let is_first = position.marks().next().is_none();
            assert!(is_first || position.marks().any(is_near), "{rating}: {best} {position:?}");
        }
    }
}

#[test]
fn below_master_neither_the_clock_nor_the_threads_change_a_move() {
    let hurried = Limits::new().with_time(Duration::ZERO).with_threads(4);
    for position in [gomoku("h8 i9 j8"), after(&GameState::new(rules("7x7k5")), cell("d4"))] {
        for rating in scale(200).take_while(|rating| rating.get() <= 2600) {
            let [usual, hurried] = [Limits::new(), hurried]
                .map(|limits| {
                    position.choose(Computer::Rated(rating), Some(3), limits, &Control::new())
                })
                .map(|report| (report.best, report.nodes));
            assert_eq!(usual, hurried, "{rating} {position:?}");
        }
    }
}

#[test]
fn on_small_boards_a_higher_rating_throws_fewer_games_away() {
    for board in ["3x3k3", "5x5k4"] {
        let is_lost = |position: &GameState| solved(position, Goal::VALUE).value == Value::Loss;
        let is_won = |position: &GameState| solved(position, Goal::VALUE).value == Value::Win;
        let turns = (0..40).flat_map(|seed| self_play(rated(700), rules(board), seed));
        let tenable: Vec<GameState> = turns
            .map(|(position, _)| position)
            .filter(|position| position.free_count() <= 18 && !is_lost(position))
            .collect();
        let blunders = [200, 600, 1000, 2200].map(|points| {
            let loses = |(seed, position): &(u64, &GameState)| {
                is_won(&after(position, choose(rated(points), position, *seed).best.unwrap()))
            };
            (0..).zip(&tenable).filter(loses).count()
        });
        assert!(blunders.is_sorted_by(|low, high| low > high), "{board}: {blunders:?}");
        assert_eq!(blunders.last(), Some(&0), "{board}");
    }
}

#[test]
fn a_search_counts_a_third_of_its_nodes_where_the_network_slows_each() {
    let plain = ["3x3k3", "8x8k5", "13x13k6"].map(|board| board.parse().unwrap());
    for rules in plain.into_iter().chain([Rules::ULTIMATE]) {
        assert_eq!((Level::master_nodes(rules), Review::nodes(rules)), (2_000_000, 400_000));
    }
    for rules in [Rules::GOMOKU, Rules::RENJU, "9x9k5".parse().unwrap()] {
        assert_eq!((Level::master_nodes(rules), Review::nodes(rules)), (666_666, 133_333));
    }
    let nodes = |board: &str| {
        let game = game(rules(board), "g7 a1");
        game.state().choose(rated(2600), Some(1), Limits::new(), &Control::new()).nodes as f64
    };
    // A rung gets a sixth less again, which keeps it at its rating.
    let ratio = nodes("13x13k6") / nodes("13x13k5");
    assert!((3.5..3.7).contains(&ratio), "{ratio}");
}
