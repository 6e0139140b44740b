//! The library through its public interface.

mod engine;
mod experiment;
mod fuzz;
mod players;
mod records;
mod review;
mod rules;
mod solver;
mod support;
mod textbook;
mod tree;
