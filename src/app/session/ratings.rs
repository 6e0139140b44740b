//! The person's rated games, and the ratings and stars that follow from them.

use std::collections::{BTreeSet, HashSet};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use tictactree::game::{Character, Rating};
use tictactree::{Level, Rules};

use super::live::{GameEvent, RatedGame};
use crate::app::platform;
use crate::app::services::skill::{Score, Skill};
use crate::app::services::storage::{Disk, Entry, Journal, journal_plugin};

pub const MOST_STARS: usize = 3;

pub fn plugin(app: &mut App) {
    app.add_plugins(journal_plugin::<Outcome>).add_observer(record);
}

/// One rated game.
#[derive(Serialize, Deserialize)]
pub struct Outcome {
    time: String,
    board: String,
    rule: String,
    opponent: u16,
    score: Score,
    /// Its file in the list of games. A game that was left has a loss here until it is finished.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    game: Option<String>,
}

impl Entry for Outcome {
    const FILE: &str = "ratings.json";
    const IS_PERSONAL: bool = true;
}

fn record(event: On<GameEvent>, disk: Res<Disk>, mut journal: ResMut<Journal<Outcome>>) {
    if let GameEvent::Rated(RatedGame { ref entry, rules, opponent, score, .. }) = *event {
        let (board, rule) = (rules.to_string(), rules.rule().to_string());
        let (time, opponent) = (platform::timestamp().to_string(), opponent.get());
        journal.add(Outcome { time, board, rule, opponent, score, game: entry.clone() }, &disk);
    }
}

/// How the person has done at one game.
#[derive(Clone, Debug)]
pub struct Record {
    pub rules: Rules,
    pub skill: Skill,
    stars: [usize; Character::ALL.len()],
    /// Who gave a star in the last game.
    pub last_star: Option<Character>,
}

/// A win earns a star, and so does a draw where no more can be had. An opponent that is a little
/// weaker than the character whose face it has gives the star of the one below.
fn star_for(outcome: &Outcome, rules: Rules) -> Option<Character> {
    let character = *Character::ALL
        .iter()
        .rfind(|it| it.rating() <= Rating::nearest(outcome.opponent.into()))?;
    let least = if character.is_unbeatable_at(rules) { Score::Draw } else { Score::Win };
    [Score::Win, least].contains(&outcome.score).then_some(character)
}

impl Record {
    pub fn at(rules: Rules, outcomes: &[Outcome]) -> Self {
        let (board, rule, mut seen) = (rules.to_string(), rules.rule().to_string(), HashSet::new());
        let newest_first = outcomes.iter().rev().filter(|it| it.board == board && it.rule == rule);
        let games: Vec<_> = newest_first
            .filter(|it| it.game.as_ref().is_none_or(|game| seen.insert(game)))
            .collect();
        let (mut stars, mut last_star) = ([0; _], None);
        for game in games.iter().rev() {
            last_star = star_for(game, rules).filter(|&it| stars[it as usize] < MOST_STARS);
            last_star.inspect(|&it| stars[it as usize] += 1);
        }
        let results = games.iter().rev().map(|game| (game.opponent, game.score));
        Self {
            rules,
            skill: Skill::after(Level::Easy.rating().get().into(), results),
            stars,
            last_star,
        }
    }

    /// One for each game that has been played for a rating.
    pub fn all(outcomes: &[Outcome]) -> Vec<Self> {
        let names: BTreeSet<_> = outcomes.iter().map(|it| (&it.board, &it.rule)).collect();
        let games = names
            .into_iter()
            .filter_map(|(board, rule)| Rules::parse(board, rule.parse().ok()?).ok());
        let mut records: Vec<_> = games.map(|rules| Self::at(rules, outcomes)).collect();
        records.sort_by_key(|record| std::cmp::Reverse(record.skill.history.len()));
        records
    }

    pub fn stars(&self, from: Character) -> usize {
        self.stars[from as usize]
    }
}
