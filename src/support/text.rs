//! Turns a file's bytes into text.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

/// The detector is slow, so it sees only this much past the ASCII that a file begins with.
const SAMPLE: usize = 1 << 16;

/// Text whose lines end with `\n`.
#[derive(Debug, Default)]
pub(crate) struct Decoded {
    pub text: String,
    /// Some bytes meant nothing in the charset, and became U+FFFD.
    pub is_lossy: bool,
}

/// Decodes a text file that declares no charset, and ends its lines with `\n`.
pub fn decode_text(bytes: &[u8]) -> String {
    decode(bytes, None).0.text
}

/// A byte-order mark decides, or else the declared charset, or else chardetng's guess.
pub(crate) fn decode(
    bytes: &[u8],
    declared: Option<&'static Encoding>,
) -> (Decoded, &'static Encoding) {
    let (text, used, is_lossy) = declared.unwrap_or_else(|| guess(bytes)).decode(bytes);
    (Decoded { text: with_unix_line_ends(&text), is_lossy }, used)
}

pub(crate) fn with_unix_line_ends(text: &str) -> String {
    let text = text.replace("\r\n", "\n");
    if text.contains('\r') { text.replace('\r', "\n") } else { text }
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    let end = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..end], end == bytes.len());
    detector.guess(None, Utf8Detection::Allow)
}

/// The lines that are not blank, trimmed, with their numbers from 1.
pub(crate) fn filled_lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty())
}
