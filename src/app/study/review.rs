//! Grades the main line, or a variation on request. The match keeps the grades.

use bevy::prelude::*;
use tictactree::game::{Defeat, NodeId, ReviewedMove};
use tictactree::tasks::searches::ReviewMoves;
use tictactree::{Cell, GameState, Match, Review};

use crate::app::services::jobs::{Jobs, run};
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
    app.init_resource::<Reviews>()
        .add_message::<AskForReview>()
        .add_message::<ShowBetter>()
        .bind_if(shows_match, REVIEW, AskForReview);
    app.add_systems(
        Update,
        (open_page.in_set(Stage::Request), (review, follow_mistake).chain().in_set(Stage::Follow)),
    );
}

/// Asks for a review of the line on the board. A finished game gets one without this, once the page is open.
#[derive(Message, Clone, Copy, Debug)]
pub struct AskForReview;

/// Shows the better move in place of the mistake that has this many moves before it.
#[derive(Message, Clone, Copy, Debug)]
pub struct ShowBetter(pub usize);

/// A line, and the part of it that can be graded: its last run of placements.
#[derive(Clone, PartialEq)]
pub struct Graded {
    game: GameId,
    line: Vec<NodeId>,
    /// How many moves of the line come before that part.
    skipped: usize,
    start: GameState,
    cells: Vec<Cell>,
    given: usize,
}

impl Graded {
    /// `None` if there is nothing to grade, or `end` has been deleted.
    fn of(session: &Session, end: NodeId) -> Option<Self> {
        let mut game = session.game().clone();
        game.go_to(end);
        let line = game.line()[..game.ply()].to_vec();
        let nodes = Some(end).filter(|_| game.cursor() == end).map(|it| game.gradable_moves(it))?;
        let skipped = line.iter().position(|node| Some(node) == nodes.first())?;
        Some(Self {
            game: session.game_id(),
            start: game.state_at(game.node_after(skipped)),
            cells: nodes.iter().filter_map(|&node| game.turn(node)?.played.cell()).collect(),
            given: game.ungraded_among(end),
            line,
            skipped,
        })
    }

    fn end(&self) -> NodeId {
        self.line[self.line.len() - 1]
    }

    fn nodes(&self) -> &[NodeId] {
        &self.line[self.skipped..][..self.cells.len()]
    }

    /// How many moves it shares with the cursor's line.
    fn shared_with(&self, game: &Match) -> usize {
        game.line().iter().zip(&self.line).take_while(|(own, graded)| own == graded).count()
    }
}

/// Which side of a mistake the board shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    /// The move and its refutation.
    Played,
    /// The position before it, with the better move.
    Better,
}

/// The mistake that is being explained.
#[derive(Clone, Copy)]
pub struct Mistake<'a> {
    pub reviewed: &'a ReviewedMove,
    /// How many moves come before it.
    pub ply: usize,
    pub side: Side,
    /// The part of the refutation that follows the position on the board.
    pub refutation: &'a [Cell],
}

#[derive(Resource, Default)]
pub struct Reviews {
    pub current: BackgroundQuery<Graded, Review>,
    /// Where the graded line was lost.
    pub defeat: Option<Defeat>,
    /// How many moves the line on the board shares with the one that is graded.
    pub shared: usize,
    /// The mistake that is being explained, by the number of moves before it.
    explained: Option<(usize, Side)>,
}

impl Reviews {
    /// How many moves of the line come before the first that is graded.
    pub fn first_ply(&self) -> usize {
        self.current.subject().map_or(0, |graded| graded.skipped)
    }

    pub fn length(&self) -> usize {
        self.current.subject().map_or(0, |graded| graded.cells.len())
    }

    /// The moves of the graded line, from the start of the game.
    pub fn line(&self) -> &[NodeId] {
        self.current.subject().map_or(&[], |graded| &graded.line)
    }

    /// The move of the line on the board that has `ply` moves before it.
    pub fn move_after(&self, ply: usize) -> Option<&ReviewedMove> {
        let review = self.current.finding.as_ref().filter(|_| ply < self.shared)?;
        review.moves.get(ply.checked_sub(self.first_ply())?)
    }

    pub fn mistake(&self, game: &Match) -> Option<Mistake<'_>> {
        self.explained.and_then(|(ply, side)| self.mistake_after(game, ply, side))
    }

    /// `None` unless the board shows that side of the move, or play that has come from its refutation.
    fn mistake_after(&self, game: &Match, ply: usize, side: Side) -> Option<Mistake<'_>> {
        let reviewed = self.move_after(ply).filter(|it| it.better.is_some())?;
        let mistake = Mistake { reviewed, ply, side, refutation: &[] };
        if side == Side::Better {
            return (game.ply() == ply).then_some(mistake);
        }
        let since = game.line().get(ply + 1..game.ply())?;
        let is_followed = |(node, cell): &(&NodeId, &Cell)| {
            game.turn(**node).is_some_and(|turn| turn.played.cell() == Some(**cell))
        };
        let followed = since.iter().zip(&reviewed.refutation).take_while(is_followed).count();
        match followed == since.len() {
            true => Some(Mistake { refutation: &reviewed.refutation[followed..], ..mistake }),
            // Another defence is being tried, unless the game itself went on that way.
            false => (ply + 1 + followed >= self.shared).then_some(mistake),
        }
    }

    /// Sends `request`, which counts plies, for the line that is graded.
    pub fn send_on_line(&self, view: &SessionView, request: StudyRequest) {
        if let Some(&end) = self.line().last().filter(|_| self.shared < self.line().len()) {
            view.send(StudyRequest::GoTo(end));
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
    let Reviews { current, defeat, shared, explained } = &mut *reviews;
    let game = shown.studied.game();
    let is_asked = requests.read().count() > 0;
    let is_due = studying.shows(StudyPage::Review) && game.result().is_some();
    let earlier = current.subject().filter(|it| it.game == shown.studied.game_id());
    let candidates = [(game.node_after(usize::MAX), is_asked), (game.main_end(), is_due)]
        .into_iter()
        .chain(earlier.map(|it| (it.end(), false)))
        .filter(|_| !shown.is_live())
        .filter_map(|(end, is_wanted)| {
            let graded = Graded::of(&shown.studied, end)?;
            let is_kept = graded.nodes().iter().all(|&node| game.grade(node).is_some());
            (is_wanted || is_kept || earlier == Some(&graded)).then_some(graded)
        });
    // A line without a review of its own shows the one that it has most in common with.
    let wanted = candidates.min_by_key(|graded| std::cmp::Reverse(graded.shared_with(game)));
    *shared = wanted.as_ref().map_or(0, |graded| graded.shared_with(game));
    if wanted.as_ref().map(Graded::end) != earlier.map(Graded::end) {
        *explained = None;
    }
    let was_at_work = current.job.is_some() && current.finding.is_none();
    current.follow(wanted.clone());
    let Some(graded) = wanted else {
        // A game can be lost before there is a move to grade.
        *defeat = game.defeat(game.main_end(), &Review::default());
        return;
    };
    match &current.finding {
        Some(review) if was_at_work => {
            _ = to_study.write(StudyRequest::KeepReview(graded.game, graded.end(), review.clone()))
        }
        Some(_) => {}
        None => match game.kept_review(graded.end()) {
            Some(kept) => current.settle(kept),
            None => current.pursue(&shown, &jobs, async |graded, control, report| {
                let task = ReviewMoves { start: graded.start, moves: graded.cells };
                if let Some(review) = run(task, control).await {
                    report(review.with_given_moves(graded.given));
                }
            }),
        },
    }
    *defeat = current.finding.as_ref().and_then(|review| game.defeat(graded.end(), review));
    if current.job.is_some() || was_at_work {
        redraw.show_progress();
    }
}

fn follow_mistake(
    mut reviews: ResMut<Reviews>,
    mut requests: MessageReader<ShowBetter>,
    shown: Shown,
) {
    let game = shown.studied.game();
    let asked = requests.read().last().map(|&ShowBetter(ply)| (ply, Side::Better));
    let better = reviews.explained.filter(|&(_, side)| side == Side::Better);
    let last = game.ply().checked_sub(1).map(|ply| (ply, Side::Played));
    let mut candidates = [asked, better, last, reviews.explained].into_iter().flatten();
    let found = candidates.find(|&(ply, side)| reviews.mistake_after(game, ply, side).is_some());
    reviews.explained = found;
}
