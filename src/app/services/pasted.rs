//! Reads pasted text as a game.

use tictactree::{Collection, GameState, Match, Move, Origin, RecordError, Rule, Rules};

use super::explain::Explain;
use super::phrase::Phrase;

pub enum PastedGames {
    File(Collection),
    /// A position or a list of moves.
    SetUp(Box<Match>),
}

/// A position or a list of moves keeps `rules` if it fits them.
pub fn read(text: &str, rules: Rules) -> Result<PastedGames, Phrase> {
    match Collection::parse(text.as_bytes()) {
        Ok(games) => return Ok(PastedGames::File(games)),
        Err(RecordError::UnknownFormat | RecordError::Empty) => {}
        Err(error) => return Err(error.explain()),
    }
    // Every cell's name has a digit other than 0, and no row of a position has.
    let rows = text.split('@').next().unwrap_or_default();
    let has_cells = rows.contains(|symbol| ('1'..='9').contains(&symbol));
    let mut game = if has_cells { read_moves(text, rules) } else { read_position(text, rules) }?;
    game.set_origin(Origin::SetUp);
    Ok(PastedGames::SetUp(Box::new(game)))
}

fn read_moves(text: &str, rules: Rules) -> Result<Match, Phrase> {
    let moves = Move::parse_list(text).map_err(|error| error.explain())?;
    let fits = |rules: &Rules| moves.iter().filter_map(|it| it.cell()).all(|it| rules.contains(it));
    let rules = [rules, Rules::GOMOKU].into_iter().find(fits).unwrap_or(rules);
    Match::from_moves(GameState::new(rules), &moves).map_err(|error| error.explain())
}

fn read_position(text: &str, rules: Rules) -> Result<Match, Phrase> {
    let implied =
        GameState::implied_rules(text, Rule::Freestyle).map_err(|error| error.explain())?;
    let size = |rules: Rules| (rules.width(), rules.height());
    // Only these two games write something after their rows.
    let with_suffix =
        [Rules::VANISHING, Rules::ULTIMATE].into_iter().filter(|_| text.contains('@'));
    let rules = with_suffix.chain([rules]).find(|&it| size(it) == size(implied)).unwrap_or(implied);
    GameState::parse(text, rules).map(Match::starting_at).map_err(|error| error.explain())
}
