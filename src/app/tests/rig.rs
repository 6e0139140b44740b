//! The real plugins without a window, driven frame by frame.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

use bevy::app::TaskPoolOptions;
use bevy::input::ButtonState;
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;
use bevy::state::app::StatesPlugin;
use bevy::window::WindowEvent;
use clap::Parser;
use tempfile::TempDir;
use tictactree::friend::line::Relay;
use tictactree::game::NodeId;
use tictactree::{Cell, Control, Match, Rules, Variant};

use super::switchboard;
use crate::app::board::{CursorRequest, Ink};
use crate::app::games::{Archive, OpenRequest, Opening};
use crate::app::launch::Flags;
use crate::app::platform::{FileAnswer, FileRequest, POOL_THREADS};
use crate::app::play::PrintInvitation;
use crate::app::services::clipboard::{ClipboardRequest, take_in};
use crate::app::services::file_chooser::FileChooser;
use crate::app::services::links::Share;
use crate::app::services::notices::Notices;
use crate::app::services::screen::{Focus, Screen, Show};
use crate::app::services::storage::{Disk, Folders};
use crate::app::session::live::computer::{Pace, Thinking};
use crate::app::session::live::{Line, MatchSettings, Setup};
use crate::app::session::{Live, Mode, PlayRequest, Session, Studied};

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
        pools.async_compute.min_threads = threads;
        pools.async_compute.max_threads = threads;
        let mut app = App::new();
        let minimal = MinimalPlugins.set(TaskPoolPlugin { task_pool_options: pools });
        app.add_plugins((minimal, AssetPlugin::default(), StatesPlugin));
        app.init_asset::<Mesh>().init_asset::<Ink>().insert_resource(Pace(Duration::ZERO));
        let language = if flags.contains("--lang") { "" } else { "--lang en" };
        let flags = Flags::parse_from(format!("tictactree {language} {flags}").split_whitespace());
        crate::app::add_game(&mut app, &flags, Some(Folders::in_one(home)));
        app.world_mut().remove_resource::<PrintInvitation>();
        let mut line = app.world_mut().resource_mut::<Line>();
        (line.relay, line.open) = (Ok(Relay::None), switchboard::open);
        let mut rig = Self { app, _home: None };
        rig.answer_dialogs(None);
        rig.app.update();
        rig
    }

    pub fn get<Part: Resource>(&self) -> &Part {
        self.app.world().resource()
    }

    pub fn live(&self) -> &Live {
        self.get()
    }

    pub fn studied(&self) -> &Studied {
        self.get()
    }

    /// The game that is on the board.
    pub fn shown(&self) -> &Session {
        if *self.get::<Focus>() == Focus::Live { self.live().on_board() } else { self.studied() }
    }

    /// As the dialog of the game's settings does.
    pub fn configure(&mut self, change: impl FnOnce(Setup) -> Setup) {
        self.send(PlayRequest::Configure(change(self.live().setup())));
    }

    pub fn start(&mut self, rules: Rules, settings: MatchSettings) {
        self.configure(|setup| Setup { rules, settings, ..setup });
    }

    pub fn name(&mut self, host: &str, guest: &str) {
        self.send(PlayRequest::SetNames([host.into(), guest.into()]));
    }

    pub fn game(&self) -> &Match {
        self.shown().game()
    }

    pub fn mode(&self) -> Mode {
        self.shown().mode()
    }

    pub fn screen(&self) -> Screen {
        Screen::of(self.app.world())
    }

    fn moves_to(&self, node: NodeId) -> String {
        self.game().turns_to(node).map(|turn| turn.played.to_string()).collect::<Vec<_>>().join(" ")
    }

    /// The moves that are on the board.
    pub fn moves(&self) -> String {
        self.moves_to(self.game().cursor())
    }

    /// The same, with those that lie ahead.
    pub fn line(&self) -> String {
        self.moves_to(self.game().node_after(usize::MAX))
    }

    pub fn main_line(&self) -> String {
        self.moves_to(self.game().main_end())
    }

    pub fn search(&self) -> Option<Control> {
        self.get::<Thinking>().search.as_ref().map(|search| search.control.clone())
    }

    /// Sends messages and runs one frame.
    pub fn send_all(&mut self, messages: impl IntoIterator<Item = impl Message>) {
        self.app.world_mut().write_message_batch(messages);
        self.app.update();
    }

    pub fn send(&mut self, message: impl Message) {
        self.send_all([message]);
    }

    /// Clicks cells, a frame for each.
    pub fn play(&mut self, moves: &str) {
        moves.split(' ').for_each(|name| self.send(CursorRequest::PressAt(cell(name))));
    }

    /// Takes the first free cell on every turn, until play ends.
    pub fn play_badly(&mut self) {
        while self.live().mover().is_some() {
            let first = self.game().state().legal_cells().next().unwrap();
            self.send(CursorRequest::PressAt(first));
            self.until(|rig| rig.search().is_none());
        }
    }

    pub fn press_key(&mut self, key_code: KeyCode) {
        self.send(WindowEvent::KeyboardInput(KeyboardInput {
            key_code,
            logical_key: Key::Dead(None),
            state: ButtonState::Pressed,
            text: None,
            repeat: false,
            window: Entity::PLACEHOLDER,
        }));
    }

    pub fn paste(&mut self, text: &str) {
        take_in(text.into(), self.get());
        self.app.update();
        self.until(|rig| rig.get::<Opening>().job.is_none());
    }

    /// Presses Share, and returns what that copies.
    pub fn share(&mut self) -> String {
        self.copied_by(Share)
    }

    pub fn copied_by(&mut self, message: impl Message) -> String {
        self.app.world_mut().resource_mut::<Messages<ClipboardRequest>>().clear();
        self.send(message);
        match self.app.world_mut().resource_mut::<Messages<ClipboardRequest>>().drain().last() {
            Some(ClipboardRequest::Write { text, .. }) => text,
            other => panic!("{other:?}"),
        }
    }

    pub fn open(&mut self, path: &Path) {
        self.read_in(OpenRequest::File(path.into()));
    }

    pub fn read_in(&mut self, message: impl Message) {
        self.send(message);
        self.until(|rig| rig.get::<Opening>().job.is_none());
    }

    /// From now on the file dialog chooses `path`, or is cancelled. Returns what it is asked.
    pub fn answer_dialogs(&mut self, path: Option<PathBuf>) -> Receiver<FileRequest> {
        let (asked, requests) = channel();
        self.app.world_mut().resource_mut::<FileChooser>().show = Box::new(move |request| {
            let _unheard = asked.send(request);
            let answer = path.clone().map_or(FileAnswer::Cancelled, FileAnswer::Chosen);
            Box::pin(async { answer })
        });
        requests
    }

    /// Runs frames until dialogs have been answered and files have been read and written.
    pub fn settle(&mut self) {
        for _ in 0..4 {
            self.until(|it| {
                it.get::<FileChooser>().job.is_none() && it.get::<Opening>().job.is_none()
            });
            self.get::<Disk>().flush();
            self.app.update();
        }
    }

    /// The keys of the notices on show, once all has settled.
    pub fn notices(&mut self) -> Vec<String> {
        self.settle();
        self.get::<Notices>().shown().iter().map(|notice| notice.phrase.key.clone()).collect()
    }

    /// The Games tab's list, read afresh.
    pub fn archive(&mut self) -> &Archive {
        self.send(Show(self.get::<Focus>().screen()));
        self.send(Show(Screen::Games));
        self.until(|rig| rig.get::<Archive>().reading.is_none());
        self.get()
    }

    /// The numbers of moves in the listed games, the newest first.
    pub fn listed(&mut self) -> Vec<usize> {
        self.archive().games.iter().map(|(_, game)| game.as_ref().unwrap().moves).collect()
    }

    /// Gives a job that should not run the chance to show itself.
    pub fn run_frames(&mut self) {
        for _ in 0..30 {
            std::thread::sleep(Duration::from_millis(1));
            self.app.update();
        }
    }

    pub fn until(&mut self, mut holds: impl FnMut(&Self) -> bool) {
        let start = Instant::now();
        while !holds(self) {
            assert!(start.elapsed() < PATIENCE, "still waiting after {:?}", self.moves());
            std::thread::sleep(Duration::from_millis(1));
            self.app.update();
        }
    }

    pub fn until_ply(&mut self, ply: usize) {
        self.until(|rig| rig.game().ply() == ply);
    }
}
