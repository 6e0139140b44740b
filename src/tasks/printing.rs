//! Everything that needs fonts and a renderer, and a teacher's other work. A failure is its message.

use super::task::{Crew, Task, tasks};
use crate::analysis::Searcher;
use crate::game::Match;
use crate::render::{Diagram, raster};
use crate::support::{Control, Language};
use crate::teaching::{ClassList, Gradebook, HandedIn, Homework, Key, Printed, Shape};

fn worded(error: impl ToString) -> String {
    error.to_string()
}

tasks! { Crew::Printing, |searcher, control, report|
    /// [`raster::pixels`]: the width and the height, and premultiplied RGBA.
    DrawPixels { svg: Vec<u8> } -> Result<([usize; 2], Vec<u8>), String>, () => {
        let pixels = raster::pixels(&svg).map_err(worded)?;
        Ok(([pixels.width(), pixels.height()].map(|side| side as usize), pixels.take()))
    }

    /// [`raster::png`]
    DrawPng { svg: Vec<u8> } -> Result<Vec<u8>, String>, () => {
        raster::png(&svg).map_err(worded)
    }

    /// [`Diagram::write_gif`]
    DrawGif { diagram: Diagram, game: Match } -> Result<Vec<u8>, String>, () => {
        let mut gif = Vec::new();
        diagram.write_gif(&game, &mut gif).map_err(worded)?;
        Ok(gif)
    }

    /// [`Homework::print`]. With a `title`, it is graded.
    PrintHomework { class: ClassList, shape: Shape, seed: u64, language: Language, title: Option<String> } -> Result<Printed, String>, () => {
        let homework = Homework::new(&class, shape, seed).map_err(worded)?;
        title.into_iter().fold(homework, |it, title| it.graded(title, None)).print(language).map_err(worded)
    }

    /// [`HandedIn::in_archive`]
    Unpack { archive: Vec<u8> } -> Result<Vec<HandedIn>, String>, () => {
        HandedIn::in_archive(&archive).map_err(worded)
    }

    /// [`Key::grade`]
    GradeHomework { key: Key, files: Vec<HandedIn>, language: Language } -> Gradebook, () => {
        key.grade(&files, language)
    }
}
