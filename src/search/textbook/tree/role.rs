use crate::rules::Mark;

/// What a node does with the scores of its children.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Role {
    /// Takes the highest.
    Max,
    /// Takes the lowest.
    Min,
    /// Takes their expected value.
    Chance,
}

impl Role {
    /// That of the nodes at which `mover` chooses.
    pub fn of(mover: Mark) -> Self {
        if mover == Mark::X { Self::Max } else { Self::Min }
    }

    /// The side that chooses, if one does.
    pub fn mover(self) -> Option<Mark> {
        Mark::BOTH.into_iter().find(|&mark| Self::of(mark) == self)
    }

    /// The name of a level, in any language.
    pub const fn label(self) -> &'static str {
        match self {
            Self::Max => "MAX",
            Self::Min => "MIN",
            Self::Chance => "EXP",
        }
    }
}
