//! Joins the overlay to the desktop: its scale and blending, the clipboard, and screen readers.

use bevy::a11y::ActionRequest;
use bevy::asset::AssetEventSystems;
use bevy::prelude::*;
use bevy::window::WindowEvent;
use bevy_egui::render::EGUI_SHADER_HANDLE;
use bevy_egui::{
    EguiClipboard, EguiContexts, EguiInput, EguiPostUpdateSet, EguiPreUpdateSet, egui,
};
use tictactree::format_moves;

use crate::app::Stage;
use crate::app::action::Action;
use crate::app::files::Export;
use crate::app::lab::{Experiment, TreeLab, report};
use crate::app::notices::Notices;
use crate::app::screen::Screen;
use crate::app::session::Session;
use crate::app::settings::Settings;
use crate::app::sleep::Alarm;
use crate::app::words::Words;

/// The window for which the overlay is designed. In a larger one it grows.
const DESIGN_SIZE: Vec2 = Vec2::new(1280.0, 820.0);
/// The fewest points in which it still works, which limits how far it can be scaled up.
const LEAST_SIZE: Vec2 = Vec2::new(560.0, 400.0);

pub fn plugin(app: &mut App) {
    let forward = (forward_screen_reader, forward_cursor_leaving)
        .after(EguiPreUpdateSet::ProcessInput)
        .before(EguiPreUpdateSet::BeginPass);
    // Otherwise a letter that egui has not drawn before is missing for a frame.
    app.configure_sets(PostUpdate, EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems));
    app.add_systems(Startup, correct_blending).add_systems(PreUpdate, forward);
    app.add_systems(Update, (scale, use_clipboard.pipe(send_pasted)).in_set(Stage::Present));
}

/// Routes the output of bevy_egui's shader through `overlay.wgsl`, which says why.
fn correct_blending(mut shaders: ResMut<Assets<Shader>>) {
    const OUTPUT: &str = "vec4<f32>(linear_from_gamma_rgb(color_gamma.rgb), color_gamma.a)";
    let Some(original) = shaders.get(&EGUI_SHADER_HANDLE) else { return };
    let source = original.source.as_str().replace(OUTPUT, "for_linear_blending(color_gamma)");
    let source = source + include_str!("../../../assets/shaders/overlay.wgsl");
    let _ = shaders.insert(&EGUI_SHADER_HANDLE, Shader::from_wgsl(source, "overlay.wgsl"));
}

fn scale(
    mut contexts: EguiContexts,
    window: Single<&Window>,
    settings: Res<Settings>,
    alarm: Res<Alarm>,
) {
    let Ok(context) = contexts.ctx_mut() else { return };
    let natural = ((window.size() / DESIGN_SIZE).min_element() * 8.0).floor().max(8.0) / 8.0;
    let largest = ((window.size() / LEAST_SIZE).min_element() * 20.0).floor().max(20.0) / 20.0;
    let zoom = (natural * f32::from(settings.scale) / 100.0).min(largest);
    if context.zoom_factor() != zoom {
        context.set_zoom_factor(zoom);
        alarm.keep_awake();
    }
}

/// Returns the clipboard's text if an action asked for it.
fn use_clipboard(
    mut actions: MessageReader<Action>,
    mut clipboard: ResMut<EguiClipboard>,
    mut notices: ResMut<Notices>,
    (session, screen, lab): (Res<Session>, Res<Screen>, Res<TreeLab>),
    (experiment, words): (Res<Experiment>, Res<Words>),
) -> Option<String> {
    let (game, mut pasted) = (&session.game, None);
    for action in actions.read() {
        // Moves alone do not describe a game that began from a set-up position.
        let has_moves = game.ply() > 0 && game.start().mark_count() == 0;
        let (text, news) = match action {
            Action::ReadClipboard => {
                pasted = Some(clipboard.get_text().unwrap_or_default());
                continue;
            }
            Action::CopyTable(Export::Sweep) => {
                (experiment.plotted.table(&words, &experiment.sweep.summary), "copied-table")
            }
            Action::CopyTable(_) => (report::table(&words, &experiment.table.rows), "copied-table"),
            Action::CopyMoves | Action::CopyPosition if !screen.tab.shows_board() => {
                (lab.position.to_string(), "copied-position")
            }
            Action::CopyMoves if has_moves => (format_moves(game.played()), "copied-moves"),
            Action::CopyMoves | Action::CopyPosition => {
                (game.position().to_string(), "copied-position")
            }
            _ => continue,
        };
        clipboard.set_text(&text);
        notices.news(news.into());
    }
    pasted
}

fn send_pasted(In(text): In<Option<String>>, mut actions: MessageWriter<Action>) {
    actions.write_batch(text.map(Action::Paste));
}

/// bevy_egui publishes the controls, but does not pass on what a screen reader does with them.
fn forward_screen_reader(
    mut requests: MessageReader<ActionRequest>,
    mut input: Single<&mut EguiInput>,
) {
    input.events.extend(
        requests.read().map(|request| egui::Event::AccessKitActionRequest(request.0.clone())),
    );
}

/// Otherwise the control that the pointer left by would stay lit, and go on to show its tooltip.
fn forward_cursor_leaving(
    mut events: MessageReader<WindowEvent>,
    mut input: Single<&mut EguiInput>,
) {
    let has_left = events.read().fold(false, |has_left, event| match event {
        WindowEvent::CursorLeft(_) => true,
        WindowEvent::CursorMoved(_) => false,
        _ => has_left,
    });
    input.events.extend(has_left.then_some(egui::Event::PointerGone));
}
