//! The paper's Table 1, for the lab's position.

use bevy_egui::egui::{
    Align, Align2, Layout, RichText, Sense, Ui, WidgetInfo, WidgetType, pos2, vec2,
};
use egui_phosphor::regular as icon;
use tictactree::Value;
use tictactree::experiment::{Method, Row};

use crate::app::action::Action;
use crate::app::files::Export;
use crate::app::lab::{ExperimentAction, Series};
use crate::app::screen::Dialog;
use crate::app::ui::model::Model;
use crate::app::ui::style;
use crate::app::ui::widgets::{self, Button, Look};

/// Where each column ends, as a share of the width.
const COLUMNS: [f32; 5] = [0.44, 0.52, 0.7, 0.85, 1.0];
/// In less room than this, a row takes two lines.
const WIDE: f32 = 560.0;
const NARROW_COLUMNS: [f32; 5] = [0.88, 1.0, 0.36, 0.68, 1.0];

/// A card's title, with the buttons that run, cancel and export its series.
pub fn title(
    ui: &mut Ui,
    model: &Model,
    key: &str,
    series: &Series,
    run: ExperimentAction,
    export: Export,
) {
    widgets::row(ui, |ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let save = Button::plain(model, icon::EXPORT, String::new(), model.say("export-rows"));
            save.enabled(!series.rows.is_empty())
                .sends(ui, Action::Ask(Some(Dialog::Save(export))));
            match series.job {
                Some(_) => Button::new(model, icon::STOP, "stop")
                    .sends(ui, Action::Experiment(ExperimentAction::Cancel)),
                None => Button::new(model, icon::PLAY, &format!("run-{key}"))
                    .look(Look::Primary)
                    .sends(ui, Action::Experiment(run)),
            }
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                ui.add(
                    bevy_egui::egui::Label::new(
                        RichText::new(model.say(format!("{key}-title"))).font(style::strong(15.0)),
                    )
                    .truncate(),
                );
            });
        });
    });
}

fn figures(model: &Model, row: &Row) -> [String; 5] {
    let (words, more) = (&model.words, if row.finished { "" } else { "> " });
    let value = match (row.finished, row.value) {
        (false, _) => model.say("unfinished"),
        (_, Value::Unknown) => format!("≈ {}", row.score.unwrap_or(0.0)),
        (_, value) => model.say(format!("value-{value}")),
    };
    [
        value,
        row.best.map_or("—".into(), |cell| cell.to_string()),
        format!("{more}{}", words.number(row.nodes)),
        format!("{more}{}", words.time(row.seconds)),
        row.speedup.map_or("—".into(), |speedup| format!("{}×", words.decimal(speedup))),
    ]
}

pub fn show(ui: &mut Ui, model: &Model) {
    let (palette, series) = (model.palette, &model.experiment.table);
    widgets::card(ui, palette.panel, |ui| {
        title(ui, model, "table", series, ExperimentAction::RunTable, Export::Table);
        ui.spacing_mut().item_spacing.y = 0.0;
        let is_wide = ui.available_width() >= WIDE;
        let mut line = |name: String, figures: [String; 5], size: f32, ink, tip: Option<String>| {
            let (rect, response) = ui.allocate_exact_size(
                vec2(ui.available_width(), if is_wide { 25.0 } else { 40.0 }),
                Sense::hover(),
            );
            response.widget_info(|| {
                WidgetInfo::labeled(
                    WidgetType::Label,
                    true,
                    format!("{name}: {}", figures.join("; ")),
                )
            });
            ui.painter().hline(rect.x_range(), rect.top(), (1.0, palette.control));
            let middle = |second_line: bool| {
                rect.center().y
                    + if is_wide {
                        0.0
                    } else if second_line {
                        9.0
                    } else {
                        -9.0
                    }
            };
            ui.painter().text(
                pos2(rect.left(), middle(false)),
                Align2::LEFT_CENTER,
                name,
                style::strong(size),
                ink,
            );
            for (index, (figure, end)) in
                figures.into_iter().zip(if is_wide { COLUMNS } else { NARROW_COLUMNS }).enumerate()
            {
                ui.painter().text(
                    pos2(rect.left() + end * rect.width(), middle(index >= 2)),
                    Align2::RIGHT_CENTER,
                    figure,
                    style::plain(size),
                    ink,
                );
            }
            tip.map(|tip| response.on_hover_text(tip));
        };
        let heads =
            ["column-value", "column-move", "column-nodes", "column-time", "column-speedup"];
        line(
            model.say("column-algorithm"),
            heads.map(|key| model.say(key)),
            11.5,
            palette.muted,
            None,
        );
        for method in Method::all_for(model.lab.options) {
            let row = series.rows.iter().find(|row| row.algorithm == method);
            let waiting = if series.job.is_some() { "…" } else { "—" };
            let figures = row.map_or([waiting; 5].map(String::from), |row| figures(model, row));
            let ink =
                if row.is_some_and(|row| row.finished) { palette.text } else { palette.muted };
            line(
                model.say(format!("method-{method}")),
                figures,
                if is_wide { 13.0 } else { 12.0 },
                ink,
                Some(model.say(format!("method-{method}-tip"))),
            );
        }
    });
}
