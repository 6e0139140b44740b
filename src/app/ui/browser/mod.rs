//! The dialog that picks a file. It needs nothing from the desktop.

mod picker;
mod view;

use std::path::{Path, PathBuf};

use bevy_egui::egui::Ui;
use picker::{Picker, opened_file};

use super::model::Model;
use crate::app::action::Action;
use crate::app::files::listing;
use crate::app::screen::Dialog;

#[derive(Default)]
pub struct Browser {
    picker: Option<Picker>,
    /// Where the last file was picked.
    folder: Option<PathBuf>,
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
