//! The Tree page beside the panel: one search or two, their counts, and the passes of a deepening one.

use bevy_egui::egui::{Frame, Margin, Panel, Rect, Sense, Ui, WidgetInfo, WidgetType, vec2};

use super::camera::Camera;
use super::state::{Side, TreeRequest};
use super::{canvas, playback};
use crate::app::lab::context::Lab;
use crate::app::lab::subject::recipe::Twin;
use crate::app::services::phrase::phrase;
use crate::app::theme::widgets;

/// At most so many passes are listed, around the one that is shown.
const LISTED_PASSES: usize = 6;
const PASS_WIDTH: f32 = 140.0;

pub fn show(ui: &mut Ui, lab: &Lab, cameras: &mut [Camera; 2]) {
    let margin = Margin::symmetric(10, if lab.is_low() { 5 } else { 10 });
    let strip =
        Panel::bottom("playback").frame(Frame::new().fill(lab.palette.panel).inner_margin(margin));
    strip.resizable(false).show(ui, |ui| {
        if lab.is_projected() { playback::projected(ui, lab) } else { playback::show(ui, lab) }
    });
    if lab.tree.first.passes.len() > 1 {
        let bar = Frame::new().fill(lab.palette.panel).inner_margin(Margin::symmetric(10, 6));
        Panel::top("passes").frame(bar).resizable(false).show(ui, |ui| passes(ui, lab));
    }
    let room = ui.allocate_exact_size(ui.available_size(), Sense::hover()).0;
    let [first, second] = cameras;
    let Some(twin) = lab.subject.twin() else {
        return canvas::search(ui, lab, Side::First, room, first);
    };
    let halves = match room.width() > 0.8 * room.height() {
        true => room.split_left_right_at_fraction(0.5),
        false => room.split_top_bottom_at_fraction(0.5),
    };
    for (side, half, camera) in [(Side::First, halves.0, first), (Side::Second, halves.1, second)] {
        let height = if lab.is_projected() { 34.0 } else { 28.0 };
        let (head, rest) = half.split_top_bottom_at_y(half.top() + height);
        canvas::search(ui, lab, side, rest, camera);
        count(ui, lab, twin, side, head);
    }
    if halves.1.left() > room.left() {
        ui.painter().vline(halves.1.left(), halves.1.y_range(), (1.0, lab.palette.grid));
    }
}

/// What sets a search apart, and the nodes that it has visited.
fn count(ui: &mut Ui, lab: &Lab, twin: Twin, side: Side, rect: Rect) {
    let (run, first) = (lab.tree.run(side), lab.subject.recipe);
    let name = twin
        .name(&lab.subject.problem(), if side == Side::First { first } else { twin.recipe(first) });
    let (total, is_finished) = run.nodes();
    let nodes = if run.is_over() {
        lab.text.nodes(total, is_finished)
    } else {
        lab.text.nodes(run.visited(), true)
    };
    let text = lab.say(phrase("search-count").nest("search", name).nest("nodes", nodes));
    let response = ui.interact(rect, ui.id().with(side), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, &text));
    ui.painter().rect_filled(rect, 0, lab.palette.panel);
    widgets::fitted_text(
        ui,
        rect.shrink2(vec2(6.0, 0.0)),
        &text,
        0.52 * rect.height(),
        lab.palette.text,
    );
}

fn passes(ui: &mut Ui, lab: &Lab) {
    let run = &lab.tree.first;
    let count = ((ui.available_width() / PASS_WIDTH) as usize).clamp(3, LISTED_PASSES);
    let start = (run.pass + 2).min(run.passes.len()).saturating_sub(count);
    let listed = run.passes.iter().enumerate().skip(start).take(count);
    let choices: Vec<_> = listed
        .map(|(index, pass)| {
            let (answer, depth) = (pass.tree.answer(), index + 1);
            let is_done = index < run.pass || index == run.pass && pass.is_over();
            let label = match answer.best.filter(|_| is_done) {
                Some(cell) => phrase("pass-done")
                    .with("cell", cell)
                    .nest("nodes", lab.text.nodes(answer.nodes, true)),
                None => phrase("pass"),
            };
            (index, lab.say(label.count("depth", depth)), lab.say("pass-tip"))
        })
        .collect();
    if let Some(pass) = widgets::segments(ui, lab, run.pass, &choices) {
        lab.send(TreeRequest::Seek(run.start_of(pass + 1) - 1));
    }
}
