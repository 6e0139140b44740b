use super::bits::Wide;
use super::gravity::Gravity;
use super::misere::Misere;
use super::moves::Move;
use super::playable::Playable;
use super::result::{Ending, GameResult};
use super::searchable::Searchable;
use super::ultimate::Ultimate;
use super::vanishing::Vanishing;
use super::variant::{IllegalMove, Variant};
use crate::rules::{Cell, Foul, Mark, MoveError, Outcome, Position, Rule, Rules};

/// A position of any of the games, for code that learns only at run time which one is played.
///
/// ```
/// use tictactree::{GameState, Rules, Variant};
///
/// let mut state = GameState::new(Rules::GRAVITY);
/// let lowest = state.target("d6".parse()?).unwrap();
/// state.apply(lowest.into())?;
/// assert_eq!(state.to_string(), "......./......./......./......./......./...x...");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(into = "super::serialised::Serialised", try_from = "super::serialised::Serialised")]
pub struct GameState(pub(crate) Kind);

#[derive(Clone, PartialEq, Eq)]
#[expect(clippy::large_enum_variant, reason = "the largest is also the most common")]
pub(crate) enum Kind {
    InARow(Position),
    Misere(Misere<u64>),
    WideMisere(Misere<Wide>),
    Gravity(Gravity<u64>),
    WideGravity(Gravity<Wide>),
    Vanishing(Vanishing),
    Ultimate(Ultimate),
}

/// Matches a [`Kind`]: one arm for k in a row, and one that is compiled for each other game.
/// A single arm serves them all.
macro_rules! with_game {
    ($kind:expr, $game:ident => $body:expr) => {
        with_game!($kind, $game => $body, $game => $body)
    };
    ($kind:expr, $position:pat => $in_a_row:expr, $game:ident => $body:expr) => {{
        use $crate::rules::Kind;
        match $kind {
            Kind::InARow($position) => $in_a_row,
            Kind::Misere($game) => $body,
            Kind::WideMisere($game) => $body,
            Kind::Gravity($game) => $body,
            Kind::WideGravity($game) => $body,
            Kind::Vanishing($game) => $body,
            Kind::Ultimate($game) => $body,
        }
    }};
}

pub(crate) use with_game;

impl GameState {
    /// The position, if the game is k in a row, which the solver and the engine need.
    pub(crate) fn position(&self) -> Option<&Position> {
        if let Kind::InARow(position) = &self.0 { Some(position) } else { None }
    }

    /// The small boards, if the game is ultimate.
    pub fn ultimate(&self) -> Option<&Ultimate> {
        if let Kind::Ultimate(game) = &self.0 { Some(game) } else { None }
    }

    /// The mark in `cell`, if there is one.
    pub fn mark_at(&self, cell: Cell) -> Option<Mark> {
        self.rules().contains(cell).then(|| with_game!(&self.0, game => game.mark_at(cell)))?
    }

    /// How the game ended, once no move is legal. A dead board, unlike in
    /// [`result`](Variant::result), has not ended.
    pub fn outcome(&self) -> Option<Outcome> {
        with_game!(&self.0, game => game.outcome())
    }

    /// In an unfinished game of Renju, each cell that X may not play in, and why.
    pub fn forbidden_cells(&self) -> impl Iterator<Item = (Cell, Foul)> {
        let open = self.position().filter(|position| position.outcome().is_none());
        open.into_iter().flat_map(|position| {
            position.free_cells().filter_map(|cell| Some((cell, position.foul_at(cell)?)))
        })
    }

    /// Why X may not play in `cell`, whoever is to move. Only Renju forbids a free cell.
    ///
    /// ```
    /// use tictactree::rules::Foul;
    /// use tictactree::{GameState, Match, Move, Rules};
    ///
    /// let moves = Move::parse_list("f8 a1 g8 a3 h9 a5 h10 a7")?;
    /// let game = Match::from_moves(GameState::new(Rules::RENJU), &moves)?;
    /// assert_eq!(game.state().foul_at("h8".parse()?), Some(Foul::DoubleThree));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn foul_at(&self, cell: Cell) -> Option<Foul> {
        self.position()?.foul_at(cell)
    }

    /// The empty cells, row by row from the top left. Not all need be legal moves.
    pub fn free_cells(&self) -> impl Iterator<Item = Cell> {
        self.rules().cells().filter(|&cell| self.mark_at(cell).is_none())
    }

    /// The number of free cells. In ultimate, those on won boards do not count.
    pub fn free_count(&self) -> usize {
        with_game!(&self.0, game => game.free_count())
    }

    /// A digest of the position that is the same on every platform.
    pub(crate) fn key(&self) -> u64 {
        with_game!(&self.0, position => position.digest(), game => game.key())
    }

    /// The position after a move that is known to be legal.
    pub(crate) fn after(&self, cell: Cell) -> Self {
        let mut next = self.clone();
        next.apply(cell.into()).expect("the move is legal");
        next
    }

    /// Whether the side to move may place a mark in `cell` and the game is still open.
    pub fn is_playable(&self, cell: Cell) -> bool {
        self.target(cell) == Some(cell)
    }

    /// The playable cell that a click on `cell` means: under gravity the lowest free one of its
    /// column, and otherwise itself.
    pub fn target(&self, cell: Cell) -> Option<Cell> {
        let falls = self.rules().rule() == Rule::Gravity && self.rules().contains(cell);
        let is_meant = |legal: &Cell| *legal == cell || (falls && legal.column() == cell.column());
        self.legal_cells().find(is_meant).filter(|_| self.result().is_none())
    }

    /// In an unfinished game of vanishing, each mark that goes with its owner's next move.
    pub fn fading(&self) -> impl Iterator<Item = Cell> + use<> {
        let oldest = |mark| match &self.0 {
            Kind::Vanishing(game) if game.outcome().is_none() => game.fading(mark),
            _ => None,
        };
        Mark::BOTH.map(oldest).into_iter().flatten()
    }
}

impl std::hash::Hash for GameState {
    fn hash<H: std::hash::Hasher>(&self, hasher: &mut H) {
        self.key().hash(hasher);
    }
}

impl From<Position> for GameState {
    fn from(position: Position) -> Self {
        Self(Kind::InARow(position))
    }
}

impl Variant for GameState {
    fn rules(&self) -> Rules {
        with_game!(&self.0, game => game.rules())
    }

    fn turn(&self) -> Mark {
        with_game!(&self.0, game => game.turn())
    }

    fn marks(&self) -> impl Iterator<Item = (Cell, Mark)> {
        with_game!(&self.0, game => game.marks().collect::<Vec<_>>()).into_iter()
    }

    fn legal_cells(&self) -> impl Iterator<Item = Cell> {
        let mut cells = Vec::new();
        if self.outcome().is_none() {
            with_game!(&self.0, position => cells.extend(position.allowed_cells()), game => cells.extend(game.moves()));
        }
        cells.into_iter()
    }

    fn apply(&mut self, played: Move) -> Result<(), IllegalMove> {
        with_game!(&mut self.0, position => position.apply(played), game => apply(game, played))
    }

    fn result(&self) -> Option<GameResult> {
        with_game!(&self.0, position => position.result(), game => result(game))
    }

    fn winning_lines(&self) -> Vec<(Cell, Cell)> {
        with_game!(&self.0, game => game.winning_lines())
    }
}

/// These games turn on who has to move, so none allows a pass.
fn apply(game: &mut impl Playable, played: Move) -> Result<(), IllegalMove> {
    let rules = game.rules();
    let is_over = game.outcome().is_some();
    let refusal = match played {
        Move::Place(cell) if !rules.contains(cell) => MoveError::OffBoard { cell, rules }.into(),
        Move::Place(cell) if game.mark_at(cell).is_some() => MoveError::Taken(cell).into(),
        Move::Place(cell) if is_over => MoveError::GameOver(cell).into(),
        Move::Place(cell) => {
            game.check_free_cell(cell)?;
            game.put(cell);
            return Ok(());
        }
        _ if is_over => IllegalMove::GameOver(played),
        Move::Pass => IllegalMove::Pass(rules.rule()),
        Move::Choose(_) | Move::Offer(_) | Move::Withdraw(_) | Move::Announce(_) => return Ok(()),
    };
    Err(refusal)
}

fn result<Game: Playable>(game: &Game) -> Option<GameResult> {
    match game.outcome() {
        Some(Outcome::Win(winner)) => Some(GameResult::win(winner, Ending::Line)),
        Some(Outcome::Draw) => Some(GameResult::draw(Game::DRAWN_BY)),
        None => game.is_dead().then_some(GameResult::draw(Ending::DeadBoard)),
    }
}
