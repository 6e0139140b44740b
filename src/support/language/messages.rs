use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use super::Language;
use super::phrase::{Argument, Phrase, phrase};

type Bundle = FluentBundle<FluentResource>;

fn bundle(language: Language, source: &str) -> Bundle {
    let mut bundle = Bundle::new_concurrent(language.tag().parse().into_iter().collect());
    // The marks that isolate right-to-left text would show as boxes.
    bundle.set_use_isolating(false);
    // A Windows editor may begin the file with a byte-order mark.
    let resource = FluentResource::try_new(source.trim_start_matches('\u{feff}').to_owned());
    bundle.add_resource_overriding(resource.unwrap_or_else(|(readable, _)| readable));
    bundle
}

/// `None` if the message is missing, or uses something that is.
fn format(bundle: &Bundle, key: &str, arguments: &FluentArgs) -> Option<String> {
    let (pattern, mut errors) = (bundle.get_message(key)?.value()?, Vec::new());
    let text = bundle.format_pattern(pattern, Some(arguments), &mut errors).into_owned();
    errors.is_empty().then_some(text)
}

/// The messages of one language, and its way of writing numbers. English fills its gaps.
pub struct Messages {
    /// Which language it is.
    pub language: Language,
    own: Bundle,
    /// A bundle of its own, since English has its own plurals.
    english: OnceLock<Bundle>,
}

impl Messages {
    /// Loads the built-in messages.
    pub fn new(language: Language) -> Self {
        Self { language, own: bundle(language, language.source()), english: OnceLock::new() }
    }

    fn english(&self) -> &Bundle {
        match self.language {
            Language::En => &self.own,
            _ => self.english.get_or_init(|| bundle(Language::En, Language::En.source())),
        }
    }

    /// Whether there is a message `key`, in this language or in English.
    pub fn has(&self, key: &str) -> bool {
        self.own.has_message(key) || self.english().has_message(key)
    }

    /// A phrase in this language. In a release build, an unknown key is shown as it is.
    pub fn say(&self, phrase: impl Into<Phrase>) -> String {
        let Phrase { key, arguments } = phrase.into();
        let value = |argument| match argument {
            Argument::Text(text) => FluentValue::from(text),
            Argument::Count(count) => FluentValue::from(count),
            Argument::Phrase(inner) => FluentValue::from(self.say(inner)),
        };
        let arguments: FluentArgs =
            arguments.into_iter().map(|(name, argument)| (name, value(argument))).collect();
        let text = format(&self.own, &key, &arguments)
            .or_else(|| format(self.english(), &key, &arguments));
        debug_assert!(text.is_some(), "{key} is no message, or needs more than {arguments:?}");
        text.unwrap_or(key)
    }

    /// A whole number with its thousands set apart.
    pub fn number(&self, number: u64) -> String {
        self.language.write(number.into())
    }

    /// A number with so many decimals and no grouping, as a spreadsheet in this language reads it.
    pub fn fixed(&self, number: f64, decimals: usize) -> String {
        self.language.with_decimal_sign(&format!("{number:.decimals$}"))
    }

    /// A number to about three figures.
    pub fn decimal(&self, number: f64) -> String {
        let digits = match number {
            ..9.995 => format!("{number:.2}"),
            ..99.95 => format!("{number:.1}"),
            _ => return self.number(number.round() as u64),
        };
        let digits = digits.trim_end_matches('0').trim_end_matches('.');
        self.language.with_decimal_sign(digits)
    }

    /// `20,866 nodes`, or `over 20,866 nodes` while they are still being counted.
    pub fn nodes(&self, nodes: u64, is_finished: bool) -> Phrase {
        let key = if is_finished { "nodes-count" } else { "nodes-at-least" };
        phrase(key).count("count", nodes as usize).with("nodes", self.number(nodes))
    }

    /// A duration in µs, ms or s.
    pub fn time(&self, seconds: f64) -> String {
        let (unit, amount) = match seconds {
            ..0.000_999 => ("unit-microseconds", seconds * 1e6),
            ..0.999 => ("unit-milliseconds", seconds * 1e3),
            _ => ("unit-seconds", seconds),
        };
        self.say(phrase(unit).with("amount", self.decimal(amount)))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};

    use super::*;

    /// Each message's key, and the arguments that it shows or selects by.
    fn messages(language: Language) -> BTreeMap<&'static str, BTreeSet<(&'static str, bool)>> {
        let text = language.source().trim_start_matches('\u{feff}');
        assert!(FluentResource::try_new(text.to_owned()).is_ok(), "{language:?} does not parse");
        let (mut messages, mut key) = (BTreeMap::<_, BTreeSet<_>>::new(), "");
        for line in text.lines().filter(|line| !line.starts_with('#') && !line.is_empty()) {
            if line.starts_with(char::is_alphabetic) {
                key = line.split_once(" =").unwrap().0;
                assert!(!messages.contains_key(key), "{key} is repeated in {language:?}");
            }
            let argument = |rest: &'static str| {
                let (name, after) = rest.split_at(rest.find([' ', '}']).unwrap());
                (name, after.trim_start().starts_with('}'))
            };
            messages.entry(key).or_default().extend(line.split('$').skip(1).map(argument));
        }
        // The lessons have their English in their own files.
        messages.retain(|key, _| !key.starts_with("learn-"));
        messages
    }

    #[test]
    fn a_translation_has_only_english_messages_and_shows_their_arguments() {
        let english = messages(Language::En);
        for &language in Language::ALL {
            for (key, own) in messages(language) {
                let given = english.get(key).unwrap_or_else(|| panic!("{language:?} has {key}"));
                let is_in = |all: &BTreeSet<(&str, bool)>, name| all.iter().any(|it| it.0 == name);
                let shown = given.iter().filter(|(_, is_shown)| *is_shown);
                assert!(own.iter().all(|it| is_in(given, it.0)), "{language:?} adds to {key}");
                assert!(shown.into_iter().all(|it| is_in(&own, it.0)), "{language:?} cuts {key}");
            }
        }
    }

    #[test]
    fn russian_has_every_message() {
        assert!(messages(Language::En).keys().eq(messages(Language::Ru).keys()));
    }

    #[test]
    fn english_with_its_own_plurals_stands_in_for_a_missing_or_faulty_message() {
        let own = bundle(Language::Zh, "\u{feff}draw = 和棋\nmove-number = { $typo }\nhint = {\n");
        let text = Messages { own, ..Messages::new(Language::Zh) };
        let one = phrase("moves-count").count("count", 1);
        let phrases =
            [phrase("draw"), one, phrase("move-number").count("number", 2), phrase("hint")];
        assert_eq!(phrases.map(|it| text.say(it)), ["和棋", "1 move", "Move 2", "Hint"]);
    }

    #[test]
    fn numbers_are_written_as_each_language_does() {
        for (language, written) in [
            (Language::En, ["1,005", "20,000,866", "2.5"]),
            (Language::Es, ["1005", "20.000.866", "2,5"]),
            (Language::Ja, ["1,005", "20,000,866", "2.5"]),
            (Language::Ru, ["1\u{a0}005", "20\u{a0}000\u{a0}866", "2,5"]),
            (Language::Vi, ["1.005", "20.000.866", "2,5"]),
        ] {
            let text = Messages::new(language);
            assert_eq!([text.number(1_005), text.number(20_000_866), text.decimal(2.5)], written);
        }
    }

    #[test]
    fn a_systems_locale_finds_its_language() {
        let found = ["es_MX.UTF-8", "zh-Hans-CN", "JA", "xx-RU", "C", ""].map(Language::of_locale);
        assert_eq!(
            found,
            [Some(Language::Es), Some(Language::Zh), Some(Language::Ja), None, None, None]
        );
    }

    #[test]
    fn russian_plurals_agree_with_their_numbers() {
        let moves =
            |count| Messages::new(Language::Ru).say(phrase("moves-count").count("count", count));
        assert_eq!(
            [moves(1), moves(3), moves(11), moves(21)],
            ["1 ход", "3 хода", "11 ходов", "21 ход"]
        );
    }
}
