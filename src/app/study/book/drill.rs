//! The drill: the person plays one side of a book's branch, and the computer the other side's lines.

use std::time::Duration;

use bevy::prelude::*;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use tictactree::analysis::Analysis;
use tictactree::book::{Book, Branch};
use tictactree::tasks::searches::Analyse;
use tictactree::{Cell, GameState, Mark, Match, Move, Variant};

use super::state::{Books, Part, go_to, moves_of};
use crate::app::platform;
use crate::app::services::jobs::{Jobs, on_spare_cores, perform};
use crate::app::services::queue::MessageQueue;
use crate::app::services::repetition::Repetition;
use crate::app::services::storage::{AsText, Disk, Keyed, StoredList, stored_list_plugin};
use crate::app::session::{BackgroundQuery, Shown};
use crate::app::study::line::Line;

const REFUTATION_TIME: Duration = Duration::from_secs(2);

pub fn plugin(app: &mut App) {
    app.init_resource::<Drilling>().add_message::<DrillRequest>();
    app.add_plugins(stored_list_plugin::<Missed>);
}

/// A line after which the person did not find the book's move.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Missed {
    board: String,
    pub moves: Vec<Move>,
    /// `None` once it has been learnt.
    pub due: Option<AsText<Date>>,
    successes: usize,
}

impl Keyed for Missed {
    const LIST: &str = "drills";
    const IS_PERSONAL: bool = true;
    const LIMIT: usize = 1000;

    fn has_key_of(&self, other: &Self) -> bool {
        (&self.board, &self.moves) == (&other.board, &other.moves)
    }

    fn is_empty(&self) -> bool {
        self.due.is_none()
    }
}

#[derive(Message, Clone, Copy, Debug)]
pub enum DrillRequest {
    /// From the shown position, for this side.
    Start(Mark),
    /// The first of the missed lines that are due.
    Repeat,
    /// Another line from the same start.
    Again,
    /// Goes back to the position that asks for a move.
    Return,
    Stop,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Phase {
    /// The board shows another position than the drill's.
    #[default]
    Away,
    Asking,
    /// This was played, where the book has those.
    Wrong(Move, Vec<Branch>),
    /// The book's line has ended.
    Done,
}

pub struct Drill {
    pub side: Mark,
    pub phase: Phase,
    start: Vec<Move>,
    reached: Vec<Move>,
    /// The answers that were right at once, and those that were missed.
    pub score: [usize; 2],
    /// The position that is asked about has been missed just now.
    has_missed: bool,
}

#[derive(Resource, Default)]
pub struct Drilling {
    pub drill: Option<Drill>,
    /// The missed lines that are due today, and that this book has an answer to.
    pub due: Vec<Vec<Move>>,
    /// The engine's reply to a wrong move.
    pub refutation: BackgroundQuery<GameState, Line>,
    /// What `due` was worked out for.
    due_for: Option<(usize, Date, Vec<Missed>)>,
    edition: usize,
}

impl Drilling {
    pub fn is_running(&self, books: &Books) -> bool {
        self.drill.is_some() && books.part == Part::Drill && books.entry().is_some()
    }

    /// The book's moves, after a wrong one.
    pub fn missed_moves(&self) -> Vec<Cell> {
        match self.drill.as_ref().map(|it| &it.phase) {
            Some(Phase::Wrong(_, answers)) => {
                answers.iter().filter_map(|it| it.played.cell()).collect()
            }
            _ => Vec::new(),
        }
    }
}

impl Drill {
    fn new(side: Mark, start: Vec<Move>) -> Self {
        Self {
            side,
            phase: Phase::Away,
            reached: start.clone(),
            start,
            score: [0; 2],
            has_missed: false,
        }
    }
}

fn state_after(book: &Book, moves: &[Move]) -> Option<GameState> {
    Some(Match::from_moves(book.start(), moves).ok()?.state().clone())
}

fn note_answer(
    book: &Book,
    moves: &[Move],
    is_clean: bool,
    missed: &mut StoredList<Missed>,
    disk: &Disk,
) {
    let mut line =
        Missed { board: book.rules().to_string(), moves: moves.to_vec(), due: None, successes: 0 };
    let waiting = missed
        .find(&line)
        .and_then(|it| Some(Repetition::Waiting { until: it.due?.0, successes: it.successes }));
    if let Repetition::Waiting { until, successes } =
        waiting.unwrap_or_default().after(platform::now().date(), is_clean)
    {
        (line.due, line.successes) = (Some(AsText(until)), successes);
    }
    missed.put(line, disk);
}

pub fn follow(
    mut drilling: ResMut<Drilling>,
    mut requests: MessageReader<DrillRequest>,
    mut missed: ResMut<StoredList<Missed>>,
    books: Res<Books>,
    shown: Shown,
    (disk, jobs): (Res<Disk>, Jobs),
    queue: Res<MessageQueue>,
) {
    if drilling.edition != books.edition {
        *drilling = Drilling { edition: books.edition, ..default() };
    }
    let Drilling { drill, due, refutation, due_for, .. } = &mut *drilling;
    let Some(book) = books.book().filter(|_| books.part == Part::Drill && books.entry().is_some())
    else {
        requests.clear();
        return refutation.follow(None);
    };
    let today = platform::now().date();
    if due_for
        .as_ref()
        .is_none_or(|it| (it.0, it.1, &it.2[..]) != (books.edition, today, missed.entries()))
    {
        let is_due = |it: &&Missed| {
            it.board == book.rules().to_string()
                && it.due.is_some_and(|day| day.0 <= today)
                && state_after(book, &it.moves)
                    .is_some_and(|state| !book.answers(&state).is_empty())
        };
        *due = missed.entries().iter().filter(is_due).map(|it| it.moves.clone()).collect();
        *due_for = Some((books.edition, today, missed.entries().to_vec()));
    }
    let game = shown.studied.game();
    let (line, state) = (moves_of(game), game.state());
    let show = |moves: &[Move]| queue.send(go_to(moves.to_vec(), book.start(), game));
    if let Some(&request) = requests.read().last() {
        *drill = match (request, drill.take()) {
            (DrillRequest::Start(side), _) if *game.start() == book.start() => {
                Some(Drill::new(side, line))
            }
            (DrillRequest::Start(side), _) => Some(Drill::new(side, Vec::new())),
            (DrillRequest::Repeat, _) => {
                due.first().map(|it| Drill::new(Mark::BOTH[it.len() % 2], it.clone()))
            }
            (DrillRequest::Again, Some(old)) => {
                Some(Drill { score: old.score, ..Drill::new(old.side, old.start) })
            }
            (DrillRequest::Return, old) => old.map(|it| Drill { phase: Phase::Away, ..it }),
            _ => None,
        };
        drill.iter().for_each(|it| show(&it.reached));
        return refutation.follow(None);
    }
    let Some(drill) = drill else { return refutation.follow(None) };
    let is_on_board = *game.start() == book.start();
    if let Some((&played, _)) = line.split_last().filter(|it| is_on_board && it.1 == drill.reached)
        && drill.phase == Phase::Asking
    {
        let answers =
            state_after(book, &drill.reached).map(|it| book.answers(&it)).unwrap_or_default();
        let is_right = answers.iter().any(|it| it.is(played));
        if !std::mem::replace(&mut drill.has_missed, !is_right) {
            drill.score[usize::from(!is_right)] += 1;
            note_answer(book, &drill.reached, is_right, &mut missed, &disk);
        }
        match is_right {
            true => (drill.reached, drill.phase) = (line.clone(), Phase::Away),
            false => drill.phase = Phase::Wrong(played, answers),
        }
    }
    let is_at_slip = |played| line.split_last() == Some((played, &drill.reached[..]));
    match &drill.phase {
        Phase::Wrong(played, _) if is_at_slip(played) => {}
        _ if line != drill.reached || !is_on_board => drill.phase = Phase::Away,
        Phase::Asking | Phase::Done => {}
        _ if state.turn() == drill.side => {
            drill.phase = if book.answers(state).is_empty() { Phase::Done } else { Phase::Asking };
        }
        _ => {
            let mut replies = book.entry(state).branches;
            let goes_on = replies.iter().any(|it| it.continues);
            replies.retain(|it| if goes_on { it.continues } else { it.is_written });
            match fastrand::choice(replies) {
                Some(reply) => {
                    drill.reached.push(reply.played);
                    show(&drill.reached);
                }
                None => drill.phase = Phase::Done,
            }
        }
    }
    let is_wrong = matches!(drill.phase, Phase::Wrong(..)) && state.result().is_none();
    refutation.follow(is_wrong.then(|| state.clone()));
    refutation.pursue(&shown, &jobs, async |state, control, report| {
        let task = Analyse { state, lines: 1, limits: on_spare_cores().with_time(REFUTATION_TIME) };
        let report =
            &mut |found: Analysis| found.lines.into_iter().take(1).for_each(|it| report(it.into()));
        perform(task, &default(), control, report).await;
    });
}
