//! Draws an abstract tree as courses do: MAX points up, MIN points down, and leaves are boxes.
//! Nothing in it depends on colour.

use std::io::{self, Write};

use super::node::{NodeId, NodeState};
use super::scene::Scene;
use crate::game::Algorithm;
use crate::render::picture::escape;
use crate::rules::Mark;
use crate::search::textbook::spelling::Spelling;

/// Room at the left for the names of the levels.
const GUTTER: f64 = 34.0;
const LARGEST_NODE: f64 = 46.0;
const LARGEST_LEAF: f64 = 32.0;
/// Under a node stand two lines, for alpha and beta.
const WINDOW_HEIGHT: f64 = 26.0;
const FAINT: &str = "#767676";

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Filling {
    /// The leaves, and room to write the rest.
    Blank,
    Worked,
}

pub(crate) struct Figure<'a, Root> {
    pub scene: &'a Scene<'a, Root>,
    pub spelling: Spelling,
    /// The top left corner, and the room that it fills.
    pub corner: (f64, f64),
    pub size: (f64, f64),
    pub filling: Filling,
    /// The ink of the chosen line.
    pub accent: &'static str,
}

fn text(
    out: &mut dyn Write,
    (x, y): (f64, f64),
    size: f64,
    style: &str,
    words: &str,
) -> io::Result<()> {
    write!(
        out,
        r#"<text x="{x:.1}" y="{y:.1}" font-size="{size:.1}" {style}>{}</text>"#,
        escape(words)
    )
}

/// The largest type, up to `size`, in which `words` fit `width`.
fn fitting(words: &str, width: f64, size: f64) -> f64 {
    size.min(width / (0.62 * words.chars().count() as f64))
}

impl<Root> Figure<'_, Root> {
    pub fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        let chosen = if self.filling == Filling::Worked { self.scene.chosen() } else { Vec::new() };
        for depth in 0..self.scene.layout.levels() - 1 {
            let maximises = (self.scene.tree.problem.turn() == Mark::X) == depth.is_multiple_of(2);
            let at = (self.corner.0, self.top(depth) + 24.0);
            text(
                out,
                at,
                10.0,
                r#"text-anchor="start" font-weight="600""#,
                if maximises { "MAX" } else { "MIN" },
            )?;
        }
        self.scene.nodes().try_for_each(|id| self.edge(out, id, chosen.contains(&id)))?;
        self.scene.nodes().try_for_each(|id| self.node(out, id))
    }

    fn state(&self, id: NodeId) -> NodeState {
        if self.filling == Filling::Blank { NodeState::Ahead } else { self.scene.state(id) }
    }

    fn column(&self) -> f64 {
        (self.size.0 - GUTTER) / self.scene.layout.columns() as f64
    }

    fn top(&self, depth: usize) -> f64 {
        let last = self.size.1 - LARGEST_NODE - 12.0;
        self.corner.1 + last * depth as f64 / (self.scene.layout.levels() - 1).max(1) as f64
    }

    /// The middle of a node's top edge.
    fn anchor(&self, id: NodeId) -> (f64, f64) {
        let x = self.corner.0 + GUTTER + self.column() * self.scene.layout.centre(id);
        (x, self.top(self.scene.tree.node(id).depth()))
    }

    fn room(&self, id: NodeId) -> f64 {
        self.column() * self.scene.layout.span(id).len() as f64
    }

    /// A triangle's width and height.
    fn triangle(&self, id: NodeId) -> (f64, f64) {
        let level = self.top(1) - self.top(0);
        let width = LARGEST_NODE.min(0.9 * self.room(id)).min(0.5 * level);
        (width, 0.85 * width)
    }

    fn edge(&self, out: &mut dyn Write, id: NodeId, is_chosen: bool) -> io::Result<()> {
        let Some(parent) = self.scene.tree.node(id).parent() else { return Ok(()) };
        let ((from_x, from_y), (x, y)) = (self.anchor(parent), self.anchor(id));
        let from_y = from_y + self.triangle(parent).1 + WINDOW_HEIGHT;
        let is_pruned = self.state(id) == NodeState::Pruned;
        let style = match is_pruned {
            true => format!(r#"stroke="{FAINT}" stroke-width="0.8" stroke-dasharray="2 3""#),
            false if is_chosen => format!(r#"stroke="{}" stroke-width="2.6""#, self.accent),
            false => r#"stroke="black" stroke-width="0.8""#.to_owned(),
        };
        write!(out, r#"<path d="M{from_x:.1} {from_y:.1}L{x:.1} {y:.1}" {style}/>"#)?;
        if is_pruned && self.scene.tree.is_cut(id) {
            let (cut_x, cut_y) = (x + 0.3 * (from_x - x), y + 0.3 * (from_y - y));
            let angle = (y - from_y).atan2(x - from_x).to_degrees();
            let arm = (0.28 * self.column()).min(6.0);
            write!(
                out,
                r#"<path transform="translate({cut_x:.1} {cut_y:.1}) rotate({angle:.0})" d="M-2 -{arm:.1}V{arm:.1}M2 -{arm:.1}V{arm:.1}" stroke="black" stroke-width="1.7"/>"#
            )?;
        }
        writeln!(out)
    }

    fn node(&self, out: &mut dyn Write, id: NodeId) -> io::Result<()> {
        let (ink, dashes) = match self.state(id) {
            NodeState::Pruned => (FAINT, r#" stroke-dasharray="2 2""#),
            _ => ("black", ""),
        };
        let outline = format!(r#"fill="white" stroke="{ink}" stroke-linejoin="round"{dashes}"#);
        let name = self.scene.tree.vertex(id).map(|it| it.to_string()).unwrap_or_default();
        write!(out, r#"<g fill="{ink}">"#)?;
        match self.scene.tree.leaf_score(id) {
            Some(score) => self.leaf(out, id, &outline, &self.spelling.score(score), &name)?,
            None => self.branch(out, id, &outline, &name)?,
        }
        writeln!(out, "</g>")
    }

    fn leaf(
        &self,
        out: &mut dyn Write,
        id: NodeId,
        outline: &str,
        score: &str,
        name: &str,
    ) -> io::Result<()> {
        let (x, y) = self.anchor(id);
        let wanted = LARGEST_LEAF.max(9.0 * score.chars().count() as f64 + 8.0);
        let width = wanted.min(0.9 * self.column());
        let height = width.clamp(18.0, LARGEST_LEAF - 6.0);
        write!(
            out,
            r#"<rect x="{:.1}" y="{y:.1}" width="{width:.1}" height="{height:.1}" rx="2" {outline}/>"#,
            x - width / 2.0
        )?;
        let size = fitting("00", width - 2.0, 14.0).min(fitting(score, width - 2.0, 14.0));
        text(out, (x, y + height / 2.0 + 0.36 * size), size, r#"font-weight="600""#, score)?;
        text(out, (x, y + height + 11.0), fitting("WW", 0.8 * self.column(), 8.5), "", name)
    }

    fn branch(&self, out: &mut dyn Write, id: NodeId, outline: &str, name: &str) -> io::Result<()> {
        let ((x, y), (width, height)) = (self.anchor(id), self.triangle(id));
        let maximises = self.scene.tree.turn(id) == Mark::X;
        let (tip, base) = if maximises { (y, y + height) } else { (y + height, y) };
        // A blunt tip leaves room to write in.
        let [wide, blunt] = [0.5, 0.14].map(|share| share * width);
        write!(
            out,
            r#"<path d="M{:.1} {base:.1}H{:.1}L{:.1} {tip:.1}H{:.1}Z" {outline}/>"#,
            x - wide,
            x + wide,
            x + blunt,
            x - blunt,
        )?;
        let beside = (x - 0.36 * width, if maximises { y + 8.0 } else { y + height });
        text(out, beside, fitting(name, 0.3 * self.room(id), 10.0), r#"text-anchor="end""#, name)?;
        let value = match self.state(id) {
            NodeState::Done { score, bound, .. } => {
                self.spelling.bounded((score, bound)).replace(' ', "")
            }
            NodeState::Open { best: Some(best), .. } => format!("{}…", self.spelling.score(best)),
            _ => String::new(),
        };
        let size = fitting(&value, 0.66 * width, 0.32 * width);
        let middle = base + 0.34 * (tip - base);
        text(out, (x, middle + 0.36 * size), size, r#"font-weight="600""#, &value)?;
        self.window(out, id, (x, y + height))
    }

    fn window(&self, out: &mut dyn Write, id: NodeId, (x, y): (f64, f64)) -> io::Result<()> {
        let window = self.scene.tree.window_at(id, self.scene.step);
        let lines = match self.state(id) {
            _ if self.scene.tree.algorithm() != Algorithm::AlphaBeta => return Ok(()),
            _ if self.filling == Filling::Blank => ["α=____".to_owned(), "β=____".to_owned()],
            NodeState::Ahead | NodeState::Pruned => return Ok(()),
            _ => [("α", window.alpha), ("β", window.beta)]
                .map(|(name, score)| format!("{name}={}", self.spelling.score(score))),
        };
        for (line, offset) in lines.iter().zip([11.0, 22.0]) {
            text(out, (x, y + offset), fitting(line, self.room(id), 9.5), "", line)?;
        }
        Ok(())
    }
}
