//! The built-in fonts for scripts that Inter lacks. `scripts/fonts` makes them.

use crate::support::Language;
use crate::support::assets::asset;

/// Each font with its language's tag, the smallest first.
pub(super) fn all() -> Vec<(&'static str, &'static [u8])> {
    include!(concat!(env!("OUT_DIR"), "/fonts.rs"))
}

/// The same in the order to try for a reader of `language`. Its own comes first, since Chinese and
/// Japanese draw one character differently. The fullest is next, so that a name is all in one font.
pub fn for_reader_of(language: Language) -> Vec<(&'static str, &'static [u8])> {
    let mut fonts = all();
    fonts.reverse();
    fonts.sort_by_key(|&(tag, _)| tag != language.tag());
    fonts
}

#[cfg(test)]
mod tests {
    use rustybuzz::Face;

    use super::*;

    #[test]
    fn every_message_can_be_shown_in_inter_and_its_languages_own_font() {
        for language in Language::ALL {
            let own = all().into_iter().filter(|it| it.0 == language.tag()).map(|it| it.1);
            let fonts = own.chain([damascene_fonts_inter::INTER_VARIABLE]);
            let faces: Vec<_> = fonts.map(|font| Face::from_slice(font, 0).unwrap()).collect();
            let lacks = |&it: &char| faces.iter().all(|face| face.glyph_index(it).is_none());
            let letters = language.source().chars().filter(|it| !it.is_control());
            let missing: String = letters.filter(lacks).collect();
            assert_eq!(missing, "", "{language:?} needs scripts/fonts");
        }
    }
}
