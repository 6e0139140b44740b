//! Bevy notes what a screen reader asks for, but does not wake the window for it.
//!
//! Its handlers cannot be replaced, so a thread looks at what they have noted. That thread exists
//! only while a screen reader runs, and it causes no frame until there is a request.

use std::sync::mpsc::{RecvTimeoutError, Sender, channel};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use bevy::a11y::AccessibilityRequested;
use bevy::prelude::*;
use bevy::winit::accessibility::{WinitActionRequestHandler, WinitActionRequestHandlers};

use crate::app::third_party::Waker;

const POLL_INTERVAL: Duration = Duration::from_millis(25);

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, take_over);
    #[cfg(target_os = "linux")]
    app.add_systems(PostStartup, follow_desktop);
    #[cfg(not(target_os = "linux"))]
    app.add_systems(First, follow_first_request);
}

#[derive(Resource, Clone)]
struct Requests {
    /// Bevy's handler sets it whenever a screen reader connects and needs the controls.
    has_connected: AccessibilityRequested,
    /// bevy_egui publishes the controls only while this is set.
    is_publishing: AccessibilityRequested,
    actions: Vec<Arc<Mutex<WinitActionRequestHandler>>>,
}

/// Bevy has one flag for both, and never clears it, which would hide a restarted screen reader.
fn take_over(
    mut commands: Commands,
    mut requested: ResMut<AccessibilityRequested>,
    handlers: Res<WinitActionRequestHandlers>,
) {
    commands.insert_resource(Requests {
        has_connected: std::mem::take(&mut *requested),
        is_publishing: requested.clone(),
        actions: handlers.values().cloned().collect(),
    });
}

impl Requests {
    fn need_frame(&self) -> bool {
        if self.has_connected.get() {
            self.has_connected.set(false);
            self.is_publishing.set(true);
            return true;
        }
        self.actions.iter().any(|queue| queue.lock().is_ok_and(|queue| !queue.is_empty()))
    }

    /// Calls `wake` for each request, until the result is dropped.
    fn watch(&self, wake: impl Fn() + Send + 'static) -> Sender<()> {
        let (guard, dropped) = channel();
        let requests = self.clone();
        std::thread::spawn(move || {
            while dropped.recv_timeout(POLL_INTERVAL) == Err(RecvTimeoutError::Timeout) {
                if requests.need_frame() {
                    wake();
                }
            }
        });
        guard
    }

    fn wake_window(&self, waker: &Waker) -> Sender<()> {
        let waker = waker.clone();
        self.watch(move || waker.wake())
    }
}

/// Linux says when a screen reader starts and stops.
#[cfg(target_os = "linux")]
fn follow_desktop(requests: Res<Requests>, waker: Res<Waker>) {
    use bevy::tasks::futures_lite::StreamExt;

    let (requests, waker) = (requests.clone(), waker.clone());
    let follow = async move {
        let bus = zbus::Connection::session().await?;
        let status =
            zbus::Proxy::new(&bus, "org.a11y.Bus", "/org/a11y/bus", "org.a11y.Status").await?;
        let mut changes = status.receive_property_changed::<bool>("ScreenReaderEnabled").await;
        let mut _watch = None;
        while let Some(change) = changes.next().await {
            _watch = change.get().await?.then(|| requests.wake_window(&waker));
        }
        zbus::Result::Ok(())
    };
    bevy::tasks::IoTaskPool::get().spawn(follow).detach();
}

/// Elsewhere, the first frame after its start finds a screen reader, and nothing tells of its end.
#[cfg(not(target_os = "linux"))]
fn follow_first_request(
    requests: Res<Requests>,
    waker: Res<Waker>,
    mut watch: Local<Option<Sender<()>>>,
) {
    if watch.is_none() && requests.need_frame() {
        *watch = Some(requests.wake_window(&waker));
    }
}

#[cfg(test)]
mod tests {
    use bevy::ecs::system::RunSystemOnce;

    use super::*;
    use crate::app::tests::upstream::{screen_readers_click, source};

    /// Only a guard against hanging.
    const PATIENCE: Duration = Duration::from_secs(120);

    #[test]
    fn upstream_notes_requests_without_waking_the_window() {
        let handlers = source("bevy_winit", "src/accessibility.rs");
        assert!(handlers.contains("requests.push_back(request);"));
        assert!(handlers.contains("self.requested.set(true);"));
        assert!(!handlers.to_lowercase().contains("proxy"));
    }

    #[test]
    #[cfg(target_os = "linux")]
    fn upstream_connects_on_the_property_that_we_follow() {
        let connection = source("accesskit_unix", "src/context.rs");
        assert!(connection.contains("status.receive_screen_reader_enabled_changed()"));
    }

    #[test]
    fn each_connection_and_each_action_needs_a_frame_and_nothing_else_does() {
        let (connected, queue) = (AccessibilityRequested::default(), Arc::default());
        let mut world = World::new();
        world.insert_resource(connected.clone());
        let mut handlers = world.get_resource_or_init::<WinitActionRequestHandlers>();
        handlers.insert(Entity::PLACEHOLDER, Arc::clone(&queue));
        world.run_system_once(take_over).unwrap();
        let requests = world.resource::<Requests>();
        assert!(!requests.need_frame() && !world.resource::<AccessibilityRequested>().get());
        for _ in 0..2 {
            connected.set(true);
            assert!(requests.need_frame() && !requests.need_frame());
            assert!(world.resource::<AccessibilityRequested>().get());
        }

        let (wake, wakes) = channel();
        let watch = requests.watch(move || wake.send(()).unwrap());
        queue.lock().unwrap().push_back(screen_readers_click());
        assert_eq!(wakes.recv_timeout(PATIENCE), Ok(()));
        queue.lock().unwrap().clear();
        drop(watch);
        let end = std::iter::repeat_with(|| wakes.recv_timeout(PATIENCE)).find_map(Result::err);
        assert_eq!(end, Some(RecvTimeoutError::Disconnected));
    }
}
