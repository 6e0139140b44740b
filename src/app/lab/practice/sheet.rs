//! The tree to fill in, with a box for each value and a switch on each move.

use std::cell::Cell;

use bevy_egui::egui::style::ScrollStyle;
use bevy_egui::egui::{
    Align, Align2, Color32, Frame, Id, Key, Margin, Painter, Pos2, Rect, ScrollArea, Sense, Shape,
    Stroke, StrokeKind, Ui, Vec2, WidgetInfo, WidgetType, pos2, vec2,
};
use tictactree::Variant;
use tictactree::render::tree::Layout;
use tictactree::teaching::{Fault, Field as Entry, Mistake, Practice, Work, node_name};
use tictactree::textbook::tree::{NodeId, Tree};

use super::state::PracticeRequest;
use crate::app::lab::context::Lab;
use crate::app::lab::tree::glyph;
use crate::app::services::phrase::phrase;
use crate::app::theme::grid::Grid;
use crate::app::theme::icon;
use crate::app::theme::widgets::{self, Field};
use crate::app::theme::{sketch, style};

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
    practice: &'a Practice,
    tree: &'a Tree,
    layout: Layout,
    work: &'a Work,
    mistake: Option<&'a Mistake>,
    is_editable: bool,
    in_full: bool,
    has_windows: bool,
    corner: Pos2,
    column: f32,
    level: f32,
    /// Enter has left a box, and the next takes the focus.
    passes_focus: Cell<bool>,
}

/// What stands in the boxes.
pub struct Filling<'a> {
    pub work: &'a Work,
    pub in_full: bool,
    pub mistake: Option<&'a Mistake>,
    pub is_editable: bool,
}

pub fn show(ui: &mut Ui, lab: &Lab, practice: &Practice, filling: Filling) {
    let (Filling { work, in_full, mistake, is_editable }, room) = (filling, ui.available_size());
    let mut sheet = Sheet {
        lab,
        practice,
        tree: &practice.tree,
        layout: Layout::new(&practice.tree, &|_| false),
        work,
        mistake,
        is_editable,
        in_full,
        has_windows: in_full && practice.prunes(),
        corner: Pos2::ZERO,
        column: 0.0,
        level: 0.0,
        passes_focus: Cell::new(false),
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
    let leaf_height = match sheet.has_boards() {
        _ if practice.samples() => sheet.branch_height(),
        true => BOARD + BOX.y + 4.0,
        false => 44.0,
    };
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
        self.tree.descendants(id) > 0 || self.practice.samples()
    }

    fn boxes(&self, id: NodeId) -> &'static [Entry] {
        self.practice.boxes(id, self.in_full)
    }

    fn least_width(&self, id: NodeId) -> f32 {
        match self.is_branch(id) {
            true if self.has_windows => 2.0 * WINDOW_BOX.x + 6.0,
            _ if self.has_boards() && !self.is_branch(id) && !self.boxes(id).is_empty() => BOX.x,
            true if self.practice.samples() => TRIANGLE.x + 8.0,
            _ if self.has_boards() => LEAST_BOARD + 3.0,
            true => 1.2 * TRIANGLE.x + 4.0,
            false if self.tree.odds(id).is_some() => 26.0,
            false => 22.0,
        }
    }

    /// A branch with its boxes.
    fn branch_height(&self) -> f32 {
        let body = if self.has_boards() { BOARD + BOX.y + 4.0 } else { TRIANGLE.y };
        body + if self.has_windows || self.practice.samples() { WINDOW_BOX.y + 3.0 } else { 0.0 }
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
        self.practice.is_crossed_out(self.work, id)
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
        for depth in 0..self.layout.levels() - 1 {
            let Some(role) = self.tree.level(depth) else { continue };
            let at = pos2(whole.left() + 22.0, self.corner.y + self.level * depth as f32 + 20.0);
            ui.painter().text(
                at,
                Align2::CENTER_CENTER,
                role.label(),
                style::strong(11.0),
                glyph::colour(palette, role),
            );
        }
        for id in self.tree.ids() {
            let mut painter = ui.painter().clone();
            painter.multiply_opacity(if self.is_crossed_out(id) { 0.4 } else { 1.0 });
            match self.edge(id) {
                Some(ends) if self.is_crossed_out(id) => {
                    painter.extend(Shape::dashed_line(&ends, (1.2, palette.muted), 4.0, 3.0))
                }
                Some(ends) if self.work.cuts.contains(&id) => {
                    _ = painter.line_segment(ends, (2.5, palette.text))
                }
                Some(ends) => _ = painter.line_segment(ends, (1.0, palette.muted)),
                None => {}
            }
            self.node(&painter, id);
        }
        // Tab goes through the boxes in the order in which the search fills them.
        self.boxes_below(ui, NodeId::ROOT);
        self.tree
            .ids()
            .filter(|&id| self.practice.has_switch(id))
            .for_each(|id| self.switch(ui, id));
        if let Some(&Mistake { node, .. }) =
            self.mistake.filter(|_| !self.lab.practising.camera_moves.is_empty())
        {
            ui.scroll_to_rect(self.body(node).expand(60.0), None);
        }
    }

    fn node(&self, painter: &Painter, id: NodeId) {
        let (palette, rect) = (&self.lab.palette, self.body(id));
        let edge = Stroke::new(1.0, palette.muted);
        let (tree, notation) = (self.tree, self.tree.notation(id, self.lab.text.language));
        let tally = self.practice.samples().then(|| notation.tally(tree.tally(id, usize::MAX)));
        let known =
            tree.leaf_score(id).filter(|_| self.boxes(id).is_empty()).map(|it| notation.score(it));
        let score = tree.given(id, self.lab.text.language).or(known).filter(|_| tally.is_none());
        if let Some((odds, [from, to])) = tree.odds(id).zip(self.edge(id)) {
            let at = to.lerp(
                from,
                (if self.has_boards() { 26.0 } else { 16.0 } / (to.y - from.y)).min(0.5),
            );
            glyph::odds(painter, palette, at, notation.odds(odds), 11.0, self.room(id));
        }
        let label = |at, align, text: String| {
            _ = painter.text(at, align, text, style::plain(10.5), palette.muted)
        };
        let name = tree.name(id);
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
                score.or(tally).inspect(|score| {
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
                let fill = palette.board.lerp_to_gamma(glyph::colour(palette, tree.role(id)), 0.12);
                let at = glyph::branch(painter, rect, tree.shape(id), fill, edge);
                tally.inspect(|it| {
                    glyph::number(painter, at, it, 0.84 * rect.width(), 14.0, palette.text)
                });
                label(glyph::name_place(rect, tree.shape(id)), Align2::RIGHT_CENTER, name);
            }
        }
    }

    fn boxes_below(&self, ui: &mut Ui, id: NodeId) {
        if self.is_crossed_out(id) {
            return;
        }
        // A selection goes down the tree, and the other searches' values come up.
        let (body, is_top_down) = (self.body(id), self.practice.samples());
        let children =
            |ui: &mut Ui| self.tree.children(id).for_each(|child| self.boxes_below(ui, child));
        if !is_top_down {
            children(ui);
        }
        let line = self.top(id).y + self.branch_height() - WINDOW_BOX.y / 2.0;
        let beside = |side: f32| pos2(body.center().x + side * (WINDOW_BOX.x / 2.0 + 1.0), line);
        for &entry in self.boxes(id) {
            let (centre, size) = match entry {
                Entry::Alpha => (beside(-1.0), WINDOW_BOX),
                Entry::Beta => (beside(1.0), WINDOW_BOX),
                Entry::Value if is_top_down => (beside(0.0), BOX),
                Entry::Value if self.has_boards() => (
                    body.center_bottom() + vec2(0.0, 3.0 + BOX.y / 2.0),
                    vec2(BOX.x.min(body.width()), BOX.y),
                ),
                Entry::Value => (
                    body.lerp_inside(vec2(0.5, glyph::middle(self.tree.shape(id)))),
                    vec2(34.0, BOX.y),
                ),
            };
            self.entry(ui, id, entry, Rect::from_center_size(centre, size));
        }
        if is_top_down {
            children(ui);
        }
    }

    fn entry(&self, ui: &mut Ui, id: NodeId, entry: Entry, rect: Rect) {
        let palette = &self.lab.palette;
        let (key, hint, size) = match entry {
            Entry::Value if self.practice.samples() => ("box-ucb", "UCB", 12.5),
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
            None if self.work.is_unreadable(id, entry) => Stroke::new(2.0, palette.caution),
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
                if self.passes_focus.take() {
                    response.request_focus();
                } else if response.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter)) {
                    // A graded task has no check for Enter to ask for.
                    self.passes_focus.set(self.lab.practising.is_set_aside);
                    self.lab.send(PracticeRequest::GoOn);
                }
                response
            });
        if let Some(text) = typed {
            self.lab.send(PracticeRequest::Write(id, entry, text));
        }
    }

    /// Marks the move into a node as cut, or as selected.
    fn switch(&self, ui: &mut Ui, id: NodeId) {
        let is_open =
            self.tree.node(id).parent().is_some_and(|parent| !self.is_crossed_out(parent));
        let Some([from, to]) = self.edge(id).filter(|_| is_open) else { return };
        let palette = &self.lab.palette;
        let centre = to.lerp(from, (24.0 / (to.y - from.y)).min(0.34));
        let (key, symbol) = if self.practice.samples() {
            ("box-selected", icon::CHECK)
        } else {
            ("box-cut", icon::SCISSORS)
        };
        let (is_cut, name) = (self.work.cuts.contains(&id), self.name(key, id));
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
            ui.painter().text(centre, Align2::CENTER_CENTER, symbol, style::icons(11.0), ink);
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
