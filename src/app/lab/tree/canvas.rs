//! Draws the tree. The cost follows what is in sight, never the size of the tree.

use bevy_egui::egui::epaint::CubicBezierShape;
use bevy_egui::egui::{
    Align2, Color32, Id, Painter, Pos2, Rect, Response, Sense, Shape, Stroke, Ui, Vec2, WidgetInfo,
    WidgetType, pos2, vec2,
};
use tictactree::Variant;
use tictactree::textbook::Algorithm;
use tictactree::textbook::tree::{NodeId, NodeKind, NodeState};

use super::camera::{BOARD_SHARE, Camera, LABELS, Lens, shown_focus};
use super::narration;
use super::state::TreeRequest;
use super::view::TreeView;
use crate::app::lab::context::Lab;
use crate::app::services::phrase::phrase;
use crate::app::theme::grid::Grid;
use crate::app::theme::{names, sketch, style};

/// A subtree narrower than this is drawn as one stroke.
const LEAST_SPAN: f32 = 3.0;
/// More edges than a few would merge into a solid wedge, so those too close are left out.
const FEW_MOVES: usize = 25;
const LEAST_EDGE_GAP: f32 = 7.0;
/// The least side of a board, of one with a score, and of one with alpha and beta too.
const LEAST_BOARD: f32 = 10.0;
const LEAST_SCORED: f32 = 17.0;
const LEAST_WINDOWED: f32 = 44.0;

pub fn show(ui: &mut Ui, lab: &Lab, camera: &mut Camera) {
    let (canvas, response) =
        ui.allocate_exact_size(ui.available_size(), Sense::CLICK | Sense::DRAG);
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Image, true, lab.say("page-tree-tip")));
    let painter = ui.painter_at(canvas);
    let Some(view) = &lab.tree.view else {
        let nodes = lab.tree.recording.as_ref().map_or(0, |job| job.control.nodes());
        let text = lab.say(phrase("progress").with("nodes", lab.text.number(nodes)));
        painter.text(
            canvas.center(),
            Align2::CENTER_CENTER,
            text,
            style::plain(14.0),
            lab.palette.muted,
        );
        return;
    };
    let clicked = Id::new("clicked node");
    camera.update(view, canvas, &lab.tree.camera_moves, ui.data(|data| data.get_temp(clicked)));
    steer(ui, &response, view, camera);

    let lens = camera.lens(view, canvas);
    let path = view.tree.ancestry(view.focus()).collect();
    let mut drawing = Drawing {
        painter,
        lab,
        view,
        lens,
        path,
        pointer: response.hover_pos(),
        pointed: None,
        nodes: Vec::new(),
    };
    drawing.bands();
    drawing.branch(NodeId::ROOT);
    std::mem::take(&mut drawing.nodes).into_iter().for_each(|id| drawing.node(id));
    drawing.level_names();
    if let Some(id) = drawing.pointed {
        if response.clicked() && view.tree.descendants(id) > 0 {
            ui.data_mut(|data| data.insert_temp(clicked, (id, view.layout.centre(id))));
            lab.send(TreeRequest::ToggleFold(Some(id)));
        } else if response.clicked() || response.secondary_clicked() {
            lab.send(TreeRequest::Seek(view.tree.node(id).first_step()));
        }
        response.on_hover_ui_at_pointer(|ui| narration::describe(ui, lab, view, id));
    }
}

fn steer(ui: &Ui, response: &Response, view: &TreeView, camera: &mut Camera) {
    if response.drag_delta() != Vec2::ZERO {
        camera.pan(&camera.lens(view, response.rect), response.drag_delta());
    }
    let factor = ui.input(|input| input.zoom_delta() * (input.smooth_scroll_delta.y / 200.0).exp());
    if let Some(pointer) = response.hover_pos().filter(|_| factor != 1.0) {
        camera.zoom(view, response.rect, factor, pointer);
    }
}

struct Drawing<'a> {
    painter: Painter,
    lab: &'a Lab<'a>,
    view: &'a TreeView,
    lens: Lens,
    /// The open nodes, from the current one up.
    path: Vec<NodeId>,
    pointer: Option<Pos2>,
    pointed: Option<NodeId>,
    /// The nodes in sight, which are drawn over all edges.
    nodes: Vec<NodeId>,
}

impl Drawing<'_> {
    fn bands(&self) {
        let (lens, palette) = (&self.lens, &self.lab.palette);
        for depth in (0..self.view.layout.levels()).step_by(2) {
            let top = lens.y(depth)
                - lens.board / 2.0
                - 0.5 * (lens.level - lens.board - LABELS).clamp(0.0, 24.0);
            let band = Rect::from_x_y_ranges(
                lens.canvas.x_range(),
                top..=top + lens.level.min(lens.board + LABELS + 24.0),
            );
            self.painter.rect_filled(band, 0, palette.backdrop.lerp_to_gamma(palette.board, 0.45));
        }
    }

    fn level_names(&self) {
        let mut mark = self.view.tree.root().turn();
        for depth in 0..self.view.layout.levels() {
            let at = pos2(self.lens.canvas.left() + 24.0, self.lens.y(depth));
            self.painter.rect_filled(
                Rect::from_center_size(at, vec2(38.0, 19.0)),
                6,
                self.lab.palette.panel,
            );
            self.painter.text(
                at,
                Align2::CENTER_CENTER,
                names::level_of(mark),
                style::strong(11.0),
                self.lab.palette.mark(mark),
            );
            mark = mark.opponent();
        }
    }

    /// A node's board is as large as its subtree's width allows, so the top stays readable from afar.
    fn size(&self, id: NodeId) -> f32 {
        let (span, centre) = (self.view.layout.span(id), self.view.layout.centre(id));
        let room =
            2.0 * (centre - span.start as f64).min(span.end as f64 - centre) * self.lens.column;
        (room as f32 * BOARD_SHARE).min(self.lens.board)
    }

    fn grid(&self, id: NodeId) -> Grid {
        Grid::filling(
            Rect::from_center_size(self.lens.point(self.view, id), Vec2::splat(self.size(id))),
            self.view.tree.root().rules(),
        )
    }

    /// The chosen line shows once the search is over.
    fn is_chosen(&self, id: NodeId) -> bool {
        self.view.step == self.view.last_step()
            && self.view.chosen.get(self.view.tree.node(id).depth()) == Some(&id)
    }

    fn stroke(&self, id: NodeId) -> Stroke {
        let (palette, node) = (&self.lab.palette, self.view.tree.node(id));
        if self.is_chosen(id) {
            Stroke::new(2.5, palette.accent)
        } else if self.path.contains(&id) {
            Stroke::new(2.0, palette.text)
        } else if node.first_step() > self.view.step {
            Stroke::new(1.0, palette.grid.lerp_to_gamma(palette.muted, 0.2))
        } else if node.kind() == NodeKind::Pruned {
            Stroke::new(1.0, palette.grid.lerp_to_gamma(palette.danger, 0.55))
        } else {
            Stroke::new(1.0, palette.muted)
        }
    }

    /// Draws the edges below `id`, and lists the nodes that are worth drawing.
    fn branch(&mut self, id: NodeId) {
        let (view, lens) = (self.view, self.lens);
        let (span, point) = (view.layout.span(id), lens.point(view, id));
        let (left, right) = (lens.x(span.start as f64), lens.x(span.end as f64));
        if right < lens.canvas.left()
            || left > lens.canvas.right()
            || point.y - lens.board > lens.canvas.bottom()
        {
            return;
        }
        if right - left < LEAST_SPAN {
            let bottom = pos2(point.x, lens.y(view.layout.deepest(id)) + 1.0);
            let stroke = self.stroke(id);
            self.painter.line_segment(
                [point, bottom],
                Stroke::new(
                    stroke.width.min(1.5),
                    stroke.color.gamma_multiply((right - left).clamp(0.4, 0.7)),
                ),
            );
            return;
        }
        self.nodes.push(id);
        let size = self.size(id);
        let labels = if size >= LEAST_WINDOWED && self.prunes() {
            LABELS
        } else if size >= LEAST_SCORED {
            19.0
        } else {
            0.0
        };
        let start =
            point + vec2(0.0, (self.grid(id).rect.height() / 2.0 + labels).min(0.8 * lens.level));
        let has_few_moves = view.tree.root().legal_cells().count() <= FEW_MOVES;
        let (mut last_x, mut last_edge_x) = (f32::MIN, f32::MIN);
        for child in view.tree.children(id).filter(|_| view.layout.is_open(id)) {
            let end = self.grid(child).rect.center_top();
            // Hundreds of moves can share a few points of the canvas.
            let is_wide = view.layout.span(child).len() as f64 * lens.column >= 1.0;
            let stands_out = self.stroke(child).width > 1.0;
            let gap = if has_few_moves { 1.0 } else { LEAST_EDGE_GAP };
            if stands_out || end.x - last_edge_x >= gap {
                last_edge_x = end.x;
                self.edge(start, end, child);
            }
            if stands_out || is_wide || end.x - last_x >= 1.0 {
                last_x = end.x;
                self.branch(child);
            }
        }
    }

    fn edge(&self, start: Pos2, end: Pos2, child: NodeId) {
        let (stroke, middle) = (self.stroke(child), start.y.midpoint(end.y));
        if !self.lens.canvas.intersects(Rect::from_two_pos(start, end)) {
            return;
        }
        let length = start.distance(end);
        if self.size(child) < 5.0 || length > 4000.0 {
            self.painter.line_segment(
                [start, end],
                Stroke::new(stroke.width, stroke.color.gamma_multiply(0.7)),
            );
            return;
        }
        let curve = CubicBezierShape::from_points_stroke(
            [start, pos2(start.x, middle), pos2(end.x, middle), end],
            false,
            Color32::TRANSPARENT,
            stroke,
        );
        if self.view.tree.node(child).kind() == NodeKind::Pruned && self.size(child) >= LEAST_BOARD
        {
            self.painter.extend(Shape::dashed_line(&curve.flatten(Some(0.3)), stroke, 4.0, 3.0));
        } else {
            self.painter.add(curve);
        }
    }

    fn prunes(&self) -> bool {
        self.view.tree.algorithm() == Algorithm::AlphaBeta
    }

    fn node(&mut self, id: NodeId) {
        let (view, palette, size, grid) =
            (self.view, &self.lab.palette, self.size(id), self.grid(id));
        if !self.lens.canvas.expand(LABELS + 20.0).intersects(grid.rect) {
            return;
        }
        if self.pointer.is_some_and(|pointer| grid.rect.expand(2.0).contains(pointer)) {
            self.pointed = Some(id);
        }
        let (state, edge) = (view.tree.state(id, view.step), self.stroke(id));
        if id == shown_focus(view) && view.step < view.last_step() {
            self.painter.rect_filled(
                grid.rect.expand(6.0),
                0.07 * size + 6.0,
                palette.accent.gamma_multiply(0.45),
            );
        }
        if size < LEAST_BOARD {
            self.painter.circle_filled(grid.rect.center(), (size / 2.5).max(1.0), edge.color);
            return;
        }
        let mut faded = self.painter.clone();
        faded.multiply_opacity(match state {
            NodeState::Pruned => 0.45,
            NodeState::Ahead => 0.5,
            _ => 1.0,
        });
        sketch::position(
            &faded,
            palette,
            grid,
            &view.tree.position(id),
            view.tree.node(id).cell(),
            edge,
        );
        if size >= LEAST_SCORED {
            self.labels(id, state, grid.rect, size);
        }
    }

    fn labels(&self, id: NodeId, state: NodeState, board: Rect, size: f32) {
        let (view, palette, node) = (self.view, &self.lab.palette, self.view.tree.node(id));
        let small = (0.2 * size).clamp(10.0, 12.0).round();
        let write = |offset: f32, text: String, font, ink| {
            self.painter.text(
                board.center_bottom() + vec2(0.0, offset),
                Align2::CENTER_CENTER,
                text,
                font,
                ink,
            );
        };
        let score_font = style::strong((0.3 * size).clamp(9.0, 14.0).round());
        let window = match state {
            NodeState::Ahead => None,
            NodeState::Pruned => {
                write(
                    10.0,
                    egui_phosphor::regular::SCISSORS.into(),
                    style::icons(score_font.size + 1.0),
                    palette.danger,
                );
                Some(format!("α={} ≥ β={}", node.window().alpha, node.window().beta))
            }
            NodeState::Open { best, window } => {
                write(
                    10.0,
                    best.map_or("…".into(), |best| format!("{best} …")),
                    score_font,
                    palette.muted,
                );
                Some(format!("α={}  β={}", window.alpha, window.beta))
            }
            NodeState::Done { score, bound, window } => {
                write(
                    10.0,
                    bound.label(score),
                    score_font,
                    score.winner().map_or(palette.text, |mark| palette.mark(mark)),
                );
                (node.kind() == NodeKind::Branch)
                    .then(|| format!("α={}  β={}", window.alpha, window.beta))
            }
        };
        let room = (view.layout.span(id).len() as f64 * self.lens.column) as f32;
        let window = window.filter(|text| {
            self.prunes()
                && size >= LEAST_WINDOWED
                && 0.52 * small * text.chars().count() as f32 <= room
        });
        let below = if window.is_some() { 38.0 } else { 24.0 };
        window.into_iter().for_each(|text| write(24.0, text, style::plain(small), palette.muted));
        if !view.layout.is_open(id) && view.tree.descendants(id) > 0 {
            let hidden = if size >= LEAST_WINDOWED {
                format!("+{}", self.lab.text.number(view.tree.descendants(id) as u64))
            } else {
                "+".into()
            };
            write(below, hidden, style::strong(small), palette.accent);
        }
    }
}
