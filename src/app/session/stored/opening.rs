//! Lays the table at the start, from what is stored and what the flags ask for.

use bevy::prelude::*;
use tictactree::game::Player;
use tictactree::{Mark, Rule, Rules};

use super::autosave;
use crate::app::services::queue::MessageQueue;
use crate::app::services::storage::Folders;
use crate::app::session::events::Request;
use crate::app::session::mode::Mode;
use crate::app::session::setup::Setup;
use crate::app::session::state::{Seed, Table, seat_by_marks};

/// What the command line asks for.
pub struct LaunchOptions {
    pub board: Option<Rules>,
    pub rule: Option<Rule>,
    /// Who has X and O.
    pub players: [Option<Player>; 2],
    pub seed: Option<u64>,
    /// A file is being read, and replaces the game only if that succeeds.
    pub opens_file: bool,
}

impl LaunchOptions {
    fn rules(&self, usual: Rules) -> Rules {
        // `--exact` alone keeps the last board. The flags were checked, so a named board fits.
        let board =
            self.board.or(self.rule.filter(|&rule| rule != Rule::Standard).map(Rules::usual));
        let rules = board.unwrap_or(usual);
        self.rule.and_then(|rule| rules.with_rule(rule).ok()).unwrap_or(rules)
    }

    fn setup(&self, usual: Setup) -> Setup {
        let player = |mark: Mark| self.players[mark.index()].unwrap_or(usual.players[mark.index()]);
        let players = Mark::BOTH.map(player);
        let rules = self.rules(usual.rules);
        // A game that the flags describe is the same game every time: X begins.
        match self.names_a_game() || players != usual.players {
            true => Setup {
                rules,
                players,
                is_matched: usual.is_matched && self.players == [None; 2],
                ..Setup::default()
            },
            false => usual,
        }
    }

    fn names_a_game(&self) -> bool {
        self.board.is_some() || self.rule.is_some() || self.seed.is_some()
    }

    fn allow(&self, stored: &Table) -> bool {
        let names_players = self.players.iter().any(Option::is_some);
        let can_go_on = self.setup(stored.setup) == stored.setup && stored.mover().is_some();
        !self.names_a_game() && (!names_players || can_go_on)
    }
}

/// Puts the stored game on the table. If the flags ask for another, the first frame starts that,
/// which sends the stored one to the list.
pub fn open_table(app: &mut App, options: &LaunchOptions) {
    let world = app.world();
    let claimed = world
        .get_resource::<Folders>()
        .and_then(|it| autosave::claim(it, world.resource::<MessageQueue>()));
    let (autosave, stored) = claimed.unzip();
    let stored = stored.flatten();
    let starts_anew =
        !options.opens_file && stored.as_ref().is_some_and(|(it, _)| !options.allow(it));
    let seed = Seed::given_or_random(options.seed);
    let (mut table, mut mode) = stored
        .unwrap_or_else(|| (Table::new(options.setup(Setup::default()), seed), Mode::Playing));
    let setup = options.setup(table.setup);
    if (setup.rules, setup.players) != (table.setup.rules, table.setup.players) {
        table.score = default();
    }
    table.setup = setup;
    table.seed = seed;
    if options.opens_file {
        if options.players.iter().any(Option::is_some) {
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
