//! A game as the simpler formats give it: one line of moves, which X begins on the empty board.

use super::error::{Fault, RecordError};
use super::sgf::moves::move_node;
use super::sgf::root::new_tree;
use super::sgf::tree::Tree;
use super::sgf::{keys, result, syntax};
use crate::game::Details;
use crate::rules::{GameState, Mark, Move, Outcome, Rule, Rules};

#[derive(Default)]
pub struct Transcript {
    pub board: Rules,
    /// The file gives no board, so a rule that is asked for brings its usual one.
    pub is_board_assumed: bool,
    /// `None` if the file does not say.
    pub rule: Option<Rule>,
    pub details: Details,
    pub recorded: Option<Outcome>,
    pub moves: Vec<Move>,
    /// How many of the moves belong to the opening.
    pub given: usize,
    /// Further properties of the SGF root.
    pub notes: Vec<(&'static str, String)>,
    /// Where the game begins, for messages.
    pub line: usize,
    /// Why this game cannot be read, with the line. The file's other games still can.
    pub fault: Option<Box<(Fault, usize)>>,
}

impl Transcript {
    pub fn new(board: Rules, line: usize) -> Self {
        Self { board, line, ..Self::default() }
    }

    /// Keeps the first fault.
    pub fn fail(&mut self, fault: Fault, line: usize) {
        self.fault.get_or_insert_with(|| Box::new((fault, line)));
    }

    /// Adds a move that was found on `line`.
    pub fn play(&mut self, played: Move, line: usize) {
        match played.cell() {
            Some(cell) if !self.board.contains(cell) => {
                self.fail(Fault::OffBoard(cell.to_string()), line)
            }
            _ if self.moves.len() == syntax::MAX_NODES => {
                self.fail(Fault::TooManyNodes(syntax::MAX_NODES), line)
            }
            _ => self.moves.push(played),
        }
    }

    /// Adds the game to its file's, unless they are at their limit.
    pub fn join(self, games: &mut Vec<Self>) -> Result<(), RecordError> {
        if games.len() == syntax::MAX_GAMES {
            return Err(Fault::TooManyGames(syntax::MAX_GAMES).at(self.line));
        }
        games.push(self);
        Ok(())
    }

    /// The game's tree, on the board that suits `wanted`.
    pub fn tree(&self, wanted: Option<Rule>) -> Result<Tree, RecordError> {
        if let Some((fault, line)) = self.fault.as_deref() {
            return Err(fault.clone().at(*line));
        }
        let cells = || self.moves.iter().filter_map(|played| played.cell());
        let holds = |board: &Rules| cells().all(|cell| board.contains(cell));
        let usual =
            wanted.filter(|rule| self.is_board_assumed && !rule.is_in_a_row()).map(Rules::usual);
        Ok(self.readable_tree(usual.filter(holds).unwrap_or(self.board)))
    }

    /// The tree of all that could be read.
    pub fn readable_tree(&self, board: Rules) -> Tree {
        let mut tree = new_tree(&GameState::new(board));
        let root = tree.root_mut();
        root.set(keys::LINE_LENGTH, [board.k().to_string()]);
        root.line = self.line as u32;
        root.set("RU", self.rule.map(Rule::name));
        root.set_details(&self.details);
        root.set("RE", self.recorded.map(result::outcome_text));
        root.set(keys::GIVEN, (self.given > 0).then(|| self.given.to_string()));
        self.notes.iter().for_each(|(key, text)| root.add(key, text));
        for (played, mark) in self.moves.iter().zip(Mark::BOTH.into_iter().cycle()) {
            tree.add(Some(tree.0.len() - 1), move_node(board, mark, played.cell(), self.line));
        }
        tree
    }
}

/// The result that ends a list of moves, X's score first. `Some(None)` is an unfinished game.
pub fn score(word: &str) -> Option<Option<Outcome>> {
    let word = word.trim_matches(['(', ')', '.']).replace([':', '–', '—'], "-");
    Some(match word.as_str() {
        "1-0" => Some(Outcome::Win(Mark::X)),
        "0-1" => Some(Outcome::Win(Mark::O)),
        "1/2-1/2" | "½-½" | "0.5-0.5" | "1/2" => Some(Outcome::Draw),
        "*" => None,
        _ => return None,
    })
}
