//! Borrows a font from the system for Chinese and Japanese, which many gomoku files are written in.

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::epaint::text::{FontInsert, FontPriority, InsertFontFamily};
use bevy_egui::egui::{FontData, FontFamily};
use resvg::usvg::fontdb::{Database, Family, Query};
use tictactree::Record;

use crate::app::Stage;
use crate::app::jobs::{Job, Jobs};
use crate::app::screen::{Dialog, Screen};
use crate::app::session::Session;
use crate::app::sleep::Alarm;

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

pub fn plugin(app: &mut App) {
    app.add_systems(Update, load_when_needed.in_set(Stage::Present));
}

fn needs_it(text: &str) -> bool {
    text.contains(|symbol| ('\u{2e80}'..='\u{d7af}').contains(&symbol))
}

/// Such a font is tens of megabytes, so it is read only once there is text that calls for it.
fn is_called_for(session: &Session, screen: &Screen) -> bool {
    let in_title = |record: &Record| record.title().is_some_and(|title| needs_it(&title));
    let in_game = session.source.as_ref().is_some_and(|source| {
        in_title(source.record())
            || source.path.as_ref().is_some_and(|path| needs_it(&path.to_string_lossy()))
            || source.record().comment(&session.game).is_some_and(|comment| needs_it(&comment))
    });
    in_game
        || match &screen.dialog {
            Some(Dialog::PickGame(source)) => source.records.iter().take(100).any(in_title),
            Some(Dialog::Open | Dialog::Save(_)) => true,
            _ => false,
        }
}

fn read() -> Option<FontData> {
    let mut fonts = Database::new();
    fonts.load_system_fonts();
    let face = fonts.query(&Query { families: &FAMILIES.map(Family::Name), ..default() })?;
    fonts.with_face_data(face, |data, index| FontData {
        index,
        ..FontData::from_owned(data.to_vec())
    })
}

fn load_when_needed(
    mut contexts: EguiContexts,
    (session, screen): (Res<Session>, Res<Screen>),
    (jobs, alarm): (Res<Jobs>, Res<Alarm>),
    mut reading: Local<Option<Job<Option<FontData>>>>,
) {
    if reading.is_none() && is_called_for(&session, &screen) {
        *reading = Some(jobs.start(|_| read()));
    }
    if let (Some(font), Ok(context)) =
        (reading.as_mut().and_then(Job::poll).flatten(), contexts.ctx_mut())
    {
        let last_resort =
            InsertFontFamily { family: FontFamily::Proportional, priority: FontPriority::Lowest };
        context.add_font(FontInsert::new("fallback", font, vec![last_resort]));
        alarm.keep_awake();
    }
}
