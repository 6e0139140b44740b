//! The flags that describe a position.

use tictactree::formats::TextDiagram;
use tictactree::rules::{PositionError, RulesError};
use tictactree::{GameState, Mark, Match, Move, Rule, Rules};

use crate::failure::Failure;
use crate::{output, rule};

#[derive(clap::Args)]
pub struct BoardFlags {
    /// Width, height and line length, as in 6x5k4 [default: the position's size, or the rule's usual board]
    #[arg(long, value_name = "WxHkK", value_parser = board)]
    board: Option<String>,
    /// What wins [default: freestyle]
    #[arg(long, ignore_case = true, value_parser = rule::parser())]
    rule: Option<Rule>,
    /// The same as --rule standard
    #[arg(long)]
    exact: bool,
}

#[derive(clap::Args)]
pub struct PositionFlags {
    #[command(flatten)]
    board: BoardFlags,
    /// Rows from the top, as in o.x/x../xoo, or a text diagram. After an @, vanishing lists the marks oldest first, and ultimate names the board to play in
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

/// Checks a board, but keeps its text: the k that it may leave out depends on the rule.
pub fn board(text: &str) -> Result<String, RulesError> {
    text.parse::<Rules>().map(|_| text.to_owned())
}

impl BoardFlags {
    fn rule(&self) -> Result<Rule, Failure> {
        match (self.rule, self.exact) {
            (None | Some(Rule::Standard), true) => Ok(Rule::Standard),
            (Some(rule), true) => {
                Err(Failure::bad_input(format!("--exact contradicts --rule {rule}")))
            }
            (rule, false) => Ok(rule.unwrap_or(Rule::Freestyle)),
        }
    }

    fn board(&self) -> Result<Option<Rules>, Failure> {
        let rule = self.rule()?;
        self.board
            .as_ref()
            .map(|text| Rules::parse(text, rule))
            .transpose()
            .map_err(Failure::bad_input)
    }

    /// The board, or else the rule's usual one.
    pub fn rules(&self) -> Result<Rules, Failure> {
        Ok(self.board()?.unwrap_or(Rules::usual(self.rule()?)))
    }
}

impl PositionFlags {
    pub fn rule(&self) -> Result<Rule, Failure> {
        self.board.rule()
    }

    pub fn board(&self) -> Result<Option<Rules>, Failure> {
        self.board.board()
    }

    /// Whether the flags describe more than a board and a rule.
    pub fn is_given(&self) -> bool {
        self.position.is_some() || self.turn.is_some() || self.moves.is_some()
    }

    fn start(&self, board: Option<Rules>, rule: Rule) -> Result<GameState, PositionError> {
        self.start_from_rows(board, rule).or_else(|error| {
            let diagram = self.position.as_deref().and_then(TextDiagram::find).ok_or(error)??;
            let usual = board.unwrap_or(Rules::usual(rule));
            let own = diagram.rules(usual)?;
            let rules = if self.board.rule.is_some() || self.board.exact {
                own.with_rule(rule)?
            } else {
                own
            };
            match board {
                Some(board) if (board.width(), board.height()) != (own.width(), own.height()) => {
                    Err(PositionError::Size {
                        width: own.width(),
                        height: own.height(),
                        rules: board,
                    })
                }
                _ => diagram.state(rules, self.turn),
            }
        })
    }

    fn start_from_rows(
        &self,
        board: Option<Rules>,
        rule: Rule,
    ) -> Result<GameState, PositionError> {
        let rules = match (board, &self.position) {
            (Some(board), _) => board,
            (None, Some(rows)) => GameState::implied_rules(rows, rule)?,
            (None, None) => Rules::usual(rule),
        };
        match (&self.position, self.turn) {
            (Some(rows), Some(turn)) => GameState::parse_with_turn(rows, rules, turn),
            (Some(rows), None) => GameState::parse(rows, rules),
            (None, turn) => Ok(GameState::begun_by(turn.unwrap_or(Mark::X), rules)),
        }
    }

    /// The position after any `--moves`.
    pub fn position(&self) -> Result<GameState, Failure> {
        let start = self.start(self.board()?, self.rule()?).map_err(|error| {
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
        Ok(game.map_err(Failure::bad_input)?.state().clone())
    }

    /// The position, for a command that has to find a move in it.
    pub fn unfinished_position(&self) -> Result<GameState, Failure> {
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
