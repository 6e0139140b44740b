//! A tournament's results so far.

use serde_json::{Value, json};
use tictactree::Mark;
use tictactree::game::Standing;

use super::game::{Entrant, Finished};
use super::mistakes::Mistakes;
use super::ratings::{self, Elo};

/// How many different reasons are told for one player.
const REASONS_TOLD: usize = 3;

/// The games that a player's program lost by its own fault: each one's number, and the reason.
#[derive(Clone, Default)]
pub struct Forfeits(Vec<(usize, String)>);

impl Forfeits {
    pub fn add(&mut self, game: usize, reason: String) {
        self.0.push((game, reason));
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    pub fn listed(&self) -> Value {
        self.0.iter().map(|(game, reason)| json!({ "game": game, "reason": reason })).collect()
    }

    /// One for each of the first reasons, to follow the player's name.
    pub fn sentences(&self) -> impl Iterator<Item = String> {
        let is_new = |&(index, (_, reason)): &(usize, &(usize, String))| {
            self.0[..index].iter().all(|it| it.1 != *reason)
        };
        self.0.iter().enumerate().filter(is_new).take(REASONS_TOLD).map(|(_, (game, reason))| {
            match self.0.iter().filter(|it| it.1 == *reason).count() - 1 {
                0 => format!("forfeited game {game}: {reason}"),
                more => format!("forfeited game {game} and {more} more: {reason}"),
            }
        })
    }
}

pub struct Standings {
    entrants: Vec<Entrant>,
    /// Each entrant's results against each.
    table: Vec<Vec<Standing>>,
    forfeits: Vec<Forfeits>,
    /// `None` unless the games are judged.
    mistakes: Option<Vec<Mistakes>>,
    pub games: usize,
}

/// One line of the cross table.
pub struct Row<'a> {
    pub rank: usize,
    pub entrant: &'a Entrant,
    pub total: Standing,
    pub elo: Elo,
    /// In the order of the rows; `None` against itself.
    pub against: Vec<Option<Standing>>,
    pub forfeits: &'a Forfeits,
    pub mistakes: Option<&'a Mistakes>,
}

pub fn points(standing: Standing) -> f64 {
    f64::from(standing.wins) + f64::from(standing.draws) / 2.0
}

impl Standings {
    pub fn new(entrants: &[Entrant], is_judged: bool) -> Self {
        let count = entrants.len();
        Self {
            entrants: entrants.to_vec(),
            table: vec![vec![Standing::default(); count]; count],
            forfeits: vec![Forfeits::default(); count],
            mistakes: is_judged.then(|| vec![Mistakes::default(); count]),
            games: 0,
        }
    }

    /// `holders` are the places in the list of entrants of those who had X and O. Games are
    /// numbered as they end, which is their order in the file.
    pub fn add(&mut self, holders: [usize; 2], finished: &Finished, mistakes: [Mistakes; 2]) {
        self.games += 1;
        for (mark, mistakes) in Mark::BOTH.into_iter().zip(mistakes) {
            let (own, other) = (holders[mark.index()], holders[mark.opponent().index()]);
            self.table[own][other].add(finished.outcome, mark);
            if let Some(all) = &mut self.mistakes {
                all[own].add(self.games, mistakes);
            }
        }
        if let Some((loser, reason)) = &finished.forfeit {
            self.forfeits[holders[loser.index()]].add(self.games, reason.clone());
        }
    }

    fn total(&self, entrant: usize) -> Standing {
        let sum = |part: fn(&Standing) -> u32| self.table[entrant].iter().map(part).sum();
        Standing { wins: sum(|it| it.wins), draws: sum(|it| it.draws), losses: sum(|it| it.losses) }
    }

    /// The best score first. Equal scores share a rank.
    pub fn rows(&self) -> Vec<Row<'_>> {
        let ratings = ratings::fit(&self.table);
        let scores: Vec<f64> = (0..self.entrants.len()).map(|it| self.total(it).score()).collect();
        let mut order: Vec<usize> = (0..scores.len()).collect();
        order.sort_by(|&a, &b| scores[b].total_cmp(&scores[a]));
        let row = |&own: &usize| Row {
            rank: 1 + scores.iter().filter(|&&score| score > scores[own]).count(),
            entrant: &self.entrants[own],
            total: self.total(own),
            elo: ratings[own],
            against: order
                .iter()
                .map(|&other| (other != own).then(|| self.table[own][other]))
                .collect(),
            forfeits: &self.forfeits[own],
            mistakes: self.mistakes.as_ref().map(|all| &all[own]),
        };
        order.iter().map(row).collect()
    }
}
