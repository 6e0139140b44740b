//! The best move: proven where the limits allow, and otherwise by the deepest search.

use super::gravity;
use super::root::{Root, RootMove};
use super::score::Score;
use super::search::Search;
use super::table::TranspositionTable;
use crate::game::Value;
use crate::rules::Searchable;
use crate::search::{Control, Interrupted, Limits, Report};

/// Before a proof, a short search orders the moves and finds any quick win.
const PRESEARCH_DEPTH: usize = 8;
const PRESEARCH_SHARE: f64 = 0.1;
const PRESEARCH_NODES: u64 = 200_000;
/// By when the proof must have found the value.
const PROOF_SHARE: f64 = 0.8;
/// What a proven position may take on top, for the distance or for the most testing move.
const POLISH_NODES: u64 = 1_000_000;

impl<Game: Searchable> Search<'_, Game> {
    pub fn presearch(&mut self, root: &mut Root, limits: Limits) {
        self.allow(limits.share(PRESEARCH_SHARE).at_most(PRESEARCH_NODES));
        let _ = self.deepen(root, self.last_depth(Some(PRESEARCH_DEPTH)));
    }

    /// Each stage keeps in `root` what it has found when its share runs out.
    fn assess(&mut self, root: &mut Root, limits: Limits) {
        if self.is_provable() || self.is_stored() {
            // First, since the table of openings does not tell a quick end from a slow one.
            self.presearch(root, limits);
            self.look_up_openings(root);
            self.allow(limits.share(PROOF_SHARE));
            let _ = self.prove(root, false);
        }
        self.allow(limits);
        let last = self.last_depth(limits.depth);
        // A horizon that lies past the end leaves time over, and little to prove.
        if self.deepen(root, last).is_ok() && limits.depth.is_none() {
            let _ = self.prove(root, false);
        }
    }

    /// Of the moves that keep a draw, puts first the one that has the most losing replies.
    fn set_traps(&mut self, root: &mut Root) -> Result<(), Interrupted> {
        let mut most = None;
        for index in 0..root.moves.len() {
            if self.reaches(&mut root.moves[index], Score::DRAW)? {
                let traps = Some(self.losing_replies(root.moves[index])?);
                if traps > most {
                    most = traps;
                    root.moves[..=index].rotate_right(1);
                }
            }
        }
        Ok(())
    }

    fn losing_replies(&mut self, it: RootMove) -> Result<usize, Interrupted> {
        self.after(it.cell, |search| {
            if search.game.outcome().is_some() {
                return Ok(0);
            }
            let mut replies = Root::new(search, None);
            search.look_up_openings(&mut replies);
            replies.moves.into_iter().try_fold(0, |count, mut reply| {
                Ok(count + usize::from(!search.reaches(&mut reply, Score::DRAW)?))
            })
        })
    }
}

/// The move to play in an unfinished game. The `seed` picks among equal ones.
pub(crate) fn master_move(
    game: &impl Searchable,
    table: &mut TranspositionTable,
    seed: u64,
    limits: Limits,
    control: &Control,
) -> Report {
    let mut search = Search::new(game, table, limits, control);
    let mut root = Root::new(&mut search, Some(seed));
    search.assess(&mut root, limits);
    search.allow(limits.before_line().at_most(search.nodes() + POLISH_NODES));
    // Out of time, the best move so far still keeps the value.
    let _ = match root.value() {
        Value::Win | Value::Loss => search.prove(&mut root, true),
        Value::Draw => search.set_traps(&mut root),
        Value::Unknown => Ok(()),
    };
    search.report(&root)
}

/// The value or the estimate of an unfinished game, and a move that keeps it.
pub(crate) fn judge(
    game: &impl Searchable,
    table: &mut TranspositionTable,
    limits: Limits,
    control: &Control,
) -> Report {
    let mut search = Search::new(game, table, limits, control);
    search.has_openings = gravity::affords_openings(limits);
    let mut root = Root::new(&mut search, None);
    search.assess(&mut root, limits);
    search.report(&root)
}
