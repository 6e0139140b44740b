//! The exercise that the lab's subject makes, and the student's work on it.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use tictactree::teaching::{Entries, Field, Mistake, Practice, Work};
use tictactree::textbook::tree::{NodeId, Tree};

use super::answers::{Answers, Task};
use super::quiz::Quiz;
use crate::app::lab::page::{self, OpenPage, Page};
use crate::app::lab::subject::state::{Generator, Kind, Subject, SubjectRequest};
use crate::app::lab::tree::camera::CameraMove;
use crate::app::services::notices::Notice;
use crate::app::services::phrase::phrase;
use crate::app::services::queue::MessageQueue;
use crate::app::services::shortcuts::{BindShortcut, Shortcut};
use crate::app::services::storage::{Disk, Keyed, StoredList, stored_list_plugin};
use crate::app::services::stroke::Stroke;
use crate::app::session::keys::UNDO;

pub const GO_ON: Shortcut = Shortcut::new(Stroke::named(KeyCode::Enter), "do-check");
/// So many erasures can be undone.
const ERASURES: usize = 20;

pub fn plugin(app: &mut App) {
    app.init_resource::<Practising>().add_message::<PracticeRequest>();
    app.add_plugins(stored_list_plugin::<Answers>);
    let is_open = |world: &World| page::shows(world, Page::Practice);
    let has_erased = |world: &World| {
        page::shows(world, Page::Practice) && world.resource::<Practising>().has_erased()
    };
    app.bind_if(has_erased, Shortcut::unlisted(UNDO.stroke), PracticeRequest::UndoErasing);
    app.bind_if(is_open, GO_ON, PracticeRequest::GoOn);
    app.bind_if(
        is_open,
        Shortcut::unlisted(Stroke::named(KeyCode::PageDown)),
        PracticeRequest::GoOn,
    );
    for (choice, digit) in ('1'..='9').enumerate() {
        app.bind_if(
            is_open,
            Shortcut::unlisted(Stroke::plain(digit)),
            PracticeRequest::Choose(choice),
        );
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Drill {
    #[default]
    FillIn,
    StepByStep,
}

#[derive(Message, Clone, Debug)]
pub enum PracticeRequest {
    SetDrill(Drill),
    AskInFull(bool),
    Write(NodeId, Field, String),
    ToggleCut(NodeId),
    /// Checks the work, or goes to the next question.
    GoOn,
    ShowSolution(bool),
    /// Answers the question with the choice of this index.
    Choose(usize),
    StartAgain,
    UndoErasing,
}

pub struct Attempt {
    pub practice: Practice,
    pub answers: Answers,
    /// What the sheet shows of them.
    pub work: Work,
    /// What the last check found, until the work changes.
    pub verdict: Option<Result<(), Mistake>>,
    /// The solution is shown in place of the work, which stays as it is.
    pub shows_solution: bool,
    pub quiz: Quiz,
}

impl Attempt {
    fn new(practice: Practice, answers: Answers) -> Self {
        let (work, quiz) =
            (answers.entries.work(&practice, false), Quiz::new(&practice, answers.quiz(&practice)));
        Self { practice, answers, work, quiz, verdict: None, shows_solution: false }
    }

    fn edit_sheet(&mut self, id: NodeId, edit: impl FnOnce(&mut Entries, &Tree)) {
        // A click may have been meant for the tree before this one.
        if id.index() < self.practice.tree.ids().len() {
            edit(&mut self.answers.entries, &self.practice.tree);
            self.work = self.answers.entries.work(&self.practice, false);
            self.verdict = None;
        }
    }

    fn edit_quiz(&mut self, edit: impl FnOnce(&mut Quiz)) {
        edit(&mut self.quiz);
        self.answers.set_quiz(&self.practice, self.quiz.progress());
    }
}

#[derive(Resource, Default)]
pub struct Practising {
    pub drill: Drill,
    /// Alpha and beta are asked for too, or else the guesses.
    pub in_full: bool,
    /// `None` if the search cannot be done by hand, or the game is over.
    pub attempt: Option<Attempt>,
    /// This frame's moves of the camera. A check moves it to the mistake.
    pub camera_moves: Vec<CameraMove>,
    /// A graded task has the page, and the edits are for that.
    pub is_set_aside: bool,
    made_for: Option<Subject>,
    /// The latest comes last.
    erased: Vec<Answers>,
}

impl Practising {
    /// Whether the last erasure was in the open exercise.
    fn has_erased(&self) -> bool {
        self.erased
            .last()
            .zip(self.attempt.as_ref())
            .is_some_and(|(it, open)| it.has_key_of(&open.answers))
    }

    fn erase(&mut self, queue: &MessageQueue) -> Option<()> {
        let Attempt { practice, mut answers, .. } = self.attempt.take()?;
        let erased = match self.drill {
            Drill::FillIn => answers.take_sheet(),
            Drill::StepByStep => answers.take_quiz(&practice),
        };
        self.attempt = Some(Attempt::new(practice, answers));
        if !erased.is_empty() {
            queue.send(Notice::undoable(phrase("work-erased"), PracticeRequest::UndoErasing));
            self.erased.push(erased);
            self.erased.drain(..self.erased.len().saturating_sub(ERASURES));
        }
        Some(())
    }

    fn undo_erasing(&mut self, stored: &mut StoredList<Answers>, disk: &Disk) -> Option<()> {
        let erased = self.erased.pop()?;
        let mut answers = stored.find(&erased).unwrap_or(&erased).clone();
        answers.merge(erased);
        stored.put(answers.clone(), disk);
        let open = self.attempt.take_if(|it| it.answers.has_key_of(&answers))?;
        self.attempt = Some(Attempt::new(open.practice, answers));
        Some(())
    }

    fn apply(
        &mut self,
        request: PracticeRequest,
        stored: &mut StoredList<Answers>,
        disk: &Disk,
        queue: &MessageQueue,
    ) -> Option<()> {
        let attempt = self.attempt.as_mut();
        match (request, self.drill) {
            (PracticeRequest::SetDrill(drill), _) => self.drill = drill,
            (PracticeRequest::AskInFull(are_asked), _) => {
                self.in_full = are_asked;
                attempt?.verdict = None;
            }
            (PracticeRequest::Write(id, field, text), _) => {
                attempt?.edit_sheet(id, |answers, tree| answers.write(tree, id, field, text));
            }
            (PracticeRequest::ToggleCut(id), _) => {
                attempt?.edit_sheet(id, |answers, tree| answers.toggle(tree, id));
            }
            (PracticeRequest::GoOn, Drill::FillIn) => {
                let attempt = attempt?;
                attempt.verdict = Some(
                    attempt.practice.check(&Work { in_full: self.in_full, ..attempt.work.clone() }),
                );
                attempt.shows_solution = false;
                self.camera_moves.push(CameraMove::Read);
            }
            (PracticeRequest::ShowSolution(is_shown), _) => attempt?.shows_solution = is_shown,
            (PracticeRequest::StartAgain, _) => self.erase(queue)?,
            (PracticeRequest::UndoErasing, _) => {
                queue.send(Notice::Undone);
                self.undo_erasing(stored, disk)?;
            }
            (PracticeRequest::GoOn, Drill::StepByStep) => attempt?.edit_quiz(Quiz::go_on),
            (PracticeRequest::Choose(choice), Drill::StepByStep) => {
                attempt?.edit_quiz(|quiz| quiz.choose(choice));
            }
            (PracticeRequest::Choose(_), Drill::FillIn) => {}
        }
        self.camera_moves.extend((self.drill == Drill::StepByStep).then_some(CameraMove::Read));
        stored.put(self.attempt.as_ref()?.answers.clone(), disk);
        Some(())
    }

    /// Opens the exercise that `subject` makes, with the answers that it was left with.
    fn follow(&mut self, subject: &Subject, stored: &StoredList<Answers>, queue: &MessageQueue) {
        let search = |it: &Subject| (Task::of(it), it.recipe.algorithm, it.recipe.options.ties);
        let before = self.made_for.replace(subject.clone());
        if before.as_ref().map(search) == Some(search(subject)) {
            return;
        }
        let blank = Answers::blank(Task::of(subject), subject.exercise().map(ToString::to_string));
        let is_left = |it: &Attempt| !it.answers.is_empty() && !it.answers.has_key_of(&blank);
        if let Some(before) = before.filter(|_| self.attempt.as_ref().is_some_and(is_left)) {
            let back = SubjectRequest::Restore(Box::new(before));
            queue.send(Notice::undoable(phrase("exercise-left"), back));
        }
        let answers = stored.find(&blank).cloned().unwrap_or(blank);
        // The recording stops at a few hundred nodes, so it needs no job.
        let practice =
            Practice::new(subject.recipe.algorithm, &subject.problem(), subject.recipe.options);
        self.attempt = practice.map(|practice| Attempt::new(practice, answers));
        self.camera_moves.extend([CameraMove::Fit, CameraMove::Read]);
    }
}

pub fn update(
    mut practising: ResMut<Practising>,
    mut requests: MessageReader<PracticeRequest>,
    mut stored: ResMut<StoredList<Answers>>,
    (mut subject, generator): (ResMut<Subject>, Res<Generator>),
    page: OpenPage,
    disk: Res<Disk>,
    queue: Res<MessageQueue>,
    mut was_open: Local<bool>,
) {
    practising.camera_moves.clear();
    let is_set_aside = practising.is_set_aside;
    for request in requests.read().filter(|_| !is_set_aside).cloned() {
        practising.apply(request, &mut stored, &disk, &queue);
    }
    let is_new = !std::mem::replace(&mut *was_open, page.get() == Some(Page::Practice));
    if page.get() != Some(Page::Practice) {
        return;
    }
    if practising.made_for.as_ref() != Some(&subject) {
        practising.follow(&subject, &stored, &queue);
    }
    // The game's position is seldom small enough, and nobody has asked for it.
    if is_new
        && generator.0.is_none()
        && practising.attempt.is_none()
        && subject.kind == Kind::Position
        && subject.follows_game
    {
        queue.send(SubjectRequest::SetKind(Kind::Abstract));
    }
    // A move in the game must not take away the position that is being worked on.
    let is_begun = practising.attempt.as_ref().is_some_and(|it| !it.answers.is_empty());
    if is_begun && subject.kind == Kind::Position && subject.follows_game {
        subject.follows_game = false;
    }
}
