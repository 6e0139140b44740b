//! Other programs for the tests to play against.

use std::fs;
use std::path::PathBuf;
use std::process::Command;
use std::time::{Duration, Instant};

use tempfile::TempDir;

use crate::cli::command;

pub const EXAMPLE: &str = include_str!("../../examples/bot.py");
const FICKLE: &str = include_str!("../data/fickle_bot.py");
/// Only a guard against hanging.
const PATIENCE: Duration = Duration::from_secs(120);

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

    /// The example as a student would hand it in.
    pub fn solution(&self) -> String {
        let stub = EXAMPLE.lines().find(|line| line.contains("Your search goes here")).unwrap();
        let search = "    if has_won(ME) or has_won(RIVAL) or not free_cells():
        return has_won(ME) - has_won(RIVAL)
    goal, values = (1 if to_move == ME else -1), []
    for cell in free_cells():
        values.append(value_of(cell, to_move))
        if values[-1] == goal:
            break
    return max(values) if to_move == ME else min(values)";
        self.add("solution", &EXAMPLE.replace(stub, search))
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

pub fn wait_until(mut holds: impl FnMut() -> bool) {
    let start = Instant::now();
    while !holds() {
        assert!(start.elapsed() < PATIENCE, "still waiting");
        std::thread::sleep(Duration::from_millis(5));
    }
}
