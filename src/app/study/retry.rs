//! A second try at a move. The match is untouched until the attempt is kept.

use bevy::prelude::*;
use tictactree::game::ReviewedMove;
use tictactree::tasks::searches::{ReviewAlternative, ReviewMoves};
use tictactree::{Cell, GameState};

use super::review::Reviews;
use crate::app::board::CellClicked;
use crate::app::services::jobs::{Jobs, run};
use crate::app::services::screen::Screen;
use crate::app::services::stage::Stage;
use crate::app::session::{BackgroundQuery, Mode, Revision, Shown, StudyRequest};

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
    /// The position, the review of the game's move there, and the attempt.
    pub grading: BackgroundQuery<(GameState, Option<ReviewedMove>, Cell), ReviewedMove>,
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

fn grade(mut second_try: ResMut<SecondTry>, reviews: Res<Reviews>, shown: Shown, jobs: Jobs) {
    second_try.attempt.take_if(|(_, revision)| *revision != shown.revision());
    let game = shown.game();
    let subject = |cell| (game.state().clone(), reviews.move_after(game.ply()).cloned(), cell);
    let subject = second_try.attempt().map(subject);
    second_try.grading.follow(subject);
    second_try.grading.pursue(&shown, &jobs, async |(state, played, cell), control, report| {
        let graded = match played {
            Some(played) => run(ReviewAlternative { state, played, cell }, control).await,
            None => {
                let review = run(ReviewMoves { start: state, moves: vec![cell] }, control).await;
                review.and_then(|mut it| it.moves.pop())
            }
        };
        graded.into_iter().for_each(report);
    });
}
