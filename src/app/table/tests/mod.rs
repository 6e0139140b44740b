mod gomoku;
mod keeping;
mod results;
mod turns;
mod variations;
