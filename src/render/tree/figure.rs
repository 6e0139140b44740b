//! Draws an abstract tree as courses do: MAX points up, MIN points down, and leaves are boxes.
//! Nothing in it depends on colour.

use super::scene::Scene;
use crate::render::svg::{Font, Point, Svg, stroke};
use crate::rules::Mark;
use crate::search::textbook::tree::{NodeId, NodeState};
use crate::search::textbook::{Algorithm, ScoreNotation};

/// Room at the left for the names of the levels.
const GUTTER: f64 = 34.0;
const LARGEST_NODE: f64 = 46.0;
const LARGEST_LEAF: f64 = 32.0;
/// Under a node stand two lines, for alpha and beta. Handwriting needs up to 8 mm by 16.
const PRINTED_LINE: f64 = 11.0;
const BLANK: Point = (46.0, 22.0);
const FAINT: &str = "#767676";

pub(crate) struct Figure<'a> {
    pub scene: &'a Scene<'a>,
    pub notation: ScoreNotation,
    /// The top left corner, and the room that it fills.
    pub corner: Point,
    pub size: Point,
    /// It has only the leaves, and room to write the rest.
    pub is_blank: bool,
    /// The colour of the chosen line.
    pub accent: &'static str,
}

/// The largest type in which `text` fits `width`.
fn fitting(text: &str, width: f64) -> f64 {
    width / (0.62 * text.chars().count() as f64)
}

impl Figure<'_> {
    pub fn draw(&self, svg: &mut Svg) {
        let chosen = if self.is_blank { Vec::new() } else { self.scene.chosen() };
        for depth in 0..self.scene.layout.levels() - 1 {
            let font = Font::new(10.0, "black").bold().left();
            svg.text((self.corner.0, self.top(depth) + 24.0), font, self.scene.level(depth).1);
        }
        self.scene.nodes().for_each(|id| self.edge(svg, id, chosen.contains(&id)));
        for id in self.scene.nodes() {
            match self.scene.tree.leaf_score(id) {
                Some(score) => self.leaf(svg, id, &self.notation.score(score)),
                None => self.branch(svg, id),
            }
        }
    }

    fn state(&self, id: NodeId) -> NodeState {
        if self.is_blank { NodeState::Ahead } else { self.scene.state(id) }
    }

    /// A node's name, the colour of its text, and the style of its outline.
    fn look(&self, id: NodeId) -> (String, &'static str, String) {
        let (ink, dashes) = match self.state(id) {
            NodeState::Pruned => (FAINT, r#" stroke-dasharray="2 2""#),
            _ => ("black", ""),
        };
        let name = self.scene.tree.vertex(id).map(|it| it.to_string()).unwrap_or_default();
        (name, ink, format!(r#"fill="white" stroke="{ink}" stroke-linejoin="round"{dashes}"#))
    }

    fn column(&self) -> f64 {
        (self.size.0 - GUTTER) / self.scene.layout.columns() as f64
    }

    fn top(&self, depth: usize) -> f64 {
        let last = self.size.1 - LARGEST_NODE - 12.0;
        self.corner.1 + last * depth as f64 / (self.scene.layout.levels() - 1).max(1) as f64
    }

    /// The middle of a node's top edge.
    fn anchor(&self, id: NodeId) -> Point {
        let x = self.corner.0 + GUTTER + self.column() * self.scene.layout.centre(id);
        (x, self.top(self.scene.tree.node(id).depth()))
    }

    fn room(&self, id: NodeId) -> f64 {
        self.column() * self.scene.layout.span(id).len() as f64
    }

    /// A triangle's width and height.
    fn triangle(&self, id: NodeId) -> Point {
        let level = self.top(1) - self.top(0);
        let width = LARGEST_NODE.min(0.9 * self.room(id)).min(0.5 * level);
        (width, 0.85 * width)
    }

    fn line_height(&self) -> f64 {
        let tallest = if self.is_blank { BLANK.1 } else { PRINTED_LINE };
        (0.18 * (self.top(1) - self.top(0))).clamp(PRINTED_LINE, tallest)
    }

    fn edge(&self, svg: &mut Svg, id: NodeId, is_chosen: bool) {
        let Some(parent) = self.scene.tree.node(id).parent() else { return };
        let ((from_x, from_y), (x, y)) = (self.anchor(parent), self.anchor(id));
        let from_y = from_y + self.triangle(parent).1 + 2.0 * self.line_height() + 4.0;
        let is_pruned = self.state(id) == NodeState::Pruned;
        let style = match is_pruned {
            true => stroke(FAINT, 0.8) + r#" stroke-dasharray="2 3""#,
            false if is_chosen => stroke(self.accent, 2.6),
            false => stroke("black", 0.8),
        };
        svg.path(&format!("M{from_x:.1} {from_y:.1}L{x:.1} {y:.1}"), &style);
        if is_pruned && self.scene.tree.is_cut(id) {
            let angle = (y - from_y).atan2(x - from_x).to_degrees();
            let (x, y) = (x + 0.3 * (from_x - x), y + 0.3 * (from_y - y));
            let place = format!(r#" transform="translate({x:.1} {y:.1}) rotate({angle:.0})""#);
            let arm = (0.28 * self.column()).min(6.0);
            let strokes = format!("M-2 -{arm:.1}V{arm:.1}M2 -{arm:.1}V{arm:.1}");
            svg.path(&strokes, &(stroke("black", 1.7) + &place));
        }
    }

    fn leaf(&self, svg: &mut Svg, id: NodeId, score: &str) {
        let ((x, y), (name, ink, outline)) = (self.anchor(id), self.look(id));
        let wanted = LARGEST_LEAF.max(9.0 * score.chars().count() as f64 + 8.0);
        let width = wanted.min(0.9 * self.column());
        let height = width.clamp(18.0, LARGEST_LEAF - 6.0);
        svg.rect((x - width / 2.0, y), (width, height), &(outline + r#" rx="2""#));
        let size = fitting("00", width - 2.0).min(fitting(score, width - 2.0));
        svg.label((x, y + height / 2.0), Font::new(14.0, ink).bold().at_most(size), score);
        let font = Font::new(8.5, ink).at_most(fitting("WW", 0.8 * self.column()));
        svg.text((x, y + height + 11.0), font, name);
    }

    fn branch(&self, svg: &mut Svg, id: NodeId) {
        let ((x, y), (width, height)) = (self.anchor(id), self.triangle(id));
        let (name, ink, outline) = self.look(id);
        let maximises = self.scene.tree.turn(id) == Mark::X;
        let (tip, base) = if maximises { (y, y + height) } else { (y + height, y) };
        // A blunt tip leaves room to write in.
        let [a, b, c, d] = [-0.5, 0.5, 0.14, -0.14].map(|share| x + share * width);
        svg.path(&format!("M{a:.1} {base:.1}H{b:.1}L{c:.1} {tip:.1}H{d:.1}Z"), &outline);
        let beside = (x - 0.36 * width, if maximises { y + 8.0 } else { y + height });
        let font = Font::new(10.0, ink).right().at_most(fitting(&name, 0.3 * self.room(id)));
        svg.text(beside, font, name);
        let value = match self.state(id) {
            NodeState::Done { score, bound, .. } => {
                self.notation.bounded((score, bound)).replace(' ', "")
            }
            NodeState::Open { best: Some(best), .. } => format!("{}…", self.notation.score(best)),
            _ => String::new(),
        };
        let font = Font::new(0.32 * width, ink).bold().at_most(fitting(&value, 0.66 * width));
        svg.label((x, base + 0.34 * (tip - base)), font, value);
        self.window(svg, id, (x, y + height));
    }

    fn window(&self, svg: &mut Svg, id: NodeId, (x, y): Point) {
        let window = self.scene.tree.window_at(id, self.scene.step);
        for (name, score, row) in [("α", window.alpha, 1.0), ("β", window.beta, 2.0)] {
            let y = y + row * self.line_height();
            let line = match self.state(id) {
                _ if self.scene.tree.algorithm() != Algorithm::AlphaBeta => return,
                _ if self.is_blank => {
                    let half = (BLANK.0 + 8.0).min(0.92 * self.room(id)) / 2.0;
                    svg.text(
                        (x - half, y),
                        Font::new(9.5, "black").left().at_most(0.7 * half),
                        name,
                    );
                    let from = x - half + 8.0_f64.min(0.5 * half);
                    svg.path(&format!("M{from:.1} {y:.1}H{:.1}", x + half), &stroke("black", 0.5));
                    continue;
                }
                NodeState::Ahead | NodeState::Pruned => return,
                _ => format!("{name}={}", self.notation.score(score)),
            };
            let font = Font::new(9.5, "black").at_most(fitting(&line, self.room(id)));
            svg.text((x, y), font, line);
        }
    }
}
