//! Finds the stones of a fair opening.

use bevy::prelude::*;
use tictactree::Cell;
use tictactree::game::Origin;
use tictactree::search::balanced_opening;

use super::events::Request;
use super::match_settings::Opening;
use super::state::{GameId, Table};
use crate::app::services::jobs::{Job, Jobs, finish};
use crate::app::services::stage::Stage;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, deal.in_set(Stage::Request));
}

impl Table {
    /// Whether play waits for the stones.
    pub fn awaits_deal(&self) -> bool {
        self.setup.terms_in_force().opening == Opening::Fair
            && self.game.origin() == Origin::Played
            && self.game.rules() == self.setup.rules
            && self.game.line().is_empty()
    }

    /// How many of the first moves were dealt.
    pub fn dealt_moves(&self) -> usize {
        let can_be_dealt =
            self.game.origin() == Origin::Played && self.game.opening_rule().is_none();
        if can_be_dealt { self.game.given_moves() } else { 0 }
    }

    /// The stones that the next game repeats, with colours exchanged.
    pub fn rematch_stones(&self) -> Option<Vec<Cell>> {
        let stones = self.game.turns_to(self.game.node_after(self.dealt_moves()));
        let stones: Vec<Cell> = stones.filter_map(|turn| turn.played.cell()).collect();
        let is_fair = self.setup.terms_in_force().opening == Opening::Fair
            && self.game.rules() == self.setup.rules;
        (is_fair && !stones.is_empty() && !self.is_rematch && !self.is_barely_begun())
            .then_some(stones)
    }
}

fn deal(
    mut job: Local<Option<Job<Vec<Cell>>>>,
    mut dealt_for: Local<Option<GameId>>,
    table: Res<Table>,
    jobs: Jobs,
    mut requests: MessageWriter<Request>,
) {
    // Stones that are deleted are dealt again.
    dealt_for.take_if(|_| !table.awaits_deal());
    if table.awaits_deal() && dealt_for.replace(table.game_id()) != Some(table.game_id()) {
        let (rules, seed) = (table.game().rules(), table.seed().value);
        *job = Some(jobs.start(move |_| balanced_opening(rules, seed)));
    }
    if let Some((Ok(stones), game)) = finish(&mut job).zip(*dealt_for) {
        requests.write(Request::Deal(stones, game));
    }
}
