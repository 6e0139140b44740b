//! Several people at one computer, and what each works towards.

use std::path::Path;

use egui_kittest::kittest::Queryable;
use tictactree::game::{Character, Player};
use tictactree::{Control, Goal, Level, Limits, Mark, Rules, Variant, solve};

use super::{Rig, Window, press, type_in, wait, window};
use crate::app::board::BoardView;
use crate::app::learn::{LearnRequest, Progress, Solving, Source};
use crate::app::options::BackupRequest;
use crate::app::play::{OwnRating, ShowLadder};
use crate::app::services::profiles::{Change, Profile, Profiles};
use crate::app::services::screen::{Screen, Show};
use crate::app::services::storage::ProfileId;
use crate::app::session::PlayRequest;
use crate::app::session::live::Setup;
use crate::app::session::threats::ToggleThreats;

const ANN: ProfileId = ProfileId(0);
const BO: ProfileId = ProfileId(7);

/// Plays the game out with perfect moves.
fn play_well(rig: &mut Rig) {
    while rig.game().result().is_none() {
        rig.until(|rig| rig.live().awaits_person() || rig.game().result().is_some());
        let best = solve(rig.game().state(), Goal::VALUE, Limits::new(), &Control::new()).best;
        best.into_iter().for_each(|cell| rig.play(&cell.to_string()));
    }
    rig.settle();
}

fn household(home: &Path) -> Rig {
    let mut rig = Rig::at(home, "");
    for (id, name) in [(ANN, "Ann"), (BO, "Bo")] {
        rig.send(Change::Named(Profile { id, name: name.into(), face: Character::Frog }));
    }
    rig.run_frames();
    rig
}

fn turn_to(rig: &mut Rig, id: ProfileId) {
    rig.send(Change::Chosen { id });
    rig.run_frames();
}

/// The rated games, the puzzles that were tried, the listed games and the live game's moves.
fn belongings(rig: &mut Rig) -> (usize, usize, usize, String) {
    rig.settle();
    let (rated, tried) =
        (rig.get::<OwnRating>().skill.history.len() - 1, rig.get::<Progress>().tried.len());
    let moves = tictactree::rules::format_moves(
        &rig.live().game().state().marks().map(|it| it.0).collect::<Vec<_>>(),
    );
    (rated, tried, rig.listed().len(), moves)
}

#[test]
fn each_profile_has_its_own_and_the_first_keeps_all_that_was_there() {
    let home = tempfile::tempdir().unwrap();
    let mut rig = Rig::at(home.path(), "--o master");
    rig.play_badly();
    rig.send_all([PlayRequest::SeatTwoPeople, PlayRequest::NewGame]);
    rig.play("b2");
    rig.send(Show(Screen::Learn));
    rig.send(LearnRequest::SetSource(Source::Training));
    rig.send(LearnRequest::Hint);
    let anns = belongings(&mut rig);
    assert_eq!(anns, (1, 1, 1, "b2".into()));
    drop(rig);

    let mut rig = household(home.path());
    rig.send(Show(Screen::Learn));
    turn_to(&mut rig, BO);
    assert_eq!(rig.get::<Solving>().source, Source::Lesson);
    assert_eq!(
        (belongings(&mut rig), rig.live().name(Mark::X)),
        ((0, 0, 0, String::new()), Some("Bo"))
    );
    rig.send(Show(Screen::Play));
    rig.send(PlayRequest::SetOpponent(Level::Master.into()));
    for _ in 0..2 {
        rig.play_badly();
        rig.send(PlayRequest::NewGame);
    }
    drop(rig);

    let mut rig = Rig::at(home.path(), "");
    assert_eq!(belongings(&mut rig), (2, 0, 2, String::new()));
    let backup = home.path().join("all.json");
    rig.send(BackupRequest::SaveTo(backup.clone()));
    turn_to(&mut rig, ANN);
    assert_eq!(belongings(&mut rig), anns);

    let elsewhere = tempfile::tempdir().unwrap();
    let mut rig = Rig::at(elsewhere.path(), "");
    rig.send(BackupRequest::MergeFrom(backup));
    rig.settle();
    assert_eq!(belongings(&mut rig), (1, 1, 1, String::new()));
    turn_to(&mut rig, BO);
    assert_eq!(belongings(&mut rig), (2, 0, 2, String::new()));
}

#[test]
fn two_profiles_keep_a_record_and_can_give_a_head_start() {
    let home = tempfile::tempdir().unwrap();
    let mut rig = household(home.path());
    rig.send(PlayRequest::SeatTwoPeople);
    rig.play("a1 b1 a2 b2 a3");
    rig.configure(|setup| Setup { handicap: -1, starter: Mark::O, ..setup });
    assert_eq!(rig.game().start().to_string(), "o../.../...");
    rig.play("b3 a1");
    drop(rig);

    let mut rig = Rig::at(home.path(), "");
    rig.play("c3");
    rig.send(PlayRequest::NewGame);
    assert_eq!(rig.game().start().marks().count(), 1);
    rig.send(PlayRequest::SetOpponent(Level::Easy.into()));
    assert_eq!(rig.game().start().marks().count(), 0);
    turn_to(&mut rig, BO);
    let record = rig.get::<Profiles>().record([BO, ANN]);
    assert_eq!((record.wins, record.draws, record.losses, rig.listed()), (1, 0, 1, vec![3, 5]));
}

#[test]
fn a_visitors_game_does_not_go_to_the_only_other_profile() {
    let home = tempfile::tempdir().unwrap();
    let mut rig = household(home.path());
    let third = ProfileId(9);
    rig.send(Change::Named(Profile { id: third, name: "Cy".into(), face: Character::Bear }));
    rig.send(PlayRequest::SeatTwoPeople);
    rig.name("Ann", "");
    rig.play("b2");
    rig.send(Change::Removed { id: third });
    rig.run_frames();
    assert_eq!(rig.live().names(), &["Ann", ""]);
}

fn has(window: &Window, text: &str) -> bool {
    window.query_all_by_label_contains(text).next().is_some()
}

#[test]
fn a_second_player_is_added_by_the_buttons_and_before_that_nothing_shows() {
    let home = tempfile::tempdir().unwrap();
    let window = &mut window("", 360.0, 900.0);
    *window.state_mut() = Rig::at(home.path(), "");
    window.run_steps(3);
    press(window, "Options");
    press(window, "Add a player");
    for name in ["Ann", "ann"] {
        assert!(!has(window, "Playing as"));
        type_in(window, "Name", name);
        press(window, "Save");
    }
    assert!(has(window, "Someone else has that name"));
    type_in(window, "Name", "e");
    press(window, "The wolf");
    press(window, "Save");
    wait(window, |rig| rig.live().names() == &["anne", "Ann"]);
    press(window, "Playing as anne. Click to change.");
    press(window, "Ann. You have not played each other yet.");
    wait(window, |rig| rig.live().names() == &["Ann", "anne"]);
}

#[test]
fn a_draw_against_perfect_play_earns_a_star_and_leads_up_the_ladder() {
    let window = &mut window("", 1040.0, 720.0);
    window.state_mut().send(ShowLadder(true));
    press(window, "The tiger · 2850. Never loses this game, so a draw earns a star.");
    play_well(window.state_mut());
    window.run_steps(3);
    assert!(has(window, "A draw against perfect play!") && has(window, "Stars: 1 of 3"));
    press(window, "Next: The owl");
    let rig = window.state_mut();
    assert_eq!(
        (rig.game().player(Mark::O), rig.game().ply()),
        (Player::Computer(Level::Master.into()), 0)
    );

    // Help takes the star away with the rating.
    rig.send(ToggleThreats);
    play_well(rig);
    let stars = [Character::Tiger, Character::Owl].map(|it| rig.get::<OwnRating>().stars(it));
    assert_eq!(stars, [1, 0]);
    rig.send_all([PlayRequest::SeatTwoPeople, PlayRequest::SetRules(Rules::GOMOKU)]);
    assert_eq!(rig.get::<OwnRating>().stars(Character::Tiger), 0);
    rig.play("h8 a1 i8 a3 j8");
    assert_eq!(rig.get::<BoardView>().threats.len(), 1);
    rig.send(Show(Screen::Learn));
    rig.send(LearnRequest::ShowProgress);
    window.run_steps(3);
    assert!(has(window, "Stars: 1 of 36") && has(window, "Classic: about"));
}
