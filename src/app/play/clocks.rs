//! The two clocks, and the button that stops them.

use std::time::Duration;

use bevy_egui::egui::{Align2, Sense, Ui, WidgetInfo, WidgetType, vec2};
use egui_phosphor::regular as icon;
use tictactree::Mark;

use crate::app::session::clock::SHORT_OF_TIME;
use crate::app::session::widgets::SessionView;
use crate::app::session::{Mode, Request, keys};
use crate::app::theme::widgets::{self, Button, Look};
use crate::app::theme::{names, sketch, style};

const PAUSE_WIDTH: f32 = 34.0;
const OWNER_SIZE: f32 = 15.0;

/// `4:05`, `1:00:00`, or `0:09.4` near the end.
fn reading(left: Duration) -> String {
    let seconds = left.as_secs();
    match seconds {
        _ if left < SHORT_OF_TIME => format!("0:{seconds:02}.{}", left.subsec_millis() / 100),
        ..3600 => format!("{}:{:02}", seconds / 60, seconds % 60),
        _ => format!("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60),
    }
}

pub fn show(ui: &mut Ui, view: &SessionView) {
    let table = &view.table;
    let [Some(x), Some(o)] = Mark::BOTH.map(|mark| table.time_left(table.game().seat_of(mark)))
    else {
        return;
    };
    widgets::row(ui, |ui| {
        let width = (ui.available_width() - PAUSE_WIDTH) / 2.0 - ui.spacing().item_spacing.x;
        face(ui, view, Mark::X, x, width);
        let is_stopped = table.is_on_the_clock() && table.mode() != Mode::Playing;
        Button::icon(view, if is_stopped { icon::PLAY } else { icon::PAUSE }, keys::PAUSE)
            .look(if is_stopped { Look::Primary } else { Look::Quiet })
            .enabled(table.is_on_the_clock())
            .width(PAUSE_WIDTH)
            .sends(ui, Request::TogglePause);
        face(ui, view, Mark::O, o, width);
    });
}

fn face(ui: &mut Ui, view: &SessionView, mark: Mark, left: Duration, width: f32) {
    let (table, palette) = (&view.table, &view.palette);
    let (rect, response) =
        ui.allocate_exact_size(vec2(width, style::CONTROL_HEIGHT), Sense::hover());
    let is_running = table.running_seat() == Some(table.game().seat_of(mark));
    let ink = match is_running {
        _ if left < SHORT_OF_TIME => palette.danger,
        true => palette.accent,
        false => palette.text,
    };
    let painter = ui.painter();
    painter.rect_filled(
        rect,
        style::RADIUS,
        if is_running { palette.accent_wash } else { palette.control },
    );
    sketch::piece(painter, palette, rect.left_center() + vec2(17.0, 0.0), 22.0, mark);
    let digits = painter.text(
        rect.left_center() + vec2(34.0, 0.0),
        Align2::LEFT_CENTER,
        reading(left),
        style::strong(17.0),
        ink,
    );
    // Colours change hands in a swap, so a person's own clock says whose it is.
    let corner = rect.right_center() - vec2(7.0, 0.0);
    if table.lone_person() == Some(mark) && digits.right() <= corner.x - OWNER_SIZE {
        let font = style::icons(OWNER_SIZE);
        painter.text(corner, Align2::RIGHT_CENTER, icon::USER, font, palette.muted);
    }
    let who = table
        .name(mark)
        .map_or_else(|| view.say(names::player(table.game().player(mark))), String::from);
    let said = format!("{}, {who}: {}", view.say(names::side(mark)), reading(left));
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, &said));
    response.on_hover_text(said);
}
