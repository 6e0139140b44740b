//! Looks through the person's finished games for blunders, while the tab is open.

use std::collections::HashSet;
use std::path::Path;

use bevy::prelude::*;
use tictactree::game::{Origin, Player};
use tictactree::tasks::searches::FindMistakes;
use tictactree::{Control, Mark, Puzzle};

use super::progress::{Event, Progress};
use crate::app::services::jobs::{Job, Jobs, run};
use crate::app::services::profiles::{ProfileSwitched, Profiles};
use crate::app::services::screen::Screen;
use crate::app::services::stage::Stage;
use crate::app::services::storage::{Disk, Folders, Journal, file_name, open_games};
use crate::app::session::stored::listed_files;
use crate::app::theme::names;

/// Older games than these are too long ago to learn from.
const RECENT_GAMES: usize = 50;

pub fn plugin(app: &mut App) {
    app.init_resource::<Examination>();
    app.add_systems(OnEnter(Screen::Learn), start);
    app.add_systems(OnExit(Screen::Learn), |mut it: ResMut<Examination>| it.0 = None);
    let restart = start.run_if(on_message::<ProfileSwitched>).run_if(in_state(Screen::Learn));
    app.add_systems(Update, (restart, collect).chain().in_set(Stage::Request));
}

#[derive(Resource, Default)]
pub struct Examination(pub Option<Job<(), Event>>);

/// `None` if the game may yet go on. `others` are the names of the other profiles.
async fn puzzles_in(path: &Path, others: &[String], control: &Control) -> Option<Vec<Puzzle>> {
    let game = open_games(path).and_then(|games| games.game(0)).ok()?;
    game.result()?;
    let is_own = |&mark: &Mark| {
        let is_anothers =
            others.iter().any(|name| Some(name.as_str()) == names::person(&game, mark));
        game.origin() != Origin::File
            && names::makers(&game, mark) == [Player::Human]
            && !is_anothers
    };
    // The loser's last, since those are dealt first.
    let mut marks: Vec<Mark> = Mark::BOTH.into_iter().filter(is_own).collect();
    marks.sort_by_key(|&mark| game.result().and_then(|it| it.winner()) != Some(mark));
    let mut puzzles = Vec::new();
    for mark in marks {
        puzzles.extend(run(FindMistakes { game: game.clone(), mark }, control).await);
    }
    Some(puzzles)
}

async fn examine(
    folder: &Path,
    examined: &HashSet<String>,
    others: &[String],
    control: &Control,
    report: &mut dyn FnMut(Event),
) {
    for path in listed_files(folder).into_iter().take(RECENT_GAMES) {
        let game = file_name(&path);
        if examined.contains(&game) {
            continue;
        }
        let found = puzzles_in(&path, others, control).await;
        if control.is_stopped() {
            return;
        }
        if let Some(found) = found {
            report(Event::Examined {
                game,
                puzzles: found.iter().map(Puzzle::to_string).collect(),
                all_defences: true,
            });
        }
    }
}

fn start(
    mut examination: ResMut<Examination>,
    folders: If<Res<Folders>>,
    journal: Res<Journal<Event>>,
    profiles: Res<Profiles>,
    disk: Res<Disk>,
    jobs: Jobs,
) {
    let folder = folders.games();
    let examined = Progress::after(journal.entries()).examined;
    let others: Vec<String> = profiles
        .all()
        .iter()
        .filter(|it| it.id != folders.profile)
        .map(|it| it.name.clone())
        .collect();
    let writes = disk.caught_up();
    examination.0 = Some(jobs.start_reporting(async move |control, report| {
        writes.await;
        examine(&folder, &examined, &others, control, report).await;
    }));
}

fn collect(
    mut examination: ResMut<Examination>,
    mut journal: ResMut<Journal<Event>>,
    disk: Res<Disk>,
) {
    let Some(job) = &mut examination.0 else { return };
    let has_ended = job.poll().is_some();
    job.progress().for_each(|event| journal.add(event, &disk));
    if has_ended {
        examination.0 = None;
    }
}
