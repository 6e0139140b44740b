//! Other programs for the tests to play against.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use tempfile::TempDir;

use crate::cli::command;

pub const EXAMPLE: &str = include_str!("../../examples/bot.py");
pub const DEPTH_EXAMPLE: &str = include_str!("../../examples/depth_bot.py");
const FICKLE: &str = include_str!("../data/fickle_bot.py");

/// A folder whose name a shell would not leave alone.
pub struct Bots(TempDir);

impl Bots {
    pub fn new() -> Self {
        Self(tempfile::Builder::new().prefix("Ann's боты & $HOME ").tempdir().unwrap())
    }

    pub fn file(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.file(name)).unwrap_or_default()
    }

    /// Returns the argument that names it as a player.
    pub fn add(&self, name: &str, code: &str) -> String {
        let path = self.file(&format!("{name}.py"));
        fs::write(&path, code).unwrap();
        format!("engine:{}", path.display())
    }

    pub fn fickle(&self, habit: &str) -> String {
        self.add(habit, FICKLE)
    }

    /// The example as a student would hand it in, with no pruning at all.
    pub fn solution(&self) -> String {
        let search = "    if has_won(ME) or has_won(RIVAL) or not free_cells():
        return has_won(ME) - has_won(RIVAL)
    return (max if to_move == ME else min)(value_of(cell, to_move) for cell in free_cells())";
        self.add("solution", &filled_in(EXAMPLE, search))
    }

    /// The command `line` in this folder, and `players` after it.
    pub fn command(&self, line: &str, players: &[&str]) -> Command {
        let mut command = command(line);
        command.args(players).current_dir(self.0.path());
        command
    }

    /// The processes that fickle bots have been, or have started, and that still run.
    #[cfg(target_os = "linux")]
    pub fn survivors(&self) -> Vec<String> {
        let runs = |pid: &&str| {
            fs::read_to_string(format!("/proc/{pid}/stat")).is_ok_and(|it| !it.contains(") Z "))
        };
        self.read("pids").lines().filter(runs).map(String::from).collect()
    }
}

pub fn filled_in(template: &str, search: &str) -> String {
    template.replace(
        template.lines().find(|line| line.contains("Your search goes here")).unwrap(),
        search,
    )
}

#[cfg(unix)]
pub fn wait_until(mut holds: impl FnMut() -> bool) {
    use std::time::{Duration, Instant};
    /// Only a guard against hanging.
    const PATIENCE: Duration = Duration::from_secs(120);
    let start = Instant::now();
    while !holds() {
        assert!(start.elapsed() < PATIENCE, "still waiting");
        std::thread::sleep(Duration::from_millis(5));
    }
}
