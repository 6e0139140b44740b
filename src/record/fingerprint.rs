use std::fmt;
use std::num::ParseIntError;
use std::str::FromStr;

use super::sgf::tree::Tree;
use crate::hash::mix;

/// Identifies one game in a file by its content, so that it is found again after other games have
/// come or gone. It is the same in every run, and is written as 16 hexadecimal digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Fingerprint(u64);

impl Fingerprint {
    /// Layout and charset do not count, since saving another game in the file can change them.
    pub(super) fn of(tree: &Tree) -> Self {
        let mut digest = 0;
        for node in &tree.0 {
            let properties = node.properties().filter(|property| property.name != "CA");
            let bytes = properties.flat_map(|property| property.text.bytes());
            digest = bytes.fold(digest, |digest, byte| mix(digest ^ u64::from(byte)));
            digest = mix(digest ^ (node.children.len() as u64 + 1) << u8::BITS);
        }
        Self(digest)
    }

    /// Sets apart a game that has this many identical ones before it.
    pub(super) fn after_copies(self, copies: u64) -> Self {
        Self(self.0.wrapping_add(copies))
    }
}

impl fmt::Display for Fingerprint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl FromStr for Fingerprint {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, ParseIntError> {
        u64::from_str_radix(text, 16).map(Self)
    }
}
