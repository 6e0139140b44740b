//! lessons.json: what has been done to the lessons, from which they are worked out.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::slide::{Lesson, Scene, Slide};
use crate::app::lab::subject::recipe::Twin;
use crate::app::lab::subject::state::Exhibit;
use crate::app::lab::subject::words::{StoredProblem, StoredRecipe};
use crate::app::services::phrase::phrase;
use crate::app::services::storage::Entry;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "change", rename_all = "lowercase")]
pub enum Change {
    /// The time is also the slide's id.
    Add {
        time: String,
        lesson: String,
        title: String,
        note: String,
        step: Option<usize>,
        search: Box<Search>,
        #[serde(default)]
        scene: Scene,
    },
    /// Gives a slide other words, and with a search also that and its step. Removing the change, by
    /// its time, takes it back.
    Edit {
        time: String,
        slide: String,
        title: String,
        note: String,
        step: Option<usize>,
        search: Option<Box<Search>>,
    },
    Remove {
        time: String,
        slide: String,
        /// It takes an earlier removal back.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        undo: bool,
    },
    /// Exchanges a slide with the one before it.
    Raise { time: String, slide: String },
}

impl Entry for Change {
    const FILE: &str = "lessons.json";
}

/// An exhibit as it is stored.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Search {
    #[serde(flatten)]
    problem: StoredProblem,
    #[serde(flatten)]
    recipe: StoredRecipe,
    depth: Option<usize>,
    beside: Option<Twin>,
    numbered: bool,
}

impl Search {
    pub fn new(Exhibit { problem, recipe, twin, is_numbered }: Exhibit) -> Self {
        Self {
            problem: StoredProblem(problem),
            recipe: StoredRecipe::new(recipe),
            depth: recipe.options.depth,
            beside: twin,
            numbered: is_numbered,
        }
    }

    pub fn exhibit(&self) -> Exhibit {
        Exhibit {
            problem: self.problem.0.clone(),
            recipe: self.recipe.with_depth(self.depth),
            twin: self.beside,
            is_numbered: self.numbered,
        }
    }
}

/// The lessons after all the `changes`, the oldest first.
pub fn replay(changes: &[Change]) -> Vec<Lesson> {
    let mut lessons: Vec<Lesson> = Vec::new();
    // Removed slides keep their places to the end, since an undo may bring them back.
    let mut removed = HashSet::new();
    let is_kept = |slide: &Slide, removed: &HashSet<&String>| {
        slide.id.as_ref().is_none_or(|id| !removed.contains(id))
    };
    for change in changes {
        match change {
            Change::Add { time, lesson, title, note, step, search, scene } => {
                let [title, note] = [title, note].map(|text| phrase("verbatim").with("text", text));
                let slide = Slide {
                    id: Some(time.clone()),
                    title,
                    note,
                    scene: *scene,
                    exhibit: search.exhibit(),
                    step: *step,
                };
                match lessons.iter_mut().find(|it| it.name.as_ref() == Some(lesson)) {
                    Some(known) => known.slides.push(slide),
                    None => {
                        lessons.push(Lesson { name: Some(lesson.clone()), slides: vec![slide] })
                    }
                }
            }
            Change::Remove { slide, undo: false, .. } => _ = removed.insert(slide),
            Change::Remove { slide, undo: true, .. } => _ = removed.remove(slide),
            Change::Edit { .. } => {}
            Change::Raise { slide, .. } if removed.contains(slide) => {}
            Change::Raise { slide, .. } => {
                for Lesson { slides, .. } in &mut lessons {
                    if let Some(place) = slides.iter().position(|it| it.id.as_ref() == Some(slide))
                        && let Some(above) =
                            slides[..place].iter().rposition(|it| is_kept(it, &removed))
                    {
                        slides.swap(above, place);
                    }
                }
            }
        }
    }
    for change in changes {
        let Change::Edit { time, slide, title, note, step, search } = change else { continue };
        let mut slides = lessons.iter_mut().flat_map(|lesson| &mut lesson.slides);
        if let Some(slide) =
            slides.find(|it| it.id.as_ref() == Some(slide) && !removed.contains(time))
        {
            [slide.title, slide.note] =
                [title, note].map(|text| phrase("verbatim").with("text", text));
            if let Some(search) = search {
                (slide.exhibit, slide.step) = (search.exhibit(), *step);
            }
        }
    }
    lessons.iter_mut().for_each(|lesson| lesson.slides.retain(|it| is_kept(it, &removed)));
    lessons.retain(|lesson| !lesson.slides.is_empty());
    lessons
}
