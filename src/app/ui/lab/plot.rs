//! The sweep over free cells, on a logarithmic scale.

use bevy_egui::egui::{Color32, Id, Ui};
use egui_plot::{Corner, GridMark, Legend, Line, MarkerShape, Plot, PlotUi, Points};
use tictactree::experiment::{Method, Spread, Summary, Sweep};

use super::table;
use crate::app::files::Export;
use crate::app::lab::ExperimentAction;
use crate::app::ui::model::Model;
use crate::app::ui::widgets::{self, choice};
use crate::app::words::phrase;

/// The card's height less the plot's.
const CHROME: f32 = 132.0;

/// What the plot shows: a board by its index, and times or else nodes.
#[derive(Clone, Copy)]
struct Shown {
    board: usize,
    times: bool,
}

pub fn show(ui: &mut Ui, model: &Model, height: f32) {
    let (series, boards, id) = (&model.experiment.sweep, Sweep::default().boards, Id::new("plot"));
    let mut shown = ui.data(|data| data.get_temp(id)).unwrap_or(Shown { board: 1, times: true });
    widgets::card(ui, model.palette.panel, |ui| {
        table::title(ui, model, "sweep", series, ExperimentAction::RunSweep, Export::Sweep);
        if let Some(job) = &series.job {
            widgets::progress(ui, model, job.control.depth(), series.steps);
        }
        if series.rows.is_empty() {
            return widgets::note(ui, model, "sweep-intro");
        }
        ui.columns_const(|[left, right]| {
            let name = |(index, board): (usize, &tictactree::Rules)| {
                (
                    index,
                    format!("{}×{}", board.width(), board.height()),
                    model.say(crate::app::ui::names::board(*board)),
                )
            };
            shown.board = widgets::segments(
                left,
                model,
                shown.board,
                &boards.iter().enumerate().map(name).collect::<Vec<_>>(),
            )
            .unwrap_or(shown.board);
            let measures =
                [choice(model, true, "column-time"), choice(model, false, "column-nodes")];
            shown.times =
                widgets::segments(right, model, shown.times, &measures).unwrap_or(shown.times);
        });
        let summaries: Vec<&Summary> =
            series.summary.iter().filter(|summary| summary.board == boards[shown.board]).collect();
        plot(ui, model, &summaries, shown.times, (height - CHROME).max(240.0));
        widgets::note(ui, model, "sweep-legend");
    });
    ui.data_mut(|data| data.insert_temp(id, shown));
}

fn plot(ui: &mut Ui, model: &Model, summaries: &[&Summary], times: bool, height: f32) {
    let figure = |power: f64| {
        if times {
            model.words.time(10f64.powf(power))
        } else {
            model.words.number(10f64.powf(power).round() as u64)
        }
    };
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
    let palette = model.palette;
    let looks = [
        (palette.danger, MarkerShape::Circle),
        (palette.mark(tictactree::Mark::X), MarkerShape::Square),
        (palette.caution, MarkerShape::Diamond),
        (palette.text, MarkerShape::Up),
        (palette.accent, MarkerShape::Down),
    ];
    plot.show(ui, |plot| {
        for (&method, look) in Method::ALL.iter().zip(looks) {
            let own = summaries.iter().filter(|summary| summary.algorithm == method);
            let spreads = own.map(|summary| {
                (summary.free as f64, if times { summary.seconds } else { summary.nodes })
            });
            curve(plot, &model.say(format!("method-{method}")), look, spreads.collect());
        }
    });
}

/// Medians joined by a line, each with a stroke for its range. Unfinished runs are not drawn.
fn curve(
    plot: &mut PlotUi,
    name: &str,
    (colour, marker): (Color32, MarkerShape),
    spreads: Vec<(f64, Spread)>,
) {
    let point = |free: f64, figure: Option<f64>| {
        figure.filter(|&figure| figure > 0.0).map(|figure| [free, figure.log10()])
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
    plot.points(Points::new(name, medians).color(colour).shape(marker).radius(3.5));
}
