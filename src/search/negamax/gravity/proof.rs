//! One thread's search: alpha-beta with a null window, to the end of the game.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use arrayvec::ArrayVec;

use super::board::{Board, Essence, Margin};
use super::reply::{Outlook, Reply, outlook};
use super::shape::{Shape, Word};
use crate::rules::Bits;
use crate::search::negamax::table::TranspositionTable;
use crate::search::{Interrupted, Meter, accelerated};

/// The most columns that are searched here.
pub(super) const MAX_WIDTH: usize = 12;
/// Threads share out only the positions that have more free cells than this.
const SHARED_CELLS: i32 = 16;

/// The keys of positions that some thread is searching. The others come to those last (ABDADA).
pub(super) type Busy = [AtomicU64; 1024];

pub(super) struct Prover<'a, S> {
    pub shape: S,
    pub table: &'a TranspositionTable,
    /// `None` with one thread.
    pub busy: Option<&'a Busy>,
    pub meter: Meter<'a>,
}

/// The least and the most that a position is worth.
#[derive(Clone, Copy)]
struct Bounds(Margin, Margin);

impl Bounds {
    /// Each is stored as its distance from the extreme, so that an empty entry knows nothing.
    const EXTREME: Margin = 128;

    #[inline(always)]
    fn unpacked(bits: u64) -> Self {
        Self(
            Margin::from(bits as u8) - Self::EXTREME,
            Self::EXTREME - Margin::from((bits >> 8) as u8),
        )
    }

    #[inline(always)]
    fn packed(self) -> u64 {
        ((self.0 + Self::EXTREME) | (Self::EXTREME - self.1) << 8) as u64
    }
}

impl<S: Shape> Prover<'_, S> {
    /// A bound on the margin of an unfinished game: a lower one if that reaches `target`, with a move
    /// that reaches it, and otherwise an upper one.
    pub fn test(
        &mut self,
        board: &Board<S::Set>,
        target: Margin,
    ) -> Result<(Margin, S::Set), Interrupted> {
        self.meter.count_node()?;
        let wins = board.own_threats & board.playable(self.shape);
        match wins.any() {
            true => Ok((board.free(self.shape).count(), wins.lowest())),
            false => self.best_move(board, &board.essence(self.shape), target),
        }
    }

    /// The bound alone, where the mover cannot win at once.
    fn search(
        &mut self,
        board: &Board<S::Set>,
        essence: &Essence<S::Set>,
        target: Margin,
    ) -> Result<Margin, Interrupted> {
        accelerated(
            #[inline(always)]
            || {
                self.meter.count_node()?;
                let (key, nodes_before) = (essence.key, self.meter.nodes());
                let Bounds(least, most) = Bounds::unpacked(self.table.load(key));
                if least >= target || most < target {
                    return Ok(if most < target { most } else { least });
                }
                let (found, _) = self.best_move(board, essence, target)?;
                let bounds =
                    if found >= target { Bounds(found, most) } else { Bounds(least, found) };
                self.table.store(key, bounds.packed(), self.meter.nodes() - nodes_before);
                Ok(found)
            },
        )
    }

    #[inline(always)]
    fn best_move(
        &mut self,
        board: &Board<S::Set>,
        essence: &Essence<S::Set>,
        target: Margin,
    ) -> Result<(Margin, S::Set), Interrupted> {
        let (shape, free) = (self.shape, board.free(self.shape).count());
        let mut best = -(free - 1).max(0);
        let mut replies = ArrayVec::<Reply<S::Set>, MAX_WIDTH>::new();
        for cell in board.safe(shape).members() {
            match outlook(shape, board, cell, free, target) {
                Outlook::Reaches(margin) => return Ok((margin, cell)),
                Outlook::Misses(margin) => best = best.max(margin),
                Outlook::Open(reply) => {
                    self.table.prefetch(reply.essence.key);
                    replies.push(reply);
                }
            }
        }
        // The promise, and in the low bits the index. This work hides the wait for the table.
        let mut ranks = [0; MAX_WIDTH];
        for (index, reply) in replies.iter().enumerate() {
            ranks[index] = reply.promise(shape, board, essence, target) << 4 | index as i32;
        }
        // Enhanced transposition cut-off: the table may know the answer for a later move.
        let (mut order, mut open) = ([0; MAX_WIDTH], 0);
        for (reply, rank) in replies.iter().zip(ranks) {
            let Bounds(least, most) = Bounds::unpacked(self.table.load(reply.essence.key));
            let (least, most) = if reply.is_own { (least, most) } else { (-most, -least) };
            if least >= target {
                return Ok((least, reply.cell));
            }
            if most < target {
                best = best.max(most);
                continue;
            }
            let mut place = open;
            while place > 0 && order[place - 1] < rank {
                order[place] = order[place - 1];
                place -= 1;
            }
            (order[place], open) = (rank, open + 1);
        }
        let busy = self.busy.filter(|_| free > SHARED_CELLS);
        let (mut next, mut first_deferred) = (0, open);
        while next < open {
            let reply = &replies[order[next] as usize & 15];
            let key = reply.essence.key;
            let sign = busy.map(|busy| &busy[key as usize % busy.len()]);
            if (1..first_deferred).contains(&next) && sign.is_some_and(|it| it.load(Relaxed) == key)
            {
                order[next..open].rotate_left(1);
                first_deferred -= 1;
                continue;
            }
            sign.inspect(|sign| sign.store(key, Relaxed));
            let margin = match reply.is_own {
                true => self.search(&reply.board, &reply.essence, target)?,
                false => -self.search(&reply.board, &reply.essence, 1 - target)?,
            };
            sign.inspect(|sign| sign.store(0, Relaxed));
            if margin >= target {
                return Ok((margin, reply.cell));
            }
            (best, next) = (best.max(margin), next + 1);
        }
        Ok((best, board.playable(shape).lowest()))
    }
}
