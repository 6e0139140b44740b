//! The strip under the tree: the step's sentence, the pseudo-code and the player's controls.

use bevy_egui::egui::{
    Align, Layout, RichText, Sense, Slider, Ui, Vec2, WidgetInfo, WidgetType, vec2,
};

use super::camera::CameraMove;
use super::keys::{FIT, NEXT_CUT};
use super::state::TreeRequest;
use super::view::TreeView;
use super::{code, narration};
use crate::app::lab::context::Lab;
use crate::app::services::phrase::phrase;
use crate::app::theme::icon;
use crate::app::theme::widgets::{self, Button, Look, steps};

const SPEEDS: [f32; 7] = [0.5, 1.0, 2.0, 5.0, 20.0, 200.0, 20_000.0];
const CODE_WIDTH: f32 = code::WIDTH * code::TYPE_SIZE;
const HEIGHT: f32 = 150.0;
const LOW_HEIGHT: f32 = 98.0;
const CAPTION_HEIGHT: f32 = 68.0;

/// Whether the strip has room for the whole pseudo-code.
pub fn has_room_for_code(lab: &Lab) -> bool {
    lab.room().x >= 2.0 * CODE_WIDTH + 20.0 && !lab.is_low()
}

pub fn show(ui: &mut Ui, lab: &Lab) {
    let is_wide = has_room_for_code(lab);
    let code = lab
        .tree
        .first
        .view()
        .filter(|_| is_wide)
        .map_or(0.0, |it| code::height(it, code::TYPE_SIZE));
    ui.set_height(if lab.is_low() { LOW_HEIGHT } else { HEIGHT.max(code) });
    let Some(view) = lab.tree.first.view() else { return };
    let size = ui.available_size() - vec2(if is_wide { CODE_WIDTH + 12.0 } else { 0.0 }, 0.0);
    ui.horizontal_top(|ui| {
        ui.allocate_ui_with_layout(size, Layout::top_down(Align::Min), |ui| {
            ui.set_min_size(size);
            if lab.is_low() {
                ui.spacing_mut().item_spacing.y = 2.0;
            }
            buttons(ui, lab, view);
            scrubber(ui, lab);
            if !is_wide && !lab.is_low() {
                ui.scope(|ui| code::show(ui, lab, view, code::TYPE_SIZE, false));
            }
            let room = vec2(size.x, ui.available_height().min(CAPTION_HEIGHT));
            caption(ui, lab, room, &words(lab, view), 13.5);
        });
        if is_wide {
            ui.add_space(6.0);
            ui.vertical(|ui| code::show(ui, lab, view, code::TYPE_SIZE, true));
        }
    });
}

fn words(lab: &Lab, view: &TreeView) -> String {
    let sentence = || lab.say(narration::sentence(&lab.tree.first, view, lab.text.language));
    lab.slide_note().unwrap_or_else(sentence)
}

/// Words that take exactly `room`, so that the tree above them never moves.
fn caption(ui: &mut Ui, lab: &Lab, room: Vec2, words: &str, size: f32) {
    let (rect, response) = ui.allocate_exact_size(room, Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, words));
    widgets::filling_text(ui, rect, words, size, lab.palette.text);
}

fn buttons(ui: &mut Ui, lab: &Lab, view: &TreeView) {
    let can_go_back = lab.tree.first.step() > 0;
    let can_go_on = !lab.tree.first.is_over();
    let playing = lab.tree.playing;
    let play = Button::plain(
        lab,
        if playing { icon::PAUSE } else { icon::PLAY },
        String::new(),
        lab.say("play-tip"),
    );
    let shortcut = |symbol, shortcut, enabled| Button::icon(lab, symbol, shortcut).enabled(enabled);
    let speed = Button::plain(
        lab,
        "",
        lab.say(phrase("speed").with("steps", speed_label(lab))),
        lab.say("speed-tip"),
    );
    let faster = SPEEDS.into_iter().find(|&speed| speed > lab.tree.speed).unwrap_or(SPEEDS[0]);
    widgets::row(ui, |ui| {
        ui.spacing_mut().item_spacing.x = 3.0;
        let width = widgets::share(ui, 9).min(52.0) - 0.2;
        for (button, share, request) in [
            (
                shortcut(steps::FIRST.icon, steps::FIRST.shortcut, can_go_back),
                1.0,
                TreeRequest::Seek(0),
            ),
            (
                shortcut(steps::BACK.icon, steps::BACK.shortcut, can_go_back),
                1.0,
                TreeRequest::Step(-1),
            ),
            (play.look(Look::Primary), 1.3, TreeRequest::TogglePlay),
            (
                shortcut(steps::FORWARD.icon, steps::FORWARD.shortcut, can_go_on),
                1.0,
                TreeRequest::Step(1),
            ),
            (
                shortcut(steps::LAST.icon, steps::LAST.shortcut, can_go_on),
                1.0,
                TreeRequest::Seek(usize::MAX),
            ),
            (shortcut(icon::SCISSORS, NEXT_CUT, view.has_cut_ahead()), 1.0, TreeRequest::NextCut),
            (speed, 1.7, TreeRequest::SetSpeed(faster)),
            (shortcut(icon::CORNERS_OUT, FIT, true), 1.0, TreeRequest::Look(CameraMove::Fit)),
        ] {
            button.width(share * width).sends(ui, request);
        }
    });
}

fn speed_label(lab: &Lab) -> String {
    match lab.tree.speed {
        speed @ 1000.0.. => lab.say(phrase("thousands").with("count", speed / 1000.0)),
        speed => lab.text.decimal(speed.into()),
    }
}

fn scrubber(ui: &mut Ui, lab: &Lab) {
    let (current, last) = (lab.tree.first.step(), lab.tree.first.steps() - 1);
    let mut step = current;
    let name = lab.say("scrub-tip");
    let [now, total] = [current, last].map(|step| lab.text.number(step as u64 + 1));
    ui.horizontal(|ui| {
        ui.spacing_mut().interact_size.y = 18.0;
        ui.spacing_mut().slider_width =
            ui.available_width() - 28.0 - 14.0 * total.chars().count() as f32;
        let slider = ui.add(Slider::new(&mut step, 0..=last).show_value(false).smart_aim(false));
        slider.widget_info(|| WidgetInfo::slider(true, step as f64, &name));
        slider.on_hover_text(name);
        ui.label(RichText::new(format!("{now} / {total}")).small().color(lab.palette.muted));
    });
    if step != current {
        lab.send(TreeRequest::Seek(step));
    }
}

/// On a projector the strip has no controls, and larger type.
pub fn projected(ui: &mut Ui, lab: &Lab) {
    let Some(view) = lab.tree.first.view() else { return };
    let words = words(lab, view);
    if !lab.is_large() {
        let height = (0.17 * lab.room().y).round();
        return caption(ui, lab, vec2(ui.available_width(), height), &words, 18.0);
    }
    let size = (0.52 * ui.available_width() / code::WIDTH).clamp(9.0, 15.0).floor();
    ui.set_height(code::height(view, size).max(9.0 * size));
    let room = vec2(ui.available_width() - code::WIDTH * size - 14.0, ui.available_height());
    ui.horizontal_top(|ui| {
        caption(ui, lab, room, &words, 1.9 * size);
        ui.add_space(8.0);
        ui.vertical(|ui| code::show(ui, lab, view, size, true));
    });
}
