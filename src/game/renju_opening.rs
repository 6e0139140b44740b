//! Renju's 26 openings: the centre, O within the central 3×3, and X within the 5×5.

use std::fmt;
use std::str::FromStr;

use super::Match;
use crate::rules::{Cell, GameState, Rule, Rules, Symmetry};

/// The third stone's place, to the right of the centre and above it, in the federation's order.
/// In the 13 direct ones O is above the centre, and in the indirect ones above and to the right.
#[rustfmt::skip]
const OPENINGS: [(&str, [isize; 2]); 26] = [
    ("Kansei", [0, 2]), ("Keigetsu", [1, 2]), ("Sosei", [2, 2]), ("Kagetsu", [1, 1]),
    ("Zangetsu", [2, 1]), ("Ugetsu", [1, 0]), ("Kinsei", [2, 0]), ("Shogetsu", [0, -1]),
    ("Kyugetsu", [1, -1]), ("Shingetsu", [2, -1]), ("Zuisei", [0, -2]), ("Sangetsu", [1, -2]),
    ("Yusei", [2, -2]),
    ("Chosei", [2, 2]), ("Kyogetsu", [2, 1]), ("Kosei", [2, 0]), ("Suigetsu", [2, -1]),
    ("Ryusei", [2, -2]), ("Ungetsu", [1, 0]), ("Hogetsu", [1, -1]), ("Rangetsu", [1, -2]),
    ("Gingetsu", [0, -1]), ("Myojo", [0, -2]), ("Shagetsu", [-1, -1]), ("Meigetsu", [-1, -2]),
    ("Suisei", [-2, -2]),
];
const DIRECT: usize = 13;

/// One of the 26. It is written with its code and its name, and read from either.
///
/// ```
/// use tictactree::game::RenjuOpening;
/// use tictactree::{GameState, Match, Move, Rules};
///
/// let game = Match::from_moves(GameState::new(Rules::RENJU), &Move::parse_list("h8 g8 g9")?)?;
/// assert_eq!(game.renju_opening().map(|it| it.to_string()), Some("D4 Kagetsu".into()));
/// assert_eq!(game.renju_opening(), "kagetsu".parse::<RenjuOpening>().ok());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RenjuOpening(u8);

impl RenjuOpening {
    /// D1 to D13, and then I1 to I13.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..OPENINGS.len() as u8).map(Self)
    }

    /// Whether games under `rules` have them: Renju on a board with a centre.
    pub fn fit(rules: Rules) -> bool {
        let side = rules.width();
        rules.rule() == Rule::Renju && rules.height() == side && side % 2 == 1 && side >= 5
    }

    /// Such as `I7`.
    pub fn code(self) -> String {
        let index = usize::from(self.0);
        format!("{}{}", if index < DIRECT { 'D' } else { 'I' }, index % DIRECT + 1)
    }

    /// The Japanese name, such as `Hogetsu`.
    pub fn name(self) -> &'static str {
        OPENINGS[usize::from(self.0)].0
    }

    /// Its three stones, as books show them. `None` where the openings do not [fit](Self::fit).
    pub fn stones(self, rules: Rules) -> Option<[Cell; 3]> {
        let (index, centre) = (usize::from(self.0), rules.centre());
        let places = [[0, 0], [isize::from(index >= DIRECT), 1], OPENINGS[index].1];
        let cell = |[right, up]: [isize; 2]| {
            Cell::at(
                centre.column().wrapping_add_signed(right),
                centre.row().wrapping_add_signed(up),
            )
        };
        Self::fit(rules).then(|| places.map(cell))
    }
}

impl Match {
    /// The opening that the first three moves before the cursor make, however the board lies.
    pub fn renju_opening(&self) -> Option<RenjuOpening> {
        let moves = self.turns_to(self.cursor()).filter(|turn| turn.played.is_numbered());
        let cells: Vec<Cell> =
            moves.take(3).map(|turn| turn.played.cell()).collect::<Option<_>>()?;
        let is_played = |opening: &RenjuOpening| {
            let stones = opening.stones(self.rules());
            Symmetry::all(self.rules())
                .any(|it| stones.is_some_and(|all| all.map(|cell| it.apply(cell)) == cells[..]))
        };
        let is_usual = *self.start() == GameState::new(self.rules());
        RenjuOpening::all().find(is_played).filter(|_| is_usual)
    }
}

impl fmt::Display for RenjuOpening {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{} {}", self.code(), self.name()))
    }
}

/// No Renju opening has this code or name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected a Renju opening: D1 to D13, I1 to I13, or a name such as Kagetsu")]
pub struct UnknownOpening;

impl FromStr for RenjuOpening {
    type Err = UnknownOpening;

    fn from_str(text: &str) -> Result<Self, UnknownOpening> {
        let names = |it: &Self| [it.code(), it.name().into(), it.to_string()];
        let is_meant =
            |it: &Self| names(it).iter().any(|name| name.eq_ignore_ascii_case(text.trim()));
        Self::all().find(is_meant).ok_or(UnknownOpening)
    }
}
