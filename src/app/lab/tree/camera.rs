//! Which part of the tree is in sight.

use bevy_egui::egui::{Pos2, Rect, Vec2, emath, pos2, vec2};
use tictactree::textbook::Algorithm;
use tictactree::textbook::tree::NodeId;
use tictactree::{Rules, Variant};

use super::view::TreeView;

/// A node's share of its column.
pub const NODE_SHARE: f32 = 0.66;
const WIDEST_COLUMN: f64 = 220.0;
/// A fitted tree gets no wider columns than this.
const FITTED_COLUMN: f64 = 170.0;
/// Room at the left for the names of the levels, above a node for its move, and under it for its labels.
const GUTTER: f32 = 44.0;
const HEADROOM: f32 = 18.0;
const LABELS: f32 = 34.0;
/// Where levels are low, a fitted tree has only a score under each node, which takes this much.
const BRIEF_LABELS: f32 = 21.0;
/// It does so rather than have smaller nodes than this.
const BRIEF_NODE: f32 = 28.0;
/// A Monte Carlo tree of so many columns stays whole on a projector.
const COMPARED_COLUMNS: usize = 20;
const GLIDE_SECONDS: f64 = 0.25;

/// A move of the camera, which the canvas carries out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CameraMove {
    Fit,
    /// In, or else out.
    Zoom(bool),
    Pan(isize, isize),
    /// Brings the current step into sight.
    Follow,
    /// The same, and close enough to be read. At the last step it shows the whole tree.
    Read,
    /// Keeps this node where it is, although the layout has changed.
    Hold(NodeId),
}

/// What the camera has to work with.
#[derive(Clone, Copy)]
pub struct Frame<'a> {
    pub view: &'a TreeView,
    pub canvas: Rect,
    /// How much larger than usual the labels are.
    pub emphasis: f32,
    /// A node that a question is about, which stays in sight with the current one.
    pub asked: Option<NodeId>,
}

impl Frame<'_> {
    fn labels(&self) -> f32 {
        LABELS * self.emphasis
    }

    fn fitted_level(&self) -> f32 {
        (self.canvas.height() - HEADROOM) / self.view.layout.levels() as f32
    }

    /// The least side at which a node can be read.
    fn legible(&self) -> f32 {
        let board = |rules: Rules| (10.0 * rules.width().max(rules.height()) as f32).min(60.0);
        match (self.view.tree.root().state(), self.emphasis > 1.0) {
            (Some(state), true) => 1.8 * board(state.rules()),
            (Some(state), false) => board(state.rules()),
            (None, true) => 40.0,
            (None, false) => 17.0,
        }
    }

    fn fitted(&self) -> Pose {
        let columns = self.view.layout.columns() as f64;
        let by_width = f64::from(self.canvas.width() - GUTTER - 20.0) / columns;
        Pose {
            centre: columns / 2.0,
            column: by_width.clamp(1e-6, FITTED_COLUMN),
            top: 0.0,
            is_fitted: true,
        }
    }
}

/// Columns and levels are scaled apart, since a whole tree can be a thousand times as wide as deep.
#[derive(Clone, Copy, Default, PartialEq)]
struct Pose {
    /// The column at the middle of the canvas, and the points to a column.
    centre: f64,
    column: f64,
    /// How many levels have been scrolled off the top.
    top: f32,
    /// Whether the camera keeps the whole tree in sight by itself.
    is_fitted: bool,
}

impl Pose {
    fn lens(self, frame: &Frame) -> Lens {
        let (fitted_level, mut labels) = (frame.fitted_level(), frame.labels());
        let mut by_level = (0.85 * (fitted_level - labels - 12.0)).max(14.0);
        let brief_node = (fitted_level - (BRIEF_LABELS + 8.0) * frame.emphasis).min(BRIEF_NODE);
        let is_brief = self.is_fitted && brief_node > by_level;
        if is_brief {
            (by_level, labels) = (brief_node, BRIEF_LABELS * frame.emphasis);
        }
        let by_column = self.column as f32 * NODE_SHARE;
        let usual = if frame.view.tree.root().state().is_some() { 84.0 } else { 60.0 };
        let node = match self.is_fitted {
            true => by_level.min(by_column.max(usual)),
            false => by_column.max(by_level.min(usual)),
        };
        let least_level = if node > by_level { 1.2 * node + labels + 12.0 } else { 0.0 };
        let level = fitted_level.min(2.5 * node + labels).max(least_level);
        let Self { centre, column, mut top, .. } = self;
        // A tree that is lower than the canvas stands in its middle.
        top -= (fitted_level / level - 1.0).max(0.0) * frame.view.layout.levels() as f32 / 2.0;
        Lens {
            canvas: frame.canvas,
            centre,
            column,
            top,
            level,
            node,
            labels,
            is_brief,
            emphasis: frame.emphasis,
        }
    }
}

/// The camera's numbers for one frame.
#[derive(Clone, Copy)]
pub struct Lens {
    pub canvas: Rect,
    centre: f64,
    pub column: f64,
    top: f32,
    pub level: f32,
    /// The side of the largest node, and the height of the labels under it.
    pub node: f32,
    pub labels: f32,
    /// There is no room for α and β under the nodes.
    pub is_brief: bool,
    pub emphasis: f32,
}

impl Lens {
    pub fn x(&self, column: f64) -> f32 {
        let middle = f64::from(self.canvas.center().x + GUTTER / 2.0);
        // Far outside the canvas, only the direction matters.
        (middle + (column - self.centre) * self.column).clamp(-1e5, 1e5) as f32
    }

    /// The height of the middle of a level's nodes.
    pub fn y(&self, depth: usize) -> f32 {
        self.canvas.top() + HEADROOM + self.node / 2.0 + (depth as f32 - self.top) * self.level
    }

    pub fn point(&self, view: &TreeView, id: NodeId) -> Pos2 {
        pos2(self.x(view.layout.centre(id)), self.y(view.tree.node(id).depth()))
    }

    /// The width that a node has to itself.
    pub fn room(&self, view: &TreeView, id: NodeId) -> f32 {
        let (span, centre) = (view.layout.span(id), view.layout.centre(id));
        (2.0 * (centre - span.start as f64).min(span.end as f64 - centre) * self.column) as f32
    }

    /// A node is as large as its subtree's width allows, so the top stays readable from afar.
    pub fn size(&self, view: &TreeView, id: NodeId) -> f32 {
        let is_number = view.tree.is_given(id);
        match is_number {
            true => (0.88 * self.room(view, id)).min(0.75 * self.node),
            false => (NODE_SHARE * self.room(view, id)).min(self.node),
        }
    }

    fn between(self, other: Self, part: f32) -> Self {
        let mix = |from: f32, to: f32| emath::lerp(from..=to, part);
        let fine = |from: f64, to: f64| emath::lerp(from..=to, f64::from(part));
        Self {
            centre: fine(self.centre, other.centre),
            column: fine(self.column, other.column),
            top: mix(self.top, other.top),
            level: mix(self.level, other.level),
            node: mix(self.node, other.node),
            ..other
        }
    }
}

#[derive(Default)]
pub struct Camera {
    pose: Pose,
    /// Where a glide began, and when.
    glide: Option<(Lens, f64)>,
    /// Where nodes near the current one stood in the last frame, nearest first.
    landmarks: Vec<(NodeId, f64)>,
    /// The size of the canvas in the last frame.
    size: Vec2,
}

impl Camera {
    /// What is seen at the time `now`, and whether that is still changing.
    pub fn lens(&self, frame: &Frame, now: f64) -> (Lens, bool) {
        let goal = self.pose.lens(frame);
        match self.glide.map(|(from, start)| (from, (now - start) / GLIDE_SECONDS)) {
            Some((from, part)) if part < 1.0 => {
                (from.between(goal, emath::easing::cubic_out(part as f32)), true)
            }
            _ => (goal, false),
        }
    }

    pub fn pan(&mut self, frame: &Frame, by: Vec2) {
        self.pose.centre -= f64::from(by.x) / self.pose.column;
        self.pose.is_fitted = false;
        self.pose.top -= by.y / self.pose.lens(frame).level;
    }

    /// Scales the tree about the point `at`.
    pub fn zoom(&mut self, frame: &Frame, factor: f32, at: Pos2) {
        let before = self.pose.lens(frame);
        let offset = f64::from(at.x - before.x(self.pose.centre));
        let depth = (at.y - before.y(0)) / before.level;
        let narrowest = frame.fitted().column;
        self.pose.column = (self.pose.column * f64::from(factor)).clamp(narrowest, WIDEST_COLUMN);
        self.pose.is_fitted = self.pose.column <= narrowest;
        self.pose.centre += offset / before.column - offset / self.pose.column;
        let after = self.pose.lens(frame);
        self.pose.top += depth - (at.y - after.y(0)) / after.level;
    }

    /// Makes this frame's moves, and keeps the tree from sliding out of sight. It glides if it is
    /// given the time.
    pub fn update(
        &mut self,
        frame: &Frame,
        moves: &[CameraMove],
        clicked: Option<(NodeId, f64)>,
        now: Option<f64>,
    ) {
        let view = frame.view;
        if self.pose.is_fitted || self.pose.column == 0.0 {
            self.pose = frame.fitted();
        }
        if std::mem::replace(&mut self.size, frame.canvas.size()) != self.size {
            self.follow(frame);
        }
        for &camera_move in moves {
            match camera_move {
                CameraMove::Fit => (self.pose, self.glide) = (frame.fitted(), None),
                CameraMove::Zoom(inwards) => {
                    let at =
                        frame.canvas.clamp(self.pose.lens(frame).point(view, view.shown_focus()));
                    self.zoom(frame, if inwards { 1.6 } else { 1.0 / 1.6 }, at);
                }
                CameraMove::Pan(columns, rows) => {
                    self.pan(frame, 60.0 * vec2(-columns as f32, rows as f32))
                }
                CameraMove::Hold(id) => {
                    self.hold(view, clicked.filter(|&(clicked, _)| clicked == id))
                }
                CameraMove::Follow => {
                    self.hold(view, None);
                    self.follow(frame);
                }
                CameraMove::Read => {
                    self.hold(view, None);
                    let before = (self.pose, now.map(|now| (self.lens(frame, now).0, now)));
                    self.read(frame);
                    if self.pose != before.0 {
                        self.glide = before.1;
                    }
                }
            }
        }
        self.pose.centre = self.pose.centre.clamp(0.0, view.layout.columns() as f64);
        self.pose.top = self.pose.top.clamp(-1.0, view.layout.levels() as f32 - 1.0);
        self.landmarks =
            view.tree.ancestry(view.shown_focus()).map(|id| (id, view.layout.centre(id))).collect();
    }

    fn read(&mut self, frame: &Frame) {
        let (view, focus) = (frame.view, frame.view.shown_focus());
        let lens = self.pose.lens(frame);
        let nearby = view.tree.children(focus).filter(|&id| view.layout.shows(id)).chain([focus]);
        let smallest = nearby.map(|id| lens.size(view, id)).fold(f32::MAX, f32::min);
        // A selection compares all the moves of a node.
        let compares =
            view.tree.algorithm() == Algorithm::Mcts && view.layout.columns() <= COMPARED_COLUMNS;
        if view.is_over() || compares {
            self.pose = frame.fitted();
        } else if smallest < frame.legible() || lens.is_brief {
            // An abstract tree's leaves are smaller than its other nodes.
            let spare = if view.tree.root().state().is_some() { 1.15 } else { 1.6 };
            let column = f64::from(spare * frame.legible() / NODE_SHARE);
            self.pose =
                Pose { centre: view.layout.centre(focus), column, is_fitted: false, ..self.pose };
        }
        self.follow(frame);
    }

    /// Keeps the current node near the middle, with its parent and its children in sight if they fit.
    fn follow(&mut self, frame: &Frame) {
        if self.pose.is_fitted {
            return;
        }
        let (view, lens) = (frame.view, self.pose.lens(frame));
        let focus = view.shown_focus();
        let (at, across) =
            (view.layout.centre(focus), f64::from(frame.canvas.width() - GUTTER) / lens.column);
        let columns = view.layout.columns() as f64;
        let near = self.pose.centre.clamp(at - 0.2 * across, at + 0.2 * across);
        // A table hit is shown with the node that it repeats, if both fit.
        let repeated = view.scene().repeated(focus).map(|id| view.layout.centre(id));
        let near = repeated
            .filter(|it| (at - it).abs() + 1.0 <= across)
            .map_or(near, |it| it.midpoint(at));
        let margin = (across / 2.0 - 0.5).clamp(0.0, columns / 2.0);
        self.pose.centre = near.clamp(margin, columns - margin);

        let levels_in_sight = (frame.canvas.height() - HEADROOM) / lens.level;
        let above = (levels_in_sight - 2.0).clamp(0.0, 1.0);
        let lowest = (view.layout.levels() as f32 - levels_in_sight).max(0.0);
        let depth = |id| view.tree.node(id).depth() as f32;
        let asked = frame.asked.filter(|&id| view.has(id)).map_or(f32::MAX, depth);
        self.pose.top = (depth(focus) - above).min(asked).clamp(0.0, lowest);
    }

    /// After the layout has changed, shifts so that a node that is still shown has not moved.
    fn hold(&mut self, view: &TreeView, landmark: Option<(NodeId, f64)>) {
        let is_shown = |&(id, _): &(NodeId, f64)| view.has(id) && view.layout.shows(id);
        let found = landmark.into_iter().chain(self.landmarks.drain(..)).find(is_shown);
        if let Some((id, before)) = found.filter(|_| !self.pose.is_fitted) {
            self.pose.centre += view.layout.centre(id) - before;
        }
    }
}
