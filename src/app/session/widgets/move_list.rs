//! The moves of the line on the board, two to a row, and in study the branches off it.

use bevy_egui::egui::{Align2, Id, ScrollArea, Stroke, Ui, Vec2, pos2, vec2};
use tictactree::game::{Player, Turn};
use tictactree::{Mark, Match, Variant};

use super::branches;
use super::view::SessionView;
use crate::app::services::phrase::{Phrase, phrase};
use crate::app::theme::icon;
use crate::app::theme::widgets::{self, Look};
use crate::app::theme::{names, sketch, style};

const MOVE_HEIGHT: f32 = 24.0;
const LEAST_HEIGHT: f32 = 2.0 * MOVE_HEIGHT;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Detail {
    Moves,
    GradesAndBranches,
}

#[derive(Clone, Copy)]
struct Entry {
    /// How many moves precede it, choices and offers included.
    ply: usize,
    /// Choices and offers have none.
    number: Option<usize>,
    turn: Turn,
}

/// The list takes the rest of the panel, and keeps the current move in sight.
pub fn show(ui: &mut Ui, view: &SessionView, detail: Detail) {
    let height = widgets::room_below(ui).max(LEAST_HEIGHT);
    let game = view.shown.game();
    let state = (view.shown.revision(), ui.id(), height.round() as u32);
    let seen = ui.data_mut(|data| {
        data.get_temp_mut_or_default::<Option<_>>(Id::new("moves seen")).replace(state)
    });
    let list =
        ScrollArea::vertical().id_salt("moves").max_height(height).min_scrolled_height(height);
    list.animated(false).show(ui, |ui| {
        ui.spacing_mut().item_spacing = vec2(4.0, 2.0);
        let size = vec2(widgets::share(ui, 2), MOVE_HEIGHT);
        let is_studied = detail == Detail::GradesAndBranches;
        let side_line_from = game.leaves_main_line_at().unwrap_or(usize::MAX);
        for row in rows(game) {
            let shown = ui.horizontal(|ui| {
                for entry in row {
                    match entry {
                        Some(entry @ Entry { number: None, .. }) => {
                            return move_button(
                                ui,
                                view,
                                vec2(ui.available_width(), size.y),
                                entry,
                                is_studied,
                            );
                        }
                        Some(entry) => move_button(ui, view, size, entry, is_studied),
                        None => _ = ui.allocate_space(size),
                    }
                }
            });
            if row.iter().flatten().any(|entry| entry.ply >= side_line_from) {
                let rect = shown.response.rect;
                ui.painter().vline(
                    rect.left() + 1.0,
                    rect.y_range().expand(1.0),
                    Stroke::new(2.0, view.palette.accent),
                );
            }
            for entry in row.iter().flatten().filter(|_| is_studied) {
                branches::show(ui, view, entry.ply);
            }
            let is_current = row.iter().flatten().any(|entry| entry.ply + 1 == game.ply().max(1));
            if is_current && seen != Some(state) {
                ui.scroll_to_rect(shown.response.rect.expand2(vec2(0.0, MOVE_HEIGHT)), None);
            }
        }
        if is_studied {
            branches::show(ui, view, game.line().len());
        }
    });
}

/// The side that began is on the left. A choice has a row of its own.
fn rows(game: &Match) -> Vec<[Option<Entry>; 2]> {
    let mut rows: Vec<[Option<Entry>; 2]> = Vec::new();
    let mut count = 0;
    for (ply, turn) in game.turns_to(game.node_after(usize::MAX)).enumerate() {
        count += usize::from(turn.played.is_numbered());
        let entry = Entry { ply, number: turn.played.is_numbered().then_some(count), turn };
        let is_second = turn.mark != game.start().turn();
        match rows.last_mut() {
            Some([Some(Entry { number: Some(_), .. }), free @ None])
                if is_second && entry.number.is_some() =>
            {
                *free = Some(entry)
            }
            _ if is_second && entry.number.is_some() => rows.push([None, Some(entry)]),
            _ => rows.push([Some(entry), None]),
        }
    }
    rows
}

/// Who made the choice after which `ply` moves are played: by name, or else by their colour before it.
fn chooser(game: &Match, ply: usize) -> Phrase {
    let Some((seat, turn)) = game.seated_turns_to(game.node_after(ply)).last() else {
        return names::side(Mark::X);
    };
    let mark_at = |node| if game.seat_at(node, Mark::X) == seat { Mark::X } else { Mark::O };
    // Names go with the colours at the end, wherever the cursor is.
    let mut at_end = game.clone();
    at_end.go_to(game.main_end());
    let name = names::person(&at_end, mark_at(game.main_end()));
    match (name, turn.player) {
        (Some(name), _) => phrase("verbatim").with("text", name),
        (None, Some(player)) if player != Player::Human => names::character(player),
        (None, Some(_)) if game.seated(seat.other()) != Player::Human => phrase("you"),
        _ => names::side(mark_at(game.node_after(ply - 1))),
    }
}

fn move_button(
    ui: &mut Ui,
    view: &SessionView,
    size: Vec2,
    Entry { ply, number, turn }: Entry,
    is_studied: bool,
) {
    let game = view.shown.game();
    let palette = &view.palette;
    let after = ply + 1;
    let graded = game.grade(game.node_after(after)).filter(|_| is_studied);
    let flaw = graded.and_then(|graded| palette.flaw(graded.grade));
    let played = view.say(match number {
        Some(_) => names::played(turn.played),
        None => phrase("choice-by")
            .nest("player", chooser(game, after))
            .nest("choice", names::played(turn.played)),
    });
    let side = number.map(|number| format!("{number}. {} ", view.say(names::side(turn.mark))));
    let name = format!("{}{played}{}", side.unwrap_or_default(), flaw.map_or("", |(_, sign)| sign));
    let look = if after == game.ply() { Look::Selected } else { Look::Quiet };
    let (response, ink) = widgets::surface(ui, view, size, look, &name);
    let has_others = game.children(game.node_after(ply)).len() > 1;
    if ui.is_rect_visible(response.rect) {
        let painter = ui.painter();
        let at = |offset: f32| pos2(response.rect.left() + offset, response.rect.center().y);
        let ink = if after < game.ply() && number.is_some() { palette.text } else { ink };
        let text = match number {
            Some(number) => {
                painter.text(
                    at(28.0),
                    Align2::RIGHT_CENTER,
                    number,
                    style::plain(11.5),
                    palette.muted,
                );
                sketch::piece(painter, palette, at(42.0), 16.0, turn.mark);
                painter.text(at(54.0), Align2::LEFT_CENTER, played, style::plain(13.5), ink)
            }
            None => {
                let painter = painter.with_clip_rect(response.rect.intersect(painter.clip_rect()));
                painter.text(at(14.0), Align2::LEFT_CENTER, played, style::plain(12.0), ink)
            }
        };
        let has_comment =
            game.notes(game.node_after(after)).is_some_and(|it| it.comment().is_some());
        let signs = [(has_others && !is_studied, icon::GIT_BRANCH), (has_comment, icon::CHAT_TEXT)];
        let signs: String =
            signs.into_iter().filter_map(|(is_due, sign)| is_due.then_some(sign)).collect();
        let beside = text.right_center() + vec2(4.0, 0.0);
        painter.text(beside, Align2::LEFT_CENTER, signs, style::icons(14.0), palette.accent);
        if let Some((colour, sign)) = flaw {
            painter.text(at(size.x - 8.0), Align2::RIGHT_CENTER, sign, style::strong(13.5), colour);
        }
    }
    let tip = if has_others { "move-with-others-tip" } else { "move-tip" };
    if response.on_hover_text(view.say(tip)).clicked() {
        view.seek(after);
    }
}
