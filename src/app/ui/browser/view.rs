//! The file dialog's controls.

use std::path::{Path, PathBuf};

use bevy_egui::egui::text::{CCursor, CCursorRange};
use bevy_egui::egui::{
    Align2, Event, Frame, Key, Label, Margin, RichText, ScrollArea, Sense, TextEdit, Ui, vec2,
};
use egui_phosphor::regular as icon;

use super::picker::Picker;
use crate::app::action::Action;
use crate::app::explain::Explain;
use crate::app::files::file_name;
use crate::app::files::listing::{self, Entry, Kind};
use crate::app::input::DOUBLE_CLICK_TIME;
use crate::app::jobs::finish;
use crate::app::ui::model::Model;
use crate::app::ui::widgets::{self, Button, Look};
use crate::app::ui::{dialogs, fallback_font, style};
use crate::app::words::phrase;

const ENTRY_HEIGHT: f32 = 27.0;
/// The dialog's height less its list's, beyond what every dialog takes.
const CHROME: f32 = 100.0;

impl Picker {
    /// Returns the file once it is picked.
    pub fn show(&mut self, ui: &mut Ui, model: &Model) -> Option<PathBuf> {
        match finish(&mut self.reading) {
            Some(Ok(entries)) => self.entries = entries,
            Some(Err(error)) => {
                self.problem = Some(phrase("browse-unreadable").nest("cause", error.explain()))
            }
            None => {}
        }
        // A click changes what is under the pointer, so the second of a double click means nothing.
        let (now, clicked) = ui.input(|input| (input.time, input.pointer.primary_clicked()));
        let is_repeat = clicked
            && now - std::mem::replace(&mut self.last_click, now) < DOUBLE_CLICK_TIME.as_secs_f64();
        self.header(ui, model);
        if let Some(index) = self.list(ui, model).filter(|_| !is_repeat) {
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
        let accepted =
            (self.footer(ui, model) && !(is_repeat && self.replaces.is_some())) || entered;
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
