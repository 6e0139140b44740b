use std::time::Duration;

use thiserror::Error;

use crate::rules::{Cell, Ending};

/// What another program did that loses it the game. Each message goes on from "it" or its name.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the message documents each variant")]
pub enum Forfeit {
    /// `last_words` is the last line that it printed and that was no part of the protocol.
    #[error("gave no answer within {:.1} s{}", .time.as_secs_f64(), quote(.last_words))]
    Silent { time: Duration, last_words: Option<String> },
    #[error("crashed or quit{}", quote(.last_words))]
    Ended { last_words: Option<String> },
    #[error("printed more than {mebibytes} MiB for one move")]
    Flooded { mebibytes: usize },
    #[error("answered \"{0}\" instead of a move")]
    NoMove(String),
    /// With the answer as it was printed.
    #[error("played {0}, which is off the board")]
    OffBoard(String),
    #[error("played {answer} ({cell}), which is taken")]
    Taken { answer: String, cell: Cell },
    #[error("played {answer} ({cell}), which Renju forbids")]
    Forbidden { answer: String, cell: Cell },
}

fn quote(last_words: &Option<String>) -> String {
    last_words.as_ref().map(|words| format!("; it last printed \"{words}\"")).unwrap_or_default()
}

impl Forfeit {
    /// How the game is recorded to have ended.
    pub const fn ending(&self) -> Ending {
        match self {
            Self::Silent { .. } => Ending::Time,
            _ => Ending::Foul,
        }
    }
}
