//! Games between any [opponents](super::Opponent), and their standings. A match is a tournament of two.
//!
//! ```
//! use tictactree::players::Baseline;
//! use tictactree::players::arena::{Entrant, Standings, Tournament};
//! use tictactree::{Control, GameState, Limits, Rules};
//!
//! let entrants = [Baseline::Random, Baseline::Blocker].map(|player| Entrant {
//!     name: player.to_string(),
//!     limits: Limits::new(),
//!     opponent: Box::new(move |seed| player.opponent(seed)),
//! });
//! let start = GameState::new(Rules::CLASSIC);
//! let tournament =
//!     Tournament { entrants: &entrants, start, games: 20, seed: 1, openings: false, judge: None };
//! let mut standings = Standings::new(entrants.len());
//! for pairing in tournament.pairings() {
//!     standings.add(&tournament.play(&pairing, &Control::new()).unwrap());
//! }
//! assert_eq!(standings.ranking()[0].entrant, 1);
//! ```

mod mistakes;
mod opening;
mod ratings;
mod standings;
mod tournament;

pub use mistakes::{Mistake, Mistakes};
pub use ratings::Elo;
pub use standings::{Fault, Rank, Results, Standings};
pub use tournament::{Entrant, Pairing, Played, Tournament};
