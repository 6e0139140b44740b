//! The lessons, and the slide that is open.

use bevy::prelude::*;

use super::slide::{Lesson, Slide};
use crate::app::services::phrase::{Phrase, phrase};
use crate::app::services::shortcuts::Shortcut;
use crate::app::services::stroke::Stroke;

pub const BACK: Shortcut = Shortcut::new(Stroke::command('B'), "do-last-slide");
pub const FORWARD: Shortcut = Shortcut::new(Stroke::command('F'), "do-next-slide");

/// What the next slide is to be called, and where it goes.
#[derive(Clone, Debug, Default)]
pub struct Caption {
    pub lesson: String,
    pub title: String,
    pub note: String,
    /// The id of the slide that it is for, if that is not a new one.
    pub edited: Option<String>,
    /// That slide takes what the Tree page shows.
    pub takes_tree: bool,
}

#[derive(Message, Clone, Debug)]
pub enum LessonRequest {
    /// Opens or closes the list.
    Browse(bool),
    OpenPaper,
    /// A lesson's slide, by their indexes.
    Open(usize, usize),
    /// One that is not among the stored ones.
    OpenLinked(Lesson),
    /// Stores that one.
    Keep,
    /// Stores the paper's, to be edited.
    CopyPaper,
    /// Copies a link to the lesson with this index.
    Share(usize),
    Turn(isize),
    Close,
    SetCaption(Caption),
    /// Adds what the Tree page shows, or changes the slide that is being edited.
    Add,
    Remove(String),
    /// Brings a removed slide back.
    Restore(String),
    /// Takes back the edit that was made at this time.
    Revert(String),
    Raise(String),
}

#[derive(Resource, Default)]
pub struct Lessons {
    /// The paper's comes first.
    pub all: Vec<Lesson>,
    /// The lesson as it was opened, and the index of its slide.
    pub open: Option<(Lesson, usize)>,
    pub is_browsing: bool,
    pub caption: Caption,
    /// What takes back each removal or edit in this window, with what is said of that.
    pub undoable: Vec<(LessonRequest, Phrase)>,
}

impl Lessons {
    pub fn slide(&self) -> Option<&Slide> {
        self.open.as_ref().map(|(lesson, index)| &lesson.slides[*index])
    }

    /// The open lesson, if it has come from a link and is not stored.
    pub fn linked(&self) -> Option<&Lesson> {
        let (lesson, _) = self.open.as_ref()?;
        (lesson.name.is_some() && lesson.slides[0].id.is_none()).then_some(lesson)
    }

    /// What is lost with a slide.
    pub(super) fn loss(&self, id: &str) -> Option<Phrase> {
        self.all.iter().find_map(|Lesson { name, slides }| {
            let slide = slides.iter().find(|it| it.id.as_deref() == Some(id))?;
            Some(match slides.len() {
                1 => phrase("lesson-removed").with("lesson", name.as_ref()?),
                _ => phrase("slide-removed").nest("title", slide.title.clone()),
            })
        })
    }

    /// Returns the slide, if there is such a one.
    pub(super) fn go_to(&mut self, lesson: Option<Lesson>, index: usize) -> Option<&Slide> {
        self.open = Some((lesson.filter(|lesson| index < lesson.slides.len())?, index));
        self.is_browsing = false;
        self.slide()
    }
}
