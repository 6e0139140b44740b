//! The expected continuation, and the report that carries it.

use super::root::{Root, RootMove};
use super::score::Score;
use super::search::Search;
use crate::game::Value;
use crate::rules::{Cell, Searchable};
use crate::search::{Interrupted, Report};

/// The longest line that is not a win or a loss.
const OPEN_PLIES: usize = 12;
/// What a line may spend. The table has nearly all that it needs.
const LINE_NODES: u64 = 20_000;

impl<Game: Searchable> Search<'_, Game> {
    /// Best play from `first` on. If that wins or loses, it goes to the end of the game.
    pub fn line(&mut self, first: RootMove) -> Vec<Cell> {
        self.allow(self.limits.at_most(self.nodes() + LINE_NODES));
        let start = self.game.clone();
        let mut line = vec![first.cell];
        // Out of nodes, the line is merely shorter.
        let _ = self.extend(&mut line, first);
        self.game = start;
        line
    }

    fn extend(&mut self, line: &mut Vec<Cell>, first: RootMove) -> Result<(), Interrupted> {
        // A tablebase is made from the first position, or not at all.
        let can_prove = !Game::RECURS || self.tablebase.is_some();
        let mut score = match first.proven.value() {
            Value::Unknown => None,
            Value::Loss => Some(first.proven.upper),
            _ => Some(first.proven.lower),
        };
        self.game.put(first.cell);
        while self.game.outcome().is_none()
            && line.len() < first.proven.plies().unwrap_or(OPEN_PLIES)
        {
            score = score.map(Score::for_child);
            let mut root = Root::new(self, None);
            let next = match score {
                // Unless the distance is exact, no defence may hold out for that long.
                Some(score) if can_prove && (first.proven.is_exact() || score.is_win()) => {
                    self.reaching(&mut root, score)?.map(|it| it.cell)
                }
                Some(_) => Some(root.best().cell),
                None => self.table.get(self.game.key()).best,
            };
            let Some(cell) = next.filter(|&cell| root.moves.iter().any(|it| it.cell == cell))
            else {
                break;
            };
            line.push(cell);
            self.game.put(cell);
        }
        Ok(())
    }

    pub fn report(&mut self, root: &Root) -> Report {
        let proven = root.proven();
        let best = root.best();
        let is_solved = proven.value() != Value::Unknown && !Game::RECURS;
        Report {
            plies: proven.plies(),
            estimate: best.score().estimate(proven.value()),
            line: self.line(best),
            depth: if is_solved { self.game.free_count() } else { root.depth.into() },
            ..Report::new(Some(best.cell), proven.value())
        }
    }
}
