//! The people who share this copy of the game, and their results against each other.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use tictactree::game::{Character, Standing};

use super::queue::MessageQueue;
use super::skill::Score;
use super::stage::Stage;
use super::storage::{Disk, Entry, Folders, Journal, ProfileId, journal_plugin};
use crate::app::platform;

pub fn plugin(app: &mut App) {
    app.add_plugins(journal_plugin::<Dated>).init_resource::<Profiles>();
    app.add_message::<Change>().add_message::<ProfileSwitched>().add_message::<ShowProfiles>();
    app.add_systems(Update, apply.in_set(Stage::Apply));
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Profile {
    pub id: ProfileId,
    pub name: String,
    pub face: Character,
}

#[derive(Message, Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "event", rename_all = "lowercase")]
pub enum Change {
    /// A profile is new, edited or brought back.
    Named(Profile),
    /// Its files stay, so that this can be undone.
    Removed { id: ProfileId },
    /// This window turns to it, and the next start opens it.
    Chosen { id: ProfileId },
    /// A game between two, with the first one's score.
    Played { pair: [ProfileId; 2], score: Score },
}

#[derive(Serialize, Deserialize)]
struct Dated {
    time: String,
    #[serde(flatten)]
    change: Change,
}

impl Entry for Dated {
    const FILE: &str = "profiles.json";
}

/// The stored files that have just been read are another profile's.
#[derive(Message, Clone, Copy)]
pub struct ProfileSwitched;

/// Opens the dialog.
#[derive(Message, Clone, Copy, Debug)]
pub struct ShowProfiles;

/// Empty until a second person is added.
#[derive(Resource, Default)]
pub struct Profiles {
    all: Vec<Profile>,
    results: Vec<([ProfileId; 2], Score)>,
    /// Whose files this window is to have open.
    pub chosen: ProfileId,
}

impl Profiles {
    fn after(changes: &[Dated]) -> Self {
        let mut profiles = Self::default();
        for Dated { change, .. } in changes {
            match *change {
                Change::Named(ref named) => {
                    match profiles.all.iter_mut().find(|it| it.id == named.id) {
                        Some(profile) => *profile = named.clone(),
                        None => profiles.all.push(named.clone()),
                    }
                }
                Change::Removed { id } => profiles.all.retain(|it| it.id != id),
                Change::Chosen { id } => profiles.chosen = id,
                Change::Played { pair, score } => profiles.results.push((pair, score)),
            }
        }
        Self { chosen: profiles.current().map(|it| it.id).unwrap_or_default(), ..profiles }
    }

    /// Reads them before the first frame, and returns the folders of the one that was used last.
    pub fn open(world: &mut World, folders: &Folders) -> Folders {
        let journal = Journal::<Dated>::read(Some(folders), world.resource::<MessageQueue>());
        world.insert_resource(Self::after(journal.entries()));
        folders.of_profile(world.resource::<Self>().chosen)
    }

    pub fn all(&self) -> &[Profile] {
        &self.all
    }

    /// Whoever plays alone sees nothing of profiles.
    pub fn are_several(&self) -> bool {
        self.all.len() > 1
    }

    pub fn current(&self) -> Option<&Profile> {
        self.all.iter().find(|it| it.id == self.chosen)
    }

    /// No two have the same name, whatever its case.
    pub fn called(&self, name: &str) -> Option<&Profile> {
        let name = name.trim().to_lowercase();
        self.all.iter().find(|it| self.are_several() && it.name.to_lowercase() == name)
    }

    /// The first one's results against the second, at whatever games.
    pub fn record(&self, [first, second]: [ProfileId; 2]) -> Standing {
        let mut standing = Standing::default();
        for &(pair, score) in
            self.results.iter().filter(|it| it.0.contains(&first) && it.0.contains(&second))
        {
            match (score, pair[0] == first) {
                (Score::Draw, _) => standing.draws += 1,
                (Score::Win, true) | (Score::Loss, false) => standing.wins += 1,
                _ => standing.losses += 1,
            }
        }
        standing
    }
}

fn apply(
    mut changes: MessageReader<Change>,
    mut journal: ResMut<Journal<Dated>>,
    mut profiles: ResMut<Profiles>,
    disk: Res<Disk>,
) {
    // Another window's choice is not this one's.
    let mut chosen = profiles.chosen;
    for change in changes.read().cloned() {
        if let Change::Chosen { id } = change {
            chosen = id;
        }
        journal.add(Dated { time: platform::timestamp().to_string(), change }, &disk);
    }
    if journal.is_changed() {
        *profiles = Profiles { chosen, ..Profiles::after(journal.entries()) };
    }
}
