//! The dialog that picks a file. It is egui's own, so it needs nothing from the desktop.

use std::path::{Path, PathBuf};

use bevy_egui::egui::{Align2, Context, vec2};
use egui_file_dialog::{DialogState, FileDialog, FileDialogLabels, Filter};
use tictactree::RecordFormat;

use super::model::Model;
use crate::app::action::Action;
use crate::app::screen::Dialog;

#[derive(Default)]
pub struct Browser {
    dialog: Option<FileDialog>,
    /// Where the last file was picked.
    folder: Option<PathBuf>,
}

impl Browser {
    pub fn show(&mut self, context: &Context, model: &Model) {
        let export = match model.screen.dialog {
            Some(Dialog::Open) => None,
            Some(Dialog::Save(export)) => Some(export),
            _ => return self.dialog = None,
        };
        let dialog = self.dialog.get_or_insert_with(|| {
            let size = (context.content_rect().size() - vec2(70.0, 110.0)).min(vec2(720.0, 440.0));
            let mut dialog = FileDialog::new()
                .labels(labels(model))
                .anchor(Align2::CENTER_CENTER, [0.0, 0.0])
                .default_size(size)
                .max_size(size)
                .resizable(false);
            dialog = dialog
                .show_devices(cfg!(windows))
                .show_search(false)
                .show_pinned_folders(false)
                .show_left_panel(size.x > 600.0);
            if let Some(folder) = self.folder.clone().or_else(|| first_folder(model)) {
                dialog = dialog.initial_directory(folder);
            }
            match export.map(|export| export.name_and_extensions()) {
                Some((name, extensions)) => {
                    dialog = extensions.iter().fold(dialog, |dialog, extension| {
                        dialog.add_save_extension(&extension.to_uppercase(), extension)
                    });
                    dialog = dialog
                        .default_save_extension(&extensions[0].to_uppercase())
                        .default_file_name(&format!("{name}.{}", extensions[0]));
                    dialog.save_file();
                }
                None => {
                    let is_record = Filter::new(|path: &Path| RecordFormat::of_path(path).is_ok());
                    dialog = dialog
                        .add_file_filter("SGF, psq", is_record)
                        .default_file_filter("SGF, psq");
                    dialog.pick_file();
                }
            }
            dialog
        });
        dialog.update(context);
        if let Some(path) = dialog.take_picked() {
            self.folder = path.parent().map(Path::to_owned);
            model.send(
                export.map_or(Action::Open(path.clone()), |export| Action::Save(export, path)),
            );
        } else if *dialog.state() == DialogState::Cancelled {
            model.send(Action::Ask(None));
        }
    }
}

/// Beside the open file; or the working folder, unless it is one that a desktop starts programs in.
fn first_folder(model: &Model) -> Option<PathBuf> {
    let is_ours =
        |path: &&Path| model.storage.folders.as_ref().is_some_and(|it| path.starts_with(&it.data));
    let opened = model.session.source.as_ref().and_then(|source| source.path.as_deref());
    let beside =
        opened.filter(|path| !is_ours(path)).and_then(|path| std::path::absolute(path).ok());
    let working = std::env::current_dir().ok().filter(|folder| {
        let program = std::env::current_exe().unwrap_or_default();
        folder.parent().is_some() && program.parent() != Some(folder)
    });
    beside.and_then(|path| Some(path.parent()?.into())).or(working).or_else(|| {
        let user = directories::UserDirs::new()?;
        Some(user.document_dir().unwrap_or(user.home_dir()).into())
    })
}

fn labels(model: &Model) -> FileDialogLabels {
    macro_rules! translated {
        ($($field:ident: $key:literal,)+) => {
            FileDialogLabels { $($field: model.say($key),)+ ..FileDialogLabels::default() }
        };
    }
    translated! {
        title_select_file: "browse-open",
        title_save_file: "browse-save",
        cancel: "cancel",
        cancel_button: "cancel",
        open_button: "browse-open",
        save_button: "browse-save",
        overwrite: "browse-overwrite",
        overwrite_file_modal_text: "browse-overwrite-question",
        reload: "browse-reload",
        working_directory: "browse-working-folder",
        show_hidden: "browse-hidden",
        show_system_files: "browse-system",
        heading_places: "browse-places",
        heading_devices: "browse-devices",
        heading_removable_devices: "browse-removable",
        home_dir: "browse-home",
        desktop_dir: "browse-desktop",
        documents_dir: "browse-documents",
        downloads_dir: "browse-downloads",
        audio_dir: "browse-audio",
        pictures_dir: "browse-pictures",
        videos_dir: "browse-videos",
        selected_file: "browse-file",
        file_name: "browse-file",
        file_filter_all_files: "browse-all",
        save_extension_any: "browse-all",
        err_empty_folder_name: "browse-no-name",
        err_empty_file_name: "browse-no-name",
        err_directory_exists: "browse-name-taken",
        err_file_exists: "browse-name-taken",
    }
}
