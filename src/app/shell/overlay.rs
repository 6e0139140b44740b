//! One pass of the egui overlay: who draws what, and in which order.

use bevy::prelude::*;
use bevy_egui::egui::{self, LayerId, Popup, Ui, UiBuilder};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};

use super::{notice_bubbles, panel};
use crate::app::services::jobs::Jobs;
use crate::app::services::overlay::{Layout, Overlay};
use crate::app::services::queue::MessageQueue;
use crate::app::services::redraw::Redraw;
use crate::app::services::screen::Screen;
use crate::app::services::settings::Settings;
use crate::app::services::stage::Stage;
use crate::app::session::widgets::hint_bubble;
use crate::app::theme::localization::Localization;
use crate::app::theme::palette::Palette;
use crate::app::theme::widgets::{Bubbles, draw, note_input};
use crate::app::theme::{dialogs, fallback_font, style};
use crate::app::{board, games, lab, learn, study};

/// The windows for which the overlay is designed, lying and upright. In a larger one it grows.
const DESIGN_SIZES: [Vec2; 2] = [Vec2::new(1280.0, 820.0), Vec2::new(560.0, 940.0)];
/// The fewest points in which it still works, which limits how far it can be scaled up.
const LEAST_SIZES: [Vec2; 2] = [Vec2::new(560.0, 360.0), Vec2::new(340.0, 600.0)];

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, run_pass)
        .add_systems(Update, scale.in_set(Stage::Present));
}

fn run_pass(world: &mut World) -> Result {
    let context =
        world.run_system_cached(|mut contexts: EguiContexts| contexts.ctx_mut().ok().cloned())?;
    if let Some(context) = context {
        let whole =
            UiBuilder::new().layer_id(LayerId::background()).max_rect(context.viewport_rect());
        show(world, &mut Ui::new(context, "window".into(), whole));
    }
    Ok(())
}

/// Draws the whole overlay into `ui`.
pub fn show(world: &mut World, ui: &mut Ui) {
    let context = ui.ctx().clone();
    if !world.run_system_cached_with(prepare_style, &context).is_ok_and(|is_ready| is_ready) {
        return;
    }
    let had_menu = Popup::is_any_open(&context);
    let screen = Screen::of(world);
    let layout = panel::layout_for(ui.available_size());
    world.resource_mut::<Overlay>().layout = layout;
    note_input(&context);
    if !lab::is_projecting(world) {
        panel::show(world, ui, screen, layout);
    }

    let room = ui.available_rect_before_wrap();
    // A small board has no room to spare, so there the bubbles lie on the panel, under the clocks.
    let is_on_panel = layout == Layout::Below && room.bottom() < ui.max_rect().bottom();
    let top = if is_on_panel { room.bottom() + 106.0 } else { room.top() + 8.0 };
    let mut bubbles = Bubbles::new(&context, room, top);
    let has_one_root = world.resource::<lab::Subject>().twin().is_none();
    if screen == Screen::Lab && has_one_root && !is_on_panel {
        bubbles.keep_off_middle();
    }
    draw(world, notice_bubbles::show, &mut bubbles);
    match screen {
        Screen::Lab => draw(world, lab::canvas, ui),
        Screen::Learn => {
            draw(world, board::labels::show, ui);
            draw(world, learn::number_refutation, ui);
        }
        Screen::Editor => draw(world, board::labels::show, ui),
        _ => {
            draw(world, board::labels::show, ui);
            draw(world, board::labels::show_notes, ui);
            draw(world, study::write_on_board, ui);
            draw(world, study::sum_up_values, &mut bubbles);
            if matches!(screen, Screen::Play | Screen::Study) {
                draw(world, hint_bubble::show, &mut bubbles);
            }
            if screen == Screen::Play {
                draw(world, learn::offer_how_to_play, &mut bubbles);
            }
        }
    }
    if screen.shows_board() {
        draw(world, board::show_foul, &mut bubbles);
        draw(world, board::confirm_aim, &mut bubbles);
    }
    draw(world, games::show_progress, &mut bubbles);
    dialogs::show_all(world, ui);
    let has_dialog = context.memory(egui::Memory::top_modal_layer).is_some();
    world.insert_resource(Overlay {
        layout,
        has_dialog,
        room: bubbles.room,
        zoom: context.zoom_factor(),
        covered: bubbles.covered,
        captures_input: has_dialog || had_menu || Popup::is_any_open(&context),
        has_focus: context.memory(egui::Memory::focused).is_some(),
        is_typing: context.text_edit_focused(),
    });
}

/// Returns whether the fonts are ready.
fn prepare_style(
    InRef(context): InRef<egui::Context>,
    palette: Res<Palette>,
    text: Res<Localization>,
    jobs: Jobs,
    mut applied: Local<style::Applied>,
    queue: Res<MessageQueue>,
    mut fallback_font: Local<fallback_font::Loader>,
) -> bool {
    if applied.language != Some(text.language) {
        fallback_font::start_afresh(context);
    }
    fallback_font.update(context, &jobs, &queue);
    applied.update(context, &palette, text.language)
}

fn scale(
    mut contexts: EguiContexts,
    window: Single<&Window>,
    settings: Res<Settings>,
    redraw: Res<Redraw>,
) {
    let Ok(context) = contexts.ctx_mut() else { return };
    let fitting = |sizes: [Vec2; 2], steps: f32| {
        let zoom = sizes.map(|size| (window.size() / size).min_element());
        (zoom[0].max(zoom[1]) * steps).floor().max(steps) / steps
    };
    let (natural, largest) = (fitting(DESIGN_SIZES, 8.0), fitting(LEAST_SIZES, 20.0));
    let zoom = (natural * f32::from(settings.scale) / 100.0).min(largest);
    if context.zoom_factor() != zoom {
        context.set_zoom_factor(zoom);
        redraw.now();
    }
}
