//! The command-line flags that the window and `tictactree-cli` share.

mod player;
mod position;
mod rule;

pub use player::{EngineArg, PlayerArg, level};
pub use position::{BoardFlags, PositionFlags};
pub use rule::RuleParser;

/// Flags that contradict each other, or describe no legal position.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{0}")]
pub struct FlagError(String);

impl FlagError {
    fn new(cause: impl ToString) -> Self {
        Self(cause.to_string())
    }
}

/// `--seed`
#[derive(Clone, Copy, Debug, Default, clap::Args)]
pub struct SeedFlag {
    /// Repeats the random choices of an earlier run
    #[arg(id = "seed", long = "seed", value_name = "N")]
    pub given: Option<u64>,
}

impl SeedFlag {
    /// The seed, or else a new one that is short enough to type.
    pub fn or_random(self) -> u64 {
        self.given.unwrap_or_else(|| fastrand::u32(..).into())
    }
}

/// The link that is given where a file may be.
pub fn link_in(path: &std::path::Path) -> Option<&str> {
    path.to_str().filter(|text| crate::formats::Link::find(text).is_some() && !path.is_file())
}
