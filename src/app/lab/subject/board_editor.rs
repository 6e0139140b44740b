//! The lab's position: set up by clicking, pasted, taken from the game, or an example.

use bevy_egui::egui::{Id, Sense, Stroke, Ui, WidgetInfo, WidgetType, vec2};
use tictactree::Variant;
use tictactree::textbook::Problem;

use super::example::Example;
use super::state::SubjectRequest;
use crate::app::lab::context::Lab;
use crate::app::services::clipboard::{ClipboardRequest, PASTE};
use crate::app::theme::grid::Grid;
use crate::app::theme::icon;
use crate::app::theme::sketch;
use crate::app::theme::widgets::{self, Button};

/// A board with more cells than this along a side gets the panel's whole width.
const SMALL_SIDE: usize = 6;
const SMALL_SIZE: f32 = 102.0;

pub fn show(ui: &mut Ui, lab: &Lab) {
    let rules = lab.subject.board.state.rules();
    if rules.width().max(rules.height()) <= SMALL_SIDE {
        ui.horizontal(|ui| {
            board(ui, lab, SMALL_SIZE);
            ui.vertical(|ui| sources(ui, lab));
        });
    } else {
        board(ui, lab, ui.available_width());
        sources(ui, lab);
    }
}

pub fn examples(ui: &mut Ui, lab: &Lab, examples: &[Example], problem: &Problem) {
    let name = |example: Example| lab.say(example.key());
    // Two examples may search one problem in different ways.
    let alike = examples.iter().copied().filter(|it| it.problem() == *problem);
    let current = alike.min_by_key(|it| it.searches().0 != lab.subject.recipe);
    let (shown, choices) = (
        current.map_or(lab.say("examples"), name),
        examples.iter().map(|&it| (Some(it), name(it))),
    );
    let picked = widgets::row(ui, |ui| {
        widgets::menu(ui, &lab.say("examples-tip"), shown, &current, choices)
    });
    if let Some(example) = picked.flatten() {
        lab.send(SubjectRequest::UseExample(example));
    }
}

fn sources(ui: &mut Ui, lab: &Lab) {
    examples(ui, lab, &Example::POSITIONS, &lab.subject.board.state.clone().into());
    Button::new(lab, icon::GRID_NINE, "use-game")
        .width(ui.available_width())
        .sends(ui, SubjectRequest::UseGame);
    widgets::row(ui, |ui| {
        let half = widgets::share(ui, 2);
        Button::icon(lab, icon::CLIPBOARD_TEXT, PASTE)
            .width(half)
            .sends(ui, ClipboardRequest::Read);
        Button::plain(lab, icon::ERASER, String::new(), lab.say("clear"))
            .width(half)
            .sends(ui, SubjectRequest::Clear);
    });
}

fn board(ui: &mut Ui, lab: &Lab, size: f32) {
    let subject = &lab.subject.board;
    let palette = &lab.palette;
    let rules = subject.state.rules();
    let height = if size > SMALL_SIZE {
        size * (rules.height() as f32 / rules.width() as f32).min(1.0)
    } else {
        size
    };
    let grid = Grid::filling(
        ui.allocate_exact_size(vec2(size, height), Sense::hover()).0.shrink(1.0),
        rules,
    );
    let edge = if lab.subject.objection.is_some() {
        Stroke::new(1.5, palette.danger)
    } else {
        Stroke::new(1.0, palette.grid)
    };
    if subject.is_edited_freely() {
        sketch::board(ui.painter(), palette, grid, subject.marks.iter().copied(), None, edge);
    } else {
        sketch::position(ui.painter(), palette, grid, &subject.state, None, edge);
    }
    let tip = lab.say(if subject.is_edited_freely() { "editor-tip" } else { "editor-play-tip" });
    let empty = lab.say("cell-empty");
    for cell in rules.cells() {
        let response = ui.interact(grid.square(cell), Id::new(("editor", cell)), Sense::click());
        let content = || {
            subject
                .marks
                .iter()
                .find(|(marked, _)| *marked == cell)
                .map_or(empty.clone(), |(_, mark)| mark.to_string())
        };
        response.widget_info(|| {
            WidgetInfo::labeled(WidgetType::Button, true, format!("{cell}, {}", content()))
        });
        widgets::focus_ring(ui, lab, &response);
        if response.on_hover_text(&tip).clicked() {
            lab.send(SubjectRequest::Cycle(cell));
        }
    }
}
