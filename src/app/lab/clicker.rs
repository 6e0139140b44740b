//! Buttons over the projection, for those who have no keys: a step each way, and the way out.

use bevy_egui::egui::{Align2, Area, Frame, Id, Rect, Ui, vec2};

use super::context::Lab;
use super::lessons::state::LessonRequest;
use super::page::Page;
use super::projector::ProjectorRequest;
use super::tree::state::TreeRequest;
use crate::app::theme::icon;
use crate::app::theme::style::RADIUS;
use crate::app::theme::widgets::{Button, Look, steps};

/// With a mouse they go after it has rested so many seconds.
const SECONDS_SHOWN: f32 = 3.0;

pub fn show(ui: &Ui, lab: &Lab, room: Rect) {
    let (is_touch, rest) =
        ui.input(|it| (it.has_touch_screen(), it.pointer.time_since_last_movement()));
    if !is_touch {
        if rest >= SECONDS_SHOWN {
            return;
        }
        ui.ctx().request_repaint_after_secs(SECONDS_SHOWN - rest);
    }
    let buttons = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        for step in [steps::BACK, steps::FORWARD] {
            let button = Button::icon(lab, step.icon, step.shortcut).look(Look::Quiet).width(40.0);
            match lab.page() {
                Page::Tree => button.sends(ui, TreeRequest::Step(step.by)),
                Page::Timing if lab.lessons.open.is_some() => {
                    button.sends(ui, LessonRequest::Turn(step.by))
                }
                _ => {}
            }
        }
        Button::tool(lab, icon::CORNERS_IN, "leave-projector")
            .look(Look::Quiet)
            .width(40.0)
            .sends(ui, ProjectorRequest::Toggle);
    };
    let frame = Frame::new().fill(lab.palette.panel).corner_radius(RADIUS).inner_margin(2);
    Area::new(Id::new("clicker"))
        .pivot(Align2::RIGHT_TOP)
        .fixed_pos(room.right_top() + vec2(-4.0, 4.0))
        .fade_in(false)
        .show(ui.ctx(), |ui| frame.show(ui, |ui| ui.horizontal(buttons)));
}
