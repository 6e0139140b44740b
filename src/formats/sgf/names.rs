//! The many ways in which files spell a property's name.

use std::borrow::Cow;

use super::tree::{Node, Property};

const DIGITS: [&str; 10] =
    ["ZERO", "ONE", "TWO", "THREE", "FOUR", "FIVE", "SIX", "SEVEN", "EIGHT", "NINE"];

/// Spelled-out names that are known in any case.
const LONG_NAMES: [(&str, &str); 17] = [
    ("ADDBLACK", "AB"),
    ("ADDEMPTY", "AE"),
    ("ADDWHITE", "AW"),
    ("BLACK", "B"),
    ("BOARDSIZE", "SZ"),
    ("CHARSET", "CA"),
    ("COMMENT", "C"),
    ("GAME", "GM"),
    ("LABEL", "LB"),
    ("NAME", "N"),
    ("PLAYER", "PL"),
    ("PLAYERBLACK", "PB"),
    ("PLAYERWHITE", "PW"),
    ("RESULT", "RE"),
    ("RULES", "RU"),
    ("SIZE", "SZ"),
    ("WHITE", "W"),
];

/// The name in capitals. `None` if a stray digit or dash would hide a property that the game depends on.
pub fn standard_name(name: &str, has_move: impl Fn() -> bool) -> Option<Cow<'_, str>> {
    if name.len() <= 2 && name.bytes().all(|letter| letter.is_ascii_uppercase()) {
        return Some(name.into());
    }
    let upper = name.to_ascii_uppercase();
    // Renju programs list the offered fifth moves under 5A or 5B.
    if name.contains(|symbol: char| !symbol.is_ascii_alphabetic()) {
        let letters: String = upper.chars().filter(char::is_ascii_alphabetic).collect();
        let is_vital = match letters.as_str() {
            "B" | "W" => upper != "5B" && !has_move(),
            other => ["", "AB", "AW", "AE", "SZ"].contains(&other),
        };
        return (!is_vital).then_some(upper.into());
    }
    if let Some(&(_, short)) = LONG_NAMES.iter().find(|(long, _)| *long == upper) {
        return Some(short.into());
    }
    // In old names such as EVent only the capitals count. In Sz every letter does.
    let capitals: String = name.chars().filter(char::is_ascii_uppercase).collect();
    Some(if capitals.len() == 2 { capitals } else { upper }.into())
}

/// Leaves only letters in the names, since Sabaki refuses a file with any other. `5A` becomes `XFIVEA`.
pub fn spell_out(node: &mut Node) {
    let is_plain = |property: Property| property.name.bytes().all(|it| it.is_ascii_uppercase());
    let spelled = |property: Property| {
        let symbols = property.name.chars().filter(char::is_ascii_alphanumeric);
        let word =
            |it: char| it.to_digit(10).map_or(it.into(), |digit| DIGITS[digit as usize].into());
        let name = symbols.map(word).collect::<Vec<String>>().concat();
        let prefix = if is_plain(property) { "" } else { "X" };
        format!("{prefix}{name}{}", &property.text[property.name.len()..])
    };
    if !node.properties().all(is_plain) {
        node.text = node.properties().map(spelled).collect();
    }
}
