use std::fs;
use std::path::Path;

use bevy::ecs::system::RunSystemOnce;

use super::jobs::{Jobs, Panicked};
use super::settings::{ChangeSettings, Settings, Theme};
use crate::app::tests::Rig;

fn mute() -> ChangeSettings {
    ChangeSettings::by(|settings| settings.sound = false)
}

fn read(home: &Path, name: &str) -> String {
    fs::read_to_string(home.join(name)).unwrap()
}

fn home_with(settings: &str) -> tempfile::TempDir {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("settings.json"), settings).unwrap();
    home
}

#[test]
fn a_job_reports_its_progress_and_one_that_panics_ends_with_a_message() {
    let mut rig = Rig::new("");
    let start = |jobs: Jobs| {
        jobs.start_reporting::<(), u8>(async |_, report| {
            [1, 2].into_iter().for_each(report);
            panic!("on purpose")
        })
    };
    let mut job = rig.app.world_mut().run_system_once(start).unwrap();
    rig.until(|_| job.poll() == Some(Err(Panicked)));
    assert_eq!(job.progress().collect::<Vec<_>>(), [1, 2]);
    assert_eq!(rig.notices(), ["job-panicked"]);
}

#[test]
fn two_windows_keep_each_others_settings() {
    let home = tempfile::tempdir().unwrap();
    let [mut first, mut second] = [(); 2].map(|()| Rig::at(home.path(), ""));
    first.send(ChangeSettings::by(|settings| settings.theme = Theme::Dark));
    second.send(mute());
    drop((first, second));
    let both = Settings { theme: Theme::Dark, sound: false, ..Settings::default() };
    assert_eq!(*Rig::at(home.path(), "").get::<Settings>(), both);
}

#[test]
fn damaged_settings_are_kept_as_a_backup_and_reported() {
    let home = home_with("{\"sound\": fal");
    assert_eq!(Rig::at(home.path(), "").notices(), ["set-aside"]);
    assert_eq!(read(home.path(), "settings.json.damaged-1.bak"), "{\"sound\": fal");
}

#[test]
fn a_bad_value_resets_only_its_own_setting() {
    let damaged = r#"{"version": 1, "theme": "blue", "scale": "big", "sound": false, "later": 1}"#;
    let home = home_with(damaged);
    for notices in [&["set-aside"][..], &[]] {
        let mut rig = Rig::at(home.path(), "");
        assert_eq!(rig.notices(), notices);
        assert_eq!(*rig.get::<Settings>(), Settings { sound: false, ..Settings::default() });
    }
    assert_eq!(read(home.path(), "settings.json.damaged-1.bak"), damaged);
    assert!(read(home.path(), "settings.json").contains("later"));
}

#[test]
fn settings_from_a_newer_version_are_left_untouched() {
    let newer = r#"{"version": 2, "theme": 7}"#;
    let home = home_with(newer);
    let mut rig = Rig::at(home.path(), "");
    rig.send(mute());
    assert_eq!(rig.notices(), ["left-alone"]);
    assert_eq!(read(home.path(), "settings.json"), newer);
}

/// This is the first release's format. It must open like this for good.
#[test]
fn settings_of_the_first_release_open() {
    let text = r#"{"version":1,"language":"ru","theme":"dark","sound":false,"reduced_motion":true,"scale":120,"move_numbers":true,"move_values":false}"#;
    let home = home_with(&format!("\u{feff}{text}"));
    let read = serde_json::json!(Rig::at(home.path(), "").get::<Settings>());
    let stored: serde_json::Map<_, _> = serde_json::from_str(text).unwrap();
    for (name, value) in stored.iter().filter(|(name, _)| *name != "version") {
        assert_eq!(read[name], *value, "{name}");
    }
}
