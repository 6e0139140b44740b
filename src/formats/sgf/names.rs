//! The many ways in which files spell a property's name.

use std::borrow::Cow;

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
pub fn standard_name(name: &str) -> Option<Cow<'_, str>> {
    if name.len() <= 2 && name.bytes().all(|letter| letter.is_ascii_uppercase()) {
        return Some(name.into());
    }
    let upper = name.to_ascii_uppercase();
    // Renju programs write names such as 5A.
    if name.contains(|symbol: char| !symbol.is_ascii_alphabetic()) {
        let letters: String = upper.chars().filter(char::is_ascii_alphabetic).collect();
        let is_vital = ["", "B", "W", "AB", "AW", "AE", "SZ"].contains(&letters.as_str());
        return (!is_vital).then_some(upper.into());
    }
    if let Some(&(_, short)) = LONG_NAMES.iter().find(|(long, _)| *long == upper) {
        return Some(short.into());
    }
    // In old names such as EVent only the capitals count. In Sz every letter does.
    let capitals: String = name.chars().filter(char::is_ascii_uppercase).collect();
    Some(if capitals.len() == 2 { capitals } else { upper }.into())
}
