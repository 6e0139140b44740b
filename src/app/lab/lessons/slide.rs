use crate::app::lab::page::Page;
use crate::app::lab::subject::state::Exhibit;
use crate::app::lab::tree::run::Run;
use crate::app::services::phrase::Phrase;

#[derive(Clone, Debug, PartialEq)]
pub struct Slide {
    /// What tells a stored slide from all others.
    pub id: Option<String>,
    pub title: Phrase,
    pub note: Phrase,
    pub page: Page,
    pub exhibit: Exhibit,
    /// The step at which it opens, or else it opens on the finished search.
    pub step: Option<usize>,
}

impl Slide {
    /// Whether `run` stands where the slide opens.
    pub fn opens_at(&self, run: &Run) -> bool {
        self.step.map_or(run.is_over(), |step| run.step() == step)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Lesson {
    /// `None` for the lesson on the paper.
    pub name: Option<String>,
    pub slides: Vec<Slide>,
}
