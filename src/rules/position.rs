use super::{Cell, Direction, Mark, MoveError, Outcome, PositionError, Rules};

/// One side's marks: a bit for each cell, once for each direction, so that runs are bit runs.
type Tracks = [[u32; Direction::TRACKS]; 4];

/// The marks of k in a row and the side to move, in the form that its searches need.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Position {
    rules: Rules,
    tracks: [Tracks; 2],
    marks: u16,
    turn: Mark,
    outcome: Option<Outcome>,
}

/// Whose turn it would be if X had begun and nobody had passed.
pub(crate) fn turn_by_counts(marks: impl Iterator<Item = Mark>) -> Result<Mark, PositionError> {
    let mut counts = [0_usize; 2];
    marks.for_each(|mark| counts[mark.index()] += 1);
    let [x, o] = counts;
    match x.checked_sub(o) {
        Some(0) => Ok(Mark::X),
        Some(1) => Ok(Mark::O),
        _ => Err(PositionError::Counts { x, o }),
    }
}

impl Position {
    /// The empty board. Of the rules of another game it keeps only the size and k.
    pub fn new(rules: Rules) -> Self {
        let rules = rules.in_a_row();
        let tracks = [[[0; Direction::TRACKS]; 4]; 2];
        Self { rules, tracks, marks: 0, turn: Mark::X, outcome: None }
    }

    /// The position with any numbers of marks, and `turn` to move.
    ///
    /// # Errors
    /// A cell is repeated or off the board, or there are winning lines that the other side's last
    /// move cannot have made.
    pub fn set_up(
        rules: Rules,
        marks: impl IntoIterator<Item = (Cell, Mark)>,
        turn: Mark,
    ) -> Result<Self, PositionError> {
        let mut position = Self { turn, ..Self::new(rules) };
        for (cell, mark) in marks {
            position.check(cell)?;
            position.toggle(cell, mark);
            position.marks += 1;
        }
        position.outcome = position.judge()?;
        Ok(position)
    }

    /// Whether O moves with an even number of marks on the board, or X with an odd one.
    /// Only a pass changes this, so it stands in for the turn in a table's key.
    pub fn is_turn_swapped(&self) -> bool {
        self.turn.index() != self.mark_count() % 2
    }

    /// Finds the outcome from the marks alone, and checks that one last move explains it.
    fn judge(&mut self) -> Result<Option<Outcome>, PositionError> {
        let winner = match Mark::BOTH.map(|mark| self.cells_in_lines(mark).next().is_some()) {
            [false, false] if self.is_trapped() => return Ok(Some(Outcome::Win(Mark::O))),
            [false, false] => return Ok((self.free_count() == 0).then_some(Outcome::Draw)),
            [true, true] => return Err(PositionError::TwoWinners),
            [true, false] => Mark::X,
            [false, true] => Mark::O,
        };
        if winner == self.turn() {
            return Err(PositionError::PlayedOn(winner));
        }
        let candidates: Vec<Cell> = self.cells_in_lines(winner).collect();
        let one_move_explains_it = candidates.into_iter().any(|last| {
            self.toggle(last, winner);
            let undecided = self.cells_in_lines(winner).next().is_none();
            self.toggle(last, winner);
            undecided
        });
        if one_move_explains_it {
            Ok(Some(Outcome::Win(winner)))
        } else {
            Err(PositionError::SeparateLines(winner))
        }
    }

    fn cells_in_lines(&self, mark: Mark) -> impl Iterator<Item = Cell> {
        self.marks()
            .filter(move |&(cell, owner)| owner == mark && self.completes_line(cell, mark))
            .map(|(cell, _)| cell)
    }

    /// The board and its rule.
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// The side to move, or that would move if the game were not over.
    #[inline]
    pub const fn turn(&self) -> Mark {
        self.turn
    }

    /// How the game ended, if it has.
    #[inline]
    pub const fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// The number of marks on the board.
    pub const fn mark_count(&self) -> usize {
        self.marks as usize
    }

    /// The number of empty cells.
    #[inline]
    pub const fn free_count(&self) -> usize {
        self.rules.area() - self.mark_count()
    }

    /// The mark in `cell`, if there is one.
    #[inline]
    pub fn mark_at(&self, cell: Cell) -> Option<Mark> {
        Mark::BOTH
            .into_iter()
            .find(|&mark| self.track(mark, Direction::Across, cell.row()) >> cell.column() & 1 == 1)
    }

    /// Every mark, row by row from the top left.
    pub fn marks(&self) -> impl Iterator<Item = (Cell, Mark)> {
        self.rules.cells().filter_map(|cell| Some((cell, self.mark_at(cell)?)))
    }

    /// The empty cells, row by row from the top left.
    #[inline]
    pub fn free_cells(&self) -> impl Iterator<Item = Cell> {
        let (mut row, mut free) = (self.rules.height(), 0u32);
        std::iter::from_fn(move || {
            while free == 0 {
                row = row.checked_sub(1)?;
                let [x, o] = Mark::BOTH.map(|mark| self.track(mark, Direction::Across, row));
                free = !(x | o) & ((1 << self.rules.width()) - 1);
            }
            let column = free.trailing_zeros() as usize;
            free &= free - 1;
            Some(Cell::at(column, row))
        })
    }

    /// Checks that the side to move may play in `cell`.
    ///
    /// # Errors
    /// The cell is off the board or taken, or the game is over.
    pub fn check(&self, cell: Cell) -> Result<(), MoveError> {
        if !self.rules.contains(cell) {
            Err(MoveError::OffBoard { cell, rules: self.rules })
        } else if self.mark_at(cell).is_some() {
            Err(MoveError::Taken(cell))
        } else if self.outcome.is_some() {
            Err(MoveError::GameOver(cell))
        } else {
            Ok(())
        }
    }

    /// Plays `cell` for the side to move. A [forbidden move](Self::foul_at) is played too, and loses.
    ///
    /// # Errors
    /// As for [`check`](Self::check). The position is then unchanged.
    pub fn play(&mut self, cell: Cell) -> Result<(), MoveError> {
        self.check(cell)?;
        self.put(cell);
        Ok(())
    }

    /// Plays a move that is known to be legal.
    #[inline]
    pub fn put(&mut self, cell: Cell) {
        let mark = self.turn();
        if self.rules.rule().is_refereed() {
            return self.put_refereed(cell);
        }
        let wins = self.completes_plain_line(cell, mark);
        self.place(cell, wins.then_some(mark));
    }

    #[inline(never)]
    fn put_refereed(&mut self, cell: Cell) {
        let mark = self.turn();
        let winner = match self.is_forbidden(cell) {
            true => Some(mark.opponent()),
            false => self.completes_line(cell, mark).then_some(mark),
        };
        self.place(cell, winner);
        self.end_if_trapped();
    }

    #[inline(always)]
    fn place(&mut self, cell: Cell, winner: Option<Mark>) {
        self.toggle(cell, self.turn);
        self.marks += 1;
        self.turn = self.turn.opponent();
        if let Some(winner) = winner {
            self.outcome = Some(Outcome::Win(winner));
        } else if self.free_count() == 0 {
            self.outcome = Some(Outcome::Draw);
        }
    }

    fn end_if_trapped(&mut self) {
        if self.outcome.is_none() && self.is_trapped() {
            self.outcome = Some(Outcome::Win(self.turn.opponent()));
        }
    }

    /// Takes back the last move, which was `cell`.
    #[inline]
    pub fn take_back(&mut self, cell: Cell) {
        self.marks -= 1;
        self.turn = self.turn.opponent();
        self.toggle(cell, self.turn);
        self.outcome = None;
    }

    /// Hands the turn over without a mark. The game must not be over.
    pub fn pass(&mut self) {
        debug_assert!(self.outcome.is_none());
        self.turn = self.turn.opponent();
        self.end_if_trapped();
    }

    /// The position after a move that is known to be legal.
    pub fn after(&self, cell: Cell) -> Self {
        let mut next = self.clone();
        next.put(cell);
        next
    }

    /// Whether a `mark` in `cell` would be part of a winning line.
    #[inline]
    pub fn completes_line(&self, cell: Cell, mark: Mark) -> bool {
        match self.rules.rule().is_refereed() {
            true => Direction::ALL.into_iter().any(|it| self.winning_run(cell, mark, it).is_some()),
            false => self.completes_plain_line(cell, mark),
        }
    }

    #[inline(always)]
    fn completes_plain_line(&self, cell: Cell, mark: Mark) -> bool {
        let (k, mut wins) = (self.rules.k(), false);
        let longest = if self.rules.is_exact() { k } else { Rules::MAX_SIDE };
        for direction in Direction::ALL {
            let (behind, ahead) = self.run(cell, mark, direction);
            wins |= (k..=longest).contains(&(behind + 1 + ahead));
        }
        wins
    }

    /// The [`run`](Self::run) of `mark` around `cell`, if it would win.
    pub(crate) fn winning_run(
        &self,
        cell: Cell,
        mark: Mark,
        direction: Direction,
    ) -> Option<(usize, usize)> {
        let (behind, ahead) = self.run(cell, mark, direction);
        let (track, offset) = direction.locate(cell);
        let others = self.track(mark.opponent(), direction, track) << 1;
        let is_enclosed = (others >> (offset - behind)) & (others >> (offset + ahead + 2)) & 1 == 1;
        self.rules.run_wins(mark, behind + 1 + ahead, is_enclosed).then_some((behind, ahead))
    }

    /// The empty cells in which `mark` would win at once.
    pub fn winning_cells(&self, mark: Mark) -> impl Iterator<Item = Cell> {
        self.free_cells().filter(move |&cell| self.completes_line(cell, mark))
    }

    /// Whether neither side has room left for a winning line, so that the game can only be drawn.
    pub fn is_dead(&self) -> bool {
        let k = self.rules.k() as isize;
        let has_room = |mark: Mark, start: Cell, direction: Direction| {
            let owner = |steps| self.mark_at(self.rules.walk(start, direction, steps)?);
            let ends = [-1, k].map(owner);
            // An own mark next to the span makes the line longer. In Renju, such a span can still
            // make a point forbidden.
            let is_too_long = ends.contains(&Some(mark)) && !self.rules.rule().restricts(mark);
            let length = self.rules.k() + usize::from(is_too_long);
            self.rules.run_wins(mark, length, ends == [Some(mark.opponent()); 2])
                && (0..k).all(|steps| owner(steps) != Some(mark.opponent()))
        };
        !matches!(self.outcome, Some(Outcome::Win(_)))
            && !self.rules.spans().any(|(start, direction)| {
                Mark::BOTH.into_iter().any(|mark| has_room(mark, start, direction))
            })
    }

    /// The two ends of each winning line. One move can make several, and a foul makes none.
    pub fn winning_lines(&self) -> Vec<(Cell, Cell)> {
        let Some(Outcome::Win(winner)) = self.outcome else { return Vec::new() };
        let line_from = |start: Cell, direction| {
            let (_, ahead) = self.winning_run(start, winner, direction).filter(|run| run.0 == 0)?;
            Some((start, self.rules.walk(start, direction, ahead as isize)?))
        };
        self.cells_in_lines(winner)
            .flat_map(|start| Direction::ALL.map(|direction| line_from(start, direction)))
            .flatten()
            .collect()
    }

    /// How many of `mark` adjoin `cell` without a gap, behind it and ahead of it.
    #[inline]
    pub(super) fn run(&self, cell: Cell, mark: Mark, direction: Direction) -> (usize, usize) {
        let (track, offset) = direction.locate(cell);
        let bits = self.track(mark, direction, track);
        let behind = (bits << 1 << (31 - offset)).leading_ones();
        let ahead = (bits >> (offset + 1)).trailing_ones();
        (behind as usize, ahead as usize)
    }

    /// One side's marks along a track, numbered as by [`Direction::locate`].
    #[inline]
    pub fn track(&self, mark: Mark, direction: Direction, track: usize) -> u32 {
        self.tracks[mark.index()][direction as usize][track]
    }

    #[inline]
    fn toggle(&mut self, cell: Cell, mark: Mark) {
        for direction in Direction::ALL {
            let (track, offset) = direction.locate(cell);
            self.tracks[mark.index()][direction as usize][track] ^= 1 << offset;
        }
    }

    /// A 64-bit digest of the marks and the turn that is the same on every platform.
    pub fn digest(&self) -> u64 {
        (0..self.rules.height()).fold(u64::from(self.is_turn_swapped()) << 63, |digest, row| {
            let [x, o] = Mark::BOTH.map(|mark| u64::from(self.track(mark, Direction::Across, row)));
            crate::support::hash::mix(digest ^ (x << 32 | o))
        })
    }
}
