//! Why a move was a mistake.

use crate::game::{Flaw, Reason, Value};
use crate::rules::{Cell, GameState, Variant};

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
            _ if state.foul_in(&[cell]).is_some_and(|it| it.is_played) => Self::Foul,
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
