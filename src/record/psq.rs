//! Piskvork's psq: a header, a move to a line, then names and codes. It is read into an SGF tree.

use std::fmt::Write;

use super::error::excerpt;
use super::meaning::{LINE_LENGTH_KEY, move_key, new_tree, point_text};
use super::tree::{Node, Tree};
use super::{Fault, Record, RecordError};
use crate::board::{Mark, Position, Rules};

const MAGIC: &str = "piskvorky";
const LINE_LENGTH: usize = 5;
/// A move's thinking time in milliseconds.
pub(super) const TIME_KEY: &str = "KT";
/// The lines after the moves.
pub(super) const FOOTER_KEY: &str = "KF";

/// What follows the magic word, if `line` is a header.
fn header(line: &str) -> Option<&str> {
    let line = line.trim_start_matches([' ', '\t', '"']);
    let size = line
        .get(MAGIC.len()..)
        .filter(|_| line[..MAGIC.len()].eq_ignore_ascii_case(MAGIC))?
        .trim_start();
    size.starts_with(|symbol: char| symbol.is_ascii_digit()).then_some(size)
}

/// The index of the header among the lines of `text`.
pub(super) fn find_header(text: &str) -> Option<usize> {
    text.lines().position(|line| header(line).is_some())
}

/// A line's fields. Spreadsheets change the separator, add quotes and pad rows.
fn fields(line: &str) -> Vec<&str> {
    let mut fields: Vec<&str> =
        line.split([',', ';', '\t']).map(|field| field.trim().trim_matches('"')).collect();
    while fields.pop_if(|field| field.is_empty()).is_some() {}
    fields
}

fn is_number(field: &str) -> bool {
    field.parse::<i64>().is_ok()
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
fn read_move(line: &str, rules: Rules, mark: Mark) -> Result<Option<Node>, Fault> {
    match fields(line)[..] {
        [x, y, time] if [x, y, time].into_iter().all(is_number) => {
            let from_zero = |field: &str| field.parse::<usize>().ok()?.checked_sub(1);
            let cell = from_zero(x).zip(from_zero(y)).and_then(|(x, y)| rules.cell_from_top(x, y));
            let cell = cell.ok_or_else(|| Fault::OffBoard(excerpt(&format!("{x},{y}"))))?;
            let mut node = Node::default();
            node.set(move_key(mark), [point_text(rules, cell)]);
            node.set(TIME_KEY, Some(time).filter(|&time| time != "0"));
            Ok(Some(node))
        }
        _ if resembles_move(line) || is_only_numbers(line) => Err(Fault::malformed(line)),
        _ => Ok(None),
    }
}

/// Whether `line` has two numbers, which no name or code has.
fn resembles_move(line: &str) -> bool {
    line.split([',', ';', '\t', ' ', '|'])
        .filter(|field| is_number(field.trim_matches('"')))
        .count()
        >= 2
        && !line.contains(char::is_alphabetic)
        || fields(line).iter().filter(|field| is_number(field)).count() >= 2
}

/// Whether `line` is several numbers and no word, whatever parts them.
fn is_only_numbers(line: &str) -> bool {
    let numbers = line.split(|symbol: char| !symbol.is_ascii_digit()).filter(|run| !run.is_empty());
    numbers.count() >= 2 && !line.contains(char::is_alphabetic)
}

/// Reads the game whose header is the line with index `start`.
pub(super) fn parse(text: &str, start: usize) -> Result<Tree, RecordError> {
    let mut lines =
        (1..).zip(text.lines()).skip(start).filter(|(_, line)| !fields(line).is_empty());
    let (number, first) = lines.next().ok_or(RecordError::Empty)?;
    let rules = rules_of(first).map_err(|fault| fault.at(number))?;
    let mut tree = new_tree(&Position::new(rules));
    let (mut mark, mut footer) = (Mark::X, Vec::new());
    for (number, line) in lines {
        if let Some(&(number, damaged)) = footer.first() {
            // Moves after the footer has begun mean that its first line was a damaged move.
            if resembles_move(line) || header(line).is_some() {
                return Err(Fault::malformed(if header(line).is_some() { line } else { damaged })
                    .at(number));
            }
        } else if let Some(node) = read_move(line, rules, mark).map_err(|fault| fault.at(number))? {
            // One move more than fits is enough for the replay to name the first wrong one.
            if tree.0.len() <= rules.area() + 1 {
                tree.add_first(tree.0.len() - 1, Node { line: number as u32, ..node });
            }
            mark = mark.opponent();
            continue;
        }
        footer.push((number, line.trim()));
    }

    let root = tree.root_mut();
    root.set(LINE_LENGTH_KEY, [LINE_LENGTH.to_string()]);
    root.set(FOOTER_KEY, footer.iter().map(|(_, line)| line));
    // The names do not say who had which mark, so they only name the game.
    if let [(_, first), (_, second), ..] = footer[..]
        && !is_number(first)
    {
        let [first, second] = [first, second].map(|name| {
            let name = name.strip_prefix("pbrain-").unwrap_or(name);
            name.strip_suffix(".zip").or(name.strip_suffix(".exe")).unwrap_or(name)
        });
        root.set("GN", [format!("{first} – {second}")]);
    }
    Ok(tree)
}

pub(super) fn write(record: &Record) -> Result<String, RecordError> {
    let game = record.game();
    let rules = game.rules();
    if rules.k() != LINE_LENGTH {
        return Err(RecordError::PsqLineLength(rules.k()));
    }
    if game.start().mark_count() > 0 {
        return Err(RecordError::PsqSetUp);
    }
    let mut text = format!("Piskvorky {}x{}, 11:11, 0\r\n", rules.width(), rules.height());
    let moved =
        |node: &&Node| Mark::BOTH.into_iter().any(|mark| node.value(move_key(mark)).is_some());
    let mut times = record.tree.main_line().filter(moved).map(|node| node.value(TIME_KEY));
    for &cell in game.played() {
        let time = times.next().flatten().and_then(|time| time.parse::<i64>().ok()).unwrap_or(0);
        let _ = write!(text, "{},{},{time}\r\n", cell.column() + 1, rules.row_from_top(cell) + 1);
    }
    let mut footer = record.tree.root().values(FOOTER_KEY);
    if footer.is_empty() {
        let names = record.player(Mark::X).zip(record.player(Mark::O));
        footer.extend(names.into_iter().flat_map(<[String; 2]>::from).chain(["-1".to_owned()]));
    }
    for (index, line) in footer.into_iter().enumerate() {
        // A name must not read back as a move or as a header.
        let line = line.replace(['\n', '\r'], " ");
        let unsafe_name = resembles_move(&line)
            || (index == 0 && is_only_numbers(&line))
            || header(&line).is_some();
        let line = if unsafe_name {
            format!("player {}", line.replace([',', ';', '\t'], " "))
        } else {
            line
        };
        text.extend([&line, "\r\n"]);
    }
    Ok(text)
}
