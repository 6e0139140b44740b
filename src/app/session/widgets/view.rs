use std::ops::Deref;
use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use tictactree::game::Player;
use tictactree::rules::GameResult;
use tictactree::{Control, Level};

use crate::app::session::computer::Thinking;
use crate::app::session::hint::Hinting;
use crate::app::session::state::AtTable;
use crate::app::theme::context::UiContext;
use crate::app::theme::face::Mood;

/// A search shows its progress, and can be hurried, once it has taken this long.
const LONG_THOUGHT: Duration = Duration::from_millis(350);

/// The toolkit, with all that a panel can show of the table.
#[derive(SystemParam)]
pub struct SessionView<'w> {
    cx: UiContext<'w>,
    pub table: AtTable<'w>,
    pub hinting: Res<'w, Hinting>,
    thinking: Res<'w, Thinking>,
}

impl<'w> Deref for SessionView<'w> {
    type Target = UiContext<'w>;

    fn deref(&self) -> &UiContext<'w> {
        &self.cx
    }
}

impl SessionView<'_> {
    /// The face of the computer that plays against the person.
    pub fn opponents_face(&self) -> Option<(Level, Mood)> {
        let mark = self.table.lone_person()?.opponent();
        let Player::Computer(computer) = self.table.game().player(mark) else { return None };
        let mood = match self.table.result_shown().map(GameResult::winner) {
            Some(Some(winner)) if winner == mark => Mood::Pleased,
            Some(Some(_)) => Mood::Worried,
            Some(None) => Mood::Calm,
            None if self.table.computer_to_move().is_some() => Mood::Thinking,
            None => self.thinking.mood(),
        };
        Some((Level::nearest(computer.rating()?), mood))
    }

    pub fn long_search(&self) -> Option<&Control> {
        let search = self.thinking.search.as_ref();
        search
            .filter(|search| search.age() > LONG_THOUGHT && self.table.can_hurry())
            .map(|search| &search.control)
    }
}
