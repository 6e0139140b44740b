//! The lab on a phone.

use bevy_egui::egui::{
    Event, Modifiers, PointerButton, Pos2, Rect, Shape, TouchDeviceId, TouchId, TouchPhase, pos2,
    vec2,
};
use egui_kittest::kittest::Queryable;

use super::{has_tree, view};
use crate::app::lab::{ProjectorRequest, Subject, is_projecting};
use crate::app::tests::{Window, press, wait, window};

fn phone(position: &str) -> Window {
    let mut window = window(&format!("--position {position}"), 360.0, 640.0);
    wait(&mut window, has_tree);
    window
}

/// As the window does, it makes the first finger the pointer too.
fn touch(window: &mut Window, finger: u64, phase: TouchPhase, pos: Pos2) {
    let events = &mut window.input_mut().events;
    let (device_id, id) = (TouchDeviceId(0), TouchId(finger));
    events.push(Event::Touch { device_id, id, phase, pos, force: None });
    let button = |pressed| Event::PointerButton {
        pos,
        button: PointerButton::Primary,
        pressed,
        modifiers: Modifiers::NONE,
    };
    match phase {
        _ if finger > 0 => {}
        TouchPhase::Start => events.extend([Event::PointerMoved(pos), button(true)]),
        TouchPhase::Move => events.push(Event::PointerMoved(pos)),
        _ => events.extend([button(false), Event::PointerGone]),
    }
    window.step();
}

/// Where the tree shows `text`.
fn place(window: &Window, text: &str) -> Pos2 {
    let canvas = canvas(window);
    let mut texts = window.output().shapes.iter().filter_map(|it| match &it.shape {
        Shape::Text(shape) if shape.galley.text() == text => {
            Some(shape.visual_bounding_rect().center())
        }
        _ => None,
    });
    texts.rfind(|&at| canvas.contains(at)).expect(text)
}

fn canvas(window: &Window) -> Rect {
    window.get_by_label("Watch minimax and alpha-beta think").rect()
}

#[test]
fn fingers_drag_pinch_and_tap_the_tree() {
    let mut window = phone("[[3,12,8],[2,4,6],[14,5,1]]");
    assert!(canvas(&window).height() > 200.0);
    let selected = |window: &Window| window.state().get::<Subject>().selected.to_string();
    let gap = |window: &Window| place(window, "8").x - place(window, "12").x;
    let (leaf, before) = (place(&window, "8"), gap(&window));
    window.ctx.options_mut(|it| it.input_options.max_click_duration = 100.0);

    touch(&mut window, 0, TouchPhase::Start, leaf);
    touch(&mut window, 1, TouchPhase::Start, leaf + vec2(60.0, 0.0));
    touch(&mut window, 1, TouchPhase::Move, leaf + vec2(75.0, 0.0));
    touch(&mut window, 1, TouchPhase::Move, leaf + vec2(90.0, 0.0));
    touch(&mut window, 1, TouchPhase::End, leaf + vec2(90.0, 0.0));
    touch(&mut window, 0, TouchPhase::End, leaf);
    window.run_steps(3);
    assert!((gap(&window) / before - 1.5).abs() < 0.05, "{before} became {}", gap(&window));
    assert!((place(&window, "8").x - leaf.x).abs() < 2.0);
    assert_eq!(selected(&window), "A");

    let (leaf, start) = (place(&window, "8"), pos2(180.0, 20.0));
    touch(&mut window, 0, TouchPhase::Start, start);
    touch(&mut window, 0, TouchPhase::Move, start + vec2(40.0, 0.0));
    touch(&mut window, 0, TouchPhase::End, start + vec2(40.0, 0.0));
    window.run_steps(3);
    assert!((place(&window, "8").x - leaf.x - 40.0).abs() < 2.0);

    let leaf = place(&window, "8");
    touch(&mut window, 0, TouchPhase::Start, leaf);
    touch(&mut window, 0, TouchPhase::End, leaf);
    window.run_steps(3);
    assert_eq!(selected(&window), "G");
}

#[test]
fn controls_below_the_fold_do_not_overlap() {
    let window = phone("o.x/x../xoo");
    let rows = ["Best first", "Cut at α > β", "Iterative deepening", "±1"];
    let rows = rows.map(|label| window.get_by_label(label).rect());
    assert!(rows.windows(2).all(|pair| pair[0].bottom() <= pair[1].top()), "{rows:?}");
}

#[test]
fn the_projector_is_stepped_and_left_without_keys() {
    let mut window = phone("[[3,12],[2,4]]");
    touch(&mut window, 0, TouchPhase::Start, pos2(5.0, 5.0));
    touch(&mut window, 0, TouchPhase::End, pos2(5.0, 5.0));
    window.state_mut().send(ProjectorRequest::Toggle);
    window.run_steps(30);
    press(&mut window, "Step forward");
    assert_eq!(view(window.state()).step, 1);
    press(&mut window, "Leave the full screen");
    assert!(!is_projecting(window.state().app.world()));
}
