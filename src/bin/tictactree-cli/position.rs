//! The flags that describe a position.

use tictactree::{GameState, Mark, Match, Move, Position, PositionError, Rules};

use crate::failure::Failure;
use crate::output;
use crate::rule::Rule;

#[derive(clap::Args)]
pub struct PositionFlags {
    /// Width, height and line length, as in 6x5k4 [default: 3x3k3, or the position's size]
    #[arg(long, value_name = "WxHkK")]
    pub board: Option<Rules>,
    /// What wins [default: freestyle]
    #[arg(long, ignore_case = true)]
    rule: Option<Rule>,
    /// The same as --rule standard
    #[arg(long)]
    exact: bool,
    /// Rows from the top, as in o.x/x../xoo
    #[arg(long, value_name = "ROWS", allow_hyphen_values = true)]
    position: Option<String>,
    /// The side to move before any --moves; with it, --position may have any counts
    #[arg(long, value_name = "x|o", value_parser = mark)]
    turn: Option<Mark>,
    /// Moves to play first, as in "b2 a1 pass c3"
    #[arg(long, value_name = "MOVES")]
    moves: Option<String>,
}

/// The mark that a symbol in a position stands for.
fn mark_of(symbol: char) -> Option<Mark> {
    match symbol {
        'x' | 'X' | '×' | '✕' | 'х' | 'Х' => Some(Mark::X),
        'o' | 'O' | '0' | 'о' | 'О' => Some(Mark::O),
        _ => None,
    }
}

fn mark(text: &str) -> Result<Mark, &'static str> {
    text.trim().parse().ok().and_then(mark_of).ok_or("expected x or o")
}

/// Reads rows with any numbers of marks.
fn set_up(rows: &str, rules: Rules, turn: Mark) -> Result<Position, PositionError> {
    let implied = Position::implied_rules(rows)?;
    let (width, height) = (implied.width(), implied.height());
    if (width, height) != (rules.width(), rules.height()) {
        return Err(PositionError::Size { width, height, rules });
    }
    // The rows are well formed, so whatever is neither a mark nor an empty cell is layout.
    let rows = rows.replace('…', "...");
    let symbols = rows.chars().filter(|&it| mark_of(it).is_some() || ".-_·".contains(it));
    let marks = rules.cells().zip(symbols).filter_map(|(cell, it)| Some((cell, mark_of(it)?)));
    Position::set_up(rules, marks, turn)
}

impl PositionFlags {
    pub fn rule(&self) -> Result<Rule, Failure> {
        match (self.rule, self.exact) {
            (None | Some(Rule::Standard), true) => Ok(Rule::Standard),
            (Some(rule), true) => {
                Err(Failure::bad_input(format!("--exact contradicts --rule {rule}")))
            }
            (rule, false) => Ok(rule.unwrap_or_default()),
        }
    }

    fn start(&self, rule: Rule) -> Result<Position, PositionError> {
        let rules = rule.on(match (self.board, &self.position) {
            (Some(board), _) => board,
            (None, Some(rows)) => Position::implied_rules(rows)?,
            (None, None) => rule.usual_board(),
        });
        match (&self.position, self.turn) {
            (Some(rows), Some(turn)) => set_up(rows, rules, turn),
            (Some(rows), None) => Position::parse(rows, rules),
            (None, turn) => Position::set_up(rules, [], turn.unwrap_or(Mark::X)),
        }
    }

    /// The position after any `--moves`.
    pub fn position(&self) -> Result<Position, Failure> {
        let start = self.start(self.rule()?).map_err(|error| {
            Failure::bad_input(match error {
                PositionError::Counts { .. } => format!("{error}; --turn allows any counts"),
                PositionError::PlayedOn(winner) if self.turn.is_some() => {
                    format!("{winner} has already won, so it cannot be {winner}'s turn")
                }
                _ => error.to_string(),
            })
        })?;
        let moves = Move::parse_list(self.moves.as_deref().unwrap_or(""));
        let game = Match::from_moves(start, &moves.map_err(Failure::bad_input)?);
        in_a_row(game.map_err(Failure::bad_input)?.state()).cloned()
    }

    /// The position, for a command that has to find a move in it.
    pub fn unfinished_position(&self) -> Result<Position, Failure> {
        let position = self.position()?;
        match position.outcome() {
            Some(_) => Err(Failure::bad_input(format!(
                "the game is over: {}",
                output::result(position.outcome()).1
            ))),
            None => Ok(position),
        }
    }
}

pub fn in_a_row(state: &GameState) -> Result<&Position, Failure> {
    state.position().ok_or_else(|| Failure::bad_input("this command is only for k in a row"))
}
