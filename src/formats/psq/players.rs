//! What the header and the footer say about the two players.

use super::lines::{fields, header, is_number, is_only_numbers, resembles_move};
use crate::formats::sgf::keys;
use crate::formats::sgf::tree::Node;
use crate::game::{Computer, Player};
use crate::rules::Mark;

/// Piskvork takes any name without this prefix for the path of an engine, and starts it.
const PERSON: &str = "homo-";
/// Two people, of whom the first begins.
const PEOPLE: &str = "0:0, 0";
/// What Gomocup's files say.
const ENGINES: &str = "11:11, 0";
const SAVED_BY_HAND: &str = "-1";

/// Puts the names into `root`, and whatever else is needed to write both lines back.
pub fn read(header_line: &str, footer: &[&str], root: &mut Node) {
    let settings = header(header_line).map(fields).unwrap_or_default();
    let settings = settings.get(1..).unwrap_or_default().join(", ");
    if let Some(names) = names(&settings, footer) {
        root.set("GN", [names.join(" – ")]);
        keys::NAMES.into_iter().zip(names).for_each(|(key, name)| root.set(key, [name]));
    }
    if !is_old(footer) {
        root.set(keys::HEADER, Some(settings).filter(|settings| !settings.is_empty()));
        root.set(keys::FOOTER, footer);
    }
}

/// The first release wrote its own players as if they were engines.
fn is_old(footer: &[&str]) -> bool {
    let is_own = |name: &str| {
        name.parse().is_ok_and(|player| !matches!(player, Player::Computer(Computer::Rated(_))))
    };
    matches!(footer, [a, b, SAVED_BY_HAND] if is_own(a) && is_own(b))
}

/// The names of those who had X and O.
fn names<'a>(settings: &str, footer: &[&'a str]) -> Option<[&'a str; 2]> {
    let &[first, second, ..] = footer else { return None };
    let mut names = [first, second].map(name);
    if fields(settings).get(1) == Some(&"1") {
        names.reverse();
    }
    has_names(footer).then_some(names)
}

/// Without the prefix of a person, or the prefix and extension of an engine's file.
fn name(line: &str) -> &str {
    let name = line.trim_end_matches([',', ';', '\t']).trim_matches('"');
    let engine = name.strip_prefix("pbrain-").unwrap_or(name);
    let is_program = |ending: &str| ["zip", "exe"].iter().any(|it| it.eq_ignore_ascii_case(ending));
    let stem = engine.rsplit_once('.').filter(|(_, ending)| is_program(ending));
    name.strip_prefix(PERSON).unwrap_or(stem.map_or(engine, |(stem, _)| stem))
}

fn has_names(footer: &[&str]) -> bool {
    matches!(footer, [first, _, ..] if !matches!(fields(first)[..], [code] if is_number(code)))
}

/// The header's fields after the size, and the lines after the moves.
pub fn write(root: &Node) -> (String, Vec<String>) {
    let kept: Vec<String> = root.values(keys::FOOTER);
    let kept: Vec<&str> = kept.iter().map(String::as_str).collect();
    let settings = root.one_line(keys::HEADER);
    let settings = settings.unwrap_or(if has_names(&kept) { ENGINES } else { PEOPLE }.into());
    let [x, o] = Mark::BOTH.map(|mark| {
        let old_name = || is_old(&kept).then(|| kept[mark.index()].to_owned());
        root.one_line(keys::NAMES[mark.index()]).or_else(old_name)
    });
    let is_kept = |names: [&str; 2]| names.map(Some) == [x.as_deref(), o.as_deref()];
    let (settings, mut footer) = match (&x, &o) {
        (Some(x), Some(o)) if is_old(&kept) || !names(&settings, &kept).is_some_and(is_kept) => {
            let codes = if has_names(&kept) { &kept[2..] } else { &kept[..] };
            let codes = if codes.is_empty() { &[SAVED_BY_HAND] } else { codes };
            let names = [x, o].map(|name| format!("{PERSON}{name}"));
            let codes = codes.iter().map(|&code| code.to_owned());
            (PEOPLE.into(), names.into_iter().chain(codes).collect())
        }
        _ => (settings, kept.iter().map(|&line| line.to_owned()).collect::<Vec<_>>()),
    };
    if footer.is_empty() {
        footer.push(SAVED_BY_HAND.into());
    }
    (settings, footer.iter().enumerate().map(|(index, line)| escape_line(index, line)).collect())
}

/// A line of the footer that cannot be read back as a move or as a header.
fn escape_line(index: usize, line: &str) -> String {
    let line = line.replace(['\n', '\r'], " ");
    if resembles_move(&line) || (index == 0 && is_only_numbers(&line)) || header(&line).is_some() {
        let name = line.strip_prefix(PERSON).unwrap_or(&line);
        return format!("{PERSON}{}", name.replace([',', ';', '\t'], " "));
    }
    line
}
