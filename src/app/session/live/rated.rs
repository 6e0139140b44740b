//! Which games count for the person's rating.

use tictactree::game::{Origin, Player, Rating};
use tictactree::{GameState, Mark, Rules, Variant};

use super::state::{Help, Live};
use crate::app::services::skill::Score;
use crate::app::services::storage::file_name;
use crate::app::session::mode::Mode;
use crate::app::session::state::GameId;

/// With fewer moves of the person's own, a game can be left for nothing.
const MOVES_AT_STAKE: usize = 2;

/// Why a game does not count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unrated {
    /// It is not one person against a computer that has a rating.
    NoRatedOpponent,
    SetUp,
    Dealt,
    Helped,
    /// It was stored with no word of whether there was help.
    EarlierRelease,
    PlayersChanged,
    /// It was counted as lost, and has had help or another opponent since.
    Conceded,
}

#[derive(Clone, Debug)]
pub struct RatedGame {
    pub id: GameId,
    /// The name of its file in the list. A later result for it replaces an earlier one.
    pub entry: Option<String>,
    pub rules: Rules,
    pub opponent: Rating,
    pub score: Score,
}

impl Live {
    /// The person's mark and the opponent's rating, if the game is rated so far.
    pub fn rated_pairing(&self) -> Result<(Mark, Rating), Unrated> {
        let game = self.game();
        let person = self.lone_person().ok_or(Unrated::NoRatedOpponent)?;
        let rating = match game.player(person.opponent()) {
            Player::Computer(computer) => computer.rating(),
            _ => None,
        };
        let rating = rating.ok_or(Unrated::NoRatedOpponent)?;
        let mut turns = game.seated_turns_to(game.main_end());
        Err(match self.help {
            _ if game.origin() != Origin::Played || game.start().marks().next().is_some() => {
                Unrated::SetUp
            }
            _ if self.dealt_moves() > 0 || self.mode == Mode::Dealing => Unrated::Dealt,
            Help::None if turns.all(|(seat, turn)| turn.player == Some(game.seated(seat))) => {
                return Ok((person, rating));
            }
            _ if self.is_conceded => Unrated::Conceded,
            Help::Given => Unrated::Helped,
            Help::Unknown => Unrated::EarlierRelease,
            Help::None => Unrated::PlayersChanged,
        })
    }

    /// Whether it was left once, and counted as lost then.
    pub fn is_conceded(&self) -> bool {
        self.is_conceded
    }

    /// Whether the game is still open, and its result will count.
    pub fn is_rated_so_far(&self) -> bool {
        self.rated_pairing().is_ok() && self.game.result().is_none()
    }

    /// Whether advice on `state`, on any board, is advice in this rated game.
    pub fn is_rated_at(&self, state: &GameState) -> bool {
        self.is_rated_so_far() && self.game.ply() > 0 && self.game.state() == state
    }

    /// Whether leaving the game, or changing its opponent, counts as losing it.
    pub fn is_rating_at_stake(&self) -> bool {
        let own_moves = self.lone_person().map(|mark| self.moves_made(self.game.seat_of(mark)));
        self.is_rated_so_far() && self.have_both_moved() && own_moves >= Some(MOVES_AT_STAKE)
    }

    /// A game without a result counts as lost.
    pub(in crate::app::session) fn score_of(&self, person: Mark) -> Score {
        match self.game.result().map(|result| result.winner()) {
            Some(Some(winner)) if winner == person => Score::Win,
            Some(None) => Score::Draw,
            _ => Score::Loss,
        }
    }

    pub(super) fn rated_result(&self) -> Option<RatedGame> {
        let (person, opponent) = self.rated_pairing().ok()?;
        let score = self.score_of(person);
        let entry = self.list_entry().map(|entry| file_name(entry.path()));
        Some(RatedGame { id: self.game_id(), entry, rules: self.game.rules(), opponent, score })
    }
}
