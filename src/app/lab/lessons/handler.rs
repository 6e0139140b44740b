//! Carries out the requests for lessons.

use bevy::prelude::*;

use super::paper;
use super::slide::{Lesson, Scene, Slide};
use super::state::{BACK, Caption, FORWARD, LessonRequest, Lessons};
use super::stored::{Change, Search, replay};
use crate::app::lab::page::{self, Page, ShowPage};
use crate::app::lab::subject::state::{Subject, SubjectRequest};
use crate::app::lab::tree::state::{TreeLab, TreeRequest};
use crate::app::platform;
use crate::app::services::notices::Notice;
use crate::app::services::phrase::phrase;
use crate::app::services::shortcuts::{BindShortcut, Shortcut};
use crate::app::services::stage::Stage;
use crate::app::services::storage::{Disk, Journal, journal_plugin};
use crate::app::services::stroke::Stroke;
use crate::app::theme::localization::Localization;

pub fn plugin(app: &mut App) {
    app.add_plugins(journal_plugin::<Change>)
        .init_resource::<Lessons>()
        .add_message::<LessonRequest>();
    app.add_systems(Update, update.in_set(Stage::Request));
    let on_table = |world: &World| page::shows(world, Page::Timing);
    app.bind_if(page::shows_tree, BACK, LessonRequest::Turn(-1)).bind_if(
        page::shows_tree,
        FORWARD,
        LessonRequest::Turn(1),
    );
    app.bind_if(on_table, BACK, LessonRequest::Turn(-1)).bind_if(
        on_table,
        FORWARD,
        LessonRequest::Turn(1),
    );
    // The table has no steps, so there a clicker turns the slide at once.
    for (keys, by) in [
        ([KeyCode::PageUp, KeyCode::ArrowLeft, KeyCode::ArrowUp], -1),
        ([KeyCode::PageDown, KeyCode::ArrowRight, KeyCode::ArrowDown], 1),
    ] {
        for key in keys {
            app.bind_if(on_table, Shortcut::unlisted(Stroke::named(key)), LessonRequest::Turn(by));
        }
    }
}

pub fn update(
    mut lessons: ResMut<Lessons>,
    mut requests: MessageReader<LessonRequest>,
    mut journal: ResMut<Journal<Change>>,
    subject: Res<Subject>,
    tree: Res<TreeLab>,
    disk: Res<Disk>,
    text: Res<Localization>,
    mut to_subject: MessageWriter<SubjectRequest>,
    mut to_tree: MessageWriter<TreeRequest>,
    mut pages: MessageWriter<ShowPage>,
    mut notices: MessageWriter<Notice>,
) {
    // What is said of a slide would be untrue of another position.
    let shows_another = |slide: &Slide| slide.exhibit.problem != subject.problem();
    if lessons.slide().is_some_and(shows_another) {
        lessons.open = None;
    }
    for request in requests.read().cloned() {
        let time = platform::timestamp().to_string();
        let mut wanted = None;
        match request {
            LessonRequest::Browse(is_browsing) => lessons.is_browsing = is_browsing,
            LessonRequest::OpenPaper => wanted = Some((Some(paper::lesson()), 0)),
            LessonRequest::Open(lesson, slide) => {
                wanted = Some((lessons.all.get(lesson).cloned(), slide))
            }
            LessonRequest::OpenLinked(lesson) => wanted = Some((Some(lesson), 0)),
            LessonRequest::Share(_) => {}
            LessonRequest::Keep | LessonRequest::CopyPaper => {
                let is_paper = matches!(request, LessonRequest::CopyPaper);
                let source =
                    if is_paper { Some(paper::lesson()) } else { lessons.linked().cloned() };
                let Some(Lesson { name, slides }) = source else { continue };
                let name = name.unwrap_or_else(|| text.say("paper-copy"));
                let is_taken =
                    |name: &String| lessons.all.iter().any(|it| it.name.as_ref() == Some(name));
                let mut names =
                    [name.clone()].into_iter().chain((2..).map(|copy| format!("{name} ({copy})")));
                let lesson = names.find(|name| !is_taken(name)).unwrap_or_default();
                let first = platform::timestamp();
                for (place, Slide { title, note, exhibit, step, scene, .. }) in (0..).zip(slides) {
                    // The time is also the slide's id.
                    let time = (first + jiff::SignedDuration::from_nanos(place)).to_string();
                    let [title, note] = [title, note].map(|it| text.say(it));
                    let (lesson, search) = (lesson.clone(), Box::new(Search::new(exhibit)));
                    journal
                        .add(Change::Add { time, lesson, title, note, step, search, scene }, &disk);
                }
                if let Some((open, _)) = lessons.open.as_mut().filter(|_| !is_paper) {
                    replay(journal.entries()).pop().into_iter().for_each(|kept| *open = kept);
                }
                notices.write(Notice::News(phrase("lesson-kept").with("lesson", lesson)));
            }
            LessonRequest::Turn(by) => {
                wanted = lessons
                    .open
                    .clone()
                    .map(|(lesson, index)| (Some(lesson), index.wrapping_add_signed(by)));
            }
            LessonRequest::Close => lessons.open = None,
            LessonRequest::SetCaption(caption) => lessons.caption = caption,
            LessonRequest::Add => {
                let Caption { lesson, title, note, edited, takes_tree } =
                    std::mem::take(&mut lessons.caption);
                lessons.caption.lesson.clone_from(&lesson);
                let [lesson, title, note] =
                    [lesson, title, note].map(|text| text.trim().to_owned());
                let step = (!tree.first.is_over()).then(|| tree.first.step());
                let search = Box::new(Search::new(subject.exhibit()));
                if let Some(slide) = edited {
                    let said = phrase("slide-edited").with("title", &title);
                    lessons.undoable.push((LessonRequest::Revert(time.clone()), said));
                    let search = takes_tree.then_some(search);
                    journal.add(Change::Edit { time, slide, title, note, step, search }, &disk);
                    continue;
                }
                notices.write(Notice::News(phrase("slide-added").with("lesson", &lesson)));
                journal.add(
                    Change::Add { time, lesson, title, note, step, search, scene: Scene::Tree },
                    &disk,
                );
                lessons.is_browsing = false;
            }
            LessonRequest::Remove(slide) => {
                let loss = lessons.loss(&slide);
                lessons
                    .undoable
                    .extend(loss.map(|loss| (LessonRequest::Restore(slide.clone()), loss)));
                lessons.caption.edited.take_if(|edited| *edited == slide);
                journal.add(Change::Remove { time, slide, undo: false }, &disk);
            }
            LessonRequest::Restore(slide) => {
                lessons
                    .undoable
                    .retain(|(it, _)| !matches!(it, LessonRequest::Restore(id) if *id == slide));
                journal.add(Change::Remove { time, slide, undo: true }, &disk);
            }
            LessonRequest::Revert(edit) => {
                lessons
                    .undoable
                    .retain(|(it, _)| !matches!(it, LessonRequest::Revert(id) if *id == edit));
                journal.add(Change::Remove { time, slide: edit, undo: false }, &disk);
            }
            LessonRequest::Raise(slide) => journal.add(Change::Raise { time, slide }, &disk),
        }
        if let Some(slide) = wanted.and_then(|(lesson, index)| lessons.go_to(lesson, index)) {
            to_subject.write(SubjectRequest::Show(Box::new(slide.exhibit.clone())));
            to_tree.write(TreeRequest::OpenAt(slide.step.unwrap_or(usize::MAX)));
            pages.write(ShowPage(slide.page()));
        }
    }
    if journal.is_changed() {
        lessons.all = [paper::lesson()].into_iter().chain(replay(journal.entries())).collect();
        // The open lesson shows its edits, and stays at its slide.
        let id = lessons.slide().and_then(|slide| slide.id.clone());
        let place =
            |lesson: &Lesson| lesson.slides.iter().position(|it| id.is_some() && it.id == id);
        let found = lessons.all.iter().find_map(|lesson| Some((lesson.clone(), place(lesson)?)));
        lessons.open = found.or(lessons.open.take());
    }
}
