//! The panel beside or under the board: its tabs, and the feature whose tab is open.

use bevy::prelude::World;
use bevy_egui::egui::{Frame, Margin, Panel, ScrollArea, Ui, Vec2};

use super::tabs;
use crate::app::services::overlay::Layout;
use crate::app::services::screen::Screen;
use crate::app::theme::palette::Palette;
use crate::app::theme::widgets::{draw, set_panel_height};
use crate::app::{games, lab, learn, options, play, study};

const LEAST_WIDTH: f32 = 272.0;
const MOST_WIDTH: f32 = 340.0;
/// The panel under the board is no wider than this, however wide the window is.
const MOST_WIDTH_BELOW: f32 = 560.0;
/// The share of an upright window's height that the board may take.
const BOARD_SHARE: f32 = 0.6;
/// What the panel needs under the board.
const LEAST_HEIGHT: f32 = 300.0;

pub fn layout_for(window: Vec2) -> Layout {
    if window.x - LEAST_WIDTH < window.x.min(window.y - LEAST_HEIGHT) {
        Layout::Below
    } else if window.x - 2.0 * MOST_WIDTH >= (0.8 * window.y).max(480.0) {
        Layout::Wide
    } else {
        Layout::Beside
    }
}

fn margins(top: i8, bottom: i8) -> Frame {
    Frame::new().inner_margin(Margin { left: 12, right: 12, top, bottom })
}

pub fn show(world: &mut World, ui: &mut Ui, screen: Screen, layout: Layout) {
    let window = ui.available_size();
    let ground = Frame::new().fill(world.resource::<Palette>().panel);
    let panel = match layout {
        Layout::Below => {
            let board = window.x.min(BOARD_SHARE * window.y).min(window.y - LEAST_HEIGHT);
            let aside = ((window.x - MOST_WIDTH_BELOW) / 2.0).clamp(0.0, i8::MAX.into());
            let ground = ground.inner_margin(Margin::symmetric(aside as i8, 0));
            Panel::bottom("below").exact_size((window.y - board).round()).frame(ground)
        }
        _ => {
            let width = (window.x - window.y).clamp(LEAST_WIDTH, MOST_WIDTH).round();
            Panel::right("side").exact_size(width).frame(ground)
        }
    };
    panel.resizable(false).show(ui, |ui| column(world, ui, screen, layout));
    // The tabs stay where they are, so the second column comes between them and the board.
    if layout == Layout::Wide && screen == Screen::Study {
        let second = Panel::right("analysis").exact_size(MOST_WIDTH).frame(ground);
        second.resizable(false).show(ui, |ui| {
            ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
                margins(12, 10).show(ui, |ui| draw(world, study::analysis_column, ui));
            });
        });
    }
}

fn column(world: &mut World, ui: &mut Ui, screen: Screen, layout: Layout) {
    let (edge, gap) = if layout == Layout::Below { (2, 6) } else { (5, 10) };
    set_panel_height(ui, ui.available_height());
    let frame = Frame::new().inner_margin(Margin::symmetric(5, edge));
    Panel::top("tabs").frame(frame).show(ui, |ui| draw(world, tabs::show, ui));
    if screen != Screen::Options {
        Panel::bottom(ui.id().with(screen)).frame(margins(gap, gap)).show(ui, |ui| match screen {
            Screen::Play => draw(world, play::footer, ui),
            Screen::Learn => draw(world, learn::footer, ui),
            Screen::Study => draw(world, study::footer, ui),
            Screen::Editor => draw(world, study::editor::footer, ui),
            Screen::Lab => draw(world, lab::footer, ui),
            Screen::Games => draw(world, games::footer, ui),
            Screen::Options => {}
        });
    }
    ScrollArea::vertical().id_salt(screen).auto_shrink(false).show(ui, |ui| {
        let room = ui.available_height() - 2.0 * f32::from(gap);
        margins(gap, gap).show(ui, |ui| {
            // A list that takes the rest of the panel ends here.
            ui.set_max_height(room);
            // That also stops the cursor there, so without a scope further rows would overlap.
            ui.scope(|ui| match screen {
                Screen::Play => draw(world, play::body, ui),
                Screen::Learn => draw(world, learn::body, ui),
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
