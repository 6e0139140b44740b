//! One student's graded task, with or without answers. It travels as a link, in a small text file.

use serde::{Deserialize, Serialize};

use super::class_list::{numbered, plain_name};
use super::practice::Practice;
use super::work::Entries;
use crate::formats::{Link, LinkError, LinkKind};
use crate::rules::{GameState, Mark, Rules};
use crate::search::textbook::{AbstractTree, Algorithm, Options, Problem};
use crate::support::language::{Messages, phrase};
use crate::support::printable;

/// A file's name takes so many characters of a student's, and of a title.
const LONGEST_PART: usize = 50;

/// One student's graded task. It has no code, since that would open the solution.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Assignment {
    /// The same for a whole class.
    pub homework: String,
    /// What the teacher has called it.
    pub title: String,
    /// As in the class list.
    pub student: String,
    /// The students before this one who have the same name.
    pub namesakes: u64,
    algorithm: Algorithm,
    options: Options,
    /// The lists of a tree, or the rows of a position on 3×3.
    position: String,
    max_first: bool,
    /// What the student has filled in.
    pub answers: Entries,
    /// When the student saved it to hand in, in seconds since 1970.
    pub saved: Option<i64>,
}

impl Assignment {
    #[cfg(feature = "render")]
    pub(super) fn new(
        homework: String,
        title: &str,
        student: &str,
        namesakes: u64,
        exercise: &super::exercise::Exercise,
    ) -> Self {
        Self {
            homework,
            title: title.into(),
            student: student.into(),
            namesakes,
            algorithm: exercise.shape.topic().algorithm(),
            options: exercise.options(),
            position: exercise.problem.text(),
            max_first: exercise.problem.turn() == Mark::X,
            answers: Entries::default(),
            saved: None,
        }
    }

    /// The student's name, with a number if another has it too.
    pub fn owner(&self) -> String {
        numbered(&self.student, self.namesakes)
    }

    /// Whether both are the same student's part of the same homework.
    pub fn has_owner_of(&self, other: &Self) -> bool {
        let plain = |it: &Self| plain_name(&it.student);
        (&self.homework, plain(self), self.namesakes)
            == (&other.homework, plain(other), other.namesakes)
    }

    #[cfg(feature = "render")]
    pub(super) fn has_task_of(&self, other: &Self) -> bool {
        let task = |it: &Self| (it.algorithm, it.options, it.max_first);
        task(self) == task(other) && self.position == other.position
    }

    /// The search to fill in; `None` if the link was not made by this program.
    pub fn practice(&self) -> Option<Practice> {
        let first = if self.max_first { Mark::X } else { Mark::O };
        let problem: Problem = match self.position.parse::<AbstractTree>() {
            Ok(tree) => tree.with_first(first).into(),
            Err(_) => {
                GameState::parse_with_turn(&self.position, Rules::CLASSIC, first).ok()?.into()
            }
        };
        Practice::new(self.algorithm, &problem, self.options)
    }

    /// The link that opens it.
    pub fn link(&self) -> Result<Link, LinkError> {
        Link::new(LinkKind::Homework, serde_json::json!(self).to_string())
    }

    /// What a link holds.
    pub fn from_link(link: &Link) -> Result<Self, LinkError> {
        let content = Some(link.content()).filter(|_| link.kind() == LinkKind::Homework);
        content.and_then(|json| serde_json::from_slice(json).ok()).ok_or(LinkError::Damaged)
    }

    /// A name for its file on any system, without the `.txt`.
    pub fn file_stem(&self) -> String {
        let safe = |text: &str| {
            let symbols = text
                .chars()
                .map(|it| if it.is_alphanumeric() || "-_".contains(it) { it } else { ' ' });
            symbols
                .take(LONGEST_PART)
                .collect::<String>()
                .split_whitespace()
                .collect::<Vec<_>>()
                .join(" ")
        };
        format!("{} - {}", numbered(&safe(&self.student), self.namesakes), safe(&self.title))
    }

    /// Its file: the student's name, what to do with it, and `link`.
    pub fn file(&self, link: &str, text: &Messages) -> String {
        let advice = phrase(if self.saved.is_some() { "answers-file" } else { "task-file" });
        let [student, title] =
            [&self.owner(), &self.title].map(|it| printable(it).replace('#', " "));
        format!("{student} - {title}\r\n{}\r\n\r\n{link}\r\n", text.say(advice))
    }
}
