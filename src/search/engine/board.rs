//! A position that keeps every empty cell's patterns up to date as moves are made and unmade.

use std::sync::OnceLock;

use super::pattern::{Pattern, Patterns, Threat, ThreatCounts};
use super::shape::{Shape, Shapes, WALL};
use super::square::{Bitboard, Square};
use crate::rules::{Cell, Direction, Mark, Position, Rule, Rules};
use crate::search::accelerated;
use crate::support::hash::mix;

/// What X and what O would make in one cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(align(8))]
pub(super) struct CellPatterns {
    /// Four bits for each direction.
    pub shapes: [u16; 2],
    pub patterns: [Pattern; 2],
}

/// One cell that a move altered.
#[derive(Clone, Copy, Default)]
pub(super) struct Change {
    pub before: CellPatterns,
    pub after: CellPatterns,
    pub square: Square,
}

/// The cell itself, and those within reach in eight directions.
pub(super) const MAX_CHANGES: usize = (1 + 8 * Rules::MAX_K).next_power_of_two();

/// The sums over all cells after one move. Each ply has its own copy, so undoing costs nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Totals {
    threat_counts: [ThreatCounts; 2],
    fours: [Bitboard; 2],
    near: Bitboard,
    key: u64,
    /// The part of the key that X's marks make.
    key_of_x: u64,
}

impl Totals {
    #[inline(always)]
    fn add_to_keys(&mut self, square: Square, mark: Mark) {
        let key = zobrist_key(square, mark);
        self.key ^= key;
        self.key_of_x ^= if mark == Mark::X { key } else { 0 };
    }
}

#[derive(Clone)]
struct Frame {
    totals: Totals,
    square: Square,
    change_count: usize,
    changes: [Change; MAX_CHANGES],
}

/// The cells around each cell, on the largest board.
struct Neighbourhoods {
    /// Where a move is worth a look: two steps away, or three along a line.
    near: Vec<Bitboard>,
    /// The cells on the four lines through the cell, as far as a winning line can stretch.
    lines_through: Vec<Bitboard>,
}

impl Neighbourhoods {
    fn of(rules: Rules) -> &'static Self {
        static CACHE: [OnceLock<Neighbourhoods>; Rules::MAX_K + 1] =
            [const { OnceLock::new() }; Rules::MAX_K + 1];
        CACHE[rules.k()].get_or_init(|| Self {
            near: Self::around(2, 3),
            lines_through: Self::around(0, rules.k() - 1),
        })
    }

    fn around(radius: usize, lines: usize) -> Vec<Bitboard> {
        let within = |at: usize| at.saturating_sub(lines)..(at + lines + 1).min(Rules::MAX_SIDE);
        let set = |index: usize| {
            let (column, row) = (index % Square::STRIDE, index / Square::STRIDE);
            let cells = within(row).flat_map(|row| within(column).map(move |at| Cell::at(at, row)));
            let counts = |cell: &Cell| {
                let (across, up) = (cell.column().abs_diff(column), cell.row().abs_diff(row));
                across.max(up) <= radius || across == 0 || up == 0 || across == up
            };
            cells.filter(counts).map(Square::of).collect()
        };
        (0..Square::COUNT).map(set).collect()
    }
}

pub(super) struct Board {
    pub rule: Rule,
    shapes: &'static Shapes,
    patterns: &'static Patterns,
    neighbourhoods: &'static Neighbourhoods,
    tracks: [[u64; Direction::TRACKS.next_power_of_two()]; 4],
    cell_patterns: [CellPatterns; Square::COUNT],
    free: Bitboard,
    root_free_count: usize,
    turn: Mark,
    /// The root's frame, then one for each move since. Those past `ply` are spare.
    frames: Vec<Frame>,
    ply: usize,
}

fn zobrist_key(square: Square, mark: Mark) -> u64 {
    mix((2 * square.index() + mark.index()) as u64)
}

/// The part of the key that no move changes, which lets one table serve games of any kind.
///
/// It covers the rules, and whether the turn differs from the one that the number of marks implies.
fn base_key(position: &Position) -> u64 {
    let rules = position.rules();
    let size = rules.width() << 24 | rules.height() << 16 | rules.k() << 8;
    let rule = if rules.rule().is_refereed() {
        (rules.rule() as u64) << 2
    } else {
        rules.is_exact().into()
    };
    mix(size as u64 | u64::from(position.is_turn_swapped()) << 1 | rule)
}

impl Board {
    pub fn new(position: &Position) -> Self {
        let rules = position.rules();
        let mut board = Self {
            rule: rules.rule(),
            shapes: Shapes::of(rules),
            patterns: Patterns::get(),
            neighbourhoods: Neighbourhoods::of(rules),
            tracks: [[u64::MAX; _]; 4],
            cell_patterns: [CellPatterns::default(); Square::COUNT],
            free: position.free_cells().map(Square::of).collect(),
            root_free_count: position.free_count(),
            turn: position.turn(),
            frames: Vec::new(),
            ply: 0,
        };
        rules.cells().for_each(|cell| board.flip_tracks(cell, WALL));
        let mut totals = Totals { key: base_key(position), ..Totals::default() };
        for (cell, mark) in position.marks() {
            board.flip_tracks(cell, mark.index() as u64 + 1);
            totals.add_to_keys(Square::of(cell), mark);
            totals.near = totals.near | board.neighbourhoods.near[Square::of(cell).index()];
        }
        for cell in position.free_cells() {
            let square = Square::of(cell);
            let mut shapes = [0; 2];
            for direction in Direction::ALL {
                let (track, offset) = board.track(cell, direction);
                shapes = with_shapes(shapes, direction, board.shapes.at(track, offset));
            }
            let patterns = shapes.map(|shapes| board.patterns.of(shapes));
            board.cell_patterns[square.index()] = CellPatterns { shapes, patterns };
            for (side, pattern) in patterns.into_iter().enumerate() {
                let share = board.patterns.threat_counts(pattern);
                let makes_four = totals.threat_counts[side].replace(ThreatCounts::default(), share);
                totals.fours[side].toggle_if(square, makes_four);
            }
        }
        let changes = [Change::default(); _];
        board.frames.push(Frame { totals, square: Square::NONE, change_count: 0, changes });
        board
    }

    #[inline(always)]
    fn flip_tracks(&mut self, cell: Cell, bits: u64) {
        for direction in Direction::ALL {
            let (track, offset) = direction.locate(cell);
            self.tracks[direction as usize][track % 64] ^= bits << (2 * offset);
        }
    }

    #[inline(always)]
    pub fn track(&self, cell: Cell, direction: Direction) -> (u64, usize) {
        let (track, offset) = direction.locate(cell);
        (self.tracks[direction as usize][track % 64], offset)
    }

    /// Plays the free cell `square` for the side to move.
    #[inline]
    pub fn play(&mut self, square: Square) {
        accelerated(
            #[inline(always)]
            || self.play_portable(square),
        );
    }

    #[inline(always)]
    fn play_portable(&mut self, square: Square) {
        let cell = square.cell();
        let mark = self.turn;
        self.flip_tracks(cell, mark.index() as u64 + 1);
        self.free.toggle_if(square, true);
        self.turn = mark.opponent();
        self.ply += 1;
        if self.ply == self.frames.len() {
            self.add_frame();
        }
        let tracks = Direction::ALL.map(|direction| self.track(cell, direction));
        let shapes = self.shapes;
        let patterns = self.patterns;
        let [previous, frame] = &mut self.frames[self.ply - 1..=self.ply] else { unreachable!() };
        frame.square = square;
        frame.totals.fours = previous.totals.fours;
        (frame.totals.key, frame.totals.key_of_x) = (previous.totals.key, previous.totals.key_of_x);
        frame.totals.add_to_keys(square, mark);
        frame.totals.near = previous.totals.near | self.neighbourhoods.near[square.index()];

        let mut threat_counts = previous.totals.threat_counts;
        let mut count = 0;
        let mut update = |cells: &mut [CellPatterns; _], square: Square, shapes: [u16; 2]| {
            let before = cells[square.index()];
            let after =
                CellPatterns { shapes, patterns: [patterns.of(shapes[0]), patterns.of(shapes[1])] };
            cells[square.index()] = after;
            // Branchless: always write the change, and advance `count` only if the shapes differ.
            frame.changes[count % MAX_CHANGES] = Change { before, after, square };
            count += usize::from(shapes != before.shapes);
            for (side, counts) in threat_counts.iter_mut().enumerate() {
                let old = patterns.threat_counts(before.patterns[side]);
                let new = patterns.threat_counts(after.patterns[side]);
                frame.totals.fours[side].toggle_if(square, counts.replace(old, new));
            }
        };
        update(&mut self.cell_patterns, square, [0; 2]);

        let reach = shapes.reach;
        for (direction, (track, offset)) in Direction::ALL.into_iter().zip(tracks) {
            let window = track.rotate_right((2 * (offset + 32 - reach)) as u32);
            let mut empty =
                !(window | window >> 1) & 0x5555_5555_5555_5555 & ((4 << (4 * reach)) - 1);
            while empty != 0 {
                let steps = (empty.trailing_zeros() / 2) as isize - reach as isize;
                empty &= empty - 1;
                let neighbour = square.walk(direction, steps);
                let made = shapes.at(track, offset.wrapping_add_signed(steps));
                let old = self.cell_patterns[neighbour.index()].shapes;
                update(&mut self.cell_patterns, neighbour, with_shapes(old, direction, made));
            }
        }
        frame.totals.threat_counts = threat_counts;
        frame.change_count = count;
    }

    #[cold]
    fn add_frame(&mut self) {
        self.frames.push(self.frames[0].clone());
    }

    /// Takes back the latest move.
    #[inline]
    pub fn undo(&mut self) {
        let frame = &self.frames[self.ply];
        for change in &frame.changes[..frame.change_count] {
            self.cell_patterns[change.square.index()] = change.before;
        }
        let square = frame.square;
        self.ply -= 1;
        self.turn = self.turn.opponent();
        self.free.toggle_if(square, true);
        self.flip_tracks(square.cell(), self.turn.index() as u64 + 1);
    }

    /// Hands the turn over, or back. The key stays, so nothing may be stored or evaluated meanwhile.
    pub fn pass(&mut self) {
        self.turn = self.turn.opponent();
    }

    /// Takes back every move since the root.
    pub fn rewind(&mut self) {
        (0..self.ply).for_each(|_| self.undo());
    }

    #[inline]
    fn totals(&self) -> &Totals {
        &self.frames[self.ply].totals
    }

    #[inline]
    pub fn turn(&self) -> Mark {
        self.turn
    }

    /// The moves made since the root.
    #[inline]
    pub fn ply(&self) -> usize {
        self.ply
    }

    #[inline]
    pub fn is_full(&self) -> bool {
        self.ply == self.root_free_count
    }

    #[inline]
    pub fn key(&self) -> u64 {
        self.totals().key
    }

    /// A key of X's marks alone, and one of O's.
    #[inline]
    pub fn keys_by_side(&self) -> [u64; 2] {
        let Totals { key, key_of_x, .. } = *self.totals();
        [key_of_x, key ^ key_of_x]
    }

    /// The key of the position that had been reached at `ply`.
    #[inline]
    pub fn key_at(&self, ply: usize) -> u64 {
        self.frames[ply].totals.key
    }

    #[inline]
    pub fn key_after(&self, square: Square) -> u64 {
        self.key() ^ zobrist_key(square, self.turn)
    }

    /// The move made `plies` before the latest one, or `Square::NONE` beyond the root.
    #[inline]
    pub fn recent_move(&self, plies: usize) -> Square {
        self.frames[self.ply.saturating_sub(plies)].square
    }

    /// What the move that led to `ply` altered.
    #[inline]
    pub fn changes(&self, ply: usize) -> &[Change] {
        &self.frames[ply].changes[..self.frames[ply].change_count]
    }

    #[inline]
    pub fn free(&self) -> Bitboard {
        self.free
    }

    /// The free cells close to a mark.
    #[inline]
    pub fn near(&self) -> Bitboard {
        self.totals().near & self.free
    }

    /// The cells that can share a winning line with `square`.
    #[inline]
    pub fn lines_through(&self, square: Square) -> Bitboard {
        self.neighbourhoods.lines_through[square.index()]
    }

    #[inline]
    pub fn threat_counts(&self, mark: Mark) -> ThreatCounts {
        self.totals().threat_counts[mark.index()]
    }

    /// The cells in which `mark` makes a four or better.
    #[inline]
    pub fn fours(&self, mark: Mark) -> Bitboard {
        self.totals().fours[mark.index()]
    }

    #[inline]
    pub fn cell_patterns(&self, square: Square) -> CellPatterns {
        self.cell_patterns[square.index()]
    }

    #[inline]
    pub fn pattern(&self, square: Square, mark: Mark) -> Pattern {
        self.cell_patterns[square.index()].patterns[mark.index()]
    }

    #[inline]
    pub fn threat(&self, square: Square, mark: Mark) -> Threat {
        self.patterns.threat(self.pattern(square, mark))
    }

    pub fn shapes(&self, square: Square, mark: Mark) -> [Shape; 4] {
        let bits = usize::from(self.cell_patterns[square.index()].shapes[mark.index()]);
        [0, 4, 8, 12].map(|shift| Shape::ALL[bits >> shift & 15])
    }

    /// What `mark` would make in `square` if the opponent had a mark `steps` from it.
    pub fn threat_if_blocked(
        &self,
        square: Square,
        mark: Mark,
        direction: Direction,
        steps: isize,
    ) -> Threat {
        let (track, offset) = self.track(square.cell(), direction);
        let block = (mark.opponent().index() as u64 + 1) << (2 * offset.wrapping_add_signed(steps));
        let old = self.cell_patterns[square.index()].shapes;
        let shapes = with_shapes(old, direction, self.shapes.at(track | block, offset));
        self.patterns.threat(self.patterns.of(shapes[mark.index()]))
    }

    /// The steps from `square` to each free cell that bears on its shape in `direction`.
    pub fn free_steps(&self, square: Square, direction: Direction) -> impl Iterator<Item = isize> {
        let (track, offset) = self.track(square.cell(), direction);
        let reach = self.shapes.reach as isize;
        let cell =
            move |steps: isize| track.rotate_right((2 * (offset as isize + 32 + steps)) as u32) & 3;
        (-reach..=reach).filter(move |&steps| steps != 0 && cell(steps) == 0)
    }

    /// Calls `visit` with each cell in which `mark` would win after playing `square`.
    #[inline]
    pub fn for_each_completion(&self, square: Square, mark: Mark, mut visit: impl FnMut(Square)) {
        for direction in Direction::ALL {
            let (track, offset) = self.track(square.cell(), direction);
            for steps in self.shapes.completions(track, offset, mark.index()) {
                visit(square.walk(direction, steps));
            }
        }
    }
}

#[inline(always)]
fn with_shapes(shapes: [u16; 2], direction: Direction, made: [Shape; 2]) -> [u16; 2] {
    let shift = 4 * direction as u32;
    let both = u32::from(shapes[0]) | u32::from(shapes[1]) << 16;
    let both = both & !(0x000f_000f << shift) | (made[0] as u32 | (made[1] as u32) << 16) << shift;
    [both as u16, (both >> 16) as u16]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{random_game, random_rules};

    #[test]
    fn incremental_state_matches_a_fresh_board_and_the_rules() {
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..60 {
            let rules = random_rules(&mut rng, 22);
            let moves = random_game(rules, &mut rng);
            let mut position = Position::new(rules);
            let mut board = Board::new(&position);
            for &cell in &moves[..moves.len() - 1] {
                board.play(Square::of(cell));
                position.put(cell);
                let fresh = Board::new(&position);
                assert_eq!(board.cell_patterns, fresh.cell_patterns, "{position:?}");
                assert_eq!(board.totals(), fresh.totals(), "{position:?}");
                for cell in position.free_cells() {
                    let square = Square::of(cell);
                    let wins = Mark::BOTH.map(|mark| board.threat(square, mark) == Threat::Win);
                    let expected = Mark::BOTH.map(|mark| position.completes_line(cell, mark));
                    assert_eq!(wins, expected, "{position:?} {cell}");
                    assert_eq!(
                        board.is_foul(square),
                        position.foul_at(cell).is_some(),
                        "{position:?}"
                    );
                }
            }
            board.rewind();
            assert_eq!(board.cell_patterns, Board::new(&Position::new(rules)).cell_patterns);
        }
    }
}
