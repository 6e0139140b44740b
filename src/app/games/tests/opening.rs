//! Opening and pasting.

use std::fs;

use bevy::prelude::*;
use bevy::window::WindowEvent;
use tictactree::{Mark, Rules, Variant};

use crate::app::games::sharing::CopyRequest;
use crate::app::games::{OpenRequest, Opening};
use crate::app::services::clipboard::ClipboardRequest;
use crate::app::services::file_chooser::FileChooser;
use crate::app::table::Request;
use crate::app::tests::Rig;
use crate::app::third_party::file_dialog::Answer;

#[test]
fn what_cannot_be_read_leaves_the_game_as_it_was_and_a_success_ends_the_message() {
    let folder = tempfile::tempdir().unwrap();
    let mut rig = Rig::new("--o human");
    rig.play("b2");
    fs::write(folder.path().join("bad.sgf"), "(;B[hh];W[hh])").unwrap();
    rig.open(&folder.path().join("bad.sgf"));
    assert_eq!(rig.notices(), ["cannot-open"]);
    rig.paste("xxx/.../...");
    assert_eq!((rig.notices(), rig.moves()), (vec!["cannot-paste".into()], "b2".into()));
    rig.paste("a1");
    assert!(rig.notices().is_empty());
}

#[test]
fn a_position_moves_or_a_record_can_be_pasted() {
    for (text, board, marks, turn) in [
        ("o.x\nx..\nxoo", "3x3k3", 6, Mark::X),
        ("B2, a1", "3x3k3", 2, Mark::X),
        ("b2 pass a1", "3x3k3", 2, Mark::O),
        ("h8i9", "15x15k5", 2, Mark::X),
        ("(;SZ[9];B[aa])", "9x9k5", 1, Mark::O),
        ("(;SZ[9];W[aa])", "9x9k5", 1, Mark::X),
        ("(;SZ[9]AB[aa][bb][cc]PL[W])", "9x9k5", 3, Mark::O),
    ] {
        let mut rig = Rig::new("");
        rig.paste(text);
        let state = rig.game().state();
        let found = (rig.game().rules().to_string(), state.marks().count(), state.turn());
        assert_eq!(found, (board.into(), marks, turn), "{text}");
    }
}

#[test]
fn a_file_is_chosen_in_a_dialog_dropped_or_named_at_the_start() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("ПАРТИЯ.SGF");
    fs::write(&path, "(;B[hh];W[ih])").unwrap();
    let mut rigs = [Rig::new(""), Rig::new(""), Rig::new(path.to_str().unwrap())];
    rigs[0].answer_dialogs(Some(path.clone()));
    rigs[0].send(OpenRequest::Choose);
    let drop = FileDragAndDrop::DroppedFile { window: Entity::PLACEHOLDER, path_buf: path };
    rigs[1].send(WindowEvent::from(drop));
    for mut rig in rigs {
        rig.until(|rig| rig.moves() == "h8 i8");
    }
}

#[test]
fn a_desktop_without_a_dialog_is_named_as_the_cause() {
    let mut rig = Rig::new("");
    rig.app.world_mut().resource_mut::<FileChooser>().show =
        Box::new(|_| Box::new(|| Answer::Unavailable));
    rig.send(OpenRequest::Choose);
    assert_eq!(rig.notices(), ["no-file-dialog"]);
}

#[test]
fn a_file_does_not_change_the_next_new_game_even_after_a_restart() {
    let home = tempfile::tempdir().unwrap();
    let own = "5x5k4".parse::<Rules>().unwrap();
    let mut first = Rig::at(home.path(), "--board 5x5k4 --o hard");
    first.paste("(;SZ[15]RU[1]PB[master]PW[human];B[hh])");
    assert_eq!(first.game().rules(), Rules::GOMOKU.with_exact(true));
    drop(first);
    let mut second = Rig::at(home.path(), "");
    second.send(Request::NewGame);
    assert_eq!(second.game().rules(), own);
    assert_eq!(second.table().players().map(|player| player.name()), ["human", "hard"]);
}

#[test]
fn a_collection_offers_its_legal_games_and_names_the_others() {
    let mut rig = Rig::new("");
    rig.paste("(;B[aa];W[aa])(;B[hh];W[ii])");
    assert_eq!((rig.notices(), rig.moves()), (vec!["opened-without".into()], "h8 i7".into()));

    rig.paste("(;B[aa])(;B[aa];W[aa])(;B[cc])");
    let offered = &rig.get::<Opening>().offer.as_ref().unwrap().catalogue;
    assert_eq!(offered.search("", |_| true), [0, 2]);
    rig.read_in(OpenRequest::Pick(2));
    assert_eq!(rig.moves(), "c13");
}

#[test]
fn text_that_is_not_in_its_declared_encoding_is_pointed_out() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("misstated.sgf");
    fs::write(&path, b"(;CA[UTF-8]PB[Dvo\xf8\xe1k];B[hh])").unwrap();
    let mut rig = Rig::new("");
    rig.open(&path);
    assert_eq!((rig.notices(), rig.moves()), (vec!["opened-garbled".into()], "h8".into()));
}

#[test]
fn copied_moves_paste_back_as_the_same_game_whoever_began() {
    for text in ["b2 pass a1", "(;SZ[9];W[aa];B[bb])", "(;SZ[9]AB[aa][bb];W[cc];B[dd])"] {
        let mut rig = Rig::new("");
        rig.paste(text);
        let before = (rig.moves(), rig.game().state().clone());
        rig.send(CopyRequest::Moves);
        let sent = rig.get::<Messages<ClipboardRequest>>();
        let Some(ClipboardRequest::Write { text: copied, .. }) =
            sent.get_cursor().read(sent).last().cloned()
        else {
            panic!("nothing was copied")
        };
        rig.send(Request::NewGame);
        rig.paste(&copied);
        assert_eq!((rig.moves(), rig.game().state().clone()), before);
    }
}
