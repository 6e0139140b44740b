//! Which games count for the person's rating.

use tictactree::game::{Origin, Player, Rating};
use tictactree::{Mark, Rules};

use super::state::Table;
use crate::app::services::skill::Score;

/// Why a game does not count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unrated {
    /// It is not one person against a computer that has a rating.
    NoRatedOpponent,
    NotFromTheStart,
    Helped,
    PlayersChanged,
}

#[derive(Clone, Copy, Debug)]
pub struct RatedGame {
    pub rules: Rules,
    pub opponent: Rating,
    pub score: Score,
}

impl Table {
    /// The person's mark and the opponent's rating, if the game is rated so far.
    pub fn rated_pairing(&self) -> Result<(Mark, Rating), Unrated> {
        let game = self.game();
        let person = self.lone_person().ok_or(Unrated::NoRatedOpponent)?;
        let rating = match game.player(person.opponent()) {
            Player::Computer(computer) => computer.rating(),
            _ => None,
        };
        let rating = rating.ok_or(Unrated::NoRatedOpponent)?;
        if game.origin() != Origin::Played || self.dealt_moves() > 0 || self.awaits_deal() {
            Err(Unrated::NotFromTheStart)
        } else if !self.is_unaided {
            Err(Unrated::Helped)
        } else if game
            .seated_turns_to(game.main_end())
            .any(|(seat, turn)| turn.player != Some(game.seated(seat)))
        {
            Err(Unrated::PlayersChanged)
        } else {
            Ok((person, rating))
        }
    }

    pub(super) fn rated_result(&self) -> Option<RatedGame> {
        let (person, opponent) = self.rated_pairing().ok()?;
        let score = match self.game().result()?.winner() {
            Some(winner) if winner == person => Score::Win,
            Some(_) => Score::Loss,
            None => Score::Draw,
        };
        Some(RatedGame { rules: self.game().rules(), opponent, score })
    }
}
