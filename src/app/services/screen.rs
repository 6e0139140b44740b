//! Which tab is open, which of Study's pages, and which game is on the board.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::overlay::{Layout, Overlay};
use super::stage::Stage;

pub fn plugin(app: &mut App) {
    app.init_state::<Screen>().add_message::<Show>();
    app.init_state::<StudyPage>().add_message::<ShowStudy>();
    app.add_systems(Update, (switch, switch_page).chain().in_set(Stage::Apply));
    app.init_resource::<Focus>();
    for wanted in [Focus::Live, Focus::Studied] {
        app.add_systems(OnEnter(wanted.screen()), move |mut focus: ResMut<Focus>| *focus = wanted);
    }
}

/// Whose game the board shows. The other tabs keep that of Play or Study, whichever was open last.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Focus {
    #[default]
    Live,
    Studied,
}

impl Focus {
    pub fn screen(self) -> Screen {
        if self == Self::Live { Screen::Play } else { Screen::Study }
    }
}

/// A key changes only the game that is in sight.
pub fn shows_match(world: &World) -> bool {
    Screen::of(world).shows_match()
}

pub fn shows_live(world: &World) -> bool {
    shows_match(world) && *world.resource::<Focus>() == Focus::Live
}

pub fn shows_studied(world: &World) -> bool {
    shows_match(world) && *world.resource::<Focus>() == Focus::Studied
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Screen {
    #[default]
    Play,
    Learn,
    Study,
    /// Study's position editor, which has no tab of its own.
    Editor,
    Lab,
    Games,
    Options,
}

impl Screen {
    pub fn shows_board(self) -> bool {
        self != Self::Lab
    }

    /// Whether the board shows the live game or the studied one.
    pub fn shows_match(self) -> bool {
        !matches!(self, Self::Lab | Self::Learn | Self::Editor)
    }

    pub fn tab(self) -> Self {
        if self == Self::Editor { Self::Study } else { self }
    }

    pub fn of(world: &World) -> Self {
        *world.resource::<State<Self>>().get()
    }
}

/// Asks for a tab.
#[derive(Message, Clone, Copy, Debug)]
pub struct Show(pub Screen);

fn switch(mut requests: MessageReader<Show>, mut next: ResMut<NextState<Screen>>) {
    if let Some(&Show(screen)) = requests.read().last() {
        NextState::set_if_neq(&mut next, screen);
    }
}

/// It outlasts a visit to another tab, so it is no sub-state of the screen.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum StudyPage {
    #[default]
    Review,
    Engine,
    Notes,
    Games,
    Book,
}

/// Asks for the Study tab, at this page.
#[derive(Message, Clone, Copy, Debug)]
pub struct ShowStudy(pub StudyPage);

#[derive(SystemParam)]
pub struct Studying<'w> {
    pub screen: Res<'w, State<Screen>>,
    page: Res<'w, State<StudyPage>>,
    overlay: Res<'w, Overlay>,
}

impl Studying<'_> {
    /// `None` while another screen is open.
    pub fn page(&self) -> Option<StudyPage> {
        (*self.screen.get() == Screen::Study).then_some(*self.page.get())
    }

    pub fn is_wide(&self) -> bool {
        self.overlay.layout == Layout::Wide
    }

    /// On a wide screen the review and the engine are always in sight.
    pub fn shows(&self, page: StudyPage) -> bool {
        let is_pinned = self.is_wide() && matches!(page, StudyPage::Review | StudyPage::Engine);
        self.page().is_some_and(|open| open == page || is_pinned)
    }
}

fn switch_page(
    mut requests: MessageReader<ShowStudy>,
    mut next_screen: ResMut<NextState<Screen>>,
    mut next_page: ResMut<NextState<StudyPage>>,
) {
    if let Some(&ShowStudy(page)) = requests.read().last() {
        NextState::set_if_neq(&mut next_screen, Screen::Study);
        NextState::set_if_neq(&mut next_page, page);
    }
}
