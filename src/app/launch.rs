//! From the command line to a running app.

use std::path::PathBuf;
use std::process::ExitCode;

use bevy::prelude::*;
use clap::{CommandFactory, Parser};
use tictactree::{Game, Player, Rules};

use super::action::Action;
use super::benchmark::Benchmark;
use super::failure;
use super::notices::Notices;
use super::session::Session;
use super::storage::{Folders, Storage};
use super::words::{Language, Words};

/// Tic-tac-toe against a computer, from 3×3 up to gomoku
#[derive(Parser, Default)]
#[command(name = "tictactree", version)]
pub struct Flags {
    /// An SGF or psq file to open
    #[arg(conflicts_with_all = ["board", "exact"])]
    pub file: Option<PathBuf>,
    /// Start a game on this board: width, height and line length, as in 15x15k5
    #[arg(long, value_name = "WxHkK")]
    pub board: Option<Rules>,
    /// Only exactly k in a row wins
    #[arg(long)]
    pub exact: bool,
    /// Who plays X: human, beginner, easy, medium, hard, master, minimax or alpha-beta
    #[arg(long, value_name = "PLAYER")]
    pub x: Option<Player>,
    /// Who plays O
    #[arg(long, value_name = "PLAYER")]
    pub o: Option<Player>,
    /// Repeat the computer's choices
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// The language [default: the system's]
    #[arg(long)]
    pub lang: Option<Language>,
    /// Measure the window, print the figures, and exit
    #[arg(long, hide = true)]
    pub benchmark: Option<Benchmark>,
    /// Print the man page
    #[arg(long, hide = true)]
    pub manual: bool,
}

impl Flags {
    /// The saved game, unless the flags ask for another; then the saved one goes to the list.
    fn session(&self, saved: Option<Session>, storage: &Storage) -> Session {
        let usual = saved.as_ref().map_or(Session::DEFAULT_PLAYERS, |saved| saved.players);
        let players = [self.x.unwrap_or(usual[0]), self.o.unwrap_or(usual[1])];
        let names_a_game = self.board.is_some() || self.exact || self.seed.is_some();
        let rules =
            self.board.or(saved.as_ref().map(|saved| saved.game.rules())).unwrap_or_default();
        match saved {
            // A file replaces the game only once it has been read.
            Some(saved) if self.file.is_some() => {
                let fresh = Session::new(saved.game.clone(), players, self.seed);
                return Session {
                    players,
                    paused: true,
                    seed: fresh.seed,
                    repeatable: fresh.repeatable,
                    ..saved
                };
            }
            Some(saved)
                if !names_a_game
                    && players == usual
                    && (saved.mover().is_some() || self.x.or(self.o).is_none()) =>
            {
                return saved;
            }
            Some(saved) if saved.is_worth_listing() => storage.add_to_list(saved),
            _ => {}
        }
        Session::new(
            Game::new(rules.with_exact(rules.is_exact() || self.exact)),
            players,
            self.seed,
        )
    }
}

/// Adds the game to `app`, in the state that the flags and the stored files call for.
pub(super) fn prepare(app: &mut App, flags: &Flags, folders: Option<Folders>) {
    let mut notices = Notices::default();
    let (storage, settings, saved) = Storage::open(folders, &mut notices);
    let language = flags.lang.or(settings.language).unwrap_or_else(Language::of_system);
    app.insert_resource(flags.session(saved, &storage)).insert_resource(Words::new(language));
    app.insert_resource(storage).insert_resource(settings).insert_resource(notices);
    app.add_plugins(super::game_plugin);
    if let Some(file) = &flags.file {
        app.world_mut().write_message(Action::Open(file.clone()));
    }
}

pub fn run() -> ExitCode {
    failure::attach_console();
    let flags = &Flags::parse();
    if flags.manual {
        let page = clap_mangen::Man::new(Flags::command()).section("6");
        return page
            .render(&mut std::io::stdout())
            .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS);
    }
    failure::replace_panics_with_advice(&Words::new(
        flags.lang.unwrap_or_else(Language::of_system),
    ));
    let mut app = App::new();
    app.add_plugins(super::window::plugin);
    // A benchmark must not touch the player's files.
    let scratch = flags.benchmark.and_then(|_| tempfile::tempdir().ok());
    let folders = scratch.as_ref().map(|scratch| Folders::in_one(scratch.path()));
    prepare(&mut app, flags, if flags.benchmark.is_some() { folders } else { Folders::usual() });
    app.add_plugins((super::sleep::plugin, super::view::plugin, super::ui::plugin));
    if let Some(benchmark) = flags.benchmark {
        app.add_plugins(benchmark);
    }
    if app.run().is_success() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
