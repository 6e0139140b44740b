mod lessons;
mod practice;
mod timing;
mod tree;

use super::tree::view::TreeView;
use super::{Example, Subject, SubjectRequest, TreeLab};
use crate::app::services::screen::{Screen, Show};
use crate::app::tests::Rig;

fn has_tree(rig: &Rig) -> bool {
    let lab = rig.get::<TreeLab>();
    lab.first.view().is_some() && !lab.is_recording() && rig.get::<Subject>().generating.is_none()
}

fn view(rig: &Rig) -> &TreeView {
    rig.get::<TreeLab>().first.view().unwrap()
}

fn in_lab(flags: &str, example: Example) -> Rig {
    let mut rig = Rig::new(flags);
    rig.send(Show(Screen::Lab));
    rig.send(SubjectRequest::UseExample(example));
    rig.until(has_tree);
    rig
}
