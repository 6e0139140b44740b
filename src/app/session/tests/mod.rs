pub mod gomoku;
mod results;
mod stored;
mod turns;
mod variations;
