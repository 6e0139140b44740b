//! Solves a game whose positions recur, backwards from its ends. No search forwards can prove
//! such a game drawn.

use std::collections::hash_map::Entry;
use std::collections::{HashMap, VecDeque};

use smallvec::SmallVec;

use super::score::Score;
use crate::rules::{Cell, Searchable};
use crate::search::{Interrupted, Meter};

/// The exact score of every position that play can reach from one.
///
/// The quickest win never repeats a position, so the only repetitions that can stop it are of
/// those that have already been on the board twice. They count as drawn.
#[derive(Default)]
pub(super) struct Tablebase {
    indices: HashMap<u64, u32>,
    nodes: Vec<Node>,
}

struct Node {
    /// A draw, unless it is found to be otherwise.
    score: Score,
    /// The moves not yet known to lose.
    open_moves: usize,
    parents: SmallVec<[u32; 4]>,
}

impl Tablebase {
    pub fn new(root: &impl Searchable, meter: &mut Meter) -> Result<Self, Interrupted> {
        let mut tablebase = Self::default();
        tablebase.explore(root, meter)?;
        tablebase.back_up();
        Ok(tablebase)
    }

    pub fn score(&self, key: u64) -> Score {
        self.nodes[self.indices[&key] as usize].score
    }

    fn explore(&mut self, root: &impl Searchable, meter: &mut Meter) -> Result<(), Interrupted> {
        for key in root.exhausted() {
            self.add(key, Score::DRAW, 0);
        }
        // The root gets a node only if play comes back to it.
        let mut waiting = vec![(None, root.without_history())];
        while let Some((parent, mut game)) = waiting.pop() {
            meter.count_node()?;
            for cell in game.moves().collect::<SmallVec<[Cell; 16]>>() {
                let undo = game.put(cell);
                let (index, is_new) = match game.outcome() {
                    Some(outcome) => {
                        self.add(game.key(), Score::of_outcome(outcome, game.turn()), 0)
                    }
                    None => self.add(game.key(), Score::DRAW, game.moves().count()),
                };
                self.nodes[index as usize].parents.extend(parent);
                if is_new && game.outcome().is_none() {
                    waiting.push((Some(index), game.without_history()));
                }
                game.take_back(undo);
            }
        }
        Ok(())
    }

    /// The index of the position's node, and whether that is new.
    fn add(&mut self, key: u64, score: Score, open_moves: usize) -> (u32, bool) {
        match self.indices.entry(key) {
            Entry::Occupied(known) => (*known.get(), false),
            Entry::Vacant(place) => {
                self.nodes.push(Node { score, open_moves, parents: SmallVec::new() });
                (*place.insert(self.nodes.len() as u32 - 1), true)
            }
        }
    }

    /// Goes by distance, so that a win gets its quickest move and a loss its slowest.
    fn back_up(&mut self) {
        let is_decided = |&index: &usize| self.nodes[index].score != Score::DRAW;
        let mut decided: VecDeque<usize> = (0..self.nodes.len()).filter(is_decided).collect();
        while let Some(index) = decided.pop_front() {
            let score = self.nodes[index].score.for_parent();
            for parent in std::mem::take(&mut self.nodes[index].parents) {
                let node = &mut self.nodes[parent as usize];
                node.open_moves -= 1;
                if node.score == Score::DRAW && (score.is_win() || node.open_moves == 0) {
                    node.score = score;
                    decided.push_back(parent as usize);
                }
            }
        }
    }
}
