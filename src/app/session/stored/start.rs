//! Puts the two games on their boards at the start, from what is stored and what the flags ask for.

use bevy::prelude::*;
use tictactree::game::Player;
use tictactree::{Mark, Rule, Rules};

use super::autosave::{self, Stored};
use crate::app::services::queue::MessageQueue;
use crate::app::services::storage::Folders;
use crate::app::session::live::{Live, PlayRequest, Seed, Setup};
use crate::app::session::studied::{Studied, StudyRequest};

/// What the command line asks of the live game.
#[derive(Default)]
pub struct LaunchOptions {
    pub board: Option<Rules>,
    pub rule: Option<Rule>,
    /// Who has X and O.
    pub players: [Option<Player>; 2],
    /// Whether a new game starts in any case.
    pub is_new: bool,
    pub seed: Option<u64>,
    /// Whether a seed alone starts a new game.
    pub seeds_new_game: bool,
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
        if !self.names_a_game() && players == usual.players {
            return usual;
        }
        // A game that the flags describe is the same game every time: X begins.
        let is_matched = usual.is_matched && self.players == [None; 2];
        Setup { rules: self.rules(usual.rules), is_matched, ..default() }.with_players(players)
    }

    fn names_a_game(&self) -> bool {
        self.is_new
            || self.board.is_some()
            || self.rule.is_some()
            || (self.seed.is_some() && self.seeds_new_game)
    }

    fn allow(&self, stored: &Live) -> bool {
        let names_players = self.players.iter().any(Option::is_some);
        let can_go_on = self.setup(stored.setup()) == stored.setup() && stored.mover().is_some();
        !self.names_a_game() && (!names_players || can_go_on)
    }
}

/// If the flags ask for another game than the stored one, the first frame starts that, which sends
/// the stored one to the list.
pub fn open_sessions(world: &mut World, options: &LaunchOptions) {
    let seed = Seed::given_or_random(options.seed);
    let held = world.remove_resource();
    let folders = world.get_resource::<Folders>();
    let claimed =
        folders.and_then(|it| autosave::claim(it, held, seed, world.resource::<MessageQueue>()));
    let (autosave, stored) = claimed.unzip();
    let Stored { live, studied, displaced } = stored.unwrap_or_default();
    let live = match live {
        Some(mut live) if !options.allow(&live) => {
            // A new game takes the next seed.
            live.seed.value = seed.value.wrapping_sub(1);
            world.write_message(PlayRequest::Start(options.setup(live.setup())).confirmed());
            live
        }
        Some(live) => live,
        None => Live::new(options.setup(Setup::default()), seed),
    };
    if let Some(displaced) = displaced {
        world.write_message(StudyRequest::BringBack(Box::new(displaced)));
    }
    if let Some(autosave) = autosave {
        world.insert_resource(autosave);
    }
    world.insert_resource(studied.unwrap_or_else(|| Studied::blank(live.game().rules())));
    world.insert_resource(live);
}
