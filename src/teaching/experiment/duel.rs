//! Two searches judged by playing each other.

use crate::game::{Computer, Standing};
use crate::players::arena::{Entrant, Standings, Tournament};
use crate::rules::{GameState, Rules};
use crate::search::{Control, Limits};

/// Plays `games` from balanced openings, each with both colours. After each, `report` gets the first
/// player's results so far.
pub fn duel(
    players: [Computer; 2],
    rules: Rules,
    games: usize,
    limits: Limits,
    control: &Control,
    report: &mut dyn FnMut(Standing),
) {
    let entrants = &players.map(|player| Entrant {
        name: String::new(),
        limits,
        opponent: Box::new(move |seed| player.opponent(Some(seed))),
    });
    let start = GameState::new(rules);
    let tournament = Tournament { entrants, start, games, seed: 1, openings: true, judge: None };
    let mut standings = Standings::new(entrants.len());
    for played in tournament.pairings().map_while(|pairing| tournament.play(&pairing, control)) {
        standings.add(&played);
        report(standings.results[0].total);
    }
}
