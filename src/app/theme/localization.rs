//! The window's language.

use bevy::prelude::*;
use icu_datetime::FixedCalendarDateTimeFormatter as Formatter;
use icu_datetime::fieldsets::{MD, YMD};
use icu_datetime::input::Date as CalendarDate;
use jiff::civil::Date;
use tictactree::support::Language;
use tictactree::support::language::Messages;

use crate::app::platform;
use crate::app::services::phrase::Phrase;
use crate::app::services::settings::{Settings, system_language};
use crate::app::services::stage::Stage;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, follow_settings.in_set(Stage::Follow));
}

/// Only a change of the setting overrides the language that `--lang` gave.
fn follow_settings(
    settings: Res<Settings>,
    mut last_seen: Local<Option<Option<Language>>>,
    mut text: ResMut<Localization>,
) {
    if last_seen.replace(settings.language).is_some_and(|before| before != settings.language) {
        text.wanted = Some(settings.language.unwrap_or_else(system_language));
    }
    if let Some(language) = text.wanted.filter(|&it| platform::prepare_language(it)) {
        *text = Localization { has_stones: text.has_stones, ..Localization::new(language) };
    }
}

#[derive(Resource, Deref)]
pub struct Localization {
    #[deref]
    messages: Messages,
    /// The language to change to once its font is here. A browser has to fetch that.
    wanted: Option<Language>,
    /// The board shows stones, so the sides are Black and White.
    pub has_stones: bool,
}

impl Localization {
    pub fn new(language: Language) -> Self {
        Self { messages: Messages::new(language), wanted: None, has_stones: false }
    }

    /// `language`, or English until its font is here.
    pub fn once_ready(language: Language) -> Self {
        match platform::prepare_language(language) {
            true => Self::new(language),
            false => Self { wanted: Some(language), ..Self::new(Language::En) },
        }
    }

    /// `Mar 1, 2026` or `2026年3月1日`
    pub fn date(&self, date: Date) -> String {
        self.date_or_day(date, true)
    }

    /// `Mar 1` or `3月1日`
    pub fn day(&self, date: Date) -> String {
        self.date_or_day(date, false)
    }

    /// The date of a game's record. One that is not a whole date stays as it is written.
    pub fn recorded_date(&self, written: &str) -> String {
        let date = Date::strptime("%Y-%m-%d", written).ok().filter(|it| it.year() >= 1000);
        date.map_or_else(|| written.into(), |date| self.date(date))
    }

    fn date_or_day(&self, date: Date, has_year: bool) -> String {
        let (locale, month, day) = (self.language.locale().into(), date.month(), date.day());
        let write = || {
            let date = CalendarDate::try_new_gregorian(date.year().into(), month as u8, day as u8);
            Some(match has_year {
                true => {
                    Formatter::try_new(locale, YMD::medium()).ok()?.format(&date.ok()?).to_string()
                }
                false => {
                    Formatter::try_new(locale, MD::medium()).ok()?.format(&date.ok()?).to_string()
                }
            })
        };
        write().unwrap_or_else(|| date.to_string())
    }

    pub fn say(&self, phrase: impl Into<Phrase>) -> String {
        self.say_of(self.has_stones, phrase)
    }

    /// Words `phrase` for a game with stones, or with X and O. For stones, any message `key`-stones
    /// stands in for `key`.
    pub fn say_of(&self, has_stones: bool, phrase: impl Into<Phrase>) -> String {
        let for_stones = |key: &str| {
            has_stones.then(|| format!("{key}-stones")).filter(|key| self.messages.has(key))
        };
        self.messages.say(phrase.into().reworded(&for_stones))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn dates_are_written_as_each_language_does() {
        for (language, written) in [
            (Language::En, ["Mar 1, 2026", "Mar 1"]),
            (Language::Es, ["1 mar 2026", "1 mar"]),
            (Language::Zh, ["2026年3月1日", "3月1日"]),
        ] {
            let text = Localization::new(language);
            let day = text.day(jiff::civil::date(2026, 3, 1));
            assert_eq!([text.recorded_date("2026-03-01"), day], written);
            for partial in ["2026-03", "2026-03-01,02", "01-03-26", "spring"] {
                assert_eq!(text.recorded_date(partial), partial);
            }
        }
    }
}
