//! Which tab is open.

use bevy::prelude::*;

use super::stage::Stage;

pub fn plugin(app: &mut App) {
    app.init_state::<Screen>().add_message::<Show>();
    app.add_systems(Update, switch.in_set(Stage::Apply));
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Screen {
    #[default]
    Play,
    Puzzles,
    Study,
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
        self.shows_board() && self != Self::Puzzles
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
