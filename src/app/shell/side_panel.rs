//! The side panel: its tabs, and the feature whose tab is open.

use bevy::prelude::World;
use bevy_egui::egui::{Frame, Margin, Panel, ScrollArea, Ui};

use super::tabs;
use crate::app::services::screen::Screen;
use crate::app::theme::palette::Palette;
use crate::app::theme::widgets::draw;
use crate::app::{games, lab, options, play, puzzles, study};

const WIDTH: f32 = 304.0;
const NARROW_WIDTH: f32 = 272.0;

pub fn show(world: &mut World, ui: &mut Ui, screen: Screen) {
    let width = if ui.available_width() < 760.0 { NARROW_WIDTH } else { WIDTH };
    let margins =
        |top, bottom| Frame::new().inner_margin(Margin { left: 12, right: 12, top, bottom });
    let ground = Frame::new().fill(world.resource::<Palette>().panel);
    Panel::right("side").resizable(false).exact_size(width).frame(ground).show(ui, |ui| {
        Panel::top("tabs")
            .frame(Frame::new().inner_margin(5))
            .show(ui, |ui| draw(world, tabs::show, ui));
        let footer = Panel::bottom("footer").frame(margins(9, 9));
        match screen {
            Screen::Play => _ = footer.show(ui, |ui| draw(world, play::footer, ui)),
            Screen::Puzzles => _ = footer.show(ui, |ui| draw(world, puzzles::footer, ui)),
            Screen::Study => _ = footer.show(ui, |ui| draw(world, study::footer, ui)),
            Screen::Editor => _ = footer.show(ui, |ui| draw(world, study::editor::footer, ui)),
            Screen::Lab => _ = footer.show(ui, |ui| draw(world, lab::footer, ui)),
            _ => {}
        }
        ScrollArea::vertical().id_salt(screen).auto_shrink(false).show(ui, |ui| {
            margins(10, 10).show(ui, |ui| match screen {
                Screen::Play => draw(world, play::body, ui),
                Screen::Puzzles => draw(world, puzzles::body, ui),
                Screen::Study => {
                    draw(world, study::page, ui);
                    draw(world, games::explorer_page, ui);
                    draw(world, study::moves, ui);
                }
                Screen::Editor => draw(world, study::editor::body, ui),
                Screen::Lab => draw(world, lab::body, ui),
                Screen::Games => draw(world, games::body, ui),
                Screen::Options => draw(world, options::body, ui),
            });
        });
    });
}
