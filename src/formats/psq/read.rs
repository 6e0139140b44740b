//! Reads psq and rec into an SGF tree.

use super::league::{League, Length};
use super::lines::{LINE_LENGTH, fields, header, is_number, is_only_numbers, resembles_move};
use super::players;
use crate::formats::error::{Fault, RecordError, excerpt};
use crate::formats::sgf::main_line::given_moves;
use crate::formats::sgf::moves::{move_key, point_text};
use crate::formats::sgf::root::new_tree;
use crate::formats::sgf::tree::{Node, Tree};
use crate::formats::sgf::{keys, result, rule_names};
use crate::rules::{Mark, Position, Rules};

/// Every rec file is on this board.
const REC_SIDE: usize = 20;

/// The index of the header among the lines of `text`.
pub fn find_header(text: &str) -> Option<usize> {
    text.lines().position(|line| header(line).is_some())
}

fn rules_of(line: &str) -> Result<Rules, Fault> {
    let size = header(line).and_then(|rest| fields(rest).first()?.to_lowercase().into());
    let sides = size.as_deref().and_then(|size| size.split_once(['x', '×']));
    let sides = sides.and_then(|(width, height)| {
        Some((width.trim().parse().ok()?, height.trim().parse().ok()?))
    });
    let (width, height) = sides.ok_or_else(|| Fault::malformed(line))?;
    Ok(Rules::new(width, height, LINE_LENGTH)?)
}

/// The node for a line that is a move; `None` for a line that may begin the footer.
fn read_move(line: &str, rules: Rules, origin: usize, mark: Mark) -> Result<Option<Node>, Fault> {
    let fields = fields(line);
    match fields[..] {
        [x, y] | [x, y, _] if fields.iter().copied().all(is_number) => {
            let from_zero = |field: &str| field.parse::<usize>().ok()?.checked_sub(origin);
            let cell = from_zero(x).zip(from_zero(y)).and_then(|(x, y)| rules.cell_from_top(x, y));
            let cell = cell.ok_or_else(|| Fault::OffBoard(excerpt(&format!("{x},{y}"))))?;
            let mut node = Node::default();
            node.set(move_key(mark), [point_text(rules, cell)]);
            node.set(keys::TIME, fields.get(2).filter(|&&time| time != "0"));
            Ok(Some(node))
        }
        _ if resembles_move(line) || is_only_numbers(line) => Err(Fault::malformed(line)),
        _ => Ok(None),
    }
}

/// In a file with times, a last line of `9,1` may be all that is left of `9,12,350`.
fn refuse_cut_move(text: &str) -> Result<(), RecordError> {
    let is_move_of = |count: usize, line: &str| {
        let fields = fields(line);
        fields.len() == count && fields.into_iter().all(is_number)
    };
    match text.rsplit_once('\n') {
        Some((rest, last))
            if is_move_of(2, last) && rest.lines().any(|line| is_move_of(3, line)) =>
        {
            Err(Fault::malformed(last).at(text.lines().count()))
        }
        _ => Ok(()),
    }
}

/// Reads the game whose header is the line with index `start`.
pub fn parse(text: &str, start: usize) -> Result<Tree, RecordError> {
    let mut lines =
        (1..).zip(text.lines()).skip(start).filter(|(_, line)| !fields(line).is_empty());
    let (number, first) = lines.next().ok_or(RecordError::Empty)?;
    let rules = rules_of(first).map_err(|fault| fault.at(number))?;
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
    let lines = (1..).zip(text.lines()).filter(|(_, line)| !fields(line).is_empty());
    let is_timed_move =
        |line| matches!(fields(line)[..], [x, y, time] if [x, y, time].into_iter().all(is_number));
    let first_move = lines.clone().position(|(_, line)| resembles_move(line))?;
    let mut lines = lines.skip(first_move.checked_sub(2)?).peekable();
    let names = [lines.next()?.1.trim(), lines.next()?.1.trim()];
    lines.peek().filter(|(_, line)| is_timed_move(line))?;
    let rules = Rules::new(REC_SIDE, REC_SIDE, LINE_LENGTH).ok()?;
    Some(refuse_cut_move(text).and_then(|()| read_moves(lines, rules, 0)).map(
        |(mut tree, codes)| {
            players::read("", &[&names[..], &codes].concat(), tree.root_mut());
            tree
        },
    ))
}

/// The moves, whose first column and row are numbered `origin`, and the lines after them.
fn read_moves<'a>(
    lines: impl Iterator<Item = (usize, &'a str)>,
    rules: Rules,
    origin: usize,
) -> Result<(Tree, Vec<&'a str>), RecordError> {
    let mut tree = new_tree(&Position::new(rules));
    let mut mark = Mark::X;
    let mut footer = Vec::new();
    for (number, line) in lines {
        if let Some(&(number, damaged)) = footer.first() {
            // Moves after the footer has begun mean that its first line was a damaged move.
            if resembles_move(line) || header(line).is_some() {
                return Err(Fault::malformed(if header(line).is_some() { line } else { damaged })
                    .at(number));
            }
        } else if let Some(node) =
            read_move(line, rules, origin, mark).map_err(|fault| fault.at(number))?
        {
            // One move more than fits is enough for the replay to name the first wrong one.
            if tree.0.len() <= rules.area() + 1 {
                tree.add_first(tree.0.len() - 1, Node { line: number as u32, ..node });
            }
            mark = mark.opponent();
            continue;
        }
        footer.push((number, line.trim()));
    }

    tree.root_mut().set(keys::LINE_LENGTH, [LINE_LENGTH.to_string()]);
    Ok((tree, footer.into_iter().map(|(_, line)| line).collect()))
}
