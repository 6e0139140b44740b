//! What the threats on the board prove, with no search.

use super::board::Board;
use super::pattern::Threat;
use super::score::Score;
use super::square::{Bitboard, Square};
use crate::board::Mark;

impl Board {
    /// The cells in which `mark` makes exactly `threat`, which is a four or better.
    #[inline]
    pub fn squares_making(&self, threat: Threat, mark: Mark) -> impl Iterator<Item = Square> {
        self.fours(mark).iter().filter(move |&square| self.threat(square, mark) == threat)
    }

    /// The result, if the game is over or is decided within five plies.
    #[inline]
    pub fn static_result(&self) -> Option<Score> {
        let (own, other) =
            (self.threat_counts(self.turn()), self.threat_counts(self.turn().opponent()));
        let ply = self.ply();
        if own.wins() > 0 {
            Some(Score::win_at(ply + 1))
        } else if other.wins() > 0 {
            (other.wins() > 1).then_some(Score::loss_at(ply + 2))
        } else if own.forks() > 0 {
            Some(Score::win_at(ply + 3))
        } else if other.fours() == 0 && own.four_threes() + own.double_threes() > 0 {
            // One reply cannot block both lines, which share only the cell that we play, and the
            // opponent has no four with which to gain a tempo.
            Some(Score::win_at(ply + 5))
        } else {
            self.is_full().then_some(Score::DRAW)
        }
    }

    /// The cell in which the opponent threatens to win at once.
    #[inline]
    pub fn forced_block(&self) -> Option<Square> {
        let other = self.turn().opponent();
        if self.threat_counts(other).wins() == 0 {
            return None;
        }
        self.squares_making(Threat::Win, other).next()
    }

    /// Whether the opponent threatens a fork.
    #[inline]
    pub fn is_threatened(&self) -> bool {
        self.threat_counts(self.turn().opponent()).forks() > 0
    }

    /// The moves that stop every threatened fork or gain time. All others lose in four plies,
    /// unless the side to move already has a winning cell.
    pub fn defences(&self) -> Bitboard {
        let other = self.turn().opponent();
        let mut stops_all = Bitboard::ALL;
        for fork in self.squares_making(Threat::Fork, other) {
            let mut stops = Bitboard::EMPTY;
            let mut completions = 0;
            self.for_each_completion(fork, other, |square| {
                stops.insert(square);
                completions += 1;
            });
            // Taking one of three winning cells still leaves two.
            if completions > 2 {
                stops = Bitboard::EMPTY;
            }
            stops.insert(fork);
            stops_all = stops_all & stops;
        }
        stops_all & self.free() | self.fours(self.turn())
    }
}
