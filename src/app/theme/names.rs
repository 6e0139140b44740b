//! What players, boards and results are called.

use tictactree::{Estimate, GameResult, Mark, Move, Outcome, Player, Rules, Value};

use super::localization::Localization;
use crate::app::services::phrase::{Phrase, phrase};

pub fn player(player: Player) -> Phrase {
    phrase(format!("player-{}", player.name()))
}

/// `5 × 5, 4 in a row`
pub fn board(rules: Rules) -> Phrase {
    phrase("board-name")
        .count("width", rules.width())
        .count("height", rules.height())
        .count("k", rules.k())
}

pub fn rule(rules: Rules) -> Phrase {
    let fills_a_side = rules.k() == rules.width().max(rules.height());
    let key = if fills_a_side {
        "rule-plain"
    } else if rules.is_exact() {
        "rule-exact"
    } else {
        "rule-or-more"
    };
    phrase(key).count("k", rules.k())
}

pub fn outcome(outcome: Option<Outcome>) -> Phrase {
    match outcome {
        Some(Outcome::Win(mark)) => phrase("mark-wins").with("mark", mark),
        Some(Outcome::Draw) => phrase("draw"),
        None => phrase("unfinished"),
    }
}

/// Why a game ended: `O resigned`.
pub fn ending(result: GameResult) -> Phrase {
    let loser = result.winner().map_or(Mark::X, Mark::opponent);
    phrase(format!("ending-{}", result.ending)).with("loser", loser)
}

pub fn played(played: Move) -> Phrase {
    match played {
        Move::Place(cell) => phrase("verbatim").with("text", cell),
        other => phrase(format!("move-{other}")),
    }
}

/// `20,866 nodes`, or `over 20,866 nodes` while they are still being counted.
pub fn nodes(text: &Localization, nodes: u64, is_finished: bool) -> Phrase {
    let key = if is_finished { "nodes-count" } else { "nodes-at-least" };
    phrase(key).count("count", nodes as usize).with("nodes", text.number(nodes))
}

pub fn level_of(mark: Mark) -> &'static str {
    if mark == Mark::X { "MAX" } else { "MIN" }
}

/// A player counts moves of one side, not plies.
pub fn moves_in(plies: usize, value: Value) -> usize {
    if value == Value::Win { plies.div_ceil(2) } else { plies / 2 }
}

pub fn percent(estimate: Estimate) -> usize {
    (100.0 * estimate.share()).round() as usize
}

/// `Win in 3`, `Draw` or `About 62%`.
pub fn prospects(value: Value, plies: Option<usize>, estimate: Estimate) -> Phrase {
    match (value, plies) {
        (Value::Unknown, _) => phrase("value-estimate").count("percent", percent(estimate)),
        (_, Some(plies)) => {
            phrase(format!("value-{value}-in")).count("moves", moves_in(plies, value))
        }
        (_, None) => phrase(format!("value-{value}")),
    }
}
