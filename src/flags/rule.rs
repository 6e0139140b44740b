//! The rules of play by name, with a line of help for each.

use std::ffi::OsStr;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use crate::rules::Rule;

/// Reads the value of `--rule`, in any case and however its parts are joined.
#[derive(Clone, Copy, Debug)]
pub struct RuleParser;

fn described() -> impl Iterator<Item = PossibleValue> {
    let help = |rule| match rule {
        Rule::Freestyle => "k or more in a row wins",
        Rule::Standard => "Only exactly k in a row wins",
        Rule::Renju => "Five in a row on 15x15; X may not make two threes, two fours or six",
        Rule::Caro => "Five in a row on 15x15 wins unless both ends are blocked; six always wins",
        Rule::CaroExact => "As caro, but six does not win",
        Rule::Misere => "Whoever completes a line loses",
        Rule::Gravity => "Marks fall to the lowest free cell; 7x6k4 by default",
        Rule::Vanishing => "Each side keeps its three latest marks, on 3x3",
        Rule::Ultimate => "Nine boards in one; each move names the board of the reply",
    };
    Rule::ALL.iter().map(move |&rule| PossibleValue::new(rule.name()).help(help(rule)))
}

impl TypedValueParser for RuleParser {
    type Value = Rule;

    fn parse_ref(
        &self,
        command: &clap::Command,
        flag: Option<&clap::Arg>,
        value: &OsStr,
    ) -> Result<Rule, clap::Error> {
        // clap's own error lists the names, and suggests the nearest.
        let listed = PossibleValuesParser::new(described()).try_map(|name| name.parse());
        let rule = value.to_string_lossy().replace(['è', 'È'], "e").parse();
        rule.or_else(|_| listed.parse_ref(command, flag, value))
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue>>> {
        Some(Box::new(described()))
    }
}
