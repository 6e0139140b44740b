//! Reads nested lists, as they are typed or copied from a program or a slide.

use std::str::FromStr;

use super::model::{AbstractTree, Nested};
use crate::rules::Mark;
use crate::search::textbook::score::Score;

const BRACKETS: [(char, char); 3] = [('[', ']'), ('(', ')'), ('{', '}')];
/// A message quotes no more of a word than this.
const QUOTED: usize = 20;

/// Why a text is no tree, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}, column {column}: {fault}")]
#[non_exhaustive]
pub struct TreeError {
    /// The line, from 1.
    pub line: usize,
    /// The character in that line, from 1.
    pub column: usize,
    /// What is wrong there.
    pub fault: TreeFault,
}

/// What can be wrong with the text of a tree.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TreeFault {
    /// There is no opening bracket.
    #[error("a tree begins with a bracket, as in [[3,12],[2,4]]")]
    NoList,
    /// The text ends inside this list.
    #[error("this bracket is never closed")]
    Unclosed,
    /// This bracket closes the list, but the one that is given would match.
    #[error("the list must end with {0}")]
    WrongBracket(char),
    /// A node has no children.
    #[error("this list is empty")]
    EmptyList,
    /// A comma follows a comma or an opening bracket.
    #[error("a number is missing before this comma")]
    MissingLeaf,
    /// This word is not a leaf.
    #[error("\"{0}\" is not a number of up to six digits and three decimals, such as 7 or -0.25")]
    Number(String),
    /// More follows the root's closing bracket.
    #[error("the tree has already ended; one pair of brackets must enclose it all")]
    Trailing,
    /// Its innermost lists, such as this one, seem to be several players' scores.
    #[error(
        "{0} looks like the scores of several players; only games of two are searched here, with one number for a leaf. If it is a node, write it in square brackets"
    )]
    Vectors(String),
    /// It has more levels below the root than this.
    #[error("the tree is more than {0} levels deep")]
    TooDeep(usize),
    /// It has more nodes than this.
    #[error("the tree has more than {0} nodes")]
    TooLarge(usize),
}

struct Reader<'a> {
    text: &'a str,
    /// The bytes that have been read.
    offset: usize,
    nodes: usize,
    /// The lists in round brackets and in others, as they end.
    lists: [Vec<List>; 2],
}

struct List {
    place: std::ops::Range<usize>,
    length: usize,
    has_only_leaves: bool,
}

fn is_blank(symbol: char) -> bool {
    symbol.is_whitespace() || matches!(symbol, '\u{feff}' | '\u{200b}')
}

fn is_closing(symbol: char) -> bool {
    BRACKETS.iter().any(|pair| pair.1 == symbol)
}

fn closing_for(symbol: char) -> Option<char> {
    BRACKETS.iter().find(|pair| pair.0 == symbol).map(|pair| pair.1)
}

impl Reader<'_> {
    fn error_at(&self, offset: usize, fault: TreeFault) -> TreeError {
        let before = &self.text[..offset];
        let in_line = before.rsplit('\n').next().unwrap_or_default();
        TreeError {
            line: before.matches('\n').count() + 1,
            column: in_line.chars().count() + 1,
            fault,
        }
    }

    fn error(&self, fault: TreeFault) -> TreeError {
        self.error_at(self.offset, fault)
    }

    /// Skips blanks, and looks at what follows.
    fn peek(&mut self) -> Option<char> {
        let rest = self.text[self.offset..].trim_start_matches(is_blank);
        self.offset = self.text.len() - rest.len();
        rest.chars().next()
    }

    fn node(&mut self, depth: usize) -> Result<Nested, TreeError> {
        self.nodes += 1;
        if self.nodes > AbstractTree::MAX_NODES {
            return Err(self.error(TreeFault::TooLarge(AbstractTree::MAX_NODES)));
        }
        match self.peek().and_then(closing_for) {
            Some(_) if depth == AbstractTree::MAX_DEPTH => {
                Err(self.error(TreeFault::TooDeep(AbstractTree::MAX_DEPTH)))
            }
            Some(closing) => self.list(closing, depth),
            None if depth == 0 => Err(self.error(TreeFault::NoList)),
            None => self.leaf(),
        }
    }

    /// The first vector, if tuples of one length stand for all the leaves. Three rows of three, as
    /// in the textbook's tree, are more likely nodes.
    fn vectors(&self) -> Option<TreeError> {
        let [tuples, others] = &self.lists;
        let first = tuples.first().filter(|first| first.length >= 3 && !others.is_empty())?;
        let are_all_alike = tuples.iter().all(|it| it.has_only_leaves && it.length == first.length);
        let are_all_leaves = self.nodes == others.len() + tuples.len() * (1 + first.length);
        let is_even = others.iter().all(|it| it.length == first.length);
        let fault =
            TreeFault::Vectors(self.text[first.place.clone()].chars().take(QUOTED).collect());
        (are_all_alike && are_all_leaves && !is_even)
            .then(|| self.error_at(first.place.start, fault))
    }

    fn leaf(&mut self) -> Result<Nested, TreeError> {
        let ends = |it| it == ',' || is_blank(it) || is_closing(it) || closing_for(it).is_some();
        let word = self.text[self.offset..].split(ends).next().unwrap_or_default();
        let refusal = || self.error(TreeFault::Number(word.chars().take(QUOTED).collect()));
        let score = Score::parse(word).ok_or_else(refusal)?;
        self.offset += word.len();
        Ok(Nested::Leaf(score))
    }

    /// Commas or blanks separate the children, and a comma may follow the last.
    fn list(&mut self, closing: char, depth: usize) -> Result<Nested, TreeError> {
        let start = self.offset;
        self.offset += 1;
        let mut children = Vec::new();
        loop {
            match self.peek() {
                None => return Err(self.error_at(start, TreeFault::Unclosed)),
                Some(',') => return Err(self.error(TreeFault::MissingLeaf)),
                Some(symbol) if symbol == closing => break,
                Some(symbol) if is_closing(symbol) => {
                    return Err(self.error(TreeFault::WrongBracket(closing)));
                }
                Some(_) => children.push(self.node(depth + 1)?),
            }
            if self.peek() == Some(',') {
                self.offset += 1;
            }
        }
        self.offset += 1;
        let has_only_leaves = children.iter().all(|it| matches!(it, Nested::Leaf(_)));
        self.lists[usize::from(closing != ')')].push(List {
            place: start..self.offset,
            length: children.len(),
            has_only_leaves,
        });
        match children.is_empty() {
            true => Err(self.error_at(start, TreeFault::EmptyList)),
            false => Ok(Nested::List(children)),
        }
    }
}

/// Reads `[[3,12,8],[2,4,6],[14,5,2]]`, with MAX at the root. Round or curly brackets do too.
impl FromStr for AbstractTree {
    type Err = TreeError;

    fn from_str(text: &str) -> Result<Self, TreeError> {
        let mut reader = Reader { text, offset: 0, nodes: 0, lists: Default::default() };
        let root = reader.node(0)?;
        match reader.peek() {
            Some(_) => Err(reader.error(TreeFault::Trailing)),
            None => reader.vectors().map_or_else(|| Ok(Self::from_nested(root, Mark::X)), Err),
        }
    }
}
