//! A diagram as text for a forum.

use super::options::Diagram;
use crate::game::Match;
use crate::rules::{Cell, Variant};
use crate::support::printable;

impl Diagram {
    /// The marks with coordinates and the last move in brackets, below a line that names the board,
    /// the rule and the side to move. [`TextDiagram`](crate::formats::TextDiagram) reads it back.
    /// The caption stands first, in quotes, and a forbidden point is `*`.
    pub fn text(&self, game: &Match) -> String {
        let scene = self.last_scene(game);
        let region = self.region(&scene);
        let (state, rules) = (&scene.state, game.rules());
        let suffix = state.suffix().map(|suffix| format!(" @{suffix}")).unwrap_or_default();
        let letter = |column| format!(" {}", Cell::at(column, 0).letter());
        let letters: String = region.columns.clone().map(letter).collect();
        let mut lines = vec![format!("{rules} {}, {} to move{suffix}", rules.rule(), state.turn())];
        if !self.caption.trim().is_empty() {
            lines.insert(0, format!("“{}”", printable(&self.caption.trim().replace('\n', " "))));
        }
        for row in region.rows.clone().rev() {
            let mut line = format!("{:>2} ", row + 1);
            let mut gap = ' ';
            for cell in region.columns.clone().map(|column| Cell::at(column, row)) {
                let is_last = scene.last_move == Some(cell);
                line.push(if is_last { '(' } else { gap });
                line += &state.mark_at(cell).map_or(
                    if scene.forbidden.contains(&cell) { "*" } else { "." }.into(),
                    |mark| mark.to_string(),
                );
                gap = if is_last { ')' } else { ' ' };
            }
            lines.push(format!("{line}{gap}").trim_end().into());
        }
        lines.push(format!("   {letters}\n"));
        lines.join("\n")
    }
}
