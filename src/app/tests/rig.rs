//! An app that the tests drive frame by frame.

use std::path::Path;
use std::time::{Duration, Instant};

use bevy::app::TaskPoolOptions;
use bevy::prelude::*;
use clap::Parser;
use tempfile::TempDir;
use tictactree::{Cell, format_moves};

use crate::app::action::Action;
use crate::app::ai::{Ai, Pace};
use crate::app::jobs::POOL_THREADS;
use crate::app::launch::{Flags, prepare};
use crate::app::notices::Notices;
use crate::app::session::Session;
use crate::app::storage::{Folders, Storage};
use crate::app::view;

/// Only a guard against hanging: no test depends on how fast anything is.
pub const PATIENCE: Duration = Duration::from_secs(120);

pub struct Rig {
    pub app: App,
    _home: Option<TempDir>,
}

pub fn cell(text: &str) -> Cell {
    text.parse().unwrap()
}

impl Rig {
    /// An app started with these flags and no stored files.
    pub fn new(flags: &str) -> Self {
        let home = tempfile::tempdir().unwrap();
        Self { app: Self::at(home.path(), flags).app, _home: Some(home) }
    }

    pub fn at(home: &Path, flags: &str) -> Self {
        let mut pools = TaskPoolOptions::default();
        // Tests run side by side and share the pool.
        let threads = POOL_THREADS * std::thread::available_parallelism().map_or(1, usize::from);
        (pools.async_compute.min_threads, pools.async_compute.max_threads) = (threads, threads);
        let mut app = App::new();
        app.add_plugins((
            MinimalPlugins.set(TaskPoolPlugin { task_pool_options: pools }),
            AssetPlugin::default(),
        ));
        app.init_asset::<Mesh>().init_asset::<view::Ink>().insert_resource(Pace(Duration::ZERO));
        let language = if flags.contains("--lang") { "" } else { "--lang en" };
        prepare(
            &mut app,
            &Flags::parse_from(format!("tictactree {language} {flags}").split_whitespace()),
            Some(Folders::in_one(home)),
        );
        app.add_plugins(view::board_plugin).update();
        Self { app, _home: None }
    }

    pub fn get<Part: Resource>(&self) -> &Part {
        self.app.world().resource()
    }

    pub fn session(&self) -> &Session {
        self.get()
    }

    pub fn moves(&self) -> String {
        format_moves(self.session().game.played())
    }

    /// The keys of the notices on show, once all queued writing is done.
    pub fn notices(&mut self) -> Vec<String> {
        self.get::<Storage>().flush();
        self.app.update();
        self.get::<Notices>().0.iter().map(|notice| notice.phrase.key.clone()).collect()
    }

    /// Sends actions and runs one frame.
    pub fn act(&mut self, actions: impl IntoIterator<Item = Action>) {
        self.app.world_mut().write_message_batch(actions);
        self.app.update();
    }

    /// Places marks, a frame for each.
    pub fn play(&mut self, moves: &str) {
        moves.split(' ').for_each(|name| self.act([Action::Place(cell(name))]));
    }

    pub fn until(&mut self, mut holds: impl FnMut(&Self) -> bool) {
        let start = Instant::now();
        while !holds(self) {
            assert!(
                start.elapsed() < PATIENCE,
                "still waiting at {:?}",
                self.session().game.position()
            );
            std::thread::sleep(Duration::from_millis(1));
            self.app.update();
        }
    }

    pub fn until_ply(&mut self, ply: usize) {
        self.until(|rig| rig.session().game.ply() == ply);
    }

    pub fn search(&self) -> Option<tictactree::Control> {
        self.get::<Ai>().search.as_ref().map(|search| search.control.clone())
    }
}
