//! The disk. One thread does all the writing, in order. `docs/files.md` describes the files.

mod as_text;
mod charset;
mod disk;
mod exercises_file;
mod export;
mod folders;
mod journal;
mod json_file;
mod settings_file;
mod stored_file;

pub use as_text::AsText;
use bevy::prelude::*;
pub use charset::{ChangeCharset, charset_name};
pub use disk::Disk;
pub use exercises_file::{Keyed, StoredList, stored_list_plugin};
pub use export::{EXPORT, announce_saved, cannot_save};
pub use folders::Folders;
pub use journal::{Entry, Journal, journal_plugin};
pub use settings_file::load_settings;
pub use stored_file::{WriteStatus, file_name, leave_alone, lock_file, set_aside, write};

use super::stage::Stage;

pub fn plugin(app: &mut App) {
    app.init_resource::<Disk>();
    app.add_systems(Update, settings_file::store_changes.in_set(Stage::Follow));
    let flush = |disk: Res<Disk>| disk.caught_up().wait();
    app.add_systems(Last, flush.run_if(on_message::<AppExit>).after(bevy::window::ExitSystems));
}
