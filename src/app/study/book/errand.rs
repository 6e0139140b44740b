//! Work on a book that goes on by itself: deepening it, or checking its claims.

use std::time::Duration;

use bevy::prelude::*;
use tictactree::analysis::Analysis;
use tictactree::book::{Audit, Book, Chore, Claim, Deepening};
use tictactree::tasks::searches::Analyse;

use super::state::Books;
use crate::app::services::jobs::{Job, Jobs, KeptSearcher, finish, on_spare_cores, perform};
use crate::app::session::Shown;

pub fn plugin(app: &mut App) {
    app.init_resource::<Errands>().add_message::<ErrandRequest>();
}

#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub enum ErrandRequest {
    /// Below the shown position.
    Deepen,
    Check,
    Stop,
}

enum Errand {
    Deepen(Box<Deepening>),
    Check(Audit),
}

impl Errand {
    fn next(&mut self, book: &Book) -> Option<(Chore, Duration)> {
        match self {
            Self::Deepen(deepening) => Some((deepening.next(book)?, Deepening::TIME)),
            Self::Check(audit) => Some((audit.next(book)?, Audit::TIME)),
        }
    }
}

/// How far a check has come.
#[derive(Default)]
pub struct Checked {
    pub confirmed: usize,
    pub open: usize,
    pub left: usize,
    pub refuted: Vec<Claim>,
}

#[derive(Resource, Default)]
pub struct Errands {
    pub running: Option<ErrandRequest>,
    /// Those of the last deepening.
    pub searches: Option<usize>,
    pub checked: Option<Checked>,
    /// It waits here between two searches.
    errand: Option<Errand>,
    job: Option<Job<(Errand, Option<(Chore, Analysis)>)>>,
    searcher: KeptSearcher,
    edition: usize,
}

pub fn work(
    mut errands: ResMut<Errands>,
    mut requests: MessageReader<ErrandRequest>,
    mut books: ResMut<Books>,
    shown: Shown,
    jobs: Jobs,
) {
    if errands.edition != books.edition {
        *errands = Errands { edition: books.edition, ..default() };
    }
    let errands = &mut *errands;
    let mut wanted = requests.read().last().copied();
    match finish(&mut errands.job) {
        Some(Ok((errand, found))) => {
            match &errand {
                Errand::Check(it) => {
                    let (confirmed, open, refuted) = (it.confirmed, it.open, it.refuted.clone());
                    errands.checked = Some(Checked { confirmed, open, refuted, left: it.left() });
                }
                Errand::Deepen(_) => {
                    errands.searches = errands.searches.map(|it| it + found.iter().count())
                }
            }
            match found {
                Some((chore, analysis)) => books.record(&chore.state, chore.lines, &analysis),
                None => wanted = wanted.or(Some(ErrandRequest::Stop)),
            }
            errands.errand = Some(errand);
        }
        Some(Err(_)) => wanted = Some(ErrandRequest::Stop),
        None => {}
    }
    if let Some(request) = wanted {
        // The searcher's table may be large.
        (errands.job, errands.errand, errands.searcher) = default();
        errands.running = Some(request).filter(|&it| it != ErrandRequest::Stop);
        if request == ErrandRequest::Deepen {
            let start = shown.studied.game().state().clone();
            (errands.errand, errands.searches) =
                (Some(Errand::Deepen(Deepening::new(start).into())), Some(0));
        }
    }
    // The computer's own move comes first.
    let is_free = errands.running.is_some()
        && errands.job.is_none()
        && shown.live.computer_to_move().is_none();
    let Some(book) = books.book().filter(|_| is_free).cloned() else { return };
    let (errand, searcher) = (errands.errand.take(), errands.searcher.clone());
    errands.job = Some(jobs.start(async move |control| {
        let mut errand = errand.unwrap_or_else(|| Errand::Check(Audit::new(&book)));
        let Some((chore, time)) = errand.next(&book) else { return (errand, None) };
        drop(book);
        let task = Analyse {
            state: chore.state.clone(),
            lines: chore.lines,
            limits: on_spare_cores().with_time(time),
        };
        let mut analysis = Analysis::default();
        perform(task, &searcher, control, &mut |found| analysis = found).await;
        (errand, Some((chore, analysis)))
    }));
}
