//! The Renju federation's XML: tables of rules, players and tournaments, and games that refer to them.

use std::borrow::Cow;
use std::collections::HashMap;

use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion, escape};

use super::error::{Fault, RecordError};
use super::sgf::rule_names;
use super::transcript::Transcript;
use crate::rules::{Mark, Move, NotationError, Outcome, Rule, Rules};
use crate::support::Charset;

const RENJU_CATEGORY: &str = "1";
/// The stones of every Renju opening rule.
const RENJU_OPENING: usize = 5;

/// The charset in an XML declaration.
pub fn declared(bytes: &[u8]) -> Option<Charset> {
    let start = Some(bytes.trim_ascii_start()).filter(|start| start.starts_with(b"<?xml"))?;
    let Ok(Event::Decl(declaration)) = Reader::from_reader(start).read_event() else { return None };
    Charset::declared(&declaration.encoding()?.ok()?)
}

pub fn begins_in(text: &str) -> bool {
    text.contains("<database") || text.contains("<games>")
}

/// The ids by which a game refers to the tables, which may come after it.
#[derive(Default)]
struct References {
    rule: String,
    players: [String; 2],
    tournament: String,
}

#[derive(Default)]
struct Database {
    /// Each with the length of its opening, and its name.
    rules: HashMap<String, ((Option<Rule>, usize), String)>,
    players: HashMap<String, String>,
    /// Each with its date.
    tournaments: HashMap<String, [String; 2]>,
    games: Vec<Transcript>,
    references: Vec<References>,
}

fn damaged(error: impl ToString, line: usize) -> RecordError {
    Fault::Xml(error.to_string().chars().filter(|it| !it.is_control()).take(120).collect()).at(line)
}

/// The values of these attributes; empty for one that is missing.
fn attributes<const COUNT: usize>(
    element: &BytesStart,
    names: [&str; COUNT],
    line: usize,
) -> Result<[String; COUNT], RecordError> {
    let mut values = [const { String::new() }; COUNT];
    for attribute in element.attributes().with_checks(false) {
        let attribute = attribute.map_err(|error| damaged(error, line))?;
        if let Some(index) = names.iter().position(|name| name.as_bytes() == attribute.key.0) {
            // An ampersand that was not escaped stands for itself.
            let value = attribute.normalized_value(XmlVersion::Implicit1_0);
            let value = value.unwrap_or_else(|_| String::from_utf8_lossy(&attribute.value));
            values[index] = value.trim().replace(char::is_control, " ");
        }
    }
    Ok(values)
}

/// An element's content as plain text.
fn unescape(content: &str) -> Cow<'_, str> {
    let literal = content.strip_prefix("<![CDATA[").and_then(|it| it.strip_suffix("]]>"));
    literal.map_or_else(|| escape::unescape(content).unwrap_or(content.into()), Cow::from)
}

pub fn read(text: &str) -> Result<Vec<Transcript>, RecordError> {
    let mut reader = Reader::from_str(text);
    reader.config_mut().allow_dangling_amp = true;
    let mut database = Database::default();
    let (mut line, mut counted) = (1, 0);
    let mut depth = 0_usize;
    loop {
        let event = reader.read_event();
        let position = (reader.buffer_position() as usize).clamp(counted, text.len());
        line += text.as_bytes()[counted..position].iter().filter(|&&byte| byte == b'\n').count();
        counted = position;
        match event.map_err(|error| damaged(error, line))? {
            Event::Start(element)
                if depth > 0 && matches!(element.name().as_ref(), b"move" | b"info") =>
            {
                let content =
                    reader.read_text(element.name()).map_err(|error| damaged(error, line))?;
                let content = String::from_utf8_lossy(&content);
                let is_moves = element.name().as_ref() == b"move";
                database.add_text(is_moves, &unescape(content.trim()), line);
            }
            Event::Start(element) => {
                depth += 1;
                database.add(&element, line)?;
            }
            Event::Empty(element) => database.add(&element, line)?,
            Event::End(_) => depth = depth.saturating_sub(1),
            Event::Eof if depth > 0 => return Err(Fault::CutShort.at(line)),
            Event::Eof if database.games.is_empty() => return Err(Fault::NoGames.at(line)),
            Event::Eof => return Ok(database.into_games()),
            _ => {}
        }
    }
}

impl Database {
    fn add(&mut self, element: &BytesStart, line: usize) -> Result<(), RecordError> {
        match element.name().as_ref() {
            b"rule" => {
                let [id, name, category] = attributes(element, ["id", "name", "category"], line)?;
                self.rules.insert(id, (rule_and_opening(&name, &category), name));
            }
            b"player" => {
                let [id, name, surname] = attributes(element, ["id", "name", "surname"], line)?;
                self.players.insert(id, format!("{name} {surname}").trim().to_owned());
            }
            b"tournament" => {
                let [id, name, start, year, month] =
                    attributes(element, ["id", "name", "start", "year", "month"], line)?;
                let date = match month.parse() {
                    _ if !start.is_empty() => start,
                    Ok(month @ 1..=12_u8) if !year.is_empty() => format!("{year}-{month:02}"),
                    _ => year,
                };
                self.tournaments.insert(id, [name, date]);
            }
            b"game" => {
                let names =
                    ["rule", "black", "white", "tournament", "round", "bresult", "alt", "swap"];
                let [rule, black, white, tournament, round, score, offers, swaps] =
                    attributes(element, names, line)?;
                let mut game = Transcript::new(Rules::GOMOKU, line);
                game.recorded = match score.replace(',', ".").parse() {
                    Ok(1.0) => Some(Outcome::Win(Mark::X)),
                    Ok(0.5) => Some(Outcome::Draw),
                    Ok(0.0_f32) => Some(Outcome::Win(Mark::O)),
                    _ => None,
                };
                // 5A is what Renju programs call the fifth moves that were offered and not played.
                game.notes = [("RO", round), ("5A", offers), ("XSWAP", swaps)]
                    .into_iter()
                    .filter(|(_, text)| !["", "-"].contains(&text.as_str()))
                    .collect();
                game.join(&mut self.games)?;
                self.references.push(References { rule, players: [black, white], tournament });
            }
            _ => {}
        }
        Ok(())
    }

    /// The moves of the latest game, or else a remark on it.
    fn add_text(&mut self, is_moves: bool, text: &str, line: usize) {
        let Some(game) = self.games.last_mut().filter(|_| !text.is_empty()) else { return };
        if !is_moves {
            return game.notes.push(("C", text.to_owned()));
        }
        match Move::parse_list(text) {
            Ok(moves) => moves.into_iter().for_each(|played| game.play(played, line)),
            Err(NotationError::Cell(word)) => game.fail(Fault::malformed(&word), line),
        }
    }

    fn into_games(mut self) -> Vec<Transcript> {
        let filled = |text: &String| Some(text.clone()).filter(|text| !text.is_empty());
        for (game, references) in self.games.iter_mut().zip(self.references) {
            if let Some((rule, name)) = self.rules.get(&references.rule) {
                (game.rule, game.given) = *rule;
                game.notes.extend(filled(name).map(|name| ("ON", name)));
            }
            game.details.names =
                references.players.map(|id| self.players.get(&id).and_then(filled));
            if let Some([name, start]) = self.tournaments.get(&references.tournament) {
                (game.details.event, game.details.date) = (filled(name), filled(start));
            }
        }
        self.games
    }
}

/// The federation's gomoku is won by exactly five.
fn rule_and_opening(name: &str, category: &str) -> (Option<Rule>, usize) {
    if category == RENJU_CATEGORY {
        return (Some(Rule::Renju), RENJU_OPENING);
    }
    let is_gomoku = name.to_lowercase().contains("gomoku");
    let rule = rule_names::rule(name).or(is_gomoku.then_some(Rule::Standard));
    (rule, rule_names::opening_stones(name))
}
