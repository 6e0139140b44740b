//! Which of the lab's pages is open.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::app::services::screen::Screen;
use crate::app::services::stage::Stage;

pub fn plugin(app: &mut App) {
    app.init_state::<Page>().add_message::<ShowPage>();
    app.add_systems(Update, switch.in_set(Stage::Apply));
}

/// It outlasts a visit to another tab, so it is no sub-state of the screen.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Page {
    #[default]
    Tree,
    Practice,
    Timing,
}

#[derive(Message, Clone, Copy, Debug)]
pub struct ShowPage(pub Page);

#[derive(SystemParam)]
pub struct OpenPage<'w> {
    screen: Res<'w, State<Screen>>,
    page: Res<'w, State<Page>>,
}

impl OpenPage<'_> {
    /// `None` while another tab is open.
    pub fn get(&self) -> Option<Page> {
        (*self.screen.get() == Screen::Lab).then_some(*self.page.get())
    }
}

pub fn shows(world: &World, page: Page) -> bool {
    Screen::of(world) == Screen::Lab && *world.resource::<State<Page>>().get() == page
}

pub fn shows_tree(world: &World) -> bool {
    shows(world, Page::Tree)
}

fn switch(mut requests: MessageReader<ShowPage>, mut next: ResMut<NextState<Page>>) {
    if let Some(&ShowPage(page)) = requests.read().last() {
        NextState::set_if_neq(&mut next, page);
    }
}
