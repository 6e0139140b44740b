//! Paints the tree. The cost follows what is in sight, never the size of the tree.

use bevy_egui::egui::epaint::{CubicBezierShape, QuadraticBezierShape};
use bevy_egui::egui::{
    Align2, Color32, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2, pos2, vec2,
};
use tictactree::Variant;
use tictactree::render::tree::Scene;
use tictactree::textbook::tree::{NodeId, NodeState, StepKind};

use super::camera::{Lens, NODE_SHARE};
use super::glyph;
use super::labels::Labels;
use super::view::TreeView;
use crate::app::lab::context::Lab;
use crate::app::lab::page::Page;
use crate::app::theme::grid::Grid;
use crate::app::theme::{sketch, style};

/// A subtree narrower than this is drawn as one stroke.
const LEAST_SPAN: f32 = 3.0;
/// More edges than a few would merge into a solid wedge, so those too close are left out.
const FEW_MOVES: usize = 25;
const LEAST_EDGE_GAP: f32 = 7.0;
/// A smaller node is a dot.
const LEAST_NODE: f32 = 10.0;

/// What can be pointed at.
#[derive(Clone, Copy)]
pub enum Target {
    Node(NodeId),
    /// The moves of this node that are left out.
    LeftOut(NodeId),
}

pub struct Drawing<'a> {
    painter: Painter,
    lab: &'a Lab<'a>,
    view: &'a TreeView,
    scene: Scene<'a>,
    lens: Lens,
    is_asking: bool,
    /// The node that is marked as the current one, and those above it.
    path: Vec<NodeId>,
    /// The nodes of an abstract tree that the current playout passes.
    playout: Vec<NodeId>,
    chosen: Vec<NodeId>,
    /// What is in sight and where, to be drawn over all edges.
    targets: Vec<(Target, Rect)>,
}

impl<'a> Drawing<'a> {
    pub fn new(
        painter: Painter,
        lab: &'a Lab,
        view: &'a TreeView,
        lens: Lens,
        focus: Option<NodeId>,
    ) -> Self {
        let (scene, is_asking) = (view.scene(), focus.is_some());
        let focus = focus.or((!view.is_over()).then(|| view.shown_focus()));
        let path = focus.into_iter().flat_map(|id| view.tree.ancestry(id)).collect();
        let (chosen, playout) = (scene.chosen(), view.playout_nodes());
        Self {
            painter,
            lab,
            view,
            chosen,
            scene,
            lens,
            is_asking,
            path,
            playout,
            targets: Vec::new(),
        }
    }

    /// Returns what `pointer` is on.
    pub fn paint(mut self, pointer: Option<Pos2>) -> Option<Target> {
        self.bands();
        self.branch(NodeId::ROOT);
        let labels = self.labels();
        let nodes = || {
            self.targets.iter().filter_map(|&(target, rect)| match target {
                Target::Node(id) => Some((id, rect)),
                Target::LeftOut(_) => None,
            })
        };
        nodes().for_each(|(id, rect)| self.link(id, rect));
        let current = nodes().find(|&(id, _)| self.path.first() == Some(&id));
        for &(target, rect) in &self.targets {
            match target {
                Target::Node(id) => {
                    self.node(id, rect);
                    labels.around(id, rect, current.is_some_and(|it| it.0 == id));
                }
                Target::LeftOut(id) => labels.left_out(id, rect),
            }
        }
        current.inspect(|&(_, rect)| self.random_game(rect));
        self.level_names();
        current.inspect(|&(id, rect)| labels.callout(id, rect));
        let is_pointed =
            |it: &&(Target, Rect)| pointer.is_some_and(|at| it.1.expand(2.0).contains(at));
        self.targets.iter().rfind(is_pointed).map(|it| it.0)
    }

    fn labels(&self) -> Labels<'_> {
        let Self { ref painter, lab, view, lens, is_asking, .. } = *self;
        Labels { painter, lab, view, lens, is_asking }
    }

    fn bands(&self) {
        let (lens, palette) = (&self.lens, &self.lab.palette);
        for depth in (0..self.view.layout.levels()).step_by(2) {
            let top = lens.y(depth)
                - lens.node / 2.0
                - 0.5 * (lens.level - lens.node - lens.labels).clamp(0.0, 24.0);
            let bottom = top + lens.level.min(lens.node + lens.labels + 24.0);
            let band = Rect::from_x_y_ranges(lens.canvas.x_range(), top..=bottom);
            self.painter.rect_filled(band, 0, palette.backdrop.lerp_to_gamma(palette.board, 0.45));
        }
    }

    fn level_names(&self) {
        for depth in 0..self.view.layout.levels() {
            let Some(role) = self.view.tree.level(depth) else { continue };
            let at = pos2(self.lens.canvas.left() + 24.0, self.lens.y(depth));
            self.painter.rect_filled(
                Rect::from_center_size(at, vec2(38.0, 19.0)),
                6,
                self.lab.palette.panel,
            );
            let ink = glyph::colour(&self.lab.palette, role);
            self.painter.text(at, Align2::CENTER_CENTER, role.label(), style::strong(11.0), ink);
        }
    }

    fn rect(&self, id: NodeId) -> Rect {
        let (point, size) = (self.lens.point(self.view, id), self.lens.size(self.view, id));
        match self.view.tree.root().state() {
            Some(state) => {
                Grid::filling(Rect::from_center_size(point, Vec2::splat(size)), state.rules()).rect
            }
            None => Rect::from_center_size(point, vec2(size, 0.9 * size)),
        }
    }

    fn is_pruned(&self, id: NodeId) -> bool {
        self.scene.state(id) == NodeState::Pruned
    }

    fn stroke(&self, id: NodeId) -> Stroke {
        let (palette, node) = (&self.lab.palette, self.view.tree.node(id));
        let (width, colour) =
            if self.chosen.get(node.depth()) == Some(&id) || self.playout.contains(&id) {
                (2.5, palette.accent)
            } else if self.path.contains(&id) {
                (2.0, palette.text)
            } else if node.first_step() > self.view.step {
                (1.0, palette.grid.lerp_to_gamma(palette.muted, 0.4))
            } else if self.is_pruned(id) {
                (1.0, palette.grid.lerp_to_gamma(palette.danger, 0.7))
            } else {
                (1.0, palette.muted)
            };
        Stroke::new(width * self.lens.emphasis, colour)
    }

    /// Draws the edges below `id`, and lists the nodes that are worth drawing.
    fn branch(&mut self, id: NodeId) {
        let (view, lens) = (self.view, self.lens);
        let (span, rect) = (view.layout.span(id), self.rect(id));
        let (left, right) = (lens.x(span.start as f64), lens.x(span.end as f64));
        if right < lens.canvas.left()
            || left > lens.canvas.right()
            || rect.top() - lens.node > lens.canvas.bottom()
        {
            return;
        }
        if right - left < LEAST_SPAN {
            let is_known = view.tree.is_complete() || self.scene.state(id) != NodeState::Ahead;
            let deepest =
                if is_known { view.layout.deepest(id) } else { view.tree.node(id).depth() };
            let stroke = self.stroke(id);
            let colour = stroke.color.gamma_multiply((right - left).clamp(0.4, 0.7));
            let bottom = pos2(rect.center().x, lens.y(deepest) + 1.0);
            self.painter
                .line_segment([rect.center(), bottom], Stroke::new(stroke.width.min(1.5), colour));
            return;
        }
        if lens.canvas.expand(lens.labels + 20.0).intersects(rect) {
            self.targets.push((Target::Node(id), rect));
        }
        let labels = self.labels().height(id, rect);
        let start = rect.center() + vec2(0.0, (rect.height() / 2.0 + labels).min(0.8 * lens.level));
        let shown = || view.tree.children(id).filter(|&child| view.layout.shows(child));
        let gap = if shown().nth(FEW_MOVES).is_none() { 1.0 } else { LEAST_EDGE_GAP };
        let (mut last_x, mut last_edge_x) = (f32::MIN, f32::MIN);
        for child in shown().filter(|&child| view.scene().reveals(child)) {
            let end = self.rect(child);
            // Hundreds of moves can share a few points of the canvas.
            let is_wide = view.layout.span(child).len() as f64 * lens.column >= 1.0;
            let stands_out = self.stroke(child).width > lens.emphasis;
            if stands_out || end.center().x - last_edge_x >= gap {
                last_edge_x = end.center().x;
                let is_dashed = self.is_pruned(child) || self.playout.contains(&child);
                self.edge(start, end, self.stroke(child), is_dashed);
            }
            if stands_out || is_wide || end.center().x - last_x >= 1.0 {
                last_x = end.center().x;
                self.branch(child);
            }
        }
        if let Some((_, column)) = self.scene.left_out(id) {
            let size = (lens.column as f32 * NODE_SHARE).min(lens.node);
            let at = pos2(lens.x(column), lens.y(view.tree.node(id).depth() + 1));
            let rest = Rect::from_center_size(at, Vec2::splat(size));
            self.edge(
                start,
                rest,
                Stroke::new(1.0, self.lab.palette.grid.lerp_to_gamma(self.lab.palette.muted, 0.4)),
                false,
            );
            self.targets.push((Target::LeftOut(id), rest));
        }
    }

    fn edge(&self, start: Pos2, child: Rect, stroke: Stroke, is_dashed: bool) {
        let end = child.center_top();
        if !self.lens.canvas.intersects(Rect::from_two_pos(start, end)) {
            return;
        }
        if child.width() < 5.0 || start.distance(end) > 4000.0 {
            self.painter.line_segment(
                [start, end],
                Stroke::new(stroke.width, stroke.color.gamma_multiply(0.7)),
            );
            return;
        }
        let middle = start.y.midpoint(end.y);
        let points = [start, pos2(start.x, middle), pos2(end.x, middle), end];
        let curve =
            CubicBezierShape::from_points_stroke(points, false, Color32::TRANSPARENT, stroke);
        if is_dashed && child.width() >= LEAST_NODE {
            self.painter.extend(Shape::dashed_line(&curve.flatten(Some(0.3)), stroke, 4.0, 3.0));
        } else {
            self.painter.add(curve);
        }
    }

    /// A playout from a position leaves no nodes, so a wave stands for it.
    fn random_game(&self, rect: Rect) {
        let (view, lens) = (self.view, self.lens);
        let is_played = view.tree.playouts(view.step).last().is_some_and(|it| it.length > 0);
        if view.current().kind == StepKind::PlayOut
            && is_played
            && view.tree.root().state().is_some()
        {
            let start = rect.center_bottom() + vec2(0.0, 0.6 * lens.labels);
            let wave =
                (0..=48).map(|down| down as f32).map(|y| start + vec2(5.0 * (y / 2.5).sin(), y));
            self.painter
                .line(wave.collect(), Stroke::new(2.0 * lens.emphasis, self.lab.palette.accent));
        }
    }

    /// An arc from a table hit to the node that it repeats.
    fn link(&self, id: NodeId, rect: Rect) {
        let Some(earlier) = self.scene.repeated(id).map(|earlier| self.rect(earlier)) else {
            return;
        };
        let is_current = self.view.current().node == id;
        let stroke = Stroke::new(if is_current { 2.5 } else { 1.3 }, self.lab.palette.repeat());
        let (from, to) = (rect.left_top(), earlier.right_top());
        let rise = (0.25 * from.distance(to)).min(self.lens.level);
        let points = [from, pos2(from.x.midpoint(to.x), from.y.min(to.y) - rise), to];
        self.painter.add(QuadraticBezierShape::from_points_stroke(
            points,
            false,
            Color32::TRANSPARENT,
            stroke,
        ));
        self.painter.circle_filled(to, 1.5 + stroke.width, stroke.color);
        self.painter.rect_filled(
            earlier.expand(3.0),
            5,
            stroke.color.gamma_multiply(if is_current { 0.7 } else { 0.3 }),
        );
    }

    fn node(&self, id: NodeId, rect: Rect) {
        let (tree, palette) = (&self.view.tree, &self.lab.palette);
        let mut edge = self.stroke(id);
        if self.scene.repeated(id).is_some() {
            edge = Stroke::new(1.5, palette.repeat());
        }
        let is_selected = self.lab.page() == Page::Tree
            && !self.lab.is_projected()
            && id != NodeId::ROOT
            && tree.vertex(id) == Some(self.lab.subject.selected);
        let halo = rect.expand2(vec2(
            6.0 + if tree.vertex(id).is_some() { 0.1 * rect.width() } else { 0.0 },
            6.0,
        ));
        let radius = 0.07 * rect.width() + 6.0;
        if self.path.first() == Some(&id) {
            self.painter.rect(
                halo,
                radius,
                palette.accent_wash,
                (2.0, palette.accent),
                StrokeKind::Middle,
            );
        } else if is_selected {
            self.painter.rect_stroke(
                halo,
                radius,
                (1.0, palette.grid.lerp_to_gamma(palette.muted, 0.4)),
                StrokeKind::Middle,
            );
        }
        if rect.width() < LEAST_NODE {
            self.painter.circle_filled(rect.center(), (rect.width() / 2.5).max(1.0), edge.color);
            return;
        }
        match tree.state_at(id) {
            Some(state) => {
                let mut faded = self.painter.clone();
                let is_faded = matches!(self.scene.state(id), NodeState::Pruned | NodeState::Ahead);
                faded.multiply_opacity(if is_faded { 0.5 } else { 1.0 });
                sketch::close_up(&faded, palette, rect, &state, tree.node(id).cell(), edge);
            }
            None => self.abstract_node(id, rect, edge),
        }
    }

    fn abstract_node(&self, id: NodeId, rect: Rect, edge: Stroke) {
        let (tree, palette) = (&self.view.tree, &self.lab.palette);
        let language = self.lab.text.language;
        let state = self.scene.state(id);
        let fill = if state == NodeState::Pruned { palette.backdrop } else { palette.board };
        let ink = if matches!(state, NodeState::Done { .. } | NodeState::Sampled(_)) {
            palette.text
        } else {
            palette.muted
        };
        if let Some(given) = tree.given(id, language) {
            glyph::leaf(&self.painter, rect, fill, edge);
            glyph::number(
                &self.painter,
                rect.center(),
                &given,
                0.9 * rect.width(),
                0.55 * rect.width(),
                ink,
            );
            return;
        }
        let fill = fill.lerp_to_gamma(
            glyph::colour(palette, tree.role(id)),
            if state == NodeState::Pruned { 0.0 } else { 0.12 },
        );
        let at = glyph::branch(&self.painter, rect, tree.shape(id), fill, edge);
        let value = self.labels().score_label(id).unwrap_or_default().replace(' ', "");
        glyph::number(&self.painter, at, &value, 0.84 * rect.width(), 0.42 * rect.width(), ink);
    }
}
