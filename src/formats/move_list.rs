//! Moves as people write and share them: a list of cells, a link, or Gomocup's offsets from the centre.

use super::error::{Fault, RecordError, excerpt};
use super::transcript::{Transcript, score};
use crate::rules::{Move, NotationError, Rules};
use crate::support::text::filled_lines;

/// The board of Gomocup's other freestyle league, for offsets that leave 15×15.
const LARGE_SIDE: usize = 20;
/// A word this short with a letter and a digit is taken for a mistyped cell, not for prose.
const LONGEST_TYPO: usize = 4;

pub fn read(text: &str) -> Result<Vec<Transcript>, RecordError> {
    let mut lines = filled_lines(text).filter(|(_, line)| !is_prose(line));
    let (number, first) = lines.clone().next().ok_or(RecordError::UnknownFormat)?;
    let mut games = Vec::new();
    if link(first).is_some() {
        lines.try_for_each(|(number, line)| linked_game(line, number).join(&mut games))?;
    } else if offsets(first).is_some() {
        let is_far = |line| {
            offsets(line).is_some_and(|it| it.iter().flatten().any(|step| step.unsigned_abs() > 7))
        };
        let side = if lines.clone().any(|(_, line)| is_far(line)) {
            LARGE_SIDE
        } else {
            Rules::GOMOKU.width()
        };
        let board = Rules::new(side, side, Rules::GOMOKU.k()).unwrap_or(Rules::GOMOKU);
        lines.try_for_each(|(number, line)| opening(board, line, number).join(&mut games))?;
    } else {
        let mut game = listed_game(lines, number)?;
        let prose: Vec<&str> =
            filled_lines(text).map(|(_, line)| line).filter(|line| is_prose(line)).collect();
        game.notes.extend((!prose.is_empty()).then(|| ("C", prose.join("\n"))));
        games.push(game);
    }
    Ok(games)
}

fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(|symbol: char| symbol.is_whitespace() || ",;|\"“”".contains(symbol))
        .filter(|word| !word.is_empty())
}

/// A title or a remark: it has a real word, and nothing that could be meant as a move.
fn is_prose(line: &str) -> bool {
    let has_letter = |word: &str| word.contains(char::is_alphabetic);
    let is_move = |word: &str| {
        let is_typo = has_letter(word)
            && word.contains(|it: char| it.is_ascii_digit())
            && word.chars().count() <= LONGEST_TYPO;
        is_typo || Move::parse_list(word).is_ok_and(|moves| !moves.is_empty())
    };
    let is_word = |word: &str| {
        word.chars().filter(|it| it.is_alphabetic()).count() > 2
            || (has_letter(word) && !word.is_ascii())
    };
    link(line).is_none()
        && words(line).any(is_word)
        && !words(line).any(is_move)
        && !is_spaceless_list(line)
}

/// Such as `h8i9jj10`: it begins with cells, whatever follows.
fn is_spaceless_list(line: &str) -> bool {
    let pieces = line.split_inclusive(|symbol: char| symbol.is_ascii_digit());
    Move::parse_list(&pieces.take(2).collect::<String>()).is_ok_and(|moves| !moves.is_empty())
}

fn listed_game<'a>(
    lines: impl Iterator<Item = (usize, &'a str)>,
    first_line: usize,
) -> Result<Transcript, RecordError> {
    let mut game = Transcript::new(Rules::GOMOKU, first_line);
    let mut has_ended = false;
    // Spreadsheets number the rows without a dot.
    let mut next_row = 1;
    for (number, line) in lines {
        for word in words(line) {
            match (score(word), Move::parse_list(word)) {
                _ if has_ended => return Err(Fault::malformed(word).at(number)),
                (Some(stated), _) => (game.recorded, has_ended) = (stated, true),
                _ if word.parse() == Ok(next_row) => next_row += 1,
                (_, Ok(moves)) => moves.into_iter().for_each(|played| game.play(played, number)),
                _ if game.moves.is_empty() && game.fault.is_none() && !is_spaceless_list(word) => {
                    return Err(RecordError::UnknownFormat);
                }
                (_, Err(NotationError::Cell(text))) => {
                    return Err(Fault::malformed(&text).at(number));
                }
            }
        }
    }
    let has_cell = game.moves.iter().any(|played| played.cell().is_some());
    if has_cell || game.fault.is_some() { Ok(game) } else { Err(RecordError::UnknownFormat) }
}

/// What follows the site's name in the line's link.
fn link(line: &str) -> Option<&str> {
    line.split_whitespace().find_map(|word| {
        let address = word.split_once("://").map(|(_, address)| address);
        let (site, rest) = address.unwrap_or(word).split_once(['/', '?', '#'])?;
        let ending = site.rsplit_once('.').filter(|(name, _)| name.contains(char::is_alphabetic));
        let is_site = ending
            .is_some_and(|(_, it)| it.len() >= 2 && it.bytes().all(|it| it.is_ascii_alphabetic()));
        (address.is_some() || is_site).then_some(rest)
    })
}

/// The moves are the last run of the link's parts that are all cells.
fn linked_game(line: &str, number: usize) -> Transcript {
    let mut game = Transcript::new(Rules::GOMOKU, number);
    let Some(link) = link(line) else {
        game.fail(Fault::malformed(line), number);
        return game;
    };
    let link = ["%20", "%2b", "%2c"]
        .iter()
        .fold(link.to_lowercase(), |link, code| link.replace(code, "+"));
    let parts = link.split(['/', '?', '#', '&', '=', '+', '>', ')', '"']).rev();
    let moves = |part: &str| Move::parse_list(part).ok().filter(|moves| !moves.is_empty());
    let mut parts =
        parts.skip_while(|part| moves(part).is_none() && !is_spaceless_list(part)).peekable();
    match parts.peek() {
        None => game.fail(Fault::LinkWithoutMoves, number),
        Some(part) if moves(part).is_none() => game.fail(Fault::malformed(part), number),
        Some(_) => {}
    }
    let run: Vec<Vec<Move>> = parts.map_while(moves).collect();
    run.into_iter().rev().flatten().for_each(|played| game.play(played, number));
    game
}

/// The pairs in `0,0, 1,-1`: columns to the right of the centre, and rows below it.
fn offsets(line: &str) -> Option<Vec<[isize; 2]>> {
    let numbers: Vec<isize> =
        words(line).map(|word| word.replace('−', "-").parse().ok()).collect::<Option<_>>()?;
    let (pairs, rest) = numbers.as_chunks();
    (rest.is_empty() && !pairs.is_empty()).then(|| pairs.to_vec())
}

fn opening(board: Rules, line: &str, number: usize) -> Transcript {
    let mut game = Transcript::new(board, number);
    let pairs = offsets(line).unwrap_or_else(|| {
        game.fail(Fault::malformed(line), number);
        Vec::new()
    });
    for [x, y] in pairs {
        let place = |offset| (board.width() / 2).checked_add_signed(offset);
        match place(x).zip(place(y)).and_then(|(x, y)| board.cell_from_top(x, y)) {
            Some(cell) => game.play(cell.into(), number),
            None => game.fail(Fault::OffBoard(excerpt(&format!("{x},{y}"))), number),
        }
    }
    game.given = game.moves.len();
    game
}
