//! Diagrams of the game on the board.

use std::fs;
use std::path::PathBuf;

use bevy::prelude::Messages;
use tictactree::Variant;
use tictactree::render::DiagramLook;

use crate::app::games::{DiagramRequest, Drawing};
use crate::app::services::clipboard::ClipboardRequest;
use crate::app::session::PlayRequest;
use crate::app::tests::Rig;

fn export(rig: &mut Rig, request: DiagramRequest, path: PathBuf) -> Vec<String> {
    rig.answer_dialogs(Some(path));
    rig.send_all([DiagramRequest::Open, request]);
    rig.notices()
}

fn copied(rig: &mut Rig, request: DiagramRequest) -> ClipboardRequest {
    rig.send(request);
    rig.app.update();
    let mut requests = rig.app.world_mut().resource_mut::<Messages<ClipboardRequest>>();
    requests.drain().last().unwrap()
}

#[test]
fn a_picture_is_written_in_the_format_that_its_name_says() {
    let folder = tempfile::tempdir().unwrap();
    let mut rig = Rig::new("--o human");
    rig.play("a1 b2");
    for (request, name, start) in [
        (DiagramRequest::SavePicture, "a.PNG", &b"\x89PNG"[..]),
        (DiagramRequest::SavePicture, "b.svg", b"<svg"),
        (DiagramRequest::SaveAnimation, "c.gif", b"GIF89a"),
    ] {
        let path = folder.path().join(name);
        assert_eq!(export(&mut rig, request, path.clone()), ["saved"]);
        assert!(fs::read(path).unwrap().starts_with(start), "{name}");
    }
}

#[test]
fn an_added_extension_never_replaces_a_file_unasked() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("board.png");
    fs::write(&path, "precious").unwrap();
    let notices = export(&mut Rig::new(""), DiagramRequest::SavePicture, path.with_extension(""));
    assert_eq!(notices, ["cannot-save"]);
    assert_eq!(fs::read_to_string(&path).unwrap(), "precious");
}

#[test]
fn a_diagram_begins_as_the_board_looks_and_is_copied_as_it_is_shown() {
    let mut rig = Rig::new("--rule renju --o human");
    rig.play("h8 i9 j8 a1");
    rig.send(PlayRequest::Seek(3));
    rig.send(DiagramRequest::Open);
    let mut diagram = rig.get::<Drawing>().subject.clone().unwrap().diagram;
    assert_eq!((diagram.look, diagram.last), (DiagramLook::Stones, Some(3)));
    let picture_width = |rig: &mut Rig| {
        rig.until(|rig| rig.get::<Drawing>().current_picture().is_some());
        match copied(rig, DiagramRequest::CopyPicture) {
            ClipboardRequest::WritePicture(picture) => picture.width(),
            other => panic!("{other:?}"),
        }
    };
    let whole = picture_width(&mut rig);
    diagram.is_cropped = true;
    rig.send(DiagramRequest::Change(diagram));
    assert!((1..whole).contains(&picture_width(&mut rig)));

    let ClipboardRequest::Write { text, .. } = copied(&mut rig, DiagramRequest::CopyText) else {
        panic!("no text")
    };
    let mut reader = Rig::new("");
    reader.paste(&text);
    let [written, read] = [&rig, &reader].map(|it| it.game().state());
    assert_eq!(
        (read.to_string(), read.rules(), read.turn()),
        (written.to_string(), written.rules(), written.turn())
    );
}
