//! Finds the stones of a fair opening.

use bevy::prelude::*;
use tictactree::Cell;
use tictactree::game::Origin;
use tictactree::tasks::searches::DealOpening;

use super::match_settings::Opening;
use super::requests::PlayRequest;
use super::state::Live;
use crate::app::services::jobs::{Job, Jobs, finish};
use crate::app::services::stage::Stage;
use crate::app::session::mode::Mode;
use crate::app::session::state::GameId;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, deal.in_set(Stage::Request));
}

impl Live {
    /// The stones that the next game repeats, with colours exchanged.
    pub fn rematch_stones(&self) -> Option<Vec<Cell>> {
        let stones = self.game.turns_to(self.game.node_after(self.dealt_moves()));
        let stones: Vec<Cell> = stones.filter_map(|turn| turn.played.cell()).collect();
        let is_fair = self.setup.settings_in_force().opening == Opening::Fair
            && self.game.origin() == Origin::Played;
        (is_fair && !stones.is_empty() && !self.is_rematch && !self.is_barely_begun())
            .then_some(stones)
    }
}

fn deal(
    mut job: Local<Option<Job<Vec<Cell>>>>,
    mut dealt_for: Local<GameId>,
    live: Res<Live>,
    jobs: Jobs,
    mut requests: MessageWriter<PlayRequest>,
) {
    let game = live.game_id();
    if live.mode == Mode::Dealing && std::mem::replace(&mut *dealt_for, game) != game {
        let (start, seed) = (live.game.start().clone(), live.seed.value);
        *job = Some(jobs.run(DealOpening { start, seed }));
    }
    if let Some(Ok(stones)) = finish(&mut job) {
        requests.write(PlayRequest::Deal(stones, *dealt_for));
    }
}
