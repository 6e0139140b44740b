//! The disk. One thread does all the writing, in order. `docs/reference/files.md` describes the files.

mod as_text;
mod backup;
mod charset;
mod disk;
mod exercises_file;
mod export;
mod folders;
mod journal;
mod json_file;
mod reload;
mod settings_file;
mod stored_file;

pub use as_text::AsText;
pub use backup::Backup;
use bevy::prelude::*;
pub use charset::{ChangeCharset, charset_name};
pub use disk::Disk;
pub use exercises_file::{Keyed, StoredList, stored_list_plugin};
pub use export::{EXPORT, Export, announce_saved, cannot_save, kept_as, write_export};
pub use folders::{Folders, ProfileId};
pub use journal::{Entry, Journal, journal_plugin};
pub use reload::Reload;
pub use settings_file::load_settings;
pub use stored_file::{WriteStatus, file_name, leave_alone, open_games, set_aside, write};

use super::stage::Stage;

pub fn plugin(app: &mut App) {
    app.init_resource::<Disk>().add_message::<Reload>();
    app.add_systems(
        PreUpdate,
        (|world: &mut World| _ = load_settings(world)).run_if(on_message::<Reload>),
    );
    app.add_systems(Update, settings_file::store_changes.in_set(Stage::Follow));
    let flush = |disk: Res<Disk>| disk.flush();
    app.add_systems(Last, flush.run_if(on_message::<AppExit>).after(bevy::window::ExitSystems));
}
