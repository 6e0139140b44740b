//! Fouls, openings, the clock, resigning and draws.

use std::time::Duration;

use tictactree::game::{OpeningRule, Player, Seat, Standing, TimeControl};
use tictactree::rules::{Choice, Ending, GameResult};
use tictactree::{Mark, Rules, Variant};

use crate::app::session::draw_offer::{DrawOffer, OfferDraw};
use crate::app::session::{MatchSettings, Mode, Opening, Request, Table};
use crate::app::tests::Rig;

const HOUR: Duration = Duration::from_secs(3600);
const INCREMENT: Duration = Duration::from_secs(7200);
const TIMED: MatchSettings = MatchSettings {
    opening: Opening::Free,
    clock: Some(TimeControl::new(HOUR, INCREMENT)),
    thinking: None,
};

fn opened(flags: &str, rules: Rules, opening: Opening) -> Rig {
    let mut rig = Rig::new(flags);
    rig.send(Request::SetTerms(rules, MatchSettings { opening, ..MatchSettings::default() }));
    rig
}

/// As if the seat to move had thought for this long.
fn think(rig: &mut Rig, time: Duration) {
    let mut table = rig.app.world_mut().resource_mut::<Table>();
    let seat = table.running_seat().unwrap();
    table.clock.as_mut().unwrap().spend(seat, time);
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
    rig.send_all([Request::SetName(Mark::X, "Ann".into()), Request::SetName(Mark::O, "Bo".into())]);
    rig.play("h8 a1 i8 c3");
    assert_eq!(
        (rig.moves().as_str(), rig.notices()),
        ("h8 a1 i8", vec!["refused-choose".to_owned()])
    );
    rig.send(Request::Choose(Choice::Swap));
    rig.play("a3 j8 a5 k8 a7 l8");
    assert_eq!(rig.game().details().title().unwrap(), "Bo – Ann");
    assert_eq!(rig.table().score(), Standing { wins: 1, draws: 0, losses: 0 });
    rig.send(Request::NewGame);
    let bo = Mark::BOTH.into_iter().find(|&mark| rig.table().name(mark) == Some("Bo")).unwrap();
    assert_eq!(
        (rig.table().score().wins, rig.game().start().turn()),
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
        assert!(rig.table().is_barely_begun());
        rig.send(Request::Choose(choice));
        rig.until(|rig| rig.table().mover() == Some(Player::Human));
        assert_eq!(rig.table().rated_pairing().map(|(mark, _)| mark), Ok(own));
        assert_eq!(rig.table().undo_target(Mode::Playing), Some(3));
    }
}

#[test]
fn a_fair_opening_is_repeated_once_with_colours_exchanged() {
    let mut rig = opened("--o beginner --seed 1", Rules::RENJU, Opening::Fair);
    let mut deals = Vec::new();
    for _ in 0..3 {
        rig.until(|rig| !rig.table().awaits_deal() && rig.table().mover() == Some(Player::Human));
        let dealt = rig.game().given_moves();
        assert_eq!(rig.table().undo_target(Mode::Playing), None);
        deals.push((rig.game().state_at(rig.game().node_after(dealt)), rig.table().lone_person()));
        let (ply, free) = (rig.game().ply(), rig.game().state().legal_cells().next().unwrap());
        rig.send(Request::Place(free));
        rig.until_ply(ply + 2);
        rig.send(Request::Resign);
        rig.send(Request::NewGame);
    }
    assert!(deals[0].0 == deals[1].0 && deals[1].0 != deals[2].0);
    assert_eq!([deals[0].1, deals[1].1], [Some(Mark::X), Some(Mark::O)]);
    assert_eq!(rig.table().score().games(), 3);
}

#[test]
fn the_clock_starts_with_the_first_move_adds_its_increment_and_ends_the_game() {
    let mut rig = Rig::new("--o human");
    rig.send(Request::SetTerms(Rules::GOMOKU, TIMED));
    assert_eq!(rig.table().running_seat(), None);
    rig.play("h8 i9");
    assert_eq!(rig.table().running_seat(), Some(Seat::First));
    assert!(
        rig.table().time_left(Seat::First) <= Some(HOUR)
            && rig.table().time_left(Seat::Second) > Some(INCREMENT)
    );
    think(&mut rig, HOUR);
    rig.play("a1");
    assert_eq!(
        (rig.game().result(), rig.main_line().as_str()),
        (Some(GameResult::win(Mark::O, Ending::Time)), "h8 i9")
    );
    assert_eq!((rig.table().running_seat(), rig.listed()), (None, vec![2]));
}

#[test]
fn a_clock_survives_a_restart_and_waits_for_the_player() {
    let home = tempfile::tempdir().unwrap();
    let mut rig = Rig::at(home.path(), "--o human");
    rig.send(Request::SetTerms(Rules::GOMOKU, TIMED));
    rig.play("h8");
    think(&mut rig, HOUR / 2);
    rig.send(Request::Tick);
    drop(rig);
    let mut rig = Rig::at(home.path(), "");
    let left = rig.table().time_left(Seat::Second).unwrap();
    assert!(HOUR / 4 < left && left <= HOUR / 2, "{left:?}");
    assert_eq!(
        (rig.mode(), rig.table().running_seat(), rig.table().setup().terms),
        (Mode::Paused, None, TIMED)
    );
    rig.send(Request::PlayOn);
    assert_eq!(rig.table().running_seat(), Some(Seat::Second));
    rig.send(Request::SetRules(Rules::CLASSIC));
    rig.play("b2");
    assert_eq!((rig.table().time_left(Seat::First), rig.table().running_seat()), (None, None));
}

#[test]
fn masters_time_changes_without_a_new_game_and_the_clock_cuts_it_short() {
    let mut rig = Rig::new("--o master");
    let terms = MatchSettings {
        clock: Some(TimeControl::new(HOUR, Duration::ZERO)),
        ..MatchSettings::default()
    };
    rig.send(Request::SetTerms(Rules::GOMOKU, terms));
    let game = rig.table().game_id();
    rig.send(Request::SetTerms(Rules::GOMOKU, MatchSettings { thinking: Some(HOUR), ..terms }));
    rig.play("h8");
    think(&mut rig, HOUR - Duration::from_secs(30));
    rig.until_ply(2);
    assert_eq!(rig.table().game_id(), game);
}

#[test]
fn resigning_after_an_undo_ends_the_game_where_it_is_shown() {
    let mut rig = Rig::new("--board 15x15 --o human");
    rig.play("h8 i9 j10 k11");
    rig.send(Request::Undo);
    rig.send(Request::Resign);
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
        rig.send(Request::SetPlayer(Mark::O, "easy".parse().unwrap()));
        rig.send(OfferDraw);
        rig.until(|rig| rig.get::<DrawOffer>().answer.is_none());
        assert_eq!(
            (rig.game().result(), rig.notices().len()),
            (result, usize::from(result.is_none()))
        );
    }
}
