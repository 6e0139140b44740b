//! Every cell's numbers and their pooled sum, kept up to date as moves are made and unmade.

use super::features::{AROUND_STONE, LINK_REACH, LINKS, Link, Links, Slot, Step};
use super::lanes::Lanes;
use super::weights::{CHANNELS, Half, Row, Weights};
use crate::rules::{Direction, Mark, Position};
use crate::search::engine::board::{Board, CellPatterns, Change, MAX_CHANGES};
use crate::search::engine::pattern::Pattern;
use crate::search::engine::shape::boxed_array;
use crate::search::engine::square::Square;

/// So low that nothing lifts a cell beyond the edge above zero.
const OFF_BOARD: Row = Row([Half([i16::MIN / 2; CHANNELS]); 2]);
const MAX_LINK_CHANGES: usize = 4 * MAX_CHANGES;

/// X's and O's pattern in one cell, before a move and after it.
#[derive(Clone, Copy, Default)]
struct PatternChange {
    slot: Slot,
    patterns: [[Pattern; 2]; 2],
}

/// One link, before a move and after it.
#[derive(Clone, Copy, Default)]
#[repr(align(8))]
struct LinkChange {
    slot: Slot,
    step: Step,
    links: [Link; 2],
}

/// The inputs that one move altered. The board's own list is gone by the time that it is undone.
#[derive(Clone)]
struct Update {
    stone: Option<(Slot, Mark)>,
    pattern_count: usize,
    link_counts: [usize; 2],
    patterns: [PatternChange; MAX_CHANGES],
    links: [[LinkChange; MAX_LINK_CHANGES]; 2],
}

impl Update {
    fn new() -> Self {
        Self {
            stone: None,
            pattern_count: 0,
            link_counts: [0; 2],
            patterns: [PatternChange::default(); _],
            links: [[LinkChange::default(); _]; 2],
        }
    }

    /// Branchless: each entry is always written, and kept only if its links differ.
    #[inline(always)]
    fn note(&mut self, changes: &[Change], links: &Links) {
        let mut senders = [[0u8; MAX_CHANGES]; 2];
        let mut sender_counts = [0; 2];
        for (index, (change, noted)) in changes.iter().zip(&mut self.patterns).enumerate() {
            let patterns = [change.before.patterns, change.after.patterns];
            *noted = PatternChange { slot: Slot::of(change.square), patterns };
            for side in 0..2 {
                senders[side][sender_counts[side] % MAX_CHANGES] = index as u8;
                // Most cells' patterns rule out a link, which spares a look-up in the large table.
                let may_send = patterns.map(|it| !it[side].is_all_within(Link::SILENT));
                let is_altered = change.before.shapes[side] != change.after.shapes[side];
                sender_counts[side] += usize::from((may_send[0] | may_send[1]) & is_altered);
            }
        }
        self.pattern_count = changes.len();
        for side in 0..2 {
            let mut count = 0;
            for &index in &senders[side][..sender_counts[side]] {
                let Change { before, after, .. } = changes[usize::from(index)];
                let slot = self.patterns[usize::from(index) % MAX_CHANGES].slot;
                let old = links[usize::from(before.shapes[side])];
                let new = links[usize::from(after.shapes[side])];
                for (at, direction) in Direction::ALL.into_iter().enumerate() {
                    self.links[side][count % MAX_LINK_CHANGES] = LinkChange {
                        slot,
                        step: Step::along(direction),
                        links: [old[at], new[at]],
                    };
                    count += usize::from(old[at] != new[at]);
                }
            }
            self.link_counts[side] = count;
        }
    }
}

/// The position after one move.
#[derive(Clone)]
struct Frame {
    key: u64,
    /// X's and O's channels, rectified and summed over the cells, less their sum on the empty board.
    pooled: Row,
    update: Update,
}

/// It catches up with the board lazily, since most nodes of a forcing line are never evaluated.
pub struct Accumulator<'a> {
    weights: Weights<'a>,
    links: &'static Links,
    /// X's and O's channels in each cell.
    cells: Box<[Row; Slot::COUNT]>,
    /// The root's frame, then one for each move. `cells` are those of the frame at `ply`.
    frames: Vec<Frame>,
    ply: usize,
}

/// Adds `change` to one cell's channels, and what that does to their rectified values to `pooled`.
#[inline(always)]
fn shift<Vector: Lanes>(cell: &mut Half, change: Vector, pooled: &mut Vector) {
    let old = Vector::load(cell);
    let new = old.add(change);
    *cell = new.store();
    *pooled = pooled.add(new.rectified().sub(old.rectified()));
}

/// Applies `update`, or takes it back, and returns what `pooled` becomes.
#[inline(always)]
fn apply<Vector: Lanes, const UNDO: bool>(
    cells: &mut [Row; Slot::COUNT],
    Weights(sides): Weights,
    update: &Update,
    pooled: &Row,
) -> Row {
    let (from, to) = (usize::from(UNDO), usize::from(!UNDO));
    let mut pooled = [Vector::load(&pooled.0[0]), Vector::load(&pooled.0[1])];
    for PatternChange { slot, patterns } in &update.patterns[..update.pattern_count] {
        for (half, pooled) in pooled.iter_mut().enumerate() {
            let mut change = Vector::load(&Half::default());
            for side in 0..2 {
                let rows = &sides[side].patterns;
                let old = Vector::load(&rows[patterns[from][side].index()].0[half ^ side]);
                let new = Vector::load(&rows[patterns[to][side].index()].0[half ^ side]);
                change = change.add(new.sub(old));
            }
            shift(&mut cells[slot.index()].0[half], change, pooled);
        }
    }
    for side in 0..2 {
        for LinkChange { slot, step, links } in &update.links[side][..update.link_counts[side]] {
            let old = &sides[side].links[links[from].index()];
            let new = &sides[side].links[links[to].index()];
            let around = slot.surroundings(cells);
            for distance in 1..=LINK_REACH {
                let change = Vector::load(&new[distance - 1]).sub(Vector::load(&old[distance - 1]));
                for place in step.places(distance) {
                    shift(&mut around[place].0[side], change, &mut pooled[side]);
                }
            }
        }
    }
    if let Some((slot, mark)) = update.stone {
        let around = slot.surroundings(cells);
        for (step, class) in AROUND_STONE {
            for (half, pooled) in pooled.iter_mut().enumerate() {
                let row = Vector::load(&sides[mark.index()].stones[class].0[half ^ mark.index()]);
                let change = if UNDO { Vector::load(&Half::default()).sub(row) } else { row };
                shift(&mut around[step.place()].0[half], change, pooled);
            }
        }
    }
    Row([pooled[0].store(), pooled[1].store()])
}

impl<'a> Accumulator<'a> {
    /// `board` is at its root, which is `position`.
    #[inline(always)]
    pub(super) fn new<Vector: Lanes>(
        weights: Weights<'a>,
        position: &Position,
        board: &Board,
    ) -> Self {
        let mut cells = boxed_array(|_| OFF_BOARD);
        for cell in position.rules().cells() {
            cells[Slot::of(Square::of(cell)).index()] = Row(weights.0.map(|side| side.cell_bias));
        }
        let links = &**LINKS;
        let mut frame = Frame { key: board.key(), pooled: Row::default(), update: Update::new() };
        let Frame { pooled, update, .. } = &mut frame;
        let before = CellPatterns::default();
        let change = |square| Change { before, after: board.cell_patterns(square), square };
        for changes in board.free().iter().map(change).collect::<Vec<_>>().chunks(MAX_CHANGES / 2) {
            update.note(changes, links);
            *pooled = apply::<Vector, false>(&mut cells, weights, update, pooled);
        }
        update.note(&[], links);
        for (cell, mark) in position.marks() {
            update.stone = Some((Slot::of(Square::of(cell)), mark));
            *pooled = apply::<Vector, false>(&mut cells, weights, update, pooled);
        }
        Self { weights, links, cells, frames: vec![frame], ply: 0 }
    }

    /// Takes back the moves that are no longer on `board`, and makes those that are new.
    #[inline(always)]
    pub(super) fn follow<Vector: Lanes>(&mut self, board: &Board) {
        while self.ply > board.ply() || self.frames[self.ply].key != board.key_at(self.ply) {
            let Frame { update, pooled, .. } = &self.frames[self.ply];
            apply::<Vector, true>(&mut self.cells, self.weights, update, pooled);
            self.ply -= 1;
        }
        while self.ply < board.ply() {
            self.ply += 1;
            if self.ply == self.frames.len() {
                self.add_frame();
            }
            let [previous, frame] = &mut self.frames[self.ply - 1..=self.ply] else {
                unreachable!()
            };
            let plies_ago = board.ply() - self.ply;
            let mover = if plies_ago % 2 == 1 { board.turn() } else { board.turn().opponent() };
            frame.key = board.key_at(self.ply);
            frame.update.stone = Some((Slot::of(board.recent_move(plies_ago)), mover));
            frame.update.note(board.changes(self.ply), self.links);
            frame.pooled = apply::<Vector, false>(
                &mut self.cells,
                self.weights,
                &frame.update,
                &previous.pooled,
            );
        }
    }

    #[cold]
    fn add_frame(&mut self) {
        self.frames.push(self.frames[0].clone());
    }

    #[inline(always)]
    pub fn pooled(&self) -> &Row {
        &self.frames[self.ply].pooled
    }

    #[inline(always)]
    pub fn cell(&self, square: Square) -> &Row {
        &self.cells[Slot::of(square).index()]
    }
}
