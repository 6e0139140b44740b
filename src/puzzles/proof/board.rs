//! A position as each side's live lines, sorted by the marks that they still need.

use smallvec::SmallVec;

use super::lines::{Line, Lines, Square};
use crate::rules::{GameState, Mark, Position, Rule, Rules, Variant};
use crate::support::hash::mix;

/// Added to a line's need for each mark that spoils it, so a live line is one below this.
const SPOILT: u8 = 16;
/// Lines that need at most this many marks are listed. The others are only looked up.
pub(super) const LISTED: usize = 3;

/// Whether the prover knows the rule in force.
pub(in crate::puzzles) fn supports(rules: Rules) -> bool {
    rules.rule().is_in_a_row() || rules.rule() == Rule::Gravity
}

/// One side's view of the lines.
struct Needs {
    of_line: Vec<u8>,
    /// How many lines have each need.
    counts: [u16; SPOILT as usize],
    /// For each listed need, a bit for each line.
    listed: [Vec<u64>; LISTED],
}

impl Needs {
    fn new(lines: usize, k: usize) -> Self {
        let mut needs = Self {
            of_line: vec![SPOILT; lines],
            counts: [0; SPOILT as usize],
            listed: std::array::from_fn(|_| vec![0; lines.div_ceil(64)]),
        };
        (0..lines).for_each(|line| needs.add(line, k as i8 - SPOILT as i8));
        needs
    }

    #[inline]
    fn add(&mut self, line: Line, change: i8) {
        let old = self.of_line[line];
        let new = old.wrapping_add_signed(change);
        self.of_line[line] = new;
        for (need, count) in [(usize::from(old), -1), (usize::from(new), 1)] {
            if let Some(total) = self.counts.get_mut(need) {
                *total = total.wrapping_add_signed(count);
                if let Some(bits) = self.listed.get_mut(need.wrapping_sub(1)) {
                    bits[line / 64] ^= 1 << (line % 64);
                }
            }
        }
    }
}

pub(super) struct Board {
    pub lines: Lines,
    pub rules: Rules,
    /// Whether marks fall.
    pub gravity: bool,
    /// Under Renju and Caro, the position that says what wins and what is legal.
    pub referee: Option<Position>,
    /// The longest win that can be asked about. Beyond it, X might run out of legal moves.
    pub horizon: usize,
    pub turn: Mark,
    pub free: usize,
    /// A digest of the marks.
    pub key: u128,
    taken: Vec<bool>,
    needs: [Needs; 2],
}

impl Board {
    pub fn new(state: &GameState) -> Self {
        let rules = state.rules();
        let lines = Lines::new(rules);
        let mut board = Self {
            needs: Mark::BOTH.map(|_| Needs::new(lines.count(), rules.k())),
            lines,
            rules,
            gravity: rules.rule() == Rule::Gravity,
            referee: state.position().filter(|_| rules.rule().is_refereed()).cloned(),
            horizon: state.position().map_or(usize::MAX, Position::moves_without_trap),
            turn: state.turn(),
            free: rules.area(),
            key: 0,
            taken: vec![false; rules.area()],
        };
        for (cell, mark) in state.marks() {
            board.change(board.lines.square(cell), mark, 1);
        }
        board
    }

    pub fn play(&mut self, square: Square) {
        if let Some(position) = &mut self.referee {
            position.put(self.lines.cell(square));
        }
        self.change(square, self.turn, 1);
        self.turn = self.turn.opponent();
    }

    pub fn undo(&mut self, square: Square) {
        self.turn = self.turn.opponent();
        self.change(square, self.turn, -1);
        if let Some(position) = &mut self.referee {
            position.take_back(self.lines.cell(square));
        }
    }

    /// Adds a mark if `sign` is 1, and removes it if it is -1.
    #[inline]
    fn change(&mut self, square: Square, mark: Mark, sign: i8) {
        self.taken[square] = sign > 0;
        self.free = self.free.wrapping_add_signed(-isize::from(sign));
        let low = mix((2 * square + mark.index()) as u64);
        self.key ^= u128::from(mix(low)) << 64 | u128::from(low);
        let [x, o] = &mut self.needs;
        let (own, other) = if mark == Mark::X { (x, o) } else { (o, x) };
        for line in self.lines.through(square) {
            own.add(line, -sign);
            other.add(line, sign * SPOILT as i8);
        }
        for line in self.lines.guarded(square).filter(|_| !self.rules.rule().overline_wins(mark)) {
            own.add(line, sign * SPOILT as i8);
        }
    }

    #[inline]
    fn is_within_reach(&self, square: Square) -> bool {
        let width = self.rules.width();
        !self.taken[square] && (!self.gravity || square < width || self.taken[square - width])
    }

    #[inline]
    pub fn is_playable(&self, square: Square) -> bool {
        let is_forbidden = |position: &Position| position.is_forbidden(self.lines.cell(square));
        self.is_within_reach(square) && !self.referee.as_ref().is_some_and(is_forbidden)
    }

    pub fn playable(&self) -> impl Iterator<Item = Square> {
        (0..self.taken.len()).filter(|&square| self.is_playable(square))
    }

    /// The marks that `line` lacks for `mark`, or more than any k if it is spoilt.
    #[inline]
    pub fn need(&self, mark: Mark, line: Line) -> usize {
        self.needs[mark.index()].of_line[line].into()
    }

    /// How many live lines of `mark` lack exactly `need` marks.
    #[inline]
    pub fn count(&self, mark: Mark, need: usize) -> usize {
        self.needs[mark.index()].counts[need].into()
    }

    /// Whether `mark` has a live line that `moves` marks can fill.
    pub fn has_line_within(&self, mark: Mark, moves: usize) -> bool {
        (1..=moves.min(self.rules.k())).any(|need| self.count(mark, need) > 0)
    }

    /// Visits the live lines of `mark` that lack exactly `need` marks, from 1 to [`LISTED`].
    #[inline]
    pub fn for_lines(&self, mark: Mark, need: usize, mut visit: impl FnMut(Line)) {
        if self.count(mark, need) == 0 {
            return;
        }
        for (word, &bits) in self.needs[mark.index()].listed[need - 1].iter().enumerate() {
            let mut bits = bits;
            while bits != 0 {
                visit(word * 64 + bits.trailing_zeros() as usize);
                bits &= bits - 1;
            }
        }
    }

    /// The free squares of `line`.
    #[inline]
    pub fn gaps(&self, line: Line) -> impl Iterator<Item = Square> {
        self.lines.squares(line).filter(|&square| !self.taken[square])
    }

    /// The squares in which `mark` could win at once.
    #[inline]
    pub fn winning_squares(&self, mark: Mark) -> SmallVec<[Square; 4]> {
        let mut squares = SmallVec::new();
        self.for_lines(mark, 1, |line| {
            let wins = |gap| {
                self.referee.as_ref().is_none_or(|it| it.completes_line(self.lines.cell(gap), mark))
            };
            let gap = self.gaps(line).find(|&gap| self.is_within_reach(gap) && wins(gap));
            squares.extend(gap.filter(|gap| !squares.contains(gap)));
        });
        squares
    }
}
