//! A match as a picture.

use std::io::{self, Write};

use crate::game::Match;
use crate::render::picture;

impl Match {
    /// Draws the position at the cursor as SVG, with coordinates, a caption, and move numbers if
    /// asked. A pass takes up a number.
    ///
    /// # Errors
    /// Writing to `out` fails.
    pub fn write_svg(&self, caption: &str, numbers: bool, out: &mut dyn Write) -> io::Result<()> {
        let moves: Vec<_> = self
            .turns_to(self.cursor())
            .filter(|turn| turn.played.is_numbered())
            .map(|turn| turn.played.cell())
            .collect();
        picture::diagram(out, self.state(), &moves, caption, numbers)
    }
}
