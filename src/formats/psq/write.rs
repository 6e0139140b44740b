//! Writes a match's main line as psq, and says what that leaves out.

use super::league::{self, League, Length};
use super::lines::LINE_LENGTH;
use super::players;
use crate::formats::error::RecordError;
use crate::formats::format::Omission;
use crate::formats::sgf::main_line::given_moves;
use crate::formats::sgf::moves::{move_count, read_move};
use crate::formats::sgf::tree::{Node, Tree};
use crate::formats::sgf::write::write_match;
use crate::formats::sgf::{keys, result};
use crate::game::Match;
use crate::rules::{Cell, Ending, Mark, Move, Outcome, Rule, Variant};

pub fn write(game: &Match) -> Result<String, RecordError> {
    let start = game.start();
    let moves: Vec<Move> = game.turns_to(game.main_end()).map(|turn| turn.played).collect();
    let rules = start.rules();
    if !rules.rule().is_in_a_row() {
        return Err(RecordError::PsqRule(rules.rule()));
    }
    if rules.k() != LINE_LENGTH {
        return Err(RecordError::PsqLineLength(rules.k()));
    }
    if start.marks().next().is_some() {
        return Err(RecordError::PsqSetUp);
    }
    let mut after_pass = moves.iter().skip_while(|&&played| played != Move::Pass);
    if start.turn() != Mark::X || after_pass.any(|played| played.cell().is_some()) {
        return Err(RecordError::PsqTurnOrder);
    }
    let cells: Vec<Cell> = moves.iter().filter_map(|played| played.cell()).collect();
    // Given moves are those before the first that took any time.
    let given = game.given.max(game.opening_length(game.main_end()));
    let given = moves[..given].iter().filter(|played| played.cell().is_some()).count();
    let tree = write_match(game);
    let (settings, mut footer) = players::write(tree.root());
    let mut lines = vec![format!("Piskvorky {}x{}, {settings}", rules.width(), rules.height())];
    let mut nodes = tree.main_line().filter(|node| move_count(node) > 0);
    let mut first_timed = None;
    for (index, &cell) in cells.iter().enumerate() {
        let time = nodes.next().and_then(|node| node.value(keys::TIME)?.parse::<i64>().ok());
        let time =
            time.filter(|_| index >= given).unwrap_or(i64::from(given > 0 && index == given));
        first_timed = first_timed.or((time != 0).then_some(index));
        let (x, y) = (cell.column() + 1, rules.row_from_top(cell) + 1);
        lines.push(format!("{x},{y},{time}"));
    }
    let length = Length { moves: cells.len(), given: first_timed.unwrap_or(0) };
    let outcome = result::read(tree.root()).map(|result| result.outcome);
    league::restate(&mut footer, rules.rule(), outcome, length);
    Ok(lines.into_iter().chain(footer).map(|line| line + "\r\n").collect())
}

pub fn omissions(game: &Match) -> Vec<Omission> {
    let (tree, rules) = (&write_match(game), game.rules());
    let on_board = game.state_at(game.main_end()).result().map(|result| result.outcome);
    let footer = players::write(tree.root()).1;
    let league = League::of_footer(&footer).filter(|league| league.rule == rules.rule());
    let length = Length { moves: tree.main_line().map(move_count).sum(), given: given_moves(tree) };
    let in_league = league.as_ref().and_then(|league| league.outcome(length));
    let has_note = |node: &Node| node.properties().any(|it| keys::NOTES.contains(&it.name));
    let is_pass = |node: &Node| matches!(read_move(node, rules), Ok(Some((_, Move::Pass))));
    let has = |omission: &Omission| match omission {
        Omission::Variations => tree.0.iter().any(|node| node.children.len() > 1),
        Omission::Comments => tree.0.iter().any(has_note),
        Omission::ExactRule => rules.is_exact() && league.is_none(),
        Omission::CaroRule => rules.rule() == Rule::Caro,
        Omission::Details => {
            has_details(tree, on_board.or(in_league)) || tree.main_line().any(is_pass)
        }
        Omission::Undone => tree.root().value(keys::UNDONE).is_some(),
    };
    Omission::ALL.iter().copied().filter(has).collect()
}

fn has_details(tree: &Tree, on_board: Option<Outcome>) -> bool {
    let root = tree.root();
    let has = |name: &str| root.value(name).is_some();
    let names = keys::NAMES.map(|key| root.one_line(key).unwrap_or_default());
    let is_named_by_players =
        root.one_line("GN") == Some(names.join(" – ")) || (has(keys::FOOTER) && !has("PB"));
    let replay_shows_result = result::read(root).is_some_and(|stated| {
        Some(stated.outcome) == on_board && matches!(stated.ending, Ending::Unstated | Ending::Foul)
    });
    ["DT", "EV", "RO", "PC", "SO", "BR", "WR", "ON", keys::OPENING].into_iter().any(has)
        || has("PB") != has("PW")
        || (has("GN") && !is_named_by_players)
        || (has("RE") && !replay_shows_result)
        || tree.main_line().any(|node| node.has(keys::CHOICE))
}
