//! lessons.json: what has been done to the lessons, from which they are worked out.

use std::error::Error;

use serde::{Deserialize, Serialize};
use tictactree::textbook::{AbstractTree, Options, Problem};
use tictactree::{GameState, Mark, Rules, Variant};

use super::slide::{Lesson, Slide};
use crate::app::lab::page::Page;
use crate::app::lab::subject::recipe::{Recipe, Twin};
use crate::app::lab::subject::state::Exhibit;
use crate::app::services::phrase::phrase;
use crate::app::services::storage::Entry;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "change", rename_all = "lowercase")]
pub enum Change {
    /// The time is also the slide's id.
    Add {
        time: String,
        lesson: String,
        title: String,
        note: String,
        step: Option<usize>,
        search: Box<Search>,
    },
    Remove {
        time: String,
        slide: String,
    },
    /// Exchanges a slide with the one before it.
    Raise {
        time: String,
        slide: String,
    },
}

impl Entry for Change {
    const FILE: &str = "lessons.json";
}

/// An exhibit that is stored as text. One that cannot be read again is a damaged entry.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(try_from = "Words", into = "Words")]
pub struct Search(pub Exhibit);

/// In the words of the command line.
#[derive(Serialize, Deserialize)]
struct Words {
    /// The rows of a position, or the lists of an abstract tree.
    position: String,
    /// Absent for an abstract tree.
    board: Option<String>,
    rule: Option<String>,
    turn: Turn,
    algorithm: String,
    scoring: String,
    order: String,
    depth: Option<usize>,
    ties: String,
    table: bool,
    deepening: bool,
    beside: Option<Twin>,
    numbered: bool,
}

#[derive(Serialize, Deserialize, PartialEq)]
#[serde(rename_all = "lowercase")]
enum Turn {
    X,
    O,
}

impl From<Search> for Words {
    fn from(Search(Exhibit { problem, recipe, twin, is_numbered }): Search) -> Self {
        let (rules, options) = (problem.state().map(Variant::rules), recipe.options);
        let lists = problem.abstract_tree().map(ToString::to_string);
        Self {
            position: problem.state().map(ToString::to_string).or(lists).unwrap_or_default(),
            board: rules.map(|rules| rules.to_string()),
            rule: rules.map(|rules| rules.rule().to_string()),
            turn: if problem.turn() == Mark::X { Turn::X } else { Turn::O },
            algorithm: recipe.algorithm.to_string(),
            scoring: options.scoring.to_string(),
            order: options.order.to_string(),
            depth: options.depth,
            ties: options.ties.to_string(),
            table: options.table,
            deepening: recipe.deepens,
            beside: twin,
            numbered: is_numbered,
        }
    }
}

impl TryFrom<Words> for Search {
    type Error = Box<dyn Error>;

    fn try_from(words: Words) -> Result<Self, Self::Error> {
        let turn = if words.turn == Turn::X { Mark::X } else { Mark::O };
        let problem: Problem = match words.board.zip(words.rule) {
            Some((board, rule)) => GameState::parse_with_turn(
                &words.position,
                Rules::parse(&board, rule.parse()?)?,
                turn,
            )?
            .into(),
            None => words.position.parse::<AbstractTree>()?.with_first(turn).into(),
        };
        let options = Options::new()
            .with_scoring(words.scoring.parse()?)
            .with_order(words.order.parse()?)
            .with_depth(words.depth)
            .with_ties(words.ties.parse()?)
            .with_table(words.table);
        let recipe =
            Recipe { algorithm: words.algorithm.parse()?, options, deepens: words.deepening };
        Ok(Self(Exhibit { problem, recipe, twin: words.beside, is_numbered: words.numbered }))
    }
}

/// The lessons after all the `changes`, the oldest first.
pub fn replay(changes: &[Change]) -> Vec<Lesson> {
    fn find<'a>(lessons: &'a mut [Lesson], id: &str) -> Option<(&'a mut Vec<Slide>, usize)> {
        lessons.iter_mut().find_map(|Lesson { slides, .. }| {
            let place = slides.iter().position(|slide| slide.id.as_deref() == Some(id))?;
            Some((slides, place))
        })
    }
    let mut lessons: Vec<Lesson> = Vec::new();
    for change in changes {
        match change {
            Change::Add { time, lesson, title, note, step, search } => {
                let [title, note] = [title, note].map(|text| phrase("verbatim").with("text", text));
                let exhibit = search.0.clone();
                let slide = Slide {
                    id: Some(time.clone()),
                    title,
                    note,
                    page: Page::Tree,
                    exhibit,
                    step: *step,
                };
                match lessons.iter_mut().find(|it| it.name.as_ref() == Some(lesson)) {
                    Some(known) => known.slides.push(slide),
                    None => {
                        lessons.push(Lesson { name: Some(lesson.clone()), slides: vec![slide] })
                    }
                }
            }
            Change::Remove { slide, .. } => {
                _ = find(&mut lessons, slide).map(|(slides, place)| slides.remove(place))
            }
            Change::Raise { slide, .. } => {
                if let Some((slides, place @ 1..)) = find(&mut lessons, slide) {
                    slides.swap(place - 1, place);
                }
            }
        }
    }
    lessons.retain(|lesson| !lesson.slides.is_empty());
    lessons
}
