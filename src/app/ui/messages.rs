//! Notices, the hint and the end of a game, floating over the board.

use bevy_egui::egui::{
    Align2, Area, Context, Frame, Id, Label, Margin, Order, Rect, RichText, Ui, accesskit, vec2,
};
use egui_phosphor::regular as icon;
use tictactree::Cell;

use super::model::Model;
use super::widgets::{Button, Look};
use super::{ending, fallback_font, status, style};
use crate::app::action::Action;
use crate::app::screen::Grid;

/// Returns the parts of `room` that they cover.
pub fn show(context: &Context, model: &Model, room: Rect) -> Vec<Rect> {
    let (mut covered, mut top) = (Vec::new(), room.center_top() + vec2(0.0, 8.0));
    let bubble = |id: Id, pivot, at, interactable, content: &dyn Fn(&mut Ui)| {
        let area = Area::new(id)
            .order(Order::Middle)
            .pivot(pivot)
            .fixed_pos(at)
            .interactable(interactable)
            .fade_in(!model.settings.reduced_motion);
        let shown = area.show(context, |ui| {
            ui.set_max_width((room.width() - 24.0).min(520.0));
            Frame::popup(ui.style())
                .inner_margin(Margin::symmetric(12, 6))
                .show(ui, |ui| ui.horizontal(content));
        });
        context.accesskit_node_builder(shown.response.id, |node| {
            node.set_live(accesskit::Live::Polite)
        });
        shown.response.rect
    };
    for (index, notice) in model.notices.0.iter().enumerate() {
        let (text, is_problem) = (model.say(notice.phrase.clone()), notice.expires.is_none());
        fallback_font::call_for(context, &text);
        let rect = bubble(Id::new(&text), Align2::CENTER_TOP, top, true, &|ui| {
            let (symbol, colour) = if is_problem {
                (icon::WARNING, model.palette.danger)
            } else {
                (icon::CHECK_CIRCLE, model.palette.accent)
            };
            ui.label(RichText::new(symbol).font(style::icons(18.0)).color(colour));
            ui.scope(|ui| {
                ui.set_max_width(ui.available_width() - 36.0);
                ui.add(Label::new(&text).wrap());
            });
            if is_problem {
                Button::plain(model, icon::X, String::new(), model.say("dismiss"))
                    .look(Look::Quiet)
                    .width(28.0)
                    .sends(ui, Action::Dismiss(index));
            }
        });
        top.y = rect.bottom() + 6.0;
        covered.push(rect);
    }
    // The rest keep clear of the cell that they speak of.
    let away_from = |cell: Cell| {
        if Grid::of_board(room, model.session.game.rules()).square(cell).top() < top.y + 70.0 {
            (Align2::CENTER_BOTTOM, room.center_bottom() - vec2(0.0, 8.0))
        } else {
            (Align2::CENTER_TOP, top)
        }
    };
    if let Some(hint) = model.ai.hint.as_ref().filter(|_| model.screen.tab.shows_board()) {
        // Clicks pass through it.
        let (pivot, at) = away_from(hint.cell);
        bubble(Id::new(("hint", hint.cell)), pivot, at, false, &|ui| status::hint(ui, model, hint));
    }
    if let Some(last) = model.session.game.last_move().filter(|_| ending::is_due(model)) {
        let (pivot, at) = away_from(last);
        let id = Id::new(("ending", model.say(status::title(model))));
        covered.push(bubble(id, pivot, at, true, &|ui| ending::show(ui, model)));
    }
    covered
}
