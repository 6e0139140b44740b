//! Turns, and what may happen while the computer thinks.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use tictactree::game::Idea;
use tictactree::game::Player;
use tictactree::players::{Decision, Opponent, OpponentError};
use tictactree::{Computer, Control, Level, Limits, Mark, Match, Rules, Variant};

use crate::app::board::BoardView;
use crate::app::session::hint::{AskForHint, HintDepth, Hinting};
use crate::app::session::live::FirstMove;
use crate::app::session::live::computer::{MoveNow, Opponents, Pace};
use crate::app::session::{Mode, PlayRequest};
use crate::app::tests::{Rig, cell};

/// X has moved, and O is in a search that would never end by itself.
fn thinking() -> (Rig, Control) {
    let mut rig = Rig::new("--board 7x7k5 --x human --o minimax");
    rig.play("d4");
    let search = rig.search().unwrap();
    rig.until(|_| search.nodes() > 0);
    (rig, search)
}

#[test]
fn frames_advance_during_a_search_and_move_now_ends_it() {
    let (mut rig, search) = thinking();
    let nodes = search.nodes();
    rig.run_frames();
    rig.until(|_| search.nodes() > nodes);
    assert_eq!((rig.moves().as_str(), search.is_stopped()), ("d4", false));
    rig.send(MoveNow);
    rig.until_ply(2);
}

#[test]
fn undo_a_new_game_or_a_new_board_stops_the_search_and_drops_its_move() {
    for request in [PlayRequest::Undo, PlayRequest::NewGame, PlayRequest::SetRules(Rules::CLASSIC)]
    {
        let (mut rig, search) = thinking();
        rig.send(request);
        assert!(search.is_stopped() && rig.search().is_none());
        rig.run_frames();
        assert_eq!(rig.moves(), "");
    }
}

#[test]
fn changing_the_level_restarts_the_search_at_that_level() {
    let (mut rig, search) = thinking();
    let position = rig.game().state().clone();
    rig.send(PlayRequest::SetOpponent(Computer::Level(Level::Medium)));
    assert!(search.is_stopped());
    rig.until_ply(2);
    let seed = Some(rig.live().seed().value);
    let choice =
        position.choose(Computer::Level(Level::Medium), seed, Limits::new(), &Control::new());
    assert_eq!(rig.moves(), format!("d4 {}", choice.best.unwrap()));
}

#[test]
fn closing_the_app_stops_the_search() {
    let (rig, search) = thinking();
    drop(rig);
    assert!(search.is_stopped());
}

#[test]
fn an_undo_in_the_same_frame_as_a_result_wins() {
    let reply = |rig: &Rig| PlayRequest::Computed(cell("a1").into(), rig.live().revision());
    for undo_first in [true, false] {
        let (mut rig, _) = thinking();
        let reply = reply(&rig);
        rig.send_all(if undo_first {
            [PlayRequest::Undo, reply]
        } else {
            [reply, PlayRequest::Undo]
        });
        assert_eq!(rig.moves(), "");
    }
    // The move count is the same again, but the position is not.
    let (mut rig, _) = thinking();
    let stale = reply(&rig);
    rig.send_all([PlayRequest::Undo, PlayRequest::Place(cell("c3")), stale]);
    assert_eq!(rig.moves(), "c3");
}

#[test]
fn undo_does_nothing_when_only_the_computers_first_mark_is_down() {
    let mut rig = Rig::new("--x master --o human");
    rig.until_ply(1);
    let before = (rig.moves(), rig.live().revision());
    rig.send(PlayRequest::Undo);
    assert_eq!((rig.moves(), rig.live().revision()), before);
    assert_eq!(rig.live().mover(), Some(Player::Human));
}

#[test]
fn undo_and_redo_go_from_decision_to_decision_also_after_the_end() {
    let mut rig = Rig::new("--x human --o master --seed 1");
    rig.play_badly();
    let end = rig.game().ply();
    for (request, ply) in [
        (PlayRequest::Undo, end - 2),
        (PlayRequest::Undo, end - 4),
        (PlayRequest::Redo, end - 2),
        (PlayRequest::Redo, end),
    ] {
        rig.send(request);
        assert_eq!(rig.game().ply(), ply);
    }
}

#[test]
fn a_hint_comes_in_steps_and_does_not_outlive_its_game() {
    let mut rig = Rig::new("--x human --o human");
    rig.play("a1 b2 a2");
    rig.send(AskForHint);
    rig.until(|rig| rig.get::<Hinting>().hint.is_some());
    assert_eq!(rig.get::<Hinting>().hint.as_ref().unwrap().advice.idea(), Idea::Block);
    let shown = |rig: &Rig| {
        let view = rig.get::<BoardView>();
        (view.area.len() > 1 && view.area.contains(&cell("a3")), view.hint, view.threats.len())
    };
    assert_eq!(shown(&rig), (false, None, 0));
    rig.send(AskForHint);
    assert_eq!(shown(&rig), (true, None, 0));
    rig.send(AskForHint);
    assert_eq!(shown(&rig), (false, Some(cell("a3")), 1));

    rig.send(PlayRequest::SetRules(Rules::GRAVITY));
    rig.play("d1 d2 e1 e2 c1");
    rig.send(AskForHint);
    rig.until(|rig| rig.get::<Hinting>().hint.is_some());
    let said = rig.get::<Hinting>().hint.as_ref().unwrap().advice.describe(HintDepth::Idea);
    assert!(format!("{said:?}").contains("seek-too-late"));

    rig.send_all([PlayRequest::SetRules(Rules::GOMOKU), PlayRequest::Place(cell("h8"))]);
    rig.send(AskForHint);
    let search = rig.get::<Hinting>().search.as_ref().unwrap().control.clone();
    rig.send(PlayRequest::NewGame);
    rig.run_frames();
    assert!(search.is_stopped() && rig.get::<Hinting>().hint.is_none());
}

#[test]
fn two_computers_pause_and_a_seed_repeats_their_game() {
    let play = |pauses: bool| {
        let mut rig = Rig::new("--board 7x7k4 --x easy --o hard --seed 9");
        if pauses {
            rig.until_ply(3);
            rig.send(PlayRequest::TogglePause);
            let ply = rig.game().ply();
            rig.run_frames();
            assert!(rig.game().ply() == ply && rig.search().is_none());
            rig.send(PlayRequest::TogglePause);
        }
        rig.until(|rig| rig.game().result().is_some());
        rig.moves()
    };
    assert_eq!(play(true), play(false));
}

#[test]
fn the_reply_waits_for_the_pace() {
    let mut rig = Rig::new("--o beginner");
    rig.app.insert_resource(Pace(Duration::from_secs(3600)));
    rig.play("b2");
    rig.run_frames();
    assert_eq!(rig.moves(), "b2");
}

#[test]
fn a_person_can_hold_o_and_start() {
    let mut rig = Rig::new("--x master --o human");
    rig.configure(|setup| setup.with_first_move(FirstMove::Always(Mark::O)));
    rig.play("b2");
    rig.until_ply(2);
    let marks: Vec<Mark> = rig.game().turns_to(rig.game().cursor()).map(|it| it.mark).collect();
    assert_eq!(marks, [Mark::O, Mark::X]);
}

struct Scripted(fn(&Match) -> Result<Decision, OpponentError>);

impl Opponent for Scripted {
    fn choose(&mut self, game: &Match, _: Limits, _: &Control) -> Result<Decision, OpponentError> {
        self.0(game)
    }
}

type Maker = fn(Computer, Option<u64>) -> Box<dyn Opponent>;

fn make_opponents(rig: &mut Rig, make: Maker) {
    rig.app.world_mut().resource_mut::<Opponents>().stand_in = Some(make);
}

#[test]
fn an_opponent_that_fails_pauses_the_game_with_a_message_and_can_be_asked_again() {
    let faults: [(Maker, &str); 3] = [
        (|_, _| Box::new(Scripted(|_| Err(OpponentError::failed("no power")))), "opponent-failed"),
        (|_, _| Box::new(Scripted(|_| Ok(Decision::new(cell("b2").into())))), "opponent-failed"),
        (|_, _| Box::new(Scripted(|_| panic!("on purpose"))), "job-panicked"),
    ];
    for (make, notice) in faults {
        let mut rig = Rig::new("");
        make_opponents(&mut rig, make);
        rig.play("b2");
        rig.until(|rig| rig.mode() == Mode::Paused);
        assert_eq!((rig.notices(), rig.moves()), (vec![notice.into()], "b2".into()));
        make_opponents(&mut rig, Computer::opponent);
        rig.send(PlayRequest::PlayOn);
        rig.until_ply(2);
        assert!(!rig.notices().contains(&"opponent-failed".into()));
    }
}

#[test]
fn an_opponent_lives_for_one_game() {
    static MADE: AtomicUsize = AtomicUsize::new(0);
    let mut rig = Rig::new("--board 9x9k5");
    make_opponents(&mut rig, |_, _| {
        MADE.fetch_add(1, Relaxed);
        Box::new(Scripted(|game| {
            Ok(Decision::new(game.state().legal_cells().next().unwrap().into()))
        }))
    });
    for games in 1..=2 {
        for (name, ply) in [("e5", 2), ("e6", 4)] {
            rig.play(name);
            rig.until_ply(ply);
        }
        assert_eq!(MADE.load(Relaxed), games);
        rig.send(PlayRequest::NewGame.confirmed());
    }
}
