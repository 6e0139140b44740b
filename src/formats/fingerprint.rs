use std::fmt;
use std::str::FromStr;

use super::sgf::tree::Tree;
use crate::support::Charset;
use crate::support::hash::mix;

/// Identifies one game in a file by its content, so that it is found again after other games have
/// come or gone. It is the same in every run, and is written as 16 hexadecimal digits
/// and any charset.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Fingerprint {
    pub(super) digest: u64,
    /// The charset that the file was read in, unless that was plainly UTF-8. It may be the wrong one.
    pub charset: Option<Charset>,
}

impl Fingerprint {
    /// Layout and `CA` do not count, since another program may rewrite them.
    pub(super) fn of(tree: &Tree) -> Self {
        let fold = |digest: u64, text: &str| {
            text.as_bytes().chunks(size_of::<u64>()).fold(digest, |digest, chunk| {
                mix(digest ^ chunk.iter().fold(0, |word, &byte| word << u8::BITS | u64::from(byte)))
            })
        };
        let root = tree.root().properties().filter(|property| property.name != "CA");
        let mut digest = root.fold(0, |digest, property| fold(digest, property.text));
        for (index, node) in tree.0.iter().enumerate() {
            let text = if index == 0 { "" } else { node.text.as_str() };
            digest = mix(fold(digest, text) ^ (node.children.len() as u64 + 1));
        }
        Self { digest, charset: None }
    }

    /// Sets apart a game that has this many identical ones before it.
    pub(super) fn after_copies(self, copies: u64) -> Self {
        Self { digest: self.digest.wrapping_add(copies), ..self }
    }
}

impl fmt::Display for Fingerprint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.digest)?;
        self.charset.map_or(Ok(()), |charset| write!(f, " {charset}"))
    }
}

impl FromStr for Fingerprint {
    type Err = std::num::ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (digits, charset) = text.split_once(' ').unwrap_or((text, ""));
        Ok(Self { digest: u64::from_str_radix(digits, 16)?, charset: charset.parse().ok() })
    }
}
