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
pub fn value_length(bytes: &[u8]) -> Option<usize> {
    let mut index = 0;
    while *bytes.get(index)? != b']' {
        index += if bytes[index] == b'\\' { 2 } else { 1 };
    }
    Some(index)
}

fn escape(value: &str) -> String {
    let value = value.replace('\\', "\\\\").replace(']', "\\]");
    value.replace('\r', &format!("\\{CARRIAGE_RETURN}"))
}

fn unescape(value: &str) -> String {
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

impl Node {
    pub fn with_text(text: &str) -> Self {
        Self { text: text.to_owned(), ..Self::default() }
    }

    pub fn properties(&self) -> impl Iterator<Item = Property<'_>> {
        let mut rest = self.text.as_str();
        std::iter::from_fn(move || {
            let name = &rest[..rest.bytes().position(|byte| byte == b'[')?];
            let mut end = name.len();
            while rest[end..].starts_with('[') {
                end += value_length(&rest.as_bytes()[end..])? + 1;
            }
            let text;
            (text, rest) = rest.split_at(end);
            Some(Property { name, text })
        })
    }

    pub fn has(&self, wanted: &str) -> bool {
        self.properties().any(|property| property.name == wanted)
    }

    /// Every value of a property, as plain text.
    pub fn values(&self, wanted: &str) -> Vec<String> {
        let properties = self.properties().filter(|property| property.name == wanted);
        properties.flat_map(Property::raw_values).map(unescape).collect()
    }

    /// A property's first value, trimmed, unless it is blank.
    pub fn value(&self, wanted: &str) -> Option<String> {
        let first = self.values(wanted).into_iter().next()?;
        Some(first.trim().to_owned()).filter(|value| !value.is_empty())
    }

    /// The same, with spaces for line breaks and other control characters.
    pub fn one_line(&self, wanted: &str) -> Option<String> {
        Some(self.value(wanted)?.replace(char::is_control, " "))
    }

    /// Replaces a property where it stands, or adds it. No values remove it.
    pub fn set(&mut self, wanted: &str, values: impl IntoIterator<Item = impl AsRef<str>>) {
        let values: String =
            values.into_iter().map(|value| format!("[{}]", escape(value.as_ref()))).collect();
        let mut new = (!values.is_empty()).then(|| format!("{wanted}{values}"));
        if new.is_none() && !self.has(wanted) {
            return;
        }
        let mut text = String::new();
        for property in self.properties() {
            if property.name == wanted {
                text.extend(new.take());
            } else {
                text += property.text;
            }
        }
        text.extend(new);
        self.text = text;
    }

    /// Adds a property with one value, after any of that name.
    pub fn add(&mut self, name: &str, value: &str) {
        self.text += &format!("{name}[{}]", escape(value));
    }

    pub fn remove(&mut self, wanted: &str) {
        self.set(wanted, None::<&str>);
    }

    /// Removes a property if `read` makes sense of its value. Any other is someone else's, and stays.
    pub fn take<T>(&mut self, wanted: &str, read: impl FnOnce(&str) -> Option<T>) -> Option<T> {
        let value = read(self.values(wanted).first()?.trim())?;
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
