//! The Lab tab: a search step by step, practice and homework, lessons, and the paper's timing experiment.

mod autosave;
mod clicker;
mod context;
mod duel;
mod homework;
mod lessons;
mod links;
mod page;
mod panel;
mod practice;
mod projector;
mod report;
mod sharing;
mod subject;
#[cfg(test)]
mod tests;
mod timing;
mod tree;
mod undo_row;

use bevy::prelude::*;
pub use homework::state::HomeworkRequest;
pub use lessons::state::LessonRequest;
pub use page::{Page, ShowPage};
pub use panel::{body, canvas, footer};
pub use practice::state::PracticeRequest;
pub use projector::is_projecting;
pub use sharing::{Finding, ShareRequest};
pub use subject::recipe::Recipe;
pub use subject::state::{Subject, SubjectRequest};
pub use timing::state::TimingRequest;
pub use tree::camera::CameraMove;
pub use tree::state::TreeRequest;
#[cfg(test)]
pub use {
    practice::state::Drill, projector::ProjectorRequest, subject::example::Example,
    subject::recipe::Twin, subject::state::Kind, timing::state::Experiment, tree::state::TreeLab,
};

use crate::app::services::stage::Stage;
use crate::app::session::Live;
use crate::app::theme::dialogs::AddDialog;

pub fn plugin(app: &mut App) {
    // Practice's undo outranks the subject's.
    app.add_plugins((page::plugin, projector::plugin, tree::plugin, practice::state::plugin));
    app.add_plugins((subject::state::plugin, homework::state::plugin, lessons::handler::plugin));
    app.add_plugins((timing::plugin, sharing::plugin, links::plugin, autosave::plugin));
    app.add_plugins((practice::graded::plugin, homework::marking::plugin));
    app.init_resource::<duel::Duel>().add_message::<duel::DuelRequest>();
    app.add_dialog(panel::dialogs);
    let runs = (tree::state::update, practice::state::update, timing::state::update, duel::update);
    let is_allowed = |subject: Res<Subject>, page: Res<State<Page>>, live: Res<Live>| {
        !subject.is_withheld(*page.get(), &live)
    };
    let subject = (subject::state::update, subject::state::note_help).chain();
    app.add_systems(Update, (subject, runs.run_if(is_allowed)).chain().in_set(Stage::Follow));
}
