//! A game in a link. One that is only moves takes a byte for each, and any other is its SGF.

use super::envelope::{Link, LinkError, LinkKind};
use crate::formats::error::{Fault, RecordError};
use crate::formats::format::RecordFormat;
use crate::formats::serialised::read_sgf;
use crate::formats::sgf::keys;
use crate::game::{Details, Match, NodeId, Origin};
use crate::rules::{Cell, GameState, Mark, Move, Rule, Rules, Variant};

/// On a board of more cells, a move takes two bytes.
const BYTE_CELLS: usize = 256;

/// The cells of a game that has nothing else but its start and its players' names.
fn only_moves(game: &Match) -> Option<Vec<Cell>> {
    let nodes = || [NodeId::START].iter().chain(game.line());
    let is_bare = |&node: &NodeId| game.children(node).len() <= 1 && game.notes(node).is_none();
    let Details { names, name, event, round, .. } = game.details();
    let is_plain = nodes().all(is_bare)
        && game.ply() == game.line().len()
        && game.cursor() == game.main_end()
        && game.result() == game.state().result()
        && (game.opening_rule(), game.given_moves(), game.is_rule_assumed()) == (None, 0, false)
        && name.as_ref().or(event.as_ref()).or(round.as_ref()).is_none()
        && !names.iter().flatten().any(|name| name.contains(char::is_control));
    game.turns_to(game.cursor()).map(|turn| turn.played.cell().filter(|_| is_plain)).collect()
}

/// A line with the start and the names, separated by tabs, and then each cell's number.
fn write_moves(game: &Match, cells: &[Cell]) -> Vec<u8> {
    let (rules, start) = (game.rules(), game.start());
    let mut words = vec![rules.to_string(), rules.rule().to_string()];
    if *start != GameState::new(rules) {
        words.extend([start.turn().to_string(), start.to_string()]);
    } else if rules.rule() == Rule::Freestyle {
        words.pop();
    }
    let [x, o] = Mark::BOTH.map(|mark| game.details().name_of(mark).unwrap_or_default());
    let head = format!("{}\t{x}\t{o}", words.join(" "));
    let mut bytes = format!("{}\n", head.trim_end_matches('\t')).into_bytes();
    for cell in cells {
        let number = (cell.row() * rules.width() + cell.column()) as u16;
        bytes.extend(&number.to_be_bytes()[usize::from(rules.area() <= BYTE_CELLS)..]);
    }
    bytes
}

fn read_start(words: &str) -> Option<GameState> {
    let rules = |board, rule: &str| Rules::parse(board, rule.parse().ok()?).ok();
    match words.split(' ').collect::<Vec<_>>()[..] {
        [board] => Some(GameState::new(Rules::parse(board, Rule::Freestyle).ok()?)),
        [board, rule] => Some(GameState::new(rules(board, rule)?)),
        [board, rule, turn, rows] => {
            let turn = Mark::BOTH.into_iter().find(|mark| mark.to_string() == turn)?;
            GameState::parse_with_turn(rows, rules(board, rule)?, turn).ok()
        }
        _ => None,
    }
}

fn read_moves(bytes: &[u8]) -> Option<Match> {
    let (head, numbers) = bytes.split_at(bytes.iter().position(|&byte| byte == b'\n')?);
    let mut fields = str::from_utf8(head).ok()?.split('\t');
    let start = read_start(fields.next()?)?;
    let rules = start.rules();
    let width = if rules.area() <= BYTE_CELLS { 1 } else { 2 };
    let played = |bytes: &[u8]| {
        let number = bytes.iter().fold(0, |number, &byte| number << u8::BITS | usize::from(byte));
        let cell = rules.cell(number % rules.width(), number / rules.width());
        cell.filter(|_| bytes.len() == width).map(Move::Place)
    };
    let moves: Vec<Move> = numbers[1..].chunks(width).map(played).collect::<Option<_>>()?;
    let mut game = Match::from_moves(start, &moves).ok()?;
    let name = |name: &str| Some(name.replace(char::is_control, " ")).filter(|it| !it.is_empty());
    game.details_mut().names = [(); 2].map(|()| fields.next().and_then(name));
    Some(game)
}

impl Link {
    /// A link to `game` at its cursor. If that is one line without notes, the link has only the
    /// start, the rule, the moves and the names.
    ///
    /// # Errors
    /// It would be too large.
    pub fn to_game(game: &Match) -> Result<Self, LinkError> {
        if let Some(cells) = only_moves(game) {
            return Self::new(LinkKind::Moves, write_moves(game, &cells));
        }
        let mut game = game.clone();
        // These name the person's own files.
        [keys::WINDOW_STATE, keys::WINDOW_FIELDS].iter().for_each(|key| game.set_property(key, ""));
        Self::new(LinkKind::Game, game.to_text(RecordFormat::Sgf).unwrap_or_default())
    }

    /// The game that it holds. Nothing vouches that it was played here.
    ///
    /// # Errors
    /// It holds something else, or no legal game.
    pub fn game(&self) -> Result<Match, LinkError> {
        let game = match self.kind() {
            LinkKind::Moves => read_moves(self.content()),
            LinkKind::Game => match str::from_utf8(self.content()).map(read_sgf) {
                Ok(Err(RecordError::At { fault: Fault::Newer(_), .. })) => {
                    return Err(LinkError::Newer);
                }
                read => read.ok().and_then(Result::ok),
            },
            _ => return Err(LinkError::NoGame),
        };
        let mut game = game.ok_or(LinkError::Damaged)?;
        game.set_origin(if game.details().title().is_some() {
            Origin::File
        } else {
            Origin::SetUp
        });
        Ok(game)
    }
}
