//! The side panel: its tabs, and whichever of them is open.

use bevy_egui::egui::{Align2, Frame, Margin, Panel, Rect, ScrollArea, Ui, vec2};
use egui_phosphor::regular as icon;

use super::model::Model;
use super::widgets::{self, Look};
use super::{games, lab, play, preferences, review, style};
use crate::app::action::Action;
use crate::app::screen::Tab;
use crate::app::shortcuts::Stroke;

const WIDTH: f32 = 304.0;
const NARROW_WIDTH: f32 = 272.0;

/// Each tab with its icon and message, in the order of its shortcut.
const TABS: [(Tab, &str, &str); 6] = [
    (Tab::Play, icon::GRID_NINE, "tab-play"),
    (Tab::Review, icon::MAGNIFYING_GLASS, "tab-review"),
    (Tab::Tree, icon::TREE_STRUCTURE, "tab-tree"),
    (Tab::Experiment, icon::TIMER, "tab-experiment"),
    (Tab::Games, icon::FOLDER_OPEN, "tab-games"),
    (Tab::Settings, icon::GEAR_SIX, "tab-settings"),
];

pub fn show(ui: &mut Ui, model: &Model) {
    let width = if ui.available_width() < 760.0 { NARROW_WIDTH } else { WIDTH };
    let margins =
        |top, bottom| Frame::new().inner_margin(Margin { left: 12, right: 12, top, bottom });
    let side = Panel::right("side")
        .resizable(false)
        .exact_size(width)
        .frame(Frame::new().fill(model.palette.panel));
    side.show(ui, |ui| {
        Panel::top("tabs").frame(Frame::new().inner_margin(5)).show(ui, |ui| tabs(ui, model));
        let (body, footer): (fn(&mut Ui, &Model), Option<fn(&mut Ui, &Model)>) =
            match model.screen.tab {
                Tab::Play => (play::show, Some(play::footer)),
                Tab::Review => (review::show, Some(review::footer)),
                Tab::Tree => (lab::tree_panel, Some(lab::tree_footer)),
                Tab::Experiment => (lab::experiment_panel, None),
                Tab::Games => (games::show, None),
                Tab::Settings => (preferences::show, None),
            };
        if let Some(footer) = footer {
            Panel::bottom("footer").frame(margins(9, 9)).show(ui, |ui| footer(ui, model));
        }
        ScrollArea::vertical().id_salt(model.screen.tab as usize).auto_shrink(false).show(
            ui,
            |ui| {
                margins(10, 10).show(ui, |ui| body(ui, model));
            },
        );
    });
}

fn tabs(ui: &mut Ui, model: &Model) {
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 1.0;
        let size = vec2(widgets::share(ui, TABS.len()), 44.0);
        for (digit, (tab, symbol, key)) in ('1'..).zip(TABS) {
            let (label, look) = (
                model.say(key),
                if model.screen.tab == tab { Look::Selected } else { Look::Quiet },
            );
            let (response, ink) = widgets::surface(ui, model, size, look, &label);
            let centre = response.rect.center();
            ui.painter().text(
                centre - vec2(0.0, 7.0),
                Align2::CENTER_CENTER,
                symbol,
                style::icons(19.0),
                ink,
            );
            widgets::fitted_text(
                ui,
                Rect::from_center_size(centre + vec2(0.0, 12.0), size - vec2(3.0, 0.0)),
                &label,
                10.5,
                ink,
            );
            let tip = format!(
                "{}  ({})",
                model.say(format!("{key}-tip")),
                Stroke::Command(digit).label()
            );
            if response.on_hover_text(tip).clicked() {
                model.send(Action::Show(tab));
            }
        }
    });
}
