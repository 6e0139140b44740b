//! Work that runs off the frame loop.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{Receiver, channel};
use std::sync::{LazyLock, Mutex};
use std::time::{Duration, Instant};

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::tasks::AsyncComputeTaskPool;
use tictactree::{Control, Limits};

use super::busy::Busy;
use super::notices::{Notice, Topic};
use super::phrase::phrase;
use super::queue::MessageQueue;

/// One thread for each kind of job that can run at once, so that none waits for another.
pub const POOL_THREADS: usize = 17;
const MAX_SEARCH_THREADS: usize = 8;

/// Starts jobs, and wakes the window when one has news.
#[derive(SystemParam)]
pub struct Jobs<'w> {
    queue: Res<'w, MessageQueue>,
}

/// The work panicked, and the player has been told.
#[derive(Debug, PartialEq, Eq)]
pub struct Panicked;

/// Running work. Dropping it stops the search, which dropping a task alone would not.
pub struct Job<Output, Progress = ()> {
    pub control: Control,
    started: Instant,
    progress: Mutex<Receiver<Progress>>,
    result: Mutex<Receiver<Result<Output, Panicked>>>,
}

impl Jobs<'_> {
    pub fn start<Output: Send + 'static>(
        &self,
        work: impl FnOnce(&Control) -> Output + Send + 'static,
    ) -> Job<Output> {
        self.start_reporting(|control, _| work(control))
    }

    /// Starts work that reports its progress, or parts of its result, as it goes.
    pub fn start_reporting<Output: Send + 'static, Progress: Send + 'static>(
        &self,
        work: impl FnOnce(&Control, &mut dyn FnMut(Progress)) -> Output + Send + 'static,
    ) -> Job<Output, Progress> {
        let control = Control::new();
        let (send_progress, progress) = channel();
        let (send_result, result) = channel();
        let queue = self.queue.clone();
        let own_control = control.clone();
        let busy = Busy::begin();
        let task = AsyncComputeTaskPool::get().spawn(async move {
            let _busy = busy;
            // News is sent before the wake-up, so the woken frame is sure to find it.
            let mut report = |news| {
                if send_progress.send(news).is_ok() {
                    queue.wake();
                }
            };
            if send_result.send(guarded(&queue, || work(&own_control, &mut report))).is_ok() {
                queue.wake();
            }
        });
        task.detach();
        Job { control, started: Instant::now(), progress: progress.into(), result: result.into() }
    }
}

/// Runs `work`, and turns a panic in it into a message.
pub fn guarded<Output>(
    queue: &MessageQueue,
    work: impl FnOnce() -> Output,
) -> Result<Output, Panicked> {
    catch_unwind(AssertUnwindSafe(work)).map_err(|_| {
        queue.send(Notice::Problem(Topic::Other, phrase("job-panicked")));
        Panicked
    })
}

impl<Output, Progress> Job<Output, Progress> {
    /// The result, once.
    pub fn poll(&mut self) -> Option<Result<Output, Panicked>> {
        self.result.get_mut().ok()?.try_recv().ok()
    }

    /// What has been reported since the last call. Ask after [`poll`](Self::poll), to miss nothing.
    pub fn progress(&mut self) -> impl Iterator<Item = Progress> {
        self.progress.get_mut().into_iter().flat_map(|progress| progress.try_iter())
    }

    pub fn age(&self) -> Duration {
        self.started.elapsed()
    }
}

impl<Output, Progress> Drop for Job<Output, Progress> {
    fn drop(&mut self) {
        self.control.stop();
    }
}

/// Takes the result out of `slot`, and clears the slot, once the job has ended.
pub fn finish<Output>(slot: &mut Option<Job<Output>>) -> Option<Result<Output, Panicked>> {
    let result = slot.as_mut()?.poll()?;
    *slot = None;
    Some(result)
}

/// Limits that use the machine's cores but leave one to the window.
pub fn on_spare_cores() -> Limits {
    static CORES: LazyLock<usize> =
        LazyLock::new(|| std::thread::available_parallelism().map_or(1, usize::from));
    Limits::new().with_threads((*CORES - 1).min(MAX_SEARCH_THREADS))
}
