//! The lab's position: set up by clicking, pasted, taken from the game, or an example.

use bevy_egui::egui::{Id, Label, RichText, Sense, Stroke, Ui, WidgetInfo, WidgetType, vec2};
use egui_phosphor::regular as icon;

use crate::app::action::Action;
use crate::app::lab::{Example, TreeAction};
use crate::app::screen::Grid;
use crate::app::shortcuts::Shortcut;
use crate::app::ui::model::Model;
use crate::app::ui::sketch;
use crate::app::ui::widgets::{self, Button};
use crate::app::words::phrase;

/// A board with more cells than this along a side gets the panel's whole width.
const SMALL_SIDE: usize = 6;
const SMALL_SIZE: f32 = 102.0;

pub fn show(ui: &mut Ui, model: &Model) {
    widgets::heading(ui, model, "position");
    let rules = model.lab.position.rules();
    if rules.width().max(rules.height()) <= SMALL_SIDE {
        ui.horizontal(|ui| {
            board(ui, model, SMALL_SIZE);
            ui.vertical(|ui| sources(ui, model));
        });
    } else {
        board(ui, model, ui.available_width());
        sources(ui, model);
    }
    if let Some(problem) = &model.lab.problem {
        let text = model.say(phrase("impossible").nest("cause", problem.clone()));
        ui.add(Label::new(RichText::new(text).small().color(model.palette.danger)).wrap());
    }
}

fn sources(ui: &mut Ui, model: &Model) {
    let width = ui.available_width();
    for (example, key) in [(Example::Paper, "example-paper"), (Example::Horizon, "example-horizon")]
    {
        Button::new(model, "", key)
            .width(width)
            .sends(ui, Action::Tree(TreeAction::UseExample(example)));
    }
    widgets::row(ui, |ui| {
        let third = widgets::share(ui, 3);
        let button =
            |symbol, tip| Button::plain(model, symbol, String::new(), model.say(tip)).width(third);
        button(icon::GRID_NINE, "use-game").sends(ui, Action::Tree(TreeAction::UseGame));
        Button::icon(model, icon::CLIPBOARD_TEXT, Shortcut::Paste)
            .width(third)
            .sends(ui, Action::ReadClipboard);
        button(icon::ERASER, "clear").sends(ui, Action::Tree(TreeAction::Clear));
    });
}

fn board(ui: &mut Ui, model: &Model, size: f32) {
    let (lab, palette, rules) = (&model.lab, model.palette, model.lab.position.rules());
    let height = if size > SMALL_SIZE {
        size * (rules.height() as f32 / rules.width() as f32).min(1.0)
    } else {
        size
    };
    let grid = Grid::filling(
        ui.allocate_exact_size(vec2(size, height), Sense::hover()).0.shrink(1.0),
        rules,
    );
    let edge = if lab.problem.is_some() {
        Stroke::new(1.5, palette.danger)
    } else {
        Stroke::new(1.0, palette.grid)
    };
    sketch::board(ui.painter(), palette, grid, lab.marks.iter().copied(), None, edge);
    let (tip, empty) = (model.say("editor-tip"), model.say("cell-empty"));
    for cell in rules.cells() {
        let response = ui.interact(grid.square(cell), Id::new(("editor", cell)), Sense::click());
        let content = || {
            lab.marks
                .iter()
                .find(|(marked, _)| *marked == cell)
                .map_or(empty.clone(), |(_, mark)| mark.to_string())
        };
        response.widget_info(|| {
            WidgetInfo::labeled(WidgetType::Button, true, format!("{cell}, {}", content()))
        });
        widgets::focus_ring(ui, model, &response);
        if response.on_hover_text(&tip).clicked() {
            model.send(Action::Tree(TreeAction::Cycle(cell)));
        }
    }
}
