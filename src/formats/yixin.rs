//! Yixin-Board's sav: the height, the width, the number of moves, and then a row and a column for each.

use super::error::{Fault, RecordError, excerpt};
use super::transcript::Transcript;
use crate::rules::Rules;
use crate::support::text::filled_lines;

fn numbers<const COUNT: usize>(line: &str) -> Option<[usize; COUNT]> {
    let words = line.split([' ', '\t', ',', ';', '"']).filter(|word| !word.is_empty());
    words.take(COUNT + 1).map(|word| word.parse().ok()).collect::<Option<Vec<_>>>()?.try_into().ok()
}

/// `None` if the text is not of this format.
pub fn read(text: &str) -> Option<Result<Transcript, RecordError>> {
    let mut lines = filled_lines(text).skip_while(|(_, line)| line.contains(char::is_alphabetic));
    let (first, _) = lines.clone().next()?;
    let mut number = || numbers(lines.next()?.1).map(|[number]| number);
    let (height, width, stated) = (number()?, number()?, number()?);
    let board = match Rules::new(width, height, Rules::GOMOKU.k()) {
        Ok(board) => board,
        // Columns of gravity can begin with three numbers too, but go on with no pair.
        Err(error) => {
            return numbers::<2>(lines.next()?.1).map(|_| Err(Fault::from(error).at(first)));
        }
    };
    let mut game = Transcript::new(board, first);
    let mut last = first;
    for (line, text) in lines {
        last = line;
        match numbers(text).map(|[row, column]| board.cell_from_top(column, row)) {
            Some(Some(cell)) => game.play(cell.into(), line),
            Some(None) => return Some(Err(Fault::OffBoard(excerpt(text)).at(line))),
            None => return Some(Err(Fault::malformed(text).at(line))),
        }
    }
    let found = game.moves.len();
    Some(if found == stated { Ok(game) } else { Err(Fault::MoveCount { stated, found }.at(last)) })
}
