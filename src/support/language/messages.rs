use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use super::Language;
use super::phrase::{Argument, Phrase, phrase};

fn source(language: Language) -> &'static str {
    match language {
        Language::En => include_str!("../../../assets/locales/en.ftl"),
        Language::Ru => include_str!("../../../assets/locales/ru.ftl"),
    }
}

/// The messages of one language, and its way of writing numbers.
pub struct Messages {
    /// Which language it is.
    pub language: Language,
    bundle: FluentBundle<FluentResource>,
}

impl Messages {
    /// Loads the built-in messages.
    pub fn new(language: Language) -> Self {
        let (tag, messages) = (language.tag(), source(language));
        let mut bundle = FluentBundle::new_concurrent(tag.parse().into_iter().collect());
        // The marks that isolate right-to-left text would show as boxes.
        bundle.set_use_isolating(false);
        bundle.add_resource_overriding(
            FluentResource::try_new(messages.to_owned()).unwrap_or_else(|(readable, _)| readable),
        );
        Self { language, bundle }
    }

    /// Whether there is a message `key`.
    pub fn has(&self, key: &str) -> bool {
        self.bundle.has_message(key)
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
        let pattern = self.bundle.get_message(&key).and_then(|message| message.value());
        let mut errors = Vec::new();
        let text = pattern.map(|pattern| {
            self.bundle.format_pattern(pattern, Some(&arguments), &mut errors).into_owned()
        });
        debug_assert!(
            text.is_some() && errors.is_empty(),
            "{key} in {:?}: {errors:?}",
            self.language
        );
        text.unwrap_or(key)
    }

    /// A whole number with its thousands set apart.
    pub fn number(&self, number: u64) -> String {
        let separator = if self.language == Language::Ru { "\u{a0}" } else { "," };
        match number {
            ..1000 => number.to_string(),
            _ => format!("{}{separator}{:03}", self.number(number / 1000), number % 1000),
        }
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

    /// Each message's key, and the arguments that it uses.
    fn messages(language: Language) -> BTreeMap<&'static str, BTreeSet<&'static str>> {
        let text = source(language);
        assert!(FluentResource::try_new(text.to_owned()).is_ok(), "{language:?} does not parse");
        let (mut messages, mut key) = (BTreeMap::<_, BTreeSet<_>>::new(), "");
        for line in text.lines().filter(|line| !line.starts_with('#') && !line.is_empty()) {
            if line.starts_with(char::is_alphabetic) {
                key = line.split_once(" =").unwrap().0;
                assert!(!messages.contains_key(key), "{key} is repeated");
            }
            let names = line.split('$').skip(1).filter_map(|rest| rest.split([' ', '}']).next());
            messages.entry(key).or_default().extend(names);
        }
        messages
    }

    #[test]
    fn both_languages_have_the_same_messages_with_the_same_arguments() {
        let (english, russian) = (messages(Language::En), messages(Language::Ru));
        // The lessons have their English in their own files.
        for key in english.keys().chain(russian.keys()).filter(|key| !key.starts_with("learn-")) {
            assert_eq!(english.get(key), russian.get(key), "{key}");
        }
    }

    #[test]
    fn thousands_are_set_apart() {
        let english = [999, 1_000, 20_000_866].map(|it| Messages::new(Language::En).number(it));
        assert_eq!(english, ["999", "1,000", "20,000,866"]);
        assert_eq!(Messages::new(Language::Ru).number(1_005), "1\u{a0}005");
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
