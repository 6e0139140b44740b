//! The connection to a friend. It exists only while the live game wants one.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use bevy::prelude::*;
use tictactree::friend::line::{LineEvent, Outgoing, Relay, SILENCE};
use tictactree::friend::{Breach, Route};
use web_time::Instant;

use super::requests::{FriendRequest, PlayRequest};
use super::state::Live;
use crate::app::platform::{self, Listener, Sender};
use crate::app::services::phrase::{Phrase, phrase};
use crate::app::services::queue::MessageQueue;
use crate::app::services::stage::Stage;
use crate::app::services::storage::Disk;
use crate::app::session::state::Revision;

/// A hidden window reads no events, so this many can pile up.
const MOST_WAITING: usize = 2_000;

pub fn plugin(app: &mut App) {
    app.init_resource::<Line>().add_systems(Update, listen.in_set(Stage::Input));
}

/// The relay that this copy of the game is set to use, or why it has no live games.
pub fn relay_setting() -> Result<Relay, Phrase> {
    match platform::relay_setting() {
        None => Err(phrase("live-is-off")),
        Some(text) if text.trim().eq_ignore_ascii_case("off") => Err(phrase("live-is-off")),
        Some(text) => text.parse().map_err(|()| phrase("bad-relay").with("text", text)),
    }
}

#[derive(Default)]
struct Inbox {
    events: Vec<(LineEvent, Instant)>,
    /// The last sign of life on a connection that still stands.
    last_heard: Option<Instant>,
}

#[derive(Resource)]
pub struct Line {
    pub relay: Result<Relay, Phrase>,
    /// Tests have one of their own.
    pub open: fn(Route, Relay, Listener) -> Sender,
    /// Which line is open.
    id: Option<Revision>,
    inbox: Arc<Mutex<Inbox>>,
    /// Only the writing thread locks it.
    sender: Arc<Mutex<Option<Sender>>>,
    pub(super) outgoing: Vec<Outgoing>,
}

impl Default for Line {
    fn default() -> Self {
        Self {
            relay: relay_setting(),
            open: platform::open_line,
            id: None,
            inbox: default(),
            sender: default(),
            outgoing: Vec::new(),
        }
    }
}

fn lock<Content>(mutex: &Mutex<Content>) -> MutexGuard<'_, Content> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Line {
    #[cfg(test)]
    pub fn is_open(&self) -> bool {
        self.id.is_some()
    }

    /// The time for the clocks. A computer that wakes from sleep has not heard of the cut yet.
    pub(super) fn now(&self) -> Instant {
        let cut = lock(&self.inbox).last_heard.map(|heard| heard + SILENCE);
        cut.into_iter().fold(Instant::now(), Instant::min)
    }

    fn listener(&self, queue: MessageQueue) -> Listener {
        let inbox = Arc::clone(&self.inbox);
        Box::new(move |event| {
            let (mut inbox, now) = (lock(&inbox), Instant::now());
            let arrived = inbox.last_heard.map_or(now, |heard| now.min(heard + SILENCE));
            inbox.last_heard = match event {
                LineEvent::Connected { .. } | LineEvent::Frame(_) | LineEvent::Pulse => Some(now),
                LineEvent::Listening(_) | LineEvent::Relay(_) => inbox.last_heard,
                _ => None,
            };
            match inbox.events.len() {
                _ if event == LineEvent::Pulse => return,
                ..MOST_WAITING => inbox.events.push((event, arrived)),
                MOST_WAITING => inbox.events.push((LineEvent::Breach(Breach::Flood), arrived)),
                _ => {}
            }
            queue.wake();
        })
    }
}

fn listen(line: Res<Line>, mut requests: MessageWriter<PlayRequest>) {
    let Some(id) = line.id else { return };
    let heard = |(event, arrived)| FriendRequest::Heard(id, event, arrived).into();
    requests.write_batch(std::mem::take(&mut lock(&line.inbox).events).into_iter().map(heard));
}

/// Sends, opens and hangs up. All that waits for the autosave, so a kill never leaves the friend
/// with a move or a key that we have lost.
pub fn follow_game(
    mut line: ResMut<Line>,
    live: Res<Live>,
    disk: Res<Disk>,
    queue: Res<MessageQueue>,
) {
    let wanted = live.friend().and_then(|friend| Some((friend.line(), friend.peer()?)));
    let wanted = wanted.filter(|(_, peer)| peer.wants_line());
    let id = wanted.map(|(id, _)| id);
    if !line.outgoing.is_empty() {
        let (sender, outgoing) = (Arc::clone(&line.sender), std::mem::take(&mut line.outgoing));
        disk.queue(move |_| {
            lock(&sender).iter().for_each(|send| outgoing.iter().cloned().for_each(send))
        });
    }
    if line.id == id {
        return;
    }
    (line.id, line.inbox) = (id, default());
    let (sender, listener, open) =
        (Arc::clone(&line.sender), line.listener(queue.clone()), line.open);
    let (route, relay) = (wanted.map(|(_, peer)| peer.route().clone()), line.relay.clone().ok());
    disk.queue(move |_| {
        *lock(&sender) = None;
        *lock(&sender) = route.zip(relay).map(|(route, relay)| open(route, relay, listener));
    });
}
