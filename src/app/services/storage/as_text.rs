use std::fmt::Display;
use std::str::FromStr;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// A value that is stored as the text that it prints and parses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AsText<Value>(pub Value);

impl<Value: Display> Serialize for AsText<Value> {
    fn serialize<Out: Serializer>(&self, out: Out) -> Result<Out::Ok, Out::Error> {
        out.collect_str(&self.0)
    }
}

impl<'de, Value: FromStr<Err: Display>> Deserialize<'de> for AsText<Value> {
    fn deserialize<In: Deserializer<'de>>(input: In) -> Result<Self, In::Error> {
        String::deserialize(input)?.parse().map(Self).map_err(In::Error::custom)
    }
}
