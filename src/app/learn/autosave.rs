//! The puzzles and the lesson at hand, in `exercises.json`.

use bevy::prelude::*;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use tictactree::puzzles::Lesson;
use tictactree::{Cell, Puzzle, Variant};

use super::attempt::{Attempt, Help, Item, Phase};
use super::choice::{Filter, Source};
use super::solving::{Dealt, Solving, Stock};
use crate::app::services::jobs::Jobs;
use crate::app::services::profiles::ProfileSwitched;
use crate::app::services::screen::Screen;
use crate::app::services::stage::Stage;
use crate::app::services::storage::{AsText, Disk, Keyed, StoredList, stored_list_plugin};
use crate::app::session::hint::HintDepth;

pub fn plugin(app: &mut App) {
    app.add_plugins(stored_list_plugin::<Part>);
    // Not at the start, since it may set searches going.
    let forget = |mut commands: Commands| {
        commands.remove_resource::<Restored>();
        commands.insert_resource(Solving::default());
    };
    let restore = || restore.run_if(not(resource_exists::<Restored>));
    app.add_systems(OnEnter(Screen::Learn), restore());
    let switch =
        (forget.run_if(on_message::<ProfileSwitched>), restore().run_if(in_state(Screen::Learn)));
    app.add_systems(Update, switch.chain().in_set(Stage::Input));
    // After the rating's entry has been queued, so that a kill between the two keeps that.
    app.add_systems(Update, store.run_if(in_state(Screen::Learn)).in_set(Stage::Present));
}

#[derive(Resource)]
struct Restored;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(tag = "part", rename_all = "lowercase")]
enum Part {
    Choice {
        source: Source,
        #[serde(flatten)]
        filter: Filter,
        past_day: Option<AsText<Date>>,
    },
    /// A step begins again.
    Lesson {
        id: String,
        step: usize,
    },
    Problem {
        place: usize,
    },
    Puzzle {
        source: Source,
        #[serde(deserialize_with = "playable")]
        attempt: Option<Box<StoredAttempt>>,
    },
}

impl Keyed for Part {
    const LIST: &str = "puzzles";
    const IS_PERSONAL: bool = true;

    fn has_key_of(&self, other: &Self) -> bool {
        let key = |part: &Self| match *part {
            Self::Choice { .. } => None,
            Self::Puzzle { source, .. } => Some(source),
            Self::Lesson { .. } => Some(Source::Lesson),
            Self::Problem { .. } => Some(Source::File),
        };
        key(self) == key(other)
    }

    fn is_empty(&self) -> bool {
        matches!(self, Self::Puzzle { attempt: None, .. })
    }
}

/// Whether it has been rated is not here but in `puzzles.json`, so the two cannot disagree.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct StoredAttempt {
    puzzle: AsText<Puzzle>,
    day: AsText<Date>,
    /// The right moves, and the replies to them.
    moves: Vec<AsText<Cell>>,
    /// A move that is wrong or not judged yet. It is judged again.
    trying: Option<AsText<Cell>>,
    help: Help,
    hint: bool,
    #[serde(default)]
    hint_depth: HintDepth,
    solved: bool,
}

/// Refuses moves that cannot have been made.
fn playable<'de, In: serde::Deserializer<'de>>(
    input: In,
) -> Result<Option<Box<StoredAttempt>>, In::Error> {
    let stored = StoredAttempt::deserialize(input)?;
    let (mut state, count) = (stored.puzzle.0.start().clone(), stored.moves.len());
    let is_playable = stored.moves.iter().all(|cell| state.apply(cell.0.into()).is_ok())
        && count < 2 * stored.puzzle.0.task().moves()
        && stored.solved == (count % 2 == 1);
    is_playable.then(|| Some(Box::new(stored))).ok_or_else(|| serde::de::Error::custom("moves"))
}

impl StoredAttempt {
    fn new(puzzle: &Puzzle, Dealt { attempt, day, .. }: &Dealt) -> Self {
        let mut moves = attempt.played.clone();
        let mut trying = attempt.tentative().first().copied();
        if let Phase::Answering(_, reply) = attempt.phase {
            moves.extend(trying.take().into_iter().chain([reply]));
        }
        Self {
            puzzle: AsText(puzzle.clone()),
            day: AsText(*day),
            moves: moves.into_iter().map(AsText).collect(),
            trying: trying.map(AsText),
            help: attempt.help,
            hint: attempt.depth.is_some(),
            hint_depth: attempt.depth.unwrap_or_default(),
            solved: matches!(attempt.phase, Phase::Solved),
        }
    }

    fn resume(&self, jobs: &Jobs, time: &Time<Real>) -> Dealt {
        let mut attempt = Attempt::at_puzzle(&self.puzzle.0);
        attempt.played = self.moves.iter().map(|cell| cell.0).collect();
        attempt.help = self.help;
        if self.solved {
            attempt.phase = Phase::Solved;
        } else if let Some(AsText(cell)) = self.trying {
            attempt.try_move(cell, jobs, time.elapsed());
        } else if self.hint || self.help == Help::Solution {
            attempt.depth = Some(self.hint_depth);
            attempt.look_for_solution(jobs);
        }
        let was_rated = self.solved.then_some(false);
        Dealt { attempt, day: self.day.0, was_rated, is_finished: self.solved }
    }
}

/// A rush does not outlast the window.
fn parts(solving: &Solving) -> impl Iterator<Item = Part> {
    let part = |(source, dealt): (Source, &Option<Dealt>)| {
        Some(match dealt.as_ref().map(|dealt| (dealt, &dealt.attempt.item)) {
            _ if source == Source::Rush => return None,
            Some((_, &Item::Lesson(lesson, step))) => Part::Lesson { id: lesson.id.clone(), step },
            Some((_, &Item::Problem(place))) => Part::Problem { place },
            Some((dealt, Item::Puzzle(puzzle))) => {
                Part::Puzzle { source, attempt: Some(Box::new(StoredAttempt::new(puzzle, dealt))) }
            }
            None => Part::Puzzle { source, attempt: None },
        })
    };
    let Solving { source, filter, past_day, .. } = *solving;
    let choice = Part::Choice { source, filter, past_day: past_day.map(AsText) };
    Source::ALL.into_iter().zip(&solving.dealt).filter_map(part).chain([choice])
}

fn restore(
    mut stored: ResMut<StoredList<Part>>,
    mut solving: ResMut<Solving>,
    stock: Stock,
    time: Res<Time<Real>>,
    jobs: Jobs,
    mut commands: Commands,
) {
    let day = stock.today();
    let fresh = |attempt| Dealt { attempt, day, was_rated: None, is_finished: false };
    for part in stored.entries() {
        let (source, dealt) = match part {
            Part::Choice { source, filter, past_day } => {
                (solving.source, solving.filter) = (*source, filter.widened());
                solving.past_day = past_day.as_ref().map(|it| it.0);
                continue;
            }
            Part::Puzzle { source, attempt } => {
                (*source, attempt.as_ref().map(|it| it.resume(&jobs, &time)))
            }
            Part::Lesson { id, step } => {
                let lesson = Lesson::named(id).filter(|lesson| *step < lesson.steps.len());
                (Source::Lesson, lesson.map(|lesson| fresh(Attempt::at_lesson(lesson, *step))))
            }
            Part::Problem { place } => (Source::File, stock.problem(*place, &jobs).map(fresh)),
        };
        solving.dealt[source as usize] = dealt;
    }
    // An earlier day's puzzle stays only if it was chosen, and is unsolved.
    let daily = &solving.dealt[Source::Daily as usize];
    let is_unsolved = daily.as_ref().is_some_and(|it| !it.is_finished);
    solving.past_day = solving.past_day.filter(|_| is_unsolved);
    let shown_day = solving.past_day.unwrap_or(day);
    solving.dealt[Source::Daily as usize].take_if(|it| it.day != shown_day);
    parts(&solving).for_each(|part| stored.assume(part));
    commands.insert_resource(Restored);
}

fn store(mut stored: ResMut<StoredList<Part>>, solving: Res<Solving>, disk: Res<Disk>) {
    parts(&solving).for_each(|part| stored.put(part, &disk));
}
