//! Reads pasted text as a game.

use tictactree::formats::{Collection, Decoding, RecordError, TextDiagram};
use tictactree::game::Origin;
use tictactree::support::Charset;
use tictactree::{GameState, Match, Move, Rule, Rules};

use super::explain::Explain;
use super::phrase::Phrase;
use super::settings::is_gomoku;

pub enum PastedGames {
    File(Collection),
    /// A position or a list of moves.
    SetUp(Box<Match>),
}

/// A position or a list of moves keeps `rules` if it fits them.
pub fn read(text: &str, rules: Rules) -> Result<PastedGames, Phrase> {
    match diagram_in(text) {
        Some(Ok(diagram)) => {
            let state = diagram.rules(rules).and_then(|rules| diagram.state(rules, None));
            let mut game = Match::starting_at(state.map_err(|error| error.explain())?);
            game.set_origin(Origin::SetUp);
            game.set_rule_assumed(is_gomoku(game.rules()) && !diagram.names_rule());
            Ok(PastedGames::SetUp(Box::new(game)))
        }
        // What is no good as a diagram may be good as something else.
        Some(Err(cause)) => read_notation(text, rules).map_err(|_| cause),
        None => read_notation(text, rules),
    }
}

/// A diagram in a comment of an SGF game does not count.
pub fn diagram_in(text: &str) -> Option<Result<TextDiagram, Phrase>> {
    let found = TextDiagram::find(text).filter(|_| !text.contains("(;"))?;
    Some(found.map_err(|error| error.explain()))
}

fn read_notation(text: &str, rules: Rules) -> Result<PastedGames, Phrase> {
    // A file's list is always on 15×15, so the board at hand comes first.
    let on_board = |moves: Vec<Move>| {
        !moves.is_empty() && moves.iter().filter_map(|it| it.cell()).all(|it| rules.contains(it))
    };
    let file = as_file(text);
    let is_several = file.as_ref().is_ok_and(|games| games.len() > 1);
    let moves = Move::parse_list_at(text, &GameState::new(rules)).ok().filter(|_| !is_several);
    if moves.is_some_and(on_board) {
        return set_up(read_moves(text, rules)?);
    }
    let names_board = text.split_whitespace().next().is_some_and(|it| it.parse::<Rules>().is_ok());
    match file {
        Ok(games) if is_several => return Ok(PastedGames::File(games)),
        // As Copy Moves writes them.
        Ok(games) if names_board => {
            let mut game = games.game(0).map_err(|error| error.explain())?;
            game.set_origin(Origin::SetUp);
            return Ok(PastedGames::SetUp(Box::new(game)));
        }
        Ok(_) if Move::parse_list(text).is_ok() => {}
        Ok(games) => return Ok(PastedGames::File(games)),
        Err(RecordError::UnknownFormat | RecordError::Empty) => {}
        Err(error) => return Err(error.explain()),
    }
    // Every cell's name has a digit other than 0, and no row of a position has.
    let rows = text.split('@').next().unwrap_or_default();
    let has_cells = rows.contains(|symbol| ('1'..='9').contains(&symbol));
    set_up(if has_cells { read_moves(text, rules) } else { read_position(text, rules) }?)
}

/// The text is decoded already, whatever charset it declares.
fn as_file(text: &str) -> Result<Collection, RecordError> {
    Collection::parse_with(
        text.as_bytes(),
        Decoding { charset: Some(Charset::UTF_8), language: None },
    )
}

/// Neither moves nor rows name their rule.
fn set_up(mut game: Match) -> Result<PastedGames, Phrase> {
    game.set_origin(Origin::SetUp);
    game.set_rule_assumed(is_gomoku(game.rules()));
    Ok(PastedGames::SetUp(Box::new(game)))
}

fn read_moves(text: &str, rules: Rules) -> Result<Match, Phrase> {
    let moves =
        Move::parse_list_at(text, &GameState::new(rules)).map_err(|error| error.explain())?;
    let fits = |rules: &Rules| moves.iter().filter_map(|it| it.cell()).all(|it| rules.contains(it));
    let rules = [rules, Rules::GOMOKU].into_iter().find(fits).unwrap_or(rules);
    Match::from_moves(GameState::new(rules), &moves).or_else(|error| {
        // Play that goes on after a line or a foul shows that another rule was in force.
        let game = as_file(text).and_then(|file| file.game(0));
        game.ok().filter(|_| is_gomoku(rules)).ok_or(error.explain())
    })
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
