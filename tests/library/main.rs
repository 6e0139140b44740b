//! The library through its public interface.

mod collections;
mod engine;
mod experiment;
mod fuzz;
mod general_search;
mod imports;
mod match_files;
mod match_support;
mod matches;
mod naive;
mod opponents;
mod players;
mod proofs;
mod puzzles;
mod ratings;
mod records;
mod review;
mod rules;
mod set_ups;
mod solver;
mod support;
mod textbook;
mod tree;
mod variant_files;
mod variant_trees;
mod variants;
