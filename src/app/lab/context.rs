use std::ops::Deref;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::subject::Subject;
use super::timing::state::Experiment;
use super::tree::state::TreeLab;
use crate::app::theme::toolkit::Toolkit;

/// The toolkit, with all that the lab's panels show.
#[derive(SystemParam)]
pub struct Lab<'w> {
    kit: Toolkit<'w>,
    pub subject: Res<'w, Subject>,
    pub tree: Res<'w, TreeLab>,
    pub experiment: Res<'w, Experiment>,
}

impl<'w> Deref for Lab<'w> {
    type Target = Toolkit<'w>;

    fn deref(&self) -> &Toolkit<'w> {
        &self.kit
    }
}
