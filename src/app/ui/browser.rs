//! The dialog that picks a file. It needs nothing from the desktop.

use std::io;
use std::path::{Path, PathBuf};

use bevy_egui::egui::text::{CCursor, CCursorRange};
use bevy_egui::egui::{
    Align2, Event, Frame, Key, Label, Margin, RichText, ScrollArea, Sense, TextEdit, Ui, vec2,
};
use directories::UserDirs;
use egui_phosphor::regular as icon;

use super::model::Model;
use super::widgets::{self, Button, Look};
use super::{dialogs, fallback_font, style};
use crate::app::action::Action;
use crate::app::explain::Explain;
use crate::app::files::listing::{self, Entry, Kind};
use crate::app::files::{Export, file_name};
use crate::app::jobs::{Job, finish};
use crate::app::screen::Dialog;
use crate::app::words::{Phrase, phrase};

const ENTRY_HEIGHT: f32 = 27.0;
/// The dialog's height less its list's, beyond what every dialog takes.
const CHROME: f32 = 100.0;

#[derive(Default)]
pub struct Browser {
    picker: Option<Picker>,
    /// Where the last file was picked.
    folder: Option<PathBuf>,
}

struct Picker {
    /// What is being saved; `None` when opening.
    export: Option<Export>,
    extensions: &'static [&'static str],
    extension: &'static str,
    folder: PathBuf,
    /// The user's usual folders, each with its icon.
    places: Vec<(&'static str, PathBuf)>,
    reading: Option<Job<io::Result<Vec<Entry>>>>,
    entries: Vec<Entry>,
    name: String,
    takes_focus: bool,
    problem: Option<Phrase>,
    /// The file that the player has been warned of replacing.
    replaces: Option<PathBuf>,
}

impl Browser {
    /// Starts or ends the picking, as the screen calls for.
    pub fn follow(&mut self, model: &Model) {
        let export = match model.screen.dialog {
            Some(Dialog::Open) => None,
            Some(Dialog::Save(export)) => Some(export),
            _ => return self.picker = None,
        };
        if self.picker.as_ref().is_none_or(|picker| picker.export != export) {
            let beside =
                || std::path::absolute(opened_file(model)?).ok()?.parent().map(Path::to_owned);
            let folder = self.folder.clone().or_else(beside).unwrap_or_else(listing::first_folder);
            self.picker = Some(Picker::new(model, export, folder));
        }
    }

    pub fn show(&mut self, ui: &mut Ui, model: &Model) {
        let Some(picker) = &mut self.picker else { return };
        if let Some(path) = picker.show(ui, model) {
            self.folder = path.parent().map(Path::to_owned);
            model.send(match picker.export {
                Some(export) => Action::Save(export, path),
                None => Action::Open(path),
            });
        }
    }
}

/// The file that the game came from, unless it is one of the list of games.
fn opened_file<'a>(model: &'a Model) -> Option<&'a Path> {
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
    fn new(model: &Model, export: Option<Export>, folder: PathBuf) -> Self {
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
        };
        picker.enter(model, folder);
        picker
    }

    fn enter(&mut self, model: &Model, folder: PathBuf) {
        let (path, extensions) = (folder.clone(), self.extensions);
        self.reading = Some(model.jobs.start(move |_| listing::list(&path, extensions)));
        (self.folder, self.problem) = (folder, None);
        self.entries.clear();
    }

    /// The file that the typed name stands for. A name to save under gets the chosen extension.
    fn target(&self) -> PathBuf {
        let (name, home) = (self.name.trim().trim_matches('"'), self.places.first());
        let path = match (name.strip_prefix("~/"), home) {
            (Some(rest), Some((_, home))) => home.join(rest),
            _ => self.folder.join(name),
        };
        let is_complete = self.export.is_none()
            || listing::extension_among(&path, self.extensions).is_some()
            || (name.contains(std::path::is_separator) || name == "..") && path.is_dir();
        if is_complete { path } else { path.with_added_extension(self.extension) }
    }

    fn submit(&mut self, model: &Model) -> Option<PathBuf> {
        let path = self.target();
        self.takes_focus = true;
        if path.is_dir() {
            self.name.clear();
            let folder = if path.ends_with("..") { listing::parent(&self.folder)? } else { path };
            self.enter(model, folder);
        } else if self.export.is_none() && !path.exists() {
            self.problem = Some(phrase("browse-missing").with("file", file_name(&path)));
        } else if self.export.is_none() || !path.exists() || self.replaces.as_ref() == Some(&path) {
            return Some(path);
        } else {
            self.replaces = Some(path);
        }
        None
    }

    /// Returns the file once it is picked.
    fn show(&mut self, ui: &mut Ui, model: &Model) -> Option<PathBuf> {
        match finish(&mut self.reading) {
            Some(Ok(entries)) => self.entries = entries,
            Some(Err(error)) => {
                self.problem = Some(phrase("browse-unreadable").nest("cause", error.explain()))
            }
            None => {}
        }
        self.header(ui, model);
        if let Some(index) = self.list(ui, model) {
            let Entry { kind, name, path } = &self.entries[index];
            match (kind, self.export) {
                (Kind::Folder, _) => self.enter(model, path.clone()),
                (_, None) => return Some(path.clone()),
                _ => self.name = name.clone(),
            }
        }
        let entered = self.name_and_format(ui, model);
        if self.replaces.as_ref().is_some_and(|path| *path != self.target()) {
            self.replaces = None;
        }
        let accepted = self.footer(ui, model) || entered;
        (accepted && !self.name.trim().is_empty()).then(|| self.submit(model))?
    }

    fn header(&mut self, ui: &mut Ui, model: &Model) {
        let up = (icon::ARROW_UP, listing::parent(&self.folder), model.say("browse-up"));
        let places = self
            .places
            .iter()
            .map(|(symbol, path)| (*symbol, Some(path.clone()), path.display().to_string()));
        let picked = widgets::row(ui, |ui| {
            let mut picked = None;
            for (symbol, folder, tip) in [up].into_iter().chain(places) {
                if Button::plain(model, symbol, String::new(), tip)
                    .enabled(folder.is_some())
                    .pressed(ui)
                {
                    picked = folder;
                }
            }
            let (rect, place) = ui.allocate_exact_size(ui.available_size(), Sense::hover());
            widgets::clipped_text(
                ui,
                rect.shrink2(vec2(4.0, 0.0)),
                file_name(&self.folder),
                14.5,
                model.palette.text,
            );
            place.on_hover_text(self.folder.display().to_string());
            picked
        });
        picked.into_iter().for_each(|folder| self.enter(model, folder));
    }

    /// Returns the index of the entry that was pressed.
    fn list(&self, ui: &mut Ui, model: &Model) -> Option<usize> {
        let (palette, height) = (model.palette, (dialogs::list_height(ui) - CHROME).min(320.0));
        let frame = Frame::new().fill(palette.board).stroke((1.0, palette.grid));
        let list = ScrollArea::vertical()
            .id_salt(&self.folder)
            .max_height(height)
            .min_scrolled_height(height)
            .auto_shrink(false);
        let mut pressed = None;
        frame.corner_radius(style::RADIUS).inner_margin(4).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            let shown = list.show_rows(ui, ENTRY_HEIGHT, self.entries.len(), |ui, visible| {
                for index in visible {
                    let Entry { kind, name, .. } = &self.entries[index];
                    let size = vec2(ui.available_width(), ENTRY_HEIGHT);
                    let (response, _) = widgets::surface(ui, model, size, Look::Quiet, name);
                    let (symbol, tint, ink) = match kind {
                        Kind::Folder => (icon::FOLDER, palette.caution, palette.text),
                        Kind::Wanted => (icon::FILE, palette.accent, palette.text),
                        Kind::Other => (icon::FILE_DASHED, palette.muted, palette.muted),
                    };
                    let (badge, text) =
                        response.rect.split_left_right_at_x(response.rect.left() + 32.0);
                    ui.painter().text(
                        badge.center(),
                        Align2::CENTER_CENTER,
                        symbol,
                        style::icons(17.0),
                        tint,
                    );
                    widgets::clipped_text(ui, text, name.clone(), 13.5, ink);
                    pressed = pressed.or(response.clicked().then_some(index));
                }
            });
            if self.entries.is_empty() && self.reading.is_none() && self.problem.is_none() {
                let (middle, text) = (shown.inner_rect.center(), model.say("browse-empty"));
                ui.painter().text(
                    middle,
                    Align2::CENTER_CENTER,
                    text,
                    style::plain(13.5),
                    palette.muted,
                );
            }
        });
        pressed
    }

    /// Returns whether Enter was pressed in the name.
    fn name_and_format(&mut self, ui: &mut Ui, model: &Model) -> bool {
        let formats = if self.export.is_some() { self.extensions } else { &[] };
        fallback_font::call_for(ui.ctx(), &self.name);
        widgets::row(ui, |ui| {
            let width = ui.available_width() - 60.0 * formats.len() as f32;
            let frame = Frame::new()
                .fill(model.palette.board)
                .stroke((1.0, model.palette.muted))
                .corner_radius(style::RADIUS)
                .inner_margin(Margin::symmetric(8, 6));
            let field = TextEdit::singleline(&mut self.name).hint_text(model.say("browse-name"));
            let mut field = field.frame(frame).desired_width(width).show(ui);
            if std::mem::take(&mut self.takes_focus) {
                let all =
                    CCursorRange::two(CCursor::new(0), CCursor::new(self.name.chars().count()));
                field.state.cursor.set_char_range(Some(all));
                field.state.store(ui.ctx(), field.response.id);
                field.response.request_focus();
            }
            let typed = listing::extension_among(Path::new(self.name.trim()), formats);
            self.extension = typed.unwrap_or(self.extension);
            for &format in formats {
                let look = if format == self.extension { Look::Selected } else { Look::Plain };
                let button = Button::plain(
                    model,
                    "",
                    format.to_uppercase(),
                    model.say(format!("format-{format}")),
                );
                if button.look(look).width(54.0).pressed(ui) {
                    self.name
                        .truncate(self.name.trim_end().len() - typed.map_or(0, |it| it.len() + 1));
                    self.extension = format;
                    break;
                }
            }
            // A key that is held down must not answer the warning that it has just caused.
            let is_enter = |event: &Event| {
                matches!(event, Event::Key { key: Key::Enter, pressed: true, repeat: false, .. })
            };
            field.response.lost_focus() && ui.input(|input| input.events.iter().any(is_enter))
        })
    }

    /// Returns whether the name was accepted.
    fn footer(&self, ui: &mut Ui, model: &Model) -> bool {
        let warning = self
            .replaces
            .as_ref()
            .map(|path| phrase("browse-exists").with("file", file_name(path)));
        let accept = match (self.export, &warning) {
            (None, _) => "browse-open",
            (_, None) => "browse-save",
            (_, Some(_)) => "browse-replace",
        };
        let message = warning.or(self.problem.clone()).map(|it| model.say(it)).unwrap_or_default();
        ui.add(Label::new(RichText::new(message).small().color(model.palette.danger)).truncate());
        widgets::row(ui, |ui| {
            let half = widgets::share(ui, 2);
            Button::plain(model, "", model.say("cancel"), model.say("close-tip"))
                .width(half)
                .sends(ui, Action::Ask(None));
            let button = Button::plain(
                model,
                "",
                model.say(accept),
                format!("{}  (Enter)", model.say(accept)),
            );
            button.look(Look::Primary).width(half).enabled(!self.name.trim().is_empty()).pressed(ui)
        })
    }
}
