//! A self-play game as one line: the board, the rule, X's points, and the moves.
//!
//! A move of the opening is its cell. Any other is `played:best:estimate`.

use std::fmt;
use std::io::{self, Write};

use crate::rules::{Cell, Mark, Outcome, Position, Rules};

#[derive(Clone, Copy)]
pub(super) struct Played {
    pub cell: Cell,
    /// The search's choice, and the mover's expected share of the point.
    pub search: Option<(Cell, f32)>,
}

pub(super) struct GameRecord {
    pub rules: Rules,
    pub outcome: Outcome,
    pub moves: Vec<Played>,
}

pub(super) fn points_of_x(outcome: Outcome) -> f32 {
    match outcome {
        Outcome::Win(Mark::X) => 1.0,
        Outcome::Draw => 0.5,
        Outcome::Win(Mark::O) => 0.0,
    }
}

impl GameRecord {
    pub fn parse(line: &str) -> Option<Self> {
        let mut words = line.split(' ');
        let rules: Rules = words.next()?.parse().ok()?;
        let rules = rules.with_rule(words.next()?.parse().ok()?).ok()?;
        let points: f32 = words.next()?.parse().ok()?;
        let outcomes = [Outcome::Win(Mark::X), Outcome::Draw, Outcome::Win(Mark::O)];
        let outcome = outcomes.into_iter().find(|&it| points_of_x(it) == points)?;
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
        Some(Self { rules, outcome, moves: moves.collect::<Option<_>>()? })
    }

    /// One write a game, so that a run that is ended leaves only whole lines.
    pub fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        out.write_all(format!("{self}\n").as_bytes())
    }
}

impl fmt::Display for GameRecord {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {}", self.rules, self.rules.rule(), points_of_x(self.outcome))?;
        self.moves.iter().try_for_each(|Played { cell, search }| match search {
            Some((best, estimate)) => write!(f, " {cell}:{best}:{estimate:.3}"),
            None => write!(f, " {cell}"),
        })
    }
}
