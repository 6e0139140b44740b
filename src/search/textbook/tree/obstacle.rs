use crate::support::language::{Phrase, phrase};

/// Why an abstract tree has no value.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, serde::Serialize, serde::Deserialize)]
#[allow(missing_docs, reason = "the message documents each variant")]
pub enum Obstacle {
    #[error(
        "the search needs the leaf {node}, whose value is unknown ({symbol}); give it a number"
    )]
    Unknown { node: String, symbol: String },
    #[error("the chance node {node} leads to both +∞ and −∞, which have no average")]
    NoAverage { node: String },
}

impl Obstacle {
    /// The same in the player's language.
    pub fn phrase(&self) -> Phrase {
        match self {
            Self::Unknown { node, symbol } => {
                phrase("obstacle-unknown").with("node", node).with("symbol", symbol)
            }
            Self::NoAverage { node } => phrase("obstacle-average").with("node", node),
        }
    }
}
