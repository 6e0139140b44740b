//! Links to puzzles.

use bevy::prelude::*;
use tictactree::Puzzle;
use tictactree::formats::{Link, LinkError, LinkKind};
use tictactree::tasks::searches::ProvePuzzle;

use super::progress::Calendar;
use super::solving::Solving;
use crate::app::board::StopEndAnimation;
use crate::app::services::jobs::{Job, Jobs, finish};
use crate::app::services::links::{OpenLink, hand_out, is_shared, refusal};
use crate::app::services::notices::{Notice, Topic};
use crate::app::services::screen::{Screen, Show};
use crate::app::services::stage::Stage;

pub fn plugin(app: &mut App) {
    let share = share.run_if(is_shared(|screen| screen == Screen::Puzzles));
    app.init_resource::<Linked>().add_systems(Update, (share, prove).in_set(Stage::Request));
    // Entering the tab restores the stored puzzles, so this one must come after that.
    app.add_systems(Update, deal.run_if(in_state(Screen::Puzzles)).in_set(Stage::Follow));
}

#[derive(Resource, Default)]
struct Linked {
    proving: Option<Job<Option<Puzzle>>>,
    proven: Option<Puzzle>,
}

fn share(solving: Res<Solving>, mut commands: Commands) {
    if let Some(attempt) = solving.attempt() {
        hand_out(Link::new(LinkKind::Puzzle, attempt.puzzle.to_string()), &mut commands);
    }
}

fn prove(
    mut links: MessageReader<OpenLink>,
    mut linked: ResMut<Linked>,
    jobs: Jobs,
    mut commands: Commands,
) {
    for OpenLink(link) in links.read().filter(|it| it.0.kind() == LinkKind::Puzzle) {
        match String::from_utf8_lossy(link.content()).parse() {
            Ok(puzzle) => linked.proving = Some(jobs.run(ProvePuzzle { puzzle })),
            Err(_) => _ = commands.write_message(refusal(&LinkError::Damaged)),
        }
    }
    let Some(Ok(proven)) = finish(&mut linked.proving) else { return };
    match proven {
        Some(_) => commands.write_message(Show(Screen::Puzzles)),
        None => commands.write_message(Notice::Problem(Topic::Link, "puzzle-unproven".into())),
    };
    linked.proven = proven;
}

fn deal(
    mut linked: ResMut<Linked>,
    mut solving: ResMut<Solving>,
    calendar: Res<Calendar>,
    mut commands: Commands,
) {
    if let Some(puzzle) = linked.proven.take() {
        commands.trigger(StopEndAnimation);
        solving.take_linked(puzzle, calendar.0());
    }
}
