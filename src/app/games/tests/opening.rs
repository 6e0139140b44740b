//! Opening and pasting.

use std::fs;

use bevy::prelude::*;
use bevy::window::WindowEvent;
use tictactree::support::Charset;
use tictactree::{GameState, Mark, Rule, Rules, Variant};

use crate::app::games::sharing::CopyRequest;
use crate::app::games::{OpenRequest, Opening};
use crate::app::platform::FileAnswer;
use crate::app::services::clipboard::ClipboardRequest;
use crate::app::services::file_chooser::FileChooser;
use crate::app::services::storage::ChangeCharset;
use crate::app::session::SaveRequest;
use crate::app::session::{PlayRequest, StudyRequest};
use crate::app::tests::Rig;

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
        Box::new(|_| Box::pin(async { FileAnswer::Unavailable }));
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
    second.send(PlayRequest::NewGame);
    assert_eq!(second.game().rules(), own);
    assert_eq!(second.shown().players().map(|player| player.name()), ["human", "hard"]);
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

fn copied(rig: &mut Rig, request: CopyRequest) -> String {
    rig.send(request);
    let sent = rig.get::<Messages<ClipboardRequest>>();
    match sent.get_cursor().read(sent).last().cloned() {
        Some(ClipboardRequest::Write { text, .. }) => text,
        _ => panic!("nothing was copied"),
    }
}

#[test]
fn what_is_copied_pastes_back_as_the_same_game_on_any_board() {
    for text in [
        "b2 pass a1",
        "(;SZ[9];W[aa];B[bb])",
        "(;SZ[9]AB[aa][bb];W[cc];B[dd])",
        "4453",
        "misere\nb2 a1",
        "ultimate\nd4 b2",
        "caro\nh8 i9",
    ] {
        let mut rig = Rig::new("");
        rig.paste(text);
        let before = (rig.moves(), rig.game().state().clone());
        let [moves, position] =
            [CopyRequest::Moves, CopyRequest::Position].map(|it| copied(&mut rig, it));
        let mut other = Rig::new("--rule renju");
        other.paste(&moves);
        assert_eq!((other.moves(), other.game().state().clone()), before);
        let mut other = Rig::new("--rule renju");
        other.paste(&position);
        let shown = |state: &GameState| (state.rules(), state.to_string(), state.turn());
        assert_eq!(shown(other.game().state()), shown(&before.1), "{position}");
    }
}

#[test]
fn columns_are_pasted_onto_the_gravity_board_at_hand() {
    let mut rig = Rig::new("--rule gravity --board 9x7k5");
    let rules = rig.game().rules();
    rig.paste("9 9 5");
    assert_eq!((rig.moves(), rig.game().rules()), ("i1 i2 e1".into(), rules));
}

#[test]
fn another_charset_shows_the_same_game_and_a_save_keeps_the_old_bytes() {
    let bytes = include_bytes!("../../../../tests/data/faults/resaved-utf8.sgf");
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("club.sgf");
    fs::write(&path, bytes).unwrap();
    let mut rig = Rig::new("");
    rig.open(&path);
    rig.read_in(OpenRequest::Pick(1));
    assert_eq!(rig.shown().file().unwrap().charset(), "cp1251".parse().ok());
    rig.read_in(ChangeCharset(Charset::UTF_8));
    assert_eq!(rig.game().details().title().unwrap(), "Сушков – Артемьев");
    rig.send(SaveRequest::InPlace);
    assert_eq!(rig.notices(), ["saved-with-backup"]);
    assert_eq!(fs::read(folder.path().join("club.sgf.1.bak")).unwrap(), bytes);

    rig.read_in(OpenRequest::FileAs {
        path,
        charset: Some(Charset::UTF_8),
        rule: Some(Rule::Caro),
    });
    rig.read_in(OpenRequest::Pick(0));
    assert_eq!(rig.game().details().title().unwrap(), "Иванов – Петров");
    assert_eq!(rig.game().rules().rule(), Rule::Caro);
}

#[test]
fn another_charset_keeps_what_was_done_to_the_game() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("names.sgf");
    fs::write(&path, include_bytes!("../../../../tests/data/faults/gbk-names.sgf")).unwrap();
    let mut rig = Rig::new("");
    rig.open(&path);
    rig.read_in(ChangeCharset("cp1251".parse().unwrap()));
    let (game, revision) = (rig.game().with_rule(Rule::Renju).unwrap(), rig.shown().revision());
    let mut game = Box::new(game);
    game.play("a1".parse().unwrap()).unwrap();
    let last = game.cursor();
    game.notes_mut(last).set_comment("Мой ход");
    rig.send(StudyRequest::Reread(game, revision));

    rig.read_in(ChangeCharset("gbk".parse().unwrap()));
    let game = rig.game();
    assert_eq!(game.details().title().unwrap(), "李明 – 王伟");
    assert_eq!((game.rules().rule(), game.is_rule_assumed()), (Rule::Renju, false));
    assert_eq!((game.ply(), game.notes(game.cursor()).unwrap().comment()), (3, Some("Мой ход")));
}
