//! The sweep's plot as an SVG picture, for print.

use std::io::{self, Write};

use tictactree::teaching::experiment::Summary;

use crate::app::lab::report::{Plotted, method_name};
use crate::app::theme::localization::Localization;
use crate::app::theme::palette::Palette;

/// A letter of the legend is at most this wide.
const LETTER: f64 = 8.0;
const HEIGHT: f64 = 440.0;
/// The edges of the plot within the picture. The legend stands at its right.
const LEFT: f64 = 90.0;
const RIGHT: f64 = 560.0;
const TOP: f64 = 56.0;
const BOTTOM: f64 = 384.0;
/// A dash pattern for each method, which tells the lines apart in black and white.
const DASHES: [&str; 5] = ["none", "9 4", "4 3", "10 3 2 3", "2 3"];

pub fn write(
    text: &Localization,
    plotted: Plotted,
    summary: &[Summary],
    out: &mut dyn Write,
) -> io::Result<()> {
    let curves: Vec<Vec<(usize, f64)>> = plotted
        .methods()
        .map(|(_, method)| {
            let medians = plotted.spreads(summary, method).into_iter();
            medians
                .filter_map(|(free, spread)| {
                    Some((free, spread.median.filter(|&it| it > 0.0)?.log10()))
                })
                .collect()
        })
        .collect();
    let points = || curves.iter().flatten();
    let most_free = points().map(|point| point.0).max().unwrap_or(1);
    let low = points().map(|point| point.1.floor() as i32).min().unwrap_or(0);
    let high = points().map(|point| point.1.ceil() as i32).max().unwrap_or(0).max(low + 1);
    let x = |free: usize| LEFT + (RIGHT - LEFT) * free as f64 / most_free as f64;
    let y = |power: f64| BOTTOM - (BOTTOM - TOP) * (power - f64::from(low)) / f64::from(high - low);
    let longest = plotted.methods().map(|(_, it)| method_name(text, it).chars().count()).max();
    let width = RIGHT + 66.0 + LETTER * longest.unwrap_or(0) as f64;
    let [ink, grid] = [Palette::LIGHT.text, Palette::LIGHT.grid].map(|colour| colour.to_hex());

    writeln!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{HEIGHT}" viewBox="0 0 {width} {HEIGHT}" font-family="Inter, 'Inter Variable', 'Segoe UI', 'DejaVu Sans', sans-serif" font-size="13" fill="{ink}"><rect width="100%" height="100%" fill="white"/><text x="20" y="30" font-size="15" font-weight="600">{}</text><text x="{}" y="{}" text-anchor="middle">{}</text>"#,
        plotted.title(text),
        LEFT.midpoint(RIGHT),
        BOTTOM + 42.0,
        text.say("free-cells"),
    )?;
    for power in (low..=high).map(f64::from) {
        let (y, label) = (y(power), plotted.measure.format(text, 10f64.powf(power)));
        writeln!(
            out,
            r#"<path d="M{LEFT} {y:.1}H{RIGHT}" stroke="{grid}"/><text x="{}" y="{:.1}" text-anchor="end">{label}</text>"#,
            LEFT - 8.0,
            y + 4.0
        )?;
    }
    for free in (0..=most_free).step_by(1 + most_free / 13) {
        writeln!(
            out,
            r#"<text x="{:.1}" y="{}" text-anchor="middle">{free}</text>"#,
            x(free),
            BOTTOM + 20.0
        )?;
    }
    for (row, ((index, method), curve)) in plotted.methods().zip(&curves).enumerate() {
        let (colour, dashes) =
            (Palette::LIGHT.series(index).to_hex(), DASHES[index % DASHES.len()]);
        let path: String =
            curve.iter().map(|&(free, power)| format!("{:.1},{:.1} ", x(free), y(power))).collect();
        let legend = TOP + 10.0 + 24.0 * row as f64;
        writeln!(
            out,
            r#"<g fill="none" stroke="{colour}" stroke-width="2" stroke-dasharray="{dashes}"><polyline points="{path}"/><path d="M{} {legend}h30"/></g><text x="{}" y="{}">{}</text>"#,
            RIGHT + 16.0,
            RIGHT + 54.0,
            legend + 4.0,
            method_name(text, method),
        )?;
        for &(free, power) in curve {
            writeln!(
                out,
                r#"<circle cx="{:.1}" cy="{:.1}" r="2.6" fill="{colour}"/>"#,
                x(free),
                y(power)
            )?;
        }
    }
    writeln!(out, "</svg>")
}
