//! What is being solved: the person's requests, and what they do to the record.

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use jiff::civil::Date;
use tictactree::game::Origin;
use tictactree::puzzles::Lesson;
use tictactree::{Cell, Match, Move, Puzzle, Variant};

use super::attempt::{Attempt, Help, Item, News, Phase};
use super::choice::{self, Filter, Source};
use super::problems::{ProblemSet, ProblemsChanged};
use super::progress::{Calendar, Event, Progress, puzzle_of};
use crate::app::board::{CellClicked, EndAnimation, StopEndAnimation};
use crate::app::platform;
use crate::app::services::jobs::Jobs;
use crate::app::services::notices::Notice;
use crate::app::services::phrase::phrase;
use crate::app::services::redraw::Redraw;
use crate::app::services::screen::{Screen, Show};
use crate::app::services::shortcuts::BindShortcut;
use crate::app::services::skill::Score;
use crate::app::services::stage::Stage;
use crate::app::services::storage::{Disk, Journal, StoredList};
use crate::app::session::hint::HINT;
use crate::app::session::keys::{NEW_GAME, UNDO};
use crate::app::session::ratings::{Outcome, Record};
use crate::app::session::{self, StudyRequest};
use crate::app::theme::sound::Sound;

pub fn plugin(app: &mut App) {
    app.init_resource::<Solving>().add_message::<LearnRequest>().add_observer(take_click);
    for (shortcut, request) in
        [(NEW_GAME, LearnRequest::Next), (HINT, LearnRequest::Hint), (UNDO, LearnRequest::TryAgain)]
    {
        app.bind_if(|world| Screen::of(world) == Screen::Learn, shortcut, request);
    }
    let systems = (handle_requests, deal, advance, keep_record).chain();
    app.add_systems(Update, systems.run_if(in_state(Screen::Learn)).in_set(Stage::Follow));
}

#[derive(Message, Clone, Debug)]
pub enum LearnRequest {
    Try(Cell),
    TryAgain,
    Hint,
    ShowSolution,
    Next,
    /// Goes back to the puzzle that was left unsolved.
    Back,
    SetSource(Source),
    ShowProgress,
    /// Trains with these puzzles.
    SetFilter(Filter),
    /// The daily puzzle of an earlier day, or of today.
    SetDay(Option<Date>),
    SetProblem(usize),
    OpenLesson(&'static Lesson, usize),
    OpenLinked(Box<Puzzle>),
    StopRush,
    /// Opens the position in Study.
    Study,
}

impl LearnRequest {
    /// Opens the tab, and sends this.
    pub fn send_from_elsewhere(self, commands: &mut Commands) {
        commands.write_message(Show(Screen::Learn));
        commands.write_message(self);
    }
}

pub struct Dealt {
    pub attempt: Attempt,
    pub day: Date,
    /// Whether the first try at it is on record, and then whether that moved the rating.
    pub was_rated: Option<bool>,
    pub is_finished: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Rush {
    pub left: Duration,
    pub solved: usize,
    pub misses: usize,
}

impl Rush {
    pub const MISSES: usize = 3;
    const TIME: Duration = Duration::from_secs(180);

    pub fn is_over(self) -> bool {
        self.left.is_zero()
    }

    fn next_rating(self) -> f64 {
        (450 + 45 * (self.solved + self.misses)) as f64
    }
}

/// What is to take the place of the attempt at hand.
enum Wanted {
    Next,
    This(Box<Attempt>),
    Problem(usize),
}

#[derive(Resource, Default)]
pub struct Solving {
    pub source: Source,
    /// The source that was open last on the page of puzzles.
    pub of_puzzles: Option<Source>,
    pub shows_progress: bool,
    pub filter: Filter,
    pub past_day: Option<Date>,
    pub rush: Option<Rush>,
    /// One for each source, so that a look at another does not give a puzzle up.
    pub dealt: [Option<Dealt>; Source::ALL.len()],
    /// The last one that was begun and then left.
    left: Option<(Source, Dealt)>,
    wanted: Option<Wanted>,
}

impl Solving {
    pub fn dealt(&self) -> Option<&Dealt> {
        self.dealt[self.source as usize].as_ref()
    }

    pub fn attempt(&self) -> Option<&Attempt> {
        self.dealt().map(|dealt| &dealt.attempt)
    }

    pub fn is_rushing(&self) -> bool {
        self.source == Source::Rush && self.rush.is_some_and(|rush| !rush.is_over())
    }

    /// Whether a click on the board is an answer.
    pub fn takes_answers(&self) -> bool {
        self.source != Source::Rush || self.is_rushing()
    }

    fn slot(&mut self) -> &mut Option<Dealt> {
        &mut self.dealt[self.source as usize]
    }

    fn open(&mut self, source: Source, wanted: Option<Wanted>) {
        (self.source, self.wanted, self.shows_progress) = (source, wanted, false);
        self.of_puzzles = Some(source).filter(|&it| it != Source::Lesson).or(self.of_puzzles);
    }

    fn go_back(&mut self) {
        let Some((source, dealt)) = self.left.take() else { return };
        self.open(source, None);
        if source == Source::Training
            && dealt.attempt.puzzle().is_some_and(|it| !self.filter.includes(it))
        {
            self.filter = Filter::default();
        }
        *self.slot() = Some(dealt);
    }

    fn choose(&mut self, request: LearnRequest) {
        use LearnRequest::*;
        let held = |source: Source| self.dealt[source as usize].as_ref().map(|it| &it.attempt);
        let this = |attempt: Attempt| Some(Wanted::This(Box::new(attempt)));
        match request {
            SetSource(source) => self.open(source, None),
            ShowProgress => self.shows_progress = true,
            SetFilter(filter) => {
                let (puzzle, filter) =
                    (held(Source::Training).and_then(Attempt::puzzle), filter.widened());
                let is_unfit = puzzle.is_none_or(|it| !filter.includes(it));
                self.filter = filter;
                self.open(Source::Training, is_unfit.then_some(Wanted::Next));
            }
            SetDay(day) => {
                self.past_day = day;
                self.open(Source::Daily, Some(Wanted::Next));
            }
            SetProblem(place) => self.open(Source::File, Some(Wanted::Problem(place))),
            OpenLesson(lesson, place) => {
                self.open(Source::Lesson, this(Attempt::at_lesson(lesson, place)))
            }
            OpenLinked(puzzle) => {
                let is_new = held(Source::Linked).and_then(Attempt::puzzle) != Some(&puzzle);
                self.open(Source::Linked, this(Attempt::at_puzzle(&puzzle)).filter(|_| is_new));
            }
            Back => self.go_back(),
            StopRush => self
                .rush
                .iter_mut()
                .for_each(|rush| rush.left = rush.left.min(Duration::from_nanos(1))),
            Next => match (self.source, self.attempt()) {
                // These have only one, so the way on leads to training.
                (Source::Daily | Source::Linked, _) => self.open(Source::Training, None),
                (Source::Rush, _) if !self.is_rushing() => self.start_rush(),
                (Source::Rush, Some(attempt))
                    if attempt.help == Help::None && !attempt.is_solved() => {}
                (Source::Lesson, Some(attempt)) if !attempt.is_solved() => {}
                (source, _) => self.open(source, Some(Wanted::Next)),
            },
            Try(_) | TryAgain | Hint | ShowSolution | Study => {}
        }
    }

    fn start_rush(&mut self) {
        self.rush = Some(Rush { left: Rush::TIME, solved: 0, misses: 0 });
        self.open(Source::Rush, Some(Wanted::Next));
    }
}

fn take_click(
    click: On<CellClicked>,
    screen: Res<State<Screen>>,
    mut requests: MessageWriter<LearnRequest>,
) {
    if *screen.get() == Screen::Learn {
        requests.write(LearnRequest::Try(click.cell));
    }
}

fn handle_requests(
    mut requests: MessageReader<LearnRequest>,
    mut changes: MessageReader<ProblemsChanged>,
    mut solving: ResMut<Solving>,
    jobs: Jobs,
    time: Res<Time<Real>>,
    mut to_study: MessageWriter<StudyRequest>,
    mut commands: Commands,
) {
    if changes.read().count() > 0 {
        solving.dealt[Source::File as usize] = None;
        solving.left = None;
        solving.open(Source::File, None);
    }
    for request in requests.read() {
        solving.choose(request.clone());
        let (is_rush, takes_answers) = (solving.source == Source::Rush, solving.takes_answers());
        let Some(Dealt { attempt, .. }) = solving.slot() else { continue };
        // In a lesson a wrong try costs nothing, so the next click is the next try.
        if matches!((request, &attempt.item), (LearnRequest::Try(_), Item::Lesson(..))) {
            attempt.take_back_wrong_move();
        }
        match *request {
            LearnRequest::Try(cell) if !matches!(attempt.phase, Phase::Refuted { .. }) => {
                let is_tried = takes_answers && attempt.try_move(cell, &jobs, time.elapsed());
                if is_tried {
                    commands.trigger(Sound::Placed(attempt.step.start.turn()));
                }
                solving.shows_progress &= !is_tried;
            }
            LearnRequest::Study => _ = to_study.write_batch(load(attempt)),
            _ if is_rush => {}
            LearnRequest::Try(_) | LearnRequest::TryAgain => attempt.take_back_wrong_move(),
            LearnRequest::Hint => attempt.ask_for(Help::Some, &jobs),
            LearnRequest::ShowSolution => attempt.ask_for(Help::Solution, &jobs),
            _ => {}
        }
    }
}

pub fn game_of(attempt: &Attempt, moves: &[Move]) -> Option<Match> {
    let mut game = Match::from_moves(attempt.step.start.clone(), moves).ok()?;
    game.set_origin(Origin::SetUp);
    Some(game)
}

fn load(attempt: &Attempt) -> Option<StudyRequest> {
    let moves: Vec<Move> = attempt.moves().map(Move::Place).collect();
    Some(StudyRequest::load(game_of(attempt, &moves)?, session::Source::Copy))
}

/// All that there is to solve.
#[derive(SystemParam)]
pub struct Stock<'w> {
    pub progress: Res<'w, Progress>,
    calendar: Res<'w, Calendar>,
    problems: Res<'w, StoredList<ProblemSet>>,
    pub outcomes: Res<'w, Journal<Outcome>>,
}

impl Stock<'_> {
    pub fn today(&self) -> Date {
        self.calendar.0()
    }

    pub fn problems(&self) -> Option<&ProblemSet> {
        self.problems.entries().last()
    }

    /// The first from `place` on that can be played, going round.
    pub fn problem(&self, place: usize, jobs: &Jobs) -> Option<Attempt> {
        let set = self.problems()?;
        let mut places = (0..set.count()).map(|further| (place + further) % set.count());
        let mut attempt =
            places.find_map(|place| Some(Attempt::new(Item::Problem(place), set.step(place)?)))?;
        // A file only claims a win.
        attempt.look_for_solution(jobs);
        Some(attempt)
    }

    fn next(&self, solving: &Solving, jobs: &Jobs) -> Option<Attempt> {
        let (progress, last) = (&self.progress, solving.attempt());
        let is_fresh = |it: &Puzzle| {
            Some(it) != last.and_then(Attempt::puzzle) && it != puzzle_of(self.today())
        };
        let puzzle = match (solving.source, last.map(|it| &it.item)) {
            (Source::Lesson, Some(&Item::Lesson(lesson, place)))
                if place + 1 < lesson.steps.len() =>
            {
                return Some(Attempt::at_lesson(lesson, place + 1));
            }
            (Source::Lesson, item) => {
                let all = Lesson::bundled().iter();
                let later = all
                    .clone()
                    .skip_while(
                        |&it| !matches!(item, Some(Item::Lesson(own, _)) if own.id == it.id),
                    )
                    .skip(1);
                let open = later.clone().chain(all.clone()).find(|it| !progress.has_done(it));
                return Some(Attempt::at_lesson(open.or(later.chain(all).next())?, 0));
            }
            (Source::File, Some(&Item::Problem(place))) => return self.problem(place + 1, jobs),
            (Source::File, _) => {
                let set = self.problems()?;
                let is_open = |&place: &usize| {
                    set.step(place).is_some_and(|it| !progress.problems.contains(&it.id()))
                };
                return self.problem((0..set.count()).find(is_open).unwrap_or(0), jobs);
            }
            (Source::Linked, _) => None,
            (Source::Daily, _) => Some(puzzle_of(solving.past_day.unwrap_or(self.today()))),
            (Source::Mistakes, _) => {
                let due = progress.mistakes.iter().any(|it| it.due <= self.today()).then(|| {
                    let ratings = Record::all(self.outcomes.entries())
                        .into_iter()
                        .map(|it| it.skill.rating());
                    progress.due_mistakes(self.today(), ratings.fold(0.0, f64::max))
                })?;
                let after_last =
                    due.iter().skip_while(|&&it| Some(it) != last.and_then(Attempt::puzzle)).nth(1);
                after_last.or(due.first()).copied()
            }
            (Source::Rush, _) => {
                let rush = solving.rush.filter(|rush| !rush.is_over())?;
                choice::near(rush.next_rating(), progress, |it| {
                    is_fresh(it) && it.task().moves() <= 4
                })
            }
            (Source::Training, _) => {
                let pick = |is_strict: bool| {
                    choice::near(progress.skill.rating(), progress, |it| {
                        solving.filter.includes(it) && (!is_strict || is_fresh(it))
                    })
                };
                pick(true).or_else(|| pick(false))
            }
        };
        puzzle.map(Attempt::at_puzzle)
    }
}

fn deal(
    mut solving: ResMut<Solving>,
    stock: Stock,
    jobs: Jobs,
    mut notices: MessageWriter<Notice>,
    mut commands: Commands,
) {
    let source = solving.source;
    let day = solving.past_day.filter(|_| source == Source::Daily).unwrap_or(stock.today());
    // After midnight the daily puzzle changes, but not in the middle of a solution.
    let is_outdated = |dealt: &Dealt| {
        source == Source::Daily
            && dealt.day != day
            && (dealt.is_finished || dealt.attempt.moves().count() == 0)
    };
    let attempt = match solving.wanted.take() {
        Some(Wanted::This(attempt)) => Some(*attempt),
        Some(Wanted::Problem(place)) => stock.problem(place, &jobs),
        None if solving.dealt().is_some_and(|dealt| !is_outdated(dealt)) => return,
        _ => stock.next(&solving, &jobs),
    };
    if attempt.is_some() {
        commands.trigger(StopEndAnimation);
    }
    let is_begun = |Dealt { attempt, is_finished, .. }: &mut Dealt| {
        !*is_finished && (attempt.help > Help::None || attempt.moves().next().is_some())
    };
    let can_come_back = matches!(source, Source::Training | Source::Mistakes | Source::File);
    if let Some(left) = solving.slot().take_if(is_begun).filter(|_| can_come_back) {
        solving.left = Some((source, left));
        notices.write(Notice::undoable(phrase("puzzle-left"), LearnRequest::Back));
    }
    *solving.slot() =
        attempt.map(|attempt| Dealt { attempt, day, was_rated: None, is_finished: false });
}

fn advance(
    mut solving: ResMut<Solving>,
    jobs: Jobs,
    time: Res<Time<Real>>,
    redraw: Res<Redraw>,
    mut commands: Commands,
) {
    let is_rush = solving.source == Source::Rush;
    let Some(Dealt { attempt, .. }) = solving.slot() else { return };
    let is_on_the_way = is_rush
        || matches!(attempt.item, Item::Lesson(lesson, place) if place + 1 < lesson.steps.len());
    match attempt.advance(&jobs, time.elapsed()) {
        Some(News::Moved) => commands.trigger(Sound::Placed(attempt.state().turn().opponent())),
        _ if attempt.help == Help::Solution => {}
        Some(News::Right) => commands.trigger(Sound::Right),
        Some(News::Wrong) => commands.trigger(Sound::Wrong),
        Some(News::Solved) if is_on_the_way => commands.trigger(Sound::Right),
        Some(News::Solved) => commands.trigger(EndAnimation::Won(attempt.step.start.turn())),
        None => {}
    }
    attempt.wait(time.elapsed()).inspect(|&wait| redraw.within(wait));
}

fn keep_record(
    mut solving: ResMut<Solving>,
    mut journal: ResMut<Journal<Event>>,
    progress: Res<Progress>,
    calendar: Res<Calendar>,
    disk: Res<Disk>,
    redraw: Res<Redraw>,
) {
    let Solving { source, past_day, ref mut rush, ref mut dealt, .. } = *solving;
    let Some(Dealt { attempt, day, was_rated, is_finished }) = &mut dealt[source as usize] else {
        return;
    };
    let is_clean = attempt.help == Help::None;
    let mut add = |event| {
        journal.add(event, &disk);
        redraw.now();
    };
    if let Some(puzzle) =
        attempt.puzzle().filter(|_| was_rated.is_none() && (attempt.is_solved() || !is_clean))
    {
        let (time, id, today) = (platform::timestamp().to_string(), puzzle.id(), calendar.0());
        let is_rated =
            matches!(source, Source::Training | Source::Daily) && !progress.tried.contains(&id);
        let is_due = progress.mistakes.iter().any(|it| it.puzzle.id() == id && it.due <= today);
        let score = if is_clean { Score::Win } else { Score::Loss };
        *was_rated = Some(is_rated);
        match (source, rush.as_mut().filter(|rush| !rush.is_over())) {
            _ if is_rated => {
                add(Event::Tried { time, puzzle: id.to_string(), rating: puzzle.rating(), score })
            }
            (Source::Mistakes, _) if is_due => add(Event::Repeated {
                time,
                day: today.to_string(),
                puzzle: id.to_string(),
                is_clean,
            }),
            (Source::Rush, Some(rush)) => {
                *(if is_clean { &mut rush.solved } else { &mut rush.misses }) += 1
            }
            _ => {}
        }
        redraw.now();
    }
    if attempt.is_solved() && !std::mem::replace(is_finished, true) {
        match (source, &attempt.item) {
            (_, &Item::Lesson(lesson, place)) if place + 1 == lesson.steps.len() => {
                add(Event::Lesson { id: lesson.id.clone() })
            }
            _ if attempt.help == Help::Solution => {}
            (Source::Daily, _) if past_day.is_some() => {
                add(Event::PastDaily { day: day.to_string() })
            }
            (Source::Daily, _) => add(Event::Daily { day: day.to_string() }),
            (Source::File, _) => add(Event::Problem { puzzle: attempt.step.id().to_string() }),
            _ => {}
        }
    }
}
