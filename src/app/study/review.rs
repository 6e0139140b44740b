//! Grades the moves of the line on the board.

use std::collections::VecDeque;

use bevy::prelude::*;
use tictactree::{Cell, GameState, Limits, Match, Review, ReviewedMove, Variant};

use super::inquiry::Inquiry;
use crate::app::services::alarm::Alarm;
use crate::app::services::jobs::Jobs;
use crate::app::services::screen::{Screen, Show};
use crate::app::services::shortcuts::{BindShortcut, Shortcut};
use crate::app::services::stage::Stage;
use crate::app::services::stroke::Stroke;
use crate::app::table::keys::is_at_hand;
use crate::app::table::{AtTable, Request};

pub const REVIEW: Shortcut = Shortcut::new(Stroke::plain('R'), "do-review");
const REVIEWS_KEPT: usize = 8;

pub fn plugin(app: &mut App) {
    app.init_resource::<Reviews>().add_message::<AskForReview>().bind_if(
        is_at_hand,
        REVIEW,
        AskForReview,
    );
    app.add_systems(Update, (open_tab.in_set(Stage::Request), review.in_set(Stage::Follow)));
}

/// A finished game is reviewed without this, once the tab is open.
#[derive(Message, Clone, Copy, Debug)]
pub struct AskForReview;

/// The part of a line that can be graded: what follows its last pass or choice.
#[derive(Clone, PartialEq)]
pub struct Graded {
    start: GameState,
    cells: Vec<Cell>,
    /// How many moves of the line come before it.
    skipped: usize,
    given: usize,
}

impl Graded {
    fn of(game: &Match) -> Option<Self> {
        let line: Vec<_> =
            game.turns_to(game.node_after(usize::MAX)).map(|turn| turn.played.cell()).collect();
        let skipped = line.iter().rposition(Option::is_none).map_or(0, |last| last + 1);
        (skipped < line.len()).then(|| Self {
            start: game.state_at(game.node_after(skipped)),
            cells: line[skipped..].iter().flatten().copied().collect(),
            skipped,
            given: game.given_moves().saturating_sub(skipped),
        })
    }
}

#[derive(Resource, Default)]
pub struct Reviews {
    pub current: Inquiry<Graded, Review>,
    /// The latest reviews, so that coming back from a variation costs nothing.
    recent: VecDeque<(Graded, Review)>,
}

impl Reviews {
    /// How many moves of the line come before the first that is graded.
    pub fn first_ply(&self) -> usize {
        self.current.subject().map_or(0, |graded| graded.skipped)
    }

    /// The move that has `ply` moves before it.
    pub fn move_after(&self, ply: usize) -> Option<&ReviewedMove> {
        self.current.finding.as_ref()?.moves.get(ply.checked_sub(self.first_ply())?)
    }
}

fn open_tab(
    mut requests: MessageReader<AskForReview>,
    mut show: MessageWriter<Show>,
    mut to_table: MessageWriter<Request>,
) {
    if requests.read().count() > 0 {
        show.write(Show(Screen::Study));
        to_table.write(Request::NoteHelp);
    }
}

fn review(
    mut reviews: ResMut<Reviews>,
    mut requests: MessageReader<AskForReview>,
    table: AtTable,
    screen: Res<State<Screen>>,
    jobs: Jobs,
    alarm: Res<Alarm>,
) {
    let Reviews { current, recent } = &mut *reviews;
    let game = table.game();
    let end = game.node_after(usize::MAX);
    let graded = Graded::of(game);
    let known = recent.iter().find(|(other, _)| Some(other) == graded.as_ref());
    let is_over = (end == game.main_end() && game.result().is_some())
        || game.state_at(end).result().is_some();
    let is_wanted = requests.read().count() > 0
        || (*screen.get() == Screen::Study && is_over)
        || known.is_some()
        || current.subject() == graded.as_ref();
    current.follow(graded.filter(|_| is_wanted));
    match (current.subject().zip(current.finding.as_ref()), known) {
        (None, Some((_, known))) => current.settle(known.clone()),
        // One thread gives the same verdict every time.
        (None, None) => current.pursue(&table, &jobs, |graded, control, report| {
            if let Some(review) = graded.start.review(&graded.cells, Limits::new(), control) {
                report(review.with_given_moves(graded.given));
            }
        }),
        (Some((graded, found)), None) => {
            recent.truncate(REVIEWS_KEPT - 1);
            recent.push_front((graded.clone(), found.clone()));
        }
        (Some(_), Some(_)) => {}
    }
    if current.job.is_some() {
        alarm.show_progress();
    }
}
