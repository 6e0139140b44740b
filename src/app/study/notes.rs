//! The comment, the labels and the signs of the shown position.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{Id, Label, RichText, ScrollArea, Ui};
use tictactree::game::{Markup, Notes};

use super::values::{NUMBERS, toggle_numbers};
use crate::app::board::CellClicked;
use crate::app::services::screen::{StudyPage, Studying};
use crate::app::services::stage::Stage;
use crate::app::session::widgets::SessionView;
use crate::app::session::{Mode, Note, Pen, Shown, StudyRequest};
use crate::app::theme::icon;
use crate::app::theme::widgets::{self, Button, Field};

const COMMENT_HEIGHT: f32 = 72.0;
/// The board has room for no more.
const LONGEST_LABEL: usize = 6;
const PENS: [(Pen, &str, &str); 6] = [
    (Pen::Move, icon::CURSOR, "pen-move"),
    (Pen::Label, icon::TEXT_AA, "pen-label"),
    (Pen::Sign(Markup::Triangle), icon::TRIANGLE, "pen-triangle"),
    (Pen::Sign(Markup::Square), icon::SQUARE, "pen-square"),
    (Pen::Sign(Markup::Circle), icon::CIRCLE, "pen-circle"),
    (Pen::Sign(Markup::Cross), icon::X, "pen-cross"),
];

pub fn plugin(app: &mut App) {
    app.init_resource::<LabelText>()
        .init_resource::<ShowsDetails>()
        .add_message::<NotesRequest>()
        .add_observer(write);
    app.add_systems(Update, choose_pen.in_set(Stage::Request));
}

#[derive(Message, Clone, Debug)]
pub enum NotesRequest {
    TakePen(Pen),
    SetLabelText(String),
    ToggleDetails,
}

/// What the next label says. While it is empty, each gets the first letter that is free.
#[derive(Resource, Default)]
struct LabelText(String);

#[derive(Resource, Default)]
struct ShowsDetails(bool);

#[derive(SystemParam)]
pub struct Annotating<'w> {
    pen: Res<'w, State<Pen>>,
    label: Res<'w, LabelText>,
    shows_details: Res<'w, ShowsDetails>,
}

/// Away from the page that shows the pen, a click is always a move.
fn choose_pen(
    mut requests: MessageReader<NotesRequest>,
    mut next: ResMut<NextState<Pen>>,
    mut label: ResMut<LabelText>,
    mut shows_details: ResMut<ShowsDetails>,
    pen: Res<State<Pen>>,
    shown: Shown,
    studying: Studying,
) {
    let mut wanted = *pen.get();
    for request in requests.read() {
        match request {
            NotesRequest::TakePen(pen) => wanted = *pen,
            NotesRequest::SetLabelText(text) => label.0.clone_from(text),
            NotesRequest::ToggleDetails => shows_details.0 ^= true,
        }
    }
    let is_shown = studying.page() == Some(StudyPage::Notes) && shown.mode() != Mode::Retrying;
    NextState::set_if_neq(&mut next, if is_shown { wanted } else { Pen::Move });
}

/// A second click takes away what the first has put there.
fn write(
    click: On<CellClicked>,
    annotating: Annotating,
    shown: Shown,
    mut requests: MessageWriter<StudyRequest>,
) {
    let (game, cell) = (shown.game(), click.cell);
    let notes = game.notes(game.cursor());
    let labels = || notes.into_iter().flat_map(Notes::labels);
    let note = match *annotating.pen.get() {
        Pen::Move => return,
        Pen::Sign(sign) => {
            let is_there = notes.into_iter().flat_map(Notes::markups).any(|it| it == (cell, sign));
            Note::Sign(cell, (!is_there).then_some(sign))
        }
        Pen::Label => {
            let typed = annotating.label.0.trim();
            let old = labels().find(|&(labelled, _)| labelled == cell).map(|(_, text)| text);
            let mut names =
                ('A'..='Z').map(String::from).chain((1..).map(|it: usize| it.to_string()));
            let text = match (old, typed) {
                (Some(old), _) if typed.is_empty() || old == typed => None,
                (_, "") => names.find(|name| labels().all(|(_, text)| text != name)),
                _ => Some(typed.into()),
            };
            Note::Label(cell, text.unwrap_or_default())
        }
    };
    requests.write(StudyRequest::Annotate(shown.game_id(), game.cursor(), note));
}

fn comment_of<'a>(view: &'a SessionView) -> Option<&'a str> {
    let game = view.shown.game();
    game.notes(game.cursor())?.comment()
}

/// The comment, to be read on the other pages.
pub fn comment(ui: &mut Ui, view: &SessionView) {
    comment_card(ui, view, "comment", comment_of(view).unwrap_or_default());
}

pub fn comment_card(ui: &mut Ui, view: &SessionView, id: &str, comment: &str) {
    if comment.is_empty() {
        return;
    }
    widgets::card(ui, view.palette.control, |ui| {
        let text = Label::new(RichText::new(comment.trim()).size(12.5)).wrap();
        ScrollArea::vertical().id_salt(id).max_height(COMMENT_HEIGHT).show(ui, |ui| ui.add(text));
    });
}

pub fn page(ui: &mut Ui, view: &SessionView, annotating: &Annotating) {
    let game = view.shown.game();
    let place = (view.shown.game_id(), game.cursor());
    // Each position has a field of its own, so that no text is carried over to the next.
    let field = Field::new(
        view,
        Id::new(("comment", place)),
        view.say("comment"),
        comment_of(view).unwrap_or_default(),
    );
    if let Some(text) = field.area(ui) {
        view.send(StudyRequest::Annotate(place.0, place.1, Note::Comment(text)));
    }
    let held = *annotating.pen.get();
    widgets::row(ui, |ui| {
        ui.spacing_mut().item_spacing.x = 3.0;
        let width = widgets::share(ui, PENS.len());
        for (pen, symbol, key) in PENS {
            Button::tool(view, symbol, key)
                .selected(pen == held)
                .width(width)
                .sends(ui, NotesRequest::TakePen(pen));
        }
    });
    if held == Pen::Label {
        let field =
            Field::new(view, Id::new("label text"), view.say("label-text"), &annotating.label.0);
        field
            .longest(LONGEST_LABEL)
            .line(ui)
            .into_iter()
            .for_each(|text| view.send(NotesRequest::SetLabelText(text)));
    }
    if widgets::switch(
        ui,
        view,
        "move-numbers",
        view.tip(NUMBERS),
        view.settings.has_numbers(game.rules()),
    ) {
        view.send(toggle_numbers(view.palette.has_stones));
    }
    let is_shown = annotating.shows_details.0;
    if widgets::switch(ui, view, "game-details", view.say("game-details-tip"), is_shown) {
        view.send(NotesRequest::ToggleDetails);
    }
    if is_shown {
        super::details::show(ui, view);
    }
}
