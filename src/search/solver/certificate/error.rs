use std::io;

use crate::rules::{GameState, Rule, Variant};
use crate::search::Interrupted;

/// Why no certificate was written.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum CertifyError {
    /// Certificates know only freestyle and standard.
    #[error("there are no certificates for {0}, only for freestyle and standard")]
    UnsupportedRule(Rule),
    /// There is nothing left to prove.
    #[error("the game is over, so there is nothing to certify")]
    GameOver,
    /// A limit came first, or it was stopped.
    #[error("the search stopped before the certificate was whole")]
    Stopped,
    /// The output failed.
    #[error(transparent)]
    Io(#[from] io::Error),
}

impl CertifyError {
    /// Why `position` can have no certificate, if that is known without a search.
    pub fn foreseen(position: &GameState) -> Option<Self> {
        match position.rules().rule() {
            Rule::Freestyle | Rule::Standard => position.outcome().map(|_| Self::GameOver),
            rule => Some(Self::UnsupportedRule(rule)),
        }
    }
}

impl From<Interrupted> for CertifyError {
    fn from(Interrupted: Interrupted) -> Self {
        Self::Stopped
    }
}

pub type Written<T = ()> = Result<T, CertifyError>;
