//! What a list of games shows of one. A plain game needs no `Match` for that.

use super::course::Course;
use super::sgf::moves::{mark_of, point};
use super::sgf::tree::Tree;
use super::sgf::{keys, result, root};
use super::transcript::Transcript;
use crate::game::{Details, Match};
use crate::rules::{Cell, Mark, Outcome, Position, Rules};

/// With any of these, the main line is more than stones in turn from the empty board.
const SPECIAL: [&str; 6] = ["AB", "AW", "AE", keys::UNDONE, keys::OLD_MAIN_LINE, keys::CHOICE];

/// One game of a [`Catalogue`](crate::formats::Catalogue).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Summary {
    /// The players, the event and the date.
    pub details: Details,
    /// The board, and the rule that is stated or assumed.
    pub rules: Rules,
    /// The number of moves in the main line.
    pub moves: usize,
    /// What the board shows, or else what the file says.
    pub outcome: Option<Outcome>,
    pub(super) course: Course,
}

impl Summary {
    /// The summary of `game`'s main line.
    pub fn of(game: &Match) -> Self {
        Self {
            details: game.details().clone(),
            rules: game.rules(),
            moves: game.number_of(game.main_end()),
            outcome: game.result().map(|result| result.outcome),
            course: Course::of(game),
        }
    }

    /// `None` unless every one of `cells` is known, and legal under `rules`.
    fn replayed(
        rules: Rules,
        cells: impl Iterator<Item = Option<Cell>>,
        details: Details,
        recorded: Option<Outcome>,
    ) -> Option<Self> {
        let mut position = rules.rule().is_in_a_row().then(|| Position::new(rules))?;
        let mut stones = Vec::with_capacity(rules.area());
        for cell in cells {
            stones.push((cell?, position.turn()));
            position.play(cell?).ok()?;
        }
        let outcome =
            position.outcome().or(recorded).or_else(|| position.is_dead().then_some(Outcome::Draw));
        Some(Self {
            details,
            rules,
            moves: position.mark_count(),
            outcome,
            course: Course::new(stones, 0),
        })
    }

    pub(super) fn of_plain_transcript(game: &Transcript) -> Option<Self> {
        let rules = game.rule.map_or(Ok(game.board), |rule| game.board.with_rule(rule)).ok()?;
        let cells = game.moves.iter().map(|played| played.cell());
        Self::replayed(rules, cells, game.details.clone(), game.recorded)
            .filter(|_| game.fault.is_none())
    }

    pub(super) fn of_plain_tree(tree: &Tree) -> Option<Self> {
        let root = tree.root();
        let rules = root::rules_of(root).ok()?;
        let mut mover = Mark::O;
        let mut has_size = false;
        let properties = tree.main_line().flat_map(|node| node.properties());
        let cells = properties.filter_map(|property| match mark_of(property.name) {
            Some(mark) => {
                mover = mover.opponent();
                let text = property.text[1..].strip_prefix('[')?.strip_suffix(']')?;
                Some(point(rules, text).ok().filter(|_| mark == mover))
            }
            None if property.name == "SZ" => {
                (std::mem::replace(&mut has_size, true) || !root.has("SZ")).then_some(None)
            }
            None => SPECIAL.contains(&property.name).then_some(None),
        });
        Self::replayed(
            rules,
            cells,
            root.details(),
            result::read(root).map(|result| result.outcome),
        )
    }
}
