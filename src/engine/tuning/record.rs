//! A self-play game as one line: the board, the rule, X's points, and the moves.
//!
//! A move of the opening is its cell. Any other is `played:best:estimate`.

use std::fmt;

use crate::board::{Cell, Position, Rules};

#[derive(Clone, Copy)]
pub(super) struct Played {
    pub cell: Cell,
    /// The search's choice, and the mover's expected share of the point.
    pub search: Option<(Cell, f32)>,
}

pub(super) struct GameRecord {
    pub rules: Rules,
    pub points: f32,
    pub moves: Vec<Played>,
}

impl GameRecord {
    pub fn parse(line: &str) -> Option<Self> {
        let mut words = line.split(' ');
        let rules: Rules = words.next()?.parse().ok()?;
        let rules = rules.with_rule(words.next()?.parse().ok()?).ok()?;
        let points = words.next()?.parse().ok().filter(|it| (0.0..=1.0).contains(it))?;
        let mut position = Position::new(rules);
        let moves = words.map(|word| {
            let mut parts = word.split(':');
            let cell = parts.next()?.parse().ok()?;
            let search = match parts.next() {
                Some(best) => Some((
                    best.parse().ok().filter(|&best| position.check(best).is_ok())?,
                    parts.next()?.parse().ok().filter(|it| (0.0..=1.0).contains(it))?,
                )),
                None => None,
            };
            position.play(cell).ok().map(|()| Played { cell, search })
        });
        Some(Self { rules, points, moves: moves.collect::<Option<_>>()? })
    }
}

impl fmt::Display for GameRecord {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {}", self.rules, self.rules.rule(), self.points)?;
        self.moves.iter().try_for_each(|Played { cell, search }| match search {
            Some((best, estimate)) => write!(f, " {cell}:{best}:{estimate:.3}"),
            None => write!(f, " {cell}"),
        })
    }
}
