//! The system's file dialogs. rfd gives the same answer for Cancel as for a missing dialog.

use std::path::{Path, PathBuf};

use bevy::tasks::futures_lite::FutureExt;
use bevy::winit::WINIT_WINDOWS;
use rfd::AsyncFileDialog;

use crate::app::platform::common::{FileAnswer, FileRequest, PendingAnswer};

/// Whether a dialog can give a folder.
pub const HAS_FOLDERS: bool = true;

/// Call it from a system on the main thread, which macOS insists on.
pub fn choose_file(request: FileRequest) -> PendingAnswer {
    let mut dialog = AsyncFileDialog::new().set_title(request.title);
    if let Some(folder) = nearest_existing(&request.folder) {
        dialog = dialog.set_directory(folder);
    }
    if !(cfg!(target_os = "macos") && allows_any_file(&request.filters)) {
        for (name, extensions) in request.filters {
            dialog = dialog.add_filter(name, &spellings(extensions));
        }
    }
    dialog = WINIT_WINDOWS.with_borrow(|windows| match windows.windows.values().next() {
        Some(window) => dialog.set_parent(&**window),
        None => dialog,
    });
    let choice = match request.save_as {
        Some(name) => dialog.set_file_name(name).save_file().boxed(),
        None if request.is_for_folder => dialog.pick_folder().boxed(),
        None => dialog.pick_file().boxed(),
    };
    Box::pin(async {
        match choice.await {
            Some(file) => FileAnswer::Chosen(file.into()),
            None if has_dialogs().await => FileAnswer::Cancelled,
            None => FileAnswer::Unavailable,
        }
    })
}

/// On macOS rfd merges the filters and takes `*` for an extension, which greys out all other files.
/// Only a dialog without filters allows any.
fn allows_any_file(filters: &[(String, &[&str])]) -> bool {
    filters.iter().any(|(_, extensions)| extensions.contains(&"*"))
}

/// rfd cannot start zenity in a folder that is gone.
fn nearest_existing(folder: &Path) -> Option<PathBuf> {
    std::path::absolute(folder).ok()?.ancestors().find(|path| path.is_dir()).map(Path::to_owned)
}

/// Linux's filters tell cases apart, and files from old programs have names such as `GAME.SGF`.
fn spellings(extensions: &[&str]) -> Vec<String> {
    let mut spellings: Vec<String> = extensions.iter().map(|&lower| lower.into()).collect();
    if cfg!(target_os = "linux") {
        spellings.extend(extensions.iter().map(|lower| lower.to_uppercase()));
    }
    spellings
}

async fn has_dialogs() -> bool {
    #[cfg(target_os = "linux")]
    return match zbus::Connection::session().await {
        Ok(bus) if super::portal::has_file_chooser(&bus).await => true,
        _ => super::zenity::is_installed(),
    };
    #[cfg(not(target_os = "linux"))]
    true
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::tests::upstream::source;

    #[test]
    fn upstream_only_logs_that_it_has_no_dialog() {
        let backend = source("rfd", "src/backend/xdg_desktop_portal.rs");
        let (_, rest) = backend.split_once("Failed to pick file with zenity: {err}\");").unwrap();
        assert!(rest.trim_start().starts_with("None"));
    }

    #[test]
    fn upstream_knows_no_wildcard_on_macos_and_allows_any_file_without_filters() {
        let panel = source("rfd", "src/backend/macos/file_dialog/panel_ffi.rs");
        assert!(panel.contains("exts.append(&mut filter.extensions.to_vec());"));
        assert!(!panel.contains("\"*\""));
        assert!(panel.contains("if !opt.filters.is_empty() {"));
    }

    #[test]
    fn one_wildcard_among_the_filters_allows_any_file() {
        let filters = [("Games".into(), &["sgf", "psq"][..]), ("All".into(), &["*"])];
        assert!(allows_any_file(&filters) && !allows_any_file(&filters[..1]));
    }

    #[test]
    fn a_missing_folder_gives_way_to_the_nearest_above_it() {
        let folder = tempfile::tempdir().unwrap();
        assert_eq!(nearest_existing(folder.path()).unwrap(), folder.path());
        assert_eq!(nearest_existing(&folder.path().join("gone/too")).unwrap(), folder.path());
    }
}
