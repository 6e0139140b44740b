//! Where the shown position lies in the book: a column for each of the last moves, and for the next.

use bevy_egui::egui::{
    Align2, Id, Pos2, Rect, Sense, Stroke, Ui, WidgetInfo, WidgetType, pos2, vec2,
};
use tictactree::Move;

use super::requests::BookRequest;
use super::state::Place;
use crate::app::services::phrase::phrase;
use crate::app::session::widgets::SessionView;
use crate::app::theme::{names, style, widgets};

const COLUMNS: f32 = 4.0;
const ROWS: usize = 5;
const ROW_HEIGHT: f32 = 19.0;
const NODE_WIDTH: f32 = 46.0;

/// The moves of a column, and how many more there are. The one that was played is among them.
fn shown(place: &Place) -> (Vec<Move>, usize) {
    let mut moves: Vec<Move> = place
        .entry
        .branches
        .iter()
        .map(|it| place.played.filter(|&played| it.is(played)).unwrap_or(it.played))
        .collect();
    moves.extend(place.played.filter(|it| !moves.contains(it)));
    let room = if moves.len() > ROWS { ROWS - 1 } else { ROWS };
    if let Some(at) = moves.iter().position(|&it| Some(it) == place.played).filter(|&at| at >= room)
    {
        moves.swap(at, room - 1);
    }
    let more = moves.len().saturating_sub(room);
    moves.truncate(room);
    (moves, more)
}

pub fn show(ui: &mut Ui, view: &SessionView, places: &[Place]) {
    let (area, _) = ui
        .allocate_exact_size(vec2(ui.available_width(), ROWS as f32 * ROW_HEIGHT), Sense::hover());
    let (palette, step) = (&view.palette, (area.width() - NODE_WIDTH) / (COLUMNS - 1.0));
    let mut parent: Option<Pos2> = None;
    for (column, place) in places.iter().enumerate() {
        let ((moves, more), left) = (shown(place), area.left() + step * column as f32);
        let rows = moves.len() + usize::from(more > 0);
        let slot = |row: usize| {
            let top = area.center().y + (row as f32 - rows as f32 / 2.0) * ROW_HEIGHT;
            Rect::from_min_size(pos2(left, top + 1.0), vec2(NODE_WIDTH, ROW_HEIGHT - 2.0))
        };
        let from = parent.take();
        for (row, &played) in moves.iter().enumerate() {
            let (rect, is_played) = (slot(row), place.played == Some(played));
            let is_current = is_played && column + 2 == places.len();
            let is_in_book = place.entry.branches.iter().any(|it| it.is(played) && it.is_written);
            let edge = if is_played {
                Stroke::new(1.5, palette.accent)
            } else {
                Stroke::new(1.0, palette.grid)
            };
            from.inspect(|&from| _ = ui.painter().line_segment([from, rect.left_center()], edge));
            parent = parent.or(is_played.then(|| rect.right_center()));
            let response = ui.interact(rect, Id::new(("book tree", column, row)), Sense::click());
            let (fill, ink) = match () {
                _ if is_current => (palette.accent, palette.panel),
                _ if is_played && is_in_book => (palette.accent_wash, palette.accent),
                _ if response.hovered() => (palette.control_hovered, palette.text),
                _ => (palette.control, if is_in_book { palette.text } else { palette.muted }),
            };
            ui.painter().rect_filled(rect, 5, fill);
            let text = format!("{}. {}", place.moves.len() + 1, view.say(names::played(played)));
            widgets::fitted_text(ui, rect.shrink(1.0), &text, 11.5, ink);
            let name = view.say(phrase("book-node").with("move", &text));
            response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, &name));
            widgets::focus_ring(ui, view, &response);
            if response.on_hover_text(&name).clicked() {
                view.send(BookRequest::Go([&place.moves[..], &[played]].concat()));
            }
        }
        if more > 0 {
            let at = slot(moves.len()).center();
            ui.painter().text(
                at,
                Align2::CENTER_CENTER,
                format!("+{more}"),
                style::plain(11.5),
                palette.muted,
            );
        }
    }
}
