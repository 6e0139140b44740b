//! The games that pass through the shown position.

use crate::app::games::{Explorer, ExplorerRequest, OpenRequest, Opening};
use crate::app::services::screen::{ShowStudy, StudyPage};
use crate::app::session::PlayRequest;
use crate::app::tests::{Rig, press, wait, window};

/// The first two are mirror images.
const DATABASE: &str = "(;PB[Ann]RE[B+R];B[hh];W[hg];B[aa])(;PB[Bo]RE[W+R];B[hh];W[gh];B[bb])(;PB[Cy]RE[0];B[hh];W[ig])";

fn has_answer(rig: &Rig) -> bool {
    rig.get::<Explorer>().search.finding.is_some()
}

/// Each move with its wins, draws and losses.
fn continuations(rig: &mut Rig) -> Vec<String> {
    rig.app.update();
    rig.until(has_answer);
    let found = rig.get::<Explorer>().search.finding.as_ref().unwrap();
    let row = |it: &tictactree::formats::Continuation| {
        let played = it.cell.map_or("end".into(), |cell| cell.to_string());
        format!("{played} {}-{}-{}", it.standing.wins, it.standing.draws, it.standing.losses)
    };
    found.moves.iter().map(row).collect()
}

#[test]
fn a_database_is_explored_from_the_empty_board_down_to_one_of_its_games() {
    let mut window = window("", 900.0, 700.0);
    window.state_mut().paste(DATABASE);
    press(&mut window, "Explore the openings");
    assert_eq!(continuations(window.state_mut()), ["h8 1-1-1"]);
    press(&mut window, "h8. Games: 3. Won: 1, drawn: 1, lost: 1.");
    assert_eq!(continuations(window.state_mut()), ["h9 1-0-1", "i9 0-1-0"]);
    window.state_mut().play("i8");
    wait(&mut window, has_answer);
    press(&mut window, "Open one of these games (2)…");
    let rig = window.state_mut();
    assert_eq!(rig.get::<Opening>().offer.as_ref().unwrap().count, 2);
    rig.read_in(OpenRequest::Pick(1));
    assert_eq!((rig.moves().as_str(), rig.line().as_str()), ("h8 g8", "h8 g8 b14"));
    assert_eq!(continuations(rig).len(), 2, "the database stays open");
}

#[test]
fn ones_own_games_are_explored_and_opened_too() {
    let mut rig = Rig::new("--o human");
    rig.play("a1 a2 b1 b2 c1");
    rig.send(PlayRequest::NewGame);
    rig.paste("... / ... / ..x");
    rig.send(ShowStudy(StudyPage::Games));
    assert_eq!(continuations(&mut rig), ["c2 0-0-1"]);
    rig.send(ExplorerRequest::List);
    rig.read_in(OpenRequest::Pick(0));
    assert_eq!((rig.moves().as_str(), rig.line().as_str()), ("a1", "a1 a2 b1 b2 c1"));
}
