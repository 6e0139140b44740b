use bevy::prelude::*;
use tictactree::game::Markup;

/// What a click on the board means, and whether the computer takes part.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// The live game waits for the stones of its fair opening.
    Dealing,
    /// The live game waits for a friend to be invited, and to join.
    Waiting,
    /// Each seat makes its own moves.
    Playing,
    /// The same, but the computer and the clock wait.
    Paused,
    /// Another position of the live game is on the board. A click returns to the game.
    LookingBack,
    /// A click moves for either side.
    Studying,
    /// The person looks for a better move. Clicks go to the study feature, not to the match.
    Retrying,
}

/// What a click puts on Study's board. Anything but a move goes into the notes.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Pen {
    #[default]
    Move,
    Label,
    Sign(Markup),
}
