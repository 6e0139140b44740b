//! Draws a tree for print: dark on white, with nothing that needs a browser.

use std::io::{self, Write};

use super::captions::Captions;
use super::figure::{Figure, Filling};
use super::node::{NodeId, NodeState};
use super::scene::Scene;
use crate::game::Algorithm;
use crate::render::picture::{self, CHOSEN, GRID, INK, MUTED, PANEL};
use crate::rules::{Mark, Rules, Variant};

const MARGIN: f64 = 20.0;
/// Room at the left for the MAX and MIN labels.
const GUTTER: f64 = 64.0;
const HEADER: f64 = 64.0;
/// The title and the legend need this much.
const LEAST_WIDTH: f64 = 860.0;
/// Room under a board for its score and window.
const LABELS: f64 = 34.0;
const EDGE_LENGTH: f64 = 46.0;
const REPEAT: &str = "#8a3ab0";

struct Drawing<'a, Root> {
    scene: &'a Scene<'a, Root>,
    captions: &'a Captions,
    chosen: Vec<NodeId>,
    numbers: Option<Vec<usize>>,
    cell: f64,
    board: (f64, f64),
    column: f64,
    level: f64,
    left: f64,
}

pub(super) fn write<Root>(
    scene: &Scene<Root>,
    captions: &Captions,
    out: &mut dyn Write,
) -> io::Result<()> {
    match scene.tree.problem.state() {
        Some(state) => with_boards(scene, state.rules(), captions, out)?,
        None => with_numbers(scene, captions, out)?,
    }
    writeln!(out, "</svg>")
}

fn begin(out: &mut dyn Write, width: f64, height: f64, captions: &Captions) -> io::Result<()> {
    picture::open(out, width, height, &captions.title)?;
    writeln!(
        out,
        r#"<g text-anchor="start"><text x="{MARGIN}" y="26" font-size="15" font-weight="600" fill="{INK}">{}</text><text x="{MARGIN}" y="44" font-size="11" fill="{MUTED}">{}</text></g>"#,
        picture::escape(&captions.title),
        picture::escape(&captions.legend),
    )
}

fn with_numbers<Root>(
    scene: &Scene<Root>,
    captions: &Captions,
    out: &mut dyn Write,
) -> io::Result<()> {
    let spelling = scene.spelling(captions);
    let scores = scene.nodes().filter_map(|id| scene.tree.leaf_score(id));
    let longest = scores.map(|score| spelling.score(score).chars().count()).max().unwrap_or(1);
    let column = (24.0 + 9.0 * longest as f64).max(48.0);
    let size = (
        GUTTER + column * scene.layout.columns() as f64,
        112.0 * scene.layout.levels() as f64 - 48.0,
    );
    let width = (size.0 + 2.0 * MARGIN).max(LEAST_WIDTH);
    begin(out, width, HEADER + size.1 + 2.0 * MARGIN, captions)?;
    let corner = ((width - size.0) / 2.0, HEADER + MARGIN / 2.0);
    Figure { scene, spelling, corner, size, filling: Filling::Worked, accent: CHOSEN }.write(out)
}

fn with_boards<Root>(
    scene: &Scene<Root>,
    rules: Rules,
    captions: &Captions,
    out: &mut dyn Write,
) -> io::Result<()> {
    let (tree, layout) = (scene.tree, scene.layout);
    let cell = (54.0 / rules.width().max(rules.height()) as f64).max(9.0);
    let board = (cell * rules.width() as f64, cell * rules.height() as f64);
    let prunes = tree.algorithm == Algorithm::AlphaBeta;
    // Guesses at a depth limit have more digits.
    let labels = if prunes && tree.options.depth.is_some() { 108.0 } else { 84.0 };
    let (column, level) = ((board.0 + 24.0).max(labels), board.1 + LABELS + EDGE_LENGTH);
    let tree_width = column * layout.columns() as f64;
    let width = (GUTTER + tree_width + MARGIN).max(LEAST_WIDTH);
    let drawing = Drawing {
        scene,
        captions,
        chosen: scene.chosen(),
        numbers: scene.is_numbered.then(|| tree.numbers()),
        cell,
        board,
        column,
        level,
        left: GUTTER + (width - GUTTER - MARGIN - tree_width) / 2.0,
    };
    begin(out, width, HEADER + level * layout.levels() as f64, captions)?;
    (0..layout.levels()).try_for_each(|depth| drawing.band(out, depth, width))?;
    scene.nodes().try_for_each(|id| drawing.edges(out, id))?;
    scene.nodes().try_for_each(|id| drawing.node(out, id))
}

impl<Root> Drawing<'_, Root> {
    fn top_of(&self, depth: usize) -> f64 {
        HEADER + 12.0 + self.level * depth as f64
    }

    /// The middle of the top edge of a node's board.
    fn anchor(&self, id: NodeId) -> (f64, f64) {
        let depth = self.scene.tree.node(id).depth();
        (self.left + self.column * self.scene.layout.centre(id), self.top_of(depth))
    }

    fn band(&self, out: &mut dyn Write, depth: usize, width: f64) -> io::Result<()> {
        let maximises = (self.scene.tree.problem.turn() == Mark::X) == depth.is_multiple_of(2);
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

    fn curve(
        &self,
        out: &mut dyn Write,
        parent: NodeId,
        (x, y): (f64, f64),
        style: &str,
    ) -> io::Result<()> {
        let (from_x, from_y) = self.anchor(parent);
        let from_y = from_y + self.board.1 + LABELS;
        let middle = from_y.midpoint(y);
        write!(
            out,
            r#"<path d="M{from_x:.1} {from_y:.1}C{from_x:.1} {middle:.1} {x:.1} {middle:.1} {x:.1} {y:.1}" fill="none" {style}/>"#
        )
    }

    /// The edge into a node, the one to the moves that are left out, and the link of a table hit.
    fn edges(&self, out: &mut dyn Write, id: NodeId) -> io::Result<()> {
        let (node, (x, y)) = (self.scene.tree.node(id), self.anchor(id));
        if let Some((parent, cell)) = node.parent().zip(node.cell()) {
            let style = match self.scene.state(id) {
                _ if self.chosen.contains(&id) => {
                    format!(r#"stroke="{CHOSEN}" stroke-width="2.5""#)
                }
                NodeState::Pruned => format!(r#"stroke="{GRID}" stroke-dasharray="4 3""#),
                NodeState::Ahead => format!(r#"stroke="{GRID}""#),
                _ => format!(r#"stroke="{MUTED}""#),
            };
            self.curve(out, parent, (x, y), &style)?;
            let (x, side) =
                if x < self.anchor(parent).0 { (x - 5.0, "end") } else { (x + 5.0, "start") };
            let y = y - 11.0;
            writeln!(
                out,
                r#"<text x="{x:.1}" y="{y:.1}" text-anchor="{side}" font-size="10" fill="{MUTED}">{cell}</text>"#
            )?;
        }
        if let Some((moves, column)) = self.scene.left_out(id) {
            let (x, y) = (
                self.left + self.column * column,
                self.top_of(node.depth() + 1) + self.board.1 / 2.0,
            );
            self.curve(out, id, (x, y - 16.0), &format!(r#"stroke="{GRID}""#))?;
            let more = picture::escape(&self.captions.more);
            writeln!(
                out,
                r#"<text x="{x:.1}" y="{y:.1}" font-size="13" fill="{MUTED}">{moves} {more}</text>"#
            )?;
        }
        if let Some((to_x, to_y)) = self.scene.repeated(id).map(|earlier| self.anchor(earlier)) {
            let (from_x, to_x) = (x - self.board.0 / 2.0, to_x + self.board.0 / 2.0);
            let (middle, top) = (from_x.midpoint(to_x), y.min(to_y) - EDGE_LENGTH);
            writeln!(
                out,
                r#"<path d="M{from_x:.1} {y:.1}Q{middle:.1} {top:.1} {to_x:.1} {to_y:.1}" fill="none" stroke="{REPEAT}" stroke-width="1.5" stroke-dasharray="1 4"/>"#
            )?;
        }
        Ok(())
    }

    fn node(&self, out: &mut dyn Write, id: NodeId) -> io::Result<()> {
        let (scene, (x, y)) = (self.scene, self.anchor(id));
        let is_faded = matches!(scene.state(id), NodeState::Pruned | NodeState::Ahead);
        let (frame, ink) = match scene.repeated(id) {
            _ if self.chosen.contains(&id) => (CHOSEN, CHOSEN),
            _ if is_faded => (GRID, MUTED),
            Some(_) => (REPEAT, REPEAT),
            None => (MUTED, INK),
        };
        let (left, opacity) =
            (x - self.board.0 / 2.0, if is_faded { r#" opacity="0.4""# } else { "" });
        write!(out, r#"<g transform="translate({left:.1} {y:.1})"{opacity}>"#)?;
        if let Some(state) = scene.tree.state_at(id) {
            picture::board(out, &state, self.cell, scene.tree.node(id).cell(), frame)?;
        }
        let below = y + self.board.1;
        write!(
            out,
            r#"</g><text x="{x:.1}" y="{:.1}" font-size="13" font-weight="600" fill="{ink}">{}</text>"#,
            below + 16.0,
            picture::escape(&scene.score_label(id, self.captions)),
        )?;
        if let Some(number) = self.numbers.as_ref().map(|numbers| numbers[id.index()]) {
            let (x, y) = (left - 5.0, y + 12.0);
            write!(
                out,
                r#"<text x="{x:.1}" y="{y:.1}" text-anchor="end" font-size="13" font-weight="600" fill="{INK}">{number}</text>"#
            )?;
        }
        let folded = scene.folded(id).map(|nodes| format!("{nodes} {}", self.captions.more));
        for (offset, note) in
            [(29.0, scene.window_label(id, scene.spelling(self.captions))), (50.0, folded)]
        {
            if let Some(note) = note.as_deref().map(picture::escape) {
                let y = below + offset;
                write!(
                    out,
                    r#"<text x="{x:.1}" y="{y:.1}" font-size="10" fill="{MUTED}">{note}</text>"#
                )?;
            }
        }
        writeln!(out)
    }
}
