//! Marks a class's handed-in files against the key.

use std::collections::{BTreeMap, HashMap};
use std::io::{self, Write};
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::assignment::Assignment;
use super::bundle::HandedIn;
use super::class_list::ClassList;
use super::exercise::Shape;
use super::marking::Marks;
use super::mistake::Slip;
use super::practice::node_name;
use super::senders::Senders;
use super::worksheet::Homework;
use crate::formats::{Link, LinkKind};
use crate::support::files::Store;
use crate::support::language::{Language, Messages, Phrase, phrase};
use crate::support::named::named_enum;
use crate::support::{decode_text, spreadsheet};

const VERSION: u32 = 1;

/// Every student's task in one homework.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Key {
    homework_key: u32,
    /// The command that makes it again, less the names.
    recipe: String,
    /// In the order of the class list.
    pub students: Vec<Assignment>,
}

/// Why a file is no key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "the message documents each variant")]
pub enum KeyError {
    #[error("it is not the key of a graded homework, whose name ends in {}", Key::ENDING)]
    NoKey,
    #[error("it is from a newer release")]
    Newer,
}

named_enum! {
    /// What has come from a student. A later one outranks an earlier.
    pub enum Status("a status") {
        /// Nothing.
        Missing = "missing",
        /// A file without answers that can be read.
        Damaged = "damaged",
        /// The task as it was handed out.
        Blank = "blank",
        /// Answers to another homework.
        OtherHomework = "other-homework",
        /// Another student's answers.
        SomebodyElses = "somebody-elses",
        /// Their own answers.
        Marked = "marked",
    }
}

/// One student's result.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Grade {
    /// As in the class list.
    pub name: String,
    /// 0 unless it is marked.
    pub points: u32,
    /// The same for all.
    pub out_of: u32,
    /// What has come.
    pub status: Status,
    /// The file that this rests on.
    pub file: Option<String>,
    /// The kind of the first error.
    pub slip: Option<Slip>,
    /// That error in words.
    pub first_error: Option<String>,
    /// What else the teacher should know, such as that it came twice.
    pub remarks: Vec<String>,
}

/// A class's results.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Gradebook {
    /// What the homework is called.
    pub title: String,
    /// In the order of the class list.
    pub students: Vec<Grade>,
    /// The files that are nobody's, each with the reason.
    pub unmatched: Vec<(String, String)>,
}

/// What a file is, and whose.
struct Finding {
    student: Option<usize>,
    status: Status,
    remark: Phrase,
    answers: Option<Assignment>,
    /// It shows no sign of being an answer, as a course system's own files do not.
    is_receipt: bool,
}

impl Key {
    /// How its file's name ends.
    pub const ENDING: &str = "-key.json";
    /// The most bytes in that file.
    pub const MAX_BYTES: usize = 8 << 20;

    pub(super) fn new(recipe: String, students: Vec<Assignment>) -> Self {
        Self { homework_key: VERSION, recipe, students }
    }

    /// Reads its file.
    pub fn parse(bytes: &[u8]) -> Result<Self, KeyError> {
        let json: serde_json::Value = decode_text(bytes).parse().map_err(|_| KeyError::NoKey)?;
        if json["homework_key"].as_u64() > Some(VERSION.into()) {
            return Err(KeyError::Newer);
        }
        let is_whole = |key: &Self| {
            (1..=ClassList::MAX_STUDENTS).contains(&key.students.len())
                && key.students.iter().all(|task| task.practice().is_some())
        };
        Self::deserialize(json).ok().filter(is_whole).ok_or(KeyError::NoKey)
    }

    /// The seed of the graded homework of this `shape` that is already at `sheets`, if there is one.
    /// Making it again with another would leave its students' answers without a key.
    pub fn seed_beside(store: &dyn Store, sheets: &Path, shape: Shape) -> Option<u64> {
        let bytes = store.read(&Homework::beside(sheets, Self::ENDING), Self::MAX_BYTES).ok()?;
        let recipe = Self::parse(&bytes).ok()?.recipe;
        let seed = recipe.strip_suffix(" --graded")?.rsplit(' ').next()?.parse().ok()?;
        recipe.starts_with(&Homework::recipe(shape, seed)).then_some(seed)
    }

    fn identify(&self, file: &HandedIn, senders: &Senders) -> Finding {
        let (text, named) = (decode_text(&file.content), senders.named_in(&file.path));
        let found = |student, status, remark: &str| Finding {
            student,
            status,
            remark: phrase(remark),
            answers: None,
            is_receipt: false,
        };
        let links = Link::find_all(&text).flatten().filter(|it| it.kind() == LinkKind::Homework);
        // A message may quote the task above the answers.
        let Some(sent) = links.flat_map(|it| Assignment::from_link(&it)).max_by_key(|it| it.saved)
        else {
            // A file of ours begins with its student's name, however its link has fared.
            let heading: String =
                text.chars().take_while(|&it| it != '\n').take(ClassList::MAX_NAME).collect();
            let signed = senders.named_in(&heading);
            let is_ours = text.contains("#ttt")
                || (!signed.is_empty() && heading.contains(&self.students[0].title));
            let student = named.first().or(signed.first().filter(|_| is_ours)).copied();
            let is_receipt = !is_ours && !text.trim().is_empty();
            return Finding { is_receipt, ..found(student, Status::Damaged, "remark-damaged") };
        };
        let owner = self.students.iter().position(|task| task.has_owner_of(&sent));
        let other = named
            .iter()
            .copied()
            .find(|&it| owner.is_none_or(|owner| !senders.are_alike(it, owner)));
        let by_task = || self.students.iter().find(|task| task.has_task_of(&sent));
        let finding = match (owner, other) {
            _ if sent.homework != self.students[0].homework => {
                let student = other.or(senders.named_in(&sent.student).first().copied());
                found(student, Status::OtherHomework, "remark-other-homework")
            }
            (None, None) => found(None, Status::SomebodyElses, "remark-stranger"),
            (_, Some(_)) => found(other, Status::SomebodyElses, "remark-somebody-elses"),
            (Some(at), None) if !self.students[at].has_task_of(&sent) => {
                let remark = phrase("remark-other-tree")
                    .with("owner", by_task().map_or("?", |it| &it.student));
                return Finding { remark, ..found(owner, Status::SomebodyElses, "") };
            }
            (Some(_), None) if sent.answers.is_empty() => {
                found(owner, Status::Blank, "remark-blank")
            }
            (Some(_), None) => found(owner, Status::Marked, "remark-doubled"),
        };
        let remark = finding.remark.with("owner", &sent.student).with("title", &sent.title);
        Finding { remark, answers: Some(sent), ..finding }
    }

    /// Marks `files`. Of a student's several answers, the one that was saved last counts.
    pub fn grade(&self, files: &[HandedIn], language: Language) -> Gradebook {
        let (text, senders) = (
            &Messages::new(language),
            Senders::new(self.students.iter().map(|it| it.student.as_str())),
        );
        let (mut sent, mut unmatched) = (Vec::new(), Vec::new());
        sent.resize_with(self.students.len(), Vec::new);
        let is_ours = |path: &str| {
            [Self::ENDING, "-links.csv"].iter().any(|it| path.ends_with(it))
                || path.contains("-tasks.zip/")
        };
        for file in files.iter().filter(|file| !is_ours(&file.path)) {
            let finding = self.identify(file, &senders);
            match finding.student {
                Some(student) => sent[student].push((&file.path, finding)),
                None => unmatched
                    .push((file.path.clone(), text.say(finding.remark.with("file", &file.path)))),
            }
        }
        // An export for blind marking names nobody.
        let names_senders =
            2 * files.iter().filter(|it| senders.is_from_stranger(&it.path)).count() <= files.len();
        let mut alike: HashMap<_, Vec<usize>> = HashMap::new();
        let mut students = Vec::new();
        for (place, (task, mut files)) in self.students.iter().zip(sent).enumerate() {
            files.sort_by_key(|(_, it)| (it.status, it.answers.as_ref().and_then(|it| it.saved)));
            let (file, finding) = files.pop().unzip();
            let status = finding.as_ref().map_or(Status::Missing, |it| it.status);
            let answers = finding
                .as_ref()
                .and_then(|it| it.answers.as_ref())
                .filter(|_| status == Status::Marked);
            let mut grade = Grade { status, file: file.cloned(), ..marked(task, answers, text) };
            alike.entry(answers.map(|it| it.answers.clone())).or_default().push(place);
            // Receipts and the task itself say nothing once the answers are there.
            files.retain(|(_, it)| {
                status != Status::Marked || !(it.is_receipt || it.status == Status::Blank)
            });
            let stranger = file.filter(|path| names_senders && senders.is_from_stranger(path));
            grade.remarks.extend(
                stranger.map(|path| text.say(phrase("remark-unknown-sender").with("file", path))),
            );
            let told =
                file.zip(finding).filter(|_| status != Status::Marked).into_iter().chain(files);
            grade.remarks.extend(told.map(|(path, it)| text.say(it.remark.with("file", path))));
            students.push(grade);
        }
        alike.remove(&None);
        for twins in alike.values() {
            let other = |place: usize| {
                twins.iter().find(|&&it| !self.students[it].has_task_of(&self.students[place]))
            };
            for (place, &other) in twins.iter().filter_map(|&place| Some((place, other(place)?))) {
                let remark =
                    phrase("remark-same-answers").with("other", &self.students[other].student);
                students[place].remarks.push(text.say(remark));
            }
        }
        Gradebook { title: self.students[0].title.clone(), students, unmatched }
    }
}

fn marked(task: &Assignment, sent: Option<&Assignment>, text: &Messages) -> Grade {
    let mut grade = Grade {
        name: task.owner(),
        points: 0,
        out_of: Marks::FULL,
        status: Status::Missing,
        file: None,
        slip: None,
        first_error: None,
        remarks: Vec::new(),
    };
    let Some((practice, sent)) = task.practice().zip(sent) else { return grade };
    let Marks { points, mistake } = practice.mark(&sent.answers.work(&practice, true));
    grade.points = points;
    grade.slip = mistake.as_ref().map(|it| practice.slip(it));
    grade.first_error = mistake.map(|it| match grade.slip {
        Some(Slip::Unfinished) => {
            text.say(phrase("note-unfinished").nest("node", node_name(&practice.tree, it.node)))
        }
        _ => text.say(practice.explain(&it, text.language)),
    });
    grade
}

impl Gradebook {
    /// The kinds of first error, each with the number of students who made it. The commonest is first.
    pub fn commonest_errors(&self) -> Vec<(Slip, usize)> {
        let mut counts = BTreeMap::new();
        self.students
            .iter()
            .filter_map(|it| it.slip)
            .for_each(|it| *counts.entry(it).or_insert(0) += 1);
        let mut counts: Vec<_> = counts.into_iter().collect();
        counts.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
        counts
    }

    /// How many are marked, and their mean.
    pub fn summary(&self) -> Phrase {
        let points: Vec<_> = self
            .students
            .iter()
            .filter(|it| it.status == Status::Marked)
            .map(|it| it.points)
            .collect();
        let mean = f64::from(points.iter().sum::<u32>()) / points.len().max(1) as f64;
        let summary =
            phrase("grades-summary").with("title", &self.title).count("marked", points.len());
        summary.count("students", self.students.len()).with("mean", mean.round())
    }

    /// A row for each student.
    pub fn write_csv(&self, out: &mut dyn Write) -> io::Result<()> {
        let mut table = spreadsheet::writer(out)?;
        table.write_record([
            "name",
            "points",
            "out_of",
            "status",
            "first_error",
            "remarks",
            "file",
        ])?;
        for Grade { name, points, out_of, status, file, first_error, remarks, .. } in &self.students
        {
            let [error, file] = [first_error, file].map(|it| it.clone().unwrap_or_default());
            let cells = [
                name.clone(),
                points.to_string(),
                out_of.to_string(),
                status.to_string(),
                error,
                remarks.join(" "),
                file,
            ];
            table.write_record(cells.map(|cell| spreadsheet::as_text(&cell)))?;
        }
        table.flush()
    }
}
