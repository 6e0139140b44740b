//! Analysis in the background: the values of moves, the review, and the check of a second try.

use std::collections::VecDeque;
use std::time::Duration;

use bevy::prelude::*;
use tictactree::{Assessment, Cell, Control, Game, Limits, Position, Review, ReviewedMove, Value};

use super::Stage;
use super::action::Action;
use super::jobs::{Job, Jobs, finish, on_spare_cores};
use super::screen::{Screen, Tab};
use super::session::Session;
use super::settings::Settings;
use super::sleep::Alarm;

/// A quick look first, so that something shows at once.
const ANALYSIS_TIMES: [Duration; 2] = [Duration::from_millis(300), Duration::from_secs(3)];
const REVIEWS_KEPT: usize = 8;
const ATTEMPT_TIME: Duration = Duration::from_millis(400);

pub fn plugin(app: &mut App) {
    app.init_resource::<Study>();
    app.add_systems(Update, (analyse, review, check_attempt).in_set(Stage::Start));
}

/// A result that is worked out for some subject, and is dropped when the subject changes.
pub struct Inquiry<Subject, Finding> {
    subject: Option<Subject>,
    pub job: Option<Job<Option<Finding>>>,
    pub finding: Option<Finding>,
    rounds: usize,
}

impl<Subject, Finding> Default for Inquiry<Subject, Finding> {
    fn default() -> Self {
        Self { subject: None, job: None, finding: None, rounds: 0 }
    }
}

impl<Subject: PartialEq + Clone + Send + 'static, Finding: Send + 'static>
    Inquiry<Subject, Finding>
{
    fn follow(&mut self, subject: Option<Subject>) {
        if self.subject != subject {
            *self = Self { subject, ..default() };
        }
        if let Some(finding) = finish(&mut self.job) {
            self.finding = finding;
            self.rounds += 1;
        }
    }

    /// Starts `work` unless it is under way. While the computer is to move, it stops it instead.
    fn pursue(
        &mut self,
        session: &Session,
        jobs: &Jobs,
        work: impl FnOnce(Subject, &Control) -> Option<Finding> + Send + 'static,
    ) {
        if session.computer_to_move().is_some() {
            self.job = None;
        } else if let (None, Some(subject)) = (&self.job, self.subject.clone()) {
            self.job = Some(jobs.start(move |control| work(subject, control)));
        }
    }
}

#[derive(Resource, Default)]
pub struct Study {
    pub analysis: Inquiry<Position, Vec<Assessment>>,
    pub review: Inquiry<Game, Review>,
    /// The latest reviews, so that coming back from a variation costs nothing.
    reviewed: VecDeque<(Game, Review)>,
    pub attempt: Inquiry<(Position, Cell), ReviewedMove>,
}

fn analyse(
    mut study: ResMut<Study>,
    session: Res<Session>,
    settings: Res<Settings>,
    jobs: Res<Jobs>,
) {
    // The values would give away the answer to a second try.
    let wanted = settings.move_values && session.retry.is_none() && session.mover().is_some();
    let analysis = &mut study.analysis;
    analysis.follow(wanted.then(|| session.game.position().clone()));
    let is_proven = analysis.finding.as_ref().is_some_and(|moves| {
        moves.len() == session.game.position().free_count()
            && moves.iter().all(|it| it.value == Value::Draw || it.plies.is_some())
    });
    if let Some(&time) = ANALYSIS_TIMES.get(analysis.rounds).filter(|_| !is_proven) {
        analysis.pursue(&session, &jobs, move |position, control| {
            Some(tictactree::analyse(&position, on_spare_cores().with_time(time), control))
        });
    }
}

fn review(
    mut study: ResMut<Study>,
    session: Res<Session>,
    screen: Res<Screen>,
    jobs: Res<Jobs>,
    alarm: Res<Alarm>,
    mut actions: MessageReader<Action>,
) {
    let mut whole = session.game.clone();
    whole.seek(usize::MAX);
    let asked = actions.read().filter(|action| matches!(action, Action::Review)).count() > 0;
    let due = screen.tab == Tab::Review && whole.position().outcome().is_some();
    let Study { review, reviewed, .. } = &mut *study;
    let known = reviewed.iter().find(|(game, _)| *game == whole).map(|(_, known)| known);
    let wanted = asked || due || known.is_some() || review.subject.as_ref() == Some(&whole);
    review.follow((wanted && whole.ply() > 0).then(|| whole.clone()));
    match (&review.finding, known) {
        (None, Some(known)) => review.finding = Some(known.clone()),
        (None, None) => {
            let given = session.source.as_ref().map_or(0, |it| it.record().given_moves(&whole));
            // One thread gives the same verdict every time.
            review.pursue(&session, &jobs, move |game, control| {
                Some(tictactree::review(&game, Limits::new(), control)?.with_given_moves(given))
            });
        }
        (Some(found), None) => {
            reviewed.truncate(REVIEWS_KEPT - 1);
            reviewed.push_front((whole, found.clone()));
        }
        (Some(_), Some(_)) => {}
    }
    if review.job.is_some() {
        alarm.show_progress();
    }
}

fn check_attempt(mut study: ResMut<Study>, session: Res<Session>, jobs: Res<Jobs>) {
    let attempt = session.retry.and_then(|retry| retry.attempt);
    study.attempt.follow(attempt.map(|cell| (session.game.position().clone(), cell)));
    if study.attempt.rounds == 0 {
        study.attempt.pursue(&session, &jobs, |(position, cell), control| {
            let mut game = Game::from_position(position);
            game.play(cell).ok()?;
            tictactree::review(&game, on_spare_cores().with_time(ATTEMPT_TIME), control)?
                .moves
                .pop()
        });
    }
}
