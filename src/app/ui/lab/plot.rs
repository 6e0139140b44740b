//! The sweep over free cells, on a logarithmic scale.

use bevy_egui::egui::{Color32, RichText, Ui, UiBuilder, vec2};
use egui_phosphor::regular as icon;
use egui_plot::{Corner, GridMark, Legend, Line, Plot, PlotUi, Points};
use tictactree::Rules;
use tictactree::experiment::{Method, Spread, Sweep};

use super::table;
use crate::app::action::Action;
use crate::app::files::Export;
use crate::app::lab::ExperimentAction;
use crate::app::lab::report::{Measure, Plotted, method_name};
use crate::app::names;
use crate::app::ui::model::Model;
use crate::app::ui::style;
use crate::app::ui::widgets::{self, choice};
use crate::app::words::phrase;

/// The card's height less the plot's.
const CHROME: f32 = 132.0;

pub fn show(ui: &mut Ui, model: &Model, height: f32) {
    let (series, shown) = (&model.experiment.sweep, model.experiment.plotted);
    widgets::card(ui, model.palette.panel, |ui| {
        table::title(ui, model, "sweep", series, ExperimentAction::RunSweep, Export::Sweep);
        if let Some(job) = &series.job {
            widgets::progress(ui, model, job.control.done(), series.steps);
        }
        if series.rows.is_empty() {
            return invitation(ui, model, height - 56.0);
        }
        let picked = ui.columns_const(|[left, right]| {
            let name = |board: Rules| {
                (
                    board,
                    format!("{}×{}", board.width(), board.height()),
                    model.say(names::board(board)),
                )
            };
            let boards: Vec<_> = Sweep::default().boards.into_iter().map(name).collect();
            let measures = [Measure::Time, Measure::Nodes].map(|it| choice(model, it, it.key()));
            Plotted {
                board: widgets::segments(left, model, shown.board, &boards).unwrap_or(shown.board),
                measure: widgets::segments(right, model, shown.measure, &measures)
                    .unwrap_or(shown.measure),
            }
        });
        if picked != shown {
            model.send(Action::Experiment(ExperimentAction::Plot(picked)));
        }
        plot(ui, model, shown, (height - CHROME).max(240.0));
        widgets::note(ui, model, "sweep-legend");
    });
}

/// Stands where the plot will be.
fn invitation(ui: &mut Ui, model: &Model, height: f32) {
    ui.vertical_centered(|ui| {
        ui.set_min_height(height.max(0.0));
        ui.add_space((0.5 * height - 76.0).max(0.0));
        let symbol = RichText::new(icon::CHART_LINE_UP).font(style::icons(48.0));
        ui.label(symbol.color(model.palette.accent));
        let margin = (0.5 * ui.available_width() - 210.0).max(0.0);
        let room = ui.available_rect_before_wrap().shrink2(vec2(margin, 0.0));
        ui.scope_builder(UiBuilder::new().max_rect(room), |ui| {
            ui.label(RichText::new(model.say("sweep-intro")).color(model.palette.muted));
        });
    });
}

fn plot(ui: &mut Ui, model: &Model, shown: Plotted, height: f32) {
    let figure = |power: f64| shown.measure.format(&model.words, 10f64.powf(power));
    let whole_numbers = |input: egui_plot::GridInput, step_size| {
        let range = input.bounds.0.ceil() as i32..=input.bounds.1.floor() as i32;
        range.take(100).map(|value| GridMark { value: value.into(), step_size }).collect()
    };
    let plot = Plot::new("sweep")
        .height(height)
        .legend(Legend::default().position(Corner::LeftTop).follow_insertion_order(true))
        .x_axis_label(model.say("free-cells"))
        .y_axis_min_width(56.0)
        .y_axis_formatter(|mark, _| figure(mark.value))
        .y_grid_spacer(|input| whole_numbers(input, 2.0))
        .x_grid_spacer(|input| {
            let marks: Vec<GridMark> = whole_numbers(input, 4.0);
            marks.into_iter().filter(|mark| mark.value % 2.0 == 0.0).collect()
        })
        .label_formatter(|hover| match hover {
            egui_plot::HoverPosition::NearDataPoint { plot_name, position, .. } => Some(
                model.say(
                    phrase("plot-point")
                        .with("method", plot_name)
                        .with("free", position.x)
                        .with("figure", figure(position.y)),
                ),
            ),
            _ => None,
        })
        .allow_drag(false)
        .allow_zoom(false)
        .allow_scroll(false)
        .allow_boxed_zoom(false)
        .grid_color(model.palette.grid)
        .show_background(false);
    plot.show(ui, |plot| {
        for (index, &method) in Method::ALL.iter().enumerate() {
            let spreads = shown.spreads(&model.experiment.sweep.summary, method);
            curve(plot, &method_name(&model.words, method), model.palette.series(index), spreads);
        }
    });
}

/// Medians joined by a line, each with a stroke for its range. Unfinished runs are not drawn.
fn curve(plot: &mut PlotUi, name: &str, colour: Color32, spreads: Vec<(usize, Spread)>) {
    let point = |free: usize, figure: Option<f64>| {
        figure.filter(|&figure| figure > 0.0).map(|figure| [free as f64, figure.log10()])
    };
    let medians: Vec<[f64; 2]> =
        spreads.iter().filter_map(|&(free, spread)| point(free, spread.median)).collect();
    for (free, spread) in spreads {
        let ends: Vec<[f64; 2]> = [spread.min, spread.max.or(spread.median)]
            .into_iter()
            .filter_map(|end| point(free, end))
            .collect();
        plot.line(Line::new(name, ends).color(colour).width(0.6));
    }
    plot.line(Line::new(name, medians.clone()).color(colour).width(1.8));
    plot.points(Points::new(name, medians).color(colour).radius(3.5));
}
