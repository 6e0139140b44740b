//! What the threats on the board prove, with no search.

use super::board::Board;
use super::pattern::Threat;
use super::score::Score;
use super::square::{Bitboard, Square};
use crate::rules::Mark;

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
            let is_lost =
                if self.rule.is_refereed() { self.blocks().is_empty() } else { other.wins() > 1 };
            is_lost.then_some(Score::loss_at(ply + 2))
        } else if self.rule.restricts(self.turn()) {
            self.restricted_result()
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

    /// For X in Renju, whose three proves nothing: its next stone may turn out to be forbidden.
    #[inline(never)]
    fn restricted_result(&self) -> Option<Score> {
        match self.squares_making(Threat::Fork, self.turn()).any(|fork| !self.is_foul(fork)) {
            true => Some(Score::win_at(self.ply() + 3)),
            false => self.is_full().then_some(Score::DRAW),
        }
    }

    /// A cell in which the opponent threatens to win at once. Under Renju and Caro, the
    /// [`blocks`](Self::blocks) can be others.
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
        self.has_fork(self.turn().opponent())
    }

    #[inline]
    pub fn has_fork(&self, mark: Mark) -> bool {
        self.threat_counts(mark).forks() > 0
            && (!self.rule.restricts(mark) || self.sure_forks(mark).next().is_some())
    }

    /// The legal moves that stop every threatened fork or gain time. All others lose in four plies,
    /// unless the side to move already has a winning cell.
    pub fn defences(&self) -> Bitboard {
        let other = self.turn().opponent();
        let mut stops_all = Bitboard::ALL;
        for fork in self.sure_forks(other) {
            if self.rule.is_caro() {
                stops_all = stops_all & self.spoilers(fork);
                continue;
            }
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
        self.allowed(stops_all & self.free() | self.fours(self.turn()))
    }
}
