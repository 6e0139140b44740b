//! Lays the table at the start, from what is stored and what the flags ask for.

use bevy::prelude::*;
use tictactree::{Mark, Player, Rules};

use super::autosave;
use crate::app::services::post::Post;
use crate::app::services::storage::Folders;
use crate::app::table::events::Request;
use crate::app::table::mode::Mode;
use crate::app::table::state::{Seed, Setup, Table, seat_by_marks};

/// What the command line asks for.
pub struct Wishes {
    pub board: Option<Rules>,
    pub exact: bool,
    /// Who has X and O.
    pub players: [Option<Player>; 2],
    pub seed: Option<u64>,
    /// A file is being read, and replaces the game only if that succeeds.
    pub opens_file: bool,
}

impl Wishes {
    fn setup(&self, usual: Setup) -> Setup {
        let rules = self.board.unwrap_or(usual.rules);
        let player = |mark: Mark| self.players[mark.index()].unwrap_or(usual.players[mark.index()]);
        Setup {
            rules: rules.with_exact(rules.is_exact() || self.exact),
            players: Mark::BOTH.map(player),
        }
    }

    fn allow(&self, stored: &Table) -> bool {
        let names_a_game = self.board.is_some() || self.exact || self.seed.is_some();
        let names_players = self.players.iter().any(Option::is_some);
        let can_go_on = self.setup(stored.setup) == stored.setup && stored.mover().is_some();
        !names_a_game && (!names_players || can_go_on)
    }
}

/// Puts the stored game on the table. If the flags ask for another, the first frame starts that,
/// which sends the stored one to the list.
pub fn open_table(app: &mut App, wishes: &Wishes) {
    let world = app.world();
    let claimed = world
        .get_resource::<Folders>()
        .and_then(|it| autosave::claim(it, world.resource::<Post>()));
    let (autosave, stored) = claimed.unzip();
    let stored = stored.flatten();
    let starts_anew =
        !wishes.opens_file && stored.as_ref().is_some_and(|(it, _)| !wishes.allow(it));
    let seed = Seed::given_or_random(wishes.seed);
    let (mut table, mut mode) =
        stored.unwrap_or_else(|| (Table::new(wishes.setup(Setup::default()), seed), Mode::Playing));
    table.setup = wishes.setup(table.setup);
    table.seed = seed;
    if wishes.opens_file {
        if wishes.players.iter().any(Option::is_some) {
            seat_by_marks(&mut table.game, table.setup.players);
        }
        mode = if mode == Mode::Playing { Mode::Paused } else { mode };
    }
    if starts_anew {
        // A new game takes the next seed.
        table.seed.value = seed.value.wrapping_sub(1);
        app.world_mut().write_message(Request::NewGame);
    }
    if let Some(autosave) = autosave {
        app.insert_resource(autosave);
    }
    app.insert_resource(table).insert_state(mode);
}
