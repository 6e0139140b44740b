//! Going through a game's lines, and promoting and deleting them.

use bevy::prelude::*;
use bevy_egui::egui::{Sense, Ui, vec2};

use crate::app::services::screen::Screen;
use crate::app::services::shortcuts::{BindShortcut, Shortcut};
use crate::app::services::stage::Stage;
use crate::app::services::stroke::Stroke;
use crate::app::session::keys::UNDO;
use crate::app::session::widgets::SessionView;
use crate::app::session::{Edit, Shown, StudyRequest};
use crate::app::theme::icon;
use crate::app::theme::style::CONTROL_HEIGHT;
use crate::app::theme::widgets::{self, Button, steps};

const PROMOTE: Shortcut = Shortcut::new(Stroke::plain('U'), "do-promote");
const DELETE: Shortcut = Shortcut::new(Stroke::named(KeyCode::Delete), "do-delete");
const REJOIN: Shortcut = Shortcut::new(Stroke::named(KeyCode::Backspace), "do-rejoin");
const TOOL_WIDTH: f32 = 32.0;

pub fn plugin(app: &mut App) {
    app.add_message::<SwitchBranch>().add_systems(Update, switch.in_set(Stage::Request));
    let is_open = |world: &World| Screen::of(world) == Screen::Study;
    for (shortcut, by) in steps::ARROWS {
        app.bind_if(is_open, shortcut, StudyRequest::Step(by));
    }
    for (key, by) in [(KeyCode::ArrowUp, -1), (KeyCode::ArrowDown, 1)] {
        app.bind_if(is_open, Shortcut::new(Stroke::named(key), "keys-branch"), SwitchBranch(by));
    }
    app.bind_if(is_open, PROMOTE, StudyRequest::Edit(Edit::Promote));
    app.bind_if(is_open, DELETE, StudyRequest::Edit(Edit::Delete));
    app.bind_if(is_open, REJOIN, StudyRequest::Rejoin);
}

/// Replaces the last move with the alternative this many places further on.
#[derive(Message, Clone, Copy, Debug)]
struct SwitchBranch(isize);

fn switch(
    mut switches: MessageReader<SwitchBranch>,
    shown: Shown,
    mut requests: MessageWriter<StudyRequest>,
) {
    let game = shown.game();
    let by: isize = switches.read().map(|switch| switch.0).sum();
    let Some(before) = game.ply().checked_sub(1).filter(|_| by != 0) else { return };
    let siblings = game.children(game.node_after(before));
    let rank = siblings.iter().position(|&node| node == game.cursor()).unwrap_or(0);
    let other = siblings[(rank as isize + by).rem_euclid(siblings.len() as isize) as usize];
    requests.write_batch((other != game.cursor()).then_some(StudyRequest::GoTo(other)));
}

/// The row above the moves.
pub fn tools(ui: &mut Ui, view: &SessionView) {
    let shown = &view.shown;
    ui.add_space(2.0);
    widgets::row(ui, |ui| {
        ui.spacing_mut().item_spacing.x = 3.0;
        let rest = ui.available_width() - 3.0 * (TOOL_WIDTH + 3.0);
        if shown.game().leaves_main_line_at().is_some() {
            Button::shortcut(view, icon::ARROW_U_UP_LEFT, "rejoin", REJOIN)
                .width(rest)
                .sends(ui, StudyRequest::Rejoin);
        } else {
            let (rect, _) = ui.allocate_exact_size(vec2(rest, CONTROL_HEIGHT), Sense::hover());
            widgets::heading_in(ui, view, rect, "moves");
        }
        for (edit, symbol, tip) in [
            (Edit::Promote, icon::ARROW_FAT_LINE_UP, view.tip(PROMOTE)),
            (Edit::Delete, icon::TRASH, view.tip(DELETE)),
            (Edit::Undo, icon::ARROW_ARC_LEFT, view.tip_with_keys("undo-edit", UNDO.stroke)),
        ] {
            Button::plain(view, symbol, String::new(), tip)
                .enabled(shown.studied.allows(edit))
                .width(TOOL_WIDTH)
                .sends(ui, StudyRequest::Edit(edit));
        }
    });
}
