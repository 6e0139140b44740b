//! The real binary in a real window, driven by real clicks. `scripts/test` runs these.

#![cfg(target_os = "linux")]

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use tempfile::TempDir;
use tictactree::formats::Collection;
use tictactree::rules::Outcome;
use tictactree::{Cell, Mark, Match, Variant};

/// Only a guard against hanging: no test depends on how fast anything is.
const PATIENCE: Duration = Duration::from_secs(120);
/// Places in the window at its first size of 1040×720.
const BOARD_CENTRE: (usize, usize) = (360, 360);
const BOARD_SIDE: usize = 640;
const MASTER_BUTTON: (usize, usize) = (952, 152);

/// A process that is killed, not asked to exit, when this is dropped.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

struct Desktop {
    _server: Running,
    display: String,
    home: TempDir,
}

fn wait_for<Found>(what: &str, mut look: impl FnMut() -> Option<Found>) -> Found {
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
    fn new() -> Self {
        let mut server = Command::new("Xvfb");
        server.args(["-displayfd", "1", "-noreset", "-screen", "0", "1280x800x24"]);
        let mut server = Running(server.stdout(Stdio::piped()).spawn().expect("Xvfb is installed"));
        let number =
            BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { _server: server, display: format!(":{number}"), home: tempfile::tempdir().unwrap() }
    }

    fn game(&self, flags: &str) -> Command {
        let mut game = Command::new(env!("CARGO_BIN_EXE_tictactree"));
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
    fn xdotool(&self, arguments: &str) -> Option<String> {
        let mut command = Command::new("xdotool");
        let output = command
            .args(arguments.split(' '))
            .env("DISPLAY", &self.display)
            .output()
            .expect("xdotool is installed");
        output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim().to_owned())
    }

    fn open(&self, flags: &str) -> Running {
        self.start(self.game(flags))
    }

    fn start(&self, mut game: Command) -> Running {
        let game = Running(game.stderr(Stdio::null()).spawn().unwrap());
        self.focus(&game);
        game
    }

    fn focus(&self, game: &Running) {
        let search =
            format!("search --all --onlyvisible --pid {} --name Tic-Tac-Tree", game.0.id());
        let window = wait_for("the window", || self.xdotool(&search));
        self.xdotool(&format!("windowmove {window} 0 0 windowfocus {window}")).unwrap();
    }

    fn click(&self, (x, y): (usize, usize)) {
        self.xdotool(&format!("mousemove {x} {y} sleep 0.1 click 1")).unwrap();
    }

    fn saved(&self) -> Option<Match> {
        read(&self.home.path().join("autosave.sgf"))
    }

    /// Clicks `cell` of the 3×3 board until it is taken and any reply has come.
    fn play(&self, cell: Cell) -> Match {
        let along = |centre: usize, place: usize| centre + place * BOARD_SIDE / 3 - BOARD_SIDE / 3;
        wait_for("a move", || {
            self.click((
                along(BOARD_CENTRE.0, cell.column()),
                along(BOARD_CENTRE.1, 2 - cell.row()),
            ));
            self.saved().filter(|game| played(game).contains(&cell))
        });
        let is_answered =
            |game: &Match| game.state().turn() == Mark::X || game.state().outcome().is_some();
        wait_for("the reply", || self.saved().filter(is_answered))
    }
}

fn read(path: &std::path::Path) -> Option<Match> {
    Collection::open(path).ok()?.game(0).ok()
}

/// The moves on the board.
fn played(game: &Match) -> Vec<Cell> {
    game.turns_to(game.cursor()).filter_map(|turn| turn.played.cell()).collect()
}

#[test]
#[ignore = "needs Xvfb and xdotool; scripts/test installs them"]
fn a_whole_game_is_played_by_clicks_with_a_switch_of_difficulty() {
    let desktop = Desktop::new();
    let _game = desktop.open("--board 3x3k3 --x human --o beginner --seed 1");
    let mut game = desktop.play("b2".parse().unwrap());
    wait_for("the switch to Master", || {
        desktop.click(MASTER_BUTTON);
        desktop.saved().filter(|game| game.player(Mark::O).name() == "master")
    });
    assert_eq!(
        played(&desktop.saved().unwrap()),
        played(&game),
        "the overlay's click reached the board"
    );
    while game.state().outcome().is_none() {
        let next = game.state().free_cells().next().unwrap();
        game = desktop.play(next);
    }
    assert_ne!(game.state().outcome(), Some(Outcome::Win(Mark::X)));
    let listed = wait_for("the list of games", || {
        read(&std::fs::read_dir(desktop.home.path().join("games")).ok()?.next()?.ok()?.path())
    });
    assert_eq!(played(&listed), played(&game));
}

#[test]
#[ignore = "needs Xvfb and xdotool; scripts/test installs them"]
fn a_killed_game_comes_back() {
    let desktop = Desktop::new();
    let first = desktop.open("--board 3x3k3 --o master");
    let before = desktop.play("a1".parse().unwrap());
    drop(first);
    let _second = desktop.open("");
    let after = desktop.play(before.state().free_cells().next().unwrap());
    assert_eq!((after.ply(), &played(&after)[..2]), (4, &played(&before)[..]));
}

#[test]
#[ignore = "needs Xvfb and xdotool; scripts/test installs them"]
fn no_display_and_no_graphics_give_plain_advice() {
    let desktop = Desktop::new();
    let (mut no_display, mut no_graphics) = (desktop.game(""), desktop.game(""));
    no_display.env_remove("DISPLAY");
    no_graphics.env("WGPU_BACKEND", "metal");
    for (mut game, advice) in
        [(no_display, "graphical desktop"), (no_graphics, "mesa-vulkan-drivers")]
    {
        let output = game.output().unwrap();
        let message = String::from_utf8_lossy(&output.stderr);
        assert!(
            output.status.code() == Some(1)
                && message.contains(advice)
                && !message.contains("panicked"),
            "{message}"
        );
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool; scripts/test installs them"]
fn without_vulkan_the_game_is_drawn_with_opengl() {
    let desktop = Desktop::new();
    let mut game = desktop.game("--board 3x3k3 --o master");
    game.env("VK_ICD_FILENAMES", "none.json").env("VK_DRIVER_FILES", "none.json");
    let game = desktop.start(game);
    assert_eq!(desktop.play("a1".parse().unwrap()).ply(), 2);
    let libraries = std::fs::read_to_string(format!("/proc/{}/maps", game.0.id())).unwrap();
    assert!(libraries.contains("libEGL") && !libraries.contains("libvulkan_"));
}

#[test]
#[ignore = "needs Xvfb and xdotool; scripts/test installs them"]
fn memory_does_not_grow_with_the_frames_drawn() {
    let desktop = Desktop::new();
    let game = desktop.open("--board 3x3k3 --o master");
    desktop.play("a1".parse().unwrap());
    let megabytes = || {
        let status = std::fs::read_to_string(format!("/proc/{}/status", game.0.id())).unwrap();
        let line = status.lines().find(|line| line.starts_with("RssAnon")).unwrap();
        line.split_whitespace().nth(1).unwrap().parse::<usize>().unwrap() / 1024
    };
    let before = megabytes();
    for step in 0..100 {
        desktop.xdotool(&format!("mousemove {} 500 sleep 0.05", 800 + step)).unwrap();
    }
    assert!(megabytes() < before + 20, "from {before} to {} MB", megabytes());
}

#[test]
#[ignore = "needs Xvfb and xdotool; scripts/test installs them"]
fn a_game_is_saved_through_the_systems_dialog_and_then_in_place() {
    let desktop = Desktop::new();
    let game = desktop.open("--board 3x3k3 --o master");
    let first = desktop.play("a1".parse().unwrap());
    desktop.xdotool("key ctrl+s").unwrap();
    let dialog = wait_for("the dialog", || desktop.xdotool("search --onlyvisible --class zenity"));
    let saved = || read(&desktop.home.path().join("game.sgf")).as_ref().map(played);
    let accept = format!("windowfocus {dialog} key Return");
    assert_eq!(
        wait_for("the file", || saved().or_else(|| desktop.xdotool(&accept).and(None))),
        played(&first)
    );

    desktop.focus(&game);
    let second = desktop.play(first.state().free_cells().next().unwrap());
    desktop.xdotool("key ctrl+s").unwrap();
    wait_for("the second save", || saved().filter(|saved| *saved == played(&second)));
}
