//! Fouls, openings, the clock, resigning and draws.

use std::time::Duration;

use tictactree::game::{OpeningRule, Player, Seat, Standing, TimeControl};
use tictactree::rules::{Choice, Ending, GameResult};
use tictactree::{Mark, Rules, Variant};

use crate::app::session::live::draw_offer::{DrawOffer, OfferDraw};
use crate::app::session::live::{MatchSettings, Opening};
use crate::app::session::{Live, Mode, PlayRequest};
use crate::app::tests::Rig;

pub const HOUR: Duration = Duration::from_secs(3600);
const INCREMENT: Duration = Duration::from_secs(7200);
pub const TIMED: MatchSettings = MatchSettings {
    opening: Opening::Free,
    is_strict: false,
    clock: Some(TimeControl::new(HOUR, INCREMENT)),
    thinking: None,
};

fn opened(flags: &str, rules: Rules, opening: Opening) -> Rig {
    let mut rig = Rig::new(flags);
    rig.start(rules, MatchSettings { opening, ..MatchSettings::default() });
    rig
}

/// As if the seat to move had thought for this long.
pub fn think(rig: &mut Rig, time: Duration) {
    let mut live = rig.app.world_mut().resource_mut::<Live>();
    let seat = live.running_seat().unwrap();
    live.clock.as_mut().unwrap().spend(seat, time);
}

#[test]
fn under_tournament_conditions_a_foul_is_played_and_two_passes_draw() {
    let (mut rig, strict) =
        (Rig::new("--o human"), MatchSettings { is_strict: true, ..MatchSettings::default() });
    rig.start(Rules::RENJU, strict);
    rig.play("f8 a1 g8 a3 h9 a5 h10 a7 h8");
    assert_eq!(rig.game().result(), Some(GameResult::win(Mark::O, Ending::Foul)));
    for (settings, result) in
        [(MatchSettings::default(), None), (strict, Some(GameResult::draw(Ending::Agreement)))]
    {
        let mut rig = Rig::new("--o human");
        rig.start(Rules::RENJU, settings);
        rig.send(PlayRequest::Pass);
        rig.play("h8 h9 h10");
        rig.send_all([PlayRequest::Pass, PlayRequest::Pass]);
        assert_eq!(
            (rig.game().result(), rig.game().ply()),
            (result, 3 + 2 * result.iter().count())
        );
    }
}

#[test]
fn a_second_click_withdraws_an_offer() {
    let mut rig = opened("--o human", Rules::RENJU, Opening::Rule(OpeningRule::Rif));
    rig.play("h8 i9 i7");
    rig.send(PlayRequest::Choose(Choice::Keep));
    rig.play("g9 a1 a1 j8");
    assert_eq!(rig.game().opening_step().unwrap().offers(), ["j8".parse().unwrap()]);
}

#[test]
fn a_forbidden_point_is_refused_to_black_alone() {
    let mut rig = Rig::new("--rule renju --o human");
    rig.play("f8 a1 g8 a3 h9 a5 h10 a7 h8");
    assert_eq!((rig.game().ply(), rig.game().result()), (8, None));
    rig.play("o15 h8");
    assert_eq!(rig.game().ply(), 10);
}

#[test]
fn names_and_the_score_stay_with_the_people_through_a_swap() {
    let mut rig = opened("--o human", Rules::GOMOKU, Opening::Rule(OpeningRule::Swap2));
    rig.name("Ann", "Bo");
    rig.play("h8 a1 i8 c3");
    assert_eq!(
        (rig.moves().as_str(), rig.notices()),
        ("h8 a1 i8", vec!["refused-choose".to_owned()])
    );
    rig.send(PlayRequest::Choose(Choice::Swap));
    rig.play("a3 j8 a5 k8 a7 l8");
    assert_eq!(rig.game().details().title().unwrap(), "Bo – Ann");
    assert_eq!(rig.live().score(Mark::X), Standing { wins: 1, draws: 0, losses: 0 });
    rig.send(PlayRequest::NewGame);
    let bo = Mark::BOTH.into_iter().find(|&mark| rig.live().name(mark) == Some("Bo")).unwrap();
    assert_eq!(
        (rig.live().score(Mark::X).wins, rig.game().start().turn()),
        (u32::from(bo == Mark::X), Mark::X)
    );
}

#[test]
fn the_computer_proposes_and_the_game_is_rated_whichever_colour_is_taken() {
    for (choice, own) in [(Choice::Keep, Mark::O), (Choice::Swap, Mark::X)] {
        let mut rig = opened(
            "--x beginner --o human --seed 1",
            Rules::GOMOKU,
            Opening::Rule(OpeningRule::Swap2),
        );
        rig.until_ply(3);
        assert!(rig.live().is_barely_begun());
        rig.send(PlayRequest::Choose(choice));
        rig.until(|rig| rig.live().mover() == Some(Player::Human));
        assert_eq!(rig.live().rated_pairing().map(|(mark, _)| mark), Ok(own));
        assert_eq!(rig.live().undo_target(), Some(3));
    }
}

#[test]
fn a_fair_opening_is_repeated_once_with_colours_exchanged() {
    let mut rig = opened("--o beginner --seed 1", Rules::RENJU, Opening::Fair);
    let mut deals = Vec::new();
    for _ in 0..3 {
        rig.until(|rig| rig.live().awaits_person());
        let dealt = rig.game().given_moves();
        assert_eq!(rig.live().undo_target(), None);
        deals.push((rig.game().state_at(rig.game().node_after(dealt)), rig.live().lone_person()));
        let (ply, free) = (rig.game().ply(), rig.game().state().legal_cells().next().unwrap());
        rig.send(PlayRequest::Place(free));
        rig.until_ply(ply + 2);
        rig.send(PlayRequest::Resign);
        rig.send(PlayRequest::NewGame);
    }
    assert!(deals[0].0 == deals[1].0 && deals[1].0 != deals[2].0);
    assert_eq!([deals[0].1, deals[1].1], [Some(Mark::X), Some(Mark::O)]);
    assert_eq!(rig.live().score(Mark::X).games(), 3);
}

#[test]
fn the_clock_starts_with_the_first_move_adds_its_increment_and_ends_the_game() {
    let mut rig = Rig::new("--o human");
    rig.start(Rules::GOMOKU, TIMED);
    assert_eq!(rig.live().running_seat(), None);
    rig.play("h8 i9");
    assert_eq!(rig.live().running_seat(), Some(Seat::First));
    assert!(
        rig.live().time_left(Seat::First) <= Some(HOUR)
            && rig.live().time_left(Seat::Second) > Some(INCREMENT)
    );
    think(&mut rig, HOUR);
    rig.play("a1");
    assert_eq!(
        (rig.game().result(), rig.main_line().as_str()),
        (Some(GameResult::win(Mark::O, Ending::Time)), "h8 i9")
    );
    assert_eq!((rig.live().running_seat(), rig.listed()), (None, vec![2]));
}

#[test]
fn a_clock_survives_a_restart_and_waits_for_the_player() {
    let home = tempfile::tempdir().unwrap();
    let mut rig = Rig::at(home.path(), "--o human");
    rig.start(Rules::GOMOKU, TIMED);
    rig.play("h8");
    think(&mut rig, HOUR / 2);
    rig.send(PlayRequest::Tick);
    drop(rig);
    let mut rig = Rig::at(home.path(), "");
    let left = rig.live().time_left(Seat::Second).unwrap();
    assert!(HOUR / 4 < left && left <= HOUR / 2, "{left:?}");
    assert_eq!(
        (rig.mode(), rig.live().running_seat(), rig.live().setup().settings),
        (Mode::Paused, None, TIMED)
    );
    rig.send(PlayRequest::PlayOn);
    assert_eq!(rig.live().running_seat(), Some(Seat::Second));
    rig.send(PlayRequest::SetRules(Rules::CLASSIC));
    rig.play("b2");
    assert_eq!(
        (rig.live().time_left(Seat::First), rig.live().running_seat()),
        (Some(HOUR), Some(Seat::Second))
    );
}

#[test]
fn masters_time_changes_without_a_new_game_and_the_clock_cuts_it_short() {
    let mut rig = Rig::new("--o master");
    let settings = MatchSettings {
        clock: Some(TimeControl::new(HOUR, Duration::ZERO)),
        ..MatchSettings::default()
    };
    rig.start(Rules::GOMOKU, settings);
    let game = rig.live().game_id();
    rig.start(Rules::GOMOKU, MatchSettings { thinking: Some(HOUR), ..settings });
    rig.play("h8");
    think(&mut rig, HOUR - Duration::from_secs(30));
    rig.until_ply(2);
    assert_eq!(rig.live().game_id(), game);
}

#[test]
fn resigning_after_an_undo_ends_the_game_where_it_is_shown() {
    let mut rig = Rig::new("--board 15x15 --o human");
    rig.play("h8 i9 j10 k11");
    rig.send(PlayRequest::Undo);
    rig.send(PlayRequest::Resign);
    assert_eq!(rig.game().result(), Some(GameResult::win(Mark::X, Ending::Resignation)));
    assert_eq!(
        (rig.main_line().as_str(), rig.game().children(rig.game().cursor()).len()),
        ("h8 i9 j10", 1)
    );
}

#[test]
fn the_computer_takes_a_draw_only_if_it_stands_worse() {
    for (moves, result) in [
        ("h8 a1 i8 a3 j8 a5", Some(GameResult::draw(Ending::Agreement))),
        ("a1 h8 a3 i8 a5 j8", None),
    ] {
        let mut rig = Rig::new("--board 15x15 --o human");
        rig.play(moves);
        rig.send(PlayRequest::SetPlayer(Mark::O, "easy".parse().unwrap()));
        rig.send(OfferDraw);
        rig.until(|rig| rig.get::<DrawOffer>().answer.is_none());
        assert_eq!(
            (rig.game().result(), rig.notices().len()),
            (result, usize::from(result.is_none()))
        );
    }
}

#[test]
fn a_small_board_is_not_given_up_as_drawn_before_it_has_been_played() {
    for (moves, is_taken) in [("b2 a1", false), ("b2 a1 a3 c1 b1 b3", true)] {
        let mut rig = Rig::new("--o human");
        rig.play(moves);
        rig.send(PlayRequest::SetPlayer(Mark::O, "master".parse().unwrap()));
        rig.send(OfferDraw);
        rig.until(|rig| rig.get::<DrawOffer>().answer.is_none());
        assert_eq!(rig.game().result(), is_taken.then(|| GameResult::draw(Ending::Agreement)));
    }
}
