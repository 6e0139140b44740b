//! What the homework is to be, and the job that prints it.

use std::io::{self, ErrorKind};
use std::mem::replace;
use std::path::{Path, PathBuf};

use bevy::prelude::*;
use tictactree::Control;
use tictactree::support::files::Store;
use tictactree::support::{Charset, Language};
use tictactree::tasks::printing::PrintHomework;
use tictactree::teaching::{ClassList, ClassListError, Homework, Key, Roster, Shape};

use crate::app::lab::subject::shape_controls::random_seed;
use crate::app::lab::subject::state::Subject;
use crate::app::platform::files::{self, Files};
use crate::app::services::explain::Explain;
use crate::app::services::file_chooser::{ChooseFile, FileUsed};
use crate::app::services::jobs::{Job, Jobs, finish, run};
use crate::app::services::notices::{Notice, Topic};
use crate::app::services::phrase::{Phrase, phrase};
use crate::app::services::queue::MessageQueue;
use crate::app::services::stage::Stage;
use crate::app::services::storage::{cannot_save, file_name};
use crate::app::theme::context::UiContext;

const UNDO_STEPS: usize = 50;

pub fn plugin(app: &mut App) {
    app.init_resource::<Setting>().add_message::<HomeworkRequest>();
    app.add_systems(Update, update.in_set(Stage::Request));
}

#[derive(Clone, Debug)]
pub struct Draft {
    /// Without any, `count` sheets have a line to write the name on.
    pub students: Students,
    pub count: usize,
    pub shape: Shape,
    pub seed: u64,
    /// The one that the dialog opened with, which nobody has chosen.
    pub first_seed: u64,
    pub language: Language,
    /// It is to be handed in.
    pub is_graded: bool,
}

impl Draft {
    pub fn class(&self) -> Result<ClassList, Phrase> {
        let Students { text, roster, columns, .. } = &self.students;
        let class = match text.trim().is_empty() {
            true if self.is_graded => return Err(phrase("graded-needs-names")),
            true => ClassList::unnamed(self.count),
            false => roster.as_ref().map_err(Phrase::clone)?.class(columns),
        };
        class.map_err(|error| error.explain())
    }
}

/// A class list as it was typed, pasted or read from a file.
#[derive(Clone, Debug)]
pub struct Students {
    pub text: String,
    pub roster: Result<Roster, Phrase>,
    /// The columns that are printed. Another text starts anew, since it may have grades in them.
    pub columns: Vec<usize>,
    /// The file and its charset, unless that is plain UTF-8 or the text has been edited.
    pub file: Option<(PathBuf, Charset)>,
}

impl Students {
    pub fn new(text: String) -> Self {
        let roster = Roster::parse(&text, &[]).map_err(|error| error.explain());
        let columns = roster.as_ref().map(Roster::name_columns).unwrap_or_default();
        Self { text, roster, columns, file: None }
    }

    fn read(path: PathBuf, charset: Option<Charset>) -> Result<Self, ClassListError> {
        let bytes = Files.read(&path, Roster::MAX_BYTES).map_err(|error| match error.kind() {
            ErrorKind::FileTooLarge => ClassListError::TooLarge,
            _ => error.into(),
        })?;
        let decoded = Roster::read_text(&bytes[..], charset)?;
        let is_plain = decoded.charset == Charset::UTF_8 && charset.is_none();
        Ok(Self { file: (!is_plain).then_some((path, decoded.charset)), ..Self::new(decoded.text) })
    }
}

#[derive(Message, Clone, Debug)]
pub enum HomeworkRequest {
    Open,
    Close,
    Change(Draft),
    NewSeed,
    Undo,
    ChooseList,
    ReadList(PathBuf, Option<Charset>),
    /// Asks where to save it.
    ChooseFile,
    Print(PathBuf),
}

/// What one click has replaced.
pub enum Replaced {
    Students(Students),
    Seed(u64),
}

impl Replaced {
    pub fn phrase(&self) -> Phrase {
        match self {
            Self::Students(_) => phrase("class-replaced"),
            Self::Seed(seed) => phrase("seed-replaced").with("seed", seed),
        }
    }
}

enum Outcome {
    Read(Result<Students, Phrase>),
    Printed,
}

#[derive(Resource, Default)]
pub struct Setting {
    /// It outlasts the dialog, so that a class is entered once.
    pub draft: Option<Draft>,
    pub is_open: bool,
    /// Why a class list could not be read.
    pub objection: Option<Phrase>,
    /// The latest comes last.
    pub replaced: Vec<Replaced>,
    job: Option<Job<Outcome>>,
}

impl Setting {
    pub fn is_busy(&self) -> bool {
        self.job.is_some()
    }

    /// Puts `new` into the draft, and returns what was there.
    fn exchange(&mut self, new: Replaced) -> Option<Replaced> {
        let draft = self.draft.as_mut()?;
        Some(match new {
            Replaced::Students(new) => Replaced::Students(replace(&mut draft.students, new)),
            Replaced::Seed(new) => Replaced::Seed(replace(&mut draft.seed, new)),
        })
    }

    fn replace(&mut self, new: Replaced) {
        let is_loss =
            |old: &Replaced| !matches!(old, Replaced::Students(it) if it.text.trim().is_empty());
        let old = self.exchange(new).filter(is_loss);
        self.replaced.extend(old);
        self.replaced.drain(..self.replaced.len().saturating_sub(UNDO_STEPS));
    }
}

async fn print(
    draft: &Draft,
    path: &Path,
    queue: &MessageQueue,
    control: &Control,
) -> Result<(), (PathBuf, Phrase)> {
    let refusal = |cause| (path.to_owned(), cause);
    if !path.extension().is_some_and(|it| it.eq_ignore_ascii_case("pdf")) {
        return Err(refusal(phrase("error-extension").with("choices", ".pdf")));
    }
    let class = draft.class().map_err(refusal)?;
    let &Draft { shape, seed, language, .. } = draft;
    let keeps_seed = draft.is_graded && seed == draft.first_seed;
    let earlier = keeps_seed.then(|| Key::seed_beside(&Files, path, shape)).flatten();
    let seed = earlier.unwrap_or(seed);
    let title =
        draft.is_graded.then(|| path.file_stem().unwrap_or_default().to_string_lossy().into());
    let printed = run(PrintHomework { class, shape, seed, language, title }, control).await;
    let printed = printed.map_err(|error| refusal(io::Error::other(error).explain()))?;
    let key = Homework::key_beside(path);
    let extras: Vec<_> = printed.extras.iter().map(|it| Homework::beside(path, &it.0)).collect();
    let mut contents: Vec<(&Path, &[u8])> = vec![(path, &printed.sheets), (&key, &printed.key)];
    contents
        .extend(extras.iter().zip(&printed.extras).map(|(path, it)| (path.as_path(), &it.1[..])));
    let backups =
        files::write_together(&contents).map_err(|error| (error.path, error.cause.explain()))?;

    queue.send(FileUsed(path.to_owned()));
    queue.send(Notice::Solved(Topic::Saving));
    if let Some(name) = printed.unprintable.first() {
        let warning =
            phrase("unprintable").with("name", name).count("count", printed.unprintable.len());
        queue.send(Notice::Problem(Topic::Saving, warning));
    }
    for backup in backups {
        let kept = phrase("homework-backup").with("backup", file_name(&backup));
        queue.send(Notice::Problem(Topic::Saving, kept));
    }
    if earlier.is_some_and(|it| it != draft.seed) {
        queue.send(Notice::Problem(Topic::Other, phrase("seed-kept").with("seed", seed)));
    }
    queue.send(Notice::News(match &extras[..] {
        [_, links, tasks] => {
            phrase("graded-saved").with("links", file_name(links)).with("tasks", file_name(tasks))
        }
        _ => phrase("homework-saved").with("file", file_name(path)).with("key", file_name(&key)),
    }));
    Ok(())
}

fn update(
    mut setting: ResMut<Setting>,
    mut requests: MessageReader<HomeworkRequest>,
    subject: Res<Subject>,
    cx: UiContext,
    queue: Res<MessageQueue>,
    jobs: Jobs,
) {
    for request in requests.read().cloned() {
        setting.objection = None;
        match request {
            HomeworkRequest::Open => {
                let (shape, seed) = (subject.shape.printable().unwrap_or_default(), random_seed());
                let first = Draft {
                    students: Students::new(default()),
                    count: 30,
                    shape: shape.with_ties(subject.recipe.options.ties).with_topic(subject.topic()),
                    is_graded: false,
                    seed,
                    first_seed: seed,
                    language: cx.text.language,
                };
                setting.draft.get_or_insert(first);
                setting.is_open = true;
            }
            HomeworkRequest::Close => setting.is_open = false,
            HomeworkRequest::Change(draft) => setting.draft = Some(draft),
            HomeworkRequest::NewSeed => setting.replace(Replaced::Seed(random_seed())),
            HomeworkRequest::Undo => {
                setting.replaced.pop().and_then(|old| setting.exchange(old));
            }
            HomeworkRequest::ChooseList => {
                let filters = vec![
                    (cx.say("format-class"), &["txt", "csv"][..]),
                    (cx.say("format-any"), &["*"][..]),
                ];
                cx.send(ChooseFile::new(cx.say("open-class"), filters, None, |path| {
                    HomeworkRequest::ReadList(path, None)
                }));
            }
            HomeworkRequest::ReadList(path, charset) => {
                let refusal = phrase("cannot-open").with("file", file_name(&path));
                let read = move || {
                    Students::read(path, charset)
                        .map_err(|error| refusal.nest("cause", error.explain()))
                };
                setting.job = Some(jobs.start(async |_| Outcome::Read(read())));
            }
            HomeworkRequest::ChooseFile => {
                cx.ask_where_to_save("homework", &["pdf"], HomeworkRequest::Print)
            }
            HomeworkRequest::Print(path) => {
                let (Some(draft), queue) = (setting.draft.clone(), queue.clone()) else {
                    continue;
                };
                setting.job = Some(jobs.start(async move |control| {
                    if let Err((path, cause)) = print(&draft, &path, &queue, control).await {
                        cannot_save(&queue, &path, cause);
                    }
                    Outcome::Printed
                }));
            }
        }
    }
    match finish(&mut setting.job) {
        Some(Ok(Outcome::Read(Ok(students)))) => setting.replace(Replaced::Students(students)),
        Some(Ok(Outcome::Read(Err(objection)))) => setting.objection = Some(objection),
        // A notice says how it went, and the dialog would dim that.
        Some(_) => setting.is_open = false,
        None => {}
    }
}
