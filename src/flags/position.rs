//! The flags that describe a position.

use super::{FlagError, RuleParser};
use crate::formats::TextDiagram;
use crate::game::Match;
use crate::rules::{GameState, Mark, Move, Outcome, PositionError, Rule, Rules, RulesError};
use crate::search::textbook::AbstractTree;

/// `--board`, `--rule` and `--exact`
#[derive(Clone, Debug, Default, clap::Args)]
pub struct BoardFlags {
    /// Width, height and line length, as in 6x5k4 [default: the position's size, or the rule's usual board]
    #[arg(long, value_name = "WxHkK", value_parser = board)]
    board: Option<String>,
    /// What wins [default: freestyle]
    #[arg(long, value_parser = RuleParser)]
    rule: Option<Rule>,
    /// The same as --rule standard
    #[arg(long)]
    exact: bool,
}

/// A board's flags, `--position`, `--turn` and `--moves`
#[derive(Clone, Debug, Default, clap::Args)]
pub struct PositionFlags {
    /// The board and the rule.
    #[command(flatten)]
    pub board: BoardFlags,
    /// Rows from the top, as in o.x/x../xoo, or a text diagram. After an @, vanishing lists the marks oldest first, and ultimate names the board to play in
    #[arg(long, value_name = "ROWS", allow_hyphen_values = true)]
    pub position: Option<String>,
    /// The side to move before any --moves; with it, --position may have any counts
    #[arg(long, value_name = "x|o", value_parser = mark)]
    pub turn: Option<Mark>,
    /// Moves to play first, as in "b2 a1 pass c3"; under gravity also columns, as in 4453
    #[arg(long, value_name = "MOVES")]
    pub moves: Option<String>,
}

/// Takes the symbols that a position's rows may have.
fn mark(text: &str) -> Result<Mark, &'static str> {
    match text.trim() {
        "x" | "X" | "×" | "✕" | "х" | "Х" => Ok(Mark::X),
        "o" | "O" | "0" | "о" | "О" => Ok(Mark::O),
        _ => Err("expected x or o"),
    }
}

/// Checks a board, but keeps its text: the k that it may leave out depends on the rule.
fn board(text: &str) -> Result<String, RulesError> {
    text.parse::<Rules>().map(|_| text.to_owned())
}

impl BoardFlags {
    /// The rule, if one is given.
    pub fn rule(&self) -> Result<Option<Rule>, FlagError> {
        match (self.rule, self.exact) {
            (None | Some(Rule::Standard), true) => Ok(Some(Rule::Standard)),
            (Some(rule), true) => Err(FlagError(format!("--exact contradicts --rule {rule}"))),
            (rule, false) => Ok(rule),
        }
    }

    /// The board, or else the rule's usual one.
    pub fn rules(&self) -> Result<Rules, FlagError> {
        let rule = self.rule()?.unwrap_or(Rule::Freestyle);
        let board = self.board.as_ref().map(|text| Rules::parse(text, rule));
        board.unwrap_or(Ok(Rules::usual(rule))).map_err(FlagError::new)
    }
}

impl PositionFlags {
    /// The rule, or else freestyle.
    pub fn rule(&self) -> Result<Rule, FlagError> {
        Ok(self.board.rules()?.rule())
    }

    /// The board under its rule, if one is given.
    pub fn board(&self) -> Result<Option<Rules>, FlagError> {
        self.board.rules().map(|rules| self.board.board.as_ref().map(|_| rules))
    }

    /// Whether the flags describe more than a board and a rule.
    pub fn is_given(&self) -> bool {
        self.position.is_some() || self.turn.is_some() || self.moves.is_some()
    }

    /// `usual` is the board that is given, or else the rule's usual one.
    fn start(&self, usual: Rules) -> Result<GameState, PositionError> {
        let Some(text) = &self.position else {
            return Ok(GameState::begun_by(self.turn.unwrap_or(Mark::X), usual));
        };
        let BoardFlags { board, rule, exact } = &self.board;
        let rules =
            if board.is_some() { Ok(usual) } else { GameState::implied_rules(text, usual.rule()) };
        let rows = rules.and_then(|rules| match self.turn {
            Some(turn) => GameState::parse_with_turn(text, rules, turn),
            None => GameState::parse(text, rules),
        });
        rows.or_else(|error| {
            let diagram = TextDiagram::find(text).ok_or(error)??;
            let own = diagram.rules(usual)?;
            let rules = if rule.is_some() || *exact { own.with_rule(usual.rule())? } else { own };
            let (width, height) = (own.width(), own.height());
            if board.is_some() && (width, height) != (usual.width(), usual.height()) {
                return Err(PositionError::Size { width, height, rules: usual });
            }
            diagram.state(rules, self.turn)
        })
    }

    /// The abstract tree, if `--position` is one.
    pub fn abstract_tree(&self) -> Result<Option<AbstractTree>, FlagError> {
        let is_tree = |text: &&String| text.trim_start().starts_with(['[', '(', '{']);
        let Some(text) = self.position.as_ref().filter(is_tree) else { return Ok(None) };
        if self.moves.is_some() {
            return Err(FlagError("an abstract tree takes no --moves".into()));
        }
        let tree: AbstractTree = text.parse().map_err(FlagError::new)?;
        Ok(Some(tree.with_first(self.turn.unwrap_or(Mark::X))))
    }

    /// The game from `--position` through `--moves`.
    pub fn game(&self) -> Result<Match, FlagError> {
        let start = self.start(self.board.rules()?).map_err(|error| {
            FlagError(match error {
                PositionError::Counts { .. } => format!("{error}; --turn allows any counts"),
                PositionError::PlayedOn(winner) if self.turn.is_some() => {
                    format!("{winner} has already won, so it cannot be {winner}'s turn")
                }
                _ => error.to_string(),
            })
        })?;
        let moves = Move::parse_list_at(self.moves.as_deref().unwrap_or(""), &start);
        Match::from_moves(start, &moves.map_err(FlagError::new)?).map_err(FlagError::new)
    }

    /// The position after any `--moves`.
    pub fn position(&self) -> Result<GameState, FlagError> {
        Ok(self.game()?.state().clone())
    }

    /// The position, for a command that has to find a move in it.
    pub fn unfinished_position(&self) -> Result<GameState, FlagError> {
        let position = self.position()?;
        let result = match position.outcome() {
            Some(Outcome::Win(winner)) => format!("{winner} wins"),
            Some(Outcome::Draw) => "draw".into(),
            None => return Ok(position),
        };
        Err(FlagError(format!("the game is over: {result}")))
    }
}
