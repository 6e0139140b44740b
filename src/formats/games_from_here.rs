//! Which games of a database pass through a position, and what was played there.

use std::cmp::Reverse;

use super::course::{Course, Stone};
use super::summary::Summary;
use crate::game::Standing;
use crate::rules::{Cell, GameState, Rule, Symmetry, Variant};

/// A game that passes through a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Passage {
    /// The index that came with its summary.
    pub game: usize,
    /// How many marks had been played by then.
    pub played: usize,
}

/// One move, and the games in which it was played.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Continuation {
    /// The move as it lies in the position that was asked about; `None` for games that end there.
    pub cell: Option<Cell>,
    /// The results for the side to move. Unfinished games have none.
    pub standing: Standing,
    /// In the order in which they were given.
    pub games: Vec<Passage>,
}

/// The games that pass through a position, by any order of moves and in any rotation or reflection.
///
/// ```
/// use tictactree::formats::{Catalogue, Collection, GamesFromHere};
/// use tictactree::{Control, GameState, Rules};
///
/// let file = Collection::parse(b"(;RE[B+];B[hh];W[hg])(;RE[W+];B[hh];W[gh])")?;
/// let catalogue = Catalogue::new(&file, &Control::new());
/// let here = GameState::set_up(Rules::GOMOKU, [("h8".parse()?, tictactree::Mark::X)], tictactree::Mark::O)?;
/// let found = GamesFromHere::find(&here, catalogue.summaries());
/// assert_eq!((found.moves[0].cell, found.moves[0].games.len()), (Some("h9".parse()?), 2));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct GamesFromHere {
    /// The most played first. Moves that are mirror images here count as one.
    pub moves: Vec<Continuation>,
    /// How many more games have the same marks under another rule. Their results would mislead.
    pub under_other_rules: usize,
    /// Whether the rule of any game that is counted is a guess.
    pub is_rule_assumed: bool,
}

/// A set of the board's symmetries, one bit for each.
type Symmetries = u8;

struct Sought {
    state: GameState,
    mark_count: usize,
    symmetries: Vec<Symmetry>,
    /// For each stone, the symmetries that take it onto one of the position's.
    fits: Vec<Symmetries>,
}

impl Sought {
    fn new(state: &GameState) -> Self {
        let rules = state.rules();
        // Marks fall only downwards.
        let is_sound = |symmetry: &Symmetry| {
            rules.rule() != Rule::Gravity
                || rules.cells().all(|cell| symmetry.apply(cell).row() == cell.row())
        };
        let symmetries: Vec<Symmetry> = Symmetry::all(rules).filter(is_sound).collect();
        let mut fits = vec![0; Stone::COUNT];
        for (bit, symmetry) in symmetries.iter().enumerate() {
            for cell in rules.cells() {
                state
                    .mark_at(symmetry.apply(cell))
                    .inspect(|&mark| fits[Stone::new(cell, mark).index()] |= 1 << bit);
            }
        }
        Self { state: state.clone(), mark_count: state.marks().count(), symmetries, fits }
    }

    /// After how many of its stones a game is in the position, and under which symmetries.
    fn in_course(&self, course: &Course) -> Option<(usize, Symmetries)> {
        let stones =
            course.stones.get(..self.mark_count).filter(|_| course.set_up <= self.mark_count)?;
        let narrowed = |fitting: Symmetries, stone: &Stone| {
            Some(fitting & self.fits[stone.index()]).filter(|&it| it != 0)
        };
        let fitting = stones.iter().try_fold(Symmetries::MAX, narrowed)?;
        let next = course.stones.get(self.mark_count).map(|stone| stone.mark());
        let turn = next.or(stones[course.set_up..].last().map(|last| last.mark().opponent()));
        turn.is_none_or(|turn| turn == self.state.turn()).then_some((self.mark_count, fitting))
    }

    /// The same for a game whose marks are not all of its position. It must begin on the empty board.
    fn by_replay(&self, course: &Course) -> Option<(usize, Symmetries)> {
        let first = course.stones.first().filter(|_| course.set_up == 0)?.mark();
        let reached_after = |symmetry: &Symmetry| {
            let mut state = GameState::begun_by(first, self.state.rules());
            let mut cells = course.stones.iter().map(|stone| symmetry.apply(stone.cell()));
            for count in 0.. {
                if count >= self.mark_count
                    && state.to_string() == self.state.to_string()
                    && state.turn() == self.state.turn()
                {
                    return Some(count);
                }
                state.apply(cells.next()?.into()).ok()?;
            }
            None
        };
        let reached: Vec<Option<usize>> = self.symmetries.iter().map(reached_after).collect();
        let count = *reached.iter().flatten().min()?;
        Some((
            count,
            (0..reached.len()).filter(|&bit| reached[bit] == Some(count)).map(|bit| 1 << bit).sum(),
        ))
    }

    /// Of a move's images, the one furthest up and then to the right, as openings are written.
    fn image(&self, cell: Cell, fitting: Symmetries) -> Option<Cell> {
        let symmetries =
            self.symmetries.iter().enumerate().filter(|(bit, _)| fitting >> bit & 1 == 1);
        symmetries
            .map(|(_, symmetry)| symmetry.apply(cell))
            .max_by_key(|image| (image.row(), image.column()))
    }
}

impl GamesFromHere {
    /// Looks through the main lines of `games`, each of which comes with an index of the caller's.
    pub fn find<'a>(
        state: &GameState,
        games: impl IntoIterator<Item = (usize, &'a Summary)>,
    ) -> Self {
        let sought = Sought::new(state);
        let rules = state.rules();
        // By the next stone, and last for the games that end here.
        let mut by_stone: Vec<Option<Continuation>> = vec![None; Stone::COUNT + 1];
        // Most games that play a stone fit under the same symmetries, so its last image is kept.
        let mut images: Vec<(Symmetries, Option<Cell>)> = vec![(0, None); Stone::COUNT];
        let (mut under_other_rules, mut is_rule_assumed) = (0, false);
        for (index, Summary { rules: own, is_rule_assumed: is_guess, course, outcome, .. }) in games
        {
            if *own != rules {
                let is_akin = own.rule().is_in_a_row()
                    && rules.rule().is_in_a_row()
                    && own.with_rule(rules.rule()) == Ok(rules);
                under_other_rules += usize::from(is_akin && sought.in_course(course).is_some());
                continue;
            }
            let found = match rules.rule() {
                Rule::Vanishing => sought.by_replay(course),
                Rule::Ultimate => sought.in_course(course).and_then(|_| sought.by_replay(course)),
                _ => sought.in_course(course),
            };
            let Some((count, fitting)) = found else { continue };
            is_rule_assumed |= is_guess;
            let cell = course.stones.get(count).and_then(|next| {
                let known = &mut images[next.index()];
                if known.0 != fitting {
                    *known = (fitting, sought.image(next.cell(), fitting));
                }
                known.1
            });
            let slot = cell.map_or(Stone::COUNT, |cell| Stone::new(cell, state.turn()).index());
            let entry = by_stone[slot].get_or_insert_with(|| Continuation {
                cell,
                standing: Standing::default(),
                games: Vec::new(),
            });
            outcome.inspect(|&outcome| entry.standing.add(outcome, state.turn()));
            entry.games.push(Passage { game: index, played: count - course.set_up });
        }
        let mut moves: Vec<Continuation> = by_stone.into_iter().flatten().collect();
        moves.sort_by_key(|it| {
            (
                it.cell.is_none(),
                Reverse(it.games.len()),
                it.cell.map(|cell| (cell.column(), cell.row())),
            )
        });
        Self { moves, under_other_rules, is_rule_assumed }
    }
}
