//! The rules of play by name, with a line of help for each.

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use tictactree::Rule;

fn described(rule: Rule) -> PossibleValue {
    let value = PossibleValue::new(rule.name());
    match rule {
        Rule::Freestyle => value.help("k or more in a row wins"),
        Rule::Standard => value.help("Only exactly k in a row wins"),
        Rule::Renju => {
            value.help("Five in a row on 15x15; X may not make two threes, two fours or six")
        }
        Rule::Caro => {
            value.help("Five in a row on 15x15 wins unless both ends are blocked; six always wins")
        }
        Rule::CaroExact => value.help("As caro, but six does not win"),
        Rule::Misere => value.help("Whoever completes a line loses").aliases(["misère", "Misère"]),
        Rule::Gravity => value.help("Marks fall to the lowest free cell; 7x6k4 by default"),
        Rule::Vanishing => value.help("Each side keeps its three latest marks, on 3x3"),
        Rule::Ultimate => value.help("Nine boards in one; each move names the board of the reply"),
        _ => value,
    }
}

pub fn parser() -> impl TypedValueParser<Value = Rule> {
    let names = PossibleValuesParser::new(Rule::ALL.iter().copied().map(described));
    names.try_map(|name| name.replace('è', "e").parse::<Rule>())
}
