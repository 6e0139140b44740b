use bevy::prelude::*;
use tictactree::game::Markup;

/// What a click on the board means, and whether the computer takes part.
#[derive(States, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mode {
    /// Each seat makes its own moves.
    Playing,
    /// The same, but the computer waits.
    Paused,
    /// A click moves for either side, and never changes which line is the game.
    Studying,
    /// The person looks for a better move. Clicks go to the study feature, not to the match.
    Retrying,
}

/// What a click puts on the table's board. Anything but a move goes into the notes.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Pen {
    #[default]
    Move,
    Label,
    Sign(Markup),
}
