//! The lab alone on a full screen, driven by a presenter's clicker.

use bevy::prelude::*;
use bevy::window::{PrimaryWindow, WindowMode};

use crate::app::services::screen::Screen;
use crate::app::services::shortcuts::{BindShortcut, Shortcut};
use crate::app::services::stage::Stage;
use crate::app::services::stroke::Stroke;

pub const PROJECT: Shortcut = Shortcut::new(Stroke::named(KeyCode::F11), "do-project");

pub fn plugin(app: &mut App) {
    app.init_state::<Projector>().add_message::<ProjectorRequest>();
    app.add_systems(Update, switch.in_set(Stage::Apply));
    app.add_systems(Update, fill_screen.run_if(state_changed::<Projector>).in_set(Stage::Present));

    let in_lab = |world: &World| Screen::of(world) == Screen::Lab;
    let key = |code| Shortcut::unlisted(Stroke::named(code));
    app.bind_if(in_lab, PROJECT, ProjectorRequest::Toggle);
    // A clicker's start button sends F5 and Esc by turns.
    app.bind_if(in_lab, key(KeyCode::F5), ProjectorRequest::Toggle);
    app.bind_if(is_projecting, key(KeyCode::Escape), ProjectorRequest::Toggle);
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Projector {
    #[default]
    Off,
    On,
}

#[derive(Message, Clone, Copy, Debug)]
pub enum ProjectorRequest {
    Toggle,
}

pub fn is_projecting(world: &World) -> bool {
    Screen::of(world) == Screen::Lab && *world.resource::<State<Projector>>().get() == Projector::On
}

fn switch(
    mut requests: MessageReader<ProjectorRequest>,
    screen: Res<State<Screen>>,
    now: Res<State<Projector>>,
    mut next: ResMut<NextState<Projector>>,
) {
    let is_toggled = requests.read().count() % 2 == 1;
    let is_on = (*now.get() == Projector::On) != is_toggled && *screen.get() == Screen::Lab;
    let wanted = if is_on { Projector::On } else { Projector::Off };
    if wanted != *now.get() {
        next.set(wanted);
    }
}

fn fill_screen(
    projector: Res<State<Projector>>,
    mut window: Single<&mut Window, With<PrimaryWindow>>,
) {
    window.mode = match projector.get() {
        Projector::On => WindowMode::BorderlessFullscreen(MonitorSelection::Current),
        Projector::Off => WindowMode::Windowed,
    };
}
