//! The results so far.

use super::mistakes::Mistakes;
use super::ratings::{self, Elo};
use super::tournament::Played;
use crate::game::Standing;
use crate::rules::{Mark, Outcome};

/// The tally of a [`Tournament`](super::Tournament).
#[derive(Clone, Debug)]
pub struct Standings {
    /// The games that have been added. They are numbered from 1 in that order.
    pub games: usize,
    /// In the order of the entrants.
    pub results: Vec<Results>,
}

/// One entrant's results.
#[derive(Clone, Debug, Default)]
#[allow(missing_docs, reason = "the names say it all")]
pub struct Results {
    pub total: Standing,
    pub by_mark: [Standing; 2],
    /// In the order of the entrants.
    pub against: Vec<Standing>,
    pub faults: Vec<Fault>,
    pub mistakes: Mistakes,
}

/// A game that a player forfeited, and why.
#[derive(Clone, Debug, serde::Serialize)]
#[allow(missing_docs, reason = "the names say it all")]
pub struct Fault {
    pub game: usize,
    pub reason: String,
}

/// An entrant's place in the cross table, from 1. Equal scores share one.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs, reason = "the names say it all")]
pub struct Rank {
    pub entrant: usize,
    pub place: usize,
    pub elo: Elo,
}

impl Standings {
    /// No games yet, between this many entrants.
    pub fn new(entrants: usize) -> Self {
        let none = Results { against: vec![Standing::default(); entrants], ..Results::default() };
        Self { games: 0, results: vec![none; entrants] }
    }

    /// Counts a game.
    pub fn add(&mut self, played: &Played) {
        self.games += 1;
        for mark in Mark::BOTH {
            let fault = played.faults[mark.index()].clone();
            let outcome =
                if fault.is_some() { Outcome::Win(mark.opponent()) } else { played.outcome };
            let own = &mut self.results[played.players[mark.index()]];
            own.total.add(outcome, mark);
            own.by_mark[mark.index()].add(outcome, mark);
            own.against[played.players[mark.opponent().index()]].add(outcome, mark);
            own.mistakes.add(self.games, &played.mistakes[mark.index()]);
            own.faults.extend(fault.map(|reason| Fault { game: self.games, reason }));
        }
    }

    /// The entrants, the best score first.
    pub fn ranking(&self) -> Vec<Rank> {
        let rank = |(entrant, elo): (usize, Elo)| {
            let score = self.results[entrant].total.score();
            let better = self.results.iter().filter(|other| other.total.score() > score);
            Rank { entrant, place: 1 + better.count(), elo }
        };
        let mut ranking: Vec<_> = (0..).zip(ratings::fit(&self.results)).map(rank).collect();
        ranking.sort_by_key(|rank| rank.place);
        ranking
    }
}
