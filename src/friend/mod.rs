//! A game against someone who is somewhere else. `docs/reference/protocol.md` describes what is sent.
//!
//! Both sides keep a [`SharedGame`], which referees all that either does. A [`Peer`] keeps the two
//! in step over a connection, and a [`Correspondence`] by links. Only `network` opens a socket.

mod correspondence;
mod invitation;
pub mod line;
mod message;
#[cfg(feature = "network")]
pub mod network;
mod peer;
mod shared_game;
mod terms;

pub use correspondence::{Correspondence, Letter, Refusal};
pub use invitation::{Address, Invitation, Key, Route, Token};
pub use message::{Act, Breach, Declaration, Greeting, Message, Offer};
pub use peer::{CLAIM_WAIT, Peer, Presence};
pub use shared_game::SharedGame;
pub use terms::{Name, Side, Terms};
