//! The mouse and the keyboard, as the window reports them.

use std::time::Duration;

use bevy::input::ButtonState;
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::input::mouse::MouseButtonInput;
use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use bevy::window::WindowEvent;
use bevy_egui::egui::{Pos2, Rect, pos2};
use tictactree::Rules;

use super::rig::{Rig, cell};
use crate::app::screen::{Grid, Overlay};

const WINDOW: Entity = Entity::PLACEHOLDER;
const ROOM: Rect = Rect { min: Pos2::ZERO, max: pos2(400.0, 400.0) };

fn rig(flags: &str, overlay: Overlay) -> Rig {
    let mut rig = Rig::new(flags);
    rig.app.insert_resource(Overlay { room: ROOM, ..overlay });
    rig
}

fn click_at(point: Pos2) -> [WindowEvent; 3] {
    let button =
        |state| MouseButtonInput { button: MouseButton::Left, state, window: WINDOW }.into();
    let moved = CursorMoved { window: WINDOW, position: Vec2::new(point.x, point.y), delta: None };
    [moved.into(), button(ButtonState::Pressed), button(ButtonState::Released)]
}

fn click(name: &str) -> [WindowEvent; 3] {
    click_at(Grid::of_board(ROOM, Rules::CLASSIC).centre(cell(name)))
}

fn key(key_code: KeyCode, typed: &str) -> WindowEvent {
    KeyboardInput {
        key_code,
        logical_key: Key::Character(typed.into()),
        state: ButtonState::Pressed,
        text: None,
        repeat: false,
        window: WINDOW,
    }
    .into()
}

fn send(rig: &mut Rig, events: impl IntoIterator<Item = WindowEvent>) {
    rig.app.world_mut().write_message_batch(events);
    rig.app.update();
}

#[test]
fn a_double_click_places_one_mark() {
    for (flags, second) in [("--o minimax", "b2"), ("--o minimax", "a1"), ("--o human", "b2")] {
        let mut rig = rig(flags, default());
        send(&mut rig, click("b2").into_iter().chain(click(second)));
        assert_eq!(rig.moves(), "b2", "{flags}");
    }
}

#[test]
fn a_double_click_that_closes_a_dialog_places_nothing() {
    let mut rig = rig("--o human", Overlay { captures_input: true, ..default() });
    // No real pause between the clicks can then make them two.
    rig.app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(100)));
    send(&mut rig, click("b2"));
    rig.app.insert_resource(Overlay { room: ROOM, ..default() });
    send(&mut rig, click("b2"));
    assert_eq!(rig.moves(), "");
    (0..5).for_each(|_| rig.app.update());
    send(&mut rig, click("b2"));
    assert_eq!(rig.moves(), "b2");
}

#[test]
fn a_click_on_the_overlay_never_reaches_the_board() {
    for overlay in [
        Overlay { captures_input: true, ..default() },
        Overlay { covered: vec![ROOM.shrink(150.0)], ..default() },
    ] {
        let mut rig = rig("", overlay);
        send(
            &mut rig,
            click("b2")
                .into_iter()
                .chain(click_at(pos2(450.0, 200.0)))
                .chain(click_at(pos2(2.0, 2.0))),
        );
        assert_eq!(rig.moves(), "");
    }
}

#[test]
fn clicks_follow_the_interfaces_scale() {
    let mut rig = rig("--o human", Overlay { zoom: 2.0, ..default() });
    send(&mut rig, click_at(Grid::of_board(ROOM, Rules::CLASSIC).centre(cell("c1")) * 2.0));
    assert_eq!(rig.moves(), "c1");
}

#[test]
fn a_game_can_be_played_from_the_keyboard_in_any_layout() {
    use KeyCode::*;
    let mut rig = rig("--o human", default());
    for code in [ArrowUp, Enter, ArrowUp, ArrowUp, ArrowLeft, Space] {
        send(&mut rig, [key(code, "")]);
    }
    assert_eq!(rig.moves(), "b2 a3");
    send(&mut rig, [key(ControlLeft, ""), key(KeyZ, "я")]);
    assert_eq!(rig.moves(), "b2");
}

#[test]
fn keys_go_to_a_focused_control_or_a_text_field_instead() {
    let mut rig = rig("--o human", default());
    rig.play("a1");
    rig.app.insert_resource(Overlay { has_focus: true, is_typing: true, ..default() });
    send(&mut rig, [key(KeyCode::KeyN, "n")]);
    rig.app.insert_resource(Overlay { has_focus: true, ..default() });
    [KeyCode::ArrowUp, KeyCode::ArrowUp, KeyCode::Enter]
        .into_iter()
        .for_each(|code| send(&mut rig, [key(code, "")]));
    assert_eq!(rig.moves(), "a1");
    send(&mut rig, [key(KeyCode::KeyN, "n")]);
    assert_eq!(rig.moves(), "");
}

#[test]
fn a_file_dropped_on_the_window_opens() {
    let (mut rig, folder) = (rig("", default()), tempfile::tempdir().unwrap());
    let path_buf = folder.path().join("GAME.SGF");
    std::fs::write(&path_buf, "(;B[hh];W[ih])").unwrap();
    send(&mut rig, [FileDragAndDrop::DroppedFile { window: WINDOW, path_buf }.into()]);
    rig.until(|rig| rig.moves() == "h8 i8");
}

#[test]
fn a_remapped_key_does_what_the_layout_says() {
    let mut rig = rig("--o human", default());
    let remapped = |key_code, logical_key| match key(key_code, "") {
        WindowEvent::KeyboardInput(input) => KeyboardInput { logical_key, ..input }.into(),
        other => other,
    };
    for (code, meaning) in [
        (KeyCode::Numpad8, Key::ArrowUp),
        (KeyCode::Numpad8, Key::ArrowUp),
        (KeyCode::Digit1, Key::Enter),
    ] {
        send(&mut rig, [remapped(code, meaning)]);
    }
    assert_eq!(rig.moves(), "b3");
    send(&mut rig, [remapped(KeyCode::CapsLock, Key::Control), key(KeyCode::KeyZ, "z")]);
    assert_eq!(rig.moves(), "");
}

#[test]
fn keys_within_one_frame_place_the_mark_where_they_lead() {
    use KeyCode::*;
    let mut rig = rig("--o human", default());
    send(&mut rig, [ArrowUp, ArrowUp, ArrowRight, Enter].map(|code| key(code, "")));
    assert_eq!(rig.moves(), "c3");
}
