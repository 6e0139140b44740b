//! The text on and around the board, which egui paints, and the cells for screen readers.

use std::collections::{HashMap, HashSet};

use bevy::prelude::{Component, InMut, Query, Res, With, Without};
use bevy_egui::egui::{
    Align2, CursorIcon, Id, Painter, Rect, Sense, Ui, accesskit, accesskit_root_id, pos2, vec2,
};
use tictactree::game::{Markup, Notes};
use tictactree::{Cell, Mark, Variant};

use super::layer::Erased;
use super::pointing::{CursorRequest, Pointing};
use super::restrictions::foul;
use super::view::BoardView;
use crate::app::session::Shown;
use crate::app::theme::context::UiContext;
use crate::app::theme::grid::{Grid, coordinate_size};
use crate::app::theme::{names, sketch, style, widgets};

/// Cells at least this large have room for words.
pub const ROOMY: f32 = 84.0;

/// While a figure with this is on the board, the numbers of the game's own moves are hidden.
#[derive(Component, Default)]
pub struct HasOwnNumber;

/// `ui` is the room that the panels leave.
pub fn show(InMut(ui): InMut<Ui>, cx: UiContext, view: Res<BoardView>, pointing: Res<Pointing>) {
    let room = ui.available_rect_before_wrap();
    let grid = Grid::of_board(room, view.state.rules());
    let pointed = pointing.cell().map(|cell| view.target(cell).unwrap_or(cell));
    coordinates(ui.painter(), &cx, room, grid, pointed);
    expose_cells(ui, &cx, grid, &view, pointing.cursor);
    if pointing.hovered.and_then(|cell| view.target(cell)).is_some() {
        ui.ctx().set_cursor_icon(CursorIcon::PointingHand);
    }
}

/// The numbers, labels and signs of the match on the board.
pub fn show_notes(
    InMut(ui): InMut<Ui>,
    cx: UiContext,
    shown: Shown,
    other_numbers: Query<(), (With<HasOwnNumber>, Without<Erased>)>,
) {
    let game = shown.game();
    let grid = Grid::of_board(ui.available_rect_before_wrap(), game.rules());
    // The values of moves have their own text in the cells.
    let notes = game.notes(game.cursor()).filter(|_| !shown.wants_values());
    let signs: HashMap<Cell, Markup> = notes.into_iter().flat_map(Notes::markups).collect();
    if cx.settings.has_numbers(game.rules()) && other_numbers.is_empty() {
        // Where marks vanish, a cell has the number of its latest.
        let placed = game.turns_to(game.cursor()).filter(|turn| turn.played.is_numbered()).zip(1..);
        let numbers: HashMap<Cell, usize> =
            placed.filter_map(|(turn, number)| Some((turn.played.cell()?, number))).collect();
        for (cell, mark) in game.state().marks() {
            let is_covered = cx.palette.has_stones && signs.contains_key(&cell);
            if let Some(&number) = numbers.get(&cell).filter(|_| !is_covered) {
                move_number(ui.painter(), &cx, grid.square(cell), number, mark);
            }
        }
    }
    let palette = cx.palette.on_board();
    for (cell, sign) in signs.into_iter().filter(|&(cell, _)| game.rules().contains(cell)) {
        let ink = match game.state().mark_at(cell) {
            Some(stone) if palette.has_stones => palette.mark(stone.opponent()),
            _ => palette.accent,
        };
        sketch::markup(ui.painter(), grid.centre(cell), grid.cell_size, sign, ink);
    }
    for (cell, text) in notes.into_iter().flat_map(Notes::labels) {
        label(ui, &cx, grid.square(cell), text);
    }
}

fn coordinates(painter: &Painter, cx: &UiContext, room: Rect, grid: Grid, pointed: Option<Cell>) {
    let size = coordinate_size(room).min(0.8 * grid.cell_size).round().max(1.0);
    // Each lies in the middle of a slim margin, and near the board in a wide one.
    let edge = grid.outline();
    let left = edge.left() - (0.5 * (edge.left() - room.left())).min(size + 1.0);
    let below = edge.bottom() + (0.5 * (room.bottom() - edge.bottom())).min(size);
    let label = |point, text: String, lit: bool| {
        let (font, ink) = if lit {
            (style::strong(size), cx.palette.text)
        } else {
            (style::plain(size), cx.palette.muted)
        };
        painter.text(point, Align2::CENTER_CENTER, text, font, ink);
    };
    for cell in grid.rules.cells() {
        let centre = grid.centre(cell);
        if cell.row() == 0 {
            label(
                pos2(centre.x, below),
                cell.letter().into(),
                pointed.is_some_and(|it| it.column() == cell.column()),
            );
        }
        if cell.column() == 0 {
            label(
                pos2(left, centre.y),
                (cell.row() + 1).to_string(),
                pointed.is_some_and(|it| it.row() == cell.row()),
            );
        }
    }
}

/// Each cell is a button that only assistive technology can press; `clicks.rs` reads the mouse.
fn expose_cells(ui: &Ui, cx: &UiContext, grid: Grid, view: &BoardView, cursor: Option<Cell>) {
    let empty = cx.say("cell-empty");
    let mut notes = vec![(view.last_move, cx.say("cell-last")), (cursor, cx.say("cell-cursor"))];
    notes.extend(view.state.fading().map(|cell| (Some(cell), cx.say("cell-fading"))));
    let offers = view.step.iter().flat_map(|step| step.offers());
    notes.extend(offers.map(|&cell| (Some(cell), cx.say("cell-offered"))));
    let sides = Mark::BOTH.map(|mark| cx.say(names::side(mark)));
    let marks: HashMap<_, _> = view.marks().into_iter().collect();
    let legal: HashSet<Cell> = view.state.legal_cells().collect();
    let closed = cx.say("cell-closed");
    let is_closed = |cell| view.state.ultimate().is_some() && !legal.contains(&cell);
    for cell in grid.rules.cells() {
        let square = grid.square(cell);
        let id = ui.interact(square, Id::new(cell), Sense::hover()).id;
        ui.ctx().accesskit_node_builder(id, |node| {
            let [left, top, right, bottom] =
                [square.min.x, square.min.y, square.max.x, square.max.y].map(f64::from);
            node.set_role(accesskit::Role::Button);
            node.set_bounds(accesskit::Rect::new(left, top, right, bottom));
            node.add_action(accesskit::Action::Click);
            let notes = notes.iter().filter(|(at, _)| *at == Some(cell));
            let notes: String = notes.map(|(_, note)| format!(", {note}")).collect();
            if !notes.is_empty() {
                node.set_live(accesskit::Live::Polite);
            }
            let free = if is_closed(cell) { &closed } else { &empty };
            let content = marks.get(&cell).map_or(free, |mark| &sides[mark.index()]);
            let reason =
                foul(view, cell).map(|reason| format!(". {}", cx.say(reason))).unwrap_or_default();
            node.set_label(format!("{cell}, {content}{notes}{reason}"));
        });
        // While no control has the focus, a screen reader follows the cursor, or else the moves.
        if cursor.or(view.last_move) == Some(cell) {
            ui.ctx().accesskit_node_builder(accesskit_root_id(), |root| {
                root.set_active_descendant(id.accesskit_id());
            });
        }
        if ui.input(|input| input.has_accesskit_action_request(id, accesskit::Action::Click)) {
            cx.send(CursorRequest::PressAt(cell));
        }
    }
}

/// A label from the game's notes, on ground of its own in case the cell has a mark.
pub fn label(ui: &Ui, cx: &UiContext, square: Rect, text: &str) {
    const MAX_CHARACTERS: usize = 6;
    let text: String = text.chars().filter(|it| !it.is_control()).take(MAX_CHARACTERS).collect();
    let size = (0.42 * square.width()).clamp(8.0, 26.0).round();
    let width = (0.7 * size * text.chars().count() as f32 + 6.0).min(0.9 * square.width());
    let ground = Rect::from_center_size(square.center(), vec2(width, 1.25 * size));
    let palette = cx.palette.on_board();
    ui.painter().rect_filled(ground, 3, palette.board);
    widgets::fitted_text(ui, ground, &text, size, palette.accent);
}

/// Inside a stone, or in the corner of a mark's cell.
pub fn move_number(painter: &Painter, cx: &UiContext, square: Rect, number: usize, mark: Mark) {
    if cx.palette.has_stones {
        let size = (square.width() * if number < 100 { 0.42 } else { 0.34 }).round().max(6.0);
        let ink = cx.palette.wood().mark(mark.opponent());
        painter.text(square.center(), Align2::CENTER_CENTER, number, style::plain(size), ink);
        return;
    }
    let size = (0.25 * square.width()).clamp(7.5, 14.0).round();
    let galley = painter.layout_no_wrap(number.to_string(), style::strong(size), cx.palette.text);
    // It needs its own ground, since it may lie on the mark or on Gravity's frame.
    let ground = vec2((galley.size().x + 0.4 * size).max(1.3 * size), 1.3 * size);
    let ground = Rect::from_min_size(square.min + vec2(0.07, 0.07) * square.width(), ground);
    painter.rect_filled(ground, size, cx.palette.board);
    painter.galley(ground.center() - galley.size() / 2.0, galley, cx.palette.text);
}
