//! The players, the event, the round, the date and the result of the studied game.

use bevy_egui::egui::{Id, Ui};
use tictactree::game::{Details, Origin, Player};
use tictactree::rules::{Ending, Outcome};
use tictactree::{Mark, Variant};

use crate::app::services::phrase::{Phrase, phrase};
use crate::app::session::StudyRequest;
use crate::app::session::widgets::SessionView;
use crate::app::theme::names;
use crate::app::theme::widgets::{self, Field};

const LONGEST: usize = 120;
const OUTCOMES: [Option<Outcome>; 4] =
    [None, Some(Outcome::Win(Mark::X)), Some(Outcome::Win(Mark::O)), Some(Outcome::Draw)];

pub fn show(ui: &mut Ui, view: &SessionView) {
    let (game, id) = (view.shown.game(), view.shown.game_id());
    let field =
        |ui: &mut Ui, width, name: Phrase, part: fn(&mut Details) -> &mut Option<String>| {
            let is_player = name.key == "details-player";
            let (mut details, name) = (game.details().clone(), view.say(name));
            let text = part(&mut details).clone().unwrap_or_default();
            // A record calls a player who has no name `easy` or `human`.
            let kind = text.parse().ok().filter(|kind: &Player| is_player && kind.name() == text);
            let hint = kind.map_or(name.clone(), |kind| view.say(names::player(kind)));
            let text = if kind.is_some() { "" } else { &text };
            let field = Field::new(view, Id::new(("details", id, &name)), name, text);
            let field = field.hint(hint).longest(LONGEST);
            let typed = ui.scope(|ui| {
                ui.set_width(width);
                field.line(ui)
            });
            if let Some(text) = typed.inner {
                *part(&mut details) = Some(text).filter(|it| !it.is_empty());
                view.send(StudyRequest::Describe(id, details));
            }
        };
    widgets::row(ui, |ui| {
        let half = widgets::share(ui, 2);
        field(ui, half, phrase("details-player").with("mark", Mark::X), |it| &mut it.names[0]);
        field(ui, half, phrase("details-player").with("mark", Mark::O), |it| &mut it.names[1]);
    });
    field(ui, ui.available_width(), phrase("details-event"), |it| &mut it.event);
    widgets::row(ui, |ui| {
        let half = widgets::share(ui, 2);
        field(ui, half, phrase("details-round"), |it| &mut it.round);
        field(ui, half, phrase("details-date"), |it| &mut it.date);
    });
    // The board outranks what is declared, and the ratings count what was played here.
    let is_decided =
        game.state_at(game.main_end()).result().is_some_and(|it| it.ending != Ending::DeadBoard);
    ui.add_enabled_ui(!is_decided && game.origin() != Origin::Played, |ui| {
        let (current, name) =
            (game.result().map(|it| it.outcome), |it| view.say(names::outcome(it)));
        let choices = OUTCOMES.into_iter().map(|it| (it, name(it)));
        widgets::menu(ui, &view.say("details-result"), name(current), &current, choices)
            .filter(|&picked| picked != current)
            .inspect(|&outcome| view.send(StudyRequest::Declare(id, outcome)));
    });
}
