//! The dialog in which other programs are added, seated and asked for hints.

use std::path::Path;
use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::egui::{Sense, Ui, WidgetInfo, WidgetType, vec2};
use tictactree::game::{EngineName, Player};
use tictactree::{Computer, Level, Mark};

use super::engine_messages;
use crate::app::services::file_chooser::ChooseFile;
use crate::app::services::stage::Stage;
use crate::app::session::PlayRequest;
use crate::app::session::engines::{AddEngine, Adding, Change, OtherPrograms};
use crate::app::session::widgets::SessionView;
use crate::app::theme::dialogs::AddDialog;
use crate::app::theme::icon;
use crate::app::theme::widgets::{self, Button, Look};

const SECONDS: [u64; 9] = [1, 2, 3, 5, 10, 20, 30, 60, 120];

pub fn plugin(app: &mut App) {
    app.init_resource::<ShowEngines>().add_message::<ShowEngines>().add_dialog(show);
    app.add_systems(Update, open_or_close.in_set(Stage::Request));
}

/// Whether the dialog is open. As a message, it opens or closes it.
#[derive(Resource, Message, Clone, Copy, Debug, Default)]
pub struct ShowEngines(pub bool);

fn open_or_close(
    mut asked: MessageReader<ShowEngines>,
    mut shown: ResMut<ShowEngines>,
    mut adding: ResMut<Adding>,
) {
    if let Some(&asked) = asked.read().last() {
        *shown = asked;
        adding.problem = None;
    }
}

fn show(InMut(ui): InMut<Ui>, view: SessionView, others: OtherPrograms, shown: Res<ShowEngines>) {
    if !shown.0 {
        return;
    }
    let mut is_closed = false;
    let is_dismissed = widgets::dialog(ui, &view, "engines", 480.0, |ui| {
        widgets::dialog_list(ui, |ui| content(ui, &view, &others));
        is_closed = widgets::close_button(ui, &view);
    });
    if is_dismissed || is_closed {
        view.send(ShowEngines(false));
    }
}

fn content(ui: &mut Ui, view: &SessionView, others: &OtherPrograms) {
    widgets::note(ui, view, "engines-about");
    ui.add_space(4.0);
    for (name, path) in others.list.all() {
        ui.push_id(name, |ui| entry(ui, view, name, path, others.list.adviser == Some(name)));
    }
    let (is_busy, is_first) = (others.adding.is_busy(), others.list.all().next().is_none());
    let label = view.say(if is_busy { "engine-trying" } else { "engine-add" });
    let add = Button::plain(view, icon::PLUS, label, view.say("engine-add-tip")).enabled(!is_busy);
    let choice = ChooseFile::new(view.say("engine-choose"), Vec::new(), None, |path| AddEngine {
        path,
        plays: None,
    });
    add.look(if is_first { Look::Primary } else { Look::Plain })
        .width(ui.available_width())
        .sends(ui, choice);
    if let Some(problem) = &others.adding.problem {
        widgets::objection(ui, view, problem.clone());
    }
    if !is_first {
        ui.add_space(4.0);
        let seconds =
            widgets::steps_through(ui, view, "engine-time", &SECONDS, others.list.time.as_secs());
        if Duration::from_secs(seconds) != others.list.time {
            view.send(Change::Time { seconds });
        }
    }
    engine_messages::show(ui, view, &others.messages.lines(), 120.0);
}

fn entry(ui: &mut Ui, view: &SessionView, name: EngineName, path: &Path, advises: bool) {
    let player = Player::External(name);
    ui.horizontal(|ui| {
        let width = if ui.available_width() < 400.0 { 40.0 } else { 100.0 };
        let size = vec2(ui.available_width() - 2.0 * width - 48.0, 38.0);
        let (rect, response) = ui.allocate_exact_size(size, Sense::hover());
        let (top, bottom) = rect.split_top_bottom_at_fraction(0.55);
        widgets::clipped_text(ui, top, name.to_string(), 14.0, view.palette.text);
        widgets::clipped_text(ui, bottom, path.display().to_string(), 11.0, view.palette.muted);
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, name));
        response.on_hover_text(path.display().to_string());

        if Button::new(view, icon::PLAY, "engine-play").width(width).pressed(ui) {
            let host = view.live().host();
            view.send(PlayRequest::SetPlayer(host, Player::Human));
            view.send(PlayRequest::SetPlayer(host.opponent(), player));
            view.send(ShowEngines(false));
        }
        let hints = Change::Hints { name: (!advises).then(|| name.to_string()) };
        Button::new(view, icon::LIGHTBULB, "engine-hints")
            .selected(advises)
            .width(width)
            .sends(ui, hints);
        if Button::tool(view, icon::TRASH, "engine-remove")
            .look(Look::Quiet)
            .width(30.0)
            .pressed(ui)
        {
            view.send(Change::Remove { name: name.to_string() });
            for mark in
                Mark::BOTH.into_iter().filter(|&mark| view.live().game().player(mark) == player)
            {
                view.send(PlayRequest::SetPlayer(
                    mark,
                    Player::Computer(Computer::Level(Level::Master)),
                ));
            }
        }
    });
}
