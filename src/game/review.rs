//! The grades of a game's moves, and the move that decided it.

use super::value::{Estimate, Value};
use crate::rules::{Cell, Mark, Outcome};
use crate::support::named::named_enum;

/// With less of the point than this, a side is already on its way to losing.
pub(super) const STILL_IN_THE_GAME: f32 = 0.35;
/// With this much, it is no worse off than at an even start.
pub(super) const ABOUT_EVEN: f32 = 0.45;

named_enum! {
    /// The point of a mistake. "The reply" is the first move of its refutation.
    pub enum Flaw("a flaw") {
        /// The better move would have won at once.
        MissedWin = "missed-win",
        /// The opponent was about to win, and the better move would have blocked that.
        MissedBlock = "missed-block",
        /// The reply wins at once, which it could not have before.
        AllowedWin = "allowed-win",
        /// In misère, it made a line while a safe cell was left.
        MadeLine = "made-line",
        /// The reply makes a double threat.
        AllowedDoubleThreat = "allowed-double-threat",
        /// In Renju, the reply makes a four that only a forbidden move would stop.
        AllowedFoul = "allowed-foul",
        /// The opponent now wins by force.
        AllowedForcedWin = "allowed-forced-win",
        /// The better move would have made a double threat.
        MissedDoubleThreat = "missed-double-threat",
        /// The better move would have won by force.
        MissedForcedWin = "missed-forced-win",
        /// It spent a threat, and the block helped the opponent.
        WastedThreat = "wasted-threat",
        /// In ultimate, the reply wins a small board.
        AllowedBoard = "allowed-board",
        /// The reply makes a threat, and takes the initiative.
        AllowedAttack = "allowed-attack",
        /// The better move would have made a threat, and kept the initiative.
        MissedAttack = "missed-attack",
        /// None of these: the search only rates the position lower.
        Weaker = "weaker",
        /// In Renju, it is a forbidden move.
        Foul = "foul",
    }
}

named_enum! {
    /// How good a move was. A worse grade compares as greater.
    pub enum Grade("a grade") {
        /// Part of a tournament's given opening, and so not graded.
        Given = "given",
        /// The search found nothing better.
        Best = "best",
        /// It cost less than a tenth of a point.
        Good = "good",
        /// It cost less than a fifth.
        Inaccuracy = "inaccuracy",
        /// It cost less than a third.
        Mistake = "mistake",
        /// It cost more, as any move does that gives away a proven win or draw.
        Blunder = "blunder",
    }
}

/// One graded move. Values and estimates are for the side that played it.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
#[non_exhaustive]
pub struct ReviewedMove {
    /// The move.
    #[serde(rename = "move")]
    pub cell: Cell,
    /// Who played it.
    #[serde(rename = "player")]
    pub mark: Mark,
    /// How good it was.
    pub grade: Grade,
    /// A better move, for an inaccuracy or worse.
    pub better: Option<Cell>,
    /// What was proven before the move.
    pub value_before: Value,
    /// What was proven after it.
    pub value_after: Value,
    /// The expected share of the point before the move.
    pub estimate_before: Estimate,
    /// The same after it.
    pub estimate_after: Estimate,
    /// What was wrong with an inaccuracy or worse.
    pub flaw: Option<Flaw>,
    /// Best play after such a move. If the opponent wins by force, it runs to the end of the game.
    pub refutation: Vec<Cell>,
}

impl ReviewedMove {
    /// The share of the point that the move gave away.
    pub(crate) fn cost(&self) -> f32 {
        self.estimate_before.share() - self.estimate_after.share()
    }
}

/// A graded game.
#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[non_exhaustive]
pub struct Review {
    /// Every move, in order.
    pub moves: Vec<ReviewedMove>,
    /// The index of the move that decided the game, if one did. [`Match::defeat`](crate::Match::defeat)
    /// also knows the opening and the declared result.
    pub decisive: Option<usize>,
    loser: Option<Mark>,
}

impl Review {
    /// The review that consists of `moves`, after which the game has this `outcome`, if any.
    pub(crate) fn of(moves: Vec<ReviewedMove>, outcome: Option<Outcome>) -> Self {
        let loser = match (outcome, moves.last().map(|last| (last.mark, last.value_after))) {
            (Some(Outcome::Win(winner)), _) | (_, Some((winner, Value::Win))) => {
                Some(winner.opponent())
            }
            (_, Some((loser, Value::Loss))) => Some(loser),
            _ => None,
        };
        Self { decisive: None, moves, loser }.decided()
    }

    /// Takes the blame off the first `count` moves, which the players did not choose.
    #[must_use]
    pub fn with_given_moves(mut self, count: usize) -> Self {
        for reviewed in self.moves.iter_mut().take(count) {
            reviewed.grade = Grade::Given;
            (reviewed.better, reviewed.flaw, reviewed.refutation) = Default::default();
        }
        self.decided()
    }

    /// What `mark` can expect before the first move and after each one; nothing if there are no moves.
    pub fn prospects(&self, mark: Mark) -> Vec<(Value, Estimate)> {
        let before = self.moves.first().map(|it| (it.mark, it.value_before, it.estimate_before));
        let after = self.moves.iter().map(|it| (it.mark, it.value_after, it.estimate_after));
        let for_mark = |(mover, value, estimate): (Mark, Value, Estimate)| match mover == mark {
            true => (value, estimate),
            false => (value.flipped(), estimate.flipped()),
        };
        before.into_iter().chain(after).map(for_mark).collect()
    }

    /// Without a loser, the last blunder decides.
    fn decided(self) -> Self {
        let decisive = match self.loser {
            Some(loser) => self.losing_move(loser),
            None => self.moves.iter().rposition(|reviewed| reviewed.grade == Grade::Blunder),
        };
        Self { decisive, ..self }
    }

    /// The loser's costliest mistake since it was last in the game, or else since it was last even.
    /// One that cost less than the loser was already behind does not count.
    pub(super) fn losing_move(&self, loser: Mark) -> Option<usize> {
        let own = (0..self.moves.len()).filter(|&index| self.moves[index].mark == loser);
        let share = |index: usize| self.moves[index].estimate_before.share();
        let counts = |&index: &usize| {
            let reviewed = &self.moves[index];
            reviewed.grade >= Grade::Mistake && reviewed.cost() > 0.5 - share(index)
        };
        [STILL_IN_THE_GAME, ABOUT_EVEN].into_iter().find_map(|least| {
            let since = own.clone().rfind(|&index| share(index) >= least).unwrap_or(0);
            self.costliest(own.clone().filter(|&index| index >= since).filter(counts))
        })
    }

    /// The costliest inaccuracy or worse among the moves with these indices.
    pub(super) fn costliest(&self, indices: impl Iterator<Item = usize>) -> Option<usize> {
        let slips = indices.filter(|&index| self.moves[index].better.is_some());
        slips.max_by(|&a, &b| self.moves[a].cost().total_cmp(&self.moves[b].cost()))
    }
}
