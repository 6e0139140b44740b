//! A diagram of the line on the board: as a file, an animation, or on the clipboard.

use std::path::PathBuf;
use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::egui::ColorImage;
use tictactree::game::Origin;
use tictactree::render::{Diagram, DiagramLook};
use tictactree::tasks::printing::{DrawGif, DrawPixels};
use tictactree::{Control, Match};

use super::saving::file_stem;
use crate::app::services::clipboard::ClipboardRequest;
use crate::app::services::jobs::{Job, Jobs, finish, run};
use crate::app::services::screen::Screen;
use crate::app::services::settings::{BoardLook, Settings};
use crate::app::services::shortcuts::BindShortcut;
use crate::app::services::stage::Stage;
use crate::app::services::storage::{Disk, EXPORT, Export};
use crate::app::session::Shown;
use crate::app::theme::context::UiContext;

const FORMATS: &[&str] = &["png", "svg", "gif"];

pub fn plugin(app: &mut App) {
    app.init_resource::<Drawing>().add_message::<DiagramRequest>();
    app.bind_if(|world| Screen::of(world).shows_match(), EXPORT, DiagramRequest::Open);
    app.add_systems(Update, (obey, render).chain().in_set(Stage::Request));
}

#[derive(Message, Clone, Debug)]
pub enum DiagramRequest {
    Open,
    Change(Diagram),
    Close,
    CopyPicture,
    CopyText,
    SavePicture,
    SaveAnimation,
    SaveTo(PathBuf, Box<Subject>),
}

/// The game as it was when the dialog opened, since the computer may move behind it.
#[derive(Clone, Debug)]
pub struct Subject {
    pub game: Match,
    pub diagram: Diagram,
}

#[derive(Resource, Default)]
pub struct Drawing {
    /// Present while the dialog is open.
    pub subject: Option<Subject>,
    /// The latest picture, and the diagram that it shows.
    pub picture: Option<(Diagram, Arc<ColorImage>)>,
    rendering: Option<Job<(Diagram, Arc<ColorImage>)>>,
}

impl Drawing {
    /// The picture, unless the diagram has changed since.
    pub fn current_picture(&self) -> Option<&Arc<ColorImage>> {
        let (subject, (shown, picture)) = self.subject.as_ref().zip(self.picture.as_ref())?;
        (subject.diagram == *shown).then_some(picture)
    }
}

impl Subject {
    /// What the board shows, as the board shows it.
    fn of(game: &Match, settings: Settings) -> Self {
        let mut diagram = Diagram::default();
        diagram.look = match settings.look {
            _ if settings.has_stones(game.rules()) => DiagramLook::Stones,
            BoardLook::Clean => DiagramLook::Clean,
            BoardLook::Paper => DiagramLook::Paper,
        };
        diagram.numbered_from = settings.has_numbers(game.rules()).then_some(1);
        diagram.last = Some(game.number_of(game.cursor()));
        diagram.caption =
            game.details().title().filter(|_| game.origin() == Origin::File).unwrap_or_default();
        Self { game: game.clone(), diagram }
    }

    /// A picture that cannot be made is left empty.
    async fn picture(&self, control: &Control) -> ColorImage {
        let mut svg = Vec::new();
        let Ok(()) = self.diagram.write_svg(&self.game, &mut svg) else { return default() };
        let Ok((size, pixels)) = run(DrawPixels { svg }, control).await else { return default() };
        ColorImage::from_rgba_premultiplied(size, &pixels)
    }
}

fn obey(
    mut requests: MessageReader<DiagramRequest>,
    mut drawing: ResMut<Drawing>,
    shown: Shown,
    disk: Res<Disk>,
    cx: UiContext,
) {
    let ask = |subject: Subject, formats| {
        let then = move |path| DiagramRequest::SaveTo(path, Box::new(subject.clone()));
        cx.ask_where_to_save(&file_stem(&shown, "board"), formats, then);
    };
    for request in requests.read().cloned() {
        match (request, drawing.subject.clone()) {
            (DiagramRequest::Open, _) => {
                *drawing =
                    Drawing { subject: Some(Subject::of(shown.game(), *cx.settings)), ..default() }
            }
            (DiagramRequest::Close, _) => *drawing = default(),
            (DiagramRequest::SaveTo(path, subject), _) => {
                let Subject { game, diagram } = *subject;
                disk.export(path, FORMATS, move |format| match format {
                    "gif" => Ok(Export::Animation(Box::new(DrawGif { diagram, game }))),
                    _ => Export::written(|out| diagram.write_svg(&game, out)),
                })
            }
            (_, None) => {}
            (DiagramRequest::Change(diagram), Some(subject)) => {
                drawing.subject = Some(Subject { diagram, ..subject })
            }
            (DiagramRequest::CopyPicture, _) => drawing
                .current_picture()
                .cloned()
                .into_iter()
                .for_each(|it| cx.send(ClipboardRequest::WritePicture(it))),
            (DiagramRequest::CopyText, Some(subject)) => cx.send(ClipboardRequest::Write {
                text: subject.diagram.text(&subject.game),
                news: "copied-diagram",
            }),
            (DiagramRequest::SavePicture, Some(subject)) => ask(subject, &FORMATS[..2]),
            (DiagramRequest::SaveAnimation, Some(subject)) => ask(subject, &FORMATS[2..]),
        }
    }
}

/// One picture at a time, so that dragging a slider queues no work.
fn render(mut drawing: ResMut<Drawing>, jobs: Jobs) {
    match finish(&mut drawing.rendering) {
        Some(Ok(picture)) => drawing.picture = Some(picture),
        Some(Err(_)) => *drawing = default(),
        None => {}
    }
    if drawing.rendering.is_none()
        && drawing.current_picture().is_none()
        && let Some(subject) = drawing.subject.clone()
    {
        drawing.rendering = Some(jobs.start(async move |control| {
            (subject.diagram.clone(), subject.picture(control).await.into())
        }));
    }
}
