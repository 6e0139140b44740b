//! Proofs: searches to the end of the game, each of which answers one question with yes or no.

use super::retrograde::Tablebase;
use super::root::{Root, RootMove};
use super::score::Score;
use super::search::Search;
use super::table::TO_THE_END;
use crate::rules::Searchable;
use crate::search::Interrupted;

impl<Game: Searchable> Search<'_, Game> {
    /// Whether a search to the end has a fair chance in the time of a move.
    pub fn is_provable(&self) -> bool {
        self.game.free_count() <= Game::PROVABLE_CELLS || self.game.is_dead()
    }

    /// Whether the move scores at least `score`. Its bounds are narrowed to match.
    pub fn reaches(&mut self, it: &mut RootMove, score: Score) -> Result<bool, Interrupted> {
        if Game::RECURS && self.tablebase.is_none() {
            self.tablebase = Some(Tablebase::new(&self.game, &mut self.meter)?);
        }
        if it.proven.lower < score && score <= it.proven.upper {
            match self.score_of(it.cell, TO_THE_END, score.previous(), score)? {
                found if found >= score => it.proven.lower = found,
                found => it.proven.upper = found,
            }
        }
        Ok(it.proven.lower >= score)
    }

    /// The first move that scores at least `score`.
    pub fn reaching(
        &mut self,
        root: &mut Root,
        score: Score,
    ) -> Result<Option<RootMove>, Interrupted> {
        for it in &mut root.moves {
            if self.reaches(it, score)? {
                return Ok(Some(*it));
            }
        }
        Ok(None)
    }

    /// Proves the value, and with `distance` also the quickest win or the slowest loss.
    pub fn prove(&mut self, root: &mut Root, distance: bool) -> Result<(), Interrupted> {
        while let Some(score) = root.proven().open_question(distance) {
            self.reaching(root, score)?;
        }
        Ok(())
    }

    /// The same for one move.
    pub fn prove_move(&mut self, it: &mut RootMove, distance: bool) -> Result<(), Interrupted> {
        while let Some(score) = it.proven.open_question(distance) {
            self.reaches(it, score)?;
        }
        Ok(())
    }
}
