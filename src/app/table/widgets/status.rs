//! The card that says, in plain words, what is happening.

use bevy_egui::egui::{Align2, Label, RichText, Sense, Ui, accesskit, vec2};
use egui_phosphor::regular as icon;
use tictactree::{Ending, Mark, Origin, Player, Variant};

use super::view::TableView;
use crate::app::services::phrase::{Phrase, phrase};
use crate::app::table::mode::Mode;
use crate::app::table::state::AtTable;
use crate::app::theme::{names, sketch, style, widgets};

pub fn title(table: &AtTable) -> Phrase {
    let turn = table.game().state().turn();
    let is_seated = matches!(table.mode(), Mode::Playing | Mode::Paused);
    match table.result_shown() {
        Some(result) => {
            result.winner().map_or(phrase("draw"), |winner| winners_title(table, winner))
        }
        None if table.computer_to_move().is_some() => {
            phrase("thinking").nest("player", names::player(table.game().player(turn)))
        }
        None if is_seated && table.lone_person() == Some(turn) => phrase("your-turn"),
        None if table.awaits_person() => phrase("mark-to-move").with("mark", turn),
        None => phrase("paused"),
    }
}

/// Goes by who made the last moves, whoever holds the seats now.
fn winners_title(table: &AtTable, winner: Mark) -> Phrase {
    let game = table.game();
    let last_maker =
        |mark| game.turns_to(game.cursor()).filter(|it| it.mark == mark).last()?.player;
    let is_from_elsewhere = game.origin() == Origin::File && table.mode() == Mode::Studying;
    match [winner, winner.opponent()]
        .map(last_maker)
        .map(|maker| maker.filter(|_| !is_from_elsewhere))
    {
        [Some(Player::Human), Some(Player::Computer(_))] => phrase("you-win"),
        [Some(computer @ Player::Computer(_)), Some(Player::Human)] => {
            phrase("player-wins").nest("player", names::player(computer))
        }
        _ => phrase("mark-wins").with("mark", winner),
    }
}

fn detail(view: &TableView) -> Phrase {
    if let Some(search) = view.long_search() {
        let progress = match search.depth() {
            0 => phrase("progress"),
            depth => phrase("progress-depth").count("depth", depth),
        };
        return progress.with("nodes", view.text.number(search.nodes()));
    }
    match view.table.result_shown() {
        _ if view.hinting.search.is_some() => phrase("hint-coming"),
        Some(result) if result.ending != Ending::Line => names::ending(result),
        _ => names::rule(view.table.game().rules()),
    }
}

/// Why what happens on the board does not reach the score, if it does not.
fn caveat(table: &AtTable) -> Option<Phrase> {
    let game = table.game();
    let is_over = game.result().is_some();
    let is_seated = matches!(table.mode(), Mode::Playing | Mode::Paused);
    match game.leaves_main_line_at() {
        _ if is_over && is_seated && !table.is_at_main_end() => Some(phrase("result-stands")),
        Some(shared) => Some(phrase("variation-from").count("number", shared + 1)),
        None if is_over && is_seated && game.origin() == Origin::Played => {
            game.lineup().is_none().then(|| phrase("players-changed"))
        }
        None => None,
    }
}

pub fn show(ui: &mut Ui, view: &TableView) {
    let palette = &view.palette;
    let result = view.table.result_shown();
    let is_won = result.is_some_and(|result| result.winner().is_some());
    let ink = if result.is_some() { palette.text } else { palette.muted };
    widgets::card(ui, if is_won { palette.accent_wash } else { palette.control }, |ui| {
        ui.horizontal(|ui| {
            badge(ui, view);
            ui.add_space(3.0);
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 1.0;
                let title = RichText::new(view.say(title(&view.table))).font(style::strong(16.0));
                let said = ui.add(Label::new(title).truncate());
                ui.ctx().accesskit_node_builder(said.id, |it| it.set_live(accesskit::Live::Polite));
                ui.add(
                    Label::new(RichText::new(view.say(detail(view))).small().color(ink)).truncate(),
                );
            });
        });
        if let Some(caveat) = caveat(&view.table) {
            ui.add(Label::new(RichText::new(view.say(caveat)).small().color(ink)).wrap());
        }
    });
}

/// The winner's mark or the mover's, and a handshake for a draw.
fn badge(ui: &mut Ui, view: &TableView) {
    let palette = &view.palette;
    let badge = ui.allocate_exact_size(vec2(38.0, 38.0), Sense::hover()).0;
    let painter = ui.painter();
    painter.rect_filled(badge, style::RADIUS, palette.board);
    let turn = view.table.game().state().turn();
    match view.table.result_shown().map_or(Some(turn), |result| result.winner()) {
        Some(mark) => sketch::mark(painter, badge.center(), 36.0, mark, palette.mark(mark)),
        None => {
            let font = style::icons(23.0);
            painter.text(
                badge.center(),
                Align2::CENTER_CENTER,
                icon::HANDSHAKE,
                font,
                palette.muted,
            );
        }
    }
}
