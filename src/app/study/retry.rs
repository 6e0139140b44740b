//! A second try at a move. The match is untouched until the attempt is kept.

use std::time::Duration;

use bevy::prelude::*;
use tictactree::game::ReviewedMove;
use tictactree::{Cell, GameState};

use crate::app::board::CellClicked;
use crate::app::services::jobs::{Jobs, on_spare_cores};
use crate::app::services::screen::Screen;
use crate::app::services::stage::Stage;
use crate::app::session::{BackgroundQuery, Mode, Revision, Shown, StudyRequest};

const ATTEMPT_TIME: Duration = Duration::from_millis(400);

pub fn plugin(app: &mut App) {
    app.init_resource::<SecondTry>().add_message::<KeepAttempt>().add_observer(attempt);
    app.add_systems(Update, (keep.in_set(Stage::Request), grade.in_set(Stage::Follow)));
}

/// Adds the move that was tried as a variation.
#[derive(Message, Clone, Copy, Debug)]
pub struct KeepAttempt;

#[derive(Resource, Default)]
pub struct SecondTry {
    /// The cell, and the revision in which it was tried.
    attempt: Option<(Cell, Revision)>,
    pub grading: BackgroundQuery<(GameState, Cell), ReviewedMove>,
}

impl SecondTry {
    pub fn attempt(&self) -> Option<Cell> {
        self.attempt.map(|(cell, _)| cell)
    }
}

fn attempt(
    click: On<CellClicked>,
    shown: Shown,
    screen: Res<State<Screen>>,
    mut second_try: ResMut<SecondTry>,
) {
    if screen.shows_match()
        && shown.mode() == Mode::Retrying
        && shown.game().state().is_playable(click.cell)
    {
        second_try.attempt = Some((click.cell, shown.revision()));
    }
}

fn keep(
    mut keeps: MessageReader<KeepAttempt>,
    second_try: Res<SecondTry>,
    mut requests: MessageWriter<StudyRequest>,
) {
    requests
        .write_batch(keeps.read().last().and(second_try.attempt()).map(StudyRequest::KeepAttempt));
}

fn grade(mut second_try: ResMut<SecondTry>, shown: Shown, jobs: Jobs) {
    second_try.attempt.take_if(|(_, revision)| *revision != shown.revision());
    let subject = second_try.attempt().map(|cell| (shown.game().state().clone(), cell));
    second_try.grading.follow(subject);
    second_try.grading.pursue(&shown, &jobs, |(state, cell), control, report| {
        let limits = on_spare_cores().with_time(ATTEMPT_TIME);
        let review =
            tictactree::Searcher::new().with_control(control).review(&state, &[cell], limits);
        review.into_iter().flat_map(|review| review.moves).for_each(report);
    });
}
