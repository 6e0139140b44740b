//! Turns the mouse and the keyboard into actions.

use std::time::Duration;

use bevy::input::keyboard::KeyboardInput;
use bevy::prelude::*;
use bevy::window::WindowEvent;
use tictactree::{Cell, Level};

use super::Stage;
use super::action::Action;
use super::files::Export;
use super::lab::{Move, TreeAction};
use super::palette::Palette;
use super::screen::{Dialog, Overlay, Screen, Tab, moved_cursor};
use super::session::Session;
use super::settings::{Settings, Theme};
use super::shortcuts::{Shortcut, Stroke, meant_key};

pub const DOUBLE_CLICK_TIME: Duration = Duration::from_millis(450);
const DOUBLE_CLICK_DISTANCE: f32 = 6.0;

pub fn plugin(app: &mut App) {
    app.add_message::<WindowEvent>()
        .add_systems(Update, (read_pointer, read_keys).chain().in_set(Stage::Input));
}

/// Events are taken in order, so that a click lands where the pointer was at the time.
fn read_pointer(
    mut events: MessageReader<WindowEvent>,
    mut pointer: Local<Option<Vec2>>,
    mut overlay_click: Local<Option<(Vec2, Duration)>>,
    time: Res<Time<Real>>,
    mut screen: ResMut<Screen>,
    overlay: Res<Overlay>,
    session: Res<Session>,
    mut actions: MessageWriter<Action>,
) {
    let board_is_live = screen.tab.shows_board() && screen.dialog.is_none();
    let cell_at = |pointer: Option<Vec2>| {
        overlay.cell_under(pointer?, session.game.rules()).filter(|_| board_is_live)
    };
    for event in events.read() {
        match event {
            WindowEvent::CursorMoved(moved) => *pointer = Some(moved.position),
            WindowEvent::CursorLeft(_) => *pointer = None,
            WindowEvent::MouseButtonInput(click)
                if click.button == MouseButton::Left && click.state.is_pressed() =>
            {
                // The second half of a double click on a dialog must not land on the board beneath.
                let is_repeat = overlay_click.zip(*pointer).is_some_and(|((place, then), now)| {
                    place.distance(now) < DOUBLE_CLICK_DISTANCE
                        && time.elapsed() - then < DOUBLE_CLICK_TIME
                });
                match cell_at(*pointer) {
                    Some(_) if is_repeat => {}
                    Some(cell) => {
                        screen.cursor = None;
                        actions.write(Action::Place(cell));
                    }
                    None => *overlay_click = pointer.map(|place| (place, time.elapsed())),
                }
            }
            WindowEvent::FileDragAndDrop(FileDragAndDrop::DroppedFile { path_buf, .. }) => {
                actions.write(Action::Open(path_buf.clone()));
            }
            _ => {}
        }
    }
    screen.hovered = cell_at(*pointer);
}

#[derive(Default)]
struct Modifiers {
    command: bool,
    shift: bool,
    alt: bool,
}

fn read_keys(
    mut events: MessageReader<WindowEvent>,
    mut held: Local<Modifiers>,
    screen: Res<Screen>,
    overlay: Res<Overlay>,
    settings: Res<Settings>,
    palette: Res<Palette>,
    session: Res<Session>,
    mut actions: MessageWriter<Action>,
) {
    use KeyCode::*;
    // An arrow and Enter can come in one frame, before the screen's cursor has moved.
    let mut cursor = screen.cursor;
    for event in events.read() {
        let input = match event {
            WindowEvent::KeyboardInput(input) => input,
            WindowEvent::KeyboardFocusLost(_) => {
                *held = Modifiers::default();
                continue;
            }
            _ => continue,
        };
        let pressed = input.state.is_pressed();
        match meant_key(input) {
            ControlLeft | ControlRight | SuperLeft | SuperRight => held.command = pressed,
            ShiftLeft | ShiftRight => held.shift = pressed,
            AltLeft | AltRight => held.alt = pressed,
            _ if !pressed
                || held.alt
                || overlay.is_typing
                || overlay.captures_input
                || screen.dialog.is_some() => {}
            _ => {
                let keys = Keys {
                    cursor,
                    screen: &screen,
                    overlay: &overlay,
                    settings: &settings,
                    palette: &palette,
                };
                let action = keys.action(input, &held);
                if let Some(Action::MoveCursor(columns, rows)) = action {
                    cursor = Some(moved_cursor(cursor, columns, rows, &session.game));
                }
                actions.write_batch(action);
            }
        }
    }
}

struct Keys<'a> {
    cursor: Option<Cell>,
    screen: &'a Screen,
    overlay: &'a Overlay,
    settings: &'a Settings,
    palette: &'a Palette,
}

impl Keys<'_> {
    fn action(&self, input: &KeyboardInput, held: &Modifiers) -> Option<Action> {
        const TABS: [Tab; 6] =
            [Tab::Play, Tab::Review, Tab::Tree, Tab::Experiment, Tab::Games, Tab::Settings];
        let nth = |digit: char| digit as usize - '1' as usize;
        let action = match Stroke::of(input, held.command) {
            Stroke::Named(code)
                if !self.overlay.has_focus
                    && let Some(action) = self.on_canvas(code, held.shift) =>
            {
                action
            }
            Stroke::Plain(digit @ '1'..='5') => Action::SetLevel(Level::ALL[nth(digit)]),
            Stroke::Command(digit @ '1'..='6') => Action::Show(TABS[nth(digit)]),
            Stroke::Command('Z') if held.shift => Action::Redo,
            Stroke::Plain(sign @ ('+' | '-')) if self.screen.tab == Tab::Tree => {
                Action::Tree(TreeAction::Look(Move::Zoom(sign == '+')))
            }
            stroke => self.shortcut(Shortcut::of(stroke)?)?,
        };
        let repeats = matches!(
            action,
            Action::MoveCursor(..)
                | Action::Step(_)
                | Action::Undo
                | Action::Redo
                | Action::Tree(TreeAction::Step(_) | TreeAction::Look(_))
        );
        (repeats || !input.repeat).then_some(action)
    }

    /// The arrows, Enter and Space, when no control has the focus.
    fn on_canvas(&self, code: KeyCode, shift: bool) -> Option<Action> {
        let arrow = match code {
            KeyCode::ArrowLeft => Some((-1, 0)),
            KeyCode::ArrowRight => Some((1, 0)),
            KeyCode::ArrowUp => Some((0, 1)),
            KeyCode::ArrowDown => Some((0, -1)),
            KeyCode::Enter | KeyCode::NumpadEnter | KeyCode::Space => None,
            _ => return None,
        };
        Some(match (self.screen.tab, arrow) {
            (Tab::Experiment, _) => return None,
            (Tab::Tree, None) if code == KeyCode::Space => Action::Tree(TreeAction::TogglePlay),
            (Tab::Tree, None) => Action::Tree(TreeAction::ToggleFold(None)),
            (Tab::Tree, Some((steps, 0))) if !shift => Action::Tree(TreeAction::Step(steps)),
            (Tab::Tree, Some((columns, rows))) => {
                Action::Tree(TreeAction::Look(Move::Pan(columns, rows)))
            }
            (Tab::Review, Some((plies, 0))) if !shift => Action::Step(plies),
            (_, Some((columns, rows))) => Action::MoveCursor(columns, rows),
            (_, None) => self.cursor.map_or(Action::MoveCursor(0, 0), Action::Place),
        })
    }

    fn shortcut(&self, shortcut: Shortcut) -> Option<Action> {
        let (settings, in_tree) = (*self.settings, self.screen.tab == Tab::Tree);
        let step = |steps| {
            if in_tree { Action::Tree(TreeAction::Step(steps)) } else { Action::Step(steps) }
        };
        Some(match shortcut {
            Shortcut::NewGame => Action::NewGame,
            Shortcut::Undo => Action::Undo,
            Shortcut::Redo => Action::Redo,
            Shortcut::Hint => Action::Hint,
            Shortcut::MoveNow => Action::MoveNow,
            Shortcut::Pause => Action::TogglePause,
            Shortcut::SwapSides => Action::SwapSides,
            Shortcut::Review => Action::Review,
            Shortcut::First => step(isize::MIN),
            Shortcut::Back => step(-1),
            Shortcut::Forward => step(1),
            Shortcut::Last => step(isize::MAX),
            Shortcut::NextCut | Shortcut::Fit if !in_tree => return None,
            Shortcut::NextCut => Action::Tree(TreeAction::NextCut),
            Shortcut::Fit => Action::Tree(TreeAction::Look(Move::Fit)),
            Shortcut::Open => Action::Ask(Some(Dialog::Open)),
            Shortcut::Save => Action::Ask(Some(Dialog::Save(Export::Game))),
            Shortcut::Image => {
                Action::Ask(Some(Dialog::Save(if in_tree { Export::Tree } else { Export::Image })))
            }
            Shortcut::Copy => Action::CopyMoves,
            Shortcut::Paste => Action::ReadClipboard,
            Shortcut::Help => Action::Ask(Some(Dialog::Help)),
            Shortcut::MoveValues => {
                Action::Configure(Settings { move_values: !settings.move_values, ..settings })
            }
            Shortcut::MoveNumbers => {
                Action::Configure(Settings { move_numbers: !settings.move_numbers, ..settings })
            }
            Shortcut::Mute => Action::Configure(Settings { sound: !settings.sound, ..settings }),
            Shortcut::Larger => Action::Configure(settings.scaled(1)),
            Shortcut::Smaller => Action::Configure(settings.scaled(-1)),
            Shortcut::Theme => Action::Configure(Settings {
                theme: if self.palette.is_dark { Theme::Light } else { Theme::Dark },
                ..settings
            }),
        })
    }
}
