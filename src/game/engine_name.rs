use std::fmt;

use arrayvec::ArrayString;

/// What another program is called at the table. It is only a label: it says nothing of where the
/// program is, so a game file cannot start one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct EngineName(ArrayString<32>);

impl EngineName {
    /// `text` on one line, without colons, and cut to 32 bytes. `None` if nothing is left.
    pub fn new(text: &str) -> Option<Self> {
        let is_gap = |symbol: char| symbol.is_whitespace() || symbol.is_control() || symbol == ':';
        let line = text.split(is_gap).filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
        let kept = line[..line.floor_char_boundary(32)].trim_end();
        ArrayString::from(kept).ok().filter(|name| !name.is_empty()).map(Self)
    }

    /// The name as text.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for EngineName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}
