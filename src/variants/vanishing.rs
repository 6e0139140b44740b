//! Vanishing: a side's fourth mark removes its oldest, and only then are lines judged.

use super::playable::Playable;
use super::result::Ending;
use super::three::{FULL, cell_at, has_line, place_of, places};
use crate::board::{Cell, Mark, Outcome, Position, PositionError, Rules};

const MARKS_EACH: usize = 3;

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

    /// The mark that goes when `mark` moves next.
    pub fn fading(&self, mark: Mark) -> Option<Cell> {
        self.now.queues[mark.index()].place(MARKS_EACH - 1).map(cell_at)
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
