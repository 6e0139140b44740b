use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread::JoinHandle;

use bevy::prelude::*;

use crate::app::services::busy::Busy;
use crate::app::services::jobs::guarded;
use crate::app::services::queue::MessageQueue;

type Task = (Box<dyn FnOnce(&MessageQueue) + Send>, Busy);

/// The writing thread, which finishes its tasks even if the window closes.
#[derive(Resource)]
pub struct Disk(Option<(Sender<Task>, JoinHandle<()>)>);

impl FromWorld for Disk {
    fn from_world(world: &mut World) -> Self {
        let queue = world.resource::<MessageQueue>().clone();
        let (sender, tasks) = channel::<Task>();
        let thread = std::thread::spawn(move || {
            for (task, _busy) in tasks {
                let _reported = guarded(&queue, || task(&queue));
            }
        });
        Self(Some((sender, thread)))
    }
}

/// A place in the queue of tasks.
pub struct CaughtUp(Receiver<()>);

impl CaughtUp {
    /// Blocks until all that was queued before it has been done.
    pub fn wait(self) {
        let _ = self.0.recv();
    }
}

impl Disk {
    pub fn queue(&self, task: impl FnOnce(&MessageQueue) + Send + 'static) {
        if let Some((tasks, _)) = &self.0 {
            let _ = tasks.send((Box::new(task), Busy::begin()));
        }
    }

    pub fn caught_up(&self) -> CaughtUp {
        let (done, waiting) = channel();
        self.queue(move |_| drop(done));
        CaughtUp(waiting)
    }
}

impl Drop for Disk {
    fn drop(&mut self) {
        if let Some((tasks, thread)) = self.0.take() {
            drop(tasks);
            let _ = thread.join();
        }
    }
}
