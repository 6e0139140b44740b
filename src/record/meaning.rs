//! What SGF properties say about a game. `docs/files.md` lists the properties.

use super::error::excerpt;
use super::tree::{Node, Tree};
use super::{Fault, RecordError};
use crate::board::{Cell, Game, Mark, MoveError, Outcome, Position, Rules};

/// The version of the properties that are our own.
const VERSION: u32 = 1;
const VERSION_KEY: &str = "KV";
pub(super) const LINE_LENGTH_KEY: &str = "KR";
const EXACT_KEY: &str = "KX";
const DEFAULT_SIDE: usize = 15;

fn number(node: &Node, name: &str) -> Result<Option<usize>, Fault> {
    let parse =
        |text: String| text.parse().map_err(|_| Fault::malformed(&format!("{name}[{text}]")));
    node.value(name).map(parse).transpose()
}

/// The width and height in `15` or `20:15`.
fn size(text: &str) -> Option<(usize, usize)> {
    let (width, height) = text.split_once(':').unwrap_or((text, text));
    width.trim().parse().ok().zip(height.trim().parse().ok())
}

/// The rules, and whether the file says if longer lines win.
fn rules_of(root: &Node) -> Result<(Rules, bool), Fault> {
    if let Some(version) = number(root, VERSION_KEY)?.filter(|&version| version > VERSION as usize)
    {
        return Err(Fault::Newer(version.try_into().unwrap_or(u32::MAX)));
    }
    // Gomoku is 4, but its programs also write 1 and 5.
    if let Some(game) = root.value("GM").filter(|game| !["1", "4", "5"].contains(&game.as_str())) {
        return Err(Fault::OtherGame(excerpt(&game)));
    }
    let (width, height) = root.value("SZ").map_or(Ok((DEFAULT_SIDE, DEFAULT_SIDE)), |text| {
        size(&text).ok_or_else(|| Fault::malformed(&format!("SZ[{text}]")))
    })?;
    let rules = match number(root, LINE_LENGTH_KEY)? {
        Some(k) => Rules::new(width, height, k)?,
        None => Rules::sized(width, height)?,
    };
    let named = root.value("RU").and_then(|rule| match rule.to_lowercase().as_str() {
        "1" | "standard" | "exact" | "exact5" => Some(true),
        _ => None,
    });
    let exact = number(root, EXACT_KEY)?.map(|exact| exact != 0).or(named);
    Ok((rules.with_exact(exact == Some(true)), exact.is_some()))
}

pub(super) fn point(rules: Rules, text: &str) -> Result<Cell, Fault> {
    match *text.trim().as_bytes() {
        [column @ b'a'..=b'z', row @ b'a'..=b'z'] => rules
            .cell_from_top(usize::from(column - b'a'), usize::from(row - b'a'))
            .ok_or_else(|| Fault::OffBoard(excerpt(text))),
        _ => Err(Fault::malformed(text)),
    }
}

pub(super) fn point_text(rules: Rules, cell: Cell) -> String {
    format!("{}{}", cell.letter(), char::from(b'a' + rules.row_from_top(cell) as u8))
}

pub(super) fn move_key(mark: Mark) -> &'static str {
    ["B", "W"][mark.index()]
}

/// SGF allows a node one move at most.
pub(super) fn move_count(node: &Node) -> usize {
    let moves = node.properties().filter(|(name, _)| ["B", "W"].contains(name));
    moves.map(|(_, values)| values.len()).sum()
}

/// Replays a main line.
struct Replay {
    rules: Rules,
    set_up: Vec<(Cell, Mark)>,
    game: Option<Game>,
    passed: bool,
    /// Who is to move, by `PL`.
    named_mover: Option<Mark>,
}

impl Replay {
    fn game(&mut self) -> Result<&mut Game, Fault> {
        let game = match self.game.take() {
            Some(game) => game,
            None => Game::from_position(Position::from_marks(self.rules, self.set_up.drain(..))?),
        };
        Ok(self.game.insert(game))
    }

    fn read(&mut self, node: &Node) -> Result<(), Fault> {
        if move_count(node) > 1 {
            return Err(Fault::malformed(&node.text));
        }
        for (name, values) in node.properties() {
            for value in values {
                match name {
                    "AB" => self.place(value, Some(Mark::X))?,
                    "AW" => self.place(value, Some(Mark::O))?,
                    "AE" => self.place(value, None)?,
                    "B" => self.play(value, Mark::X)?,
                    "W" => self.play(value, Mark::O)?,
                    "PL" => {
                        self.named_mover =
                            Mark::BOTH.into_iter().find(|&mark| move_key(mark) == value.trim())
                    }
                    // Only the root can set the size, so any other must not be passed over.
                    "SZ" if size(value) != Some((self.rules.width(), self.rules.height()))
                        && !value.trim().is_empty() =>
                    {
                        return Err(Fault::malformed(&format!("SZ[{value}]")));
                    }
                    _ => break,
                }
            }
        }
        Ok(())
    }

    /// Sets up one point, or a rectangle such as `aa:cc`.
    fn place(&mut self, points: &str, mark: Option<Mark>) -> Result<(), Fault> {
        if points.trim().is_empty() {
            return Ok(());
        }
        if self.game.is_some() {
            return Err(Fault::LateSetUp);
        }
        let (first, last) = points.split_once(':').unwrap_or((points, points));
        let (first, last) = (point(self.rules, first)?, point(self.rules, last)?);
        let span = |a: usize, b: usize| a.min(b)..=a.max(b);
        let (columns, rows) = (span(first.column(), last.column()), span(first.row(), last.row()));
        self.set_up
            .retain(|(cell, _)| !(columns.contains(&cell.column()) && rows.contains(&cell.row())));
        let cells = rows.flat_map(|row| columns.clone().map(move |column| Cell::at(column, row)));
        self.set_up.extend(cells.filter_map(|cell| Some((cell, mark?))));
        Ok(())
    }

    fn play(&mut self, text: &str, mark: Mark) -> Result<(), Fault> {
        let cell = point(self.rules, text);
        // A pass is how some programs end a game, so it is wrong only if play goes on.
        if cell.is_err() && ["", "tt"].contains(&text.trim()) {
            self.passed = true;
            return Ok(());
        }
        if self.passed {
            return Err(Fault::Pass);
        }
        let game = self.game()?;
        if mark != game.position().turn() {
            return Err(Fault::OutOfTurn(mark));
        }
        Ok(game.play(cell?)?)
    }
}

fn replay(tree: &Tree, rules: Rules) -> Result<Game, RecordError> {
    let mut replay =
        Replay { rules, set_up: Vec::new(), game: None, passed: false, named_mover: None };
    for node in tree.main_line() {
        replay.read(node).map_err(|fault| fault.at(node.line as usize))?;
    }
    let named_mover = replay.named_mover;
    let game = replay.game().cloned().and_then(|game| match named_mover {
        // Moves show whose turn it is by themselves.
        Some(mark) if game.ply() == 0 && mark != game.position().turn() => {
            Err(Fault::OutOfTurn(mark))
        }
        _ => Ok(game),
    });
    game.map_err(|fault| fault.at(tree.root().line as usize))
}

/// The main line. Where no rule is stated, play that goes on after a long line means exactly k.
pub(super) fn read_game(tree: &Tree) -> Result<Game, RecordError> {
    let (rules, stated) =
        rules_of(tree.root()).map_err(|fault| fault.at(tree.root().line as usize))?;
    match replay(tree, rules) {
        Err(RecordError::At { fault: Fault::Move(MoveError::GameOver(_)), .. }) if !stated => {
            replay(tree, rules.with_exact(true))
        }
        game => game,
    }
}

/// A tree with no moves that begins at `start`.
pub(super) fn new_tree(start: &Position) -> Tree {
    let (rules, mut root) = (start.rules(), Node::default());
    let square = rules.width() == rules.height();
    root.set("FF", ["4"]);
    root.set("GM", ["4"]);
    root.set("CA", ["UTF-8"]);
    root.set("AP", [concat!("Tic-Tac-Tree:", env!("CARGO_PKG_VERSION"))]);
    root.set(
        "SZ",
        [if square {
            rules.width().to_string()
        } else {
            format!("{}:{}", rules.width(), rules.height())
        }],
    );
    for (name, side) in [("AB", Mark::X), ("AW", Mark::O)] {
        let marks = start.marks().filter(|&(_, mark)| mark == side);
        root.set(name, marks.map(|(cell, _)| point_text(rules, cell)));
    }
    Tree(vec![root])
}

/// Marks the root as ours to read: UTF-8, with the rules stated.
pub(super) fn stamp(root: &mut Node, rules: Rules) {
    root.set("CA", ["UTF-8"]);
    root.set(VERSION_KEY, [VERSION.to_string()]);
    root.set(LINE_LENGTH_KEY, [rules.k().to_string()]);
    root.set(EXACT_KEY, [u8::from(rules.is_exact()).to_string()]);
}

/// The value of `RE` for an outcome.
pub(super) fn result_text(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Win(Mark::X) => "B+",
        Outcome::Win(Mark::O) => "W+",
        Outcome::Draw => "0",
    }
}
