//! Proofs: searches to the end of the game, each of which answers one question with yes or no.

use super::retrograde::Tablebase;
use super::root::{Root, RootMove};
use super::score::Score;
use super::search::Search;
use super::table::TO_THE_END;
use crate::game::Value;
use crate::rules::Searchable;
use crate::search::Interrupted;

impl<Game: Searchable> Search<'_, Game> {
    /// Whether a search to the end has a fair chance in the time of a move.
    pub fn is_provable(&self) -> bool {
        self.game.free_count() <= Game::PROVABLE_CELLS || self.game.is_dead()
    }

    /// Whether the move scores at least `score`. Its bounds take in the answer.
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

    pub fn prove_value(&mut self, root: &mut Root) -> Result<(), Interrupted> {
        while let Some(score) =
            root.proven().open_question().filter(|_| root.value() == Value::Unknown)
        {
            self.reaching(root, score)?;
        }
        Ok(())
    }

    /// Proves the value, and the quickest win or the slowest loss.
    pub fn prove_distance(&mut self, root: &mut Root) -> Result<(), Interrupted> {
        while let Some(score) = root.proven().open_question() {
            self.reaching(root, score)?;
        }
        Ok(())
    }

    /// Proves one move's value, and its distance if that is asked for.
    pub fn prove_move(&mut self, it: &mut RootMove, distance: bool) -> Result<(), Interrupted> {
        while let Some(score) = it.proven.open_question() {
            if !distance && it.proven.value() != Value::Unknown {
                break;
            }
            self.reaches(it, score)?;
        }
        Ok(())
    }
}
