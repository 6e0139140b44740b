//! Stores what an analysis has found, and backs it up towards the start by minimax.

use std::collections::VecDeque;
use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::model::Book;
use super::stones::Stones;
use super::verdict::{Finding, Searched, Verdict};
use crate::analysis::Analysis;
use crate::game::Value;
use crate::rules::{Cell, GameState, Move, Variant};

/// The position before the last mover's stone in `cell`, if the move could be made there.
fn without(state: &GameState, cell: Cell) -> Option<GameState> {
    let marks = state.marks().filter(|&(other, _)| other != cell);
    let before = GameState::set_up(state.rules(), marks, state.turn().opponent()).ok()?;
    (before.outcome().is_none() && before.foul_at(cell).is_none()).then_some(before)
}

fn last_movers_cells(state: &GameState) -> impl Iterator<Item = Cell> {
    state.marks().filter(|&(_, mark)| mark != state.turn()).map(|(cell, _)| cell)
}

impl Book {
    /// Keeps the `analysis` of `state`, in which `lines` distinct moves were asked for.
    /// Returns whether the book has changed. It keeps what it knew better.
    pub fn record(&mut self, state: &GameState, lines: usize, analysis: &Analysis) -> bool {
        let (Some(stones), Some(best), Some(last)) =
            (self.stones(state), analysis.lines.first(), analysis.lines.last())
        else {
            return false;
        };
        let (depth, old) = (analysis.depth, self.finding(stones).cloned());
        let mut verdict = Verdict::of(best, depth);
        // A move that is still open may be better than a draw.
        let proven =
            analysis.lines.iter().chain(&analysis.others).filter(|it| it.value != Value::Unknown);
        if verdict.value == Value::Draw && proven.count() < state.legal_cells().count() {
            verdict = verdict.unproven();
        }
        let new = Searched { lines, depth, rest: last.estimate.short_of_proof() };
        let searched = old.as_ref().and_then(|it| it.searched);
        let is_wider = searched
            .is_none_or(|old| lines > old.lines || (lines == old.lines && depth > old.depth));
        let kept =
            old.map(|it| it.verdict).filter(|&old| !verdict.is_proven() || !verdict.replaces(old));
        let mut has_changed = is_wider || kept.is_none();
        self.store(state, kept.unwrap_or(verdict), if is_wider { Some(new) } else { searched });
        for it in analysis.distinct().filter(|it| state.is_playable(it.cell)) {
            let (after, verdict) = (state.after(it.cell), Verdict::of(it, depth).after_move());
            let old = self.finding(self.hasher().of(&after));
            let searched = old.and_then(|it| it.searched);
            // A position's own search knows more than its parent's.
            let is_new = |old: &Finding| {
                verdict != old.verdict
                    && verdict.replaces(old.verdict)
                    && (verdict.is_proven() || searched.is_none())
            };
            if after.outcome().is_none() && old.is_none_or(is_new) {
                self.store(&after, verdict, searched);
                self.back_up(&after);
                has_changed = true;
            }
        }
        self.back_up(state);
        has_changed
    }

    fn store(&mut self, state: &GameState, verdict: Verdict, searched: Option<Searched>) {
        let (key, line) = ((self.hasher().of(state).key(), self.rules.rule()), self.line_to(state));
        Arc::make_mut(&mut self.findings).insert(key, Finding { verdict, searched, line });
    }

    fn known_line(&self, stones: Stones) -> Option<Arc<[Move]>> {
        let written = || Some(self.library().line(self.index.find(stones).next()?.0).into());
        self.finding(stones).map(|it| Arc::clone(&it.line)).or_else(written)
    }

    /// Moves that lead to `state` or to an image of it, through known positions where they can.
    fn line_to(&self, state: &GameState) -> Arc<[Move]> {
        let (hasher, mut stones) = (self.hasher(), self.hasher().of(state));
        let (mut marks, mut undone): (Vec<_>, Vec<Move>) = (state.marks().collect(), Vec::new());
        // The empty board is always known.
        let known = loop {
            if let Some(line) = self.known_line(stones) {
                break line;
            }
            let own = || (0..marks.len()).filter(|&it| marks[it].1 != stones.turn);
            let leads_back =
                |&it: &usize| self.known_line(hasher.before(stones, marks[it].0)).is_some();
            let outermost = || own().max_by_key(|&it| marks[it].0.distance(self.rules.centre()));
            let cell = own().find(leads_back).or_else(outermost).map(|it| marks.swap_remove(it).0);
            stones = cell.map_or(hasher.after(stones, Move::Pass), |it| hasher.before(stones, it));
            undone.push(cell.map_or(Move::Pass, Move::Place));
        };
        let symmetry = hasher.onto(stones, hasher.of_line(&known)).next();
        let turned = |played: Move| {
            symmetry.zip(played.cell()).map_or(played, |(it, cell)| it.apply(cell).into())
        };
        known.iter().copied().chain(undone.into_iter().rev().map(turned)).collect()
    }

    /// What `state` is worth by its moves' verdicts. `None` if they do not say enough.
    fn minimax(&self, state: &GameState, old: Option<&Finding>) -> Option<Verdict> {
        let stones = self.hasher().of(state);
        let worth = |cell: Cell| {
            let next = self.hasher().after(stones, cell.into());
            let ends =
                state.position()?.completes_line(cell, state.turn()) || state.free_count() == 1;
            if ends {
                self.worth(&state.after(cell), next)
            } else {
                Some(self.finding(next)?.verdict)
            }
        };
        let moves: Vec<(Cell, Option<Verdict>)> = state
            .legal_cells()
            .map(|cell| (cell, worth(cell).map(Verdict::of_last_move)))
            .collect();
        let best = moves.iter().filter_map(|it| it.1).max_by_key(|it| it.rank())?;
        if best.value == Value::Win || moves.iter().all(|it| it.1.is_some_and(Verdict::is_proven)) {
            return Some(best);
        }
        let mut unrated = moves.iter().filter(|it| it.1.is_none());
        let floor = match old.map(|it| (it.verdict, it.searched)) {
            Some((_, Some(Searched { rest, depth, .. }))) => {
                unrated.next().map(|_| Verdict::new(Value::Unknown, None, rest, depth))
            }
            _ if !unrated.any(|it| self.index.has(self.hasher().after(stones, it.0.into()))) => {
                None
            }
            // One of the library's moves may be better than all that are rated.
            old => Some(old?.0),
        };
        Some(floor.filter(|it| it.rank() > best.rank()).unwrap_or(best).unproven())
    }

    /// Brings `state` up to date, and then each position that leads there, for as long as any changes.
    pub(super) fn back_up(&mut self, state: &GameState) {
        let (mut pending, mut seen) =
            (VecDeque::from([(state.clone(), true)]), FxHashSet::default());
        while let Some((state, is_first)) = pending.pop_front() {
            let stones = self.hasher().of(&state);
            let old = self.finding(stones);
            let is_new = |new: &Verdict| {
                old.is_none_or(|old| {
                    *new != old.verdict && (!old.verdict.is_proven() || new.replaces(old.verdict))
                })
            };
            match self.minimax(&state, old).filter(is_new) {
                Some(verdict) => self.store(&state, verdict, old.and_then(|it| it.searched)),
                None if !is_first => continue,
                None => {}
            }
            for cell in last_movers_cells(&state) {
                let before = self.hasher().before(stones, cell);
                let is_known = self.finding(before).is_some() || self.index.has(before);
                if let Some(earlier) = is_known.then(|| without(&state, cell)).flatten()
                    && seen.insert(before.key())
                {
                    pending.push_back((earlier, false));
                }
            }
        }
    }
}
