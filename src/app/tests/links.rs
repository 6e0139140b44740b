//! Links to games and puzzles, from one window to another.

use tictactree::formats::{Link, LinkKind};
use tictactree::{Rules, Variant};

use super::Rig;
use crate::app::learn::{LearnRequest, Progress, Solving, Source};
use crate::app::services::screen::{Screen, Show};
use crate::app::study::editor::EditorRequest;

fn shared_game() -> String {
    let mut sender = Rig::new("--rule renju --o human");
    sender.play("h8 i9");
    sender.share()
}

#[test]
fn a_games_link_opens_in_study_from_any_tab_and_leaves_the_live_game() {
    let link = shared_game();
    for screen in [Screen::Play, Screen::Learn, Screen::Lab, Screen::Options] {
        let mut rig = Rig::new("--o human");
        rig.play("b2");
        rig.send(Show(screen));
        rig.paste(&format!("Look: {link}!"));
        rig.until(|rig| rig.screen() == Screen::Study);
        assert_eq!((rig.moves().as_str(), rig.game().rules()), ("h8 i9", Rules::RENJU));
        assert_eq!((rig.live().game().ply(), rig.live().game().rules()), (1, Rules::CLASSIC));
        assert_eq!(rig.share(), link);
    }
}

#[test]
fn the_command_line_opens_a_link_and_the_editor_shares_its_position() {
    let mut rig = Rig::new(&shared_game());
    rig.until(|rig| rig.screen() == Screen::Study);
    let position = rig.game().state().clone();
    rig.send(EditorRequest::Open);
    rig.until(|rig| rig.screen() == Screen::Editor);
    let game = Link::find(&rig.share()).unwrap().unwrap().game().unwrap();
    assert_eq!(
        (game.ply(), game.start().to_string(), game.start().turn()),
        (0, position.to_string(), position.turn())
    );
}

#[test]
fn a_bad_link_of_any_kind_gets_a_message_and_changes_nothing() {
    use LinkKind::*;
    let whole = shared_game();
    let nonsense = [Moves, Game, Puzzle, Tree, Exercise, Lesson]
        .map(|kind| Link::new(kind, "{\"position\":7}").unwrap().to_string());
    for link in nonsense.into_iter().chain([whole[..whole.len() - 3].into(), "#ttt9x".into()]) {
        let mut rig = Rig::new("");
        rig.paste(&link);
        assert_eq!(
            (rig.notices(), rig.screen()),
            (vec!["cannot-open-link".into()], Screen::Play),
            "{link}"
        );
    }
}

#[test]
fn a_linked_puzzle_is_unrated_and_lasts_and_an_untrue_one_is_not_set() {
    let puzzle = |rig: &Rig| rig.get::<Solving>().attempt().and_then(|it| it.puzzle().cloned());
    let mut sender = Rig::new("");
    sender.send(Show(Screen::Learn));
    sender.send(LearnRequest::SetSource(Source::Training));
    let link = sender.share();

    let home = tempfile::tempdir().unwrap();
    let mut rig = Rig::at(home.path(), &link);
    rig.until(|rig| rig.get::<Solving>().source == Source::Linked);
    assert_eq!((rig.screen(), puzzle(&rig)), (Screen::Learn, puzzle(&sender)));
    rig.send(LearnRequest::Hint);
    rig.settle();
    assert!(rig.get::<Progress>().tried.is_empty());
    drop(rig);

    let mut rig = Rig::at(home.path(), "");
    rig.send(Show(Screen::Learn));
    rig.paste(
        &Link::new(LinkKind::Puzzle, "freestyle 3x3k3 3/3/3 x - win3 400 b2").unwrap().to_string(),
    );
    while rig.notices().is_empty() {}
    assert_eq!((rig.notices(), puzzle(&rig)), (vec!["puzzle-unproven".into()], puzzle(&sender)));
    rig.send(LearnRequest::Next);
    assert_eq!(rig.get::<Solving>().source, Source::Training);
}
