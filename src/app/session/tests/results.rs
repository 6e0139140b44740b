//! A result is counted once, and only for those who played the whole game.

use tictactree::game::{Player, Standing};
use tictactree::rules::{Ending, Outcome};
use tictactree::{Computer, Level, Mark, Rules};

use crate::app::session::hint::{AskForHint, Hinting};
use crate::app::session::live::computer::MoveNow;
use crate::app::session::{Mode, PlayRequest, StudyRequest};
use crate::app::tests::Rig;

const X_WINS: &str = "a1 a2 b1 b2 c1";
const ONE_WIN: Standing = Standing { wins: 1, draws: 0, losses: 0 };

fn results(rig: &mut Rig) -> Vec<(&'static str, Standing)> {
    rig.archive()
        .results
        .values()
        .map(|&(opponent, standing)| (opponent.name(), standing))
        .collect()
}

fn ending(rig: &Rig) -> Option<(Outcome, Ending)> {
    rig.game().result().map(|result| (result.outcome, result.ending))
}

#[test]
fn win_undo_win_is_counted_and_listed_once() {
    for again in ["c1", "c3 a3 c1", "c3 c2"] {
        let mut rig = Rig::new("--o human");
        rig.play(X_WINS);
        rig.send(PlayRequest::Undo);
        rig.play(again);
        assert!(rig.live().result_shown().is_some());
        assert_eq!((rig.live().score(Mark::X), rig.main_line().as_str()), (ONE_WIN, X_WINS));
        rig.send(PlayRequest::NewGame);
        assert_eq!((rig.live().score(Mark::X), rig.listed()), (ONE_WIN, vec![5]), "{again}");
    }
}

#[test]
fn a_restart_does_not_count_or_list_a_game_again() {
    let home = tempfile::tempdir().unwrap();
    Rig::at(home.path(), "--o human").play(X_WINS);
    let mut rig = Rig::at(home.path(), "");
    rig.send(PlayRequest::Undo);
    rig.play("c3 a3 c1");
    rig.send(PlayRequest::NewGame);
    assert_eq!((rig.live().score(Mark::X), rig.listed()), (ONE_WIN, vec![5]));
}

#[test]
fn the_score_is_between_two_players_on_one_board() {
    let minimax = "minimax".parse().unwrap();
    for change in [
        PlayRequest::SetOpponent(Computer::Level(Level::Master)),
        PlayRequest::SetPlayer(Mark::O, minimax),
        PlayRequest::SetRules(Rules::GOMOKU),
    ] {
        let mut rig = Rig::new("--o human");
        rig.play(X_WINS);
        rig.send_all([PlayRequest::NewGame, PlayRequest::SetRules(Rules::CLASSIC)]);
        assert_eq!(rig.live().score(Mark::X), ONE_WIN);
        rig.send(change);
        assert_eq!(rig.live().score(Mark::X), Standing::default());
        rig.send_all([PlayRequest::SeatTwoPeople, PlayRequest::SetRules(Rules::CLASSIC)]);
        assert_eq!(rig.live().score(Mark::X), ONE_WIN, "a look elsewhere lost it");
    }
}

#[test]
fn the_score_follows_the_players_when_they_swap_sides() {
    let mut rig = Rig::new("--o human");
    rig.play(X_WINS);
    rig.send(PlayRequest::SwapSides);
    assert_eq!(rig.live().score(Mark::X), Standing { losses: 1, ..Standing::default() });
}

#[test]
fn switching_to_master_before_the_last_move_does_not_beat_master() {
    let mut rig = Rig::new("--o human");
    rig.play("a1 a2 b1 b2");
    rig.send(PlayRequest::SetOpponent(Computer::Level(Level::Master)));
    rig.play("c1");
    assert_eq!(ending(&rig), Some((Outcome::Win(Mark::X), Ending::Line)));
    assert_eq!((rig.live().score(Mark::X), results(&mut rig)), (Standing::default(), vec![]));
}

#[test]
fn a_won_position_from_elsewhere_does_not_beat_master() {
    for text in
        [".../oo./xx.", "a1 a2 b1 b2", "(;SZ[3]PB[human]PW[master];B[ac];W[ab];B[bc];W[bb])"]
    {
        let mut rig = Rig::new("--o master");
        rig.paste(text);
        rig.send(PlayRequest::PlayFrom(Box::new(rig.game().clone())));
        rig.play("c1");
        assert_eq!(ending(&rig), Some((Outcome::Win(Mark::X), Ending::Line)));
        assert_eq!(
            (rig.live().score(Mark::X), results(&mut rig)),
            (Standing::default(), vec![]),
            "{text}"
        );
    }
}

#[test]
fn moving_for_the_computer_in_a_variation_does_not_beat_it() {
    let mut rig = Rig::new("--o master");
    rig.play("a1");
    rig.until_ply(2);
    rig.send(PlayRequest::Study);
    rig.send(StudyRequest::Seek(1));
    rig.play("a2 b1 b2");
    rig.send(PlayRequest::PlayFrom(Box::new(rig.game().clone())));
    rig.play("c1");
    assert_eq!(ending(&rig), Some((Outcome::Win(Mark::X), Ending::Line)));
    assert_eq!((rig.live().score(Mark::X), results(&mut rig)), (Standing::default(), vec![]));
}

#[test]
fn a_finished_game_stays_with_its_opponent_and_can_be_reopened() {
    let mut rig = Rig::new("--o master --seed 1");
    rig.play_badly();
    let (moves, length) = (rig.moves(), rig.game().ply());
    let lost = [("master", Standing { losses: 1, ..Standing::default() })];
    rig.send_all([PlayRequest::SetOpponent(Computer::Level(Level::Beginner)), PlayRequest::Undo]);
    rig.play_badly();
    rig.send(PlayRequest::NewGame);
    assert_eq!((rig.listed(), results(&mut rig)), (vec![length], lost.to_vec()));

    let path = rig.archive().games[0].0.clone();
    rig.open(&path);
    assert_eq!((rig.moves(), rig.mode()), (moves, Mode::Studying));
    rig.send(PlayRequest::NewGame);
    assert_eq!((rig.listed(), results(&mut rig)), (vec![length], lost.to_vec()));
    assert_eq!(rig.live().players()[1], Player::Computer(Computer::Level(Level::Beginner)));
}

#[test]
fn after_a_draw_nobody_moves() {
    let mut rig = Rig::new("--x master --o master");
    rig.until(|rig| rig.game().result().is_some());
    let moves = rig.moves();
    rig.play("a1");
    rig.send(AskForHint);
    rig.send(MoveNow);
    assert_eq!((rig.moves(), rig.live().score(Mark::X).draws), (moves, 1));
    assert!(rig.search().is_none() && rig.get::<Hinting>().search.is_none());
}

#[test]
fn a_board_with_no_line_left_is_a_draw() {
    let mut rig = Rig::new("--board 5x5k5 --o human");
    rig.play("c3 a5 a4 b2 b5 c4 d1 d3 e2");
    assert_eq!(ending(&rig), None);
    rig.play("e1 a1");
    assert_eq!((ending(&rig), rig.game().ply()), (Some((Outcome::Draw, Ending::DeadBoard)), 10));
    assert_eq!((rig.live().score(Mark::X).draws, rig.game().state().outcome()), (1, None));
}
