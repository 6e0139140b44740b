//! What the person has tried and solved, and the rating and streak that follow from it.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap, HashSet};

use bevy::prelude::*;
use jiff::civil::{Date, date};
use serde::{Deserialize, Serialize};
use tictactree::Puzzle;
use tictactree::puzzles::{Lesson, PuzzleId, Theme};

use crate::app::platform;
use crate::app::services::repetition::Repetition;
use crate::app::services::skill::{Score, Skill};
use crate::app::services::stage::Stage;
use crate::app::services::storage::{Entry, Journal, journal_plugin};

const FIRST_RATING: f64 = 700.0;
/// A mistake that is rated more than this above the person waits until the others are done.
const WITHIN_REACH: f64 = 400.0;

pub fn plugin(app: &mut App) {
    app.add_plugins(journal_plugin::<Event>).insert_resource(Progress::after(&[]));
    app.insert_resource(Calendar(|| platform::now().date()));
    let work_out = |journal: Res<Journal<Event>>, mut progress: ResMut<Progress>| {
        *progress = Progress::after(journal.entries());
    };
    app.add_systems(
        Update,
        work_out.run_if(resource_exists_and_changed::<Journal<Event>>).in_set(Stage::Apply),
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
    Tried {
        time: String,
        puzzle: String,
        rating: u16,
        score: Score,
    },
    /// The puzzle of this day was solved.
    Daily {
        day: String,
    },
    /// It was solved later, which adds nothing to a streak.
    PastDaily {
        day: String,
    },
    /// A game of the list was searched for mistakes, and gave these puzzles in the order of play.
    Examined {
        game: String,
        puzzles: Vec<String>,
        /// The first search knew only positions with one defence, so its games are searched again.
        #[serde(default)]
        all_defences: bool,
    },
    /// One of those is done with.
    Corrected {
        puzzle: String,
    },
    /// The first try at one of those, on this day.
    Repeated {
        time: String,
        day: String,
        puzzle: String,
        is_clean: bool,
    },
    /// A lesson's last step was done.
    Lesson {
        id: String,
    },
    /// A lesson was offered, and is not to be again.
    Offered {
        id: String,
    },
    Rush {
        time: String,
        solved: usize,
    },
    /// A problem from the person's own file was solved.
    Problem {
        puzzle: String,
    },
}

impl Entry for Event {
    const FILE: &str = "puzzles.json";
    const IS_PERSONAL: bool = true;
}

pub struct Mistake {
    pub puzzle: Puzzle,
    pub due: Date,
}

#[derive(Resource)]
pub struct Progress {
    pub skill: Skill,
    /// The first tries at each theme's puzzles, with their ratings.
    themes: BTreeMap<Theme, Vec<(u16, Score)>>,
    pub tried: HashSet<PuzzleId>,
    /// The puzzle that changed the rating last.
    pub last_tried: Option<PuzzleId>,
    /// Each with whether that was on the day itself.
    solved_days: HashMap<Date, bool>,
    /// The names of the games' files.
    pub examined: HashSet<String>,
    /// Those that are still to be learnt: the newest game's first, and from its end backwards.
    pub mistakes: Vec<Mistake>,
    lessons: HashSet<String>,
    pub offered: HashSet<String>,
    pub best_rush: Option<usize>,
    pub problems: HashSet<PuzzleId>,
}

/// How the person does at one theme.
pub struct ThemeRecord {
    pub theme: Theme,
    pub solved: usize,
    pub tried: usize,
    pub skill: Skill,
}

fn open_mistakes(events: &[Event]) -> Vec<Mistake> {
    let (mut by_game, mut repetitions) = (BTreeMap::new(), HashMap::<PuzzleId, Repetition>::new());
    for event in events {
        match event {
            Event::Examined { game, puzzles, .. } => _ = by_game.insert(game, puzzles),
            Event::Corrected { puzzle } => {
                repetitions.extend(puzzle.parse().map(|id| (id, Repetition::Learnt)))
            }
            Event::Repeated { day, puzzle, is_clean, .. } => {
                if let (Ok(id), Ok(day)) = (puzzle.parse(), day.parse()) {
                    let repetition = repetitions.entry(id).or_default();
                    *repetition = repetition.after(day, *is_clean);
                }
            }
            _ => {}
        }
    }
    // A file's name begins with its time.
    let lines = by_game.into_values().flatten().rev();
    let open = |puzzle: Puzzle| {
        let due = repetitions.insert(puzzle.id(), Repetition::Learnt).unwrap_or_default().due()?;
        Some(Mistake { puzzle, due })
    };
    lines.filter_map(|line| line.parse().ok()).filter_map(open).collect()
}

impl Progress {
    pub fn after(events: &[Event]) -> Self {
        let mut results = Vec::new();
        let mut progress = Self {
            skill: Skill::after(FIRST_RATING, std::iter::empty()),
            themes: default(),
            tried: default(),
            last_tried: None,
            solved_days: default(),
            examined: default(),
            mistakes: open_mistakes(events),
            lessons: default(),
            offered: default(),
            best_rush: None,
            problems: default(),
        };
        for event in events {
            match event {
                &Event::Tried { ref puzzle, rating, score, .. } => {
                    // Two windows may have had the same puzzle open.
                    let id: Option<PuzzleId> = puzzle.parse().ok();
                    if id.is_none_or(|id| progress.tried.insert(id)) {
                        progress.last_tried = id;
                        results.push((rating, score));
                        for &theme in id.into_iter().flat_map(PuzzleId::bundled_themes) {
                            progress.themes.entry(theme).or_default().push((rating, score));
                        }
                    }
                }
                Event::Daily { day } => {
                    progress.solved_days.extend(day.parse().map(|day| (day, true)))
                }
                Event::PastDaily { day } => day
                    .parse()
                    .into_iter()
                    .for_each(|day| _ = progress.solved_days.entry(day).or_insert(false)),
                Event::Examined { game, all_defences: true, .. } => {
                    _ = progress.examined.insert(game.clone())
                }
                Event::Lesson { id } => _ = progress.lessons.insert(id.clone()),
                Event::Offered { id } => _ = progress.offered.insert(id.clone()),
                Event::Rush { solved, .. } => {
                    progress.best_rush = progress.best_rush.max(Some(*solved))
                }
                Event::Problem { puzzle } => progress.problems.extend(puzzle.parse::<PuzzleId>()),
                Event::Examined { .. } | Event::Corrected { .. } | Event::Repeated { .. } => {}
            }
        }
        Self { skill: Skill::after(FIRST_RATING, results.into_iter()), ..progress }
    }

    /// The mistakes for `today`, those first that suit the puzzle rating or a game's `rating`.
    pub fn due_mistakes(&self, today: Date, rating: f64) -> Vec<&Puzzle> {
        let due = self.mistakes.iter().filter(|it| it.due <= today);
        let mut puzzles: Vec<_> = due.map(|it| &it.puzzle).collect();
        puzzles.sort_by_key(|it| {
            f64::from(it.rating()) > self.skill.rating().max(rating) + WITHIN_REACH
        });
        puzzles
    }

    /// The themes that have been tried, the strongest first. Each starts from the person's rating.
    pub fn themes(&self) -> Vec<ThemeRecord> {
        let record = |(&theme, results): (&Theme, &Vec<(u16, Score)>)| ThemeRecord {
            theme,
            solved: results.iter().filter(|it| it.1 == Score::Win).count(),
            tried: results.len(),
            skill: Skill::after(self.skill.rating(), results.iter().copied()),
        };
        let mut records: Vec<_> = self.themes.iter().map(record).collect();
        records.sort_by_key(|it| Reverse(it.skill.rating() as u32));
        records
    }

    pub fn has_done(&self, lesson: &Lesson) -> bool {
        self.lessons.contains(&lesson.id)
    }

    /// Whether that day's puzzle has been solved, whenever that was.
    pub fn has_ever_solved(&self, day: Date) -> bool {
        self.solved_days.contains_key(&day)
    }

    pub fn has_solved(&self, day: Date) -> bool {
        self.solved_days.get(&day) == Some(&true)
    }

    /// The days in a row whose puzzles were solved. Today's may still be to come.
    pub fn streak(&self, today: Date) -> usize {
        let days = std::iter::successors(Some(today), |day| day.yesterday().ok());
        days.skip(usize::from(!self.has_solved(today)))
            .take_while(|&day| self.has_solved(day))
            .count()
    }
}
