/// A message and its arguments, not yet in any language.
#[derive(Clone, Debug, PartialEq)]
pub struct Phrase {
    /// The message's name in the Fluent files.
    pub key: String,
    pub(super) arguments: Vec<(&'static str, Argument)>,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Argument {
    Text(String),
    /// Kept as a number, so that it can select a plural form.
    Count(usize),
    Phrase(Phrase),
}

/// The message `key`, with no arguments yet.
pub fn phrase(key: impl Into<String>) -> Phrase {
    Phrase { key: key.into(), arguments: Vec::new() }
}

impl<Key: Into<String>> From<Key> for Phrase {
    fn from(key: Key) -> Self {
        phrase(key)
    }
}

impl Phrase {
    fn and(mut self, name: &'static str, argument: Argument) -> Self {
        self.arguments.push((name, argument));
        self
    }

    /// Adds an argument that is shown as it is.
    pub fn with(self, name: &'static str, text: impl ToString) -> Self {
        self.and(name, Argument::Text(text.to_string()))
    }

    /// Adds a number, which can select a plural form.
    pub fn count(self, name: &'static str, count: usize) -> Self {
        self.and(name, Argument::Count(count))
    }

    /// Replaces each key for which `other_key` gives another, in nested phrases too.
    pub fn reworded(mut self, other_key: &impl Fn(&str) -> Option<String>) -> Self {
        self.key = other_key(&self.key).unwrap_or(self.key);
        for (_, argument) in &mut self.arguments {
            if let Argument::Phrase(inner) = argument {
                *inner = inner.clone().reworded(other_key);
            }
        }
        self
    }

    /// Adds an argument that is itself a message.
    pub fn nest(self, name: &'static str, inner: Self) -> Self {
        self.and(name, Argument::Phrase(inner))
    }
}
