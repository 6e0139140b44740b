//! Records the searches of the lab's subject, and plays them back.

use std::time::Duration;

use bevy::prelude::*;
use tictactree::GameState;
use tictactree::textbook::tree::{Extent, NodeId};
use tictactree::textbook::{Score, Weights};

use super::camera::CameraMove;
use super::run::{Order, Run};
use crate::app::lab::lessons::state::{LessonRequest, Lessons};
use crate::app::lab::page::{OpenPage, Page};
use crate::app::lab::projector::Projector;
use crate::app::lab::subject::recipe::Twin;
use crate::app::lab::subject::state::Subject;
use crate::app::services::jobs::Jobs;
use crate::app::services::queue::MessageQueue;
use crate::app::services::redraw::Redraw;

/// At a higher speed nobody reads a step, so the camera does not close in on it.
const READING_SPEED: f32 = 5.0;

/// One of the two searches that can stand side by side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    First,
    Second,
}

#[derive(Message, Clone, Copy, Debug)]
pub enum TreeRequest {
    /// Steps are counted through all passes.
    Seek(usize),
    /// The same, once the search that is being set up has been recorded.
    OpenAt(usize),
    Step(isize),
    NextCut,
    TogglePlay,
    /// Steps a second.
    SetSpeed(f32),
    /// Folds or unfolds a node, or opens its guess. Without one, that is the current node.
    Open(Option<(Side, NodeId)>),
    CloseGuess,
    /// Shows all the moves of a crowded node.
    Spread(Side, NodeId),
    ShowLevels(usize),
    Look(CameraMove),
}

#[derive(Resource)]
pub struct TreeLab {
    pub first: Run,
    pub second: Run,
    /// The run of the paper's other algorithm, which is only counted.
    pub rival: Run,
    pub playing: bool,
    pub speed: f32,
    /// The guess that stands open.
    pub guess: Option<(GameState, Score, Weights)>,
    /// This frame's moves of the camera.
    pub camera_moves: Vec<CameraMove>,
    /// The part of a step that playback has waited out.
    waited: f32,
    opening_step: Option<usize>,
}

impl Default for TreeLab {
    fn default() -> Self {
        Self {
            first: default(),
            second: default(),
            rival: default(),
            playing: false,
            speed: 2.0,
            guess: None,
            camera_moves: Vec::new(),
            waited: 0.0,
            opening_step: None,
        }
    }
}

impl TreeLab {
    pub fn run(&self, side: Side) -> &Run {
        if side == Side::First { &self.first } else { &self.second }
    }

    fn run_mut(&mut self, side: Side) -> &mut Run {
        if side == Side::First { &mut self.first } else { &mut self.second }
    }

    pub fn is_recording(&self) -> bool {
        [&self.first, &self.second, &self.rival].iter().any(|run| run.job.is_some())
    }

    /// The two searches race step for step, and end together when the first does.
    fn keep_pace(&mut self) {
        self.second.seek(if self.first.is_over() { usize::MAX } else { self.first.step() });
    }

    /// Two trees can be compared by eye only if they show as many levels.
    fn level_off(&mut self) {
        if let Some((first, second)) = self.first.view_mut().zip(self.second.view_mut())
            && !first.tree.has_many_moves(NodeId::ROOT)
        {
            let levels = first.folds.levels.max(second.folds.levels);
            for view in [first, second].into_iter().filter(|view| view.folds.levels < levels) {
                view.show_levels(levels.min(view.height));
                view.seek(view.step);
            }
        }
    }

    fn seek(&mut self, step: usize) {
        let pass = self.first.pass;
        self.first.seek(step);
        self.keep_pace();
        let is_read = !self.playing || self.speed <= READING_SPEED;
        self.camera_moves.extend((pass != self.first.pass).then_some(CameraMove::Fit));
        self.camera_moves.push(if is_read { CameraMove::Read } else { CameraMove::Follow });
    }

    fn open(&mut self, side: Side, id: Option<NodeId>) -> Option<()> {
        let view = self.run_mut(side).view_mut()?;
        let id = Some(id.unwrap_or(view.focus())).filter(|&id| view.has(id))?;
        if view.is_guess(id) {
            self.guess = Some((
                view.tree.state_at(id)?,
                view.tree.leaf_score(id)?,
                view.tree.options().weights,
            ));
        } else {
            view.toggle(id);
            self.camera_moves.push(CameraMove::Hold(id));
        }
        Some(())
    }

    fn apply(&mut self, request: TreeRequest) {
        let step = self.first.step();
        self.playing &=
            !matches!(request, TreeRequest::Seek(_) | TreeRequest::Step(_) | TreeRequest::NextCut);
        match request {
            TreeRequest::Seek(step) => self.seek(step),
            TreeRequest::OpenAt(step) => self.opening_step = Some(step),
            TreeRequest::Step(steps) => self.seek(step.saturating_add_signed(steps)),
            TreeRequest::NextCut => {
                let cut = self.first.view().and_then(|view| view.next_cut());
                self.seek(cut.map_or(step, |cut| self.first.start_of(self.first.pass) + cut));
            }
            TreeRequest::TogglePlay => {
                self.playing = !self.playing;
                self.waited = 0.0;
                self.seek(if self.first.is_over() { 0 } else { step });
            }
            TreeRequest::SetSpeed(speed) => self.speed = speed,
            TreeRequest::Open(node) => {
                _ = self.open(node.map_or(Side::First, |it| it.0), node.map(|it| it.1))
            }
            TreeRequest::CloseGuess => self.guess = None,
            TreeRequest::Spread(side, id) => {
                self.run_mut(side)
                    .view_mut()
                    .filter(|it| it.has(id))
                    .into_iter()
                    .for_each(|it| it.spread(id));
                self.camera_moves.push(CameraMove::Hold(id));
            }
            TreeRequest::ShowLevels(levels) => {
                let views = self.first.view_mut().into_iter().chain(self.second.view_mut());
                views.for_each(|view| view.show_levels(levels));
                self.camera_moves.push(CameraMove::Fit);
            }
            TreeRequest::Look(camera_move) => self.camera_moves.push(camera_move),
        }
    }

    fn record(&mut self, subject: &Subject, jobs: &Jobs) {
        let exhibit = subject.exhibit();
        let order = |recipe, extent| Order {
            problem: exhibit.problem.clone(),
            recipe,
            extent,
            is_numbered: exhibit.is_numbered,
        };
        let second = exhibit.twin.map(|twin| order(twin.recipe(exhibit.recipe), Extent::FULL));
        let rival = order(Twin::Algorithm.recipe(exhibit.recipe), Extent::FULL.with_levels(0));
        self.rival.follow(
            exhibit.recipe.algorithm.is_minimax().then_some(Order { is_numbered: false, ..rival }),
            jobs,
        );
        // The finished tree says most at a glance, and Play begins it again.
        let has_arrived = self.first.follow(Some(order(exhibit.recipe, Extent::FULL)), jobs);
        self.playing &= self.first.job.is_none();
        let opening_step = self.opening_step.take_if(|_| self.first.job.is_none());
        opening_step.inspect(|&step| self.first.seek(step));
        if self.second.follow(second, jobs) || has_arrived || opening_step.is_some() {
            self.keep_pace();
            self.level_off();
            self.camera_moves.push(CameraMove::Fit);
        }
    }

    /// Takes the steps that are due, and returns the time until the next.
    fn play(&mut self, elapsed: Duration) -> Duration {
        self.waited += elapsed.as_secs_f32() * self.speed;
        let steps = self.waited as usize;
        self.waited = self.waited.fract();
        if steps > 0 {
            self.seek(self.first.step() + steps);
        }
        self.playing = !self.first.is_over();
        Duration::from_secs_f32((1.0 - self.waited) / self.speed)
    }

    /// The way in which `request` would step off an end of the search.
    fn steps_off(&self, request: TreeRequest, is_at_start: bool) -> Option<isize> {
        match request {
            _ if self.first.job.is_some() => None,
            TreeRequest::Step(1) if self.first.is_over() => Some(1),
            TreeRequest::Step(-1) if is_at_start || self.first.step() == 0 => Some(-1),
            _ => None,
        }
    }
}

pub fn update(
    mut lab: ResMut<TreeLab>,
    mut requests: MessageReader<TreeRequest>,
    subject: Res<Subject>,
    lessons: Res<Lessons>,
    projector: Res<State<Projector>>,
    page: OpenPage,
    jobs: Jobs,
    redraw: Res<Redraw>,
    queue: Res<MessageQueue>,
    time: Res<Time<Real>>,
) {
    let was_playing = lab.playing;
    let is_projected = *projector.get() == Projector::On;
    lab.camera_moves.clear();
    if projector.is_changed() {
        // A talk begins at the first step, unless a lesson says otherwise.
        if is_projected && lab.first.is_over() && lessons.open.is_none() {
            lab.seek(0);
        }
        lab.camera_moves.push(CameraMove::Fit);
        let is_midway = lab.first.step() > 0;
        lab.camera_moves.extend(is_midway.then_some(CameraMove::Read));
    }
    for &request in requests.read() {
        // A clicker goes back the way that it came, and a slide may open midway or at its end.
        let is_at_start = is_projected && lessons.slide().is_some_and(|it| it.opens_at(&lab.first));
        match lab.steps_off(request, is_at_start).filter(|_| lessons.open.is_some()) {
            Some(slides) => queue.send(LessonRequest::Turn(slides)),
            None => lab.apply(request),
        }
    }
    if page.get() != Some(Page::Tree) {
        lab.playing = false;
        return;
    }
    lab.record(&subject, &jobs);
    if lab.playing {
        // The time slept before playback began does not count.
        let wait = lab.play(if was_playing { time.delta() } else { Duration::ZERO });
        redraw.within(wait);
    }
    if lab.is_recording() {
        redraw.show_progress();
    }
}
