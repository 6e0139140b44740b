//! Boards as SVG, alone or as parts of a larger picture.

use std::io::{self, Write};

use resvg::usvg;

use crate::rules::{Cell, Game, GameState, Mark, Outcome, Rules, Ultimate, Variant};

pub(crate) const INK: &str = "#23272f";
pub(crate) const MUTED: &str = "#646b78";
pub(crate) const GRID: &str = "#b9bec7";
pub(crate) const PANEL: &str = "#f4f3ef";
pub(crate) const CHOSEN: &str = "#15734a";
const PLAYABLE: &str = "#e6f3ea";
const LAST_MOVE: &str = "#fbeec1";

pub(crate) fn colour(mark: Mark) -> &'static str {
    match mark {
        Mark::X => "#1c62c9",
        Mark::O => "#b8500b",
    }
}

/// Makes `text` safe between tags. XML has no way to write most controls, U+FFFE or U+FFFF.
pub(crate) fn escape(text: &str) -> String {
    let printable = text.replace(char::is_control, "").replace(['\u{fffe}', '\u{ffff}'], "");
    printable.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

/// Begins a document with a white background, in which text is centred.
pub(crate) fn open(out: &mut dyn Write, width: f64, height: f64, title: &str) -> io::Result<()> {
    writeln!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width:.0}" height="{height:.0}" viewBox="0 0 {width:.0} {height:.0}" font-family="Inter, 'Inter Variable', 'Segoe UI', 'DejaVu Sans', sans-serif" text-anchor="middle" stroke-linecap="round"><title>{}</title><rect width="100%" height="100%" fill="white"/>"#,
        escape(title),
    )
}

/// What it takes to read our SVG: its font, and the system's for names in scripts that Inter lacks.
pub fn svg_options() -> usvg::Options<'static> {
    let mut options = usvg::Options::default();
    options.fontdb_mut().load_font_data(damascene_fonts_inter::INTER_VARIABLE.to_vec());
    options.fontdb_mut().load_system_fonts();
    options
}

/// The middle of `cell`, in cells from the board's top left corner.
fn middle(position: &GameState, cell: Cell) -> (f64, f64) {
    (cell.column() as f64 + 0.5, position.rules().row_from_top(cell) as f64 + 0.5)
}

/// Draws `position` with its top left corner at the origin and cells of side `size`.
pub(crate) fn board(
    out: &mut dyn Write,
    position: &GameState,
    size: f64,
    last: Option<Cell>,
    frame: &str,
) -> io::Result<()> {
    let (width, height) = (position.rules().width(), position.rules().height());
    write!(out, r#"<g transform="scale({size:.3})" fill="none" stroke-width="0.11">"#)?;
    write!(out, r#"<rect width="{width}" height="{height}" fill="white"/>"#)?;
    for board in position.ultimate().into_iter().flat_map(Ultimate::playable_boards) {
        let (x, y) = corner_of(board);
        write!(out, r#"<rect x="{x}" y="{y}" width="3" height="3" fill="{PLAYABLE}"/>"#)?;
    }
    if let Some((x, y)) = last.map(|cell| middle(position, cell)) {
        let (x, y) = (x - 0.5, y - 0.5);
        write!(out, r#"<rect x="{x}" y="{y}" width="1" height="1" fill="{LAST_MOVE}"/>"#)?;
    }
    let upright = (1..width).map(|x| format!("M{x} 0V{height}"));
    let grid: String = upright.chain((1..height).map(|y| format!("M0 {y}H{width}"))).collect();
    let hairline = 1.0 / size;
    write!(out, r#"<path d="{grid}" stroke="{GRID}" stroke-width="{:.3}"/>"#, 0.8 * hairline)?;
    write!(
        out,
        r#"<rect width="{width}" height="{height}" rx="0.1" stroke="{frame}" stroke-width="{:.3}"/>"#,
        if frame == CHOSEN { 2.2 * hairline } else { hairline },
    )?;
    for (cell, mark) in position.marks() {
        let is_fading = position.fading().any(|oldest| oldest == cell);
        let style = if is_fading { r#" opacity="0.35""# } else { "" };
        draw_mark(out, mark, middle(position, cell), style)?;
    }
    if let Some(game) = position.ultimate() {
        draw_small_boards(out, game, hairline)?;
    }
    for (start, end) in position.winning_lines() {
        let ((x, y), (to_x, to_y)) = (middle(position, start), middle(position, end));
        write!(out, r#"<path d="M{x} {y}L{to_x} {to_y}" stroke="{INK}" opacity="0.55"/>"#)?;
    }
    write!(out, "</g>")
}

fn draw_mark(out: &mut dyn Write, mark: Mark, (x, y): (f64, f64), style: &str) -> io::Result<()> {
    let ink = colour(mark);
    match mark {
        Mark::X => write!(
            out,
            r#"<path d="M{x} {y}m-.24-.24l.48 .48m0-.48l-.48 .48" stroke="{ink}"{style}/>"#
        ),
        Mark::O => write!(out, r#"<circle cx="{x}" cy="{y}" r=".27" stroke="{ink}"{style}/>"#),
    }
}

/// The top left corner of one of ultimate's small boards.
fn corner_of(board: Cell) -> (usize, usize) {
    (3 * board.column(), 3 * Rules::CLASSIC.row_from_top(board))
}

/// The borders of ultimate's small boards, and a large mark over each that is won.
fn draw_small_boards(out: &mut dyn Write, game: &Ultimate, hairline: f64) -> io::Result<()> {
    for board in Rules::CLASSIC.cells() {
        let Some(Outcome::Win(winner)) = game.result_of(board) else { continue };
        let (x, y) = corner_of(board);
        write!(out, r#"<g transform="translate({x} {y}) scale(3)">"#)?;
        write!(out, r#"<rect width="1" height="1" fill="white" opacity="0.7"/>"#)?;
        draw_mark(out, winner, (0.5, 0.5), "")?;
        write!(out, "</g>")?;
    }
    let width = f64::min(2.0 * hairline, 0.15);
    write!(
        out,
        r#"<path d="M3 0V9M6 0V9M0 3H9M0 6H9" stroke="{MUTED}" stroke-width="{width:.3}"/>"#
    )
}

impl Game {
    /// Draws the current position as SVG, with coordinates, a caption, and move numbers if asked.
    ///
    /// # Errors
    /// Writing to `out` fails.
    pub fn write_svg(&self, caption: &str, numbers: bool, out: &mut dyn Write) -> io::Result<()> {
        let moves: Vec<_> = self.played().iter().copied().map(Some).collect();
        diagram(out, &self.position().clone().into(), &moves, caption, numbers)
    }
}

impl GameState {
    /// Draws the position as SVG, with coordinates and a caption.
    ///
    /// # Errors
    /// Writing to `out` fails.
    pub fn write_svg(&self, caption: &str, out: &mut dyn Write) -> io::Result<()> {
        diagram(out, self, &[], caption, false)
    }
}

/// A whole document. `moves` led to `position`, with `None` for each that placed no mark.
pub(crate) fn diagram(
    out: &mut dyn Write,
    position: &GameState,
    moves: &[Option<Cell>],
    caption: &str,
    numbers: bool,
) -> io::Result<()> {
    const MARGIN: f64 = 40.0;
    let rules = position.rules();
    let size = (480.0 / rules.width().max(rules.height()) as f64).max(44.0).round();
    let (width, height) = (size * rules.width() as f64, size * rules.height() as f64);
    open(out, width + 2.0 * MARGIN, height + 2.0 * MARGIN, caption)?;
    write!(out, r#"<g transform="translate({MARGIN} {MARGIN})" font-size="14" fill="{MUTED}">"#)?;
    board(out, position, size, moves.iter().rev().find_map(|&cell| cell), MUTED)?;
    let mut label = |(x, y): (f64, f64), style: &str, text: String| {
        writeln!(out, r#"<text x="{x:.1}" y="{y:.1}"{style}>{text}</text>"#)
    };
    label((width / 2.0, -15.0), &format!(r#" fill="{INK}""#), escape(caption))?;
    for cell in rules.cells() {
        let (x, y) = middle(position, cell);
        if cell.row() == 0 {
            label((x * size, height + 22.0), "", cell.letter().to_string())?;
        }
        if cell.column() == 0 {
            label((-18.0, y * size + 5.0), "", (cell.row() + 1).to_string())?;
        }
    }
    let small = format!(r#" font-size="{:.0}" text-anchor="start""#, size * 0.2);
    let numbered = (1..).zip(moves).filter_map(|(number, &cell)| Some((number, cell?)));
    // Where marks vanish, only a cell's last move can still be there.
    let is_on_board = |&(number, cell): &(usize, Cell)| {
        position.mark_at(cell).is_some() && !moves[number..].contains(&Some(cell))
    };
    for (number, cell) in numbered.filter(|_| numbers).filter(is_on_board) {
        let (x, y) = middle(position, cell);
        label(((x - 0.46) * size, (y - 0.3) * size), &small, format!("{number}"))?;
    }
    writeln!(out, "</g></svg>")
}
