//! The tree to fill in, with a box for each value and a switch on each move.

use bevy_egui::egui::style::ScrollStyle;
use bevy_egui::egui::{
    Align, Align2, Color32, Frame, Id, Key, Margin, Painter, Pos2, Rect, ScrollArea, Sense, Shape,
    Stroke, StrokeKind, Ui, Vec2, WidgetInfo, WidgetType, pos2, vec2,
};
use tictactree::render::tree::Layout;
use tictactree::teaching::{Fault, Field as Entry, Mistake, Work, node_name};
use tictactree::textbook::Algorithm;
use tictactree::textbook::tree::{NodeId, Tree};
use tictactree::{Mark, Variant};

use super::state::{Attempt, PracticeRequest};
use crate::app::lab::context::Lab;
use crate::app::lab::tree::glyph;
use crate::app::services::phrase::phrase;
use crate::app::theme::grid::Grid;
use crate::app::theme::icon;
use crate::app::theme::widgets::{self, Field};
use crate::app::theme::{names, sketch, style};

const GUTTER: f32 = 42.0;
const MARGIN: f32 = 18.0;
const TRIANGLE: Vec2 = vec2(50.0, 44.0);
const BOARD: f32 = 46.0;
const LEAST_BOARD: f32 = 29.0;
const BOX: Vec2 = vec2(44.0, 20.0);
const WINDOW_BOX: Vec2 = vec2(32.0, 19.0);
/// The least room between two levels, for the edges and their switches.
const EDGE_HEIGHT: f32 = 44.0;
const LONGEST_ENTRY: usize = 16;

struct Sheet<'a> {
    lab: &'a Lab<'a>,
    tree: &'a Tree,
    layout: Layout,
    work: &'a Work,
    mistake: Option<&'a Mistake>,
    is_editable: bool,
    has_windows: bool,
    corner: Pos2,
    column: f32,
    level: f32,
}

pub fn show(ui: &mut Ui, lab: &Lab, attempt: &Attempt) {
    let (practice, room) = (&attempt.practice, ui.available_size());
    let solution = attempt.shows_solution.then(|| practice.solution(lab.text.language));
    let mut sheet = Sheet {
        lab,
        tree: &practice.tree,
        layout: Layout::new(&practice.tree, &|_| false),
        work: solution.as_ref().unwrap_or(&attempt.work),
        mistake: attempt
            .verdict
            .as_ref()
            .and_then(|it| it.as_ref().err())
            .filter(|_| solution.is_none()),
        is_editable: solution.is_none(),
        has_windows: lab.practising.has_windows && practice.prunes(),
        corner: Pos2::ZERO,
        column: 0.0,
        level: 0.0,
    };
    let (columns, levels) = (sheet.layout.columns() as f32, sheet.layout.levels() as f32);
    let least_column = sheet
        .tree
        .ids()
        .map(|id| sheet.least_width(id) / sheet.layout.span(id).len() as f32)
        .fold(0.0, f32::max);
    // The scroll bar of a tree that is too tall must not make it too wide as well.
    let width = room.x - GUTTER - MARGIN - ScrollStyle::solid().allocated_width();
    sheet.column = (width / columns).min(130.0).max(least_column);
    let leaf_height = if sheet.has_boards() { BOARD + 20.0 } else { 44.0 };
    let spare = (room.y - 2.0 * MARGIN - leaf_height) / (levels - 1.0);
    sheet.level = spare.min(200.0).max(sheet.branch_height() + EDGE_HEIGHT);
    let size = vec2(
        GUTTER + MARGIN + sheet.column * columns,
        2.0 * MARGIN + leaf_height + sheet.level * (levels - 1.0),
    );

    ui.spacing_mut().scroll = ScrollStyle::solid();
    ScrollArea::both().id_salt("sheet").auto_shrink(false).show(ui, |ui| {
        let whole = ui.allocate_exact_size(size.max(ui.available_size()), Sense::hover()).0;
        sheet.corner = whole.center() - size / 2.0 + vec2(GUTTER, MARGIN);
        sheet.draw(ui, whole);
    });
}

impl Sheet<'_> {
    fn has_boards(&self) -> bool {
        self.tree.root().state().is_some()
    }

    fn is_branch(&self, id: NodeId) -> bool {
        self.tree.descendants(id) > 0
    }

    fn least_width(&self, id: NodeId) -> f32 {
        match self.is_branch(id) {
            true if self.has_windows => 2.0 * WINDOW_BOX.x + 6.0,
            _ if self.has_boards() => LEAST_BOARD + 3.0,
            true => 1.2 * TRIANGLE.x + 4.0,
            false => 22.0,
        }
    }

    /// A branch with its boxes.
    fn branch_height(&self) -> f32 {
        let body = if self.has_boards() { BOARD + BOX.y + 4.0 } else { TRIANGLE.y };
        body + if self.has_windows { WINDOW_BOX.y + 3.0 } else { 0.0 }
    }

    fn top(&self, id: NodeId) -> Pos2 {
        self.corner
            + vec2(
                self.column * self.layout.centre(id) as f32,
                self.level * self.tree.node(id).depth() as f32,
            )
    }

    fn room(&self, id: NodeId) -> f32 {
        self.column * self.layout.span(id).len() as f32
    }

    fn body(&self, id: NodeId) -> Rect {
        let size = match self.is_branch(id) {
            _ if self.has_boards() => Vec2::splat(BOARD.min(self.room(id) - 3.0)),
            true => TRIANGLE,
            false => vec2((0.88 * self.column).min(40.0), 28.0),
        };
        Rect::from_min_size(self.top(id) - vec2(size.x / 2.0, 0.0), size)
    }

    fn is_crossed_out(&self, id: NodeId) -> bool {
        self.tree.ancestry(id).any(|it| self.work.cuts.contains(&it))
    }

    /// The ends of the edge into a node.
    fn edge(&self, id: NodeId) -> Option<[Pos2; 2]> {
        let parent = self.tree.node(id).parent()?;
        Some([self.top(parent) + vec2(0.0, self.branch_height() + 1.0), self.top(id)])
    }

    fn name(&self, key: &str, id: NodeId) -> String {
        self.lab.say(phrase(key).nest("node", node_name(self.tree, id)))
    }

    fn draw(&self, ui: &mut Ui, whole: Rect) {
        let palette = &self.lab.palette;
        let mut mark = self.tree.root().turn();
        for depth in 0..self.layout.levels() - 1 {
            let at = pos2(whole.left() + 22.0, self.corner.y + self.level * depth as f32 + 20.0);
            ui.painter().text(
                at,
                Align2::CENTER_CENTER,
                names::level_of(mark),
                style::strong(11.0),
                palette.mark(mark),
            );
            mark = mark.opponent();
        }
        for id in self.tree.ids() {
            let mut painter = ui.painter().clone();
            painter.multiply_opacity(if self.is_crossed_out(id) { 0.4 } else { 1.0 });
            match self.edge(id) {
                Some(ends) if self.is_crossed_out(id) => {
                    painter.extend(Shape::dashed_line(&ends, (1.2, palette.muted), 4.0, 3.0))
                }
                Some(ends) => _ = painter.line_segment(ends, (1.0, palette.muted)),
                None => {}
            }
            self.node(&painter, id);
        }
        // Tab goes through the boxes in the order in which the search fills them.
        self.boxes_below(ui, NodeId::ROOT);
        if self.tree.algorithm() == Algorithm::AlphaBeta {
            self.tree.ids().for_each(|id| self.switch(ui, id));
        }
        if let Some(&Mistake { node, .. }) =
            self.mistake.filter(|_| !self.lab.practising.camera_moves.is_empty())
        {
            ui.scroll_to_rect(self.body(node).expand(60.0), None);
        }
    }

    fn node(&self, painter: &Painter, id: NodeId) {
        let (palette, rect) = (&self.lab.palette, self.body(id));
        let edge = Stroke::new(1.0, palette.muted);
        let score = self
            .tree
            .leaf_score(id)
            .map(|it| self.tree.root().notation(self.lab.text.language).score(it));
        let label = |at, align, text: String| {
            _ = painter.text(at, align, text, style::plain(10.5), palette.muted)
        };
        let name = self
            .tree
            .node(id)
            .edge()
            .map(|it| it.to_string())
            .or(self.tree.vertex(id).map(|it| it.to_string()))
            .unwrap_or_default();
        match (self.tree.state_at(id), score) {
            (Some(state), score) => {
                sketch::position(
                    painter,
                    palette,
                    Grid::filling(rect, state.rules()),
                    &state,
                    self.tree.node(id).cell(),
                    edge,
                );
                // On the side that the edge does not come from.
                let comes_from_left = self.edge(id).is_some_and(|[from, to]| from.x <= to.x);
                let (side, align) = if comes_from_left {
                    (2.0, Align2::LEFT_BOTTOM)
                } else {
                    (-2.0, Align2::RIGHT_BOTTOM)
                };
                label(rect.center_top() + vec2(side, -1.0), align, name);
                let under = rect.center_bottom() + vec2(0.0, 11.0);
                score.inspect(|score| {
                    glyph::number(painter, under, score, rect.width() + 2.0, 13.0, palette.text)
                });
            }
            (None, Some(score)) => {
                glyph::leaf(painter, rect, palette.board, edge);
                glyph::number(
                    painter,
                    rect.center(),
                    &score,
                    0.92 * rect.width(),
                    16.0,
                    palette.text,
                );
                label(rect.center_bottom() + vec2(0.0, 2.0), Align2::CENTER_TOP, name);
            }
            (None, None) => {
                let mover = self.tree.turn(id);
                glyph::branch(
                    painter,
                    rect,
                    mover,
                    palette.board.lerp_to_gamma(palette.mark(mover), 0.12),
                    edge,
                );
                label(
                    rect.lerp_inside(vec2(0.18, if mover == Mark::X { 0.1 } else { 0.9 })),
                    Align2::RIGHT_CENTER,
                    name,
                );
            }
        }
    }

    fn boxes_below(&self, ui: &mut Ui, id: NodeId) {
        if !self.is_branch(id) || self.work.cuts.contains(&id) {
            return;
        }
        self.tree.children(id).for_each(|child| self.boxes_below(ui, child));
        let body = self.body(id);
        let value = match self.tree.turn(id) {
            _ if self.has_boards() => Rect::from_center_size(
                body.center_bottom() + vec2(0.0, 3.0 + BOX.y / 2.0),
                vec2(BOX.x.min(body.width()), BOX.y),
            ),
            mover => Rect::from_center_size(
                body.lerp_inside(vec2(0.5, if mover == Mark::X { 0.72 } else { 0.28 })),
                vec2(34.0, BOX.y),
            ),
        };
        self.entry(ui, id, Entry::Value, value);
        let line = self.top(id).y + self.branch_height() - WINDOW_BOX.y / 2.0;
        for (entry, side) in
            [(Entry::Alpha, -1.0), (Entry::Beta, 1.0)].into_iter().filter(|_| self.has_windows)
        {
            let centre = pos2(body.center().x + side * (WINDOW_BOX.x / 2.0 + 1.0), line);
            self.entry(ui, id, entry, Rect::from_center_size(centre, WINDOW_BOX));
        }
    }

    fn entry(&self, ui: &mut Ui, id: NodeId, entry: Entry, rect: Rect) {
        let palette = &self.lab.palette;
        let (key, hint, size) = match entry {
            Entry::Value => ("box-value", "", 13.5),
            Entry::Alpha => ("box-alpha", "α", 11.5),
            Entry::Beta => ("box-beta", "β", 11.5),
        };
        let (text, box_id) = (self.work.entry(id, entry), Id::new(("practice", id, entry)));
        let edge = match self.mistake.filter(|it| it.node == id && it.fault.field() == Some(entry))
        {
            Some(Mistake { fault: Fault::Empty(_), .. }) => Stroke::new(2.0, palette.accent),
            Some(_) => Stroke::new(2.0, palette.danger),
            None if ui.memory(|it| it.has_focus(box_id)) => Stroke::new(1.5, palette.text),
            None => Stroke::new(1.0, palette.grid.lerp_to_gamma(palette.muted, 0.5)),
        };
        ui.painter().rect(rect, 4, palette.board, edge, StrokeKind::Middle);
        let font = style::strong(
            f32::min(size, rect.width() / (0.62 * text.chars().count() as f32)).max(7.0).floor(),
        );
        let typed = Field::new(self.lab, box_id, self.name(key, id), text)
            .hint(hint)
            .longest(LONGEST_ENTRY)
            .show(ui, false, |ui, field| {
                let field = field
                    .frame(Frame::NONE)
                    .margin(Margin::ZERO)
                    .font(font)
                    .interactive(self.is_editable);
                let response = ui.place(
                    rect,
                    field.horizontal_align(Align::Center).vertical_align(Align::Center),
                );
                if response.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter)) {
                    self.lab.send(PracticeRequest::GoOn);
                }
                response
            });
        if let Some(text) = typed {
            self.lab.send(PracticeRequest::Write(id, entry, text));
        }
    }

    /// Marks the move into a node as cut.
    fn switch(&self, ui: &mut Ui, id: NodeId) {
        let is_open =
            self.tree.node(id).parent().is_some_and(|parent| !self.is_crossed_out(parent));
        let Some([from, to]) = self.edge(id).filter(|_| is_open) else { return };
        let palette = &self.lab.palette;
        let centre = to.lerp(from, (24.0 / (to.y - from.y)).min(0.34));
        let (is_cut, name) = (self.work.cuts.contains(&id), self.name("box-cut", id));
        let sense = if self.is_editable { Sense::click() } else { Sense::hover() };
        let response = ui.interact(
            Rect::from_center_size(centre, vec2((0.66 * self.room(id)).min(30.0), 28.0)),
            Id::new(("cut", id)),
            sense,
        );
        response.widget_info(|| {
            WidgetInfo::selected(WidgetType::Checkbox, self.is_editable, is_cut, &name)
        });
        let is_wrong = self.mistake.is_some_and(|it| it.node == id && it.fault.field().is_none());
        if is_cut || response.hovered() {
            let (fill, ink) = if is_cut {
                (palette.text, palette.panel)
            } else {
                (palette.control_hovered, palette.text)
            };
            ui.painter().circle_filled(centre, 8.0, fill);
            ui.painter().text(
                centre,
                Align2::CENTER_CENTER,
                icon::SCISSORS,
                style::icons(11.0),
                ink,
            );
        } else if self.is_editable {
            ui.painter().circle(centre, 4.0, palette.board, (1.0, palette.muted));
        }
        if is_wrong {
            ui.painter().circle(centre, 10.5, Color32::TRANSPARENT, (2.0, palette.danger));
        }
        widgets::focus_ring(ui, self.lab, &response);
        if response.on_hover_text(name).clicked() {
            self.lab.send(PracticeRequest::ToggleCut(id));
        }
    }
}
