//! Who plays the next game, and who begins it.

use tictactree::game::{Origin, Player, Standing};
use tictactree::{Cell, Computer, Mark, Rules, Variant};

use super::Dealer;
use crate::app::services::settings::is_gomoku;
use crate::app::session::events::GameEvent;
use crate::app::session::match_settings::MatchSettings;
use crate::app::session::mode::Mode;
use crate::app::session::setup::{FirstMove, Setup};
use crate::app::session::state::{Table, seat_by_marks};

impl Dealer<'_> {
    pub(super) fn start(&mut self, setup: Setup) {
        // Before the names can change places.
        if self.table.is_worth_listing() {
            self.list_game();
        }
        self.change_setup(setup);
        // In gomoku Black begins, so whoever is to begin takes Black.
        if is_gomoku(setup.rules) && setup.starter == Mark::O {
            self.exchange_marks();
            self.table.setup.starter = Mark::X;
        }
        self.clear_table();
        self.mode = Mode::Playing;
        self.events.push(GameEvent::Started);
    }

    /// A fair opening is played twice, the second time with colours exchanged.
    pub(super) fn start_next(&mut self) {
        let Some(stones) = self.table.rematch_stones() else {
            return self.start(self.next_setup());
        };
        self.start(Setup { starter: Mark::O, ..self.table.setup });
        self.deal(&stones);
        self.table.is_rematch = true;
    }

    pub(super) fn deal(&mut self, stones: &[Cell]) {
        let game = &mut self.table.game;
        let dealt =
            stones.iter().take_while(|&&cell| game.play_as(None, cell.into()).is_ok()).count();
        game.set_given_moves(dealt);
    }

    pub(super) fn set_terms(&mut self, rules: Rules, terms: MatchSettings) -> Option<()> {
        let needs_new_game = self.table.needs_new_game_for(rules, terms);
        self.table.setup.terms = terms;
        needs_new_game.then(|| self.start(Setup { rules, ..self.next_setup() }))
    }

    /// Starts alternate only after a game that was really played.
    pub(super) fn next_setup(&self) -> Setup {
        let Table { setup, game, .. } = &*self.table;
        match setup.alternates && game.origin() == Origin::Played && !self.table.is_barely_begun() {
            true => Setup { starter: game.start().turn().opponent(), ..*setup },
            false => *setup,
        }
    }

    /// Whether the game can be begun again under a new set-up, with nothing lost.
    fn is_unbegun(&self) -> bool {
        self.table.game.origin() == Origin::Played
            && self.table.is_barely_begun()
            && self.table.file.is_none()
    }

    pub(super) fn seat(&mut self, players: [Player; 2]) -> Option<()> {
        let setup = self.table.setup;
        let is_change = self.table.players() != players;
        let holders = players;
        let players = Mark::BOTH.map(|mark| holders[self.table.at_start(mark).index()]);
        let [were_people, are_people] = [setup.players, players].map(|it| it == [Player::Human; 2]);
        let setup = match (were_people, are_people) {
            // Two people take turns to begin, unless they say otherwise.
            (false, true) => Setup { players, alternates: true, is_matched: false, ..setup },
            (true, false) => {
                let starter = if players[0] == Player::Human { Mark::X } else { Mark::O };
                Setup { players, starter, alternates: false, ..setup }
            }
            _ => Setup { players, ..setup },
        };
        // The new opponent makes its own first move, so that the whole game is its own.
        let begins_otherwise = self.table.game.ply() > self.table.dealt_moves()
            || self.table.game.start().turn() != setup.starter;
        if is_change && self.is_unbegun() && self.table.has_person() && begins_otherwise {
            self.start(setup);
        } else {
            seat_by_marks(&mut self.table.game, holders);
            self.change_setup(setup);
        }
        is_change.then_some(())
    }

    pub(super) fn seat_opponent(&mut self, computer: Computer, is_matched: bool) -> Option<()> {
        let computer = Player::Computer(computer);
        self.table.setup.is_matched = is_matched;
        self.seat(match self.table.players() {
            [Player::Human, Player::Human] => [Player::Human, computer],
            players => {
                players.map(|player| if player == Player::Human { player } else { computer })
            }
        })
    }

    /// A game that is under way goes on as it began.
    pub(super) fn set_first_move(&mut self, first_move: FirstMove) -> Option<()> {
        let setup = &mut self.table.setup;
        setup.alternates = first_move == FirstMove::InTurn;
        let FirstMove::Always(starter) = first_move else { return None };
        setup.starter = starter;
        let is_due = self.is_unbegun() && self.table.game.start().turn() != starter;
        is_due.then(|| self.start(self.table.setup))
    }

    /// Whoever was to begin still does, with the other mark. In gomoku Black still does.
    pub(super) fn swap_sides(&mut self) {
        let setup = self.table.setup;
        if is_gomoku(setup.rules) {
            return self.start(Setup { starter: Mark::O, ..setup });
        }
        let starter = self.next_setup().starter.opponent();
        self.exchange_marks();
        self.start(Setup { starter, ..self.table.setup });
    }

    fn exchange_marks(&mut self) {
        let Table { setup, score, names, .. } = &mut *self.table;
        setup.players.reverse();
        names.reverse();
        std::mem::swap(&mut score.wins, &mut score.losses);
    }

    /// A score is between two players at one game.
    fn change_setup(&mut self, setup: Setup) {
        let before = std::mem::replace(&mut self.table.setup, setup);
        if (before.rules, before.players) != (setup.rules, setup.players) {
            self.table.score = Standing::default();
        }
    }
}
