use std::ops::Deref;
use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use tictactree::Control;

use crate::app::table::computer::Thinking;
use crate::app::table::hint::Hinting;
use crate::app::table::state::AtTable;
use crate::app::theme::toolkit::Toolkit;

/// A search shows its progress, and can be hurried, once it has taken this long.
const LONG_THOUGHT: Duration = Duration::from_millis(350);

/// The toolkit, with all that a panel can show of the table.
#[derive(SystemParam)]
pub struct TableView<'w> {
    kit: Toolkit<'w>,
    pub table: AtTable<'w>,
    pub hinting: Res<'w, Hinting>,
    thinking: Res<'w, Thinking>,
}

impl<'w> Deref for TableView<'w> {
    type Target = Toolkit<'w>;

    fn deref(&self) -> &Toolkit<'w> {
        &self.kit
    }
}

impl TableView<'_> {
    pub fn long_search(&self) -> Option<&Control> {
        let search = self.thinking.search.as_ref();
        search.filter(|search| search.age() > LONG_THOUGHT).map(|search| &search.control)
    }
}
