//! Borrows fonts from the system for the letters and emoji that the built-in ones lack.
//!
//! Such a font is tens of megabytes, so it is read only once text on the screen needs it.

use std::collections::BTreeSet;

use bevy_egui::egui::epaint::text::{FontInsert, FontPriority, InsertFontFamily};
use bevy_egui::egui::{Context, FontData, FullOutput, Plugin, Shape};
use resvg::usvg::fontdb::{Database, FaceInfo, Style, Weight};
use skrifa::{FontRef, MetadataProvider};

use super::style;
use crate::app::platform::{installed_fonts, is_emoji};
use crate::app::services::jobs::{Job, Jobs, finish};
use crate::app::services::notices::{Notice, Topic};
use crate::app::services::queue::MessageQueue;

/// These suit the other text best. Any font that has a character will do after them.
const PREFERRED: [&str; 10] = [
    "Noto Sans CJK SC",
    "Source Han Sans SC",
    "WenQuanYi Micro Hei",
    "WenQuanYi Zen Hei",
    "Droid Sans Fallback",
    "Microsoft YaHei",
    "SimSun",
    "PingFang SC",
    "Hiragino Sans GB",
    "Arial Unicode MS",
];

/// Whether a font should be looked for, unlike for an icon or an invisible mark.
fn is_writing(symbol: char) -> bool {
    let is_wide_sign = matches!(symbol, '\u{3001}'..='\u{33ff}' | '\u{ff01}'..='\u{ffef}');
    !symbol.is_ascii() && (symbol.is_alphanumeric() || is_wide_sign || is_emoji(symbol))
}

/// Looks at all text again. Setting the fonts anew drops the borrowed ones.
pub fn start_afresh(context: &Context) {
    context.plugin_or_default::<Drawn>().lock().ever.clear();
}

/// The characters of those kinds that egui has drawn, in whatever widget.
#[derive(Default)]
struct Drawn {
    ever: BTreeSet<char>,
    new: Vec<char>,
}

impl Drawn {
    fn note(&mut self, shape: &Shape) {
        match shape {
            Shape::Vec(shapes) => shapes.iter().for_each(|shape| self.note(shape)),
            Shape::Text(text) if !text.galley.text().is_ascii() => {
                let symbols = text.galley.text().chars();
                self.new.extend(symbols.filter(|&it| is_writing(it) && self.ever.insert(it)));
            }
            _ => {}
        }
    }
}

impl Plugin for Drawn {
    fn debug_name(&self) -> &'static str {
        "fallback font"
    }

    fn output_hook(&mut self, context: &Context, output: &mut FullOutput) {
        let known = self.ever.len();
        output.shapes.iter().for_each(|clipped| self.note(&clipped.shape));
        if self.ever.len() > known {
            context.request_repaint();
        }
    }
}

struct Found {
    /// With their names.
    fonts: Vec<(String, FontData)>,
    is_complete: bool,
}

/// Finds fonts for the `missing` characters, among those that egui can draw.
fn find(fonts: &Database, mut missing: Vec<char>) -> Found {
    let mut faces: Vec<&FaceInfo> = fonts.faces().collect();
    faces.sort_by_key(|face| {
        let is_named = |name: &&str| face.families.iter().any(|(own, _)| own == name);
        let place = PREFERRED.iter().position(is_named).unwrap_or(PREFERRED.len());
        (place, face.style != Style::Normal, face.weight.0.abs_diff(Weight::NORMAL.0))
    });
    let mut found = Vec::new();
    for face in faces {
        if missing.is_empty() {
            break;
        }
        let read = |data: &[u8], index| {
            let font = FontRef::from_index(data, index).ok()?;
            let (glyphs, outlines) = (font.charmap(), font.outline_glyphs());
            let before = missing.len();
            missing.retain(|&it| glyphs.map(it).and_then(|glyph| outlines.get(glyph)).is_none());
            (missing.len() < before)
                .then(|| FontData { index, ..FontData::from_owned(data.into()) })
        };
        let font = fonts.with_face_data(face.id, read).flatten();
        found.extend(font.map(|font| (face.post_script_name.clone(), font)));
    }
    Found { fonts: found, is_complete: missing.into_iter().all(is_emoji) }
}

#[derive(Default)]
pub struct Loader {
    /// Tests put fonts of their own here.
    stand_in: Option<fn() -> Database>,
    job: Option<Job<Found>>,
    has_told: bool,
}

impl Loader {
    pub fn update(&mut self, context: &Context, jobs: &Jobs, queue: &MessageQueue) {
        if let Some(Ok(found)) = finish(&mut self.job) {
            if !found.is_complete && !std::mem::replace(&mut self.has_told, true) {
                queue.send(Notice::Problem(Topic::Other, "no-font".into()));
            }
            let last_resort = |family| InsertFontFamily { family, priority: FontPriority::Lowest };
            for (name, font) in found.fonts {
                let families = context.fonts(|fonts| fonts.families()).into_iter().map(last_resort);
                context.add_font(FontInsert::new(&name, font, families.collect()));
            }
            // The fonts arrive with the next pass.
            context.request_repaint();
        } else if self.job.is_none() {
            let mut missing = std::mem::take(&mut context.plugin_or_default::<Drawn>().lock().new);
            // `has_glyph` denies every letter of the font that egui takes its box from.
            missing.retain(|&it| {
                context.fonts_mut(|fonts| fonts.glyph_width(&style::plain(1.0), it)) == 0.0
            });
            let stand_in = self.stand_in;
            self.job = (!missing.is_empty()).then(|| {
                jobs.start(async move |_| match stand_in {
                    Some(fonts) => find(&fonts(), missing),
                    None => find(&installed_fonts(&missing).await, missing),
                })
            });
        }
    }
}

#[cfg(test)]
mod tests {
    use bevy::ecs::system::RunSystemOnce;
    use bevy::prelude::{InMut, InRef, Res};
    use bevy_egui::egui::{FontDefinitions, RawInput, RichText};
    use damascene_fonts_inter::INTER_VARIABLE;

    use super::*;
    use crate::app::services::notices::Notices;
    use crate::app::tests::Rig;

    /// An ideograph that egui's emoji font has, and Inter has not.
    const IN_EMOJI_FONT: char = '㊗';

    fn inter_and_emoji() -> Database {
        let mut fonts = Database::new();
        fonts.load_font_data(INTER_VARIABLE.into());
        fonts.load_font_data(
            FontDefinitions::default().font_data["NotoEmoji-Regular"].font.to_vec(),
        );
        fonts
    }

    /// A window that starts with Inter alone.
    struct Window(Rig, Context, Loader);

    impl Window {
        fn new() -> Self {
            let mut fonts = FontDefinitions::empty();
            fonts.font_data.insert("Inter".into(), FontData::from_static(INTER_VARIABLE).into());
            for font in [style::plain(1.0), style::strong(1.0)] {
                fonts.families.insert(font.family, vec!["Inter".into()]);
            }
            let context = Context::default();
            context.set_fonts(fonts);
            Self(
                Rig::new(""),
                context,
                Loader { stand_in: Some(inter_and_emoji), ..Loader::default() },
            )
        }

        /// Shows `text` on a button until all has settled, and says whether fonts were looked for.
        fn show(&mut self, text: &str) -> bool {
            fn update(
                (InMut(loader), InRef(context)): (InMut<Loader>, InRef<Context>),
                jobs: Jobs,
                queue: Res<MessageQueue>,
            ) {
                loader.update(context, &jobs, &queue);
            }
            let Self(rig, context, loader) = self;
            let (mut has_looked, mut quiet_frames) = (false, 0);
            while quiet_frames < 3 {
                let output = context.run_ui(RawInput::default(), |ui| {
                    rig.app
                        .world_mut()
                        .run_system_once_with(update, (&mut *loader, &*context))
                        .unwrap();
                    let _ = ui.button(RichText::new(text).font(style::strong(14.0)));
                });
                output.drop_without_applying_deltas();
                rig.app.update();
                has_looked |= loader.job.is_some();
                quiet_frames = if loader.job.is_some() { 0 } else { quiet_frames + 1 };
            }
            has_looked
        }
    }

    #[test]
    fn any_font_that_has_a_character_serves_plain_and_strong_text() {
        let mut window = Window::new();
        assert!(!window.show("Ann – Борис"));
        let widths = |window: &Window| {
            [style::plain(14.0), style::strong(14.0)]
                .map(|font| window.1.fonts_mut(|fonts| fonts.glyph_width(&font, IN_EMOJI_FONT)))
        };
        assert_eq!(widths(&window), [0.0; 2]);
        assert!(window.show(&IN_EMOJI_FONT.to_string()));
        assert!(widths(&window).iter().all(|&width| width > 0.0));
        assert!(window.0.notices().is_empty());
    }

    #[test]
    fn a_missing_font_is_reported_once() {
        let mut window = Window::new();
        assert!(window.show("五子棋"));
        assert_eq!(window.0.notices(), ["no-font"]);
        let shown = window.0.get::<Notices>().shown()[0].phrase.clone();
        window.0.send(Notice::Dismissed(shown));
        assert!(!window.show("棋子") && window.show("れんじゅ"));
        assert!(window.0.notices().is_empty());
    }
}
