//! k-in-a-row from tic-tac-toe to gomoku: the rules, the textbook searches, a solver and an engine.
//!
//! ```
//! use tictactree::{Computer, Control, Game, Level, Limits, Outcome, Rules};
//!
//! let (mut game, master) = (Game::new(Rules::CLASSIC), Computer::Level(Level::Master));
//! while let Some(cell) = master.choose(game.position(), None, Limits::new(), &Control::new()).best {
//!     game.play(cell)?;
//! }
//! assert_eq!(game.position().outcome(), Some(Outcome::Draw));
//! # Ok::<(), tictactree::MoveError>(())
//! ```

mod board;
mod checker;
#[doc(hidden)]
pub mod classroom;
mod diagram;
mod engine;
pub mod experiment;
mod external;
mod game;
mod general;
mod hash;
#[doc(hidden)]
pub mod language;
mod named;
mod opponent;
mod picture;
mod player;
mod puzzle;
mod record;
mod search;
mod solver;
#[cfg(test)]
mod testing;
pub mod textbook;
mod variants;

pub use board::{
    Cell, Foul, Game, Mark, MoveError, NotationError, Outcome, Position, PositionError, Rule,
    Rules, RulesError, Symmetry, format_moves, parse_moves,
};
pub use checker::{Claim, Refusal, verify};
pub use diagram::{Diagram, DiagramLook, TextDiagram};
#[cfg(any(test, feature = "tuning"))]
#[doc(hidden)]
pub use engine::tuning;
pub use engine::{Engine, Reason, balanced_opening};
pub use external::{ExternalEngine, Program};
pub use game::{
    Clock, Details, Markup, Match, NodeId, Notes, OpeningRule, OpeningStep, OpeningTask, Origin,
    Outline, Seat, Standing, TimeControl, Turn, Zone,
};
pub use language::Language;
pub use named::UnknownName;
pub use opponent::{Decision, Forfeit, Opponent, OpponentError};
pub use player::{
    Analysis, Analyst, Assessment, Checkpoint, Computer, EngineName, Flaw, Grade, Level, Player,
    Rating, Review, ReviewedMove, analyse, certify, review, solve,
};
pub use puzzle::{Miss, Puzzle, PuzzleError, PuzzleId, PuzzleRequest, Task, Verdict};
pub use record::{
    Catalogue, Collection, Continuation, Fault, Fingerprint, GamesFromHere, Omission, Passage,
    Record, RecordError, RecordFormat, Saved, Summary,
};
// What is hidden is shared with this package's programs, and no part of the stable interface.
#[doc(hidden)]
pub use picture::svg_options;
#[doc(hidden)]
pub use record::{decode_text, replace_with_backup, write_atomically};
pub use search::{Control, Estimate, Limits, Report, Value};
pub use solver::{CertifyError, CheckpointError, Goal, MoveValue, Solution};
pub use variants::{Choice, Ending, GameResult, GameState, IllegalMove, Move, Ultimate, Variant};
