//! A student's graded task. It stays apart from the lab's subject, whose pages would solve it.

use std::path::PathBuf;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use tictactree::formats::{LinkError, LinkKind};
use tictactree::teaching::{Assignment, Entries, Practice, Work};

use super::state::{PracticeRequest, Practising};
use crate::app::lab::page::{Page, ShowPage};
use crate::app::lab::subject::state::{Kind, Subject, SubjectRequest};
use crate::app::platform;
use crate::app::services::links::{OpenLink, refusal};
use crate::app::services::notices::Notice;
use crate::app::services::phrase::phrase;
use crate::app::services::screen::{Screen, Show};
use crate::app::services::stage::Stage;
use crate::app::services::storage::{Disk, Export, Keyed, StoredList, stored_list_plugin};
use crate::app::theme::context::UiContext;

pub fn plugin(app: &mut App) {
    app.init_resource::<Graded>().add_message::<GradedRequest>();
    app.add_plugins(stored_list_plugin::<StoredTask>).add_systems(Startup, restore);
    app.add_systems(Update, (open_links, update).chain().in_set(Stage::Request));
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct StoredTask {
    pub assignment: Assignment,
    open: bool,
}

impl Keyed for StoredTask {
    const LIST: &str = "homework";

    fn has_key_of(&self, other: &Self) -> bool {
        self.assignment.has_owner_of(&other.assignment)
    }
}

#[derive(Message, Clone, Debug)]
pub enum GradedRequest {
    /// It has the answers that were left in it, unless its own are newer.
    Open(Box<Assignment>),
    /// The same with its own answers.
    Replace(Box<Assignment>),
    Close,
    /// Asks where to save the answers.
    HandIn,
    Save(PathBuf),
}

pub struct OpenTask {
    pub assignment: Assignment,
    pub practice: Practice,
    pub work: Work,
    /// The answers as they were last saved to hand in, since it was opened.
    pub handed_in: Option<Entries>,
}

impl OpenTask {
    fn new(assignment: Assignment) -> Option<Self> {
        let practice = assignment.practice()?;
        Some(Self {
            work: assignment.answers.work(&practice, true),
            assignment,
            practice,
            handed_in: None,
        })
    }

    /// The answers as they are handed in now.
    pub fn stamped(&self) -> Assignment {
        let mut assignment = self.assignment.clone();
        assignment.saved = Some(platform::timestamp().as_second());
        assignment
    }
}

/// While a task is open, it has the Practice page to itself.
#[derive(Resource, Default)]
pub struct Graded(pub Option<OpenTask>);

fn restore(mut graded: ResMut<Graded>, stored: Res<StoredList<StoredTask>>) {
    let last = stored.entries().last().filter(|it| it.open);
    graded.0 = last.and_then(|it| OpenTask::new(it.assignment.clone()));
}

fn open_links(mut links: MessageReader<OpenLink>, subject: Res<Subject>, mut commands: Commands) {
    for OpenLink(link) in links.read().filter(|it| it.0.kind() == LinkKind::Homework) {
        let Some(assignment) =
            Assignment::from_link(link).ok().filter(|it| it.practice().is_some())
        else {
            commands.write_message(refusal(&LinkError::Damaged));
            continue;
        };
        commands.write_message(GradedRequest::Open(Box::new(assignment)));
        // The game's position behind it could count as help.
        if subject.follows_game {
            commands.write_message(SubjectRequest::SetKind(Kind::Abstract));
        }
        commands.write_message(ShowPage(Page::Practice));
        commands.write_message(Show(Screen::Lab));
    }
}

fn update(
    mut graded: ResMut<Graded>,
    mut requests: MessageReader<GradedRequest>,
    mut edits: MessageReader<PracticeRequest>,
    mut stored: ResMut<StoredList<StoredTask>>,
    mut practising: ResMut<Practising>,
    disk: Res<Disk>,
    cx: UiContext,
) {
    for edit in edits.read() {
        let Some(OpenTask { assignment, practice, work, .. }) = &mut graded.0 else { continue };
        match edit.clone() {
            // A click may have been meant for the tree before this one.
            PracticeRequest::Write(id, ..) | PracticeRequest::ToggleCut(id)
                if id.index() >= practice.tree.ids().len() => {}
            PracticeRequest::Write(id, field, text) => {
                assignment.answers.write(&practice.tree, id, field, text)
            }
            PracticeRequest::ToggleCut(id) => assignment.answers.toggle(&practice.tree, id),
            _ => continue,
        }
        (*work, assignment.saved) =
            (assignment.answers.work(practice, true), Some(platform::timestamp().as_second()));
        stored.put(StoredTask { assignment: assignment.clone(), open: true }, &disk);
    }
    for request in requests.read().cloned() {
        let may_keep = !matches!(request, GradedRequest::Replace(_));
        match (request, &mut graded.0) {
            (GradedRequest::Open(assignment) | GradedRequest::Replace(assignment), open) => {
                let mut new = StoredTask { assignment: *assignment, open: true };
                match stored
                    .find(&new)
                    .map(|it| it.assignment.clone())
                    .filter(|it| !it.answers.is_empty())
                {
                    Some(known) if new.assignment.answers.is_empty() => new.assignment = known,
                    Some(mut other) if may_keep && other.answers != new.assignment.answers => {
                        let is_older = new.assignment.saved < other.saved;
                        if is_older {
                            std::mem::swap(&mut new.assignment, &mut other);
                        }
                        let news =
                            phrase(if is_older { "answers-kept" } else { "answers-replaced" });
                        cx.send(Notice::undoable(news, GradedRequest::Replace(Box::new(other))));
                    }
                    _ => {}
                }
                if let Some(OpenTask { assignment, .. }) =
                    std::mem::replace(open, OpenTask::new(new.assignment.clone()))
                {
                    stored.put(StoredTask { assignment, open: false }, &disk);
                }
                stored.put(new, &disk);
            }
            (GradedRequest::Close, open) => {
                open.take().into_iter().for_each(|it| {
                    stored.put(StoredTask { assignment: it.assignment, open: false }, &disk)
                });
            }
            (GradedRequest::HandIn, Some(open)) => {
                let name = cx.say(phrase("answers-name").with("task", open.assignment.file_stem()));
                cx.ask_where_to_save(&name, &["txt"], GradedRequest::Save);
            }
            (GradedRequest::Save(path), Some(open)) => {
                let answers = open.stamped();
                open.handed_in = Some(answers.answers.clone());
                if let count @ 1.. = open.practice.empty_boxes(&open.work) {
                    cx.send(Notice::News(phrase("saved-unfinished").count("count", count)));
                }
                let file = answers.link().map(|link| answers.file(&link.to_string(), &cx.text));
                disk.export(path, &["txt"], |_| {
                    Ok(Export::Content(file.map_err(std::io::Error::other)?.into()))
                });
            }
            (_, None) => {}
        }
    }
    practising.is_set_aside = graded.0.is_some();
}
