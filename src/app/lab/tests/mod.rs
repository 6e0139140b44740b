mod autosave;
mod graded;
mod later_searches;
mod lessons;
mod links;
mod practice;
mod timing;
mod touch;
mod tree;
mod undo;

use bevy::prelude::Message;
use tictactree::teaching::{Field, Work};
use tictactree::textbook::tree::NodeId;

use super::practice::state::{Attempt, PracticeRequest, Practising};
use super::subject::state::Generator;
use super::tree::view::TreeView;
use super::{Example, SubjectRequest, TreeLab};
use crate::app::services::screen::{Screen, Show};
use crate::app::tests::Rig;

fn has_tree(rig: &Rig) -> bool {
    let lab = rig.get::<TreeLab>();
    lab.first.view().is_some() && !lab.is_recording() && rig.get::<Generator>().0.is_none()
}

fn view(rig: &Rig) -> &TreeView {
    rig.get::<TreeLab>().first.view().unwrap()
}

/// Sends `request`, and runs until all that follows from it has been done.
fn ask(rig: &mut Rig, request: impl Message) {
    rig.send(request);
    rig.until(|rig| rig.get::<Generator>().0.is_none());
    (0..2).for_each(|_| rig.app.update());
}

fn attempt(rig: &Rig) -> &Attempt {
    rig.get::<Practising>().attempt.as_ref().unwrap()
}

/// Writes `value` at the root, and cuts the last move. Returns the work.
fn fill_in(rig: &mut Rig, value: &str) -> Work {
    let last = attempt(rig).practice.tree.ids().last().unwrap();
    ask(rig, PracticeRequest::Write(NodeId::ROOT, Field::Value, value.into()));
    ask(rig, PracticeRequest::ToggleCut(last));
    let work = attempt(rig).work.clone();
    assert_eq!(work.entry(NodeId::ROOT, Field::Value), value);
    work
}

fn in_lab(flags: &str, example: Example) -> Rig {
    let mut rig = Rig::new(flags);
    rig.send(Show(Screen::Lab));
    rig.send(SubjectRequest::UseExample(example));
    rig.until(has_tree);
    rig
}
