//! What the person has tried and solved, and the rating and streak that follow from it.

use std::collections::HashSet;

use bevy::prelude::*;
use jiff::civil::{Date, date};
use serde::{Deserialize, Serialize};
use tictactree::Puzzle;
use tictactree::puzzles::PuzzleId;

use crate::app::platform;
use crate::app::services::skill::{Score, Skill};
use crate::app::services::stage::Stage;
use crate::app::services::storage::{Entry, Journal, journal_plugin};

const FIRST_RATING: f64 = 700.0;

pub fn plugin(app: &mut App) {
    app.add_plugins(journal_plugin::<Event>).insert_resource(Progress::after(&[]));
    app.insert_resource(Calendar(|| platform::now().date()));
    let work_out = |journal: Res<Journal<Event>>, mut progress: ResMut<Progress>| {
        *progress = Progress::after(journal.entries());
    };
    app.add_systems(
        Update,
        work_out.run_if(resource_exists_and_changed::<Journal<Event>>).in_set(Stage::Follow),
    );
}

/// Gives today's date. Tests put their own here.
#[derive(Resource)]
pub struct Calendar(pub fn() -> Date);

pub fn puzzle_of(day: Date) -> &'static Puzzle {
    Puzzle::daily(day.duration_since(date(1970, 1, 1)).as_hours() / 24)
}

#[derive(Serialize, Deserialize)]
#[serde(tag = "event", rename_all = "kebab-case")]
pub enum Event {
    /// The first try at a bundled puzzle. Only a clean solution is a win.
    Tried { time: String, puzzle: String, rating: u16, score: Score },
    /// The puzzle of this day was solved.
    Daily { day: String },
    /// A game of the list was searched for mistakes, and gave these puzzles.
    Examined { game: String, puzzles: Vec<String> },
    /// One of those was solved cleanly.
    Corrected { puzzle: String },
}

impl Entry for Event {
    const FILE: &str = "puzzles.json";
}

#[derive(Resource)]
pub struct Progress {
    pub skill: Skill,
    pub tried: HashSet<PuzzleId>,
    /// The puzzle that changed the rating last.
    pub last_tried: Option<PuzzleId>,
    solved_days: HashSet<Date>,
    /// The names of the games' files.
    pub examined: HashSet<String>,
    /// Those that are still to be corrected, the newest first.
    pub mistakes: Vec<Puzzle>,
}

impl Progress {
    pub fn after(events: &[Event]) -> Self {
        let mut results = Vec::new();
        let mut tried = HashSet::new();
        let mut last_tried = None;
        let mut solved_days = HashSet::new();
        let mut examined = HashSet::new();
        let mut mistakes: Vec<Puzzle> = Vec::new();
        let mut done_with = HashSet::new();
        for event in events {
            match event {
                Event::Tried { puzzle, rating, score, .. } => {
                    // Two windows may have had the same puzzle open.
                    let id = puzzle.parse().ok();
                    if id.is_none_or(|id| tried.insert(id)) {
                        last_tried = id;
                        results.push((*rating, *score));
                    }
                }
                Event::Daily { day } => solved_days.extend(day.parse::<Date>()),
                Event::Examined { game, puzzles } => {
                    examined.insert(game.clone());
                    mistakes.extend(puzzles.iter().filter_map(|line| line.parse::<Puzzle>().ok()));
                }
                Event::Corrected { puzzle } => done_with.extend(puzzle.parse::<PuzzleId>()),
            }
        }
        mistakes.reverse();
        mistakes.retain(|puzzle| done_with.insert(puzzle.id()));
        Self {
            skill: Skill::after(FIRST_RATING, results.into_iter()),
            tried,
            last_tried,
            solved_days,
            examined,
            mistakes,
        }
    }

    pub fn has_solved(&self, day: Date) -> bool {
        self.solved_days.contains(&day)
    }

    /// The days in a row whose puzzles were solved. Today's may still be to come.
    pub fn streak(&self, today: Date) -> usize {
        let days = std::iter::successors(Some(today), |day| day.yesterday().ok());
        days.skip(usize::from(!self.has_solved(today)))
            .take_while(|&day| self.has_solved(day))
            .count()
    }
}
