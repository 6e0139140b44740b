//! Without a portal, rfd runs zenity. It does not say when zenity is missing, and it leaves the
//! dialog open when the game ends.

use std::fs;
use std::io::IsTerminal;
use std::process::{Command, Stdio};

use bevy::prelude::*;
use rustix::process::{Pid, Signal, kill_process};

pub fn plugin(app: &mut App) {
    app.insert_resource(DialogCloser);
}

fn zenity() -> Command {
    let mut command = Command::new("zenity");
    command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
    command
}

pub fn is_installed() -> bool {
    zenity().arg("--version").status().is_ok()
}

/// Shows a message that outlasts the game, unless a terminal shows it. rfd's would block the exit.
pub fn show_error(title: &str, text: &str) {
    if !std::io::stderr().is_terminal() {
        let _ = zenity().args(["--error", "--no-markup", "--title", title, "--text", text]).spawn();
    }
}

/// Closes any file dialog when the app is dropped.
#[derive(Resource)]
struct DialogCloser;

impl Drop for DialogCloser {
    fn drop(&mut self) {
        for dialog in children().filter(|&child| is_file_dialog(child)) {
            let _ = kill_process(dialog, Signal::TERM);
        }
    }
}

fn children() -> impl Iterator<Item = Pid> {
    let threads = fs::read_dir("/proc/self/task").into_iter().flatten().flatten();
    threads.flat_map(|thread| {
        let list = fs::read_to_string(thread.path().join("children")).unwrap_or_default();
        list.split_whitespace().filter_map(|id| Pid::from_raw(id.parse().ok()?)).collect::<Vec<_>>()
    })
}

fn is_file_dialog(process: Pid) -> bool {
    let arguments = fs::read(format!("/proc/{}/cmdline", process.as_raw_pid())).unwrap_or_default();
    arguments.split(|&byte| byte == 0).any(|argument| argument == b"--file-selection")
}

#[cfg(test)]
mod tests {
    use std::io::Read;
    use std::os::unix::process::ExitStatusExt;

    use super::*;
    use crate::app::tests::upstream::source;

    #[test]
    fn upstream_runs_zenity_as_a_child_and_never_ends_it() {
        let backend = source("rfd", "src/backend/linux/zenity.rs");
        assert!(backend.contains("command.output()") && backend.contains("\"--file-selection\""));
        assert!(!backend.contains("kill"));
    }

    #[test]
    fn only_file_dialogs_are_closed() {
        let [mut dialog, mut message] = ["--file-selection", "--error"].map(|kind| {
            let mut shell = Command::new("sh");
            shell.args(["-c", "echo; read -r line", "zenity", kind]);
            let mut child = shell.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
            child.stdout.as_mut().unwrap().read_exact(&mut [0]).unwrap();
            child
        });
        drop(DialogCloser);
        assert_eq!(dialog.wait().unwrap().signal(), Some(Signal::TERM.as_raw()));
        assert_eq!(message.wait().unwrap().signal(), None);
    }
}
