//! Numbers the empty cells of a root position, so that a board of any size with few empty cells
//! fits in one word.

use super::bit_set::BitSet;
use super::lines::Line;
use super::table::Key;
use crate::rules::{Cell, Direction, Mark, Position, Symmetry};

/// A position's canonical form under the root's symmetries.
#[derive(Clone, Copy)]
pub(super) struct Canonical {
    /// The least key among the position's mirror images.
    pub key: Key,
    /// The symmetry that gives that key.
    pub symmetry: usize,
    /// The symmetries, other than the identity, that leave the position as it is.
    pub symmetries: BitSet<1>,
}

pub(super) struct Numbering {
    /// The length of a line on the empty board.
    pub k: usize,
    cells: Vec<Cell>,
    /// Where each line starts that a side can still complete at the root, track by track.
    spans: Vec<(Cell, Direction)>,
    /// The root's symmetries, the identity first, each as a map of numbers.
    symmetries: Vec<Vec<u16>>,
    /// For each of them, the one that undoes it.
    pub inverses: Vec<usize>,
}

/// Late in a game on a large board these are few, and a move may ask thousands of questions.
fn live_spans(root: &Position) -> Vec<(Cell, Direction)> {
    let rules = root.rules();
    let is_live = |&(start, direction): &(Cell, Direction)| {
        let cells = (0..rules.k() as isize).filter_map(|step| rules.walk(start, direction, step));
        let mut marks = cells.filter_map(|cell| root.mark_at(cell));
        marks.next().is_none_or(|first| marks.all(|mark| mark == first))
    };
    let mut spans: Vec<_> = rules.spans().filter(is_live).collect();
    spans.sort_unstable_by_key(|&(start, direction)| (direction as u8, direction.locate(start)));
    spans
}

impl Numbering {
    pub fn new(root: &Position) -> Self {
        // Ties in the search's ordering go to the highest number, so the middle comes last.
        let rules = root.rules();
        let off_centre = |cell: &Cell| {
            let from_middle = |place: usize, side: usize| (2 * place + 1).abs_diff(side).pow(2);
            from_middle(cell.column(), rules.width()) + from_middle(cell.row(), rules.height())
        };
        let mut cells: Vec<Cell> = root.free_cells().collect();
        cells.sort_by_key(|cell| std::cmp::Reverse(off_centre(cell)));
        let map = |symmetry: Symmetry| {
            let images = cells.iter().map(|&cell| symmetry.apply(cell));
            let numbers = images.filter_map(|image| cells.iter().position(|&it| it == image));
            Vec::from_iter(numbers.map(|number| number as u16))
        };
        let symmetries: Vec<_> = Self::symmetries_of(root).map(map).collect();
        let inverse = |map: &Vec<u16>| {
            let undoes =
                |back: &Vec<u16>| (0..).zip(map).all(|(at, &to)| back[usize::from(to)] == at);
            symmetries.iter().position(undoes).expect("symmetries form a group")
        };
        let inverses = symmetries.iter().map(inverse).collect();
        Self { k: rules.k(), cells, spans: live_spans(root), symmetries, inverses }
    }

    /// The symmetries in the order of their numbers.
    pub fn symmetries_of(root: &Position) -> impl Iterator<Item = Symmetry> {
        Symmetry::all(root.rules()).take(1).chain(Symmetry::preserving(root))
    }

    pub fn len(&self) -> usize {
        self.cells.len()
    }

    pub fn cell(&self, number: usize) -> Cell {
        self.cells[number]
    }

    pub fn number(&self, cell: Cell) -> Option<usize> {
        self.cells.iter().position(|&other| other == cell)
    }

    /// The numbered cells that hold `mark` in `position`, which is the root or follows from it.
    /// `None` gives the empty ones.
    pub fn holding<const WORDS: usize>(
        &self,
        position: &Position,
        mark: Option<Mark>,
    ) -> BitSet<WORDS> {
        (0..self.len()).filter(|&number| position.mark_at(self.cell(number)) == mark).collect()
    }

    /// The lines that `mark` can still complete in `position`, track by track.
    pub fn lines<const WORDS: usize>(&self, position: &Position, mark: Mark) -> Vec<Line<WORDS>> {
        let rules = position.rules();
        let k = position.rules().k() as isize;
        let index = |cell: Cell| cell.row() * rules.width() + cell.column();
        let mut empty = vec![BitSet::EMPTY; rules.area()];
        for number in self.holding::<WORDS>(position, None) {
            empty[index(self.cell(number))] = BitSet::singleton(number);
        }
        let live = |(start, direction)| {
            // The empty cells at these steps, unless one of them holds the mark that spoils the line.
            let gather = |steps: &mut dyn Iterator<Item = isize>, spoiler: Mark| {
                let mut cells = steps.filter_map(|step| rules.walk(start, direction, step));
                cells.try_fold(BitSet::EMPTY, |all, cell| {
                    (position.mark_at(cell) != Some(spoiler)).then(|| all | empty[index(cell)])
                })
            };
            let cells = gather(&mut (0..k), mark.opponent())?;
            let guards = gather(&mut [-1, k].into_iter().filter(|_| rules.is_exact()), mark)?;
            Some(Line { cells, guards })
        };
        self.spans.iter().copied().filter_map(live).collect()
    }

    /// `key_under` gives a position's key after a symmetry. Unless `mirrors`, only the identity is tried.
    #[inline(always)]
    pub fn canonical(&self, mirrors: bool, key_under: impl Fn(usize) -> Key) -> Canonical {
        let own = key_under(0);
        let mut canonical = Canonical { key: own, symmetry: 0, symmetries: BitSet::EMPTY };
        for symmetry in 1..if mirrors { self.symmetries.len() } else { 1 } {
            let key = key_under(symmetry);
            if key == own {
                canonical.symmetries |= BitSet::singleton(symmetry);
            } else if key < canonical.key {
                (canonical.key, canonical.symmetry) = (key, symmetry);
            }
        }
        canonical
    }

    #[inline(always)]
    pub fn image<const WORDS: usize>(
        &self,
        symmetry: usize,
        cells: BitSet<WORDS>,
    ) -> BitSet<WORDS> {
        if symmetry == 0 {
            return cells;
        }
        let map = &self.symmetries[symmetry];
        // Not `collect`, which is not inlined, and so would lack the faster instructions.
        let mut images = BitSet::EMPTY;
        for number in cells {
            images |= BitSet::singleton(map[number].into());
        }
        images
    }
}
