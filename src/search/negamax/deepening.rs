//! Iterative deepening: searches with a horizon, each a ply deeper than the last.

use super::root::Root;
use super::score::Score;
use super::search::Search;
use super::table::Depth;
use crate::game::Value;
use crate::rules::Searchable;
use crate::search::Interrupted;

const MAX_DEPTH: usize = 60;

impl<Game: Searchable> Search<'_, Game> {
    /// The depth at which to stop, given the one that was asked for.
    pub fn last_depth(&self, asked: Option<usize>) -> Depth {
        let useful = if Game::RECURS { MAX_DEPTH } else { self.game.free_count().min(MAX_DEPTH) };
        asked.map_or(useful, |asked| asked.clamp(1, useful)) as Depth
    }

    /// Keeps the best move first, until `last` plies are searched or the value is proven.
    pub fn deepen(&mut self, root: &mut Root, last: Depth) -> Result<(), Interrupted> {
        while root.depth < last && root.value() == Value::Unknown {
            let mut alpha = Score::LOWEST;
            for index in 0..root.moves.len() {
                let it = &mut root.moves[index];
                if it.proven.upper <= alpha {
                    continue;
                }
                let mut score = Score::HIGHEST;
                if index > 0 {
                    score = self.score_of(it.cell, root.depth, alpha, alpha.next())?;
                }
                if score > alpha {
                    score = self.score_of(it.cell, root.depth, alpha, Score::HIGHEST)?;
                }
                it.update(score, alpha);
                if it.score() > alpha {
                    alpha = it.score();
                    root.moves[..=index].rotate_right(1);
                }
            }
            root.depth += 1;
            self.control.set_depth(root.depth.into());
        }
        Ok(())
    }

    /// As `deepen`, but every move gets its own score, and all at the same depth.
    pub fn deepen_all(&mut self, root: &mut Root, last: Depth) -> Result<(), Interrupted> {
        while root.depth < last {
            let mut moves = root.moves.clone();
            for it in moves.iter_mut().filter(|it| it.proven.value() == Value::Unknown) {
                let score = self.score_of(it.cell, root.depth, Score::LOWEST, Score::HIGHEST)?;
                it.update(score, Score::LOWEST);
            }
            root.moves = moves;
            root.sort();
            root.depth += 1;
            self.control.set_depth(root.depth.into());
        }
        Ok(())
    }
}
