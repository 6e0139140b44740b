//! The file dialog.

use std::fs;
use std::time::Instant;

use bevy_egui::egui::accesskit::Role;
use bevy_egui::egui::{Event, Key};
use egui_kittest::kittest::Queryable;

use super::panels::{Window, press, wait, window};
use super::rig::PATIENCE;
use crate::app::action::Action;
use crate::app::files::Export;
use crate::app::screen::{Dialog, Screen};

fn ask(window: &mut Window, dialog: Dialog) {
    window.state_mut().act([Action::Ask(Some(dialog))]);
    window.run_steps(4);
}

/// Types over the name, which the dialog has selected.
fn enter(window: &mut Window, text: impl AsRef<std::path::Path>) {
    window.event(Event::Text(text.as_ref().to_str().unwrap().into()));
    window.run_steps(2);
    window.key_press(Key::Enter);
    window.run_steps(4);
}

#[test]
fn a_name_gets_the_chosen_extension_and_replacing_needs_a_yes() {
    let (mut window, folder) = (window("--o human", 900.0, 700.0), tempfile::tempdir().unwrap());
    let path = folder.path().join("round 1.2.png");
    fs::write(&path, "precious").unwrap();
    ask(&mut window, Dialog::Save(Export::Image));
    enter(&mut window, folder.path());
    enter(&mut window, "round 1.2");
    window.get_by_label("round 1.2.png already exists.");
    assert!(window.state_mut().notices().is_empty());
    assert_eq!(fs::read(&path).unwrap(), b"precious");
    press(&mut window, "Replace");
    assert_eq!(window.state_mut().notices(), ["saved"]);
    assert!(fs::read(&path).unwrap().starts_with(b"\x89PNG"));
}

#[test]
fn a_file_is_found_by_walking_through_folders() {
    let (mut window, folder) = (window("", 640.0, 480.0), tempfile::tempdir().unwrap());
    fs::create_dir(folder.path().join("inner")).unwrap();
    fs::write(folder.path().join("inner/партия.txt"), "(;B[hh];W[ii])").unwrap();
    ask(&mut window, Dialog::Open);
    enter(&mut window, folder.path());
    enter(&mut window, "missing.sgf");
    window.get_by_label("There is no missing.sgf here.");
    for entry in ["inner", "партия.txt"] {
        let start = Instant::now();
        while window.query_by_role_and_label(Role::Button, entry).is_none() {
            assert!(start.elapsed() < PATIENCE, "{entry} is not listed");
            window.step();
        }
        press(&mut window, entry);
    }
    wait(&mut window, |rig| rig.moves() == "h8 i7");
    assert!(window.state().get::<Screen>().dialog.is_none());
}
