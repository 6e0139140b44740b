//! The egui overlay. Panels read the state and send actions; they change nothing themselves.

mod annotations;
mod browser;
mod dialogs;
mod ending;
mod fallback_font;
mod games;
mod graph;
mod lab;
mod messages;
mod model;
mod moves;
mod panel;
mod platform;
mod play;
mod preferences;
mod review;
mod sketch;
mod source;
mod status;
mod style;
mod widgets;

use bevy::prelude::*;
use bevy_egui::egui::{self, LayerId, Popup, Ui, UiBuilder};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use model::{Model, State};

use super::action::Action;
use super::names;
use super::screen::{Overlay, Tab};

pub fn plugin(app: &mut App) {
    app.add_plugins(platform::plugin).add_systems(EguiPrimaryContextPass, run_pass);
}

fn run_pass(world: &mut World) -> Result {
    let context =
        world.run_system_cached(|mut contexts: EguiContexts| contexts.ctx_mut().ok().cloned())?;
    if let Some(context) = context {
        let whole =
            UiBuilder::new().layer_id(LayerId::background()).max_rect(context.viewport_rect());
        world.run_system_cached_with(draw, &mut Ui::new(context, "window".into(), whole))?;
    }
    Ok(())
}

/// What the overlay remembers for itself.
#[derive(Default)]
pub struct Memory {
    style: style::Applied,
    fallback_font: fallback_font::Loader,
    camera: lab::Camera,
    browser: browser::Browser,
}

/// Draws the whole overlay into `ui`.
pub fn draw(
    InMut(ui): InMut<Ui>,
    state: State,
    mut memory: Local<Memory>,
    mut overlay: ResMut<Overlay>,
    mut actions: MessageWriter<Action>,
) {
    let (model, context) = (&Model::new(&state), &ui.ctx().clone());
    if !memory.style.update(context, model.palette) {
        return;
    }
    let had_menu = Popup::is_any_open(context);
    panel::show(ui, model);
    let room = ui.available_rect_before_wrap();
    match model.screen.tab {
        Tab::Tree => lab::show_tree(ui, model, &mut memory.camera),
        Tab::Experiment => lab::show_experiment(ui, model),
        _ => annotations::show(ui, model, room),
    }
    let covered = messages::show(context, model, room);
    dialogs::show(context, model, &mut memory.browser);
    memory.fallback_font.update(context, &model.jobs);

    *overlay = Overlay {
        room,
        zoom: context.zoom_factor(),
        covered,
        captures_input: had_menu || Popup::is_any_open(context),
        has_focus: context.memory(egui::Memory::focused).is_some(),
        is_typing: context.text_edit_focused(),
    };
    actions.write_batch(model.take_actions());
}
