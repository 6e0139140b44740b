//! One position of a diagram, and the part of the board that is shown.

use std::collections::HashMap;
use std::ops::Range;

use super::options::Diagram;
use crate::game::{Match, NodeId, Notes};
use crate::rules::{Cell, GameState, Rule, Variant};

/// The free lines that a cropped diagram keeps around the marks.
const MARGIN: usize = 2;

pub(super) struct Scene<'a> {
    pub state: GameState,
    pub last_move: Option<Cell>,
    pub numbers: HashMap<Cell, usize>,
    pub notes: Option<&'a Notes>,
    pub forbidden: Vec<Cell>,
}

impl Scene<'_> {
    /// The cells of the board that have a label or a sign.
    pub fn noted_cells(&self) -> impl Iterator<Item = Cell> {
        let cells = self.notes.into_iter().flat_map(|notes| {
            notes.labels().map(|(cell, _)| cell).chain(notes.markups().map(|(cell, _)| cell))
        });
        cells.filter(|&cell| self.state.rules().contains(cell))
    }

    /// The runs of cells in `region` that may look different in `next`.
    pub fn changes(&self, next: &Self, region: &Region) -> Vec<Region> {
        let lines = [self, next].map(|scene| scene.state.winning_lines());
        let struck = lines.iter().flatten().map(|&(from, to)| Region::between(from, to));
        let struck: Vec<Region> = struck.collect();
        let has_changed = |cell: &Cell| {
            self.look_of(*cell) != next.look_of(*cell) || struck.iter().any(|it| it.contains(*cell))
        };
        let cells = self.state.rules().cells().filter(|&cell| region.contains(cell));
        let changed: Vec<Cell> = cells.filter(has_changed).collect();
        let runs = changed.chunk_by(|a, b| a.row() == b.row() && a.column() + 1 == b.column());
        runs.map(|run| Region::between(run[0], run[run.len() - 1])).collect()
    }

    /// All that is drawn in `cell`, but for a winning line.
    fn look_of(&self, cell: Cell) -> impl PartialEq {
        let small_board = self.state.ultimate().map(|game| {
            let board = Cell::at(cell.column() / 3, cell.row() / 3);
            (game.result_of(board), game.playable_boards().any(|it| it == board))
        });
        let notes = self.notes.into_iter();
        // A wide label reaches into the cells beside it.
        let labels = notes.clone().flat_map(Notes::labels).filter(|it| it.0.row() == cell.row());
        (
            self.state.mark_at(cell),
            self.state.fading().any(|it| it == cell),
            self.last_move == Some(cell),
            self.numbers.get(&cell).copied(),
            small_board,
            self.forbidden.contains(&cell),
            notes.flat_map(Notes::markups).find(|it| it.0 == cell),
            labels.collect::<Vec<_>>(),
        )
    }
}

/// A part of the board: columns from the left, and rows from the bottom.
pub(super) struct Region {
    pub columns: Range<usize>,
    pub rows: Range<usize>,
}

impl Region {
    fn between(from: Cell, to: Cell) -> Self {
        let span = |axis: fn(Cell) -> usize| axis(from).min(axis(to))..axis(from).max(axis(to)) + 1;
        Self { columns: span(Cell::column), rows: span(Cell::row) }
    }

    /// Whether `cell` is in the region or next to it.
    pub fn is_near(&self, cell: Cell) -> bool {
        let is_near = |span: &Range<usize>, place| span.start <= place + 1 && place <= span.end;
        is_near(&self.columns, cell.column()) && is_near(&self.rows, cell.row())
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.columns.contains(&cell.column()) && self.rows.contains(&cell.row())
    }
}

impl Diagram {
    /// The start and each numbered move of the cursor's line, up to the last that is shown.
    pub(super) fn places(&self, game: &Match) -> Vec<NodeId> {
        let line = if self.last.is_some() { game.line() } else { &game.line()[..game.ply()] };
        let numbered = line
            .iter()
            .copied()
            .filter(|&node| game.turn(node).is_some_and(|turn| turn.played.is_numbered()));
        [NodeId::START].into_iter().chain(numbered.take(self.last.unwrap_or(usize::MAX))).collect()
    }

    pub(super) fn scene<'a>(&self, game: &'a Match, node: NodeId) -> Scene<'a> {
        let state = game.state_at(node);
        let moves = game.turns_to(node).filter(|turn| turn.played.is_numbered()).zip(1..);
        let placed: Vec<(Cell, usize)> =
            moves.filter_map(|(turn, number)| Some((turn.played.cell()?, number))).collect();
        // Where marks vanish, a cell has the number of its latest.
        let mut numbers: HashMap<Cell, usize> = placed.iter().copied().collect();
        numbers.retain(|&cell, number| {
            state.mark_at(cell).is_some()
                && self.numbered_from.is_some_and(|first| *number >= first)
        });
        let last_move = placed.last().map(|&(cell, _)| cell);
        let forbidden =
            state.forbidden_cells().filter(|_| self.shows_fouls).map(|it| it.0).collect();
        Scene { state, last_move, numbers, forbidden, notes: game.notes(node) }
    }

    pub(super) fn last_scene<'a>(&self, game: &'a Match) -> Scene<'a> {
        self.scene(game, self.places(game).pop().unwrap_or(NodeId::START))
    }

    pub(super) fn region(&self, scene: &Scene) -> Region {
        let rules = scene.state.rules();
        let marked = scene.state.marks().map(|(cell, _)| cell);
        let cells: Vec<Cell> =
            marked.chain(scene.noted_cells()).chain(scene.forbidden.clone()).collect();
        let can_be_cropped = self.is_cropped && rules.rule() != Rule::Ultimate;
        let span = |axis: fn(Cell) -> usize, side: usize| {
            let places = || cells.iter().map(|&cell| axis(cell)).filter(|_| can_be_cropped);
            places().min().map_or(0, |low| low.saturating_sub(MARGIN))
                ..places().max().map_or(side, |high| side.min(high + 1 + MARGIN))
        };
        Region { columns: span(Cell::column, rules.width()), rows: span(Cell::row, rules.height()) }
    }
}
