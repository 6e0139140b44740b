//! What a diagram shows.

use crate::support::named::named_enum;

named_enum! {
    /// How a diagram's board is drawn.
    pub enum DiagramLook("a look") {
        /// X and O on white.
        Clean = "clean",
        /// The same in pencil.
        Paper = "paper",
        /// Black and white stones on wood. It suits only k in a row; other games are drawn clean.
        Stones = "stones",
    }
}

/// A diagram of the line that a [`Match`](crate::Match)'s cursor is on.
///
/// ```
/// use tictactree::render::Diagram;
/// use tictactree::{GameState, Match, Move, Rules};
///
/// let game = Match::from_moves(GameState::new(Rules::GOMOKU), &Move::parse_list("h8 i9 j8")?)?;
/// let mut diagram = Diagram::default();
/// (diagram.is_cropped, diagram.last) = (true, Some(2));
/// assert!(diagram.text(&game).contains(" 9  . . .(O). ."));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[non_exhaustive]
pub struct Diagram {
    /// Clean by default.
    pub look: DiagramLook,
    /// Whether it shows only the part of the board around the marks.
    pub is_cropped: bool,
    /// The first move that shows its number; `None` for no numbers. An animation begins there.
    pub numbered_from: Option<usize>,
    /// The number of the last move on the board; `None` for the position at the cursor.
    pub last: Option<usize>,
    /// A line above the picture.
    pub caption: String,
    /// Whether it marks the points that Renju forbids.
    #[serde(default)]
    pub shows_fouls: bool,
}

impl Default for Diagram {
    fn default() -> Self {
        Self {
            look: DiagramLook::Clean,
            is_cropped: false,
            numbered_from: Some(1),
            last: None,
            caption: String::new(),
            shows_fouls: false,
        }
    }
}
