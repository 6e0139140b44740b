//! Puts one profile's games away, and another's on the boards.

use bevy::prelude::*;

use super::start::{LaunchOptions, open_sessions};
use crate::app::services::notices::Notice;
use crate::app::services::phrase::phrase;
use crate::app::services::profiles::{ProfileSwitched, Profiles};
use crate::app::services::redraw::Redraw;
use crate::app::services::storage::{Disk, Folders, Reload};

pub fn plugin(app: &mut App) {
    let is_due = |profiles: Res<Profiles>, folders: Option<Res<Folders>>, redraw: Res<Redraw>| {
        let is_due = folders.is_some_and(|it| it.profile != profiles.chosen);
        is_due.then(|| redraw.now()).is_some()
    };
    // After the frame's last write has been queued, and before the next frame reads the files again.
    app.add_systems(Last, switch.run_if(is_due));
}

fn switch(world: &mut World) {
    world.resource::<Disk>().flush();
    world.resource_mut::<Folders>().profile = world.resource::<Profiles>().chosen;
    open_sessions(world, &LaunchOptions::default());
    world.write_message(Reload);
    world.write_message(ProfileSwitched);
    world.write_message(Notice::Undone);
    let current = world.resource::<Profiles>().current();
    let news = current.map(|it| Notice::News(phrase("now-playing").with("name", &it.name)));
    world.write_message_batch(news);
}
