//! A guess at the depth limit, opened to show the lines that it was counted from.

use bevy_egui::egui::{Label, RichText, ScrollArea, Sense, Stroke, Ui, vec2};
use tictactree::textbook::{Feature, Guess, Problem};
use tictactree::{GameState, Mark, Variant};

use super::state::TreeRequest;
use crate::app::lab::context::Lab;
use crate::app::services::phrase::phrase;
use crate::app::theme::grid::Grid;
use crate::app::theme::{sketch, style, widgets};

/// A balance up to this is the score in hundredths.
const LINEAR_BALANCE: i64 = 50;

pub fn show(ui: &mut Ui, lab: &Lab) {
    let Some((state, score, weights)) = &lab.tree.guess else { return };
    let score = Problem::from(state.clone()).notation(lab.text.language).score(*score);
    let mut is_closed = false;
    let is_dismissed = widgets::dialog(ui, lab, "guess-title", 480.0, |ui| {
        ScrollArea::vertical().max_height(widgets::dialog_list_height(ui)).show(ui, |ui| {
            let verdict = match Guess::of(state, *weights) {
                Some(guess) => {
                    widgets::note(ui, lab, "guess-method");
                    // Side by side on a phone too, since they are to be compared.
                    ui.columns_const(|columns: &mut [Ui; 2]| {
                        for (ui, mark) in columns.iter_mut().zip(Mark::BOTH) {
                            side(ui, lab, state, &guess, mark);
                        }
                    });
                    let [x, o] = Mark::BOTH.map(|mark| guess.total(mark));
                    phrase(if (x - o).abs() <= LINEAR_BALANCE {
                        "guess-sum"
                    } else {
                        "guess-sum-large"
                    })
                    .with("x", x)
                    .with("o", o)
                    .with("balance", (x - o).to_string().replace('-', "−"))
                }
                None => {
                    board(ui, lab, state);
                    phrase(format!("guess-{}", state.rules().rule()))
                }
            };
            ui.add(Label::new(lab.say(verdict.with("score", &score))).wrap());
        });
        is_closed = widgets::close_button(ui, lab);
    });
    if is_closed || is_dismissed {
        lab.send(TreeRequest::CloseGuess);
    }
}

fn board(ui: &mut Ui, lab: &Lab, state: &GameState) -> Grid {
    let side = ui.available_width().min(0.5 * widgets::dialog_list_height(ui)).min(220.0);
    let room = ui.allocate_exact_size(vec2(ui.available_width(), side), Sense::hover()).0;
    let grid = Grid::filling(room.shrink(2.0), state.rules());
    sketch::position(
        ui.painter(),
        &lab.palette,
        grid,
        state,
        None,
        Stroke::new(1.0, lab.palette.grid),
    );
    grid
}

/// One side's lines on the board, and their count by the marks in them.
fn side(ui: &mut Ui, lab: &Lab, state: &GameState, guess: &Guess, owner: Mark) {
    let grid = board(ui, lab, state);
    let (ink, k) = (lab.palette.mark(owner), state.rules().k());
    let lines = || guess.lines.iter().filter(|line| line.owner == owner);
    for line in lines() {
        let (start, end) = (grid.centre(line.ends.0), grid.centre(line.ends.1));
        let along = (end - start).normalized();
        // Lines that overlap lie side by side.
        let place = if along.x == 0.0 { line.ends.0.row() } else { line.ends.0.column() };
        let lane = if k < state.rules().width().max(state.rules().height()) {
            (place % k) as f32 / (k - 1) as f32 - 0.5
        } else {
            0.0
        };
        let aside = 0.6 * lane * grid.cell_size * along.rot90();
        let beyond = 0.3 * grid.cell_size * along;
        let width = (0.035 * grid.cell_size * line.marks as f32).max(1.0);
        ui.painter().line_segment(
            [start - beyond + aside, end + beyond + aside],
            Stroke::new(width, ink.gamma_multiply(0.6)),
        );
    }
    ui.vertical_centered(|ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        let total = phrase("guess-total").with("mark", owner).with("total", guess.total(owner));
        ui.label(RichText::new(lab.say(total)).font(style::strong(13.5)).color(ink));
        for (feature, count) in guess.counts(owner) {
            let row = match feature {
                Feature::Line(marks) => phrase("guess-lines").count("marks", marks as usize),
                Feature::Centre => phrase("guess-centre"),
                Feature::Corner => phrase("guess-corner"),
            };
            widgets::note(
                ui,
                lab,
                row.count("lines", count).with("worth", guess.weights.of(feature)),
            );
        }
    });
}
