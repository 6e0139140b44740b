use crate::rules::Mark;
use crate::support::named::named_enum;

named_enum! {
    /// Where a match came from.
    pub enum Origin("an origin") {
        /// Played here from the empty board.
        Played = "played",
        /// Begun from marks or moves that were given.
        SetUp = "set-up",
        /// Read from a file.
        File = "file",
    }
}

/// What a game's record says about the occasion.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Details {
    /// The names of those who had X and O.
    pub names: [Option<String>; 2],
    /// The game's own name.
    pub name: Option<String>,
    /// The tournament or other event.
    pub event: Option<String>,
    /// Its round.
    pub round: Option<String>,
    /// The date, as it was written.
    pub date: Option<String>,
}

impl Details {
    /// The name of the player who had `mark`.
    pub fn name_of(&self, mark: Mark) -> Option<&str> {
        self.names[mark.index()].as_deref()
    }

    /// The players' names, or else the game's or the event's.
    pub fn title(&self) -> Option<String> {
        let players = self.name_of(Mark::X).zip(self.name_of(Mark::O));
        let players = players.map(|(x, o)| format!("{x} – {o}"));
        players.or_else(|| self.name.clone()).or_else(|| self.event.clone())
    }
}
