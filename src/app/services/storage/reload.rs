use bevy::prelude::*;

/// The stored files have changed, so what has been read of them is out of date.
#[derive(Message, Clone, Copy)]
pub struct Reload;
