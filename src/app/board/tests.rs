//! From the mouse and the keyboard, as the window reports them, to the figures on the board.

use std::time::Duration;

use bevy::input::ButtonState;
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::input::mouse::{MouseButtonInput, MouseScrollUnit, MouseWheel};
use bevy::input::touch::TouchPhase::{self, Canceled, Ended, Moved, Started};
use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use bevy::window::WindowEvent;
use bevy_egui::egui::{Pos2, Rect, pos2, vec2};
use egui_kittest::kittest::Queryable;
use tictactree::{Mark, Rules, Value};

use super::end_animation::Playing;
use super::{EndAnimation, Erased, Figure, Ink, Shape, Tint};
use crate::app::services::overlay::Overlay;
use crate::app::services::redraw::Redraw;
use crate::app::services::screen::{Screen, Show};
use crate::app::services::settings::{BoardLook, ChangeSettings};
use crate::app::session::PlayRequest;
use crate::app::tests::{Rig, cell, press, window};
use crate::app::theme::grid::Grid;
use crate::app::theme::palette::{Palette, for_bevy};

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

/// A rig in which each frame takes a tenth of a second, however long it really does.
fn paced(flags: &str, overlay: Overlay) -> Rig {
    let mut rig = rig(flags, overlay);
    rig.app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(100)));
    rig
}

fn centre(rig: &Rig, name: &str) -> Pos2 {
    Grid::of_board(ROOM, rig.game().rules()).centre(cell(name))
}

fn touch(id: u64, phase: TouchPhase, point: Pos2) -> WindowEvent {
    let position = Vec2::new(point.x, point.y);
    TouchInput { phase, position, window: WINDOW, force: None, id }.into()
}

/// As X11 reports it, with the mouse moving along.
fn tap_at(point: Pos2) -> [WindowEvent; 3] {
    let [moved, ..] = click_at(point);
    [touch(1, Started, point), moved, touch(1, Ended, point)]
}

/// Runs a frame for each step of a finger.
fn gesture(rig: &mut Rig, steps: &[(u64, TouchPhase, &str)]) {
    for &(id, phase, name) in steps {
        rig.send(touch(id, phase, centre(rig, name)));
    }
}

#[test]
fn a_double_click_or_tap_drops_one_disc_and_deliberate_ones_drop_more() {
    for press in [click_at, tap_at] {
        let mut rig = paced("--rule gravity --o human", default());
        let point = centre(&rig, "d5");
        rig.send_all(press(point));
        rig.send_all(press(point + vec2(8.0, -3.0)));
        assert_eq!(rig.moves(), "d1");
        (0..3).for_each(|_| rig.app.update());
        for name in ["d5", "e5", "e4", "d5"] {
            rig.send_all(press(centre(&rig, name)));
        }
        assert_eq!(rig.moves(), "d1 d2 e1 e2 d3");
    }
}

#[test]
fn a_double_click_across_a_cells_edge_is_one_move() {
    let mut rig = paced("--board 15x15k5 --o human", default());
    let edge = centre(&rig, "h8").lerp(centre(&rig, "i8"), 0.5);
    rig.send_all(click_at(edge - vec2(1.0, 0.0)));
    rig.send_all(click_at(edge + vec2(1.0, 0.0)));
    assert_eq!(rig.moves(), "h8");
    rig.send_all(click_at(centre(&rig, "i8")));
    assert_eq!(rig.moves(), "h8 i8");
}

#[test]
fn a_double_click_is_one_move_though_the_reply_comes_between_its_halves() {
    let mut rig = rig("--rule gravity --o beginner", default());
    rig.app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_nanos(1)));
    rig.send_all(click_at(centre(&rig, "d5")));
    rig.until_ply(2);
    rig.send_all(click_at(centre(&rig, "d5")));
    assert_eq!(rig.game().ply(), 2);
}

#[test]
fn a_tap_plays_on_lifting_and_leaves_no_ghost() {
    let mut rig = paced("--rule gravity --o human", default());
    let ghosts = |rig: &mut Rig| shapes(rig, |it| matches!(it, Shape::Ghost(_) | Shape::Column(_)));
    let [down, moved, up] = tap_at(centre(&rig, "c4"));
    rig.send(down);
    assert_eq!((rig.moves().as_str(), ghosts(&mut rig).len()), ("", 2));
    rig.send_all([moved, up]);
    assert_eq!((rig.moves().as_str(), ghosts(&mut rig).len()), ("c1", 0));
}

#[test]
fn a_drag_a_second_finger_and_a_cancelled_touch_play_nothing() {
    let gestures: [&[_]; 5] = [
        &[(1, Started, "a1"), (1, Moved, "b1"), (1, Ended, "b1")],
        &[(1, Started, "a1"), (1, Moved, "b1"), (1, Moved, "a1"), (1, Ended, "a1")],
        &[(1, Started, "a1"), (2, Started, "c3"), (1, Ended, "a1"), (2, Ended, "c3")],
        &[
            (1, Started, "a1"),
            (2, Started, "c3"),
            (2, Ended, "c3"),
            (3, Started, "c3"),
            (3, Ended, "c3"),
            (1, Ended, "a1"),
        ],
        &[(1, Started, "a1"), (1, Canceled, "a1")],
    ];
    for steps in gestures {
        let mut rig = paced("--o human", default());
        gesture(&mut rig, steps);
        assert_eq!(shapes(&mut rig, |_| true).len(), 0, "{steps:?}");
        rig.send_all(tap_at(centre(&rig, "b2")));
        assert_eq!(rig.moves(), "b2", "{steps:?}");
    }
}

#[test]
fn on_small_cells_a_finger_slides_under_a_crosshair_and_may_leave_the_board() {
    let mut rig = paced("--board 15x15k5 --o human", default());
    let aim = |rig: &mut Rig| {
        shapes(rig, |it| matches!(it, Shape::Ghost(_) | Shape::RowGuide | Shape::ColumnGuide))
    };
    gesture(&mut rig, &[(1, Started, "c3"), (1, Moved, "h8")]);
    assert_eq!(aim(&mut rig), ["h8"; 3]);
    gesture(&mut rig, &[(1, Ended, "h8"), (2, Started, "c3")]);
    rig.send(touch(2, Ended, pos2(200.0, 450.0)));
    assert_eq!((rig.moves().as_str(), aim(&mut rig).len()), ("h8", 0));
}

#[test]
fn on_a_phones_cells_a_tap_only_aims_until_it_is_repeated() {
    let mut rig = paced("--board 15x15k5 --o human", default());
    for (name, moves, ghosts) in [("h9", "", 1), ("h8", "", 1), ("h8", "h8", 0), ("a1", "h8", 1)] {
        rig.send_all(tap_at(centre(&rig, name)));
        rig.app.update();
        assert_eq!(
            (rig.moves().as_str(), shapes(&mut rig, |it| matches!(it, Shape::Ghost(_))).len()),
            (moves, ghosts)
        );
    }
    rig.send_all(click_at(centre(&rig, "c3")));
    assert_eq!(rig.moves(), "h8 c3");
}

#[test]
fn a_touch_that_begins_on_the_overlay_never_reaches_the_board() {
    for overlay in [
        Overlay { captures_input: true, ..default() },
        Overlay { covered: vec![ROOM.shrink(150.0)], ..default() },
    ] {
        let mut rig = paced("--board 15x15k5 --o human", overlay);
        gesture(&mut rig, &[(1, Started, "h8")]);
        rig.app.insert_resource(Overlay { room: ROOM, ..default() });
        gesture(&mut rig, &[(1, Moved, "a1"), (1, Ended, "a1")]);
        rig.send_all(tap_at(centre(&rig, "h8")));
        assert_eq!(rig.moves(), "");
    }
}

#[test]
fn a_double_click_that_closes_a_dialog_places_nothing() {
    let mut rig = paced("--o human", Overlay { captures_input: true, ..default() });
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
fn the_wheel_over_the_board_steps_once_for_a_notch_and_adds_up_a_touchpads_pixels() {
    use MouseScrollUnit::{Line, Pixel};
    let turn = |rig: &mut Rig, unit, turns: &[f32]| {
        for &y in turns {
            let wheel = MouseWheel { unit, x: 0.0, y, window: WINDOW, phase: Moved };
            rig.send(WindowEvent::from(wheel));
        }
        rig.app.update();
        rig.game().ply()
    };
    let mut rig = rig("--o human", default());
    rig.play("a1 a2 a3 b1 b2");
    assert_eq!(turn(&mut rig, Line, &[1.0]), 5, "the pointer is not on the board");
    point_at(&mut rig, "c3");
    assert_eq!(turn(&mut rig, Line, &[1.0, 1.0, 0.5, 0.5]), 2);
    assert_eq!(turn(&mut rig, Pixel, &[-25.0, -25.0]), 2);
    assert_eq!(turn(&mut rig, Pixel, &[-25.0]), 3);
    assert_eq!(turn(&mut rig, Pixel, &[120.0]), 2);
    if cfg!(target_os = "linux") {
        let notch = MouseWheel { unit: Line, x: 0.0, y: -1.0, window: WINDOW, phase: Moved };
        rig.send_all([notch; 2].map(WindowEvent::from));
        assert_eq!(turn(&mut rig, Line, &[1.0]), 2, "a press and its release are one notch");
    }
    rig.send(Show(Screen::Learn));
    rig.app.update();
    turn(&mut rig, Line, &[1.0]);
    rig.send(Show(Screen::Play));
    rig.app.insert_resource(Overlay { room: ROOM, captures_input: true, ..default() });
    assert_eq!(turn(&mut rig, Line, &[1.0]), 2, "a puzzle or a dialog was in front");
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
    let [moved, ..] = click_at(centre(rig, name));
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
    let heights: Vec<f32> = (0..=60)
        .map(|step| mark.pose(Rules::GRAVITY, false, step as f32 / 100.0).translation.y)
        .collect();
    assert!(heights[0] > 5.0 && heights[60] == 0.0 && heights.iter().all(|&height| height >= 0.0));
    assert!(heights.windows(2).any(|pair| pair[1] > pair[0]), "it never rises again");
}

#[test]
fn a_tile_that_a_stone_or_a_disc_hides_becomes_a_rim() {
    for (flags, rims) in [("--board 15x15k5", &["b1"][..]), ("--rule gravity", &["b1"]), ("", &[])]
    {
        let mut rig = rig(&format!("{flags} --o human"), default());
        rig.play("a1 b1");
        assert_eq!(shapes(&mut rig, |it| it == Shape::Rim(Tint::Mark(Mark::O))), rims);
        assert_eq!(shapes(&mut rig, |it| matches!(it, Shape::Rim(_))), rims);
    }
}

#[test]
fn nothing_on_a_won_board_of_gomoku_is_red() {
    let mut rig = rig("--board 15x15k5 --o human", default());
    rig.play("h8 a1 i8 a2 j8 a3 k8 a4 l8");
    assert_eq!(shapes(&mut rig, |it| matches!(it, Shape::LineTo(..))).len(), 1);
    let is_red = |colour: Color| {
        let Hsla { hue, saturation, .. } = colour.into();
        saturation > 0.3 && !(20.0..340.0).contains(&hue)
    };
    assert!(is_red(for_bevy(Palette::signal(Value::Loss))));
    let mut figures = rig.app.world_mut().query::<&Figure>();
    for figure in figures.iter(rig.app.world()).filter(|it| matches!(it, Figure::On(..))) {
        let ink = figure.ink(Rules::GOMOKU, rig.get(), BoardLook::Clean);
        assert!(!is_red(ink.colour.into()), "{figure:?}");
    }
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
fn a_loss_and_a_draw_have_animations_of_their_own() {
    let mut lost = rig("--o master --seed 1", default());
    lost.play_badly();
    let mut drawn = rig("--x master --o master", default());
    drawn.until(|rig| rig.game().result().is_some());
    let animations = [&lost, &drawn].map(|rig| rig.get::<Playing>().animation);
    assert_eq!(
        (animations, confetti(&mut lost)),
        ([EndAnimation::Lost(Mark::X), EndAnimation::Drawn], 0)
    );
}
