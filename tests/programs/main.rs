//! The console programs, run as scripts and tournament managers run them.

mod bots;
mod cli;
mod cli_analysis;
mod cli_books;
mod cli_certificates;
mod cli_checkpoints;
mod cli_classroom;
mod cli_files;
mod cli_games;
mod cli_positions;
mod cli_puzzles;
mod marking_bots;
mod other_programs;
mod protocol;
mod protocol_extensions;
mod tournament;
