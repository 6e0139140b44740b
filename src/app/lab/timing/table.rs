//! The paper's Table 1, for the lab's position.

use bevy_egui::egui::{
    Align, Align2, Color32, Layout, Rect, Response, RichText, Sense, Ui, WidgetInfo, WidgetType,
    vec2,
};
use tictactree::teaching::experiment::Method;

use super::state::{Series, TimingRequest};
use crate::app::lab::context::Lab;
use crate::app::lab::report::{self, COLUMNS};
use crate::app::lab::sharing::{Finding, ShareRequest};
use crate::app::services::phrase::phrase;
use crate::app::theme::icon;
use crate::app::theme::style;
use crate::app::theme::widgets::{self, Button, Look};

/// Where each column ends, as a share of the width. A narrow table leaves the first two out.
const WIDE_ENDS: [Option<f32>; 5] = [Some(0.46), Some(0.54), Some(0.72), Some(0.86), Some(1.0)];
const NARROW_ENDS: [Option<f32>; 5] = [None, None, Some(0.6), Some(0.8), Some(1.0)];
const WIDE: f32 = 600.0;
const ROW_HEIGHT: f32 = 25.0;

/// A card's title, with the buttons that run, cancel and export its series.
pub fn title(
    ui: &mut Ui,
    lab: &Lab,
    key: &str,
    series: &Series,
    run: TimingRequest,
    finding: Finding,
) {
    widgets::row(ui, |ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let save =
                Button::plain(lab, icon::EXPORT, String::new(), lab.say(format!("export-{key}")));
            save.enabled(!series.rows.is_empty()).sends(ui, ShareRequest::Choose(finding));
            let copy = Button::plain(lab, icon::COPY, String::new(), lab.say("copy-table"));
            copy.enabled(!series.rows.is_empty()).sends(ui, ShareRequest::CopyTable(finding));
            match series.job {
                Some(_) => Button::new(lab, icon::STOP, "stop").sends(ui, TimingRequest::Cancel),
                None => Button::new(lab, icon::PLAY, &format!("run-{key}"))
                    .look(Look::Primary)
                    .sends(ui, run),
            }
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                ui.add(
                    bevy_egui::egui::Label::new(
                        RichText::new(lab.say(format!("{key}-title"))).font(style::strong(15.0)),
                    )
                    .truncate(),
                );
            });
        });
    });
}

fn line(
    ui: &mut Ui,
    lab: &Lab,
    name: String,
    figures: [String; 5],
    (size, height): (f32, f32),
    ink: Color32,
) -> Response {
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
    response.widget_info(|| {
        WidgetInfo::labeled(WidgetType::Label, true, format!("{name}: {}", figures.join("; ")))
    });
    let (ends, size) = if rect.width() >= WIDE {
        (WIDE_ENDS, size)
    } else {
        (NARROW_ENDS, size.min(rect.width() / 27.0))
    };
    ui.painter().hline(rect.x_range(), rect.top(), (1.0, lab.palette.control));
    let mut room = rect;
    for (figure, end) in figures.into_iter().zip(ends) {
        if let Some(at) = end.map(|end| rect.lerp_inside(vec2(end, 0.5))) {
            let taken =
                ui.painter().text(at, Align2::RIGHT_CENTER, figure, style::plain(size), ink);
            room.max.x = room.max.x.min(taken.left() - 4.0);
        }
    }
    widgets::clipped_text_in(ui, room, name, style::strong(size), ink);
    response
}

/// A run's share of the most nodes, between the `widths` of the longest name and of the longest value.
fn bar(ui: &Ui, line: Rect, widths: [f32; 2], share: f32, colour: Color32) {
    let (left, right) =
        (line.left() + widths[0] + 10.0, line.left() + 0.46 * line.width() - widths[1] - 10.0);
    let across = left..=left + (share * (right - left)).max(2.0);
    let rows = line.y_range().shrink(0.32 * line.height());
    ui.painter().rect_filled(Rect::from_x_y_ranges(across, rows), 2, colour);
}

/// Its rows grow to fill `room`, if that is more than they need.
pub fn show(ui: &mut Ui, lab: &Lab, room: f32) {
    let palette = &lab.palette;
    let (series, scale) = (&lab.experiment.table, lab.enlargement());
    let height = (room / 8.5).clamp(scale * ROW_HEIGHT, 2.4 * scale * ROW_HEIGHT);
    let width = |text: String| {
        ui.painter().layout_no_wrap(text, style::strong(13.0 * scale), palette.text).size().x
    };
    let names = Method::ALL.iter().map(|&method| width(report::method_name(&lab.text, method)));
    let values = series.rows.iter().map(|row| width(report::figures(&lab.text, row)[0].clone()));
    let widths = [names.fold(0.0, f32::max), values.fold(0.0, f32::max)];
    widgets::card(ui, palette.panel, |ui| {
        title(ui, lab, "table", series, TimingRequest::RunTable, Finding::Table);
        ui.spacing_mut().item_spacing.y = 0.0;
        let heads = COLUMNS.map(|key| lab.say(key));
        line(
            ui,
            lab,
            lab.say("column-algorithm"),
            heads,
            (11.5 * scale, scale * ROW_HEIGHT),
            palette.muted,
        );
        let most_nodes = series.rows.iter().map(|row| row.nodes).fold(1, u64::max);
        for (index, method) in Method::all_for(lab.subject.recipe.options).enumerate() {
            let row = series.rows.iter().find(|row| row.algorithm == method);
            let waiting = if series.job.is_some() { "…" } else { "—" };
            let figures =
                row.map_or([waiting; 5].map(String::from), |row| report::figures(&lab.text, row));
            let ink =
                if row.is_some_and(|row| row.finished) { palette.text } else { palette.muted };
            let shown = line(
                ui,
                lab,
                report::method_name(&lab.text, method),
                figures,
                (13.0 * scale, height),
                ink,
            );
            if let Some(row) = row.filter(|_| shown.rect.width() >= WIDE) {
                bar(
                    ui,
                    shown.rect,
                    widths,
                    row.nodes as f32 / most_nodes as f32,
                    palette.series(index),
                );
            }
            shown.on_hover_text(lab.say(format!("method-{method}-tip")));
        }
        let finished = series.rows.iter().find(|row| row.finished);
        if let Some(row) = finished.filter(|_| ui.available_width() < WIDE) {
            let [value, cell, ..] = report::figures(&lab.text, row);
            ui.add_space(4.0);
            widgets::note(ui, lab, phrase("table-answer").with("value", value).with("cell", cell));
        }
    });
}
