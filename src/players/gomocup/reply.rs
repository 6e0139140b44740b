//! What a line from an engine means.

/// A column and a row from the top, as they were printed. They may be off any board.
pub(super) type Point = [i64; 2];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Reply {
    Ok,
    Move(Point),
    /// A move that is made only once it is confirmed.
    Suggest(Point),
    Name(String),
    /// The whole line, after `ERROR` or `UNKNOWN`.
    Refusal(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Line<'a> {
    Reply(Reply),
    /// What follows `MESSAGE` or `DEBUG`.
    Message(&'a str),
    /// No part of the protocol: a banner, or a student's `print`.
    Stray,
}

fn point(text: &str) -> Option<Point> {
    let (x, y) = text.split_once(',')?;
    Some([x.trim().parse().ok()?, y.trim().parse().ok()?])
}

/// The name in `name="Rapfi", version="0.43"`.
fn name(line: &str) -> Option<&str> {
    let after_commas = line.match_indices(',').map(|(at, _)| &line[at + 1..]);
    let mut fields = [line].into_iter().chain(after_commas).filter_map(|it| it.split_once('='));
    let value = fields.find(|(key, _)| key.trim().eq_ignore_ascii_case("name"))?.1.trim_start();
    let mut parts = value.strip_prefix('"').map_or(value.split(','), |rest| rest.split('"'));
    parts.next().map(str::trim)
}

impl<'a> Line<'a> {
    pub fn parse(line: &'a str) -> Self {
        let (word, rest) = line.split_once(' ').unwrap_or((line, ""));
        let reply = match word.trim_end_matches(':').to_ascii_uppercase().as_str() {
            "MESSAGE" | "DEBUG" => return Self::Message(rest.trim_start()),
            "OK" => Some(Reply::Ok),
            "ERROR" | "UNKNOWN" => Some(Reply::Refusal(line.into())),
            "SUGGEST" => point(rest).map(Reply::Suggest),
            _ => point(line).map(Reply::Move).or_else(|| Some(Reply::Name(name(line)?.into()))),
        };
        reply.map_or(Self::Stray, Self::Reply)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_are_read_in_either_case_and_a_name_may_stand_anywhere() {
        let named = |name: &str| Line::Reply(Reply::Name(name.into()));
        for (line, meaning) in [
            ("ok", Line::Reply(Reply::Ok)),
            ("7, -1", Line::Reply(Reply::Move([7, -1]))),
            ("Suggest 1,2", Line::Reply(Reply::Suggest([1, 2]))),
            ("debug 1,2", Line::Message("1,2")),
            ("(1, 2)", Line::Stray),
            ("1,2,3", Line::Stray),
            (r#"nickname="a", NAME = "Ann, B", version="1""#, named("Ann, B")),
            ("name=Бот, version=2", named("Бот")),
        ] {
            assert_eq!(Line::parse(line), meaning, "{line}");
        }
    }
}
