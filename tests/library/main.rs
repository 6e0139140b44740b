//! The library through its public interface.

mod abstract_trees;
mod analysis;
mod certificates;
mod checkpoints;
mod classroom;
mod collections;
mod diagrams;
mod editing;
mod engine;
mod experiment;
mod formats;
mod fuzz;
mod games_from_here;
mod general_search;
mod imports;
mod match_files;
mod match_support;
mod matches;
mod naive;
#[allow(dead_code)]
mod old_support;
mod openings;
mod opponents;
mod players;
mod proofs;
mod puzzles;
mod ratings;
mod records;
mod renju_and_caro;
mod review;
mod rules;
mod searcher;
mod set_ups;
mod solver;
#[allow(dead_code)]
mod support;
mod textbook;
mod tree;
mod variant_files;
mod variant_trees;
mod variants;
