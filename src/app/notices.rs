//! Short messages over the board.

use std::time::{Duration, Instant};

use bevy::prelude::*;

use super::Stage;
use super::action::Action;
use super::sleep::Alarm;
use super::words::Phrase;

const NEWS_TIME: Duration = Duration::from_secs(4);
/// Problems that are over once the player has gone on to something else.
const FAILED_ATTEMPTS: [&str; 2] = ["cannot-open", "cannot-paste"];
const MAX_SHOWN: usize = 3;

pub fn plugin(app: &mut App) {
    app.init_resource::<Notices>().add_systems(Update, clear_notices.in_set(Stage::Present));
}

pub struct Notice {
    pub phrase: Phrase,
    /// News goes by itself; a problem stays until it is dismissed.
    pub expires: Option<Instant>,
}

#[derive(Resource, Default)]
pub struct Notices(pub Vec<Notice>);

impl Notices {
    pub fn news(&mut self, phrase: Phrase) {
        self.0.retain(|notice| notice.expires.is_none());
        self.add(Notice { phrase, expires: Some(Instant::now() + NEWS_TIME) });
    }

    pub fn problem(&mut self, phrase: Phrase) {
        self.add(Notice { phrase, expires: None });
    }

    fn add(&mut self, notice: Notice) {
        self.0.retain(|other| other.phrase != notice.phrase);
        self.0.push(notice);
        self.0.drain(..self.0.len().saturating_sub(MAX_SHOWN));
    }
}

fn clear_notices(
    mut actions: MessageReader<Action>,
    mut notices: ResMut<Notices>,
    alarm: Res<Alarm>,
) {
    for action in actions.read() {
        if let Action::Dismiss(index) = *action
            && index < notices.0.len()
        {
            notices.0.remove(index);
        }
        if matches!(
            action,
            Action::Load(_) | Action::Show(_) | Action::Ask(Some(_)) | Action::NewGame
        ) {
            notices.0.retain(|notice| !FAILED_ATTEMPTS.contains(&notice.phrase.key.as_str()));
        }
    }
    let now = Instant::now();
    notices.0.retain(|notice| notice.expires.is_none_or(|time| time > now));
    notices
        .0
        .iter()
        .filter_map(|notice| notice.expires)
        .for_each(|time| alarm.ring_within(time - now));
}
