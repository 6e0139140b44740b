//! The one place where the difficulty is set: five faces, and the ratings between them.

use bevy_egui::egui::{
    Align2, Id, Rect, Sense, Slider, SliderClamping, Ui, Vec2, WidgetInfo, remap_clamp, vec2,
};
use tictactree::game::{Player, Rating};
use tictactree::{Computer, Level};

use super::keys::level_shortcut;
use super::rating::computer_at;
use crate::app::services::phrase::phrase;
use crate::app::session::Request;
use crate::app::session::widgets::SessionView;
use crate::app::theme::face::{self, Mood};
use crate::app::theme::widgets::{self, Button, Look};
use crate::app::theme::{names, style};

const RATING_STEP: f64 = 50.0;

pub fn show(ui: &mut Ui, view: &SessionView, rating: Rating) {
    // While the slider is dragged, the opponent stays as it is.
    let id = Id::new("dragged rating");
    let shown = ui.data(|data| data.get_temp(id)).unwrap_or(rating);
    faces(ui, view, Level::nearest(shown));
    widgets::row(ui, |ui| {
        let (picked, is_held) = slider(ui, view, shown);
        ui.data_mut(|data| {
            if is_held {
                data.insert_temp(id, picked);
            } else {
                data.remove::<Rating>(id)
            }
        });
        if !is_held && picked != rating {
            view.send(Request::SetOpponent(computer_at(picked)));
        }
        let is_matched = view.table.setup().is_matched;
        Button::new(view, "", "match-me")
            .look(if is_matched { Look::Selected } else { Look::Plain })
            .width(ui.available_width())
            .sends(ui, Request::SetMatching(!is_matched));
    });
}

fn faces(ui: &mut Ui, view: &SessionView, current: Level) {
    let is_in_a_row = view.table.game().rules().rule().is_in_a_row();
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 3.0;
        let size = vec2(widgets::share(ui, Level::ALL.len()), 56.0);
        for (rank, &level) in Level::ALL.iter().enumerate() {
            let name = view.say(names::player(Player::Computer(Computer::Level(level))));
            let look = if level == current { Look::Selected } else { Look::Plain };
            let (response, ink) = widgets::surface(ui, view, size, look, &name);
            let centre = response.rect.center();
            let mood = if response.hovered() { Mood::Pleased } else { Mood::Calm };
            face::paint(
                ui.painter(),
                Rect::from_center_size(centre - vec2(0.0, 7.0), Vec2::splat(32.0)),
                level,
                mood,
            );
            let line = Rect::from_center_size(centre + vec2(0.0, 18.0), size - vec2(3.0, 0.0));
            widgets::fitted_text(ui, line, &name, 11.0, ink);
            let sight = phrase(format!("{}-{level}", if is_in_a_row { "sees" } else { "looks" }));
            let tip = phrase("level-tip").with("rating", level.rating()).nest("sight", sight);
            if response
                .on_hover_text(view.tip_with_keys(tip, level_shortcut(rank).stroke))
                .clicked()
            {
                view.send(Request::SetOpponent(Computer::Level(level)));
            }
        }
    });
}

/// Returns the rating under the handle, and whether that is still held.
fn slider(ui: &mut Ui, view: &SessionView, rating: Rating) -> (Rating, bool) {
    let mut value = f64::from(rating.get());
    ui.spacing_mut().slider_width = ui.available_width() - 144.0;
    let slider = Slider::new(&mut value, Rating::MIN.get().into()..=Rating::MAX.get().into());
    let slider = slider.step_by(RATING_STEP).clamping(SliderClamping::Edits).show_value(false);
    let response = ui.add(slider).on_hover_text(view.say("strength-tip"));
    response.widget_info(|| WidgetInfo::slider(true, value, view.say("strength")));
    // egui's slider misses a tap that begins and ends within one frame.
    let tap = response
        .hover_pos()
        .filter(|_| ui.input(|it| it.pointer.primary_pressed() && it.pointer.primary_released()));
    if let Some(tap) = tap {
        let track = response.rect.x_range().shrink(response.rect.height() / 2.5);
        let scale = f32::from(Rating::MIN.get())..=f32::from(Rating::MAX.get());
        value = remap_clamp(tap.x, track, scale).into();
    }
    let picked = if response.changed() || tap.is_some() { Rating::nearest(value) } else { rating };
    let number = ui.allocate_exact_size(vec2(38.0, style::CONTROL_HEIGHT), Sense::hover()).0;
    ui.painter().text(
        number.center(),
        Align2::CENTER_CENTER,
        picked,
        style::strong(13.5),
        view.palette.text,
    );
    (picked, response.is_pointer_button_down_on())
}
