//! serde reads and writes a match as its SGF.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::error::RecordError;
use super::format::RecordFormat;
use super::sgf::migrate::Undone;
use super::sgf::read::read_match;
use super::sgf::syntax;
use crate::game::Match;
use crate::rules::Rule;

/// One game, from text that is known to be SGF.
pub(super) fn read_sgf(text: &str) -> Result<Match, RecordError> {
    read_match(syntax::parse_game(text, 1)?, Undone::Restored, Rule::Freestyle)
}

impl Serialize for Match {
    fn serialize<Out: Serializer>(&self, out: Out) -> Result<Out::Ok, Out::Error> {
        self.to_text(RecordFormat::Sgf).map_err(serde::ser::Error::custom)?.serialize(out)
    }
}

impl<'de> Deserialize<'de> for Match {
    fn deserialize<In: Deserializer<'de>>(input: In) -> Result<Self, In::Error> {
        read_sgf(&String::deserialize(input)?).map_err(serde::de::Error::custom)
    }
}
