//! The sweep over free cells, on a logarithmic scale.

use bevy_egui::egui::{Color32, Ui, vec2};
use egui_plot::{AxisHints, GridMark, Line, Plot, PlotUi, Points};
use tictactree::Rules;
use tictactree::teaching::experiment::{Method, Spread, Sweep};

use super::state::TimingRequest;
use super::table;
use crate::app::lab::context::Lab;
use crate::app::lab::report::{Measure, Plotted, method_name};
use crate::app::lab::sharing::Finding;
use crate::app::services::phrase::phrase;
use crate::app::theme::widgets::{self, Look, choice};
use crate::app::theme::{names, style};

/// The card's height less the plot's.
const CHROME: f32 = 166.0;

pub fn show(ui: &mut Ui, lab: &Lab, height: f32) {
    let (series, shown) = (&lab.experiment.sweep, lab.experiment.plotted);
    widgets::card(ui, lab.palette.panel, |ui| {
        table::title(ui, lab, "sweep", series, TimingRequest::RunSweep, Finding::Sweep);
        if let Some(job) = &series.job {
            widgets::progress(ui, lab, job.control.done(), series.steps);
        }
        let picked = ui.columns_const(|[left, right]| {
            let name = |board: Rules| {
                (
                    board,
                    format!("{}×{}", board.width(), board.height()),
                    lab.say(names::board(board)),
                )
            };
            let boards: Vec<_> = Sweep::default().boards.into_iter().map(name).collect();
            let measures = [Measure::Time, Measure::Nodes].map(|it| choice(lab, it, it.key()));
            Plotted {
                board: widgets::segments(left, lab, shown.board, &boards).unwrap_or(shown.board),
                measure: widgets::segments(right, lab, shown.measure, &measures)
                    .unwrap_or(shown.measure),
                hidden: shown.hidden,
            }
        });
        if picked != shown {
            lab.send(TimingRequest::Plot(picked));
        }
        plot(ui, lab, shown, (height - CHROME - 30.0 * (lab.enlargement() - 1.0)).max(200.0));
        legend(ui, lab, shown);
        let limit = lab.text.time(lab.experiment.sweep_limit.as_secs_f64());
        widgets::note(ui, lab, phrase("sweep-legend").with("limit", limit));
    });
}

/// Each method's colour, on a button that hides it here and in what is exported.
fn legend(ui: &mut Ui, lab: &Lab, shown: Plotted) {
    let size = 12.0 * lab.enlargement();
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(3.0, 3.0);
        for (index, &method) in Method::ALL.iter().enumerate() {
            let (name, is_hidden) = (method_name(&lab.text, method), shown.hidden[index]);
            let width = ui
                .painter()
                .layout_no_wrap(name.clone(), style::plain(size), Color32::WHITE)
                .size()
                .x;
            let look = if is_hidden { Look::Quiet } else { Look::Plain };
            let (response, ink) =
                widgets::surface(ui, lab, vec2(width + 32.0, 2.0 * size), look, &name);
            let colour = if is_hidden { lab.palette.grid } else { lab.palette.series(index) };
            ui.painter().circle_filled(response.rect.left_center() + vec2(12.0, 0.0), 4.5, colour);
            let label = response.rect.with_min_x(response.rect.left() + 16.0);
            widgets::fitted_text(ui, label, &name, size, ink);
            if response.on_hover_text(lab.say("series-tip")).clicked() {
                let mut hidden = shown.hidden;
                hidden[index] = !is_hidden;
                lab.send(TimingRequest::Plot(Plotted { hidden, ..shown }));
            }
        }
    });
}

fn plot(ui: &mut Ui, lab: &Lab, shown: Plotted, height: f32) {
    let scale = lab.enlargement();
    let figure = |power: f64| shown.measure.format(&lab.text, 10f64.powf(power));
    let whole_numbers = |input: egui_plot::GridInput, step_size| {
        let range = input.bounds.0.ceil() as i32..=input.bounds.1.floor() as i32;
        range.take(100).map(|value| GridMark { value: value.into(), step_size }).collect()
    };
    let plot = Plot::new("sweep")
        .height(height)
        .custom_x_axes(vec![
            AxisHints::new_x().label(lab.say("free-cells")).label_spacing(20.0..=30.0),
        ])
        .y_axis_min_width(56.0 * scale)
        .y_axis_formatter(|mark, _| figure(mark.value))
        .y_grid_spacer(|input| whole_numbers(input, 2.0))
        .x_grid_spacer(|input| {
            let marks: Vec<GridMark> = whole_numbers(input, 4.0);
            marks.into_iter().filter(|mark| mark.value % 2.0 == 0.0).collect()
        })
        .label_formatter(|hover| match hover {
            egui_plot::HoverPosition::NearDataPoint { plot_name, position, .. } => Some(
                lab.say(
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
        .grid_color(lab.palette.grid)
        .show_background(false);
    let usual = ui.style().clone();
    // The axes take the type of body text.
    ui.style_mut().text_styles.values_mut().for_each(|font| font.size *= scale);
    plot.show(ui, |plot| {
        for (index, method) in shown.methods() {
            let spreads = shown.spreads(&lab.experiment.sweep.summary, method);
            curve(plot, &method_name(&lab.text, method), lab.palette.series(index), scale, spreads);
        }
    });
    ui.set_style(usual);
}

/// Medians joined by a line, each with a stroke for its range. Unfinished runs are not drawn.
fn curve(
    plot: &mut PlotUi,
    name: &str,
    colour: Color32,
    scale: f32,
    spreads: Vec<(usize, Spread)>,
) {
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
    plot.line(Line::new(name, medians.clone()).color(colour).width(1.8 * scale));
    plot.points(Points::new(name, medians).color(colour).radius(3.5 * scale));
}
