//! Judges positions and moves without searching, by the lines that each side can still complete.

use super::score::Score;
use crate::game::{Feature, Weights};
use crate::rules::{Cell, Direction, GameState, Mark, Position, Rule, Rules};

pub(super) struct Heuristic {
    rules: Rules,
    weights: Weights,
    /// For each direction and track, a bit at the first cell of each run of k cells.
    starts: [[u32; Direction::TRACKS]; 4],
}

/// How good a move looks; the fields compare in order.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct MovePriority {
    wins: bool,
    blocks: bool,
    lines: i32,
}

/// What an open line with this many marks is worth to the order of moves: 0, 1, 4, 16 and so on.
fn weight(marks: u32) -> i32 {
    (1 << (2 * marks)) / 4
}

/// A balance of lines in hundredths up to ½, and then flattening out below 1.
fn scaled(balance: i64) -> Score {
    let size = balance.abs();
    let thousandths = if size <= 50 { 10 * size } else { 500 + 499 * (size - 50) / (size + 50) };
    Score::heuristic((balance.signum() * thousandths) as i32)
}

/// A run of k cells that one side has begun and can still complete.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OpenLine {
    /// The side that has begun it.
    pub owner: Mark,
    /// Its first and last cell.
    pub ends: (Cell, Cell),
    /// The marks in it.
    pub marks: u32,
}

/// A guess at the depth limit, with all that it was counted from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Guess {
    /// Both sides' open lines.
    pub lines: Vec<OpenLine>,
    /// X's total less O's, scaled to lie between −1 and +1.
    pub score: Score,
    /// What each feature is worth.
    pub weights: Weights,
    places: Vec<(Mark, Feature)>,
}

impl Guess {
    /// The guess for a position of k in a row; `None` in the other games.
    pub fn of(state: &GameState, weights: Weights) -> Option<Self> {
        let position = state.position()?;
        let rules = position.rules();
        let heuristic = Heuristic::new(rules, weights);
        let mut lines = Vec::new();
        for (start, direction) in rules.spans() {
            let (track, offset) = direction.locate(start);
            let ends = (start, rules.walk(start, direction, rules.k() as isize - 1)?);
            for owner in Mark::BOTH {
                let [own, other] =
                    [owner, owner.opponent()].map(|mark| position.track(mark, direction, track));
                let begun = heuristic.open_lines(1 << offset, own, other).find(|&marks| marks > 0);
                lines.extend(begun.map(|marks| OpenLine { owner, ends, marks }));
            }
        }
        let places = places(position).collect();
        Some(Self { lines, score: heuristic.score(position), weights, places })
    }

    /// Each feature that a side has and that has a weight, with how often it has it.
    pub fn counts(&self, owner: Mark) -> Vec<(Feature, usize)> {
        let lines = self.lines.iter().map(|line| (line.owner, Feature::Line(line.marks)));
        let all: Vec<_> = lines.chain(self.places.iter().copied()).collect();
        let longest = self.lines.iter().map(|line| line.marks).max().unwrap_or(0);
        let features = (1..=longest).map(Feature::Line).chain([Feature::Centre, Feature::Corner]);
        let counted =
            features.map(|it| (it, all.iter().filter(|&&had| had == (owner, it)).count()));
        counted.filter(|&(feature, count)| count > 0 && self.weights.of(feature) != 0).collect()
    }

    /// What a side's features are worth together.
    pub fn total(&self, owner: Mark) -> i64 {
        self.counts(owner).into_iter().map(|(it, count)| self.weights.of(it) * count as i64).sum()
    }
}

/// The marks in the centre and in the corners.
fn places(position: &Position) -> impl Iterator<Item = (Mark, Feature)> {
    let rules = position.rules();
    rules.cells().filter_map(move |cell| {
        let is_at_end = |place: usize, length: usize| place == 0 || place + 1 == length;
        match (is_at_end(cell.column(), rules.width()), is_at_end(cell.row(), rules.height())) {
            (false, false) => Some((position.mark_at(cell)?, Feature::Centre)),
            (true, true) => Some((position.mark_at(cell)?, Feature::Corner)),
            _ => None,
        }
    })
}

impl Heuristic {
    pub fn new(rules: Rules, weights: Weights) -> Self {
        let mut starts = [[0; Direction::TRACKS]; 4];
        for (cell, direction) in rules.spans() {
            let (track, offset) = direction.locate(cell);
            starts[direction as usize][track] |= 1 << offset;
        }
        Self { rules, weights, starts }
    }

    /// X's features less O's.
    pub fn score(&self, position: &Position) -> Score {
        let (mut balance, weights) = (0, self.weights);
        let worth = |marks| weights.of(Feature::Line(marks));
        if weights.of(Feature::Centre) != 0 || weights.of(Feature::Corner) != 0 {
            for (owner, place) in places(position) {
                balance += if owner == Mark::X { weights.of(place) } else { -weights.of(place) };
            }
        }
        for direction in Direction::ALL {
            for (track, &starts) in self.starts[direction as usize].iter().enumerate() {
                let [x, o] = Mark::BOTH.map(|mark| position.track(mark, direction, track));
                if x | o != 0 {
                    balance += self.open_lines(starts, x, o).map(worth).sum::<i64>();
                    balance -= self.open_lines(starts, o, x).map(worth).sum::<i64>();
                }
            }
        }
        scaled(balance)
    }

    /// The worth of the lines through `cell` that a mark there would extend or spoil.
    pub fn priority(&self, position: &Position, cell: Cell) -> MovePriority {
        let mover = position.turn();
        let k = self.rules.k();
        let mut lines = 0;
        for direction in Direction::ALL {
            let (track, offset) = direction.locate(cell);
            let through_cell = ((1 << k) - 1) << offset >> (k - 1);
            let starts = self.starts[direction as usize][track] & through_cell;
            let [x, o] = Mark::BOTH.map(|mark| position.track(mark, direction, track));
            let open = self.open_lines(starts, x, o).chain(self.open_lines(starts, o, x));
            lines += open.map(|marks| weight(marks + 1)).sum::<i32>();
        }
        MovePriority {
            wins: position.completes_line(cell, mover),
            blocks: position.completes_line(cell, mover.opponent()),
            lines,
        }
    }

    /// The number of own marks in each of these runs that can still become a winning line.
    fn open_lines(&self, mut starts: u32, own: u32, other: u32) -> impl Iterator<Item = u32> {
        let run = (1u32 << self.rules.k()) - 1;
        let exact = matches!(self.rules.rule(), Rule::Standard | Rule::CaroExact);
        std::iter::from_fn(move || {
            while starts != 0 {
                let line = run << starts.trailing_zeros();
                starts &= starts - 1;
                let overlong = exact && own & (line << 1 | line >> 1) & !line != 0;
                if other & line == 0 && !overlong {
                    return Some((own & line).count_ones());
                }
            }
            None
        })
    }
}

/// The move that looks best without any search: a win, else a block, else the busiest cell.
pub(crate) fn heuristic_move(position: &Position) -> Option<Cell> {
    let rules = position.rules();
    let heuristic = Heuristic::new(rules, Weights::USUAL);
    position.allowed_cells().max_by_key(|&cell| {
        (heuristic.priority(position, cell), std::cmp::Reverse(cell.distance(rules.centre())))
    })
}
