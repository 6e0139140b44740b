//! Turns what the mouse and fingers do into clicks on cells.

use std::time::Duration;

use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::window::WindowEvent;
use bevy_egui::egui::pos2;

use super::cells::Board;
use super::pointing::Pointing;
use super::view::BoardView;
use crate::app::services::overlay::Overlay;
use crate::app::services::screen::Screen;
use crate::app::theme::grid::Grid;

const DOUBLE_CLICK_TIME: Duration = Duration::from_millis(400);
/// How far apart the halves of a double click may be, in the window's logical pixels.
const DOUBLE_CLICK_DISTANCE: f32 = 6.0;
/// The same within one cell, which allows for a finger.
const DOUBLE_TAP_DISTANCE: f32 = 32.0;
/// A finger that moves further than this is dragging.
const TAP_DISTANCE: f32 = 16.0;
/// A finger hides a cell smaller than this, so there it may slide to the right one.
const FINGER_WIDTH: f32 = 44.0;
/// A tap may well miss a cell smaller than this, so there the first one only aims.
const SURE_WIDTH: f32 = 32.0;

#[derive(Default)]
pub struct Fingers {
    down: Vec<u64>,
    /// Where the only finger came down and where it is now, for as long as lifting it would click.
    path: Option<(Vec2, Vec2)>,
}

impl Fingers {
    /// Returns the path of the click that `touch` completes.
    fn follow(&mut self, touch: &TouchInput, may_slide: bool) -> Option<(Vec2, Vec2)> {
        let place = touch.position;
        self.down.retain(|&id| id != touch.id);
        self.path = match touch.phase {
            TouchPhase::Started => self.down.is_empty().then_some((place, place)),
            TouchPhase::Canceled => None,
            _ if may_slide => self.path.map(|(start, _)| (start, place)),
            _ => self.path.filter(|(start, _)| start.distance(place) <= TAP_DISTANCE),
        };
        if matches!(touch.phase, TouchPhase::Started | TouchPhase::Moved) {
            self.down.push(touch.id);
            return None;
        }
        self.path.take()
    }
}

/// Events are taken in order, so that a click lands where the pointer was at the time.
pub fn read_pointer(
    mut events: MessageReader<WindowEvent>,
    (mut mouse, mut fingers): (Local<Option<Vec2>>, Local<Fingers>),
    mut last_click: Local<Option<(Vec2, Duration)>>,
    mut pointing: ResMut<Pointing>,
    board: Single<&Board>,
    view: Res<BoardView>,
    overlay: Res<Overlay>,
    screen: Res<State<Screen>>,
    time: Res<Time<Real>>,
    mut commands: Commands,
) {
    let grid = Grid::of_board(overlay.room, board.rules);
    let may_slide = grid.cell_size * overlay.zoom < FINGER_WIDTH;
    let cell_at = |place| grid.cell_at(overlay.free_point(place)?).filter(|_| screen.shows_board());
    let is_near = |first: Vec2, second: Vec2| {
        let [one, other] = [first, second].map(|it| grid.cell_at(pos2(it.x, it.y) / overlay.zoom));
        first.distance(second)
            < if one == other { DOUBLE_TAP_DISTANCE } else { DOUBLE_CLICK_DISTANCE }
    };
    if view.is_changed() {
        pointing.aimed = None;
    }
    for event in events.read() {
        let (mut click, mut is_rough) = (None, false);
        match event {
            WindowEvent::CursorMoved(moved) => *mouse = Some(moved.position),
            WindowEvent::CursorLeft(_) => *mouse = None,
            WindowEvent::MouseButtonInput(input)
                if input.button == MouseButton::Left && input.state.is_pressed() =>
            {
                click = *mouse;
            }
            WindowEvent::TouchInput(touch) => {
                // X11 moves the mouse along with a finger, which would leave a ghost behind.
                *mouse = None;
                let path = fingers.follow(touch, may_slide);
                click = path.map(|(_, end)| end);
                // A finger that has slid has been guided by the crosshair.
                is_rough = grid.cell_size * overlay.zoom < SURE_WIDTH
                    && path.is_some_and(|(start, end)| start.distance(end) <= TAP_DISTANCE);
                if fingers.path.is_some() && touch.phase == TouchPhase::Started {
                    pointing.cursor = None;
                    // A touch that begins on the overlay is the overlay's, wherever it ends.
                    if cell_at(touch.position).is_none() {
                        click = fingers.path.take().map(|(start, _)| start);
                    }
                }
            }
            // A finger that is lifted elsewhere is never heard of again.
            WindowEvent::WindowFocused(focus) if !focus.focused => *fingers = default(),
            _ => {}
        }
        let Some(place) = click else { continue };
        // The second half of a double click must not make a second move, nor land on the board
        // beneath a dialog that the first half closed.
        let is_repeat = last_click.is_some_and(|(first, then)| {
            is_near(first, place) && time.elapsed() - then < DOUBLE_CLICK_TIME
        });
        match cell_at(place) {
            Some(_) if is_repeat => {}
            Some(cell)
                if is_rough && view.target(cell).is_some_and(|it| pointing.aimed != Some(it)) =>
            {
                pointing.aimed = view.target(cell);
            }
            Some(cell) => {
                (pointing.cursor, pointing.aimed) = (None, None);
                board.click(cell, &view, &mut commands);
                // Where a click is no move, as in the editor, each one counts.
                *last_click = view.awaits_click.then_some((place, time.elapsed()));
            }
            None => *last_click = Some((place, time.elapsed())),
        }
    }
    pointing.hovered = fingers.path.map(|(_, now)| now).or(*mouse).and_then(cell_at);
    pointing.is_sliding = may_slide && fingers.path.is_some();
}
