//! Looks through the person's finished games for blunders, while the tab is open.

use std::collections::HashSet;
use std::path::Path;

use bevy::prelude::*;
use tictactree::game::{Origin, Player};
use tictactree::tasks::searches::FindMistakes;
use tictactree::{Control, Mark, Puzzle};

use super::progress::{Event, Progress};
use crate::app::services::jobs::{Job, Jobs, run};
use crate::app::services::screen::Screen;
use crate::app::services::stage::Stage;
use crate::app::services::storage::{Disk, Folders, Journal, file_name, open_games};
use crate::app::session::stored::listed_files;

/// Older games than these are too long ago to learn from.
const RECENT_GAMES: usize = 50;

pub fn plugin(app: &mut App) {
    app.init_resource::<Examination>();
    app.add_systems(OnEnter(Screen::Puzzles), start);
    app.add_systems(OnExit(Screen::Puzzles), |mut it: ResMut<Examination>| it.0 = None);
    app.add_systems(Update, collect.in_set(Stage::Request));
}

#[derive(Resource, Default)]
pub struct Examination(pub Option<Job<(), Event>>);

/// `None` if the game may yet go on.
async fn puzzles_in(path: &Path, control: &Control) -> Option<Vec<Puzzle>> {
    let game = open_games(path).and_then(|games| games.game(0)).ok()?;
    game.result()?;
    let person = match game.lineup().filter(|_| game.origin() == Origin::Played) {
        Some([Player::Human, Player::Computer(_)]) => Mark::X,
        Some([Player::Computer(_), Player::Human]) => Mark::O,
        _ => return Some(Vec::new()),
    };
    Some(run(FindMistakes { game, mark: person }, control).await)
}

async fn examine(
    folder: &Path,
    examined: &HashSet<String>,
    control: &Control,
    report: &mut dyn FnMut(Event),
) {
    for path in listed_files(folder).into_iter().take(RECENT_GAMES).rev() {
        let game = file_name(&path);
        if examined.contains(&game) {
            continue;
        }
        let found = puzzles_in(&path, control).await;
        if control.is_stopped() {
            return;
        }
        if let Some(found) = found {
            report(Event::Examined {
                game,
                puzzles: found.iter().map(Puzzle::to_string).collect(),
            });
        }
    }
}

fn start(
    mut examination: ResMut<Examination>,
    folders: If<Res<Folders>>,
    progress: Res<Progress>,
    disk: Res<Disk>,
    jobs: Jobs,
) {
    let folder = folders.games();
    let examined = progress.examined.clone();
    let writes = disk.caught_up();
    examination.0 = Some(jobs.start_reporting(async move |control, report| {
        writes.await;
        examine(&folder, &examined, control, report).await;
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
