//! From the mouse and the keyboard, as the window reports them, to the figures on the board.

use std::time::Duration;

use bevy::input::ButtonState;
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::input::mouse::MouseButtonInput;
use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use bevy::window::WindowEvent;
use bevy_egui::egui::{Pos2, Rect, pos2};
use egui_kittest::kittest::Queryable;
use tictactree::{Mark, Rules};

use super::end_animation::Playing;
use super::{EndAnimation, Erased, Figure, Ink, Shape};
use crate::app::services::overlay::Overlay;
use crate::app::services::redraw::Redraw;
use crate::app::services::settings::ChangeSettings;
use crate::app::session::PlayRequest;
use crate::app::tests::{Rig, cell, press, window};
use crate::app::theme::grid::Grid;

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

#[test]
fn a_double_click_places_one_mark() {
    for (flags, second) in [("--o minimax", "b2"), ("--o minimax", "a1"), ("--o human", "b2")] {
        let mut rig = rig(flags, default());
        rig.send_all(click("b2").into_iter().chain(click(second)));
        assert_eq!(rig.moves(), "b2", "{flags}");
    }
}

#[test]
fn a_double_click_that_closes_a_dialog_places_nothing() {
    let mut rig = rig("--o human", Overlay { captures_input: true, ..default() });
    // No real pause between the clicks can then make them two.
    rig.app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(100)));
    rig.send_all(click("b2"));
    rig.app.insert_resource(Overlay { room: ROOM, ..default() });
    rig.send_all(click("b2"));
    assert_eq!(rig.moves(), "");
    (0..5).for_each(|_| rig.app.update());
    rig.send_all(click("b2"));
    assert_eq!(rig.moves(), "b2");
}

#[test]
fn a_click_on_the_overlay_never_reaches_the_board() {
    for overlay in [
        Overlay { captures_input: true, ..default() },
        Overlay { covered: vec![ROOM.shrink(150.0)], ..default() },
    ] {
        let mut rig = rig("", overlay);
        rig.send_all(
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
    rig.send_all(click_at(Grid::of_board(ROOM, Rules::CLASSIC).centre(cell("c1")) * 2.0));
    assert_eq!(rig.moves(), "c1");
}

#[test]
fn a_game_can_be_played_from_the_keyboard_in_any_layout() {
    use KeyCode::*;
    let mut rig = rig("--o human", default());
    for code in [ArrowUp, Enter, ArrowUp, ArrowUp, ArrowLeft, Space] {
        rig.send_all([key(code, "")]);
    }
    assert_eq!(rig.moves(), "b2 a3");
    rig.send_all([key(ControlLeft, ""), key(KeyZ, "я")]);
    assert_eq!(rig.moves(), "b2");
}

#[test]
fn keys_go_to_a_focused_control_or_a_text_field_instead() {
    let mut rig = rig("--o human", default());
    rig.play("a1");
    rig.app.insert_resource(Overlay { has_focus: true, is_typing: true, ..default() });
    rig.send_all([key(KeyCode::KeyN, "n")]);
    rig.app.insert_resource(Overlay { has_focus: true, ..default() });
    [KeyCode::ArrowUp, KeyCode::ArrowUp, KeyCode::Enter]
        .into_iter()
        .for_each(|code| rig.send_all([key(code, "")]));
    assert_eq!(rig.moves(), "a1");
    rig.send_all([key(KeyCode::KeyN, "n")]);
    assert_eq!(rig.moves(), "");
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
        rig.send_all([remapped(code, meaning)]);
    }
    assert_eq!(rig.moves(), "b3");
    rig.send_all([remapped(KeyCode::CapsLock, Key::Control), key(KeyCode::KeyZ, "z")]);
    assert_eq!(rig.moves(), "");
}

#[test]
fn keys_within_one_frame_place_the_mark_where_they_lead() {
    use KeyCode::*;
    let mut rig = rig("--o human", default());
    rig.send_all([ArrowUp, ArrowUp, ArrowRight, Enter].map(|code| key(code, "")));
    assert_eq!(rig.moves(), "c3");
}

#[test]
fn a_screen_reader_can_play_and_hears_the_last_move() {
    let mut window = window("--o human", 900.0, 700.0);
    window.get_by_label("b2, empty").click_accesskit();
    window.run_steps(3);
    window.get_by_label("b2, X, last move");
    window.get_by_label("O to move");
    press(&mut window, "Take back your last move");
    assert_eq!(window.state().moves(), "");
}

#[test]
fn a_mark_is_drawn_over_time_and_fades_when_it_is_taken_back() {
    let mut rig = rig("--o human", default());
    rig.app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(50)));
    let mut figures = rig.app.world_mut().query::<(&Figure, &MeshMaterial2d<Ink>, Has<Erased>)>();
    let mut mark = |rig: &Rig| {
        let wanted = Figure::On(cell("b2"), Shape::Mark(Mark::X));
        let (_, ink, is_erased) = figures.iter(rig.app.world()).find(|found| *found.0 == wanted)?;
        Some((rig.get::<Assets<Ink>>().get(ink)?.progress, is_erased))
    };
    rig.send_all(click("b2"));
    assert_eq!(mark(&rig), Some((0.0, false)));
    rig.until(|rig| mark(rig) == Some((1.0, false)));
    rig.send(PlayRequest::Undo);
    assert_eq!(mark(&rig), Some((1.0, true)));
    rig.until(|rig| mark(rig).is_none());
}

fn shapes(rig: &mut Rig, pick: fn(Shape) -> bool) -> Vec<String> {
    let mut figures = rig.app.world_mut().query_filtered::<&Figure, Without<Erased>>();
    let named = |figure: &Figure| match *figure {
        Figure::On(cell, shape) if pick(shape) => Some(cell.to_string()),
        _ => None,
    };
    let mut cells: Vec<String> = figures.iter(rig.app.world()).filter_map(named).collect();
    cells.sort();
    cells
}

fn point_at(rig: &mut Rig, name: &str) {
    let [moved, ..] = click_at(Grid::of_board(ROOM, rig.game().rules()).centre(cell(name)));
    rig.send(moved);
}

#[test]
fn ultimate_lights_the_board_to_play_in_and_shows_where_a_move_leads() {
    let mut rig = rig("--rule ultimate --o human", default());
    assert_eq!(shapes(&mut rig, |it| it == Shape::Shade).len(), 0);
    rig.play("d6");
    assert_eq!(shapes(&mut rig, |it| matches!(it, Shape::LitBoard(_))), ["b8"]);
    assert_eq!(shapes(&mut rig, |it| it == Shape::Shade).len(), 8);
    for (pointed, framed) in [("c7", &["h2"][..]), ("e5", &[])] {
        point_at(&mut rig, pointed);
        assert_eq!(shapes(&mut rig, |it| it == Shape::BoardFrame(Mark::X)), framed);
    }
}

#[test]
fn vanishing_fades_the_marks_that_are_about_to_go() {
    let mut rig = rig("--rule vanishing --o human", default());
    rig.play("a3 b2 c1 b1 b3");
    assert_eq!(shapes(&mut rig, |it| matches!(it, Shape::Faded(_))), ["a3"]);
    rig.play("c3 a1");
    assert_eq!(shapes(&mut rig, |it| matches!(it, Shape::Faded(_))), ["b2", "c1"]);
    assert_eq!(shapes(&mut rig, |it| matches!(it, Shape::Mark(_))), ["a1", "b1", "b3", "c3"]);
}

#[test]
fn under_gravity_any_cell_of_a_column_drops_a_mark_that_bounces_and_rests() {
    let mut rig = rig("--rule gravity --o human", default());
    rig.play("d6 d1");
    assert_eq!(rig.moves(), "d1 d2");
    let mark = Figure::On(cell("d1"), Shape::Mark(Mark::X));
    let heights: Vec<f32> =
        (0..=60).map(|step| mark.pose(Rules::GRAVITY, step as f32 / 100.0).translation.y).collect();
    assert!(heights[0] > 5.0 && heights[60] == 0.0 && heights.iter().all(|&height| height >= 0.0));
    assert!(heights.windows(2).any(|pair| pair[1] > pair[0]), "it never rises again");
}

fn confetti(rig: &mut Rig) -> usize {
    let mut figures = rig.app.world_mut().query::<&Figure>();
    figures.iter(rig.app.world()).filter(|figure| matches!(figure, Figure::Confetti(_))).count()
}

#[test]
fn a_win_is_celebrated_and_then_the_window_sleeps() {
    for reduced_motion in [false, true] {
        let mut rig = rig("--o human", default());
        rig.app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(100)));
        rig.send(ChangeSettings::by(move |settings| settings.reduced_motion = reduced_motion));
        rig.play("a1 a2 b1 b2 c1");
        assert_eq!(confetti(&mut rig) == 0, reduced_motion);
        (0..25).for_each(|_| rig.app.update());
        rig.get::<Redraw>().take();
        rig.app.update();
        assert!(confetti(&mut rig) == 0 && rig.get::<Redraw>().take() > Duration::from_secs(3600));
    }
}

#[test]
fn a_new_game_does_not_wait_for_the_celebration() {
    let mut rig = rig("--o human", default());
    rig.app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(1)));
    rig.play("a1 a2 b1 b2 c1");
    rig.send(PlayRequest::NewGame);
    rig.send_all(click("b2"));
    assert_eq!((rig.moves().as_str(), confetti(&mut rig)), ("b2", 0));
}

#[test]
fn a_loss_and_a_draw_have_moments_of_their_own() {
    let mut lost = rig("--o master --seed 1", default());
    lost.play_badly();
    let mut drawn = rig("--x master --o master", default());
    drawn.until(|rig| rig.game().result().is_some());
    let moments = [&lost, &drawn].map(|rig| rig.get::<Playing>().animation);
    assert_eq!(
        (moments, confetti(&mut lost)),
        ([EndAnimation::Lost(Mark::X), EndAnimation::Drawn], 0)
    );
}
