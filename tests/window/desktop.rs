//! A screen of its own, and the game on it.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use tempfile::TempDir;
use tictactree::formats::Collection;
use tictactree::{Cell, Mark, Match, Variant};

pub const GAME: &str = env!("CARGO_BIN_EXE_tictactree");
/// Only a guard against hanging: no test depends on how fast anything is.
const PATIENCE: Duration = Duration::from_secs(120);
/// Places in the window at its first size of 1040×720.
const BOARD_CENTRE: (usize, usize) = (360, 360);
const BOARD_SIDE: usize = 640;

/// A process that is killed, not asked to exit, when this is dropped.
pub struct Running(pub Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

pub struct Desktop {
    _server: Running,
    display: String,
    pub home: TempDir,
}

pub fn wait_for<Found>(what: &str, mut look: impl FnMut() -> Option<Found>) -> Found {
    let start = Instant::now();
    loop {
        if let Some(found) = look() {
            return found;
        }
        assert!(start.elapsed() < PATIENCE, "still waiting for {what}");
        std::thread::sleep(Duration::from_millis(200));
    }
}

impl Desktop {
    pub fn new() -> Self {
        let mut server = Command::new("Xvfb");
        server.args(["-displayfd", "1", "-noreset", "-screen", "0", "1280x800x24"]);
        let mut server = Running(
            server.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().expect("Xvfb is installed"),
        );
        let number =
            BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { _server: server, display: format!(":{number}"), home: tempfile::tempdir().unwrap() }
    }

    pub fn game(&self, flags: &str) -> Command {
        self.with_flags(Command::new(GAME), flags)
    }

    /// `game` is the program, or one that starts it.
    pub fn with_flags(&self, mut game: Command, flags: &str) -> Command {
        game.args(["--lang", "en"]).args(flags.split_whitespace()).current_dir(self.home.path());
        game.env("DISPLAY", &self.display)
            .env_remove("WAYLAND_DISPLAY")
            // Or the tester's own desktop would show the dialogs.
            .env("DBUS_SESSION_BUS_ADDRESS", "disabled:")
            .env("GDK_BACKEND", "x11")
            .env("WINIT_X11_SCALE_FACTOR", "1");
        game.env("TICTACTREE_HOME", self.home.path());
        game
    }

    /// The output of xdotool, if it succeeds.
    pub fn xdotool(&self, arguments: &str) -> Option<String> {
        let mut command = Command::new("xdotool");
        let output = command
            .args(arguments.split(' '))
            .env("DISPLAY", &self.display)
            .output()
            .expect("xdotool is installed");
        output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim().to_owned())
    }

    pub fn open(&self, flags: &str) -> Running {
        self.start(self.game(flags))
    }

    pub fn start(&self, mut game: Command) -> Running {
        let game = Running(game.stderr(Stdio::null()).spawn().unwrap());
        self.focus(&game);
        game
    }

    pub fn focus(&self, game: &Running) {
        let search =
            format!("search --all --onlyvisible --pid {} --name Tic-Tac-Tree", game.0.id());
        let window = wait_for("the window", || self.xdotool(&search));
        self.xdotool(&format!("windowmove {window} 0 0 windowfocus {window}")).unwrap();
    }

    pub fn click(&self, (x, y): (usize, usize)) {
        self.xdotool(&format!("mousemove {x} {y} sleep 0.1 click 1")).unwrap();
    }

    pub fn saved(&self) -> Option<Match> {
        read(&self.home.path().join("autosave.sgf"))
    }

    /// Clicks `cell` of the 3×3 board until it is taken.
    pub fn place(&self, cell: Cell) {
        let along = |centre: usize, place: usize| centre + place * BOARD_SIDE / 3 - BOARD_SIDE / 3;
        wait_for("a move", || {
            self.click((
                along(BOARD_CENTRE.0, cell.column()),
                along(BOARD_CENTRE.1, 2 - cell.row()),
            ));
            self.saved().filter(|game| played(game).contains(&cell))
        });
    }

    /// The same, until any reply has come.
    pub fn play(&self, cell: Cell) -> Match {
        self.place(cell);
        let is_answered =
            |game: &Match| game.state().turn() == Mark::X || game.state().outcome().is_some();
        wait_for("the reply", || self.saved().filter(is_answered))
    }
}

pub fn read(path: &std::path::Path) -> Option<Match> {
    Collection::open(path).ok()?.game(0).ok()
}

/// The moves on the board.
pub fn played(game: &Match) -> Vec<Cell> {
    game.turns_to(game.cursor()).filter_map(|turn| turn.played.cell()).collect()
}
