//! Records the search of the lab's position, and plays it back.

use std::time::Duration;

use bevy::prelude::*;
use tictactree::textbook::tree::{Extent, NodeId, Tree};
use tictactree::textbook::{self, Algorithm, Answer, Options};
use tictactree::{Cell, Limits, Mark, Position, Rules};

use super::{Example, TreeView};
use crate::app::action::Action;
use crate::app::explain::Explain;
use crate::app::files::read_pasted;
use crate::app::jobs::{Job, Jobs, finish};
use crate::app::screen::{Screen, Tab};
use crate::app::session::Session;
use crate::app::sleep::Alarm;
use crate::app::words::Phrase;

/// A search that takes longer is shown as unfinished.
const TIME_LIMIT: Duration = Duration::from_secs(10);
/// A position gets the deepest limit at which minimax stays within this many leaves.
const COMFORTABLE_LEAVES: usize = 400_000;

/// A move of the camera, which the canvas carries out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Fit,
    /// In, or else out.
    Zoom(bool),
    Pan(isize, isize),
    /// Brings the current step into sight.
    Follow,
    /// Keeps this node where it is, although the layout has changed.
    Hold(NodeId),
}

#[derive(Clone, Debug)]
pub enum TreeAction {
    UseGame,
    UseExample(Example),
    Clear,
    /// Turns a cell from empty to X, to O, and to empty again.
    Cycle(Cell),
    SetAlgorithm(Algorithm),
    SetOptions(Options),
    Seek(usize),
    Step(isize),
    NextCut,
    TogglePlay,
    /// Steps a second.
    SetSpeed(f32),
    /// This node, or else the current one.
    ToggleFold(Option<NodeId>),
    ShowLevels(usize),
    Look(Move),
}

#[derive(Resource)]
pub struct TreeLab {
    /// The last possible position that was set up.
    pub position: Position,
    /// The marks in the editor, which need not make a possible position.
    pub marks: Vec<(Cell, Mark)>,
    pub problem: Option<Phrase>,
    pub algorithm: Algorithm,
    pub options: Options,
    pub view: Option<TreeView>,
    pub recording: Option<Job<TreeView>>,
    /// The other algorithm's run on the same position.
    pub rival: Option<Answer>,
    pub counting: Option<Job<Answer>>,
    pub playing: bool,
    pub speed: f32,
    /// This frame's moves of the camera.
    pub camera_moves: Vec<Move>,
    /// The part of a step that playback has waited out.
    waited: f32,
    /// What has been recorded, or is being.
    searched: Option<(Position, Algorithm, Options)>,
    /// The game's position when the lab last looked, so that it follows only a new one.
    seen_game: Option<Position>,
}

impl Default for TreeLab {
    fn default() -> Self {
        Self {
            position: Position::new(Rules::CLASSIC),
            marks: Vec::new(),
            problem: None,
            algorithm: Algorithm::AlphaBeta,
            options: Options::new(),
            view: None,
            recording: None,
            rival: None,
            counting: None,
            playing: false,
            speed: 2.0,
            camera_moves: Vec::new(),
            waited: 0.0,
            searched: None,
            seen_game: None,
        }
    }
}

/// No limit if the whole tree is small, and otherwise one at which it is.
fn comfortable_depth(position: &Position) -> Option<usize> {
    let leaves = (1..=position.free_count()).rev().scan(1usize, |leaves, moves| {
        *leaves = leaves.saturating_mul(moves);
        Some(*leaves)
    });
    Some(leaves.take_while(|&leaves| leaves <= COMFORTABLE_LEAVES).count())
        .filter(|&depth| depth < position.free_count())
}

impl TreeLab {
    fn set_up(&mut self, position: Position, depth: Option<usize>) {
        (self.marks, self.problem, self.options.depth) = (position.marks().collect(), None, depth);
        self.position = position;
    }

    fn adopt(&mut self, position: &Position) {
        self.set_up(position.clone(), comfortable_depth(position));
    }

    fn cycle(&mut self, cell: Cell) {
        match self.marks.iter().position(|&(marked, _)| marked == cell) {
            None => self.marks.push((cell, Mark::X)),
            Some(index) if self.marks[index].1 == Mark::X => self.marks[index].1 = Mark::O,
            Some(index) => _ = self.marks.remove(index),
        }
        match Position::from_marks(self.position.rules(), self.marks.iter().copied()) {
            Ok(position) => {
                self.set_up(position.clone(), self.options.depth.or(comfortable_depth(&position)))
            }
            Err(error) => self.problem = Some(error.explain()),
        }
    }

    fn seek(&mut self, step: impl FnOnce(&TreeView) -> usize) {
        if let Some(view) = &mut self.view {
            view.seek(step(view));
            self.camera_moves.push(Move::Follow);
        }
    }

    fn apply(&mut self, action: &TreeAction, game: &Position) {
        match *action {
            TreeAction::UseGame => self.adopt(game),
            TreeAction::UseExample(example) => {
                let (position, depth) = example.position_and_depth();
                self.set_up(position, depth);
            }
            TreeAction::Clear => self.adopt(&Position::new(self.position.rules())),
            TreeAction::Cycle(cell) => self.cycle(cell),
            TreeAction::SetAlgorithm(algorithm) => self.algorithm = algorithm,
            TreeAction::SetOptions(options) => self.options = options,
            TreeAction::Seek(step) => self.seek(|_| step),
            TreeAction::Step(steps) => self.seek(|view| view.step.saturating_add_signed(steps)),
            TreeAction::NextCut => self.seek(|view| view.next_cut().unwrap_or(view.step)),
            TreeAction::TogglePlay => {
                (self.playing, self.waited) = (!self.playing, 0.0);
                self.seek(|view| if view.step == view.last_step() { 0 } else { view.step });
            }
            TreeAction::SetSpeed(speed) => self.speed = speed,
            TreeAction::ToggleFold(id) => {
                if let Some(view) = &mut self.view {
                    let id = id.unwrap_or(view.focus());
                    view.toggle(id);
                    self.camera_moves.push(Move::Hold(id));
                }
            }
            TreeAction::ShowLevels(levels) => {
                self.view.iter_mut().for_each(|view| view.show_levels(levels));
                self.camera_moves.push(Move::Fit);
            }
            TreeAction::Look(camera_move) => self.camera_moves.push(camera_move),
        }
        self.playing &=
            !matches!(action, TreeAction::Seek(_) | TreeAction::Step(_) | TreeAction::NextCut);
    }

    fn record_if_changed(&mut self, jobs: &Jobs) {
        let wanted = (self.position.clone(), self.algorithm, self.options);
        if self.searched.as_ref() == Some(&wanted) {
            return;
        }
        self.searched = Some(wanted.clone());
        (self.view, self.rival, self.playing) = (None, None, false);
        let ((position, algorithm, options), limits) =
            (wanted, Limits::new().with_time(TIME_LIMIT));
        let other =
            if algorithm == Algorithm::Minimax { Algorithm::AlphaBeta } else { Algorithm::Minimax };
        let same = position.clone();
        self.counting =
            Some(jobs.start(move |control| textbook::run(other, &same, options, limits, control)));
        self.recording = Some(jobs.start(move |control| {
            TreeView::new(Tree::record(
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
        if let Some(mut view) = finish(&mut self.recording) {
            // The finished tree says most at a glance, and Play begins it again.
            view.seek(usize::MAX);
            self.view = Some(view);
            self.camera_moves.push(Move::Fit);
        }
        self.rival = finish(&mut self.counting).or(self.rival);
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
    mut actions: MessageReader<Action>,
    (session, screen): (Res<Session>, Res<Screen>),
    (jobs, alarm, time): (Res<Jobs>, Res<Alarm>, Res<Time<Real>>),
    mut previous_tab: Local<Tab>,
) {
    let (game, was_playing) = (session.game.position(), lab.playing);
    lab.camera_moves.clear();
    let arrived = std::mem::replace(&mut *previous_tab, screen.tab).shows_board()
        && !screen.tab.shows_board();
    if arrived && lab.seen_game.as_ref() != Some(game) {
        lab.seen_game = Some(game.clone());
        // A finished game has no tree, so the lab shows the position before its last moves.
        let earlier = session.game.position_at(session.game.ply().saturating_sub(3));
        lab.adopt(if game.outcome().is_some() { &earlier } else { game });
    }
    for action in actions.read() {
        match action {
            Action::Tree(action) => lab.apply(action, game),
            Action::Paste(text) if !screen.tab.shows_board() => {
                match read_pasted(text, lab.position.rules()) {
                    Ok(source) => lab.adopt(source.record().game().position()),
                    Err(problem) => lab.problem = Some(problem),
                }
            }
            _ => {}
        }
    }
    if screen.tab != Tab::Tree {
        lab.playing = false;
        return;
    }
    lab.record_if_changed(&jobs);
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
