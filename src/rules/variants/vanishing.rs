//! Vanishing: a side's fourth mark removes its oldest, and only then are lines judged.

use super::playable::Playable;
use super::result::Ending;
use super::searchable::{Forced, Searchable};
use super::three::{FULL, LINES, cell_at, completing, has_line, place_of, places};
use crate::rules::{Cell, Mark, Outcome, Position, PositionError, Rules};
use crate::support::hash::mix;

const MARKS_EACH: usize = 3;
/// Each side needs four moves to get its marks back, since it cannot play on its oldest.
const SHORTEST_CYCLE: usize = 8;

/// One side's marks: a hexadecimal digit for each, the newest lowest, holding its place plus 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Queue(u16);

impl Queue {
    fn pushed(self, place: usize) -> Self {
        Self((self.0 << 4 | (place as u16 + 1)) & 0xfff)
    }

    /// The place of the mark that has `age` newer ones.
    fn place(self, age: usize) -> Option<usize> {
        usize::from(self.0 >> (4 * age) & 0xf).checked_sub(1)
    }

    fn set(self) -> u16 {
        (1 << (self.0 & 0xf) | 1 << (self.0 >> 4 & 0xf) | 1 << (self.0 >> 8)) >> 1
    }
}

/// What must be the same for a position to count as repeated.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct State {
    queues: [Queue; 2],
    turn: Mark,
}

impl State {
    fn key(self) -> u64 {
        let [x, o] = self.queues.map(|queue| u64::from(queue.0));
        mix(x << 32 | o << 16 | self.turn.index() as u64)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Vanishing {
    now: State,
    earlier: Vec<State>,
    outcome: Option<Outcome>,
}

impl Vanishing {
    /// `marks` come oldest first.
    pub fn set_up(marks: &[(Cell, Mark)], turn: Mark) -> Result<Self, PositionError> {
        let mut queues = [Queue::default(); 2];
        for mark in Mark::BOTH {
            let own = marks.iter().filter(|&&(_, owner)| owner == mark);
            let count = own.clone().count();
            if count > MARKS_EACH {
                return Err(PositionError::TooManyMarks { mark, count });
            }
            queues[mark.index()] =
                own.fold(Queue::default(), |queue, &(cell, _)| queue.pushed(place_of(cell)));
        }
        let outcome = Position::set_up(Rules::CLASSIC, marks.iter().copied(), turn)?.outcome();
        Ok(Self { now: State { queues, turn }, earlier: Vec::new(), outcome })
    }

    /// The marks in the order in which they were made.
    pub fn by_age(&self) -> impl Iterator<Item = (Cell, Mark)> {
        (0..MARKS_EACH).rev().flat_map(move |age| {
            [self.turn(), self.turn().opponent()].into_iter().filter_map(move |mark| {
                Some((cell_at(self.now.queues[mark.index()].place(age)?), mark))
            })
        })
    }

    /// The first position that counts for repetitions, and the moves since.
    pub fn history(&self) -> Option<(Self, Vec<Cell>)> {
        let start = Self { now: *self.earlier.first()?, earlier: Vec::new(), outcome: None };
        let newest = |it: &State| it.queues[it.turn.opponent().index()].place(0).map(cell_at);
        Some((start, self.earlier[1..].iter().chain([&self.now]).filter_map(newest).collect()))
    }

    /// The mark that goes when `mark` moves next.
    pub fn fading(&self, mark: Mark) -> Option<Cell> {
        self.now.queues[mark.index()].place(MARKS_EACH - 1).map(cell_at)
    }

    /// The marks of `mark` that outlast its next move.
    fn staying(&self, mark: Mark) -> u16 {
        Queue(self.now.queues[mark.index()].0 & 0xff).set()
    }

    fn free(&self) -> u16 {
        FULL & !(self.now.queues[0].set() | self.now.queues[1].set())
    }
}

impl Playable for Vanishing {
    type Undo = ();

    const DRAWN_BY: Ending = Ending::Repetition;

    fn rules(&self) -> Rules {
        Rules::VANISHING
    }

    fn turn(&self) -> Mark {
        self.now.turn
    }

    fn mark_at(&self, cell: Cell) -> Option<Mark> {
        let holds = |mark: &Mark| self.now.queues[mark.index()].set() >> place_of(cell) & 1 == 1;
        Mark::BOTH.into_iter().find(holds)
    }

    fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    fn moves(&self) -> impl Iterator<Item = Cell> {
        places(self.free()).map(cell_at)
    }

    fn put(&mut self, cell: Cell) {
        let mover = self.turn();
        self.earlier.push(self.now);
        let queue = self.now.queues[mover.index()].pushed(place_of(cell));
        self.now.queues[mover.index()] = queue;
        self.now.turn = mover.opponent();
        if has_line(queue.set()) {
            self.outcome = Some(Outcome::Win(mover));
        } else if self.earlier.iter().filter(|&&state| state == self.now).count() >= 2 {
            self.outcome = Some(Outcome::Draw);
        }
    }

    fn take_back(&mut self, (): ()) {
        self.now = self.earlier.pop().expect("a move was made");
        self.outcome = None;
    }

    fn is_dead(&self) -> bool {
        false
    }
}

impl Searchable for Vanishing {
    const PROVABLE_CELLS: usize = 9;
    const RECURS: bool = true;

    fn key(&self) -> u64 {
        self.now.key()
    }

    fn free_count(&self) -> usize {
        self.free().count_ones() as usize
    }

    fn forced(&self) -> Option<Forced> {
        (completing(self.staying(self.turn())) & self.free() != 0).then_some(Forced::Win)
    }

    /// A win, a block, then by the lines through the cell.
    fn priority(&self, cell: Cell) -> i32 {
        let bit = 1 << place_of(cell);
        let completes = |mark| i32::from(completing(self.staying(mark)) & bit != 0);
        let lines = LINES.into_iter().filter(|line| line & bit != 0).count() as i32;
        1024 * completes(self.turn()) + 512 * completes(self.turn().opponent()) + 16 * lines
    }

    /// The lines in which a side has marks that stay, and the other has none.
    fn evaluate(&self) -> i32 {
        let strength = |mark: Mark| -> i32 {
            let open = LINES.into_iter().filter(|line| line & self.staying(mark.opponent()) == 0);
            open.map(|line| (line & self.staying(mark)).count_ones().pow(2) as i32).sum()
        };
        12 * (strength(self.turn()) - strength(self.turn().opponent()))
    }

    fn could_win(&self, _: Mark) -> bool {
        true
    }

    fn exhausted(&self) -> Vec<u64> {
        let mut keys: Vec<u64> =
            self.earlier.iter().chain([&self.now]).map(|it| it.key()).collect();
        keys.sort_unstable();
        keys.windows(2).filter(|pair| pair[0] == pair[1]).map(|pair| pair[0]).collect()
    }

    fn without_history(&self) -> Self {
        let outcome = self.outcome.filter(|&outcome| outcome != Outcome::Draw);
        Self { now: self.now, earlier: Vec::new(), outcome }
    }

    fn key_within(&self, plies: usize) -> Option<u64> {
        let past = || self.exhausted().into_iter().fold(0, |digest, key| mix(digest ^ key));
        (plies <= SHORTEST_CYCLE).then(|| self.key() ^ past())
    }
}
