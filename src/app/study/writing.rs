//! The text and the signs that study paints over the board.

use bevy::prelude::InMut;
use bevy_egui::egui::text::LayoutJob;
use bevy_egui::egui::{Align, Align2, Color32, Painter, Pos2, Stroke, Ui, vec2};
use tictactree::book::Entry;
use tictactree::game::{EngineName, Notes};
use tictactree::{Cell, Mark, Value, Variant};

use super::line::{Ghost, Line};
use super::markings::Findings;
use crate::app::board::labels::{ROOMY, label, move_number};
use crate::app::session::Mode;
use crate::app::theme::context::UiContext;
use crate::app::theme::grid::Grid;
use crate::app::theme::icon;
use crate::app::theme::palette::Palette;
use crate::app::theme::style;

/// `ui` is the room that the panels leave.
pub fn write_on_board(InMut(ui): InMut<Ui>, cx: UiContext, findings: Findings) {
    let grid = Grid::of_board(ui.available_rect_before_wrap(), findings.shown.game().rules());
    let painter = ui.painter();
    let pointed = findings.pointed().map(Line::cell);
    let mut taken: Vec<Cell> = Vec::new();
    for (rated, is_framed) in findings.visible_values() {
        let mut painter = painter.clone();
        painter.multiply_opacity(if pointed.is_some_and(|it| it != rated.cell()) {
            0.35
        } else {
            1.0
        });
        value(&painter, &cx, grid, rated, rated.colour_among(findings.rated()), is_framed);
        taken.push(rated.cell());
    }
    for ghost in findings.ghosts() {
        ghost_number(painter, &cx, grid, ghost);
        taken.push(ghost.cell);
    }
    if !findings.ghosts().is_empty() {
        let tried = findings.attempt();
        let offers =
            findings.offers().into_iter().filter(|it| !taken.contains(it) && Some(*it) != tried);
        offers.for_each(|cell| dot(painter, &cx, grid, cell, Mark::X));
    }
    if let Some((name, opinion)) = findings.consulting.opinion() {
        opinion.line.first().inspect(|&&cell| initial(painter, &cx, grid, cell, name));
    }
    if let Some(entry) = findings.book_entry() {
        book_branches(ui, &cx, grid, entry, findings.shown.game().state().turn(), &mut taken);
    }
    for better in findings.better_move().into_iter().chain(findings.missed_moves()) {
        tick(painter, &cx, grid, better, taken.contains(&better));
        taken.push(better);
    }
    if findings.studying.page().is_some() && findings.shown.mode() != Mode::Retrying {
        flaws(painter, &cx, grid, &findings);
        // The variations that a drill has left behind would give its answers away.
        if findings.book_entry().is_none() && !findings.is_drilling() {
            branches(painter, &cx, grid, &findings, &taken);
        }
    }
}

/// Another program's move has the first letter of its name.
fn initial(painter: &Painter, cx: &UiContext, grid: Grid, cell: Cell, name: EngineName) {
    let (centre, radius) = badge(painter, grid, cell, cx.palette.text);
    let letter: String = name.to_string().chars().take(1).flat_map(char::to_uppercase).collect();
    painter.text(
        centre,
        Align2::CENTER_CENTER,
        letter,
        style::strong((1.3 * radius).round()),
        cx.palette.panel,
    );
}

/// The file's label or a dot on each, unless our verdict is there.
fn book_branches(
    ui: &Ui,
    cx: &UiContext,
    grid: Grid,
    entry: &Entry,
    mover: Mark,
    taken: &mut Vec<Cell>,
) {
    let branches = entry.branches.iter().filter(|it| it.is_written).flat_map(|it| {
        it.played.cell().into_iter().chain(it.same.iter().copied()).map(|cell| (cell, &it.label))
    });
    for (cell, text) in branches.chain(entry.labels.iter().map(|(cell, text)| (*cell, text))) {
        match text.as_str() {
            _ if taken.contains(&cell) => continue,
            "" => dot(ui.painter(), cx, grid, cell, mover),
            text => label(ui, cx, grid.square(cell), text),
        }
        taken.push(cell);
    }
}

/// The sign of the better move. It gives way to other text in its cell.
fn tick(painter: &Painter, cx: &UiContext, grid: Grid, cell: Cell, is_taken: bool) {
    let (check, palette) = (icon::CHECK, cx.palette.on_board());
    let (centre, size, ink) = if is_taken {
        let (centre, radius) = badge(painter, grid, cell, palette.accent);
        (centre, 1.5 * radius, palette.board)
    } else {
        (grid.centre(cell), (0.5 * grid.cell_size).min(48.0), palette.accent)
    };
    painter.text(centre, Align2::CENTER_CENTER, check, style::icons(size.round()), ink);
}

/// Paints a disc in the corner of `cell`, and returns its centre and radius.
fn badge(painter: &Painter, grid: Grid, cell: Cell, colour: Color32) -> (Pos2, f32) {
    let radius = (0.2 * grid.cell_size).clamp(6.0, 15.0);
    let inset = (0.13 * grid.cell_size).min(1.6 * radius) * vec2(-1.0, 1.0);
    let centre = grid.square(cell).right_top() + inset;
    painter.circle_filled(centre, radius, colour);
    (centre, radius)
}

/// In colour, since the game's own stones have numbers too.
fn ghost_number(
    painter: &Painter,
    cx: &UiContext,
    grid: Grid,
    Ghost { cell, mark, number }: Ghost,
) {
    if !cx.palette.has_stones {
        return move_number(painter, cx, grid.square(cell), number, mark);
    }
    let ink = if mark == Mark::X {
        Palette::DARK.accent.lerp_to_gamma(Color32::WHITE, 0.5)
    } else {
        cx.palette.wood().accent
    };
    let font = style::strong((0.42 * grid.cell_size).round().max(6.0));
    painter.text(grid.centre(cell), Align2::CENTER_CENTER, number, font, ink);
}

/// Where the game branches, a dot on each move that follows.
fn branches(painter: &Painter, cx: &UiContext, grid: Grid, findings: &Findings, taken: &[Cell]) {
    let game = findings.shown.game();
    let next = game.children(game.cursor());
    let labelled: Vec<Cell> = game
        .notes(game.cursor())
        .into_iter()
        .flat_map(Notes::labels)
        .map(|(cell, _)| cell)
        .collect();
    let cells =
        next.iter().filter(|_| next.len() > 1).filter_map(|&node| game.turn(node)?.played.cell());
    for cell in cells.filter(|cell| !taken.contains(cell) && !labelled.contains(cell)) {
        dot(painter, cx, grid, cell, game.state().turn());
    }
}

fn dot(painter: &Painter, cx: &UiContext, grid: Grid, cell: Cell, mark: Mark) {
    let (palette, radius) = (cx.palette.on_board(), (0.12 * grid.cell_size).min(8.0));
    painter.circle(grid.centre(cell), radius, palette.mark(mark), Stroke::new(1.0, palette.grid));
}

fn value(
    painter: &Painter,
    cx: &UiContext,
    grid: Grid,
    rated: &Line,
    colour: Value,
    is_framed: bool,
) {
    let size = grid.cell_size;
    let is_proven = rated.worth.value() != Value::Unknown;
    let has_words = size >= ROOMY && is_proven;
    let text = if has_words { cx.say(rated.worth.words()) } else { rated.worth.short() };
    let height = size
        * if has_words {
            0.115
        } else if is_framed {
            0.32
        } else {
            0.26
        };
    let height = height.clamp(7.0, 22.0).round();
    let (font, ink) = match is_proven {
        true => (style::strong(height), cx.palette.on_board().value(colour)),
        false if is_framed => (style::plain(height), cx.palette.on_board().text),
        false => (style::plain(height), cx.palette.on_board().muted),
    };
    let mut job =
        LayoutJob::simple(text, font, ink, if has_words { 0.84 * size } else { f32::INFINITY });
    job.halign = Align::Center;
    let galley = painter.layout_job(job);
    painter.galley(grid.centre(rated.cell()) - vec2(0.0, galley.size().y / 2.0), galley, ink);
}

/// A sign on each mistake.
fn flaws(painter: &Painter, cx: &UiContext, grid: Grid, findings: &Findings) {
    let shown = findings.shown.game().ply();
    // Numbers and signs together would bury the marks.
    let first = if cx.settings.move_numbers && !cx.palette.has_stones {
        shown.saturating_sub(1)
    } else {
        0
    };
    for (ply, reviewed) in
        (first..shown).filter_map(|ply| Some((ply, findings.reviews.move_after(ply)?)))
    {
        let Some((colour, sign)) = cx.palette.flaw(reviewed.grade) else { continue };
        // Where marks vanish, the sign goes with its mark.
        let is_retaken = (ply + 1..shown).any(|later| {
            findings.reviews.move_after(later).is_some_and(|it| it.cell == reviewed.cell)
        });
        if is_retaken || findings.shown.game().state().mark_at(reviewed.cell).is_none() {
            continue;
        }
        let (centre, radius) = badge(painter, grid, reviewed.cell, colour);
        let font = style::strong((1.2 * radius).round());
        painter.text(centre, Align2::CENTER_CENTER, sign, font, cx.palette.board);
    }
}
