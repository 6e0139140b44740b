use bevy::prelude::*;

/// The stages of a frame, in order. The overlay is drawn after them.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Stage {
    /// The mouse, the keyboard and the message queue become messages.
    Input,
    /// Features turn their own messages and their finished jobs into requests to the sessions.
    Request,
    /// The sessions, the screen and the settings change.
    Apply,
    /// Jobs start or stop to suit the new state.
    Follow,
    /// The board's entities follow the state.
    Present,
}
