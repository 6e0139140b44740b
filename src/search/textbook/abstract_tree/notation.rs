//! Reads nested lists, as they are typed or copied from a program or a slide.

use std::str::FromStr;

use super::model::{AbstractTree, Content, Nested};
use crate::rules::Mark;
use crate::search::textbook::odds::Odds;
use crate::search::textbook::score::Score;
use crate::support::text::narrowed;

const BRACKETS: [(char, char); 3] = [('[', ']'), ('(', ')'), ('{', '}')];
/// A message quotes no more of a word than this.
const QUOTED: usize = 20;
const LONGEST_NAME: usize = 12;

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
    /// A comma follows a comma or an opening bracket, or nothing follows a name or odds.
    #[error("a number is missing here")]
    MissingLeaf,
    /// This word is not a leaf.
    #[error(
        "\"{0}\" is not a number of up to six digits and three decimals, such as 7 or -0.25, nor inf, ? or a letter"
    )]
    Number(String),
    /// This word is not a node's name.
    #[error("\"{0}\" is not a name of up to twelve letters and digits that begins with a letter")]
    Name(String),
    /// This word is not a probability.
    #[error("\"{0}\" is not a probability such as 1/3, 0.25 or 25%")]
    Odds(String),
    /// A player's move has odds.
    #[error("only the children of a chance node have odds, as in chance[1/4: 8, 3/4: 2]")]
    OddsOfAChoice,
    /// Some children of this chance node have odds, and some have none.
    #[error("give odds to all the children of this chance node, or to none")]
    MissingOdds,
    /// The odds of this chance node add up to this.
    #[error("the odds of this chance node add up to {0}, not to 1")]
    OddsSum(String),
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

fn quoted(word: &str) -> String {
    word.chars().take(QUOTED).collect()
}

/// `?`, or a letter with any digits after it.
fn is_unknown(word: &str) -> bool {
    let mut symbols = word.chars();
    let has_letter = symbols.next().is_some_and(char::is_alphabetic);
    word == "?" || has_letter && word.len() <= 6 && symbols.all(|it| it.is_ascii_digit())
}

fn is_name(word: &str) -> bool {
    word.starts_with(char::is_alphabetic)
        && word.chars().count() <= LONGEST_NAME
        && word.chars().all(|it| it.is_alphanumeric() || "_-'".contains(it))
}

fn is_closing(symbol: char) -> bool {
    BRACKETS.iter().any(|pair| pair.1 == symbol)
}

fn closing_for(symbol: char) -> Option<char> {
    BRACKETS.iter().find(|pair| pair.0 == symbol).map(|pair| pair.1)
}

impl<'a> Reader<'a> {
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
        let name = self.name()?;
        let is_chance = self.word().eq_ignore_ascii_case("chance");
        if is_chance {
            self.offset += "chance".len();
        }
        let mut node = match self.peek().and_then(closing_for) {
            Some(_) if depth == AbstractTree::MAX_DEPTH => {
                Err(self.error(TreeFault::TooDeep(AbstractTree::MAX_DEPTH)))
            }
            Some(closing) => self.list(closing, depth, is_chance),
            None if depth == 0 || is_chance => Err(self.error(TreeFault::NoList)),
            None => self.leaf(),
        }?;
        node.label.name = name.map(Into::into);
        Ok(node)
    }

    /// Skips blanks, and looks at the word that follows.
    fn word(&mut self) -> &'a str {
        self.peek();
        let ends =
            |it| ",:=".contains(it) || is_blank(it) || is_closing(it) || closing_for(it).is_some();
        self.text[self.offset..].split(ends).next().unwrap_or_default()
    }

    /// The next word, if one of `signs` follows it, and where that ends.
    fn word_before(&mut self, signs: &[char]) -> Option<(&'a str, usize)> {
        let word = self.word();
        let rest = self.text[self.offset + word.len()..].trim_start_matches(is_blank);
        Some((word, self.text.len() - rest.strip_prefix(signs)?.len()))
    }

    /// Reads the `B` of `B=[1,2]`, `B: 7` or `B[1,2]`.
    fn name(&mut self) -> Result<Option<&'a str>, TreeError> {
        let (word, start) = (self.word(), self.offset);
        let is_at_bracket =
            self.text[start + word.len()..].starts_with(|it| closing_for(it).is_some());
        let is_plain =
            is_name(word) && !word.eq_ignore_ascii_case("chance") && Score::parse(word).is_none();
        self.offset = match self.word_before(&['=', ':']) {
            Some((_, end)) if is_name(word) => end,
            Some(_) if Odds::parse(word).is_some() => {
                return Err(self.error(TreeFault::OddsOfAChoice));
            }
            Some(_) if word.is_empty() => return Err(self.error(TreeFault::MissingLeaf)),
            Some(_) => return Err(self.error(TreeFault::Name(quoted(word)))),
            None if is_at_bracket && is_plain => start + word.len(),
            None => return Ok(None),
        };
        Ok(Some(word))
    }

    /// Reads the `1/3` of `1/3: 24`.
    fn odds(&mut self) -> Result<Option<Odds>, TreeError> {
        let Some((word, end)) = self.word_before(&[':']).filter(|it| !is_name(it.0)) else {
            return Ok(None);
        };
        let odds = Odds::parse(word).ok_or_else(|| self.error(TreeFault::Odds(quoted(word))))?;
        self.offset = end;
        Ok(Some(odds))
    }

    /// The first vector, if tuples of one length stand for all the leaves. Three rows of three, as
    /// in the textbook's tree, are more likely nodes.
    fn vectors(&self) -> Option<TreeError> {
        let [tuples, others] = &self.lists;
        let first = tuples.first().filter(|first| first.length >= 3 && !others.is_empty())?;
        let are_all_alike = tuples.iter().all(|it| it.has_only_leaves && it.length == first.length);
        let are_all_leaves = self.nodes == others.len() + tuples.len() * (1 + first.length);
        let is_even = others.iter().all(|it| it.length == first.length);
        let fault = TreeFault::Vectors(quoted(&self.text[first.place.clone()]));
        (are_all_alike && are_all_leaves && !is_even)
            .then(|| self.error_at(first.place.start, fault))
    }

    fn leaf(&mut self) -> Result<Nested, TreeError> {
        let word = self.word();
        let content = match Score::parse(word) {
            Some(score) => Content::Number(score),
            None if is_unknown(word) => Content::Unknown(word.into()),
            None if word.is_empty() => return Err(self.error(TreeFault::MissingLeaf)),
            None => return Err(self.error(TreeFault::Number(quoted(word)))),
        };
        self.offset += word.len();
        Ok(Nested::new(content, Vec::new()))
    }

    /// Commas or blanks separate the children, and a comma may follow the last.
    fn list(&mut self, closing: char, depth: usize, is_chance: bool) -> Result<Nested, TreeError> {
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
                Some(_) => {
                    let odds = if is_chance { self.odds()? } else { None };
                    let mut child = self.node(depth + 1)?;
                    child.label.odds = odds;
                    children.push(child);
                }
            }
            if self.peek() == Some(',') {
                self.offset += 1;
            }
        }
        self.offset += 1;
        let has_only_leaves = children.iter().all(|it| it.children.is_empty());
        self.lists[usize::from(closing != ')' || is_chance)].push(List {
            place: start..self.offset,
            length: children.len(),
            has_only_leaves,
        });
        let odds: Vec<_> = children.iter().filter_map(|it| it.label.odds).collect();
        let sum: f64 = odds.iter().map(|it| it.probability()).sum();
        let fault = match odds.len() {
            _ if children.is_empty() => TreeFault::EmptyList,
            given @ 1.. if given < children.len() => TreeFault::MissingOdds,
            1.. if (sum - 1.0).abs() > 1e-9 => {
                TreeFault::OddsSum(((sum * 1e9).round() / 1e9).to_string())
            }
            _ => {
                return Ok(Nested::new(
                    if is_chance { Content::Chance } else { Content::Choice },
                    children,
                ));
            }
        };
        Err(self.error_at(start, fault))
    }
}

/// Reads `[[3,12,8],[2,4,6],[14,5,2]]`, with MAX at the root. Round or curly brackets do too.
/// `[L=[3,inf], chance[1/4: 8, 3/4: x]]` has a name, an infinite leaf, a chance node and an unknown leaf.
impl FromStr for AbstractTree {
    type Err = TreeError;

    fn from_str(text: &str) -> Result<Self, TreeError> {
        let text = &narrowed(text);
        let mut reader = Reader { text, offset: 0, nodes: 0, lists: Default::default() };
        let root = reader.node(0)?;
        match reader.peek() {
            Some(_) => Err(reader.error(TreeFault::Trailing)),
            None => reader.vectors().map_or_else(|| Ok(Self::from_nested(root, Mark::X)), Err),
        }
    }
}
