use bevy::prelude::*;
use futures_channel::oneshot;

use crate::app::platform::Writer;
use crate::app::services::busy::Busy;
use crate::app::services::jobs::guarded;
use crate::app::services::queue::MessageQueue;

/// Does all the writing, in order and off the frame loop.
#[derive(Resource)]
pub struct Disk {
    writer: Writer,
    queue: MessageQueue,
}

impl FromWorld for Disk {
    fn from_world(world: &mut World) -> Self {
        Self { writer: Writer::start(), queue: world.resource::<MessageQueue>().clone() }
    }
}

impl Disk {
    pub fn queue(&self, write: impl FnOnce(&MessageQueue) + Send + 'static) {
        self.queue_slow(async |queue| write(queue));
    }

    /// For a write that waits for a task. In a browser, later ones may overtake it.
    pub fn queue_slow(&self, write: impl AsyncFnOnce(&MessageQueue) + Send + 'static) {
        let (queue, busy) = (self.queue.clone(), Busy::begin());
        self.writer.queue(async move || {
            let _reported = guarded(&queue, write(&queue)).await;
            drop(busy);
        });
    }

    /// Is ready once all that has been queued so far is done.
    pub fn caught_up(&self) -> impl Future<Output = ()> + Send + use<> {
        let (done, waiting) = oneshot::channel::<()>();
        self.queue(|_| drop(done));
        async { _ = waiting.await }
    }

    /// Blocks until then, where writes could be lost at the exit.
    pub fn flush(&self) {
        self.writer.flush();
    }
}
