//! Which games of a database pass through a position, and what was played there.

use std::cmp::Reverse;

use super::packed_moves::{PackedMoves, Stone};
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

struct Target {
    state: GameState,
    mark_count: usize,
    symmetries: Vec<Symmetry>,
    /// For each stone, the symmetries that take it onto one of the position's.
    fits: Vec<Symmetries>,
}

impl Target {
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
                if let Some(mark) = state.mark_at(symmetry.apply(cell)) {
                    fits[Stone::new(cell, mark).index()] |= 1 << bit;
                }
            }
        }
        Self { state: state.clone(), mark_count: state.marks().count(), symmetries, fits }
    }

    /// After how many of its stones a game is in the position, and under which symmetries.
    fn by_marks(&self, packed: &PackedMoves) -> Option<(usize, Symmetries)> {
        let stones =
            packed.stones.get(..self.mark_count).filter(|_| packed.set_up <= self.mark_count)?;
        let narrowed = |fitting: Symmetries, stone: &Stone| {
            Some(fitting & self.fits[stone.index()]).filter(|&it| it != 0)
        };
        let fitting = stones.iter().try_fold(Symmetries::MAX, narrowed)?;
        let next = packed.stones.get(self.mark_count).map(|stone| stone.mark());
        let turn = next.or(stones[packed.set_up..].last().map(|last| last.mark().opponent()));
        turn.is_none_or(|turn| turn == self.state.turn()).then_some((self.mark_count, fitting))
    }

    /// The same for a game whose marks are not all of its position. It must begin on the empty board.
    fn by_replay(&self, packed: &PackedMoves) -> Option<(usize, Symmetries)> {
        let first = packed.stones.first().filter(|_| packed.set_up == 0)?.mark();
        let reached_after = |symmetry: &Symmetry| {
            let mut state = GameState::begun_by(first, self.state.rules());
            let mut cells = packed.stones.iter().map(|stone| symmetry.apply(stone.cell()));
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
        let bits = (0..reached.len()).filter(|&bit| reached[bit] == Some(count));
        Some((count, bits.map(|bit| 1 << bit).sum()))
    }

    /// Of a move's images, the one furthest up and then to the right, as openings are written.
    fn image(&self, cell: Cell, fitting: Symmetries) -> Option<Cell> {
        let bits = (0..self.symmetries.len()).filter(|bit| fitting >> bit & 1 == 1);
        bits.map(|bit| self.symmetries[bit].apply(cell)).max_by_key(|it| (it.row(), it.column()))
    }
}

impl GamesFromHere {
    /// Looks through the main lines of `games`, each of which comes with an index of the caller's.
    pub fn find<'a>(
        state: &GameState,
        games: impl IntoIterator<Item = (usize, &'a Summary)>,
    ) -> Self {
        let target = Target::new(state);
        let rules = state.rules();
        // By the next stone, and last for the games that end here.
        let mut by_stone: Vec<Option<Continuation>> = vec![None; Stone::COUNT + 1];
        // Most games that play a stone fit under the same symmetries, so its last image is kept.
        let mut images: Vec<(Symmetries, Option<Cell>)> = vec![(0, None); Stone::COUNT];
        let (mut under_other_rules, mut is_rule_assumed) = (0, false);
        for (index, game) in games {
            let Summary { rules: own, packed, outcome, .. } = game;
            if *own != rules {
                let is_akin = own.rule().is_in_a_row()
                    && rules.rule().is_in_a_row()
                    && own.with_rule(rules.rule()) == Ok(rules);
                under_other_rules += usize::from(is_akin && target.by_marks(packed).is_some());
                continue;
            }
            let found = match rules.rule() {
                Rule::Vanishing => target.by_replay(packed),
                Rule::Ultimate => target.by_marks(packed).and_then(|_| target.by_replay(packed)),
                _ => target.by_marks(packed),
            };
            let Some((count, fitting)) = found else { continue };
            is_rule_assumed |= game.is_rule_assumed;
            let cell = packed.stones.get(count).and_then(|next| {
                let known = &mut images[next.index()];
                if known.0 != fitting {
                    *known = (fitting, target.image(next.cell(), fitting));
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
            entry.games.push(Passage { game: index, played: count - packed.set_up });
        }
        let mut moves: Vec<Continuation> = by_stone.into_iter().flatten().collect();
        let place = |it: &Continuation| it.cell.map(|cell| (cell.column(), cell.row()));
        moves.sort_by_key(|it| (it.cell.is_none(), Reverse(it.games.len()), place(it)));
        Self { moves, under_other_rules, is_rule_assumed }
    }
}
