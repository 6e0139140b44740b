//! The last line of Gomocup's files, such as `2,Renju`. It is psq's only way to name a rule.

use super::lines::{fields, is_number};
use crate::rules::{Mark, Outcome, Rule};

/// A league's name begins with one of these.
const NAMES: [(&str, Rule); 5] = [
    ("Freestyle", Rule::Freestyle),
    ("Fastgame", Rule::Freestyle),
    ("Standard", Rule::Standard),
    ("Renju", Rule::Renju),
    ("Caro", Rule::CaroExact),
];

/// The numbers of a game's moves: all of them, and those of the given opening.
#[derive(Clone, Copy)]
pub struct Length {
    pub moves: usize,
    pub given: usize,
}

pub struct League<'a> {
    pub rule: Rule,
    name: &'a str,
    /// 0 for a draw, 1 if the first to move after the given opening won, and 2 if the other did.
    winner: &'a str,
}

impl<'a> League<'a> {
    pub fn of_line(line: &'a str) -> Option<Self> {
        let [winner, name] = fields(line)[..] else { return None };
        let is_named =
            |(start, _): &&(&str, _)| name.to_lowercase().starts_with(&start.to_lowercase());
        let &(_, rule) = NAMES.iter().find(is_named).filter(|_| is_number(winner))?;
        Some(Self { rule, name, winner })
    }

    pub fn of_footer(footer: &'a [impl AsRef<str>]) -> Option<Self> {
        footer.iter().find_map(|line| Self::of_line(line.as_ref()))
    }

    /// The opening's length is only inferred from the times, so a winner is believed only if it
    /// also moved last.
    pub fn outcome(&self, length: Length) -> Option<Outcome> {
        let last_mover = Mark::BOTH[length.moves.checked_sub(1)? % 2];
        let candidates = [Outcome::Draw, Outcome::Win(last_mover)];
        candidates.into_iter().find(|&outcome| code(Some(outcome), length) == self.winner)
    }
}

fn code(outcome: Option<Outcome>, length: Length) -> &'static str {
    match outcome {
        None => "-1",
        Some(Outcome::Draw) => "0",
        Some(Outcome::Win(winner)) if winner.index() == length.given % 2 => "1",
        Some(Outcome::Win(_)) => "2",
    }
}

/// Makes `footer` name `rule` and `outcome`, and no others. Only rules that Piskvork would misjudge
/// in every game get a line that the file did not have.
pub fn restate(footer: &mut Vec<String>, rule: Rule, outcome: Option<Outcome>, length: Length) {
    let kept = League::of_footer(footer).filter(|league| league.rule == rule);
    if let Some(league) = &kept
        && league.outcome(length).is_none_or(|it| Some(it) == outcome)
    {
        return;
    }
    let usual = NAMES.iter().find(|&&(_, named)| named == rule && rule.is_refereed());
    let name = kept.map(|league| league.name).or(usual.map(|&(name, _)| name));
    let line = name.map(|name| format!("{},{name}", code(outcome, length)));
    footer.retain(|line| League::of_line(line).is_none());
    footer.extend(line);
}
