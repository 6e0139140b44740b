//! A diagram as SVG.

use std::io::{self, Write};

use super::options::{Diagram, DiagramLook};
use super::scene::{Region, Scene};
use crate::game::{Markup, Match, Notes};
use crate::render::board;
use crate::render::svg::{CHOSEN, Font, INK, MUTED, Point, Svg, fill, stroke};
use crate::rules::{Cell, Mark, Variant};

/// The room around the board, for the coordinates, and above it for a caption.
const MARGIN: f64 = 30.0;
const CAPTION_HEIGHT: f64 = 14.0;
const WOOD: &str = "#e6c082";
const WOOD_INK: &str = "#4a3517";
const LAST_MOVE: &str = "#e5402e";
const LONGEST_LABEL: usize = 6;

const STONES: &str = r##"<radialGradient id="X" cx=".36" cy=".32" r=".7"><stop stop-color="#63666e"/><stop offset=".5" stop-color="#1d1e23"/><stop offset="1" stop-color="#0b0b0e"/></radialGradient><radialGradient id="O" cx=".36" cy=".32" r=".75"><stop stop-color="#fff"/><stop offset=".6" stop-color="#f0eee8"/><stop offset="1" stop-color="#bdbab1"/></radialGradient>"##;
const PENCIL: &str = r#"<filter id="pencil"><feTurbulence type="fractalNoise" baseFrequency=".035" numOctaves="1"/><feDisplacementMap in="SourceGraphic" scale="5" xChannelSelector="R" yChannelSelector="G"/></filter>"#;

/// Draws in pixels from the whole board's top left corner.
struct Pen<'a> {
    scene: &'a Scene<'a>,
    /// The side of a cell.
    size: f64,
    has_stones: bool,
}

impl Diagram {
    /// Draws `game`, with its labels and signs, as SVG.
    ///
    /// # Errors
    /// Writing to `out` fails.
    pub fn write_svg(&self, game: &Match, out: &mut dyn Write) -> io::Result<()> {
        let scene = self.last_scene(game);
        self.draw(&scene, &self.region(&scene), out)
    }

    pub(super) fn draw(
        &self,
        scene: &Scene,
        region: &Region,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let rules = scene.state.rules();
        let size = (360.0 / rules.width().max(rules.height()) as f64).max(40.0).round();
        let [width, height] =
            [region.columns.len(), region.rows.len()].map(|cells| size * cells as f64);
        let top = MARGIN + if self.caption.is_empty() { -MARGIN / 2.0 } else { CAPTION_HEIGHT };
        let mut svg = Svg::new(out, (width + 1.5 * MARGIN, top + height + MARGIN), &self.caption);
        // A long caption gets smaller type rather than leave the picture.
        let fitting = 1.7 * width / self.caption.chars().count().max(1) as f64;
        let font = Font::new(fitting.clamp(6.0, 15.0), INK);
        svg.text((MARGIN + width / 2.0, 26.0), font, &self.caption);

        let (left, above) =
            (size * region.columns.start as f64, size * (rules.height() - region.rows.end) as f64);
        let has_stones = self.look == DiagramLook::Stones && rules.rule().is_in_a_row();
        let pen = Pen { scene, size, has_stones };
        svg.group(&format!(r#"transform="translate({} {})""#, MARGIN - left, top - above), |svg| {
            for cell in rules.cells().filter(|&cell| region.contains(cell)) {
                let ((x, y), font) = (pen.centre(cell), Font::new(13.0, MUTED));
                if cell.row() == region.rows.start {
                    svg.label((x, above + height + 15.0), font, cell.letter());
                }
                if cell.column() == region.columns.start {
                    svg.label((left - 15.0, y), font, cell.row() + 1);
                }
            }
            svg.add(r#"<clipPath id="shown">"#);
            svg.rect((left - 1.0, above - 1.0), (width + 2.0, height + 2.0), r#"rx="3""#);
            svg.add("</clipPath>");
            svg.group(r#"clip-path="url(#shown)""#, |svg| pen.board(svg, self.look));
        });
        svg.finish()
    }
}

impl Pen<'_> {
    fn centre(&self, cell: Cell) -> Point {
        board::centre(self.scene.state.rules(), cell, self.size)
    }

    fn board(&self, svg: &mut Svg, look: DiagramLook) {
        let Scene { state, last_move, notes, .. } = self.scene;
        let marks = |svg: &mut Svg| board::draw(svg, state, self.size, *last_move, MUTED);
        if self.has_stones {
            self.wood(svg);
            self.stones(svg);
        } else if look == DiagramLook::Paper {
            svg.add(PENCIL);
            svg.group(r#"filter="url(#pencil)""#, marks);
        } else {
            marks(svg);
        }
        self.numbers(svg);
        notes.inspect(|notes| self.notes(svg, notes));
    }

    fn wood(&self, svg: &mut Svg) {
        let (rules, size, half) = (self.scene.state.rules(), self.size, self.size / 2.0);
        let [width, height] = [rules.width(), rules.height()].map(|cells| size * cells as f64);
        svg.rect((-1.0, -1.0), (width + 2.0, height + 2.0), &fill(WOOD));
        let upright = (0..rules.width())
            .map(|column| format!("M{} {half}V{}", half + size * column as f64, height - half));
        let level = (0..rules.height())
            .map(|row| format!("M{half} {}H{}", half + size * row as f64, width - half));
        svg.path(&upright.chain(level).collect::<String>(), &stroke(WOOD_INK, 1.0));
        svg.rect((half, half), (width - size, height - size), &stroke(WOOD_INK, 2.0));
        let is_fourth = |place: usize, side: usize| side >= 11 && (place == 3 || place == side - 4);
        let has_middle = rules.width() % 2 == 1 && rules.height() % 2 == 1;
        let is_star = |cell: &Cell| {
            (has_middle && *cell == rules.centre())
                || (is_fourth(cell.column(), rules.width())
                    && is_fourth(cell.row(), rules.height()))
        };
        for star in rules.cells().filter(is_star) {
            svg.circle(self.centre(star), 3.5, &fill(WOOD_INK));
        }
    }

    fn stones(&self, svg: &mut Svg) {
        let radius = 0.46 * self.size;
        svg.add(STONES);
        for (cell, mark) in self.scene.state.marks() {
            let (x, y) = self.centre(cell);
            svg.circle((x + 1.0, y + 2.0), radius, r#"opacity=".25""#);
            svg.circle((x, y), radius, &fill(&format!("url(#{mark})")));
        }
        if let Some(cell) = self.scene.last_move {
            svg.circle(self.centre(cell), radius - 1.0, &stroke(LAST_MOVE, 2.5));
        }
    }

    /// The colour that shows on what is in `cell`.
    fn ink(&self, cell: Cell) -> &'static str {
        match self.scene.state.mark_at(cell) {
            _ if !self.has_stones => CHOSEN,
            Some(Mark::X) => "white",
            _ => INK,
        }
    }

    fn numbers(&self, svg: &mut Svg) {
        let (scene, size) = (self.scene, self.size);
        for (cell, _) in scene.state.marks() {
            let Some(number) = scene.numbers.get(&cell).map(usize::to_string) else { continue };
            let (x, y) = self.centre(cell);
            if !self.has_stones {
                let corner = (x + size * (0.07 * number.len() as f64 - 0.45), y - 0.36 * size);
                svg.label(corner, Font::new(0.22 * size, MUTED), number);
            } else if !scene.noted_cells().any(|noted| noted == cell) {
                let height = size * if number.len() < 3 { 0.45 } else { 0.36 };
                svg.label((x, y), Font::new(height, self.ink(cell)), number);
            }
        }
    }

    fn notes(&self, svg: &mut Svg, notes: &Notes) {
        let (state, size) = (&self.scene.state, self.size);
        for (cell, markup) in notes.markups().filter(|&(cell, _)| state.rules().contains(cell)) {
            let path = match markup {
                Markup::Triangle => "M0-.28L.25 .16H-.25Z",
                Markup::Square => "M-.2-.2H.2V.2H-.2Z",
                Markup::Circle => "M-.22 0a.22 .22 0 0 0 .44 0a.22 .22 0 0 0-.44 0",
                Markup::Cross => "M-.2-.2L.2 .2M.2-.2L-.2 .2",
            };
            let ((x, y), line) = (self.centre(cell), stroke(self.ink(cell), 0.06));
            let place = format!(r#"transform="translate({x} {y}) scale({size})""#);
            svg.path(path, &format!(r#"{place} {line} stroke-linejoin="round""#));
        }
        for (cell, label) in notes.labels().filter(|&(cell, _)| state.rules().contains(cell)) {
            let label: String = label.chars().take(LONGEST_LABEL).collect();
            if self.has_stones && state.mark_at(cell).is_none() {
                svg.circle(self.centre(cell), 0.36 * size, &fill(WOOD));
            }
            let height = size * (1.4 / label.chars().count() as f64).min(0.5);
            svg.label(self.centre(cell), Font::new(height, self.ink(cell)), label);
        }
    }
}
