//! Carries messages to the next frame from where there is no `World`: panels and other threads.

use std::sync::{Arc, Mutex, PoisonError};

use bevy::prelude::*;

use super::redraw::Redraw;
use super::stage::Stage;
use crate::app::third_party::Waker;

pub fn plugin(app: &mut App) {
    app.init_resource::<MessageQueue>().add_systems(Update, deliver.in_set(Stage::Input));
}

type Delivery = Box<dyn FnOnce(&mut World) + Send>;

#[derive(Resource, Clone)]
pub struct MessageQueue {
    pending: Arc<Mutex<Vec<Delivery>>>,
    waker: Waker,
}

impl FromWorld for MessageQueue {
    fn from_world(world: &mut World) -> Self {
        Self { pending: default(), waker: world.get_resource_or_init::<Waker>().clone() }
    }
}

impl MessageQueue {
    /// Writes `message` at the start of the next frame, and wakes the window for that.
    pub fn send(&self, message: impl Message) {
        let delivery = Box::new(|world: &mut World| _ = world.write_message(message));
        self.pending.lock().unwrap_or_else(PoisonError::into_inner).push(delivery);
        self.wake();
    }

    pub fn wake(&self) {
        self.waker.wake();
    }

    fn take(&self) -> Vec<Delivery> {
        std::mem::take(&mut self.pending.lock().unwrap_or_else(PoisonError::into_inner))
    }
}

pub fn deliver(world: &mut World) {
    for delivery in world.resource::<MessageQueue>().take() {
        delivery(world);
        world.resource::<Redraw>().now();
    }
}
