//! Progress on a terminal's standard error, and Ctrl-C.

use std::io::{self, IsTerminal};
use std::sync::LazyLock;
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};
use tictactree::Control;

use crate::output;

const REFRESH: Duration = Duration::from_millis(200);
/// The status of a process that a second Ctrl-C has ended.
const INTERRUPTED: i32 = 130;

/// The handle that Ctrl-C stops.
pub static INTERRUPTIBLE: LazyLock<Control> = LazyLock::new(|| {
    let control = Control::new();
    let (handle, mut first_press) = (control.clone(), None);
    // If the handler cannot be set, Ctrl-C still ends the process.
    let _ = ctrlc::set_handler(move || {
        // One keypress can arrive twice: for the process, and for its group.
        if first_press.get_or_insert_with(Instant::now).elapsed() > Duration::from_secs(1) {
            tictactree::players::ExternalEngine::end_all();
            std::process::exit(INTERRUPTED);
        }
        handle.stop();
    });
    control
});

/// Runs `work`, which Ctrl-C stops. With `steps`, a bar shows `done(control)` out of that many.
pub fn watch<Output>(
    steps: Option<usize>,
    done: impl Fn(&Control) -> usize + Sync,
    work: impl FnOnce(&Control) -> Output,
) -> Output {
    let control = &*INTERRUPTIBLE;
    if !io::stderr().is_terminal() {
        return work(control);
    }
    let (running, finished) = channel::<()>();
    let done = &done;
    std::thread::scope(|scope| {
        scope.spawn(move || {
            let template = match steps {
                Some(_) => "{bar:30} {pos}/{len}  {elapsed}  {msg}",
                None => "{spinner} {elapsed}  {msg}",
            };
            let style = ProgressStyle::with_template(template).expect("both templates are valid");
            let bar = ProgressBar::new(steps.unwrap_or(0) as u64).with_style(style);
            while finished.recv_timeout(REFRESH) == Err(RecvTimeoutError::Timeout) {
                bar.set_position(done(control) as u64);
                if control.nodes() > 0 {
                    bar.set_message(format!("{} nodes", output::count(control.nodes())));
                }
            }
            bar.finish_and_clear();
        });
        let _running = running;
        work(control)
    })
}

/// Runs `work`, which Ctrl-C stops, with a spinner.
pub fn spin<Output>(work: impl FnOnce(&Control) -> Output) -> Output {
    watch(None, |_| 0, work)
}
