//! `RE`: who won, and why.

use super::keys;
use super::tree::Node;
use crate::rules::{Ending, GameResult, Mark, Outcome};

pub fn outcome_text(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Win(Mark::X) => "B+",
        Outcome::Win(Mark::O) => "W+",
        Outcome::Draw => "0",
    }
}

/// `None` for `Void`, `?` and whatever else names no result.
fn parse(text: &str) -> Option<GameResult> {
    let text = text.to_lowercase().replace(' ', "");
    let (winner, reason) = text.split_once('+').unwrap_or((&text, ""));
    let winner = match winner {
        "b" | "black" | "1-0" => Mark::X,
        "w" | "white" | "0-1" => Mark::O,
        "0" | "d" | "draw" | "jigo" | "1/2-1/2" => return Some(GameResult::draw(Ending::Unstated)),
        _ => return None,
    };
    let ending = match reason {
        "r" | "resign" | "resignation" => Ending::Resignation,
        "t" | "time" | "timeout" => Ending::Time,
        "f" | "forfeit" | "foul" => Ending::Foul,
        _ => Ending::Unstated,
    };
    Some(GameResult::win(winner, ending))
}

/// The result that the root states.
pub fn read(root: &Node) -> Option<GameResult> {
    let stated = parse(&root.value("RE")?)?;
    let ending = root.value(keys::ENDING).and_then(|name| name.parse().ok());
    let ending = ending.filter(|_| stated.ending == Ending::Unstated);
    Some(GameResult { ending: ending.unwrap_or(stated.ending), ..stated })
}

/// States `result`. `on_board` is what the board shows by itself, which needs no reason given.
pub fn write(root: &mut Node, result: Option<GameResult>, on_board: Option<GameResult>) {
    let text = result.map(|result| {
        let reason = match result.ending {
            _ if result.outcome == Outcome::Draw => "",
            Ending::Resignation => "R",
            Ending::Time => "T",
            Ending::Foul => "F",
            _ => "",
        };
        format!("{}{reason}", outcome_text(result.outcome))
    });
    let is_implied = result == on_board || result == text.as_deref().and_then(parse);
    root.set("RE", text);
    root.set(keys::ENDING, result.filter(|_| !is_implied).map(|result| result.ending.name()));
}
