//! An SGF game tree that keeps every property as it was written.

/// A property's name, and its values with their escapes still in.
pub(super) type Property<'a> = (&'a str, Vec<&'a str>);

#[derive(Clone, Debug, Default)]
pub(super) struct Node {
    /// The properties, with nothing between them: `B[hh]C[text]`.
    pub text: String,
    /// The first is the main line.
    pub children: Vec<u32>,
    /// Where the node was read, for messages.
    pub line: u32,
}

/// The length of a value's text, up to its closing bracket.
pub(super) fn value_length(text: &str) -> Option<usize> {
    let (bytes, mut index) = (text.as_bytes(), 0);
    while *bytes.get(index)? != b']' {
        index += if bytes[index] == b'\\' { 2 } else { 1 };
    }
    Some(index)
}

fn unescape(value: &str) -> String {
    let (mut text, mut symbols) = (String::new(), value.chars());
    while let Some(symbol) = symbols.next() {
        // A backslash before a line break joins the lines.
        text.extend(if symbol == '\\' {
            symbols.next().filter(|&next| next != '\n')
        } else {
            Some(symbol)
        });
    }
    text
}

impl Node {
    pub fn properties(&self) -> impl Iterator<Item = Property<'_>> {
        let mut rest = self.text.as_str();
        std::iter::from_fn(move || {
            let name;
            (name, rest) = rest.split_at(rest.find('[')?);
            let mut values = Vec::new();
            while let Some(inside) = rest.strip_prefix('[') {
                let length = value_length(inside)?;
                values.push(&inside[..length]);
                rest = &inside[length + 1..];
            }
            Some((name, values))
        })
    }

    /// Every value of a property, as plain text.
    pub fn values(&self, wanted: &str) -> Vec<String> {
        self.properties()
            .filter(|(name, _)| *name == wanted)
            .flat_map(|(_, values)| values)
            .map(unescape)
            .collect()
    }

    /// A property's first value, trimmed, unless it is blank.
    pub fn value(&self, wanted: &str) -> Option<String> {
        self.values(wanted)
            .first()
            .map(|value| value.trim().to_owned())
            .filter(|value| !value.is_empty())
    }

    /// Replaces a property where it stands, or adds it. No values remove it.
    pub fn set(&mut self, wanted: &str, values: impl IntoIterator<Item = impl AsRef<str>>) {
        let escape = |value: &str| format!("[{}]", value.replace('\\', "\\\\").replace(']', "\\]"));
        let values: String = values.into_iter().map(|value| escape(value.as_ref())).collect();
        let mut new = (!values.is_empty()).then(|| format!("{wanted}{values}"));
        let mut text = String::new();
        for (name, values) in self.properties() {
            if name == wanted {
                text.extend(new.take());
            } else {
                text += &format!("{name}[{}]", values.join("]["));
            }
        }
        text.extend(new);
        self.text = text;
    }
}

/// Nodes by index, the root first. Flat, so that no depth of nesting can overflow the stack.
#[derive(Clone, Debug)]
pub(super) struct Tree(pub Vec<Node>);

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

    /// Adds `node` as the first child of `parent`, and returns its index.
    pub fn add_first(&mut self, parent: usize, node: Node) -> usize {
        let index = self.0.len();
        self.0.push(node);
        self.0[parent].children.insert(0, index as u32);
        index
    }
}
