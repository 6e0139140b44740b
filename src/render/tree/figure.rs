//! Draws a tree as courses do: MAX points up, MIN points down, chance is round, and leaves are boxes.
//! Nothing in it depends on colour.

use super::scene::Scene;
use crate::render::board;
use crate::render::svg::{Font, Point, Svg, stroke};
use crate::search::textbook::Algorithm;
use crate::search::textbook::tree::{NodeId, NodeState, Role};
use crate::support::Language;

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
    pub language: Language,
    /// The top left corner, and the room that it fills.
    pub corner: Point,
    pub size: Point,
    /// For a sheet to fill in, whether a node's UCB is asked for.
    pub blanks: Option<&'a dyn Fn(NodeId) -> bool>,
    /// The colour of the chosen line.
    pub accent: &'static str,
}

/// The largest type in which `text` fits `width`.
fn fitting(text: &str, width: f64) -> f64 {
    width / (0.62 * text.chars().count() as f64)
}

impl Figure<'_> {
    pub fn draw(&self, svg: &mut Svg) {
        let tree = self.scene.tree;
        let chosen =
            if self.is_blank() || self.samples() { Vec::new() } else { self.scene.chosen() };
        for depth in 0..self.scene.layout.levels() - 1 {
            let (at, font) = ((self.corner.0, self.top(depth) + 24.0), Font::new(10.0, "black"));
            svg.text(at, font.bold().left(), tree.level(depth).map_or("", Role::label));
        }
        self.scene.nodes().for_each(|id| self.edge(svg, id, chosen.contains(&id)));
        for id in self.scene.nodes() {
            match tree.given(id, self.language) {
                _ if tree.vertex(id).is_none() => self.position(svg, id),
                Some(score) if !self.samples() || tree.is_complete() => self.leaf(svg, id, &score),
                _ => self.branch(svg, id),
            }
        }
    }

    fn is_blank(&self) -> bool {
        self.blanks.is_some()
    }

    fn samples(&self) -> bool {
        self.scene.tree.algorithm() == Algorithm::Mcts
    }

    /// The tallies of a Monte Carlo search are given, on a blank sheet too.
    fn state(&self, id: NodeId) -> NodeState {
        if self.is_blank() && !self.samples() { NodeState::Ahead } else { self.scene.state(id) }
    }

    fn value(&self, id: NodeId) -> String {
        let label = self.scene.score_label(id, self.language);
        label.filter(|_| self.state(id) != NodeState::Ahead).unwrap_or_default().replace(' ', "")
    }

    /// A line to write on, after its `name`.
    fn blank(&self, svg: &mut Svg, id: NodeId, (x, y): Point, name: &str) {
        let half = (BLANK.0 + 8.0).min(0.92 * self.room(id)) / 2.0;
        svg.text((x - half, y), Font::new(9.5, "black").left().at_most(0.7 * half), name);
        let from = x - half + if name.is_empty() { 0.0 } else { 8.0_f64.min(0.5 * half) };
        svg.path(&format!("M{from:.1} {y:.1}H{:.1}", x + half), &stroke("black", 0.5));
    }

    fn position(&self, svg: &mut Svg, id: NodeId) {
        let Some(state) = self.scene.tree.state_at(id) else { return };
        let ((x, y), (side, _)) = (self.anchor(id), self.triangle(id));
        let place = format!(r#"transform="translate({:.1} {y:.1})""#, x - side / 2.0);
        let last = self.scene.tree.node(id).cell();
        svg.group(&place, |svg| board::draw(svg, &state, side / 3.0, last, "black", &|_| true));
        svg.text((x + 3.0, y - 3.0), Font::new(8.5, "black").left(), self.scene.tree.name(id));
        let under = (x, y + side + self.line_height());
        match self.is_blank() {
            true => self.blank(svg, id, under, ""),
            false => svg.text(under, Font::new(10.0, "black").bold(), self.value(id)),
        }
    }

    /// A node's name, the colour of its text, and the style of its outline.
    fn look(&self, id: NodeId) -> (String, &'static str, String) {
        let (ink, dashes) = match self.state(id) {
            NodeState::Pruned => (FAINT, r#" stroke-dasharray="2 2""#),
            _ => ("black", ""),
        };
        let name = self.scene.tree.name(id);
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
        let tallest = if self.is_blank() { BLANK.1 } else { PRINTED_LINE };
        (0.18 * (self.top(1) - self.top(0))).clamp(PRINTED_LINE, tallest)
    }

    fn edge(&self, svg: &mut Svg, id: NodeId, is_chosen: bool) {
        let Some(parent) = self.scene.tree.node(id).parent() else { return };
        let ((from_x, from_y), (x, y)) = (self.anchor(parent), self.anchor(id));
        let lines = match self.scene.tree.algorithm() {
            Algorithm::AlphaBeta => 2.0,
            _ if self.samples() || self.scene.tree.vertex(id).is_none() => 1.2,
            _ => 0.0,
        };
        let from_y = from_y + self.triangle(parent).1 + lines * self.line_height() + 4.0;
        let is_pruned = self.state(id) == NodeState::Pruned;
        let style = match is_pruned {
            true => stroke(FAINT, 0.8) + r#" stroke-dasharray="2 3""#,
            false if is_chosen => stroke(self.accent, 2.6),
            false => stroke("black", 0.8),
        };
        svg.path(&format!("M{from_x:.1} {from_y:.1}L{x:.1} {y:.1}"), &style);
        if let Some(odds) = self.scene.odds_label(id, self.language) {
            let font = Font::new(10.0, "black").at_most(fitting(&odds, 0.7 * self.room(id)));
            let (x, y) = (x + 0.2 * (from_x - x), y + 0.2 * (from_y - y));
            let size = (0.62 * font.size * odds.chars().count() as f64, 1.2 * font.size);
            svg.rect((x - size.0 / 2.0, y - size.1 / 2.0), size, r#"fill="white""#);
            svg.label((x, y), font, odds);
        }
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
        svg.text((x, y + height + 11.0), font.at_most(fitting(&name, self.column())), name);
        if self.samples() {
            svg.text((x, y + height + 22.0), font.bold(), self.value(id));
            self.window(svg, id, (x, y + height + 22.0));
        }
    }

    fn branch(&self, svg: &mut Svg, id: NodeId) {
        let ((x, y), (width, height)) = (self.anchor(id), self.triangle(id));
        let (name, ink, outline) = self.look(id);
        let shape = self.scene.tree.shape(id);
        let maximises = shape != Role::Min;
        let (tip, base) = if maximises { (y, y + height) } else { (y + height, y) };
        // A blunt tip leaves room to write in.
        let [a, b, c, d] = [-0.5, 0.5, 0.14, -0.14].map(|share| x + share * width);
        match shape {
            Role::Chance => {
                svg.rect((a, y), (width, height), &format!(r#"{outline} rx="{height:.1}""#))
            }
            _ => svg.path(&format!("M{a:.1} {base:.1}H{b:.1}L{c:.1} {tip:.1}H{d:.1}Z"), &outline),
        }
        let beside = (
            x - if shape == Role::Chance { 0.5 } else { 0.36 } * width,
            if maximises { y + 8.0 } else { y + height },
        );
        let font = Font::new(10.0, ink).right().at_most(fitting(&name, 0.3 * self.room(id)));
        svg.text(beside, font, name);
        let (value, rise) = (self.value(id), if shape == Role::Chance { 0.5 } else { 0.34 });
        let font = Font::new(0.32 * width, ink).bold().at_most(fitting(&value, 0.66 * width));
        svg.label((x, base + rise * (tip - base)), font, value);
        self.window(svg, id, (x, y + height));
    }

    fn window(&self, svg: &mut Svg, id: NodeId, (x, y): Point) {
        let (tree, line) = (self.scene.tree, |row: f64| (x, y + row * self.line_height()));
        let put = |svg: &mut Svg, row, words: String| {
            svg.text(
                line(row),
                Font::new(9.5, "black").at_most(fitting(&words, self.room(id))),
                words,
            );
        };
        match (tree.algorithm(), self.blanks) {
            (Algorithm::Mcts, Some(is_asked)) if is_asked(id) => self.blank(svg, id, line(1.0), ""),
            (Algorithm::Mcts, None) => {
                put(svg, 1.0, self.scene.window_label(id, self.language).unwrap_or_default())
            }
            (Algorithm::AlphaBeta, Some(_)) => {
                self.blank(svg, id, line(1.0), "α");
                self.blank(svg, id, line(2.0), "β");
            }
            _ if matches!(self.state(id), NodeState::Ahead | NodeState::Pruned) => {}
            (Algorithm::AlphaBeta, None) => {
                let window = tree.window_at(id, self.scene.step);
                let [alpha, beta] = tree.notation(id, self.language).ends(window);
                put(svg, 1.0, format!("α={alpha}"));
                put(svg, 2.0, format!("β={beta}"));
            }
            _ => {}
        }
    }
}
