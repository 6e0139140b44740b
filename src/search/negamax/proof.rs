//! Proofs: searches to the end of the game, each of which answers one question with yes or no.

use super::gravity;
use super::retrograde::Tablebase;
use super::root::{Root, RootMove};
use super::score::{Bounds, Score};
use super::search::Search;
use super::table::{TO_THE_END, TranspositionTable};
use crate::game::Value;
use crate::rules::{Cell, Mark, Searchable};
use crate::search::{Budget, Interrupted};

/// Whether `attacker` wins an unfinished game of Gravity within `moves` of its own, at least one.
pub(crate) fn wins_within(
    game: &impl Searchable,
    table: &mut TranspositionTable,
    attacker: Mark,
    moves: usize,
    budget: Budget,
) -> Result<bool, Interrupted> {
    let is_attack = game.turn() == attacker;
    let target =
        if is_attack { Score::win_in(2 * moves - 1) } else { Score::loss_in(2 * moves).next() };
    let mut search = Search::new(game, table, budget.left(), budget.control);
    let mut root = Root::new(&mut search, None);
    Ok(search.reaching(&mut root, target)?.is_some() == is_attack)
}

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
            let found = match gravity::can_prove(self.game.rules()) {
                true => self
                    .after(it.cell, |search| search.test_gravity(score.for_child().next()))?
                    .0
                    .for_parent(),
                false => self.score_of(it.cell, TO_THE_END, score.previous(), score)?,
            };
            match found {
                found if found >= score => it.proven.lower = found,
                found => it.proven.upper = found,
            }
        }
        Ok(it.proven.lower >= score)
    }

    pub fn is_stored(&self) -> bool {
        self.has_openings && gravity::stored_value(&self.game) != Value::Unknown
    }

    /// Narrows each move's bounds by Gravity's table of openings.
    pub fn look_up_openings(&mut self, root: &mut Root) {
        if !self.has_openings {
            return;
        }
        let plies = self.game.free_count();
        for RootMove { cell, proven, .. } in
            root.moves.iter_mut().filter(|it| !it.proven.is_exact())
        {
            let value = self.after(*cell, |search| gravity::stored_value(&search.game)).flipped();
            let Bounds { lower, upper } = Bounds::of_value(value, plies);
            *proven = Bounds { lower: lower.max(proven.lower), upper: upper.min(proven.upper) };
        }
    }

    fn test_gravity(&mut self, score: Score) -> Result<(Score, Option<Cell>), Interrupted> {
        self.delegate(|game, table, budget| gravity::test(game, score, table, budget))
    }

    /// A move that scores at least `score`.
    pub fn reaching(
        &mut self,
        root: &mut Root,
        score: Score,
    ) -> Result<Option<RootMove>, Interrupted> {
        if gravity::can_prove(self.game.rules()) {
            // That prover orders the moves better than the root does.
            let (found, cell) = self.test_gravity(score)?;
            for it in &mut root.moves {
                if found < score {
                    it.proven.upper = it.proven.upper.min(found);
                } else if Some(it.cell) == cell {
                    it.proven.lower = found;
                }
            }
            return Ok(root.moves.iter().copied().find(|it| it.proven.lower >= score));
        }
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
