//! Which tab is open, and which of Study's pages.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::stage::Stage;

pub fn plugin(app: &mut App) {
    app.init_state::<Screen>().add_message::<Show>();
    app.init_state::<StudyPage>().add_message::<ShowStudy>();
    app.add_systems(Update, (switch, switch_page).chain().in_set(Stage::Apply));
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Screen {
    #[default]
    Play,
    Puzzles,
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

    /// Whether the board shows the match on the table.
    pub fn shows_table(self) -> bool {
        self.shows_board() && !self.borrows_board()
    }

    /// Whether the board shows something else.
    pub fn borrows_board(self) -> bool {
        matches!(self, Self::Puzzles | Self::Editor)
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
}

/// Asks for the Study tab, at this page.
#[derive(Message, Clone, Copy, Debug)]
pub struct ShowStudy(pub StudyPage);

#[derive(SystemParam)]
pub struct Studying<'w> {
    pub screen: Res<'w, State<Screen>>,
    page: Res<'w, State<StudyPage>>,
}

impl Studying<'_> {
    /// `None` while another screen is open.
    pub fn page(&self) -> Option<StudyPage> {
        (*self.screen.get() == Screen::Study).then_some(*self.page.get())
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
