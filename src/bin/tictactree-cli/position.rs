//! The flags that describe a position.

pub use tictactree::flags::PositionFlags;
