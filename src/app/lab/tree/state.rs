//! Records the search of the lab's position, and plays it back.

use std::time::Duration;

use bevy::prelude::*;
use tictactree::textbook::tree::{Extent, NodeId, Tree};
use tictactree::textbook::{self, Algorithm, Answer, Options};
use tictactree::{GameState, Limits};

use super::view::TreeView;
use crate::app::lab::page::{OpenPage, Page};
use crate::app::lab::subject::Subject;
use crate::app::services::alarm::Alarm;
use crate::app::services::jobs::{Job, Jobs, finish};

/// A search that takes longer is shown as unfinished.
const TIME_LIMIT: Duration = Duration::from_secs(10);

/// A move of the camera, which the canvas carries out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CameraMove {
    Fit,
    /// In, or else out.
    Zoom(bool),
    Pan(isize, isize),
    /// Brings the current step into sight.
    Follow,
    /// Keeps this node where it is, although the layout has changed.
    Hold(NodeId),
}

#[derive(Message, Clone, Copy, Debug)]
pub enum TreeRequest {
    SetAlgorithm(Algorithm),
    Seek(usize),
    Step(isize),
    NextCut,
    TogglePlay,
    /// Steps a second.
    SetSpeed(f32),
    /// This node, or else the current one.
    ToggleFold(Option<NodeId>),
    ShowLevels(usize),
    Look(CameraMove),
}

#[derive(Resource)]
pub struct TreeLab {
    pub algorithm: Algorithm,
    pub view: Option<TreeView>,
    pub recording: Option<Job<TreeView>>,
    /// The other algorithm's run on the same position.
    pub rival: Option<Answer>,
    pub counting: Option<Job<Answer>>,
    pub playing: bool,
    pub speed: f32,
    /// This frame's moves of the camera.
    pub camera_moves: Vec<CameraMove>,
    /// The part of a step that playback has waited out.
    waited: f32,
    /// What has been recorded, or is being.
    searched: Option<(GameState, Algorithm, Options)>,
}

impl Default for TreeLab {
    fn default() -> Self {
        Self {
            algorithm: Algorithm::AlphaBeta,
            view: None,
            recording: None,
            rival: None,
            counting: None,
            playing: false,
            speed: 2.0,
            camera_moves: Vec::new(),
            waited: 0.0,
            searched: None,
        }
    }
}

impl TreeLab {
    fn seek(&mut self, step: impl FnOnce(&TreeView) -> usize) {
        if let Some(view) = &mut self.view {
            view.seek(step(view));
            self.camera_moves.push(CameraMove::Follow);
        }
    }

    fn apply(&mut self, request: TreeRequest) {
        match request {
            TreeRequest::SetAlgorithm(algorithm) => self.algorithm = algorithm,
            TreeRequest::Seek(step) => self.seek(|_| step),
            TreeRequest::Step(steps) => self.seek(|view| view.step.saturating_add_signed(steps)),
            TreeRequest::NextCut => self.seek(|view| view.next_cut().unwrap_or(view.step)),
            TreeRequest::TogglePlay => {
                self.playing = !self.playing;
                self.waited = 0.0;
                self.seek(|view| if view.step == view.last_step() { 0 } else { view.step });
            }
            TreeRequest::SetSpeed(speed) => self.speed = speed,
            TreeRequest::ToggleFold(id) => {
                if let Some(view) = &mut self.view {
                    let id = id.unwrap_or(view.focus());
                    view.toggle(id);
                    self.camera_moves.push(CameraMove::Hold(id));
                }
            }
            TreeRequest::ShowLevels(levels) => {
                self.view.iter_mut().for_each(|view| view.show_levels(levels));
                self.camera_moves.push(CameraMove::Fit);
            }
            TreeRequest::Look(camera_move) => self.camera_moves.push(camera_move),
        }
        self.playing &=
            !matches!(request, TreeRequest::Seek(_) | TreeRequest::Step(_) | TreeRequest::NextCut);
    }

    fn record_if_changed(&mut self, subject: &Subject, jobs: &Jobs) {
        let wanted = (subject.state.clone(), self.algorithm, subject.options);
        if self.searched.as_ref() == Some(&wanted) {
            return;
        }
        self.searched = Some(wanted.clone());
        self.view = None;
        self.rival = None;
        self.playing = false;
        let (position, algorithm, options) = wanted;
        let limits = Limits::new().with_time(TIME_LIMIT);
        let other =
            if algorithm == Algorithm::Minimax { Algorithm::AlphaBeta } else { Algorithm::Minimax };
        let same = position.clone();
        self.counting = Some(
            jobs.start(move |control| textbook::run_state(other, &same, options, limits, control)),
        );
        self.recording = Some(jobs.start(move |control| {
            TreeView::new(Tree::record_state(
                algorithm,
                &position,
                options,
                Extent::FULL,
                limits,
                control,
            ))
        }));
    }

    fn collect(&mut self) {
        if let Some(Ok(mut view)) = finish(&mut self.recording) {
            // The finished tree says most at a glance, and Play begins it again.
            view.seek(usize::MAX);
            self.view = Some(view);
            self.camera_moves.push(CameraMove::Fit);
        }
        self.rival = finish(&mut self.counting).and_then(Result::ok).or(self.rival);
    }

    /// Takes the steps that are due, and returns the time until the next.
    fn play(&mut self, elapsed: Duration) -> Duration {
        self.waited += elapsed.as_secs_f32() * self.speed;
        let steps = self.waited as usize;
        self.waited = self.waited.fract();
        if steps > 0 {
            self.seek(|view| view.step + steps);
        }
        self.playing = self.view.as_ref().is_some_and(|view| view.step < view.last_step());
        Duration::from_secs_f32((1.0 - self.waited) / self.speed)
    }
}

pub fn update(
    mut lab: ResMut<TreeLab>,
    mut requests: MessageReader<TreeRequest>,
    subject: Res<Subject>,
    page: OpenPage,
    jobs: Jobs,
    alarm: Res<Alarm>,
    time: Res<Time<Real>>,
) {
    let was_playing = lab.playing;
    lab.camera_moves.clear();
    requests.read().for_each(|&request| lab.apply(request));
    if page.get() != Some(Page::Tree) {
        lab.playing = false;
        return;
    }
    lab.record_if_changed(&subject, &jobs);
    lab.collect();
    if lab.playing {
        // The time slept before playback began does not count.
        let wait = lab.play(if was_playing { time.delta() } else { Duration::ZERO });
        alarm.ring_within(wait);
    }
    if lab.recording.is_some() || lab.counting.is_some() {
        alarm.show_progress();
    }
}
