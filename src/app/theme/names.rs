//! What players, boards and results are called.

use tictactree::{
    Computer, Details, Estimate, GameResult, Level, Mark, Move, Outcome, Player, Rule, Rules, Value,
};

use super::catalogue::Preset;
use crate::app::services::phrase::{Phrase, phrase};

pub fn player(player: Player) -> Phrase {
    match player {
        Player::Computer(Computer::Rated(rating)) => {
            let level = phrase(format!("player-{}", Level::nearest(rating)));
            phrase("player-rated").nest("level", level).with("rating", rating)
        }
        _ => phrase(format!("player-{}", player.name())),
    }
}

/// `Gomoku`, `5 × 5, 4 in a row` or `Gravity 5 × 5`
pub fn game(rules: Rules) -> Phrase {
    match (Preset::of(rules), rules.rule()) {
        (Some(preset), _) => phrase(preset.key()),
        (None, Rule::Freestyle | Rule::Standard) => board(rules),
        (None, _) => phrase("game-on-board")
            .nest("game", phrase(Preset::most_like(rules).key()))
            .count("width", rules.width())
            .count("height", rules.height()),
    }
}

/// `5 × 5, 4 in a row`
pub fn board(rules: Rules) -> Phrase {
    phrase("board-name")
        .count("width", rules.width())
        .count("height", rules.height())
        .count("k", rules.k())
}

/// The game in one line.
pub fn rule(rules: Rules) -> Phrase {
    let fills_a_side = rules.k() == rules.width().max(rules.height());
    let key = match rules.rule() {
        Rule::Ultimate => "rule-ultimate",
        Rule::Vanishing => "rule-vanishing",
        Rule::Gravity => "rule-gravity",
        Rule::Misere => "rule-misere",
        _ if fills_a_side => "rule-plain",
        _ if rules.is_exact() => "rule-exact",
        _ => "rule-or-more",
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

pub fn level_of(mark: Mark) -> &'static str {
    if mark == Mark::X { "MAX" } else { "MIN" }
}

/// A player counts the moves of the side that makes the last one, not plies.
pub fn moves_in(plies: usize) -> usize {
    plies.div_ceil(2)
}

pub fn percent(estimate: Estimate) -> usize {
    (100.0 * estimate.share()).round() as usize
}

/// `Win in 3`, `Draw` or `About 62%`.
pub fn prospects(value: Value, plies: Option<usize>, estimate: Estimate) -> Phrase {
    match (value, plies) {
        (Value::Unknown, _) => phrase("value-estimate").count("percent", percent(estimate)),
        (_, Some(plies)) => phrase(format!("value-{value}-in")).count("moves", moves_in(plies)),
        (_, None) => phrase(format!("value-{value}")),
    }
}

/// A game's own title. Where we signed it with the kinds of player, those are translated.
pub fn title(details: &Details) -> Option<Phrase> {
    match Mark::BOTH.map(|mark| details.name_of(mark).and_then(|name| name.parse().ok())) {
        [Some(x), Some(o)] => {
            Some(phrase("pair").nest("first", player(x)).nest("second", player(o)))
        }
        _ => details.title().map(|title| phrase("verbatim").with("text", title)),
    }
}
