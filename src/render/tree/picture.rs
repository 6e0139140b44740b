//! A tree as SVG for print: dark on white, with nothing that needs a browser.

use std::io::{self, Write};

use super::captions::Captions;
use super::figure::Figure;
use super::scene::Scene;
use crate::render::board;
use crate::render::svg::{CHOSEN, Font, GRID, INK, MUTED, Point, Svg, fill, stroke};
use crate::rules::Variant;
use crate::search::textbook::Algorithm;
use crate::search::textbook::tree::{NodeId, NodeState};

const MARGIN: f64 = 20.0;
/// Room at the left for the MAX and MIN labels.
const GUTTER: f64 = 64.0;
const HEADER: f64 = 64.0;
/// The title and the legend need this much.
const LEAST_WIDTH: f64 = 860.0;
/// Room under a board for its score and window.
const LABELS: f64 = 34.0;
const EDGE_LENGTH: f64 = 46.0;
/// A picture of more nodes draws each board once, and refers to it where it repeats. A smaller one
/// stays plain, and so is easier to edit.
const PLAIN_NODES: usize = 5_000;
const BAND: &str = "#f4f3ef";
const TABLE_HIT: &str = "#8a3ab0";
const NOTE: Font = Font::new(10.0, MUTED);

/// A tree whose nodes are boards.
struct Boards<'a> {
    scene: &'a Scene<'a>,
    captions: &'a Captions<'a>,
    chosen: Vec<NodeId>,
    numbers: Option<Vec<usize>>,
    cell: f64,
    board: Point,
    column: f64,
    level: f64,
    left: f64,
}

fn begin<'a>(out: &'a mut dyn Write, size: Point, captions: &Captions) -> Svg<'a> {
    let mut svg = Svg::new(out, size, &captions.title());
    svg.text((MARGIN, 26.0), Font::new(15.0, INK).bold().left(), captions.title());
    svg.text((MARGIN, 44.0), Font::new(11.0, MUTED).left(), captions.legend());
    svg
}

fn write_abstract(scene: &Scene, captions: &Captions, out: &mut dyn Write) -> io::Result<()> {
    let (tree, layout, language) = (scene.tree, scene.layout, captions.language);
    let words =
        scene.nodes().flat_map(|id| tree.given(id, language).into_iter().chain([tree.name(id)]));
    let longest = words.map(|word| word.chars().count()).max().unwrap_or(1);
    let column = (24.0 + 9.0 * longest as f64).max(48.0);
    let size = (GUTTER + column * layout.columns() as f64, 112.0 * layout.levels() as f64 - 48.0);
    let width = (size.0 + 2.0 * MARGIN).max(LEAST_WIDTH);
    let mut svg = begin(out, (width, HEADER + size.1 + 2.0 * MARGIN), captions);
    let corner = ((width - size.0) / 2.0, HEADER + MARGIN / 2.0);
    Figure { scene, language, corner, size, blanks: None, accent: CHOSEN }.draw(&mut svg);
    svg.finish()
}

pub(super) fn write(scene: &Scene, captions: &Captions, out: &mut dyn Write) -> io::Result<()> {
    draw(scene, captions, scene.layout.shown().len() > PLAIN_NODES, out)
}

fn draw(
    scene: &Scene,
    captions: &Captions,
    shares_parts: bool,
    out: &mut dyn Write,
) -> io::Result<()> {
    let Some(rules) = scene.tree.root().state().map(Variant::rules) else {
        return write_abstract(scene, captions, out);
    };
    let (tree, layout) = (scene.tree, scene.layout);
    let cell = (54.0 / rules.width().max(rules.height()) as f64).max(9.0);
    let board = (cell * rules.width() as f64, cell * rules.height() as f64);
    let prunes = tree.algorithm() == Algorithm::AlphaBeta;
    // Guesses at a depth limit have more digits.
    let labels = if prunes && tree.options().depth.is_some() { 108.0 } else { 84.0 };
    let (column, level) = ((board.0 + 24.0).max(labels), board.1 + LABELS + EDGE_LENGTH);
    let tree_width = column * layout.columns() as f64;
    let width = (GUTTER + tree_width + MARGIN).max(LEAST_WIDTH);
    let left = GUTTER + (width - GUTTER - MARGIN - tree_width) / 2.0;
    let (chosen, numbers) = (scene.chosen(), scene.is_numbered.then(|| tree.numbers()));
    let boards = Boards { scene, captions, chosen, numbers, cell, board, column, level, left };
    let mut svg = begin(out, (width, HEADER + level * layout.levels() as f64), captions);
    if shares_parts {
        svg.share_parts();
    }
    (0..layout.levels()).for_each(|depth| boards.band(&mut svg, depth, width));
    scene.nodes().for_each(|id| boards.edges(&mut svg, id));
    scene.nodes().for_each(|id| boards.node(&mut svg, id));
    svg.finish()
}

impl Boards<'_> {
    fn top(&self, depth: usize) -> f64 {
        HEADER + 12.0 + self.level * depth as f64
    }

    /// The middle of the top edge of a node's board.
    fn anchor(&self, id: NodeId) -> Point {
        let depth = self.scene.tree.node(id).depth();
        (self.left + self.column * self.scene.layout.centre(id), self.top(depth))
    }

    fn band(&self, svg: &mut Svg, depth: usize, width: f64) {
        let top = self.top(depth);
        let size = (width - 20.0, self.board.1 + LABELS + 10.0);
        svg.rect((10.0, top - 8.0), size, &(fill(BAND) + r#" rx="8""#));
        if let Some(role) = self.scene.tree.level(depth) {
            let font = Font::new(13.0, role.mover().map_or(MUTED, board::colour)).bold();
            svg.text((40.0, top + self.board.1 / 2.0 + 10.0), font, role.label());
        }
    }

    fn curve(&self, parent: NodeId, (x, y): Point) -> String {
        let (from_x, from_y) = self.anchor(parent);
        let from_y = from_y + self.board.1 + LABELS;
        let middle = from_y.midpoint(y);
        format!("M{from_x:.1} {from_y:.1}C{from_x:.1} {middle:.1} {x:.1} {middle:.1} {x:.1} {y:.1}")
    }

    /// The edge into a node, the one to the moves that are left out, and the link of a table hit.
    fn edges(&self, svg: &mut Svg, id: NodeId) {
        let (node, (x, y)) = (self.scene.tree.node(id), self.anchor(id));
        if let Some((parent, cell)) = node.parent().zip(node.cell()) {
            let (colour, width, dashes) = match self.scene.state(id) {
                _ if self.chosen.contains(&id) => (CHOSEN, 2.5, ""),
                NodeState::Pruned => (GRID, 1.0, r#" stroke-dasharray="4 3""#),
                NodeState::Ahead => (GRID, 1.0, ""),
                _ => (MUTED, 1.0, ""),
            };
            let offset = x - self.anchor(parent).0;
            let odds = self.scene.odds_label(id, self.captions.language);
            let name = odds.map_or(cell.to_string(), |odds| format!("{cell} {odds}"));
            svg.part((offset.to_bits(), colour, dashes, &name), (x, y), |svg| {
                svg.path(&self.curve(parent, (x, y)), &(stroke(colour, width) + dashes));
                let (gap, font) =
                    if offset < 0.0 { (-5.0, NOTE.right()) } else { (5.0, NOTE.left()) };
                svg.text((x + gap, y - 11.0), font, &name);
            });
        }
        if let Some((moves, column)) = self.scene.left_out(id) {
            let (x, y) = (self.left + self.column * column, y + self.level + self.board.1 / 2.0);
            svg.path(&self.curve(id, (x, y - 16.0)), &stroke(GRID, 1.0));
            svg.text((x, y), Font::new(13.0, MUTED), self.captions.more(moves as u64));
        }
        if let Some((to_x, to_y)) = self.scene.repeated(id).map(|earlier| self.anchor(earlier)) {
            let (from_x, to_x) = (x - self.board.0 / 2.0, to_x + self.board.0 / 2.0);
            let (middle, top) = (from_x.midpoint(to_x), y.min(to_y) - EDGE_LENGTH);
            let arc = format!("M{from_x:.1} {y:.1}Q{middle:.1} {top:.1} {to_x:.1} {to_y:.1}");
            svg.path(&arc, &(stroke(TABLE_HIT, 1.5) + r#" stroke-dasharray="1 4""#));
        }
    }

    fn node(&self, svg: &mut Svg, id: NodeId) {
        let (scene, (x, y)) = (self.scene, self.anchor(id));
        let Some(state) = scene.tree.state_at(id) else { return };
        let is_faded = matches!(scene.state(id), NodeState::Pruned | NodeState::Ahead);
        let (frame, ink) = match scene.repeated(id) {
            _ if self.chosen.contains(&id) => (CHOSEN, CHOSEN),
            _ if is_faded => (GRID, MUTED),
            Some(_) => (TABLE_HIT, TABLE_HIT),
            None => (MUTED, INK),
        };
        let (left, below) = (x - self.board.0 / 2.0, y + self.board.1);
        let opacity = if is_faded { r#" opacity="0.4""# } else { "" };
        let (last, score) = (scene.tree.node(id).cell(), self.captions.score(id));
        let number = self.numbers.as_ref().map(|numbers| numbers[id.index()]);
        let (window, folded) = (scene.window_label(id, self.captions.language), scene.folded(id));
        let key = (&state, last, frame, opacity, &score, number, &window, folded);
        svg.part(key, (x, y), |svg| {
            svg.group(&format!(r#"transform="translate({left:.1} {y:.1})"{opacity}"#), |svg| {
                board::draw(svg, &state, self.cell, last, frame, &|_| true);
            });
            svg.text((x, below + 16.0), Font::new(13.0, ink).bold(), &score);
            if let Some(number) = number {
                svg.text((left - 5.0, y + 12.0), Font::new(13.0, INK).bold().right(), number);
            }
            if let Some(window) = &window {
                svg.text((x, below + 29.0), NOTE, window);
            }
            if let Some(nodes) = folded {
                svg.text((x, below + 50.0), NOTE, self.captions.more(nodes));
            }
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::render::raster;
    use crate::render::tree::Layout;
    use crate::rules::GameState;
    use crate::search::textbook::Options;
    use crate::search::textbook::tree::{Extent, Tree};
    use crate::search::{Control, Limits};
    use crate::support::Language;

    #[test]
    fn a_picture_with_shared_parts_looks_the_same() {
        let (state, fonts) = ("xo./.../oxx".parse::<GameState>().unwrap(), raster::fonts());
        for algorithm in [Algorithm::Minimax, Algorithm::AlphaBeta] {
            let (options, control) = (Options::new(), &Control::new());
            let tree =
                Tree::record(algorithm, &state, options, Extent::FULL, Limits::new(), control);
            let layout = Layout::new(&tree, &|_| false);
            let scene = Scene::finished(&tree, &layout);
            let [plain, shared] = [false, true].map(|shares_parts| {
                let mut svg = Vec::new();
                draw(&scene, &Captions::new(&scene, Language::En), shares_parts, &mut svg).unwrap();
                assert_eq!(str::from_utf8(&svg).unwrap().contains("<use"), shares_parts);
                raster::render(&svg, 1.0, &fonts).unwrap().take()
            });
            // Edges are smoothed a little differently where a part is moved.
            let gaps = plain.iter().zip(&shared).map(|(a, b)| a.abs_diff(*b));
            assert_eq!((plain.len(), gaps.filter(|&gap| gap > 64).count()), (shared.len(), 0));
        }
    }
}
