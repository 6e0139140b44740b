//! The rig with the overlay, driven through its accessibility tree.

use bevy_egui::egui::accesskit::Role;
use bevy_egui::egui::{Ui, vec2};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;

use super::rig::Rig;
use crate::app::shell::overlay;

pub type Window = Harness<'static, Rig>;

pub fn window(flags: &str, width: f32, height: f32) -> Window {
    let frame = |ui: &mut Ui, rig: &mut Rig| {
        rig.app.update();
        overlay::show(rig.app.world_mut(), ui);
    };
    let builder = Harness::builder().with_size(vec2(width, height)).with_max_steps(100);
    let mut window = builder.build_ui_state(frame, Rig::new(flags));
    window.run_steps(3);
    window
}

pub fn press(window: &mut Window, label: &str) {
    window.run_steps(3);
    window.get_all_by_role_and_label(Role::Button, label).next().unwrap().click();
    window.run_steps(4);
}

pub fn wait(window: &mut Window, holds: impl FnMut(&Rig) -> bool) {
    window.state_mut().until(holds);
    window.run_steps(3);
}

pub fn type_in(window: &mut Window, label: &str, text: &str) {
    window.get_by_label(label).focus();
    window.run_steps(2);
    window.get_by_label(label).type_text(text);
    window.run_steps(4);
}
