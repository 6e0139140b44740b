//! The puzzles at hand, in `exercises.json`.

use bevy::prelude::*;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use tictactree::{Cell, Puzzle, Variant};

use super::attempt::{Attempt, Help, Phase};
use super::choice::{Boards, Source};
use super::progress::Calendar;
use super::solving::{Dealt, Solving};
use crate::app::services::jobs::Jobs;
use crate::app::services::screen::Screen;
use crate::app::services::stage::Stage;
use crate::app::services::storage::{AsText, Disk, Keyed, StoredList, stored_list_plugin};

pub fn plugin(app: &mut App) {
    app.add_plugins(stored_list_plugin::<Part>);
    // Not at the start, since it may set searches going.
    app.add_systems(OnEnter(Screen::Puzzles), restore.run_if(run_once));
    // After the rating's entry has been queued, so that a kill between the two keeps that.
    app.add_systems(Update, store.run_if(in_state(Screen::Puzzles)).in_set(Stage::Present));
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(tag = "part", rename_all = "lowercase")]
enum Part {
    Choice {
        source: Source,
        boards: Boards,
    },
    Puzzle {
        source: Source,
        #[serde(deserialize_with = "playable")]
        attempt: Option<Box<StoredAttempt>>,
    },
}

impl Keyed for Part {
    const LIST: &str = "puzzles";

    fn has_key_of(&self, other: &Self) -> bool {
        let key = |part: &Self| match *part {
            Self::Choice { .. } => None,
            Self::Puzzle { source, .. } => Some(source),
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
    fn new(Dealt { attempt, day, .. }: &Dealt) -> Self {
        let mut moves = attempt.played.clone();
        let mut trying = attempt.tentative().first().copied();
        if let Phase::Answering(_, reply) = attempt.phase {
            moves.extend(trying.take().into_iter().chain([reply]));
        }
        Self {
            puzzle: AsText(attempt.puzzle.clone()),
            day: AsText(*day),
            moves: moves.into_iter().map(AsText).collect(),
            trying: trying.map(AsText),
            help: attempt.help,
            hint: attempt.hint.is_some() || attempt.hinting.is_some(),
            solved: matches!(attempt.phase, Phase::Solved),
        }
    }

    fn resume(&self, jobs: &Jobs, time: &Time<Real>) -> Dealt {
        let mut attempt = Attempt::new(self.puzzle.0.clone());
        attempt.played = self.moves.iter().map(|cell| cell.0).collect();
        attempt.help = self.help;
        if self.solved {
            attempt.phase = Phase::Solved;
        } else if let Some(AsText(cell)) = self.trying {
            attempt.try_move(cell, jobs, time.elapsed());
        } else if self.hint || self.help == Help::Solution {
            attempt.ask_for(Help::Some, jobs);
        }
        let was_rated = self.solved.then_some(false);
        Dealt { attempt, day: self.day.0, was_rated, is_finished: self.solved }
    }
}

fn parts(solving: &Solving) -> impl Iterator<Item = Part> {
    let puzzles = Source::ALL.into_iter().zip(&solving.dealt).map(|(source, dealt)| Part::Puzzle {
        source,
        attempt: dealt.as_ref().map(|dealt| Box::new(StoredAttempt::new(dealt))),
    });
    puzzles.chain([Part::Choice { source: solving.source, boards: solving.boards }])
}

fn restore(
    mut stored: ResMut<StoredList<Part>>,
    mut solving: ResMut<Solving>,
    calendar: Res<Calendar>,
    time: Res<Time<Real>>,
    jobs: Jobs,
) {
    for part in stored.entries() {
        match part {
            &Part::Choice { source, boards } => (solving.source, solving.boards) = (source, boards),
            Part::Puzzle { source, attempt } => {
                let is_current =
                    |it: &&StoredAttempt| *source != Source::Daily || it.day.0 == calendar.0();
                solving.dealt[*source as usize] =
                    attempt.as_deref().filter(is_current).map(|it| it.resume(&jobs, &time));
            }
        }
    }
    parts(&solving).for_each(|part| stored.assume(part));
}

fn store(mut stored: ResMut<StoredList<Part>>, solving: Res<Solving>, disk: Res<Disk>) {
    parts(&solving).for_each(|part| stored.put(part, &disk));
}
