//! The exercise that the lab's subject makes, and the student's work on it.

use bevy::prelude::*;
use tictactree::teaching::{Field, Mistake, Practice, Work};
use tictactree::textbook::tree::NodeId;
use tictactree::textbook::{Problem, Ties};

use super::quiz::Quiz;
use crate::app::lab::page::{self, OpenPage, Page};
use crate::app::lab::subject::recipe::Recipe;
use crate::app::lab::subject::state::Subject;
use crate::app::lab::tree::camera::CameraMove;
use crate::app::services::shortcuts::{BindShortcut, Shortcut};
use crate::app::services::stroke::Stroke;

pub const GO_ON: Shortcut = Shortcut::new(Stroke::named(KeyCode::Enter), "do-check");

pub fn plugin(app: &mut App) {
    app.init_resource::<Practising>().add_message::<PracticeRequest>();
    let is_open = |world: &World| page::shows(world, Page::Practice);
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

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Drill {
    #[default]
    FillIn,
    StepByStep,
}

#[derive(Message, Clone, Debug)]
pub enum PracticeRequest {
    SetDrill(Drill),
    AskForWindows(bool),
    Write(NodeId, Field, String),
    ToggleCut(NodeId),
    /// Checks the work, or goes to the next question.
    GoOn,
    ShowSolution(bool),
    /// Answers the question with the choice of this index.
    Choose(usize),
    StartAgain,
}

pub struct Attempt {
    pub practice: Practice,
    pub work: Work,
    /// What the last check found, until the work changes.
    pub verdict: Option<Result<(), Mistake>>,
    /// The solution is shown in place of the work, which stays as it is.
    pub shows_solution: bool,
    pub quiz: Quiz,
}

impl Attempt {
    fn new(practice: Practice, mut work: Work) -> Self {
        // Minimax has no switch with which to take a cut back.
        work.cuts.retain(|_| practice.prunes());
        Self { quiz: Quiz::new(&practice), practice, work, verdict: None, shows_solution: false }
    }

    /// The boxes below a marked cut are hidden, so what they hold does not count.
    fn check(&self, has_windows: bool) -> Result<(), Mistake> {
        let mut shown = Work { has_windows, ..self.work.clone() };
        let is_cut = |id| self.practice.tree.ancestry(id).any(|it| self.work.cuts.contains(&it));
        shown.entries.retain(|&(id, _), _| !is_cut(id));
        self.practice.check(&shown)
    }
}

#[derive(Resource, Default)]
pub struct Practising {
    pub drill: Drill,
    pub has_windows: bool,
    /// `None` if the tree is too large to do by hand, or the game is over.
    pub attempt: Option<Attempt>,
    /// This frame's moves of the camera. A check moves it to the mistake.
    pub camera_moves: Vec<CameraMove>,
    made_for: Option<(Problem, Recipe)>,
}

impl Practising {
    fn apply(&mut self, request: PracticeRequest) -> Option<()> {
        let attempt = self.attempt.as_mut();
        match (request, self.drill) {
            (PracticeRequest::SetDrill(drill), _) => self.drill = drill,
            (PracticeRequest::AskForWindows(are_asked), _) => {
                self.has_windows = are_asked;
                attempt?.verdict = None;
            }
            (PracticeRequest::Write(id, field, text), _) => {
                let attempt = attempt?;
                attempt.work.entries.insert((id, field), text);
                attempt.verdict = None;
            }
            (PracticeRequest::ToggleCut(id), _) => {
                let attempt = attempt?;
                if !attempt.work.cuts.remove(&id) {
                    attempt.work.cuts.insert(id);
                }
                attempt.verdict = None;
            }
            (PracticeRequest::GoOn, Drill::FillIn) => {
                let attempt = attempt?;
                attempt.verdict = Some(attempt.check(self.has_windows));
                attempt.shows_solution = false;
                self.camera_moves.push(CameraMove::Read);
            }
            (PracticeRequest::ShowSolution(is_shown), _) => attempt?.shows_solution = is_shown,
            (PracticeRequest::StartAgain, Drill::FillIn) => {
                let attempt = attempt?;
                (attempt.work, attempt.verdict, attempt.shows_solution) = default();
            }
            (PracticeRequest::StartAgain, Drill::StepByStep) => {
                let attempt = attempt?;
                attempt.quiz = Quiz::new(&attempt.practice);
            }
            (PracticeRequest::GoOn, Drill::StepByStep) => attempt?.quiz.go_on(),
            (PracticeRequest::Choose(choice), Drill::StepByStep) => attempt?.quiz.choose(choice),
            (PracticeRequest::Choose(_), Drill::FillIn) => {}
        }
        self.camera_moves.extend((self.drill == Drill::StepByStep).then_some(CameraMove::Read));
        Some(())
    }
}

pub fn update(
    mut practising: ResMut<Practising>,
    mut requests: MessageReader<PracticeRequest>,
    subject: Res<Subject>,
    page: OpenPage,
) {
    practising.camera_moves.clear();
    for request in requests.read().cloned() {
        practising.apply(request);
    }
    if page.get() != Some(Page::Practice) {
        return;
    }
    let Recipe { algorithm, options, .. } = subject.recipe;
    let wanted = (
        subject.problem(),
        Recipe { algorithm, options: options.with_table(false), deepens: false },
    );
    if practising.made_for.as_ref() != Some(&wanted) {
        // Another algorithm or rule for ties leaves the nodes where they are, and so the work too.
        let nodes_of = |(problem, recipe): &(Problem, Recipe)| {
            (problem.clone(), recipe.options.with_ties(Ties::Cut))
        };
        let has_same_nodes = practising.made_for.as_ref().map(nodes_of) == Some(nodes_of(&wanted));
        let work = practising
            .attempt
            .take()
            .filter(|_| has_same_nodes)
            .map(|it| it.work)
            .unwrap_or_default();
        // The recording stops at a few hundred nodes, so it needs no job.
        practising.attempt =
            Practice::new(algorithm, &wanted.0, options).map(|it| Attempt::new(it, work));
        practising.made_for = Some(wanted);
        practising.camera_moves.extend([CameraMove::Fit, CameraMove::Read]);
    }
}
