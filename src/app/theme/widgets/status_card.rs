//! The card at the top of a panel that says what is happening.

use bevy_egui::egui::{Align2, Label, RichText, Sense, Ui, Vec2, accesskit};
use tictactree::Mark;

use super::layout::card;
use crate::app::services::phrase::Phrase;
use crate::app::theme::context::UiContext;
use crate::app::theme::icon;
use crate::app::theme::{sketch, style};

const HEIGHT: f32 = 50.0;

pub struct StatusCard {
    /// The mover or the winner; `None` for a draw.
    pub mark: Option<Mark>,
    pub title: Phrase,
    pub detail: Phrase,
    pub caveat: Option<Phrase>,
    pub is_happy: bool,
}

impl StatusCard {
    pub fn show(self, ui: &mut Ui, cx: &UiContext) {
        let palette = &cx.palette;
        let (fill, ink) = if self.is_happy {
            (palette.accent_wash, palette.text)
        } else {
            (palette.control, palette.muted)
        };
        let small = |phrase| Label::new(RichText::new(cx.say(phrase)).small().color(ink)).wrap();
        card(ui, fill, |ui| {
            ui.horizontal(|ui| {
                ui.set_min_height(HEIGHT);
                badge(ui, cx, self.mark);
                let width = ui.available_width();
                ui.vertical(|ui| {
                    ui.set_width(width);
                    ui.spacing_mut().item_spacing.y = 1.0;
                    let [title, detail] = [&self.title, &self.detail].map(|it| cx.say(it.clone()));
                    let measure =
                        |text: &str, font| ui.painter().layout(text.into(), font, ink, width);
                    let sizes = [16.0, 14.5, 13.0].map(style::strong);
                    let font =
                        sizes.into_iter().find(|it| measure(&title, it.clone()).rows.len() == 1);
                    let is_short = measure(&detail, style::plain(12.0)).rows.len() == 1;
                    ui.add_space(if is_short { 7.0 } else { 0.0 });
                    let said = ui.add(
                        Label::new(RichText::new(title).font(font.unwrap_or(style::strong(13.0))))
                            .truncate(),
                    );
                    ui.ctx()
                        .accesskit_node_builder(said.id, |it| it.set_live(accesskit::Live::Polite));
                    ui.add(small(self.detail));
                });
            });
            self.caveat.map(|caveat| ui.add(small(caveat)));
        });
    }
}

fn badge(ui: &mut Ui, cx: &UiContext, mark: Option<Mark>) {
    let palette = &cx.palette;
    let square = ui.allocate_exact_size(Vec2::splat(38.0), Sense::hover()).0;
    let painter = ui.painter();
    painter.rect_filled(square, style::RADIUS, palette.on_board().board);
    match mark {
        Some(mark) => sketch::piece(painter, palette, square.center(), 36.0, mark),
        None => {
            _ = painter.text(
                square.center(),
                Align2::CENTER_CENTER,
                icon::HANDSHAKE,
                style::icons(23.0),
                palette.on_board().muted,
            )
        }
    }
    ui.add_space(2.0);
}
