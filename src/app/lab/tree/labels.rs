//! What is written around a node: its move or name, its score, and alpha and beta.

use bevy_egui::egui::{Align2, Color32, FontId, Painter, Rect, Stroke, StrokeKind, vec2};
use tictactree::textbook::Algorithm;
use tictactree::textbook::tree::{NodeId, NodeState, Role};

use super::camera::Lens;
use super::glyph;
use super::view::TreeView;
use crate::app::lab::context::Lab;
use crate::app::theme::icon;
use crate::app::theme::style;

/// A smaller node has no labels.
const LEAST_LABELLED: f32 = 15.0;

pub struct Labels<'a> {
    pub painter: &'a Painter,
    pub lab: &'a Lab<'a>,
    pub view: &'a TreeView,
    pub lens: Lens,
    /// A quiz is waiting for an answer.
    pub is_asking: bool,
}

/// A line under a node.
struct Line {
    text: String,
    font: FontId,
    ink: Color32,
    /// A guess is underlined, since it opens.
    is_link: bool,
}

impl Labels<'_> {
    fn small(&self, rect: Rect) -> f32 {
        ((0.22 * rect.width()).clamp(10.0, 12.0) * self.lens.emphasis).round()
    }

    fn width(&self, text: &str, size: f32) -> f32 {
        self.painter.layout_no_wrap(text.into(), style::plain(size), Color32::WHITE).size().x
    }

    /// The room that the lines under a node take. It is the same at every step, so edges stay put.
    pub fn height(&self, id: NodeId, rect: Rect) -> f32 {
        let tree = &self.view.tree;
        let has_note = matches!(tree.algorithm(), Algorithm::AlphaBeta | Algorithm::Mcts);
        let room = self.lens.room(self.view, id) / self.lens.emphasis;
        let lines = match tree.vertex(id) {
            _ if rect.width() < LEAST_LABELLED => 0.0,
            Some(_) if !has_note || self.lens.is_brief => 0.0,
            None if self.lens.is_brief => 0.66,
            Some(_) => {
                if room > 110.0 {
                    0.55
                } else {
                    0.9
                }
            }
            None => {
                if has_note && room > 60.0 {
                    1.0
                } else {
                    0.58
                }
            }
        };
        lines * self.lens.labels
    }

    /// Under a question, the part of an average that is summed so far would pass for the answer.
    pub fn score_label(&self, id: NodeId) -> Option<String> {
        let scene = self.view.scene();
        let is_chance = self.view.tree.role(id) == Role::Chance;
        match scene.state(id) {
            NodeState::Open { .. } if self.is_asking && is_chance => Some("…".into()),
            _ => scene.score_label(id, self.lab.text.language),
        }
    }

    fn score(&self, id: NodeId, rect: Rect) -> Option<Line> {
        let (tree, palette) = (&self.view.tree, &self.lab.palette);
        let size = ((0.3 * rect.width()).clamp(9.0, 14.0) * self.lens.emphasis).round();
        let line = |text, ink| Line { text, font: style::strong(size), ink, is_link: false };
        let label = || self.score_label(id);
        Some(match self.view.scene().state(id) {
            NodeState::Pruned if tree.is_cut(id) => Line {
                font: style::icons(size + 1.0),
                ..line(icon::SCISSORS.into(), palette.danger)
            },
            NodeState::Sampled(_) if tree.vertex(id).is_none() || tree.is_given(id) => {
                line(label()?, palette.mark(tree.counts_for(id)))
            }
            // An abstract tree has its numbers inside the nodes.
            _ if tree.vertex(id).is_some() => return None,
            NodeState::Ahead | NodeState::Pruned | NodeState::Sampled(_) => return None,
            NodeState::Open { best: None, .. } => line("…".into(), palette.muted),
            NodeState::Open { .. } => line(label()?, palette.muted),
            NodeState::Done { score, .. } => {
                let by_winner = score.winner().map_or(palette.text, |mark| palette.mark(mark));
                let ink = self.view.scene().repeated(id).map_or(by_winner, |_| palette.repeat());
                Line { is_link: self.view.is_guess(id), ..line(label()?, ink) }
            }
        })
    }

    /// The UCB scores would answer a question about the selection.
    fn window_label(&self, id: NodeId) -> Option<String> {
        let is_secret = self.is_asking && self.view.tree.algorithm() == Algorithm::Mcts;
        self.view.scene().window_label(id, self.lab.text.language).filter(|_| !is_secret)
    }

    /// Alpha and beta on one line if that fits, on two under an abstract node, or else not at all.
    /// A UCB loses its name before its number.
    fn window(&self, id: NodeId, rect: Rect) -> Vec<Line> {
        let Some(label) = self.window_label(id).filter(|_| !self.lens.is_brief) else {
            return Vec::new();
        };
        let size = self.small(rect);
        let fits =
            |text: &str| self.width(text, size) + 0.6 * size <= self.lens.room(self.view, id);
        let texts = match label.split_once("  ").filter(|_| self.view.tree.vertex(id).is_some()) {
            _ if fits(&label) => vec![label.as_str()],
            Some((alpha, beta)) if fits(alpha) && fits(beta) => vec![alpha, beta],
            _ => label.strip_prefix("UCB ").into_iter().filter(|ucb| fits(ucb)).collect(),
        };
        let line = |text: &str| Line {
            text: text.into(),
            font: style::plain(size),
            ink: self.lab.palette.muted,
            is_link: false,
        };
        texts.into_iter().map(line).collect()
    }

    /// A move stands on the side that its edge does not come from, or in the middle if it must.
    fn played(&self, id: NodeId, rect: Rect, name: &str) {
        let (view, size) = (self.view, self.small(rect));
        let (width, room) = (self.width(name, size), self.lens.room(view, id));
        let parent = view.tree.node(id).parent().unwrap_or(id);
        let side = match view.layout.centre(id) < view.layout.centre(parent) {
            _ if room < width + 2.0 => return,
            _ if room < 2.0 * width + 8.0 => 0.0,
            true => -1.0,
            false => 1.0,
        };
        let at = rect.center_top() + vec2(side * (width / 2.0 + 3.0), -2.0);
        self.painter.text(
            at,
            Align2::CENTER_BOTTOM,
            name,
            style::plain(size),
            self.lab.palette.muted,
        );
    }

    /// The current node's alpha and beta are in its [callout](Self::callout) instead.
    pub fn around(&self, id: NodeId, rect: Rect, is_current: bool) {
        if let Some(numbers) = &self.view.numbers {
            let radius = 9.5 * self.lens.emphasis;
            let at = rect.left_center() - vec2(radius + 4.0, 0.0);
            self.painter.circle_filled(at, radius, self.lab.palette.text);
            glyph::number(
                self.painter,
                at,
                &numbers[id.index()].to_string(),
                1.7 * radius,
                1.25 * radius,
                self.lab.palette.panel,
            );
        }
        if rect.width() < LEAST_LABELLED {
            return;
        }
        let (tree, palette, small) = (&self.view.tree, &self.lab.palette, self.small(rect));
        let plain = |text, ink| Line { text, font: style::strong(small), ink, is_link: false };
        let mut lines = Vec::new();
        let (name, odds) =
            (tree.name(id), self.view.scene().odds_label(id, self.lab.text.language));
        let room = self.lens.room(self.view, id);
        match (tree.vertex(id), odds) {
            (None, Some(odds)) if room > 4.0 * small => {
                self.played(id, rect, &format!("{name} {odds}"))
            }
            (None, _) => self.played(id, rect, &name),
            (Some(_), odds) => {
                let at = rect.center_top() - vec2(0.0, small);
                odds.into_iter()
                    .for_each(|it| glyph::odds(self.painter, palette, at, it, small, room));
                if tree.is_given(id) {
                    let size = small.min(small * room / self.width(&name, small)).floor().max(6.0);
                    lines.push(Line { font: style::plain(size), ..plain(name, palette.muted) });
                } else {
                    let at = glyph::name_place(rect, tree.shape(id));
                    self.painter.text(
                        at,
                        Align2::RIGHT_CENTER,
                        name,
                        style::strong(small),
                        palette.muted,
                    );
                }
            }
        }
        lines.extend(self.score(id, rect));
        lines.extend(self.window(id, rect).into_iter().filter(|_| !is_current));
        lines.extend(self.view.scene().folded(id).map(|nodes| {
            let count =
                if rect.width() >= 30.0 { self.lab.text.number(nodes) } else { String::new() };
            plain(format!("↓{count}"), palette.accent)
        }));
        let mut at = rect.center_bottom() + vec2(0.0, if is_current { 5.0 } else { 2.0 });
        for Line { text, font, ink, is_link } in lines {
            let height = 1.17 * font.size;
            let taken = self.painter.text(at, Align2::CENTER_TOP, text, font, ink);
            if is_link {
                self.painter.hline(
                    taken.x_range(),
                    taken.bottom(),
                    Stroke::new(1.0, ink.gamma_multiply(0.5)),
                );
            }
            at.y += height;
        }
    }

    /// The current node's alpha and beta or its UCB, large enough to read however small the node is.
    pub fn callout(&self, id: NodeId, rect: Rect) {
        let (view, palette) = (self.view, &self.lab.palette);
        let language = self.lab.text.language;
        let text = match view.tree.algorithm() {
            Algorithm::AlphaBeta => {
                Some(view.tree.notation(id, language).window(view.tree.window_at(id, view.step)))
            }
            _ => self.window_label(id),
        };
        let Some(text) = text else { return };
        let size = (13.0 * self.lens.emphasis * self.lens.emphasis).round();
        let galley = self.painter.layout_no_wrap(text, style::strong(size), palette.on_accent);
        let pill = galley.size() + vec2(0.9, 0.35) * size;
        let gap = 9.0 + 0.1 * rect.width();
        let reach = rect.width() / 2.0 + gap + pill.x;
        let has_room = reach <= 0.75 * self.lens.room(view, id)
            && rect.center().x + reach <= self.lens.canvas.right();
        let centre = match has_room {
            true => rect.right_center() + vec2(gap + pill.x / 2.0, 0.0),
            // Under a leaf stand its name and its tally.
            false if view.tree.is_given(id) && view.tree.algorithm() == Algorithm::Mcts => {
                rect.center_top() - vec2(0.0, 0.7 * pill.y)
            }
            false => rect.center_bottom() + vec2(0.0, 0.72 * self.lens.labels + pill.y / 2.0),
        };
        let place =
            Rect::from_center_size(self.lens.canvas.shrink2(pill / 2.0).clamp(centre), pill);
        self.painter.rect_filled(place, 0.5 * size, palette.accent);
        self.painter.galley(place.center() - galley.size() / 2.0, galley, palette.on_accent);
    }

    /// What stands for the moves of a node that are left out.
    pub fn left_out(&self, id: NodeId, rect: Rect) {
        let Some((moves, _)) = self.view.scene().left_out(id) else { return };
        let palette = &self.lab.palette;
        self.painter.rect(
            rect,
            0.1 * rect.width(),
            palette.control,
            (1.0, palette.grid),
            StrokeKind::Inside,
        );
        let size = 15.0 * self.lens.emphasis;
        glyph::number(
            self.painter,
            rect.center(),
            &format!("+{moves}"),
            0.9 * rect.width(),
            size,
            palette.accent,
        );
    }
}
