//! Turns a file's bytes into text, whatever its encoding and line endings.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, GBK, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1251, WINDOWS_1252};

/// The detector sees this much of the file's non-ASCII text.
const SAMPLE: usize = 1 << 16;

/// Decodes a text file of unknown encoding, and ends its lines with `\n`.
pub fn decode_text(bytes: &[u8]) -> String {
    let (text, ..) = encoding_of(bytes).decode(bytes);
    text.replace("\r\n", "\n").replace('\r', "\n")
}

fn encoding_of(bytes: &[u8]) -> &'static Encoding {
    if let Some((encoding, _)) = Encoding::for_bom(bytes) {
        return encoding;
    }
    // In UTF-16, every other byte of ASCII text is zero.
    let zeros =
        |start| bytes.iter().take(SAMPLE).skip(start).step_by(2).filter(|&&byte| byte == 0).count();
    if 8 * zeros(0).max(zeros(1)) > bytes.len().min(SAMPLE) {
        return if zeros(0) > zeros(1) { UTF_16BE } else { UTF_16LE };
    }
    // Files often misstate their encoding, but other text is hardly ever valid UTF-8 by chance.
    if is_mostly_utf8(bytes) {
        return UTF_8;
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    let foreign = bytes.iter().position(|byte| !byte.is_ascii()).unwrap_or(0).saturating_sub(16);
    detector.feed(&bytes[foreign..bytes.len().min(foreign + SAMPLE)], false);
    let (declared, guess) = (declared(bytes), detector.guess(None, Utf8Detection::Deny));

    // A wrong two-byte encoding can swallow a closing bracket, and with it the next move.
    let brackets = bytes.iter().filter(|&&byte| byte == b']').count();
    let reads = |encoding: &&'static Encoding| {
        let text = encoding.decode_without_bom_handling_and_without_replacement(bytes);
        text.is_some_and(|text| {
            text.matches(']').count() == brackets || (declared, guess) == (Some(encoding), encoding)
        })
    };
    // On a few characters the detector's guess is wild, so the likely encodings come first.
    let likely = Some(guess)
        .filter(|&guess| !guess.is_single_byte() || [WINDOWS_1251, WINDOWS_1252].contains(&guess));
    [declared, likely, Some(GBK), Some(guess)]
        .into_iter()
        .flatten()
        .find(reads)
        .unwrap_or(WINDOWS_1251)
}

/// A comment that some program cut in mid-character must not garble all the rest.
fn is_mostly_utf8(bytes: &[u8]) -> bool {
    const SOUND_TO_EACH_BROKEN: usize = 8;
    let (mut sound, mut broken) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        sound += chunk.valid().chars().filter(|symbol| !symbol.is_ascii()).count();
        broken += usize::from(!chunk.invalid().is_empty());
    }
    sound >= SOUND_TO_EACH_BROKEN * broken
}

/// The encoding that an SGF file names in `CA[…]`.
fn declared(bytes: &[u8]) -> Option<&'static Encoding> {
    let start = bytes.windows(3).position(|window| window == b"CA[")? + 3;
    let length = bytes[start..].iter().take(40).position(|&byte| byte == b']')?;
    Encoding::for_label(&bytes[start..start + length])
        .filter(|encoding| encoding.is_ascii_compatible())
}
