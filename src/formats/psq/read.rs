//! Reads psq and rec into an SGF tree.

use super::league::{League, Length};
use super::lines::{LINE_LENGTH, fields, header, is_number, is_only_numbers, resembles_move};
use super::players;
use crate::formats::error::{Fault, RecordError, excerpt};
use crate::formats::sgf::main_line::given_moves;
use crate::formats::sgf::moves::move_node;
use crate::formats::sgf::root::new_tree;
use crate::formats::sgf::tree::Tree;
use crate::formats::sgf::{keys, result, rule_names};
use crate::rules::{Cell, GameState, Mark, Rules};

/// Every rec file is on this board.
const REC_SIDE: usize = 20;

pub fn begins_in(text: &str) -> bool {
    text.lines().any(|line| header(line).is_some())
}

/// The lines that hold any field, with their numbers from 1.
fn rows(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(text.lines()).filter(|(_, line)| !fields(line).is_empty())
}

fn is_numbers(count: usize, line: &str) -> bool {
    let fields = fields(line);
    fields.len() == count && fields.into_iter().all(is_number)
}

fn size(line: &str) -> Option<(usize, usize)> {
    let (width, height) = fields(header(line)?).first()?.split_once(['x', 'X', '×'])?;
    width.trim().parse().ok().zip(height.trim().parse().ok())
}

/// A move's cell and time; `None` for a line that may begin the footer.
fn read_move(
    line: &str,
    rules: Rules,
    origin: usize,
) -> Result<Option<(Cell, Option<&str>)>, Fault> {
    let fields = fields(line);
    match fields[..] {
        [x, y] | [x, y, _] if fields.iter().copied().all(is_number) => {
            let from_zero = |field: &str| field.parse::<usize>().ok()?.checked_sub(origin);
            let cell = from_zero(x).zip(from_zero(y)).and_then(|(x, y)| rules.cell_from_top(x, y));
            let cell = cell.ok_or_else(|| Fault::OffBoard(excerpt(&format!("{x},{y}"))))?;
            Ok(Some((cell, fields.get(2).copied().filter(|&time| time != "0"))))
        }
        _ if resembles_move(line) || is_only_numbers(line) => Err(Fault::malformed(line)),
        _ => Ok(None),
    }
}

/// In a file with times, a last line of `9,1` may be all that is left of `9,12,350`.
fn refuse_cut_move(text: &str) -> Result<(), RecordError> {
    let (rest, last) = text.rsplit_once('\n').unwrap_or_default();
    if is_numbers(2, last) && rest.lines().any(|line| is_numbers(3, line)) {
        return Err(Fault::malformed(last).at(text.lines().count()));
    }
    Ok(())
}

/// Reads the game under the first header.
pub fn parse(text: &str) -> Result<Tree, RecordError> {
    let mut lines = rows(text).skip_while(|(_, line)| header(line).is_none());
    let (number, first) = lines.next().ok_or(RecordError::Empty)?;
    let (width, height) = size(first).ok_or_else(|| Fault::malformed(first).at(number))?;
    let rules = Rules::new(width, height, LINE_LENGTH).map_err(|it| Fault::from(it).at(number))?;
    refuse_cut_move(text)?;
    let (mut tree, footer) = read_moves(lines, rules, 1)?;
    let league = League::of_footer(&footer);
    let length = Length { moves: tree.0.len() - 1, given: given_moves(&tree) };
    let root = tree.root_mut();
    root.set("RU", league.as_ref().map(|league| rule_names::number(league.rule)));
    root.set("RE", league.and_then(|league| league.outcome(length)).map(result::outcome_text));
    players::read(first, &footer, root);
    Ok(tree)
}

/// Reads two names and then timed moves that count from 0. `None` if the text is not that.
pub fn parse_rec(text: &str) -> Option<Result<Tree, RecordError>> {
    let first_move = rows(text).position(|(_, line)| resembles_move(line))?;
    let mut lines = rows(text).skip(first_move.checked_sub(2)?).peekable();
    let names = [lines.next()?.1.trim(), lines.next()?.1.trim()];
    lines.peek().filter(|(_, line)| is_numbers(3, line))?;
    let rules = Rules::new(REC_SIDE, REC_SIDE, LINE_LENGTH).ok()?;
    let moves = refuse_cut_move(text).and_then(|()| read_moves(lines, rules, 0));
    Some(moves.map(|(mut tree, codes)| {
        players::read("", &[&names[..], &codes].concat(), tree.root_mut());
        tree
    }))
}

/// The moves, whose first column and row are numbered `origin`, and the lines after them.
fn read_moves<'a>(
    mut lines: impl Iterator<Item = (usize, &'a str)>,
    rules: Rules,
    origin: usize,
) -> Result<(Tree, Vec<&'a str>), RecordError> {
    let mut tree = new_tree(&GameState::new(rules));
    tree.root_mut().set(keys::LINE_LENGTH, [LINE_LENGTH.to_string()]);
    while let Some((number, line)) = lines.next() {
        let read = read_move(line, rules, origin).map_err(|fault| fault.at(number))?;
        let Some((cell, time)) = read else {
            let footer = read_footer(line.trim(), lines).map_err(|fault| fault.at(number))?;
            return Ok((tree, footer));
        };
        let last = tree.0.len() - 1;
        // One move more than fits is enough for the replay to name the first wrong one.
        if last <= rules.area() {
            let mut node = move_node(rules, Mark::BOTH[last % 2], Some(cell), number);
            node.set(keys::TIME, time);
            tree.add(Some(last), node);
        }
    }
    Ok((tree, Vec::new()))
}

fn read_footer<'a>(
    first: &'a str,
    rest: impl Iterator<Item = (usize, &'a str)>,
) -> Result<Vec<&'a str>, Fault> {
    let rest = rest.map(|(_, line)| match header(line) {
        Some(_) => Err(Fault::malformed(line)),
        // Moves after the footer has begun mean that its first line was a damaged move.
        None if resembles_move(line) => Err(Fault::malformed(first)),
        None => Ok(line.trim()),
    });
    [Ok(first)].into_iter().chain(rest).collect()
}
