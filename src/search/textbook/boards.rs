//! The games as trees: their scores and the order of their moves, by the options.

use fastrand::Rng;

use super::edge::Moves;
use super::game_tree::GameTree;
use super::heuristic::Heuristic;
use super::options::Options;
use super::score::Score;
use crate::rules::{Cell, Mark, Position, Rule, Searchable};
use crate::support::hash::mix;
use crate::support::random;

/// Where positions recur, the tree goes on for thousands of plies, so it always has a limit.
/// By default that is as deep as the first player's win at vanishing.
const RECURRING_DEPTH: usize = 13;
const MAX_RECURRING_DEPTH: usize = 200;

/// Evaluates `$body` with a state as a [`GameTree`]. It is compiled for each game.
macro_rules! with_tree {
    ($state:expr, $options:expr, $game:ident => $body:expr) => {{
        use $crate::search::textbook::boards::{InARow, OtherGame};
        $crate::rules::with_game!(&$state.0,
            position => { let $game = InARow::new(position, $options); $body },
            game => { let $game = OtherGame::new(game, $options); $body })
    }};
}

pub(super) use with_tree;

pub(super) struct InARow {
    position: Position,
    options: Options,
    heuristic: Heuristic,
}

impl InARow {
    pub fn new(position: &Position, options: Options) -> Self {
        Self {
            position: position.clone(),
            options,
            heuristic: Heuristic::new(position.rules(), options.weights),
        }
    }
}

impl GameTree for InARow {
    type Move = Cell;
    type Undo = Cell;

    fn options(&self) -> Options {
        self.options
    }

    #[inline]
    fn turn(&self) -> Mark {
        self.position.turn()
    }

    #[inline]
    fn final_score(&self) -> Option<Score> {
        Some(self.options.score(self.position.outcome()?, self.position.free_count()))
    }

    fn guess(&self) -> Score {
        self.heuristic.score(&self.position)
    }

    #[inline]
    fn moves(&mut self) -> Moves<Cell> {
        let priority = |cell| self.heuristic.priority(&self.position, cell);
        // Two calls, so that the other rules do not pay for a test of each cell.
        match self.position.rules().rule() {
            Rule::Renju => self.options.ordered(self.position.allowed_cells(), priority),
            _ => self.options.ordered(self.position.free_cells(), priority),
        }
    }

    #[inline]
    fn play(&mut self, cell: Cell) -> Cell {
        self.position.put(cell);
        cell
    }

    #[inline]
    fn take_back(&mut self, cell: Cell) {
        self.position.take_back(cell);
    }

    /// A position always has the same depth left, since every move adds a mark.
    fn key(&self, _depth: usize) -> Option<u64> {
        Some(self.position.digest())
    }

    /// On a large board, a few throws are quicker than a list of the free cells.
    fn random_move(&mut self, rng: &mut Rng) -> Option<Cell> {
        let (rules, position) = (self.position.rules(), &self.position);
        let throw = |_| {
            let place = random::within(rng, 0..=rules.area() - 1);
            Cell::at(place % rules.width(), place / rules.width())
        };
        let is_allowed = |&it: &Cell| position.mark_at(it).is_none() && !position.is_forbidden(it);
        (0..4 * rules.area())
            .map(throw)
            .find(is_allowed)
            .or_else(|| position.allowed_cells().next())
    }
}

/// Any game but k in a row.
pub(super) struct OtherGame<Game> {
    game: Game,
    options: Options,
    /// Scored by distance, a win is worth 1 more for each of these.
    plies_left: usize,
}

/// The plies by which the game, or a search of it to `depth`, is sure to have ended.
pub(super) fn plies_left<Game: Searchable>(game: &Game, depth: Option<usize>) -> usize {
    let limit = depth.map_or(RECURRING_DEPTH, |depth| depth.clamp(1, MAX_RECURRING_DEPTH));
    if Game::RECURS { limit } else { game.free_count() }
}

/// The move that looks best without any search.
pub(super) fn likeliest_move(game: &impl Searchable) -> Option<Cell> {
    game.moves().max_by_key(|&cell| game.priority(cell))
}

impl<Game: Searchable> OtherGame<Game> {
    pub fn new(game: &Game, options: Options) -> Self {
        let plies_left = plies_left(game, options.depth);
        let depth = if Game::RECURS { Some(plies_left) } else { options.depth };
        Self { game: game.clone(), options: options.with_depth(depth), plies_left }
    }
}

impl<Game: Searchable> GameTree for OtherGame<Game> {
    type Move = Cell;
    type Undo = Game::Undo;

    fn options(&self) -> Options {
        self.options
    }

    fn turn(&self) -> Mark {
        self.game.turn()
    }

    fn final_score(&self) -> Option<Score> {
        Some(self.options.score(self.game.outcome()?, self.plies_left))
    }

    /// The evaluation, flattened to lie between −1 and +1.
    fn guess(&self) -> Score {
        let for_x = if self.turn() == Mark::X { 1 } else { -1 } * self.game.evaluate();
        Score::heuristic((99 * for_x / (for_x.abs() + 200)) * 10)
    }

    fn moves(&mut self) -> Moves<Cell> {
        self.options.ordered(self.game.moves(), |cell| self.game.priority(cell))
    }

    fn play(&mut self, cell: Cell) -> Game::Undo {
        self.plies_left -= 1;
        self.game.put(cell)
    }

    fn take_back(&mut self, undo: Game::Undo) {
        self.plies_left += 1;
        self.game.take_back(undo);
    }

    fn key(&self, depth: usize) -> Option<u64> {
        Some(self.game.key_within(depth)? ^ mix(depth as u64).rotate_left(2))
    }
}
