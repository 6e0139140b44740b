//! What the two programs say to each other.

use serde::{Deserialize, Serialize};

use super::terms::{Name, Side, Terms};
use crate::rules::Move;
use crate::support::named::named_enum;

pub(super) const VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Message {
    /// The first on each connection. `heard` counts the other side's acts that have arrived.
    Hello {
        version: u32,
        name: Name,
        heard: u32,
    },
    /// A side's acts are numbered from 1. `step` counts the moves and enactments that it had seen.
    Act {
        number: u32,
        step: u32,
        act: Act,
    },
    Heard(u32),
    Greeting(Greeting),
    /// The last one.
    Stop(Breach),
}

/// Something that a side does to the game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Act {
    /// `spent` is the time taken, in milliseconds.
    Move {
        played: Move,
        spent: u32,
    },
    /// Making the same offer as the other side accepts it.
    Offer(Offer),
    Decline(Offer),
    /// Carries out an offer that both have made.
    Enact(Offer),
    Declare(Declaration),
}

/// What needs the consent of both.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Offer {
    Draw,
    /// This side's last move, and all after it.
    TakeBack(Side),
    NewGame(Terms),
}

/// How one side ends a game by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Declaration {
    Resign,
    OutOfTime,
    /// The other side's time has long run out, and it has not said so.
    Flag,
    /// The other side has stayed away.
    Claim,
}

named_enum! {
    /// All that can be said to a friend.
    pub enum Greeting("a greeting") {
        Hello = "hello",
        GoodLuck = "good-luck",
        NiceMove = "nice-move",
        Oops = "oops",
        GoodGame = "good-game",
        Goodbye = "goodbye",
    }
}

named_enum! {
    /// Why one program stops listening to the other.
    pub enum Breach("a breach") {
        IllegalMove = "illegal-move",
        Repeated = "repeated",
        OutOfTurn = "out-of-turn",
        FalseClock = "false-clock",
        FalseClaim = "false-claim",
        NoConsent = "no-consent",
        Oversized = "oversized",
        Flood = "flood",
        OtherVersion = "other-version",
        Garbled = "garbled",
        // They disagree about what has been said, as after one went back to a backup.
        OutOfStep = "out-of-step",
    }
}

impl Message {
    pub fn to_frame(&self) -> Vec<u8> {
        serde_json::to_vec(self).expect("a message is plain data")
    }

    pub fn from_frame(frame: &[u8]) -> Result<Self, Breach> {
        let value: serde_json::Value = serde_json::from_slice(frame).or(Err(Breach::Garbled))?;
        // The rest of another version's hello may be anything.
        if value.pointer("/hello/version").is_some_and(|version| version != VERSION) {
            return Err(Breach::OtherVersion);
        }
        Self::deserialize(value).or(Err(Breach::Garbled))
    }
}
