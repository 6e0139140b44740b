//! Seeded random boards and games for the unit tests.

use crate::rules::{Cell, Position};
use crate::{Mark, Rule, Rules};

/// Any legal rules whose sides are at most `max_side`.
pub fn random_rules(rng: &mut fastrand::Rng, max_side: usize) -> Rules {
    loop {
        let mut side = || rng.usize(3..=max_side);
        if let Ok(rules) = Rules::new(side(), side(), rng.usize(3..=8)) {
            let rule = rng.choice([
                Rule::Freestyle,
                Rule::Standard,
                Rule::Renju,
                Rule::Caro,
                Rule::CaroExact,
            ]);
            return rule.and_then(|rule| rules.with_rule(rule).ok()).unwrap_or(rules);
        }
    }
}

/// The moves of a random game, played to its end.
pub fn random_game(rules: Rules, rng: &mut fastrand::Rng) -> Vec<Cell> {
    let mut cells: Vec<_> = rules.cells().collect();
    rng.shuffle(&mut cells);
    let mut position = Position::new(rules);
    cells.into_iter().take_while(|&cell| position.play(cell).is_ok()).collect()
}

/// An open position with about `free` empty cells, any share of X's marks, and no win in one.
pub fn quiet_set_up(rules: Rules, free: usize, rng: &mut fastrand::Rng) -> Position {
    let mut cells: Vec<_> = rules.cells().collect();
    rng.shuffle(&mut cells);
    let (turn, x_percent) = (Mark::BOTH[rng.usize(..2)], rng.u32(35..=90));
    let is_quiet = |next: &Position| {
        next.outcome().is_none()
            && Mark::BOTH.iter().all(|&mark| next.winning_cells(mark).next().is_none())
    };
    cells[free..].iter().fold(Position::set_up(rules, [], turn).unwrap(), |position, &cell| {
        let first = if rng.u32(..100) < x_percent { Mark::X } else { Mark::O };
        let with = |mark| Position::set_up(rules, position.marks().chain([(cell, mark)]), turn);
        [first, first.opponent()]
            .into_iter()
            .flat_map(with)
            .find(is_quiet)
            .unwrap_or(position.clone())
    })
}
