//! A diagram as SVG.

use std::io::{self, Write};

use super::options::{Diagram, DiagramLook};
use super::scene::{Region, Scene};
use crate::game::{Markup, Match, Notes};
use crate::render::board;
use crate::render::svg::{CHOSEN, Font, INK, MUTED, Point, Svg, fill, stroke};
use crate::rules::{Cell, Mark, Rules, Variant};

/// The room around the board, for the coordinates, and above it for a caption.
const MARGIN: f64 = 30.0;
const CAPTION_HEIGHT: f64 = 14.0;
const WOOD: &str = "#e6c082";
const WOOD_INK: &str = "#4a3517";
const LAST_MOVE: &str = "#e5402e";
const LONGEST_LABEL: usize = 6;
/// Neither the pencil's wobble nor a shadow strays further, in pixels.
const REACH: f64 = 10.0;

const STONES: &str = r##"<radialGradient id="X" cx=".36" cy=".32" r=".7"><stop stop-color="#63666e"/><stop offset=".5" stop-color="#1d1e23"/><stop offset="1" stop-color="#0b0b0e"/></radialGradient><radialGradient id="O" cx=".36" cy=".32" r=".75"><stop stop-color="#fff"/><stop offset=".6" stop-color="#f0eee8"/><stop offset="1" stop-color="#bdbab1"/></radialGradient>"##;
/// The noise is made opaque, or its transparency would shift the whole board to one side.
const PENCIL: &str = r#"<feTurbulence type="fractalNoise" baseFrequency=".035" numOctaves="1"/><feColorMatrix values="1 0 0 0 0 0 1 0 0 0 0 0 1 0 0 0 0 0 0 1"/><feDisplacementMap in="SourceGraphic" scale="3" xChannelSelector="R" yChannelSelector="G"/>"#;

/// A rectangle, in pixels from the whole board's top left corner.
#[derive(Clone, Copy, PartialEq)]
struct Area {
    left: f64,
    top: f64,
    right: f64,
    bottom: f64,
}

impl Area {
    fn of(region: &Region, rules: Rules) -> Self {
        let [left, right] = [region.columns.start, region.columns.end];
        let [top, bottom] = [region.rows.end, region.rows.start].map(|row| rules.height() - row);
        let [left, top, right, bottom] =
            [left, top, right, bottom].map(|cells| cell_size(rules) * cells as f64);
        Self { left, top, right, bottom }
    }

    fn grown(self, by: f64) -> Self {
        let Self { left, top, right, bottom } = self;
        Self { left: left - by, top: top - by, right: right + by, bottom: bottom + by }
    }

    fn within(self, other: Self) -> Self {
        let (left, top) = (self.left.max(other.left), self.top.max(other.top));
        Self {
            left,
            top,
            right: self.right.min(other.right),
            bottom: self.bottom.min(other.bottom),
        }
    }

    fn size(self) -> Point {
        (self.right - self.left, self.bottom - self.top)
    }
}

fn cell_size(rules: Rules) -> f64 {
    (360.0 / rules.width().max(rules.height()) as f64).max(40.0).round()
}

/// Draws in pixels from the whole board's top left corner.
struct Pen<'a> {
    scene: &'a Scene<'a>,
    /// The cells that must come out right, and the pixels.
    cells: &'a Region,
    area: Area,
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
        let shown = Area::of(region, rules);
        let (Area { left, top: above, .. }, (width, height)) = (shown, shown.size());
        let top = self.top();
        let mut svg = Svg::new(out, (width + 1.5 * MARGIN, top + height + MARGIN), &self.caption);
        // A long caption gets smaller type rather than leave the picture.
        let fitting = 1.7 * width / self.caption.chars().count().max(1) as f64;
        let font = Font::new(fitting.clamp(6.0, 15.0), INK);
        svg.text((MARGIN + width / 2.0, 26.0), font, &self.caption);

        let pen = self.pen(scene, region, self.clip(shown));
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
            pen.clipped_board(svg, self.look, pen.area);
        });
        svg.finish()
    }

    /// Draws only the piece of the picture of `region` that `cells` bear on, and says where it lies.
    pub(super) fn draw_piece(
        &self,
        scene: &Scene,
        region: &Region,
        cells: &Region,
        out: &mut dyn Write,
    ) -> io::Result<[usize; 2]> {
        let [shown, piece] = [region, cells].map(|it| Area::of(it, scene.state.rules()));
        let (clip, piece) = (self.clip(shown), piece.grown(REACH));
        let pen = self.pen(scene, cells, piece.within(clip));
        let Area { left, top, .. } = pen.area;
        let mut svg = Svg::new(out, pen.area.size(), "");
        svg.group(&format!(r#"transform="translate({} {})""#, -left, -top), |svg| {
            // Clipping is slow, and only matters at the edge.
            match pen.area == piece {
                true => pen.board(svg, self.look),
                false => pen.clipped_board(svg, self.look, clip),
            }
        });
        svg.finish()?;
        Ok([MARGIN + left - shown.left, self.top() + top - shown.top].map(|it| it as usize))
    }

    /// What is drawn of the board: the `shown` cells, and their border wherever a pencil takes it.
    fn clip(&self, shown: Area) -> Area {
        shown.grown(if self.look == DiagramLook::Paper { 4.0 } else { 1.0 })
    }

    /// The room above the board.
    fn top(&self) -> f64 {
        MARGIN + if self.caption.is_empty() { -MARGIN / 2.0 } else { CAPTION_HEIGHT }
    }

    fn pen<'a>(&self, scene: &'a Scene, cells: &'a Region, area: Area) -> Pen<'a> {
        let rules = scene.state.rules();
        let has_stones = self.look == DiagramLook::Stones && rules.rule().is_in_a_row();
        Pen { scene, cells, area, size: cell_size(rules), has_stones }
    }
}

impl Pen<'_> {
    fn centre(&self, cell: Cell) -> Point {
        board::centre(self.scene.state.rules(), cell, self.size)
    }

    fn marks(&self) -> impl Iterator<Item = (Cell, Mark)> {
        self.scene.state.marks().filter(|&(cell, _)| self.cells.is_near(cell))
    }

    fn clipped_board(&self, svg: &mut Svg, look: DiagramLook, clip: Area) {
        svg.add(r#"<clipPath id="shown">"#);
        svg.rect((clip.left, clip.top), clip.size(), r#"rx="3""#);
        svg.add("</clipPath>");
        svg.group(r#"clip-path="url(#shown)""#, |svg| self.board(svg, look));
    }

    fn board(&self, svg: &mut Svg, look: DiagramLook) {
        let Scene { state, last_move, notes, .. } = self.scene;
        let is_near = |cell| self.cells.is_near(cell);
        let marks = |svg: &mut Svg| board::draw(svg, state, self.size, *last_move, MUTED, &is_near);
        if self.has_stones {
            self.wood(svg);
            self.stones(svg);
        } else if look == DiagramLook::Paper {
            let source = self.area.grown(REACH);
            let (Area { left, top, .. }, (width, height)) = (source, source.size());
            svg.add(format_args!(
                r#"<filter id="pencil" filterUnits="userSpaceOnUse" x="{left}" y="{top}" width="{width}" height="{height}">{PENCIL}</filter>"#
            ));
            svg.group(r#"filter="url(#pencil)""#, marks);
        } else {
            marks(svg);
        }
        for &cell in self.scene.forbidden.iter().filter(|&&cell| is_near(cell)) {
            let ((x, y), arm) = (self.centre(cell), 0.17 * self.size);
            let cross = format!("M{} {}l{2} {2}m0 -{2}l-{2} {2}", x - arm, y - arm, 2.0 * arm);
            svg.path(&cross, &stroke(LAST_MOVE, 0.09 * self.size));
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
        for (cell, mark) in self.marks() {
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
        for (cell, _) in self.marks() {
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
        let is_in_view = |cell: Cell| {
            state.rules().contains(cell)
                && self.cells.is_near(Cell::at(self.cells.columns.start, cell.row()))
        };
        for (cell, label) in notes.labels().filter(|&(cell, _)| is_in_view(cell)) {
            let label: String = label.chars().take(LONGEST_LABEL).collect();
            if self.has_stones && state.mark_at(cell).is_none() {
                svg.circle(self.centre(cell), 0.36 * size, &fill(WOOD));
            }
            let height = size * (1.4 / label.chars().count() as f64).min(0.5);
            svg.label(self.centre(cell), Font::new(height, self.ink(cell)), label);
        }
    }
}
