//! The lessons of `assets/lessons`, whose format `docs/reference/lessons.md` describes.

use std::str::FromStr;
use std::sync::LazyLock;

use super::model::Task;
use super::questions::supports;
use super::step::{Aim, Step};
use crate::game::Value;
use crate::rules::{Cell, GameState, Mark, Rules};
use crate::support::named::named_enum;

/// Each file's name and text, in the order of the names. `build.rs` lists them.
const FILES: &[(&str, &str)] = &include!(concat!(env!("OUT_DIR"), "/lessons.rs"));

named_enum! {
    /// A row of lessons.
    #[allow(missing_docs, reason = "the rest are named after their games")]
    pub enum Course("a course") {
        /// A minute's lesson for each game.
        HowToPlay = "how-to-play",
        Classic = "classic",
        Gravity = "gravity",
        Gomoku = "gomoku",
        Renju = "renju",
        Swap2 = "swap2",
    }
}

/// A few steps about one idea. Its texts are in English.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Lesson {
    /// What progress and translations know it by.
    pub id: String,
    /// Where it belongs.
    pub course: Course,
    /// Its name.
    pub title: String,
    /// The game that it teaches.
    pub rules: Rules,
    /// There is at least one.
    pub steps: Vec<LessonStep>,
}

/// A step, and what is said about it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LessonStep {
    /// The position and the aim.
    pub step: Step,
    /// The sentence that sets the task.
    pub say: String,
    /// What follows a right answer.
    pub right: String,
    /// What follows a wrong one, after the verdict's own words.
    pub wrong: Option<String>,
}

/// Why a text is no lesson.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct LessonError {
    line: usize,
    cause: String,
}

/// The `name: value` lines between two blank ones, each with its number.
struct Paragraph<'a>(usize, Vec<(usize, &'a str, &'a str)>);

impl<'a> Paragraph<'a> {
    fn read(lines: &[(usize, &'a str)]) -> Result<Self, LessonError> {
        let field = |&(line, text): &(usize, &'a str)| match text.split_once(':') {
            Some((name, value)) => Ok((line, name.trim(), value.trim())),
            None => Err(LessonError { line, cause: "expected a name, a colon and a value".into() }),
        };
        Ok(Self(lines[0].0, lines.iter().map(field).collect::<Result<_, _>>()?))
    }

    fn optional<Read>(
        &mut self,
        name: &str,
        read: impl FnOnce(&str) -> Result<Read, String>,
    ) -> Result<Option<Read>, LessonError> {
        let found =
            self.1.iter().position(|field| field.1 == name).map(|place| self.1.remove(place));
        found
            .map(|(line, _, value)| read(value).map_err(|cause| LessonError { line, cause }))
            .transpose()
    }

    fn required<Read>(
        &mut self,
        name: &str,
        read: impl FnOnce(&str) -> Result<Read, String>,
    ) -> Result<Read, LessonError> {
        self.optional(name, read)?.ok_or_else(|| self.fault(format!("\"{name}:\" is missing")))
    }

    fn fault(&self, cause: impl ToString) -> LessonError {
        LessonError { line: self.0, cause: cause.to_string() }
    }

    fn finish<Read>(self, read: Read) -> Result<Read, LessonError> {
        match self.1.first() {
            Some(&(line, name, _)) => {
                Err(LessonError { line, cause: format!("\"{name}:\" is unknown or repeated") })
            }
            None => Ok(read),
        }
    }
}

fn word<Read: FromStr<Err: ToString>>(text: &str) -> Result<Read, String> {
    text.parse().map_err(|error: Read::Err| error.to_string())
}

fn side(text: &str) -> Result<Mark, String> {
    let is_named = |mark: &Mark| mark.to_string().eq_ignore_ascii_case(text);
    Mark::BOTH.into_iter().find(is_named).ok_or_else(|| format!("\"{text}\" is neither x nor o"))
}

fn cells(text: &str) -> Result<Vec<Cell>, String> {
    text.split_whitespace().map(word).collect()
}

fn game(text: &str) -> Result<Rules, String> {
    let (rule, board) =
        text.split_once(' ').ok_or("expected a rule and a board, as in \"renju 15x15k5\"")?;
    Rules::parse(board.trim(), word(rule)?).map_err(|error| error.to_string())
}

fn aim(text: &str) -> Result<Aim, String> {
    Ok(match text.split_whitespace().collect::<Vec<_>>()[..] {
        ["any"] => Aim::Any,
        ["win", moves] => {
            Aim::Task(Task::Win { moves: word::<std::num::NonZero<_>>(moves)?.get() })
        }
        ["stop", moves] => Aim::Task(Task::Defend { moves: word(moves)?, safe: false }),
        ["keep", "win"] => Aim::Keep(Value::Win),
        ["keep", "draw"] => Aim::Keep(Value::Draw),
        ["make", idea] => Aim::Make(word(idea)?),
        ["deny", idea] => Aim::Deny(word(idea)?),
        ["send", board] => Aim::Send(word(board)?),
        ["find", "foul"] => Aim::FindFoul,
        ["take", mark] => Aim::Take(side(mark)?),
        _ => return Err(format!("\"{text}\" is no aim")),
    })
}

fn step(mut fields: Paragraph, rules: Rules) -> Result<LessonStep, LessonError> {
    let mut marks = Vec::new();
    for (name, mark) in [("x", Mark::X), ("o", Mark::O)] {
        marks.extend(fields.optional(name, cells)?.into_iter().flatten().map(|cell| (cell, mark)));
    }
    let turn = fields.optional("turn", side)?.unwrap_or(Mark::X);
    let start = GameState::set_up(rules, marks, turn).map_err(|error| fields.fault(error))?;
    let moves = fields.optional("moves", cells)?.unwrap_or_default();
    let mut step =
        Step { start, last_move: moves.last().copied(), aim: fields.required("aim", aim)? };
    if matches!(step.aim, Aim::Task(Task::Defend { .. })) && !supports(rules) {
        return Err(fields.fault("this game has no \"stop\"; use \"make block\" or \"keep draw\""));
    }
    let start = step.state_after(&moves).filter(|state| state.outcome().is_none());
    step.start = start.ok_or_else(|| fields.fault("a move is illegal, or the game is over"))?;
    let (say, right) = (fields.required("say", word)?, fields.required("right", word)?);
    let wrong = fields.optional("wrong", word)?;
    fields.finish(LessonStep { step, say, right, wrong })
}

impl FromStr for Lesson {
    type Err = LessonError;

    fn from_str(text: &str) -> Result<Self, LessonError> {
        let lines = (1..).zip(text.trim_start_matches('\u{feff}').lines().map(str::trim));
        let lines: Vec<_> = lines.filter(|(_, line)| !line.starts_with('#')).collect();
        let paragraphs = lines.split(|(_, line)| line.is_empty()).filter(|lines| !lines.is_empty());
        let mut paragraphs = paragraphs.map(Paragraph::read);
        let mut head = paragraphs.next().unwrap_or(Ok(Paragraph(1, Vec::new())))?;
        let (id, course) = (head.required("id", word)?, head.required("course", word)?);
        let (title, rules) = (head.required("title", word)?, head.required("game", game)?);
        let steps: Vec<_> =
            paragraphs.map(|fields| step(fields?, rules)).collect::<Result<_, _>>()?;
        if steps.is_empty() {
            return Err(head.fault("no step follows"));
        }
        head.finish(Self { id, course, title, rules, steps })
    }
}

impl Lesson {
    /// The lessons that come with the game, in their order.
    pub fn bundled() -> &'static [Self] {
        static LESSONS: LazyLock<Vec<Lesson>> = LazyLock::new(|| {
            let read = |(name, text): &(&str, &str)| {
                text.parse().unwrap_or_else(|error| panic!("{name}, {error}"))
            };
            FILES.iter().map(read).collect()
        });
        &LESSONS
    }

    /// The bundled lesson with this id.
    pub fn named(id: &str) -> Option<&'static Self> {
        Self::bundled().iter().find(|lesson| lesson.id == id)
    }

    /// The bundled lesson on how to play under `rules`.
    pub fn introducing(rules: Rules) -> Option<&'static Self> {
        Self::bundled()
            .iter()
            .find(|lesson| lesson.course == Course::HowToPlay && lesson.rules == rules)
    }
}
