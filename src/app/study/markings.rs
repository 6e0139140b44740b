//! What study puts on the board: figures for the renderer, and the text over them.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::text::LayoutJob;
use bevy_egui::egui::{Align, Align2, Painter, Ui, vec2};
use tictactree::{Assessment, Cell, Value, Variant};

use super::retry::SecondTry;
use super::review::Reviews;
use super::values::MoveValues;
use crate::app::board::labels::{ROOMY, move_number};
use crate::app::board::{CoversFreeCells, Layer, PaintLayers, Pointing, Shape, Tint};
use crate::app::services::screen::Screen;
use crate::app::table::{AtTable, Mode};
use crate::app::theme::grid::Grid;
use crate::app::theme::toolkit::Toolkit;
use crate::app::theme::{names, style};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (show_values, show_attempt, show_better_move).in_set(PaintLayers));
}

#[derive(Component, Default)]
#[require(CoversFreeCells)]
struct ValueMarking;

#[derive(Component, Default)]
struct Attempt;

#[derive(Component, Default)]
struct BetterMove;

#[derive(SystemParam)]
pub struct Findings<'w> {
    table: AtTable<'w>,
    values: Res<'w, MoveValues>,
    reviews: Res<'w, Reviews>,
    pointing: Res<'w, Pointing>,
    screen: Res<'w, State<Screen>>,
}

impl Findings<'_> {
    /// The rated move that is pointed at.
    fn pointed(&self) -> Option<&Assessment> {
        let cell = self.pointing.hovered.or(self.pointing.cursor)?;
        self.values.rated().iter().find(|rated| rated.cell == cell)
    }

    /// The moves that follow the one that is pointed at.
    fn best_line(&self) -> &[Cell] {
        self.pointed().and_then(|rated| rated.line.get(1..)).unwrap_or_default()
    }

    /// The values, less those whose cells the best line takes.
    fn visible_values(&self) -> impl Iterator<Item = &Assessment> {
        let line = self.best_line();
        self.values.rated().iter().filter(move |rated| !line.contains(&rated.cell))
    }

    fn shows_grades(&self) -> bool {
        *self.screen.get() == Screen::Study && self.table.mode() != Mode::Retrying
    }

    /// What would have been better than the last move on the board.
    fn better_move(&self) -> Option<Cell> {
        let last = self.table.game().ply().checked_sub(1).filter(|_| self.shows_grades())?;
        self.reviews.move_after(last)?.better
    }
}

/// A proof is a filled tile, and an estimate a dashed outline.
fn show_values(findings: Findings, mut layer: Layer<ValueMarking>) {
    let tiles = findings.visible_values().map(|rated| match rated.value {
        Value::Unknown => (rated.cell, Shape::DashedFrame),
        proven => (rated.cell, Shape::Tile(Tint::Value(proven))),
    });
    let mover = findings.table.game().state().turn();
    let ghosts = [mover.opponent(), mover].map(Shape::Ghost).into_iter().cycle();
    layer.show(tiles.chain(findings.best_line().iter().copied().zip(ghosts)));
}

fn show_attempt(
    second_try: Res<SecondTry>,
    screen: Res<State<Screen>>,
    table: AtTable,
    mut layer: Layer<Attempt>,
) {
    let mover = table.game().state().turn();
    let shapes = [Shape::Tile(Tint::Mark(mover)), Shape::Mark(mover)];
    let attempt = second_try.attempt().filter(|_| screen.shows_table());
    layer.show(attempt.into_iter().flat_map(|cell| shapes.map(|shape| (cell, shape))));
}

fn show_better_move(findings: Findings, mut layer: Layer<BetterMove>) {
    layer.show(findings.better_move().map(|cell| (cell, Shape::Frame)));
}

/// `ui` is the room that the panels leave.
pub fn write_on_board(InMut(ui): InMut<Ui>, kit: Toolkit, findings: Findings) {
    let grid = Grid::of_board(ui.available_rect_before_wrap(), findings.table.game().rules());
    let painter = ui.painter();
    let pointed = findings.pointed().map(|rated| rated.cell);
    for rated in findings.visible_values() {
        let mut painter = painter.clone();
        painter.multiply_opacity(if pointed.is_some_and(|it| it != rated.cell) {
            0.35
        } else {
            1.0
        });
        value(&painter, &kit, grid, rated);
    }
    let mover = findings.table.game().state().turn();
    let marks = [mover.opponent(), mover].into_iter().cycle();
    for ((number, &cell), mark) in (2..).zip(findings.best_line()).zip(marks) {
        move_number(painter, &kit, grid.square(cell), number, mark);
    }
    if let Some(better) = findings.better_move().filter(|_| findings.values.finding.is_none()) {
        let font = style::icons((0.5 * grid.cell_size).min(48.0).round());
        let check = egui_phosphor::regular::CHECK;
        painter.text(
            grid.centre(better),
            Align2::CENTER_CENTER,
            check,
            font,
            kit.palette.on_board().accent,
        );
    }
    if findings.shows_grades() {
        flaws(painter, &kit, grid, &findings);
    }
}

fn value(painter: &Painter, kit: &Toolkit, grid: Grid, rated: &Assessment) {
    let size = grid.cell_size;
    let is_proven = rated.value != Value::Unknown;
    let has_words = size >= ROOMY && is_proven;
    let moves = rated.plies.map(|plies| names::moves_in(plies).to_string()).unwrap_or_default();
    let text = match rated.value {
        _ if has_words => kit.say(names::prospects(rated.value, rated.plies, rated.estimate)),
        Value::Win => format!("+{moves}"),
        Value::Loss => format!("−{moves}"),
        Value::Draw => "=".into(),
        Value::Unknown => format!("{}%", names::percent(rated.estimate)),
    };
    let height = (size * if has_words { 0.115 } else { 0.32 }).clamp(7.0, 22.0).round();
    let (font, ink) = match is_proven {
        true => (style::strong(height), kit.palette.on_board().value(rated.value)),
        false => (style::plain(height), kit.palette.on_board().text),
    };
    let mut job =
        LayoutJob::simple(text, font, ink, if has_words { 0.84 * size } else { f32::INFINITY });
    job.halign = Align::Center;
    let galley = painter.layout_job(job);
    painter.galley(grid.centre(rated.cell) - vec2(0.0, galley.size().y / 2.0), galley, ink);
}

/// A sign on each mistake.
fn flaws(painter: &Painter, kit: &Toolkit, grid: Grid, findings: &Findings) {
    let size = grid.cell_size;
    let shown = findings.table.game().ply();
    // Numbers and signs together would bury the marks.
    let first = if kit.settings.move_numbers && !kit.palette.has_stones {
        shown.saturating_sub(1)
    } else {
        0
    };
    for (ply, reviewed) in
        (first..shown).filter_map(|ply| Some((ply, findings.reviews.move_after(ply)?)))
    {
        let Some((colour, sign)) = kit.palette.flaw(reviewed.grade) else { continue };
        // Where marks vanish, the sign goes with its mark.
        let is_retaken = (ply + 1..shown).any(|later| {
            findings.reviews.move_after(later).is_some_and(|it| it.cell == reviewed.cell)
        });
        if is_retaken || findings.table.game().state().mark_at(reviewed.cell).is_none() {
            continue;
        }
        let radius = (0.2 * size).clamp(6.0, 15.0);
        let inset = (0.13 * size).min(1.6 * radius) * vec2(-1.0, 1.0);
        let centre = grid.square(reviewed.cell).right_top() + inset;
        painter.circle_filled(centre, radius, colour);
        let font = style::strong((1.2 * radius).round());
        painter.text(centre, Align2::CENTER_CENTER, sign, font, kit.palette.board);
    }
}
