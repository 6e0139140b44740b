//! A match in the lab's game: the student's weights against the usual ones, or MCTS against alpha-beta.

use std::time::Duration;

use bevy::prelude::*;
use tictactree::game::Standing;
use tictactree::tasks::searches::PlayDuel;
use tictactree::textbook::{Algorithm, Weights};
use tictactree::{Computer, GameState, Limits, Rules, Variant};

use super::subject::state::{Kind, Subject};
use crate::app::services::jobs::{Job, Jobs, perform};
use crate::app::services::redraw::Redraw;

const GAMES: usize = 40;
const EQUAL_TIME: Duration = Duration::from_millis(20);

/// Starts the match, or stops it.
#[derive(Message, Clone, Copy, Debug)]
pub struct DuelRequest;

#[derive(Clone, Copy, PartialEq)]
pub struct Pairing {
    players: [Computer; 2],
    rules: Rules,
}

impl Pairing {
    pub fn of(subject: &Subject) -> Option<Self> {
        let (recipe, rules) = (subject.recipe, subject.board.state.rules());
        let players = match recipe.options.depth {
            _ if subject.kind != Kind::Position => return None,
            _ if recipe.algorithm == Algorithm::Mcts => {
                [Computer::Textbook(Algorithm::Mcts, None), Computer::Deepening]
            }
            Some(depth) if rules.rule().is_in_a_row() => {
                [recipe.options.weights, Weights::USUAL].map(|it| Computer::Weighted(depth, it))
            }
            _ => return None,
        };
        Some(Self { players, rules })
    }

    fn is_timed(self) -> bool {
        self.players[1] == Computer::Deepening
    }

    /// The message that names it.
    pub fn key(self) -> &'static str {
        if self.is_timed() { "duel-time" } else { "duel-weights" }
    }
}

#[derive(Resource, Default)]
pub struct Duel {
    pub job: Option<Job<(), Standing>>,
    /// The last match, with its first player's results so far.
    pub played: Option<(Pairing, Standing)>,
}

pub fn update(
    mut duel: ResMut<Duel>,
    mut requests: MessageReader<DuelRequest>,
    subject: Res<Subject>,
    jobs: Jobs,
    redraw: Res<Redraw>,
) {
    let (Duel { job, played }, pairing) = (&mut *duel, Pairing::of(&subject));
    if let Some((running, (_, standing))) = job.as_mut().zip(played.as_mut()) {
        let has_ended = running.poll().is_some();
        *standing = running.progress().last().unwrap_or(*standing);
        job.take_if(|_| has_ended || played.map(|it| it.0) != pairing);
        // Rarely, since drawing takes processor time from the players.
        redraw.within(Duration::from_millis(250));
    }
    if let Some(pairing) = requests.read().last().and(pairing)
        && job.take().is_none()
    {
        let limits =
            if pairing.is_timed() { Limits::new().with_time(EQUAL_TIME) } else { Limits::new() };
        let task = PlayDuel {
            players: pairing.players,
            start: GameState::new(pairing.rules),
            games: GAMES,
            limits,
        };
        *job = Some(jobs.start_reporting(async |control, report| {
            perform(task, &default(), control, &mut |standing| report(standing)).await;
        }));
        *played = Some((pairing, default()));
        redraw.show_progress();
    }
}
