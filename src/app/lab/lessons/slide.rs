use crate::app::lab::page::Page;
use crate::app::lab::subject::state::Exhibit;
use crate::app::lab::tree::run::Run;
use crate::app::services::phrase::Phrase;

/// What a slide shows of its exhibit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Scene {
    #[default]
    Tree,
    Table,
    Plot,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Slide {
    /// What tells a stored slide from all others.
    pub id: Option<String>,
    pub title: Phrase,
    pub note: Phrase,
    pub scene: Scene,
    pub exhibit: Exhibit,
    /// The step at which it opens, or else it opens on the finished search.
    pub step: Option<usize>,
}

impl Slide {
    pub fn page(&self) -> Page {
        if self.scene == Scene::Tree { Page::Tree } else { Page::Timing }
    }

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
