//! Why a move was a mistake.

use crate::board::Cell;
use crate::engine::Reason;
use crate::named::named_enum;
use crate::search::Value;
use crate::variants::{GameState, Variant};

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
    }
}

impl Flaw {
    /// `values` are the mover's, before and after it has played `cell` in `state`.
    pub(super) fn of(
        state: &GameState,
        cell: Cell,
        better: Cell,
        reply: Option<Cell>,
        [before, after]: [Value; 2],
    ) -> Self {
        use Reason::*;
        let next = state.after(cell);
        // A block can be a double threat as well, and that is then its point.
        let threats = |reply| {
            let position = next.position()?.after(reply);
            Some(position.winning_cells(next.turn()).count())
        };
        let reply = reply.and_then(|reply| match next.reason(reply) {
            Some(Blocks) if threats(reply) > Some(1) => Some(DoubleThreat),
            reason => reason,
        });
        match (state.reason(cell), state.reason(better), reply) {
            (_, Some(Wins), _) => Self::MissedWin,
            (Some(Loses), ..) => Self::MadeLine,
            (_, Some(Blocks), Some(Wins)) => Self::MissedBlock,
            (.., Some(Wins)) => Self::AllowedWin,
            (.., Some(DoubleThreat)) if after == Value::Loss => Self::AllowedDoubleThreat,
            (.., Some(ForcesFoul)) => Self::AllowedFoul,
            _ if after == Value::Loss => Self::AllowedForcedWin,
            (_, Some(DoubleThreat), _) => Self::MissedDoubleThreat,
            _ if before == Value::Win => Self::MissedForcedWin,
            (.., Some(DoubleThreat)) => Self::AllowedDoubleThreat,
            (Some(Threatens), _, Some(Blocks)) => Self::WastedThreat,
            (.., Some(WinsBoard)) => Self::AllowedBoard,
            (.., Some(Threatens | Prepares)) => Self::AllowedAttack,
            (Some(Builds), Some(Threatens | Prepares), _) => Self::MissedAttack,
            _ => Self::Weaker,
        }
    }
}
