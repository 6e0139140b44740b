//! Grades the main line, or a variation on request. The match keeps the grades.

use bevy::prelude::*;
use tictactree::game::{NodeId, ReviewedMove};
use tictactree::{Cell, GameState, Limits, Match, Review};

use crate::app::services::jobs::Jobs;
use crate::app::services::redraw::Redraw;
use crate::app::services::screen::shows_match;
use crate::app::services::screen::{ShowStudy, StudyPage, Studying};
use crate::app::services::shortcuts::{BindShortcut, Shortcut};
use crate::app::services::stage::Stage;
use crate::app::services::stroke::Stroke;
use crate::app::session::widgets::SessionView;
use crate::app::session::{BackgroundQuery, GameId, PlayRequest, Session, Shown, StudyRequest};

pub const REVIEW: Shortcut = Shortcut::new(Stroke::plain('R'), "do-review");

pub fn plugin(app: &mut App) {
    app.init_resource::<Reviews>().add_message::<AskForReview>().bind_if(
        shows_match,
        REVIEW,
        AskForReview,
    );
    app.add_systems(Update, (open_page.in_set(Stage::Request), review.in_set(Stage::Follow)));
}

/// Asks for a review of the line on the board. A finished game gets one without this, once the page is open.
#[derive(Message, Clone, Copy, Debug)]
pub struct AskForReview;

/// The part of a line that can be graded: what follows its last pass or choice.
#[derive(Clone, PartialEq)]
pub struct Graded {
    game: GameId,
    start: GameState,
    nodes: Vec<NodeId>,
    cells: Vec<Cell>,
    /// How many moves of the line come before it.
    skipped: usize,
    given: usize,
}

impl Graded {
    fn of(shown: &Session, end: NodeId) -> Option<Self> {
        let mut game = shown.game().clone();
        game.go_to(end);
        let nodes = game.gradable_moves(end);
        let skipped = game.ply().checked_sub(nodes.len()).filter(|_| !nodes.is_empty())?;
        Some(Self {
            game: shown.game_id(),
            start: game.state_at(game.node_after(skipped)),
            cells: nodes.iter().filter_map(|&node| game.turn(node)?.played.cell()).collect(),
            nodes,
            skipped,
            given: game.ungraded_moves().saturating_sub(skipped),
        })
    }

    fn end(&self) -> NodeId {
        self.nodes[self.nodes.len() - 1]
    }
}

#[derive(Resource, Default)]
pub struct Reviews {
    pub current: BackgroundQuery<Graded, Review>,
    /// How many moves the line on the board shares with the one that is graded.
    pub shared: usize,
}

impl Reviews {
    /// How many moves of the line come before the first that is graded.
    pub fn first_ply(&self) -> usize {
        self.current.subject().map_or(0, |graded| graded.skipped)
    }

    pub fn length(&self) -> usize {
        self.current.subject().map_or(0, |graded| graded.cells.len())
    }

    /// The move of the line on the board that has `ply` moves before it.
    pub fn move_after(&self, ply: usize) -> Option<&ReviewedMove> {
        self.current
            .finding
            .as_ref()
            .filter(|_| ply < self.shared)?
            .moves
            .get(ply.checked_sub(self.first_ply())?)
    }

    /// The number of the graded move with this index.
    pub fn number_of(&self, game: &Match, index: usize) -> usize {
        self.current.subject().map_or(0, |graded| game.number_of(graded.nodes[index]))
    }

    /// Sends `request`, which counts plies, for the line that is graded.
    pub fn send_on_line(&self, view: &SessionView, request: StudyRequest) {
        if let Some(graded) =
            self.current.subject().filter(|it| view.shown.game().line().last() != Some(&it.end()))
        {
            view.send(StudyRequest::GoTo(graded.end()));
        }
        view.send(request);
    }
}

fn open_page(
    mut requests: MessageReader<AskForReview>,
    mut show: MessageWriter<ShowStudy>,
    shown: Shown,
    mut to_live: MessageWriter<PlayRequest>,
) {
    if requests.read().count() > 0 {
        show.write(ShowStudy(StudyPage::Review));
        to_live.write_batch(shown.is_live().then_some(PlayRequest::Study));
    }
}

fn review(
    mut reviews: ResMut<Reviews>,
    mut requests: MessageReader<AskForReview>,
    shown: Shown,
    studying: Studying,
    jobs: Jobs,
    redraw: Res<Redraw>,
    mut to_study: MessageWriter<StudyRequest>,
) {
    let Reviews { current, shared } = &mut *reviews;
    let game = shown.studied.game();
    let is_asked = requests.read().count() > 0;
    let is_due = studying.shows(StudyPage::Review) && game.result().is_some();
    // The line on the board comes first. Without a review of its own, it shows the main line's.
    let wanted = [(game.node_after(usize::MAX), is_asked), (game.main_end(), is_due)]
        .into_iter()
        .find_map(|(end, is_wanted)| {
            let graded = Graded::of(&shown.studied, end).filter(|_| !shown.is_live())?;
            let is_kept = graded.nodes.iter().all(|&node| game.grade(node).is_some());
            (is_wanted || is_kept || current.subject() == Some(&graded)).then_some(graded)
        });
    *shared = wanted.as_ref().map_or(0, |graded| {
        let own = game.line().iter().skip(graded.skipped);
        graded.skipped + own.zip(&graded.nodes).take_while(|(own, graded)| own == graded).count()
    });
    let was_at_work = current.job.is_some() && current.finding.is_none();
    current.follow(wanted.clone());
    let Some(graded) = wanted else { return };
    match &current.finding {
        Some(review) if was_at_work => {
            _ = to_study.write(StudyRequest::KeepReview(graded.game, graded.end(), review.clone()))
        }
        Some(_) => {}
        None => match game.kept_review(graded.end()) {
            Some(kept) => current.settle(kept),
            // One thread gives the same verdict every time.
            None => current.pursue(&shown, &jobs, |graded, control, report| {
                let mut searcher = tictactree::Searcher::new();
                searcher.with_control(control);
                if let Some(review) = searcher.review(&graded.start, &graded.cells, Limits::new()) {
                    report(review.with_given_moves(graded.given));
                }
            }),
        },
    }
    if current.job.is_some() || was_at_work {
        redraw.show_progress();
    }
}
