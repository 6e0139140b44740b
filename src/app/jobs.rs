//! Work that runs off the frame loop.

use std::sync::mpsc::{Receiver, channel};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use bevy::prelude::*;
use bevy::tasks::AsyncComputeTaskPool;
use tictactree::{Control, Limits};

/// One thread for each kind of job that can run at once, so that none waits for another.
pub const POOL_THREADS: usize = 10;
const MAX_SEARCH_THREADS: usize = 8;

/// Starts jobs, and wakes the window when one has finished.
#[derive(Resource, Clone, Default)]
pub struct Jobs {
    pub waker: Option<Arc<dyn Fn() + Send + Sync>>,
}

/// Running work. Dropping it stops the search, which dropping a task alone would not.
pub struct Job<Output> {
    pub control: Control,
    started: Instant,
    result: Mutex<Receiver<Output>>,
}

impl Jobs {
    pub fn wake(&self) {
        self.waker.as_ref().inspect(|wake| wake());
    }

    pub fn start<Output: Send + 'static>(
        &self,
        work: impl FnOnce(&Control) -> Output + Send + 'static,
    ) -> Job<Output> {
        let (control, (sender, result)) = (Control::new(), channel());
        let (own_control, jobs) = (control.clone(), self.clone());
        let task = AsyncComputeTaskPool::get().spawn(async move {
            // The result is sent before the wake-up, so the woken frame is sure to find it.
            if sender.send(work(&own_control)).is_ok() {
                jobs.wake();
            }
        });
        task.detach();
        Job { control, started: Instant::now(), result: Mutex::new(result) }
    }
}

impl<Output> Job<Output> {
    /// The result, once.
    pub fn poll(&mut self) -> Option<Output> {
        self.result.get_mut().ok()?.try_recv().ok()
    }

    pub fn age(&self) -> Duration {
        self.started.elapsed()
    }
}

impl<Output> Drop for Job<Output> {
    fn drop(&mut self) {
        self.control.stop();
    }
}

/// Takes the result out of `slot`, and clears the slot, once the job has finished.
pub fn finish<Output>(slot: &mut Option<Job<Output>>) -> Option<Output> {
    let output = slot.as_mut()?.poll()?;
    *slot = None;
    Some(output)
}

/// Limits that use the machine's cores but leave one to the window.
pub fn on_spare_cores() -> Limits {
    static CORES: std::sync::LazyLock<usize> =
        std::sync::LazyLock::new(|| std::thread::available_parallelism().map_or(1, usize::from));
    Limits::new().with_threads((*CORES - 1).min(MAX_SEARCH_THREADS))
}
