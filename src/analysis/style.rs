//! What the characters between the levels like to play. Each thinks twice, a little below its
//! rating and a little above, and takes the move that it likes better.

use crate::game::{Character, Urgency};
use crate::rules::{Cell, GameState, Mark, Variant};

/// How much `character` likes the legal move `cell`; `None` if it has no taste.
pub(super) fn taste(character: Character) -> Option<fn(&GameState, Cell) -> isize> {
    Some(match character {
        Character::Mouse => |state, cell| neighbours(state, cell, state.turn()),
        Character::Frog => {
            |state, cell| -Mark::BOTH.iter().map(|&it| neighbours(state, cell, it)).sum::<isize>()
        }
        Character::Bear => |state, cell| neighbours(state, cell, state.turn().opponent()),
        Character::Panda => |state, cell| -threats(state, cell, |_| true),
        Character::Wolf => |state, cell| threats(state, cell, |_| true),
        Character::Monkey => |state, cell| {
            threats(state, cell, |it| it != Urgency::Now)
                - threats(state, cell, |it| it == Urgency::Now)
        },
        Character::Tiger => |state, cell| -(cell.distance(state.rules().centre()) as isize),
        _ => return None,
    })
}

/// The rating that its taste loses in matches on 15×15. It thinks that much higher to make up for it.
pub(super) const fn cost_of_taste(character: Character) -> i16 {
    match character {
        Character::Mouse => -100,
        Character::Panda | Character::Wolf | Character::Monkey | Character::Tiger => 110,
        _ => 0,
    }
}

fn neighbours(state: &GameState, cell: Cell, mark: Mark) -> isize {
    state.marks().filter(|&(other, owner)| owner == mark && other.distance(cell) == 1).count()
        as isize
}

fn threats(state: &GameState, cell: Cell, counts: fn(Urgency) -> bool) -> isize {
    state.after(cell).threats_of(state.turn()).iter().filter(|it| counts(it.urgency)).count()
        as isize
}
