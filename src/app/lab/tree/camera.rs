//! Which part of the tree is in sight.

use bevy_egui::egui::{Pos2, Rect, Vec2, pos2, vec2};
use tictactree::textbook::tree::NodeId;

use super::state::CameraMove;
use super::view::TreeView;

/// A board's share of its column.
pub const BOARD_SHARE: f32 = 0.66;
const WIDEST_COLUMN: f64 = 180.0;
/// A fitted tree gets no wider columns than this.
const FITTED_COLUMN: f64 = 150.0;
/// Room at the left for the names of the levels, and under a board for its labels.
const GUTTER: f32 = 44.0;
pub const LABELS: f32 = 32.0;

/// Columns and levels are scaled apart, since a whole tree can be a thousand times as wide as deep.
#[derive(Default)]
pub struct Camera {
    /// The column at the middle of the canvas, and the points to a column.
    centre: f64,
    column: f64,
    /// How many levels have been scrolled off the top.
    top: f32,
    /// Whether the camera keeps the whole tree in sight by itself.
    is_fitted: bool,
    /// Where nodes near the current one stood in the last frame, nearest first.
    landmarks: Vec<(NodeId, f64)>,
}

/// The camera's numbers for one frame.
#[derive(Clone, Copy)]
pub struct Lens {
    pub canvas: Rect,
    centre: f64,
    pub column: f64,
    top: f32,
    pub level: f32,
    /// The side of the largest board.
    pub board: f32,
}

impl Lens {
    pub fn x(&self, column: f64) -> f32 {
        let middle = f64::from(self.canvas.center().x + GUTTER / 2.0);
        // Far outside the canvas, only the direction matters.
        (middle + (column - self.centre) * self.column).clamp(-1e5, 1e5) as f32
    }

    /// The height of the middle of a level's boards.
    pub fn y(&self, depth: usize) -> f32 {
        self.canvas.top() + 18.0 + self.board / 2.0 + (depth as f32 - self.top) * self.level
    }

    pub fn point(&self, view: &TreeView, id: NodeId) -> Pos2 {
        pos2(self.x(view.layout.centre(id)), self.y(view.tree.node(id).depth()))
    }
}

impl Camera {
    pub fn lens(&self, view: &TreeView, canvas: Rect) -> Lens {
        let fitted_level = (canvas.height() - 14.0) / view.layout.levels() as f32;
        let by_column = self.column as f32 * BOARD_SHARE;
        let board = by_column.max((0.85 * (fitted_level - LABELS - 12.0)).clamp(14.0, 84.0));
        let level = fitted_level.min(2.6 * board + LABELS).max(if board > by_column {
            0.0
        } else {
            1.2 * board + LABELS + 10.0
        });
        Lens { canvas, centre: self.centre, column: self.column, top: self.top, level, board }
    }

    fn fitting_column(view: &TreeView, canvas: Rect) -> f64 {
        let by_width = f64::from(canvas.width() - GUTTER - 20.0) / view.layout.columns() as f64;
        let by_height = ((canvas.height() - 14.0) / view.layout.levels() as f32 - LABELS - 10.0)
            / 1.2
            / BOARD_SHARE;
        by_width.min(by_height.max(20.0).into()).clamp(1e-6, FITTED_COLUMN)
    }

    pub fn pan(&mut self, lens: &Lens, by: Vec2) {
        self.centre -= f64::from(by.x) / self.column;
        self.top -= by.y / lens.level;
        self.is_fitted = false;
    }

    /// Scales the tree about the point `at`.
    pub fn zoom(&mut self, view: &TreeView, canvas: Rect, factor: f32, at: Pos2) {
        let before = self.lens(view, canvas);
        let (offset, depth) =
            (f64::from(at.x - before.x(self.centre)), (at.y - before.y(0)) / before.level);
        let narrowest = Self::fitting_column(view, canvas);
        self.column = (self.column * f64::from(factor)).clamp(narrowest, WIDEST_COLUMN);
        self.centre += offset / before.column - offset / self.column;
        let after = self.lens(view, canvas);
        self.top += depth - (at.y - after.y(0)) / after.level;
        self.is_fitted = self.column <= narrowest;
    }

    /// Makes this frame's moves, and keeps the tree from sliding out of sight.
    pub fn update(
        &mut self,
        view: &TreeView,
        canvas: Rect,
        moves: &[CameraMove],
        clicked: Option<(NodeId, f64)>,
    ) {
        self.is_fitted |= self.column == 0.0 || moves.contains(&CameraMove::Fit);
        if self.is_fitted {
            (self.centre, self.column, self.top) =
                (view.layout.columns() as f64 / 2.0, Self::fitting_column(view, canvas), 0.0);
        }
        for &camera_move in moves {
            let lens = self.lens(view, canvas);
            match camera_move {
                CameraMove::Zoom(inwards) => {
                    let at = canvas.clamp(lens.point(view, shown_focus(view)));
                    self.zoom(view, canvas, if inwards { 1.6 } else { 1.0 / 1.6 }, at);
                }
                CameraMove::Pan(columns, rows) => {
                    self.pan(&lens, 60.0 * vec2(-columns as f32, rows as f32))
                }
                CameraMove::Hold(id) if !self.is_fitted => {
                    self.hold(view, clicked.filter(|&(clicked, _)| clicked == id))
                }
                CameraMove::Follow if !self.is_fitted => {
                    self.hold(view, None);
                    let lens = self.lens(view, canvas);
                    let (point, inner) = (
                        lens.point(view, shown_focus(view)),
                        canvas.shrink2((0.3 * canvas.size()).min(Vec2::splat(lens.board + LABELS))),
                    );
                    let far = view.layout.centre(shown_focus(view)) - self.centre;
                    self.pan(&lens, inner.clamp(point) - point);
                    if far.abs() * self.column > f64::from(canvas.width()) {
                        self.centre = view.layout.centre(shown_focus(view));
                    }
                }
                _ => {}
            }
        }
        self.centre = self.centre.clamp(0.0, view.layout.columns() as f64);
        self.top = self.top.clamp(-1.0, view.layout.levels() as f32 - 1.0);
        self.landmarks =
            view.tree.ancestry(shown_focus(view)).map(|id| (id, view.layout.centre(id))).collect();
    }

    /// After the layout has changed, shifts so that a node that is still shown has not moved.
    fn hold(&mut self, view: &TreeView, landmark: Option<(NodeId, f64)>) {
        let is_shown = |&(id, _): &(NodeId, f64)| {
            id.index() < view.tree.ids().len() && !view.layout.span(id).is_empty()
        };
        if let Some((id, before)) =
            landmark.into_iter().chain(self.landmarks.drain(..)).find(is_shown)
        {
            self.centre += view.layout.centre(id) - before;
        }
    }
}

/// The current node, or the folded one that hides it.
pub fn shown_focus(view: &TreeView) -> NodeId {
    view.tree
        .ancestry(view.focus())
        .find(|&id| !view.layout.span(id).is_empty())
        .unwrap_or(NodeId::ROOT)
}
