//! Work that runs off the frame loop.
//!
//! In a browser a job's own code shares the page's thread, and only a [`Task`] leaves it. So every
//! search is a task.

use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use tictactree::tasks::Task;
use tictactree::{Control, Limits};
use web_time::Instant;

use super::busy::Busy;
use super::notices::{Notice, Topic};
use super::phrase::phrase;
use super::queue::MessageQueue;
use crate::app::platform;
pub use crate::app::platform::{KeptSearcher, Panicked, perform};

const MAX_SEARCH_THREADS: usize = 8;

/// Starts jobs, and wakes the window when one has news.
#[derive(SystemParam)]
pub struct Jobs<'w> {
    queue: Res<'w, MessageQueue>,
}

/// Running work. Dropping it stops the search, which dropping a task alone would not.
pub struct Job<Output, Progress = ()> {
    pub control: Control,
    started: Instant,
    news: Arc<News<Output, Progress>>,
}

/// What has been reported, and the result.
struct News<Output, Progress>(Mutex<(Vec<Progress>, Option<Result<Output, Panicked>>)>);

impl<Output, Progress> News<Output, Progress> {
    fn open(&self) -> MutexGuard<'_, (Vec<Progress>, Option<Result<Output, Panicked>>)> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Jobs<'_> {
    pub fn run<Work: Task>(&self, task: Work) -> Job<Work::Output> {
        self.start(async |control| run(task, control).await)
    }

    pub fn start<Output: Send + 'static>(
        &self,
        work: impl AsyncFnOnce(&Control) -> Output + Send + 'static,
    ) -> Job<Output> {
        self.start_reporting(async |control, _| work(control).await)
    }

    /// Starts work that reports its progress, or parts of its result, as it goes.
    pub fn start_reporting<Output: Send + 'static, Progress: Send + 'static>(
        &self,
        work: impl AsyncFnOnce(&Control, &mut dyn FnMut(Progress)) -> Output + Send + 'static,
    ) -> Job<Output, Progress> {
        let control = Control::new();
        let news = Arc::new(News(Mutex::new((Vec::new(), None))));
        let (queue, own_control, reader) =
            (self.queue.clone(), control.clone(), Arc::downgrade(&news));
        let busy = Busy::begin();
        platform::spawn(async move || {
            let _busy = busy;
            // News is there before the wake-up, so the woken frame is sure to find it.
            let mut report = |progress| {
                if let Some(news) = reader.upgrade() {
                    news.open().0.push(progress);
                    queue.wake();
                }
            };
            let result = guarded(&queue, work(&own_control, &mut report)).await;
            if let Some(news) = reader.upgrade() {
                news.open().1 = Some(result);
                queue.wake();
            }
        });
        Job { control, started: Instant::now(), news }
    }
}

/// Does `task` within a job, with a new searcher and no ear for its progress.
pub async fn run<Work: Task>(task: Work, control: &Control) -> Work::Output {
    perform(task, &default(), control, &mut drop).await
}

/// Runs `work`, and turns a panic in it into a message.
pub async fn guarded<Output>(
    queue: &MessageQueue,
    work: impl Future<Output = Output>,
) -> Result<Output, Panicked> {
    platform::guarded(work).await.inspect_err(|_| {
        queue.send(Notice::Problem(Topic::Other, phrase("job-panicked")));
    })
}

impl<Output, Progress> Job<Output, Progress> {
    /// The result, once.
    pub fn poll(&mut self) -> Option<Result<Output, Panicked>> {
        self.news.open().1.take()
    }

    /// What has been reported since the last call. Ask after [`poll`](Self::poll), to miss nothing.
    pub fn progress(&mut self) -> impl Iterator<Item = Progress> {
        std::mem::take(&mut self.news.open().0).into_iter()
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
