use tictactree::{GameState, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Example {
    /// The paper's Figure 1.
    Paper,
    /// Small enough for a page, with whole branches cut at two levels.
    Pruning,
    /// A depth limit hides a fork.
    Horizon,
}

impl Example {
    pub const ALL: [Self; 3] = [Self::Paper, Self::Pruning, Self::Horizon];

    pub fn position_and_depth(self) -> (GameState, Option<usize>) {
        let (rows, depth) = match self {
            Self::Paper => ("o.x/x../xoo", None),
            Self::Pruning => ("xx./oox/...", None),
            Self::Horizon => ("x../.o./..x", Some(1)),
        };
        (
            GameState::parse(rows, Rules::CLASSIC)
                .unwrap_or_else(|_| GameState::new(Rules::CLASSIC)),
            depth,
        )
    }
}
