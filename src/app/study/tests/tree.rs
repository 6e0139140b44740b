//! Variations and notes.

use std::fs;

use egui_kittest::kittest::Queryable;
use tictactree::game::Markup;

use crate::app::services::screen::{ShowStudy, StudyPage};
use crate::app::services::storage::Folders;
use crate::app::session::{Edit, Pen, PlayRequest, StudyRequest};
use crate::app::study::NotesRequest;
use crate::app::tests::{Rig, press, type_in, window};

const ANNOTATED: &str = "(;SZ[3];B[aa];W[ab]C[Too slow](;B[ba];W[bb];B[ca])(;B[cc];W[cb]))";

fn autosave(rig: &mut Rig) -> String {
    rig.settle();
    fs::read_to_string(rig.get::<Folders>().study(1)).unwrap()
}

#[test]
fn the_panel_shows_comments_and_other_lines() {
    let mut window = window("", 900.0, 700.0);
    window.state_mut().paste(ANNOTATED);
    window.state_mut().send(StudyRequest::Seek(2));
    window.run_steps(3);
    window.get_by_label("Too slow");
    press(&mut window, "c1");
    assert_eq!(window.state().line(), "a3 a2 c1 c2");
    press(&mut window, "Back to the game");
    assert_eq!(window.state().moves(), "a3 a2 b3");
}

#[test]
fn a_variation_is_promoted_and_deleted_and_both_are_undone() {
    let mut rig = Rig::new("");
    rig.paste(ANNOTATED);
    rig.send(StudyRequest::Seek(2));
    rig.play("c1");
    rig.send(StudyRequest::Edit(Edit::Promote));
    assert_eq!(rig.main_line(), "a3 a2 c1 c2");
    rig.send(StudyRequest::Edit(Edit::Delete));
    assert_eq!(rig.main_line(), "a3 a2");
    assert!(!autosave(&mut rig).contains("B[cc]"));
    rig.send(StudyRequest::Undo);
    assert_eq!(rig.main_line(), "a3 a2 c1 c2");
    rig.send(StudyRequest::Undo);
    assert_eq!(rig.main_line(), "a3 a2 b3 b2 c3");
    assert!(autosave(&mut rig).contains("B[cc]"));
    rig.send_all([StudyRequest::Redo, StudyRequest::Redo]);
    assert_eq!(rig.main_line(), "a3 a2");
}

#[test]
fn rewriting_a_played_game_leaves_the_listed_one_as_it_was() {
    let mut rig = Rig::new("--o human");
    rig.play("a1 a2 b1 b2 c1");
    rig.send(PlayRequest::Study);
    rig.send(StudyRequest::Seek(3));
    rig.send(StudyRequest::Edit(Edit::Delete));
    assert_eq!(
        (rig.main_line().as_str(), rig.notices()),
        ("a1 a2", vec!["deleted-in-copy".into()])
    );
    assert!(rig.listed().contains(&5));
}

#[test]
fn comments_labels_and_signs_are_saved_as_standard_sgf() {
    let mut window = window("--o human", 900.0, 700.0);
    window.state_mut().paste("b2");
    window.state_mut().send(ShowStudy(StudyPage::Notes));
    window.run_steps(3);
    type_in(&mut window, "A comment on this position", "The centre [best]");
    let rig = window.state_mut();
    for (pen, cells) in [(Pen::Label, "a1 c1 a1 c3"), (Pen::Sign(Markup::Triangle), "b2 a3 a3")] {
        rig.send(NotesRequest::TakePen(pen));
        rig.app.update();
        rig.play(cells);
    }
    let text = autosave(rig);
    for written in [r"C[The centre [best\]]", "[cc:B]", "[ca:A]", "TR[bb]"] {
        assert!(text.contains(written), "{text}");
    }
    assert!(!text.contains("[ac") && !text.contains("[aa"), "{text}");

    rig.send(ShowStudy(StudyPage::Review));
    rig.run_frames();
    rig.play("a1");
    assert_eq!(rig.moves(), "b2 a1", "the pen was put down");
}
