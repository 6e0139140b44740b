//! What a connection is told, and what it reports. A thread or a Web Worker runs it.

use std::str::FromStr;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::invitation::{Address, Key};
use super::message::Breach;

/// A connection that is silent for this long counts as cut.
pub const SILENCE: Duration = Duration::from_secs(10);
/// In bytes.
pub const LONGEST_FRAME: usize = 1024;
const LONGEST_ADDRESS: usize = 200;

/// Which relay passes packets on where there is no direct way.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Relay {
    /// The nearest of iroh's or, for a guest, the one that the invitation names.
    Public,
    Own(String),
    None,
}

impl Relay {
    /// An `@` could make one host read like another.
    pub(super) fn is_address(text: &str) -> bool {
        let rest = text.strip_prefix("https://").or(text.strip_prefix("http://"));
        let is_plain = |it: char| it.is_ascii_alphanumeric() || "-._:/[]".contains(it);
        rest.is_some_and(|rest| {
            (1..LONGEST_ADDRESS).contains(&rest.len()) && rest.chars().all(is_plain)
        })
    }

    /// The one to use for a host at `address`.
    pub fn towards<'a>(&'a self, address: &'a Address) -> Option<&'a str> {
        match self {
            Self::Public => address.relay.as_deref(),
            Self::Own(own) => Some(own),
            Self::None => None,
        }
    }
}

impl FromStr for Relay {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        match text.trim().to_ascii_lowercase().as_str() {
            "" => Ok(Self::Public),
            "none" => Ok(Self::None),
            own if Self::is_address(own) => {
                Ok(Self::Own(format!("{}/", own.trim_end_matches('/'))))
            }
            _ => Err(()),
        }
    }
}

/// A frame to send. It is dropped if its connection is not the current one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outgoing {
    pub connection: u32,
    pub frame: Vec<u8>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum LineEvent {
    Listening(Address),
    /// Whether the relay can be reached.
    Relay(bool),
    Connected {
        connection: u32,
        friend: Key,
        /// Since the friend was last heard, sleep included. `None` the first time.
        absence: Option<Duration>,
    },
    Frame(Vec<u8>),
    /// The connection is alive. This is no reason to wake up.
    Pulse,
    Cut,
    /// The friend has hung up.
    Left,
    /// The host has let someone else in.
    Refused,
    /// Nothing more is read.
    Breach(Breach),
    /// There is no network to use, for this reason.
    Failed(String),
}
