//! The strip under the tree: the step's sentence, the pseudo-code and the player's controls.

use bevy_egui::egui::{Align, Label, Layout, RichText, Slider, Ui, WidgetInfo, vec2};
use egui_phosphor::regular as icon;

use super::narration::{self, CODE_SIZE};
use crate::app::action::Action;
use crate::app::lab::{Move, TreeAction, TreeView};
use crate::app::shortcuts::Shortcut;
use crate::app::ui::model::Model;
use crate::app::ui::widgets::{self, Button, Look};
use crate::app::words::phrase;

const SPEEDS: [f32; 7] = [0.5, 1.0, 2.0, 5.0, 20.0, 200.0, 20_000.0];
const SENTENCE_HEIGHT: f32 = 54.0;

/// Whether a strip of this width has room for the whole pseudo-code.
pub fn has_room_for_code(width: f32) -> bool {
    width >= 2.0 * CODE_SIZE[0]
}

pub fn show(ui: &mut Ui, model: &Model) {
    let is_wide = has_room_for_code(ui.available_width());
    ui.set_height(CODE_SIZE[1].max(SENTENCE_HEIGHT + if is_wide { 66.0 } else { 87.0 }));
    let Some(view) = &model.lab.view else { return };
    let size = vec2(
        ui.available_width() - if is_wide { CODE_SIZE[0] + 12.0 } else { 0.0 },
        ui.available_height(),
    );
    ui.horizontal_top(|ui| {
        ui.allocate_ui_with_layout(size, Layout::top_down(Align::Min), |ui| {
            ui.set_width(size.x);
            buttons(ui, model, view);
            scrubber(ui, model, view);
            if !is_wide {
                ui.scope(|ui| narration::pseudo_code(ui, model, view, false));
            }
            ui.add(
                Label::new(RichText::new(model.say(narration::sentence(view))).size(if is_wide {
                    13.5
                } else {
                    12.5
                }))
                .wrap(),
            );
        });
        if is_wide {
            ui.add_space(6.0);
            ui.vertical(|ui| narration::pseudo_code(ui, model, view, true));
        }
    });
}

fn buttons(ui: &mut Ui, model: &Model, view: &TreeView) {
    let (can_go_back, can_go_on, playing) =
        (view.step > 0, view.step < view.last_step(), model.lab.playing);
    let play = Button::plain(
        model,
        if playing { icon::PAUSE } else { icon::PLAY },
        String::new(),
        model.say("play-tip"),
    );
    let shortcut =
        |symbol, shortcut, enabled| Button::icon(model, symbol, shortcut).enabled(enabled);
    let speed = Button::plain(
        model,
        "",
        model.say(phrase("speed").with("steps", speed_label(model))),
        model.say("speed-tip"),
    );
    let faster = SPEEDS.into_iter().find(|&speed| speed > model.lab.speed).unwrap_or(SPEEDS[0]);
    widgets::row(ui, |ui| {
        ui.spacing_mut().item_spacing.x = 3.0;
        let width = widgets::share(ui, 9).min(52.0) - 0.2;
        for (button, share, action) in [
            (shortcut(icon::SKIP_BACK, Shortcut::First, can_go_back), 1.0, TreeAction::Seek(0)),
            (shortcut(icon::CARET_LEFT, Shortcut::Back, can_go_back), 1.0, TreeAction::Step(-1)),
            (play.look(Look::Primary), 1.3, TreeAction::TogglePlay),
            (shortcut(icon::CARET_RIGHT, Shortcut::Forward, can_go_on), 1.0, TreeAction::Step(1)),
            (
                shortcut(icon::SKIP_FORWARD, Shortcut::Last, can_go_on),
                1.0,
                TreeAction::Seek(usize::MAX),
            ),
            (
                shortcut(icon::SCISSORS, Shortcut::NextCut, view.has_cut_ahead()),
                1.0,
                TreeAction::NextCut,
            ),
            (speed, 1.7, TreeAction::SetSpeed(faster)),
            (shortcut(icon::CORNERS_OUT, Shortcut::Fit, true), 1.0, TreeAction::Look(Move::Fit)),
        ] {
            button.width(share * width).sends(ui, Action::Tree(action));
        }
    });
}

fn speed_label(model: &Model) -> String {
    match model.lab.speed {
        speed @ 1000.0.. => format!("{}k", speed / 1000.0),
        speed => model.words.decimal(speed.into()),
    }
}

fn scrubber(ui: &mut Ui, model: &Model, view: &TreeView) {
    let (mut step, name) = (view.step, model.say("scrub-tip"));
    let [now, total] =
        [view.step, view.last_step()].map(|step| model.words.number(step as u64 + 1));
    ui.horizontal(|ui| {
        ui.spacing_mut().interact_size.y = 18.0;
        ui.spacing_mut().slider_width =
            ui.available_width() - 28.0 - 14.0 * total.chars().count() as f32;
        let slider =
            ui.add(Slider::new(&mut step, 0..=view.last_step()).show_value(false).smart_aim(false));
        slider.widget_info(|| WidgetInfo::slider(true, step as f64, &name));
        slider.on_hover_text(name);
        ui.label(RichText::new(format!("{now} / {total}")).small().color(model.palette.muted));
    });
    if step != view.step {
        model.send(Action::Tree(TreeAction::Seek(step)));
    }
}
