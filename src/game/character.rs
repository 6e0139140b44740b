//! The ladder of opponents. Five of them are the levels.

use super::level::Level;
use super::player::Computer;
use super::rating::Rating;
use crate::rules::Rules;
use crate::support::named::named_enum;

named_enum! {
    /// An opponent with a name and a face, from the weakest to the strongest.
    #[allow(missing_docs, reason = "they are animals")]
    pub enum Character("a character") {
        Mouse = "mouse",
        Chick = "chick",
        Rabbit = "rabbit",
        Cat = "cat",
        Fox = "fox",
        Frog = "frog",
        Bear = "bear",
        Panda = "panda",
        Wolf = "wolf",
        Monkey = "monkey",
        Tiger = "tiger",
        Owl = "owl",
    }
}

impl Character {
    /// The level that it is, if it is one.
    pub const fn level(self) -> Option<Level> {
        Some(match self {
            Self::Chick => Level::Beginner,
            Self::Rabbit => Level::Easy,
            Self::Cat => Level::Medium,
            Self::Fox => Level::Hard,
            Self::Owl => Level::Master,
            _ => return None,
        })
    }

    /// Its place on the scale. Apart from the levels, they stand 250 points apart.
    pub const fn rating(self) -> Rating {
        match self.level() {
            Some(level) => level.rating(),
            None => Rating::new(350 + 250 * self as u16),
        }
    }

    /// The player that it is.
    pub const fn computer(self) -> Computer {
        match self.level() {
            Some(level) => Computer::Level(level),
            None => Computer::Rated(self.rating()),
        }
    }

    /// The one whose rating is closest to `rating`, or the lower of two.
    pub fn nearest(rating: Rating) -> Self {
        let distance = |it: &Self| it.rating().get().abs_diff(rating.get());
        Self::ALL.iter().copied().min_by_key(distance).unwrap_or(Self::Owl)
    }

    /// The one that has exactly this rating.
    pub fn at(rating: Rating) -> Option<Self> {
        Some(Self::nearest(rating)).filter(|it| it.rating() == rating)
    }

    /// Whether it never loses a game under `rules`, so that a draw is the most that can be had.
    pub fn is_unbeatable_at(self, rules: Rules) -> bool {
        let is_four = Rules::new(4, 4, 4).is_ok_and(|four| four == rules);
        (self >= Self::Panda && rules == Rules::CLASSIC) || (self == Self::Owl && is_four)
    }
}
