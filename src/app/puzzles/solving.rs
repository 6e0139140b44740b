//! The puzzle at hand: the person's requests, and what they do to the record.

use bevy::prelude::*;
use jiff::civil::Date;
use tictactree::game::Origin;
use tictactree::{Cell, Match, Move, Puzzle, Variant};

use super::attempt::{Attempt, Help, News, Phase};
use super::choice::{self, Boards, Source};
use super::progress::{Calendar, Event, Progress};
use crate::app::board::{CellClicked, EndAnimation, StopEndAnimation};
use crate::app::platform;
use crate::app::services::jobs::Jobs;
use crate::app::services::notices::Notice;
use crate::app::services::phrase::phrase;
use crate::app::services::redraw::Redraw;
use crate::app::services::screen::Screen;
use crate::app::services::shortcuts::BindShortcut;
use crate::app::services::skill::Score;
use crate::app::services::stage::Stage;
use crate::app::services::storage::{Disk, Journal};
use crate::app::session::hint::HINT;
use crate::app::session::keys::{NEW_GAME, UNDO};
use crate::app::session::{self, StudyRequest};
use crate::app::theme::sound::Sound;

pub fn plugin(app: &mut App) {
    app.init_resource::<Solving>().add_message::<PuzzleRequest>().add_observer(take_click);
    for (shortcut, request) in [
        (NEW_GAME, PuzzleRequest::Next),
        (HINT, PuzzleRequest::Hint),
        (UNDO, PuzzleRequest::TryAgain),
    ] {
        app.bind_if(|world| Screen::of(world) == Screen::Puzzles, shortcut, request);
    }
    let systems = (handle_requests, deal, advance, keep_record).chain();
    app.add_systems(Update, systems.run_if(in_state(Screen::Puzzles)).in_set(Stage::Follow));
}

#[derive(Message, Clone, Copy, Debug)]
pub enum PuzzleRequest {
    Try(Cell),
    TryAgain,
    Hint,
    ShowSolution,
    Next,
    /// Goes back to the puzzle that was left unsolved.
    Back,
    SetSource(Source),
    SetBoards(Boards),
    /// Opens the puzzle in Study.
    Study,
}

pub struct Dealt {
    pub attempt: Attempt,
    pub day: Date,
    /// Whether the first try at it is on record, and then whether that moved the rating.
    pub was_rated: Option<bool>,
    pub is_finished: bool,
}

#[derive(Resource, Default)]
pub struct Solving {
    pub source: Source,
    pub boards: Boards,
    /// One for each source, so that a look at another does not give a puzzle up.
    pub dealt: [Option<Dealt>; Source::ALL.len()],
    /// The last one that was begun and then left.
    left: Option<(Source, Dealt)>,
    wants_next: bool,
}

impl Solving {
    pub fn dealt(&self) -> Option<&Dealt> {
        self.dealt[self.source as usize].as_ref()
    }

    pub fn attempt(&self) -> Option<&Attempt> {
        self.dealt().map(|dealt| &dealt.attempt)
    }

    fn slot(&mut self) -> &mut Option<Dealt> {
        &mut self.dealt[self.source as usize]
    }

    pub(super) fn take_linked(&mut self, puzzle: Puzzle, day: Date) {
        self.source = Source::Linked;
        if self.attempt().is_none_or(|attempt| attempt.puzzle != puzzle) {
            let attempt = Attempt::new(puzzle);
            *self.slot() = Some(Dealt { attempt, day, was_rated: None, is_finished: false });
        }
    }

    fn go_back(&mut self) {
        let Some((source, dealt)) = self.left.take() else { return };
        self.source = source;
        if source == Source::Training && !self.boards.include(&dealt.attempt.puzzle) {
            self.boards = Boards::All;
        }
        *self.slot() = Some(dealt);
    }
}

fn take_click(
    click: On<CellClicked>,
    screen: Res<State<Screen>>,
    mut requests: MessageWriter<PuzzleRequest>,
) {
    if *screen.get() == Screen::Puzzles {
        requests.write(PuzzleRequest::Try(click.cell));
    }
}

fn handle_requests(
    mut requests: MessageReader<PuzzleRequest>,
    mut solving: ResMut<Solving>,
    jobs: Jobs,
    time: Res<Time<Real>>,
    mut to_study: MessageWriter<StudyRequest>,
    mut commands: Commands,
) {
    for &request in requests.read() {
        let source = solving.source;
        match (request, solving.slot().as_mut().map(|dealt| &mut dealt.attempt)) {
            (PuzzleRequest::SetSource(source), _) => solving.source = source,
            (PuzzleRequest::SetBoards(boards), attempt) => {
                solving.wants_next = attempt.is_none_or(|it| !boards.include(&it.puzzle));
                solving.boards = boards;
            }
            // These have only one, so the way on leads to training.
            (PuzzleRequest::Next, _) if matches!(source, Source::Daily | Source::Linked) => {
                solving.source = Source::Training
            }
            (PuzzleRequest::Next, _) => solving.wants_next = true,
            (PuzzleRequest::Back, _) => solving.go_back(),
            (_, None) => {}
            (PuzzleRequest::Try(cell), Some(attempt))
                if !matches!(attempt.phase, Phase::Refuted { .. }) =>
            {
                if attempt.try_move(cell, &jobs, time.elapsed()) {
                    commands.trigger(Sound::Placed(attempt.puzzle.start().turn()));
                }
            }
            (PuzzleRequest::Try(_) | PuzzleRequest::TryAgain, Some(attempt)) => {
                attempt.take_back_wrong_move()
            }
            (PuzzleRequest::Hint, Some(attempt)) => attempt.ask_for(Help::Some, &jobs),
            (PuzzleRequest::ShowSolution, Some(attempt)) => attempt.ask_for(Help::Solution, &jobs),
            (PuzzleRequest::Study, Some(attempt)) => _ = to_study.write_batch(load(attempt)),
        }
    }
}

fn load(attempt: &Attempt) -> Option<StudyRequest> {
    let moves: Vec<Move> = attempt.moves().map(Move::Place).collect();
    let mut game = Match::from_moves(attempt.puzzle.start().clone(), &moves).ok()?;
    game.set_origin(Origin::SetUp);
    Some(StudyRequest::load(game, session::Source::Copy))
}

fn deal(
    mut solving: ResMut<Solving>,
    progress: Res<Progress>,
    calendar: Res<Calendar>,
    mut notices: MessageWriter<Notice>,
    mut commands: Commands,
) {
    let day = calendar.0();
    let (source, boards) = (solving.source, solving.boards);
    // After midnight the daily puzzle changes, but not in the middle of a solution.
    let is_outdated = |dealt: &Dealt| {
        source == Source::Daily
            && dealt.day != day
            && (dealt.is_finished || dealt.attempt.moves().count() == 0)
    };
    if std::mem::take(&mut solving.wants_next) || solving.dealt().is_none_or(is_outdated) {
        let puzzle =
            choice::next(source, boards, &progress, day, solving.attempt().map(|it| &it.puzzle));
        if puzzle.is_some() {
            commands.trigger(StopEndAnimation);
        }
        let is_begun = |Dealt { attempt, is_finished, .. }: &mut Dealt| {
            !*is_finished && (attempt.help > Help::None || attempt.moves().next().is_some())
        };
        if let Some(left) = solving.slot().take_if(is_begun).filter(|_| source != Source::Daily) {
            solving.left = Some((source, left));
            notices.write(Notice::undoable(phrase("puzzle-left"), PuzzleRequest::Back));
        }
        *solving.slot() = puzzle.map(|it| Dealt {
            attempt: Attempt::new(it),
            day,
            was_rated: None,
            is_finished: false,
        });
    }
}

fn advance(
    mut solving: ResMut<Solving>,
    jobs: Jobs,
    time: Res<Time<Real>>,
    redraw: Res<Redraw>,
    mut commands: Commands,
) {
    let Some(Dealt { attempt, .. }) = solving.slot() else { return };
    match attempt.advance(&jobs, time.elapsed()) {
        Some(News::Moved) => commands.trigger(Sound::Placed(attempt.state().turn().opponent())),
        _ if attempt.help == Help::Solution => {}
        Some(News::Right) => commands.trigger(Sound::Right),
        Some(News::Wrong) => commands.trigger(Sound::Wrong),
        Some(News::Solved) => commands.trigger(EndAnimation::Won(attempt.puzzle.start().turn())),
        None => {}
    }
    attempt.wait(time.elapsed()).inspect(|&wait| redraw.within(wait));
}

fn keep_record(
    mut solving: ResMut<Solving>,
    mut journal: ResMut<Journal<Event>>,
    progress: Res<Progress>,
    disk: Res<Disk>,
    redraw: Res<Redraw>,
) {
    let source = solving.source;
    let Some(Dealt { attempt, day, was_rated, is_finished }) = solving.slot() else { return };
    let is_solved = matches!(attempt.phase, Phase::Solved);
    let id = attempt.puzzle.id();
    let mut add = |event| {
        journal.add(event, &disk);
        redraw.now();
    };
    if was_rated.is_none() && (is_solved || attempt.help > Help::None) {
        let is_rated = *was_rated.insert(
            matches!(source, Source::Training | Source::Daily) && !progress.tried.contains(&id),
        );
        if is_rated {
            add(Event::Tried {
                time: platform::timestamp().to_string(),
                puzzle: id.to_string(),
                rating: attempt.puzzle.rating(),
                score: if attempt.help == Help::None { Score::Win } else { Score::Loss },
            });
        }
    }
    if is_solved && !std::mem::replace(is_finished, true) {
        match (source, attempt.help) {
            (Source::Daily, Help::None | Help::Some) => add(Event::Daily { day: day.to_string() }),
            (Source::Mistakes, Help::None) => add(Event::Corrected { puzzle: id.to_string() }),
            _ => {}
        }
    }
}
