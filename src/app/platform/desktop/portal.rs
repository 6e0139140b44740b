//! What the Linux desktop's portal knows, and winit and rfd do not pass on.

use bevy::tasks::futures_lite::StreamExt;
use zbus::zvariant::OwnedValue;
use zbus::{Connection, Proxy};

const SERVICE: &str = "org.freedesktop.portal.Desktop";
const PATH: &str = "/org/freedesktop/portal/desktop";
const APPEARANCE: &str = "org.freedesktop.appearance";
const COLOUR_SCHEME: &str = "color-scheme";
/// The other schemes are 0 for no preference and 2 for light.
const DARK: u32 = 1;

/// Reports whether the theme is dark, now and after each change, for as long as the bus lasts.
pub async fn watch_dark_theme(bus: &Connection, report: impl Fn(bool)) -> zbus::Result<()> {
    let is_dark = |scheme: OwnedValue| scheme.downcast_ref::<u32>() == Ok(DARK);
    let settings = Proxy::new(bus, SERVICE, PATH, "org.freedesktop.portal.Settings").await?;
    let only_the_scheme = [(0, APPEARANCE), (1, COLOUR_SCHEME)];
    let mut changes = settings.receive_signal_with_args("SettingChanged", &only_the_scheme).await?;
    // Older portals lack `ReadOne`. One that does not answer now may still start later.
    if let Ok(scheme) = settings.call("Read", &(APPEARANCE, COLOUR_SCHEME)).await {
        report(is_dark(scheme));
    }
    while let Some(change) = changes.next().await {
        if let Ok((_, _, scheme)) = change.body().deserialize::<(&str, &str, OwnedValue)>() {
            report(is_dark(scheme));
        }
    }
    Ok(())
}

/// A portal may run without a backend that shows file dialogs.
pub async fn has_file_chooser(bus: &Connection) -> bool {
    match Proxy::new(bus, SERVICE, PATH, "org.freedesktop.portal.FileChooser").await {
        Ok(chooser) => chooser.get_property::<u32>("version").await.is_ok(),
        Err(_) => false,
    }
}

#[cfg(test)]
mod tests {
    use std::io::{BufRead, BufReader};
    use std::process::{Child, Command, Stdio};
    use std::sync::mpsc::channel;
    use std::time::Duration;

    use bevy::tasks::block_on;
    use tempfile::TempDir;
    use zbus::connection::Builder;
    use zbus::zvariant::Value;

    use super::*;

    /// Only a guard against hanging.
    const PATIENCE: Duration = Duration::from_secs(120);

    /// A bus of the test's own, on which no real portal can be started.
    struct Bus {
        daemon: Child,
        address: String,
        _folder: TempDir,
    }

    impl Bus {
        fn new() -> Self {
            let folder = tempfile::tempdir().unwrap();
            let config = format!(
                r#"<busconfig><listen>unix:dir={}</listen><policy context="default">
                <allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/>
                </policy></busconfig>"#,
                folder.path().display()
            );
            std::fs::write(folder.path().join("bus.xml"), config).unwrap();
            let mut daemon = Command::new("dbus-daemon")
                .args(["--config-file=bus.xml", "--print-address"])
                .current_dir(&folder)
                .stdout(Stdio::piped())
                .spawn()
                .expect("dbus-daemon is installed");
            let mut lines = BufReader::new(daemon.stdout.take().unwrap()).lines();
            Self { daemon, address: lines.next().unwrap().unwrap(), _folder: folder }
        }

        fn connect(&self) -> Connection {
            block_on(Builder::address(self.address.as_str()).unwrap().build()).unwrap()
        }

        fn serve(&self, interface: impl zbus::object_server::Interface) -> Connection {
            let builder = Builder::address(self.address.as_str()).unwrap().name(SERVICE).unwrap();
            block_on(builder.serve_at(PATH, interface).unwrap().build()).unwrap()
        }
    }

    impl Drop for Bus {
        fn drop(&mut self) {
            let _ = self.daemon.kill().and_then(|()| self.daemon.wait());
        }
    }

    struct DarkSettings;

    #[zbus::interface(name = "org.freedesktop.portal.Settings")]
    impl DarkSettings {
        /// The real one also wraps its answer twice.
        fn read(&self, namespace: &str, key: &str) -> Value<'static> {
            assert_eq!((namespace, key), (APPEARANCE, COLOUR_SCHEME));
            Value::Value(Box::new(DARK.into()))
        }
    }

    struct FileChooser;

    #[zbus::interface(name = "org.freedesktop.portal.FileChooser")]
    impl FileChooser {
        #[zbus(property, name = "version")]
        fn version(&self) -> u32 {
            3
        }
    }

    #[test]
    #[ignore = "needs dbus-daemon; scripts/test installs it"]
    fn the_theme_is_read_and_then_followed() {
        let bus = Bus::new();
        let portal = bus.serve(DarkSettings);
        let game = bus.connect();
        let (sender, reports) = channel();
        std::thread::spawn(move || {
            block_on(watch_dark_theme(&game, |is_dark| sender.send(is_dark).unwrap()))
        });
        assert_eq!(reports.recv_timeout(PATIENCE), Ok(true));
        for (key, value) in [("contrast", 1), (COLOUR_SCHEME, 2), (COLOUR_SCHEME, 1_u32)] {
            let change = (APPEARANCE, key, Value::from(value));
            let settings = "org.freedesktop.portal.Settings";
            block_on(portal.emit_signal(None::<&str>, PATH, settings, "SettingChanged", &change))
                .unwrap();
        }
        assert_eq!(reports.recv_timeout(PATIENCE), Ok(false));
        assert_eq!(reports.recv_timeout(PATIENCE), Ok(true));
    }

    #[test]
    #[ignore = "needs dbus-daemon; scripts/test installs it"]
    fn only_a_portal_with_a_file_chooser_counts() {
        let bus = Bus::new();
        assert!(!block_on(has_file_chooser(&bus.connect())));
        let portal = bus.serve(DarkSettings);
        assert!(!block_on(has_file_chooser(&bus.connect())));
        block_on(portal.object_server().at(PATH, FileChooser)).unwrap();
        assert!(block_on(has_file_chooser(&bus.connect())));
    }
}
