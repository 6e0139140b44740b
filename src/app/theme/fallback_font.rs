//! Borrows a font from the system for Chinese and Japanese, which many gomoku files are written in.

use bevy_egui::egui::epaint::text::{FontInsert, FontPriority, InsertFontFamily};
use bevy_egui::egui::{Context, FontData, FontFamily, Id};
use resvg::usvg::fontdb::{Database, Family, Query};

use crate::app::services::jobs::{Job, Jobs};

const CALLED_FOR: &str = "fallback font";
const FAMILIES: [&str; 10] = [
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

/// Such a font is tens of megabytes, so it is read only once some text has called for it.
pub fn call_for(context: &Context, text: &str) {
    if text.contains(|symbol| ('\u{2e80}'..='\u{d7af}').contains(&symbol)) {
        context.data_mut(|data| data.insert_temp(Id::new(CALLED_FOR), ()));
    }
}

fn read() -> Option<FontData> {
    let mut fonts = Database::new();
    fonts.load_system_fonts();
    let face = fonts.query(&Query { families: &FAMILIES.map(Family::Name), ..Query::default() })?;
    fonts.with_face_data(face, |data, index| FontData {
        index,
        ..FontData::from_owned(data.to_vec())
    })
}

#[derive(Default)]
pub struct Loader(Option<Job<Option<FontData>>>);

impl Loader {
    pub fn update(&mut self, context: &Context, jobs: &Jobs) {
        if context.data(|data| data.get_temp::<()>(Id::new(CALLED_FOR))).is_some()
            && let Some(Ok(Some(font))) =
                self.0.get_or_insert_with(|| jobs.start(|_| read())).poll()
        {
            let last_resort = InsertFontFamily {
                family: FontFamily::Proportional,
                priority: FontPriority::Lowest,
            };
            context.add_font(FontInsert::new(CALLED_FOR, font, vec![last_resort]));
            context.request_repaint();
        }
    }
}
