//! The list of moves, two to a row.

use bevy_egui::egui::{Align2, Color32, Id, Rect, ScrollArea, Ui, pos2, vec2};
use tictactree::{Mark, Review};

use super::model::Model;
use super::widgets::{self, Look};
use super::{sketch, style};
use crate::app::action::Action;

const MOVE_HEIGHT: f32 = 24.0;
const LEAST_HEIGHT: f32 = 3.0 * MOVE_HEIGHT;
const PANEL_MARGINS: f32 = 28.0;

fn room(ui: &Ui) -> f32 {
    ui.clip_rect().height() - ui.min_rect().height() - PANEL_MARGINS
}

/// Whether the list and a heading fit without making the panel scroll.
pub fn has_room(ui: &Ui) -> bool {
    room(ui) >= LEAST_HEIGHT + MOVE_HEIGHT
}

/// The list takes the rest of the panel, and keeps the current move in sight.
pub fn show(ui: &mut Ui, model: &Model, review: Option<&Review>) {
    let height = room(ui).max(LEAST_HEIGHT);
    let state = (model.session.revision, model.screen.tab, height.round() as u32);
    let seen = ui.data_mut(|data| {
        data.get_temp_mut_or_default::<Option<_>>(Id::new("moves seen")).replace(state)
    });
    let list =
        ScrollArea::vertical().id_salt("moves").max_height(height).min_scrolled_height(height);
    list.animated(false).show(ui, |ui| rows(ui, model, review, seen != Some(state)));
}

fn rows(ui: &mut Ui, model: &Model, review: Option<&Review>, follows: bool) {
    let (game, palette) = (&model.session.game, model.palette);
    // A game that O begins leaves X's first place empty.
    let skipped = usize::from(game.start().turn() == Mark::O);
    ui.spacing_mut().item_spacing = vec2(4.0, 2.0);
    let size = vec2(widgets::share(ui, 2), MOVE_HEIGHT);
    for first in (0..game.moves().len() + skipped).step_by(2) {
        ui.horizontal(|ui| {
            for (place, mark) in (first..).zip(Mark::BOTH) {
                let Some((index, &cell)) = place
                    .checked_sub(skipped)
                    .and_then(|index| Some((index, game.moves().get(index)?)))
                else {
                    ui.allocate_space(size);
                    continue;
                };
                let flaw = review.and_then(|review| palette.flaw(review.moves.get(index)?.grade));
                let look = if index + 1 == game.ply() { Look::Selected } else { Look::Quiet };
                let name =
                    format!("{}. {mark} {cell}{}", index + 1, flaw.map_or("", |(_, sign)| sign));
                let (response, ink) = widgets::surface(ui, model, size, look, &name);
                if follows && index + 1 == game.ply().max(1) {
                    ui.scroll_to_rect(response.rect.expand2(vec2(0.0, MOVE_HEIGHT)), None);
                }
                if ui.is_rect_visible(response.rect) {
                    paint_move(
                        ui,
                        model,
                        response.rect,
                        (index + 1, mark),
                        (cell.to_string(), if index + 1 < game.ply() { palette.text } else { ink }),
                        flaw,
                    );
                }
                if response.on_hover_text(model.say("move-tip")).clicked() {
                    model.send(Action::Seek(index + 1));
                }
            }
        });
    }
}

fn paint_move(
    ui: &Ui,
    model: &Model,
    rect: Rect,
    (number, mark): (usize, Mark),
    (cell, ink): (String, Color32),
    flaw: Option<(Color32, &str)>,
) {
    let at = |offset: f32| pos2(rect.left() + offset, rect.center().y);
    ui.painter().text(
        at(28.0),
        Align2::RIGHT_CENTER,
        number,
        style::plain(11.5),
        model.palette.muted,
    );
    sketch::mark(ui.painter(), at(42.0), 16.0, mark, model.palette.mark(mark));
    ui.painter().text(at(54.0), Align2::LEFT_CENTER, cell, style::plain(13.5), ink);
    if let Some((colour, sign)) = flaw {
        ui.painter().text(
            at(rect.width() - 10.0),
            Align2::RIGHT_CENTER,
            sign,
            style::strong(13.5),
            colour,
        );
    }
}
