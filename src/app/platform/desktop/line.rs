//! The line to a friend runs on a thread of its own.

use std::sync::{Mutex, PoisonError};
use std::thread::JoinHandle;

use tictactree::friend::Route;
use tictactree::friend::line::Relay;

use crate::app::platform::common::{Listener, Sender};

static THREADS: Mutex<Vec<JoinHandle<()>>> = Mutex::new(Vec::new());

/// `None` in a build without the network.
pub fn relay_setting() -> Option<String> {
    let given = std::env::var_os("TICTACTREE_RELAY").map(|it| it.to_string_lossy().into_owned());
    let built_in = option_env!("TICTACTREE_RELAY").unwrap_or_default();
    cfg!(feature = "network").then(|| given.unwrap_or(built_in.into()))
}

#[cfg(feature = "network")]
pub fn open_line(route: Route, relay: Relay, listener: Listener) -> Sender {
    use tictactree::friend::line::LineEvent;
    let (sender, outgoing) = futures_channel::mpsc::unbounded();
    let run = move || match tokio::runtime::Builder::new_current_thread().enable_all().build() {
        Ok(runtime) => {
            runtime.block_on(tictactree::friend::network::run(route, relay, outgoing, listener));
            runtime.shutdown_background();
        }
        Err(cause) => listener(LineEvent::Failed(cause.to_string())),
    };
    let mut threads = THREADS.lock().unwrap_or_else(PoisonError::into_inner);
    threads.retain(|thread| !thread.is_finished());
    threads.push(std::thread::spawn(run));
    Box::new(move |frame| _ = sender.unbounded_send(frame))
}

#[cfg(not(feature = "network"))]
pub fn open_line(_: Route, _: Relay, _: Listener) -> Sender {
    Box::new(drop)
}

/// Waits until the lines that have been dropped have told their friends so.
pub fn finish_lines() {
    let threads = std::mem::take(&mut *THREADS.lock().unwrap_or_else(PoisonError::into_inner));
    threads.into_iter().for_each(|thread| _ = thread.join());
}
