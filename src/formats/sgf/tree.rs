//! An SGF game tree that keeps every property as it was written.

use smallvec::SmallVec;

use crate::formats::error::{Fault, RecordError};

/// SGF has no way to write a carriage return, so this symbol after a backslash stands for one.
const CARRIAGE_RETURN: char = '␍';

#[derive(Clone, Debug, Default)]
pub struct Node {
    /// The properties, with nothing between them: `B[hh]C[text]`.
    pub text: String,
    /// The first is the main line.
    pub children: SmallVec<[u32; 4]>,
    /// Where the node was read, for messages.
    pub line: u32,
}

#[derive(Clone, Copy)]
pub struct Property<'a> {
    pub name: &'a str,
    /// The name and the values, as they were written.
    pub text: &'a str,
}

impl<'a> Property<'a> {
    /// The values, with their escapes still in.
    pub fn raw_values(self) -> impl Iterator<Item = &'a str> {
        let mut rest = &self.text[self.name.len()..];
        std::iter::from_fn(move || {
            let length = value_length(rest.as_bytes())?;
            let value = &rest[1..length];
            rest = &rest[length + 1..];
            Some(value)
        })
    }
}

/// How far it is to the bracket that closes the value with which `bytes` begin.
#[inline]
pub fn value_length(bytes: &[u8]) -> Option<usize> {
    let mut index = 0;
    while *bytes.get(index)? != b']' {
        index += if bytes[index] == b'\\' { 2 } else { 1 };
    }
    Some(index)
}

/// Adds `value` to `text`, in its brackets.
fn write_value(text: &mut String, value: &str) {
    text.push('[');
    for symbol in value.chars() {
        match symbol {
            '\\' | ']' => text.extend(['\\', symbol]),
            '\r' => text.extend(['\\', CARRIAGE_RETURN]),
            _ => text.push(symbol),
        }
    }
    text.push(']');
}

fn unescape(value: &str) -> String {
    if !value.contains('\\') {
        return value.to_owned();
    }
    let mut text = String::new();
    let mut symbols = value.chars();
    while let Some(symbol) = symbols.next() {
        text.extend(match symbol {
            '\\' => match symbols.next() {
                // A backslash before a line break joins the lines.
                Some('\n') => None,
                Some(CARRIAGE_RETURN) => Some('\r'),
                escaped => escaped,
            },
            _ => Some(symbol),
        });
    }
    text
}

/// Whether the three bytes occur in a row. With no early exit, the loop is vectorised.
fn contains(bytes: &[u8], [a, b, c]: [u8; 3]) -> bool {
    let [second, third] = [1, 2].map(|skipped| bytes.get(skipped..).unwrap_or_default());
    let triples = bytes.iter().zip(second).zip(third);
    triples.fold(false, |found, ((&x, &y), &z)| found | ((x == a) & (y == b) & (z == c)))
}

impl Node {
    pub fn with_text(text: &str) -> Self {
        Self { text: text.to_owned(), ..Self::default() }
    }

    pub fn properties(&self) -> impl Iterator<Item = Property<'_>> {
        let mut rest = self.text.as_str();
        std::iter::from_fn(move || {
            let bytes = rest.as_bytes();
            let name = &rest[..bytes.iter().position(|&byte| byte == b'[')?];
            let mut end = name.len();
            while bytes.get(end) == Some(&b'[') {
                end += value_length(&bytes[end..])? + 1;
            }
            let text;
            (text, rest) = rest.split_at(end);
            Some(Property { name, text })
        })
    }

    fn named(&self, wanted: &str) -> impl Iterator<Item = Property<'_>> {
        // Most that is asked for is missing, and a search of the bytes shows that sooner.
        let is_possible = match *wanted.as_bytes() {
            [.., a, b] => contains(self.text.as_bytes(), [a, b, b'[']),
            _ => true,
        };
        let properties = is_possible.then(|| self.properties()).into_iter().flatten();
        properties.filter(move |property| property.name.bytes().eq(wanted.bytes()))
    }

    pub fn has(&self, wanted: &str) -> bool {
        self.named(wanted).next().is_some()
    }

    /// Every value of a property, as plain text.
    pub fn values(&self, wanted: &str) -> Vec<String> {
        self.named(wanted).flat_map(Property::raw_values).map(unescape).collect()
    }

    fn first_value(&self, wanted: &str) -> Option<String> {
        self.named(wanted).next()?.raw_values().next().map(unescape)
    }

    /// A property's first value, trimmed, unless it is blank.
    pub fn value(&self, wanted: &str) -> Option<String> {
        let value = self.first_value(wanted)?;
        match value.trim() {
            "" => None,
            trimmed if trimmed.len() < value.len() => Some(trimmed.to_owned()),
            _ => Some(value),
        }
    }

    /// The same, with spaces for line breaks and other control characters.
    pub fn one_line(&self, wanted: &str) -> Option<String> {
        let value = self.value(wanted)?;
        let is_plain = !value.contains(char::is_control);
        Some(if is_plain { value } else { value.replace(char::is_control, " ") })
    }

    /// Replaces a property where it stands, or adds it. No values remove it.
    pub fn set(&mut self, wanted: &str, values: impl IntoIterator<Item = impl AsRef<str>>) {
        let mut new = String::new();
        for value in values {
            new += if new.is_empty() { wanted } else { "" };
            write_value(&mut new, value.as_ref());
        }
        if !self.has(wanted) {
            self.text += &new;
            return;
        }
        let mut text = String::new();
        for property in self.properties() {
            if property.name == wanted {
                text += &std::mem::take(&mut new);
            } else {
                text += property.text;
            }
        }
        self.text = text;
    }

    /// Adds a property with one value, after any of that name.
    pub fn add(&mut self, name: &str, value: &str) {
        self.text += name;
        write_value(&mut self.text, value);
    }

    pub fn remove(&mut self, wanted: &str) {
        self.set(wanted, None::<&str>);
    }

    /// Removes a property if `read` makes sense of its value. Any other is someone else's, and stays.
    pub fn take<T>(&mut self, wanted: &str, read: impl FnOnce(&str) -> Option<T>) -> Option<T> {
        let value = read(self.first_value(wanted)?.trim())?;
        self.remove(wanted);
        Some(value)
    }

    pub fn blame(&self, fault: Fault) -> RecordError {
        fault.at(self.line as usize)
    }
}

/// Nodes by index, the root first. Flat, so that no depth of nesting can overflow the stack.
#[derive(Clone, Debug)]
pub struct Tree(pub Vec<Node>);

impl Tree {
    pub fn root(&self) -> &Node {
        &self.0[0]
    }

    pub fn root_mut(&mut self) -> &mut Node {
        &mut self.0[0]
    }

    /// The node `from`, its first child, and so on.
    pub fn line(&self, from: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(from), |&node| {
            self.0[node].children.first().map(|&child| child as usize)
        })
    }

    pub fn main_line(&self) -> impl Iterator<Item = &Node> {
        self.line(0).map(|node| &self.0[node])
    }

    /// Adds `node` as the last child of `parent`, or as the root, and returns its index.
    pub fn add(&mut self, parent: Option<usize>, node: Node) -> usize {
        let index = self.0.len();
        self.0.push(node);
        if let Some(parent) = parent {
            self.0[parent].children.push(index as u32);
        }
        index
    }

    /// Adds a whole tree as the last child of `parent`.
    pub fn graft(&mut self, parent: usize, mut branch: Tree) {
        let offset = self.0.len() as u32;
        branch.0.iter_mut().flat_map(|node| &mut node.children).for_each(|child| *child += offset);
        self.0.append(&mut branch.0);
        self.0[parent].children.push(offset);
    }
}
