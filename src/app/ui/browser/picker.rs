//! The file dialog's state: where it is, and what a typed name means.

use std::io;
use std::path::{Path, PathBuf};

use directories::UserDirs;
use egui_phosphor::regular as icon;

use crate::app::files::listing::{self, Entry};
use crate::app::files::{Export, file_name};
use crate::app::jobs::Job;
use crate::app::ui::model::Model;
use crate::app::words::{Phrase, phrase};

pub struct Picker {
    /// What is being saved; `None` when opening.
    pub export: Option<Export>,
    pub extensions: &'static [&'static str],
    pub extension: &'static str,
    pub folder: PathBuf,
    /// The user's usual folders, each with its icon.
    pub places: Vec<(&'static str, PathBuf)>,
    pub reading: Option<Job<io::Result<Vec<Entry>>>>,
    pub entries: Vec<Entry>,
    pub name: String,
    pub takes_focus: bool,
    pub problem: Option<Phrase>,
    /// The file that the player has been warned of replacing.
    pub replaces: Option<PathBuf>,
    /// When the last click came, by egui's clock.
    pub last_click: f64,
}

/// The file that the game came from, unless it is one of the list of games.
pub fn opened_file<'a>(model: &'a Model) -> Option<&'a Path> {
    let path = model.session.source.as_ref()?.path.as_deref()?;
    let is_listed = model.storage.folders.as_ref().is_some_and(|it| path.starts_with(it.games()));
    (!is_listed).then_some(path)
}

fn places() -> Vec<(&'static str, PathBuf)> {
    let Some(user) = UserDirs::new() else { return Vec::new() };
    let places = [
        (icon::HOUSE, Some(user.home_dir())),
        (icon::DESKTOP, user.desktop_dir()),
        (icon::FILE_TEXT, user.document_dir()),
        (icon::DOWNLOAD_SIMPLE, user.download_dir()),
    ];
    places.into_iter().filter_map(|(symbol, path)| Some((symbol, path?.to_owned()))).collect()
}

impl Picker {
    pub fn new(model: &Model, export: Option<Export>, folder: PathBuf) -> Self {
        let (usual, extensions) = export.unwrap_or(Export::Game).name_and_extensions();
        let stem = opened_file(model).and_then(Path::file_stem).map(|stem| stem.to_string_lossy());
        let name = match (export, stem) {
            (None, _) => String::new(),
            (Some(Export::Game), Some(stem)) if model.session.left_file_at().is_some() => {
                format!("{stem}-2")
            }
            (Some(Export::Game | Export::Image), Some(stem)) => stem.into_owned(),
            _ => usual.to_owned(),
        };
        let mut picker = Self {
            export,
            extensions,
            extension: extensions[0],
            folder: PathBuf::new(),
            places: places(),
            reading: None,
            entries: Vec::new(),
            name,
            takes_focus: true,
            problem: None,
            replaces: None,
            last_click: f64::MIN,
        };
        picker.enter(model, folder);
        picker
    }

    pub fn enter(&mut self, model: &Model, folder: PathBuf) {
        let (path, extensions) = (folder.clone(), self.extensions);
        self.reading = Some(model.jobs.start(move |_| listing::list(&path, extensions)));
        (self.folder, self.problem) = (folder, None);
        self.entries.clear();
    }

    /// The file that the typed name stands for. A name to save under gets the chosen extension.
    pub fn target(&self) -> PathBuf {
        let (name, home) = (self.name.trim().trim_matches('"'), self.places.first());
        let path = match (name.strip_prefix("~/"), home) {
            (Some(rest), Some((_, home))) => home.join(rest),
            _ => self.folder.join(name),
        };
        let is_complete = self.export.is_none()
            || listing::extension_among(&path, self.extensions).is_some()
            || (name.contains(std::path::is_separator) || name == "." || name == "..")
                && path.is_dir();
        if is_complete {
            listing::without_dots(&path)
        } else {
            path.with_added_extension(self.extension)
        }
    }

    pub fn submit(&mut self, model: &Model) -> Option<PathBuf> {
        let path = self.target();
        self.takes_focus = true;
        if !path.is_absolute() {
            self.problem = Some(phrase("browse-no-drive"));
        } else if path.is_dir() {
            self.name.clear();
            self.enter(model, path);
        } else if self.export.is_none() && !path.exists() {
            self.problem = Some(phrase("browse-missing").with("file", file_name(&path)));
        } else if self.export.is_none() || !path.exists() || self.replaces.as_ref() == Some(&path) {
            return Some(path);
        } else {
            self.replaces = Some(path);
        }
        None
    }
}
