//! What files call the rules. SGF has no standard for `RU` in gomoku.

use crate::rules::Rule;

/// Renju's opening rules, by which many files name the game.
const RENJU_OPENINGS: [&str; 9] = [
    "rif",
    "soosyrv",
    "taraguchi",
    "yamaguchi",
    "sakata",
    "tarannikov",
    "jonsson",
    "yamasyrv",
    "nalajenko",
];

/// The runs of letters and of digits, in lower case.
fn words(name: &str) -> Vec<String> {
    let symbols: Vec<char> = name.to_lowercase().chars().collect();
    let runs = symbols.chunk_by(|a, b| {
        (a.is_alphabetic() && b.is_alphabetic()) || (a.is_numeric() && b.is_numeric())
    });
    runs.filter(|run| run[0].is_alphanumeric()).map(String::from_iter).collect()
}

/// The Gomocup protocol's number for a rule of five in a row.
pub fn number(rule: Rule) -> String {
    rule.protocol_number().unwrap_or(0).to_string()
}

/// The rule that `name` stands for: a protocol's number, one of our names, or a name in use at clubs.
pub fn rule(name: &str) -> Option<Rule> {
    let numbered = || Rule::ALL.iter().copied().find(|&rule| number(rule) == name);
    if let Some(rule) = name.parse().ok().or_else(numbered) {
        return Some(rule);
    }
    let words = words(name);
    let has = |wanted: &[&str]| words.iter().any(|word| wanted.contains(&word.as_str()));
    Some(match has(&["exact", "exactly", "standard"]) {
        _ if has(&["no", "non", "not", "without"]) => return None,
        // 5 is Renju's bit together with that for exactly five.
        _ if name == "5" || has(&["renju", "连珠", "連珠", "рэндзю"]) || has(&RENJU_OPENINGS) => {
            Rule::Renju
        }
        false if only_suggests_renju(name) => Rule::Renju,
        true if has(&["caro"]) => Rule::CaroExact,
        false if has(&["caro"]) => Rule::Caro,
        true => Rule::Standard,
        false if has(&["freestyle", "free"]) => Rule::Freestyle,
        false => return None,
    })
}

/// Whether `name` is the Renju federation's for an opening rule, but could be meant otherwise.
pub fn only_suggests_renju(name: &str) -> bool {
    let letters = || name.chars().flat_map(char::to_lowercase).filter(|it| it.is_alphanumeric());
    let names = ["classic", "oldclassic", "swap5", "swap5free", "centralrestricted"];
    names.iter().any(|known| known.chars().eq(letters()))
}

/// How many stones the opening rule in `name` lays down; 0 if it names none.
pub fn opening_stones(name: &str) -> usize {
    let stones = |word: &String| match word.as_str() {
        word if RENJU_OPENINGS.contains(&word) => Some(5),
        "swap" | "pro" | "longpro" => Some(3),
        _ => None,
    };
    if only_suggests_renju(name) { 5 } else { words(name).iter().find_map(stones).unwrap_or(0) }
}
