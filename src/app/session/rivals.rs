//! Profiles at the board. A seat is a profile's while it has that profile's name.

use bevy::prelude::*;

use super::events::Listed;
use super::game_file::GameFile;
use super::live::{GameEvent, Live, PlayRequest};
use crate::app::services::profiles::{Change, Profile, Profiles};
use crate::app::services::stage::Stage;
use crate::app::services::storage::{Folders, ProfileId};

pub fn plugin(app: &mut App) {
    app.add_observer(record).add_systems(Update, name_seats.in_set(Stage::Request));
}

/// The host's profile and the guest's, if two of them play each other.
pub fn seated(live: &Live, profiles: &Profiles) -> Option<[ProfileId; 2]> {
    let [host, guest] = live.names().each_ref().map(|name| Some(profiles.called(name)?.id));
    Some([host?, guest?]).filter(|[host, guest]| host != guest && live.setup().is_between_people())
}

/// The game goes to both their lists.
fn record(
    event: On<GameEvent>,
    live: Res<Live>,
    profiles: Res<Profiles>,
    folders: If<Res<Folders>>,
    mut commands: Commands,
) {
    let is_theirs =
        matches!(*event, GameEvent::Ended(_)) && live.game().lineup() == Some(live.players());
    let Some(pair) = seated(&live, &profiles).filter(|_| is_theirs) else { return };
    commands.write_message(Change::Played { pair, score: live.score_of(live.host()) });
    for other in pair.into_iter().filter(|&id| id != folders.profile) {
        let entry = GameFile::new_in(&folders.of_profile(other).games());
        commands.trigger(Listed(entry, Box::new(live.game().clone())));
    }
}

/// When a profile is opened or renamed, the host takes its name. Of just two, the other is the guest.
fn name_seats(
    profiles: Res<Profiles>,
    folders: If<Res<Folders>>,
    live: Res<Live>,
    mut known: Local<(ProfileId, Vec<Profile>)>,
    mut requests: MessageWriter<PlayRequest>,
) {
    let is_news = known.0 != folders.profile || known.1 != profiles.all();
    let Some(own) = profiles.current().filter(|it| is_news && it.id == folders.profile) else {
        return;
    };
    let (_, before) = std::mem::replace(&mut *known, (own.id, profiles.all().to_vec()));
    let [host, guest] = live.names().clone();
    let guests_id = before.iter().find(|it| it.name == guest).map(|it| it.id);
    // A game that a visitor has begun stays theirs.
    let is_vacant = (guest.is_empty() || guest == own.name)
        && profiles.all().len() == 2
        && live.is_barely_begun();
    let other =
        profiles.all().iter().find(|it| it.id != own.id && (is_vacant || Some(it.id) == guests_id));
    let names = [own.name.clone(), other.map_or(guest.clone(), |it| it.name.clone())];
    let is_visit = !before.iter().any(|it| it.name == host) && profiles.called(&host).is_some();
    if profiles.are_several() && !is_visit && names != [host, guest] {
        requests.write(PlayRequest::SetNames(names));
    }
}
