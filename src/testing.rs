//! Seeded random boards and games for the unit tests.

use crate::{Game, Rules};

/// Any legal rules whose sides are at most `max_side`.
pub fn random_rules(rng: &mut fastrand::Rng, max_side: usize) -> Rules {
    loop {
        let mut side = || rng.usize(3..=max_side);
        if let Ok(rules) = Rules::new(side(), side(), rng.usize(3..=8)) {
            return rules.with_exact(rng.bool());
        }
    }
}

/// A game of random moves, played to its end.
pub fn random_game(rules: Rules, rng: &mut fastrand::Rng) -> Game {
    let mut cells: Vec<_> = rules.cells().collect();
    rng.shuffle(&mut cells);
    let mut game = Game::new(rules);
    let _ends_with_the_game = cells.into_iter().try_for_each(|cell| game.play(cell));
    game
}
