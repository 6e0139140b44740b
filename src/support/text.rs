//! Turns a file's bytes into text.

use std::fmt;
use std::str::FromStr;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

use super::{Language, UnknownName};

/// A text encoding. It parses from any of the names that browsers know, such as `gbk` or `cp1251`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Charset(pub(crate) &'static Encoding);

impl Charset {
    /// What we write.
    pub const UTF_8: Self = Self(encoding_rs::UTF_8);
    /// Those worth a place in a menu.
    pub const COMMON: [Self; 12] = [
        Self::UTF_8,
        Self(encoding_rs::GBK),
        Self(encoding_rs::BIG5),
        Self(encoding_rs::SHIFT_JIS),
        Self(encoding_rs::EUC_KR),
        Self(encoding_rs::WINDOWS_1250),
        Self(encoding_rs::WINDOWS_1251),
        Self(encoding_rs::WINDOWS_1252),
        Self(encoding_rs::WINDOWS_1254),
        Self(encoding_rs::WINDOWS_1257),
        Self(encoding_rs::WINDOWS_1258),
        Self(encoding_rs::KOI8_R),
    ];

    /// The charset that a file's own text names. If that could be read as ASCII, it is not UTF-16.
    pub(crate) fn declared(label: &[u8]) -> Option<Self> {
        Encoding::for_label(label).filter(|it| it.is_ascii_compatible()).map(Self)
    }

    /// chardetng's guess from all of `texts`, with the user's language as its hint.
    pub(crate) fn guess<'a>(
        texts: impl Iterator<Item = &'a [u8]> + Clone,
        language: Option<Language>,
    ) -> Self {
        // The detector would say the same, a hundred times slower.
        if texts.clone().all(|text| str::from_utf8(text).is_ok()) {
            return Self::UTF_8;
        }
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        for text in texts {
            detector.feed(text, false);
        }
        detector.feed(&[], true);
        // The user's own choice of language says more than the system's, unless it is a Western one.
        let system = sys_locale::get_locale().unwrap_or_default().to_lowercase();
        let chosen = language.map(Language::tag).filter(|&tag| !system.starts_with(tag));
        let domain = chosen.and_then(domain_of).or_else(|| domain_of(&system));
        Self(detector.guess(domain.map(str::as_bytes), Utf8Detection::Allow))
    }
}

/// chardetng takes its hint as a country's top-level domain. Western languages give none, since
/// theirs would count against every other script.
fn domain_of(locale: &str) -> Option<&str> {
    Some(match locale.split(['-', '_']).next()? {
        "zh" if ["hant", "tw", "hk"].iter().any(|it| locale.contains(it)) => "tw",
        "zh" => "cn",
        "ja" => "jp",
        "ko" => "kr",
        "vi" => "vn",
        "el" => "gr",
        "ru" | "uk" | "be" | "bg" => "ru",
        "cs" | "sk" | "hr" | "ro" => "cz",
        same @ ("pl" | "hu" | "lt" | "lv" | "tr" | "th") => same,
        _ => return None,
    })
}

impl fmt::Display for Charset {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.0.name())
    }
}

impl FromStr for Charset {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, UnknownName> {
        Encoding::for_label_no_replacement(name.as_bytes()).map(Self).ok_or_else(|| {
            let common = Self::COMMON.map(|charset| charset.0.name()).join(", ");
            UnknownName::new(name, "a charset", format!("{common} and others"))
        })
    }
}

/// A file's text, and how it was read.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Decoded {
    /// Its lines end with `\n`.
    pub text: String,
    /// Show it unless it is UTF-8, since a guess can be wrong.
    pub charset: Charset,
    /// Some bytes meant nothing in the charset, and became U+FFFD.
    pub is_lossy: bool,
}

/// Decodes a text file. A byte-order mark decides, or else `charset`, or else chardetng's guess.
///
/// ```
/// let decoded = tictactree::support::decode(b"\xc0\xee\xc3\xf7\r\n", Some("gb2312".parse()?));
/// assert_eq!((decoded.text.as_str(), decoded.charset.to_string().as_str()), ("李明\n", "GBK"));
/// # Ok::<(), tictactree::support::UnknownName>(())
/// ```
pub fn decode(bytes: &[u8], charset: Option<Charset>) -> Decoded {
    let charset = charset.unwrap_or_else(|| Charset::guess([bytes].into_iter(), None));
    let (text, used, is_lossy) = charset.0.decode(bytes);
    Decoded { text: with_unix_line_ends(&text), charset: Charset(used), is_lossy }
}

/// The text of [`decode`] with no charset given.
pub fn decode_text(bytes: &[u8]) -> String {
    decode(bytes, None).text
}

pub(crate) fn with_unix_line_ends(text: &str) -> String {
    if !text.contains('\r') {
        return text.to_owned();
    }
    let text = text.replace("\r\n", "\n");
    if text.contains('\r') { text.replace('\r', "\n") } else { text }
}

/// The lines that are not blank, trimmed, with their numbers from 1.
pub(crate) fn filled_lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty())
}

/// `text` with ASCII in place of the full-width letters, digits and signs that an input method types.
pub fn narrowed(text: &str) -> String {
    let narrow = |symbol: char| match symbol {
        '！'..='～' => char::from((u32::from(symbol) - 0xfee0) as u8),
        '、' => ',',
        '【' => '[',
        '】' => ']',
        _ => symbol,
    };
    text.chars().map(narrow).collect()
}

/// False for what steers a terminal, or turns the direction of the text around it.
pub fn is_printable(symbol: char) -> bool {
    !symbol.is_control() && !matches!(symbol, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// `text` with all that is not printable spelled out, as in `\u{1b}`.
pub fn printable(text: &str) -> String {
    let spell =
        |it: char| if is_printable(it) { it.into() } else { it.escape_default().to_string() };
    text.chars().map(spell).collect()
}
