//! All that is written on and around the board, and its cells for screen readers.

use bevy_egui::egui::{
    Align2, CursorIcon, Id, Painter, Rect, Sense, Shape, Stroke, StrokeKind, Ui, accesskit, pos2,
    vec2,
};
use tictactree::{Assessment, Value};

use super::model::Model;
use super::{names, sketch, style};
use crate::app::action::Action;
use crate::app::screen::{Grid, Tab};

/// Cells at least this large have room for words.
const ROOMY: f32 = 84.0;

pub fn show(ui: &mut Ui, model: &Model, room: Rect) {
    let (grid, painter) = (Grid::of_board(room, model.session.game.rules()), &ui.painter().clone());
    coordinates(painter, model, grid);
    expose_cells(ui, model, grid);
    let values = model.study.analysis.finding.as_deref().unwrap_or_default();
    let pointed = model.screen.hovered.or(model.screen.cursor);
    let line = values.iter().find(|rated| Some(rated.cell) == pointed);
    for rated in
        values.iter().filter(|rated| line.is_none_or(|line| !line.line[1..].contains(&rated.cell)))
    {
        value(
            &mut painter.clone(),
            model,
            grid,
            rated,
            line.is_some_and(|line| line.cell != rated.cell),
        );
    }
    line.inspect(|rated| best_line(painter, model, grid, rated));
    if model.settings.move_numbers {
        for (number, &cell) in (1..).zip(model.session.game.played()) {
            corner_number(painter, model, grid.square(cell), number);
        }
    }
    if model.screen.tab == Tab::Review && model.session.retry.is_none() {
        flaws(painter, model, grid);
    }
    if model.session.awaits_person()
        && model
            .screen
            .hovered
            .is_some_and(|cell| model.session.game.position().check(cell).is_ok())
    {
        ui.ctx().set_cursor_icon(CursorIcon::PointingHand);
    }
}

fn coordinates(painter: &Painter, model: &Model, grid: Grid) {
    let (size, pointed) = (
        (0.36 * grid.cell_size).clamp(9.5, 14.0).round(),
        model.screen.cursor.or(model.screen.hovered),
    );
    let label = |point, text: String, lit: bool| {
        let (font, ink) = if lit {
            (style::strong(size), model.palette.text)
        } else {
            (style::plain(size), model.palette.muted)
        };
        painter.text(point, Align2::CENTER_CENTER, text, font, ink);
    };
    for cell in grid.rules.cells() {
        let centre = grid.centre(cell);
        if cell.row() == 0 {
            label(
                pos2(centre.x, grid.rect.bottom() + size),
                cell.letter().into(),
                pointed.is_some_and(|it| it.column() == cell.column()),
            );
        }
        if cell.column() == 0 {
            label(
                pos2(grid.rect.left() - size - 1.0, centre.y),
                (cell.row() + 1).to_string(),
                pointed.is_some_and(|it| it.row() == cell.row()),
            );
        }
    }
}

/// Each cell is a button that only assistive technology can press; the mouse goes through `input`.
fn expose_cells(ui: &mut Ui, model: &Model, grid: Grid) {
    let (game, context) = (&model.session.game, ui.ctx().clone());
    let (empty, last, cursor) =
        (model.say("cell-empty"), model.say("cell-last"), model.say("cell-cursor"));
    for cell in grid.rules.cells() {
        let (id, square) =
            (ui.interact(grid.square(cell), Id::new(cell), Sense::hover()).id, grid.square(cell));
        let content = game.position().mark_at(cell).map_or(empty.clone(), |mark| mark.to_string());
        context.accesskit_node_builder(id, |node| {
            node.set_role(accesskit::Role::Button);
            node.set_bounds(accesskit::Rect::new(
                square.min.x.into(),
                square.min.y.into(),
                square.max.x.into(),
                square.max.y.into(),
            ));
            node.add_action(accesskit::Action::Click);
            let notes = [(game.last_move(), &last), (model.screen.cursor, &cursor)];
            let notes: String = notes
                .iter()
                .filter(|(at, _)| *at == Some(cell))
                .map(|(_, note)| format!(", {note}"))
                .collect();
            if !notes.is_empty() {
                node.set_live(accesskit::Live::Polite);
            }
            node.set_label(format!("{cell}, {content}{notes}"));
        });
        if context.input(|input| input.has_accesskit_action_request(id, accesskit::Action::Click)) {
            model.send(Action::Place(cell));
        }
    }
}

/// A proof is a filled tile, and an estimate a dashed outline.
fn value(painter: &mut Painter, model: &Model, grid: Grid, rated: &Assessment, dimmed: bool) {
    let (palette, size) = (model.palette, grid.cell_size);
    let (tile, colour) = (grid.square(rated.cell).shrink(0.08 * size), palette.value(rated.value));
    painter.multiply_opacity(if dimmed { 0.35 } else { 1.0 });
    if rated.value == Value::Unknown {
        let corners = [
            tile.left_top(),
            tile.right_top(),
            tile.right_bottom(),
            tile.left_bottom(),
            tile.left_top(),
        ];
        painter.extend(Shape::dashed_line(&corners, Stroke::new(1.2, palette.text), 3.0, 3.0));
    } else {
        painter.rect_filled(tile, 0.09 * size, palette.board.lerp_to_gamma(colour, 0.14));
    }
    let moves = rated
        .plies
        .map(|plies| names::moves_in(plies, rated.value).to_string())
        .unwrap_or_default();
    let (sign, font, ink) = match rated.value {
        Value::Win => (format!("+{moves}"), style::strong as fn(f32) -> _, colour),
        Value::Loss => (format!("−{moves}"), style::strong as _, colour),
        Value::Draw => ("=".into(), style::strong as _, colour),
        Value::Unknown => {
            (format!("{}%", names::percent(rated.estimate)), style::plain as _, palette.text)
        }
    };
    let has_words = size >= ROOMY && rated.value != Value::Unknown;
    let text = if has_words {
        model.say(names::prospects(rated.value, rated.plies, rated.estimate))
    } else {
        sign
    };
    let font = font((if has_words { 0.115 * size } else { 0.32 * size }).clamp(7.0, 22.0).round());
    let mut job = bevy_egui::egui::text::LayoutJob::simple(
        text,
        font,
        ink,
        if has_words { tile.width() } else { f32::INFINITY },
    );
    job.halign = bevy_egui::egui::Align::Center;
    let galley = painter.layout_job(job);
    painter.galley(tile.center() - vec2(0.0, galley.size().y / 2.0), galley, ink);
}

fn best_line(painter: &Painter, model: &Model, grid: Grid, rated: &Assessment) {
    let mut mark = model.session.game.position().turn();
    for (number, &cell) in (2..).zip(&rated.line[1..]) {
        mark = mark.opponent();
        let colour = model.palette.board.lerp_to_gamma(model.palette.mark(mark), 0.5);
        sketch::mark(painter, grid.centre(cell), 0.8 * grid.cell_size, mark, colour);
        corner_number(painter, model, grid.square(cell), number);
    }
}

fn corner_number(painter: &Painter, model: &Model, square: Rect, number: usize) {
    let size = (0.25 * square.width()).clamp(7.5, 15.0).round();
    let galley =
        painter.layout_no_wrap(number.to_string(), style::strong(size), model.palette.text);
    let corner = square.left_top() + vec2(0.06, 0.04) * square.width();
    // In a small cell the number lies on the mark, and needs its own ground.
    if square.width() < ROOMY {
        painter.rect_filled(
            Rect::from_min_size(corner, galley.size()).shrink2(vec2(-0.5, 1.0)),
            2,
            model.palette.board,
        );
    }
    painter.galley(corner, galley, model.palette.text);
}

/// A sign on each mistake, and the better move for the latest one.
fn flaws(painter: &Painter, model: &Model, grid: Grid) {
    let Some(review) = &model.study.review.finding else { return };
    let (palette, size) = (model.palette, grid.cell_size);
    let played = &review.moves[..model.session.game.ply().min(review.moves.len())];
    if let Some(better) = played.last().and_then(|last| last.better) {
        painter.rect_stroke(
            grid.square(better).shrink(0.08 * size),
            0.09 * size,
            Stroke::new(2.5, palette.accent),
            StrokeKind::Inside,
        );
        if model.study.analysis.finding.is_none() {
            painter.text(
                grid.centre(better),
                Align2::CENTER_CENTER,
                egui_phosphor::regular::CHECK,
                style::icons((0.5 * size).min(48.0).round()),
                palette.accent,
            );
        }
    }
    // Numbers and signs together would bury the marks.
    let signed = if model.settings.move_numbers { played.len().saturating_sub(1) } else { 0 };
    for reviewed in &played[signed..] {
        let Some((colour, sign)) = palette.flaw(reviewed.grade) else { continue };
        let radius = (0.2 * size).clamp(6.0, 15.0);
        let centre = grid.square(reviewed.cell).right_top()
            + (0.13 * size).min(1.6 * radius) * vec2(-1.0, 1.0);
        painter.circle_filled(centre, radius, colour);
        painter.text(
            centre,
            Align2::CENTER_CENTER,
            sign,
            style::strong((1.2 * radius).round()),
            palette.board,
        );
    }
}
