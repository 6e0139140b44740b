//! Background work runs on threads.

use std::panic::AssertUnwindSafe;
use std::sync::mpsc::{Sender, channel};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::JoinHandle;

use bevy::tasks::futures_lite::FutureExt;
use bevy::tasks::{AsyncComputeTaskPool, block_on};
use tictactree::tasks::Task;
use tictactree::{Control, Searcher};

use crate::app::platform::common::Panicked;

/// One thread for each kind of job that can run at once, so that none waits for another.
pub const POOL_THREADS: usize = 17;

/// A searcher whose tables last from one task to the next. Clones share it.
#[derive(Clone, Default)]
pub struct KeptSearcher(Arc<Mutex<Searcher>>);

/// Runs `work` off the frame loop.
pub fn spawn(work: impl AsyncFnOnce() + Send + 'static) {
    AsyncComputeTaskPool::get().spawn(async move { block_on(work()) }).detach();
}

pub async fn guarded<Output>(work: impl Future<Output = Output>) -> Result<Output, Panicked> {
    AssertUnwindSafe(work).catch_unwind().await.map_err(|_| Panicked)
}

/// Does `task`, as a part of [`guarded`] work.
pub async fn perform<Work: Task>(
    task: Work,
    searcher: &KeptSearcher,
    control: &Control,
    report: &mut dyn FnMut(Work::Progress),
) -> Work::Output {
    // A stopped task holds it for a few more milliseconds.
    let searcher = &mut *searcher.0.lock().unwrap_or_else(PoisonError::into_inner);
    if cfg!(test) {
        as_a_worker(task, searcher, control, report)
    } else {
        task.run(searcher, control, report)
    }
}

/// Lets every test of the window also test what travels to a browser's worker and back.
fn as_a_worker<Work: Task>(
    task: Work,
    searcher: &mut Searcher,
    control: &Control,
    report: &mut dyn FnMut(Work::Progress),
) -> Work::Output {
    use tictactree::tasks::{Crew, decode, encode, printing, searches};
    let serve = if Work::CREW == Crew::Searches { searches::serve } else { printing::serve };
    decode(&serve(Work::NAME, &encode(&task), searcher, control, &mut |it| report(decode(&it))))
}

type Write = Box<dyn FnOnce() + Send>;

/// Does one write after another, and finishes them even if the window closes.
pub struct Writer(Option<(Sender<Write>, JoinHandle<()>)>);

impl Writer {
    pub fn start() -> Self {
        let (sender, writes) = channel::<Write>();
        Self(Some((sender, std::thread::spawn(|| writes.into_iter().for_each(|write| write())))))
    }

    pub fn queue(&self, write: impl AsyncFnOnce() + Send + 'static) {
        if let Some((writes, _)) = &self.0 {
            let _ = writes.send(Box::new(|| block_on(write())));
        }
    }

    /// Blocks until all that has been queued is done.
    pub fn flush(&self) {
        let (done, waiting) = channel::<()>();
        self.queue(async || drop(done));
        let _ = waiting.recv();
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        if let Some((writes, thread)) = self.0.take() {
            drop(writes);
            let _ = thread.join();
        }
    }
}
