//! Carries messages to the next frame from where there is no `World`: panels and other threads.

use std::sync::{Arc, Mutex, PoisonError};

use bevy::prelude::*;

use super::alarm::Alarm;
use super::stage::Stage;
use crate::app::third_party::Waker;

pub fn plugin(app: &mut App) {
    app.init_resource::<Post>().add_systems(Update, deliver.in_set(Stage::Input));
}

type Letter = Box<dyn FnOnce(&mut World) + Send>;

#[derive(Resource, Clone)]
pub struct Post {
    letters: Arc<Mutex<Vec<Letter>>>,
    waker: Waker,
}

impl FromWorld for Post {
    fn from_world(world: &mut World) -> Self {
        Self { letters: default(), waker: world.get_resource_or_init::<Waker>().clone() }
    }
}

impl Post {
    /// Writes `message` at the start of the next frame, and wakes the window for that.
    pub fn send(&self, message: impl Message) {
        let letter = Box::new(|world: &mut World| _ = world.write_message(message));
        self.letters.lock().unwrap_or_else(PoisonError::into_inner).push(letter);
        self.wake();
    }

    pub fn wake(&self) {
        self.waker.wake();
    }

    fn take(&self) -> Vec<Letter> {
        std::mem::take(&mut self.letters.lock().unwrap_or_else(PoisonError::into_inner))
    }
}

fn deliver(world: &mut World) {
    for letter in world.resource::<Post>().take() {
        letter(world);
        world.resource::<Alarm>().keep_awake();
    }
}
