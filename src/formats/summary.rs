//! What a list of games shows of one. A plain game needs no `Match` for that.

use super::packed_moves::PackedMoves;
use super::sgf::moves::{mark_of, point};
use super::sgf::tree::Tree;
use super::sgf::{keys, result, root};
use super::transcript::Transcript;
use crate::game::{Details, Match};
use crate::rules::{Cell, Mark, Outcome, Position, Rule, Rules};

/// With any of these, the main line is more than stones in turn from the empty board.
const SPECIAL: [&str; 7] =
    ["AB", "AW", "AE", keys::UNDONE, keys::OLD_MAIN_LINE, keys::CHOICE, keys::CHOICES];

/// One game of a [`Catalogue`](crate::formats::Catalogue).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Summary {
    /// The players, the event and the date.
    pub details: Details,
    /// The board, and the rule that is stated or assumed.
    pub rules: Rules,
    /// Whether the rule is a guess.
    pub is_rule_assumed: bool,
    /// The number of moves in the main line.
    pub moves: usize,
    /// What the board shows, or else what the file says.
    pub outcome: Option<Outcome>,
    pub(super) packed: PackedMoves,
}

/// A game of stones in turn from the empty board. If it states no rule, it is replayed as freestyle.
#[derive(Clone)]
pub(super) struct Plain {
    pub summary: Summary,
    pub lacks_rule: bool,
    recorded: Option<Outcome>,
}

impl Summary {
    /// The summary of `game`'s main line.
    pub fn of(game: &Match) -> Self {
        Self {
            details: game.details().clone(),
            rules: game.rules(),
            is_rule_assumed: game.is_rule_assumed(),
            moves: game.number_of(game.main_end()),
            outcome: game.result().map(|result| result.outcome),
            packed: PackedMoves::of(game),
        }
    }
}

impl Plain {
    /// Whether the board shows another result than the file states.
    pub fn is_contradicted(&self) -> bool {
        self.recorded.is_some_and(|recorded| Some(recorded) != self.summary.outcome)
    }

    /// The summary under `rule`; `None` if that takes a full replay.
    pub fn under(self, rule: Rule) -> Option<Summary> {
        let Summary { details, rules, packed, .. } = &self.summary;
        if rules.rule() == rule {
            return Some(self.summary);
        }
        let cells = packed.stones.iter().map(|stone| Some(stone.cell()));
        let rules = rules.with_rule(rule).ok()?;
        Some(Self::replayed(rules, true, cells, details.clone(), self.recorded)?.summary)
    }

    /// `None` unless every one of `cells` is known, and legal under `rules`.
    fn replayed(
        rules: Rules,
        lacks_rule: bool,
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
        let (moves, packed) = (position.mark_count(), PackedMoves::new(stones, 0));
        let summary =
            Summary { details, rules, is_rule_assumed: lacks_rule, moves, outcome, packed };
        Some(Self { summary, lacks_rule, recorded })
    }

    pub fn of_transcript(game: &Transcript) -> Option<Self> {
        let rules = game.rule.map_or(Ok(game.board), |rule| game.board.with_rule(rule)).ok()?;
        let cells = game.moves.iter().map(|played| played.cell());
        Self::replayed(rules, game.rule.is_none(), cells, game.details.clone(), game.recorded)
            .filter(|_| game.fault.is_none())
    }

    pub fn of_tree(tree: &Tree) -> Option<Self> {
        let root = tree.root();
        let (rules, lacks_rule) = root::rules_of(root).ok()?;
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
        let recorded = result::read(root).map(|result| result.outcome);
        let mut game = Self::replayed(rules, lacks_rule, cells, root.details(), recorded)?;
        game.summary.is_rule_assumed |= root::states_a_guess(root);
        Some(game)
    }
}
