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
    let name = |example| {
        model.say(match example {
            Example::Paper => "example-paper",
            Example::Pruning => "example-pruning",
            Example::Horizon => "example-horizon",
        })
    };
    let current =
        Example::ALL.into_iter().find(|it| it.position_and_depth().0 == model.lab.position);
    let (shown, choices) =
        (current.map_or(model.say("examples"), name), Example::ALL.map(|it| (Some(it), name(it))));
    let picked = widgets::row(ui, |ui| {
        widgets::menu(ui, &model.say("examples-tip"), shown, &current, choices.into_iter())
    });
    if let Some(example) = picked.flatten() {
        model.send(Action::Tree(TreeAction::UseExample(example)));
    }
    Button::new(model, icon::GRID_NINE, "use-game")
        .width(ui.available_width())
        .sends(ui, Action::Tree(TreeAction::UseGame));
    widgets::row(ui, |ui| {
        let half = widgets::share(ui, 2);
        Button::icon(model, icon::CLIPBOARD_TEXT, Shortcut::Paste)
            .width(half)
            .sends(ui, Action::ReadClipboard);
        Button::plain(model, icon::ERASER, String::new(), model.say("clear"))
            .width(half)
            .sends(ui, Action::Tree(TreeAction::Clear));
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
