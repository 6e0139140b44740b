//! A diagram as SVG.

use std::io::{self, Write};

use super::options::{Diagram, DiagramLook};
use super::scene::{Frame, Scene};
use crate::game::{Markup, Match};
use crate::render::picture::{self, CHOSEN, INK, MUTED, escape};
use crate::rules::{Cell, Mark, Rules, Variant};

/// The room around the board, for the coordinates, and above it for a caption.
const MARGIN: f64 = 30.0;
const CAPTION_HEIGHT: f64 = 14.0;
const WOOD: &str = "#e6c082";
const WOOD_INK: &str = "#4a3517";
const SIGNAL: &str = "#e5402e";
const LONGEST_LABEL: usize = 6;

const STONES: &str = r##"<radialGradient id="X" cx=".36" cy=".32" r=".7"><stop stop-color="#63666e"/><stop offset=".5" stop-color="#1d1e23"/><stop offset="1" stop-color="#0b0b0e"/></radialGradient><radialGradient id="O" cx=".36" cy=".32" r=".75"><stop stop-color="#fff"/><stop offset=".6" stop-color="#f0eee8"/><stop offset="1" stop-color="#bdbab1"/></radialGradient>"##;
const PENCIL: &str = r#"<filter id="pencil"><feTurbulence type="fractalNoise" baseFrequency=".035" numOctaves="1"/><feDisplacementMap in="SourceGraphic" scale="5" xChannelSelector="R" yChannelSelector="G"/></filter>"#;

/// Draws in pixels from the whole board's top left corner.
struct Pen<'a> {
    out: &'a mut dyn Write,
    scene: &'a Scene<'a>,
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
        self.draw(&scene, &self.frame(&scene), out)
    }

    pub(super) fn draw(&self, scene: &Scene, frame: &Frame, out: &mut dyn Write) -> io::Result<()> {
        let rules = scene.state.rules();
        let size = (360.0 / rules.width().max(rules.height()) as f64).max(40.0).round();
        let [width, height] =
            [frame.columns.len(), frame.rows.len()].map(|cells| size * cells as f64);
        let top = MARGIN + if self.caption.is_empty() { -MARGIN / 2.0 } else { CAPTION_HEIGHT };
        picture::open(out, width + 1.5 * MARGIN, top + height + MARGIN, &self.caption)?;
        // A long caption gets smaller type rather than leave the picture.
        let caption_size =
            (1.7 * width / self.caption.chars().count().max(1) as f64).clamp(6.0, 15.0);
        write!(
            out,
            r#"<text x="{}" y="26" font-size="{caption_size:.1}" fill="{INK}">{}</text>"#,
            MARGIN + width / 2.0,
            escape(&self.caption)
        )?;
        let (left, above) =
            (size * frame.columns.start as f64, size * (rules.height() - frame.rows.end) as f64);
        write!(out, r#"<g transform="translate({} {})">"#, MARGIN - left, top - above)?;
        let has_stones = self.look == DiagramLook::Stones && rules.rule().is_in_a_row();
        let mut pen = Pen { out, scene, size, has_stones };
        for cell in rules.cells().filter(|&cell| frame.contains(cell)) {
            let (x, y) = pen.centre(cell);
            if cell.row() == frame.rows.start {
                pen.text((x, above + height + 15.0), 13.0, MUTED, &cell.letter().to_string())?;
            }
            if cell.column() == frame.columns.start {
                pen.text((left - 15.0, y), 13.0, MUTED, &(cell.row() + 1).to_string())?;
            }
        }
        write!(
            pen.out,
            r#"<clipPath id="shown"><rect x="{}" y="{}" width="{}" height="{}" rx="3"/></clipPath><g clip-path="url(#shown)">"#,
            left - 1.0,
            above - 1.0,
            width + 2.0,
            height + 2.0
        )?;
        if has_stones {
            pen.wood(rules)?;
            pen.stones()?;
        } else {
            let is_paper = self.look == DiagramLook::Paper;
            write!(
                pen.out,
                "{}",
                if is_paper {
                    format!(r#"{PENCIL}<g filter="url(#pencil)">"#)
                } else {
                    "<g>".into()
                }
            )?;
            picture::board(pen.out, &scene.state, size, scene.last_move, MUTED)?;
            write!(pen.out, "</g>")?;
        }
        pen.numbers()?;
        pen.notes()?;
        writeln!(out, "</g></g></svg>")
    }
}

impl Pen<'_> {
    fn centre(&self, cell: Cell) -> (f64, f64) {
        let row = self.scene.state.rules().row_from_top(cell);
        (self.size * (cell.column() as f64 + 0.5), self.size * (row as f64 + 0.5))
    }

    fn text(&mut self, (x, y): (f64, f64), height: f64, ink: &str, text: &str) -> io::Result<()> {
        writeln!(
            self.out,
            r#"<text x="{x:.1}" y="{:.1}" font-size="{height:.1}" fill="{ink}">{}</text>"#,
            y + 0.36 * height,
            escape(text)
        )
    }

    fn wood(&mut self, rules: Rules) -> io::Result<()> {
        let (size, half) = (self.size, self.size / 2.0);
        let [width, height] = [rules.width(), rules.height()].map(|cells| size * cells as f64);
        write!(
            self.out,
            r#"<rect x="-1" y="-1" width="{}" height="{}" fill="{WOOD}"/>"#,
            width + 2.0,
            height + 2.0
        )?;
        let upright = (0..rules.width())
            .map(|column| format!("M{} {half}V{}", half + size * column as f64, height - half));
        let level = (0..rules.height())
            .map(|row| format!("M{half} {}H{}", half + size * row as f64, width - half));
        write!(
            self.out,
            r#"<path d="{}" stroke="{WOOD_INK}"/>"#,
            upright.chain(level).collect::<String>()
        )?;
        write!(
            self.out,
            r#"<rect x="{half}" y="{half}" width="{}" height="{}" fill="none" stroke="{WOOD_INK}" stroke-width="2"/>"#,
            width - size,
            height - size
        )?;
        let is_fourth = |place: usize, side: usize| side >= 11 && (place == 3 || place == side - 4);
        let has_middle = rules.width() % 2 == 1 && rules.height() % 2 == 1;
        let is_star = |cell: &Cell| {
            (has_middle && *cell == rules.centre())
                || (is_fourth(cell.column(), rules.width())
                    && is_fourth(cell.row(), rules.height()))
        };
        for star in rules.cells().filter(is_star) {
            let (x, y) = self.centre(star);
            write!(self.out, r#"<circle cx="{x}" cy="{y}" r="3.5" fill="{WOOD_INK}"/>"#)?;
        }
        Ok(())
    }

    fn stones(&mut self) -> io::Result<()> {
        let radius = 0.46 * self.size;
        write!(self.out, "{STONES}")?;
        for (cell, mark) in self.scene.state.marks() {
            let (x, y) = self.centre(cell);
            write!(
                self.out,
                r#"<circle cx="{}" cy="{}" r="{radius:.1}" opacity=".25"/>"#,
                x + 1.0,
                y + 2.0
            )?;
            write!(self.out, r#"<circle cx="{x}" cy="{y}" r="{radius:.1}" fill="url(#{mark})"/>"#)?;
        }
        let Some((x, y)) = self.scene.last_move.map(|cell| self.centre(cell)) else {
            return Ok(());
        };
        write!(
            self.out,
            r#"<circle cx="{x}" cy="{y}" r="{:.1}" fill="none" stroke="{SIGNAL}" stroke-width="2.5"/>"#,
            radius - 1.0
        )
    }

    /// The colour that shows on what is in `cell`.
    fn ink(&self, cell: Cell) -> &'static str {
        match self.scene.state.mark_at(cell) {
            _ if !self.has_stones => CHOSEN,
            Some(Mark::X) => "white",
            _ => INK,
        }
    }

    fn numbers(&mut self) -> io::Result<()> {
        let (scene, size) = (self.scene, self.size);
        let is_noted = |cell| {
            scene.notes.is_some_and(|notes| {
                notes.labels().any(|it| it.0 == cell) || notes.markups().any(|it| it.0 == cell)
            })
        };
        for (cell, _) in scene.state.marks() {
            let Some(number) = scene.numbers.get(&cell).map(usize::to_string) else { continue };
            let (x, y) = self.centre(cell);
            match self.has_stones {
                true if is_noted(cell) => {}
                true => self.text(
                    (x, y),
                    size * if number.len() < 3 { 0.45 } else { 0.36 },
                    self.ink(cell),
                    &number,
                )?,
                false => self.text(
                    (x + size * (0.07 * number.len() as f64 - 0.45), y - 0.36 * size),
                    0.22 * size,
                    MUTED,
                    &number,
                )?,
            }
        }
        Ok(())
    }

    fn notes(&mut self) -> io::Result<()> {
        let (scene, size) = (self.scene, self.size);
        let Some(notes) = scene.notes else { return Ok(()) };
        for (cell, markup) in
            notes.markups().filter(|&(cell, _)| scene.state.rules().contains(cell))
        {
            let (x, y) = self.centre(cell);
            let path = match markup {
                Markup::Triangle => "M0-.28L.25 .16H-.25Z",
                Markup::Square => "M-.2-.2H.2V.2H-.2Z",
                Markup::Circle => "M-.22 0a.22 .22 0 0 0 .44 0a.22 .22 0 0 0-.44 0",
                Markup::Cross => "M-.2-.2L.2 .2M.2-.2L-.2 .2",
            };
            write!(
                self.out,
                r#"<path transform="translate({x} {y}) scale({size})" d="{path}" fill="none" stroke="{}" stroke-width=".06" stroke-linejoin="round"/>"#,
                self.ink(cell)
            )?;
        }
        for (cell, label) in notes.labels().filter(|&(cell, _)| scene.state.rules().contains(cell))
        {
            let (x, y) = self.centre(cell);
            let label: String = label.chars().take(LONGEST_LABEL).collect();
            if self.has_stones && scene.state.mark_at(cell).is_none() {
                write!(
                    self.out,
                    r#"<circle cx="{x}" cy="{y}" r="{:.1}" fill="{WOOD}"/>"#,
                    0.36 * size
                )?;
            }
            self.text(
                (x, y),
                size * (1.4 / label.chars().count() as f64).min(0.5),
                self.ink(cell),
                &label,
            )?;
        }
        Ok(())
    }
}
