//! Draws a tree for print: dark on white, with nothing that needs a browser.

use std::io::{self, Write};

use super::captions::Captions;
use super::layout::Layout;
use super::model::Tree;
use super::node::{NodeId, NodeKind};
use crate::board::Mark;
use crate::picture::{self, CHOSEN, GRID, INK, MUTED, PANEL};
use crate::textbook::options::Algorithm;
use crate::variants::{GameState, Variant};

const MARGIN: f64 = 20.0;
/// Room at the left for the MAX and MIN labels.
const GUTTER: f64 = 64.0;
const HEADER: f64 = 64.0;
/// Room under a board for its score and window.
const LABELS: f64 = 34.0;
const EDGE_LENGTH: f64 = 46.0;

struct Drawing<'a, Root> {
    tree: &'a Tree<Root>,
    layout: &'a Layout,
    captions: &'a Captions,
    chosen: Vec<NodeId>,
    cell: f64,
    board: (f64, f64),
    column: f64,
    level: f64,
    left: f64,
}

pub(super) fn write(
    tree: &Tree<impl Variant + Into<GameState>>,
    layout: &Layout,
    captions: &Captions,
    out: &mut dyn Write,
) -> io::Result<()> {
    let rules = tree.root.rules();
    let cell = (54.0 / rules.width().max(rules.height()) as f64).max(9.0);
    let board = (cell * rules.width() as f64, cell * rules.height() as f64);
    let prunes = tree.algorithm == Algorithm::AlphaBeta;
    // Guesses at a depth limit have more digits.
    let labels = if prunes && tree.options.depth.is_some() { 108.0 } else { 84.0 };
    let (column, level) = ((board.0 + 24.0).max(labels), board.1 + LABELS + EDGE_LENGTH);
    let tree_width = column * layout.columns() as f64;
    let width = (GUTTER + tree_width + MARGIN).max(720.0);
    let height = HEADER + level * layout.levels() as f64;
    let left = GUTTER + (width - GUTTER - MARGIN - tree_width) / 2.0;
    let drawing = Drawing {
        tree,
        layout,
        captions,
        chosen: tree.chosen_line(),
        cell,
        board,
        column,
        level,
        left,
    };

    picture::open(out, width, height, &captions.title)?;
    writeln!(
        out,
        r#"<g text-anchor="start"><text x="{MARGIN}" y="26" font-size="15" font-weight="600" fill="{INK}">{}</text><text x="{MARGIN}" y="44" font-size="11" fill="{MUTED}">{}</text></g>"#,
        picture::escape(&captions.title),
        picture::escape(&captions.legend),
    )?;
    (0..layout.levels()).try_for_each(|depth| drawing.band(out, depth, width))?;
    layout.shown().iter().try_for_each(|&id| drawing.edge(out, id))?;
    layout.shown().iter().try_for_each(|&id| drawing.node(out, id))?;
    writeln!(out, "</svg>")
}

impl<Root: Variant + Into<GameState>> Drawing<'_, Root> {
    fn top_of(&self, depth: usize) -> f64 {
        HEADER + 12.0 + self.level * depth as f64
    }

    /// The middle of the top edge of a node's board.
    fn anchor(&self, id: NodeId) -> (f64, f64) {
        (self.left + self.column * self.layout.centre(id), self.top_of(self.tree.node(id).depth()))
    }

    fn band(&self, out: &mut dyn Write, depth: usize, width: f64) -> io::Result<()> {
        let maximises = (self.tree.root.turn() == Mark::X) == depth.is_multiple_of(2);
        let (name, mark) = if maximises { ("MAX", Mark::X) } else { ("MIN", Mark::O) };
        let (top, colour) = (self.top_of(depth), picture::colour(mark));
        writeln!(
            out,
            r#"<rect x="10" y="{}" width="{}" height="{}" rx="8" fill="{PANEL}"/><text x="40" y="{}" font-size="13" font-weight="600" fill="{colour}">{name}</text>"#,
            top - 8.0,
            width - 20.0,
            self.board.1 + LABELS + 10.0,
            top + self.board.1 / 2.0 + 10.0,
        )
    }

    fn edge(&self, out: &mut dyn Write, id: NodeId) -> io::Result<()> {
        let node = self.tree.node(id);
        let Some((parent, cell)) = node.parent().zip(node.cell()) else { return Ok(()) };
        let ((from_x, from_y), (x, y)) = (self.anchor(parent), self.anchor(id));
        let from_y = from_y + self.board.1 + LABELS;
        let middle = from_y.midpoint(y);
        let style = if self.chosen.contains(&id) {
            format!(r#"stroke="{CHOSEN}" stroke-width="2.5""#)
        } else if node.kind() == NodeKind::Pruned {
            format!(r#"stroke="{GRID}" stroke-dasharray="4 3""#)
        } else {
            format!(r#"stroke="{MUTED}""#)
        };
        let (label_x, side) = if x < from_x { (x - 5.0, "end") } else { (x + 5.0, "start") };
        writeln!(
            out,
            r#"<path d="M{from_x:.1} {from_y:.1}C{from_x:.1} {middle:.1} {x:.1} {middle:.1} {x:.1} {y:.1}" fill="none" {style}/><text x="{label_x:.1}" y="{:.1}" text-anchor="{side}" font-size="10" fill="{MUTED}">{cell}</text>"#,
            y - 11.0,
        )
    }

    fn node(&self, out: &mut dyn Write, id: NodeId) -> io::Result<()> {
        let (node, (x, y)) = (self.tree.node(id), self.anchor(id));
        let pruned = node.kind() == NodeKind::Pruned;
        let (frame, ink) = match (self.chosen.contains(&id), pruned) {
            (true, _) => (CHOSEN, CHOSEN),
            (_, true) => (GRID, MUTED),
            _ => (MUTED, INK),
        };
        let opacity = if pruned { r#" opacity="0.4""# } else { "" };
        write!(out, r#"<g transform="translate({:.1} {y:.1})"{opacity}>"#, x - self.board.0 / 2.0)?;
        picture::board(out, &self.tree.position(id).into(), self.cell, node.cell(), frame)?;
        let below = y + self.board.1;
        write!(
            out,
            r#"</g><text x="{x:.1}" y="{:.1}" font-size="13" font-weight="600" fill="{ink}">{}</text>"#,
            below + 16.0,
            picture::escape(&self.tree.score_label(id, self.captions)),
        )?;
        let mut note = |offset: f64, text: String| {
            let y = below + offset;
            write!(
                out,
                r#"<text x="{x:.1}" y="{y:.1}" font-size="10" fill="{MUTED}">{text}</text>"#
            )
        };
        let (alpha, beta) = self.tree.last_window(id);
        if pruned {
            note(29.0, format!("α={alpha} ≥ β={beta}"))?;
        } else if node.kind() == NodeKind::Branch && self.tree.algorithm == Algorithm::AlphaBeta {
            note(29.0, format!("α={alpha}, β={beta}"))?;
        }
        if !self.layout.is_open(id) && self.tree.hidden(id) > 0 {
            note(
                50.0,
                format!("{} {}", self.tree.hidden(id), picture::escape(&self.captions.more)),
            )?;
        }
        writeln!(out)
    }
}
